export const id = "shared-upstreams";
export const ids = ["shared-upstreams"];
export const modules = {

/***/ "src/upstreams/evidence.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ manifestsNamedBy; },
/* harmony export */   UpstreamEvidence: function() { return /* binding */ UpstreamEvidence; }
/* harmony export */ });
/* harmony import */ var _load_manifests_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/upstreams/load-manifests.js");
/* harmony import */ var _load_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/upstreams/load-runs.js");
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/upstreams/run.js");



/** What one upstream left behind. It is read when a guard first asks, and once for them all. */ class UpstreamEvidence {
    upstream;
    checkout;
    runUnderWay;
    manifests;
    /** Whether this is an earlier run, whose manifests are no longer at hand. */ isPast = false;
    loaded;
    /** @param runUnderWay The id of the run that this check is a stage of. */ constructor(upstream, checkout, runUnderWay){
        this.upstream = upstream;
        this.checkout = checkout;
        this.runUnderWay = runUnderWay;
        this.manifests = new _load_manifests_js__WEBPACK_IMPORTED_MODULE_0__/* .Manifests */ .H(upstream, checkout, ()=>this.runs.runs);
    }
    get runs() {
        return this.loaded ??= (0,_load_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRuns */ .lR)(this.upstream, this.checkout, this.runUnderWay);
    }
    get inputs() {
        return [
            ...this.loaded?.inputs ?? [],
            ...this.manifests.inputs
        ];
    }
}
/** The manifests that a run claims for its outputs, as it wrote their paths. */ function manifestsNamedBy(run) {
    return (0,_run_js__WEBPACK_IMPORTED_MODULE_2__/* .promotedOutputs */ .lI)(run).flatMap(({ manifest_path: written, place })=>written ? [
            {
                written,
                place
            }
        ] : []);
}


/***/ }),

