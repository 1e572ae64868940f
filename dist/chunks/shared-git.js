export const id = "shared-git";
export const ids = ["shared-git"];
export const modules = {

/***/ "src/git/commit-log.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ CommitLog),
  E: () => (/* binding */ NotAtHand)
});

// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git_git = __webpack_require__("src/git/git.js");
;// CONCATENATED MODULE: ./build/src/git/diffs.js

const NO_CHANGES = new Map();
const DIFF_TREE = [
    'diff-tree',
    '--stdin',
    '-r',
    '-z',
    '--raw',
    '--root',
    '--always',
    '--no-renames',
    '--no-abbrev'
];
/** The diff of each edge, from one call. A change of mode alone is left out. */ async function readDiffs(git, edges, flags) {
    if (edges.length === 0) return [];
    const input = (0,git_git/* asLines */.Ih)(edges.map((edge)=>edge.join(' ').trim()));
    const diffs = [];
    let entry;
    await git.eachField([
        ...DIFF_TREE,
        ...flags
    ], {
        input
    }, (field)=>{
        if (entry) {
            const [modeBefore, modeAfter, idBefore, idAfter] = entry;
            const before = modeBefore?.startsWith('100') ? idBefore : undefined;
            const after = modeAfter?.startsWith('100') ? idAfter : undefined;
            if (before !== after) (diffs[diffs.length - 1] ??= new Map()).set(field, {
                path: field,
                before,
                after
            });
            entry = undefined;
        } else if (field.startsWith(':')) entry = field.slice(1).split(' ');
        else diffs.push(undefined);
    });
    return diffs.map((diff)=>diff ?? NO_CHANGES);
}

// EXTERNAL MODULE: ./build/src/sources/pattern.js
var pattern = __webpack_require__("src/sources/pattern.js");
;// CONCATENATED MODULE: ./build/src/git/page.js



/** Page sizes for a search that usually ends soon and sometimes has far to go. */ function nextPageSize(size = 2) {
    return Math.min(size * 8, 8192);
}
/** Two calls, which no `log.*` or `diff.*` setting can change. */ async function readPage(store, request) {
    const { tips, paths, size, firstParent, since } = request;
    // Another guard may deepen the clone meanwhile, so the boundary is taken together with the reader that it belongs to.
    const { reader, boundary } = store.view;
    const flags = [
        ...size ? [
            `--max-count=${size}`
        ] : [],
        ...firstParent ? [
            '--first-parent'
        ] : [],
        ...since !== undefined && since > 0 ? [
            `--max-age=${Math.floor(since / 1000)}`
        ] : []
    ];
    const rows = (await readLog(reader, (0,git_git/* asLines */.Ih)(tips), flags)).map((entry)=>({
            ...entry,
            isBoundary: boundary.has(entry.id),
            parents: firstParent ? entry.parents.slice(0, 1) : entry.parents
        }));
    const edgesOf = ({ id, isBoundary, parents })=>{
        if (isBoundary) return [];
        return parents.length > 0 ? parents.map((parent)=>[
                id,
                parent
            ]) : [
            [
                id
            ]
        ];
    };
    const specs = (0,git_git/* pathspecs */.YO)(paths);
    const diffs = await readDiffs(reader, rows.flatMap(edgesOf), [
        '--',
        ...specs
    ]);
    const commits = new Map();
    let next = 0;
    for (const row of rows){
        const own = diffs.slice(next, next += edgesOf(row).length);
        const parents = row.isBoundary ? [] : row.parents.map((id, index)=>({
                id,
                diff: own[index] ?? NO_CHANGES
            }));
        commits.set(row.id, {
            ...row,
            parents,
            diff: own[0] ?? NO_CHANGES
        });
    }
    return {
        commits,
        covers: (path)=>specs.length === 0 || specs.some((spec)=>(0,pattern/* isWithin */.UO)(path, spec))
    };
}
const LOG = [
    'log',
    '-z',
    '--no-show-signature',
    '--no-follow',
    '--no-notes',
    '--no-use-mailmap',
    '--encoding=UTF-8'
];
/** Git refuses a value of these that it does not know, even where a flag overrides it. */ const LOG_SETTINGS = [
    [
        'log.date',
        'default'
    ],
    [
        'format.pretty',
        'medium'
    ]
];
const LATEST_DATE = 8.64e15;
async function readLog(git, tips, flags, date = '%cI') {
    if (tips === '') return [];
    // No field can hold a NUL: git ends a message at the first one.
    const placeholders = [
        '%H',
        '%P',
        date,
        '%ct',
        '%an',
        '%ae',
        '%B'
    ];
    const args = [
        ...LOG,
        `--format=${placeholders.join('%x00')}`,
        ...flags,
        '--stdin',
        '--'
    ];
    const entries = [];
    const fields = [];
    try {
        await git.eachField(args, {
            input: tips,
            config: LOG_SETTINGS
        }, (field)=>{
            if (fields.push(field) < placeholders.length) return;
            const [id = '', parents = '', iso = '', seconds = '', name = '', email = '', message = ''] = fields.splice(0);
            const time = commitTime(iso, seconds);
            entries.push({
                id,
                parents: (0,git_git/* linesOf */.Dx)(parents, ' '),
                time,
                author: {
                    name,
                    email
                },
                message: message.trimEnd()
            });
        });
    } catch (error) {
        // Git dies rather than print a local time before 1970, as for a date of zero in an American zone.
        if (date && error instanceof git_git/* GitFailed */.SX && error.message.includes('Timestamp')) return readLog(git, tips, flags, '');
        throw error;
    }
    return entries;
}
/** Git also prints dates that ISO 8601 does not allow, such as a zone of +51:80 or a year of five digits. */ function commitTime(iso, seconds) {
    const time = /^\d{4}-.*(Z|[+-]\d\d:\d\d)$/.test(iso) ? Date.parse(iso) : NaN;
    return Number.isNaN(time) ? Math.min(Number(seconds) * 1000 || 0, LATEST_DATE) : time;
}

