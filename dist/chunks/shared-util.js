export const id = "shared-util";
export const ids = ["shared-util"];
export const modules = {

/***/ "src/util/collections.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Sd: () => (/* binding */ totals),
/* harmony export */   pD: () => (/* binding */ uniqueBy),
/* harmony export */   wE: () => (/* binding */ firstIndexWhere)
/* harmony export */ });
/** Items that share a key, in the order in which each key first came. Node 20 has no `Map.groupBy`. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items){
        const key = keyOf(item);
        const group = groups.get(key);
        if (group) group.push(item);
        else groups.set(key, [
            item
        ]);
    }
    return [
        ...groups.values()
    ];
}
/** The first item with each key. */ function uniqueBy(items, keyOf) {
    return groupBy(items, keyOf).map(([first])=>first);
}
/** The sum of the counts under each key. */ function totals(entries) {
    const sums = new Map();
    for (const [key, count] of entries)sums.set(key, (sums.get(key) ?? 0) + count);
    return Object.fromEntries(sums);
}
/** By halving, in a list where the test fails up to some item and holds from there on. The length if it never does. */ function firstIndexWhere(items, test) {
    let [low, high] = [
        0,
        items.length
    ];
    while(low < high){
        const middle = low + high >>> 1;
        if (test(items[middle])) high = middle;
        else low = middle + 1;
    }
    return low;
}


/***/ }),

/***/ "src/util/hash.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fm: () => (/* binding */ hashPair),
/* harmony export */   Vj: () => (/* binding */ HASH_WORDS),
/* harmony export */   mZ: () => (/* binding */ avalanche),
/* harmony export */   nj: () => (/* binding */ toHex),
/* harmony export */   qj: () => (/* binding */ hashText)
/* harmony export */ });
// These hashes are fast and well mixed, and no defence against an adversary.
/** The 32-bit words of a text's hash. */ const HASH_WORDS = 3;
/** Writes a text's hash into `words`, from `at` on. */ function hashText(text, words, at) {
    let a = 0x243f6a88 ^ text.length;
    let b = 0x13198a2e;
    let c = 0x299f31d0;
    for(let index = 0; index < text.length; index++){
        const unit = text.charCodeAt(index);
        a = Math.imul(a ^ unit, 0x9e3779b1);
        b = Math.imul(b ^ unit, 0x85ebca77);
        c = Math.imul(c ^ unit, 0xc2b2ae3d);
        a ^= a >>> 15;
        b ^= b >>> 13;
        c ^= c >>> 16;
    }
    words[at] = avalanche(a);
    words[at + 1] = avalanche(b);
    words[at + 2] = avalanche(c);
}
/** Spreads each bit of a word over all of them. No two words give the same result. */ function avalanche(word) {
    const mixed = Math.imul(word ^ word >>> 16, 0x7feb352d);
    return mixed ^ mixed >>> 15;
}
/** One word for two, whose order counts. Sums of these do not depend on the order of their terms. */ function hashPair(first, second) {
    return avalanche(Math.imul(avalanche(first ^ 0x243f6a88), 0x9e3779b1) + second | 0);
}
function toHex(words) {
    let hex = '';
    for (const word of words)hex += (word >>> 0).toString(16).padStart(8, '0');
    return hex;
}


/***/ }),

/***/ "src/util/instants.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ readInstant)
/* harmony export */ });
/* harmony import */ var _iso_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/iso.js");

