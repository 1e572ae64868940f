export const id = "shared-readers";
export const ids = ["shared-readers"];
export const modules = {

/***/ "src/formats/document.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ batchesOf; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/records.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/refusals.js");




/**
 * The records of a document that was parsed whole: the items of the list at `at`, or at the top, or else the document
 * itself. Positions are their numbers from 1, so the caller adds `locate` or `hasNoLines`.
 */ function* batchesOf(document, options) {
    const { file, at, recordsAt, withDigits = ()=>document } = options;
    if (at && !Array.isArray((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document, at))) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)('structure/no-records', file, `has no array of records at ${at}`);
    const path = at ?? recordsAt ?? '';
    const records = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document, path));
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonFields */ .yX)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .twinsOf */ .HJ)(records, ()=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(withDigits(), path))));
    if (path) yield {
        list: {
            path: '',
            fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonFields */ .yX)(),
            role: 'content'
        },
        records: [
            document
        ],
        positions: [
            1
        ]
    };
    const list = {
        path,
        fields,
        role: path ? 'records' : 'both'
    };
    for(let start = 0; start === 0 || start < records.length; start += _records_js__WEBPACK_IMPORTED_MODULE_3__/* .BATCH_RECORDS */ .mL)yield (0,_records_js__WEBPACK_IMPORTED_MODULE_3__/* .numbered */ .jN)(list, records.slice(start, start + _records_js__WEBPACK_IMPORTED_MODULE_3__/* .BATCH_RECORDS */ .mL), start);
    const outline = Array.isArray(document) ? 'list' : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(document) ? 'object' : 'value';
    return {
        outline,
        count: records.length,
        problems: []
    };
}


/***/ }),

/***/ "src/formats/json-errors.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ findSyntaxError; }
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("jsonc-parser/lib/esm/main.js");

/** How much text on either side of an error is enough to tell its cause. */ const CONTEXT = 200;
/** The usual causes, by what stands before the error and what starts at it. */ const CAUSES = [
    {
        at: /^(-?Infinity|NaN)/,
        why: 'JSON has no NaN or Infinity'
    },
    {
        at: /^(None|True|False|')/,
        why: 'it has single quotes, None, True or False, as Python prints them'
    },
    {
        at: /^(<{7}|={7}|>{7})/,
        why: 'it has a merge conflict marker'
    },
    {
        at: /^(\/[/*]|#)/,
        why: 'JSON has no comments'
    },
    {
        at: /^```/,
        why: 'it has a Markdown code fence'
    },
    {
        at: /^\ufeff/,
        why: 'a byte order mark is in the middle of the file'
    },
    {
        at: /^[\u2018\u2019\u201c\u201d]/,
        why: 'it has curly quotes'
    },
    {
        at: /^[^\S \t\r\n]/,
        why: 'it has a no-break space or another unusual one'
    },
    {
        before: /,\s*$/,
        at: /^[\]}]/,
        why: 'a comma comes before a closing bracket'
    },
    {
        before: /[\]}]\s*$/,
        at: /^[[{]/,
        why: 'a second value starts, where a comma or a line of a .jsonl file belongs'
    }
];
/** Where and why a text is not JSON. JSON.parse's own message quotes the data, so it is never used. */ function findSyntaxError(text) {
    const { offset, length, line } = firstError(text);
    const [preceding, following] = [
        text.slice(Math.max(0, offset - CONTEXT), offset),
        text.slice(offset)
    ];
    const cause = CAUSES.find(({ before, at })=>at.test(following) && (before?.test(preceding) ?? true));
    const isCut = following.slice(length).trim() === '' && !/[\]}]$/.test(following.trimEnd());
    return {
        line: line + 1,
        why: cause?.why ?? (isCut ? 'it ends too early' : 'there is a syntax error')
    };
}
function firstError(text) {
    let found = {
        offset: 0,
        length: 0,
        line: 0
    };
    // The parser recovers from errors and carries on. Only a throw stops it.
    const stop = new Error();
    const onError = (_code, offset, length, line)=>{
        found = {
            offset,
            length,
            line
        };
        throw stop;
    };
    try {
        (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(text, {
            onError
        }, {
            disallowComments: true
        });
    } catch (error) {
        if (error !== stop) throw error;
    }
    return found;
}


/***/ }),

/***/ "src/formats/json-text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: function() { return /* binding */ parseWithinLimits; },
/* harmony export */   Z_: function() { return /* binding */ parseKeepingDigits; },
/* harmony export */   qF: function() { return /* binding */ parseJson; },
/* harmony export */   uD: function() { return /* binding */ indexLines; }
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("jsonc-parser/lib/esm/main.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _json_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/json-errors.js");





/** @param part For a part of a file: where it starts, and whether it is already known to be within the limits. */ function parseJson(text, file, part = {
    firstLine: 1,
    isWithinLimits: false
}) {
    const parsed = part.isWithinLimits ? tryParse(text) : parseWithinLimits(text);
    if (typeof parsed === 'string') return {
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('unsupported/too-large', `${file} ${parsed}`, {
            file,
            line: part.firstLine
        })
    };
    if (parsed) return parsed;
    const { line: within, why } = (0,_json_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .findSyntaxError */ .p)(text);
    const line = part.firstLine + within - 1;
    return {
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('parse/json', `${file} is not valid JSON: ${why} (line ${line})`, {
            file,
            line
        })
    };
}
/** Undefined if it is not JSON. A text says which limit it is past. */ function parseWithinLimits(text) {
    if (text.length <= _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting) return tryParse(text);
    if (text.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.containers / 2) return excessOf(text) ?? tryParse(text);
    // A text this short is safe to parse, and its values are far quicker to go through than its characters.
    const parsed = tryParse(text);
    return parsed && !isDeeper(parsed.value, _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting) ? parsed : excessOf(text) ?? parsed;
}
function tryParse(text) {
    try {
        return {
            value: JSON.parse(text)
        };
    } catch  {
        return undefined;
    }
}
function isDeeper(value, levels) {
    if (typeof value !== 'object' || value === null) return false;
    if (levels === 0) return true;
    if (Array.isArray(value)) return value.some((item)=>isDeeper(item, levels - 1));
    for(const key in value)if (isDeeper(value[key], levels - 1)) return true;
    return false;
}
/** What would exhaust the stack or the heap if this text were parsed. */ function excessOf(text) {
    // It passes over some plain strings at once, and stops before a bracket or a quote.
    const filler = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,64}/y;
    let opened = 0;
    let closed = 0;
    while(filler.test(text) && filler.lastIndex < text.length){
        const mark = text[filler.lastIndex++];
        if (mark === '"') filler.lastIndex = endOfString(text, filler.lastIndex);
        else if (mark === '[' || mark === '{') opened++;
        else closed++;
        if (opened - closed > _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting) return `nests deeper than the limit of ${_sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting} levels`;
        if (opened > _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.containers) return `has more objects and lists than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(_sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.containers)}`;
    }
    return undefined;
}
/** Parses valid JSON, and gives whole numbers that a double would round as their digits. */ function parseKeepingDigits(text) {
    const tokens = /"|-?\d[\d.e+-]*/gi;
    let quoted = '';
    let copied = 0;
    for(let token; token = tokens.exec(text);){
        if (token[0] === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex);
        else if (/^-?\d{16,}$/.test(token[0])) {
            quoted += `${text.slice(copied, token.index)}"${token[0]}"`;
            copied = tokens.lastIndex;
        }
    }
    return JSON.parse(quoted + text.slice(copied));
}
function endOfString(text, from) {
    for(let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)){
        let backslashes = 0;
        while(text[quote - backslashes - 1] === '\\')backslashes++;
        if (backslashes % 2 === 0) return quote + 1;
    }
    return text.length;
}
/**
 * The lines of the wanted values in valid JSON, from one pass. A path that is not among them gives its parent's line.
 */ function indexLines(text, wanted) {
    const lines = new Map();
    const onValue = (line, keys)=>{
        const isWanted = wanted(keys);
        if (isWanted) lines.set(keys.join('\0'), line + 1);
        return isWanted;
    };
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(text, {
        onObjectBegin: (_offset, _length, line, _column, keys)=>onValue(line, keys()),
        onArrayBegin: (_offset, _length, line, _column, keys)=>onValue(line, keys()),
        // Without these, the parser never leaves the first value that it is told to skip.
        onObjectEnd: ()=>undefined,
        onArrayEnd: ()=>undefined,
        onLiteralValue: (_value, _offset, _length, line, _column, keys)=>void onValue(line, keys())
    });
    const lineOf = (keys)=>lines.get(keys.join('\0')) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
    return lineOf;
}