;// CONCATENATED MODULE: ./build/src/git/commit-log.js



/** The clone ends here, and the caller did not want more fetched. */ class NotAtHand extends git_git/* HistoryUnavailable */.jm {
}
/** A repository's commits, with what they changed below some paths. They are read ahead, in pages that grow. */ class CommitLog {
    repository;
    firstPageSize;
    /** Whether to fetch what lies behind the end of a shallow clone. */ mayFetch = true;
    paths;
    commits = new Map();
    arrivalsAndDepartures = new Map();
    page;
    size;
    constructor(repository, paths, firstPageSize = nextPageSize()){
        this.repository = repository;
        this.firstPageSize = firstPageSize;
        this.paths = [
            ...paths
        ];
        this.size = firstPageSize;
    }
    /** Throws HistoryUnavailable if its parents are out of reach. */ async commit(id) {
        const { store } = this.repository;
        if (store.view.boundary.has(id)) {
            if (!this.mayFetch) throw new NotAtHand('the clone is shallow');
            await store.reachBehind(id);
        }
        return this.peek(id);
    }
    /** Never fetches, so the commit may be marked `isBoundary`. */ async peek(id) {
        const { store } = this.repository;
        const known = this.commits.get(id);
        if (known && (!known.isBoundary || store.view.boundary.has(id))) return known;
        this.page = await readPage(store, {
            tips: [
                id
            ],
            paths: this.paths,
            size: this.size
        });
        if (this.page.commits.size === this.size) this.size = nextPageSize(this.size);
        for (const commit of this.page.commits.values())this.commits.set(commit.id, commit);
        const read = this.commits.get(id);
        if (!read) throw new git_git/* HistoryUnavailable */.jm(`git does not have the commit ${id}`);
        return read;
    }
    /** From now on, the diffs cover this path too. */ follow(path) {
        if (this.page?.covers(path)) return;
        this.paths.push(path.replace(/\/.*/s, ''));
        this.commits.clear();
        this.page = undefined;
        this.size = this.firstPageSize;
    }
    /**
   * The files that a commit added or deleted anywhere in the repository. A move shows only without the paths, so this
   * asks git again, once for all the commits that were read ahead.
   */ async addedAndDeleted(commit, side) {
        const parent = commit.parents[side];
        if (!parent) return NO_CHANGES;
        if (this.paths.every((path)=>path === '')) return parent.diff;
        const key = [
            commit.id,
            parent.id
        ].join();
        if (!this.arrivalsAndDepartures.has(key)) {
            const edges = [
                commit,
                ...this.page?.commits.values() ?? []
            ].flatMap(({ id, parents })=>parents.filter(({ diff })=>addsOrDeletes(diff)).map((other)=>[
                        id,
                        other.id
                    ]));
            const unread = edges.filter((edge)=>!this.arrivalsAndDepartures.has(edge.join()));
            const diffs = await readDiffs(this.repository.store.view.reader, unread, [
                '--diff-filter=AD'
            ]);
            unread.forEach((edge, index)=>this.arrivalsAndDepartures.set(edge.join(), diffs[index] ?? NO_CHANGES));
        }
        return this.arrivalsAndDepartures.get(key) ?? NO_CHANGES;
    }
}
function addsOrDeletes(diff) {
    for (const { before, after } of diff.values())if (!before || !after) return true;
    return false;
}


/***/ }),

/***/ "src/git/git.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ Git),
  SX: () => (/* binding */ GitFailed),
  jm: () => (/* binding */ HistoryUnavailable),
  Ih: () => (/* binding */ asLines),
  Dx: () => (/* binding */ linesOf),
  YO: () => (/* binding */ pathspecs)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 1 modules
var exec = __webpack_require__("@actions/exec/lib/exec.js");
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
            'pipe',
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
    /** For a short call with a short answer. Throws HistoryUnavailable if git fails. */ async ask(args) {
        const { stdout, ...ending } = await this.exec(args);
        if (ending.code !== 0) throw new GitFailed(args, ending);
        return stdout;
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
        const stdout = [];
        const stderr = [];
        const code = await (0,exec/* exec */.m)(`"${this.program()}"`, [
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
    return path.includes('\uFFFD') ? path.replace(/\/?[^/]*\uFFFD.*/s, '') : path;
}


/***/ }),

/***/ "src/git/leftovers.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ cleanUpOnSignals),
/* harmony export */   s: () => (/* binding */ atExit)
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

