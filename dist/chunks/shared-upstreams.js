export const id = "shared-upstreams";
export const ids = ["shared-upstreams"];
export const modules = {

/***/ "src/upstreams/evidence.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UpstreamEvidence: () => (/* binding */ UpstreamEvidence),
  F: () => (/* binding */ manifestsNamedBy)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
// EXTERNAL MODULE: ./build/src/upstreams/read-manifest.js + 1 modules
var read_manifest = __webpack_require__("src/upstreams/read-manifest.js");
;// CONCATENATED MODULE: ./build/src/upstreams/load-manifests.js






/** An upstream's manifests, each read once however many things point at it. */ class Manifests {
    upstream;
    checkout;
    known = new Map();
    statuses = new Map();
    indexes = new Map();
    matched;
    root;
    constructor(upstream, checkout){
        this.upstream = upstream;
        this.checkout = checkout;
    }
    /** Every manifest that was read, or looked for in vain. */ get inputs() {
        return [
            ...this.statuses.values()
        ];
    }
    /** The files that each of the policy's patterns matches. */ get matches() {
        const { upstream, checkout } = this;
        return this.matched ??= upstream.manifests.map((text)=>({
                text,
                files: checkout.list(checkout.pattern(text, upstream.placeOf('manifests')))
            }));
    }
    /** The manifests that the policy's patterns match. */ listed() {
        return this.matches.flatMap(({ files })=>files.flatMap((file)=>this.get(file) ?? []));
    }
    /** Undefined if there is no such file. One that cannot be understood has problems, and no entries. */ get(file) {
        if (!this.known.has(file)) this.known.set(file, this.load(file));
        return this.known.get(file);
    }
    /** A manifest's entries, by the names of their files. */ entriesOf(manifest) {
        const index = this.indexes.get(manifest) ?? new Map(manifest.entries.flatMap((entry)=>entry.paths.map((written)=>[
                    this.locate(written, manifest),
                    entry
                ])));
        this.indexes.set(manifest, index);
        return index;
    }
    /** The name of a path that a manifest or a run wrote, or undefined if it leaves the checkout. */ locate(written, manifest) {
        const { root, placeOf } = this.upstream;
        this.root ??= this.checkout.locate(root ?? '.', placeOf('root'));
        const base = root === undefined && manifest?.base === 'own-folder' ? external_node_path_.posix.dirname(manifest.file) : this.root;
        const slashed = (0,folder/* joinWithin */.Uo)(base, written);
        if (slashed === undefined || !written.includes('\\') || external_node_path_.sep !== '/') return slashed;
        // A backslash is a Windows separator, unless a file really has one in its name.
        const literal = external_node_path_.posix.join(base, written);
        return this.checkout.files.kindOf(literal) ? literal : slashed;
    }
    /** Notes a manifest that is not there, and says so. */ missing(name, message, place) {
        this.note(name, {
            present: false
        });
        return (0,problem/* problem */.C)('input/no-manifest', message, {
            ...place,
            details: {
                expected_manifest_path: name
            }
        });
    }
    /** Notes a manifest that is not there, and need not be. */ excuse(name) {
        if (!this.statuses.has(name)) this.note(name, {
            present: false,
            required: false
        });
    }
    load(file) {
        const text = (0,text_file/* readText */.y)(this.checkout.files, file);
        if (text.problem?.kind === 'input/missing') return undefined;
        const { manifest, versions = {} } = text.problem ? {
            manifest: (0,upstreams_manifest/* emptyManifest */.dR)(file, [
                {
                    ...text.problem,
                    file
                }
            ])
        } : (0,read_manifest/* readManifest */.W)(text.value, this.upstream);
        this.note(file, {
            present: true,
            hash: text.value?.sha256,
            versions
        });
        return manifest;
    }
    note(file, known) {
        const { name, optional } = this.upstream;
        this.statuses.set(file, {
            upstream: name,
            family: 'manifest',
            path: file,
            required: !optional,
            versions: {},
            ...known
        });
    }
}

// EXTERNAL MODULE: ./build/src/upstreams/load-runs.js
var load_runs = __webpack_require__("src/upstreams/load-runs.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var upstreams_run = __webpack_require__("src/upstreams/run.js");
;// CONCATENATED MODULE: ./build/src/upstreams/evidence.js



/** What one upstream left behind. It is read when a guard first asks, and once for them all. */ class UpstreamEvidence {
    upstream;
    checkout;
    manifests;
    loaded;
    constructor(upstream, checkout){
        this.upstream = upstream;
        this.checkout = checkout;
        this.manifests = new Manifests(upstream, checkout);
    }
    get runs() {
        return this.loaded ??= (0,load_runs/* loadRuns */.l)(this.upstream, this.checkout);
    }
    get inputs() {
        return [
            ...this.loaded?.inputs ?? [],
            ...this.manifests.inputs
        ];
    }
}
/** The manifests that a run claims for its outputs, as it wrote their paths. */ function manifestsNamedBy(run) {
    return (0,upstreams_run/* promotedOutputs */.lI)(run).flatMap(({ manifest_path: written, place })=>written ? [
            {
                written,
                place
            }
        ] : []);
}


/***/ }),

/***/ "src/upstreams/load-runs.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseRecords),
/* harmony export */   l: () => (/* binding */ loadRuns)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _formats_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/documents.js");
/* harmony import */ var _formats_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _formats_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/jsonl.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/upstreams/run.js");
/* harmony import */ var _tools_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/upstreams/tools/index.js");









/** Reads all of an upstream's run records, and keeps the runs that are to be judged. */ function loadRuns(upstream, checkout) {
    const place = upstream.placeOf('run-records');
    const matches = upstream.runRecords.map((text)=>({
            text,
            names: checkout.list(checkout.pattern(text, place))
        }));
    const files = [
        ...matches.filter(({ names })=>names.length === 0).map(({ text })=>unmatched(text, upstream)),
        ...[
            ...new Set(matches.flatMap(({ names })=>names))
        ].map((file)=>readFile(file, upstream, checkout))
    ];
    const records = files.flatMap((file)=>file.records);
    const readings = _tools_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RUN_FORMATS */ .p.flatMap((format)=>{
        const documents = records.filter((record)=>record.format === format).map(({ document })=>document);
        return documents.length > 0 ? format.read(documents, upstream) : [];
    });
    const unread = {
        runs: [],
        problems: files.flatMap((file)=>file.problem ?? [])
    };
    return {
        ...(0,_run_js__WEBPACK_IMPORTED_MODULE_7__/* .joinReadings */ .yY)([
            unread,
            ...readings
        ]),
        inputs: files.map(({ input })=>input)
    };
}
function unmatched(text, upstream) {
    const extra = {
        ...upstream.placeOf('run-records'),
        details: {
            expected_path: text
        }
    };
    return {
        input: {
            ...statusOf(text, upstream),
            present: false
        },
        records: [],
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('input/no-run', `No run record matches ${text}`, extra)
    };
}
function readFile(file, upstream, checkout) {
    const text = (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(checkout.files, file);
    const parsed = text.problem ? text : parseRecords(text.value);
    const records = (parsed.value ?? []).map((document)=>({
            document,
            format: _tools_index_js__WEBPACK_IMPORTED_MODULE_6__/* .RUN_FORMATS */ .p.find(({ recognises })=>recognises(document.value, upstream))
        }));
    const stranger = records.find(({ format })=>!format);
    const found = parsed.problem ?? (stranger && unrecognised(stranger.document, upstream));
    const last = records.at(-1);
    const versions = last?.format?.versionsOf?.(last.document.value) ?? {};
    return {
        input: {
            ...statusOf(file, upstream),
            hash: text.value?.sha256,
            versions
        },
        records,
        problem: found && {
            ...found,
            file,
            details: {
                artifact_family: 'run_record',
                ...found.details
            }
        }
    };
}
function statusOf(path, { name, optional }) {
    return {
        upstream: name,
        family: 'run_record',
        path,
        present: true,
        required: !optional,
        versions: {}
    };
}
/**
 * A file holds one record, or one a line. Tools that append lines often name the file `.json` or `.log` all the same.
 */ function parseRecords(source) {
    const { file, text } = source;
    const whole = (0,_formats_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDocument */ .T)(source);
    if (!whole.problem) return {
        value: [
            whole.value
        ]
    };
    if (whole.problem.kind !== 'parse/json' || (0,_formats_index_js__WEBPACK_IMPORTED_MODULE_3__/* .formatOf */ .be)(file).name !== 'jsonl' && !/^\{.*\}\s*\n\s*\{/.test(text)) return whole;
    try {
        const lines = new _formats_jsonl_js__WEBPACK_IMPORTED_MODULE_4__.JsonLines(file);
        const { records, positions } = lines.parse(text);
        const [unparsed] = lines.end().problems;
        if (unparsed) return {
            problem: unparsed
        };
        return {
            value: records.map((value, index)=>({
                    file,
                    value,
                    placeOf: ()=>({
                            file,
                            line: positions[index]
                        })
                }))
        };
    } catch (error) {
        if (error instanceof _formats_format_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P) return {
            problem: error.problem
        };
        throw error;
    }
}
function unrecognised({ file, value, placeOf }, { fields }) {
    const hint = fields.run ? 'It has no time where fields.run points' : 'It has no run_record_version, and is not from dbt or OpenLineage. Describe its layout under fields.run';
    const what = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .toList */ .st)(value).length === 0 ? 'holds no run' : 'is not a run record that Stopline knows';
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('unsupported/format', `${file} ${what}. ${hint}`, placeOf());
}


/***/ }),