/***/ }),

/***/ "src/formats/jsonl.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JsonLines: function() { return /* binding */ JsonLines; },
/* harmony export */   blocks: function() { return /* binding */ blocks; },
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/tally.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _json_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/json-errors.js");
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/json-text.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/sniff.js");







/** Finding out why a line is not JSON takes a second, slower parser, so only the first few get that. */ const LINES_EXPLAINED = 5;
/** One JSON value a line. Blank lines are no records, and a file may have none. */ async function* read(input) {
    const lines = new JsonLines(input.file);
    for await (const text of wholeLinesOf(input))yield lines.parse(text);
    return lines.reading;
}
const blocks = {
    piecesOf: wholeLinesOf,
    open: (file)=>new JsonLines(file)
};
/** The text in at least one piece, cut at the ends of lines. Only a line that is past the limit is cut short. */ async function* wholeLinesOf(input) {
    let rest = '';
    for await (const text of (0,_sniff_js__WEBPACK_IMPORTED_MODULE_6__/* .textOf */ .b6)(input, 'parse/json')){
        const end = text.lastIndexOf('\n') + 1;
        if (end > 0) yield rest + text.slice(0, end);
        rest = end > 0 ? text.slice(end) : rest + text;
        if (rest.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes) break;
    }
    yield rest;
}
class JsonLines {
    file;
    seam = {};
    list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFields */ .yX)((record)=>this.withDigits(record)),
        role: 'both'
    };
    lines = 0;
    tally = new _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F();
    count = 0;
    unparsed = 0;
    why = '';
    textOf = ()=>undefined;
    constructor(file){
        this.file = file;
    }
    get isPlain() {
        return this.tally.positions.length === 0;
    }
    get reading() {
        return {
            outline: 'list',
            count: this.count,
            problems: this.tally.problems(this.file)
        };
    }
    *write(block) {
        for (const text of block)yield this.parse(text);
    }
    /** Takes the next whole lines. */ parse(text) {
        const texts = text.split('\n');
        if (texts.at(-1) === '') texts.pop();
        const before = this.lines;
        const batch = {
            list: this.list,
            records: [],
            positions: []
        };
        for (const line of texts)this.take(line, ++this.lines, batch);
        let lineOf;
        this.textOf = (record)=>{
            lineOf ??= new Map(batch.records.map((one, index)=>[
                    one,
                    batch.positions[index]
                ]));
            return texts[(lineOf.get(record) ?? 0) - before - 1];
        };
        return batch;
    }
    skip(lines, records) {
        this.lines += lines;
        this.count += records;
    }
    *end() {
        yield this.parse('');
        return this.reading;
    }
    take(text, line, { records, positions }) {
        const { file } = this;
        if (text.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes) throw new _format_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g)(`Line ${line} of ${file}`, _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes, {
            file,
            line
        }));
        if (text[0] !== '{' && text.trim() === '') return;
        this.count++;
        const parsed = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseWithinLimits */ .$u)(text);
        if (typeof parsed === 'object') {
            records.push(parsed.value);
            positions.push(line);
        } else if (parsed) this.tally.add('unsupported/too-large', line, `a record ${parsed}`);
        else {
            if (this.unparsed++ < LINES_EXPLAINED) this.why = explain(text);
            this.tally.add('parse/json', line, `a line is not valid JSON: ${this.why}`);
        }
    }
    withDigits(record) {
        const text = this.textOf(record);
        return text === undefined ? record : (0,_json_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKeepingDigits */ .Z_)(text);
    }
}
function explain(text) {
    if (/^\s*[[{]\s*$/.test(text)) return 'a value runs over several lines, as it may only in a .json file';
    return /[\]}]\r[[{]/.test(text) ? 'lines end in CR alone, and must end in LF' : (0,_json_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .findSyntaxError */ .p)(text).why;
}


/***/ }),

