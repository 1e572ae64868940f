export const id = "shared-profile";
export const ids = ["shared-profile"];
export const modules = {

/***/ "src/profile/hashing.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OD: () => (/* binding */ bareSha256),
/* harmony export */   OP: () => (/* binding */ Hasher),
/* harmony export */   TM: () => (/* binding */ ALGORITHMS)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");

/** By the length of their digests in hex. */ const ALGORITHMS = new Map([
    [
        32,
        'md5'
    ],
    [
        40,
        'sha1'
    ],
    [
        56,
        'sha224'
    ],
    [
        64,
        'sha256'
    ],
    [
        96,
        'sha384'
    ],
    [
        128,
        'sha512'
    ]
]);
class Hasher {
    method;
    hash;
    /** A carriage return at a chunk's end waits to see whether a line feed follows. */ held = '';
    hex;
    constructor(method){
        this.method = method;
        this.hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(method.algorithm);
    }
    update(chunk) {
        if (!this.method.lineEnding) {
            this.hash.update(chunk);
            return;
        }
        const text = this.held + chunk.toString('latin1');
        this.held = text.endsWith('\r') ? '\r' : '';
        this.hash.update(text.slice(0, text.length - this.held.length).replace(/\r?\n/g, this.method.lineEnding), 'latin1');
    }
    digest() {
        return this.hex ??= this.hash.update(this.held).digest('hex');
    }
}
/** A SHA-256 as Stopline computes it: lower case, with no prefix. */ function bareSha256(written) {
    return written.toLowerCase().replace(/^sha256:/, '');
}


/***/ }),

/***/ "src/profile/key-index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Repeats),
/* harmony export */   u: () => (/* binding */ KeyIndex)
/* harmony export */ });
/* harmony import */ var _util_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/hash.js");

/** Many small tables, so that growing one never doubles the whole. */ const SHARDS = 256;
/** A slot holds two hash words and the value plus one. */ const SLOT = 3;
const MAX_LOAD = 0.75;
/**
 * Maps strings to 32-bit numbers in 16 to 32 bytes for each, however long they are, by keeping a 72-bit hash in place
 * of the string. Among 100 million keys, the chance that any two are taken for the same is about one in a million.
 * A `Map` needs several times the memory, and throws at 2^24 keys.
 */ class KeyIndex {
    size = 0;
    shards = [];
    hash = new Int32Array(_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
    get(key) {
        const { hash } = this;
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, hash, 0);
        return this.shardOf(hash[2]).get(hash[0], hash[1]);
    }
    /** Stores the value unless the key is known, and gives what the key had before. */ add(key, value) {
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, this.hash, 0);
        return this.addHashed(this.hash, 0, value);
    }
    /** The same, for a key whose hash is in `words`. */ addHashed(words, at, value) {
        const known = this.shardOf(words[at + 2]).add(words[at], words[at + 1], value);
        if (known === undefined) this.size++;
        return known;
    }
    shardOf(word = 0) {
        return this.shards[word & SHARDS - 1] ??= new Shard();
    }
}
const BATCH = 4096;
/**
 * Finds the keys that came before. It looks them up in batches: a large index lies outside the processor's cache, and
 * look-ups that follow one another closely wait for memory together.
 */ class Repeats {
    onRepeat;
    seen = new KeyIndex();
    hashes = new Int32Array(BATCH * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
    positions = [];
    waiting = 0;
    constructor(onRepeat){
        this.onRepeat = onRepeat;
    }
    take(key, position) {
        (0,_util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .hashText */ .qj)(key, this.hashes, this.waiting * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj);
        this.positions[this.waiting] = position;
        if (++this.waiting === BATCH) this.flush();
    }
    /** Reports the repeats that are still waiting. */ flush() {
        for(let index = 0; index < this.waiting; index++){
            if (this.seen.addHashed(this.hashes, index * _util_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .HASH_WORDS */ .Vj, 0) !== undefined) this.onRepeat(this.positions[index] ?? 0);
        }
        this.waiting = 0;
    }
}
/** A hash table with linear probing. */ class Shard {
    capacity = 4;
    used = 0;
    slots = new Int32Array(this.capacity * SLOT);
    get(high = 0, low = 0) {
        return this.valueAt(this.find(high, low));
    }
    add(high = 0, low = 0, value = 0) {
        const at = this.find(high, low);
        const known = this.valueAt(at);
        if (known !== undefined) return known;
        this.fill(at, high, low, value + 1);
        if (++this.used > this.capacity * MAX_LOAD) this.grow();
        return undefined;
    }
    /** The slot that holds this hash, or the free one where it belongs. */ find(high, low) {
        const { slots, capacity } = this;
        for(let slot = low;; slot = slot + 1 | 0){
            const at = (slot & capacity - 1) * SLOT;
            if (slots[at + 2] === 0 || slots[at] === high && slots[at + 1] === low) return at;
        }
    }
    valueAt(at) {
        const stored = this.slots[at + 2] ?? 0;
        return stored === 0 ? undefined : (stored >>> 0) - 1;
    }
    fill(at, high, low, stored) {
        this.slots[at] = high;
        this.slots[at + 1] = low;
        this.slots[at + 2] = stored;
    }
    grow() {
        const old = this.slots;
        this.capacity *= 2;
        this.slots = new Int32Array(this.capacity * SLOT);
        for(let from = 0; from < old.length; from += SLOT){
            const high = old[from] ?? 0;
            const low = old[from + 1] ?? 0;
            const stored = old[from + 2] ?? 0;
            if (stored !== 0) this.fill(this.find(high, low), high, low, stored);
        }
    }
}


/***/ }),

/***/ "src/profile/measurement.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ Measurement)
});

