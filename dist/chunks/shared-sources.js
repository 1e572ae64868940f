export const id = "shared-sources";
export const ids = ["shared-sources"];
export const modules = {

/***/ "src/sources/bytes.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U_: () => (/* binding */ chunksOf),
/* harmony export */   ZA: () => (/* binding */ StoredBytes),
/* harmony export */   io: () => (/* binding */ readBytes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");

const CHUNK = 2 ** 20;
/** A source's bytes, in chunks. Opening a stream costs more than reading a small file does. */ function chunksOf({ path, start, size }) {
    if (size <= CHUNK) return [
        readBytes(path, start, size)
    ];
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream(path, {
        start,
        end: start + size - 1,
        highWaterMark: CHUNK
    });
}
function readBytes(path, start, size) {
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(path, 'r');
    try {
        const bytes = Buffer.allocUnsafe(size);
        return bytes.subarray(0, node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, bytes, 0, size, start));
    } finally{
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}
/** A source's bytes for any number of readers. An observer, such as a hash, sees each byte once as they go by. */ class StoredBytes {
    source;
    observe;
    small;
    observed = 0;
    constructor(source, observe){
        this.source = source;
        this.observe = observe;
    }
    range(from, to) {
        const { path, start, size } = this.source;
        if (size <= CHUNK) return (this.small ??= readBytes(path, start, size)).subarray(from, to);
        return readBytes(path, start + from, Math.max(0, Math.min(to, size) - from));
    }
    async *chunks(from = 0) {
        const { start, size } = this.source;
        const rest = {
            ...this.source,
            start: start + from,
            size: size - from
        };
        let offset = from;
        for await (const chunk of size <= CHUNK ? [
            this.range(from, size)
        ] : chunksOf(rest)){
            if (offset + chunk.length > this.observed) this.observe?.(chunk.subarray(this.observed - offset));
            offset += chunk.length;
            this.observed = Math.max(this.observed, offset);
            yield chunk;
        }
    }
    /** Shows the observer the bytes that no reader took. */ async finish() {
        if (!this.observe || this.observed >= this.source.size) return;
        const rest = this.chunks(this.observed);
        while(!(await rest.next()).done);
    }
}


/***/ }),

/***/ "src/sources/checkout.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Checkout: () => (/* binding */ Checkout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var fdir__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("fdir/dist/index.cjs");
/* harmony import */ var _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/findings/usage-error.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/sources/pattern.js");







/** The files on disk, read only. Names start at the repository's root; the policy's paths at the working directory. */ class Checkout {
    cwd;
    files;
    /** Both are real paths. */ constructor(root, cwd){
        this.cwd = cwd;
        this.files = new _folder_js__WEBPACK_IMPORTED_MODULE_5__/* .Folder */ .vd(root);
    }
    /** The checkout around a directory: up to the nearest `.git`, or the directory itself if there is none. */ static around(directory) {
        if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(directory, {
            throwIfNoEntry: false
        })?.isDirectory()) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${directory} is not a folder.`);
        const cwd = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory);
        for(let root = cwd;; root = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root)){
            if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, '.git'))) return new Checkout(root, cwd);
            if (root === node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(root)) return new Checkout(cwd, cwd);
        }
    }
    /** The name of a path that the user gave. One outside the checkout is refused. */ locate(written, place) {
        const name = this.files.nameWithin(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(this.cwd, written));
        if (name === undefined) throw new _findings_usage_error_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`${written} is outside the checkout.`, place);
        return name;
    }
    /** A name as the policy would write it. */ relative(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${this.locate('.')}`, `/${file}`) || '.';
    }
    /** A path that exists is never read as a glob, so `x[1].csv` means that file. */ pattern(text, place, exists = (file)=>this.files.kindOf(file) !== undefined) {
        const literal = this.locate(text, place);
        if (exists(literal)) return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .createPattern */ .lu)(text, literal);
        const { folder, glob } = (0,_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .splitGlob */ .VK)(text);
        return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .createPattern */ .lu)(text, this.locate(folder, place), glob);
    }
    /**
   * The files on disk that match, in order. Links are listed and not followed; opening one decides if it may be read.
   */ list(pattern) {
        const { base, glob, matches } = pattern;
        const kind = this.files.kindOf(base);
        if (kind !== 'folder') return kind && glob === undefined ? [
            base
        ] : [];
        const maxDepth = glob === undefined || glob.includes('**') ? Infinity : glob.split('/').length - 1;
        return new fdir__WEBPACK_IMPORTED_MODULE_2__/* .fdir */ .k({
            relativePaths: true,
            pathSeparator: '/',
            maxDepth,
            exclude: (name)=>name === '.git'
        }).withErrors().crawl(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.files.root, base)).sync().map((name)=>node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(base, name)).filter((file)=>matches(file) && !(0,_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .isHousekeeping */ .WR)(file, pattern)).sort(_util_text_js__WEBPACK_IMPORTED_MODULE_4__/* .byText */ .z4);
    }
}