/***/ "src/formats/records.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P5: function() { return /* binding */ setOwn; },
/* harmony export */   jN: function() { return /* binding */ numbered; },
/* harmony export */   mL: function() { return /* binding */ BATCH_RECORDS; }
/* harmony export */ });
const BATCH_RECORDS = 4096;
/** A batch of a format that has no lines, after `before` earlier records. */ function numbered(list, records, before) {
    return {
        list,
        records,
        positions: records.map((_, index)=>before + index + 1)
    };
}
/** Plain assignment would take the key `__proto__` for the object's prototype. */ function setOwn(object, key, value) {
    if (key !== '__proto__') object[key] = value;
    else Object.defineProperty(object, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true
    });
}


/***/ }),

/***/ "src/formats/table.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blocks: function() { return /* binding */ blocks; },
  read: function() { return /* binding */ read; }
});

// EXTERNAL MODULE: ./build/src/findings/tally.js
var tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/format.js
var format = __webpack_require__("src/formats/format.js");
// EXTERNAL MODULE: ./build/src/formats/refusals.js
var refusals = __webpack_require__("src/formats/refusals.js");
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__("papaparse/papaparse.js");
// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
;// CONCATENATED MODULE: ./build/src/formats/escapes.js
/** Unicode keeps the characters from here on for a program's own use. */ const STAND_INS = 0xfdd0;
/** Hides what an escape character protects from the parser, which knows only doubled quotes. */ class Escapes {
    escapeChar;
    protectedChars;
    isOpen = false;
    constructor(escapeChar, { delimiter = ',', quoteChar = '"' }){
        this.escapeChar = escapeChar;
        this.protectedChars = [
            delimiter,
            quoteChar,
            '\n',
            '\t',
            ';',
            '|'
        ];
    }
    hide(text) {
        let hidden = '';
        for(let start = 0; start < text.length;){
            if (this.isOpen) {
                const char = text.charAt(start++);
                const index = this.protectedChars.indexOf(char);
                hidden += index < 0 ? char : String.fromCharCode(STAND_INS + index);
            }
            const next = text.indexOf(this.escapeChar, start);
            this.isOpen = next >= 0;
            hidden += text.slice(start, this.isOpen ? next : undefined);
            start = this.isOpen ? next + this.escapeChar.length : text.length;
        }
        return hidden;
    }
    restore(cells) {
        return cells.map((cell)=>cell.replace(/[\ufdd0-\ufdd5]/g, (char)=>this.protectedChars[char.charCodeAt(0) - STAND_INS] ?? char));
    }
}

// EXTERNAL MODULE: ./build/src/util/numbers.js
var numbers = __webpack_require__("src/util/numbers.js");
// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
;// CONCATENATED MODULE: ./build/src/formats/table-header.js
// Where a table's header is, judged from its first rows.