// EXTERNAL MODULE: ./build/src/findings/tally.js
var tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/hash.js
var util_hash = __webpack_require__("src/util/hash.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var util_values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/ignored.js



/** Tells what is ignored. A `trail` is the end of the dotted path to an object, as long as any name needs. */ class Ignored {
    ignore;
    names;
    reach;
    constructor(ignore){
        this.ignore = ignore;
        this.names = ignore.fields.map((name)=>({
                lastKey: name.slice(name.lastIndexOf('.') + 1),
                ending: `.${name}`
            }));
        this.reach = Math.max(0, ...ignore.fields.map((name)=>name.lastIndexOf('.') + 1));
    }
    trailTo(pointer) {
        return this.reach === 0 ? '' : (0,util_values/* pointerKeys */.mP)(pointer).reduce((trail, key)=>this.below(trail, key), '');
    }
    below(trail, key) {
        return this.reach === 0 ? '' : `${trail}.${key}`.slice(-this.reach);
    }
    hasKey(trail, key) {
        for (const { lastKey, ending } of this.names){
            if (key.endsWith(lastKey) && `${trail}.${key}`.endsWith(ending)) return true;
        }
        return false;
    }
    hasColumn(column) {
        return this.ignore.fields.some((name)=>(0,fields/* columnKey */.qN)(name) === (0,fields/* columnKey */.qN)(column));
    }
    hasLine(record) {
        return typeof record === 'string' && this.ignore.lines.some((pattern)=>pattern.test(record));
    }
    /**
   * Spells out all that is not ignored in a value, whatever the order of its keys, and says whether it left anything
   * out. It has a stack of its own, since JSON can nest deeper than calls can.
   */ spell(value, trail, write) {
        const values = [
            value
        ];
        const trails = [
            trail
        ];
        let hasLeftOut = false;
        while(values.length > 0){
            const next = values.pop();
            const here = trails.pop() ?? '';
            if (Array.isArray(next)) {
                write(`[${next.length}`);
                for (const item of next){
                    values.push(item);
                    trails.push(here);
                }
            } else if ((0,util_values/* isObject */.Gv)(next)) {
                for (const key of Object.keys(next).sort(util_text/* byText */.z4)){
                    if (this.hasKey(here, key)) {
                        hasLeftOut = true;
                        continue;
                    }
                    write(`.${key}`);
                    values.push(next[key]);
                    trails.push(this.below(here, key));
                }
                write('}');
            } else write(typeof next === 'string' ? `"${next}` : String(next));
        }
        return hasLeftOut;
    }
}
function unmetIgnoredMetric({ fields, lines }) {
    const named = (name)=>new Ignored({
            fields: [
                name
            ],
            lines: []
        });
    const matching = (source)=>new Ignored({
            fields: [],
            lines: lines.filter((line)=>line.source === source)
        });
    const notAmong = (columns, names)=>names.filter((name)=>!columns.some((column)=>named(name).hasColumn(column)));
    return {
        start: ()=>({
                fields: [
                    ...new Set(fields)
                ],
                lines: lines.map(({ source })=>source)
            }),
        add (unmet, { list, records }) {
            if (list.fields.table) {
                unmet.fields = notAmong(list.fields.table.columns, unmet.fields);
                return;
            }
            unmet.lines = unmet.lines.filter((source)=>{
                const ignored = matching(source);
                return !records.some((record)=>ignored.hasLine(record));
            });
            unmet.fields = unmet.fields.filter((name)=>{
                const ignored = named(name);
                const trail = ignored.trailTo(list.path);
                return !records.some((record)=>ignored.spell(record, trail, ()=>{}));
            });
        },
        merge: (earlier, later)=>({
                fields: earlier.fields.filter((name)=>later.fields.includes(name)),
                lines: earlier.lines.filter((source)=>later.lines.includes(source))
            }),
        end: (unmet, { columns = [] })=>({
                fields: notAmong(columns.map(({ name })=>name), unmet.fields),
                lines: unmet.lines
            })
    };
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/maps.js

const MANY_KEYS = 100;
/** A record in a list may be as wide as a table. */ const MANY_KEYS_IN_RECORD = 1000;
const SHARED_KEYS = 0.6;
/** Whether an object's keys are ids rather than the names of fields. */ function isMap(object, keys) {
    return keys.length > MANY_KEYS || hasIds(object, keys) || holdsLikeObjects(object, keys);
}
/** The same for an item of a list, where `{home: {...}, away: {...}}` is likelier to be a record. */ function isMapItem(object, keys) {
    return keys.length > MANY_KEYS_IN_RECORD || hasIds(object, keys);
}
function hasIds(object, keys) {
    for (const key of keys){
        if (!hasDigit(key) || !((0,util_values/* isObject */.Gv)(object[key]) || /^\d|\d{3}/.test(key))) return false;
    }
    return true;
}
function hasDigit(key) {
    for(let index = 0; index < key.length; index++){
        const unit = key.charCodeAt(index);
        if (unit >= 0x30 && unit <= 0x39) return true;
    }
    return false;
}
function holdsLikeObjects(object, keys) {
    for (const key of keys)if (object[key] !== null && !(0,util_values/* isObject */.Gv)(object[key])) return false;
    const values = Object.values(object).filter(util_values/* isObject */.Gv);
    if (values.length < 2) return false;
    const uses = new Map();
    for (const value of values)for (const key of Object.keys(value))uses.set(key, (uses.get(key) ?? 0) + 1);
    let all = 0;
    let shared = 0;
    for (const count of uses.values()){
        all += count;
        if (count > values.length / 2) shared += count;
    }
    return shared >= SHARED_KEYS * all;
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/sketch.js
/** The lowest of many 32-bit hashes. How low they are tells how many different ones there were. */ const HIGHEST = 2 ** 31 - 1;
function startSketch(size) {
    return {
        size,
        hashes: new Set(),
        ceiling: HIGHEST
    };
}
function addHash(sketch, hash) {
    if (hash <= sketch.ceiling && sketch.hashes.add(hash).size > 2 * sketch.size) trim(sketch);
}
function mergeSketch(into, other) {
    into.ceiling = Math.min(into.ceiling, other.ceiling);
    for (const hash of other.hashes)addHash(into, hash);
}
function lowestHashes(sketch, count) {
    const { hashes } = sketch;
    if (hashes.size <= count) return [
        ...hashes
    ].sort((a, b)=>a - b);
    return Array.from(new Int32Array(hashes).sort().subarray(0, count));
}
/** @param added How many hashes were added, which no estimate may pass. */ function countDistinct(sketch, added) {
    if (sketch.ceiling === HIGHEST) return sketch.hashes.size;
    const share = ((lowestHashes(sketch, sketch.size).at(-1) ?? HIGHEST) + 2 ** 31 + 1) / 2 ** 32;
    return Math.min(added, Math.round((sketch.size - 1) / share));
}
function trim(sketch) {
    const kept = lowestHashes(sketch, sketch.size);
    sketch.hashes = new Set(kept);
    sketch.ceiling = kept.at(-1) ?? HIGHEST;
}

// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
// EXTERNAL MODULE: ./build/src/util/iso.js
var iso = __webpack_require__("src/util/iso.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var numbers = __webpack_require__("src/util/numbers.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/spelling.js
// What a text spells. These run on every cell, so each turns most texts away before it tries a regular expression.



const [SPACE, PLUS, MINUS, POINT, ZERO, NINE] = [
    0x20,
    0x2b,
    0x2d,
    0x2e,
    0x30,
    0x39
];
const isDigit = (unit)=>unit >= ZERO && unit <= NINE;
/** In these spellings only: "Na" is sodium, "Nan" is a name, and "none" is often one choice among others. */ const PLACEHOLDERS = new Set(String.raw`NaN nan NAN NaT null Null NULL nil None N/A n/a NA #N/A <NA> <nil> (null) \N undefined - --`.split(' '));
const STARTS_PLACEHOLDER = new Uint8Array(128);
for (const text of PLACEHOLDERS)STARTS_PLACEHOLDER[text.charCodeAt(0)] = 1;
function trimmed(text) {
    if (text === '') return text;
    const first = text.charCodeAt(0);
    return first <= SPACE || first === 0xa0 || text.charCodeAt(text.length - 1) <= SPACE ? text.trim() : text;
}
function isPlaceholder(text) {
    if (text === '') return true;
    return text.length <= 9 && STARTS_PLACEHOLDER[text.charCodeAt(0) & 0x7f] === 1 && PLACEHOLDERS.has(text);
}
const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({
    length: EXACT_DIGITS + 1
}, (_, power)=>Number(`1e${power}`));
/** The number that a text spells, or NaN. It is Infinity for a number whose size is not known, such as `1,234`. */ function spelledNumber(text) {
    const first = text.charCodeAt(0);
    if (first > NINE && first !== 0x2212) return NaN;
    let whole = 0;
    let digits = 0;
    let point = -1;
    for(let index = first === MINUS || first === PLUS ? 1 : 0; index < text.length; index++){
        const unit = text.charCodeAt(index);
        if (isDigit(unit)) {
            whole = whole * 10 + (unit - ZERO);
            digits++;
        } else if (unit === POINT && point < 0) point = digits;
        else return unit === MINUS || text.length > 40 ? NaN : unusualNumber(text);
    }
    if (digits === 0) return NaN;
    if (digits > EXACT_DIGITS) return Number(text);
    const size = point < 0 ? whole : whole / (POWERS_OF_TEN[digits - point] ?? 1);
    return first === MINUS ? -size : size;
}
function unusualNumber(text) {
    if (/[^\d\s.,'e+\u2212-]/i.test(text)) return NaN;
    const number = (0,numbers/* readNumber */.k)(text);
    return number === 'ambiguous' ? Infinity : number ?? NaN;
}
/** The time in this century that a number could be, as epoch time in any unit or as 20260601, or else NaN. */ function numberAsTime(value) {
    if (!(value > 2e7)) return NaN;
    for(let perSecond = 1; perSecond <= 1e9; perSecond *= 1000){
        if (value >= 1e9 * perSecond && value < 4e9 * perSecond) return Math.round(value / perSecond * 1000);
    }
    const day = value < 1e8 ? value : Math.floor(value / (value < 1e12 ? 1e4 : 1e6));
    if (day < 2e7 || day >= 2.1e7 || day % 1e4 > 1231 || day % 100 > 31 || !Number.isInteger(value)) return NaN;
    const time = readSlowly(String(value).replace(/^\d{8}(?=\d)/, '$&T'));
    return typeof time === 'number' ? time : NaN;
}
const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m\b)?${ZONE}`;
const DATES = [
    String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
    String.raw`\d\d?[-/.]\d\d?[-/.]${YEAR}`,
    `${DAY}[ -]${MONTH}[ -]${YEAR}`,
    `${MONTH} ${DAY},? ${YEAR}`
];
const TIMES = [
    String.raw`${YEAR}-\d\d-\d\d[-_]\d\d-\d\d-\d\d`,
    `(?:${DATES.join('|')})(?:(?:T|,? {1,2}(?:at )?)${CLOCK})?`,
    `${MONTH} {1,2}${DAY} ${CLOCK}(?: [a-z]{3,4})? ${YEAR}`,
    String.raw`${YEAR}\d{4}T\d{6}Z?`
].join('|');
/** XMLTV writes its times as 20260601060000 +0000. */ const STARTS_WITH_TIME = new RegExp(String.raw`^(?:${WEEKDAY}(?:${TIMES})(?!\d)|\d{14} [+-]\d{4}$)`, 'i');
const TIME_IN_LINE = new RegExp(String.raw`(?<![a-z\d])(?:${WEEKDAY}(?:${TIMES})|[12]\d{7,13})(?!\d)`, 'gi');
/** Its offset is not known, and a few hours do not matter here. */ const ZONE_NAME = /(?<=:\d\d(?: ?[AaPp][Mm])?) (?!UTC|GMT)[A-Z]{2,3}T\b/;
const CLOCK_WITH_HYPHENS = /(?<=^\d{4}-\d\d-\d\d)[-_](\d\d)-(\d\d)-(\d\d)$/;
/** The time that a whole text spells. */ function spelledTime(text) {
    if (text.length < 8 || text.length > 80) return undefined;
    const plain = text.charCodeAt(4) === MINUS && text.charCodeAt(7) === MINUS ? (0,iso/* parseInstant */.n)(text) : undefined;
    return plain ?? (hasYear(text) && STARTS_WITH_TIME.test(text) ? readSlowly(text) : undefined);
}
/** A line without the times in it, and those times. It is undefined if the line has none. */ function cutTimes(line) {
    if (!hasYear(line) && !/1\d{9}/.test(line)) return undefined;
    const times = [];
    const rest = line.replace(TIME_IN_LINE, (text)=>{
        const time = /^\d+$/.test(text) ? numberAsTime(Number(text)) : spelledTime(text);
        if (time === undefined || Number.isNaN(time)) return text;
        times.push(time);
        return '\0';
    });
    return times.length > 0 ? {
        rest,
        times
    } : undefined;
}
function hasYear(text) {
    for(let index = text.length - 4; index >= 0; index--){
        const unit = text.charCodeAt(index);
        if (unit !== ZERO + 1 && unit !== ZERO + 2) continue;
        const isCentury = text.charCodeAt(index + 1) === (unit === ZERO + 1 ? NINE : ZERO);
        if (isCentury && isDigit(text.charCodeAt(index + 2)) && isDigit(text.charCodeAt(index + 3))) return true;
    }
    return false;
}
/** A table repeats its dates, and an unusual spelling takes microseconds to read. */ const remembered = new Map();
function readSlowly(text) {
    if (remembered.has(text)) return remembered.get(text);
    if (remembered.size >= 10_000) remembered.clear();
    const read = (0,instants/* readInstant */.W)(text.replace(ZONE_NAME, '').replace(CLOCK_WITH_HYPHENS, 'T$1:$2:$3'));
    let time = read;
    if (typeof read === 'object' && Number.isNaN(read.dayFirst)) time = read.monthFirst;
    if (typeof read === 'object' && Number.isNaN(read.monthFirst)) time = read.dayFirst;
    remembered.set(text, time);
    return time;
}
/** What a byte that continues a character of UTF-8 looks like in Latin-1 or Windows-1252. */ const TRAILING = '[\\x80-\\xbf\u20ac\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u017d\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u017e\u0178]';
/** Other pairs count only in a run, since sound text has them too: \u201eSpa\u00df\u201c, \u00ab caf\u00e9 \u00bb. */ const GARBLED = new RegExp(`\\ufffd|[\u00c2\u00c3\u00c4\u00c5]${TRAILING}|\u00e2[\u20ac\u201a\u201e\\x80-\\x84]${TRAILING}|\u00f0[\u0178\\x9f]|\u00ef\u00bb\u00bf|\u00ef\u00bf\u00bd|(?:[\u00ce-\u00db]${TRAILING}|[\u00e0-\u00ed]${TRAILING}{2}){2}`);
function lettersOf(text) {
    let units = 0;
    for(let index = 0; index < text.length; index++)units |= text.charCodeAt(index);
    if (units < 0x80) return 'plain';
    if (GARBLED.test(text)) return 'garbled';
    return /[^\P{L}a-zA-Z]/u.test(text) ? 'accented' : 'plain';
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/tallies.js
// The running counts behind a profile. They are plain data, and give the same result however the records were split.




const MAX_FIELDS = 200;
/** More names are followed than are reported, since only the end shows which of them matter. */ const MAX_FOLLOWED = 2000;
const TYPES = [
    'number',
    'time',
    'boolean',
    'text',
    'list',
    'object'
];
const SUMS = [
    ...TYPES,
    'present',
    'garbled',
    'accented',
    'sum',
    'zeros'
];
/** The name under which times are pooled when too many fields or lines have them. */ const OTHER_TIMES = '*';
function startList(path, kind) {
    const records = startSketch(4096);
    return {
        path,
        kind,
        count: 0,
        high: 0,
        low: 0,
        records,
        header: '',
        fields: new Map(),
        times: new Map(),
        isCut: false
    };
}
function fieldOf({ fields }, name) {
    let field = fields.get(name);
    if (field) return field;
    // prettier-ignore
    field = {
        present: 0,
        number: 0,
        time: 0,
        boolean: 0,
        text: 0,
        list: 0,
        object: 0,
        garbled: 0,
        accented: 0,
        sum: 0,
        zeros: 0,
        least: Infinity,
        greatest: -Infinity,
        earliest: Infinity,
        latest: -Infinity,
        values: startSketch(1024)
    };
    fields.set(name, field);
    return field;
}
function timesOf(times, name) {
    let tally = times.get(name);
    if (!tally) times.set(name, tally = {
        high: 0,
        low: 0,
        min: Infinity,
        max: -Infinity
    });
    return tally;
}
function addTerm(sum, high, low) {
    sum.high = sum.high + (0,util_hash/* hashPair */.Fm)(high, low) | 0;
    sum.low = sum.low + (0,util_hash/* hashPair */.Fm)(low, ~high) | 0;
}
function mergeList(into, other) {
    into.count += other.count;
    into.isCut ||= other.isCut;
    mergeSum(into, other);
    mergeSketch(into.records, other.records);
    for (const [name, field] of other.fields)mergeField(fieldOf(into, name), field);
    for (const [name, times] of other.times)mergeTimes(timesOf(into.times, name), times);
    forgetNames(into);
}
function mergeSum(into, other) {
    into.high = into.high + other.high | 0;
    into.low = into.low + other.low | 0;
}
function mergeField(into, other) {
    for (const key of SUMS)into[key] += other[key];
    into.least = Math.min(into.least, other.least);
    into.greatest = Math.max(into.greatest, other.greatest);
    into.earliest = Math.min(into.earliest, other.earliest);
    into.latest = Math.max(into.latest, other.latest);
    mergeSketch(into.values, other.values);
}
function mergeTimes(into, other) {
    mergeSum(into, other);
    into.min = Math.min(into.min, other.min);
    into.max = Math.max(into.max, other.max);
}
/** Short names without digits come first, since the others are more often deep, or made from data. */ function byPlainness(a, b) {
    return Number(hasDigit(a)) - Number(hasDigit(b)) || a.length - b.length || (0,util_text/* byText */.z4)(a, b);
}
/**
 * Bounds the names that a list follows. A name that is dropped and comes back is dropped again, so the order of the
 * records does not decide which are left. Until the end, there is room for twice as many, to spare sorting.
 */ function forgetNames(list, room = 2) {
    const surplus = (names)=>names.size > room * MAX_FOLLOWED ? [
            ...names.keys()
        ].sort(byPlainness).slice(MAX_FOLLOWED) : [];
    for (const name of surplus(list.fields)){
        list.fields.delete(name);
        list.isCut = true;
    }
    if (list.times.size > MAX_FOLLOWED) timesOf(list.times, OTHER_TIMES);
    poolTimes(list.times, surplus(list.times));
}
function poolTimes(times, names) {
    for (const name of names){
        mergeTimes(timesOf(times, OTHER_TIMES), timesOf(times, name));
        times.delete(name);
    }
}
function fieldProfile(name, field) {
    const types = {};
    let filled = 0;
    for (const type of TYPES){
        if (field[type] > 0) filled += types[type] = field[type];
    }
    const { present, garbled, accented, least, greatest, sum, zeros, earliest, latest } = field;
    const distinct = countDistinct(field.values, filled);
    const profile = {
        name,
        present,
        filled,
        types,
        distinct,
        garbled,
        accented
    };
    if (least <= greatest) profile.numbers = {
        min: least + 0,
        max: greatest + 0,
        sum,
        zeros
    };
    if (earliest <= latest) profile.times = {
        min: earliest,
        max: latest
    };
    return profile;
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/record-walk.js







const FIELD_DEPTH = 3;
const DOCUMENT_DEPTH = 6;
const CALL_DEPTH = 64;
const MAX_NAME = 200;
const MAX_PLACES = 10_000;
/** What stands in a hash for a value that has no text. */ const [NULL, TRUE, FALSE, NUMBER, TIME, LIST, OBJECT] = [
    1,
    2,
    3,
    4,
    5,
    6,
    7
];
const words = new Int32Array(util_hash/* HASH_WORDS */.Vj);
const record_walk_double = new Float64Array(1);
const doubleWords = new Int32Array(record_walk_double.buffer);
/**
 * The one walk over a list's records, which counts their fields and hashes them. A visit leaves its value's hashes in
 * `high` and `low`, without times and what is ignored, and in `whole`, with them.
 */ class RecordWalk {
    list;
    ignored;
    trail;
    counts;
    high = 0;
    low = 0;
    whole = 0;
    places = 0;
    top = startPlace('', 0, 0, true);
    /** @param counts Whether the list is part of the digest. */ constructor(list, ignored, trail, counts = true){
        this.list = list;
        this.ignored = ignored;
        this.trail = trail;
        this.counts = counts;
    }
    rows(header, rows) {
        const names = header.map((name)=>name.trim());
        const counts = names.map((name)=>!this.ignored.hasColumn(name));
        this.list.header = JSON.stringify(names.filter((_, index)=>counts[index]).sort(util_text/* byText */.z4));
        this.list.isCut ||= names.length > MAX_FIELDS;
        const uses = new Map();
        const columns = names.map((name, index)=>{
            const earlier = uses.get(name) ?? 0;
            uses.set(name, earlier + 1);
            const place = startPlace(name.slice(0, MAX_NAME), 1, hashOf(name) ^ earlier, false);
            if (earlier === 0 && index < MAX_FIELDS) place.field = fieldOf(this.list, place.name);
            return place;
        });
        const beyond = startPlace('', 1, 0, false);
        for (const row of rows)this.row(row, columns, counts, beyond);
        forgetNames(this.list);
    }
    items(records) {
        for (const record of records){
            const counts = this.counts && !this.ignored.hasLine(record);
            if (typeof record === 'string') this.line(record, counts);
            else this.record(record, this.trail, counts);
            this.endRecord(counts);
        }
        forgetNames(this.list);
    }
    /** Walks a document, and gives the lists and maps in it, with the list of one that holds all else. */ static document(document, ignored) {
        const keys = Object.keys(document);
        if (isMap(document, keys)) return [
            new RecordWalk(startList('', 'map'), ignored, '').entries(document, keys)
        ];
        const walk = new RecordWalk(startList('', 'document'), ignored, '');
        const lists = [
            walk.list
        ];
        const whole = walk.members(document, walk.top, '', '', true, lists);
        walk.list.count = 1;
        addHash(walk.list.records, whole);
        return lists;
    }
    members(object, parent, path, trail, isCounted, lists) {
        let whole = 0;
        for (const key of Object.keys(object)){
            const value = object[key];
            const pointer = `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
            const place = startPlace(nameBelow(parent, key), parent.depth + 1, hashOf(pointer), false);
            const counts = isCounted && !this.ignored.hasKey(trail, key);
            const below = this.ignored.below(trail, key);
            const keys = (0,util_values/* isObject */.Gv)(value) && place.depth <= DOCUMENT_DEPTH ? Object.keys(value) : undefined;
            if (keys && !isMap(value, keys)) {
                whole = whole + this.members(value, place, pointer, below, counts, lists) | 0;
                continue;
            }
            place.field = fieldOf(this.list, place.name);
            if (keys || Array.isArray(value)) {
                const list = startList(pointer, keys ? 'map' : 'list');
                const walk = new RecordWalk(list, this.ignored, below, counts);
                if (keys) walk.entries(value, keys);
                else walk.items(value);
                lists.push(list);
                this.high = list.high;
                this.low = list.low;
                this.whole = (0,util_hash/* hashPair */.Fm)(list.high, list.count);
                this.countNested(place, keys ? 'object' : 'list', list.count);
            } else this.visit(value, place, below, counts);
            if (counts) addTerm(this.list, (0,util_hash/* hashPair */.Fm)(place.key, this.high), this.low);
            whole = whole + (0,util_hash/* hashPair */.Fm)(place.key, this.whole) | 0;
        }
        return whole;
    }
    entries(map, keys) {
        for (const key of keys){
            const counts = this.counts && !this.ignored.hasKey(this.trail, key);
            this.record(map[key], this.ignored.below(this.trail, key), counts);
            this.whole = (0,util_hash/* hashPair */.Fm)(hashOf(key), this.whole);
            this.high = (0,util_hash/* hashPair */.Fm)(words[0] ?? 0, this.high);
            this.low = (0,util_hash/* hashPair */.Fm)(words[1] ?? 0, this.low);
            this.endRecord(counts);
        }
        return this.list;
    }
    row(cells, columns, counts, beyond) {
        let high = 0;
        let low = 0;
        let whole = 0;
        for(let index = 0; index < cells.length; index++){
            const place = columns[index] ?? beyond;
            const isCounted = counts[index] ?? true;
            const cell = cells[index];
            if (typeof cell === 'string') this.text(cell, place, isCounted, true);
            else this.visit(cell, place, '', isCounted);
            const key = place === beyond ? index : place.key;
            whole = whole + under(key, this.whole) | 0;
            if (!isCounted) continue;
            high = high + under(key, this.high) | 0;
            low = low + under(key, this.low) | 0;
        }
        this.leave(high, low, whole);
        this.endRecord(true);
    }
    record(record, trail, counts) {
        const keys = (0,util_values/* isObject */.Gv)(record) ? Object.keys(record) : undefined;
        if (keys && (keys.length === 0 || !isMapItem(record, keys))) {
            this.object(record, keys, false, this.top, trail, counts);
        } else this.visit(record, this.wholeRecord(), trail, counts);
    }
    /** The place of a record that is itself a value. */ wholeRecord() {
        if (!this.top.items) {
            this.top.items = startPlace('', 0, 0, false);
            this.top.items.field = fieldOf(this.list, '');
        }
        return this.top.items;
    }
    line(line, counts) {
        const place = this.wholeRecord();
        this.text(line, place, counts, false);
        const cut = counts && this.high !== TIME ? cutTimes(line) : undefined;
        if (!cut) return;
        (0,util_hash/* hashText */.qj)(line, words, 0);
        const [high, low] = [
            words[0] ?? 0,
            words[1] ?? 0
        ];
        (0,util_hash/* hashText */.qj)(cut.rest, words, 0);
        this.leave(words[0] ?? 0, words[1] ?? 0, this.whole);
        const tally = timesOf(this.list.times, `:line ${(0,util_hash/* toHex */.nj)([
            this.high,
            this.low
        ])}`);
        addTerm(tally, high, low);
        for (const time of cut.times)widen(tally, time);
    }
    endRecord(counts) {
        this.list.count++;
        addHash(this.list.records, this.whole);
        if (counts) addTerm(this.list, this.high, this.low);
        if (this.places < MAX_PLACES) return;
        forgetNames(this.list);
        this.top = startPlace('', 0, 0, true);
        this.places = 0;
    }
    visit(value, place, trail, counts) {
        if (typeof value === 'string') this.text(value, place, counts, false);
        else if (typeof value === 'number' && Number.isFinite(value)) this.number(value, place, counts);
        else if (typeof value !== 'object' || value === null) this.constant(value, place);
        else if (place.depth > CALL_DEPTH) this.farDown(value, trail);
        else if (Array.isArray(value)) {
            this.array(value, place, trail, counts);
            this.countNested(place, 'list', value.length);
        } else {
            const keys = Object.keys(value);
            this.object(value, keys, isMap(value, keys), place, trail, counts);
            this.countNested(place, 'object', keys.length);
        }
    }
    object(object, keys, hasIds, parent, trail, counts) {
        let high = OBJECT;
        let low = OBJECT;
        let whole = OBJECT;
        for (const key of keys){
            const value = object[key];
            const place = hasIds ? this.itemsOf(parent) : this.childOf(parent, key);
            const isCounted = counts && !this.ignored.hasKey(trail, key);
            this.visit(value, place, typeof value === 'object' ? this.ignored.below(trail, key) : '', isCounted);
            const hash = hasIds ? hashOf(key) : place.key;
            whole = whole + under(hash, this.whole) | 0;
            if (!isCounted) continue;
            high = high + under(hash, this.high) | 0;
            low = low + under(hash, this.low) | 0;
        }
        this.leave(high, low, whole);
    }
    /** Objects in an array are records, whose order does not count. Other values may mean what their position says. */ array(items, parent, trail, counts) {
        const place = this.itemsOf(parent);
        let high = LIST;
        let low = LIST;
        let whole = LIST;
        for(let index = 0; index < items.length; index++){
            this.visit(items[index], place, trail, counts);
            const position = (0,util_values/* isObject */.Gv)(items[index]) ? -1 : index;
            high = high + under(position, this.high) | 0;
            low = low + under(position, this.low) | 0;
            whole = whole + under(position, this.whole) | 0;
        }
        this.leave(high, low, whole);
    }
    farDown(value, trail) {
        this.leave(0, 0, 0);
        this.ignored.spell(value, trail, (token)=>{
            (0,util_hash/* hashText */.qj)(token, words, 0);
            this.leave((0,util_hash/* hashPair */.Fm)(this.high, words[0] ?? 0), (0,util_hash/* hashPair */.Fm)(this.low, words[1] ?? 0), (0,util_hash/* hashPair */.Fm)(this.whole, words[2] ?? 0));
        });
    }
    text(raw, place, counts, isCell) {
        (0,util_hash/* hashText */.qj)(raw, words, 0);
        this.leave(words[0] ?? 0, words[1] ?? 0, words[2] ?? 0);
        const { field } = place;
        const text = trimmed(raw);
        if (field) field.present++;
        if (isPlaceholder(text)) return;
        if (field) addHash(field.values, this.whole);
        const number = spelledNumber(text);
        if (!Number.isNaN(number)) {
            if (field && isCell) countNumber(field, number);
            else if (field) field.text++;
            if (counts) this.maybeTime(number, place);
            return;
        }
        const time = text === place.lastText ? place.lastTime : spelledTime(text);
        if (time !== undefined) {
            place.lastText = text;
            place.lastTime = time;
        }
        if (time !== undefined && counts) this.setAside(time, place);
        if (!field) return;
        if (time !== undefined) countTime(field, time);
        else if (isCell && isBoolean(text)) field.boolean++;
        else countText(field, text);
    }
    number(value, place, counts) {
        record_walk_double[0] = value + 0;
        const hash = (0,util_hash/* hashPair */.Fm)(doubleWords[0] ?? 0, doubleWords[1] ?? 0);
        this.leave(hash, (0,util_hash/* hashPair */.Fm)((doubleWords[1] ?? 0) ^ NUMBER, doubleWords[0] ?? 0), hash);
        if (counts) this.maybeTime(value, place);
        if (!place.field) return;
        place.field.present++;
        addHash(place.field.values, hash);
        countNumber(place.field, value);
    }
    constant(value, { field }) {
        const isFilled = typeof value === 'boolean';
        const hash = (0,util_hash/* hashPair */.Fm)(isFilled ? value ? TRUE : FALSE : NULL, 0);
        this.leave(hash, hash, hash);
        if (field) field.present++;
        if (!field || !isFilled) return;
        field.boolean++;
        addHash(field.values, hash);
    }
    countNested({ field }, type, size) {
        if (field) field.present++;
        if (!field || size === 0) return;
        field[type]++;
        addHash(field.values, this.whole);
    }
    maybeTime(number, place) {
        const time = numberAsTime(number);
        if (!Number.isNaN(time)) this.setAside(time, place);
    }
    /** Moves the value that was just hashed from the rest of the digest to its times. */ setAside(time, place) {
        place.times ??= timesOf(this.list.times, `:${place.name}`);
        addTerm(place.times, this.high, this.low);
        widen(place.times, time);
        this.high = this.low = TIME;
    }
    leave(high, low, whole) {
        this.high = high;
        this.low = low;
        this.whole = whole;
    }
    childOf(parent, key) {
        let place = parent.children?.get(key);
        if (place) return place;
        const depth = parent.depth + 1;
        place = startPlace(nameBelow(parent, key), depth, hashOf(key), parent.hasFields && depth < FIELD_DEPTH);
        if (parent.hasFields) place.field = fieldOf(this.list, place.name);
        (parent.children ??= new Map()).set(key, place);
        this.places++;
        return place;
    }
    itemsOf(parent) {
        return parent.items ??= startPlace(nameBelow(parent, '*'), parent.depth + 1, 0, false);
    }
}
function startPlace(name, depth, key, hasFields) {
    return {
        name,
        depth,
        key,
        hasFields,
        field: undefined,
        times: undefined,
        children: undefined,
        items: undefined,
        lastText: '',
        lastTime: undefined
    };
}
function nameBelow(parent, key) {
    return (parent.depth === 0 ? key : `${parent.name}.${key}`).slice(0, MAX_NAME);
}
/** A value's hash under its key. Both are mixed already, so this does half the work of hashPair. */ function under(key, hash) {
    return (0,util_hash/* avalanche */.mZ)(Math.imul(key, 0x9e3779b1) + hash | 0);
}
function hashOf(key) {
    (0,util_hash/* hashText */.qj)(key, words, 0);
    return words[2] ?? 0;
}
function isBoolean(text) {
    if (text.length === 4) return text === 'true' || text === 'True' || text === 'TRUE';
    return text.length === 5 && (text === 'false' || text === 'False' || text === 'FALSE');
}
function countNumber(field, value) {
    field.number++;
    if (!Number.isFinite(value)) return;
    field.sum += value;
    if (value === 0) field.zeros++;
    if (value < field.least) field.least = value;
    if (value > field.greatest) field.greatest = value;
}
/** 03/04/2026 is a time as much as 13/04/2026 is, or a column would change its type twice a month. */ function countTime(field, time) {
    field.time++;
    if (typeof time !== 'number') return;
    if (time < field.earliest) field.earliest = time;
    if (time > field.latest) field.latest = time;
}
function countText(field, text) {
    field.text++;
    const letters = lettersOf(text);
    if (letters !== 'plain') field[letters]++;
}
function widen(tally, time) {
    if (typeof time !== 'number') {
        widen(tally, time.dayFirst);
        widen(tally, time.monthFirst);
        return;
    }
    if (time < tally.min) tally.min = time;
    if (time > tally.max) tally.max = time;
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/contents.js








const MAX_LISTS = 50;
const MAX_TIMES = 64;
const SAMPLE_SIZE = 64;
/** Not a path. Lines that start with `#` wait here until the end tells whether they were records or comments. */ const HASH_LINES = '#';
const isHashLine = (record)=>typeof record === 'string' && trimmed(record).startsWith('#');
const contents_words = new Int32Array(util_hash/* HASH_WORDS */.Vj);
function contentsMetric(ignore) {
    const ignored = new Ignored(ignore);
    const walkOf = (list)=>new RecordWalk(list, ignored, ignored.trailTo(list.path));
    /** The lists that the reader gave, and those that are inside a document. */ function settle({ lists, lone }, { outline, count }) {
        const top = lists.get('');
        let inner = [];
        if (top && lone) {
            const isAll = top.count === 0;
            if (isAll && (outline === 'object' || lone.isContentOnly) && (0,util_values/* isObject */.Gv)(lone.record)) {
                const [document, ...others] = RecordWalk.document(lone.record, ignored);
                lists.set('', document);
                inner = others;
            } else walkOf(top).items(isAll && lone.isContentOnly && Array.isArray(lone.record) ? lone.record : [
                lone.record
            ]);
        }
        const hashLines = lists.get(HASH_LINES);
        if (top && hashLines) {
            const { high, low, times } = hashLines;
            mergeList(top, count === top.count ? {
                ...startList('', 'lines'),
                high,
                low,
                times
            } : hashLines);
            lists.delete(HASH_LINES);
        }
        if (top && outline === 'value') top.kind = 'document';
        if (top && outline === 'lines') top.kind = 'lines';
        return {
            given: [
                ...lists.values()
            ],
            inner
        };
    }
    return {
        start: ()=>({
                lists: new Map()
            }),
        add (state, { list: { path, fields, role }, records }) {
            if (role === 'records') return;
            const list = listAt(state, path, fields.table ? 'table' : 'list');
            if (fields.table) walkOf(list).rows(fields.table.columns, records);
            else if (path === '' && records.some(isHashLine)) {
                walkOf(listAt(state, HASH_LINES, 'list')).items(records.filter(isHashLine));
                walkOf(list).items(records.filter((record)=>!isHashLine(record)));
            } else if (path === '' && records.length === 1 && !state.lone) {
                state.lone = {
                    record: records[0],
                    isContentOnly: role === 'content'
                };
            } else walkOf(list).items(records);
        },
        merge (earlier, later) {
            for (const [path, list] of later.lists){
                const before = earlier.lists.get(path);
                if (before) mergeList(before, list);
                else earlier.lists.set(path, list);
            }
            if (earlier.lone && later.lone) walkOf(listAt(earlier, '', 'list')).items([
                later.lone.record
            ]);
            earlier.lone ??= later.lone;
            return earlier;
        },
        end (state, reading) {
            const { given, inner } = settle(state, reading);
            const lists = [
                ...given,
                ...inner
            ].sort((a, b)=>byPlainness(a.path, b.path));
            for (const list of lists)forgetNames(list, 1);
            const digest = reading.digest === undefined ? {
                rest: restOf(given),
                times: timesIn(lists)
            } : {
                rest: reading.digest,
                times: []
            };
            if (reading.outline === 'page') return {
                lists: [],
                isCut: false,
                digest
            };
            if (reading.columns && lists.every(({ count })=>count === 0)) {
                const count = reading.count ?? 0;
                const fields = reading.columns.slice(0, MAX_FIELDS).map((column)=>statedField(column, count));
                const isCut = reading.columns.length > MAX_FIELDS;
                return {
                    lists: [
                        {
                            path: '',
                            kind: 'table',
                            count,
                            sample: [],
                            fields
                        }
                    ],
                    isCut,
                    digest
                };
            }
            const isCut = lists.length > MAX_LISTS || lists.some((list)=>list.isCut || list.fields.size > MAX_FIELDS);
            return {
                lists: lists.slice(0, MAX_LISTS).map(listProfile),
                isCut,
                digest
            };
        }
    };
}
function listAt({ lists }, path, kind) {
    const list = lists.get(path) ?? startList(path, kind);
    lists.set(path, list);
    return list;
}
function listProfile({ path, kind, count, records, fields }) {
    let kept = [
        ...fields
    ];
    if (kept.length > MAX_FIELDS) {
        const rarity = ({ present })=>Number(present <= count / 2);
        kept = kept.sort(([a, one], [b, other])=>rarity(one) - rarity(other) || byPlainness(a, b)).slice(0, MAX_FIELDS);
    }
    if (kind !== 'table') kept.sort(([a], [b])=>(0,util_text/* byText */.z4)(a, b));
    return {
        path,
        kind,
        count,
        distinct: countDistinct(records, count),
        sample: lowestHashes(records, SAMPLE_SIZE),
        fields: kept.map(([name, field])=>fieldProfile(name, field))
    };
}
function statedField({ name, type, nulls = 0, min, max }, count) {
    const filled = count - nulls;
    const field = {
        name,
        present: count,
        filled,
        types: filled > 0 ? {
            [type]: filled
        } : {},
        garbled: 0,
        accented: 0
    };
    if (min !== undefined && max !== undefined) field[type === 'time' ? 'times' : 'numbers'] = {
        min,
        max
    };
    return field;
}
function restOf(lists) {
    if (lists.length === 0) return undefined;
    const sum = {
        high: 0,
        low: 0
    };
    for (const { path, header, high, low } of lists){
        (0,util_hash/* hashText */.qj)(`${path}\n${header}`, contents_words, 0);
        addTerm(sum, (0,util_hash/* hashPair */.Fm)(contents_words[0] ?? 0, high), (0,util_hash/* hashPair */.Fm)(contents_words[1] ?? 0, low));
    }
    return (0,util_hash/* toHex */.nj)([
        sum.high,
        sum.low
    ]);
}
/** Where there are too many, the latest keep their own names, since a stamp of the run is among them. */ function timesIn(lists) {
    const times = new Map();
    const pooled = [];
    for (const list of lists){
        for (const [name, tally] of list.times){
            const full = list.path + (name === OTHER_TIMES ? ' others' : name);
            times.set(full, tally);
            if (name === OTHER_TIMES) pooled.push(full);
        }
    }
    poolTimes(times, pooled);
    if (times.size > MAX_TIMES) {
        const named = [
            ...times.keys()
        ].filter((name)=>name !== OTHER_TIMES);
        poolTimes(times, named.sort((a, b)=>timesOf(times, b).max - timesOf(times, a).max || (0,util_text/* byText */.z4)(a, b)).slice(MAX_TIMES - 1));
    }
    return [
        ...times
    ].map(([name, { high, low, min, max }])=>({
            name,
            digest: (0,util_hash/* toHex */.nj)([
                high,
                low
            ]),
            min,
            max
        })).sort((a, b)=>(0,util_text/* byText */.z4)(a.name, b.name));
}

;// CONCATENATED MODULE: ./build/src/profile/metrics/digest.js



const BASE = 0x2c9277b5;
const token = new Int32Array(util_hash/* HASH_WORDS */.Vj);
const written = new Int32Array(util_hash/* HASH_WORDS */.Vj);
/**
 * A hash of a file's records in their order, less what is ignored. The order of keys and the layout do not count. It is
 * undefined if some of the file does not parse, or if its format has no records.
 */ function digestMetric(ignore) {
    const ignored = new Ignored(ignore);
    return {
        start: ()=>new Map(),
        add (runs, { list, records }) {
            if (list.role === 'records') return;
            const columns = list.fields.table?.columns;
            const kept = columns?.map((name, index)=>({
                    name: name.trim(),
                    index
                })).filter(({ name })=>!ignored.hasColumn(name)).sort((a, b)=>(0,util_text/* byText */.z4)(a.name, b.name));
            const run = runs.get(list.path) ?? {
                header: kept?.map(({ name })=>name) ?? [],
                words: [
                    0,
                    0,
                    0
                ],
                shift: 1
            };
            runs.set(list.path, run);
            const trail = ignored.trailTo(list.path);
            for (const record of records){
                if (ignored.hasLine(record)) continue;
                written.fill(0);
                if (columns && kept) {
                    const cells = record;
                    for (const { index } of kept)writeCell(cells[index]);
                    for(let index = columns.length; index < cells.length; index++)writeCell(cells[index]);
                } else ignored.spell(record, trail, write);
                append(run, written, BASE);
            }
        },
        merge (earlier, later) {
            for (const [path, run] of later){
                const before = earlier.get(path);
                if (before) append(before, run.words, run.shift);
                else earlier.set(path, run);
            }
            return earlier;
        },
        end (runs, { digest, problems }) {
            if (problems.length > 0) return undefined;
            if (digest !== undefined || runs.size === 0) return digest;
            written.fill(0);
            for (const path of [
                ...runs.keys()
            ].sort(util_text/* byText */.z4))write(JSON.stringify([
                path,
                runs.get(path)
            ]));
            return (0,util_hash/* toHex */.nj)(written);
        }
    };
}
function write(text) {
    (0,util_hash/* hashText */.qj)(text, token, 0);
    for(let at = 0; at < util_hash/* HASH_WORDS */.Vj; at++)written[at] = (0,util_hash/* hashPair */.Fm)(written[at] ?? 0, token[at] ?? 0);
}
function writeCell(cell) {
    write(typeof cell === 'string' ? cell : JSON.stringify(cell ?? null));
}
function append(run, words, shift) {
    for(let at = 0; at < util_hash/* HASH_WORDS */.Vj; at++)run.words[at] = Math.imul(run.words[at] ?? 0, shift) + (words[at] ?? 0) | 0;
    run.shift = Math.imul(run.shift, shift);
}

// EXTERNAL MODULE: ./build/src/profile/metrics/shape.js
var shape = __webpack_require__("src/profile/metrics/shape.js");
;// CONCATENATED MODULE: ./build/src/profile/metrics/index.js




const NOTHING = {
    fields: [],
    lines: []
};
/** Each gives its metric if a plan asks for it. The result goes into the profile under the same name. */ const METRICS = {
    shape: ()=>shape/* shapeMetric */.OL,
    contents: ({ contents, ignore = NOTHING })=>contents ? contentsMetric(ignore) : undefined,
    digest: ({ digest, ignore = NOTHING })=>digest ? digestMetric(ignore) : undefined,
    unmet: ({ unmet, ignore = NOTHING })=>unmet ? unmetIgnoredMetric(ignore) : undefined
};
function metricsOf(plan) {
    return Object.entries(METRICS).flatMap(([name, create])=>{
        const metric = create(plan);
        return metric ? [
            {
                name,
                metric
            }
        ] : [];
    });
}

;// CONCATENATED MODULE: ./build/src/profile/measurement.js



/** The kinds that come from comparing text, which letters that were lost in decoding can cause. */ const ABOUT_TEXT = [
    'field/missing',
    'code/not-allowed',
    'integrity/duplicate-id',
    'integrity/span'
];
/** One plan's rules and metrics at work on one file. If one of them throws, no other plan is affected. */ class Measurement {
    file;
    plan;
    tally = new tally/* Tally */.F();
    runs = new Map();
    metrics;
    crash;
    constructor(file, plan){
        this.file = file;
        this.plan = plan;
        this.metrics = metricsOf(plan).map((one)=>({
                ...one,
                state: one.metric.start()
            }));
    }
    /** Throws what a rule or a metric threw. */ get states() {
        if (this.crash) throw this.crash.error;
        return this.metrics.map(({ state })=>state);
    }
    take(batch) {
        this.applyRules(batch);
        this.attempt(()=>this.metrics.forEach(({ metric, state })=>metric.add(state, batch)));
    }
    applyRules({ list, records, positions }, applies = ()=>true) {
        if (list.role === 'content') return;
        this.attempt(()=>{
            const sinks = this.runsOver(list).flatMap(({ rule, run })=>run.take && applies(rule) ? [
                    run.take
                ] : []);
            // Record by record, so that the lines in a finding are in order whichever rule found them.
            for(let index = 0; index < records.length; index++)for (const sink of sinks)sink(records[index], positions[index] ?? 0);
        });
    }
    /** Adds the metrics' states for the next run of records, which was measured apart. */ merge(later) {
        this.attempt(()=>{
            const states = later();
            this.metrics.forEach((one, index)=>one.state = one.metric.merge(one.state, states[index]));
        });
    }
    /** Throws what a rule or a metric threw. */ end(reading, input) {
        const { states, tally, file } = this;
        const { outline, count, locate, hasNoLines } = reading;
        const times = [];
        const concluded = [
            ...this.runs.values()
        ].flat().flatMap(({ run })=>run.end?.({
                count,
                times
            }) ?? []);
        const { positions } = tally;
        const broken = hasNoLines ? tally.problemsByNumber(file) : tally.problems(file, positions.length > 0 ? locate?.(positions) : undefined);
        return {
            ...Object.fromEntries(this.metrics.map(({ name, metric }, index)=>[
                    name,
                    metric.end(states[index], reading)
                ])),
            ...rangeOf(times, count),
            outline,
            count,
            isCountLoose: this.isCountLoose(reading, input),
            problems: [
                ...reading.problems,
                ...broken,
                ...concluded
            ].map((found)=>explained(found, input))
        };
    }
    isCountLoose({ outline }, { format, at }) {
        if (format.isCountRequired ?? at) return false;
        const [list, another] = this.runs.keys();
        return format.records !== 'fields' || another !== undefined || outline === 'object' && !list?.path;
    }
    runsOver(list) {
        const { file, tally, plan } = this;
        const start = (rule)=>rule({
                file,
                fields: list.fields,
                tally,
                hasOnlyText: (0,formats/* formatOf */.be)(file, plan.layout).hasOnlyText
            });
        const runs = this.runs.get(list) ?? plan.rules?.map((rule)=>({
                rule,
                run: start(rule)
            })) ?? [];
        this.runs.set(list, runs);
        return runs;
    }
    attempt(work) {
        try {
            if (!this.crash) work();
        } catch (error) {
            this.crash = {
                error
            };
        }
    }
}
function rangeOf(times, count) {
    const read = times.reduce((sum, one)=>sum + one.read, 0);
    if (read === 0) return times.length > 0 && count === 0 ? {
        timeRange: null
    } : {};
    const range = {
        min: Math.min(...times.map(({ min })=>min)),
        max: Math.max(...times.map(({ max })=>max))
    };
    return {
        timeRange: read === count ? range : undefined,
        newestTime: range.max
    };
}
function explained(found, { isGarbled, layout }) {
    if (!isGarbled || !ABOUT_TEXT.includes(found.kind)) return found;
    const encoding = layout.encoding === undefined ? 'UTF-8' : 'in its declared encoding';
    return {
        ...found,
        message: `${found.message}. Some of its text is not ${encoding}, which may be the cause`
    };
}


/***/ }),

/***/ "src/profile/metrics/shape.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HF: () => (/* binding */ shapeLoss),
/* harmony export */   OL: () => (/* binding */ shapeMetric),
/* harmony export */   zx: () => (/* binding */ SHAPE_SAMPLE)
/* harmony export */ });
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");