/***/ }),

/***/ "src/sources/folder.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ errorCode),
/* harmony export */   LO: () => (/* binding */ missing),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   Or: () => (/* binding */ isSystemError),
/* harmony export */   Uo: () => (/* binding */ joinWithin),
/* harmony export */   qY: () => (/* binding */ outside),
/* harmony export */   vd: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:fs");
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");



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
    open(name) {
        const file = this.nameOf(name);
        try {
            const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.root, name));
            if (this.nameWithin(real) === undefined) return {
                problem: outside(file)
            };
            const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(real);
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
    /** What is at a path, following links. */ kindOf(name) {
        try {
            return node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.root, name)).isDirectory() ? 'folder' : 'file';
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
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('input/missing', `${file} ${how}`, {
        details: {
            expected_path: file
        }
    });
}
function outside(file) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('structure/outside-checkout', `${file} leads out of the checkout, so it was not opened`);
}
function unreadable(file, error) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('system/unreadable', `${file} could not be read (${errorCode(error)})`, {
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

/***/ "src/sources/limits.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS),
/* harmony export */   g: () => (/* binding */ tooLarge)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");


const MIB = 2 ** 20;
/** Input past one of these is refused. docs/limits.md states them, and a test keeps the two in step. */ const LIMITS = {
    /** The policy, and any other YAML: its parser needs far more time and memory for each byte than JSON's. */ yamlBytes: 1 * MIB,
    /** A run record, a manifest, a checksum list, a table of stages or a schema. */ evidenceBytes: 64 * MIB,
    jsonBytes: 128 * MIB,
    recordBytes: 16 * MIB,
    nesting: 500,
    /** Objects and lists in one JSON document. Three bytes of text make one, and it takes twenty times that in memory. */ containers: 10_000_000,
    /** Gzip may always expand to `gzipBytes`, and beyond that to `gzipRatio` times its size. */ gzipBytes: 256 * MIB,
    gzipRatio: 200,
    /** Past these, a data file is not refused: it gets only the checks on its bytes. */ yamlDataBytes: 8 * MIB,
    /** The values that the aliases of one YAML file stand for. */ yamlAliasedValues: 5_000_000,
    xmlBytes: 256 * MIB,
    /** In one record, or outside all records. */ xmlElements: 1_000_000,
    /** Different paths from the root to an element. */ xmlPaths: 100_000,
    sqliteBytes: 512 * MIB,
    /** Defaults, and damaged pages that point to one another, can make a small database give rows without end. */ sqliteRatio: 200,
    zipMembers: 500_000,
    parquetFooterBytes: 32 * MIB,
    /** Of the columns that are read, in one row group, once unpacked. */ parquetGroupBytes: 512 * MIB,
    parquetGroupValues: 32_000_000
};
function tooLarge(what, limit, place) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('unsupported/too-large', `${what} is larger than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(limit)}`, place);
}


/***/ }),

/***/ "src/sources/pattern.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   VK: () => (/* binding */ splitGlob),
/* harmony export */   WR: () => (/* binding */ isHousekeeping),
/* harmony export */   lu: () => (/* binding */ createPattern)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("picomatch/index.js");

/** Files that are about the data, not data. A pattern takes one only by naming it in full. */ function isHousekeeping(file, pattern) {
    return file !== pattern.base && /(^|\/)(readme|\.git|\.stopline-)[^/]*$/i.test(file);
}
function isWithin(file, folder) {
    return folder === '' || file.startsWith(folder) && (file.length === folder.length || file[folder.length] === '/');
}
/** A path matches itself and everything below it. A glob means what picomatch says. */ function createPattern(text, base, glob) {
    if (glob === undefined) return {
        text,
        base,
        matches: (file)=>isWithin(file, base)
    };
    const matchesBelow = picomatch__WEBPACK_IMPORTED_MODULE_0__(glob, {
        dot: true,
        windows: false
    });
    const offset = base === '' ? 0 : base.length + 1;
    return {
        text,
        base,
        glob,
        matches: (file)=>file.length > offset && isWithin(file, base) && matchesBelow(file.slice(offset))
    };
}
/** Splits a glob into the folder before its first special character, and the rest. */ function splitGlob(text) {
    const { isGlob, prefix, base, glob } = picomatch__WEBPACK_IMPORTED_MODULE_0__.scan(text, {
        nonegate: true
    });
    return isGlob ? {
        folder: prefix + base,
        glob
    } : {
        folder: text.replace(/\\(?=[[\](){}])/g, '')
    };
}


/***/ })

};
