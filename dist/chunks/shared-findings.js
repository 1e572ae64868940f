export const id = "shared-findings";
export const ids = ["shared-findings"];
export const modules = {

/***/ "src/findings/band.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ describeBand)
/* harmony export */ });
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");

const BAND_ORIGINS = {
    flag: 'from the --max-age flag',
    env: 'from the environment',
    input: 'from the max-age input',
    file: 'from the policy file',
    default: 'by default',
    facet: 'from its own max-age'
};
/** `4d, from the policy file`. */ function describeBand({ ms, from }) {
    return `${(0,_util_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(ms)}, ${BAND_ORIGINS[from]}`;
}


/***/ }),

/***/ "src/findings/own-commands.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isOwnRecord)
/* harmony export */ });
const OWN_COMMANDS = [
    'check',
    'watchdog',
    'publish'
];
/** Whether a record is one that Stopline wrote about its own work, as opposed to a pipeline's. */ function isOwnRecord(value) {
    const entrypoint = value?.entrypoint;
    return OWN_COMMANDS.some((command)=>entrypoint === `stopline ${command}`);
}


/***/ }),

/***/ "src/findings/record-parts.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ withMissingInputs),
/* harmony export */   dj: () => (/* binding */ artifact),
/* harmony export */   qz: () => (/* binding */ needsMissingInput),
/* harmony export */   r1: () => (/* binding */ versionsByFamily),
/* harmony export */   ty: () => (/* binding */ ZERO_COUNTERS)
/* harmony export */ });
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/collections.js");
// What every writer of a run record needs in order to keep its contract.

/** The counters that every full record has. */ const ZERO_COUNTERS = {
    files_seen: 0,
    files_processed: 0,
    files_skipped: 0,
    records_seen: 0,
    records_processed: 0,
    records_skipped: 0,
    artifacts_written: 0,
    errors_count: 0,
    warnings_count: 0
};
function artifact(known) {
    const { path = null } = known;
    return {
        name: path,
        artifact_family: null,
        path,
        manifest_path: null,
        data_hash: null,
        schema_version: null,
        required: true,
        ...known
    };
}
/** Whether the contract asks this error to come with an `inputs` entry that is `missing`. */ function needsMissingInput({ type, subtype }) {
    return type === 'INPUT_MISSING' && (typeof subtype !== 'string' || subtype.startsWith('input/'));
}
/** The inputs, with an entry added for each error about a missing one that they do not show. */ function withMissingInputs(inputs, errors) {
    const text = (value)=>typeof value === 'string' ? value : null;
    const all = [
        ...inputs
    ];
    const shown = new Set(inputs.filter(({ resolution })=>resolution === 'missing').map(({ path })=>path));
    for (const { details } of errors.filter(needsMissingInput)){
        const path = text(details.expected_path) ?? text(details.expected_manifest_path);
        if (!shown.has(path)) all.push({
            ...artifact({
                name: text(details.input_name),
                path
            }),
            resolution: 'missing'
        });
        shown.add(path);
    }
    return all;
}
/** The distinct versions of each family, as `schema_versions` holds them. */ function versionsByFamily(seen) {
    const families = (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(seen, ([family])=>family);
    return Object.fromEntries(families.map((pairs)=>[
            pairs[0][0],
            [
                ...new Set(pairs.map(([, version])=>version))
            ]
        ]));
}


/***/ }),

/***/ "src/findings/replay.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ stopsOf)
/* harmony export */ });
/** When a policy's freshness rules would have stopped the line. Instants are epoch milliseconds. */ /** Files that freeze together stop the line once. Oldest first. */ function stopsOf(episodes) {
    const stops = [];
    for (const episode of episodes.toSorted((a, b)=>a.from - b.from)){
        const { from, to } = episode;
        const last = stops.at(-1);
        if (last && from <= (last.to ?? Infinity)) {
            last.to = last.to === null || to === null ? null : Math.max(last.to, to);
            last.episodes.push(episode);
        } else {
            stops.push({
                from,
                to,
                episodes: [
                    episode
                ]
            });
        }
    }
    return stops;
}


/***/ }),

