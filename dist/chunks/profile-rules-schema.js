export const id = "profile-rules-schema";
export const ids = ["profile-rules-schema"];
export const modules = {

/***/ "src/profile/rules/schema.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadSchemaRule: function() { return /* binding */ loadSchemaRule; }
});

// EXTERNAL MODULE: ./build/src/findings/usage-error.js
var usage_error = __webpack_require__("src/findings/usage-error.js");
// EXTERNAL MODULE: ./build/src/formats/contract.js
var contract = __webpack_require__("src/formats/contract.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/util/violations.js
var violations = __webpack_require__("src/util/violations.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/records.js
var records = __webpack_require__("src/formats/records.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var util_numbers = __webpack_require__("src/util/numbers.js");
// EXTERNAL MODULE: ./build/src/profile/rules/decimal-mark.js
var decimal_mark = __webpack_require__("src/profile/rules/decimal-mark.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/cells.js





const ABOUT_NUMBERS = [
    'minimum',
    'maximum',
    'exclusiveMinimum',
    'exclusiveMaximum',
    'multipleOf'
];
const ROUNDS = 4;
function columnsOf({ columns: names, decimalMark }, schema) {
    const { named } = schema;
    // A name that one column spells exactly is not matched loosely by another.
    const loose = new Map([
        ...named
    ].filter((key)=>!names.includes(key)).map((key)=>[
            (0,fields/* columnKey */.qN)(key),
            key
        ]));
    return names.map((name, index)=>{
        const key = named.has(name) ? name : loose.get((0,fields/* columnKey */.qN)(name)) ?? name.trim();
        const { type, isNullable } = typeOf(key, schema);
        const numbers = type === 'number' ? new decimal_mark/* NumberColumn */.o((row)=>row[index], decimalMark) : undefined;
        return {
            key,
            label: named.has(key) ? key : '*',
            type,
            isNullable,
            numbers
        };
    });
}
/** Asks the validator what it wants in a column, which sees through `$ref` and `anyOf` as no reading of it would. */ function typeOf(key, { validate }) {
    const errorsOf = (value)=>{
        validate({
            [key]: value
        });
        return (validate.errors ?? []).filter(({ instancePath })=>(0,values/* pointerKeys */.mP)(instancePath)[0] === key);
    };
    const refusals = errorsOf([]);
    const isNullable = refusals.length > 0 && errorsOf(null).length === 0;
    if (refusals.some((error)=>error.keyword === 'type' && typesWanted(error).includes('string'))) return {
        type: 'string',
        isNullable
    };
    // A limit says that it is about numbers, with no `type` beside it.
    const isLimited = [
        -1e300,
        Math.PI,
        1e300
    ].flatMap(errorsOf).some(({ keyword })=>ABOUT_NUMBERS.includes(keyword));
    const wanted = refusals.flatMap(typesWanted);
    if (isLimited || wanted.includes('number')) return {
        type: 'number',
        isNullable
    };
    return {
        type: wanted.includes('boolean') ? 'boolean' : 'string',
        isNullable
    };
}
function typesWanted(error) {
    if (error.keyword === 'type') return (0,values/* toList */.st)(error.params.type).map((type)=>type === 'integer' ? 'number' : type);
    const allowed = error.keyword === 'enum' ? error.params.allowedValues : error.keyword === 'const' ? [
        error.params.allowedValue
    ] : [];
    return allowed.map((value)=>value === null ? 'null' : typeof value);
}
/**
 * A row as the record that its schema describes. An empty cell is null where the schema says so, and absent elsewhere.
 */ function toRecord(cells, columns, tally, line) {
    const record = {};
    columns.forEach(({ key, label, type, isNullable, numbers }, index)=>{
        const cell = cells[index] ?? '';
        if (cell.trim() === '' || isNullable && type !== 'string' && (0,fields/* spellsNull */.Lm)(cell)) {
            if (isNullable && key !== '') record[key] = null;
        } else if (numbers) {
            const number = numbers.read(cell);
            if (number === 'ambiguous') tally.add('type/mismatch', line, `${label} ${util_numbers/* AMBIGUOUS_NUMBER */.DT}`);
            record[key] = typeof number === 'number' ? number : cell;
        } else {
            record[key] = type === 'boolean' ? readBoolean(cell) ?? cell : cell;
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
function readBoolean(cell) {
    return BOOLEANS.get(cell.trim().toLowerCase());
}
/**
 * Validates a record of text, and rewrites each text that is refused as the type that was wanted there. ajv's own
 * coercion goes on from one type to the next, so that `0` is also false and null.
 * @param nullable The columns in which `NA` is null, if it is refused as text.
 */ function validateText(record, validate, nullable) {
    for(let round = 0; !validate(record); round++){
        const errors = validate.errors;
        if (round === ROUNDS || errors.filter((error)=>retype(record, error, nullable)).length === 0) return false;
    }
    return true;
}
function retype(record, error, nullable) {
    const { instancePath } = error;
    const holder = (0,values/* valueAt */.fK)(record, instancePath.slice(0, instancePath.lastIndexOf('/')));
    const key = (0,values/* pointerKeys */.mP)(instancePath).at(-1);
    const text = key === undefined ? undefined : (0,values/* ownValue */.eC)(holder, key);
    if (key === undefined || typeof text !== 'string') return false;
    const value = [
        ...typesWanted(error),
        ...nullable.has(key) ? [
            'null'
        ] : []
    ].map((type)=>readAs(type, text)).find((one)=>one !== undefined);
    if (value !== undefined) (0,records/* setOwn */.P5)(holder, key, value);
    return value !== undefined;
}
function readAs(type, text) {
    if (type === 'boolean') return readBoolean(text);
    if (type === 'null') return text.trim() === '' || (0,fields/* spellsNull */.Lm)(text) ? null : undefined;
    const number = type === 'number' ? (0,util_numbers/* readNumber */.kz)(text) : undefined;
    return number === 'ambiguous' ? undefined : number;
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
// EXTERNAL MODULE: ./build/src/formats/documents.js
var documents = __webpack_require__("src/formats/documents.js");
// EXTERNAL MODULE: ./build/src/profile/rules/keywords.js
var rules_keywords = __webpack_require__("src/profile/rules/keywords.js");
// EXTERNAL MODULE: ./build/src/profile/rules/pattern.js
var pattern = __webpack_require__("src/profile/rules/pattern.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/load-schema.js










const LOCAL = 'file:///';
const OPTIONS = {
    allErrors: true,
    strict: false,
    strictNumbers: true,
    logger: false,
    // ajv's optimiser slows the start, and V8 does the same work anyway.
    code: {
        optimize: false,
        regExp: Object.assign((source)=>(0,pattern/* patternOf */.I)(source) ?? new RegExp(source), {
            code: ''
        })
    }
};
/** In doubles, 19.99 / 0.01 is not quite 1999. */ const MULTIPLE_OF = {
    keyword: 'multipleOf',
    type: 'number',
    errors: false,
    error: {
        message: ({ schema })=>`must be a multiple of ${String(schema)}`
    },
    validate (step, value) {
        if (Number.isInteger(step)) return value % step === 0;
        const steps = value / step;
        return Math.abs(steps - Math.round(steps)) <= Math.abs(steps) * 2 * Number.EPSILON;
    }
};
function readSchemaFile(folder, name, place) {
    const { value: document, problem } = (0,documents/* readDocument */.u)(folder, name);
    if (problem) throw new usage_error/* UsageError */.e(`The schema cannot be used: ${problem.message}.`, place);
    return document;
}
/**
 * Compiles a user's JSON Schema with the files that it refers to. A schema is part of the policy, so a bad one is exit
 * 2.
 */ async function loadSchema(folder, file, place) {
    const found = {
        named: new Set(),
        targets: new Set()
    };
    const documents = [];
    function read(name) {
        const document = readSchemaFile(folder, name, place);
        const { value } = document;
        if (typeof value === 'boolean') return value ? {} : {
            not: {}
        };
        if (!(0,values/* isObject */.Gv)(value)) throw new usage_error/* UsageError */.e('A schema must be a JSON object.', {
            file: name,
            line: 1
        });
        gather(value, found);
        documents.push(document);
        return value;
    }
    try {
        const { validate, keywords } = await compile(file, read, found.named);
        for (const { value, placeOf } of documents){
            // A file that is only a store of parts may hold some that this schema does not use.
            const keys = Object.keys(value).filter((key)=>!keywords.includes(key));
            const isStore = value !== documents[0]?.value && keys.some((key)=>found.targets.has(key));
            const unknown = (0,rules_keywords/* findUnknownKeyword */.L)(value, keywords, new Set([
                ...found.targets,
                ...isStore ? keys : []
            ]));
            if (unknown) throw new usage_error/* UsageError */.e(unknown.why, placeOf(...unknown.keys));
        }
        return {
            validate,
            named: found.named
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
    const build = async (options)=>{
        const ajv = dist["default"](new dialect({
            ...OPTIONS,
            ...options,
            loadSchema: loadReference
        }));
        ajv.removeKeyword('multipleOf').addKeyword(MULTIPLE_OF);
        return {
            validate: await ajv.compileAsync(placed(root, base.href)),
            keywords: Object.keys(ajv.RULES.keywords)
        };
    };
    const plain = await build({});
    // Every object inherits keys such as `constructor`. Telling them from its own is slow, and seldom needed.
    const built = [
        ...named
    ].some((key)=>key in {}) ? await build({
        ownProperties: true
    }) : plain;
    // A $ref that goes round in a circle compiles, and only overflows the stack once it is used.
    built.validate({});
    return built;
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
function gather(schema, found) {
    if (typeof schema !== 'object' || schema === null) return;
    for (const [keyword, value] of Object.entries(schema)){
        if (keyword === 'properties' && value) for (const key of Object.keys(value))found.named.add(key);
        if (keyword === 'required' && Array.isArray(value)) for (const key of value)found.named.add(String(key));
        if (keyword === '$ref' && typeof value === 'string') found.targets.add((0,values/* pointerKeys */.mP)(value.split('#')[1] ?? '')[0] ?? '');
        gather(value, found);
    }
}

// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
// EXTERNAL MODULE: ./build/src/profile/rules/table-schema.js + 2 modules
var table_schema = __webpack_require__("src/profile/rules/table-schema.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/schema.js










/** The first few violations say what is wrong with a record. A long array can have millions. */ const VIOLATIONS_READ = 5;
async function loadSchemaRule(folder, file, place) {
    const { value } = readSchemaFile(folder, file, place);
    if ((0,table_schema/* isTableSchema */.s)(value)) {
        const table = (0,table_schema.readTableSchema)(value);
        if (table.unknown.length === 0) return (0,table_schema.tableSchemaRule)(table);
        throw new usage_error/* UsageError */.e(`This Table Schema cannot be used. Not understood: ${(0,util_text/* listed */.KE)(table.unknown)}.`, {
            file
        });
    }
    const schema = await loadSchema(folder, file, place);
    const rule = (context)=>{
        const { table } = context.fields;
        if (table) return overRows(schema, table, context);
        if (!context.hasOnlyText) return {
            take: judge(schema, context)
        };
        // Reading text as the schema's types rewrites the record, which other rules and metrics see too.
        const take = judge(schema, context, new Set());
        return {
            take: (record, position)=>take(structuredClone(record), position)
        };
    };
    return Object.assign(rule, {
        isStateless: true
    });
}
function overRows(schema, table, context) {
    const { file, tally } = context;
    const columns = columnsOf(table, schema);
    const keys = columns.map(({ key })=>key);
    // Of two columns with one name, only the last would be seen.
    const doubled = keys.filter((key, index)=>schema.named.has(key) && keys.indexOf(key) < index);
    if (doubled.length > 0) return {
        end: ()=>doubled.map((key)=>(0,rule/* unusableColumn */.kR)(file, table, key, 2))
    };
    const take = judge(schema, context, new Set(columns.filter(({ isNullable })=>isNullable).map(({ key })=>key)));
    const settled = (0,decimal_mark/* onceSettled */.N)(columns.flatMap(({ numbers })=>numbers ?? []), (cells, line)=>take(toRecord(cells, columns, tally, line), line));
    return {
        take: settled.take,
        // One line of error text is a header with no rows, which no record would ever show.
        end ({ count }) {
            settled.flush();
            const absent = count === 0 ? requiredKeys(schema).filter((key)=>!keys.includes(key)) : [];
            return absent.map((key)=>(0,rule/* unusableColumn */.kR)(file, table, key, 0));
        }
    };
}
/** @param nullable Set where records are all text. */ function judge({ named, validate }, { tally }, nullable) {
    return (record, position)=>{
        if (nullable ? validateText(record, validate, nullable) : validate(record)) return;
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
/** What every record must have. Where the schema offers a choice, that cannot be told. */ function requiredKeys({ validate }) {
    validate({});
    const errors = validate.errors ?? [];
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
