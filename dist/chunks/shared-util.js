export const id = "shared-util";
export const ids = ["shared-util"];
export const modules = {

/***/ "src/util/violations.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ causesOf; },
/* harmony export */   t: function() { return /* binding */ demandOf; }
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/values.js");


const TYPE_WORDS = {
    string: 'text',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    array: 'a list',
    object: 'a map'
};
const PATTERN_WORDS = {
    '\\S': 'must not be empty',
    '^\\w([\\w.+=@-]*\\w)?$': 'must be a plain folder name',
    '^(/|$)': 'must be a JSON pointer, which starts with "/"',
    '^[^#]+#.+$': 'must name a file and a field, as in documents.jsonl#id'
};
/** What a schema demands of a value that breaks it, as in "must be a list". It draws on the schema alone. */ function demandOf(error) {
    switch(error.keyword){
        case 'required':
            return 'is missing';
        case 'type':
            {
                const types = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .toList */ .st)(error.params.type).map((type)=>TYPE_WORDS[type] ?? type);
                return `must be ${types.join(' or ')}`;
            }
        case 'enum':
            {
                const choices = error.params.allowedValues.map((value)=>JSON.stringify(value));
                return `must be one of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(choices, 8)}`;
            }
        case 'additionalProperties':
            return 'has a key that the schema does not allow';
        case 'pattern':
            return PATTERN_WORDS[error.params.pattern] ?? `must match ${error.params.pattern}`;
        case 'minItems':
            return error.params.limit === 1 ? 'must not be an empty list' : `must have at least ${error.params.limit} items`;
        default:
            return error.message ?? `breaks ${error.keyword}`;
    }
}
/** Leaves out the errors that only say that a branch failed: the branch's own errors say why. */ function causesOf(errors) {
    return (errors ?? []).filter(({ keyword })=>keyword !== 'if');
}


/***/ }),

/***/ "src/util/yaml-slips.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ slipIn; }
/* harmony export */ });
const SLIPS = [
    [
        /^```/m,
        'has a Markdown code fence'
    ],
    [
        /^ *\u00a0|^[ \w-]*[:-]\u00a0/m,
        'has a no-break space where a plain one belongs'
    ]
];
/** What copying from a page leaves in YAML, and a parser blames on something else. */ function slipIn(text) {
    for (const [sign, why] of SLIPS){
        const offset = text.search(sign);
        if (offset >= 0) return {
            why,
            line: text.slice(0, offset).split('\n').length
        };
    }
    return undefined;
}


/***/ }),

/***/ "src/util/yaml.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: function() { return /* binding */ parseYaml; }
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("yaml/dist/index.js");
/* harmony import */ var _yaml_slips_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/util/yaml-slips.js");


const MAX_ALIAS_EXPANSION = 1000;
const MAX_NESTING = 500;
const TOO_DEEP = 'It nests too deeply';
/** Parses YAML, or JSON, and keeps the line of every key. An error's text may quote the file. */ function parseYaml(written) {
    const text = written.replace(/\r(?!\n)/g, '\n');
    const deep = lineTooDeep(text);
    if (deep) return {
        error: TOO_DEEP,
        line: deep
    };
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text, {
        lineCounter,
        merge: true,
        prettyErrors: false,
        logLevel: 'error'
    });
    const lineAt = (offset = 0)=>Math.max(1, lineCounter.linePos(offset).line);
    const [error] = document.errors;
    if (error) {
        const reason = error.message.includes('call stack') ? TOO_DEEP : error.message;
        const slip = (0,_yaml_slips_js__WEBPACK_IMPORTED_MODULE_1__/* .slipIn */ .q)(text);
        return slip ? {
            error: `It ${slip.why}`,
            line: slip.line
        } : {
            error: reason,
            line: lineAt(error.pos[0])
        };
    }
    const lineOf = (keys)=>{
        let node = document.contents;
        let offset;
        for (const key of keys){
            const child = childOf(node, String(key));
            if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(child?.label)) break;
            offset = child.label.range?.[0];
            node = child.value;
        }
        return lineAt(offset);
    };
    try {
        return {
            value: document.toJS({
                maxAliasCount: MAX_ALIAS_EXPANSION
            }),
            lineOf
        };
    } catch (failure) {
        // Only aliases fail here. The first is most likely a glob that lacks its quotes.
        let offset;
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
            Alias: (_, { range })=>void (offset ??= range?.[0])
        });
        return {
            error: failure.message,
            line: lineAt(offset)
        };
    }
}
/** The parser recurses, and a stack that runs out while V8 compiles a regular expression ends the process. */ function lineTooDeep(text) {
    let [line, brackets, indicators] = [
        1,
        0,
        0
    ];
    for (const token of text.length > MAX_NESTING ? new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text) : []){
        if (token === '[' || token === '{') brackets++;
        else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
        else if (brackets === 0 && (token === '-' || token === '?' || token === ':')) indicators++;
        else if (token.includes('\n')) [line, indicators] = [
            line + token.split('\n').length - 1,
            0
        ];
        if (brackets + indicators > MAX_NESTING) return line;
    }
    return undefined;
}
function childOf(node, key) {
    if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node)) return {
        label: node.items[Number(key)],
        value: node.items[Number(key)]
    };
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node)) return undefined;
    const pair = node.items.find((item)=>(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item.key) && String(item.key.value) === key);
    return pair && {
        label: pair.key,
        value: pair.value
    };
}


/***/ })

};
