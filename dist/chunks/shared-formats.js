export const id = "shared-formats";
export const ids = ["shared-formats"];
export const modules = {

/***/ "src/formats/columns.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ TypedRows),
/* harmony export */   u: () => (/* binding */ columnOf)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:buffer");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/records.js");




/** The column that a field names: as a whole, or else by the first step of its dotted path. */ function columnOf(columns, field) {
    for (const name of [
        field,
        field.replace(/\..*/s, '')
    ]){
        const column = columns[(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .columnsNamed */ .Tf)(columns, name)[0] ?? -1];
        if (column !== undefined) return {
            column,
            path: column + field.slice(name.length)
        };
    }
    return undefined;
}
/** The rows of a format whose columns have types, as the objects that JSON would hold. */ class TypedRows {
    columns;
    fields;
    /** The cells of each record that has a whole number too long for a double. */ exact = new WeakMap();
    longNumbers = 0;
    constructor(columns){
        this.columns = columns;
        const { getter } = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonFields */ .yX)((record)=>{
            const cells = this.exact.get(record);
            return cells ? this.toObject(columns, cells, String) : record;
        });
        this.fields = {
            getter: (name)=>getter(columnOf(columns, name)?.path ?? name)
        };
    }
    recordOf(cells) {
        const before = this.longNumbers;
        const record = this.toObject(this.columns, cells, Number);
        if (this.longNumbers > before) this.exact.set(record, cells);
        return record;
    }
    toObject(keys, values, long) {
        const object = {};
        keys.forEach((key, index)=>(0,_records_js__WEBPACK_IMPORTED_MODULE_2__/* .setOwn */ .P5)(object, key, this.toJson(values[index], long)));
        return object;
    }
    toJson(value, long) {
        if (typeof value === 'string' || typeof value === 'boolean') return value;
        if (typeof value === 'number') return Number.isFinite(value) ? value : null;
        if (typeof value === 'bigint') {
            if (Number.isSafeInteger(Number(value))) return Number(value);
            this.longNumbers++;
            return long(value);
        }
        if (value instanceof Date) return value.toJSON();
        if (ArrayBuffer.isView(value) && value.constructor.name === 'Uint8Array') {
            const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
            return bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'base64');
        }
        if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, (item)=>this.toJson(item, long));
        return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(value) ? this.toObject(Object.keys(value), Object.values(value), long) : null;
    }
}


/***/ }),

/***/ "src/formats/contract.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ describeViolation),
/* harmony export */   n: () => (/* binding */ checkContract)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/collections.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _util_violations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/violations.js");





const KEYWORD_KINDS = {
    required: 'field/missing',
    type: 'type/mismatch'
};
/** A schema violation in words that quote no value, and no key but those that `mayShow` allows. */ function describeViolation(error, mayShow, whole) {
    const path = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerKeys */ .mP)(error.instancePath).map((key, depth)=>mayShow(key, depth) ? key : '*');
    if (error.keyword === 'required') path.push(error.params.missingProperty);
    const kind = KEYWORD_KINDS[error.keyword] ?? 'code/not-allowed';
    return {
        kind,
        text: `${path.join('.') || whole} ${(0,_util_violations_js__WEBPACK_IMPORTED_MODULE_2__/* .demandOf */ .t)(error)}`
    };
}
/**
 * Checks a document against one of the built-in schemas. Each kind of violation becomes one problem. Its keys may be
 * shown: they name counters and families, not data.
 */ function checkContract(document, validate, family) {
    if (validate(document.value)) return [];
    const violations = (0,_util_violations_js__WEBPACK_IMPORTED_MODULE_2__/* .causesOf */ .c)(validate.errors).map((error)=>({
            error,
            ...describeViolation(error, ()=>true, 'the document')
        }));
    return (0,_util_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(violations, ({ kind })=>kind).map((alike)=>{
        const [{ kind, error }] = alike;
        const texts = [
            ...new Set(alike.map(({ text })=>text))
        ];
        return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)(kind, `${document.file} breaks the ${family.replace('_', ' ')} contract: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(texts)}`, {
            ...document.placeOf(...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerKeys */ .mP)(error.instancePath)),
            details: {
                artifact_family: family
            }
        });
    });
}


/***/ }),

/***/ "src/formats/document.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ batchesOf)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/format.js");




const BATCH_RECORDS = 4096;
/**
 * The records of a document that was parsed whole: the items of the list at `at`, or at the top, or else the document
 * itself. Positions are their numbers from 1, so the caller adds `locate` or `hasNoLines`.
 */ function* batchesOf(document, options) {
    const { file, at, recordsAt, withDigits = ()=>document } = options;
    if (at && !Array.isArray((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document, at))) throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('structure/no-records', `${file} has no array of records at ${at}`, {
        file,
        line: 1
    }));
    const path = at ?? recordsAt ?? '';
    const records = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(document, path));
    const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonFields */ .yX)((0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .twinsOf */ .HJ)(records, ()=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(withDigits(), path))));
    if (path) yield {
        list: {
            path: '',
            fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonFields */ .yX)(),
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
    for(let start = 0; start === 0 || start < records.length; start += BATCH_RECORDS){
        const some = records.slice(start, start + BATCH_RECORDS);
        yield {
            list,
            records: some,
            positions: some.map((_, index)=>start + index + 1)
        };
    }
    const outline = Array.isArray(document) ? 'list' : (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(document) ? 'object' : 'value';
    return {
        outline,
        count: records.length,
        problems: []
    };
}


/***/ }),