/** A list's keys are taken from this many items. */ const SHAPE_SAMPLE = 1000;
const shapeMetric = {
    start: ()=>({
            items: 0,
            keys: new Map()
        }),
    add (sample, { list, records }) {
        if (list.role === 'records' || list.path !== '') return;
        sample.columns = list.fields.table?.columns;
        sample.isWrapped = list.role === 'content';
        if (records.length > 0) sample.first ??= shapeOf(records[0]);
        for (const item of records.slice(0, Math.max(0, SHAPE_SAMPLE - sample.items))){
            for (const key of keysOf(item))if (!sample.keys.has(key)) sample.keys.set(key, sample.items);
            sample.items++;
        }
    },
    merge (earlier, later) {
        for (const [key, item] of later.keys){
            if (earlier.items + item < SHAPE_SAMPLE && !earlier.keys.has(key)) earlier.keys.set(key, earlier.items + item);
        }
        return {
            ...later,
            ...earlier,
            items: earlier.items + later.items
        };
    },
    end ({ items, keys, first, isWrapped, columns }, { outline, columns: stated, shape }) {
        if (shape) return {
            ...shape,
            type: 'list',
            keys: new Set(shape.keys)
        };
        const header = columns ?? stated?.map(({ name })=>name);
        if (outline === 'table') return header && {
            type: 'list',
            keys: new Set(header.map(_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .columnKey */ .qN)),
            isEmptyList: false
        };
        if (outline === 'list' && !isWrapped) return {
            type: 'list',
            keys: new Set(keys.keys()),
            isEmptyList: items === 0
        };
        return [
            'list',
            'object',
            'value'
        ].includes(outline) ? first : undefined;
    }
};
function shapeOf(value) {
    if (!Array.isArray(value)) return {
        type: (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? 'object' : 'value',
        keys: new Set(keysOf(value)),
        isEmptyList: false
    };
    return {
        type: 'list',
        keys: new Set(value.slice(0, SHAPE_SAMPLE).flatMap(keysOf)),
        isEmptyList: value.length === 0
    };
}
function keysOf(value) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? Object.keys(value) : [];
}
/**
 * Says how a file lost its shape, if it did. An API's error has fewer keys than its data, so a file that gains keys
 * has recovered or grown, and an empty list is an honest answer.
 */ function shapeLoss(before, after) {
    if (after.isEmptyList) return undefined;
    const describe = ({ type, keys })=>`${type === 'object' ? 'an' : 'a'} ${type} with ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(keys.size, 'key')}`;
    if (after.type !== before.type) {
        return after.keys.size <= before.keys.size ? `it was ${describe(before)}, and is now ${describe(after)}` : undefined;
    }
    const gone = [
        ...before.keys
    ].filter((key)=>!after.keys.has(key)).length;
    const isLost = after.keys.size < before.keys.size && gone > before.keys.size / 2;
    return isLost ? `${gone} of its ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(before.keys.size, 'key')} ${gone === 1 ? 'is' : 'are'} gone` : undefined;
}