const CLOCK = /(?:T|:|,? +(?:at )?)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d(?::?\d\d)?)?/i;
/** JavaScript and Go follow a zone's offset with its name. */ const ZONE_NAME = /(?<=[+-]\d{4}) (\(.*\)|[A-Z]{3,5})$/;
const NAMED_MONTHS = [
    /^(?<day>\d\d?) (?<month>[a-z]+) (?<year>\d{4})$/i,
    /^(?<month>[a-z]+) (?:(?<day>\d\d?) )?(?<year>\d{4})$/i,
    /^(?<year>\d{4}) (?<month>[a-z]+) (?<day>\d\d?)$/i
];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
/** A record's timestamp, in any common spelling. Without a zone it is UTC; a month or a year is its first instant. */ function readInstant(value) {
    if (typeof value === 'number') return fromNumber(value);
    if (typeof value !== 'string') return undefined;
    const text = value.trim();
    return /^\d+(\.\d+)?$/.test(text) ? fromNumber(Number(text)) : (0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(text) ?? fromSpelling(text);
}
/** Each unit of epoch time has a range of its own for the years 1973 to 5138, so the size tells them apart. */ function fromNumber(value) {
    const digits = String(value);
    if (/^[12]\d{3}$/.test(digits)) return Date.UTC(value, 0);
    const compact = /^(?:19|20)\d{6}(\d{6})?$/.test(digits) ? (0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(digits.replace(/(?<=^\d{8})(?=\d)/, 'T')) : undefined;
    if (compact !== undefined) return compact;
    const perSecond = [
        1,
        1e3,
        1e6,
        1e9
    ].find((unit)=>value >= 1e8 * unit && value < 1e11 * unit);
    return perSecond && Math.round(value * 1000 / perSecond);
}
function fromSpelling(whole) {
    if (whole.length > 100) return undefined;
    const text = whole.replace(ZONE_NAME, '');
    const [clock = '', hour = '0', minute = '00', second = '00', half, zone = ''] = CLOCK.exec(text) ?? [];
    const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour);
    const pad = (part)=>String(part).padStart(2, '0');
    const at = (year, month, day)=>(0,_iso_js__WEBPACK_IMPORTED_MODULE_0__/* .parseInstant */ .n)(`${year}-${pad(month)}-${pad(day)}T${pad(hours)}:${minute}:${second}${zone}`);
    // C's asctime puts the clock before the year.
    const date = text.replace(clock, /\s$/.test(clock) ? ' ' : '');
    const [, year, month, day = '1'] = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?$/.exec(date) ?? [];
    if (year && month) return at(year, month, day);
    const [, first, middle, last] = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(date) ?? [];
    if (first && middle && last) {
        const [dayFirst, monthFirst] = [
            at(last, middle, first),
            at(last, first, middle)
        ];
        return dayFirst === monthFirst ? dayFirst : {
            dayFirst: dayFirst ?? NaN,
            monthFirst: monthFirst ?? NaN
        };
    }
    const words = date.replace(/^(mon|tue|wed|thu|fri|sat|sun)\w*,? /i, '').replace(/(?<=\d)(st|nd|rd|th)\b/i, '').replace(/\bsept\b/i, 'Sep').replace(/[-/.,\s]+/g, ' ');
    const named = NAMED_MONTHS.map((pattern)=>pattern.exec(words)?.groups).find(Boolean);
    const name = named?.month?.toLowerCase();
    const index = MONTHS.findIndex((full)=>name === full || name === full.slice(0, 3));
    return named?.year && index >= 0 ? at(named.year, index + 1, named.day ?? 1) : undefined;
}


/***/ }),

/***/ "src/util/iso.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseInstant)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");