/***/ "src/formats/documents.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseDocument),
/* harmony export */   readLooseJson: () => (/* binding */ readLooseJson),
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:path");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/util/yaml.js");
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/json-text.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/sniff.js");
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/text-file.js");








function readDocument(folder, name) {
    const read = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .y)(folder, name);
    return read.problem ? read : parseDocument(read.value);
}
/** Reads a file that Stopline writes or was told about directly, and which may lie anywhere. Its folder must exist. */ function readLooseJson(location) {
    return readDocument(_sources_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .Folder */ .vd.at((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(location)), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(location));
}
/** YAML if the name says so, else JSON. */ function parseDocument({ file, text }) {
    const standIn = text.trim() === '' ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyFile */ .sX)(file) : (0,_sniff_js__WEBPACK_IMPORTED_MODULE_6__/* .asLfsPointer */ .nV)(text, file) ?? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_6__/* .asWebPage */ .cI)(text, file);
    if (standIn) return {
        problem: standIn
    };
    return /\.(ya?ml|lock)$/i.test(file) ? yamlDocument(file, text) : jsonDocument(file, text);
}
function jsonDocument(file, text) {
    const parsed = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .qF)(text, file);
    if (parsed.problem) return parsed;
    let lineOf;
    const placeOf = (...keys)=>{
        lineOf ??= (0,_json_text_js__WEBPACK_IMPORTED_MODULE_5__/* .indexLines */ .uD)(text, ({ length })=>length <= 3);
        return {
            file,
            line: lineOf(keys)
        };
    };
    return {
        value: {
            file,
            value: parsed.value,
            placeOf
        }
    };
}
function yamlDocument(file, text) {
    if (text.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.yamlBytes) return {
        problem: (0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooLarge */ .g)(file, _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.yamlBytes, {
            file
        })
    };
    const yaml = (0,_util_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .h)(text);
    if ('error' in yaml) {
        const { line } = yaml;
        return {
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)('parse/yaml', `${file} is not valid YAML, on line ${line}`, {
                file,
                line
            })
        };
    }
    return {
        value: {
            file,
            value: yaml.value,
            placeOf: (...keys)=>({
                    file,
                    line: yaml.lineOf(keys)
                })
        }
    };
}


/***/ }),

/***/ "src/formats/fields.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ tableFields),
/* harmony export */   HJ: () => (/* binding */ twinsOf),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   Tf: () => (/* binding */ columnsNamed),
/* harmony export */   W0: () => (/* binding */ isAbsent),
/* harmony export */   qN: () => (/* binding */ columnKey),
/* harmony export */   yX: () => (/* binding */ jsonFields)
/* harmony export */ });
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/values.js");

/**
 * @param reread Gives a record with its long whole numbers as text. As doubles, 64-bit ids that lie close
 * together would be one id.
 */ function jsonFields(reread = (record)=>record) {
    return {
        getter: (name)=>{
            const keys = name.split('.');
            // A key may itself hold a dot, and then it wins over the path.
            const get = (record)=>(0,_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(record) && Object.hasOwn(record, name) ? record[name] : keys.reduce(_util_values_js__WEBPACK_IMPORTED_MODULE_0__/* .ownValue */ .eC, record);
            return (record)=>{
                const value = get(record);
                return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? get(reread(record)) : value;
            };
        }
    };
}
/** Pairs records with a second parse of them, which is only made if a twin is asked for. */ function twinsOf(records, parseAgain) {
    let twins;
    return (record)=>(twins ??= new Map(parseAgain().map((twin, index)=>[
                records[index],
                twin
            ]))).get(record);
}
function tableFields(table) {
    return {
        table,
        getter: (name)=>{
            const [index = -1] = columnsNamed(table.columns, name);
            return (record)=>record[index];
        }
    };
}
function columnKey(name) {
    return name.trim().toLowerCase();
}
/**
 * The positions of the columns with this name, whatever their case and outer spaces, unless one is spelt exactly so.
 */ function columnsNamed(columns, name) {
    const where = (same)=>columns.flatMap((column, index)=>same(column) ? [
                index
            ] : []);
    const exact = where((column)=>column === name);
    return exact.length > 0 ? exact : where((column)=>columnKey(column) === columnKey(name));
}
function isAbsent(value) {
    return value === undefined || value === null || typeof value === 'string' && value.trim() === '';
}
/**
 * A value as a key in an index. The number 7 and the text "7" are the same id, since a table cannot tell them apart.
 */ function keyOf(value) {
    if (typeof value === 'string') return value.trim();
    return typeof value === 'number' ? String(value) : JSON.stringify(value);
}


/***/ }),

/***/ "src/formats/format.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ TooLarge),
/* harmony export */   P: () => (/* binding */ Refusal)
/* harmony export */ });
/** The file as a whole is damaged, or is something else than its name says. */ class Refusal extends Error {
    problem;
    constructor(problem){
        super(problem.message), this.problem = problem;
    }
}
/** The file is past what its reader can take, so only its bytes are checked. The message says why. */ class TooLarge extends Error {
}


/***/ }),

/***/ "src/formats/head.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ extensionOf),
/* harmony export */   n: () => (/* binding */ openHead)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/pages.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/sniff.js");