/***/ "src/upstreams/manifest.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bn: () => (/* binding */ REMOTE),
/* harmony export */   Pp: () => (/* binding */ readHash),
/* harmony export */   Zu: () => (/* binding */ bareHash),
/* harmony export */   dR: () => (/* binding */ emptyManifest)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/hashing.js");


/** What a manifest lists by its address. Stopline fetches nothing. */ const REMOTE = 'the content of a URL';
function emptyManifest(file, problems = []) {
    return {
        file,
        base: 'own-folder',
        entries: [],
        unchecked: [],
        inputs: [],
        problems
    };
}
/** The digits of a hash, without the algorithm before them. */ function bareHash(written) {
    return written.trim().toLowerCase().replace(/^[\w-]+:/, '');
}
/** Reads hex in either case. Its algorithm is its prefix, else `assumed`. */ function readHash(written, assumed, place) {
    const algorithm = (/^([\w-]+):/.exec(written.trim())?.[1] ?? assumed).toLowerCase().replace(/[-_]/g, '');
    const hex = bareHash(written);
    const known = [
        ..._profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__/* .ALGORITHMS */ .TM.values()
    ];
    const refuse = (kind, what)=>({
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)(kind, `${place().file} ${what}`, place())
        });
    if (!known.includes(algorithm)) return refuse('unsupported/algorithm', `uses a hash algorithm that is none of ${known.join(', ')}`);
    if (!/^[0-9a-f]+$/.test(hex) || _profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__/* .ALGORITHMS */ .TM.get(hex.length) !== algorithm) return refuse('type/mismatch', `has a hash that is not ${algorithm} in hex`);
    return {
        value: {
            method: {
                algorithm
            },
            hex
        }
    };
}


/***/ }),

/***/ "src/upstreams/read-manifest.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ readManifest)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
// EXTERNAL MODULE: ./build/src/findings/tally.js
var findings_tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/profile/hashing.js
var hashing = __webpack_require__("src/profile/hashing.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/checksums.js



const GNU = /^(?<escaped>\\)?(?<hex>[0-9a-f]{32,128})(?: [ *]?|\t)(?<path>.+)$/i;
const BSD = /^(?<escaped>\\)?(?<algorithm>[\w-]+) ?\((?<path>.+)\) ?= (?<hex>[0-9a-f]{32,128})$/i;
const USUAL_NAMES = /(sums?(\.txt)?|\.(md5|sha\d+))$/i;
const ESCAPES = {
    n: '\n',
    r: '\r'
};
function isBlankOrComment(line) {
    return /^([#;]|$)/.test(line);
}
function linesOf(text) {
    return text.split(/\r\n?|\n/).map((line)=>line.trim());
}
function isChecksumList({ file, text }) {
    if (/^\s*[[{<]|^version https:/.test(text)) return false;
    const first = linesOf(text.slice(0, 65_536)).find((line)=>!isBlankOrComment(line)) ?? '';
    return GNU.test(first) || BSD.test(first) || USUAL_NAMES.test(file);
}
/** What `sha256sum`, its siblings and BSD's `--tag` write. A line that is none of these is an error, never skipped. */ function readChecksumList({ file, text }) {
    const manifest = (0,upstreams_manifest/* emptyManifest */.dR)(file);
    const tally = new findings_tally/* Tally */.F();
    linesOf(text).forEach((content, index)=>{
        if (isBlankOrComment(content)) return;
        const place = ()=>({
                file,
                line: index + 1
            });
        const { escaped, algorithm, hex, path } = (GNU.exec(content) ?? BSD.exec(content))?.groups ?? {};
        if (!hex || !path) {
            tally.add('parse/checksum', index + 1, 'a line is not a hash and a path');
            return;
        }
        const hash = (0,upstreams_manifest/* readHash */.Pp)(hex, algorithm?.replace(/^SHA2-/i, 'sha') ?? hashing/* ALGORITHMS */.TM.get(hex.length) ?? 'sha256', place);
        if (hash.problem) manifest.problems.push(hash.problem);
        const name = escaped ? path.replace(/\\(.)/g, (_, sign)=>ESCAPES[sign] ?? sign) : path;
        if (hash.value) manifest.entries.push({
            paths: [
                name
            ],
            place,
            hash: hash.value
        });
    });
    manifest.problems.push(...tally.problems(file));
    return manifest;
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/dbt.js + 1 modules
var dbt = __webpack_require__("src/upstreams/tools/dbt.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/index.js + 8 modules
var tools = __webpack_require__("src/upstreams/tools/index.js");
;// CONCATENATED MODULE: ./build/src/upstreams/read-manifest.js






/** Reads a manifest in whichever format recognises it. One that none does has a problem, and no entries. */ function readManifest(source, upstream) {
    const { file } = source;
    if (isChecksumList(source)) return {
        manifest: readChecksumList(source)
    };
    const { value: document, problem: unparsed } = (0,documents/* parseDocument */.T)(source);
    if (unparsed) return {
        manifest: (0,upstreams_manifest/* emptyManifest */.dR)(file, [
            unparsed
        ])
    };
    const format = tools/* MANIFEST_FORMATS */.N.find(({ recognises })=>recognises(document.value, upstream));
    if (format) return {
        manifest: format.read(document, upstream),
        versions: format.versionsOf?.(document.value)
    };
    const message = (0,dbt/* isFromDbt */.V)(document.value) ? `${file} is from dbt, whose manifest.json is a project graph, not a list of checksums. Give run_results.json to run-records instead` : `${file} is not a manifest that Stopline knows. It has no manifest_version, and is no checksum list or data package. Describe its layout under fields.manifest`;
    const extra = {
        file,
        line: 1,
        details: {
            artifact_family: 'manifest'
        }
    };
    return {
        manifest: (0,upstreams_manifest/* emptyManifest */.dR)(file, [
            (0,problem/* problem */.C)('unsupported/format', message, extra)
        ])
    };
}


/***/ }),

/***/ "src/upstreams/run.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   jC: () => (/* binding */ noRun),
/* harmony export */   lI: () => (/* binding */ promotedOutputs),
/* harmony export */   q: () => (/* binding */ plainRun),
/* harmony export */   yY: () => (/* binding */ joinReadings)
/* harmony export */ });
/** A run that is no more than its stages, and failed if it has errors. */ function plainRun(known) {
    const status = known.errors.length > 0 ? 'error' : 'success';
    return {
        isComplete: true,
        status,
        warnings: [],
        reasonCodes: [],
        ...known
    };
}
/** The outputs that a run put in place. One that it staged, held back or never wrote has nothing there to verify. */ function promotedOutputs({ outputs = [], placeOf }) {
    return outputs.map((output, index)=>({
            ...output,
            label: labelOf(output, index),
            place: ()=>placeOf('outputs', index)
        })).filter(({ promotion_status: status = 'promoted' })=>status === 'promoted');
}
/** What to call one of a run's inputs or outputs. */ function labelOf({ name, path }, index) {
    return name ?? path ?? `number ${index + 1}`;
}
function noRun(...problems) {
    return {
        runs: [],
        problems
    };
}
function joinReadings(readings) {
    return {
        runs: readings.flatMap(({ runs })=>runs),
        problems: readings.flatMap(({ problems })=>problems)
    };
}


/***/ }),

/***/ "src/upstreams/tools/dates.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ instantOf)
/* harmony export */ });
/* harmony import */ var _util_instants_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/instants.js");