/** The spelling that nearly all timestamps have. It is read by position, many times faster than a date library can. */ const PLAIN = /^\d{4}-\d\d-\d\d(?:[T ](?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d|24:00:00)(?:\.\d{3,9})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;
const ANY_SPELLING = /^(\d{4})(-?)(\d\d)\2(\d\d)(?:(?:T| +)(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(?:Z|UTC|GMT|([+-]\d\d)(?::?(\d\d))?)?)?$/i;
const DATE_LENGTH = 10;
const ZERO = 0x30;
/** In days since 1970. Asking Date for each record would cost as much as all the rest. */ const MONTH_STARTS = new Map();
/**
 * An ISO 8601 date or timestamp, with `T` or a space, extended or compact. Without a zone it is UTC. Date.parse will
 * not do: it rolls 30 February over, and takes a time without a zone for local.
 */ function parseInstant(written) {
    const text = PLAIN.test(written) ? written : inPlainSpelling(written);
    if (text === undefined) return undefined;
    const midnight = startOfDay(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2));
    if (midnight === undefined || text.length === DATE_LENGTH) return midnight;
    const clock = digits(text, 11, 2) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp + digits(text, 14, 2) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY + digits(text, 17, 2) * 1000;
    return midnight + clock + (text[19] === '.' ? digits(text, 20, 3) : 0) - offsetOf(text);
}
function inPlainSpelling(written) {
    const parts = ANY_SPELLING.exec(written.trim());
    if (!parts) return undefined;
    const [, year = '', , month = '', day = '', hour = '00', minute = '00', second = '00', fraction = ''] = parts;
    const zone = `${parts[9] ?? '+00'}:${parts[10] ?? '00'}`;
    const text = `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}${zone}`;
    return PLAIN.test(text) ? text : undefined;
}
function startOfDay(year, month, day) {
    if (month < 1 || month > 12 || day < 1) return undefined;
    const days = daysBefore(year, month) + day - 1;
    return day <= 28 || days < daysBefore(year, month + 1) ? days * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : undefined;
}
function daysBefore(year, month) {
    const key = year * 12 + month;
    let days = MONTH_STARTS.get(key);
    if (days === undefined) MONTH_STARTS.set(key, days = new Date(0).setUTCFullYear(year, month - 1) / _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_);
    return days;
}
function offsetOf(text) {
    const at = text.length - 6;
    if (text[at] !== '+' && text[at] !== '-') return 0;
    return (text[at] === '+' ? 1 : -1) * (digits(text, at + 1, 2) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp + digits(text, at + 4, 2) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY);
}
function digits(text, start, length) {
    let value = 0;
    for(let index = start; index < start + length; index++)value = value * 10 + text.charCodeAt(index) - ZERO;
    return value;
}


/***/ }),

/***/ "src/util/numbers.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ AMBIGUOUS_NUMBER),
/* harmony export */   k: () => (/* binding */ readNumber)
/* harmony export */ });
const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const POINT_DECIMAL = /^[+-]?[1-9]\d{0,2}([,'\s]\d{3})+(\.\d+)?$/;
const COMMA_DECIMAL = /^[+-]?(\d+|[1-9]\d{0,2}([.'\s]\d{3})+)(,\d+)?$/;
const AMBIGUOUS_NUMBER = 'is ambiguous: its comma could mark decimals or thousands';
/** A cell's number as a spreadsheet may have written it. `1,234` is ambiguous: it is a thousand or it is one. */ function readNumber(cell) {
    if (PLAIN.test(cell)) return Number(cell);
    const text = cell.trim().replace(/^\u2212/, '-');
    if (PLAIN.test(text)) return Number(text);
    const withPoint = POINT_DECIMAL.test(text) ? Number(text.replace(/[,'\s]/g, '')) : undefined;
    const withComma = COMMA_DECIMAL.test(text) ? Number(text.replace(/[.'\s]/g, '').replace(',', '.')) : undefined;
    if (withPoint !== undefined && withComma !== undefined && withPoint !== withComma) return 'ambiguous';
    return withPoint ?? withComma;
}


/***/ }),

/***/ "src/util/once.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** A function that does its work on the first call, and gives the same answer from then on. */ function once(work) {
    let done;
    return ()=>(done ??= {
            answer: work()
        }).answer;
}


/***/ }),

/***/ "src/util/statistics.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ gapsBetween),
/* harmony export */   Y: () => (/* binding */ quantile)
/* harmony export */ });
/** Oldest first, whatever the order of the times. */ function gapsBetween(times) {
    const sorted = times.toSorted((a, b)=>a - b);
    return sorted.slice(1).map((time, index)=>time - (sorted[index] ?? time));
}
function quantile(values, share) {
    return values.toSorted((a, b)=>a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}


/***/ }),

/***/ "src/util/time.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   im: () => (/* binding */ formatDay),
/* harmony export */   pY: () => (/* binding */ MINUTE),
/* harmony export */   r4: () => (/* binding */ formatInstant)
/* harmony export */ });
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** The two largest units, rounded down: `38d 11h`, `4d`, `1h 30m`. */ function formatDuration(ms) {
    const units = [
        [
            Math.floor(ms / DAY),
            'd'
        ],
        [
            Math.floor(ms % DAY / HOUR),
            'h'
        ],
        [
            Math.floor(ms % HOUR / MINUTE),
            'm'
        ]
    ];
    const first = units.findIndex(([amount])=>amount > 0);
    if (first < 0) return ms >= 1000 ? `${Math.floor(ms / 1000)}s` : '0m';
    const shown = units.slice(first, first + 2).filter(([amount])=>amount > 0);
    return shown.map(([amount, unit])=>`${amount}${unit}`).join(' ');
}
/** ISO 8601 in UTC, with a fraction only where there is one. */ function formatInstant(ms) {
    return new Date(ms).toISOString().replace('.000Z', 'Z');
}
function formatDay(ms) {
    return formatInstant(ms).slice(0, 10);
}


/***/ }),