/** Opens a file whose first bytes say what it is. It refuses one that is empty or blank. */ async function openHead(input) {
    const { size, read } = await input.ranges();
    const bytes = read(0, Math.min(size, _pages_js__WEBPACK_IMPORTED_MODULE_1__/* .HEAD_LENGTH */ .Gu));
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__/* .legacyHookDecode */ .Jv)(bytes);
    if (size === bytes.length && text.trim() === '') throw new _format_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyFile */ .sX)(input.file));
    return {
        size,
        read,
        bytes,
        text
    };
}
/** In lower case, and without a `.gz` that was unpacked. */ function extensionOf(file) {
    return /\.(\w+?)(?:\.gz)?$/.exec(file.toLowerCase())?.[1] ?? '';
}


/***/ }),

/***/ "src/formats/index.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WV: () => (/* binding */ isGzipped),
/* harmony export */   be: () => (/* binding */ formatOf),
/* harmony export */   lS: () => (/* binding */ isPacked),
/* harmony export */   s6: () => (/* binding */ hasFields)
/* harmony export */ });
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/head.js");

const PLAIN = {
    records: 'fields',
    isCountRequired: true
};
const ARCHIVES = 'zip xlsx xlsm docx pptx ods odt odp kmz epub jar npz';
const OTHERS = 'html htm xhtml png jpg jpeg gif webp avif heic bmp ico tif tiff svg pdf mp3 mp4 m4a mov ogg wav flac webm mkv ' + 'woff woff2 ttf otf tar tgz zst xz bz2 7z rar lz4 xls doc ppt feather arrow avro';
// prettier-ignore
const TEXT = {
    name: 'text',
    extensions: '',
    records: 'lines',
    takesMarkup: true,
    load: ()=>__webpack_require__.e(/* import() */ "shared-formats").then(__webpack_require__.bind(__webpack_require__, "src/formats/text.js"))
};
// prettier-ignore
const FORMATS = [
    {
        name: 'json',
        extensions: 'json geojson',
        ...PLAIN,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("shared-formats"), __webpack_require__.e("formats-json")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/json.js"))
    },
    {
        name: 'jsonl',
        extensions: 'jsonl ndjson',
        ...PLAIN,
        load: ()=>Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, "src/formats/jsonl.js"))
    },
    {
        name: 'csv',
        extensions: 'csv',
        ...PLAIN,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-papaparse"), __webpack_require__.e("shared-formats")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/table.js"))
    },
    {
        name: 'tsv',
        extensions: 'tsv',
        ...PLAIN,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-papaparse"), __webpack_require__.e("shared-formats")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/table.js"))
    },
    {
        name: 'parquet',
        extensions: 'parquet geoparquet',
        records: 'fields',
        isColumnar: true,
        isPacked: true,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-fzstd"), __webpack_require__.e("library-hyparquet-compressors"), __webpack_require__.e("library-hyparquet"), __webpack_require__.e("library-zstddec"), __webpack_require__.e("small-hysnappy"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-parquet")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/parquet.js"))
    },
    {
        name: 'sqlite',
        extensions: 'sqlite sqlite3 db db3 gpkg mbtiles',
        records: 'fields',
        isPacked: true,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-sql-js"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-sqlite")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/sqlite.js"))
    },
    {
        name: 'xml',
        extensions: 'xml rss atom xmltv rdf kml gpx opml',
        records: 'fields',
        takesMarkup: true,
        hasOnlyText: true,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-saxes"), __webpack_require__.e("library-entities"), __webpack_require__.e("small-xmlchars"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-xml")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/xml.js"))
    },
    {
        name: 'yaml',
        extensions: 'yml yaml',
        records: 'fields',
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-js-yaml"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-yaml")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/yaml.js"))
    },
    {
        name: 'zip',
        extensions: ARCHIVES,
        records: 'members',
        isPacked: true,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-yauzl"), __webpack_require__.e("small-pend"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-zip")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/zip.js"))
    },
    {
        name: 'binary',
        extensions: OTHERS,
        takesMarkup: true,
        load: ()=>Promise.all(/* import() */[__webpack_require__.e("library-file-type"), __webpack_require__.e("library-strtok3"), __webpack_require__.e("small-debug"), __webpack_require__.e("small-ms"), __webpack_require__.e("shared-formats"), __webpack_require__.e("formats-binary")]).then(__webpack_require__.bind(__webpack_require__, "src/formats/binary.js"))
    },
    TEXT
];
const BY_EXTENSION = new Map(FORMATS.flatMap((format)=>format.extensions.split(' ').map((one)=>[
            one,
            format
        ])));
/** The format that a layout declares, or else that the file's name promises. Any other file is text. */ function formatOf(file, layout) {
    return FORMATS.find(({ name })=>name === layout?.format) ?? BY_EXTENSION.get((0,_head_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .j)(file)) ?? TEXT;
}
function hasFields(file, layout) {
    return formatOf(file, layout).records === 'fields';
}
function isGzipped(file) {
    return /\.gz$/i.test(file);
}
function isPacked(file) {
    return isGzipped(file) || formatOf(file).isPacked === true;
}


/***/ }),

/***/ "src/formats/input.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ lfsPointerIn),
/* harmony export */   z: () => (/* binding */ FileInput)
/* harmony export */ });
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:stream");
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("node:zlib");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("@exodus/bytes/fallback/encoding.api.js");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/index.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/formats/sniff.js");