/***/ "src/findings/report.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XM: () => (/* binding */ GUARD_IDS),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   sZ: () => (/* binding */ GENERATION_COUNTS)
/* harmony export */ });
const GUARD_IDS = [
    'stages',
    'freshness',
    'content',
    'run-record',
    'manifest',
    'ledger',
    'publication'
];
const OUTCOMES = [
    'NORMALIZED',
    'DUPLICATE',
    'NOT_RELEVANT',
    'UNSUPPORTED',
    'ERROR'
];
const GENERATION_COUNTS = [
    'input',
    'filtered',
    'successful',
    'failed',
    'deduplicated',
    'emitted'
];


/***/ }),

/***/ "src/findings/run-record.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ isVersion)
/* harmony export */ });
// A run record as Stopline writes it: the full contract of schemas/run-record.schema.json.
function isVersion(value) {
    return typeof value === 'string' || typeof value === 'number';
}


/***/ }),

/***/ "src/findings/tally.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ Tally)
/* harmony export */ });
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");


const SAMPLES = 5;
const DESCRIPTIONS = 3;
/** Gathers a file's bad records into one problem for each kind, with a total and the first few lines. */ class Tally {
    entries = new Map();
    /** @param what What is wrong, in words that quote nothing from the record. */ add(kind, position, what) {
        const entry = this.entries.get(kind) ?? {
            total: 0,
            positions: [],
            descriptions: []
        };
        this.entries.set(kind, entry);
        if (entry.descriptions.length < DESCRIPTIONS && !entry.descriptions.includes(what)) entry.descriptions.push(what);
        if (entry.last === position) return;
        entry.last = position;
        if (entry.total++ < SAMPLES) entry.positions.push(position);
    }
    /** Takes over the kinds that another tally has counted. */ absorb(other) {
        for (const [kind, entry] of other.entries)this.entries.set(kind, entry);
    }
    get positions() {
        return [
            ...this.entries.values()
        ].flatMap(({ positions })=>positions);
    }
    problems(file, lineOf = Math.floor) {
        return [
            ...this.entries
        ].map(([kind, entry])=>{
            const lines = [
                ...new Set(entry.positions.map(lineOf))
            ];
            return (0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)(kind, `${file}: ${describe(entry, 'line', lines)}`, {
                file,
                line: lines[0],
                details: {
                    total: entry.total,
                    sample_evidence: lines.map((line)=>`${file}:${line}`)
                }
            });
        });
    }
    /** For a format that has no lines, where positions are the records' own numbers. */ problemsByNumber(file) {
        return [
            ...this.entries
        ].map(([kind, entry])=>(0,_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)(kind, `${file}: ${describe(entry, 'row', entry.positions)}`, {
                file,
                line: 1,
                details: {
                    total: entry.total,
                    sample_evidence: entry.positions.map((row)=>`${file}#${row}`)
                }
            }));
    }
}
function describe({ total, descriptions }, unit, places) {
    const where = `${unit}${places.length > 1 ? 's' : ''} ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(places)}`;
    const extent = total === 1 ? where : `${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(total, 'record')}, ${total > SAMPLES ? 'first ' : ''}on ${where}`;
    return `${descriptions.join('; ')} (${extent})`;
}


/***/ }),

/***/ "src/findings/verdict.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: () => (/* binding */ exitCode),
/* harmony export */   Ri: () => (/* binding */ EXIT_USAGE),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   d$: () => (/* binding */ FAIL_ON)
/* harmony export */ });
const FAIL_ON = [
    'error',
    'warning',
    'never'
];
const EXIT_USAGE = 2;
function verdictOf(findings) {
    if (findings.some(({ severity })=>severity === 'error')) return 'stop';
    return findings.some(({ severity })=>severity === 'warning') ? 'warn' : 'pass';
}
function exitCode(verdict, failOn = 'error') {
    if (failOn === 'never') return 0;
    return verdict === 'stop' || verdict === 'warn' && failOn === 'warning' ? 1 : 0;
}


/***/ }),

/***/ "src/findings/version.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** A test keeps it in step with package.json. */ const VERSION = '1.0.0';


/***/ })

};