/** A timestamp in any common spelling. A lone date such as 03/04/2026 has nothing to settle its day and month. */ function instantOf(value) {
    const instant = (0,_util_instants_js__WEBPACK_IMPORTED_MODULE_0__/* .readInstant */ .W)(value);
    if (typeof instant !== 'object') return instant;
    const possible = [
        instant.dayFirst,
        instant.monthFirst
    ].filter((reading)=>!Number.isNaN(reading));
    return possible.length === 1 ? possible[0] : undefined;
}


/***/ }),

/***/ "src/upstreams/tools/dbt.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ dbt),
  V: () => (/* binding */ isFromDbt)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var upstreams_run = __webpack_require__("src/upstreams/run.js");
// EXTERNAL MODULE: ./build/src/upstreams/versions.js
var versions = __webpack_require__("src/upstreams/versions.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/dbt-results.js
// The results in one of dbt's files, as the stages of a run.



const RESULTS = new Map([
    [
        'success',
        'success'
    ],
    [
        'pass',
        'success'
    ],
    [
        'no-op',
        'success'
    ],
    [
        'reused',
        'success'
    ],
    [
        'warn',
        'success'
    ],
    [
        'skipped',
        'skipped'
    ],
    [
        'error',
        'failed'
    ],
    [
        'fail',
        'failed'
    ],
    [
        'runtime error',
        'failed'
    ],
    [
        'partial success',
        'failed'
    ]
]);
function readResults({ file, value, placeOf }, time, isSources) {
    const results = (0,values/* valueAt */.fK)(value, '/results');
    if (!Array.isArray(results)) return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.C)('field/missing', `${file} has no list of results`, placeOf()));
    const nodes = [];
    const problems = [];
    results.forEach((node, index)=>{
        const place = ()=>placeOf('results', index, 'status');
        const [name, word] = [
            (0,values/* valueAt */.fK)(node, '/unique_id'),
            (0,values/* valueAt */.fK)(node, '/status')
        ];
        // The Fusion engine writes Pass, Warn and Error.
        const status = typeof word === 'string' ? word.toLowerCase() : '';
        const result = RESULTS.get(status);
        if (typeof name !== 'string') {
            problems.push((0,problem/* problem */.C)('field/missing', `${file} has a result with no unique_id`, place()));
        } else if (!result) {
            problems.push((0,problem/* problem */.C)('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place()));
        } else {
            nodes.push({
                name,
                alias: aliasOf(name),
                result,
                status,
                place
            });
        }
    });
    if (problems.length === 0 && nodes.every(({ result })=>result === 'skipped')) {
        const message = `${file} has no result that ran, so it checked nothing`;
        problems.push((0,problem/* problem */.C)('stage/nothing-ran', message, placeOf('results')));
    }
    const id = (0,values/* valueAt */.fK)(value, '/metadata/invocation_id');
    const run = (0,upstreams_run/* plainRun */.q)({
        placeOf: (key)=>key === 'completed_at' ? placeOf('metadata', 'generated_at') : placeOf('results'),
        id: typeof id === 'string' ? id : undefined,
        time,
        stages: nodes,
        errors: nodes.filter(({ result })=>result === 'failed').map((node)=>({
                stage: node.name,
                problem: failureOf(node, isSources)
            })),
        warnings: nodes.filter(({ status })=>status === 'warn').map((node)=>warningOf(node, isSources))
    });
    return {
        runs: [
            run
        ],
        problems
    };
}
/** The last part of an id. A generic test's id ends in a hash, which names nothing and is passed over. */ function aliasOf(id) {
    const parts = id.split('.');
    const endsInHash = parts[0] === 'test' && parts.length > 3 && /\.[0-9a-f]{10}$/.test(id);
    return parts.at(endsInHash ? -2 : -1);
}
/** dbt's own messages quote SQL and data, so they are pointed at and not shown. */ function failureOf({ name, status, place }, isSources) {
    if (isSources && status === 'error') return (0,problem/* problem */.C)('freshness/source', `dbt found ${name} stale`, place());
    if (status === 'fail') return (0,problem/* problem */.C)('integrity/test-failed', `The dbt test ${name} failed`, place());
    return (0,problem/* problem */.C)('stage/failed', `The dbt node ${name} ended with ${status}`, place());
}
function warningOf({ name, place }, isSources) {
    return (0,problem/* problem */.C)(isSources ? 'freshness/aging' : 'stage/warned', `dbt warns about ${name}`, place());
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/newest.js
var newest = __webpack_require__("src/upstreams/tools/newest.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/dbt.js







const SCHEMA_ADDRESS = '/metadata/dbt_schema_version';
const NEWEST_VERSIONS = new Map([
    [
        'dbt_run_results',
        6
    ],
    [
        'dbt_sources',
        3
    ]
]);
/** After these commands every node says `success`, and nothing was built. */ const DRY_COMMANDS = new Map([
    [
        'generate',
        'docs generate'
    ],
    [
        'docs.generate',
        'docs generate'
    ],
    [
        'compile',
        'compile'
    ],
    [
        'show',
        'show'
    ]
]);
function isFromDbt(value) {
    return typeof (0,values/* valueAt */.fK)(value, SCHEMA_ADDRESS) === 'string';
}
/** From an address such as `https://schemas.getdbt.com/dbt/run-results/v6.json`. */ function artifactOf(value) {
    const address = String((0,values/* valueAt */.fK)(value, SCHEMA_ADDRESS));
    const [, name = 'unknown', version = 0] = /\/([a-z-]+)\/v(\d{1,4})\b/.exec(address) ?? [];
    return {
        family: `dbt_${name.replaceAll('-', '_')}`,
        version: Number(version)
    };
}
/** `run_results.json` and `sources.json`. The newest of each is judged, so that neither can stand in for the other. */ const dbt = {
    recognises: isFromDbt,
    versionsOf (value) {
        const { family, version } = artifactOf(value);
        return {
            [family]: version
        };
    },
    read (documents, upstream) {
        const series = (0,collections/* groupBy */.$z)(documents, ({ value })=>artifactOf(value).family);
        const read = (document, time)=>readArtifact(document, time, upstream);
        return (0,upstreams_run/* joinReadings */.yY)(series.map((artifacts)=>(0,newest/* readNewest */.L6)(artifacts, ()=>'/metadata/generated_at', read)));
    }
};
function readArtifact(document, time, upstream) {
    const { file, value, placeOf } = document;
    const { family, version } = artifactOf(value);
    const place = ()=>placeOf('metadata', 'dbt_schema_version');
    const newest = NEWEST_VERSIONS.get(family);
    if (newest === undefined) {
        const what = family === 'dbt_manifest' ? "dbt's project graph" : 'a dbt artifact';
        const message = `${file} is ${what}, not the result of a run. Use run_results.json or sources.json`;
        return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.C)('unsupported/format', message, place()));
    }
    if (version < 1 || version > newest) {
        const details = {
            artifact_family: family,
            schema_version_seen: version,
            schema_version_supported: `1 - ${newest}`
        };
        const message = `${file} has version ${version} of dbt's schema; Stopline reads 1 to ${newest}`;
        return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.C)('unsupported/version', message, {
            ...place(),
            details
        }));
    }
    const refused = (0,versions/* checkVersion */.ps)(upstream, family, version, place);
    if (refused.length > 0) return (0,upstreams_run/* noRun */.jC)(...refused);
    const command = DRY_COMMANDS.get((0,values/* valueAt */.fK)(value, '/args/which') ?? (0,values/* valueAt */.fK)(value, '/args/rpc_method'));
    if (!command) return readResults(document, time, family === 'dbt_sources');
    const message = `${file} comes from dbt ${command}, which builds nothing`;
    return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.C)('stage/nothing-ran', message, placeOf('args', 'which')));
}


/***/ }),

/***/ "src/upstreams/tools/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ MANIFEST_FORMATS),
  p: () => (/* binding */ RUN_FORMATS)
});

// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/declared.js