/***/ }),

/***/ "src/profile/pass.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ profileFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var _formats_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _formats_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/input.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _hashing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _measurement_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _metrics_shape_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/profile/metrics/shape.js");
/* harmony import */ var _threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/profile/threads/blocks.js");











/** Reads one file, and gives a profile for each plan. Plans that agree on its layout and on `at` share one parse. */ async function profileFile(source, plans, tools) {
    const { file, size } = source;
    const framed = (plan, found)=>({
            format: (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(file, plan.layout).name,
            size,
            problems: [],
            ...found
        });
    const absent = (absence)=>plans.map((plan)=>framed(plan, {
                absence,
                problems: []
            }));
    const hashers = new Map(plans.flatMap(({ hash })=>hash ? [
            [
                JSON.stringify(hash),
                new _hashing_js__WEBPACK_IMPORTED_MODULE_6__/* .Hasher */ .OP(hash)
            ]
        ] : []));
    const hashAll = (chunk)=>hashers.forEach((hasher)=>hasher.update(chunk));
    const bytes = new _sources_bytes_js__WEBPACK_IMPORTED_MODULE_4__/* .StoredBytes */ .ZA(source, hashers.size > 0 ? hashAll : undefined);
    const found = new Map();
    try {
        const pointer = (0,_formats_input_js__WEBPACK_IMPORTED_MODULE_3__/* .lfsPointerIn */ .A)(bytes);
        if (pointer) return absent(pointer);
        const parsed = plans.filter(({ depth })=>depth !== 'bytes');
        for (const alike of (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(parsed, (plan)=>wayOfReading(file, plan))){
            const results = await parse(bytes, alike, tools);
            alike.forEach((plan, index)=>found.set(plan, results[index]));
        }
        await bytes.finish();
    } catch (error) {
        if (!(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .isSystemError */ .Or)(error)) throw error;
        return absent((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .unreadable */ .O$)(file, error));
    }
    const hashOf = ({ hash })=>hash && hashers.get(JSON.stringify(hash))?.digest();
    return plans.map((plan)=>({
            ...framed(plan, found.get(plan)),
            hash: hashOf(plan)
        }));
}
/** A columnar file has one digest when all its columns are read, and another when they are not. */ function wayOfReading(file, plan) {
    const { name, isColumnar } = (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_2__/* .formatOf */ .be)(file, plan.layout);
    return JSON.stringify([
        {
            ...plan.layout,
            format: name
        },
        plan.at,
        isColumnar && wantedBy([
            plan
        ]) === 'all'
    ]);
}
async function parse(bytes, plans, { crashed, pool }) {
    const { source } = bytes;
    const input = new _formats_input_js__WEBPACK_IMPORTED_MODULE_3__/* .FileInput */ .z(bytes, plans[0].layout, plans[0].at, wantedBy(plans));
    const measurements = plans.map((plan)=>new _measurement_js__WEBPACK_IMPORTED_MODULE_7__/* .Measurement */ .D(source.file, plan));
    const failed = (error)=>{
        if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_5__/* .isSystemError */ .Or)(error)) throw error;
        if (error instanceof _formats_format_js__WEBPACK_IMPORTED_MODULE_1__/* .TooLarge */ .M) return {
            unread: error.message,
            problems: []
        };
        return {
            problems: [
                error instanceof _formats_format_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P ? error.problem : crashed(error, source.file)
            ]
        };
    };
    let reading;
    try {
        reading = await ((0,_threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .isReadInBlocks */ .W)(source, plans) ? (0,_threads_blocks_js__WEBPACK_IMPORTED_MODULE_9__/* .readInBlocks */ .g)(input, measurements, pool) : read(input, measurements));
    } catch (error) {
        const found = failed(error);
        return plans.map(()=>found);
    }
    return measurements.map((measurement)=>{
        try {
            return measurement.end(reading, input);
        } catch (error) {
            return failed(error);
        }
    });
}
async function read(input, measurements) {
    const plans = measurements.map(({ plan })=>plan);
    const stopsEarly = input.format.isCountRequired && plans.every(({ depth })=>depth === 'shape');
    const batches = (await input.format.load()).read(input);
    let hasContent = false;
    let sampled = 0;
    let next = await batches.next();
    for(; !next.done; next = await batches.next()){
        const { list, records } = next.value;
        for (const measurement of measurements)measurement.take(next.value);
        hasContent ||= list.role !== 'records';
        if (stopsEarly && list.role === 'both' && (sampled += records.length) >= _metrics_shape_js__WEBPACK_IMPORTED_MODULE_8__/* .SHAPE_SAMPLE */ .zx) {
            const partial = {
                outline: list.fields.table ? 'table' : 'list',
                problems: []
            };
            await batches.return(partial);
            return partial;
        }
    }
    const reading = next.value;
    const lacksDigest = !hasContent && !reading.digest && plans.some(({ digest, contents })=>[
            digest,
            contents
        ].includes(true));
    return lacksDigest ? {
        ...reading,
        digest: await digestOfBytes(input)
    } : reading;
}
async function digestOfBytes(input) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of input.unpacked())hash.update(chunk);
    return hash.digest('hex');
}
/** The fields that the plans look at. To leave some out, or to look for them, takes them all. */ function wantedBy(plans) {
    const rules = plans.flatMap((plan)=>plan.rules ?? []);
    if (rules.some(({ reads })=>!reads) || plans.some(({ ignore })=>ignore?.fields.length)) return 'all';
    return [
        ...new Set(rules.flatMap(({ reads })=>reads ?? []))
    ];
}


