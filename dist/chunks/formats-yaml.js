export const id = "formats-yaml";
export const ids = ["formats-yaml"];
export const modules = {

/***/ "src/formats/yaml.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("js-yaml/dist/js-yaml.mjs");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _util_yaml_slips_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/util/yaml-slips.js");
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/document.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/formats/records.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/refusals.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/sniff.js");









/** The parser's own reasons may quote the file. */ const CAUSES = [
    [
        /^repeated key/,
        ': a key is repeated'
    ],
    [
        /^unknown alias/,
        ': an alias has no anchor before it'
    ]
];
/**
 * As JSON. A file of several documents is a list of them. The policy's parser keeps every comment and gap, which for
 * data takes over ten times as long.
 */ const read = async function*(input) {
    const { file, at } = input;
    let text = '';
    for await (const piece of input.text())if ((text += piece).length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlDataBytes) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .tooBig */ .xu)('it', _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlDataBytes);
    let values;
    try {
        values = valuesOf(text);
    } catch (error) {
        const { reason = '', mark } = error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB ? error : {};
        if (reason.includes('maxDepth')) throw tooDeep();
        const slip = (0,_util_yaml_slips_js__WEBPACK_IMPORTED_MODULE_6__/* .slipIn */ .q)(text);
        const line = slip?.line ?? (mark?.line ?? 0) + 1;
        const isTabbed = /^ *\t/.test(text.split('\n', line).at(-1) ?? '');
        const why = slip?.why ?? (isTabbed ? 'is indented with a tab' : undefined);
        const cause = why ? `: it ${why}` : CAUSES.find(([sign])=>sign.test(reason))?.[1] ?? '';
        throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .classified */ .Ye)(error, (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .refusal */ .x5)('parse/yaml', file, `is not valid YAML, on line ${line}${cause}`, line));
    }
    const { documents, top, starts } = values;
    if (documents.length === 0) throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyFile */ .sX)(file));
    if (documents.every((document)=>typeof document !== 'object')) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .refusal */ .x5)('parse/yaml', file, 'is plain text, not a list or a mapping');
    const reading = yield* (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .batchesOf */ .c)(top, {
        file,
        at,
        withDigits: ()=>new Values(values.text, String).top
    });
    const offsets = starts.get((0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .valueAt */ .fK)(top, at ?? '')) ?? [];
    const locate = ()=>{
        const lines = linesAt(values.text, offsets);
        return (position)=>lines[position - 1] ?? 1;
    };
    return {
        locate,
        ...reading
    };
};
function valuesOf(text) {
    try {
        return new Values(text, Number);
    } catch (error) {
        if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB && error.reason === 'deficient indentation')) throw error;
        // People put a closing bracket right below its key. The standard forbids that, and most parsers allow it.
        return new Values(text.replace(/^(?= *[\]}])/gm, ' '), Number);
    }
}
/** The lines of offsets that rise. */ function linesAt(text, offsets) {
    let line = 1;
    let end = text.indexOf('\n');
    return offsets.map((offset)=>{
        for(; end !== -1 && end < offset; end = text.indexOf('\n', end + 1))line++;
        return line;
    });
}
function tooDeep() {
    return (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .tooMany */ .Ot)('levels of nesting', _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting);
}
/** Builds values from the parser's events, with their places, and with a bound on what aliases stand for. */ class Values {
    text;
    long;
    /** Those that hold something. */ documents = [];
    top;
    /** For each list, the offsets of its items. */ starts = new Map();
    anchors = new Map();
    events;
    index = 0;
    /** The values so far, as if each alias were written out. Long text counts as many. */ size = 0;
    aliased = 0;
    deepest = 0;
    /** @param long Takes the digits of a whole number that is too long for a double. */ constructor(text, long){
        this.text = text;
        this.long = long;
        this.events = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, {
            maxDepth: _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting
        });
        const starts = [];
        // Each document has an event before its value, and one after.
        while(++this.index < this.events.length){
            const start = this.offset;
            const document = this.next(0);
            this.index++;
            if (document === null) continue;
            this.documents.push(document);
            starts.push(start);
        }
        this.starts.set(this.documents, starts);
        this.top = this.documents.length === 1 ? this.documents[0] : this.documents;
    }
    /** Where the next value starts. */ get offset() {
        const event = this.events[this.index];
        if (event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) return event.valueStart;
        if (event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) return event.anchorStart;
        return event && 'start' in event ? event.start : 0;
    }
    get hasMore() {
        return (this.events[this.index]?.type ?? js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP) !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP;
    }
    next(depth) {
        const event = this.events[this.index++];
        if (!event || !('anchorStart' in event)) return null;
        const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
            const anchored = this.anchors.get(anchor) ?? js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB.throwAt(this.text, event.anchorStart, 'unknown alias');
            this.size += anchored.size;
            this.aliased += anchored.size;
            if (this.aliased > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlAliasedValues) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .tooMany */ .Ot)('values behind aliases', _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.yamlAliasedValues);
            if (depth + anchored.height > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting) throw tooDeep();
            this.deepest = Math.max(this.deepest, depth + anchored.height);
            return anchored.value;
        }
        const { size, deepest } = this;
        this.size++;
        this.deepest = depth;
        let value;
        if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) value = this.scalar(event);
        else value = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SEQUENCE ? this.list(depth + 1) : this.mapping(depth + 1);
        if (anchor) this.anchors.set(anchor, {
            value,
            size: this.size - size,
            height: this.deepest - depth
        });
        this.deepest = Math.max(this.deepest, deepest);
        return value;
    }
    /** The core schema holds only what JSON has, so a date is text. No tag but `!!str` changes a value. */ scalar(event) {
        const source = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event);
        this.size += source.length >> 6;
        if (event.style !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN || this.text.slice(event.tagStart, event.tagEnd) === '!!str') return source;
        const { value } = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.resolveImplicitScalarTag(source);
        // `.inf` has no digits to read again.
        const isLong = typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && /\d/.test(source);
        return isLong ? this.long(source) : value;
    }
    list(depth) {
        const items = [];
        const starts = [];
        while(this.hasMore){
            starts.push(this.offset);
            items.push(this.next(depth));
        }
        this.index++;
        this.starts.set(items, starts);
        return items;
    }
    mapping(depth) {
        const object = {};
        const defaults = [];
        while(this.hasMore){
            const { offset } = this;
            const key = this.key(depth);
            const value = this.next(depth);
            if (key === '<<' && (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .toList */ .st)(value).every(_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .Gv)) for (const source of (0,_util_values_js__WEBPACK_IMPORTED_MODULE_7__/* .toList */ .st)(value))defaults.push(source);
            else if (Object.hasOwn(object, key)) js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB.throwAt(this.text, offset, 'repeated key');
            else (0,_records_js__WEBPACK_IMPORTED_MODULE_8__/* .setOwn */ .P5)(object, key, value);
        }
        this.index++;
        for (const [key, value] of defaults.flatMap((source)=>Object.entries(source)))if (!Object.hasOwn(object, key)) (0,_records_js__WEBPACK_IMPORTED_MODULE_8__/* .setOwn */ .P5)(object, key, value);
        return object;
    }
    /** As it is written, so `1.10` is not `1.1`. A key that is itself a list or a mapping is named by its place. */ key(depth) {
        const { offset } = this;
        const event = this.events[this.index];
        const value = this.next(depth);
        if (event?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(this.text, event);
        return typeof value === 'string' || typeof value === 'number' ? String(value) : `?${offset}`;
    }
}


/***/ })

};