/** Text is handed on in pieces that stay in the young generation of the heap, where they are cheap to free. */ const PIECE = 64 * 1024;
const HEAD_BYTES = 1024;
/** A stored file as every reader gets it: unpacked, decoded, and refused if it is a web page in place of data. */ class FileInput {
    bytes;
    at;
    wanted;
    file;
    format;
    layout;
    /** Whether some bytes were not text in the encoding that it was last read in. */ isGarbled = false;
    expanded;
    constructor(bytes, layout, at, wanted = 'all'){
        this.bytes = bytes;
        this.at = at;
        this.wanted = wanted;
        this.file = bytes.source.file;
        this.format = (0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .formatOf */ .be)(this.file, layout);
        this.layout = {
            ...layout,
            format: this.format.name
        };
    }
    text = (encoding)=>this.decoded(this.layout.encoding ?? encoding);
    whole = async (limit)=>{
        const chunks = [];
        let size = 0;
        for await (const chunk of this.unpacked()){
            if (size === 0) this.refusePage(chunk.toString('utf8', 0, HEAD_BYTES));
            chunks.push(chunk);
            size += chunk.length;
            if (size > limit || !(0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file) && this.bytes.source.size > limit) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .TooLarge */ .M(`it is larger than the limit of ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_5__/* .formatSize */ .Xq)(limit)} for its format`);
        }
        return Buffer.concat(chunks);
    };
    ranges = async ()=>{
        const { bytes } = this;
        if ((0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file)) {
            const all = await (this.expanded ??= this.whole(_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipBytes));
            return {
                size: all.length,
                read: (start, end)=>all.subarray(start, end)
            };
        }
        if (!this.format.takesMarkup) this.refusePage(bytes.range(0, HEAD_BYTES).toString());
        return {
            size: bytes.source.size,
            read: (start, end)=>bytes.range(start, end)
        };
    };
    unpacked() {
        return (0,_index_js__WEBPACK_IMPORTED_MODULE_7__/* .isGzipped */ .WV)(this.file) ? this.gunzipped() : this.bytes.chunks();
    }
    async *gunzipped() {
        const { file, size } = this.bytes.source;
        if (size === 0) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_sniff_js__WEBPACK_IMPORTED_MODULE_8__/* .emptyFile */ .sX)(file));
        const limit = Math.max(_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipBytes, size * _sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.gzipRatio);
        let expanded = 0;
        try {
            // An error at either end comes out of the loop.
            for await (const chunk of (0,node_stream__WEBPACK_IMPORTED_MODULE_0__.pipeline)(this.bytes.chunks(), (0,node_zlib__WEBPACK_IMPORTED_MODULE_1__.createGunzip)({
                chunkSize: PIECE
            }), ()=>undefined)){
                expanded += chunk.length;
                if (expanded > limit) break;
                yield chunk;
            }
        } catch (error) {
            if ((0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error)) throw error;
            throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('parse/gzip', `${file} is not whole gzip data`, {
                file,
                line: 1
            }));
        }
        if (expanded > limit) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .tooLarge */ .g)(`What ${file} expands to`, limit, {
            file,
            line: 1
        }));
    }
    async *decoded(encoding) {
        let decoder;
        let isFirst = true;
        this.isGarbled = false;
        const checked = (text)=>{
            if (isFirst) this.refusePage(text);
            isFirst = false;
            this.isGarbled ||= text.includes('\ufffd');
            return text;
        };
        for await (const chunk of this.unpacked()){
            decoder ??= await this.decoderFor((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_9__/* .getBOMEncoding */ .s)(chunk), encoding);
            for(let start = 0; start < chunk.length; start += PIECE){
                const text = decoder.write(chunk.subarray(start, start + PIECE));
                if (text) yield checked(text);
            }
        }
        const last = decoder?.end();
        if (last) yield checked(last);
    }
    async decoderFor(marked, declared = 'utf-8') {
        if (marked ?? /^utf[-_]?8([-_]sig)?$/i.test(declared)) {
            // Node's own TextDecoder makes strings that parse far more slowly.
            const decoder = new _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__/* .TextDecoder */ .Ay(marked ?? 'utf-8');
            return {
                write: (bytes)=>decoder.decode(bytes, {
                        stream: true
                    }),
                end: ()=>decoder.decode()
            };
        }
        // Its Node entry does not load from the bundle.
        const { default: iconv } = await __webpack_require__.e(/* import() */ "library-iconv-lite").then(__webpack_require__.bind(__webpack_require__, "iconv-lite/dist/lib/index-web.js"));
        if (iconv.encodingExists(declared)) return iconv.getDecoder(declared);
        const { file } = this;
        const message = `${file} is declared to have an encoding that is not known`;
        throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problem */ .C)('unsupported/format', message, {
            file,
            line: 1
        }));
    }
    refusePage(head) {
        const page = this.format.takesMarkup ? undefined : (0,_sniff_js__WEBPACK_IMPORTED_MODULE_8__/* .asWebPage */ .cI)(head, this.file);
        if (page) throw new _format_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P(page);
    }
}
function lfsPointerIn(bytes) {
    const { file, size } = bytes.source;
    return size < HEAD_BYTES ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_8__/* .asLfsPointer */ .nV)(bytes.range(0, size).toString(), file) : undefined;
}


/***/ }),