/***/ }),

/***/ "src/profile/profiler.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  U: () => (/* binding */ Profiler)
});

// EXTERNAL MODULE: ./build/src/formats/head.js
var head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/profile/pass.js
var pass = __webpack_require__("src/profile/pass.js");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./build/src/profile/threads/blocks.js
var blocks = __webpack_require__("src/profile/threads/blocks.js");
// EXTERNAL MODULE: ./build/src/profile/threads/tasks.js
var tasks = __webpack_require__("src/profile/threads/tasks.js");
;// CONCATENATED MODULE: ./build/src/profile/threads/files.js



const MIB = 2 ** 20;
/** Less than this is read before a worker has started. */ const WORTH_SHARING = 32 * MIB;
/** Small files go to a worker together. */ const TASK_BYTES = 2 * MIB;
/** A document takes several times its size in memory, so larger ones are parsed one at a time. */ const LARGEST_PARSED = 32 * MIB;
/** Does all the jobs, with the pool's help if there is enough to do. Those that must stay here keep their order. */ async function shareFiles(jobs, pool, doHere) {
    const movable = jobs.filter(mayMove);
    const isWorthIt = movable.length > 1 && movable.reduce((sum, { source })=>sum + source.size, 0) > WORTH_SHARING;
    const shared = new Set(isWorthIt ? movable : []);
    for (const job of jobs)if (!shared.has(job)) await doHere(job);
    if (!isWorthIt) return;
    const groups = groupsOf(movable);
    const returned = [];
    const delegate = async ()=>{
        for(let group; group = groups.pop();){
            const results = await pool.run({
                files: group.map(({ source, plans })=>({
                        source,
                        plans: (0,tasks/* allPortable */.lj)(plans)
                    }))
            });
            if (results) results.forEach((profiles, index)=>group[index]?.finish(profiles));
            else for (const job of group)returned.push(job);
        }
    };
    const delegated = Array.from({
        length: Math.min(pool.capacity, groups.length - 1)
    }, delegate);
    for(let group; group = groups.pop();){
        for (const job of group)await doHere(job);
        // Reading small files never waits, so the workers' answers would not be heard.
        await (0,promises_.setImmediate)();
    }
    await Promise.all(delegated);
    for (const job of returned)await doHere(job);
}
function mayMove({ source, plans }) {
    const isLight = source.size <= LARGEST_PARSED || plans.every(({ depth })=>depth === 'bytes');
    return isLight && (0,tasks/* arePortable */.Yo)(plans) && !(0,blocks/* isReadInBlocks */.W)(source, plans);
}
function groupsOf(jobs) {
    const groups = [];
    let bytes = Infinity;
    for (const job of jobs){
        if (bytes >= TASK_BYTES) {
            groups.push([]);
            bytes = 0;
        }
        groups.at(-1)?.push(job);
        bytes += job.source.size;
    }
    return groups;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__("node:url");
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__("node:worker_threads");
;// CONCATENATED MODULE: ./build/src/profile/threads/pool.js




/** Each holds a heap of its own, and more would only wait for the main thread. */ const MOST_WORKERS = 3;
/** One at work and one waiting, so that a worker is never idle while the main thread is busy. */ const TASKS_PER_WORKER = 2;
/**
 * Worker threads, which start when they are first needed. A worker that cannot start, dies, or meets anything
 * unexpected gives no result, and the main thread does that task itself. So threads cannot change a report.
 */ class Pool {
    size = Math.min((0,external_node_os_.availableParallelism)() - 1, MOST_WORKERS);
    capacity = this.size * TASKS_PER_WORKER;
    started;
    get hasRoom() {
        return [
            ...this.members
        ].some(({ waiting })=>waiting.length < TASKS_PER_WORKER);
    }
    /** Gives every worker a task whose result is not needed, so that it loads what later tasks will use. */ warmUp(task) {
        for (const member of this.members)void send(member, task);
    }
    async run(task) {
        const [idlest] = [
            ...this.members
        ].sort((a, b)=>a.waiting.length - b.waiting.length);
        return idlest && await send(idlest, task);
    }
    close() {
        for (const { worker } of this.started ?? [])void worker.terminate();
    }
    get members() {
        return this.started ??= new Set(Array.from({
            length: this.size
        }, ()=>this.start()));
    }
    start() {
        // Its entry lies beside those of the three fronts.
        const entry = external_node_path_.resolve((0,external_node_url_.fileURLToPath)(import.meta.url), '..', '..', 'worker', 'index.js');
        const member = {
            worker: new external_node_worker_threads_.Worker(entry, {
                execArgv: []
            }),
            waiting: []
        };
        const answer = (result)=>member.waiting.shift()?.(result);
        const leave = ()=>{
            this.started?.delete(member);
            while(member.waiting.length > 0)answer();
        };
        member.worker.on('message', answer).on('messageerror', ()=>answer()).on('error', leave).on('exit', leave);
        return member;
    }
}
function send({ worker, waiting }, task) {
    worker.postMessage(task);
    return new Promise((resolve)=>waiting.push(resolve));
}

// EXTERNAL MODULE: ./build/src/profile/unexpected.js
var unexpected = __webpack_require__("src/profile/unexpected.js");
;// CONCATENATED MODULE: ./build/src/profile/profiler.js








/** Goes before a file's name while it is read, so that the name can be told apart in a message, and replaced. */ const NAME_MARK = '\uffff';
/** Measures versions. It reads a file once for all the requests in a call, and a blob once for each plan. */ class Profiler {
    options;
    known = new Map();
    constructor(options = {}){
        this.options = options;
    }
    /** Answers the requests in their order. */ async profile(requests) {
        const planned = new Map();
        const open = [];
        const answers = requests.map((request)=>{
            const key = cacheKey(request);
            const earlier = key && (this.known.get(key) ?? planned.get(key));
            if (earlier) return earlier;
            const answer = {
                name: NAME_MARK + request.source.file
            };
            open.push({
                request,
                answer
            });
            if (key) planned.set(key, answer);
            return answer;
        });
        const byFile = (0,collections/* groupBy */.$z)(open, ({ request: { source } })=>[
                source.file,
                source.path,
                source.start
            ].join('\0'));
        await this.run(byFile.map((own)=>({
                source: {
                    ...own[0].request.source,
                    file: own[0].answer.name
                },
                plans: own.map(({ request })=>request.plan),
                finish: (profiles)=>own.forEach(({ answer }, index)=>answer.profile = profiles[index])
            })));
        for (const [key, answer] of planned)if (!isUnreadable(answer)) this.known.set(key, answer);
        const profiles = [];
        for (const [index, request] of requests.entries()){
            const answer = answers[index];
            const { file } = request.source;
            // That one copy cannot be read says nothing about the others.
            const isOthers = isUnreadable(answer) && answer.name !== NAME_MARK + file;
            profiles.push(isOthers ? await this.profileOne(request) : renamed(answer.profile, answer.name, file));
        }
        return profiles;
    }
    async profileOne(request) {
        const [profile] = await this.profile([
            request
        ]);
        return profile;
    }
    /** The same as `profile`, with the answers looked up by request. */ async lookUp(requests) {
        const profiles = await this.profile(requests);
        const byRequest = new Map(requests.map((request, index)=>[
                request,
                profiles[index]
            ]));
        return (request)=>byRequest.get(request);
    }
    async run(jobs) {
        const { onProgress, isDebug } = this.options;
        const pool = new Pool();
        const crashed = (error, file)=>{
            if (isDebug) throw error;
            return {
                ...(0,unexpected/* unexpectedProblem */.j)(error, `The check of ${file}`),
                file,
                line: 1
            };
        };
        try {
            await shareFiles(jobs, pool, async ({ source, plans, finish })=>{
                onProgress?.(`Reading ${source.file.slice(NAME_MARK.length)}`);
                finish(await (0,pass/* profileFile */.a)(source, plans, {
                    crashed,
                    pool
                }));
            });
        } finally{
            pool.close();
        }
    }
}
/** The size tells a file in the working tree from the blob that git's filters made of it, such as an LFS pointer. */ function cacheKey({ blob, source: { file, size }, plan }) {
    const plain = blob && (0,tasks/* portable */.Oj)(plan);
    if (!plain) return undefined;
    return JSON.stringify([
        blob,
        size,
        (0,head/* extensionOf */.j)(file),
        (0,formats/* isGzipped */.WV)(file),
        plain,
        plan.ignore?.lines.map(String)
    ]);
}
function isUnreadable({ profile }) {
    return profile?.absence?.kind === 'system/unreadable';
}
function renamed(profile, name, file) {
    const inText = (value)=>{
        if (Array.isArray(value)) return value.map(inText);
        return typeof value === 'string' ? value.split(name).join(file) : value;
    };
    const inValues = (object)=>Object.fromEntries(Object.entries(object).map(([key, value])=>[
                key,
                inText(value)
            ]));
    const inProblem = (found)=>({
            ...inValues(found),
            details: inValues(found.details)
        });
    const { absence, unread, problems } = profile;
    return {
        ...profile,
        absence: absence && inProblem(absence),
        unread: inText(unread),
        problems: problems.map(inProblem)
    };
}


/***/ }),