/***/ "src/upstreams/hashes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ readHash; },
/* harmony export */   Z: function() { return /* binding */ bareHash; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/hashing.js");
// Hashes as manifests and run records write them.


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
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(kind, `${place().file} ${what}`, place())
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

/***/ "src/upstreams/load-manifests.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: function() { return /* binding */ Manifests; }
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/once.js
var once = __webpack_require__("src/util/once.js");
// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/newest.js
var newest = __webpack_require__("src/upstreams/tools/newest.js");
;// CONCATENATED MODULE: ./build/src/upstreams/bases.js
// Where the paths inside an upstream's files start, if the policy gives no root.




/** Its own checkout, unless it was written from outside: its paths then lead into that checkout by its name. */ function baseOfManifest({ file, base, entries }, checkout) {
    if (base === 'own-folder') return external_node_path_.posix.dirname(file);
    const paths = entries.flatMap((entry)=>entry.paths);
    return baseOf(file, paths, checkout, pattern/* isWithin */.UO);
}
/** Their own checkout, unless that only stores them, as a branch for records does, and their files lie outside it. */ function baseOfRuns(runs, checkout) {
    const [run] = (0,newest/* latest */.IW)(runs);
    const paths = [
        ...run?.inputs ?? [],
        ...run?.outputs ?? []
    ].flatMap(({ path, manifest_path })=>[
            path,
            manifest_path
        ].filter((written)=>typeof written === 'string'));
    const isThere = (name, own)=>(0,pattern/* isWithin */.UO)(name, own) || checkout.files.kindOf(name) !== undefined;
    return baseOf(run?.placeOf().file ?? '', paths, checkout, isThere);
}
/** @param fits Whether a path, if it starts at the working directory, shows that it was meant to. */ function baseOf(file, paths, checkout, fits) {
    const [own, here] = [
        checkout.repositoryAround(file),
        checkout.locate('.')
    ];
    if ((0,pattern/* isWithin */.UO)(here, own)) return here;
    const from = (base)=>paths.flatMap((written)=>(0,folder/* joinWithin */.Uo)(base, written) ?? []);
    const isFromHere = !from(own).some((name)=>checkout.files.kindOf(name)) && from(here).some((name)=>fits(name, own));
    return isFromHere ? here : own;
}

// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/checksums.js
var checksums = __webpack_require__("src/upstreams/tools/checksums.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/dbt.js + 1 modules
var dbt = __webpack_require__("src/upstreams/tools/dbt.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/index.js + 9 modules
var tools = __webpack_require__("src/upstreams/tools/index.js");
;// CONCATENATED MODULE: ./build/src/upstreams/read-manifest.js






/** Reads a manifest in whichever format recognises it. One that none does has a problem, and no entries. */ function readManifest(source, upstream, surroundings) {
    const { file } = source;
    if ((0,checksums/* isChecksumList */.QG)(source)) return {
        manifest: (0,checksums/* readChecksumList */.k4)(source)
    };
    const { value: document, problem: unparsed } = (0,documents/* parseDocument */.T)(source);
    if (unparsed) return {
        manifest: (0,upstreams_manifest/* emptyManifest */.d)(file, [
            unparsed
        ])
    };
    const format = tools/* MANIFEST_FORMATS */.N.find(({ recognises })=>recognises(document.value, upstream));
    if (format) return {
        manifest: format.read(document, upstream, surroundings),
        versions: format.versionsOf?.(document.value)
    };
    const message = (0,dbt/* isFromDbt */.V)(document.value) ? `${file} is from dbt, whose manifest.json is a project graph, not a list of checksums. Give run_results.json to run-records instead` : `${file} is not a manifest that Stopline knows. It has no manifest_version, and is no checksum list, data package or DVC file. Describe its layout under fields.manifest`;
    const extra = {
        file,
        line: 1,
        details: {
            artifact_family: 'manifest'
        }
    };
    return {
        manifest: (0,upstreams_manifest/* emptyManifest */.d)(file, [
            (0,problem/* problem */.CC)('unsupported/format', message, extra)
        ])
    };
}

;// CONCATENATED MODULE: ./build/src/upstreams/load-manifests.js








/** An upstream's manifests, each read once however many things point at it. */ class Manifests {
    upstream;
    checkout;
    newestRuns;
    known = new Map();
    statuses = new Map();
    matched;
    baseFor = (0,once/* memoised */.Q)((manifest)=>this.baseOf(manifest));
    /** A manifest's entries, by the names of their files. */ entriesOf = (0,once/* memoised */.Q)((manifest)=>new Map(manifest.entries.flatMap((entry)=>entry.paths.map((written)=>[
                    this.locate(written, manifest),
                    entry
                ]))));
    constructor(upstream, checkout, newestRuns){
        this.upstream = upstream;
        this.checkout = checkout;
        this.newestRuns = newestRuns;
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
    /** The name of a path that a manifest or a run wrote, or undefined if it leaves the checkout. */ locate(written, manifest) {
        const base = this.baseFor(manifest);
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
        return (0,problem/* problem */.CC)('input/no-manifest', message, {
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
    baseOf(manifest) {
        const { root, placeOf } = this.upstream;
        if (root !== undefined) return this.checkout.locate(root, placeOf('root'));
        return manifest ? baseOfManifest(manifest, this.checkout) : baseOfRuns(this.newestRuns(), this.checkout);
    }
    load(file) {
        const text = (0,text_file/* readText */.y)(this.checkout.files, file);
        if (text.problem?.kind === 'input/missing') return undefined;
        const unread = (0,upstreams_manifest/* emptyManifest */.d)(file);
        const { manifest, versions = {} } = text.problem ? {
            manifest: (0,upstreams_manifest/* emptyManifest */.d)(file, [
                {
                    ...text.problem,
                    file
                }
            ])
        } : readManifest(text.value, this.upstream, {
            files: this.checkout.files,
            locate: (written)=>this.locate(written, unread)
        });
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


/***/ }),

/***/ "src/upstreams/load-runs.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lR: function() { return /* binding */ loadRuns; },
  Q4: function() { return /* binding */ parseRecords; },
  xx: function() { return /* binding */ readRuns; },
  fQ: function() { return /* binding */ recordFileOf; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/run-record.js
var run_record = __webpack_require__("src/findings/run-record.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/formats/format.js
var format = __webpack_require__("src/formats/format.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/formats/jsonl.js
var jsonl = __webpack_require__("src/formats/jsonl.js");
// EXTERNAL MODULE: ./build/src/formats/text-file.js
var text_file = __webpack_require__("src/formats/text-file.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/upstreams/run.js
var run = __webpack_require__("src/upstreams/run.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/index.js + 9 modules
var tools = __webpack_require__("src/upstreams/tools/index.js");
// EXTERNAL MODULE: ./build/src/findings/own-commands.js
var own_commands = __webpack_require__("src/findings/own-commands.js");
;// CONCATENATED MODULE: ./build/src/upstreams/under-way.js
// The run that a check is itself a stage of. It cannot have ended, so it says nothing yet about the pipeline.



/**
 * Reads the record of the run under way apart from the others. It replaces the pipeline's own earlier runs, since one
 * that failed would otherwise fail every later one.
 */ function readAround(runId, documents, read) {
    const isFromRunCommand = ({ value })=>(0,values/* valueAt */.fK)(value, '/entrypoint') === own_commands/* RUN_ENTRYPOINT */.V;
    const isUnfinished = ({ value })=>(0,values/* valueAt */.fK)(value, '/run_id') === runId && (0,values/* valueAt */.fK)(value, '/completed_at') === null;
    const current = runId === undefined ? undefined : documents.filter(isFromRunCommand).find(isUnfinished);
    if (!current) return read(documents);
    const own = new Set(stagesIn(current));
    const others = documents.filter((other)=>other !== current && !(isFromRunCommand(other) && stagesIn(other).some((name)=>own.has(name))));
    const runs = read([
        current
    ]).runs.map((run)=>({
            ...run,
            isComplete: true,
            isUnderWay: true
        }));
    return (0,run/* joinReadings */.yY)([
        {
            runs,
            problems: []
        },
        read(others)
    ]);
}
function stagesIn({ value }) {
    return [
        '/stages',
        '/running'
    ].flatMap((list)=>(0,values/* toList */.st)((0,values/* valueAt */.fK)(value, list))).map((stage)=>(0,values/* valueAt */.fK)(stage, '/stage'));
}

;// CONCATENATED MODULE: ./build/src/upstreams/load-runs.js











/** Reads all of an upstream's run records, and keeps the runs that are to be judged. */ function loadRuns(upstream, checkout, runUnderWay) {
    const place = upstream.placeOf('run-records');
    const matches = upstream.runRecords.map((text)=>({
            text,
            names: checkout.list(checkout.pattern(text, place))
        }));
    const files = [
        ...matches.filter(({ names })=>names.length === 0).map(({ text })=>unmatched(text, upstream)),
        ...[
            ...new Set(matches.flatMap(({ names })=>names))
        ].map((file)=>recordFileOf(file, (0,text_file/* readText */.y)(checkout.files, file), upstream))
    ];
    return readRuns(files, upstream, runUnderWay);
}
function readRuns(files, upstream, runUnderWay) {
    const records = files.flatMap((file)=>file.records);
    const readings = tools/* RUN_FORMATS */.p.flatMap((format)=>{
        const documents = records.filter((record)=>record.format === format).map(({ document })=>document);
        return documents.length > 0 ? readAround(runUnderWay, documents, (some)=>format.read(some, upstream)) : [];
    });
    const unread = {
        runs: [],
        problems: files.flatMap((file)=>file.problem ?? [])
    };
    const { runs, problems } = (0,run/* joinReadings */.yY)([
        unread,
        ...readings
    ]);
    const judged = new Map(runs.map((run)=>[
            run.placeOf().file,
            run
        ]));
    const inputs = files.flatMap(({ input })=>{
        const run = judged.get(input.path);
        return run?.isUnderWay ? [] : {
            ...input,
            runId: run?.id ?? input.runId
        };
    });
    return {
        runs,
        problems,
        inputs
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
        problem: (0,problem/* problem */.CC)('input/no-run', `No run record matches ${text}`, extra)
    };
}
function recordFileOf(file, text, upstream) {
    const parsed = text.problem ? text : parseRecords(text.value);
    const records = (parsed.value ?? []).map((document)=>({
            document,
            format: tools/* RUN_FORMATS */.p.find(({ recognises })=>recognises(document.value, upstream))
        }));
    const stranger = records.find(({ format })=>!format);
    const found = parsed.problem ?? (stranger && unrecognised(stranger.document, upstream));
    const last = records.at(-1);
    const versions = last?.format?.versionsOf?.(last.document.value) ?? {};
    const id = (0,values/* valueAt */.fK)(last?.document.value, '/run_id');
    return {
        input: {
            ...statusOf(file, upstream),
            hash: text.value?.sha256,
            versions,
            runId: (0,run_record/* isVersion */.lF)(id) ? String(id) : undefined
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
    const whole = (0,documents/* parseDocument */.T)(source);
    if (!whole.problem) return {
        value: [
            whole.value
        ]
    };
    if (whole.problem.kind !== 'parse/json' || (0,formats/* formatOf */.be)(file).name !== 'jsonl' && !/^\{.*\}\s*\n\s*\{/.test(text)) return whole;
    try {
        const lines = new jsonl.JsonLines(file);
        const { records, positions } = lines.parse(text);
        const [unparsed] = lines.reading.problems;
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
        if (error instanceof format/* Refusal */.P) return {
            problem: error.problem
        };
        throw error;
    }
}
function unrecognised({ file, value, placeOf }, { fields }) {
    const hint = fields.run ? 'It has no time where fields.run points' : 'It has no run_record_version, and is not from dbt or OpenLineage. Describe its layout under fields.run';
    const what = (0,values/* toList */.st)(value).length === 0 ? 'holds no run' : 'is not a run record that Stopline knows';
    return (0,problem/* problem */.CC)('unsupported/format', `${file} ${what}. ${hint}`, placeOf());
}


/***/ }),

/***/ "src/upstreams/manifest.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ REMOTE; },
/* harmony export */   d: function() { return /* binding */ emptyManifest; }
/* harmony export */ });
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


/***/ }),

/***/ "src/upstreams/run.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N_: function() { return /* binding */ runsToJudge; },
/* harmony export */   Wy: function() { return /* binding */ labelOf; },
/* harmony export */   jC: function() { return /* binding */ noRun; },
/* harmony export */   lI: function() { return /* binding */ promotedOutputs; },
/* harmony export */   q: function() { return /* binding */ plainRun; },
/* harmony export */   yY: function() { return /* binding */ joinReadings; }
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
function runsToJudge({ runs }) {
    return runs.filter(({ isUnderWay })=>!isUnderWay);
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

/***/ "src/upstreams/tools/checksums.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QG: function() { return /* binding */ isChecksumList; },
/* harmony export */   XD: function() { return /* binding */ CHECKSUM_NAMES; },
/* harmony export */   k4: function() { return /* binding */ readChecksumList; }
/* harmony export */ });
/* harmony import */ var _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/tally.js");
/* harmony import */ var _profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/hashing.js");
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/upstreams/hashes.js");
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/upstreams/manifest.js");




const GNU = /^(?<escaped>\\)?(?<hex>[0-9a-f]{32,128})(?: [ *]?|\t)(?<path>.+)$/i;
const BSD = /^(?<escaped>\\)?(?<algorithm>[\w-]+) ?\((?<path>.+)\) ?= (?<hex>[0-9a-f]{32,128})$/i;
const CHECKSUM_NAMES = /(sums?(\.txt)?|\.(md5|sha\d+))$/i;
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
    return GNU.test(first) || BSD.test(first) || CHECKSUM_NAMES.test(file);
}
/** What `sha256sum`, its siblings and BSD's `--tag` write. A line that is none of these is an error, never skipped. */ function readChecksumList({ file, text }) {
    const manifest = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyManifest */ .d)(file);
    const tally = new _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F();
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
        const hash = (0,_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .readHash */ .P)(hex, algorithm?.replace(/^SHA2-/i, 'sha') ?? _profile_hashing_js__WEBPACK_IMPORTED_MODULE_1__/* .ALGORITHMS */ .TM.get(hex.length) ?? 'sha256', place);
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


/***/ }),

/***/ "src/upstreams/tools/dates.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ instantOf; }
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: function() { return /* binding */ dbt; },
  V: function() { return /* binding */ isFromDbt; }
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
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/dates.js
var dates = __webpack_require__("src/upstreams/tools/dates.js");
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
const PERIODS = new Map([
    [
        'minute',
        time/* MINUTE */.pY
    ],
    [
        'hour',
        time/* HOUR */.dp
    ],
    [
        'day',
        time/* DAY */.d_
    ]
]);
function readResults({ file, value, placeOf }, time, isSources) {
    const results = (0,values/* valueAt */.fK)(value, '/results');
    if (!Array.isArray(results)) return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('field/missing', `${file} has no list of results`, placeOf()));
    const nodes = [];
    const problems = [];
    results.forEach((node, index)=>{
        const place = ()=>placeOf('results', index, 'status');
        const [name, word] = [
            (0,values/* valueAt */.fK)(node, '/unique_id'),
            (0,values/* valueAt */.fK)(node, '/status')
        ];
        // The Fusion engine writes Pass, Warn and Error.
        const said = typeof word === 'string' ? word.toLowerCase() : '';
        const status = isSources && RESULTS.get(said) === 'success' ? statusByAge(node) ?? said : said;
        const result = RESULTS.get(status);
        if (typeof name !== 'string') {
            problems.push((0,problem/* problem */.CC)('field/missing', `${file} has a result with no unique_id`, place()));
        } else if (!result) {
            problems.push((0,problem/* problem */.CC)('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place()));
        } else {
            nodes.push({
                name,
                ...otherNamesOf(name),
                result,
                status,
                place
            });
        }
    });
    if (problems.length === 0 && nodes.every(({ result })=>result === 'skipped')) {
        const message = `${file} has no result that ran, so it checked nothing`;
        problems.push((0,problem/* problem */.CC)('stage/nothing-ran', message, placeOf('results')));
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
/** What a source's own time and limits make of it, whatever word it has. */ function statusByAge(source) {
    const [loaded, looked] = [
        '/max_loaded_at',
        '/snapshotted_at'
    ].map((at)=>(0,dates/* instantOf */.B)((0,values/* valueAt */.fK)(source, at)));
    const seconds = (0,values/* valueAt */.fK)(source, '/max_loaded_at_time_ago_in_s');
    const stated = typeof seconds === 'number' ? seconds * 1000 : 0;
    const age = loaded === undefined || looked === undefined ? stated : looked - loaded;
    return [
        'error',
        'warn'
    ].find((level)=>{
        const [count, period] = [
            'count',
            'period'
        ].map((key)=>(0,values/* valueAt */.fK)(source, `/criteria/${level}_after/${key}`));
        return typeof count === 'number' && age > count * (PERIODS.get(period) ?? Infinity);
    });
}
/** The last part of an id, but for the hash that ends a generic test's, and the version that may end a model's. */ function otherNamesOf(id) {
    const [, versionOf, model] = /^(model\.[^.]+\.(.+?))\.v\d[\w.]*$/.exec(id) ?? [];
    if (versionOf) return {
        alias: model,
        versionOf
    };
    const parts = id.split('.');
    const endsInHash = parts[0] === 'test' && parts.length > 3 && /\.[0-9a-f]{10}$/.test(id);
    return {
        alias: parts.at(endsInHash ? -2 : -1)
    };
}
/** dbt's own messages quote SQL and data, so they are pointed at and not shown. */ function failureOf({ name, status, place }, isSources) {
    if (isSources && status === 'error') return (0,problem/* problem */.CC)('freshness/source', `The dbt source ${name} is older than its limit`, place());
    if (status === 'fail') return (0,problem/* problem */.CC)('integrity/test-failed', `The dbt test ${name} failed`, place());
    return (0,problem/* problem */.CC)('stage/failed', `The dbt node ${name} ended with ${status}`, place());
}
function warningOf({ name, place }, isSources) {
    return (0,problem/* problem */.CC)(isSources ? 'freshness/aging' : 'stage/warned', isSources ? `The dbt source ${name} is near its limit` : `dbt warns about ${name}`, place());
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
/** With these, every model says `success` as well. */ const TRIAL_FLAGS = new Map([
    [
        'empty',
        'tables with no rows'
    ],
    [
        'sample',
        'only a sample of the rows'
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
        return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('unsupported/format', message, place()));
    }
    if (version < 1 || version > newest) {
        const details = {
            artifact_family: family,
            schema_version_seen: version,
            schema_version_supported: `1 - ${newest}`
        };
        const message = `${file} has version ${version} of dbt's schema; Stopline reads 1 to ${newest}`;
        return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('unsupported/version', message, {
            ...place(),
            details
        }));
    }
    const refused = (0,versions/* checkVersion */.ps)(upstream, family, version, place);
    if (refused.length > 0) return (0,upstreams_run/* noRun */.jC)(...refused);
    const command = DRY_COMMANDS.get((0,values/* valueAt */.fK)(value, '/args/which') ?? (0,values/* valueAt */.fK)(value, '/args/rpc_method'));
    if (command) return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('stage/nothing-ran', `${file} comes from dbt ${command}, which builds nothing`, placeOf('args', 'which')));
    const [flag, builds] = [
        ...TRIAL_FLAGS
    ].find(([name])=>(0,values/* valueAt */.fK)(value, `/args/${name}`)) ?? [];
    if (!flag) return readResults(document, time, family === 'dbt_sources');
    const message = `${file} comes from a run with --${flag}, which builds ${builds}`;
    return (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('stage/nothing-ran', message, placeOf('args', flag)));
}


/***/ }),

/***/ "src/upstreams/tools/dvc-hashes.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JL: function() { return /* binding */ filesInFolder; },
/* harmony export */   Lr: function() { return /* binding */ folderHash; },
/* harmony export */   ZZ: function() { return /* binding */ EMPTY_FOLDER; },
/* harmony export */   fB: function() { return /* binding */ dos2UnixMd5; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("node:path");
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("ignore/index.js");
/* harmony import */ var _formats_text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/text-file.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/bytes.js");
// How DVC lists a folder, and hashes it and its files.






const ALWAYS_IGNORED = [
    '.hg/',
    '.git',
    '.dvc/'
];
const SNIFFED_BYTES = 512;
const MOST_ODD_BYTES = 0.3;
const EMPTY_FOLDER = folderHash([]);
/** The names below a folder that no `.dvcignore` above it leaves out. Undefined if it is no folder in the checkout. */ function filesInFolder(files, folder) {
    const location = files.pathOf(folder);
    if (files.kindOf(folder) !== 'folder' || files.nameWithin(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(location)) === undefined) return undefined;
    const rules = ignoreRules(files, folder);
    const isIgnored = (name)=>rules.reduce((was, { patterns, below })=>{
            const { ignored, unignored } = patterns.test(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(below, name));
            return ignored || was && !unignored;
        }, false);
    const walk = (inside)=>node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(location, inside), {
            withFileTypes: true
        }).flatMap((entry)=>{
            const name = node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(inside, entry.name);
            if (entry.isDirectory()) return isIgnored(`${name}/`) ? [] : walk(name);
            const leadsToFolder = entry.isSymbolicLink() && files.kindOf(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(folder, name)) === 'folder';
            return leadsToFolder || isIgnored(name) ? [] : name;
        });
    return walk('');
}
/** From the project's top down, since a deeper file overrides a higher one. */ function ignoreRules(files, folder) {
    const parts = folder.split('/');
    const above = parts.map((_, depth)=>parts.slice(0, depth).join('/'));
    const top = above.findLastIndex((holder)=>files.kindOf(node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(holder, '.dvc')) === 'folder');
    const create = (lines)=>ignore__WEBPACK_IMPORTED_MODULE_3__["default"]({
            ignorecase: false,
            allowRelativePaths: true
        }).add(lines);
    const written = above.slice(Math.max(top, 0)).flatMap((holder)=>{
        const lines = (0,_formats_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .y)(files, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.join(holder, '.dvcignore')).value?.text.split('\n');
        return lines ? {
            patterns: create(lines.map((line)=>line.trim())),
            below: node_path__WEBPACK_IMPORTED_MODULE_2__.posix.relative(`/${holder}`, `/${folder}`)
        } : [];
    });
    return [
        {
            patterns: create(ALWAYS_IGNORED),
            below: ''
        },
        ...written
    ];
}
/** The MD5 of the folder's listing as Python writes JSON: in order of code points, with spaces, and in ASCII. */ function folderHash(files) {
    const escape = (unit)=>`\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const items = files.map((file)=>({
            ...file,
            order: Buffer.from(file.name)
        })).sort((a, b)=>Buffer.compare(a.order, b.order)).map(({ name, md5 })=>`{"md5": "${md5}", "relpath": ${JSON.stringify(name).replace(/[^ -~]/g, escape)}}`);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('md5').update(`[${items.join(', ')}]`).digest('hex');
}
/** DVC 2 hashes text with CRLF as LF. It does so a mebibyte at a time, so a pair that two of them share stays. */ async function dos2UnixMd5(source) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('md5');
    let isText;
    for await (const chunk of (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_5__/* .chunksOf */ .U_)(source)){
        isText ??= looksLikeText(chunk.toString('latin1', 0, SNIFFED_BYTES));
        hash.update(isText ? Buffer.from(chunk.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : chunk);
    }
    return hash.digest('hex');
}
function looksLikeText(head) {
    return !head.includes('\0') && head.replace(/[ -~\n\r\t\f\b]/g, '').length <= MOST_ODD_BYTES * head.length;
}


/***/ }),

/***/ "src/upstreams/tools/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: function() { return /* binding */ MANIFEST_FORMATS; },
  p: function() { return /* binding */ RUN_FORMATS; }
});

// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/formats/index.js
var formats = __webpack_require__("src/formats/index.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/upstreams/manifest.js
var upstreams_manifest = __webpack_require__("src/upstreams/manifest.js");
// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/upstreams/hashes.js
var upstreams_hashes = __webpack_require__("src/upstreams/hashes.js");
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
        const read = (0,upstreams_hashes/* readHash */.P)(typeof value === 'string' ? value : '', assumed, this.place);
        if (read.problem) this.problems.push(read.problem);
        return read.value;
    }
    refuse(found) {
        this.problems.push({
            ...found,
            ...this.place()
        });
    }
    malformed(what) {
        const place = this.place();
        this.problems.push((0,problem/* problem */.CC)('type/mismatch', `${place.file}: ${what}`, {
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
const TABLE_TYPES = new Map([
    [
        'text/csv',
        'csv'
    ],
    [
        'text/tab-separated-values',
        'tsv'
    ]
]);
const DIALECT_HOLDERS = [
    '/dialect',
    '/dialect/csv',
    '/dialect/json',
    '/layout'
];
/** Those that are followed, and those that change nothing here. */ const DIALECT_KEYS = `delimiter quoteChar escapeChar doubleQuote skipInitialSpace commentChar commentRows header headerRows
  headerJoin nullSequence property itemType keyed csv json caseSensitiveHeader headerCase skipBlankRows csvddfVersion
  $schema name title description`.split(/\s+/);
/** A Frictionless data package, v1 or v2. */ const dataPackage = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && Array.isArray(value.resources),
    read ({ file, value, placeOf }, _upstream, surroundings) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.d)(file);
        const local = [];
        value.resources.forEach((listed, index)=>{
            const place = ()=>placeOf('resources', index);
            const declared = new Declared(place, manifest.problems);
            const resource = withOwnFiles((0,values/* isObject */.Gv)(listed) ? listed : {}, declared, surroundings);
            // Version 5 of the Python library puts all parts but the first in `extrapaths`.
            const paths = [
                ...(0,values/* toList */.st)(resource.path ?? resource.url),
                ...(0,values/* toList */.st)(resource.extrapaths)
            ];
            if (paths.length === 0 && 'data' in resource) manifest.unchecked.push('inline data');
            else if (paths.length === 0 || !paths.every((path)=>typeof path === 'string')) declared.malformed('a resource needs a path, or data');
            else if (paths.some(isUrl)) manifest.unchecked.push(upstreams_manifest/* REMOTE */.B);
            else {
                const claims = claimsOf(resource, declared);
                const layout = layoutOf(resource, paths);
                const isParsed = promisesFormat(resource, (0,formats/* formatOf */.be)(paths[0] ?? '', layout), claims);
                local.push({
                    resource,
                    entry: {
                        paths,
                        place,
                        ...claims,
                        layout,
                        tableSchema: tableSchemaOf(resource),
                        isParsed
                    }
                });
                manifest.unchecked.push(...unsupportedIn(resource));
            }
        });
        for (const one of local)manifest.entries.push(withForeignKeys(one, local, manifest.unchecked));
        return manifest;
    }
};
/** A resource whose schema and dialect have been read, where they are files of their own. */ function withOwnFiles(resource, declared, { files, locate }) {
    const opened = (key)=>{
        const written = (0,values/* textOf */.b6)(resource[key]);
        if (written === undefined || isUrl(written)) return resource[key];
        const name = locate(written);
        const read = name === undefined ? {
            problem: (0,folder/* outside */.qY)(written)
        } : (0,documents/* readDocument */.u)(files, name);
        if (read.problem) declared.refuse(read.problem);
        else if (key === 'schema' && !Array.isArray((0,values/* valueAt */.fK)(read.value.value, '/fields'))) declared.malformed(`${written} is not a Table Schema: it has no list of fields`);
        else return read.value.value;
        return undefined;
    };
    return {
        ...resource,
        schema: opened('schema'),
        dialect: opened('dialect')
    };
}
/** Text promises only that it is no web page, and a hash says more. */ function promisesFormat(resource, { name }, { hash }) {
    return name !== 'text' || !(hash ?? [
        resource.format,
        resource.mediatype
    ].some((one)=>/ml|svg/i.test(String(one))));
}
function withForeignKeys({ resource, entry }, all, unchecked) {
    entry.foreignKeys = (0,values/* toList */.st)((0,values/* valueAt */.fK)(resource, '/schema/foreignKeys') ?? []).flatMap((key)=>{
        const [fields = [], targetFields = []] = [
            '/fields',
            '/reference/fields'
        ].map((at)=>(0,values/* toList */.st)((0,values/* valueAt */.fK)(key, at)).map(String));
        const name = (0,values/* textOf */.b6)((0,values/* valueAt */.fK)(key, '/reference/resource'));
        const named = all.find((other)=>other.resource.name === name)?.entry;
        const target = name === undefined || name === 'self' && !named ? entry : named;
        const isElsewhere = [
            'package',
            'datapackage'
        ].some((holder)=>(0,values/* valueAt */.fK)(key, `/reference/${holder}`));
        if (target && !isElsewhere && fields.length > 0 && fields.length === targetFields.length) return {
            fields,
            target,
            targetFields
        };
        unchecked.push('a foreign key that leads to no file of this package');
        return [];
    });
    return entry;
}
function claimsOf(resource, declared) {
    // Version 4 of the Python library put these under `stats`.
    const stated = (key)=>resource[key] ?? (0,values/* valueAt */.fK)(resource, `/stats/${key}`);
    const hash = declared.hash(stated('sha256'), 'sha256') ?? declared.hash(stated('hash') ?? stated('md5'), (0,values/* textOf */.b6)(resource.hashing) ?? 'md5');
    const size = declared.number(stated('bytes'), 'bytes');
    const count = declared.number(stated('rows'), 'rows');
    const property = (0,values/* textOf */.b6)(dialectOf(resource, 'property'));
    const at = property && (0,values/* pointerTo */.xH)(property);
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
    return DIALECT_HOLDERS.map((holder)=>(0,values/* valueAt */.fK)(resource, `${holder}/${key}`)).find((value)=>value !== undefined);
}
function unsupportedIn(resource) {
    const isFollowed = ([key, value])=>key === 'lineTerminator' ? /^[\r\n]+$/.test(String(value)) : DIALECT_KEYS.includes(key);
    const stated = DIALECT_HOLDERS.map((holder)=>(0,values/* valueAt */.fK)(resource, holder)).filter(values/* isObject */.Gv).flatMap(Object.entries);
    return [
        ...stated.filter((entry)=>!isFollowed(entry)).map(([key])=>`the dialect key ${key}, which is not supported`),
        ...(0,values/* textOf */.b6)(resource.dialect) ? [
            'a dialect at a URL'
        ] : [],
        ...isUrl((0,values/* textOf */.b6)(resource.schema) ?? '') ? [
            'a schema at a URL'
        ] : []
    ];
}
function tableSchemaOf(resource) {
    const { schema } = resource;
    if (!(0,values/* isObject */.Gv)(schema) || !Array.isArray(schema.fields)) return undefined;
    const nullSequence = (0,values/* textOf */.b6)(dialectOf(resource, 'nullSequence'));
    const missingValues = nullSequence ? [
        ...(0,values/* toList */.st)(schema.missingValues ?? ''),
        nullSequence
    ] : schema.missingValues;
    return {
        ...schema,
        ...'foreignKeys' in schema && {
            foreignKeys: []
        },
        ...missingValues !== undefined && {
            missingValues
        }
    };
}
function layoutOf(resource, paths) {
    if (paths.some((path)=>ARCHIVE.test(path))) return undefined;
    const stated = (key)=>dialectOf(resource, key);
    const numbers = (key)=>(0,values/* toList */.st)(stated(key)).filter((row)=>typeof row === 'number');
    const fields = (0,values/* toList */.st)((0,values/* valueAt */.fK)(resource, '/schema/fields')).map((field)=>(0,values/* textOf */.b6)((0,values/* valueAt */.fK)(field, '/name')) ?? '');
    const headerRows = stated('header') === false ? [] : numbers('headerRows');
    const typed = (0,formats/* hasFields */.s6)(paths[0] ?? '') ? undefined : TABLE_TYPES.get(resource.mediatype);
    const ending = `.${(0,values/* textOf */.b6)(resource.format) ?? typed ?? ''}`;
    return {
        format: (0,formats/* hasFields */.s6)(ending) ? (0,formats/* formatOf */.be)(ending).name : undefined,
        encoding: (0,values/* textOf */.b6)(resource.encoding),
        delimiter: (0,values/* textOf */.b6)(stated('delimiter')),
        quoteChar: (0,values/* textOf */.b6)(stated('quoteChar')),
        escapeChar: (0,values/* textOf */.b6)(stated('escapeChar')),
        skipsInitialSpace: stated('skipInitialSpace') === undefined ? undefined : stated('skipInitialSpace') === true,
        commentChar: (0,values/* textOf */.b6)(stated('commentChar')),
        commentRows: numbers('commentRows'),
        headerRows: stated('header') === false || headerRows.length > 0 ? headerRows : undefined,
        columns: fields.length > 0 ? fields : undefined
    };
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/dbt.js + 1 modules
var dbt = __webpack_require__("src/upstreams/tools/dbt.js");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/upstreams/tools/dvc-hashes.js
var dvc_hashes = __webpack_require__("src/upstreams/tools/dvc-hashes.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/dvc.js







const FOLDER = /\.dir$/;
/** `dvc.lock`, from DVC 2 on. Each stage's outputs are verified, and so is their use by later stages. */ const dvcLock = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && value.schema === '2.0' && (0,values/* isObject */.Gv)(value.stages),
    read (document, _upstream, surroundings) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.d)(document.file);
        const pipeline = (0,documents/* readDocument */.u)(surroundings.files, external_node_path_.posix.join(external_node_path_.posix.dirname(document.file), 'dvc.yaml'));
        if (pipeline.problem && pipeline.problem.kind !== 'input/missing') manifest.problems.push(pipeline.problem);
        const defined = (0,values/* valueAt */.fK)(pipeline.value?.value, '/stages');
        const [outputs, uses] = [
            [],
            []
        ];
        const locked = Object.keys((0,values/* valueAt */.fK)(document.value, '/stages'));
        const hasRun = (name)=>locked.some((stage)=>stage === name || stage.startsWith(`${name}@`));
        for (const name of (0,values/* isObject */.Gv)(defined) ? Object.keys(defined) : [])if (!hasRun(name)) manifest.unchecked.push('a stage of dvc.yaml that has never run');
        for (const stage of locked){
            const { isRetired, isFrozen, folder } = definitionOf(stage, defined);
            if (isRetired) continue;
            if (folder.includes('${')) manifest.unchecked.push('a stage whose wdir comes from a variable');
            else {
                outputs.push(...itemsOf(document, [
                    'stages',
                    stage,
                    'outs'
                ], stage, folder, manifest));
                if (!isFrozen) uses.push(...itemsOf(document, [
                    'stages',
                    stage,
                    'deps'
                ], stage, folder, manifest));
            }
        }
        for (const output of outputs)addOutput(output, manifest, surroundings);
        judgeUses(uses, outputs, manifest, surroundings);
        return manifest;
    }
};
/** What `dvc add` and `dvc import` write beside the data, as `NAME.dvc`. */ const dvcFile = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && Array.isArray(value.outs),
    read (document, _upstream, surroundings) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.d)(document.file);
        for (const output of trackedBy(document, manifest))addOutput(output, manifest, surroundings);
        return manifest;
    }
};
function trackedBy(document, manifest) {
    return itemsOf(document, [
        'outs'
    ], document.file, (0,values/* textOf */.b6)((0,values/* valueAt */.fK)(document.value, '/wdir')) ?? '.', manifest);
}
/** The record of a dependency that no stage writes, if `dvc add` made one beside it. */ function addedAs({ path: where }, { files, locate }) {
    const name = locate(`${where}.dvc`);
    const document = name === undefined ? undefined : (0,documents/* readDocument */.u)(files, name).value;
    const tracked = document ? trackedBy(document, (0,upstreams_manifest/* emptyManifest */.d)(document.file)) : [];
    return tracked.find((item)=>item.path === external_node_path_.posix.basename(where));
}
/** The lock leaves a stage's working directory to `dvc.yaml`, and keeps a stage that was removed from there. */ function definitionOf(stage, defined) {
    const [, name = stage, item = ''] = /^(.*?)@(.*)$/.exec(stage) ?? [];
    const group = (0,values/* ownValue */.eC)(defined, name);
    const definition = (0,values/* ownValue */.eC)(group, 'do') ?? group;
    const wdir = (0,values/* ownValue */.eC)(definition, 'wdir');
    const variable = Array.isArray((0,values/* ownValue */.eC)(group, 'foreach')) ? '${item}' : '${key}';
    return {
        isRetired: (0,values/* isObject */.Gv)(defined) && group === undefined,
        isFrozen: (0,values/* ownValue */.eC)(definition, 'frozen') === true,
        folder: typeof wdir === 'string' ? wdir.split(variable).join(item) : '.'
    };
}
function itemsOf({ value, placeOf }, keys, stage, folder, manifest) {
    return (0,values/* toList */.st)(keys.reduce(values/* ownValue */.eC, value) ?? []).flatMap((written, index)=>{
        const place = ()=>placeOf(...keys, index);
        const own = (0,values/* valueAt */.fK)(written, '/path');
        if (typeof own === 'string') {
            const isElsewhere = isUrl(own) || external_node_path_.posix.isAbsolute(own);
            return {
                stage,
                written,
                place,
                path: isElsewhere ? own : external_node_path_.posix.join(folder, own)
            };
        }
        new Declared(place, manifest.problems).malformed(`each of the ${keys.at(-1) ?? ''} needs a path`);
        return [];
    });
}
function addOutput({ path: where, written, place }, manifest, surroundings) {
    const declared = new Declared(place, manifest.problems);
    // DVC 3 names its hash. Where that is absent, the entry is from DVC 2.
    const isDos2Unix = (0,values/* valueAt */.fK)(written, '/hash') === undefined;
    const hashOf = (md5)=>{
        const hash = declared.hash(typeof md5 === 'string' ? md5.replace(FOLDER, '') : md5, 'md5');
        return hash && {
            ...hash,
            isDos2Unix
        };
    };
    const addFile = (file, claims)=>{
        const size = isDos2Unix ? undefined : declared.number((0,values/* valueAt */.fK)(claims, '/size'), 'size');
        manifest.entries.push({
            paths: [
                file
            ],
            place,
            hash: hashOf((0,values/* valueAt */.fK)(claims, '/md5')),
            size,
            mayBeFolder: !(0,values/* valueAt */.fK)(claims, '/md5')
        });
    };
    const [md5, listed] = [
        (0,values/* valueAt */.fK)(written, '/md5'),
        (0,values/* valueAt */.fK)(written, '/files')
    ];
    if (isUrl(where)) manifest.unchecked.push(upstreams_manifest/* REMOTE */.B);
    else if (Array.isArray(listed)) {
        for (const file of listed){
            const name = (0,values/* valueAt */.fK)(file, '/relpath');
            if (typeof name === 'string') addFile(external_node_path_.posix.join(where, name), file);
            else declared.malformed('each file of a folder needs a relpath');
        }
    } else if (typeof md5 !== 'string' || !FOLDER.test(md5)) addFile(where, written);
    else {
        const hash = hashOf(md5);
        const located = surroundings.locate(where);
        const names = located === undefined ? undefined : (0,dvc_hashes/* filesInFolder */.JL)(surroundings.files, located);
        if (!hash || hash.hex === dvc_hashes/* EMPTY_FOLDER */.ZZ && !names?.length) return;
        // With no file in it, the folder is reported as absent.
        if (located === undefined || !names?.length) manifest.entries.push({
            paths: [
                where
            ],
            place,
            hash
        });
        else {
            const folder = {
                name: located,
                hash,
                names,
                place,
                declaredFiles: declared.number((0,values/* valueAt */.fK)(written, '/nfiles'), 'nfiles')
            };
            for (const name of names)manifest.entries.push({
                paths: [
                    external_node_path_.posix.join(where, name)
                ],
                place,
                folder
            });
        }
    }
}
/** A stage that read another version of an earlier stage's output, or of added data, has not been run since. */ function judgeUses(uses, outputs, { file, problems }, surroundings) {
    const made = new Map(outputs.map((output)=>[
            output.path,
            output
        ]));
    for (const use of uses){
        const output = made.get(use.path) ?? addedAs(use, surroundings);
        const [was, is] = [
            use,
            output
        ].map((item)=>(0,values/* valueAt */.fK)(item?.written, '/md5'));
        const isComparable = (0,values/* valueAt */.fK)(use.written, '/hash') === (0,values/* valueAt */.fK)(output?.written, '/hash');
        if (!output || typeof was !== 'string' || typeof is !== 'string' || was === is || !isComparable) continue;
        const message = `The stage ${use.stage} was run on another version of ${use.path} than ${output.stage} last ${made.has(use.path) ? 'wrote' : 'recorded'}`;
        const details = {
            manifest_path: file,
            observed_hash: is,
            declared_hash: was
        };
        problems.push((0,problem/* problem */.CC)('integrity/chain', message, {
            ...use.place(),
            details,
            remedy: 'Run dvc repro.'
        }));
    }
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/mapped-manifest.js



/** A home-grown manifest, read through the policy's `fields.manifest`. */ const mappedManifest = {
    recognises: (value, { fields: { manifest } })=>manifest !== undefined && (0,values/* valueAt */.fK)(value, manifest.files ?? manifest.path) !== undefined,
    read ({ file, value, placeOf }, { fields: { manifest: fields = {
        path: ''
    } } }) {
        const manifest = (0,upstreams_manifest/* emptyManifest */.d)(file);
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
            else if (isUrl(path)) manifest.unchecked.push(upstreams_manifest/* REMOTE */.B);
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
            const found = (0,problem/* problem */.CC)(kind, `${this.document.file} records ${what}`, this.placeOf(status ?? '')());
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
        else this.problems.push((0,problem/* problem */.CC)('code/not-allowed', message, place()));
        return 'pending';
    }
    lacks(what, place) {
        this.problems.push((0,problem/* problem */.CC)('field/missing', `${this.document.file} has no ${what}`, place()));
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
                problem: (0,problem/* problem */.CC)(kind, `The stage ${name} ${what}`, place())
            }
        ];
    if (result === 'failed') return error('stage/failed', 'failed');
    return result === 'pending' ? error('stage/unfinished', 'is not known to have ended') : [];
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/newest.js
var tools_newest = __webpack_require__("src/upstreams/tools/newest.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/mapped-run.js





/** Home-grown records, read through the policy's `fields.run`. */ const mappedRun = {
    recognises: (value, { fields: { run } })=>[
            run?.['completed-at'],
            run?.['created-at']
        ].some((pointer)=>pointer !== undefined && (0,values/* valueAt */.fK)(value, pointer) !== undefined),
    read (documents, { fields: { run: fields = {} } }) {
        const { stage } = fields;
        const newestOf = (series)=>(0,tools_newest/* readNewest */.L6)(series, (value)=>timePointer(value, fields), (document, time)=>new MappedRecord(document, fields).read(time));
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
        const [last] = (0,tools_newest/* latest */.IW)(runs);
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
var versions = __webpack_require__("src/upstreams/versions.js");
// EXTERNAL MODULE: ./build/src/upstreams/tools/dates.js
var dates = __webpack_require__("src/upstreams/tools/dates.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/native-manifest.js










const nativeManifest = {
    recognises: (value)=>(0,values/* isObject */.Gv)(value) && 'manifest_version' in value,
    versionsOf (value) {
        const { manifest_version, artifact_family, schema_version_emitted } = value;
        const seen = {
            manifest: manifest_version,
            [typeof artifact_family === 'string' ? artifact_family : versions/* UNNAMED_FAMILY */.aG]: schema_version_emitted
        };
        return Object.fromEntries(Object.entries(seen).filter((entry)=>(0,run_record/* isVersion */.lF)(entry[1])));
    },
    read (document, upstream) {
        const { file, placeOf } = document;
        const manifest = document.value;
        const unreadable = (0,versions/* checkVersion */.ps)(upstream, 'manifest', manifest.manifest_version, ()=>placeOf('manifest_version'));
        if (unreadable.length === 0) unreadable.push(...(0,contract/* checkContract */.n)(document, contracts_generated.manifest, 'manifest'));
        if (unreadable.length > 0) return (0,upstreams_manifest/* emptyManifest */.d)(file, unreadable);
        const { artifact_family: family, schema_version_emitted: version, hashes, counts } = manifest;
        const versionPlace = ()=>placeOf('schema_version_emitted');
        const unsupported = family ? (0,versions/* checkVersion */.ps)(upstream, family, version, versionPlace) : (0,versions/* checkVersionOfUnnamed */.Yr)(upstream, version, versionPlace);
        const hash = (0,upstreams_hashes/* readHash */.P)(hashes.data_hash, hashes.hash_alg, ()=>placeOf('hashes'));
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
            ...(0,upstreams_manifest/* emptyManifest */.d)(file),
            base: 'working-directory',
            entries: [
                entry
            ],
            runId: manifest.run_id?.toString(),
            inputs: (manifest.inputs ?? []).map(({ path, data_hash, optional = false }, index)=>({
                    path,
                    hash: data_hash ? (0,upstreams_hashes/* bareHash */.Z)(data_hash) : undefined,
                    isOptional: optional,
                    place: ()=>placeOf('inputs', index)
                })),
            problems: [
                ...unsupported,
                ...upstream.strict ? (0,contract/* checkContract */.n)(document, contracts_generated.strictManifest, 'manifest') : [],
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
        problem: (0,problem/* problem */.CC)('type/timestamp', message, placeOf('time_range'))
    };
}
function judgeDate({ created_at }, { file, placeOf }) {
    if (created_at === undefined || (0,dates/* instantOf */.B)(created_at) !== undefined) return [];
    return [
        (0,problem/* problem */.CC)('type/timestamp', `${file}: created_at is not an unambiguous timestamp`, placeOf('created_at'))
    ];
}
function judgeCounts({ counts, data_path }, { file, placeOf }) {
    const { records_total: total, records_valid: valid = null, records_invalid: invalid = null } = counts;
    if (total === null) {
        const message = `${file}: counts.records_total is null, and the records of ${data_path} can be counted`;
        return (0,formats/* formatOf */.be)(data_path).isCountRequired ? [
            (0,problem/* problem */.CC)('field/missing', message, placeOf('counts'))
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
        (0,problem/* problem */.CC)('closure/counters', message, {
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
        (0,problem/* problem */.CC)('integrity/incomplete', message, {
            ...placeOf('integrity'),
            details: {
                manifest_path: file
            }
        })
    ];
}

// EXTERNAL MODULE: ./build/src/upstreams/tools/native-run.js
var native_run = __webpack_require__("src/upstreams/tools/native-run.js");
;// CONCATENATED MODULE: ./build/src/upstreams/tools/openlineage-events.js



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
            problem: (0,problem/* problem */.CC)('field/missing', message, place())
        };
    }
    const type = (0,values/* valueAt */.fK)(event, '/eventType') ?? 'OTHER';
    const result = RESULTS.get(type);
    if (!result) {
        const message = `${file} has an eventType that OpenLineage does not define`;
        return {
            problem: (0,problem/* problem */.CC)('code/not-allowed', message, place())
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
            ...readFacets(event),
            namespace: typeof namespace === 'string' ? namespace : ''
        }
    };
}
function readFacets(event) {
    const facets = (0,values/* valueAt */.fK)(event, '/run/facets');
    const shard = (0,values/* valueAt */.fK)(facets, '/airflow/taskInstance/map_index') ?? (0,values/* valueAt */.fK)(facets, '/airflow_mappedTask/mapIndex');
    const tasks = (0,values/* valueAt */.fK)(facets, '/airflowState/tasksState');
    const datasets = [
        '/inputs',
        '/outputs'
    ].flatMap((list)=>(0,values/* toList */.st)((0,values/* valueAt */.fK)(event, list)));
    return {
        shard: typeof shard === 'number' && shard >= 0 ? shard : undefined,
        // The parent's id changes when a task is cleared and run again. Airflow's own id for the DAG's run does not.
        parent: (0,values/* valueAt */.fK)(facets, '/airflow/dagRun/run_id') ?? (0,values/* valueAt */.fK)(facets, '/parent/run/runId'),
        tasks: (0,values/* isObject */.Gv)(tasks) ? tasks : undefined,
        failedAssertions: datasets.flatMap(assertionsOn).filter((assertion)=>(0,values/* valueAt */.fK)(assertion, '/success') === false).map((assertion)=>(0,values/* valueAt */.fK)(assertion, '/severity')).map((severity)=>({
                isWarning: typeof severity === 'string' && /^(warn(ing)?|info)$/i.test(severity)
            }))
    };
}
/** The standard puts the facet among an input's own. Producers also put it among a dataset's, or in both. */ function assertionsOn(dataset) {
    const lists = [
        'inputFacets',
        'outputFacets',
        'facets'
    ].map((holder)=>(0,values/* valueAt */.fK)(dataset, `/${holder}/dataQualityAssertions/assertions`));
    return lists.find((list)=>Array.isArray(list)) ?? [];
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/openlineage.js






/** Airflow ends a task that skips itself with COMPLETE, and sends nothing for one that it never starts. */ const TASK_RESULTS = new Map([
    [
        'skipped',
        'skipped'
    ],
    [
        'upstream_failed',
        'skipped'
    ],
    [
        'failed',
        'failed'
    ]
]);
/** OpenLineage run events. Each job is a stage, judged by its newest run. */ const openLineage = {
    recognises: (value)=>(0,values/* toList */.st)(value).some((event)=>(0,values/* isObject */.Gv)(event) && ('schemaURL' in event || 'producer' in event) && 'eventTime' in event),
    read (documents) {
        const read = documents.flatMap(readEvents);
        const problems = read.flatMap((event)=>event.problem ?? []);
        const events = read.flatMap((event)=>event.value ?? []);
        const jobs = withTaskStates((0,collections/* groupBy */.$z)(events, keyOf).map(jobOf));
        const judged = (0,collections/* groupBy */.$z)(jobs, ({ job })=>job).flatMap((namesakes)=>namesakes.map((job)=>judge(job, namesakes.length > 1)));
        const stages = judged.map(({ stage })=>stage);
        const [last] = (0,tools_newest/* latest */.IW)(stages);
        if (!last) return problems.length > 0 ? {
            runs: [],
            problems
        } : nothingRan(documents);
        const errors = judged.flatMap(({ stage, failure })=>failure ? {
                stage: stage.name,
                problem: failure
            } : []);
        const warnings = judged.flatMap(({ warning })=>warning ?? []);
        return {
            runs: [
                (0,upstreams_run/* plainRun */.q)({
                    placeOf: last.place,
                    time: last.time,
                    stages,
                    errors,
                    warnings
                })
            ],
            problems
        };
    }
};
function keyOf({ namespace, job }) {
    return JSON.stringify([
        namespace,
        job
    ]);
}
/** Some producers share a run id among jobs, so it means nothing across them. */ function jobOf(events) {
    const attempts = newestAttempts((0,collections/* groupBy */.$z)(events, ({ runId })=>runId).flatMap(attemptsOf));
    return {
        ...worstOf(attempts.map(({ end })=>end)),
        attempts
    };
}
/** Older versions of Airflow give all the shards of a task one run id. */ function attemptsOf(run) {
    const shards = new Set(run.flatMap(({ shard })=>shard ?? []));
    if (shards.size <= 1) return [
        attemptOf(run, [
            ...shards
        ][0])
    ];
    if (run.every(({ shard })=>shard !== undefined)) return (0,collections/* groupBy */.$z)(run, ({ shard })=>shard).map((events)=>attemptOf(events, events[0].shard));
    // The ends do not say whose they are, so there must be one for each shard, and no START sets one aside.
    const ends = run.filter(({ result })=>result !== 'pending');
    const hasEnded = ends.length >= shards.size || ends.some(({ result })=>result !== 'success');
    return [
        {
            ...attemptOf(run),
            events: run,
            end: worstOf(hasEnded ? ends : run)
        }
    ];
}
/** Events may come in any order, and others may follow the end. Only a new START, as of a retry, sets an end aside. */ function attemptOf(run, shard) {
    const [start] = (0,tools_newest/* latest */.IW)(run.filter(({ isStart })=>isStart));
    const events = run.filter(({ time })=>time >= (start?.time ?? -Infinity));
    const ends = events.filter(({ result })=>result !== 'pending');
    return {
        began: run.reduce((earliest, { time })=>Math.min(earliest, time), Infinity),
        shard,
        parent: (start ?? run[0])?.parent,
        end: ends.length > 0 ? worstOf(ends) : start ?? worstOf(run),
        events
    };
}
/** Runs are ordered by when they began: an old one that ends late must not hide a newer one. */ function newestAttempts(attempts) {
    const lastBegun = (some)=>(0,tools_newest/* latest */.IW)(some.map((attempt)=>({
                ...attempt,
                time: attempt.began
            })));
    const newest = lastBegun(attempts);
    const mapped = newest.find(({ shard })=>shard !== undefined);
    if (!mapped) return newest;
    const siblings = attempts.filter(({ shard, parent })=>shard !== undefined && parent === mapped.parent);
    return (0,collections/* groupBy */.$z)(siblings, ({ shard })=>shard).flatMap(lastBegun);
}
/** The first that is no success, or else the last. */ function worstOf(events) {
    return events.find(({ result })=>result !== 'success') ?? (0,tools_newest/* latest */.IW)(events)[0];
}
/** The end of a DAG says what became of its tasks, unless a task's own events from that run or a later one say more. */ function withTaskStates(jobs) {
    const all = new Map(jobs.map((job)=>[
            keyOf(job),
            job
        ]));
    for (const { began, end } of jobs.flatMap(({ attempts })=>attempts)){
        for (const [task, state] of Object.entries(end.tasks ?? {})){
            const result = TASK_RESULTS.get(state);
            if (!result) continue;
            const stated = {
                ...end,
                job: `${end.job}.${task}`,
                result,
                attempts: []
            };
            const own = all.get(keyOf(stated));
            const recent = own?.attempts.filter((attempt)=>attempt.end.time >= began) ?? [];
            const isLater = recent.some((attempt)=>attempt.began > end.time);
            // Of a mapped task, the DAG gives the state of only one shard.
            const saysMore = result === 'skipped' && (recent.length > 1 || recent[0]?.end.result === 'failed');
            if (!isLater && !saysMore && own?.result !== result) all.set(keyOf(stated), stated);
        }
    }
    return [
        ...all.values()
    ];
}
function judge({ namespace, job, attempts, time, place, ...own }, hasNamesake) {
    const fullName = `${namespace}/${job}`;
    const names = hasNamesake ? {
        name: fullName,
        alias: job
    } : {
        name: job,
        alias: fullName
    };
    const run = `The newest run of the job ${names.name}`;
    const events = attempts.flatMap((attempt)=>attempt.events);
    const [broken, warned] = [
        false,
        true
    ].map((warns)=>events.find(({ failedAssertions })=>failedAssertions.some(({ isWarning })=>isWarning === warns)));
    const what = `${run} has an assertion about its data that failed`;
    const stage = {
        ...names,
        time,
        place,
        result: broken ? 'failed' : own.result
    };
    return {
        stage,
        failure: broken ? (0,problem/* problem */.CC)('integrity/test-failed', what, broken.place()) : openlineage_failureOf(run, stage),
        warning: warned && (0,problem/* problem */.CC)('stage/warned', `${what}, and is meant only to warn`, warned.place())
    };
}
function nothingRan([first]) {
    return first ? (0,upstreams_run/* noRun */.jC)((0,problem/* problem */.CC)('stage/nothing-ran', `${first.file} holds no run event`, first.placeOf())) : (0,upstreams_run/* noRun */.jC)();
}
function openlineage_failureOf(run, { result, place }) {
    if (result === 'success' || result === 'skipped') return undefined;
    return result === 'failed' ? (0,problem/* problem */.CC)('stage/failed', `${run} failed. Any reason is in that event's run.facets.errorMessage`, place()) : (0,problem/* problem */.CC)('stage/unfinished', `${run} ${result === 'cancelled' ? 'was aborted' : 'never ended'}`, place());
}

;// CONCATENATED MODULE: ./build/src/upstreams/tools/index.js








// The first format that recognises a file reads it. The policy's own `fields` come first, since it asked for them.
const RUN_FORMATS = [
    mappedRun,
    native_run/* nativeRun */.r,
    dbt/* dbt */.z,
    openLineage
];
const MANIFEST_FORMATS = [
    mappedManifest,
    nativeManifest,
    dataPackage,
    dvcLock,
    dvcFile
];


/***/ }),

/***/ "src/upstreams/tools/native-errors.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ PLAIN_KINDS; },
/* harmony export */   M: function() { return /* binding */ readErrors; }
/* harmony export */ });
/* harmony import */ var _findings_classes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/classes.js");
/* harmony import */ var _findings_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/groups.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/run-record.js");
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
    const breach = (what, place)=>(0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('structure/error-contract', `${file} breaks the run record contract: ${what}`, {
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
            (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_3__/* .needsMissingInput */ .qz)(error) && !record.inputs?.some(({ resolution })=>resolution === 'missing'),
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
    const plain = (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)(PLAIN_KINDS[errorClass], message, {
        ...place,
        class: errorClass,
        remedy: text(error.remediation_hint),
        details: Object.fromEntries(details)
    });
    if (!(0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .isKind */ .VF)(error.subtype)) return {
        stage,
        problem: plain
    };
    // What is internal to a producer is no bug in Stopline.
    const party = (0,_findings_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(error.subtype) === 'internal' ? 'pipeline' : undefined;
    return {
        stage,
        problem: {
            ...plain,
            kind: error.subtype,
            party
        }
    };
}
/** A message is safe to show by contract. A stack trace that was pasted into one is not. */ function withoutTrace(message) {
    const head = message.slice(0, 2 * LONGEST_TEXT);
    const kept = head.replace(TRACE, '').trim().slice(0, LONGEST_TEXT);
    return TRACE.test(head) ? `${kept} (the record has a stack trace)`.trim() : kept;
}


/***/ }),

/***/ "src/upstreams/tools/native-run.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: function() { return /* binding */ nativeRun; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/run-record.js");
/* harmony import */ var _formats_contract_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/contract.js");
/* harmony import */ var _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/schemas/contracts.generated.cjs");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/upstreams/run.js");
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/upstreams/versions.js");
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/upstreams/tools/dates.js");
/* harmony import */ var _native_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/upstreams/tools/native-errors.js");
/* harmony import */ var _newest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/upstreams/tools/newest.js");











