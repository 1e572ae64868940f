export const id = "shared-cli";
export const ids = ["shared-cli"];
export const modules = {

/***/ "src/findings/report.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XM: function() { return /* binding */ GUARD_IDS; },
/* harmony export */   im: function() { return /* binding */ OUTCOMES; },
/* harmony export */   sZ: function() { return /* binding */ GENERATION_COUNTS; }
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

/***/ "src/findings/verdict.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: function() { return /* binding */ exitCode; },
/* harmony export */   Ri: function() { return /* binding */ EXIT_USAGE; },
/* harmony export */   Vj: function() { return /* binding */ verdictOf; },
/* harmony export */   d$: function() { return /* binding */ FAIL_ON; },
/* harmony export */   vk: function() { return /* binding */ EXIT_SAFE_TO_COMMIT; }
/* harmony export */ });
/* harmony import */ var _problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");

const FAIL_ON = [
    'error',
    'warning',
    'never'
];
const EXIT_USAGE = 2;
/** The line stops, but what quarantine left is safe to commit. */ const EXIT_SAFE_TO_COMMIT = 3;
function verdictOf(findings) {
    if ((0,_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .hasError */ .JD)(findings)) return 'stop';
    return findings.some(({ severity })=>severity === 'warning') ? 'warn' : 'pass';
}
function exitCode(verdict, failOn = 'error') {
    if (failOn === 'never') return 0;
    return verdict === 'stop' || verdict === 'warn' && failOn === 'warning' ? 1 : 0;
}


/***/ }),

/***/ "src/findings/version.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: function() { return /* binding */ VERSION; }
/* harmony export */ });
/** A test keeps it in step with package.json. */ const VERSION = '2.0.0';


/***/ }),

/***/ "src/git/git.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: function() { return /* binding */ Git; },
  SX: function() { return /* binding */ GitFailed; },
  jm: function() { return /* binding */ HistoryUnavailable; },
  qI: function() { return /* binding */ asFields; },
  Ih: function() { return /* binding */ asLines; },
  Dx: function() { return /* binding */ linesOf; },
  YO: function() { return /* binding */ pathspecs; }
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./build/src/sources/names.js
var names = __webpack_require__("src/sources/names.js");
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__("node:child_process");
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__("node:events");
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
;// CONCATENATED MODULE: ./build/src/git/child.js





