export const id = "shared-profile";
export const ids = ["shared-profile"];
export const modules = {

/***/ "src/profile/rules/keywords.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ findUnknownKeyword; },
/* harmony export */   s: function() { return /* binding */ misspeltKeys; }
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("fastest-levenshtein/esm/mod.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/util/values.js");



const HOLD_SCHEMAS = `additionalItems additionalProperties allOf anyOf contains else if items not oneOf prefixItems
  propertyNames then unevaluatedItems unevaluatedProperties`.split(/\s+/);
const HOLD_NAMED_SCHEMAS = '$defs definitions dependencies dependentSchemas patternProperties properties'.split(' ');
const ANNOTATION = /^(x-|[_@]|meta)|^(\$anchor|example|units?|version|notes?|comments?|tags|links|authors?|licen[cs]es?|sources?|label|name|discriminator|externalDocs|xml|propertyOrder|errorMessage|defaultSnippets|enumNames)$|(Descriptions?|Labels?)$/;
const TYPES = /^(string|number|integer|boolean|array|object|null|str|int|float|bool|text|date)$/;
/** What other tools call these. */ const OTHER_NAMES = new Map([
    [
        'min',
        'minimum'
    ],
    [
        'max',
        'maximum'
    ],
    [
        'regex',
        'pattern'
    ],
    [
        'columns',
        'properties'
    ],
    [
        'fields',
        'properties'
    ]
]);
/**
 * JSON Schema passes over a keyword that it does not know, so a slip of the pen would switch a rule off.
 * @param targets The keys that some `$ref` leads through, which hold schemas whatever they are called.
 * @returns What is wrong with the first such keyword, and the keys that lead to it.
 */ function findUnknownKeyword(schema, known, targets, keys = []) {
    for (const [keyword, value] of Object.entries((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(schema) ? schema : {})){
        const here = [
            ...keys,
            keyword
        ];
        if (!known.includes(keyword) && !targets.has(keyword) && !isAnnotation(keyword, value, known)) return {
            why: `"${keyword}" is not a keyword of this JSON Schema dialect.${advice(keyword, value, known)}`,
            keys: here
        };
        for (const [path, child] of schemasIn(keyword, value)){
            const found = findUnknownKeyword(child, known, targets, [
                ...here,
                ...path
            ]);
            if (found) return found;
        }
    }
    return undefined;
}
/** For a schema that allows keys of one's own: those that are a letter away from a known one, which is absent. */ function misspeltKeys(object, known) {
    const plain = (key)=>key.toLowerCase().replace(/[-_]/g, '');
    const absent = known.filter((key)=>!(key in object)).map(plain);
    return Object.keys(object).filter((key)=>absent.some((meant)=>(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .I)(plain(key), meant) <= 1));
}
function schemasIn(keyword, value) {
    const isOne = HOLD_SCHEMAS.includes(keyword);
    if (isOne && !Array.isArray(value)) return [
        [
            [],
            value
        ]
    ];
    const children = isOne || HOLD_NAMED_SCHEMAS.includes(keyword) ? Object.entries(value ?? {}) : [];
    return children.map(([key, child])=>[
            [
                key
            ],
            child
        ]);
}
/** Text under a name that is far from every keyword can only be a remark. */ function isAnnotation(keyword, value, known) {
    if (ANNOTATION.test(keyword)) return true;
    return typeof value === 'string' && !isField(value) && !meantBy(keyword, known);
}
function isField(value) {
    return (0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .toList */ .st)((0,_util_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value) ? value.type : value).some((type)=>typeof type === 'string' && TYPES.test(type));
}
function meantBy(keyword, known) {
    const plain = keyword.toLowerCase().replace(/[-_]/g, '');
    const near = known.filter((one)=>(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .I)(plain, one.toLowerCase()) <= (plain.length > 3 ? 2 : 1));
    return OTHER_NAMES.get(plain) ?? /"(.*)"/.exec((0,_util_text_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(plain, near))?.[1];
}
function advice(keyword, value, known) {
    const meant = meantBy(keyword, known);
    if (meant) return ` Did you mean "${meant}"?`;
    return isField(value) ? ' A field goes under "properties".' : ' If it is a remark, start its name with "x-".';
}


/***/ }),

/***/ "src/profile/rules/pattern.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ patternOf; }
/* harmony export */ });
/**
 * A schema's pattern, or undefined if it is none. In Unicode mode JavaScript refuses `\-` and a lone `{`, which other
 * languages allow.
 */ function patternOf(source) {
    const escaped = source.replace(/\\([ -/:-@[-`{-~])/g, (_, sign)=>`\\x${sign.charCodeAt(0).toString(16)}`);
    for (const flags of [
        'u',
        ''
    ]){
        try {
            return new RegExp(escaped, flags);
        } catch  {
            continue;
        }
    }
    return undefined;
}


/***/ }),

/***/ "src/profile/rules/table-schema.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: function() { return /* binding */ gettersOf; },
  s: function() { return /* binding */ isTableSchema; },
  readTableSchema: function() { return /* binding */ readTableSchema; },
  tableSchemaRule: function() { return /* binding */ tableSchemaRule; }
});

// EXTERNAL MODULE: ./build/src/findings/problem.js
var problem = __webpack_require__("src/findings/problem.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var formats_fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/util/collections.js
var collections = __webpack_require__("src/util/collections.js");
// EXTERNAL MODULE: ./build/src/util/numbers.js
var util_numbers = __webpack_require__("src/util/numbers.js");
// EXTERNAL MODULE: ./build/src/util/text.js
var util_text = __webpack_require__("src/util/text.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/profile/rules/decimal-mark.js
var decimal_mark = __webpack_require__("src/profile/rules/decimal-mark.js");
// EXTERNAL MODULE: ./build/src/profile/rules/keywords.js
var keywords = __webpack_require__("src/profile/rules/keywords.js");
// EXTERNAL MODULE: ./build/src/profile/rules/rule.js
var rule = __webpack_require__("src/profile/rules/rule.js");
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/formats.js
var formats = __webpack_require__("ajv-formats/dist/formats.js");
// EXTERNAL MODULE: ./build/src/util/instants.js
var instants = __webpack_require__("src/util/instants.js");
// EXTERNAL MODULE: ./build/src/util/iso.js
var iso = __webpack_require__("src/util/iso.js");
// EXTERNAL MODULE: ./build/src/profile/rules/pattern.js
var rules_pattern = __webpack_require__("src/profile/rules/pattern.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/strptime.js

const TWO = String.raw`\d\d?`;
const DIRECTIVES = {
    Y: String.raw`(?<year>\d{4})`,
    y: String.raw`(?<year>\d\d)`,
    m: '(?<month>1[0-2]|0?[1-9])',
    b: '(?<month>[a-z]{3})',
    B: '(?<month>[a-z]+)',
    d: `(?<day>${TWO})`,
    H: `(?<hour>${TWO})`,
    I: `(?<hour>${TWO})`,
    M: `(?<minute>${TWO})`,
    S: `(?<second>${TWO})`,
    f: String.raw`(?<fraction>\d{1,6})`,
    p: '(?<half>[ap]m)',
    z: String.raw`(?<zone>Z|[+-]\d\d:?\d\d)`,
    Z: '[a-z]+',
    a: '[a-z]{3}',
    A: '[a-z]+',
    '%': '%'
};
/** Reads times in a format such as `%d/%m/%Y`, as Python does. Undefined if the format is not understood. */ function strptime(format) {
    const letters = Array.from(format.matchAll(/%-?(.)/g), ([, letter = ''])=>letter);
    const groups = letters.flatMap((letter)=>/<\w+>/.exec(DIRECTIVES[letter] ?? '') ?? []);
    if (letters.length === 0 || !letters.every((letter)=>letter in DIRECTIVES) || new Set(groups).size < groups.length) return undefined;
    const source = format.replace(/%-?(.)|\W/g, (sign, letter)=>DIRECTIVES[letter ?? ''] ?? `\\${sign}`);
    const pattern = new RegExp(`^${source}$`, 'i');
    return (text)=>{
        const match = pattern.exec(text);
        if (!match) return undefined;
        const { year = '2000', month = '1', day = '1', hour = '0', minute = '0', second = '0', fraction = '0', half = '', zone = '' } = match.groups ?? {};
        const century = year.length > 2 ? '' : year < '69' ? '20' : '19';
        const clock = `${hour}:${minute.padStart(2, '0')}:${second.padStart(2, '0')}.${fraction}${half}${zone}`;
        return (0,instants/* readInstant */.W)(`${century}${year}-${month}-${day} ${clock}`);
    };
}

;// CONCATENATED MODULE: ./build/src/profile/rules/table-field.js
// One field of a Table Schema: how its cells are read, and what they must meet.









const FIELD_KEYS = 'type format constraints categories missingValues trueValues falseValues decimalChar groupChar bareNumber'.split(' ');
const CONSTRAINT_KEY = /^(required?|unique|(exclusiveM|m)(in|ax)imum|(min|max)Length|enum|pattern)$/;
/** @param unknown Takes what the field says that is not understood. */ function readField(field, schema, unknown) {
    const name = (0,values/* textOf */.b6)(field.name) ?? '';
    const type = (0,values/* textOf */.b6)(field.type) ?? 'any';
    const format = (0,values/* textOf */.b6)(field.format)?.replace(/^fmt:/, '') ?? 'default';
    const typed = readerOf(type, format, field);
    if (!typed) unknown.push(`the type ${type}${format === 'default' ? '' : ` with the format ${format}`} of ${name}`);
    const read = typed ?? ((value)=>value);
    const { required, unique, ...others } = (0,values/* isObject */.Gv)(field.constraints) ? field.constraints : {};
    const stated = {
        ...field.categories !== undefined && {
            enum: valuesOf(field.categories)
        },
        ...others
    };
    const constraints = Object.entries(stated).flatMap(([key, limit])=>{
        const constraint = constraintOf(key, limit, read);
        if (!constraint) unknown.push(`the constraint ${key} of ${name}`);
        return constraint ?? [];
    });
    for (const key of Object.keys(field).filter((one)=>CONSTRAINT_KEY.test(one)))unknown.push(`${key} of ${name}, which belongs under constraints`);
    for (const key of (0,keywords/* misspeltKeys */.s)(field, FIELD_KEYS))unknown.push(`the key ${key} of ${name}`);
    const missing = valuesOf(field.missingValues ?? schema.missingValues ?? [
        ''
    ]);
    return {
        name,
        typeInWords: `of the type ${type}${format === 'default' ? '' : `, as ${format}`}`,
        isRequired: required === true,
        isUnique: unique === true,
        hasOpenMark: (type === 'number' || type === 'integer') && (field.decimalChar ?? field.groupChar) === undefined,
        isMissing: (value)=>value === undefined || value === null || typeof value === 'string' && missing.includes(value.trim()),
        read,
        constraints
    };
}
function readerOf(type, format, field) {
    switch(type){
        case 'any':
            return (value)=>value;
        case 'list':
            return listReader(field);
        case 'geopoint':
            return readPoint;
        case 'string':
            return matching([
                'email',
                'uri',
                'uuid'
            ].includes(format) ? formats.fullFormats[format] : undefined);
        case 'duration':
            return matching(/^-?P(?=.)([\d.]+[YMWD])*(T([\d.]+[HMS])+)?$/);
        case 'number':
            return numberReader(field, ()=>true);
        case 'integer':
            return numberReader(field, Number.isInteger);
        case 'year':
            return numberReader({}, (year)=>Number.isInteger(year) && year >= 0 && year <= 9999);
        case 'boolean':
            return booleanReader(field);
        case 'yearmonth':
            return timeReader('%Y-%m');
        case 'date':
        case 'datetime':
            return timeReader(format);
        case 'time':
            return format.includes('%') ? timeReader(format) : timeReader(format, '2000-01-01 ');
        case 'array':
            return jsonReader(Array.isArray);
        case 'object':
        case 'geojson':
            return jsonReader(values/* isObject */.Gv);
        default:
            return undefined;
    }
}
function matching(format) {
    const fits = (text)=>format instanceof RegExp ? format.test(text) : typeof format !== 'function' || format(text) === true;
    return (value)=>typeof value === 'string' && fits(value) ? value : undefined;
}
function numberReader({ decimalChar, groupChar, bareNumber }, fits) {
    const [mark, group] = [
        (0,values/* textOf */.b6)(decimalChar),
        (0,values/* textOf */.b6)(groupChar)
    ];
    const fromText = (text)=>{
        if (/^(nan|[+-]?inf)$/i.test(text)) return Number(text.replace(/inf/i, 'Infinity'));
        const bare = bareNumber === false ? /[+-]?[.,]?\d(?:.*\d)?/.exec(text)?.[0] ?? '' : text;
        const ungrouped = group ? bare.replaceAll(group, '') : bare;
        return (0,util_numbers/* readNumber */.kz)(mark ? ungrouped.replace(mark, '.') : ungrouped);
    };
    return (value)=>{
        const number = typeof value === 'string' ? fromText(value) : value;
        return typeof number === 'number' && fits(number) ? number : undefined;
    };
}
function listReader({ delimiter, itemType }) {
    const readItem = readerOf((0,values/* textOf */.b6)(itemType) ?? 'any', 'default', {});
    return readItem && ((value)=>{
        const items = typeof value === 'string' ? value.split((0,values/* textOf */.b6)(delimiter) ?? ',') : value;
        return Array.isArray(items) && items.every((item)=>readItem(item) !== undefined) ? items : undefined;
    });
}
/** A longitude and a latitude, as `10.1, 54.3`, as a list, or as an object. */ function readPoint(value) {
    const point = jsonReader((parsed)=>typeof parsed === 'object')(value) ?? String(value).split(',');
    const parts = (0,values/* isObject */.Gv)(point) ? [
        point.lon,
        point.lat
    ] : (0,values/* toList */.st)(point);
    const [lon = NaN, lat = NaN] = parts.map((part)=>Number((0,util_numbers/* readNumber */.kz)(String(part), '.')));
    return parts.length === 2 && Math.abs(lon) <= 180 && Math.abs(lat) <= 90 ? [
        lon,
        lat
    ] : undefined;
}
function booleanReader({ trueValues, falseValues }) {
    const truths = (0,values/* toList */.st)(trueValues ?? [
        'true',
        'True',
        'TRUE',
        '1'
    ]);
    const untruths = (0,values/* toList */.st)(falseValues ?? [
        'false',
        'False',
        'FALSE',
        '0'
    ]);
    return (value)=>{
        if (typeof value === 'boolean') return value;
        const text = String(value).trim();
        return truths.includes(text) || (untruths.includes(text) ? false : undefined);
    };
}
function timeReader(format, day = '') {
    const anyWay = (text)=>{
        const instant = (0,instants/* readInstant */.W)(day + text);
        return typeof instant === 'object' ? [
            instant.dayFirst,
            instant.monthFirst
        ].find(Number.isFinite) : instant;
    };
    const parse = format === 'any' ? anyWay : format === 'default' ? (text)=>(0,iso/* parseInstant */.n)(day + text) : strptime(format);
    return parse && ((value)=>typeof value === 'string' || typeof value === 'number' ? parse(String(value).trim()) : undefined);
}
function jsonReader(fits) {
    return (value)=>{
        try {
            const parsed = typeof value === 'string' ? JSON.parse(value) : value;
            return fits(parsed) ? parsed : undefined;
        } catch  {
            return undefined;
        }
    };
}
const LIMITS = new Map([
    [
        'minimum',
        [
            'at least',
            (value, limit)=>value >= limit
        ]
    ],
    [
        'maximum',
        [
            'at most',
            (value, limit)=>value <= limit
        ]
    ],
    [
        'exclusiveMinimum',
        [
            'above',
            (value, limit)=>value > limit
        ]
    ],
    [
        'exclusiveMaximum',
        [
            'below',
            (value, limit)=>value < limit
        ]
    ]
]);
function constraintOf(key, stated, read) {
    const shown = (0,values/* textOf */.b6)(stated) ?? JSON.stringify(stated);
    if (key === 'enum') {
        const allowed = new Set((0,values/* toList */.st)(stated).map((value)=>JSON.stringify(read(value) ?? String(value))));
        const demand = `must be one of ${(0,util_text/* listed */.KE)((0,values/* toList */.st)(stated).map((value)=>JSON.stringify(value)), 8)}`;
        return {
            holds: (value)=>allowed.has(JSON.stringify(value)),
            demand
        };
    }
    if (key === 'pattern') {
        const pattern = (0,rules_pattern/* patternOf */.I)(`^(?:${shown})$`);
        return pattern && {
            holds: (value)=>typeof value !== 'string' || pattern.test(value),
            demand: `must match ${shown}`
        };
    }
    const isOfLength = key === 'minLength' || key === 'maxLength';
    const [words, compare] = LIMITS.get(isOfLength ? key.replace('Length', 'imum') : key) ?? [];
    const limit = isOfLength ? stated : read(stated) ?? (typeof stated === 'string' ? (0,iso/* parseInstant */.n)(stated) : stated);
    if (!compare || typeof limit !== 'number') return undefined;
    if (isOfLength) return {
        holds: (value)=>compare(lengthOf(value), limit),
        demand: `must have a length of ${words} ${shown}`
    };
    return {
        holds: (value)=>compare(Number(value), limit),
        demand: `must be ${words} ${shown}`
    };
}
function lengthOf(value) {
    return (typeof value === 'string' ? Array.from(value) : Object.keys(value)).length;
}
/** A value may come with a label. */ function valuesOf(list) {
    return (0,values/* toList */.st)(list).map((item)=>(0,values/* isObject */.Gv)(item) ? item.value : item);
}

// EXTERNAL MODULE: ./build/src/profile/rules/unique.js
var unique = __webpack_require__("src/profile/rules/unique.js");
;// CONCATENATED MODULE: ./build/src/profile/rules/table-schema.js
// Frictionless Table Schema, v1 and v2.











const SCHEMA_KEYS = [
    'primaryKey',
    'uniqueKeys',
    'foreignKeys',
    'missingValues',
    'fieldsMatch'
];
function isTableSchema(schema) {
    return (0,values/* isObject */.Gv)(schema) && Array.isArray(schema.fields) && !('properties' in schema);
}
function readTableSchema(schema) {
    const unknown = (0,keywords/* misspeltKeys */.s)(schema, SCHEMA_KEYS).map((key)=>`the key ${key}`);
    const primary = (0,values/* toList */.st)(schema.primaryKey).map(String);
    const fields = (0,values/* toList */.st)(schema.fields).map((field)=>readField((0,values/* isObject */.Gv)(field) ? field : {}, schema, unknown));
    for (const field of fields)field.isRequired ||= primary.includes(field.name);
    const keys = [
        primary,
        ...(0,values/* toList */.st)(schema.uniqueKeys).map((key)=>(0,values/* toList */.st)(key).map(String)),
        ...fields.filter(({ isUnique })=>isUnique).map(({ name })=>[
                name
            ])
    ].filter((key)=>key.length > 0);
    for (const name of keys.flat())if (!fields.some((field)=>field.name === name)) unknown.push(`the key field ${name}`);
    const match = (0,values/* toList */.st)(schema.fieldsMatch).join();
    return {
        fields,
        keys: (0,collections/* uniqueBy */.pD)(keys, (key)=>JSON.stringify(key)),
        mayLackColumns: match === 'superset' || match === 'partial',
        mayHaveOthers: match === 'subset' || match === 'partial',
        unknown,
        unchecked: (0,values/* toList */.st)(schema.foreignKeys).length > 0 ? [
            'foreign keys'
        ] : []
    };
}
/** @param isLaterPart The file goes on from another, so it may have no header of its own. */ function tableSchemaRule(schema, isLaterPart = false) {
    return (context)=>{
        const { file, fields } = context;
        const { table } = fields;
        const widthOf = (name)=>table ? (0,formats_fields/* columnsNamed */.Tf)(table.columns, name).length : 1;
        if (table && !isByPosition(schema, fields, isLaterPart)) {
            const unusable = schema.fields.filter(({ name, isRequired })=>widthOf(name) === 0 ? isRequired || !schema.mayLackColumns : widthOf(name) > 1);
            if (unusable.length > 0) return {
                end: ()=>unusable.map(({ name })=>(0,rule/* unusableColumn */.kR)(file, table, name, widthOf(name)))
            };
            const named = new Set([
                '',
                ...schema.fields.map(({ name })=>(0,formats_fields/* columnKey */.qN)(name))
            ]);
            if (!schema.mayHaveOthers && table.columns.some((column)=>!named.has((0,formats_fields/* columnKey */.qN)(column)))) context.tally.add('code/not-allowed', table.line, 'the header has a column that its Table Schema does not list');
        }
        return overRecords(schema, gettersOf(schema, fields, isLaterPart), context);
    };
}
function isByPosition(schema, { table }, isLaterPart) {
    return isLaterPart && schema.fields.every(({ name })=>table && (0,formats_fields/* columnsNamed */.Tf)(table.columns, name).length === 0);
}
/** One for each of the schema's fields. */ function gettersOf(schema, fields, isLaterPart) {
    const isByName = fields.table && !isByPosition(schema, fields, isLaterPart);
    return schema.fields.map(({ name }, index)=>{
        const get = fields.getter(name);
        return isByName ? get : (record)=>Array.isArray(record) ? (0,values/* ownValue */.eC)(record, String(index)) : get(record);
    });
}
function overRecords(schema, getters, context) {
    const { file, fields, tally } = context;
    const columns = schema.fields.map((field, index)=>{
        const get = getters[index];
        return {
            field,
            get,
            numbers: field.hasOpenMark ? new decimal_mark/* NumberColumn */.o(get, fields.table?.decimalMark) : undefined
        };
    });
    const keys = schema.keys.map((names)=>{
        const indexes = names.map((name)=>schema.fields.findIndex((field)=>field.name === name));
        const getter = (name)=>(values)=>values[indexes[names.indexOf(name)] ?? -1];
        return {
            indexes,
            run: (0,unique/* idRule */.MM)(names)({
                ...context,
                fields: {
                    getter
                }
            })
        };
    });
    let isFirst = true;
    const settled = (0,decimal_mark/* onceSettled */.N)(columns.flatMap(({ numbers })=>numbers ?? []), (record, position)=>{
        // In JSON, rows that are lists may have a header too.
        const isHeader = isFirst && columns.every(({ field, get })=>get(record) === field.name);
        isFirst = false;
        if (isHeader) return;
        const values = columns.map(({ field, get, numbers })=>{
            const { name } = field;
            const cell = get(record);
            if (field.isMissing(cell)) {
                if (field.isRequired) tally.add('field/missing', position, `${name} is absent or empty`);
                return undefined;
            }
            const number = typeof cell === 'string' ? numbers?.read(cell) : undefined;
            const value = field.read(typeof number === 'number' ? number : cell);
            if (number === 'ambiguous') tally.add('type/mismatch', position, `${name} ${util_numbers/* AMBIGUOUS_NUMBER */.DT}`);
            else if (value === undefined) tally.add('type/mismatch', position, `${name} must be ${field.typeInWords}`);
            else for (const { holds, demand } of field.constraints)if (!holds(value)) tally.add('code/not-allowed', position, `${name} ${demand}`);
            return value === undefined ? undefined : cell;
        });
        for (const { indexes, run } of keys)if (indexes.every((index)=>!(0,formats_fields/* isAbsent */.W0)(values[index]))) run.take?.(values, position);
    });
    return {
        take: settled.take,
        end (totals) {
            settled.flush();
            for (const { run } of keys)run.end?.(totals);
            const left = [
                ...schema.unknown,
                ...schema.unchecked
            ];
            const message = `Left unchecked in the Table Schema of ${file}: ${(0,util_text/* listed */.KE)(left)}`;
            return left.length > 0 ? [
                (0,problem/* problem */.CC)('input/unchecked', message, {
                    file,
                    line: 1
                })
            ] : [];
        }
    };
}


/***/ })

};
