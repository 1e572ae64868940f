import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ "fastest-levenshtein/esm/mod.js":
/***/ (function(__unused_webpack_module, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ distance; },
/* harmony export */   k: function() { return /* binding */ closest; }
/* harmony export */ });
const peq = new Uint32Array(0x10000);
const myers_32 = (a, b) => {
    const n = a.length;
    const m = b.length;
    const lst = 1 << (n - 1);
    let pv = -1;
    let mv = 0;
    let sc = n;
    let i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        let eq = peq[b.charCodeAt(i)];
        const xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
const myers_x = (b, a) => {
    const n = a.length;
    const m = b.length;
    const mhc = [];
    const phc = [];
    const hsize = Math.ceil(n / 32);
    const vsize = Math.ceil(m / 32);
    for (let i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    let j = 0;
    for (; j < vsize - 1; j++) {
        let mv = 0;
        let pv = -1;
        const start = j * 32;
        const vlen = Math.min(32, m) + start;
        for (let k = start; k < vlen; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (let i = 0; i < n; i++) {
            const eq = peq[a.charCodeAt(i)];
            const pb = (phc[(i / 32) | 0] >>> i) & 1;
            const mb = (mhc[(i / 32) | 0] >>> i) & 1;
            const xv = eq | mv;
            const xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
            let ph = mv | ~(xh | pv);
            let mh = pv & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv = mh | ~(xv | ph);
            mv = ph & xv;
        }
        for (let k = start; k < vlen; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    let mv = 0;
    let pv = -1;
    const start = j * 32;
    const vlen = Math.min(32, m - start) + start;
    for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    let score = m;
    for (let i = 0; i < n; i++) {
        const eq = peq[a.charCodeAt(i)];
        const pb = (phc[(i / 32) | 0] >>> i) & 1;
        const mb = (mhc[(i / 32) | 0] >>> i) & 1;
        const xv = eq | mv;
        const xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        let ph = mv | ~(xh | pv);
        let mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (let k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
const distance = (a, b) => {
    if (a.length < b.length) {
        const tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
const closest = (str, arr) => {
    let min_distance = Infinity;
    let min_index = 0;
    for (let i = 0; i < arr.length; i++) {
        const dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};



/***/ }),

/***/ "assert":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("assert");

/***/ }),

/***/ "buffer":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ "child_process":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("child_process");

/***/ }),

/***/ "crypto":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ "events":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ "fs":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ "fs/promises":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs/promises");

/***/ }),

/***/ "http":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ "https":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ "net":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ "node:assert":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:assert");

/***/ }),

/***/ "node:async_hooks":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:async_hooks");

/***/ }),

/***/ "node:buffer":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");

/***/ }),

/***/ "node:child_process":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");

/***/ }),

/***/ "node:console":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:console");

/***/ }),

/***/ "node:crypto":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ "node:diagnostics_channel":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ "node:dns":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:dns");

/***/ }),

/***/ "node:events":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");

/***/ }),

/***/ "node:fs":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ "node:http":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ "node:http2":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http2");

/***/ }),

/***/ "node:net":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ "node:os":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ "node:path":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ "node:perf_hooks":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:perf_hooks");

/***/ }),

/***/ "node:process":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:process");

/***/ }),

/***/ "node:querystring":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:querystring");

/***/ }),

/***/ "node:stream":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ "node:stream/promises":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/promises");

/***/ }),

/***/ "node:timers/promises":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");

/***/ }),

/***/ "node:tls":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ "node:tty":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tty");

/***/ }),

/***/ "node:url":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");

/***/ }),

/***/ "node:util":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ "node:util/types":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util/types");

/***/ }),

/***/ "node:v8":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:v8");

/***/ }),

/***/ "node:worker_threads":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:worker_threads");

/***/ }),

/***/ "node:zlib":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ "os":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("os");

/***/ }),

/***/ "path":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ "process":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ "stream":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ "string_decoder":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ "timers":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ "tls":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ "tty":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tty");

/***/ }),

/***/ "util":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ "zlib":
/***/ (function(module) {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ "src/commands/run/variables.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ REPORT_VARIABLE; },
/* harmony export */   D: function() { return /* binding */ RUN_ID_VARIABLE; }
/* harmony export */ });
/** A stage finds the id of its run here, and `stopline manifest` writes it into the manifest. */ const RUN_ID_VARIABLE = 'STOPLINE_RUN_ID';
/** Names the file in which a stage may report on itself. */ const REPORT_VARIABLE = 'STOPLINE_STAGE_REPORT';


/***/ }),

/***/ "src/findings/classes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nv: function() { return /* binding */ CLASSES; },
/* harmony export */   dD: function() { return /* binding */ isErrorClass; },
/* harmony export */   yc: function() { return /* binding */ CLASS_INFO; }
/* harmony export */ });
/** The six error classes. There is no seventh: finer detail goes in the kind. */ const CLASSES = [
    'INPUT_MISSING',
    'SCHEMA_MISMATCH',
    'INTEGRITY_MISMATCH',
    'STORAGE_UNAVAILABLE',
    'MODEL_FAILURE',
    'PUBLISH_FAILURE'
];
const CLASS_INFO = {
    INPUT_MISSING: {
        meaning: 'A needed file, manifest, seam or stage cannot be found or opened, or no current version of it exists.',
        causes: 'A source froze, a stage was removed or failed, or a path changed.',
        remedy: 'Fix the job that produces it, and run that job again.',
        details: [
            'input_name',
            'expected_path',
            'expected_manifest_path',
            'resolution'
        ],
        excusable: true
    },
    SCHEMA_MISMATCH: {
        meaning: 'It is there but breaks its contract: it does not parse, a field is wrong, or its version is not supported.',
        causes: 'An error page was saved as data, a download was cut short, or the producer changed its format.',
        remedy: 'Fix the producer, and run it again.',
        details: [
            'artifact_family',
            'schema_version_supported',
            'validation_error_summary',
            'sample_evidence'
        ],
        excusable: false
    },
    INTEGRITY_MISMATCH: {
        meaning: 'It parses, but disagrees with its manifest or with itself.',
        causes: 'A file changed after its manifest was written, items were dropped or repeated, or a clock is wrong.',
        remedy: 'Find what changed the data, and have the producer write the data and its manifest again.',
        details: [
            'manifest_path',
            'observed_hash',
            'declared_hash',
            'observed_counts',
            'declared_counts'
        ],
        excusable: false
    },
    STORAGE_UNAVAILABLE: {
        meaning: 'A store cannot be read or written.',
        causes: 'An I/O error, a full disk, a lock, or git history that is out of reach.',
        remedy: 'Restore access to the store, and run again.',
        details: [
            'storage_kind',
            'storage_location',
            'operation',
            'retryable'
        ],
        excusable: true
    },
    MODEL_FAILURE: {
        meaning: 'A model step failed, broke its output contract, or produced fewer items than it selected with no reason.',
        causes: 'A time-out, a rate limit, or a changed model or prompt.',
        remedy: 'Run the step again on the same selection. If it still fails, fix the prompt or the model settings.',
        details: [
            'selection_manifest_refs',
            'retryable'
        ],
        excusable: true
    },
    PUBLISH_FAILURE: {
        meaning: 'Promotion failed or is partial, or generations are mixed.',
        causes: 'A publish step was interrupted, or wrote into a generation that was already published.',
        remedy: 'Stage one whole generation, and publish it again.',
        details: [
            'publish_target',
            'staging_path',
            'intended_promoted_path',
            'promotion_status'
        ],
        excusable: false
    }
};
function isErrorClass(word) {
    return CLASSES.some((name)=>name === word);
}


/***/ }),

/***/ "src/findings/details.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ completeDetails; }
/* harmony export */ });
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("src/findings/classes.js");
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__("src/findings/problem.js");


/** A problem's details, with every key that its class requires. What does not apply is null. */ function completeDetails(found, subject) {
    const defaults = {
        input_name: subject,
        resolution: 'missing',
        validation_error_summary: found.message,
        sample_evidence: found.file ? [
            (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPlace */ .dE)(found)
        ] : []
    };
    const required = _classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[found.class].details.map((key)=>[
            key,
            defaults[key] ?? null
        ]);
    const given = Object.entries(found.details).filter(([, value])=>value !== undefined);
    return Object.fromEntries([
        ...required,
        ...given
    ]);
}


/***/ }),