const IS_WINDOWS = process.platform === 'win32';
const STDERR_KEPT = 2 ** 16;
const LOOKS = 25;
/** Runs a program that can be ended together with its children. Rejects only if it cannot be started. */ async function runChild(program, args, place, { input, output, encoding = 'utf8', silence }) {
    const child = (0,external_node_child_process_.spawn)(program, args, {
        ...place,
        stdio: [
            input === undefined ? 'ignore' : 'pipe',
            typeof output === 'function' ? 'pipe' : output ?? 'ignore',
            'pipe'
        ],
        // In a process group of its own, since git leaves ssh and its other helpers running when it is killed.
        detached: !IS_WINDOWS,
        windowsHide: true
    });
    const release = (0,leftovers/* atExit */.s)(()=>killTree(child));
    const ending = {
        code: null,
        stderr: ''
    };
    const giveUp = ()=>{
        ending.wasSilent = true;
        killTree(child);
        // A helper that left the group, as ssh's shared connection does, could keep the pipe open.
        child.stderr?.destroy();
    };
    let heard = 0;
    const timer = silence && onStandstill(()=>heard + silence.progress(), silence.limit, giveUp);
    child.stderr?.setEncoding('utf8').on('data', (text)=>{
        ending.stderr = (ending.stderr + text).slice(-STDERR_KEPT);
        heard += text.length;
    });
    if (typeof output === 'function') child.stdout?.setEncoding(encoding).on('data', output);
    // A program that dies breaks this pipe. Its exit code tells the rest.
    child.stdin?.on('error', ()=>undefined).end(input, encoding);
    try {
        [ending.code] = await (0,external_node_events_.once)(child, 'close');
        return ending;
    } finally{
        clearInterval(timer);
        release();
    }
}
/** Counts looks rather than time, so that a while in which this process was busy is not taken for silence. */ function onStandstill(measure, limit, react) {
    let last = measure();
    let unchanged = 0;
    return setInterval(()=>{
        const now = measure();
        unchanged = now === last ? unchanged + 1 : 0;
        last = now;
        if (unchanged === LOOKS) react();
    }, limit / LOOKS);
}
function killTree({ pid }) {
    if (pid === undefined) return;
    try {
        if (IS_WINDOWS) (0,external_node_child_process_.spawnSync)('taskkill', [
            '/pid',
            String(pid),
            '/t',
            '/f'
        ]);
        else process.kill(-pid, 'SIGKILL');
    } catch  {
    // It has ended already.
    }
}
/** A program's absolute path. The search that @actions/exec makes prints to stdout when it meets a closed folder. */ function findProgram(name, searchPath) {
    return searchPath.split(external_node_path_.delimiter).filter(Boolean).map((folder)=>external_node_path_.resolve(folder, IS_WINDOWS ? `${name}.exe` : name)).find(isExecutable);
}
function isExecutable(file) {
    try {
        external_node_fs_.accessSync(file, external_node_fs_.constants.X_OK);
        return external_node_fs_.statSync(file).isFile();
    } catch  {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/src/git/git.js



/** History is out of reach. The message says why, and is safe to show. */ class HistoryUnavailable extends Error {
    name = 'HistoryUnavailable';
}
/** A git that did not end well. Its `stderr` is for telling causes apart, and is not safe to show. */ class GitFailed extends HistoryUnavailable {
    #ending;
    constructor(args, ending){
        super(`git ${args[0] ?? ''} failed: ${complaint(ending)}`);
        this.#ending = ending;
    }
    get ending() {
        return this.#ending;
    }
}
/**
 * What `git rev-parse --local-env-vars` lists. A hook inherits them, and they would aim every call at its repository.
 * GIT_CONFIG_COUNT is kept, as git keeps it for a submodule: its settings may hold a credential or a proxy.
 */ const REPOSITORY_VARIABLES = /^GIT_(ALTERNATE_OBJECT_DIRECTORIES|CONFIG|CONFIG_PARAMETERS|OBJECT_DIRECTORY|DIR|WORK_TREE|IMPLICIT_WORK_TREE|GRAFT_FILE|INDEX_FILE|NO_REPLACE_OBJECTS|REPLACE_REF_BASE|PREFIX|INTERNAL_SUPER_PREFIX|SHALLOW_FILE|COMMON_DIR)$/;
/** These would change what a path means, or print credentials. */ const UNWANTED_VARIABLES = /^GIT_((GLOB|NOGLOB|ICASE)_PATHSPECS|TRACE.*|CURL_VERBOSE)$/;
const FIXED_VARIABLES = {
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_GRAFT_FILE: '',
    GIT_NO_LAZY_FETCH: '1',
    // A trace that the user's config asks for could hold the token.
    GIT_TRACE2: '0',
    GIT_TRACE2_EVENT: '0',
    GIT_TRACE2_PERF: '0',
    GIT_FLUSH: '0',
    LC_ALL: 'C'
};
const FIXED_SETTINGS = [
    'core.fsmonitor=false',
    `core.hooksPath=${external_node_os_.devNull}`,
    'gc.auto=0',
    'maintenance.auto=false'
];
const FIXED_FLAGS = FIXED_SETTINGS.flatMap((setting)=>[
        '-c',
        setting
    ]);
/** Runs git in one folder, with nothing inherited that could change its answers or make it write. */ class Git {
    folder;
    inherited;
    own;
    env;
    found;
    constructor(folder, inherited, own = {}){
        this.folder = folder;
        this.inherited = inherited;
        this.own = own;
        const kept = Object.entries(inherited).filter((entry)=>entry[1] !== undefined && !REPOSITORY_VARIABLES.test(entry[0]) && !UNWANTED_VARIABLES.test(entry[0]));
        this.env = {
            ...Object.fromEntries(kept),
            ...FIXED_VARIABLES,
            ...own
        };
        this.env.GIT_CONFIG_COUNT = String(Number(this.env.GIT_CONFIG_COUNT) || 0);
    }
    /** The same git, with more variables. */ with(more) {
        return new Git(this.folder, this.inherited, {
            ...this.own,
            ...more
        });
    }
    /** A git for another folder, with only the inherited variables of this one. */ elsewhere(folder, own) {
        return new Git(folder, this.inherited, own);
    }
    /** For short questions that git answers with its exit code. */ async textIfAny(args) {
        const { code, stdout } = await this.exec(args);
        return code === 0 ? stdout : undefined;
    }
    /** For a call that may take long, or whose input or output may be long. Throws HistoryUnavailable if git fails. */ async run(args, { config = [], ...streams }) {
        const place = {
            cwd: this.folder,
            env: this.envWith(config)
        };
        const ending = await runChild(this.program(), [
            ...FIXED_FLAGS,
            ...args
        ], place, streams).catch(notStarted);
        if (ending.code !== 0) throw new GitFailed(args, ending);
    }
    /** Runs git, and gives its whole output. */ async text(args, call = {}) {
        let all = '';
        await this.run(args, {
            ...call,
            output: (text)=>all += text
        });
        return all;
    }
    /** Runs git, and hands over each field that ends in a NUL as it comes, so that the output is never held whole. */ eachField(args, call, take) {
        let unfinished = '';
        const output = (text)=>{
            const fields = text.split('\0');
            fields[0] = unfinished + (fields[0] ?? '');
            unfinished = fields.pop() ?? '';
            for (const field of fields)take(field);
        };
        return this.run(args, {
            ...call,
            output
        });
    }
    async exec(args) {
        const { exec } = await Promise.all(/* import() */[__webpack_require__.e("library-actions-exec"), __webpack_require__.e("small-actions-io")]).then(__webpack_require__.bind(__webpack_require__, "@actions/exec/lib/exec.js"));
        const stdout = [];
        const stderr = [];
        const code = await exec(`"${this.program()}"`, [
            ...FIXED_FLAGS,
            ...args
        ], {
            cwd: this.folder,
            env: this.env,
            silent: true,
            ignoreReturnCode: true,
            listeners: {
                stdout: (chunk)=>stdout.push(chunk),
                stderr: (chunk)=>stderr.push(chunk)
            }
        }).catch(notStarted);
        return {
            code,
            stdout: Buffer.concat(stdout).toString(),
            stderr: Buffer.concat(stderr).toString()
        };
    }
    program() {
        return this.found ??= findProgram('git', this.env.PATH ?? process.env.PATH ?? '') ?? notStarted();
    }
    /** The settings go after those that the user gave in the same way. */ envWith(config) {
        const env = {
            ...this.env
        };
        let count = Number(env.GIT_CONFIG_COUNT);
        for (const [key, value] of config){
            env[`GIT_CONFIG_KEY_${count}`] = key;
            env[`GIT_CONFIG_VALUE_${count}`] = value;
            env.GIT_CONFIG_COUNT = String(++count);
        }
        return env;
    }
}
function notStarted() {
    throw new HistoryUnavailable('git could not be started. Install it, and put it on the PATH');
}
function complaint({ code, stderr, wasSilent }) {
    if (wasSilent) return 'the remote stopped answering';
    if (code === null) return 'it was killed, perhaps for lack of memory';
    const line = /^(?:fatal|error): (.*)$/m.exec(stderr)?.[1] ?? /\S.*/.exec(stderr)?.[0];
    return line?.replace(/\/\/[^/@\s]+@/g, '//').replace(/\.$/, '') ?? `it exited with code ${code}`;
}
function asLines(items) {
    return [
        ...items
    ].map((item)=>`${item}\n`).join('');
}
function asFields(items) {
    return items.map((item)=>`${item}\0`).join('');
}
function linesOf(output, separator = '\n') {
    return output.split(separator).filter(Boolean);
}
const MAX_PATHSPECS = 24;
/** Git tries every pathspec on every path, and a command line is finite. So many paths give way to their folders. */ function pathspecs(paths) {
    let specs = [
        ...new Set([
            ...paths
        ].map(nameable))
    ];
    while(specs.length > MAX_PATHSPECS){
        const deepest = specs.reduce((depth, spec)=>Math.max(depth, spec.split('/').length), 0);
        specs = [
            ...new Set(specs.map((spec)=>spec.split('/', deepest - 1).join('/')))
        ];
    }
    return specs.includes('') ? [] : specs;
}
/** A name that is not UTF-8 cannot be handed back to git, but the folder above it can. */ function nameable(path) {
    return path.includes(names/* NOT_UTF8 */.mM) ? path.replace(/\/?[^/]*\uFFFD.*/s, '') : path;
}


/***/ }),