/***/ "src/git/repository.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I7: () => (/* binding */ NoCommits),
  LN: () => (/* binding */ Repository),
  nT: () => (/* binding */ listTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__("node:fs");
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./build/src/git/git.js + 1 modules
var git_git = __webpack_require__("src/git/git.js");
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__("node:os");
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__("p-limit/index.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
;// CONCATENATED MODULE: ./build/src/git/blobs.js



/** Git dies when a partial clone is asked for an object that it lacks. This is the one question that it answers. */ async function presentIn(git, ids) {
    if (ids.length === 0) return [];
    const flags = [
        '--objects',
        '--no-object-names',
        '--missing=allow-any',
        '--ignore-missing',
        '--stdin'
    ];
    return (0,git_git/* linesOf */.Dx)(await git.text([
        'rev-list',
        ...flags
    ], {
        input: (0,git_git/* asLines */.Ih)(ids)
    }));
}
async function sizesIn(git, ids) {
    if (ids.length === 0) return new Map();
    const answers = await git.text([
        'cat-file',
        '--batch-check',
        '--buffer'
    ], {
        input: (0,git_git/* asLines */.Ih)(ids)
    });
    return new Map([
        ...answers.matchAll(/^(\w+) \w+ (\d+)$/gm)
    ].map(([, id = '', size])=>[
            id,
            Number(size)
        ]));
}
/**
 * Copies blobs into one file with a single call, so that past versions of any size can be streamed.
 * @param found Takes each blob that was copied whole, even if this throws HistoryUnavailable for the others.
 */ async function spoolBlobs(git, ids, path, found) {
    let descriptor;
    try {
        descriptor = external_node_fs_.openSync(path, 'a+');
        for(let rest = ids; rest.length > 0;){
            const start = external_node_fs_.fstatSync(descriptor).size;
            const failure = await git.run([
                'cat-file',
                '--batch',
                '--buffer'
            ], {
                input: (0,git_git/* asLines */.Ih)(rest),
                output: descriptor
            }).catch((error)=>error);
            const answered = indexSpool(descriptor, path, start, found);
            if (!failure) return;
            // A damaged object ends the call, which goes on behind it.
            if (!isDamage(failure)) throw failure;
            rest = rest.slice(answered + 1);
        }
    } catch (error) {
        if (!(0,folder/* isSystemError */.Or)(error)) throw error;
        throw new git_git/* HistoryUnavailable */.jm(`past versions could not be written to a temporary file (${(0,folder/* errorCode */.CA)(error)})`);
    } finally{
        if (descriptor !== undefined) external_node_fs_.closeSync(descriptor);
    }
}
/** Notes where each blob lies, from `offset` on, and counts the whole answers. */ function indexSpool(descriptor, path, offset, found) {
    const end = external_node_fs_.fstatSync(descriptor).size;
    const bytes = Buffer.alloc(128);
    for(let answered = 0;; answered++){
        const text = bytes.toString('latin1', 0, external_node_fs_.readSync(descriptor, bytes, 0, bytes.length, offset));
        const [header, id = '', size] = /^(\w+) (?:missing|\w+ (\d+))\n/.exec(text) ?? [];
        if (!header) return answered;
        const start = offset + header.length;
        offset = size === undefined ? start : start + Number(size) + 1;
        if (offset > end) return answered;
        if (size !== undefined) found.set(id, {
            path,
            start,
            size: Number(size)
        });
    }
}
function isDamage(error) {
    return error instanceof git_git/* GitFailed */.SX && /corrupt|inflate|unpack|unable to stream/.test(error.ending.stderr);
}

// EXTERNAL MODULE: ./build/src/git/leftovers.js
var leftovers = __webpack_require__("src/git/leftovers.js");
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__("node:util");
;// CONCATENATED MODULE: ./build/src/git/remote.js



/** Settings that a fetch needs and that a side repository would not inherit. */ const TRANSPORT_SETTINGS = String.raw`^(http\.|credential\.|url\..*\.insteadof$|core\.sshcommand$)`;
/**
 * The routes to try, in order. A runner has no SSH key, so an SSH address on the workflow's own server has a second
 * route, over HTTPS with the token. That is how actions/checkout clones such a submodule.
 */ async function routesToRemote(checkout, side, credential) {
    const [urls, transport, shared] = await Promise.all([
        settingsOf(checkout, String.raw`^remote\..*\.url$`),
        settingsOf(checkout, TRANSPORT_SETTINGS),
        settingsOf(side, TRANSPORT_SETTINGS)
    ]);
    const written = (urls.find(({ key })=>key === 'remote.origin.url') ?? urls[0])?.value;
    if (written === undefined) throw new git_git/* HistoryUnavailable */.jm('the clone is shallow or partial, and has no remote to fetch from');
    const url = /^[^/]*:/.test(written) ? written : external_node_path_.resolve(checkout.folder, written);
    // What the side repository sees by itself is left out, since a header that is sent twice is refused.
    const lacking = transport.filter((setting)=>!shared.some((other)=>(0,external_node_util_.isDeepStrictEqual)(setting, other)));
    const common = [
        [
            'remote.origin.promisor',
            'true'
        ],
        [
            'remote.origin.partialclonefilter',
            'blob:none'
        ],
        // Before version 2, a server gives out only the commits that a ref names.
        [
            'protocol.version',
            '2'
        ],
        // Only a pack that is kept shows its progress.
        [
            'fetch.unpackLimit',
            '1'
        ],
        // Ends a fetch that outlives a Stopline that was killed outright.
        [
            'http.lowSpeedLimit',
            '1'
        ],
        [
            'http.lowSpeedTime',
            '60'
        ],
        ...lacking.map(({ key, value })=>[
                key,
                value
            ])
    ];
    const routeTo = async (address)=>({
            server: /^(\w+:\/\/[^/]*|[^/]*:)/.exec(address)?.[0] ?? address,
            config: [
                [
                    'remote.origin.url',
                    address
                ],
                ...common,
                ...await tokenHeader(checkout, address, credential)
            ]
        });
    const web = credential && webAddress(url, credential.server);
    return Promise.all((web ? [
        url,
        web
    ] : [
        url
    ]).map(routeTo));
}
async function tokenHeader(checkout, url, credential) {
    if (!credential || !isOn(credential.server, url) || await sendsCredential(checkout, url)) return [];
    const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64');
    return [
        [
            `http.${new URL(url).origin}/.extraheader`,
            `AUTHORIZATION: basic ${basic}`
        ]
    ];
}
/** The same repository on `server`, if `url` is an SSH address on that host. */ function webAddress(url, server) {
    const ssh = /^ssh:\/\/(?:[^@/]+@)?([^:/]+)(?::\d+)?\/(.+)$/.exec(url);
    const [, host, repository] = ssh ?? /^(?:[^@/]+@)?([^:/]+):(?!\/\/)\/?(.+)$/.exec(url) ?? [];
    if (!repository || !URL.canParse(server)) return undefined;
    const { hostname, origin } = new URL(server);
    return host?.toLowerCase() === hostname ? `${origin}/${repository}` : undefined;
}
async function sendsCredential(checkout, url) {
    const header = await checkout.textIfAny([
        'config',
        '--get-urlmatch',
        'http.extraheader',
        url
    ]);
    return /^authorization:/i.test(header ?? '');
}
function isOn(server, url) {
    if (!URL.canParse(server) || !URL.canParse(url)) return false;
    const remote = new URL(url);
    return remote.protocol.startsWith('http') && remote.origin === new URL(server).origin && !remote.password;
}
async function settingsOf(git, pattern) {
    const fields = (0,git_git/* linesOf */.Dx)(await git.textIfAny([
        'config',
        '-z',
        '--show-scope',
        '--get-regexp',
        pattern
    ]) ?? '', '\0');
    return fields.flatMap((scope, index)=>{
        const [key = '', ...value] = fields[index + 1]?.split('\n') ?? [];
        return index % 2 === 0 ? [
            {
                scope,
                key,
                value: value.length > 0 ? value.join('\n') : 'true'
            }
        ] : [];
    });
}

;// CONCATENATED MODULE: ./build/src/git/side-repository.js




const FETCH = [
    'fetch',
    '--progress',
    '--no-tags',
    '--no-write-fetch-head',
    '--filter=blob:none',
    '--stdin'
];
const SILENCE_LIMIT = 50_000;
const DROPPED = /early EOF|RPC failed|timed out|reset by peer|error: (5\d\d|429)|hung up|Empty reply|transfer closed|(Recv|Send) failure|unexpected (disconnect|eof)|non-properly terminated|SSL_ERROR_SYSCALL|not closed cleanly|Broken pipe|bytes of .* (were received|are still expected)|expected (flush|response end)|Could not read from remote/i;
const REFUSED = /Permission denied|Host key verification|not appear to be a git|not found|Connection refused|not our ref/i;
const UNAUTHORIZED = /could not read (Username|Password)|Authentication failed/;
const LACKING = /(?:not our ref|unadvertised object) ([0-9a-f]{40,64})/;
const INCOMPLETE = 'the clone is shallow or partial, and';
const NO_CREDENTIAL = 'git fetch failed: the remote wants a credential, and neither the checkout nor the token input has one that it takes';
/** The remote answers, but does not have this object. */ class NotOnRemote extends git_git/* HistoryUnavailable */.jm {
    id;
    constructor(message, id){
        super(message), this.id = id;
    }
}
/** A temporary repository that takes what a checkout lacks, so that the user's `.git` stays byte for byte the same. */ class SideRepository {
    checkout;
    /** Sees the checkout's objects too. The fetcher must not: it would take their absent parents for granted. */ reader;
    fetcher;
    /** Those that have not failed. */ routes;
    failure = '';
    constructor(checkout, folder, objects){
        this.checkout = checkout;
        this.fetcher = checkout.elsewhere(folder, {
            GIT_DIR: folder
        });
        const borrowed = `"${objects.replace(/["\\]/g, '\\$&')}"`;
        this.reader = checkout.elsewhere(folder, {
            GIT_DIR: folder,
            GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed
        });
    }
    static async create(checkout, layout, scratch) {
        const folder = external_node_path_.join(scratch, 'side.git');
        const format = layout.head.length === 64 ? 'sha256' : 'sha1';
        await checkout.elsewhere(scratch).ask([
            'init',
            '--quiet',
            '--bare',
            '--template=',
            `--object-format=${format}`,
            folder
        ]);
        return new SideRepository(checkout, folder, layout.objects);
    }
    get shallowFile() {
        return external_node_path_.join(this.fetcher.folder, 'shallow');
    }
    /** Fetches commits without their blobs, or blobs that are named. A route that has failed is not tried again. */ async fetch(wanted, flags, options, extra = []) {
        const { credential, silentServers } = options;
        let { silenceLimit = SILENCE_LIMIT } = options;
        this.routes ??= await routesToRemote(this.checkout, this.fetcher, credential);
        const { default: pRetry } = await __webpack_require__.e(/* import() */ "small-is-network-error").then(__webpack_require__.bind(__webpack_require__, "p-retry/index.js"));
        for (const { server, config } of [
            ...this.routes
        ]){
            const silence = {
                limit: silenceLimit,
                progress: ()=>this.bytesReceived()
            };
            const call = {
                config: [
                    ...config,
                    ...extra
                ],
                input: (0,git_git/* asLines */.Ih)(wanted),
                silence
            };
            try {
                if (silentServers?.has(server)) throw new git_git/* GitFailed */.SX(FETCH, {
                    code: null,
                    stderr: '',
                    wasSilent: true
                });
                await pRetry(()=>this.fetcher.run([
                        ...FETCH,
                        ...flags,
                        'origin'
                    ], call), {
                    retries: 2,
                    shouldRetry: ({ error })=>wasDropped(error)
                });
                return;
            } catch (error) {
                if (!(error instanceof git_git/* GitFailed */.SX)) throw error;
                this.failure = UNAUTHORIZED.test(error.message) ? NO_CREDENTIAL : error.message;
                const lacking = LACKING.exec(error.ending.stderr)?.[1];
                if (lacking) throw new NotOnRemote(`${INCOMPLETE} ${this.failure}`, lacking);
                this.routes.shift();
                if (error.ending.wasSilent) {
                    silentServers?.add(server);
                    // The next route gets what is left of the minute.
                    silenceLimit /= 5;
                }
            }
        }
        throw new git_git/* HistoryUnavailable */.jm(`${INCOMPLETE} ${this.failure}`);
    }
    /** Git reports no progress until the first object is whole, which for a large blob can take minutes. */ bytesReceived() {
        const packs = external_node_path_.join(this.fetcher.folder, 'objects', 'pack');
        const sizeOf = (name)=>external_node_fs_.statSync(external_node_path_.join(packs, name), {
                throwIfNoEntry: false
            })?.size ?? 0;
        return external_node_fs_.existsSync(packs) ? external_node_fs_.readdirSync(packs).reduce((bytes, name)=>bytes + sizeOf(name), 0) : 0;
    }
}
function wasDropped(error) {
    if (!(error instanceof git_git/* GitFailed */.SX) || error.ending.wasSilent) return false;
    return DROPPED.test(error.ending.stderr) && !REFUSED.test(error.ending.stderr);
}

// EXTERNAL MODULE: ./build/src/git/unavailable.js
var unavailable = __webpack_require__("src/git/unavailable.js");
;// CONCATENATED MODULE: ./build/src/git/view.js


async function viewOf(reader, head, shallowFile) {
    if (!external_node_fs_.existsSync(shallowFile)) return {
        reader,
        boundary: new Set()
    };
    // The file itself also lists the ends of other branches, which the remote may have lost.
    const ends = await reader.text([
        'rev-list',
        '--max-parents=0',
        '--format=raw',
        '--encoding=none',
        head,
        '--'
    ]);
    // A true first commit ends history too. Only the raw commit, which names the hidden parents, tells them apart.
    const cut = [
        ...ends.matchAll(/(?:^|\n)commit (\w+)\ntree \w+\nparent /g)
    ].map(([, id = ''])=>id);
    return {
        reader,
        boundary: new Set(cut)
    };
}
/**
 * A clone without trees would fetch them one by one. It is read as if it were shallow, and ended at the newest commits
 * that came from its remote.
 * @param shallowFile A temporary file to list those in.
 */ async function treelessViewOf(checkout, head, shallowFile) {
    const listing = await checkout.text([
        'rev-list',
        '--exclude-promisor-objects',
        '--parents',
        head,
        '--'
    ]);
    const local = (0,git_git/* linesOf */.Dx)(listing).map((line)=>line.split(' '));
    const isLocal = new Set(local.map(([id])=>id));
    external_node_fs_.writeFileSync(shallowFile, (0,git_git/* asLines */.Ih)([
        head,
        ...local.flat()
    ].filter((id)=>!isLocal.has(id))));
    return viewOf(checkout.with({
        GIT_SHALLOW_FILE: shallowFile
    }), head, shallowFile);
}

;// CONCATENATED MODULE: ./build/src/git/object-store.js












/** Git's own number for "all of it". */ const EVERYTHING = 2 ** 31 - 1;
const DEPTHS = [
    64,
    1024,
    EVERYTHING
];
const NO_NEGOTIATION = [
    [
        'fetch.negotiationAlgorithm',
        'noop'
    ]
];
/** The commits and blobs of a checkout. What a shallow or partial clone lacks is fetched into a side repository. */ class ObjectStore {
    checkout;
    layout;
    options;
    view;
    clonedBoundary = [];
    isPartial = false;
    depth = 0;
    scratch;
    spools = 0;
    side;
    blobs = new Map();
    /** The objects that the remote does not have. */ lacking = new Map();
    inTurn = (0,p_limit/* default */.A)(1);
    constructor(checkout, layout, options){
        this.checkout = checkout;
        this.layout = layout;
        this.options = options;
        this.view = {
            reader: checkout,
            boundary: new Set()
        };
    }
    static async open(checkout, layout, options) {
        const store = new ObjectStore(checkout, layout, options);
        const packs = external_node_path_.join(layout.objects, 'pack');
        store.isPartial = external_node_fs_.existsSync(packs) && external_node_fs_.readdirSync(packs).some((name)=>name.endsWith('.promisor'));
        const filters = store.isPartial ? await settingsOf(checkout, String.raw`^remote\..*\.partialclonefilter$`) : [];
        try {
            store.view = filters.some(({ value })=>value.includes('tree:')) ? await treelessViewOf(checkout, layout.head, external_node_path_.join(store.scratchFolder(), 'shallow')) : await viewOf(checkout, layout.head, layout.shallow);
        } catch (error) {
            store.close();
            throw error;
        }
        store.clonedBoundary = [
            ...store.view.boundary
        ];
        return store;
    }
    /** Whether old blobs may be on the remote only. */ get isBorrowing() {
        return this.isPartial || this.side !== undefined;
    }
    /** Fetches more history, in growing steps, until the parents of `commit` are at hand. */ reachBehind(commit) {
        return this.inTurn(async ()=>{
            while(this.view.boundary.has(commit))await this.deepen(DEPTHS.find((depth)=>depth > this.depth));
        });
    }
    reachEverything() {
        return this.inTurn(async ()=>{
            while(this.view.boundary.size > 0)await this.deepen(this.depth < EVERYTHING ? EVERYTHING : undefined);
        });
    }
    /** The sizes of those blobs that are at hand. Nothing is fetched. */ async sizesOf(ids) {
        return sizesIn(...await this.readerFor([
            ...new Set(ids)
        ]));
    }
    /**
   * Has blobs on disk for as long as `use` runs. Those that are absent are fetched in one go. A blob that cannot be had
   * is not in the map, and `whyMissing` gives the cause.
   */ async withBlobs(ids, use) {
        const { blobs, whyMissing, file } = await this.spool([
            ...new Set(ids)
        ]);
        try {
            return await use(blobs, whyMissing);
        } finally{
            if (file) external_node_fs_.rmSync(file, {
                force: true,
                maxRetries: 3
            });
        }
    }
    async readBlobs(ids) {
        const { blobs, whyMissing } = await this.spool([
            ...new Set(ids)
        ].filter((id)=>!this.blobs.has(id)));
        for (const [id, blob] of blobs)this.blobs.set(id, blob);
        if (whyMissing) throw new git_git/* HistoryUnavailable */.jm(whyMissing);
    }
    /** One small blob, which stays on disk until the store is closed. Throws HistoryUnavailable if it cannot be had. */ async readBlob(id) {
        return this.blobs.get(id) ?? this.readBlobs([
            id
        ]).then(()=>this.readBlob(id));
    }
    hasRead(ids) {
        return ids.every((id)=>this.blobs.has(id));
    }
    /**
   * A git that can read this commit's tree. It may lie outside the checkout's history, as a pull request's base does.
   */ reachCommit(commit) {
        return this.inTurn(async ()=>{
            if (!this.isBorrowing && (await sizesIn(this.checkout, [
                commit
            ])).size > 0) return this.checkout;
            const { reader } = await this.openSide();
            if ((await sizesIn(reader, [
                commit
            ])).size === 0) await this.fetch([
                commit
            ], [
                '--depth=1'
            ], NO_NEGOTIATION);
            return reader;
        });
    }
    close() {
        if (!this.scratch) return;
        removeFolder(this.scratch.folder);
        this.scratch.release();
    }
    async deepen(depth) {
        if (depth === undefined) throw new git_git/* HistoryUnavailable */.jm('the remote is itself a shallow clone');
        this.options.onProgress?.(depth === EVERYTHING ? 'Fetching all history' : `Fetching ${depth} commits of history`);
        // The boundary commits are on the remote even where HEAD, made earlier in the job, is not.
        const refspecs = this.clonedBoundary.map((commit)=>`${commit}:refs/boundary/${commit}`);
        const side = await this.fetch(refspecs, [
            `--depth=${depth}`
        ]);
        this.depth = depth;
        this.view = await viewOf(side.reader, this.layout.head, side.shallowFile);
    }
    async spool(ids) {
        const blobs = new Map();
        if (ids.length === 0) return {
            blobs
        };
        let cause = this.isBorrowing ? await this.inTurn(()=>this.fetchBlobs(ids)).catch(unavailable/* causeOf */.r) : undefined;
        let file;
        try {
            file = external_node_path_.join(this.scratchFolder(), `blobs-${this.spools++}`);
            await spoolBlobs(...await this.readerFor(ids), file, blobs);
        } catch (error) {
            cause ??= (0,unavailable/* causeOf */.r)(error);
        }
        const missing = ids.find((id)=>!blobs.has(id));
        return {
            blobs,
            file,
            whyMissing: missing && (cause ?? `git does not have the object ${missing}`)
        };
    }
    /** Gives the cause if the remote lacks some. It refuses a whole batch for one such blob, so the rest is asked again. */ async fetchBlobs(ids) {
        const atHand = await this.sizesOf(ids);
        for(;;){
            const absent = ids.filter((id)=>!atHand.has(id) && !this.lacking.has(id));
            try {
                if (absent.length > 0) await this.fetch(absent, [], NO_NEGOTIATION);
                return ids.map((id)=>this.lacking.get(id)).find(Boolean)?.message;
            } catch (error) {
                if (!(error instanceof NotOnRemote && absent.includes(error.id))) throw error;
                this.lacking.set(error.id, error);
            }
        }
    }
    /** A git that sees every object at hand, and the ids that it may be asked for. */ async readerFor(ids) {
        if (this.side) return [
            this.side.reader,
            ids
        ];
        return [
            this.checkout,
            this.isPartial ? await presentIn(this.checkout, ids) : ids
        ];
    }
    async fetch(wanted, flags, extra) {
        if (!this.options.fetch) throw new git_git/* HistoryUnavailable */.jm('the clone is shallow or partial, and fetch-history is false');
        const side = await this.openSide();
        await side.fetch(wanted, flags, this.options, extra);
        return side;
    }
    async openSide() {
        return this.side ??= await SideRepository.create(this.checkout, this.layout, this.scratchFolder());
    }
    scratchFolder() {
        if (this.scratch) return this.scratch.folder;
        const { RUNNER_TEMP } = this.options.env;
        try {
            const folder = external_node_fs_.mkdtempSync(external_node_path_.resolve(RUNNER_TEMP?.length ? RUNNER_TEMP : external_node_os_.tmpdir(), 'stopline-'));
            this.scratch = {
                folder,
                release: (0,leftovers/* atExit */.s)(()=>removeFolder(folder))
            };
            return folder;
        } catch (error) {
            throw new git_git/* HistoryUnavailable */.jm(`no temporary folder could be made (${(0,folder/* errorCode */.CA)(error)})`);
        }
    }
}
function removeFolder(folder) {
    external_node_fs_.rmSync(folder, {
        recursive: true,
        force: true,
        maxRetries: 3
    });
}

;// CONCATENATED MODULE: ./build/src/git/repository.js




const ENTRY_TYPES = {
    '120000': 'link',
    '160000': 'submodule'
};
/** A git repository as of its HEAD, read only. */ class Repository {
    git;
    head;
    store;
    options;
    headTree;
    visibleParents;
    headParents;
    submodules = new Map();
    constructor(/** Runs in the working tree. */ git, head, store, options, headTree, visibleParents){
        this.git = git;
        this.head = head;
        this.store = store;
        this.options = options;
        this.headTree = headTree;
        this.visibleParents = visibleParents;
    }
    /** Throws HistoryUnavailable, naming the cause, if `root` has no history. */ static async open(root, options) {
        if (!external_node_fs_.existsSync(external_node_path_.join(root, '.git'))) {
            throw new git_git/* HistoryUnavailable */.jm('this is not a git repository (is the working directory inside the checkout? Without git 2.18 or later, actions/checkout downloads the files alone)');
        }
        const git = new git_git/* Git */.TU(root, options.env, {
            // Git does not look for a repository that is named. So it neither passes over a broken `.git` for the one around
            // it, nor refuses one that another user owns, as in a container. Before 2.38, `-c safe.directory` is ignored.
            GIT_DIR: external_node_path_.join(root, '.git'),
            GIT_WORK_TREE: root,
            // Older versions ignore GIT_NO_LAZY_FETCH, and would fetch what a partial clone lacks into it.
            GIT_ALLOW_PROTOCOL: 'none'
        });
        const paths = [
            '--git-path',
            'objects',
            '--git-path',
            'shallow'
        ];
        const answer = await git.ask([
            'rev-parse',
            ...paths,
            '--revs-only',
            'HEAD',
            'HEAD^@'
        ]);
        const [objects = '', shallow = '', head, ...parents] = (0,git_git/* linesOf */.Dx)(answer);
        if (!head) throw new NoCommits('the repository has no commit yet');
        const layout = {
            head,
            objects: external_node_path_.resolve(root, objects),
            shallow: external_node_path_.resolve(root, shallow)
        };
        // The tree is listed while the store opens. Whoever asks for it hears of a failure.
        const tree = listTree(git, head, [
            ''
        ]);
        tree.catch(()=>undefined);
        const shared = {
            silentServers: new Set(),
            ...options
        };
        return new Repository(git, head, await ObjectStore.open(git, layout, shared), shared, tree, parents);
    }
    /** Every path at HEAD. A sparse checkout has them all here, if not on disk. */ tree() {
        return this.headTree;
    }
    submodule(folder) {
        const opened = this.submodules.get(folder) ?? this.openSubmodule(folder);
        this.submodules.set(folder, opened);
        return opened;
    }
    /** How many commits came after this one. */ async commitsSince(commit) {
        return Number(await this.store.view.reader.text([
            'rev-list',
            '--count',
            `${commit}..${this.head}`,
            '--'
        ]));
    }
    /** Where a shallow clone hides them, they are read from the commit itself. */ parentsOfHead() {
        if (this.visibleParents.length > 0) return Promise.resolve(this.visibleParents);
        this.headParents ??= this.git.text([
            'cat-file',
            'commit',
            this.head
        ]).then((commit)=>{
            const header = commit.slice(0, commit.indexOf('\nauthor '));
            return [
                ...header.matchAll(/^parent (\w+)$/gm)
            ].map(([, id = ''])=>id);
        });
        return this.headParents;
    }
    async close() {
        this.store.close();
        await Promise.allSettled([
            this.headTree
        ]);
        for (const opened of (await Promise.allSettled(this.submodules.values()))){
            if (opened.status === 'fulfilled') await opened.value.close();
        }
    }
    async openSubmodule(folder) {
        const root = external_node_path_.join(this.git.folder, folder);
        if (!external_node_fs_.existsSync(external_node_path_.join(root, '.git'))) {
            throw new git_git/* HistoryUnavailable */.jm(`the submodule ${folder} is not checked out (set submodules: true on actions/checkout)`);
        }
        return Repository.open(root, this.options);
    }
}
/** A repository before its first commit: there is nothing to be out of reach. */ class NoCommits extends git_git/* HistoryUnavailable */.jm {
}
async function listTree(git, commit, paths) {
    const tree = new Map();
    await git.eachField([
        'ls-tree',
        '-r',
        '-z',
        '--full-tree',
        commit,
        '--',
        ...(0,git_git/* pathspecs */.YO)(paths)
    ], {}, (entry)=>{
        const tab = entry.indexOf('\t');
        const id = entry.slice(entry.lastIndexOf(' ', tab) + 1, tab);
        tree.set(entry.slice(tab + 1), {
            type: ENTRY_TYPES[entry.slice(0, 6)] ?? 'file',
            id
        });
    });
    return tree;
}


/***/ }),

