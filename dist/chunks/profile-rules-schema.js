export const id = "profile-rules-schema";
export const ids = ["profile-rules-schema"];
export const modules = {

/***/ "src/profile/rules/schema.js":
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadSchemaRule: () => (/* binding */ loadSchemaRule)
});

// EXTERNAL MODULE: ./build/src/formats/contract.js
var contract = __webpack_require__("src/formats/contract.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/util/violations.js
var violations = __webpack_require__("src/util/violations.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var numbers = __webpack_require__("src/util/numbers.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/cells.js



function columnsOf(names, schema) {
    const { named } = schema;
    // A name that one column spells exactly is not matched loosely by another.
    const loose = new Map([
        ...named
    ].filter((key)=>!names.includes(key)).map((key)=>[
            (0,fields/* columnKey */.qN)(key),
            key
        ]));
    return names.map((name)=>{
        const key = named.has(name) ? name : loose.get((0,fields/* columnKey */.qN)(name)) ?? name.trim();
        return {
            key,
            label: named.has(key) ? key : '*',
            ...typeOf(key, schema)
        };
    });
}
/**
 * Asks the validator what it turns a cell into, which sees through `$ref` and `anyOf` as no reading of the schema
 * would.
 */ function typeOf(key, { validateCells }) {
    const probe = (cell)=>{
        const record = {
            [key]: cell
        };
        validateCells(record);
        const errors = validateCells.errors ?? [];
        return {
            value: record[key],
            errors: errors.filter(({ instancePath })=>(0,values/* pointerKeys */.mP)(instancePath)[0] === key)
        };
    };
    const [one, nothing] = [
        probe('1'),
        probe(null)
    ];
    // A list of allowed values says what type they have, with no `type` beside it.
    const [allowed = one.value] = one.errors.flatMap(allowedValues).filter((value)=>value !== null);
    const takesAnything = probe([]).errors.length === 0;
    const unlessBoolean = typeof one.value === 'number' ? 'number' : typeof allowed;
    return {
        type: probe('true').value === true ? 'boolean' : unlessBoolean,
        isNullable: nothing.value === null && nothing.errors.length === 0 && !takesAnything
    };
}
function allowedValues(error) {
    if (error.keyword === 'enum') return error.params.allowedValues;
    return error.keyword === 'const' ? [
        error.params.allowedValue
    ] : [];
}
/**
 * A row as the record that its schema describes. An empty cell is null where the schema says so, and absent elsewhere.
 */ function toRecord(cells, columns, tally, line) {
    const record = {};
    columns.forEach(({ key, label, type, isNullable }, index)=>{
        const cell = cells[index] ?? '';
        if (cell.trim() === '') {
            if (isNullable && key !== '') record[key] = null;
        } else if (type === 'number') {
            const number = (0,numbers/* readNumber */.k)(cell);
            if (number === 'ambiguous') tally.add('type/mismatch', line, `${label} ${numbers/* AMBIGUOUS_NUMBER */.D}`);
            record[key] = typeof number === 'number' ? number : asNoNumber(cell);
        } else {
            record[key] = type === 'boolean' ? BOOLEANS.get(cell.trim().toLowerCase()) ?? cell : cell;
        }
    });
    return record;
}
const BOOLEANS = new Map([
    [
        'true',
        true
    ],
    [
        '1',
        true
    ],
    [
        'false',
        false
    ],
    [
        '0',
        false
    ]
]);
/** ajv would take "0x1F" and "Infinity" for numbers. It makes nothing of a list. */ function asNoNumber(cell) {
    return Number.isNaN(Number(cell)) ? cell : [];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__("node:path");
// EXTERNAL MODULE: ./node_modules/ajv/dist/ajv.js
var ajv = __webpack_require__("ajv/dist/ajv.js");
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/index.js
var dist = __webpack_require__("ajv-formats/dist/index.js");
// EXTERNAL MODULE: ./node_modules/ajv/dist/2019.js
var _2019 = __webpack_require__("ajv/dist/2019.js");
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__("ajv/dist/2020.js");
// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/load-schema.js








const LOCAL = 'file:///';
const OPTIONS = {
    allErrors: true,
    strict: false,
    strictNumbers: true,
    logger: false,
    // ajv's optimiser slows the start, and V8 does the same work anyway.
    code: {
        optimize: false
    }
};
/**
 * Compiles a user's JSON Schema with the files that it refers to. A schema is part of the policy, so a bad one is exit
 * 2.
 */ async function loadSchema(folder, file, place) {
    const named = new Set();
    function read(name) {
        const { value: document, problem } = (0,documents/* readDocument */.u)(folder, name);
        if (problem) throw new usage_error/* UsageError */.e(`The schema cannot be used: ${problem.message}.`, place);
        if (!(0,values/* isObject */.Gv)(document.value)) throw new usage_error/* UsageError */.e('A schema must be a JSON object.', {
            file: name,
            line: 1
        });
        namedKeys(document.value, named);
        return document.value;
    }
    try {
        return {
            ...await compile(file, read, named),
            named
        };
    } catch (error) {
        if (error instanceof usage_error/* UsageError */.e) throw error;
        const why = error instanceof RangeError ? 'it refers to itself without end' : error.message;
        throw new usage_error/* UsageError */.e(`This is not a valid JSON Schema: ${why}`, {
            file
        });
    }
}
async function compile(file, read, named) {
    const root = read(file);
    const dialect = dialectOf(root.$schema, file);
    // A schema's $id is often a web address. What it refers to beside that address lies beside the file.
    const base = new URL(root.$id && URL.canParse(root.$id) ? root.$id : encodeURI(file), LOCAL);
    const loadReference = (uri)=>{
        const target = new URL(uri);
        if (target.protocol !== base.protocol || target.host !== base.host) throw new usage_error/* UsageError */.e(`${uri} is not a local file, and nothing is fetched.`, {
            file
        });
        const relative = decodeURI(external_node_path_.posix.relative(external_node_path_.posix.dirname(base.pathname), target.pathname));
        return Promise.resolve(placed(read(external_node_path_.posix.join(external_node_path_.posix.dirname(file), relative)), uri));
    };
    const build = (options)=>dist["default"](new dialect({
            ...OPTIONS,
            ...options,
            loadSchema: loadReference
        })).compileAsync(placed(root, base.href));
    const plain = await build({});
    // Every object inherits keys such as `constructor`. Telling them from its own is slow, and seldom needed.
    const options = {
        validateSchema: false,
        ownProperties: [
            ...named
        ].some((key)=>key in {})
    };
    const validate = options.ownProperties ? await build(options) : plain;
    // A $ref that goes round in a circle compiles, and only overflows the stack once it is used.
    validate({});
    return {
        validate,
        validateCells: await build({
            ...options,
            coerceTypes: true
        })
    };
}
/** A schema at the address that it was found under, in the dialect of the first, and with no result to wait for. */ function placed(schema, $id) {
    return {
        ...schema,
        $id,
        $schema: undefined,
        $async: undefined
    };
}
function dialectOf(stated, file) {
    const declared = JSON.stringify(stated ?? '2020-12');
    if (declared.includes('2020-12')) return _2020.Ajv2020;
    if (declared.includes('2019-09')) return _2019.Ajv2019;
    if (/draft-0[67]|json-schema.org\/schema#?"/.test(declared)) return ajv.Ajv;
    throw new usage_error/* UsageError */.e('Its $schema must be draft-07, 2019-09 or 2020-12.', {
        file
    });
}
/** Gathers every property that a schema names, at any depth. */ function namedKeys(schema, found) {
    if (typeof schema !== 'object' || schema === null) return;
    for (const [keyword, value] of Object.entries(schema)){
        if (keyword === 'properties' && value) for (const key of Object.keys(value))found.add(key);
        if (keyword === 'required' && Array.isArray(value)) for (const key of value)found.add(String(key));
        namedKeys(value, found);
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/schema.js






/** The first few violations say what is wrong with a record. A long array can have millions. */ const VIOLATIONS_READ = 5;
async function loadSchemaRule(folder, file, place) {
    const schema = await loadSchema(folder, file, place);
    return (context)=>{
        const { table } = context.fields;
        if (table) return overRows(schema, table, context);
        if (!context.hasOnlyText) return {
            take: judge(schema, schema.validate, context)
        };
        // Reading text as the schema's types rewrites the record, which other rules and metrics see too.
        const take = judge(schema, schema.validateCells, context);
        return {
            take: (record, position)=>take(structuredClone(record), position)
        };
    };
}
function overRows(schema, table, context) {
    const { file, tally } = context;
    const columns = columnsOf(table.columns, schema);
    const keys = columns.map(({ key })=>key);
    // Of two columns with one name, only the last would be seen.
    const doubled = keys.filter((key, index)=>schema.named.has(key) && keys.indexOf(key) < index);
    if (doubled.length > 0) return {
        end: ()=>doubled.map((key)=>(0,rule/* unusableColumn */.k)(file, table, key, 2))
    };
    const take = judge(schema, schema.validateCells, context);
    return {
        take: (cells, line)=>take(toRecord(cells, columns, tally, line), line),
        // One line of error text is a header with no rows, which no record would ever show.
        end ({ count }) {
            const absent = count === 0 ? requiredKeys(schema).filter((key)=>!keys.includes(key)) : [];
            return absent.map((key)=>(0,rule/* unusableColumn */.k)(file, table, key, 0));
        }
    };
}
function judge({ named }, validate, { tally }) {
    return (record, position)=>{
        if (validate(record)) return;
        for (const error of (0,violations/* causesOf */.c)(validate.errors?.slice(0, VIOLATIONS_READ))){
            const mayShow = (key, depth)=>named.has(key) || isIndex(record, error, depth);
            const { kind, text } = (0,contract/* describeViolation */.L)(error, mayShow, 'the record');
            tally.add(kind, position, text + unseenCause(record, error));
        }
    };
}
/** What makes a value differ from an allowed one that it looks just like. */ function unseenCause(record, error) {
    const value = (0,values/* valueAt */.fK)(record, error.instancePath);
    if (typeof value !== 'string' || ![
        'enum',
        'const',
        'pattern',
        'format'
    ].includes(error.keyword)) return '';
    if (value !== value.trim()) return ', and has white space around it';
    return value === value.normalize() ? '' : ', and has decomposed letters (Unicode NFD)';
}
/** An index into a list is a position. A key that only looks like one is data. */ function isIndex(record, { instancePath }, depth) {
    return Array.isArray((0,values/* valueAt */.fK)(record, instancePath.split('/', depth + 1).join('/')));
}
/** What every record must have. Where the schema offers a choice, that cannot be told. */ function requiredKeys({ validateCells }) {
    validateCells({});
    const errors = validateCells.errors ?? [];
    if (errors.some(({ keyword })=>[
            'anyOf',
            'oneOf',
            'if'
        ].includes(keyword))) return [];
    return errors.flatMap((error)=>error.keyword === 'required' ? [
            error.params.missingProperty
        ] : []);
}


/***/ })

};