/***/ "src/git/leftovers.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ cleanUpOnSignals; },
/* harmony export */   s: function() { return /* binding */ atExit; }
/* harmony export */ });
/** What must not outlive the process: running gits and temporary folders. */ const pending = new Set();
/** Has `cleanUp` run if the process ends first. The returned function calls that off. */ function atExit(cleanUp) {
    if (pending.size === 0) process.on('exit', cleanUpAll);
    pending.add(cleanUp);
    return ()=>{
        if (pending.delete(cleanUp) && pending.size === 0) process.off('exit', cleanUpAll);
    };
}
/** For the CLI and the Action. The library leaves signals to the program that uses it. */ function cleanUpOnSignals() {
    for (const signal of [
        'SIGINT',
        'SIGTERM',
        'SIGHUP'
    ]){
        process.once(signal, ()=>{
            cleanUpAll();
            // Another listener, such as the one that passes signals on to a command, decides for itself when to end.
            if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
        });
    }
}
/** Newest first, so that a git ends before the folder that it writes to is removed. */ function cleanUpAll() {
    for (const cleanUp of [
        ...pending
    ].reverse())cleanUp();
}


/***/ }),

/***/ "src/git/unavailable.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cW: function() { return /* binding */ historyProblem; },
/* harmony export */   kb: function() { return /* binding */ doWithout; },
/* harmony export */   rl: function() { return /* binding */ causeOf; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");


/** @param consequence What could not be done, as in "The age of prices is unknown". */ function historyProblem(consequence, cause, place) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('system/git-history', `${consequence}: ${cause}`, {
        ...place,
        details: {
            cause,
            storage_kind: 'git',
            storage_location: '.git',
            operation: 'read',
            retryable: cause.includes('fetch failed')
        }
    });
}
/** For a catch block: gives back the cause if history was out of reach, and lets anything else fly on. */ function causeOf(error) {
    if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryUnavailable */ .jm) return error.message;
    throw error;
}
/** For a catch block, where the work can do without history. */ function doWithout(error) {
    causeOf(error);
    return undefined;
}


/***/ }),