/** Reads the optional claims of one entry in another tool's manifest, and notes those that are malformed. */ class Declared {
    place;
    problems;
    constructor(place, problems){
        this.place = place;
        this.problems = problems;
    }
    number(value, name) {
        if (isUnstated(value)) return undefined;
        const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
        if (typeof number === 'number' && Number.isInteger(number) && number >= 0) return number;
        this.malformed(`${name} must be a whole number`);
        return undefined;
    }
    hash(value, assumed) {
        if (isUnstated(value)) return undefined;
        const read = (0,upstreams_manifest/* readHash */.Pp)(typeof value === 'string' ? value : '', assumed, this.place);
        if (read.problem) this.problems.push(read.problem);
        return read.value;
    }
    malformed(what) {
        const place = this.place();
        this.problems.push((0,problem/* problem */.C)('type/mismatch', `${place.file}: ${what}`, {
            ...place,
            details: {
                artifact_family: 'manifest'
            }
        }));
    }
}
function isUnstated(value) {
    return value === undefined || value === null || value === '';
}
function isUrl(path) {
    return /^[a-z][\w+.-]+:\/\//i.test(path);
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/data-package.js




/** A resource's format is that of what is inside, and only gzip is unpacked. */ const ARCHIVE = /\.(zip|bz2|xz|zst)$/i;
/** A Frictionless data package, v1 or v2. */ const dataPackage = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && Array.isArray(value.resources),
    read ({ file, value, placeOf }) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.dR)(file);
        value.resources.forEach((listed, index)=>{
            const resource = (0,values/* isObject */.Gv)(listed) ? listed : {};
            const place = ()=>placeOf('resources', index);
            const declared = new Declared(place, manifest.problems);
            // Version 5 of the Python library puts all parts but the first in `extrapaths`.
            const paths = [
                ...(0,values/* toList */.st)(resource.path ?? resource.url),
                ...(0,values/* toList */.st)(resource.extrapaths)
            ];
            if (paths.length === 0 && 'data' in resource) manifest.unchecked.push('inline data');
            else if (paths.length === 0 || !paths.every((path)=>typeof path === 'string')) declared.malformed('a resource needs a path, or data');
            else if (paths.some(isUrl)) manifest.unchecked.push(upstreams_manifest/* REMOTE */.Bn);
            else manifest.entries.push({
                paths,
                place,
                ...claimsOf(resource, declared),
                layout: layoutOf(resource, paths)
            });
        });
        return manifest;
    }
};
function claimsOf(resource, declared) {
    // Version 4 of the Python library put these under `stats`.
    const stated = (key)=>resource[key] ?? (0,values/* valueAt */.fK)(resource, `/stats/${key}`);
    const hash = declared.hash(stated('sha256'), 'sha256') ?? declared.hash(stated('hash') ?? stated('md5'), textOf(resource.hashing) ?? 'md5');
    const size = declared.number(stated('bytes'), 'bytes');
    const count = declared.number(stated('rows'), 'rows');
    const property = textOf(dialectOf(resource, 'property'));
    const at = property && `/${property.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    return {
        hash,
        size,
        count,
        at,
        countsRows: true,
        mayBeFolder: (hash ?? size ?? count) === undefined
    };
}
/** The Python library nests a format's own options, and the standard does not. */ function dialectOf(resource, key) {
    return [
        '/dialect',
        '/dialect/csv',
        '/dialect/json',
        '/layout'
    ].map((holder)=>(0,values/* valueAt */.fK)(resource, `${holder}/${key}`)).find((value)=>value !== undefined);
}
function layoutOf(resource, paths) {
    if (paths.some((path)=>ARCHIVE.test(path))) return undefined;
    const stated = (key)=>dialectOf(resource, key);
    const numbers = (key)=>(0,values/* toList */.st)(stated(key)).filter((row)=>typeof row === 'number');
    const fields = (0,values/* toList */.st)((0,values/* valueAt */.fK)(resource, '/schema/fields')).map((field)=>textOf((0,values/* valueAt */.fK)(field, '/name')) ?? '');
    const headerRows = stated('header') === false ? [] : numbers('headerRows');
    const ending = `.${textOf(resource.format) ?? ''}`;
    return {
        format: (0,formats/* hasFields */.s6)(ending) ? (0,formats/* formatOf */.be)(ending).name : undefined,
        encoding: textOf(resource.encoding),
        delimiter: textOf(stated('delimiter')),
        quoteChar: textOf(stated('quoteChar')),
        escapeChar: textOf(stated('escapeChar')),
        commentChar: textOf(stated('commentChar')),
        commentRows: numbers('commentRows'),
        headerRows: stated('header') === false || headerRows.length > 0 ? headerRows : undefined,
        columns: fields.length > 0 ? fields : undefined
    };
}
function textOf(value) {
    return typeof value === 'string' && value !== '' ? value : undefined;
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/dbt.js + 1 modules
var dbt = __webpack_require__("src/upstreams/tools/dbt.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/mapped-manifest.js



/** A home-grown manifest, read through the policy's `fields.manifest`. */ const mappedManifest = {
    recognises: (value, { fields: { manifest } })=>manifest !== undefined && (0,values/* valueAt */.fK)(value, manifest.files ?? manifest.path) !== undefined,
    read ({ file, value, placeOf }, { fields: { manifest: fields = {
        path: ''
    } } }) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.dR)(file);
        const keys = (0,values/* pointerKeys */.mP)(fields.files ?? '');
        const table = fields.files === undefined ? [
            value
        ] : (0,values/* valueAt */.fK)(value, fields.files);
        if (!Array.isArray(table) && !(0,values/* isObject */.Gv)(table)) {
            const declared = new Declared(()=>placeOf(...keys), manifest.problems);
            declared.malformed(`there is no list of files at ${fields.files ?? ''}`);
            return manifest;
        }
        for (const [key, entry] of Object.entries(table)){
            const place = ()=>fields.files === undefined ? placeOf(...(0,values/* pointerKeys */.mP)(fields.path)) : placeOf(...keys, key);
            const declared = new Declared(place, manifest.problems);
            const at = (pointer)=>pointer === undefined ? undefined : (0,values/* valueAt */.fK)(entry, pointer);
            const path = at(fields.path);
            const algorithm = fields.algorithm?.startsWith('/') ? at(fields.algorithm) ?? (0,values/* valueAt */.fK)(value, fields.algorithm) : fields.algorithm;
            if (typeof path !== 'string') declared.malformed(`an entry has no path at ${fields.path}`);
            else if (isUrl(path)) manifest.unchecked.push(upstreams_manifest/* REMOTE */.Bn);
            else {
                const hash = declared.hash(at(fields.hash), typeof algorithm === 'string' ? algorithm : 'sha256');
                const size = declared.number(at(fields.bytes), fields.bytes ?? '');
                const count = declared.number(at(fields.count), fields.count ?? '');
                manifest.entries.push({
                    paths: [
                        path
                    ],
                    place,
                    hash,
                    size,
                    count,
                    mayBeFolder: true
                });
                // A mistyped pointer finds nothing, and must not pass for a check.
                if (fields.bytes !== undefined && size === undefined) manifest.unchecked.push(`a size, with none at ${fields.bytes}`);
                if (fields.count !== undefined && count === undefined) manifest.unchecked.push(`a count, with none at ${fields.count}`);
            }
        }
        return manifest;
    }
};

// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var upstreams_run = __webpack_require__("src/upstreams/run.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/mapped-record.js



const NATIVE_WORDS = {
    success: [
        'success'
    ],
    skipped: [
        'skipped'
    ],
    error: [
        'error'
    ]
};
/** Worst first, in case a word is listed twice. */ const MEANINGS = [
    [
        'error',
        'failed'
    ],
    [
        'skipped',
        'skipped'
    ],
    [
        'success',
        'success'
    ]
];
/** A layout with no end time has only records of runs that ended. */ function hasEnded(value, { 'completed-at': pointer }) {
    return pointer === undefined || ((0,values/* valueAt */.fK)(value, pointer) ?? '') !== '';
}
/** One home-grown record. */ class MappedRecord {
    document;
    fields;
    problems = [];
    constructor(document, fields){
        this.document = document;
        this.fields = fields;
    }
    read(time) {
        const { id, stage, stages, status, 'completed-at': ended, 'created-at': began } = this.fields;
        const pointers = {
            status,
            stages,
            completed_at: ended ?? began
        };
        const known = {
            time,
            id: id === undefined ? undefined : this.name(this.at(id), id, this.placeOf(id)),
            placeOf: (key = '')=>this.placeOf(pointers[key] ?? '')()
        };
        const run = (0,upstreams_run/* plainRun */.q)({
            ...known,
            ...stage === undefined ? this.wholeRun() : this.oneStage(stage, time)
        });
        return {
            runs: [
                run
            ],
            problems: this.problems
        };
    }
    oneStage(pointer, time) {
        const name = this.name(this.at(pointer), pointer, this.placeOf(pointer));
        if (name === undefined) return {
            stages: [],
            errors: []
        };
        // Where the layout has both statuses, the stage is listed twice, and is as good as the worse.
        const statuses = [
            this.fields['stage-status'],
            this.fields.status
        ].filter((at)=>at !== undefined);
        const isOver = hasEnded(this.document.value, this.fields);
        const stages = statuses.map((at)=>{
            const place = this.placeOf(at);
            return {
                name,
                time,
                place,
                result: isOver ? this.result(this.at(at), at, place) : 'pending'
            };
        });
        return {
            stages,
            errors: stages.flatMap(failureOf)
        };
    }
    wholeRun() {
        const { status, stages: pointer } = this.fields;
        const stages = pointer === undefined ? [] : this.stages(pointer);
        const run = {
            stages,
            errors: stages.flatMap(failureOf),
            isComplete: hasEnded(this.document.value, this.fields)
        };
        const stopped = (kind, what)=>{
            const found = (0,problem/* problem */.C)(kind, `${this.document.file} records ${what}`, this.placeOf(status ?? '')());
            return {
                ...run,
                errors: [
                    ...run.errors,
                    {
                        problem: found
                    }
                ]
            };
        };
        if (status === undefined) return stages.length > 0 ? run : stopped('stage/nothing-ran', 'no stage');
        const result = this.result(this.at(status), status, this.placeOf(status));
        if (result === 'skipped') return stopped('stage/nothing-ran', 'a run that was skipped');
        if (result === 'failed' && run.errors.length === 0) return stopped('stage/failed', 'a run that failed');
        // A claim of success stands, so that a failed stage is seen to contradict it.
        return result === 'success' && stages.some((stage)=>stage.result === 'failed') ? {
            ...run,
            status: result
        } : run;
    }
    stages(pointer) {
        const { 'stage-name': nameAt, 'stage-status': statusAt } = this.fields;
        const table = this.at(pointer);
        if (!Array.isArray(table) && !(0,values/* isObject */.Gv)(table)) {
            this.lacks(`list or map of stages at ${pointer}`, this.placeOf(pointer));
            return [];
        }
        const isList = Array.isArray(table);
        // A bare list of names says only that they ran.
        const isBareList = isList && nameAt === undefined && statusAt === undefined;
        const nameOf = (key, stage)=>{
            if (isBareList) return stage;
            const written = nameAt === undefined ? undefined : (0,values/* valueAt */.fK)(stage, nameAt);
            return isList ? written : written ?? key;
        };
        // In a map without `stage-status`, each value is the status.
        const resultOf = (stage, place)=>isBareList ? 'success' : this.result((0,values/* valueAt */.fK)(stage, statusAt ?? ''), statusAt ?? 'fields.run.stage-status', place);
        return Object.entries(table).flatMap(([key, stage])=>{
            const place = ()=>this.document.placeOf(...(0,values/* pointerKeys */.mP)(pointer), key);
            const name = this.name(nameOf(key, stage), nameAt ?? 'fields.run.stage-name', place);
            const result = resultOf(stage, place);
            return name === undefined ? [] : [
                {
                    name,
                    result,
                    place
                }
            ];
        });
    }
    name(value, pointer, place) {
        if (typeof value === 'string' || typeof value === 'number') return String(value);
        this.lacks(`name at ${pointer}`, place);
        return undefined;
    }
    /** A word that `statuses` does not list stops the line, and its stage counts as not ended. */ result(word, pointer, place) {
        const words = this.fields.statuses ?? NATIVE_WORDS;
        const meaning = MEANINGS.find(([status])=>words[status]?.some((known)=>spell(known) === spell(word)));
        if (meaning) return meaning[1];
        const message = `${this.document.file} has a status at ${pointer} that fields.run.statuses does not list`;
        if (word === undefined) this.lacks(`status at ${pointer}`, place);
        else this.problems.push((0,problem/* problem */.C)('code/not-allowed', message, place()));
        return 'pending';
    }
    lacks(what, place) {
        this.problems.push((0,problem/* problem */.C)('field/missing', `${this.document.file} has no ${what}`, place()));
    }
    at(pointer) {
        return (0,values/* valueAt */.fK)(this.document.value, pointer);
    }
    placeOf(pointer) {
        return ()=>this.document.placeOf(...(0,values/* pointerKeys */.mP)(pointer));
    }
}
function spell(word) {
    return [
        'string',
        'number',
        'boolean'
    ].includes(typeof word) ? String(word).trim().toLowerCase() : undefined;
}
function failureOf({ name, result, place }) {
    const error = (kind, what)=>[
            {
                stage: name,
                problem: (0,problem/* problem */.C)(kind, `The stage ${name} ${what}`, place())
            }
        ];
    if (result === 'failed') return error('stage/failed', 'failed');
    return result === 'pending' ? error('stage/unfinished', 'is not known to have ended') : [];
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/newest.js
var newest = __webpack_require__("src/upstreams/tools/newest.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/mapped-run.js





/** Home-grown records, read through the policy's `fields.run`. */ const mappedRun = {
    recognises: (value, { fields: { run } })=>[
            run?.['completed-at'],
            run?.['created-at']
        ].some((pointer)=>pointer !== undefined && (0,values/* valueAt */.fK)(value, pointer) !== undefined),
    read (documents, { fields: { run: fields = {} } }) {
        const { stage } = fields;
        const newestOf = (series)=>(0,newest/* readNewest */.L6)(series, (value)=>timePointer(value, fields), (document, time)=>new MappedRecord(document, fields).read(time));
        if (stage === undefined) return newestOf(documents);
        // Each file is one stage's record, and the newest of each stage together make the run.
        const series = (0,collections/* groupBy */.$z)(documents, ({ value })=>JSON.stringify([
                (0,values/* valueAt */.fK)(value, stage)
            ]));
        const { runs, problems } = (0,upstreams_run/* joinReadings */.yY)(series.map(newestOf));
        const whole = {
            stages: runs.flatMap((run)=>run.stages),
            errors: runs.flatMap((run)=>run.errors)
        };
        const [last] = (0,newest/* latest */.IW)(runs);
        return {
            runs: last ? [
                (0,upstreams_run/* plainRun */.q)({
                    placeOf: last.placeOf,
                    id: last.id,
                    time: last.time,
                    ...whole
                })
            ] : [],
            problems
        };
    }
};
function timePointer(value, fields) {
    const { 'created-at': began, 'completed-at': ended } = fields;
    return (hasEnded(value, fields) ? ended ?? began : began ?? ended) ?? '';
}

// EXTERNAL MODULE: ./build/src/findings/run-record.js
var run_record = __webpack_require__("src/findings/run-record.js");
// EXTERNAL MODULE: ./build/src/formats/contract.js
var contract = __webpack_require__("src/formats/contract.js");
// EXTERNAL MODULE: ./build/src/schemas/contracts.generated.cjs
var contracts_generated = __webpack_require__("src/schemas/contracts.generated.cjs");
// EXTERNAL MODULE: ./build/src/upstreams/versions.js
var upstreams_versions = __webpack_require__("src/upstreams/versions.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/dates.js
var dates = __webpack_require__("src/upstreams/tools/dates.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/native-manifest.js









const nativeManifest = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && 'manifest_version' in value,
    versionsOf (value) {
        const { manifest_version, artifact_family, schema_version_emitted } = value;
        const seen = {
            manifest: manifest_version,
            [typeof artifact_family === 'string' ? artifact_family : upstreams_versions/* UNNAMED_FAMILY */.aG]: schema_version_emitted
        };
        return Object.fromEntries(Object.entries(seen).filter((entry)=>(0,run_record/* isVersion */.l)(entry[1])));
    },
    read (document, upstream) {
        const { file, placeOf } = document;
        const manifest = document.value;
        const unreadable = (0,upstreams_versions/* checkVersion */.ps)(upstream, 'manifest', manifest.manifest_version, ()=>placeOf('manifest_version'));
        if (unreadable.length === 0) unreadable.push(...(0,contract/* checkContract */.n)(document, contracts_generated/* manifest */.eu, 'manifest'));
        if (unreadable.length > 0) return (0,upstreams_manifest/* emptyManifest */.dR)(file, unreadable);
        const { artifact_family: family, schema_version_emitted: version, hashes, counts } = manifest;
        const versionPlace = ()=>placeOf('schema_version_emitted');
        const unsupported = family ? (0,upstreams_versions/* checkVersion */.ps)(upstream, family, version, versionPlace) : (0,upstreams_versions/* checkVersionOfUnnamed */.Yr)(upstream, version, versionPlace);
        const hash = (0,upstreams_manifest/* readHash */.Pp)(hashes.data_hash, hashes.hash_alg, ()=>placeOf('hashes'));
        const timeRange = readTimeRange(manifest, document);
        const lineEnding = hashes.canonicalization?.toLowerCase() === 'lf' ? '\n' : undefined;
        const entry = {
            paths: [
                manifest.data_path
            ],
            place: ()=>placeOf('data_path'),
            schema: {
                family,
                version
            },
            hash: hash.value && {
                hex: hash.value.hex,
                method: {
                    ...hash.value.method,
                    lineEnding
                }
            },
            size: manifest.byte_size,
            count: counts.records_total ?? undefined,
            timeRange: timeRange.value,
            isSealed: unsupported.length > 0
        };
        return {
            ...(0,upstreams_manifest/* emptyManifest */.dR)(file),
            base: 'working-directory',
            entries: [
                entry
            ],
            runId: manifest.run_id?.toString(),
            inputs: (manifest.inputs ?? []).map(({ path, data_hash, optional = false }, index)=>({
                    path,
                    hash: data_hash ? (0,upstreams_manifest/* bareHash */.Zu)(data_hash) : undefined,
                    isOptional: optional,
                    place: ()=>placeOf('inputs', index)
                })),
            problems: [
                ...unsupported,
                ...upstream.strict ? (0,contract/* checkContract */.n)(document, contracts_generated/* strictManifest */.Lv, 'manifest') : [],
                ...[
                    hash.problem,
                    timeRange.problem
                ].filter((found)=>found !== undefined),
                ...judgeDate(manifest, document),
                ...judgeCounts(manifest, document),
                ...judgeCompleteness(manifest, document)
            ]
        };
    }
};
function readTimeRange({ time_range }, { file, placeOf }) {
    const ends = [
        time_range?.min_ts ?? null,
        time_range?.max_ts ?? null
    ];
    if (ends.every((end)=>end === null)) return {
        value: undefined
    };
    const [min, max] = ends.map(dates/* instantOf */.B);
    if (min !== undefined && max !== undefined) return {
        value: {
            field: time_range?.field ?? undefined,
            min,
            max
        }
    };
    const message = `${file}: min_ts and max_ts must both be timestamps, or both null`;
    return {
        problem: (0,problem/* problem */.C)('type/timestamp', message, placeOf('time_range'))
    };
}
function judgeDate({ created_at }, { file, placeOf }) {
    if (created_at === undefined || (0,dates/* instantOf */.B)(created_at) !== undefined) return [];
    return [
        (0,problem/* problem */.C)('type/timestamp', `${file}: created_at is not an unambiguous timestamp`, placeOf('created_at'))
    ];
}
function judgeCounts({ counts, data_path }, { file, placeOf }) {
    const { records_total: total, records_valid: valid = null, records_invalid: invalid = null } = counts;
    if (total === null) {
        const message = `${file}: counts.records_total is null, and the records of ${data_path} can be counted`;
        return (0,formats/* formatOf */.be)(data_path).isCountRequired ? [
            (0,problem/* problem */.C)('field/missing', message, placeOf('counts'))
        ] : [];
    }
    const sum = (valid ?? 0) + (invalid ?? 0);
    if (valid === null || invalid === null ? sum <= total : sum === total) return [];
    const declared = {
        records_total: total,
        records_valid: valid,
        records_invalid: invalid
    };
    const message = `${file} declares ${total} records, but ${valid ?? 'no'} valid and ${invalid ?? 'no'} invalid`;
    const details = {
        manifest_path: file,
        declared_counts: declared
    };
    return [
        (0,problem/* problem */.C)('closure/counters', message, {
            ...placeOf('counts'),
            details
        })
    ];
}
function judgeCompleteness({ integrity, data_path }, { file, placeOf }) {
    const hasFailed = /^(invalid|fail(ed|ure)?|error)$/i.test(integrity?.validation_status ?? '');
    if (integrity?.complete !== false && !hasFailed) return [];
    const message = `${file} says that ${data_path} ${hasFailed ? 'failed validation' : 'is not complete'}`;
    return [
        (0,problem/* problem */.C)('integrity/incomplete', message, {
            ...placeOf('integrity'),
            details: {
                manifest_path: file
            }
        })
    ];
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/native-errors.js
var native_errors = __webpack_require__("src/upstreams/tools/native-errors.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/native-run.js











/** The parts of a record that may break the contract without hiding the rest of the run. */ const SEPARABLE = /^\/(errors\/|project|entrypoint|environment)/;
const nativeRun = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && 'run_record_version' in value,
    versionsOf (value) {
        const version = (0,values/* valueAt */.fK)(value, '/run_record_version');
        return (0,run_record/* isVersion */.l)(version) ? {
            run_record: version
        } : {};
    },
    read: (documents, upstream)=>(0,newest/* readNewest */.L6)(documents, (value)=>((0,values/* valueAt */.fK)(value, '/completed_at') ?? null) === null ? '/created_at' : '/completed_at', (document, time)=>readRun(document, time, upstream))
};
function readRun(document, time, upstream) {
    const { placeOf } = document;
    const record = document.value;
    const refused = (0,upstreams_versions/* checkVersion */.ps)(upstream, 'run_record', record.run_record_version, ()=>placeOf('run_record_version'));
    if (refused.length > 0) return (0,upstreams_run/* noRun */.jC)(...refused);
    const { /* runRecord */ "DW": runRecord, /* strictRunRecord */ "kb": strictRunRecord } = contracts_generated;
    const violations = (0,contract/* checkContract */.n)(document, runRecord, 'run_record');
    const isReadable = (runRecord.errors ?? []).every(({ instancePath })=>SEPARABLE.test(instancePath));
    if (!isReadable) return (0,upstreams_run/* noRun */.jC)(...violations);
    const { errors, breaches } = (0,native_errors/* readErrors */.M)(record, document);
    const ownWarnings = record.warnings ?? [];
    const stageWarnings = record.stages.flatMap(({ warnings = [] })=>warnings).filter(values/* isObject */.Gv);
    const warningTypes = [
        ...ownWarnings,
        ...stageWarnings
    ].map(({ type })=>type);
    const run = {
        placeOf,
        id: String(record.run_id),
        time,
        isComplete: record.completed_at !== null,
        status: record.status,
        stages: record.stages.map(({ stage, status, counters }, index)=>({
                name: stage,
                result: status === 'error' ? 'failed' : status,
                place: ()=>placeOf('stages', index),
                counters
            })),
        errors,
        warnings: [],
        reasonCodes: [
            ...record.reason_codes ?? [],
            ...warningTypes.filter((type)=>typeof type === 'string')
        ],
        inputs: record.inputs,
        outputs: record.outputs,
        counters: record.counters
    };
    const problems = [
        ...violations,
        ...upstream.strict ? (0,contract/* checkContract */.n)(document, strictRunRecord, 'run_record') : [],
        ...(0,dates/* instantOf */.B)(record.created_at) === undefined ? [
            (0,newest/* undated */.u5)(document, '/created_at')
        ] : [],
        ...breaches,
        // A producer may or may not count what only its stages list.
        ...miscounted(document, 'errors_count', record.errors?.length ?? 0, errors.length),
        ...miscounted(document, 'warnings_count', ownWarnings.length, warningTypes.length),
        ...refusedVersions(record, document, upstream)
    ];
    return {
        runs: [
            run
        ],
        problems
    };
}
function miscounted({ file, value, placeOf }, counter, own, withStages) {
    const declared = (0,values/* valueAt */.fK)(value, `/counters/${counter}`);
    if (typeof declared !== 'number' || declared === own || declared === withStages) return [];
    const details = {
        observed_counts: {
            [counter]: own
        },
        declared_counts: {
            [counter]: declared
        }
    };
    const message = `${file} has ${counter} ${declared}, and lists ${own}`;
    return [
        (0,problem/* problem */.C)('closure/counters', message, {
            ...placeOf('counters', counter),
            details
        })
    ];
}
/** What the run says that it wrote, as a whole and for each output. */ function refusedVersions(record, { placeOf }, upstream) {
    const { schema_versions: { written = {} } = {}, outputs = [] } = record;
    const refused = [
        ...Object.entries(written).flatMap(([family, versions])=>(0,values/* toList */.st)(versions).flatMap((version)=>(0,upstreams_versions/* checkVersion */.ps)(upstream, family, version, ()=>placeOf('schema_versions', 'written')))),
        ...outputs.flatMap(({ artifact_family: family, schema_version: version }, index)=>(0,upstreams_versions/* checkVersion */.ps)(upstream, family ?? '', version, ()=>placeOf('outputs', index)))
    ];
    return (0,collections/* uniqueBy */.pD)(refused, ({ message })=>message);
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/openlineage.js






/** What each type of event says of its run. */ const RESULTS = new Map([
    [
        'START',
        'pending'
    ],
    [
        'RUNNING',
        'pending'
    ],
    [
        'OTHER',
        'pending'
    ],
    [
        'COMPLETE',
        'success'
    ],
    [
        'FAIL',
        'failed'
    ],
    [
        'ABORT',
        'cancelled'
    ]
]);
/** OpenLineage run events. Each job is a stage, judged by its newest run. */ const openLineage = {
    recognises: (value)=>(0,values/* toList */.st)(value).some((event)=>(0,values/* isObject */.Gv)(event) && ('schemaURL' in event || 'producer' in event) && 'eventTime' in event),
    read (documents) {
        const read = documents.flatMap(readEvents);
        const problems = read.flatMap((event)=>event.problem ?? []);
        const events = read.flatMap((event)=>event.value ?? []);
        const stages = (0,collections/* groupBy */.$z)(events, ({ job })=>job).flatMap(stagesOf);
        const [last] = (0,newest/* latest */.IW)(stages);
        if (!last) return problems.length > 0 ? {
            runs: [],
            problems
        } : nothingRan(documents);
        const errors = stages.filter(({ result })=>result !== 'success').map((stage)=>({
                stage: stage.name,
                problem: openlineage_failureOf(stage)
            }));
        return {
            runs: [
                (0,upstreams_run/* plainRun */.q)({
                    placeOf: last.place,
                    time: last.time,
                    stages,
                    errors
                })
            ],
            problems
        };
    }
};
function readEvents({ file, value, placeOf }) {
    return (0,values/* toList */.st)(value).flatMap((event, index)=>{
        // Dataset and job events describe what exists, not what ran.
        const isStatic = (0,values/* isObject */.Gv)(event) && !('run' in event || 'eventType' in event) && ('dataset' in event || 'job' in event);
        return isStatic ? [] : readEvent(event, file, ()=>placeOf(Array.isArray(value) ? index : 'eventType'));
    });
}
function readEvent(event, file, place) {
    const [namespace, job, runId] = [
        '/job/namespace',
        '/job/name',
        '/run/runId'
    ].map((at)=>(0,values/* valueAt */.fK)(event, at));
    const time = (0,dates/* instantOf */.B)((0,values/* valueAt */.fK)(event, '/eventTime'));
    if (typeof job !== 'string' || typeof runId !== 'string' || time === undefined) {
        const message = `${file} has an event without a job.name, a run.runId or an eventTime that parses`;
        return {
            problem: (0,problem/* problem */.C)('field/missing', message, place())
        };
    }
    const type = (0,values/* valueAt */.fK)(event, '/eventType') ?? 'OTHER';
    const result = RESULTS.get(type);
    if (!result) {
        const message = `${file} has an eventType that OpenLineage does not define`;
        return {
            problem: (0,problem/* problem */.C)('code/not-allowed', message, place())
        };
    }
    const known = {
        job,
        runId,
        time,
        result,
        place,
        isStart: type === 'START'
    };
    return {
        value: {
            ...known,
            namespace: typeof namespace === 'string' ? namespace : ''
        }
    };
}
/** A stage for each namespace that has a job of this name. */ function stagesOf(events) {
    const jobs = (0,collections/* groupBy */.$z)(events, ({ namespace })=>namespace);
    return jobs.map((job)=>{
        const { namespace, job: name, result, time, place } = decidingEvent(job);
        const fullName = `${namespace}/${name}`;
        const names = jobs.length > 1 ? {
            name: fullName,
            alias: name
        } : {
            name,
            alias: fullName
        };
        return {
            ...names,
            result,
            time,
            place
        };
    });
}
/**
 * The event that says how a job's newest run went. Some producers share a run id among jobs, so it means nothing across
 * them.
 */ function decidingEvent(job) {
    // Runs are ordered by when they began: an old one that ends late must not hide a newer one.
    const runs = (0,collections/* groupBy */.$z)(job, ({ runId })=>runId).map((events)=>({
            events,
            time: events.reduce((earliest, { time })=>Math.min(earliest, time), Infinity)
        }));
    return worstOf((0,newest/* latest */.IW)(runs).map(({ events })=>conclusionOf(events)));
}
/** Events may come in any order, and others may follow the end. Only a new START, as of a retry, sets an end aside. */ function conclusionOf(run) {
    const [start] = (0,newest/* latest */.IW)(run.filter(({ isStart })=>isStart));
    const ends = run.filter(({ result, time })=>result !== 'pending' && time >= (start?.time ?? -Infinity));
    return ends.length > 0 ? worstOf(ends) : start ?? worstOf(run);
}
/** The first that is no success, or else the last. */ function worstOf(events) {
    return events.find(({ result })=>result !== 'success') ?? (0,newest/* latest */.IW)(events)[0];
}
function nothingRan([first]) {
    return first ? (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.C)('stage/nothing-ran', `${first.file} holds no run event`, first.placeOf())) : (0,upstreams_run/* noRun */.jC)();
}
function openlineage_failureOf({ name, result, place }) {
    const run = `The newest run of the job ${name}`;
    return result === 'failed' ? (0,problem/* problem */.C)('stage/failed', `${run} failed. Any reason is in that event's run.facets.errorMessage`, place()) : (0,problem/* problem */.C)('stage/unfinished', `${run} ${result === 'cancelled' ? 'was aborted' : 'never ended'}`, place());
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/index.js







// The first format that recognises a file reads it. The policy's own `fields` come first, since it asked for them.
const RUN_FORMATS = [
    mappedRun,
    nativeRun,
    dbt/* dbt */.z,
    openLineage
];
const MANIFEST_FORMATS = [
    mappedManifest,
    nativeManifest,
    dataPackage
];


/***/ }),

