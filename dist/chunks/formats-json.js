export const id = "formats-json";
export const ids = ["formats-json"];
export const modules = {

/***/ "src/formats/json.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/document.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/json-text.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/sniff.js");







/** A list at the top is read a few items at a time. Any other document is parsed whole. */ async function* read(input) {
    const { file, at } = input;
    let text = '';
    let list;
    let hasBegun = false;
    for await (const piece of (0,_sniff_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(input, 'parse/json')){
        text += piece;
        if (!hasBegun && /\S/.test(piece)) {
            hasBegun = true;
            if (!at && /^[ \t\r\n]*\[/.test(text)) list = new ListReader(file);
        }
        if (list) {
            yield* list.write(text);
            text = '';
        } else if (text.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonBytes) {
            throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .tooLarge */ .g)(file, _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonBytes, {
                file,
                line: 1
            }));
        }
    }
    if (!hasBegun) throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyFile */ .sX)(file));
    if (list) return yield* list.end();
    const document = accepted((0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text, file));
    const reading = yield* (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .batchesOf */ .c)(document, {
        file,
        at,
        withDigits: ()=>(0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseKeepingDigits */ .Z_)(text)
    });
    // On Node 20, a new key takes twenty times as long after a spread as before it.
    return {
        locate: (items)=>locate(text, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerKeys */ .mP)(at ?? ''), items),
        ...reading
    };
}
function accepted(parsed) {
    if (parsed.problem) throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P(parsed.problem);
    return parsed.value;
}
function locate(text, list, items) {
    const lineOf = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .indexLines */ .uD)(text, (keys)=>keys.every((key, depth)=>depth === list.length ? items.includes(Number(key) + 1) : String(key) === list[depth]));
    return (item)=>lineOf([
            ...list,
            item - 1
        ]);
}
const [LF, CR, SPACE, QUOTE, COMMA, BACKSLASH] = [
    0x0a,
    0x0d,
    0x20,
    0x22,
    0x2c,
    0x5c
];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
    0x5b,
    0x5d,
    0x7b,
    0x7d
];
/** A position is an item's line, plus a fraction that tells it from its neighbours on that line. */ const FRACTIONS = 2 ** 20;
/** Cuts a list into runs of whole items for JSON.parse, which is several times faster than any tokenizer. */ class ListReader {
    file;
    list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFields */ .yX)((record)=>this.twinOf(record)),
        role: 'both'
    };
    twinOf = (record)=>record;
    count = 0;
    /** The text since the last cut, the line that it starts on, and the positions of the items in it. */ run = '';
    runLine = 1;
    positions = [];
    line = 1;
    depth = 0;
    deepest = 0;
    isInString = false;
    isEscaped = false;
    awaitsItem = false;
    endedWithReturn = false;
    constructor(file){
        this.file = file;
    }
    *write(text) {
        const cut = this.scan(text);
        if (cut) yield this.parse(`${this.run}${text.slice(0, cut.offset)}]`, cut.items);
        // The first item stands for those before the cut, so that the parser judges the comma too.
        this.run = cut ? `[0${text.slice(cut.offset)}` : this.run + text;
        this.runLine = cut?.line ?? this.runLine;
        const { file, runLine: line } = this;
        if (this.run.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonBytes) throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .tooLarge */ .g)(`An item of ${file}`, _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonBytes, {
            file,
            line
        }));
    }
    *end() {
        yield this.parse(this.run, this.positions.length);
        return {
            outline: 'list',
            count: this.count,
            problems: [],
            locate: ()=>Math.floor
        };
    }
    parse(text, items) {
        const isWithinLimits = this.deepest <= _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.nesting && text.length <= _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.containers;
        const skipped = this.count === 0 ? 0 : 1;
        const parsed = accepted((0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(text, this.file, {
            firstLine: this.runLine,
            isWithinLimits
        }));
        const records = parsed.slice(skipped);
        this.twinOf = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .twinsOf */ .HJ)(records, ()=>(0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseKeepingDigits */ .Z_)(text).slice(skipped));
        this.count += records.length;
        return {
            list: this.list,
            records,
            positions: this.positions.splice(0, items)
        };
    }
    /** Notes where items start, and finds the last comma between two of them. It leaves all judging to the parser. */ scan(text) {
        const { positions } = this;
        let { depth, line, isInString, awaitsItem } = this;
        let [cutAt, cutLine, cutItems] = [
            -1,
            0,
            0
        ];
        let index = this.isEscaped ? 1 : 0;
        for(; index < text.length; index++){
            const code = text.charCodeAt(index);
            if (isInString) {
                if (code === QUOTE) isInString = false;
                else if (code === BACKSLASH) index++;
            } else if (code <= SPACE) {
                const followsReturn = index === 0 ? this.endedWithReturn : text.charCodeAt(index - 1) === CR;
                if (code === CR || code === LF && !followsReturn) line++;
            } else if (code === COMMA) {
                if (depth !== 1 || awaitsItem) continue;
                cutAt = index;
                cutLine = line;
                cutItems = positions.length;
                awaitsItem = true;
            } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
                // Nothing after the end of the list is cut.
                if (--depth === 0) depth = -_sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.jsonBytes * 2;
                awaitsItem = false;
            } else {
                if (awaitsItem) positions.push(line + (this.count + positions.length) % FRACTIONS / FRACTIONS);
                awaitsItem = depth === 0;
                if (code === QUOTE) isInString = true;
                else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > this.deepest) this.deepest = depth;
            }
        }
        Object.assign(this, {
            depth,
            line,
            isInString,
            awaitsItem
        });
        this.isEscaped = index > text.length;
        this.endedWithReturn = text.endsWith('\r');
        return cutAt < 0 ? undefined : {
            offset: cutAt,
            line: cutLine,
            items: cutItems
        };
    }
}


/***/ })

};