/***/ "src/profile/rulebook.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ RuleMaker),
  K: () => (/* binding */ Rulebook)
});

// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/findings/tally.js
var findings_tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var numbers = __webpack_require__("src/util/numbers.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/date-order.js
/**
 * Settles whether a column of dates such as 03/04/2026 has the day or the month first. One date that is only possible
 * one way, such as 25/04/2026, proves it for the column. Without one, nothing is guessed.
 */ class DateOrderProof {
    firstSeen;
    ruledOutAt = {};
    take({ dayFirst, monthFirst }, position) {
        this.firstSeen ??= position;
        if (Number.isNaN(dayFirst)) this.ruledOutAt.dayFirst ??= position;
        if (Number.isNaN(monthFirst)) this.ruledOutAt.monthFirst ??= position;
    }
    /** The order that holds. If there is none, the tally hears why. */ conclude(field, tally) {
        const { dayFirst, monthFirst } = this.ruledOutAt;
        if (this.firstSeen === undefined) return 'dayFirst';
        if (dayFirst === undefined !== (monthFirst === undefined)) return dayFirst === undefined ? 'dayFirst' : 'monthFirst';
        const what = dayFirst === undefined ? 'is ambiguous: the day or the month could be first' : 'has the day first in some records and the month in others';
        tally.add('type/timestamp', Math.max(this.firstSeen, dayFirst ?? 0, monthFirst ?? 0), `${field} ${what}`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/order.js





const ORDERS = [
    'dayFirst',
    'monthFirst'
];
/** Numbers compare as numbers, dates as instants, and other text by code unit. */ function orderRule(field) {
    return (0,rule/* overFields */.Q)([
        field
    ], ({ tally })=>{
        const proof = new DateOrderProof();
        // Which way round the dates are may only show at the end, so the sequence is judged both ways.
        const decreases = {
            dayFirst: new findings_tally/* Tally */.F(),
            monthFirst: new findings_tally/* Tally */.F()
        };
        let last;
        return {
            take ([value], position) {
                const key = keyFor(value);
                if (typeof key === 'string') {
                    tally.add('type/mismatch', position, `${field} ${key}`);
                } else if (last && !isComparable(key, last)) {
                    tally.add('type/mismatch', position, `${field} is a number or a date in some records, and text in others`);
                } else {
                    if (typeof key.rank === 'object') proof.take(key.rank, position);
                    for (const order of ORDERS){
                        if (last && isLower(key, last, order)) decreases[order].add('integrity/order', position, `${field} is lower than in the record before`);
                    }
                    last = key;
                }
            },
            end () {
                const order = proof.conclude(field, tally);
                if (order) tally.absorb(decreases[order]);
                return [];
            }
        };
    });
}
/** A value's place in an order, or what keeps it from having one. */ function keyFor(value) {
    if (typeof value === 'number') return {
        type: 'number',
        text: '',
        rank: value
    };
    if (typeof value !== 'string') return 'must be a number, a date or text';
    const number = /^-?\d{16,99}$/.test(value) ? BigInt(value) : (0,numbers/* readNumber */.k)(value);
    if (number === 'ambiguous') return numbers/* AMBIGUOUS_NUMBER */.D;
    if (number !== undefined) return {
        type: 'digits',
        text: value,
        rank: number
    };
    const instant = (0,instants/* readInstant */.W)(value);
    return {
        type: instant === undefined ? 'text' : 'date',
        text: value,
        rank: instant
    };
}
/** In a column of codes, some look like numbers. A placeholder among real numbers or dates is a fault. */ function isComparable(a, b) {
    return a.type === 'text' === (b.type === 'text') || a.type === 'digits' || b.type === 'digits';
}
function isLower(key, last, order) {
    const [rank, lastRank] = [
        key.rank,
        last.rank
    ].map((one)=>typeof one === 'object' ? one[order] : one);
    return rank === undefined || lastRank === undefined ? key.text < last.text : rank < lastRank;
}

// EXTERNAL MODULE: ./build/src/formats/fields.js
var formats_fields = __webpack_require__("src/formats/fields.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/span.js


/** Each prepares a text to be cut at offsets in its unit. A cut past the end gives nothing. */ const SLICERS = {
    'utf-16': (text)=>(start, end)=>end <= text.length ? text.slice(start, end) : undefined,
    bytes: (text)=>{
        const bytes = Buffer.from(text);
        return (start, end)=>end <= bytes.length ? bytes.toString('utf8', start, end) : undefined;
    },
    'code-points': (text)=>{
        if (!/[\ud800-\udfff]/.test(text)) return SLICERS['utf-16'](text);
        const points = Array.from(text);
        return (start, end)=>end <= points.length ? points.slice(start, end).join('') : undefined;
    }
};
/** @param textOf The text of the record with this id, in the file that the spans point into. */ function spanRule(span, textOf) {
    const malformed = `${span.start} and ${span.end} must be whole numbers from 0, and ${span.text} must be text`;
    const dangling = `${span.by} names no record of ${span.in.file} that has a ${span.in.field}`;
    const misplaced = `${span.text} is not what lies between its offsets`;
    return (0,rule/* overFields */.Q)([
        span.start,
        span.end,
        span.by
    ], ({ fields, tally })=>{
        // White space is a span like any other, so the text does not count as absent when it is blank.
        const quoted = fields.getter(span.text);
        // Spans come document by document, so preparing one at a time is enough.
        let current;
        return {
            take ([from, to, by], position, record) {
                const [start, end] = [
                    from,
                    to
                ].map((offset)=>fields.table ? Number(offset) : offset);
                const text = quoted(record);
                if (!isOffset(start) || !isOffset(end) || typeof text !== 'string') {
                    tally.add('type/mismatch', position, malformed);
                    return;
                }
                const id = (0,formats_fields/* keyOf */.TN)(by);
                if (current?.id !== id) current = {
                    id,
                    text: textOf(id),
                    slices: {}
                };
                const { text: whole, slices } = current;
                if (whole === undefined) {
                    tally.add('integrity/reference', position, dangling);
                    return;
                }
                const fits = (unit)=>start <= end && (slices[unit] ??= SLICERS[unit](whole))(start, end) === text;
                if (fits(span.unit)) return;
                const other = Object.keys(SLICERS).find(fits);
                tally.add('integrity/span', position, other ? `the offsets count ${other}, not ${span.unit}` : misplaced);
            }
        };
    });
}
function isOffset(value) {
    return Number.isInteger(value) && value >= 0;
}
/** Spans may come in any order, so the texts that they point into are held in memory, off the heap. */ async function prepareSpan(span, target, profiler) {
    const { opened, rules = {} } = target(span.in.file);
    const texts = new Map();
    const collect = ({ fields })=>{
        const [id, text] = [
            fields.getter(rules.id?.[0] ?? 'id'),
            fields.getter(span.in.field)
        ];
        return {
            take (record) {
                const [key, value] = [
                    id(record),
                    text(record)
                ];
                if (key !== undefined && typeof value === 'string') texts.set((0,formats_fields/* keyOf */.TN)(key), Buffer.from(value));
            }
        };
    };
    const profile = opened.value && await profiler.profileOne({
        source: opened.value,
        plan: {
            rules: [
                collect
            ],
            at: rules.at
        }
    });
    const obstacle = opened.problem ?? profile?.absence ?? profile?.problems[0];
    return obstacle ? ()=>({
            end: ()=>[
                    obstacle
                ]
        }) : spanRule(span, (id)=>texts.get(id)?.toString());
}

;// CONCATENATED MODULE: ./build/src/profile/rules/timestamp.js



function timestampRule(field) {
    const unreadable = `${field} is not a date with a four-digit year, a timestamp or an epoch time`;
    return (0,rule/* overFields */.Q)([
        field
    ], ({ tally })=>{
        const proof = new DateOrderProof();
        const ranges = {
            dayFirst: new Range(),
            monthFirst: new Range()
        };
        let read = 0;
        return {
            take ([value], position) {
                const instant = (0,instants/* readInstant */.W)(value);
                if (instant === undefined) {
                    tally.add('type/timestamp', position, unreadable);
                    return;
                }
                read++;
                if (typeof instant !== 'number') proof.take(instant, position);
                ranges.dayFirst.add(typeof instant === 'number' ? instant : instant.dayFirst);
                ranges.monthFirst.add(typeof instant === 'number' ? instant : instant.monthFirst);
            },
            end ({ times }) {
                const order = proof.conclude(field, tally);
                if (order) times.push({
                    read,
                    min: ranges[order].min,
                    max: ranges[order].max
                });
                return [];
            }
        };
    });
}
class Range {
    min = Infinity;
    max = -Infinity;
    add(instant) {
        if (instant < this.min) this.min = instant;
        if (instant > this.max) this.max = instant;
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/unique.js
var unique = __webpack_require__("src/profile/rules/unique.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/vector.js

function vectorRule({ field, dimensions }) {
    return (0,rule/* overFields */.Q)([
        field
    ], ({ fields, tally })=>({
            take ([value], position) {
                const vector = fields.table ? fromCell(value) : value;
                if (!Array.isArray(vector)) tally.add('type/mismatch', position, `${field} must be a list of numbers`);
                else if (vector.length !== dimensions) tally.add('integrity/vector', position, `${field} has ${vector.length} dimensions, not ${dimensions}`);
                else if (!vector.every(Number.isFinite)) tally.add('integrity/vector', position, `${field} holds something other than finite numbers`);
            }
        }));
}
function fromCell(cell) {
    const inside = /^\s*\[(.*)\]\s*$/s.exec(cell)?.[1];
    const items = inside?.trim().split(/\s*,\s*|\s+/);
    return items?.map((item)=>item === '' ? NaN : Number(item));
}

;// CONCATENATED MODULE: ./build/src/profile/rulebook.js






/** Turns the policy's rules about single records into rules that a pass can apply. */ class Rulebook {
    checkout;
    profiler;
    maker = new RuleMaker();
    constructor(checkout, profiler){
        this.checkout = checkout;
        this.profiler = profiler;
    }
    async compile({ schema, id, timestamp, order, digest, vector, span }, place, target = (file)=>({
            opened: this.checkout.files.open(this.checkout.locate(file, place))
        })) {
        const { checkout, maker, profiler } = this;
        const recipes = [
            schema && {
                schema: checkout.locate(schema, place),
                root: checkout.files.root
            },
            id && {
                id
            },
            timestamp && {
                timestamp
            },
            order && {
                order
            },
            digest && {
                digest,
                id: id ?? []
            },
            vector && {
                vector
            }
        ].filter((recipe)=>typeof recipe === 'object');
        const rules = await Promise.all(recipes.map((recipe)=>maker.make(recipe, place)));
        return span ? [
            ...rules,
            await prepareSpan(span, target, profiler)
        ] : rules;
    }
}
/** Makes each rule once, however many files it serves. */ class RuleMaker {
    made = new Map();
    make(recipe, place) {
        const key = JSON.stringify(recipe);
        const rule = this.made.get(key) ?? ruleOf(recipe, place).then((plain)=>Object.assign(plain, {
                recipe
            }));
        this.made.set(key, rule);
        return rule;
    }
}
async function ruleOf(recipe, place) {
    const reading = (reads, rule)=>Object.assign(rule, {
            reads
        });
    const stateless = (rule)=>Object.assign(rule, {
            isStateless: true
        });
    if ('schema' in recipe) {
        const { loadSchemaRule } = await Promise.all(/* import() */[__webpack_require__.e("library-ajv"), __webpack_require__.e("library-fast-uri"), __webpack_require__.e("library-yaml"), __webpack_require__.e("small-ajv-formats"), __webpack_require__.e("small-ajv"), __webpack_require__.e("shared-formats"), __webpack_require__.e("shared-util"), __webpack_require__.e("profile-rules-schema")]).then(__webpack_require__.bind(__webpack_require__, "src/profile/rules/schema.js"));
        return stateless(await loadSchemaRule(new folder/* Folder */.vd(recipe.root), recipe.schema, place));
    }
    if ('digest' in recipe) return reading([
        recipe.digest,
        ...recipe.id
    ], (0,unique/* digestRule */.ZT)(recipe.digest, recipe.id));
    if ('id' in recipe) return reading(recipe.id, (0,unique/* idRule */.MM)(recipe.id));
    if ('timestamp' in recipe) return reading([
        recipe.timestamp
    ], timestampRule(recipe.timestamp));
    if ('order' in recipe) return reading([
        recipe.order
    ], orderRule(recipe.order));
    return stateless(reading([
        recipe.vector.field
    ], vectorRule(recipe.vector)));
}


/***/ }),

/***/ "src/profile/rules/rule.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ overFields),
/* harmony export */   k: () => (/* binding */ unusableColumn)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");


/**
 * A rule over named fields. A table that lacks one of the columns gets one problem, and a record that lacks one of the
 * fields is tallied. `start` sees only records that have them all.
 */ function overFields(names, start) {
    return (context)=>{
        const { file, fields, tally } = context;
        const { table } = fields;
        const unusable = names.flatMap((name)=>{
            const found = table && (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsNamed */ .Tf)(table.columns, name).length;
            return !table || found === 1 ? [] : [
                unusableColumn(file, table, name, found)
            ];
        });
        if (unusable.length > 0) return {
            end: ()=>unusable
        };
        const getters = names.map(fields.getter);
        const { take, end } = start(context);
        return {
            end,
            take (record, position) {
                const values = new Array(getters.length);
                let index = 0;
                for (const get of getters){
                    const value = get(record);
                    if ((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .isAbsent */ .W0)(value)) {
                        tally.add('field/missing', position, `${names[index] ?? ''} is absent or empty`);
                        return;
                    }
                    values[index++] = value;
                }
                take(values, position, record);
            }
        };
    };
}
/** @param found How many of the table's columns have that name. */ function unusableColumn(file, { line }, name, found = 0) {
    const message = `${file} has ${found === 0 ? 'no column' : 'more than one column'} named ${name}`;
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('field/missing', message, {
        file,
        line
    });
}


/***/ }),

/***/ "src/profile/rules/unique.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MM: () => (/* binding */ idRule),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   ZT: () => (/* binding */ digestRule)
/* harmony export */ });
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _key_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/profile/rules/rule.js");



function idOf(values) {
    return values.length === 1 ? (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(values[0]) : JSON.stringify(values.map(_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN));
}
function idRule(fields) {
    const what = `the same ${fields.join(' and ')} as an earlier record`;
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .overFields */ .Q)(fields, ({ tally })=>{
        const repeats = new _key_index_js__WEBPACK_IMPORTED_MODULE_2__/* .Repeats */ .$((position)=>tally.add('integrity/duplicate-id', position, what));
        return {
            take: (values, position)=>repeats.take(idOf(values), position),
            end () {
                repeats.flush();
                return [];
            }
        };
    });
}
/** Ids are unique already, so they map one to one to digests if no digest comes with two of them. */ function digestRule(field, idFields) {
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .overFields */ .Q)([
        field,
        ...idFields
    ], ({ tally })=>{
        const [digests, pairs] = [
            new _key_index_js__WEBPACK_IMPORTED_MODULE_2__/* .KeyIndex */ .u(),
            new _key_index_js__WEBPACK_IMPORTED_MODULE_2__/* .KeyIndex */ .u()
        ];
        return {
            take (values, position) {
                const isNewPair = pairs.add(idOf(values), 0) === undefined;
                if (isNewPair && digests.add((0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(values[0]), 0) !== undefined) tally.add('integrity/digest', position, `the same ${field} as a record with another id`);
            }
        };
    });
}


/***/ }),