const ROWS_COMPARED = 5;
const YEAR = /^\s*(19|20)\d\d\s*$/;
const ADDRESS = /^\s*(https?:\/\/\S+|(\d{1,3}\.){3}\d{1,3}(\/\d+)?)\s*$/;
function hasContent(cells) {
    return cells.some(isFilled);
}
function isFilled(cell) {
    if (cell === '') return false;
    const first = cell.charCodeAt(0);
    return first > 0x20 && first < 0x7f || cell.trim() !== '';
}
/** How many rows with content are above the header. The sample has its empty rows too. */ function countTitles(sample, rivals) {
    const rows = sample.filter(hasContent);
    const titles = countPreamble(sample) || countLoneCells(rows);
    const [header, ...below] = rows.slice(titles);
    if (titles <= 0 || !header) return 0;
    // `id,tags` above `1,a;b` is a header cut at the wrong delimiter, not a title.
    const holds = (row, text)=>row?.some((cell)=>cell.includes(text));
    if (rivals.some((rival)=>holds(rows[0], rival) && holds(header, rival))) return 0;
    // A single column whose last cell has a stray delimiter has no titles.
    if (below.length === 0) return titles === 1 ? 1 : 0;
    return below.filter((row)=>row.length === header.length).length * 2 >= below.length ? titles : 0;
}
function countLoneCells(rows) {
    return rows.findIndex((row, index)=>!isTitle(row, rows[index + 1]) && !isNote(row, rows[index + 1]));
}
/** `,value` above `0,5` is the header that pandas writes, so a title that is indented must also be shorter. */ function isTitle(row, next = []) {
    return !hasContent(row.slice(1)) || row.filter(isFilled).length === 1 && row.length < next.length;
}
/** Scientific tables start with `#` lines of prose. The last is the header if the data fits it, as numpy writes. */ function isNote(row, next = []) {
    return /^#[ #]/.test(row[0] ?? '') && (next[0]?.startsWith('#') === true || next.length !== row.length);
}
/** Rows of a key and a value, above a row of names that is plainly not one of them. */ function countPreamble(sample) {
    const above = [];
    for (const [index, row] of sample.entries()){
        if (!hasContent(row)) continue;
        const isWide = row.filter(isFilled).length > 2;
        const isApart = !hasContent(sample[index - 1] ?? []);
        if (above.some((one)=>!isTitle(one)) && (isWide || isApart) && row.every(isName)) {
            const below = sample.slice(index + 1).filter(hasContent).slice(0, ROWS_COMPARED);
            const headsValues = (column)=>below.every((cells)=>isValue(cells[column] ?? ''));
            const isWider = above.every(({ length })=>length < row.length);
            const isHeader = isWide ? isApart && isWider || (isApart || isWider) && row.some((_, column)=>headsValues(column)) : !isTitle(row) && headsValues(0);
            if (isHeader && below.length > 0) return above.length;
        }
        if (isWide || isValue(row[0] ?? '')) break;
        above.push(row);
    }
    return 0;
}
/** Whether the first row holds values, and the same sort in each column as the rows below it. */ function lacksHeader([first = [], ...rest]) {
    const below = rest.slice(0, ROWS_COMPARED);
    if (!first.some(isValue)) return false;
    const sorts = first.map(sortOf);
    const fits = (sort, column)=>sort === 'empty' || below.every((row)=>[
                sort,
                'empty'
            ].includes(sortOf(row[column] ?? ''))) || sort === 'text' && below.some((row)=>sortOf(row[column] ?? '') === 'text');
    if (below.length === 0 || sorts[0] === 'empty' || !sorts.every(fits)) return false;
    if (sorts.includes('date') || sorts.includes('address')) return true;
    // Columns are often named by years, ages, hours or percentiles, and then the names rise.
    const numbers = first.filter((_, column)=>sorts[column] === 'number').map(Number);
    const rises = numbers.every((one, at)=>Number.isInteger(one) && one > (numbers[at - 1] ?? -1));
    if (numbers.length !== 1) return !rises && !numbers.every((one)=>YEAR.test(String(one)));
    // pandas calls a lone column 0.
    return first.length === 1 ? numbers[0] !== 0 : sorts[0] === 'number' || !YEAR.test(String(numbers[0]));
}
function sortOf(cell) {
    if (!isFilled(cell) || (0,fields/* spellsNull */.Lm)(cell)) return 'empty';
    if (ADDRESS.test(cell)) return 'address';
    if ((0,numbers/* readNumber */.kz)(cell) !== undefined) return 'number';
    return /\d{4}/.test(cell) && (0,instants/* readInstant */.W)(cell) !== undefined ? 'date' : 'text';
}
function isValue(cell) {
    return ![
        'empty',
        'text'
    ].includes(sortOf(cell));
}
function isName(cell) {
    return !isValue(cell) || YEAR.test(cell);
}

;// CONCATENATED MODULE: ./build/src/formats/table-layout.js



