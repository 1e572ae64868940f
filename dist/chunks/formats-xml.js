export const id = "formats-xml";
export const ids = ["formats-xml"];
export const modules = {

/***/ "src/formats/xml.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: function() { return /* binding */ read; }
});

// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
// EXTERNAL MODULE: ./build/src/util/values.js
var values = __webpack_require__("src/util/values.js");
// EXTERNAL MODULE: ./build/src/formats/fields.js
var fields = __webpack_require__("src/formats/fields.js");
// EXTERNAL MODULE: ./build/src/formats/format.js
var format = __webpack_require__("src/formats/format.js");
// EXTERNAL MODULE: ./build/src/formats/head.js
var formats_head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./build/src/formats/pages.js
var pages = __webpack_require__("src/formats/pages.js");
// EXTERNAL MODULE: ./build/src/formats/records.js
var records = __webpack_require__("src/formats/records.js");
// EXTERNAL MODULE: ./build/src/formats/refusals.js
var refusals = __webpack_require__("src/formats/refusals.js");
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.js + 12 modules
var encoding = __webpack_require__("@exodus/bytes/fallback/encoding.js");
// EXTERNAL MODULE: ./node_modules/entities/dist/decode.js + 3 modules
var decode = __webpack_require__("entities/dist/decode.js");
// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__("saxes/saxes.js");
;// CONCATENATED MODULE: ./build/src/formats/xml-elements.js






const NONE = [];
const KNOWN_ENTITIES = entities(false);
const ANY_ENTITIES = entities(true);
/** Shows a file's elements to the visitor, and pauses after each piece of its text. */ async function* visitElements(input, head, visitor) {
    const { file } = input;
    const parser = new saxes/* SaxesParser */.wT();
    let hasRoot = false;
    let line = 1;
    parser.ENTITIES = KNOWN_ENTITIES;
    // With one handler more, V8 would keep the parser's properties in a dictionary, at half the speed.
    parser.on('doctype', ()=>parser.ENTITIES = ANY_ENTITIES);
    parser.on('opentagstart', ()=>line = parser.line - Number(parser.column === 0));
    parser.on('opentag', ({ name, attributes })=>{
        hasRoot = true;
        visitor.open(name, Object.keys(attributes).length > 0 ? Object.entries(attributes) : NONE, line);
    });
    parser.on('text', visitor.text);
    parser.on('cdata', visitor.text);
    parser.on('closetag', visitor.close);
    parser.on('error', ({ message })=>{
        // Many feeds have a blank line above their declaration, and feed readers accept that.
        if (!hasRoot && message.includes('declaration must be at the start')) return;
        const page = (0,pages/* asHtml */.Ij)(head.text, file);
        if (page) throw new format/* Refusal */.P(page);
        throw (0,refusals/* refusal */.x5)('parse/xml', file, `is not well-formed XML, on line ${parser.line}`, parser.line);
    });
    for await (const piece of input.text({
        encoding: encodingOf(head)
    })){
        parser.write(piece);
        yield;
    }
    parser.close();
    yield;
}
/** Keeps what it is shown, so that a second visitor needs no second parse. */ class Recording {
    first;
    /** An element's start, some text, or nothing for an element's end. */ events = [];
    constructor(first){
        this.first = first;
    }
    open = (name, attributes, line)=>{
        this.events.push([
            name,
            attributes,
            line
        ]);
        this.first.open(name, attributes, line);
    };
    text = (text)=>{
        this.events.push(text);
        this.first.text(text);
    };
    close = ()=>{
        this.events.push(undefined);
        this.first.close();
    };
    /** Does what `visitElements` would. */ *playTo(visitor) {
        for (const event of this.events){
            if (event === undefined) visitor.close();
            else if (typeof event === 'string') visitor.text(event);
            else visitor.open(event[0], event[1], event[2]);
        }
        yield;
    }
}
/** An entity that a DOCTYPE may define stays as it is written, so nothing is fetched or expanded. */ function entities(hasDoctype) {
    const others = new Proxy({}, {
        get (_, name) {
            if (!/^[\p{L}_:][\p{L}\d_:.-]*$/u.test(name)) return undefined;
            const text = (0,decode/* decodeHTMLStrict */.hl)(`&${name};`);
            return hasDoctype || text !== `&${name};` ? text : undefined;
        }
    });
    return Object.setPrototypeOf({
        amp: '&',
        apos: "'",
        gt: '>',
        lt: '<',
        quot: '"'
    }, others);
}
/** A byte order mark wins. A declaration that can be read as ASCII is not in UTF-16, whatever it says. */ function encodingOf({ bytes }) {
    const start = bytes.toString('latin1', 0, 200);
    if (/^(\xff\xfe|<\0)/.test(start)) return 'utf-16le';
    if (/^(\xfe\xff|\0<)/.test(start)) return 'utf-16be';
    const declared = (0,encoding/* normalizeEncoding */.l)(/^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)/.exec(start)?.[1] ?? 'utf-8');
    return !declared || /^(utf-16|replacement)/.test(declared) ? undefined : declared;
}