/** The parts of a record that may break the contract without hiding the rest of the run. */ const SEPARABLE = /^\/(errors\/|project|entrypoint|environment)/;
const nativeRun = {
    recognises: (value)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv)(value) && 'run_record_version' in value,
    versionsOf (value) {
        const version = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(value, '/run_record_version');
        return (0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isVersion */ .lF)(version) ? {
            run_record: version
        } : {};
    },
    read: (documents, upstream)=>(0,_newest_js__WEBPACK_IMPORTED_MODULE_7__/* .readNewest */ .L6)(documents, (value)=>((0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(value, '/completed_at') ?? null) === null ? '/created_at' : '/completed_at', (document, time)=>readRun(document, time, upstream))
};
function readRun(document, time, upstream) {
    const { placeOf } = document;
    const record = document.value;
    const refused = (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .checkVersion */ .ps)(upstream, 'run_record', record.run_record_version, ()=>placeOf('run_record_version'));
    if (refused.length > 0) return (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .noRun */ .jC)(...refused);
    const { runRecord, strictRunRecord } = _schemas_contracts_generated_cjs__WEBPACK_IMPORTED_MODULE_3__;
    const violations = (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .checkContract */ .n)(document, runRecord, 'run_record');
    const isReadable = (runRecord.errors ?? []).every(({ instancePath })=>SEPARABLE.test(instancePath));
    if (!isReadable) return (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .noRun */ .jC)(...violations);
    const { errors, breaches } = (0,_native_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .readErrors */ .M)(record, document);
    const ownWarnings = record.warnings ?? [];
    const stageWarnings = record.stages.flatMap(({ warnings = [] })=>warnings).filter(_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .isObject */ .Gv);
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
        stages: stagesOf(record, document),
        model: modelOf(record),
        errors,
        warnings: [],
        reasonCodes: [
            ...record.reason_codes ?? [],
            ...warningTypes.filter((type)=>typeof type === 'string')
        ],
        inputs: record.inputs,
        outputs: record.outputs,
        counters: record.counters,
        families: [
            ...Object.keys(record.schema_versions?.written ?? {}),
            ...(record.outputs ?? []).flatMap((output)=>(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_1__/* .isVersion */ .lF)(output.schema_version) ? output.artifact_family ?? [] : [])
        ]
    };
    const problems = [
        ...violations,
        ...upstream.strict ? (0,_formats_contract_js__WEBPACK_IMPORTED_MODULE_2__/* .checkContract */ .n)(document, strictRunRecord, 'run_record') : [],
        ...(0,_dates_js__WEBPACK_IMPORTED_MODULE_5__/* .instantOf */ .B)(record.created_at) === undefined ? [
            (0,_newest_js__WEBPACK_IMPORTED_MODULE_7__/* .undated */ .u5)(document, '/created_at')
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
/** A reason that one stage gave explains nothing about another. One that names no stage holds for all. */ function stagesOf({ stages, reason_codes: codes = [], warnings = [] }, { placeOf }) {
    const taken = new Set(stages.flatMap(({ reason_codes })=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .toList */ .st)(reason_codes)));
    const shared = codes.filter((code)=>!taken.has(code));
    return stages.map((stage, index)=>{
        const own = [
            ...warnings.filter((warning)=>(warning.stage ?? stage.stage) === stage.stage),
            ...stage.warnings ?? []
        ];
        const reasons = [
            ...shared,
            ...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .toList */ .st)(stage.reason_codes),
            ...own.map((warning)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(warning, '/type'))
        ];
        return {
            name: stage.stage,
            result: stage.status === 'error' ? 'failed' : stage.status,
            place: ()=>placeOf('stages', index),
            counters: stage.counters,
            reasonCodes: reasons.filter((reason)=>typeof reason === 'string'),
            isEmpty: stage.status === 'success' && stage.result === 'empty_success',
            model: modelOf(stage)
        };
    });
}
function modelOf({ model_id, prompt_hash }) {
    const [id, promptHash] = [
        model_id,
        prompt_hash
    ].map((text)=>typeof text === 'string' ? text : undefined);
    return id === undefined && promptHash === undefined ? undefined : {
        id,
        promptHash
    };
}
function miscounted({ file, value, placeOf }, counter, own, withStages) {
    const declared = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .valueAt */ .fK)(value, `/counters/${counter}`);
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
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('closure/counters', message, {
            ...placeOf('counters', counter),
            details
        })
    ];
}
/** What the run says that it wrote, as a whole and for each output. */ function refusedVersions(record, { placeOf }, upstream) {
    const { schema_versions: { written = {} } = {}, outputs = [] } = record;
    const refused = [
        ...Object.entries(written).flatMap(([family, versions])=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .toList */ .st)(versions).flatMap((version)=>(0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .checkVersion */ .ps)(upstream, family, version, ()=>placeOf('schema_versions', 'written')))),
        ...outputs.flatMap(({ artifact_family: family, schema_version: version }, index)=>(0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .checkVersion */ .ps)(upstream, family ?? '', version, ()=>placeOf('outputs', index)))
    ];
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .uniqueBy */ .pD)(refused, ({ message })=>message);
}