/** The last wins only where a quote follows the space, as in `1, "Smith, John"`. */ const DELIMITERS = [
    ',',
    ';',
    '\t',
    '|',
    ', '
];
const ROWS_SAMPLED = 60;
/**
 * Finds the delimiter and the header together, since a title above the header misleads a guess at either alone.
 * The delimiter that gives the most rows as wide as their header wins, then the one with the fewest odd rows.
 */ function findLayout(head, layout) {
    const isHeaderOpen = !layout.headerRows && !layout.commentRows?.length;
    const above = (layout.headerRows?.at(-1) ?? 1) - 1;
    const delimiters = delimitersOf(layout);
    const possible = delimiters.filter((delimiter, index)=>index === 0 || head.includes(delimiter));
    const candidates = possible.map((delimiter)=>{
        const config = {
            comments: layout.commentChar,
            preview: above + ROWS_SAMPLED,
            ...parserConfig(layout, delimiter)
        };
        const sample = new papaparse.Parser(config).parse(head, 0, false).data;
        const rows = sample.slice(sample.length > above ? above : 0).filter(hasContent);
        const rivals = delimiters.filter((other)=>other !== delimiter);
        const titles = isHeaderOpen ? countTitles(sample, rivals) : 0;
        const width = rows[titles]?.length ?? 0;
        const body = width > 1 ? rows.slice(titles) : [];
        const fitting = body.filter((row)=>row.length === width).length;
        const odd = body.filter((row)=>row.length !== width || row.some((cell)=>cell.startsWith(' "'))).length;
        return {
            delimiter,
            titles,
            width,
            fitting,
            odd,
            rows
        };
    });
    // A sheet that was cleared is only delimiters, which any other delimiter would take for content.
    const { delimiter, titles, rows } = candidates.find(({ width })=>width === 0) ?? candidates.reduce((best, next)=>(next.fitting - best.fitting || best.odd - next.odd || next.width - best.width) > 0 ? next : best);
    const table = rows.slice(titles);
    // A manifest that names the columns also says so if there is no header.
    const isHeadless = isHeaderOpen && !layout.columns && lacksHeader(table);
    return {
        delimiter,
        titles,
        isHeadless,
        decimalMark: markOf(table.slice(1), delimiter)
    };
}
function delimitersOf({ format, delimiter, skipsInitialSpace }) {
    if (delimiter) return skipsInitialSpace ? [
        delimiter,
        `${delimiter} `
    ] : [
        delimiter
    ];
    return [
        ...new Set([
            format === 'tsv' ? '\t' : ',',
            ...DELIMITERS
        ])
    ];
}
function markOf(rows, delimiter) {
    const shown = new Set();
    for (const row of rows)for (const cell of row)shown.add((0,numbers/* markShownBy */.E9)(cell));
    const [mark, other] = [
        ...shown
    ].filter(Boolean);
    if (mark === undefined && delimiter === ';' && rows[0]?.some((_, column)=>groupsWithPoints(rows, column))) return ',';
    return other ? undefined : mark;
}
/** No program writes both `900` and `25.000` in one column, and means decimals. */ function groupsWithPoints(rows, column) {
    const has = (spelling)=>rows.some((row)=>spelling.test(row[column] ?? ''));
    return has(/^-?[1-9]\d{0,2}$/) && has(/^-?[1-9]\d{0,2}\.\d\d0$/) && !has(/^-?\d{4}/);
}
function parserConfig({ quoteChar = '"' }, delimiter) {
    // Its fast mode splits each line, which takes longer than its search for delimiters.
    return {
        delimiter,
        newline: '\n',
        quoteChar,
        escapeChar: quoteChar,
        fastMode: false
    };
}

;// CONCATENATED MODULE: ./build/src/formats/rows.js





/** The least text worth parsing at once. The first such batch also shows the layout. */ const BATCH = 64 * 1024;
/** No text holds this, so as a quote character it turns quoting off. */ const NO_QUOTES = '\uffff';
const NO_CELLS = [];
/** Cuts a table's text into rows of cells, and knows the line that each starts on. */ class RowSplitter {
    file;
    layout;
    sink;
    dialect;
    line = 1;
    escapes;
    rest = '';
    endedWithReturn = false;
    parseAt = BATCH;
    constructor(file, layout, sink, dialect){
        this.file = file;
        this.layout = layout;
        this.sink = sink;
        this.dialect = dialect;
        const { escapeChar, quoteChar = '"' } = layout;
        if (escapeChar && escapeChar !== quoteChar) this.escapes = new Escapes(escapeChar, layout);
    }
    /** Its dialect, if no part of a row is waiting. */ get betweenRows() {
        return this.rest === '' && !this.endedWithReturn && !this.escapes ? this.dialect : undefined;
    }
    /** @param isUrgent Has even a few rows parsed at once. */ write(text, isUrgent = false) {
        // Files that several tools appended to mix their line endings, and the parser takes only one kind.
        const fresh = this.endedWithReturn && text.startsWith('\n') ? text.slice(1) : text;
        this.endedWithReturn = text.endsWith('\r');
        const plain = fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
        this.rest += this.escapes?.hide(plain) ?? plain;
        if (this.rest.length < this.parseAt && !(isUrgent && this.parseAt === BATCH)) return;
        // Cutting at a line's end keeps the parser from judging a quote by what has not arrived yet.
        const lines = this.rest.slice(0, this.rest.lastIndexOf('\n') + 1);
        if (lines) this.parse(lines, false);
        if (this.rest.length > limits/* LIMITS */.b.recordBytes) {
            const { file, line } = this;
            const row = `The row on line ${line} of ${file}, which may have a quote that never closes,`;
            throw new format/* Refusal */.P((0,limits/* tooLarge */.g)(row, limits/* LIMITS */.b.recordBytes, {
                file,
                line
            }));
        }
        // An unfinished row is parsed again from its start. Waiting until it has doubled keeps that linear.
        this.parseAt = Math.min(Math.max(BATCH, this.rest.length * 2), limits/* LIMITS */.b.recordBytes + 1);
    }
    end() {
        this.parse(this.rest, true);
    }
    /** Takes the whole rows off the front of what has arrived. */ parse(text, isLast) {
        const dialect = this.dialect ??= this.findDialect(text.slice(0, BATCH));
        if (!isLast && !/[^\n]/.test(text)) {
            for(let left = text.length; left > 0; left--)this.sink(NO_CELLS, this.line++, false, false, dialect.found);
            this.rest = this.rest.slice(text.length);
            return;
        }
        const parser = new papaparse.Parser(dialect.config);
        const { data, errors, meta } = parser.parse(text, 0, !isLast);
        if (dialect.mayBePlain && (errors.length > 0 || this.rest.length - meta.cursor > limits/* LIMITS */.b.recordBytes)) {
            const config = {
                ...dialect.config,
                quoteChar: NO_QUOTES,
                escapeChar: NO_QUOTES
            };
            this.dialect = {
                ...dialect,
                config,
                mayBePlain: false
            };
            this.parse(text, isLast);
            return;
        }
        const misquoted = new Set(errors.map(({ row })=>row));
        const { escapes } = this;
        const mayHoldBreaks = escapes !== undefined || text.includes(dialect.config.quoteChar);
        data.forEach((parsed, row)=>{
            const cells = escapes ? escapes.restore(parsed) : parsed;
            this.sink(cells, this.line, errors.length > 0 && misquoted.has(row), isLast && row === data.length - 1, dialect.found);
            this.line += mayHoldBreaks ? 1 + lineBreaksIn(cells) : 1;
        });
        this.rest = this.rest.slice(meta.cursor);
    }
    findDialect(head) {
        const { layout } = this;
        const found = findLayout(head, layout);
        return {
            found,
            config: parserConfig(layout, found.delimiter),
            mayBePlain: found.delimiter === '\t' && !layout.quoteChar && !head.startsWith('"')
        };
    }
}
function lineBreaksIn(cells) {
    return cells.reduce((sum, cell)=>cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum, 0);
}

