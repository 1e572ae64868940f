export const id = "shared-formats";
export const ids = ["shared-formats"];
export const modules = {

/***/ "src/formats/columns.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: function() { return /* binding */ TypedRows; },
/* harmony export */   u: function() { return /* binding */ columnOf; }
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
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ describeViolation; },
/* harmony export */   n: function() { return /* binding */ checkContract; }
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
        return (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)(kind, `${document.file} breaks the ${family.replace('_', ' ')} contract: ${(0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(texts)}`, {
            ...document.placeOf(...(0,_util_values_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerKeys */ .mP)(error.instancePath)),
            details: {
                artifact_family: family
            }
        });
    });
}


/***/ }),

/***/ "src/formats/documents.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ parseDocument; },
/* harmony export */   readLooseJson: function() { return /* binding */ readLooseJson; },
/* harmony export */   u: function() { return /* binding */ readDocument; }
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
    return /\.(ya?ml|lock|dvc)$/i.test(file) ? yamlDocument(file, text) : jsonDocument(file, text);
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
            problem: (0,_findings_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .problem */ .CC)('parse/yaml', `${file} is not valid YAML, on line ${line}`, {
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


/***/ })

};