/***/ }),

/***/ "src/upstreams/tools/newest.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IW: function() { return /* binding */ latest; },
/* harmony export */   L6: function() { return /* binding */ readNewest; },
/* harmony export */   u5: function() { return /* binding */ undated; }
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
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('type/timestamp', message, {
        ...document.placeOf(...keys),
        details: {
            artifact_family: 'run_record'
        }
    });
}


/***/ }),

/***/ "src/upstreams/versions.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yr: function() { return /* binding */ checkVersionOfUnnamed; },
/* harmony export */   aG: function() { return /* binding */ UNNAMED_FAMILY; },
/* harmony export */   ps: function() { return /* binding */ checkVersion; },
/* harmony export */   uK: function() { return /* binding */ isFamilyOfData; }
/* harmony export */ });
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("semver/functions/satisfies.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _findings_run_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/run-record.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/text.js");




/** The family of data whose manifest names none. */ const UNNAMED_FAMILY = 'data';
function isFamilyOfData(family) {
    return !/^(run_record|manifest|dbt_\w+)$/.test(family);
}
/** A family that `schema-versions` does not list takes any version. */ function checkVersion(upstream, family, version, place) {
    const supported = upstream.schemaVersions.get(family);
    if (supported === undefined || !(0,_findings_run_record_js__WEBPACK_IMPORTED_MODULE_2__/* .isVersion */ .lF)(version)) return [];
    const isRange = typeof supported === 'string';
    const isAccepted = isRange ? semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_0__(asSemver(version), supported) : supported.map(String).includes(String(version));
    if (isAccepted) return [];
    const message = `${place().file} has ${family} version ${version}; the policy accepts ${isRange ? supported : (0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(supported)}`;
    const details = {
        artifact_family: family,
        schema_version_seen: version,
        schema_version_supported: supported
    };
    return [
        (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('unsupported/version', message, {
            ...place(),
            details
        })
    ];
}
/** Leaving the family out must not be a way round the policy, so such data has to suit one of the families listed. */ function checkVersionOfUnnamed(upstream, version, place) {
    const listedFamilies = [
        ...upstream.schemaVersions.keys()
    ].filter(isFamilyOfData);
    const families = listedFamilies.includes(UNNAMED_FAMILY) ? [
        UNNAMED_FAMILY
    ] : listedFamilies;
    const refusals = families.flatMap((family)=>checkVersion(upstream, family, version, place));
    if (families.length === 0 || refusals.length < families.length) return [];
    const message = `${place().file} has no artifact_family, and the policy does not accept its version ${version} for ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(families)}`;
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