/***/ "src/policy/age-limit.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ describeOverrides; },
/* harmony export */   l: function() { return /* binding */ resolveAgeLimit; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/time.js");


const DEFAULT_AGE_LIMIT = 48 * _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
const HOURS_VARIABLE = 'WATCHDOG_MAX_CORPUS_AGE_HOURS';
/**
 * The one place that decides how old data may be. It reads the environment on every call and nothing keeps its answer,
 * so the guard, the watchdog, replay and the library cannot drift apart.
 */ function resolveAgeLimit(settings, policy, own) {
    const given = settings.layers('max-age');
    if (policy.watchdog && given.input !== undefined) {
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e("The max-age input cannot be used with a policy that has a watchdog, which cannot see another workflow's inputs. " + 'Set max-age in the policy file, or STOPLINE_MAX_AGE for both workflows.', {
            input: 'max-age'
        });
    }
    const hours = ageLimitFromHours(settings.env[HOURS_VARIABLE]?.trim());
    const layers = [
        [
            own,
            'facet'
        ],
        [
            given.flag,
            'flag'
        ],
        [
            given.env,
            'env'
        ],
        [
            hours,
            'env'
        ],
        [
            given.input,
            'input'
        ],
        [
            policy.maxAge,
            'file'
        ]
    ];
    const set = layers.filter(([maxAge])=>maxAge !== undefined);
    const [ms, from] = set.find(([maxAge])=>maxAge !== 'auto') ?? [
        DEFAULT_AGE_LIMIT,
        'default'
    ];
    return {
        ms: ms,
        from,
        ...set[0]?.[0] === 'auto' && {
            isAuto: true
        }
    };
}
function ageLimitFromHours(text) {
    if (!text) return undefined;
    if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text) * _util_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${HOURS_VARIABLE}: "${text}" is not a positive number of hours.`);
}
/** A line for the log about each setting that the environment decides. */ function describeOverrides(settings) {
    return [
        ...settings.overrides(),
        ...hoursOverride(settings)
    ].map(({ name, variable })=>{
        const scope = name === 'max-age' ? ', for all that has no max-age of its own in the policy' : '';
        return `${name} is set by ${variable} in the environment${scope}`;
    });
}
/** The age limit's second variable, when that is the one in force. */ function hoursOverride(settings) {
    const { flag, env } = settings.layers('max-age');
    const inForce = flag === undefined && env === undefined && settings.env[HOURS_VARIABLE]?.trim();
    return inForce ? [
        {
            name: 'max-age',
            variable: HOURS_VARIABLE
        }
    ] : [];
}


/***/ }),

/***/ "src/policy/setting-values.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E1: function() { return /* binding */ parseList; },
/* harmony export */   gV: function() { return /* binding */ parseStageResults; },
/* harmony export */   yG: function() { return /* binding */ parseBoolean; },
/* harmony export */   yL: function() { return /* binding */ oneOf; }
/* harmony export */ });
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");



function parseBoolean(text) {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`"${text}" is neither true nor false.`);
}
function oneOf(words) {
    return (text)=>{
        const word = words.find((known)=>known === text.toLowerCase());
        if (word === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`"${text}" is not known.${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(text, words)}`);
        return word;
    };
}
/** Split at newlines and commas, though not at the commas in a glob's braces; or a JSON array. */ function parseList(text) {
    const items = /^\[\s*["\]]/.test(text) ? jsonList(text) : text.split(/\r?\n/).flatMap(splitAtCommas);
    const list = items.map((item)=>item.trim()).filter(Boolean);
    if (list.length === 0) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('The list is empty.');
    return [
        ...new Set(list)
    ];
}
function splitAtCommas(line) {
    const items = [];
    let depth = 0;
    for (const piece of line.split(',')){
        items.push(depth > 0 ? [
            items.pop(),
            piece
        ].join() : piece);
        depth += piece.split('{').length - piece.split('}').length;
    }
    return items;
}
function jsonList(text) {
    const list = json(text);
    if (Array.isArray(list) && list.every((item)=>typeof item === 'string')) return list;
    throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('It starts like a JSON array, but is not an array of strings.');
}
function json(text) {
    try {
        return JSON.parse(text);
    } catch  {
        return undefined;
    }
}
const STAGE_RESULTS = new Map([
    [
        'success',
        'success'
    ],
    [
        'skipped',
        'skipped'
    ],
    [
        'failure',
        'failed'
    ],
    [
        'cancelled',
        'cancelled'
    ],
    [
        'pending',
        'pending'
    ],
    [
        '',
        'pending'
    ]
]);
/** Reads `toJSON(needs)` or `toJSON(steps)`. The text holds jobs' outputs, so no error quotes it. */ function parseStageResults(text) {
    const context = json(text);
    if (!(0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(context)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e('It is not a JSON object. Pass ${{ toJSON(needs) }} or ${{ toJSON(steps) }}.');
    return new Map(Object.entries(context).map(([name, stage])=>{
        // A step's conclusion is "success" under continue-on-error. Its outcome tells the truth.
        const result = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(stage) && STAGE_RESULTS.get(stage.outcome ?? stage.result ?? '');
        if (!result) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${name} needs a result or outcome of success, failure, cancelled or skipped.`);
        return [
            name,
            result
        ];
    }));
}


/***/ }),

/***/ "src/policy/settings.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ SETTING_NAMES; },
/* harmony export */   Settings: function() { return /* binding */ Settings; }
/* harmony export */ });
/* harmony import */ var _findings_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/findings/report.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _findings_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/verdict.js");
/* harmony import */ var _setting_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/policy/setting-values.js");
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/policy/time.js");