/***/ "src/git/unavailable.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ historyProblem),
/* harmony export */   r: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/git/git.js");


/** @param consequence What could not be done, as in "The age of prices is unknown". */ function historyProblem(consequence, cause, place) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('system/git-history', `${consequence}: ${cause}`, {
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


/***/ }),

/***/ "src/git/working-tree.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ uncommittedChanges)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/git/git.js");



const STATUS = [
    'status',
    '--porcelain',
    '-z',
    '--untracked-files=all',
    '--no-renames',
    '--ignore-submodules=all'
];
/** A file that vanishes ends the call that hashes it, and the rest of its batch is asked for again. */ const BATCH = 4096;
const FAILED_ON_A_FILE = /could not open|Unable to (hash|add)/;
/** How the files on disk differ from HEAD, as if they were the next commit. Ignored files would not be in it. */ async function uncommittedChanges(repository, paths) {
    const { git } = repository;
    const touched = new Set();
    const [tree] = await Promise.all([
        repository.tree(),
        git.eachField([
            ...STATUS,
            '--',
            ...(0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .pathspecs */ .YO)(paths)
        ], {
            encoding: 'latin1'
        }, (entry)=>touched.add(entry.slice(3)))
    ]);
    const changes = new Map();
    const names = [
        ...touched
    ];
    for(let start = 0; start < names.length; start += BATCH){
        for (const [name, { after, unreadable }] of (await hashFiles(git, names.slice(start, start + BATCH)))){
            const path = Buffer.from(name, 'latin1').toString();
            const committed = tree.get(path);
            const before = committed?.type === 'file' ? committed.id : undefined;
            if (unreadable) changes.set(path, {
                path,
                before,
                after: before,
                unreadable
            });
            else if (before !== after) changes.set(path, {
                path,
                before,
                after
            });
        }
    }
    return changes;
}
async function hashFiles(git, names) {
    const found = new Map();
    for(let rest = names; rest.length > 0;){
        const readable = rest.filter((name)=>{
            const obstacle = obstacleAt(git.folder, name);
            found.set(name, obstacle ?? {});
            return !obstacle;
        });
        const ids = await hashUntilFailure(git, readable);
        readable.slice(0, ids.length).forEach((name, index)=>found.set(name, {
                after: ids[index]
            }));
        const failed = readable[ids.length];
        if (failed) found.set(failed, obstacleAt(git.folder, failed) ?? {
            unreadable: 'EIO'
        });
        rest = readable.slice(ids.length + 1);
    }
    return found;
}
async function hashUntilFailure(git, names) {
    if (names.length === 0) return [];
    let ids = '';
    const input = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .asLines */ .Ih)(names.map(quoted));
    try {
        await git.run([
            'hash-object',
            '--stdin-paths'
        ], {
            input,
            encoding: 'latin1',
            output: (text)=>ids += text
        });
    } catch (error) {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailed */ .SX && FAILED_ON_A_FILE.test(error.ending.stderr))) throw error;
    }
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .linesOf */ .Dx)(ids);
}
/** What there is to say of a path that cannot be hashed. */ function obstacleAt(folder, name) {
    const file = Buffer.concat([
        Buffer.from(`${folder}/`),
        Buffer.from(name, 'latin1')
    ]);
    try {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(file, {
            throwIfNoEntry: false
        })?.isFile()) return {};
        node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return undefined;
    } catch (error) {
        const code = (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_1__/* .errorCode */ .CA)(error);
        return [
            'ENOENT',
            'ENOTDIR',
            'ELOOP'
        ].includes(code) ? {} : {
            unreadable: code
        };
    }
}
/** Git reads a line that starts with a quote as a C string, which lets a name hold a line break. */ function quoted(name) {
    return `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}


/***/ })

};