/***/ "src/formats/json-errors.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ findSyntaxError)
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FR: () => (/* binding */ excessOf),
/* harmony export */   Z_: () => (/* binding */ parseKeepingDigits),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   uD: () => (/* binding */ indexLines)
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
    const excess = part.isWithinLimits ? undefined : excessOf(text);
    if (excess) return {
        problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)('unsupported/too-large', `${file} ${excess}`, {
            file,
            line: part.firstLine
        })
    };
    try {
        return {
            value: JSON.parse(text)
        };
    } catch  {
        const { line: within, why } = (0,_json_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .findSyntaxError */ .p)(text);
        const line = part.firstLine + within - 1;
        return {
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .C)('parse/json', `${file} is not valid JSON: ${why} (line ${line})`, {
                file,
                line
            })
        };
    }
}
/** What would exhaust the stack or the heap if this text were parsed. */ function excessOf(text) {
    if (text.length <= _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting) return undefined;
    const marks = /["[\]{}]/g;
    let opened = 0;
    let closed = 0;
    while(marks.test(text)){
        const mark = text[marks.lastIndex - 1];
        if (mark === '"') marks.lastIndex = endOfString(text, marks.lastIndex);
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
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JsonLines: () => (/* binding */ JsonLines),
/* harmony export */   read: () => (/* binding */ read),
/* harmony export */   wholeLinesOf: () => (/* binding */ wholeLinesOf)
/* harmony export */ });
/* harmony import */ var _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/tally.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _json_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/json-errors.js");
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/json-text.js");
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/sniff.js");







/** Finding out why a line is not JSON takes a second, slower parser, so only the first few get that. */ const LINES_EXPLAINED = 5;
/** One JSON value a line. Blank lines are no records, and a file may have none. */ async function* read(input) {
    const lines = new JsonLines(input.file);
    for await (const text of wholeLinesOf(input))yield lines.parse(text);
    return lines.end();
}
/** The text in at least one piece, cut at the ends of lines. Only a line that is past the limit is cut short. */ async function* wholeLinesOf(input) {
    let rest = '';
    for await (const text of (0,_sniff_js__WEBPACK_IMPORTED_MODULE_5__/* .textOf */ .b6)(input, 'parse/json')){
        const end = text.lastIndexOf('\n') + 1;
        if (end > 0) yield rest + text.slice(0, end);
        rest = end > 0 ? text.slice(end) : rest + text;
        if (rest.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes) break;
    }
    yield rest;
}
class JsonLines {
    file;
    list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_6__/* .jsonFields */ .yX)((record)=>this.withDigits(record)),
        role: 'both'
    };
    /** How many have been read. */ lines = 0;
    tally = new _findings_tally_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F();
    count = 0;
    unparsed = 0;
    why = '';
    textOf = ()=>undefined;
    constructor(file){
        this.file = file;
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
    /** Passes over whole lines that were parsed elsewhere. */ skip(lines, records) {
        this.lines += lines;
        this.count += records;
    }
    end() {
        return {
            outline: 'list',
            count: this.count,
            problems: this.tally.problems(this.file)
        };
    }
    take(text, line, { records, positions }) {
        const { file } = this;
        if (text.length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes) throw new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P((0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooLarge */ .g)(`Line ${line} of ${file}`, _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes, {
            file,
            line
        }));
        if (text[0] !== '{' && text.trim() === '') return;
        this.count++;
        const excess = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .excessOf */ .FR)(text);
        if (excess) {
            this.tally.add('unsupported/too-large', line, `a record ${excess}`);
            return;
        }
        try {
            records.push(JSON.parse(text));
            positions.push(line);
        } catch  {
            if (this.unparsed++ < LINES_EXPLAINED) this.why = explain(text);
            this.tally.add('parse/json', line, `a line is not valid JSON: ${this.why}`);
        }
    }
    withDigits(record) {
        const text = this.textOf(record);
        return text === undefined ? record : (0,_json_text_js__WEBPACK_IMPORTED_MODULE_4__/* .parseKeepingDigits */ .Z_)(text);
    }
}
function explain(text) {
    if (/^\s*[[{]\s*$/.test(text)) return 'a value runs over several lines, as it may only in a .json file';
    return /[\]}]\r[[{]/.test(text) ? 'lines end in CR alone, and must end in LF' : (0,_json_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .findSyntaxError */ .p)(text).why;
}


/***/ }),

/***/ "src/formats/pages.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ HEAD_LENGTH),
/* harmony export */   Ij: () => (/* binding */ asHtml),
/* harmony export */   JJ: () => (/* binding */ asWholePage)
/* harmony export */ });
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/sniff.js");

/** White space, comments and an XML declaration say nothing about what follows them. */ const PREAMBLE = /^(?:\s|<!--[^]*?-->|<\?[^]*?\?>|<!doctype (?!html)[^>]*>)*/i;
const WHOLE_PAGE = /^<(!doctype\s+html|html|head|body)[\s>]/i;
/** What a storage service answers in place of a file. */ const ERROR_REPLY = /^<Error>\s*<Code>/;
const HEAD_LENGTH = 16_384;
/** For formats that may themselves start with a tag, as Markdown and XML do. A fragment of HTML is no page. */ function asWholePage(head, file) {
    const start = afterPreamble(head);
    return WHOLE_PAGE.test(start) || ERROR_REPLY.test(start) ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_0__/* .asWebPage */ .cI)('<html>', file) : undefined;
}
/** A page or a fragment of one. Other XML is no page. */ function asHtml(head, file) {
    const start = afterPreamble(head);
    return asWholePage(head, file) ?? (/^<[!?]/.test(start) ? undefined : (0,_sniff_js__WEBPACK_IMPORTED_MODULE_0__/* .asWebPage */ .cI)(start, file));
}
function afterPreamble(head) {
    return head.slice(0, HEAD_LENGTH).replace(PREAMBLE, '');
}


/***/ }),

/***/ "src/formats/records.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P5: () => (/* binding */ setOwn),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   mL: () => (/* binding */ BATCH_RECORDS)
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