/***/ "src/upstreams/tools/native-errors.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ PLAIN_KINDS),
/* harmony export */   M: () => (/* binding */ readErrors)
/* harmony export */ });
/* harmony import */ var _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/classes.js");
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_record_parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/record-parts.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/values.js");






/** The kind of an error that gives a class and no subtype. */ const PLAIN_KINDS = {
    INPUT_MISSING: 'input/upstream-error',
    SCHEMA_MISMATCH: 'structure/upstream-error',
    INTEGRITY_MISMATCH: 'integrity/upstream-error',
    STORAGE_UNAVAILABLE: 'system/upstream-error',
    MODEL_FAILURE: 'system/model-error',
    PUBLISH_FAILURE: 'publish/upstream-error'
};
/** The details that the contract names, beyond those that a class requires. Any other key could hold data. */ const OPTIONAL_DETAILS = [
    'schema_version_seen',
    'model_id',
    'prompt_hash'
];
/** Producers fill the first two with rows and with a validator's words. Stopline gives its own for all three. */ const WITHHELD_DETAILS = [
    'sample_evidence',
    'validation_error_summary',
    'resolution'
];
const LONGEST_TEXT = 1000;
/** Where a trace of JavaScript or the JVM, of Python, or of Go starts. */ const TRACE = /(\n\s+at |Traceback \(most recent call last\)|\n\s*File ".*", line \d|goroutine \d+ \[)[^]*/;
/** A native record's errors in their own classes, and the ways in which they break the contract. */ function readErrors(record, { file, placeOf }) {
    const own = (record.errors ?? []).flatMap((error, index)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(error) ? [
            {
                error,
                place: placeOf('errors', index)
            }
        ] : []);
    const known = new Set(own.map(({ error })=>identityOf(error)));
    const inStages = record.stages.flatMap(({ stage, errors = [] }, index)=>errors.map((error)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(error) ? {
                stage,
                ...error
            } : {
                stage,
                error_id: error
            }).filter((error)=>!known.has(identityOf(error))).map((error)=>({
                error,
                place: placeOf('stages', index, 'errors')
            })));
    const all = [
        ...own,
        ...inStages
    ];
    const breach = (what, place)=>(0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('structure/error-contract', `${file} breaks the run record contract: ${what}`, {
            ...place,
            details: {
                artifact_family: 'run_record'
            }
        });
    const breaches = [
        ...all.flatMap(({ error, place })=>unmetDemands(error, record).map((what)=>breach(what, place))),
        ...inStages.filter(({ error })=>!(0,_findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isErrorClass */ .dD)(error.type)).map(({ place })=>breach("a stage's error is not among the run's, and has no class", place)),
        ...record.status === 'error' && all.length === 0 ? [
            breach('its status is error, and it lists no errors', placeOf('status'))
        ] : []
    ];
    return {
        errors: all.map(({ error, place })=>toRunError(error, place)),
        breaches
    };
}
/** A stage may repeat one of the run's errors, by its id or in full. */ function identityOf({ error_id, stage, type, message }) {
    return JSON.stringify(error_id ?? [
        stage,
        type,
        message
    ]);
}
function unmetDemands(error, record) {
    const { type, subtype, stage, evidence } = error;
    if (!(0,_findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isErrorClass */ .dD)(type)) return [];
    const details = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(error.details) ? error.details : {};
    const absent = _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[type].details.filter((key)=>!(key in details));
    const demands = [
        [
            absent.length > 0,
            `lacks the details ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(absent)}`
        ],
        [
            type === 'INPUT_MISSING' && 'resolution' in details && details.resolution !== 'missing',
            'needs the resolution "missing"'
        ],
        [
            type === 'INPUT_MISSING' && !(Array.isArray(evidence) && evidence.length > 0),
            'has no evidence'
        ],
        [
            (0,_findings_record_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .needsMissingInput */ .qz)(error) && !record.inputs?.some(({ resolution })=>resolution === 'missing'),
            'has no entry in inputs that is missing'
        ],
        [
            type === 'SCHEMA_MISMATCH' && !record.schema_versions?.read,
            'comes without schema_versions.read'
        ],
        [
            type === 'PUBLISH_FAILURE' && typeof subtype !== 'string' && stage !== 'publish',
            'is outside the stage publish'
        ]
    ];
    return demands.filter(([unmet])=>unmet).map(([, what])=>`an error of type ${type} ${what}`);
}
function toRunError(error, place) {
    const text = (value)=>typeof value === 'string' && value.trim() ? withoutTrace(value) : undefined;
    const stage = text(error.stage);
    const errorClass = (0,_findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .isErrorClass */ .dD)(error.type) ? error.type : 'INPUT_MISSING';
    const shown = [
        ..._findings_classes_js__WEBPACK_IMPORTED_MODULE_0__/* .CLASS_INFO */ .yc[errorClass].details,
        ...OPTIONAL_DETAILS
    ].filter((key)=>!WITHHELD_DETAILS.includes(key));
    const details = Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(error.details) ? error.details : {}).filter(([key])=>shown.includes(key));
    const message = `${stage ? `The stage ${stage}` : 'The run'} failed: ${text(error.message) ?? 'it gave no message'}`;
    const plain = (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)(PLAIN_KINDS[errorClass], message, {
        ...place,
        class: errorClass,
        remedy: text(error.remediation_hint),
        details: Object.fromEntries(details)
    });
    return {
        stage,
        problem: (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(error.subtype) ? {
            ...plain,
            kind: error.subtype
        } : plain
    };
}
/** A message is safe to show by contract. A stack trace that was pasted into one is not. */ function withoutTrace(message) {
    const head = message.slice(0, 2 * LONGEST_TEXT);
    const kept = head.replace(TRACE, '').trim().slice(0, LONGEST_TEXT);
    return TRACE.test(head) ? `${kept} (the record has a stack trace)`.trim() : kept;
}


/***/ }),