const PARSERS = {
    config: String,
    facets: _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    'max-age': _time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseMaxAge */ .pq,
    uncommitted: _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBoolean */ .yG,
    'expected-stages': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    'declared-stages': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    'stage-results': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseStageResults */ .gV,
    'run-records': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    manifests: _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    root: String,
    guards: (text)=>(0,_setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1)(text).map((0,_setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(_findings_report_js__WEBPACK_IMPORTED_MODULE_4__/* .GUARD_IDS */ .XM)),
    subjects: _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseList */ .E1,
    'fail-on': (0,_setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(_findings_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .FAIL_ON */ .d$),
    now: _time_js__WEBPACK_IMPORTED_MODULE_3__/* .requireInstant */ .rL,
    'fetch-history': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBoolean */ .yG,
    'record-to': String,
    tolerate: (text)=>(0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E9)(text),
    token: String,
    'working-directory': String,
    'check-run': _setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .parseBoolean */ .yG,
    mode: (0,_setting_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)([
        'check',
        'quarantine',
        'watchdog',
        'publish',
        'rollback',
        'status'
    ]),
    publication: String,
    from: String,
    to: String,
    reason: String,
    out: String,
    since: String
};
const SETTING_NAMES = Object.keys(PARSERS);
/** The settings as they stand now: a flag, else the environment, else the Action's input. Nothing is cached. */ class Settings {
    env;
    given;
    constructor(env, given = {}){
        this.env = env;
        this.given = given;
    }
    get(name) {
        const { flag, env, input } = this.layers(name);
        return flag ?? env ?? input;
    }
    /** A malformed value is refused even where another overrides it. */ layers(name) {
        return {
            flag: parse(name, `--${name}`, this.given.flags?.[name]),
            env: parse(name, variableOf(name), this.env[variableOf(name)]),
            input: parse(name, `The input ${name}`, this.given.inputs?.[name], {
                input: name
            })
        };
    }
    /** Throws a UsageError at the first malformed value, used or not. */ validate() {
        for (const name of SETTING_NAMES)this.layers(name);
    }
    /** The settings that the environment decides. */ overrides() {
        return SETTING_NAMES.filter((name)=>{
            const { flag, env } = this.layers(name);
            return flag === undefined && env !== undefined;
        }).map((name)=>({
                name,
                variable: variableOf(name)
            }));
    }
    get now() {
        return this.get('now') ?? Date.now();
    }
}
function variableOf(name) {
    return `STOPLINE_${name.toUpperCase().replaceAll('-', '_')}`;
}
function parse(name, label, text = '', origin) {
    try {
        return text.trim() ? PARSERS[name](text.trim()) : undefined;
    } catch (error) {
        throw error instanceof _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e ? new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e(`${label}: ${error.reason}`, origin) : error;
    }
}


/***/ }),

/***/ "src/policy/time.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: function() { return /* binding */ parseDuration; },
/* harmony export */   lO: function() { return /* binding */ CLOCK_TOLERANCE; },
/* harmony export */   m1: function() { return /* binding */ parseSince; },
/* harmony export */   pq: function() { return /* binding */ parseMaxAge; },
/* harmony export */   rL: function() { return /* binding */ requireInstant; }
/* harmony export */ });
/* harmony import */ var ms__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("ms/index.js");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_iso_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/iso.js");
/* harmony import */ var _util_statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/statistics.js");
/* harmony import */ var _util_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/time.js");





const DBT_DURATION = /^\{\s*"?count"?\s*:\s*([\d.]+)\s*,\s*"?period"?\s*:\s*"?(\w+)"?\s*\}$/i;
const ISO_DURATION = /^P(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i;
const ISO_UNITS = [
    365 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    30 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    7 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .HOUR */ .dp,
    _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY,
    1000
];
/** `48h`, `48 hours`, `PT48H`, or dbt's `{count: 48, period: hour}`. */ function parseDuration(written, { allowZero = false } = {}) {
    const text = typeof written === 'object' ? `${written.count} ${written.period}` : String(written).trim();
    if (/^[\d.]+$/.test(text)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`${text} needs a unit, as in ${text}h or ${text}d.`);
    const length = lengthOf(text.replace(DBT_DURATION, '$1 $2'));
    if (!Number.isFinite(length)) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" is not a duration. Write it like 90m, 48h, 3d or 2w.`);
    if (length < 0 || length === 0 && !allowZero) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" must be longer than zero.`);
    return length;
}
function parseMaxAge(written) {
    return typeof written === 'string' && written.trim().toLowerCase() === 'auto' ? 'auto' : parseDuration(written);
}
function lengthOf(text) {
    const iso = ISO_DURATION.exec(text.replace(',', '.'));
    if (iso && /\d/.test(text)) return (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(ISO_UNITS.map((unit, index)=>unit * Number(iso[index + 1] ?? 0)));
    // Reports write `1d 12h`, so people copy that into policies.
    const parts = text.split(/(?<=[a-z])\s*(?=\d)/i);
    return (0,_util_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .sum */ .cz)(parts.map((part)=>/[a-z]$/i.test(part) ? ms__WEBPACK_IMPORTED_MODULE_0__(part) : NaN));
}
function requireInstant(text) {
    const instant = (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_2__/* .parseInstant */ .n)(text);
    if (instant === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(`"${text}" is not a date. Write it like 2026-05-17 or 2026-05-17T08:00:00Z.`);
    return instant;
}
/** The start of some history: a date, or a duration before now. */ function parseSince(text, now) {
    try {
        return Math.max(0, (0,_util_iso_js__WEBPACK_IMPORTED_MODULE_2__/* .parseInstant */ .n)(text) ?? now - parseDuration(text));
    } catch  {
        const reason = `since: "${text}" is neither a date, such as 2026-01-31, nor a duration, such as 30d.`;
        throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .e(reason, {
            input: 'since'
        });
    }
}
/** Clocks differ. A date further ahead than this is wrong, and would keep data fresh for as long as it lies ahead. */ const CLOCK_TOLERANCE = 15 * _util_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;


/***/ }),

/***/ "src/profile/unexpected.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: function() { return /* binding */ unexpectedProblem; }
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");
/* harmony import */ var _git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/unavailable.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/folder.js");




const CANNOT_WRITE = [
    'ENOSPC',
    'EDQUOT',
    'EROFS',
    'EFBIG'
];
/** An unforeseen error's message could quote data, so only its type is shown. */ function unexpectedProblem(error, who) {
    if (error instanceof _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .HistoryUnavailable */ .jm) return (0,_git_unavailable_js__WEBPACK_IMPORTED_MODULE_2__/* .historyProblem */ .cW)(`${who} could not finish`, error.message);
    if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error)) {
        const { path = 'A file', syscall } = error;
        if (syscall !== 'write' && !CANNOT_WRITE.includes((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error))) return {
            ...(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .unreadable */ .O$)(path, error),
            file: undefined
        };
        const details = {
            storage_kind: 'filesystem',
            storage_location: path,
            operation: 'write',
            retryable: true
        };
        return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('system/unwritable', `${path} could not be written (${(0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error)})`, {
            details,
            remedy: 'Make room or grant access, and run again.'
        });
    }
    const type = error?.name ?? 'error';
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('internal/error', `${who} broke down with an unexpected ${type}`);
}