/***/ "src/findings/groups.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F8: function() { return /* binding */ groupOf; },
/* harmony export */   IZ: function() { return /* binding */ isGroup; },
/* harmony export */   JO: function() { return /* binding */ GROUP_INFO; },
/* harmony export */   VF: function() { return /* binding */ isKind; },
/* harmony export */   fd: function() { return /* binding */ GROUPS; }
/* harmony export */ });
/** The first half of a kind. It says whose problem a finding is. */ const GROUPS = [
    'parse',
    'structure',
    'field',
    'type',
    'code',
    'unsupported',
    'integrity',
    'closure',
    'input',
    'freshness',
    'stage',
    'publish',
    'source',
    'mapper',
    'system',
    'sender',
    'internal'
];
const GROUP_INFO = {
    parse: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'Not the format at all.'
    },
    structure: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'A needed part is absent.'
    },
    field: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'A needed field is absent or empty.'
    },
    type: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'A value has the wrong type.'
    },
    code: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'A value is outside its allowed set.'
    },
    unsupported: {
        party: 'data',
        class: 'SCHEMA_MISMATCH',
        meaning: 'Valid, but not something that the reader takes.'
    },
    integrity: {
        party: 'data',
        class: 'INTEGRITY_MISMATCH',
        meaning: 'It disagrees with its manifest or with itself.'
    },
    closure: {
        party: 'data',
        class: 'INTEGRITY_MISMATCH',
        meaning: 'It does not add up.'
    },
    input: {
        party: 'pipeline',
        class: 'INPUT_MISSING',
        meaning: 'It is absent.'
    },
    freshness: {
        party: 'pipeline',
        class: 'INPUT_MISSING',
        meaning: 'It is too old.'
    },
    stage: {
        party: 'pipeline',
        class: 'INPUT_MISSING',
        meaning: 'It did not run, or did not succeed.'
    },
    publish: {
        party: 'pipeline',
        class: 'PUBLISH_FAILURE',
        meaning: 'It was not promoted.'
    },
    source: {
        party: 'pipeline',
        class: 'INPUT_MISSING',
        meaning: 'A parser threw: the code broke, not the data.'
    },
    mapper: {
        party: 'pipeline',
        class: 'INPUT_MISSING',
        meaning: 'A stage threw something unclassified.'
    },
    system: {
        party: 'service',
        class: 'STORAGE_UNAVAILABLE',
        meaning: 'A read from outside failed.'
    },
    sender: {
        party: 'service',
        class: 'PUBLISH_FAILURE',
        meaning: 'A write to outside failed.'
    },
    internal: {
        party: 'stopline',
        class: 'INPUT_MISSING',
        meaning: 'A bug in Stopline. It stops the line.'
    }
};
function isGroup(word) {
    return GROUPS.some((name)=>name === word);
}
function isKind(word) {
    return typeof word === 'string' && isGroup(/^([a-z]+)\/[\w.-]+$/.exec(word)?.[1]);
}
function groupOf(kind) {
    return kind.slice(0, kind.indexOf('/'));
}


/***/ }),

/***/ "src/findings/kinds/baseline.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ BASELINE_KINDS; }
/* harmony export */ });
/** How a version can differ from the good ones before it. A deliberate change must get through, so each is waivable. */ const BASELINE_KINDS = {
    'structure/shape-lost': {
        meaning: 'A file is valid, and holds a reply in place of its records, or has lost over half of its keys.',
        causes: "An API's error or rate-limit reply was saved as data.",
        remedy: 'Make the producer check the reply before it writes, and run it again.',
        waivable: true
    },
    'integrity/emptied': {
        meaning: 'A file, or a list in it, always had records and now has none.',
        causes: 'A failed request was taken for an empty result, or a selector no longer matches.',
        remedy: 'Make the producer fail when it finds nothing, and run it again.',
        waivable: true
    },
    'integrity/shrunk': {
        meaning: 'A file lost at least a quarter of its records, and three times as much as it usually moves, or half of them in several steep steps. The same goes for long lists inside its records. Or it lost more than max-shrink allows. It warns where a table grew by about as many records 14 times, and now by under half, or by just as many and now by a fifth fewer.',
        causes: 'Paging stopped early, or a partial reply replaced the whole.',
        remedy: 'Find where the producer loses records, and run it again.',
        waivable: true
    },
    'field/emptied': {
        meaning: 'A field is filled in under a tenth of its usual share of the records, or of the new records. Where old records have gaps too, that takes at least ten new ones. It only warns of under half where nearly all had it, and of under three quarters where all had it.',
        causes: 'A selector or a join no longer matches, or the source stopped giving the value.',
        remedy: 'Find out why the producer no longer gets this value, and run it again.',
        waivable: true
    },
    'field/gone': {
        meaning: 'A field, a column, a list or a table that was always there is gone.',
        causes: 'The source renamed or dropped it.',
        remedy: 'Have the producer write the field under its old name, or teach its consumers the new one.',
        waivable: true
    },
    'type/changed': {
        meaning: 'Most values of a field, or of its new records, have another type than it always had. A stray row of text in a table only warns.',
        causes: 'Columns shifted, the source added a unit or quotes, a message stands in place of a number, or a header was written again.',
        remedy: 'Have the producer write the type that it used to.',
        waivable: true
    },
    'integrity/repeated': {
        meaning: 'Records that were distinct are repeated in bulk: a fifth of them more than usual, or most new ones. Or three pages, or five files, that always differed have the same bytes.',
        causes: 'Paging returned the same page again, or a retry appended its records twice.',
        remedy: 'Make the producer idempotent, and run it again.',
        waivable: true
    },
    'integrity/garbled': {
        meaning: 'Text that was sound now has garbled letters, or has lost all its letters beyond ASCII.',
        causes: 'The source or the producer changed its encoding, such as from UTF-8 to Latin-1.',
        remedy: "Have the producer decode the source in the source's encoding, and write UTF-8. If the file is not meant to be UTF-8, set records.encoding.",
        waivable: true
    },
    'input/vanished': {
        meaning: "Most of a facet's files were deleted at once, or a file that came like clockwork was deleted without being retired.",
        causes: 'The producer emptied its folder, and then failed before it had written everything.',
        remedy: 'Bring the files back, and have the producer replace a file only once it has the new one.'
    },
    'integrity/grown': {
        meaning: 'A file has about twice its usual records or more, and grew three times as much as it usually moves.',
        causes: 'A filter was dropped, or a join multiplied the rows.',
        remedy: 'Look at where the new records come from.',
        severity: 'warning',
        waivable: true
    },
    'integrity/out-of-range': {
        meaning: 'A field has a number that is over eight times larger or smaller than any before, a date that is ten years from any before, or a newest date that went back.',
        causes: 'Another unit or decimal mark, a placeholder such as 0, -9999 or 1970, or an old copy from a cache.',
        remedy: 'Compare the new values with the source.',
        severity: 'warning',
        waivable: true
    },
    'integrity/constant': {
        meaning: 'A field that varied has one value in every record, or is zero in all the new ones. Or, for five days, a table has gained the same numbers, or one list that changed daily has stood still in a file that goes on changing.',
        causes: 'A default stands in for a value that could not be read, or the source has frozen.',
        remedy: 'Compare the new values with the source.',
        severity: 'warning',
        waivable: true
    },
    'integrity/not-unique': {
        meaning: 'A field had a different value in each record, and now repeats in a tenth of them or more.',
        causes: 'Ids were cut short, or a join multiplied the rows.',
        remedy: 'Look at how the producer fills this field.',
        severity: 'warning',
        waivable: true
    },
    'integrity/total-fell': {
        meaning: 'The sum of a field only ever rose, and has fallen by over a tenth.',
        causes: 'Part of a running total is missing, or the source counts in another way.',
        remedy: 'Compare the new values with the source.',
        severity: 'warning',
        waivable: true
    },
    'integrity/rewritten': {
        meaning: 'A table only ever gained records, and now a tenth or more of its old ones are changed or gone.',
        causes: 'The source revised its past, or the producer writes numbers or dates in another way.',
        remedy: 'Look at the diff of the old records.',
        severity: 'warning',
        waivable: true
    },
    'input/date-missing': {
        meaning: 'A date is missing from a regular run of dates, in a column or in the names of snapshots.',
        causes: 'A run failed or was dropped, and the next one did not catch up.',
        remedy: 'Have the producer fetch the missing days.',
        severity: 'warning'
    }
};


/***/ }),

/***/ "src/findings/kinds/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  GW: function() { return /* binding */ KINDS; },
  Kl: function() { return /* binding */ classOf; },
  PQ: function() { return /* binding */ kindInfo; }
});

// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __nccwpck_require__("src/findings/groups.js");
// EXTERNAL MODULE: ./build/src/findings/kinds/baseline.js
var baseline = __nccwpck_require__("src/findings/kinds/baseline.js");
;// CONCATENATED MODULE: ./build/src/findings/kinds/evidence.js
/** What can be wrong with an upstream's manifests, or with any of its evidence. */ const EVIDENCE_KINDS = {
    'input/no-manifest': {
        meaning: 'A manifest that should exist does not.',
        causes: 'The producer died between the data and its manifest, or did not run that day.',
        remedy: 'Run the producer again, so that it writes the data and its manifest.',
        waivable: false
    },
    'unsupported/format': {
        meaning: 'A file is in no format that Stopline can read for this purpose.',
        causes: 'A glob matches too much, or the layout is home-grown.',
        remedy: 'Narrow the glob, or describe the layout under fields.'
    },
    'unsupported/version': {
        meaning: 'A schema version is not among those accepted.',
        causes: 'The producer was upgraded before its consumers.',
        remedy: 'Teach the consumers the new version and list it under schema-versions, or roll the producer back.'
    },
    'unsupported/algorithm': {
        meaning: 'A hash uses an algorithm that Stopline does not have.',
        causes: 'The producer uses CRC, BLAKE or the like.',
        remedy: 'Have the producer write SHA-256.'
    },
    'parse/checksum': {
        meaning: 'A line of a checksum list is not a hash and a path.',
        causes: 'The list was cut short, or other output got into it.',
        remedy: 'Have the producer write it again with sha256sum.'
    },
    'integrity/hash': {
        meaning: 'A file does not have its declared hash.',
        causes: 'It changed after its manifest was written, or git converted its line endings.',
        remedy: 'Have the producer write the data and its manifest again, together.'
    },
    'integrity/size': {
        meaning: 'A file does not have its declared size.',
        causes: 'It changed after its manifest was written.',
        remedy: 'Have the producer write the data and its manifest again, together.'
    },
    'integrity/count': {
        meaning: 'A file does not have its declared number of records.',
        causes: 'The producer counted before it filtered, or the file was cut short.',
        remedy: 'Have the producer count what it writes, and run it again.'
    },
    'integrity/time-range': {
        meaning: "A file's timestamps do not span its declared range.",
        causes: 'The producer declared the window that it asked for, not what it got.',
        remedy: 'Have the producer take the range from the records that it writes.'
    },
    'integrity/incomplete': {
        meaning: 'A manifest says that its data is incomplete or invalid.',
        causes: 'The producer stopped early, or its own validation failed.',
        remedy: 'Run the producer to its end.'
    },
    'integrity/chain': {
        meaning: 'A file was derived from an input that has changed since.',
        causes: 'The input was rebuilt, and what depends on it was not.',
        remedy: 'Run the deriving stage again.'
    },
    'integrity/other-run': {
        meaning: 'A manifest or a ledger is not from the newest run, or disagrees with it.',
        causes: 'A run died between its outputs, or two runs wrote at once.',
        remedy: 'Run the producer again, one run at a time.'
    },
    'closure/counters': {
        meaning: "A run's or a manifest's counters do not add up.",
        causes: 'Items are dropped on a path that no counter sees.',
        remedy: 'Have the producer count every item in exactly one way.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/files.js
/** What can go wrong with any file. */ const FILE_KINDS = {
    'input/missing': {
        meaning: 'A needed file does not exist.',
        causes: 'The producer did not run or wrote elsewhere, an artifact was not downloaded, or the path is mistyped.',
        remedy: 'Run the job that writes this file, or correct the path.'
    },
    'structure/outside-checkout': {
        meaning: 'A path leaves the checkout, by "..", as an absolute path or through a link. It was not opened.',
        causes: 'The producer recorded a path from its own machine.',
        remedy: 'Have the producer write relative paths to files inside the repository.'
    },
    'system/unreadable': {
        meaning: 'A file or folder exists and could not be read.',
        causes: 'Its permissions, or an I/O error.',
        remedy: 'Make it readable to this job, and run again.'
    },
    'unsupported/too-large': {
        meaning: "A file, or a part of it, is past one of Stopline's limits.",
        causes: 'A data file was named where evidence was expected, or one document holds what should be many records.',
        remedy: 'Check the path. Have the producer write large data as JSONL or CSV, with one record a line.'
    },
    'parse/empty': {
        meaning: 'The file is empty, and its format does not allow that.',
        causes: 'A download failed after the shell had already emptied the file.',
        remedy: 'Make the producer fail when its fetch fails (curl --fail, set -o pipefail), and run it again.'
    },
    'parse/html': {
        meaning: 'The file is a web page, not data.',
        causes: 'An error page, a login page or a rate-limit notice was saved in place of the data.',
        remedy: 'Make the producer check the HTTP status and content type (curl --fail), and run it again.'
    },
    'parse/json': {
        meaning: 'A JSON file or line does not parse.',
        causes: 'A download or a write was cut short, a log line got mixed in, or merge conflict markers were committed.',
        remedy: 'Mend what writes that line, and run it again. If the file was cut short, write to a temporary file and rename it when it is whole.'
    },
    'parse/yaml': {
        meaning: 'A YAML file does not parse.',
        causes: 'A slip in indentation or quoting, a repeated key, or too many aliases.',
        remedy: 'Correct whatever writes that line.'
    },
    'internal/error': {
        meaning: 'Stopline itself failed, so the check proves nothing.',
        causes: 'A bug in Stopline.',
        remedy: 'Run again with STOPLINE_DEBUG=1, and report the trace that it prints.',
        waivable: false
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/formats.js
const WRITE_AGAIN = 'Have the producer write to a temporary file and rename it when it is whole, and run it again.';
/** A file that is not what its name promises. */ const FORMAT_KINDS = {
    'parse/parquet': {
        meaning: 'A Parquet file is cut short, damaged, or not Parquet.',
        causes: 'A download was interrupted, or the writer was not closed, so the footer is missing.',
        remedy: WRITE_AGAIN
    },
    'parse/sqlite': {
        meaning: 'A SQLite database is cut short, damaged, or not SQLite.',
        causes: 'A download was interrupted, or the file was copied while a program was writing to it.',
        remedy: 'Have the producer close the database before it is committed, and run it again.'
    },
    'parse/xml': {
        meaning: 'An XML file is not well formed.',
        causes: 'A download or a write was cut short, or text was put into it without escaping "&" and "<".',
        remedy: 'Have the producer check the download, or write the file with an XML library, and run it again.'
    },
    'parse/zip': {
        meaning: 'A zip archive or a workbook is cut short, damaged, or not a zip archive.',
        causes: 'A download was interrupted, or the writer was not closed, so the directory is missing.',
        remedy: WRITE_AGAIN
    },
    'parse/wrong-format': {
        meaning: 'An image, a document, an archive or a web page is not in the format that its name promises, or a calendar is cut short.',
        causes: 'An error message was saved in place of the file, or the file has the wrong extension.',
        remedy: 'Make the producer check the HTTP status and content type (curl --fail), or correct the name.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/freshness.js
const FRESHNESS_KINDS = {
    'freshness/stale': {
        meaning: 'A facet, or a file in it that came like clockwork, has had no new content for longer than its limit.',
        causes: 'The source froze, a token expired, or the job that fetches it swallows its errors or no longer runs.',
        remedy: 'Find out why the job that writes it brings nothing new. If the source is quiet on purpose, add a waiver or raise its max-age.'
    },
    'freshness/aging': {
        meaning: 'Data is past its warn-age, and not yet stale.',
        causes: 'A late or missed delivery.',
        remedy: 'Look at the job that writes it before it stops the line.',
        severity: 'warning'
    },
    'freshness/quiet': {
        meaning: 'A file that changes irregularly has been silent for far longer than ever, while its producer still delivers.',
        causes: 'Its source is quiet or has ended, or the step that fetches it no longer finds anything new.',
        remedy: 'Look at the source, and at the step that writes this file.',
        severity: 'warning'
    },
    'freshness/missing': {
        meaning: 'A path of a facet matches no file, or the facet never had content.',
        causes: 'The path is mistyped, or the files were moved, deleted, ignored by git or never committed.',
        remedy: 'Correct the path, or run the job that writes these files and commit them.'
    },
    'freshness/unproven': {
        meaning: 'HEAD has no parent, so every file looks as new as the last push.',
        causes: 'A data branch is force-pushed as a single commit, or the repository is new.',
        remedy: "Give the facet records.timestamp and records.max-age, or a heartbeat. Or keep the branch's history.",
        severity: 'warning'
    },
    'freshness/old-records': {
        meaning: 'The newest timestamp in a file is older than records.max-age.',
        causes: 'The source serves a frozen copy, and the job commits it again.',
        remedy: 'Find out why the source gives no newer records.'
    },
    'freshness/old-run': {
        meaning: 'The newest run is older than its age limit.',
        causes: 'The schedule stopped, or later runs died before they wrote a record.',
        remedy: 'Run the producer again, and find out why it stopped.'
    },
    'freshness/source': {
        meaning: 'dbt found a source stale.',
        causes: 'Its loader stopped.',
        remedy: 'Fix the job that loads this source.'
    },
    'input/nothing-to-ignore': {
        meaning: 'A name under ignore-fields is in none of the files, so a change of timestamp may count as new data.',
        causes: 'The name is mistyped, or the producer renamed or dropped the field.',
        remedy: 'Write the name as the files have it, or remove it from the policy.'
    },
    'integrity/future-date': {
        meaning: 'A commit, a run, a record or a generation is dated in the future, so its age means nothing.',
        causes: 'A wrong clock, a local time written as UTC, or a --now that lies in the past.',
        remedy: 'Correct the clock or the zone of whatever wrote it, and have it write again.'
    },
    'system/git-history': {
        meaning: 'The history that a check needs is out of reach.',
        causes: 'The clone is shallow and its remote cannot be reached, fetch-history is false, a submodule is not checked out, or there is no .git.',
        remedy: 'Let Stopline fetch (a token with contents: read), or check out with fetch-depth: 0.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/platform.js
/** What can be wrong with the policy, and with GitHub. */ const PLATFORM_KINDS = {
    'structure/policy': {
        meaning: 'The policy or a setting is not valid, so nothing was checked.',
        causes: 'A mistyped key, a malformed value, or nothing to check.',
        remedy: 'Correct it at the place that the message names.'
    },
    'input/policy-weakened': {
        meaning: 'A pull request makes the policy demand less.',
        causes: 'A stage or a source is being retired, or a check is being silenced.',
        remedy: 'Have a reviewer confirm that this is meant.',
        severity: 'warning',
        waivable: false
    },
    'input/quarantined': {
        meaning: 'Quarantine kept uncommitted changes out of the commit.',
        causes: 'A file stops the line, or must be committed together with one that does.',
        remedy: 'Read the copies to see what the source sent. The next good version is committed as usual.',
        severity: 'notice'
    },
    'system/not-quarantined': {
        meaning: 'A bad file could not be set aside, so it was left as it is, and a commit is not safe.',
        causes: 'A full disk, permissions, a link in the way, or another process that is writing the file or the index.',
        remedy: 'Commit nothing. Remove the cause that the message names, and run again.',
        waivable: false
    },
    'stage/failing-runs': {
        meaning: 'The watched workflow has failed several times in a row.',
        causes: 'Whatever its logs say.',
        remedy: 'Read the log of its last run, and fix the cause.'
    },
    'stage/no-recent-success': {
        meaning: 'The watched workflow has not succeeded within max-success-age.',
        causes: 'It keeps failing, or its schedule no longer fires.',
        remedy: 'Run it by hand, and check its schedule.'
    },
    'stage/no-runs': {
        meaning: 'The watched workflow has no completed run on its branch.',
        causes: 'It has no trigger for that branch, or the branch is mistyped.',
        remedy: 'Run the workflow, or correct watchdog.branch.'
    },
    'stage/workflow-disabled': {
        meaning: 'The watched workflow is disabled.',
        causes: 'Someone disabled it, or GitHub did, after 60 days without activity in a public repository.',
        remedy: 'Enable it on the Actions tab.'
    },
    'system/github-api': {
        meaning: "GitHub's API could not be read.",
        causes: 'A missing permission, a mistyped workflow, a rate limit or an outage.',
        remedy: 'Give the job actions: read and issues: write, and check watchdog.workflow.',
        waivable: false
    },
    'sender/github-api': {
        meaning: 'The alarm could not be written to GitHub.',
        causes: 'A missing permission, issues that are turned off, a rate limit or an outage.',
        remedy: 'Give the job issues: write, and turn issues on for the repository.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/publication.js
/** What can be wrong with a ledger or a generation. */ const PUBLICATION_KINDS = {
    'closure/dropped': {
        meaning: 'A selected item has no outcome.',
        causes: 'An exception, a filter or a time-out skips items without a word.',
        remedy: 'Have the producer record an outcome on every path, errors too.'
    },
    'closure/doubled': {
        meaning: 'An item has two outcomes.',
        causes: 'A retry recorded it again.',
        remedy: "Have the producer keep only each item's final outcome."
    },
    'closure/unselected': {
        meaning: 'An outcome is for an item that was not selected.',
        causes: 'The selection and the outcomes are from different runs, or ids are not stable.',
        remedy: 'Have the producer write both in one run, with the same ids.'
    },
    'closure/groundless': {
        meaning: 'An outcome contradicts itself: normalised with no output, or a duplicate of nothing that was kept.',
        causes: 'An empty result was counted as a success, the original was dropped or failed, or duplicates name each other.',
        remedy: 'Have the producer record what really became of the item.'
    },
    'closure/counts': {
        meaning: 'Declared totals are not what the items give.',
        causes: 'Totals are kept apart from the items, and the two drifted.',
        remedy: 'Have the producer count its totals from the outcomes and files.'
    },
    'closure/not-complete': {
        meaning: 'A ledger declares COMPLETE, and is not.',
        causes: 'The producer says COMPLETE whenever it reaches its end.',
        remedy: 'Resolve what is left, or have the producer declare PARTIAL.'
    },
    'closure/too-many-failed': {
        meaning: 'More items failed than max-failed allows.',
        causes: 'Whatever the reasons in the ledger say.',
        remedy: 'Fix the failures, and build the generation again.'
    },
    'field/identity': {
        meaning: 'A generation does not record what it was made from.',
        causes: 'The producer does not write these identity fields.',
        remedy: 'Have the producer record them in generation.json.'
    },
    'integrity/limit': {
        meaning: 'A count or a metric is outside its limits, or absent.',
        causes: 'Quality dropped, or the producer no longer measures it.',
        remedy: 'Find the change that moved it, and build the generation again.'
    },
    'integrity/golden': {
        meaning: 'A value differs from its golden one.',
        causes: 'Normalisation or chunking changed.',
        remedy: 'Undo the change. If it is meant, update the golden file in the same pull request.'
    },
    'integrity/drift': {
        meaning: 'A count or a metric moved too far from the current generation.',
        causes: 'Items were lost, or normalisation or chunking changed.',
        remedy: 'Find the cause. If the change is meant, publish it as a correction or add a waiver.',
        waivable: true
    },
    'integrity/not-reproducible': {
        meaning: 'The same source and configuration gave another output.',
        causes: 'Code changed without a change of config_fingerprint, or the output depends on time or order.',
        remedy: "Put the code's version in config_fingerprint, or make the stage deterministic.",
        waivable: true
    },
    'integrity/unstable-id': {
        meaning: 'Unchanged content has a new id.',
        causes: 'Ids come from a position, a time or a random number.',
        remedy: 'Derive ids from the source or the content.',
        waivable: true
    },
    'integrity/stale-cache': {
        meaning: 'The configuration, schema or embedding changed, and the cache namespace did not.',
        causes: 'The namespace is a constant.',
        remedy: 'Derive cache_namespace from all three.',
        waivable: true
    },
    'input/no-generation': {
        meaning: 'A publication has no current generation.',
        causes: 'Nothing was published yet, or root is mistyped.',
        remedy: 'Publish a generation.'
    },
    'freshness/same-source': {
        meaning: "A publication's source digest has not changed for longer than its max-age.",
        causes: 'The source froze, and the build goes on making new generations from it.',
        remedy: 'Find out why the source brings nothing new.',
        severity: 'warning'
    },
    'publish/missing-file': {
        meaning: 'A file that a generation should have is not there.',
        causes: 'The build or a copy was interrupted.',
        remedy: 'Stage one whole generation, and publish it.'
    },
    'publish/mixed': {
        meaning: "A generation holds a file that it does not list, or another generation's.",
        causes: 'The staging folder was not emptied between runs.',
        remedy: 'Build each generation in an empty folder.'
    },
    'publish/edited': {
        meaning: 'A published generation was changed, or would be.',
        causes: 'Files were patched in place, or an id was used again.',
        remedy: 'Restore it, and publish the change as a new generation that supersedes it.'
    },
    'publish/out-of-order': {
        meaning: 'A generation is older than the current one, or supersedes one that does not exist.',
        causes: 'A late retry of an earlier run, or a mistyped id.',
        remedy: 'Build a new generation from the present state.'
    },
    'publish/reverted': {
        meaning: 'An old current.json is back, and nothing records why.',
        causes: 'A git revert, a merge that took the wrong side, or a job that pushed from an old checkout.',
        remedy: 'Restore the newer current.json. If going back is meant, run "stopline rollback" with --to and --reason.'
    },
    'system/unwritable': {
        meaning: 'The target could not be written.',
        causes: 'A full disk, a read-only file system, or permissions.',
        remedy: 'Make room or grant access, and run again. Nothing was half written.'
    },
    'system/locked': {
        meaning: 'Another process holds the lock.',
        causes: 'Two publishes run at once.',
        remedy: 'Wait for the other, or put both in one concurrency group.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/records.js
/** What can be wrong inside a data file, or inside evidence. */ const RECORD_KINDS = {
    'parse/csv': {
        meaning: 'A table has a row with more or fewer cells than its header, or a broken quote, or is not text.',
        causes: 'A write was cut short, or cells were joined without quoting.',
        remedy: 'Have the producer write the file with a CSV library, in UTF-8, and run it again.'
    },
    'parse/encoding': {
        meaning: 'A file has bytes that are not text in its encoding.',
        causes: 'A spreadsheet or an older system saved it in another encoding than UTF-8, or than the stated one.',
        remedy: 'Set encoding under records, as in encoding: windows-1252, or have the producer write UTF-8.'
    },
    'parse/gzip': {
        meaning: 'A .gz file is cut short, damaged, or not gzip.',
        causes: 'A download or a write was interrupted, or the client had already unpacked it.',
        remedy: 'Have the producer fetch or write it again.'
    },
    'structure/no-records': {
        meaning: 'There is no array where the rule at points.',
        causes: 'The reply is an error, or its layout changed.',
        remedy: 'Have the producer check the reply before it writes, or correct the pointer in "at".'
    },
    'field/missing': {
        meaning: 'A needed field is absent or empty.',
        causes: 'The source renamed or dropped it, or the producer does not write it.',
        remedy: 'Have the producer write the field.'
    },
    'type/mismatch': {
        meaning: 'A value has the wrong type.',
        causes: 'A placeholder such as n/a, a number written as text, or a changed source format.',
        remedy: 'Have the producer write the right type.'
    },
    'type/timestamp': {
        meaning: 'A timestamp does not parse, or could be read in two ways.',
        causes: 'A local date format, a two-digit year, or a placeholder.',
        remedy: 'Have the producer write ISO 8601, such as 2026-05-17T08:00:00Z.'
    },
    'code/not-allowed': {
        meaning: 'A value is outside what its schema or contract allows.',
        causes: 'The source has a new category or status, or the producer has a bug.',
        remedy: 'Find where the producer gets the value. If it is legitimate, allow it in the schema or the policy.'
    },
    'integrity/duplicate-id': {
        meaning: 'Two records of one file have the same id.',
        causes: 'A retry appended a page twice, or the id is not unique at the source.',
        remedy: 'Make the producer idempotent, or use an id of several fields.'
    },
    'integrity/digest': {
        meaning: 'Two ids have the same digest.',
        causes: 'The same content came in under two names, and survived deduplication.',
        remedy: 'Have the producer deduplicate by digest, or derive ids from content.'
    },
    'integrity/order': {
        meaning: 'A field that must never decrease does.',
        causes: 'Results were written as they completed, not in the order of the source.',
        remedy: 'Have the producer sort before it writes.'
    },
    'integrity/min-count': {
        meaning: 'A file has fewer records than min-count.',
        causes: 'Paging stopped early, or a filter is too strict.',
        remedy: 'Find where the producer loses records, and run it again.'
    },
    'integrity/vector': {
        meaning: 'A vector has another length, or holds something other than finite numbers.',
        causes: 'The embedding model changed, or it returned NaN.',
        remedy: 'Embed everything again with one model.'
    },
    'integrity/span': {
        meaning: "A span's text is not the slice of its document that its offsets name.",
        causes: 'The offsets are in another unit, or the document was normalised after it was cut.',
        remedy: 'Compute offsets on the final text, in the unit that the policy states.'
    },
    'integrity/reference': {
        meaning: 'A record refers to one that does not exist.',
        causes: 'Files from different runs were mixed, or a record was dropped after others came to refer to it.',
        remedy: 'Build both files in one run.'
    },
    'input/lfs-pointer': {
        meaning: 'A file is a Git LFS pointer, not the data.',
        causes: 'The checkout did not fetch LFS objects.',
        remedy: 'Set lfs: true on actions/checkout, or run git lfs pull.'
    },
    'input/unchecked': {
        meaning: 'Something was not verified, and must not look as if it had been.',
        causes: 'It lies outside the checkout, its format has no records to count, or nothing is declared about it.',
        remedy: 'Have the producer declare a hash and a count, and check the file out.',
        severity: 'warning'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/runs.js
/** What can be wrong with an upstream's run. */ const RUN_KINDS = {
    'input/no-run': {
        meaning: 'An upstream has no run record.',
        causes: 'The producer never ran, its artifact was not downloaded, or the glob is mistyped.',
        remedy: 'Run the producer, and make its record available to this job.'
    },
    'input/partial': {
        meaning: 'A run or a ledger is partial.',
        causes: 'Some items failed or are not supported, or its scope is not pinned.',
        remedy: 'Have the producer finish the rest. If partial results are acceptable, set allow-partial and give reason codes.'
    },
    'input/substituted': {
        meaning: 'A run used a substitute for a required input.',
        causes: 'The input was absent, and the producer fell back on a cached or default one.',
        remedy: 'Restore the input, and run the producer again.',
        severity: 'warning'
    },
    'input/outside-seam': {
        meaning: 'A run read an input outside its seams, or does not say what it read.',
        causes: "The producer reaches into another stage's private files.",
        remedy: 'Have the producer read through the agreed seam, and list its inputs.'
    },
    'stage/never-completed': {
        meaning: 'The newest run has no end.',
        causes: 'It was killed or timed out, or is still running.',
        remedy: 'Run the producer to its end.'
    },
    'stage/nothing-ran': {
        meaning: 'A record is green, and shows that nothing ran.',
        causes: 'dbt docs generate or compile overwrote the results, --empty was given, or a selector matched nothing.',
        remedy: 'Check the record of the run that does the work, before another command replaces it.'
    },
    'stage/nothing-processed': {
        meaning: 'Every item of a run or a stage failed, or was skipped with no reason.',
        causes: 'Each error was caught and counted, and the run carried on.',
        remedy: 'Fix what makes the items fail. If they are skipped on purpose, have the stage give a reason code.'
    },
    'stage/model-shortfall': {
        meaning: 'A model stage gave fewer items than it selected, with no reason.',
        causes: 'Calls timed out or were refused, or answers that did not parse were dropped.',
        remedy: 'Run the stage again on the same selection. If items are left out on purpose, give a reason code.',
        class: 'MODEL_FAILURE'
    },
    'stage/other-prompt': {
        meaning: "A model stage's prompt_hash is absent, or is not the policy's prompt-hash.",
        causes: 'The prompt was edited.',
        remedy: 'Restore the prompt. If the change is meant, put its hash in the policy.',
        class: 'MODEL_FAILURE'
    },
    'stage/warned': {
        meaning: 'A stage ended with a warning, or one that is not expected failed.',
        causes: 'A dbt test with the severity warn, or a step with continue-on-error.',
        remedy: "Read the stage's log. If it matters, make it an expected stage or an error.",
        severity: 'warning'
    },
    'structure/unknown-family': {
        meaning: 'A family under schema-versions is in none of the manifests and run records.',
        causes: 'It is mistyped in the policy, or the producer renamed it or no longer writes it.',
        remedy: 'Correct the name in the policy, or have the producer write that family again.'
    },
    'structure/empty-manifest': {
        meaning: 'A manifest lists no file.',
        causes: 'The command that writes it failed, or found no files.',
        remedy: 'Have the producer write its files, and then the manifest.'
    },
    'structure/error-contract': {
        meaning: 'An error in a run record lacks what its class requires.',
        causes: 'The producer builds its errors by hand.',
        remedy: 'Have the producer fill the details of the class, or record its stages with stopline run.'
    },
    'integrity/status': {
        meaning: 'A run does not say error, and holds errors or a failed stage.',
        causes: 'An exception was caught and the run carried on.',
        remedy: 'Fix the error, and make the producer report it in its status.'
    },
    'integrity/empty': {
        meaning: 'A run produced nothing, without declaring, explaining and proving that.',
        causes: 'An error was collapsed into an empty result.',
        remedy: 'Find out why there was no output. If there was truly nothing new, have the producer say empty_success with a reason code, and set allow-empty.'
    },
    'integrity/test-failed': {
        meaning: 'A dbt data test, or an assertion in an OpenLineage event, failed.',
        causes: 'The data breaks an assumption of the project.',
        remedy: "Read the test's result, and fix the source or the model."
    },
    'publish/not-promoted': {
        meaning: 'A required output was not promoted.',
        causes: 'The run failed or stopped before its publish stage.',
        remedy: 'Fix the run, so that it promotes its output.'
    },
    'publish/despite-mismatch': {
        meaning: 'An output was promoted although its run found an integrity mismatch.',
        causes: 'The publish stage does not wait for the checks.',
        remedy: 'Withdraw the output, and make publishing depend on the checks.'
    },
    'mapper/unclassified': {
        meaning: 'A stage failed with an error that carries no class.',
        causes: 'An uncaught exception, a non-zero exit code, or a signal.',
        remedy: "Read the stage's log, and fix the cause. To classify it, give stopline run --on-failure."
    },
    'input/upstream-error': plainError('INPUT_MISSING'),
    'structure/upstream-error': plainError('SCHEMA_MISMATCH'),
    'integrity/upstream-error': plainError('INTEGRITY_MISMATCH'),
    'system/upstream-error': plainError('STORAGE_UNAVAILABLE'),
    'system/model-error': {
        ...plainError('MODEL_FAILURE'),
        class: 'MODEL_FAILURE'
    },
    'publish/upstream-error': plainError('PUBLISH_FAILURE')
};
function plainError(errorClass) {
    return {
        meaning: `An upstream recorded an error of the class ${errorClass}, with no kind.`,
        causes: 'Whatever its message says.',
        remedy: 'Fix the producer, and run it again.'
    };
}

;// CONCATENATED MODULE: ./build/src/findings/kinds/stages.js
const STAGE_KINDS = {
    'stage/missing': {
        meaning: 'An expected stage is not there, so the run would be shorter instead of red.',
        causes: 'It was deleted or renamed in a refactor or a merge, or it is not in needs, or the step has no id.',
        remedy: 'Restore the stage. If it was retired on purpose, remove it from the expected stages in the same change.'
    },
    'stage/failed': {
        meaning: 'A stage failed, even if continue-on-error kept the run green.',
        causes: "Whatever that stage's log says.",
        remedy: "Read the stage's log, fix the cause, and run the pipeline again."
    },
    'stage/skipped': {
        meaning: 'An expected stage was skipped.',
        causes: 'Its condition is never true any more, or a stage before it failed.',
        remedy: 'Fix its condition or the stage before it. If skipping is normal, list it under may-skip.'
    },
    'stage/unfinished': {
        meaning: 'A stage was cancelled, or has not ended.',
        causes: 'A time-out, a newer run in the same concurrency group, or a check that runs before the stage.',
        remedy: 'Run the stage to its end, and check after it.'
    },
    'structure/stage-table': {
        meaning: 'The table of declared stages is not where the policy says, or is not a table of names.',
        causes: 'The file was restructured, or stages.declared.at points at the wrong place.',
        remedy: 'Point stages.declared.at at a list of names, a list of named objects, or a map.'
    }
};

;// CONCATENATED MODULE: ./build/src/findings/kinds/index.js











/** Every kind that Stopline itself raises. One that is not described here does not compile. */ const KINDS = {
    ...FILE_KINDS,
    ...FORMAT_KINDS,
    ...STAGE_KINDS,
    ...FRESHNESS_KINDS,
    ...RECORD_KINDS,
    ...baseline/* BASELINE_KINDS */.Y,
    ...RUN_KINDS,
    ...EVIDENCE_KINDS,
    ...PUBLICATION_KINDS,
    ...PLATFORM_KINDS
};
/** Undefined for a kind that a producer made up. */ function kindInfo(kind) {
    return Object.hasOwn(KINDS, kind) ? KINDS[kind] : undefined;
}
/** The class that a kind has unless a finding says otherwise. */ function classOf(kind) {
    return kindInfo(kind)?.class ?? groups/* GROUP_INFO */.JO[(0,groups/* groupOf */.F8)(kind)].class;
}


/***/ }),

/***/ "src/findings/problem.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   CC: function() { return /* binding */ problem; },
/* harmony export */   JD: function() { return /* binding */ hasError; },
/* harmony export */   Rg: function() { return /* binding */ withDefaultPlace; },
/* harmony export */   dE: function() { return /* binding */ formatPlace; }
/* harmony export */ });
/* harmony import */ var _kinds_index_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("src/findings/kinds/index.js");

/** `data/prices.csv:3`, or nothing where there is no file. */ function formatPlace({ file, line }) {
    if (file === undefined) return '';
    return line ? `${file}:${line}` : file;
}
/**
 * A problem of one of Stopline's own kinds, with that kind's class, severity and remedy unless `extra` says otherwise.
 */ function problem(kind, message, extra = {}) {
    const info = _kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW[kind];
    return {
        kind,
        class: extra.class ?? (0,_kinds_index_js__WEBPACK_IMPORTED_MODULE_0__/* .classOf */ .Kl)(kind),
        severity: extra.severity ?? info.severity ?? 'error',
        message,
        remedy: extra.remedy ?? info.remedy,
        file: extra.file,
        line: extra.line,
        details: extra.details ?? {},
        history: extra.history,
        accept: extra.accept
    };
}
/** A problem with no file of its own, such as a missing one, points at the place that asked for it. */ function withDefaultPlace(found, place) {
    return found.file ? found : {
        ...found,
        ...place
    };
}
function hasError(problems) {
    return problems.some(({ severity })=>severity === 'error');
}


/***/ }),

/***/ "src/findings/usage-error.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ UsageError; }
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("src/findings/problem.js");

/** A bad policy, flag or override. Nothing was checked, and the exit code is 2. */ class UsageError extends Error {
    reason;
    name = 'UsageError';
    place;
    /** The Action's input that is at fault. */ input;
    constructor(reason, origin){
        super(origin && 'file' in origin ? `${(0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPlace */ .dE)(origin)}: ${reason}` : reason), this.reason = reason;
        if (origin && 'input' in origin) this.input = origin.input;
        else this.place = origin;
    }
}


/***/ }),

/***/ "src/guards/stages/table-names.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ namesInTable; }
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("src/util/values.js");

/** The names in a list of names, a list of named objects, or a map. Undefined for anything else. */ function namesInTable(table, nameKey = 'name') {
    if ((0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(table)) return Object.keys(table);
    if (!Array.isArray(table)) return undefined;
    // An item without a name, such as a step without an id, is not a stage.
    const names = table.map((item)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(item) ? item[nameKey] : item);
    return names.filter((name)=>typeof name === 'string' || typeof name === 'number').map(String);
}


/***/ }),

/***/ "src/util/text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   KE: function() { return /* binding */ listed; },
/* harmony export */   T1: function() { return /* binding */ formatShare; },
/* harmony export */   Xq: function() { return /* binding */ formatSize; },
/* harmony export */   ZV: function() { return /* binding */ formatNumber; },
/* harmony export */   h: function() { return /* binding */ suggestion; },
/* harmony export */   hS: function() { return /* binding */ counted; },
/* harmony export */   ht: function() { return /* binding */ detached; },
/* harmony export */   qN: function() { return /* binding */ paragraphs; },
/* harmony export */   z4: function() { return /* binding */ byText; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__("fastest-levenshtein/esm/mod.js");

/** `100,000`, whatever the locale. */ function formatNumber(value) {
    return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : String(value);
}
function formatSize(bytes) {
    return bytes >= 2 ** 20 ? `${formatNumber(Math.round(bytes / 2 ** 20))} MiB` : counted(bytes, 'byte');
}
/** `1 file`, `1,200 files`. */ function counted(count, noun, plural = `${noun}s`) {
    return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}
/** `a, b and c`, or `a, b and 7 more`. `total` is for a list that is already a sample. */ function listed(items, most = 5, total = items.length) {
    const shown = items.slice(0, most).map(String);
    if (total > shown.length) shown.push(`${formatNumber(total - shown.length)} more`);
    return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join()}` : shown.join();
}
/** ` Did you mean "max-age"?`, or else the choices. */ function suggestion(word, known) {
    if (known.length === 0) return '';
    const lower = word.toLowerCase();
    const completion = known.find((choice)=>lower.length > 2 && choice.toLowerCase().startsWith(lower));
    const nearest = completion ?? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .k)(lower, known);
    const isNear = completion !== undefined || (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .I)(lower, nearest.toLowerCase()) <= Math.max(2, word.length / 2);
    return isNear ? ` Did you mean "${nearest}"?` : ` The choices are ${listed(known, 20)}.`;
}
/** Orders text by code unit, so that a report is the same in every locale. */ function byText(a, b) {
    return a < b ? -1 : Number(a > b);
}
/** A fraction of one as a percentage: `12.5%`. */ function formatShare(share) {
    return `${Number((share * 100).toFixed(2))}%`;
}
/** Each section's lines as a paragraph. An empty section leaves no gap. */ function paragraphs(sections) {
    const texts = sections.filter((lines)=>lines.length > 0).map((lines)=>lines.join('\n'));
    return `${texts.join('\n\n')}\n`;
}
/** V8 keeps a long text alive for as long as any part that was cut from it, unless the part is short. This is a copy. */ function detached(part) {
    return part.length < 13 ? part : JSON.parse(JSON.stringify(part));
}


/***/ }),

/***/ "src/util/values.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   eC: function() { return /* binding */ ownValue; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   mP: function() { return /* binding */ pointerKeys; },
/* harmony export */   st: function() { return /* binding */ toList; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function textOf(value) {
    return typeof value === 'string' && value !== '' ? value : undefined;
}
/** For the places where one item may stand for a list of one. */ function toList(value) {
    if (value === undefined) return [];
    return Array.isArray(value) ? value : [
        value
    ];
}
/** The keys of a JSON pointer: `/a~1b/0` gives `a/b` and `0`. */ function pointerKeys(pointer) {
    if (pointer === '') return [];
    const keys = pointer.split('/').slice(1);
    return keys.map((key)=>key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
/** The pointer of one key: `a/b` gives `/a~1b`. */ function pointerTo(key) {
    return `/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}
/** Only a value's own keys count, so `constructor` finds nothing. */ function ownValue(value, key) {
    const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    return isThere ? value[key] : undefined;
}
/** What a JSON pointer finds. */ function valueAt(document, pointer) {
    return pointerKeys(pointer).reduce(ownValue, document);
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		id: moduleId,
/******/ 		loaded: false,
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Flag the module as loaded
/******/ 	module.loaded = true;
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ !function() {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = function(queue) {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach(function(fn) { fn.r--; });
/******/ 			queue.forEach(function(fn) { fn.r-- ? fn.r++ : fn(); });
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = function(deps) { return deps.map(function(dep) {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then(function(r) {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, function(e) {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = function(fn) { fn(queue); };
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = function() {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}); };
/******/ 	__nccwpck_require__.a = function(module, body, hasAwait) {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise(function(resolve, rej) {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = function(fn) { queue && fn(queue), depQueues.forEach(fn), promise["catch"](function() {}); };
/******/ 		module.exports = promise;
/******/ 		body(function(deps) {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = function() { return currentDeps.map(function(d) {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}); }
/******/ 			var promise = new Promise(function(resolve) {
/******/ 				fn = function() { resolve(getResult); };
/******/ 				fn.r = 0;
/******/ 				var fnQueue = function(q) { q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))); };
/******/ 				currentDeps.map(function(dep) { dep[webpackQueues](fnQueue); });
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, function(err) { (err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue); });
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ !function() {
/******/ 	var getProto = Object.getPrototypeOf ? function(obj) { return Object.getPrototypeOf(obj); } : function(obj) { return obj.__proto__; };
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; Object(current) === current && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach(function(key) { def[key] = function() { return value[key]; }; });
/******/ 		}
/******/ 		def['default'] = function() { return value; };
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ !function() {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = function(exports, definition) {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ !function() {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = function(chunkId) {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce(function(promises, key) {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ !function() {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = function(chunkId) {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".js";
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ !function() {
/******/ 	__nccwpck_require__.o = function(obj, prop) { return Object.prototype.hasOwnProperty.call(obj, prop); }
/******/ }();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ !function() {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = function(exports) {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/node module decorator */
/******/ !function() {
/******/ 	__nccwpck_require__.nmd = function(module) {
/******/ 		module.paths = [];
/******/ 		if (!module.children) module.children = [];
/******/ 		return module;
/******/ 	};
/******/ }();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ !function() {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		"index": 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = function(data) {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = function(chunkId, promises) {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, function(e) {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise(function(resolve) { installedChunkData = installedChunks[chunkId] = [resolve]; })])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ }();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Nv: function() { return /* reexport */ classes/* CLASSES */.Nv; },
  fd: function() { return /* reexport */ groups/* GROUPS */.fd; },
  Ax: function() { return /* reexport */ assertStages; },
  z6: function() { return /* reexport */ check; },
  IW: function() { return /* reexport */ checkFreshness; },
  rL: function() { return /* reexport */ domainError; },
  rg: function() { return /* reexport */ isStoplineError; },
  mk: function() { return /* reexport */ publish; },
  tW: function() { return /* reexport */ quarantine; },
  dU: function() { return /* reexport */ rollback; },
  dw: function() { return /* reexport */ stage; },
  ni: function() { return /* binding */ start; },
  h5: function() { return /* reexport */ jobs_status; },
  qL: function() { return /* reexport */ writeGeneration; }
});

// EXTERNAL MODULE: ./build/src/findings/classes.js
var classes = __nccwpck_require__("src/findings/classes.js");
// EXTERNAL MODULE: ./build/src/findings/groups.js
var groups = __nccwpck_require__("src/findings/groups.js");
;// CONCATENATED MODULE: ./build/src/findings/domain-error.js


/** An error of the kind `group/specific`. Its message is shown in reports, so keep data out of it. */ function domainError(group, specific, message, options = {}) {
    const kind = `${group}/${specific}`;
    if (!(0,groups/* isKind */.VF)(kind)) {
        throw new TypeError(`${kind} is not a kind: use one of GROUPS, and one word for the specific part`);
    }
    const errorClass = options.class ?? groups/* GROUP_INFO */.JO[group].class;
    if (!(0,classes/* isErrorClass */.dD)(errorClass)) throw new TypeError(`${errorClass} is not one of the six CLASSES`);
    return Object.assign(new Error(message, 'cause' in options ? {
        cause: options.cause
    } : {}), {
        name: 'StoplineError',
        kind,
        class: errorClass,
        details: options.details ?? {}
    });
}
/** Goes by name, not `instanceof`: the thrower may come from another bundle. */ function isStoplineError(error) {
    const candidate = error;
    return candidate?.name === 'StoplineError' && (0,groups/* isKind */.VF)(candidate.kind) && (0,classes/* isErrorClass */.dD)(candidate.class);
}

// EXTERNAL MODULE: ./build/src/commands/run/variables.js
var variables = __nccwpck_require__("src/commands/run/variables.js");
;// CONCATENATED MODULE: ./build/src/commands/run/stage.js


/**
 * Runs a stage's work and, under `stopline run`, hands over what it put in its report. What it throws is recorded in
 * its class and thrown again, so that the process fails as it would have.
 */ async function stage(work) {
    const report = {
        counters: {},
        inputs: [],
        outputs: [],
        reason_codes: [],
        warnings: [],
        errors: []
    };
    const file = process.env[variables/* REPORT_VARIABLE */.C];
    if (!file) return work(report);
    const { addToStageReport } = await Promise.all(/* import() */[__nccwpck_require__.e("library-jsonc-parser"), __nccwpck_require__.e("library-yaml"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ajv"), __nccwpck_require__.e("shared-schema-contracts"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-formats"), __nccwpck_require__.e("shared-readers"), __nccwpck_require__.e("shared-util")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/run/stage-report.js"));
    const handOver = ()=>addToStageReport(file, report);
    // The work may end the process itself, and what it had reported must not be lost.
    process.once('exit', handOver);
    try {
        return await work(report);
    } catch (error) {
        report.errors.push(classify(error));
        throw error;
    } finally{
        process.off('exit', handOver);
        handOver();
    }
}
/** Only a domain error's message is written to be shown. Any other may quote data. */ function classify(error) {
    if (isStoplineError(error)) return {
        type: error.class,
        subtype: error.kind,
        message: error.message,
        details: error.details
    };
    const name = error?.name;
    return {
        subtype: 'mapper/unclassified',
        message: `It threw ${typeof name === 'string' ? `an unclassified ${name}` : 'something unclassified'}`
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__("node:util");
// EXTERNAL MODULE: ./build/src/findings/details.js
var details = __nccwpck_require__("src/findings/details.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __nccwpck_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/guards/stages/table-names.js
var table_names = __nccwpck_require__("src/guards/stages/table-names.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __nccwpck_require__("src/util/text.js");
;// CONCATENATED MODULE: ./build/src/library/assert-stages.js






/**
 * Throws a StoplineError of the kind `stage/missing` unless every expected stage is in the table. Call it before the
 * first stage runs, and write `expected` out: a list that is derived from the table shrinks with it, and proves
 * nothing.
 *
 * @param declared Names, objects with a `name`, or a map by name.
 */ function assertStages(expected, declared) {
    if (expected.length === 0) throw new usage_error/* UsageError */.e('assertStages needs at least one expected stage.');
    if (expected === declared) throw new usage_error/* UsageError */.e('assertStages was given one list twice. Write the expected stages out.');
    const names = (0,table_names/* namesInTable */.u)(asTable(declared)) ?? [];
    const missing = expected.filter((name)=>!names.includes(name));
    if (missing.length === 0) return;
    const [noun, verb] = missing.length > 1 ? [
        'stages',
        'are'
    ] : [
        'stage',
        'is'
    ];
    const message = `The expected ${noun} ${(0,util_text/* listed */.KE)(missing, Infinity)} ${verb} not declared`;
    throw domainError('stage', 'missing', message, {
        details: (0,details/* completeDetails */.A)({
            class: 'INPUT_MISSING',
            message,
            details: {
                missing
            }
        }, missing.join(', '))
    });
}
/** What a table in code would be in a file: a list or an object. */ function asTable(declared) {
    if (external_node_util_.types.isMap(declared)) return [
        ...declared.keys()
    ];
    return Symbol.iterator in declared ? [
        ...declared
    ] : declared;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__("node:path");
;// CONCATENATED MODULE: ./build/src/library/jobs.js




/**
 * Runs the guards. A stop is a report whose `verdict` is `stop`. Only a bad policy or option rejects, as a
 * `UsageError`.
 */ function check(options = {}) {
    return run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-cli")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/check/job.js"))).checkJob(), options);
}
/** Runs the freshness guard alone. */ function checkFreshness(options = {}) {
    return run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-cli")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/check/job.js"))).checkJob({
            guards: [
                'freshness'
            ]
        }), options);
}
/** Sets bad uncommitted files aside. The report's `quarantine.safe` says whether what is left may be committed. */ function quarantine(options) {
    return run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-jsonc-parser"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-semver"), __nccwpck_require__.e("library-yaml"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ajv"), __nccwpck_require__.e("small-ignore"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-semver"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-schema-contracts"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-formats"), __nccwpck_require__.e("shared-readers"), __nccwpck_require__.e("shared-guards"), __nccwpck_require__.e("shared-upstreams"), __nccwpck_require__.e("shared-util")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/quarantine/job.js"))).quarantineJob(), options);
}
/** Checks what the named publication needs, gates a staged generation, and promotes it unless the verdict is `stop`. */ function publish(name, { from, dryRun, ...options }) {
    return run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-jsonc-parser"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-yaml"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ajv"), __nccwpck_require__.e("small-ignore"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-schema-contracts"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-formats"), __nccwpck_require__.e("shared-readers"), __nccwpck_require__.e("shared-guards"), __nccwpck_require__.e("shared-upstreams"), __nccwpck_require__.e("shared-util")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/publish/job.js"))).publishJob({
            name,
            from,
            dryRun
        }), options);
}
/** Publishes an earlier generation's files again, as a correction, unless the verdict is `stop`. */ function rollback(name, { to, reason, dryRun, ...options }) {
    const request = {
        name,
        to,
        reason,
        dryRun
    };
    return run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-jsonc-parser"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-yaml"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ajv"), __nccwpck_require__.e("small-ignore"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-schema-contracts"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-formats"), __nccwpck_require__.e("shared-readers"), __nccwpck_require__.e("shared-guards"), __nccwpck_require__.e("shared-upstreams"), __nccwpck_require__.e("shared-util")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/publish/job.js"))).rollbackJob(request), options);
}
/** Writes generation.json into a staged folder, and gives its id. A damaged file or ledger rejects, with its kind. */ async function writeGeneration(folder, options = {}) {
    const { cwd = '.', env = process.env, now, runId = env[variables/* RUN_ID_VARIABLE */.D], ...flags } = options;
    const [directory, environment] = [
        external_node_path_.resolve(cwd),
        {
            ...env
        }
    ];
    const { Settings } = await Promise.all(/* import() */[__nccwpck_require__.e("small-ms"), __nccwpck_require__.e("shared-cli")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/policy/settings.js"));
    const { writeGeneration: write } = await Promise.all(/* import() */[__nccwpck_require__.e("library-jsonc-parser"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-yaml"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ajv"), __nccwpck_require__.e("small-ignore"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-schema-contracts"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-formats"), __nccwpck_require__.e("shared-readers"), __nccwpck_require__.e("shared-guards"), __nccwpck_require__.e("shared-upstreams"), __nccwpck_require__.e("shared-util")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/publish/write-generation.js"));
    const settings = new Settings(environment, {
        flags: {
            now: now instanceof Date ? now.toJSON() : now
        }
    });
    const { value, problems } = await write(folder, {
        ...flags,
        runId
    }, {
        directory,
        now: settings.now
    });
    if (value) return value.generation_id;
    const { kind, message, ...rest } = problems.find(({ severity })=>severity === 'error');
    throw domainError((0,groups/* groupOf */.F8)(kind), kind.slice(kind.indexOf('/') + 1), message, {
        class: rest.class,
        details: rest.details
    });
}
/** Writes the status page, its badge and status.json to a folder, and gives what status.json holds. */ async function jobs_status({ out, since, ...options }) {
    let written;
    const given = {
        out,
        since: since instanceof Date ? since.toJSON() : since,
        onWritten: (json)=>written = json
    };
    await run(async ()=>(await Promise.all(/* import() */[__nccwpck_require__.e("library-anafanafo"), __nccwpck_require__.e("library-cli-table3"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("library-badge-maker"), __nccwpck_require__.e("library-d3-array"), __nccwpck_require__.e("library-d3-scale"), __nccwpck_require__.e("small-colors-colors"), __nccwpck_require__.e("small-binary-search"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-picocolors"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-commands"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-findings"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-guards"), __nccwpck_require__.e("shared-report"), __nccwpck_require__.e("shared-reporters"), __nccwpck_require__.e("shared-series")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/commands/status/job.js"))).statusJob(given), options);
    return written;
}
/** A program that only reports a stage never loads the engine. */ async function run(load, { cwd = '.', ...options }) {
    // The caller may change its working directory or environment while the engine loads.
    const given = {
        ...options,
        cwd: external_node_path_.resolve(cwd),
        env: {
            ...options.env ?? process.env
        }
    };
    const { runJob } = await Promise.all(/* import() */[__nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-report"), __nccwpck_require__.e("library-run-job")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/library/run-job.js"));
    return runJob(await load(), given);
}

;// CONCATENATED MODULE: ./build/src/library/index.js







;// CONCATENATED MODULE: ./build/src/index.js

const start = { action: () => Promise.all(/* import() */[__nccwpck_require__.e("library-cli-table3"), __nccwpck_require__.e("library-picomatch"), __nccwpck_require__.e("library-actions-core"), __nccwpck_require__.e("library-actions-exec"), __nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-colors-colors"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("small-picocolors"), __nccwpck_require__.e("small-actions-io"), __nccwpck_require__.e("small-p-limit"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-facets"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("shared-report"), __nccwpck_require__.e("shared-reporters"), __nccwpck_require__.e("action")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/action/index.js")), cli: () => Promise.all(/* import() */[__nccwpck_require__.e("library-commander"), __nccwpck_require__.e("small-ms"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("cli")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/cli/index.js")), worker: () => Promise.all(/* import() */[__nccwpck_require__.e("library-exodus-bytes"), __nccwpck_require__.e("small-quickselect"), __nccwpck_require__.e("shared-check"), __nccwpck_require__.e("shared-cli"), __nccwpck_require__.e("worker")]).then(__nccwpck_require__.bind(__nccwpck_require__, "src/worker/index.js")) };

var __webpack_exports__CLASSES = __webpack_exports__.Nv;
var __webpack_exports__GROUPS = __webpack_exports__.fd;
var __webpack_exports__assertStages = __webpack_exports__.Ax;
var __webpack_exports__check = __webpack_exports__.z6;
var __webpack_exports__checkFreshness = __webpack_exports__.IW;
var __webpack_exports__domainError = __webpack_exports__.rL;
var __webpack_exports__isStoplineError = __webpack_exports__.rg;
var __webpack_exports__publish = __webpack_exports__.mk;
var __webpack_exports__quarantine = __webpack_exports__.tW;
var __webpack_exports__rollback = __webpack_exports__.dU;
var __webpack_exports__stage = __webpack_exports__.dw;
var __webpack_exports__start = __webpack_exports__.ni;
var __webpack_exports__status = __webpack_exports__.h5;
var __webpack_exports__writeGeneration = __webpack_exports__.qL;
export { __webpack_exports__CLASSES as CLASSES, __webpack_exports__GROUPS as GROUPS, __webpack_exports__assertStages as assertStages, __webpack_exports__check as check, __webpack_exports__checkFreshness as checkFreshness, __webpack_exports__domainError as domainError, __webpack_exports__isStoplineError as isStoplineError, __webpack_exports__publish as publish, __webpack_exports__quarantine as quarantine, __webpack_exports__rollback as rollback, __webpack_exports__stage as stage, __webpack_exports__start as start, __webpack_exports__status as status, __webpack_exports__writeGeneration as writeGeneration };