/***/ "src/upstreams/tools/newest.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: () => (/* binding */ latest),
/* harmony export */   L6: () => (/* binding */ readNewest),
/* harmony export */   u5: () => (/* binding */ undated)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/upstreams/run.js");
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/upstreams/tools/dates.js");




const BEST_FIRST = [
    'success',
    'empty_success',
    'partial_success',
    'error'
];
/**
 * Dates every record of a series, and reads only the newest. Of several from one instant the worst counts, so that a
 * success cannot hide a failure.
 * @param datedBy The JSON pointer to a record's time.
 */ function readNewest(documents, datedBy, read) {
    const dated = [];
    const problems = [];
    for (const document of documents){
        const pointer = datedBy(document.value);
        const time = (0,_dates_js__WEBPACK_IMPORTED_MODULE_1__/* .instantOf */ .B)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document.value, pointer));
        if (time === undefined) problems.push(undated(document, pointer));
        else dated.push({
            document,
            time
        });
    }
    const readings = latest(dated).map(({ document, time })=>read(document, time));
    const worst = readings.sort((a, b)=>badness(b) - badness(a)).slice(0, 1);
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .joinReadings */ .yY)([
        {
            runs: [],
            problems
        },
        ...worst
    ]);
}
/** All that share the latest time. */ function latest(candidates) {
    const last = candidates.reduce((found, { time })=>Math.max(found, time), -Infinity);
    return candidates.filter(({ time })=>time === last);
}
function badness({ runs: [run], problems }) {
    if (!run?.isComplete || problems.length > 0) return BEST_FIRST.length;
    const holdsFailure = run.errors.length > 0 || run.stages.some(({ result })=>result === 'failed');
    return BEST_FIRST.indexOf(holdsFailure ? 'error' : run.status);
}
/** A record without a date stops the line, since it may be the newest. */ function undated(document, pointer) {
    const keys = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerKeys */ .mP)(pointer);
    const message = `${document.file} cannot be dated, and may be the newest run: ${keys.join('.')} is absent, or is not an unambiguous timestamp`;
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('type/timestamp', message, {
        ...document.placeOf(...keys),
        details: {
            artifact_family: 'run_record'
        }
    });
}