/***/ }),

/***/ "src/reporters/index.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: function() { return /* binding */ REPORTERS; }
/* harmony export */ });
/* harmony import */ var _safe_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/reporters/safe-text.js");

/** What `--format` can name. */ const REPORTERS = {
    text: async (report, options = {
        colour: false
    })=>(await Promise.all(/* import() */[__webpack_require__.e("library-cli-table3"), __webpack_require__.e("small-colors-colors"), __webpack_require__.e("small-picocolors"), __webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/text.js"))).toText(report, options),
    json: async (report)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq)((await Promise.all(/* import() */[__webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/json.js"))).toJson(report)),
    markdown: async (report)=>(await Promise.all(/* import() */[__webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-reporters")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/markdown.js"))).toMarkdown(report),
    sarif: async (report)=>(0,_safe_text_js__WEBPACK_IMPORTED_MODULE_0__/* .json */ .Pq)((await Promise.all(/* import() */[__webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report"), __webpack_require__.e("reporters-sarif")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/sarif.js"))).toSarif(report)),
    html: async (report)=>(await Promise.all(/* import() */[__webpack_require__.e("shared-check"), __webpack_require__.e("shared-facets"), __webpack_require__.e("shared-report"), __webpack_require__.e("shared-reporters")]).then(__webpack_require__.bind(__webpack_require__, "src/reporters/html/page.js"))).toHtml(report)
};


/***/ }),

/***/ "src/reporters/safe-text.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pq: function() { return /* binding */ json; },
/* harmony export */   pj: function() { return /* binding */ plain; },
/* harmony export */   qy: function() { return /* binding */ html; },
/* harmony export */   wD: function() { return /* binding */ markdown; }
/* harmony export */ });
// File names, stage names and upstreams' messages come from strangers. These functions keep them text.
/** One line that no terminal and no Actions runner will obey. */ function plain(text) {
    return text.replace(/\s+/g, (space)=>/[\r\n\u2028\u2029]/.test(space) ? ' ' : space).replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (sign)=>sign === '\t' ? ' ' : '\ufffd').replaceAll('##[', '##\u200b[').replace(/^(\s*:)(?=:)/, '$1\u200b');
}
/** Inline Markdown that shows as written, in a table too. It links nothing and mentions nobody. */ function markdown(text) {
    return plain(text).replace(/[\\`*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])|^[-+=#]/gi, '\\$&').replace(/[<>&]/g, entity)// A backslash does not stop GitHub from making a mention, a reference, a link or an emoji. A zero-width space
    // does.
    .replace(/@(?=\w)|#(?=\d)|GH-(?=\d)|:(?=\/\/|[a-z][\w+-]*:)|www(?=\.)/gi, '$&\u200b');
}
function html(text) {
    return plain(text).replace(/[<>&"']/g, entity);
}
function entity(sign) {
    return ({
        '<': '&lt;',
        '>': '&gt;',
        '&': '&amp;',
        '"': '&quot;'
    })[sign] ?? '&#39;';
}
/** JSON that is safe to print in a workflow's log. The escape changes no value. */ function json(value) {
    return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}


/***/ }),

/***/ "src/sources/folder.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: function() { return /* binding */ errorCode; },
/* harmony export */   LO: function() { return /* binding */ missing; },
/* harmony export */   O$: function() { return /* binding */ unreadable; },
/* harmony export */   Or: function() { return /* binding */ isSystemError; },
/* harmony export */   Uo: function() { return /* binding */ joinWithin; },
/* harmony export */   qY: function() { return /* binding */ outside; },
/* harmony export */   vd: function() { return /* binding */ Folder; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/once.js");
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/names.js");





/** A folder whose files may be opened, and which no path or link can leave. */ class Folder {
    root;
    label;
    /**
   * @param root A real path.
   * @param label What goes before the names of its files in reports.
   */ constructor(root, label = ''){
        this.root = root;
        this.label = label;
    }
    /** The folder at a path that exists, which may lead through links. */ static at(location, label) {
        return new Folder(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(location), label);
    }
    nameOf(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(this.label, file);
    }
    /** Where a name is on this machine. */ pathOf(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.root, name);
    }
    /** Where a name that exists leads, through any links. */ realPathOf(name) {
        return (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFromBytes */ .Dj)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(this.pathOf(name)), 'latin1'));
    }
    /** What lies directly in a folder, but for git's own files. Undefined if it cannot be read. A link is no folder. */ entriesOf(folder) {
        const prefix = folder && `${folder}/`;
        try {
            return node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(this.pathOf(folder)), {
                withFileTypes: true,
                encoding: 'latin1'
            }).filter(({ name })=>name !== '.git').map((entry)=>({
                    name: prefix + (0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFromBytes */ .Dj)(entry.name),
                    isFolder: entry.isDirectory()
                }));
        } catch (error) {
            return ABSENT.includes(errorCode(error)) ? [] : undefined;
        }
    }
    open(name) {
        const file = this.nameOf(name);
        try {
            const real = this.realPathOf(name);
            if (this.nameWithin(real) === undefined) return {
                problem: outside(file)
            };
            const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(real));
            if (stats.isDirectory()) node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(real), node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
            return stats.isFile() ? {
                value: {
                    file,
                    path: real,
                    start: 0,
                    size: stats.size
                }
            } : {
                problem: missing(file, 'is not a file')
            };
        } catch (error) {
            return {
                problem: ABSENT.includes(errorCode(error)) ? missing(file) : unreadable(file, error)
            };
        }
    }
    /** An `open` for many files in a row. It finds out only once where each of their folders leads. */ opener() {
        const realFolderOf = (0,_util_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoised */ .Q)((folder)=>{
            const real = this.realPathOf(folder);
            return this.nameWithin(real) === undefined ? undefined : real;
        });
        return (name)=>{
            const slash = name.lastIndexOf('/');
            const base = name.slice(slash + 1);
            try {
                const folder = realFolderOf(name.slice(0, Math.max(0, slash)));
                if (folder === undefined || base === '.git') return this.open(name);
                const real = folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep + base;
                const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(real));
                const file = this.label ? this.nameOf(name) : name;
                if (stats.isFile()) return {
                    value: {
                        file,
                        path: real,
                        start: 0,
                        size: stats.size
                    }
                };
            } catch  {
            // Opening it the long way says what is wrong.
            }
            return this.open(name);
        };
    }
    /** What is at a path, following links. */ kindOf(name) {
        try {
            const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync((0,_names_js__WEBPACK_IMPORTED_MODULE_3__/* .systemPath */ .BX)(this.pathOf(name)), {
                throwIfNoEntry: false
            });
            return stats && (stats.isDirectory() ? 'folder' : 'file');
        } catch  {
            return undefined;
        }
    }
    /** An absolute path as a name in this folder, with forward slashes. Git's own files are not part of it. */ nameWithin(absolute) {
        const relative = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(this.root, absolute);
        const parts = relative.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        return node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative) || parts[0] === '..' || parts.includes('.git') ? undefined : parts.join('/');
    }
}
const ABSENT = [
    'ENOENT',
    'ENOTDIR',
    'ELOOP',
    'ENAMETOOLONG',
    'ERR_INVALID_ARG_VALUE'
];
/** Joins a path from someone's file to a base, or gives undefined if it is absolute or climbs out. */ function joinWithin(base, written) {
    const slashed = written.replaceAll('\\', '/');
    if (/^([a-z]:)?\//i.test(slashed)) return undefined;
    const joined = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(base, slashed).replace(/\/$/, '');
    if (joined === '..' || joined.startsWith('../')) return undefined;
    return joined === '.' ? '' : joined;
}
function errorCode(error) {
    return error?.code ?? 'unknown error';
}
/** Whether the operating system raised it, as opposed to a bug. */ function isSystemError(error) {
    return typeof error?.syscall === 'string';
}
function missing(file, how = 'does not exist') {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('input/missing', `${file} ${how}`, {
        details: {
            expected_path: file
        }
    });
}
function outside(file) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('structure/outside-checkout', `${file} leads out of the checkout, so it was not opened`);
}
function unreadable(file, error) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .CC)('system/unreadable', `${file} could not be read (${errorCode(error)})`, {
        file,
        details: {
            storage_kind: 'filesystem',
            storage_location: file,
            operation: 'read',
            retryable: errorCode(error) !== 'EACCES'
        }
    });
}


/***/ }),

/***/ "src/sources/names.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: function() { return /* binding */ systemPath; },
/* harmony export */   Dj: function() { return /* binding */ nameFromBytes; },
/* harmony export */   mM: function() { return /* binding */ NOT_UTF8; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
// A file's name is any bytes. One that is not UTF-8 is written with escapes, so that it stays apart and can be opened.

/** Starts each escape, as in `caf\uFFFDxE9.csv`. */ const NOT_UTF8 = '\uFFFD';
/** @param raw One character for each byte. */ function nameFromBytes(raw) {
    return raw.replace(/[\x80-\xff]+/g, (run)=>{
        const bytes = Buffer.from(run, 'latin1');
        return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? bytes.toString() : bytes.toString('hex').toUpperCase().replace(/../g, `${NOT_UTF8}x$&`);
    });
}
/** A path as the file system takes it. */ function systemPath(path) {
    if (!path.includes(NOT_UTF8)) return path;
    const pieces = path.split(/\uFFFDx([89A-F][\dA-F])/);
    return Buffer.concat(pieces.map((piece, index)=>Buffer.from(piece, index % 2 === 0 ? 'utf8' : 'hex')));
}


/***/ }),

/***/ "src/util/iso.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: function() { return /* binding */ parseInstant; }
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/time.js");

/** The spelling that nearly all timestamps have. It is read by position, many times faster than a date library can. */ const PLAIN = /^\d{4}-\d\d-\d\d(?:[T ](?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d|24:00:00)(?:\.\d{3,9})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;
const ANY_SPELLING = /^(\d{4})(-?)(\d\d)\2(\d\d)(?:(?:T| +)(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(?:Z|UTC|GMT|([+-]\d\d)(?::?(\d\d))?)?)?$/i;
const DATE_LENGTH = 10;
const SECONDS_IN_UTC = '2026-06-01T06:00:00Z'.length;
const ZERO = 0x30;
/** Asking Date for each record would cost as much as all the rest. */ const MONTHS = new Map();
/**
 * An ISO 8601 date or timestamp, with `T` or a space, extended or compact. Without a zone it is UTC. Date.parse will
 * not do: it rolls 30 February over, and takes a time without a zone for local.
 */ function parseInstant(written) {
    const text = PLAIN.test(written) ? written : inPlainSpelling(written);
    if (text === undefined) return undefined;
    const day = dayNumber(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2));
    if (day === undefined || text.length === DATE_LENGTH) return day && day * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    const seconds = digits(text, 11, 2) * 3600 + digits(text, 14, 2) * 60 + digits(text, 17, 2);
    const time = day * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ + seconds * 1000;
    return text.length <= SECONDS_IN_UTC ? time : time + (text[19] === '.' ? digits(text, 20, 3) : 0) - offsetOf(text);
}
function inPlainSpelling(written) {
    const parts = ANY_SPELLING.exec(written.trim());
    if (!parts) return undefined;
    const [, year = '', , month = '', day = '', hour = '00', minute = '00', second = '00', fraction = ''] = parts;
    const zone = `${parts[9] ?? '+00'}:${parts[10] ?? '00'}`;
    const text = `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}${zone}`;
    return PLAIN.test(text) ? text : undefined;
}
function dayNumber(year, month, day) {
    if (month < 1 || month > 12) return undefined;
    const { start, length } = monthOf(year * 12 + month - 1);
    return day >= 1 && day <= length ? start + day - 1 : undefined;
}
function monthOf(months) {
    let month = MONTHS.get(months);
    if (!month) MONTHS.set(months, month = measureMonth(months));
    return month;
}
function measureMonth(months) {
    const startOf = (count)=>new Date(0).setUTCFullYear(0, count) / _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    return {
        start: startOf(months),
        length: startOf(months + 1) - startOf(months)
    };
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

/***/ "src/util/once.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ once; },
/* harmony export */   Q: function() { return /* binding */ memoised; }
/* harmony export */ });
/** A function that does its work on the first call, and gives the same answer from then on. */ function once(work) {
    let done;
    return ()=>(done ??= {
            answer: work()
        }).answer;
}
/**
 * The same, for each argument.
 * @param answers A WeakMap lets the arguments be freed.
 */ function memoised(work, answers = new Map()) {
    return (key)=>{
        if (!answers.has(key)) answers.set(key, work(key));
        return answers.get(key);
    };
}


/***/ }),

/***/ "src/util/statistics.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O6: function() { return /* binding */ gapsBetween; },
/* harmony export */   YV: function() { return /* binding */ quantile; },
/* harmony export */   cz: function() { return /* binding */ sum; }
/* harmony export */ });
/** Oldest first, whatever the order of the times. */ function gapsBetween(times) {
    const sorted = times.toSorted((a, b)=>a - b);
    return sorted.slice(1).map((time, index)=>time - (sorted[index] ?? time));
}
function quantile(values, share) {
    return Float64Array.from(values).sort()[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}
function sum(values) {
    return values.reduce((total, value)=>total + value, 0);
}


/***/ }),

/***/ "src/util/time.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a3: function() { return /* binding */ formatDuration; },
/* harmony export */   d_: function() { return /* binding */ DAY; },
/* harmony export */   dp: function() { return /* binding */ HOUR; },
/* harmony export */   im: function() { return /* binding */ formatDay; },
/* harmony export */   pY: function() { return /* binding */ MINUTE; },
/* harmony export */   r4: function() { return /* binding */ formatInstant; }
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

/***/ "src/util/v8.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ tuneV8; }
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:v8");

const LARGE_HEAP = 100 * 2 ** 20;
const BETWEEN_LOOKS = 250;
/** A flag that is set sooner makes Node compile those of its own modules that are still to load. */ const STARTED = 100;
/** For the CLI and the Action. The library leaves V8 to the program that uses it. */ function tuneV8() {
    // Node 20 optimises code that a check runs too briefly to gain from it, and takes a core from git for that.
    if (process.version.startsWith('v20.')) setTimeout(()=>(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--interrupt-budget=400000'), STARTED).unref();
    // A heap may grow to four times what is in use before it is collected, which is quickest while it is small.
    const timer = setInterval(()=>{
        if ((0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)().used_heap_size < LARGE_HEAP) return;
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--heap-growing-percent=25');
        clearInterval(timer);
    }, BETWEEN_LOOKS).unref();
}


/***/ })

};