/***/ "src/formats/refusals.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ot: () => (/* binding */ tooMany),
/* harmony export */   Ye: () => (/* binding */ classified),
/* harmony export */   x5: () => (/* binding */ refusal),
/* harmony export */   xu: () => (/* binding */ tooBig)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/format.js");



function refusal(kind, file, why, line = 1) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)(kind, `${file} ${why}`, {
        file,
        line
    }));
}
/** A library's own words may quote the data, so they give way to `ours`. What the system or a reader threw stays. */ function classified(error, ours) {
    const isSystem = typeof error === 'object' && error !== null && 'syscall' in error;
    return error instanceof _format_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P || error instanceof _format_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLarge */ .M || isSystem ? error : ours;
}
function tooMany(what, limit) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLarge */ .M(`it has more than ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(limit)} ${what}`);
}
function tooBig(what, limit) {
    return new _format_js__WEBPACK_IMPORTED_MODULE_2__/* .TooLarge */ .M(`${what} is larger than ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .formatSize */ .Xq)(limit)}`);
}


/***/ }),

/***/ "src/formats/sniff.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cI: () => (/* binding */ asWebPage),
/* harmony export */   nV: () => (/* binding */ asLfsPointer),
/* harmony export */   sX: () => (/* binding */ emptyFile)
/* harmony export */ });
/* harmony import */ var _findings_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/findings/problem.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/format.js");


const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/;
/** Not every word in angle brackets is a tag: some tables of prices start with `<TICKER>,<DATE>`. */ const MARKUP = /^\s*<(!doctype|!--|\?xml|a href|(html|head|body|title|meta|link|style|script|div|span|table|center|h\d|br|p|pre|error)[\s/>])/i;
/* eslint-disable no-control-regex -- Control characters are what gives these away. */ const BINARIES = [
    [
        /^\x1f\ufffd/,
        'gzip data, and was expected to be text'
    ],
    [
        /^PK\x03\x04/,
        'a zip archive or a workbook, not text'
    ],
    [
        /^[^\n]*\n?\0/,
        'binary data, or text in UTF-16 or UTF-32, not text in UTF-8'
    ]
];
/* eslint-enable no-control-regex */ const BINARY_REMEDY = 'Have the producer write text in UTF-8. If it gzips that, once, the name must end in .gz.';
/** What stands in for a file whose content was never fetched. */ function asLfsPointer(head, file) {
    if (!LFS_POINTER.test(head)) return undefined;
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('input/lfs-pointer', `${file} is a Git LFS pointer, not the data`, {
        file,
        line: 1,
        details: {
            expected_path: file
        }
    });
}
/** What stands in for data after a request went wrong. */ function asWebPage(head, file) {
    return MARKUP.test(head) ? (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('parse/html', `${file} is an HTML or XML page, not data`, {
        file,
        line: 1
    }) : undefined;
}
function emptyFile(file) {
    return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)('parse/empty', `${file} is empty`, {
        file,
        line: 1
    });
}
/** A file's text, refused if it is not text at all, or not in the encoding that it was read in. */ async function* textOf(input, kind) {
    const { file } = input;
    let isFirst = true;
    for await (const text of input.text()){
        const [, what] = (isFirst ? BINARIES.find(([sign])=>sign.test(text)) : undefined) ?? [];
        if (what) throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P((0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .C)(kind, `${file} is ${what}`, {
            file,
            line: 1,
            remedy: BINARY_REMEDY
        }));
        isFirst = false;
        yield text;
    }
}


/***/ }),

/***/ "src/formats/table.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: () => (/* binding */ read)
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/findings/tally.js
var tally = __webpack_require__("src/findings/tally.js");
// EXTERNAL MODULE: ./build/src/util/text.js + 1 modules
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/format.js
var format = __webpack_require__("src/formats/format.js");
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__("papaparse/papaparse.js");
// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
;// CONCATENATED MODULE: ./build/src/formats/table-layout.js