/***/ "src/util/violations.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ causesOf),
/* harmony export */   t: () => (/* binding */ demandOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");


const TYPE_WORDS = {
    string: 'text',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map'
};
const PATTERN_WORDS = {
    '\\S': 'must not be empty',
    '^\\w([\\w.+=@-]*\\w)?$': 'must be a plain folder name',
    '^(/|$)': 'must be a JSON pointer, which starts with "/"',
    '^[^#]+#.+$': 'must name a file and a field, as in documents.jsonl#id'
};
/** What a schema demands of a value that breaks it, as in "must be a list". It draws on the schema alone. */ function demandOf(error) {
    switch(error.keyword){
        case 'required':
            return 'is missing';
        case 'type':
            {
                const types = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(error.params.type).map((type)=>TYPE_WORDS[type] ?? type);
                return `must be ${types.join(' or ')}`;
            }
        case 'enum':
            {
                const choices = error.params.allowedValues.map((value)=>JSON.stringify(value));
                return `must be one of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(choices, 8)}`;
            }
        case 'additionalProperties':
            return 'has a key that the schema does not allow';
        case 'pattern':
            return PATTERN_WORDS[error.params.pattern] ?? `must match ${error.params.pattern}`;
        case 'minItems':
            return error.params.limit === 1 ? 'must not be an empty list' : `must have at least ${error.params.limit} items`;
        default:
            return error.message ?? `breaks ${error.keyword}`;
    }
}
/** Leaves out the errors that only say that a branch failed: the branch's own errors say why. */ function causesOf(errors) {
    return (errors ?? []).filter(({ keyword })=>keyword !== 'if');
}


/***/ }),

/***/ "src/util/yaml.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("yaml/dist/index.js");

const MAX_ALIAS_EXPANSION = 1000;
/** Parses YAML, or JSON, and keeps the line of every key. An error's text may quote the file. */ function parseYaml(text) {
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, {
        lineCounter,
        merge: true,
        prettyErrors: false,
        logLevel: 'error'
    });
    const lineAt = (offset = 0)=>Math.max(1, lineCounter.linePos(offset).line);
    const [error] = document.errors;
    if (error) {
        const reason = error.message.includes('call stack') ? 'It nests too deeply' : error.message;
        return {
            error: reason,
            line: lineAt(error.pos[0])
        };
    }
    const lineOf = (keys)=>{
        let node = document.contents;
        let offset;
        for (const key of keys){
            const child = childOf(node, String(key));
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(child?.label)) break;
            offset = child.label.range?.[0];
            node = child.value;
        }
        return lineAt(offset);
    };
    try {
        return {
            value: document.toJS({
                maxAliasCount: MAX_ALIAS_EXPANSION
            }),
            lineOf
        };
    } catch (failure) {
        // Only aliases fail here. The first is most likely a glob that lacks its quotes.
        let offset;
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Alias: (_, { range })=>void (offset ??= range?.[0])
        });
        return {
            error: failure.message,
            line: lineAt(offset)
        };
    }
}
function childOf(node, key) {
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)) return {
        label: node.items[Number(key)],
        value: node.items[Number(key)]
    };
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) return undefined;
    const pair = node.items.find((item)=>(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key) && String(item.key.value) === key);
    return pair && {
        label: pair.key,
        value: pair.value
    };
}


/***/ })

};