// EXTERNAL MODULE: ./build/src/formats/sniff.js
var sniff = __webpack_require__("src/formats/sniff.js");
;// CONCATENATED MODULE: ./build/src/formats/table-notes.js

const LABEL = /^\s*(?:(?:data )?(?:sources?|notes?|footnotes?|quellen?|fuente|fonte|copyright) ?:|\u00a9|_{5}|(?:\*+|\(?\d\)) ?[a-z]{2}|\(\d+ rows?\)$)/i;
const PROSE = /\p{L}[^]*\s\S|\S\s[^]*\p{L}/u;
/** What a failing producer adds to its output. */ const FAILURE = /^\s*(?:[<{]|(?:\w*error|\w*exception|fatal|traceback|warning|curl|[45]\d\d)\b)/i;
/**
 * Whether a row below some records may be a note on them. Only the end of the file shows that it was one.
 * @param after What is right above it. A `gap` is an empty row, where the records have none between them.
 */ function mayBeNote(cells, width, after) {
    const [first = ''] = cells;
    if (width < 2 || after === 'record' && cells.length === width && cells.findLastIndex(isFilled) > 0) return false;
    if (FAILURE.test(first)) return false;
    if (LABEL.test(first)) return true;
    if (after === 'record') return false;
    const isLone = cells.filter(isFilled).length === 1;
    // A comma in prose has a space after it.
    const isSentence = cells.slice(1).every((cell)=>cell === '' || /^ \D/.test(cell));
    if (after === 'note') return isLone || isSentence || cells.length < width;
    return (isLone || isSentence && cells.length !== width) && PROSE.test(cells.join(''));
}

;// CONCATENATED MODULE: ./build/src/formats/table.js









/** An API's reply in place of a table would otherwise pass for a header. */ const JSON_START = /^\s*(\[\s*)?\{\s*"/;
const MOST_NOTES = 200;
const MISREAD = 'Have the producer write the file with a CSV library, and run it again. If the file is sound, set header-row or delimiter under records.';
/** CSV or TSV. A record is an array of cells. Empty rows, titles above the header and notes below are no records. */ async function* read(input) {
    const table = new TableReader(input.file, input.layout);
    for await (const text of blocks.piecesOf(input))yield* table.writePiece(text);
    return yield* table.end();
}
const blocks = {
    piecesOf: (input)=>(0,sniff/* textOf */.b6)(input, 'parse/csv'),
    open: (file, layout, seam)=>new TableReader(file, seam ? {
            ...layout,
            headerRows: undefined
        } : layout, seam)
};
class TableReader {
    file;
    layout;
    tally = new tally/* Tally */.F();
    rows;
    header;
    lastSeam;
    names;
    records = [];
    positions = [];
    lastText;
    titlesSeen = 0;
    row = 0;
    count = 0;
    /** The row of the last record, and how many records came after an empty row. */ lastRow = 0;
    gaps = 0;
    /** Rows that are notes if no record follows them. */ notes = [];
    ragged = {
        short: 0,
        padded: 0,
        narrowest: Infinity,
        mayBeCut: false
    };
    isBroken = false;
    isHeadless = false;
    constructor(file, layout, seam){
        this.file = file;
        this.layout = layout;
        const isSkipped = skipperOf(layout);
        this.rows = new RowSplitter(file, layout, (cells, line, isMisquoted, isUnended, found)=>{
            this.row++;
            if (isSkipped?.(cells, this.row)) return;
            if (isMisquoted) this.reject(line, 'a quote is not closed, or text follows it');
            else if (!hasContent(cells)) return;
            else if (this.header) this.takeBelowHeader(cells, line, this.header, isUnended);
            else this.takeAtTop(cells, line, found);
        }, seam?.dialect);
        if (!seam) return;
        this.header = this.openTable(seam.table.columns, seam.table.line, seam.dialect.found);
        this.lastSeam = seam;
        // It goes on behind a record.
        this.skip(0, 1);
    }
    get list() {
        return this.header?.list;
    }
    get lines() {
        return this.rows.line - 1;
    }
    get seam() {
        const { header, rows, layout } = this;
        const dialect = rows.betweenRows;
        if (!header || !dialect || this.count === 0 || this.lastRow !== this.row || layout.commentRows?.length) return undefined;
        if (this.lastSeam?.dialect !== dialect) this.lastSeam = {
            dialect,
            table: header.table
        };
        return this.lastSeam;
    }
    get isPlain() {
        return this.gaps === 0 && this.tally.positions.length === 0;
    }
    *write(block) {
        for (const [index, text] of block.entries())yield* this.writePiece(text, index === block.length - 1);
    }
    skip(lines, records) {
        this.rows.line += lines;
        this.lastRow = this.row += records;
        this.count += records;
        this.lastText = '\n';
    }
    *writePiece(text, isUrgent = false) {
        if (this.lastText === undefined && JSON_START.test(text)) this.refuse('is JSON, not a table');
        if (this.lastText === undefined && text.startsWith('```')) this.refuse('starts with a Markdown code fence');
        this.lastText = text;
        this.rows.write(text, isUrgent);
        if (this.header && this.records.length > 0) yield this.batch(this.header);
    }
    *end() {
        if (this.lastText?.endsWith('\0')) this.refuse('ends in zero bytes, as a write that was cut short leaves them');
        this.rows.end();
        const problems = this.tally.problems(this.file).map((found)=>({
                ...found,
                remedy: MISREAD
            }));
        const header = this.header ?? (this.names && this.openTable(this.names.columns, this.names.line));
        if (!header) {
            const [first] = this.layout.headerRows ?? [];
            if (first && first > 1 && this.row > 1) this.refuse(`ends before row ${first}, where its header should be`);
            throw new format/* Refusal */.P(problems[0] ?? (0,sniff/* emptyFile */.sX)(this.file));
        }
        yield this.batch(header);
        const { count, notes, isHeadless } = this;
        const plainCount = count + notes.length - Number(isHeadless);
        const isOnlyRagged = problems.length > 0 && !this.isBroken;
        const ragged = {
            isUnended: !/[\r\n]$/.test(this.lastText ?? ''),
            ...this.ragged
        };
        return {
            outline: 'table',
            count,
            problems,
            ...plainCount !== count && {
                plainCount
            },
            ...isOnlyRagged && {
                ragged
            }
        };
    }
    batch({ list }) {
        const { records, positions } = this;
        this.records = [];
        this.positions = [];
        return {
            list,
            records,
            positions
        };
    }
    takeAtTop(cells, line, found) {
        const { headerRows, columns } = this.layout;
        if (this.titlesSeen++ < found.titles) return;
        this.lastRow = this.row;
        this.isHeadless = found.isHeadless;
        if (headerRows?.length === 0 || found.isHeadless) {
            this.header = this.openTable(columns ?? cells.map((_, index)=>`field${index + 1}`), line, found);
            this.take(cells, line, this.header);
            return;
        }
        // Of several rows of header, the first that spans the table names its columns, unless a manifest does.
        if (cells.length > (this.names?.columns.length ?? 0)) this.names = {
            columns: cells,
            line
        };
        if (!this.names || this.row < (headerRows?.at(-1) ?? 0)) return;
        const isDeclared = (headerRows?.length ?? 0) > 1 && columns?.length === this.names.columns.length;
        this.header = this.openTable(isDeclared ? columns : this.names.columns, this.names.line, found);
    }
    takeBelowHeader(cells, line, header, isUnended) {
        const { notes } = this;
        const followsGap = this.row > this.lastRow + 1;
        const after = notes.length > 0 ? 'note' : followsGap && this.gaps * 2 < this.count ? 'gap' : 'record';
        if (this.count > 0 && notes.length < MOST_NOTES && mayBeNote(cells, header.width, after)) {
            notes.push({
                cells,
                line
            });
            return;
        }
        if (notes.length > 0) for (const note of notes.splice(0))this.take(note.cells, note.line, header);
        if (followsGap) this.gaps++;
        this.lastRow = this.row;
        this.take(cells, line, header, isUnended);
    }
    take(cells, line, { width, isSpaced }, isUnended = false) {
        const record = cells.length === width ? cells : this.evened(cells, line, width, isUnended);
        if (!record) return;
        this.count++;
        this.records.push(isSpaced ? record.map((cell)=>cell.trimStart()) : record);
        this.positions.push(line);
    }
    /** A row that may only lack empty cells, or have some too many, is a record as well as a problem. */ evened(cells, line, width, isUnended) {
        const { ragged } = this;
        const why = `a row has ${(0,util_text/* counted */.hS)(cells.length, 'cell')} where the header has ${width}`;
        const isShort = cells.length < width;
        if (isShort ? isUnended && cells.length < ragged.narrowest : hasContent(cells.slice(width))) {
            this.reject(line, why);
            return undefined;
        }
        this.tally.add('parse/csv', line, why);
        ragged[isShort ? 'short' : 'padded']++;
        ragged.narrowest = Math.min(ragged.narrowest, cells.length);
        ragged.mayBeCut = isShort && isUnended;
        return Array.from({
            length: width
        }, (_, index)=>cells[index] ?? '');
    }
    openTable(columns, line, found) {
        const looksSpaced = columns.length > 1 && columns.slice(1).every((name)=>name.startsWith(' '));
        const table = {
            columns,
            line,
            decimalMark: found?.decimalMark
        };
        return {
            table,
            width: columns.length,
            isSpaced: this.layout.skipsInitialSpace ?? looksSpaced,
            list: {
                path: '',
                fields: (0,fields/* tableFields */.GB)(table),
                role: 'both'
            }
        };
    }
    reject(line, why) {
        this.count++;
        this.isBroken = true;
        this.tally.add('parse/csv', line, why);
    }
    refuse(why) {
        throw (0,refusals/* refusal */.x5)('parse/csv', this.file, why);
    }
}
/** Tells the rows that a layout says to pass over. Most layouts name none. */ function skipperOf({ commentChar, commentRows, headerRows }) {
    if ((commentChar ?? commentRows ?? headerRows) === undefined) return undefined;
    return ([first = ''], row)=>(commentChar ? first.startsWith(commentChar) : false) || row < (headerRows?.[0] ?? 0) || commentRows?.includes(row);
}


/***/ }),

/***/ "src/formats/text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linesOf: function() { return /* binding */ linesOf; },
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _error_messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/error-messages.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/head.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/pages.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/refusals.js");






/** In these a `#` starts a heading, and HTML is allowed anywhere. */ const MARKDOWN = new Set([
    'md',
    'markdown',
    'mdx',
    'rmd',
    'qmd'
]);
const CALENDAR_START = /^\s*BEGIN:VCALENDAR\s/i;
const CALENDAR_END = /^\s*END:VCALENDAR\b/i;
/** Git looks as far for a zero byte, to tell binary files from text. */ const BINARY_SAMPLE = 8000;
/** Lists, Markdown, and any file whose name promises nothing. A record is a line. */ const read = async function*(input) {
    const { file } = input;
    const isMarkdown = MARKDOWN.has((0,_head_js__WEBPACK_IMPORTED_MODULE_3__/* .extensionOf */ .j)(file));
    const pieces = withLongHead(input.text());
    const { value: head = '' } = await pieces.next();
    try {
        if (head.slice(0, BINARY_SAMPLE).includes('\0')) return {
            outline: 'bytes',
            problems: []
        };
        const page = (isMarkdown ? _pages_js__WEBPACK_IMPORTED_MODULE_4__/* .asWholePage */ .JJ : _pages_js__WEBPACK_IMPORTED_MODULE_4__/* .asHtml */ .Ij)(head, file);
        const list = {
            path: '',
            fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFields */ .yX)(),
            role: 'records'
        };
        let count = 0;
        let hasErrorPage = false;
        let lacksEnd = CALENDAR_START.test(head);
        for await (const lines of linesOf([
            head
        ], pieces)){
            yield lines;
            if (page) continue;
            const isRecord = (_, index)=>isMarkdown || !/^\s*#/.test(lines.records[index]);
            const records = lines.records.filter(isRecord);
            count += records.length;
            hasErrorPage ||= !isMarkdown && records.some(_error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .isErrorTitle */ .$7);
            lacksEnd &&= !records.some((line)=>CALENDAR_END.test(line));
            yield {
                list,
                records,
                positions: lines.positions.filter(isRecord)
            };
        }
        if (lacksEnd) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_5__/* .refusal */ .x5)('parse/wrong-format', file, 'is cut short: its calendar has no end');
        const reading = page ? {
            outline: 'page',
            problems: [
                page
            ]
        } : {
            outline: 'lines',
            count,
            problems: []
        };
        if (_error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .TRACEBACK */ .x4.test(head)) return {
            isErrorMessage: true,
            isTraceback: true,
            ...reading
        };
        return {
            isErrorMessage: hasErrorPage || (0,_error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .isErrorMessage */ .Y5)(head, _error_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_COMPLAINT */ .Pw),
            ...reading
        };
    } finally{
        await pieces.return(undefined);
    }
};
/** The lines that are not blank, as a file's content. There is at least one batch. */ async function* linesOf(...parts) {
    const list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonFields */ .yX)(),
        role: 'content'
    };
    let number = 0;
    const batchOf = (lines)=>{
        const batch = {
            list,
            records: [],
            positions: []
        };
        for (const line of lines){
            number++;
            if (line.trim() === '') continue;
            batch.records.push(line);
            batch.positions.push(number);
        }
        return batch;
    };
    let open = '';
    let endedInReturn = false;
    for (const part of parts){
        for await (const piece of part){
            if (piece === '') continue;
            const lines = (endedInReturn && piece.startsWith('\n') ? piece.slice(1) : piece).split(/\r\n?|\n/);
            endedInReturn = piece.endsWith('\r');
            lines[0] = open + (lines[0] ?? '');
            if (lines.some(({ length })=>length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_5__/* .tooBig */ .xu)('a line', _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes);
            open = lines.pop() ?? '';
            if (lines.length > 0) yield batchOf(lines);
        }
    }
    yield batchOf([
        open
    ]);
}
/** The same text, with a first piece that is long enough to tell what it is. */ async function* withLongHead(pieces) {
    let head = '';
    for await (const piece of pieces){
        if (head === undefined) yield piece;
        else if ((head += piece).length >= _pages_js__WEBPACK_IMPORTED_MODULE_4__/* .HEAD_LENGTH */ .Gu) {
            yield head;
            head = undefined;
        }
    }
    if (head) yield head;
}


/***/ })

};