;// CONCATENATED MODULE: ./build/src/formats/xml-paths.js


/** Where the usual vocabularies keep their records, by the root's name without its prefix. */ const RECORDS_BY_ROOT = new Map([
    [
        'rss',
        [
            'channel',
            'item'
        ]
    ],
    [
        'RDF',
        [
            'item'
        ]
    ],
    [
        'feed',
        [
            'entry'
        ]
    ],
    [
        'tv',
        [
            'programme'
        ]
    ],
    [
        'urlset',
        [
            'url'
        ]
    ],
    [
        'sitemapindex',
        [
            'sitemap'
        ]
    ]
]);
/** Children that are often alone and often not. They are lists in every version of a file. */ const ALWAYS_LISTS = /^(item\/category|entry\/(category|link)|programme\/category|tv\/channel)$/;
/** All the elements that one path from the root leads to. */ class Path {
    name;
    parent;
    children = new Map();
    count = 0;
    /** Whether any parent has more than one of them. */ isList;
    hasText = false;
    hasAttributes = false;
    /** The number of the parent of the latest of them. */ lastParent = -1;
    constructor(name, parent){
        this.name = name;
        this.parent = parent;
        this.isList = parent !== undefined && (ALWAYS_LISTS.test(`${parent.name}/${name}`) || isPlural(parent.name, name));
    }
    get pointer() {
        return this.parent ? `${this.parent.pointer}/${this.name}` : '';
    }
    get hasFields() {
        return this.children.size > 0 || this.hasAttributes;
    }
    child(name) {
        let child = this.children.get(name);
        if (!child) this.children.set(name, child = new Path(name, this));
        return child;
    }
}
/** Notes the paths of a document below `top`, which stands for the document itself. */ function survey(top) {
    let path = top;
    let depth = 0;
    let paths = 0;
    return {
        open (name, attributes) {
            if (++depth > limits/* LIMITS */.b.nesting) throw (0,refusals/* tooMany */.Ot)('levels of nesting', limits/* LIMITS */.b.nesting);
            const parent = path.count;
            path = path.child(name);
            if (path.count++ === 0 && ++paths > limits/* LIMITS */.b.xmlPaths) throw (0,refusals/* tooMany */.Ot)('different paths', limits/* LIMITS */.b.xmlPaths);
            path.isList ||= path.lastParent === parent;
            path.lastParent = parent;
            path.hasAttributes ||= attributes.length > 0;
        },
        text: (text)=>void (path.hasText ||= text.trim() !== ''),
        close () {
            depth--;
            path = path.parent ?? top;
        }
    };
}
/** The records of a known vocabulary, also where this file has none. */ function knownRecords(root) {
    const [, prefix = '', name = ''] = /^(.*:)?(.*)$/.exec(root.name) ?? [];
    const steps = RECORDS_BY_ROOT.get(name);
    const [first = ''] = steps ?? [];
    const own = root.children.has(first) || name === 'RDF' ? '' : prefix;
    // Other vocabularies use the same names for their root.
    const isOther = name === 'RDF' ? !root.children.has('channel') : name === 'feed' && !isAtom(root, own);
    return isOther ? undefined : steps?.reduce((path, step)=>path.child(own + step), root);
}
function isAtom({ children }, prefix) {
    const isForeignList = ({ name, isList })=>isList && !/(^|:)(link|author|contributor|category)$/.test(name);
    return children.has(`${prefix}entry`) || ![
        ...children.values()
    ].some(isForeignList);
}
/** The outermost repeated elements: of several kinds, the most numerous of those that have fields. */ function repeatedRecords(root) {
    const [best] = listsBelow(root).sort((a, b)=>Number(b.hasFields) - Number(a.hasFields) || b.count - a.count);
    if (best) return best;
    // Nothing repeats, so a list can have only one item. That is the innermost of the elements that stand alone.
    let only;
    for(let path = onlyChild(root); path?.hasFields; path = onlyChild(path))only = path;
    return only;
}
/** Where the records would be, in a document that is only empty elements around them, or has an empty `<prices/>`. */ function absentRecords(parent) {
    if (parent.children.size === 0) return parent.hasText ? undefined : parent.child('*');
    const only = onlyChild(parent);
    if (only) return only.hasAttributes && only.children.size === 0 ? undefined : absentRecords(only);
    const isEmptyList = ({ name, hasFields, hasText })=>!hasFields && !hasText && /[^su]s$|list$/i.test(name);
    return [
        ...parent.children.values()
    ].find(isEmptyList)?.child('*');
}
function listsBelow(parent) {
    return [
        ...parent.children.values()
    ].flatMap((path)=>path.isList ? [
            path
        ] : listsBelow(path));
}
/** One `<price>` in `<prices>` is a list too. */ function isPlural(parent, child) {
    const item = child.toLowerCase();
    const plurals = [
        `${item}s`,
        `${item}es`,
        `${item.replace(/y$/, 'i')}es`,
        `${item}list`,
        `${item}_list`
    ];
    return plurals.includes(parent.toLowerCase());
}
function onlyChild({ children }) {
    return children.size === 1 ? [
        ...children.values()
    ][0] : undefined;
}