/***/ "src/profile/threads/blocks.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isReadInBlocks),
/* harmony export */   g: () => (/* binding */ readInBlocks)
/* harmony export */ });
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/jsonl.js");
/* harmony import */ var _measurement_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/measurement.js");
/* harmony import */ var _tasks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/profile/threads/tasks.js");




/** Larger blocks would outlive the young generation of the heap while they wait. */ const BLOCK = 2 ** 18;
/** The main thread parses this many blocks alone, which is about as long as a worker takes to start. */ const HEAD_START = 64;
const USUAL_GZIP_RATIO = 8;
/** This does not depend on there being threads, so metrics add up their numbers in the same order on any machine. */ function isReadInBlocks({ file, size }, plans) {
    const isLarge = size * ((0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .isGzipped */ .WV)(file) ? USUAL_GZIP_RATIO : 1) > 2 * HEAD_START * BLOCK;
    const isWholeJsonl = ({ layout, depth })=>!depth && (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_0__/* .formatOf */ .be)(file, layout).name === 'jsonl';
    return isLarge && plans.some(isWholeJsonl) && (0,_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .arePortable */ .Yo)(plans);
}
/** Hands blocks of a JSONL file to whichever thread is free. Rules that compare records still see them all, in order. */ async function readInBlocks(input, measurements, pool) {
    const lines = new _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_1__.JsonLines(input.file);
    const plans = measurements.map(({ plan })=>plan);
    const comparing = plans.flatMap(({ rules = [] })=>rules).filter(({ isStateless })=>!isStateless);
    const task = {
        plans: (0,_tasks_js__WEBPACK_IMPORTED_MODULE_3__/* .allPortable */ .lj)(plans),
        fields: [
            ...new Set(comparing.flatMap(({ reads })=>reads ?? []))
        ]
    };
    const queue = [];
    function parseHere(block) {
        const parts = plans.map((plan)=>new _measurement_js__WEBPACK_IMPORTED_MODULE_2__/* .Measurement */ .D(input.file, {
                ...plan,
                rules: []
            }));
        for (const text of block){
            const batch = lines.parse(text);
            for (const measurement of measurements)measurement.applyRules(batch);
            for (const part of parts)part.take(batch);
        }
        measurements.forEach((measurement, index)=>measurement.merge(()=>parts[index]?.states ?? []));
    }
    function takeExtract(extract) {
        const batch = batchOf(extract, task.fields, lines);
        lines.skip(extract.lines, batch.records.length);
        measurements.forEach((measurement, index)=>{
            measurement.applyRules(batch, ({ isStateless })=>!isStateless);
            measurement.merge(()=>extract.states[index] ?? []);
        });
    }
    async function drain(left) {
        for(let next; queue.length > left && (next = queue.shift());){
            const extract = await next.extract;
            if (extract) takeExtract(extract);
            else parseHere(next.block);
        }
    }
    pool?.warmUp({
        ...task,
        block: []
    });
    let seen = 0;
    for await (const block of blocksOf((0,_formats_jsonl_js__WEBPACK_IMPORTED_MODULE_1__.wholeLinesOf)(input))){
        const isShared = ++seen > HEAD_START && pool?.hasRoom;
        queue.push({
            block,
            extract: isShared ? pool.run({
                ...task,
                block
            }) : undefined
        });
        await drain(seen > HEAD_START ? 2 * (pool?.capacity ?? 0) : 0);
    }
    await drain(0);
    return lines.end();
}
async function* blocksOf(texts) {
    let block = [];
    let length = 0;
    for await (const text of texts){
        block.push(text);
        length += text.length;
        if (length < BLOCK) continue;
        yield block;
        [block, length] = [
            [],
            0
        ];
    }
    yield block;
}
function batchOf({ positions, columns }, fields, { list, lines }) {
    const records = positions.map((_, row)=>{
        const record = {};
        fields.forEach((name, column)=>record[name] = columns[column]?.[row]);
        return record;
    });
    return {
        list,
        records,
        positions: positions.map((position)=>lines + position)
    };
}