/***/ }),

/***/ "src/upstreams/versions.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yr: () => (/* binding */ checkVersionOfUnnamed),
/* harmony export */   aG: () => (/* binding */ UNNAMED_FAMILY),
/* harmony export */   ps: () => (/* binding */ checkVersion)
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("semver/functions/satisfies.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/run-record.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/text.js");




/** The family of data whose manifest names none. */ const UNNAMED_FAMILY = 'data';
const EVIDENCE_FAMILY = /^(run_record|manifest|dbt_\w+)$/;
/** A family that `schema-versions` does not list takes any version. */ function checkVersion(upstream, family, version, place) {
    const supported = upstream.schemaVersions.get(family);
    if (supported === undefined || !(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__/* .isVersion */ .l)(version)) return [];
    const isRange = typeof supported === 'string';
    const isAccepted = isRange ? semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(asSemver(version), supported) : supported.map(String).includes(String(version));
    if (isAccepted) return [];
    const message = `${place().file} has ${family} version ${version}; the policy accepts ${isRange ? supported : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(supported)}`;
    const details = {
        artifact_family: family,
        schema_version_seen: version,
        schema_version_supported: supported
    };
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)('unsupported/version', message, {
            ...place(),
            details
        })
    ];
}
/** Leaving the family out must not be a way round the policy, so such data has to suit one of the families listed. */ function checkVersionOfUnnamed(upstream, version, place) {
    const listedFamilies = [
        ...upstream.schemaVersions.keys()
    ].filter((family)=>!EVIDENCE_FAMILY.test(family));
    const families = listedFamilies.includes(UNNAMED_FAMILY) ? [
        UNNAMED_FAMILY
    ] : listedFamilies;
    const refusals = families.flatMap((family)=>checkVersion(upstream, family, version, place));
    if (families.length === 0 || refusals.length < families.length) return [];
    const message = `${place().file} has no artifact_family, and the policy does not accept its version ${version} for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(families)}`;
    return refusals.slice(0, 1).map((refusal)=>({
            ...refusal,
            message
        }));
}
/** `2` and `2.1` stand for `2.0.0` and `2.1.0`. */ function asSemver(version) {
    const text = String(version);
    return /^v?\d+(\.\d+)?$/.test(text) ? `${text}.0.0`.split('.', 3).join('.') : text;
}


/***/ })

};