;// CONCATENATED MODULE: ./build/src/formats/xml.js










/** The field for the text of an element that also has fields. */ const TEXT = '#text';
/** The elements of a larger file would take too much memory, so it is parsed again. */ const LARGEST_RECORDED = 2 * 2 ** 20;
/**
 * A record is a repeated element. The elements are visited twice: first to find the records and the children that
 * repeat, so that a field has the same form in every record, and then to build them.
 */ const read = async function*(input) {
    const { file } = input;
    const head = await (0,formats_head/* openHead */.n)(input);
    const page = (0,pages/* asWholePage */.JJ)(head.text, file);
    if (page) throw new format/* Refusal */.P(page);
    if (head.size > limits/* LIMITS */.b.xmlBytes) throw (0,refusals/* tooBig */.xu)('it', limits/* LIMITS */.b.xmlBytes);
    const top = new Path('');
    const surveyor = survey(top);
    const recording = head.size <= LARGEST_RECORDED ? new Recording(surveyor) : undefined;
    const surveyed = visitElements(input, head, recording ?? surveyor);
    while(!(await surveyed.next()).done);
    const [root = top] = top.children.values();
    if (/^(\w+:)?html$/i.test(root.name)) throw (0,refusals/* refusal */.x5)('parse/html', file, 'is an HTML page, not data');
    const records = recordsOf(root, input);
    const list = {
        path: records.pointer,
        fields: (0,fields/* jsonFields */.yX)(),
        role: 'both'
    };
    const builder = new Builder(top, records, list);
    const built = recording?.playTo(builder) ?? visitElements(input, head, builder);
    try {
        while(!(await built.next()).done)if (builder.batch.records.length > 0) yield builder.takeBatch();
    } finally{
        await built.return(undefined);
    }
    if (records.count === 0) yield builder.takeBatch();
    yield {
        list: {
            path: '',
            fields: (0,fields/* jsonFields */.yX)(),
            role: 'content'
        },
        records: [
            builder.rest
        ],
        positions: [
            1
        ]
    };
    return {
        outline: 'list',
        count: records.count,
        problems: []
    };
};
/** A document without a list is one record. */ function recordsOf(root, { file, at }) {
    const known = knownRecords(root);
    if (!at) return known ?? repeatedRecords(root) ?? absentRecords(root) ?? root;
    const named = (0,values/* pointerKeys */.mP)(at).reduce((path, name)=>path?.children.get(name), root.parent);
    if (!named) throw (0,refusals/* refusal */.x5)('structure/no-records', file, `has no elements at ${at}`);
    return named;
}
/** Builds the records, and the rest of the document around them. */ class Builder {
    records;
    list;
    rest = {};
    batch;
    parents = [];
    current;
    held = 0;
    heldOutside = 0;
    constructor(top, records, list){
        this.records = records;
        this.list = list;
        this.batch = {
            list,
            records: [],
            positions: []
        };
        this.current = {
            path: top,
            attributes: [],
            fields: this.rest,
            text: '',
            line: 1
        };
    }
    takeBatch() {
        const { batch, list } = this;
        this.batch = {
            list,
            records: [],
            positions: []
        };
        return batch;
    }
    open = (name, attributes, line)=>{
        const path = this.current.path.child(name);
        if (path === this.records) this.heldOutside = this.held;
        if (++this.held > limits/* LIMITS */.b.xmlElements) throw (0,refusals/* tooMany */.Ot)('elements in and around one record', limits/* LIMITS */.b.xmlElements);
        this.parents.push(this.current);
        const own = attributes.length > 0 ? attributes.filter(([key])=>!/^xmlns(:|$)/.test(key)) : attributes;
        this.current = {
            path,
            attributes: own,
            text: '',
            line
        };
    };
    text = (text)=>{
        if (this.current.path.hasText) this.current.text += text;
    };
    close = ()=>{
        const element = this.current;
        const { path, attributes, fields, text, line } = element;
        const parent = this.current = this.parents.pop() ?? element;
        if (path === this.records) {
            this.held = this.heldOutside;
            this.batch.records.push(path.hasFields ? objectOf(element) : text.trim());
            this.batch.positions.push(line);
            return;
        }
        const siblings = parent.fields ??= {};
        if (fields || path.hasFields && !path.hasText) {
            add(siblings, path.name, objectOf(element), path.isList);
            return;
        }
        // Text stays text whether or not it has attributes, which go beside it: `guid` and `guid.isPermaLink`.
        add(siblings, path.name, text.trim(), path.isList);
        for (const [name, value] of attributes)add(siblings, `${path.name}.${name}`, value, path.isList);
    };
}
/** An attribute that has the name of a child gets an `@`. */ function objectOf({ path, attributes, fields = {}, text }) {
    for (const [name, value] of attributes)(0,records/* setOwn */.P5)(fields, path.children.has(name) ? `@${name}` : name, value);
    if (text.trim() !== '') fields[TEXT] = text.trim();
    return fields;
}
function add(fields, name, value, isList) {
    const earlier = isList && (0,values/* ownValue */.eC)(fields, name);
    if (Array.isArray(earlier)) earlier.push(value);
    else (0,records/* setOwn */.P5)(fields, name, isList ? [
        value
    ] : value);
}


/***/ })

};