/** The last wins only where a quote follows the space, as in `1, "Smith, John"`. */ const DELIMITERS = [
    ',',
    ';',
    '\t',
    '|',
    ', '
];
const ROWS_SAMPLED = 60;
function hasContent(cells) {
    return cells.some(isFilled);
}
function isFilled(cell) {
    return cell.trim() !== '';
}
/**
 * Finds the delimiter and the header together, since a title above the header misleads a guess at either alone.
 * The delimiter that gives the most rows as wide as their header wins, then the one with the fewest odd rows.
 */ function findLayout(head, layout) {
    const usual = layout.format === 'tsv' ? '\t' : ',';
    const delimiters = layout.delimiter ? [
        layout.delimiter
    ] : [
        ...new Set([
            usual,
            ...DELIMITERS
        ])
    ];
    const candidates = delimiters.map((delimiter)=>{
        const config = {
            ...parserConfig(layout, delimiter),
            comments: layout.commentChar,
            preview: ROWS_SAMPLED
        };
        const rows = papaparse.parse(head, config).data.filter(hasContent);
        const rivals = delimiters.filter((other)=>other !== delimiter);
        const titles = layout.headerRows || layout.commentRows?.length ? 0 : countTitles(rows, rivals);
        const width = rows[layout.headerRows ? rows.length - 1 : titles]?.length ?? 0;
        const body = width > 1 ? rows.slice(titles) : [];
        const fitting = body.filter((row)=>row.length === width).length;
        const odd = body.filter((row)=>row.length !== width || row.some((cell)=>cell.startsWith(' "'))).length;
        return {
            delimiter,
            titles,
            width,
            fitting,
            odd
        };
    });
    // A sheet that was cleared is only delimiters, which any other delimiter would take for content.
    const cleared = candidates.find(({ width })=>width === 0);
    return cleared ?? candidates.reduce((best, next)=>(next.fitting - best.fitting || best.odd - next.odd || next.width - best.width) > 0 ? next : best);
}
/** A title is a row with one filled cell, above a wider header that most of the rows below it fit. */ function countTitles(rows, rivals) {
    const titles = rows.findIndex((row, index)=>!isTitle(row, rows[index + 1]) && !isNote(row, rows[index + 1]));
    const [header, ...below] = rows.slice(titles);
    if (titles <= 0 || !header) return 0;
    // `id,tags` above `1,a;b` is a header cut at the wrong delimiter, not a title.
    const holds = (row, text)=>row?.some((cell)=>cell.includes(text));
    if (rivals.some((rival)=>holds(rows[0], rival) && holds(header, rival))) return 0;
    // A single column whose last cell has a stray delimiter has no titles.
    if (below.length === 0) return titles === 1 ? 1 : 0;
    return below.filter((row)=>row.length === header.length).length * 2 >= below.length ? titles : 0;
}
/** `,value` above `0,5` is the header that pandas writes, so a title that is indented must also be shorter. */ function isTitle(row, next = []) {
    return !hasContent(row.slice(1)) || row.filter(isFilled).length === 1 && row.length < next.length;
}
/** Scientific tables start with `#` lines of prose. The last is the header if the data fits it, as numpy writes. */ function isNote(row, next = []) {
    return /^#[ #]/.test(row[0] ?? '') && (next[0]?.startsWith('#') === true || next.length !== row.length);
}
function parserConfig({ quoteChar = '"', escapeChar = quoteChar }, delimiter) {
    return {
        delimiter,
        newline: '\n',
        quoteChar,
        escapeChar
    };
}

;// CONCATENATED MODULE: ./build/src/formats/rows.js




/** The least text worth parsing at once. The first such batch also shows the layout. */ const BATCH = 64 * 1024;
/** No text holds this, so as a quote character it turns quoting off. */ const NO_QUOTES = '\uffff';
/** Cuts a table's text into rows of cells, and knows the line that each starts on. */ class RowSplitter {
    file;
    layout;
    open;
    dialect;
    rest = '';
    endedWithReturn = false;
    parseAt = BATCH;
    line = 1;
    constructor(file, layout, open){
        this.file = file;
        this.layout = layout;
        this.open = open;
    }
    write(text) {
        // Files that several tools appended to mix their line endings, and the parser takes only one kind.
        const fresh = this.endedWithReturn && text.startsWith('\n') ? text.slice(1) : text;
        this.endedWithReturn = text.endsWith('\r');
        this.rest += fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
        if (this.rest.length < this.parseAt) return;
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
        const hasQuotes = text.includes(dialect.config.quoteChar);
        data.forEach((cells, row)=>{
            dialect.sink(cells, this.line, misquoted.has(row));
            this.line += hasQuotes ? 1 + lineBreaksIn(cells) : 1;
        });
        this.rest = this.rest.slice(meta.cursor);
    }
    findDialect(head) {
        const { layout } = this;
        const found = findLayout(head, layout);
        return {
            config: parserConfig(layout, found.delimiter),
            mayBePlain: found.delimiter === '\t' && !layout.quoteChar && !head.startsWith('"'),
            sink: this.open(found)
        };
    }
}
function lineBreaksIn(cells) {
    return cells.reduce((sum, cell)=>cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum, 0);
}

// EXTERNAL MODULE: ./build/src/formats/sniff.js
var sniff = __webpack_require__("src/formats/sniff.js");
;// CONCATENATED MODULE: ./build/src/formats/table.js