/***/ }),

/***/ "src/profile/threads/tasks.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oj: () => (/* binding */ portable),
/* harmony export */   Yo: () => (/* binding */ arePortable),
/* harmony export */   lj: () => (/* binding */ allPortable)
/* harmony export */ });
/** Undefined if one of its rules depends on more than its recipe. */ function portable({ rules = [], ...rest }) {
    const recipes = rules.flatMap(({ recipe })=>recipe ?? []);
    return recipes.length === rules.length ? {
        ...rest,
        recipes
    } : undefined;
}
function arePortable(plans) {
    return plans.every((plan)=>portable(plan));
}
function allPortable(plans) {
    return plans.flatMap((plan)=>portable(plan) ?? []);
}


/***/ }),

/***/ "src/profile/unexpected.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ unexpectedProblem)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/folder.js");




/** An unforeseen error's message could quote data, so only its type is shown. */ function unexpectedProblem(error, who) {
    if (error instanceof _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryUnavailable */ .jm) return (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .historyProblem */ .c)(`${who} could not finish`, error.message);
    if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error)) return {
        ...(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadable */ .O$)(error.path ?? 'A file', error),
        file: undefined
    };
    const type = error?.name ?? 'error';
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('internal/error', `${who} broke down with an unexpected ${type}`);
}


/***/ })

};