/** An API's reply in place of a table would otherwise pass for a header. */ const JSON_START = /^\s*(\[\s*)?\{\s*"/;
/** CSV or TSV. A record is an array of cells. Empty rows, and titles above the header, are no records. */ async function* read(input) {
    const table = new TableReader(input.file, input.layout);
    for await (const text of (0,sniff/* textOf */.b6)(input, 'parse/csv'))yield* table.write(text);
    return yield* table.end();
}
class TableReader {
    file;
    layout;
    tally = new tally/* Tally */.F();
    rows;
    header;
    records = [];
    positions = [];
    lastText;
    titlesSeen = 0;
    row = 0;
    count = 0;
    constructor(file, layout){
        this.file = file;
        this.layout = layout;
        this.rows = new RowSplitter(file, layout, ({ titles })=>(cells, line, isMisquoted)=>{
                this.row++;
                if (this.isComment(cells)) return;
                if (isMisquoted) this.reject(line, 'a quote is not closed, or text follows it');
                else if (hasContent(cells)) this.take(cells, line, titles);
            });
    }
    *write(text) {
        if (this.lastText === undefined && JSON_START.test(text)) this.refuse('is JSON, not a table');
        this.lastText = text;
        this.rows.write(text);
        if (this.header && this.records.length > 0) yield this.batch(this.header);
    }
    *end() {
        if (this.lastText?.endsWith('\0')) this.refuse('ends in zero bytes, as a write that was cut short leaves them');
        this.rows.end();
        const problems = this.tally.problems(this.file);
        if (!this.header) throw new format/* Refusal */.P(problems[0] ?? (0,sniff/* emptyFile */.sX)(this.file));
        yield this.batch(this.header);
        return {
            outline: 'table',
            count: this.count,
            problems
        };
    }
    batch({ list }) {
        const { records, positions } = this;
        [this.records, this.positions] = [
            [],
            []
        ];
        return {
            list,
            records,
            positions
        };
    }
    isComment([first]) {
        const { commentChar, commentRows } = this.layout;
        return Boolean(commentChar && first?.startsWith(commentChar)) || commentRows?.includes(this.row) === true;
    }
    take(cells, line, titles) {
        const { headerRows, columns } = this.layout;
        if (this.titlesSeen < titles) {
            this.titlesSeen++;
            return;
        }
        if (headerRows?.length === 0) {
            this.header ??= this.openTable(columns ?? cells.map((_, index)=>`field${index + 1}`), line);
        } else if (!this.header || this.row <= (headerRows?.at(-1) ?? 0)) {
            if (this.row >= (headerRows?.[0] ?? 0)) this.header ??= this.openTable(cells, line);
            return;
        }
        const { width, isSpaced } = this.header;
        if (cells.length !== width) {
            this.reject(line, `a row has ${(0,util_text/* counted */.hS)(cells.length, 'cell')} where the header has ${width}`);
            return;
        }
        this.count++;
        this.records.push(isSpaced ? cells.map((cell)=>cell.trimStart()) : cells);
        this.positions.push(line);
    }
    openTable(columns, line) {
        return {
            width: columns.length,
            isSpaced: columns.length > 1 && columns.slice(1).every((name)=>name.startsWith(' ')),
            list: {
                path: '',
                fields: (0,fields/* tableFields */.GB)({
                    columns,
                    line
                }),
                role: 'both'
            }
        };
    }
    reject(line, why) {
        this.count++;
        this.tally.add('parse/csv', line, why);
    }
    refuse(why) {
        const { file } = this;
        throw new format/* Refusal */.P((0,problem/* problem */.C)('parse/csv', `${file} ${why}`, {
            file,
            line: 1
        }));
    }
}


/***/ }),

/***/ "src/formats/text-file.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readSource),
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("@exodus/bytes/fallback/encoding.js");
/* harmony import */ var _sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/bytes.js");
/* harmony import */ var _sources_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/folder.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/limits.js");





/** Reads a small file whole. */ function readText(folder, name, limit = _sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.evidenceBytes) {
    const opened = folder.open(name);
    return opened.problem ? opened : readSource(opened.value, limit);
}
function readSource({ file, path, start, size }, limit) {
    if (size > limit) return {
        problem: (0,_sources_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .tooLarge */ .g)(file, limit, {
            file
        })
    };
    try {
        const bytes = (0,_sources_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .readBytes */ .io)(path, start, size);
        return {
            value: {
                file,
                text: (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__/* .legacyHookDecode */ .Jv)(bytes),
                sha256: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(bytes).digest('hex')
            }
        };
    } catch (error) {
        return {
            problem: (0,_sources_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadable */ .O$)(file, error)
        };
    }
}


/***/ }),

/***/ "src/formats/text.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   linesOf: () => (/* binding */ linesOf),
/* harmony export */   read: () => (/* binding */ read)
/* harmony export */ });
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/head.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/pages.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/refusals.js");





/** In these a `#` starts a heading, and HTML is allowed anywhere. */ const MARKDOWN = new Set([
    'md',
    'markdown',
    'mdx',
    'rmd',
    'qmd'
]);
/** Git looks as far for a zero byte, to tell binary files from text. */ const BINARY_SAMPLE = 8000;
/** Lists, Markdown, and any file whose name promises nothing. A record is a line. */ const read = async function*(input) {
    const { file } = input;
    const isMarkdown = MARKDOWN.has((0,_head_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .j)(file));
    const pieces = withLongHead(input.text());
    const { value: head = '' } = await pieces.next();
    try {
        if (head.slice(0, BINARY_SAMPLE).includes('\0')) return {
            outline: 'bytes',
            problems: []
        };
        const page = (isMarkdown ? _pages_js__WEBPACK_IMPORTED_MODULE_2__/* .asWholePage */ .JJ : _pages_js__WEBPACK_IMPORTED_MODULE_2__/* .asHtml */ .Ij)(head, file);
        const list = {
            path: '',
            fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonFields */ .yX)(),
            role: 'records'
        };
        let count = 0;
        for await (const lines of linesOf([
            head
        ], pieces)){
            yield lines;
            if (page) continue;
            const isRecord = (_, index)=>isMarkdown || !/^\s*#/.test(lines.records[index]);
            const records = lines.records.filter(isRecord);
            count += records.length;
            yield {
                list,
                records,
                positions: lines.positions.filter(isRecord)
            };
        }
        return page ? {
            outline: 'page',
            problems: [
                page
            ]
        } : {
            outline: 'lines',
            count,
            problems: []
        };
    } finally{
        await pieces.return(undefined);
    }
};
/** The lines that are not blank, as a file's content. There is at least one batch. */ async function* linesOf(...parts) {
    const list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonFields */ .yX)(),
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
            if (lines.some(({ length })=>length > _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes)) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_3__/* .tooBig */ .xu)('a line', _sources_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.recordBytes);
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
        else if ((head += piece).length >= _pages_js__WEBPACK_IMPORTED_MODULE_2__/* .HEAD_LENGTH */ .Gu) {
            yield head;
            head = undefined;
        }
    }
    if (head) yield head;
}


/***/ })

};
