export const id = "library-iconv-lite";
export const ids = ["library-iconv-lite"];
export const modules = {

/***/ "iconv-lite/dist/lib/index-web.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  "default": function() { return /* binding */ index_web; }
});

// UNUSED EXPORTS: addEncoding, decode, decodeWebStream, encode, encodeWebStream, encodingExists, getCodec, getDecoder, getEncoder, getEncodings, setBackend

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/internal.js
var internal_namespaceObject = {};
__webpack_require__.r(internal_namespaceObject);
__webpack_require__.d(internal_namespaceObject, {
  _bytes: function() { return _bytes; },
  _cesu8: function() { return _cesu8; },
  _utf8: function() { return _utf8; },
  base64: function() { return base64; },
  binary: function() { return binary; },
  cesu8: function() { return cesu8; },
  hex: function() { return hex; },
  unicode11utf8: function() { return unicode11utf8; },
  utf8: function() { return utf8; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/utf32.js
var utf32_namespaceObject = {};
__webpack_require__.r(utf32_namespaceObject);
__webpack_require__.d(utf32_namespaceObject, {
  ucs4: function() { return ucs4; },
  ucs4be: function() { return ucs4be; },
  ucs4le: function() { return ucs4le; },
  utf32: function() { return utf32; },
  utf32be: function() { return utf32be; },
  utf32le: function() { return utf32le; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/utf16.js
var utf16_namespaceObject = {};
__webpack_require__.r(utf16_namespaceObject);
__webpack_require__.d(utf16_namespaceObject, {
  csunicode: function() { return csunicode; },
  iso10646ucs2: function() { return iso10646ucs2; },
  ucs2: function() { return ucs2; },
  unicode: function() { return unicode; },
  unicodefeff: function() { return unicodefeff; },
  unicodefffe: function() { return unicodefffe; },
  utf16: function() { return utf16; },
  utf16be: function() { return utf16be; },
  utf16le: function() { return utf16le; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/utf7.js
var utf7_namespaceObject = {};
__webpack_require__.r(utf7_namespaceObject);
__webpack_require__.d(utf7_namespaceObject, {
  unicode11utf7: function() { return unicode11utf7; },
  utf7: function() { return utf7; },
  utf7imap: function() { return utf7imap; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/eucjp.js
var eucjp_namespaceObject = {};
__webpack_require__.r(eucjp_namespaceObject);
__webpack_require__.d(eucjp_namespaceObject, {
  eucjp: function() { return eucjp; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/iso2022jp.js
var iso2022jp_namespaceObject = {};
__webpack_require__.r(iso2022jp_namespaceObject);
__webpack_require__.d(iso2022jp_namespaceObject, {
  csiso2022jp: function() { return csiso2022jp; },
  iso2022jp: function() { return iso2022jp; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/sbcs-codec.js
var sbcs_codec_namespaceObject = {};
__webpack_require__.r(sbcs_codec_namespaceObject);
__webpack_require__.d(sbcs_codec_namespaceObject, {
  _sbcs: function() { return _sbcs; }
});

// NAMESPACE OBJECT: ./node_modules/iconv-lite/dist/encodings/dbcs-codec.js
var dbcs_codec_namespaceObject = {};
__webpack_require__.r(dbcs_codec_namespaceObject);
__webpack_require__.d(dbcs_codec_namespaceObject, {
  _dbcs: function() { return _dbcs; }
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/utils.js
function canonicalizeEncoding(encoding) {
    encoding = "" + encoding;
    let start = 0;
    let end = encoding.length;
    while (start < end && isAsciiWhitespace(encoding.charCodeAt(start)))
        start++;
    while (end > start && isAsciiWhitespace(encoding.charCodeAt(end - 1)))
        end--;
    const label = encoding.slice(start, end);
    for (let i = 0; i < label.length; i++) {
        const code = label.charCodeAt(i);
        if (code <= 0x08 || code === 0x0b || (code >= 0x0e && code <= 0x1f) || code >= 0x7f) {
            return label;
        }
    }
    return label.toLowerCase().replace(/:\d{4}$|[^0-9a-z]/g, "");
}
function isAsciiWhitespace(code) {
    return code === 0x20 || code === 0x09 || code === 0x0a || code === 0x0c || code === 0x0d;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/bom-handling.js
const BOMChar = "\uFEFF";
const BOM_BYTES = Symbol("bomBytes");
class PrependBOM {
    constructor(encoder) {
        this.encoder = encoder;
        this.addBOM = true;
    }
    write(str) {
        const res = this.addBOM && this.encoder.writeWithBOM
            ? this.encoder.writeWithBOM(str)
            : this.encoder.write(this.addBOM ? BOMChar + str : str);
        if (res !== null)
            this.addBOM = false;
        return res;
    }
    end() {
        return this.encoder.end();
    }
}
class StripBOM {
    #bomOffset = 0;
    constructor(decoder, options) {
        this.decoder = decoder;
        this.pass = false;
        this.options = options || {};
    }
    write(buf) {
        let res = this.decoder.write(buf);
        if (this.pass) {
            return res;
        }
        const bom = this.decoder[BOM_BYTES];
        if (bom) {
            for (let i = 0; i < buf.length && this.#bomOffset < bom.length; i++) {
                if (buf[i] !== bom[this.#bomOffset]) {
                    this.pass = true;
                    return res;
                }
                this.#bomOffset++;
            }
        }
        if (!res) {
            return res;
        }
        if (res[0] === BOMChar) {
            res = res.slice(1);
            if (typeof this.options.stripBOM === "function") {
                this.options.stripBOM();
            }
        }
        this.pass = true;
        return res;
    }
    end() {
        this.pass = false;
        this.#bomOffset = 0;
        return this.decoder.end();
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/fatal-decoder.js
class FatalDecoder {
    #create;
    #decoder;
    constructor(create) {
        this.#create = create;
        this.#decoder = create();
    }
    write(buf) {
        try {
            return this.#decoder.write(buf);
        }
        catch (e) {
            this.#decoder = this.#create();
            throw e;
        }
    }
    end() {
        try {
            return this.#decoder.end();
        }
        catch (e) {
            this.#decoder = this.#create();
            throw e;
        }
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/decoder-input.js
function isBuffer(input) {
    const tag = Object.prototype.toString.call(input);
    return tag === "[object ArrayBuffer]" || tag === "[object SharedArrayBuffer]";
}
function toBytes(input) {
    if (ArrayBuffer.isView(input)) {
        return input.byteLength ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength) : new Uint8Array(0);
    }
    if (isBuffer(input)) {
        return input.byteLength ? new Uint8Array(input) : new Uint8Array(0);
    }
    throw new TypeError("iconv-lite can only decode a BufferSource (ArrayBuffer or ArrayBuffer view).");
}
class InputDecoder {
    #decoder;
    constructor(decoder) {
        this.#decoder = decoder;
    }
    write(buf) {
        return this.#decoder.write(buf instanceof Uint8Array ? buf : toBytes(buf));
    }
    end() {
        return this.#decoder.end();
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/web-streams.js
class CodecTransformer {
    #codec;
    #encoding;
    constructor(codec, encoding) {
        this.#codec = codec;
        this.#encoding = encoding;
    }
    transform(chunk, controller) {
        if (this.#encoding && typeof chunk !== "string")
            chunk = `${chunk}`;
        this.#enqueue(this.#codec.write(chunk), controller);
    }
    flush(controller) {
        this.#enqueue(this.#codec.end(), controller);
    }
    #enqueue(result, controller) {
        if (result?.length)
            controller.enqueue(result);
    }
}
function createEncodeWebStream(encoder) {
    return new TransformStream(new CodecTransformer(encoder, true));
}
function createDecodeWebStream(decoder) {
    return new TransformStream(new CodecTransformer(decoder, false));
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/conversion.js





class Converter {
    resolveCodec(definitions, cache, encoding) {
        let enc = canonicalizeEncoding(encoding);
        if (cache[enc])
            return enc;
        let codecOptions = {};
        const seen = new Set();
        let optionsName;
        while (true) {
            if (seen.has(enc))
                throw new Error("Encoding alias cycle: " + enc);
            seen.add(enc);
            if (optionsName === undefined && cache[enc])
                return enc;
            const codecDef = definitions[enc];
            switch (typeof codecDef) {
                case "string":
                    enc = codecDef;
                    break;
                case "object":
                    if (!codecDef)
                        throw new Error("Invalid encoding definition: " + enc);
                    if (optionsName === undefined)
                        optionsName = enc;
                    codecOptions = { ...codecDef, ...codecOptions };
                    enc = codecDef.type;
                    break;
                case "function": {
                    const Codec = codecDef;
                    codecOptions.encodingName = optionsName === undefined ? enc : optionsName;
                    const codec = new Codec(codecOptions, this);
                    if ((!("createEncoder" in codec && typeof codec.createEncoder === "function") && !("encoder" in codec && typeof codec.encoder === "function")) ||
                        (!("createDecoder" in codec && typeof codec.createDecoder === "function") && !("decoder" in codec && typeof codec.decoder === "function"))) {
                        throw new TypeError("Codec must provide encoder and decoder factories or constructors: " + enc);
                    }
                    cache[codecOptions.encodingName] = codec;
                    return codecOptions.encodingName;
                }
                default:
                    throw new RangeError("Encoding not recognized: '" + encoding + "' (searched as: '" + enc + "')");
            }
        }
    }
    encode(str, encoding, options) {
        if (typeof str !== "string") {
            throw new TypeError("iconv-lite can only encode() strings.");
        }
        const encoder = this.getEncoder(encoding, options);
        if (encoder.encode)
            return encoder.encode(str);
        const res = encoder.write(str);
        if (res === null)
            return null;
        const trail = encoder.end();
        if (trail === null)
            return null;
        return (trail && trail.length > 0) ? this.backend.concatByteResults([res, trail]) : res;
    }
    decode(buf, encoding, options) {
        if (typeof buf === "string") {
            throw new TypeError("iconv-lite can't decode() strings. Please pass Buffer or Uint8Array instead.");
        }
        const bytes = buf instanceof Uint8Array ? buf : toBytes(buf);
        const decoder = this.#createDecoder(this.getCodec(encoding), options);
        if (decoder.decode)
            return decoder.decode(bytes);
        const res = decoder.write(bytes);
        const trail = decoder.end();
        return trail ? (res + trail) : res;
    }
    getEncoder(encoding, options) {
        if (options?.invalidCharHandler !== undefined && typeof options.invalidCharHandler !== "function") {
            throw new TypeError("invalidCharHandler must be a function");
        }
        const codec = this.getCodec(encoding);
        let encoder;
        if ("createEncoder" in codec && codec.createEncoder) {
            encoder = codec.createEncoder(options, this);
        }
        else {
            const Encoder = codec.encoder;
            encoder = new Encoder(options, codec, this.backend);
        }
        if (codec.bomAware && options && options.addBOM) {
            encoder = new PrependBOM(encoder);
        }
        return encoder;
    }
    getDecoder(encoding, options) {
        const codec = this.getCodec(encoding);
        if (!options?.fatal)
            return new InputDecoder(this.#createDecoder(codec, options));
        const captured = { ...options };
        return new InputDecoder(new FatalDecoder(() => this.#createDecoder(codec, captured)));
    }
    #createDecoder(codec, options) {
        let decoder;
        if ("createDecoder" in codec && codec.createDecoder) {
            decoder = codec.createDecoder(options, this);
        }
        else {
            const Decoder = codec.decoder;
            decoder = new Decoder(options, codec, this.backend);
        }
        if (codec.bomAware && !(options && options.stripBOM === false)) {
            decoder = new StripBOM(decoder, options);
        }
        return decoder;
    }
    get supportsWebStreams() {
        return typeof TransformStream === "function";
    }
    encodeWebStream(encoding, options) {
        this.#checkWebStreams();
        return createEncodeWebStream(this.getEncoder(encoding, options));
    }
    decodeWebStream(encoding, options) {
        this.#checkWebStreams();
        return createDecodeWebStream(this.getDecoder(encoding, options));
    }
    #checkWebStreams() {
        if (!this.supportsWebStreams)
            throw new Error("iconv-lite Web Streams require a global TransformStream implementation.");
    }
}
if ("\u0100".charCodeAt(0) !== 0x100) {
    console.error("iconv-lite warning: js files use non-utf8 encoding. See https://github.com/pillarjs/iconv-lite/blob/HEAD/docs/working-with-encodings.md#serve-bundles-as-utf-8 for more info.");
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/encoding-registry.js

class EncodingRegistry {
    static extend(registry, definitions, options = {}) {
        if (!definitions || typeof definitions !== "object" || Array.isArray(definitions)) {
            throw new TypeError("Encoding definitions must be an object");
        }
        if (!options || typeof options !== "object" || Array.isArray(options) ||
            (options.replace !== undefined && typeof options.replace !== "boolean")) {
            throw new TypeError("Encoding registration options must contain a boolean replace option");
        }
        const additions = Object.create(null);
        for (const [label, definition] of Object.entries(definitions)) {
            const name = this.#key(label, registry);
            if (Object.hasOwn(additions, name) && !this.#same(additions[name], definition)) {
                throw new Error("Duplicate encoding label: " + label);
            }
            additions[name] = definition;
        }
        const next = Object.assign(Object.create(null), registry, additions);
        let changed = false;
        for (const name of Object.keys(additions)) {
            const definition = this.#definition(additions[name], next);
            if (Object.hasOwn(registry, name) && this.#same(registry[name], definition)) {
                next[name] = registry[name];
                continue;
            }
            if (Object.hasOwn(registry, name) && !options.replace) {
                throw new Error("Encoding already registered: " + name);
            }
            next[name] = definition;
            changed = true;
        }
        for (const name of Object.keys(additions))
            this.#validateAlias(name, next);
        return changed ? next : registry;
    }
    static #key(label, registry) {
        if (Object.hasOwn(registry, label))
            return label;
        const name = canonicalizeEncoding(label);
        if (!/^[a-z0-9]+$/.test(name))
            throw new TypeError("Invalid encoding label: " + label);
        return name;
    }
    static #definition(definition, registry) {
        if (typeof definition === "string")
            return this.#key(definition, registry);
        if (typeof definition === "function") {
            try {
                Reflect.construct(Object, [], definition);
            }
            catch {
                throw new TypeError("Encoding codecs must be constructors");
            }
            return definition;
        }
        if (definition && typeof definition === "object" && !Array.isArray(definition) &&
            Object.hasOwn(definition, "type") && typeof definition.type === "string") {
            return { ...definition, type: this.#key(definition.type, registry) };
        }
        throw new TypeError("An encoding definition must be a codec constructor, alias, or object with a type");
    }
    static #same(left, right) {
        if (left === right)
            return true;
        if (!left || !right || typeof left !== "object" || typeof right !== "object")
            return false;
        const keys = Object.keys(left);
        return keys.length === Object.keys(right).length &&
            keys.every(key => Object.hasOwn(right, key) && Object.is(Reflect.get(left, key), Reflect.get(right, key)));
    }
    static #validateAlias(name, registry) {
        const seen = new Set();
        while (true) {
            if (seen.has(name))
                throw new Error("Encoding alias cycle: " + name);
            seen.add(name);
            const definition = registry[name];
            if (typeof definition === "function")
                return;
            if (typeof definition === "string")
                name = definition;
            else if (definition && typeof definition.type === "string")
                name = definition.type;
            else
                throw new Error("Encoding alias target not found: " + name);
        }
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/iconv.js


const MAX_CACHED_LABELS = 256;
class Iconv extends Converter {
    #backend;
    #getEncodings;
    #labelKeys = new Map();
    #labelRegistry = null;
    #resolvedKey = "";
    constructor(backend, getEncodings) {
        super();
        this.encodings = null;
        this.#getEncodings = getEncodings;
        this._codecDataCache = Object.create(null);
        for (const method of [
            "encode", "decode", "encodingExists", "getEncodings", "addEncoding", "getCodec",
            "getEncoder", "getDecoder", "encodeWebStream", "decodeWebStream", "setBackend"
        ]) {
            Object.assign(this, { [method]: this[method].bind(this) });
        }
        if (backend !== undefined)
            this.setBackend(backend);
    }
    get backend() {
        if (this.#backend === undefined)
            throw new Error("iconv-lite backend is not set. Please use iconv.setBackend().");
        return this.#backend;
    }
    set backend(backend) {
        this.#backend = backend;
    }
    encodingExists(enc) {
        try {
            this.getCodec(enc);
            return true;
        }
        catch (e) {
            return false;
        }
    }
    getEncodings() {
        const registry = this.encodings ??= this.#getEncodings();
        return Object.keys(registry).filter(name => name[0] !== "_" && typeof registry[name] !== "string").sort();
    }
    addEncoding(definitions, options) {
        const registry = this.encodings || this.#getEncodings();
        const next = EncodingRegistry.extend(registry, definitions, options);
        this.encodings = next;
        if (next !== registry)
            this._codecDataCache = Object.create(null);
    }
    getCodec(encoding) {
        if (typeof encoding === "string" && this.encodings === this.#labelRegistry) {
            const key = this.#labelKeys.get(encoding);
            const codec = key === undefined ? undefined : this._codecDataCache[key];
            if (codec)
                return codec;
        }
        const codec = this.#resolveCodec(encoding);
        if (typeof encoding === "string") {
            if (this.#labelRegistry !== this.encodings) {
                this.#labelKeys.clear();
                this.#labelRegistry = this.encodings;
            }
            if (this.#labelKeys.size < MAX_CACHED_LABELS)
                this.#labelKeys.set(encoding, this.#resolvedKey);
        }
        return codec;
    }
    #resolveCodec(encoding) {
        if (!this.encodings) {
            this.encodings = this.#getEncodings();
        }
        this.#resolvedKey = this.resolveCodec(this.encodings, this._codecDataCache, encoding);
        return this._codecDataCache[this.#resolvedKey];
    }
    setBackend(backend) {
        this.#backend = backend;
        this._codecDataCache = Object.create(null);
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/backends/web.js
const SMALL_ARRAY_BYTES = 64;
const SCRATCH_BYTES = 8192;
let scratch;
const utf8Encoder = new TextEncoder();
const utf8Decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const utf16Decoder = new TextDecoder("utf-16le", { ignoreBOM: true });
const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
const BASE64_VALUES = new Int16Array(256).fill(-1);
const BASE64_CHARS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
for (let i = 0; i < BASE64_CHARS.length; i++) {
    BASE64_VALUES[BASE64_CHARS.charCodeAt(i)] = i;
}
BASE64_VALUES[0x2d] = 62;
BASE64_VALUES[0x5f] = 63;
/* harmony default export */ const web = ({
    encodeString(str, encoding) {
        if (encoding === "utf8")
            return utf8Encoder.encode(str);
        if (encoding === "hex")
            return hexToBytes(str);
        if (encoding === "base64")
            return base64ToBytes(str);
        const bytes = new Uint8Array(str.length);
        for (let i = 0; i < str.length; i++)
            bytes[i] = str.charCodeAt(i);
        return bytes;
    },
    decodeBytes(bytes, encoding) {
        if (encoding === "ascii")
            return utf8Decoder.decode(bytes);
        if (encoding === "hex") {
            if (typeof bytes.toHex === "function")
                return bytes.toHex();
            let result = "";
            for (const byte of bytes)
                result += HEX_BYTES[byte];
            return result;
        }
        if (encoding === "base64" && typeof bytes.toBase64 === "function")
            return bytes.toBase64();
        const binary = bytesToBinaryString(bytes);
        return encoding === "base64" ? btoa(binary) : binary;
    },
    copyBytes(bytes) {
        return new Uint8Array(bytes);
    },
    allocBytes(numBytes, fill) {
        const arr = numBytes <= SMALL_ARRAY_BYTES ? new Uint8Array(numBytes) : new Uint8Array(new ArrayBuffer(numBytes));
        if (fill != null) {
            arr.fill(fill);
        }
        return arr;
    },
    allocScratch(numBytes) {
        if (numBytes <= SMALL_ARRAY_BYTES || numBytes > SCRATCH_BYTES)
            return this.allocBytes(numBytes);
        return (scratch ??= new Uint8Array(SCRATCH_BYTES));
    },
    bytesToResult(bytes, finalLen) {
        if (bytes === scratch)
            return bytes.slice(0, finalLen);
        if (finalLen === bytes.length)
            return bytes;
        return bytes.length <= SMALL_ARRAY_BYTES ? bytes.slice(0, finalLen) : bytes.subarray(0, finalLen);
    },
    concatByteResults(bufs) {
        bufs = bufs.filter((b) => b.length > 0);
        if (bufs.length === 0) {
            return new Uint8Array();
        }
        else if (bufs.length === 1) {
            return bufs[0];
        }
        const totalLen = bufs.reduce((a, b) => a + b.length, 0);
        const res = new Uint8Array(totalLen);
        let curPos = 0;
        for (let i = 0; i < bufs.length; i++) {
            res.set(bufs[i], curPos);
            curPos += bufs[i].length;
        }
        return res;
    },
    allocRawChars(numChars) {
        return numChars <= SMALL_ARRAY_BYTES / 2
            ? new Uint16Array(numChars)
            : new Uint16Array(new ArrayBuffer(numChars * Uint16Array.BYTES_PER_ELEMENT));
    },
    rawCharsToResult(rawChars, finalLen) {
        if (finalLen === 0)
            return "";
        if (finalLen <= SMALL_ARRAY_BYTES / 2) {
            const chars = finalLen === rawChars.length
                ? rawChars
                : rawChars.length <= SMALL_ARRAY_BYTES / 2 ? rawChars.slice(0, finalLen) : rawChars.subarray(0, finalLen);
            return String.fromCharCode.apply(null, chars);
        }
        rawChars = rawChars.subarray(0, finalLen);
        return utf16Decoder.decode(rawChars);
    }
});
function bytesToBinaryString(bytes) {
    if (bytes.length >= 64) {
        return utf16Decoder.decode(new Uint16Array(bytes));
    }
    if (bytes.length >= 16)
        return String.fromCharCode.apply(null, bytes);
    let result = "";
    for (let i = 0; i < bytes.length; i++)
        result += String.fromCharCode(bytes[i]);
    return result;
}
function hexValue(code) {
    if (code >= 0x30 && code <= 0x39)
        return code - 0x30;
    if (code >= 0x41 && code <= 0x46)
        return code - 0x41 + 10;
    if (code >= 0x61 && code <= 0x66)
        return code - 0x61 + 10;
    return -1;
}
function hexToBytes(str) {
    if (str.length >= 128 && typeof Uint8Array.fromHex === "function") {
        try {
            return Uint8Array.fromHex(str);
        }
        catch { }
    }
    const bytes = new Uint8Array(Math.floor(str.length / 2));
    let length = 0;
    for (let i = 0; i + 1 < str.length; i += 2) {
        const high = hexValue(str.charCodeAt(i));
        const low = hexValue(str.charCodeAt(i + 1));
        if (high < 0 || low < 0)
            break;
        bytes[length++] = (high << 4) | low;
    }
    return length === bytes.length ? bytes : bytes.subarray(0, length);
}
function base64ToBytes(str) {
    if (str.length >= 256 && typeof Uint8Array.fromBase64 === "function") {
        try {
            return Uint8Array.fromBase64(str);
        }
        catch { }
    }
    const bytes = new Uint8Array(Math.floor(str.length * 3 / 4));
    let acc = 0;
    let bits = 0;
    let length = 0;
    for (let i = 0; i < str.length; i++) {
        const code = str.charCodeAt(i);
        if (code === 0x3d)
            break;
        const value = code > 0xff ? -1 : BASE64_VALUES[code];
        if (value < 0)
            continue;
        acc = (acc << 6) | value;
        bits += 6;
        if (bits >= 8) {
            bits -= 8;
            bytes[length++] = (acc >>> bits) & 0xff;
        }
    }
    return length === bytes.length ? bytes : bytes.subarray(0, length);
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/encoding-handler.js
const DEFAULT_CHAR_BYTE = 0x3F;
function getDefaultCharByte(options) {
    const byte = options?.defaultCharByte;
    if (byte === undefined)
        return DEFAULT_CHAR_BYTE;
    if (!Number.isInteger(byte) || byte < 0 || byte > 0xFF) {
        throw new TypeError("defaultCharByte must be an integer between 0 and 255");
    }
    return byte;
}
const HIGH_SURROGATES = /[\uD800-\uDBFF]/g;
function findInvalid(str, offset, invalid) {
    invalid.lastIndex = offset;
    if (!invalid.test(str))
        return str.length;
    const last = invalid.lastIndex - 1;
    return last > offset && str.codePointAt(last - 1) > 0xFFFF ? last - 1 : last;
}
class EncodingHandler {
    #callback;
    #encoding;
    #pending = null;
    constructor(callback, encoding) {
        this.#callback = callback;
        this.#encoding = encoding;
    }
    get hasPending() { return this.#pending !== null; }
    clear() { this.#pending = null; }
    *read(str, final = false, invalid) {
        if (str.length === 0 && !final)
            return;
        const pending = this.#pending;
        this.#pending = null;
        if (pending)
            str = pending.char + str;
        let index = 0;
        for (let offset = 0; offset < str.length;) {
            if (invalid !== undefined) {
                const end = findInvalid(str, offset, invalid);
                if (end > offset) {
                    const run = str.slice(offset, end);
                    yield { char: run, index, valid: true };
                    offset = end;
                    index += run.length - (run.match(HIGH_SURROGATES)?.length ?? 0);
                    continue;
                }
            }
            const previous = pending !== null && offset === 0;
            const position = previous ? pending.index : index;
            const code = str.codePointAt(offset);
            const char = String.fromCodePoint(code);
            if (!final && code >= 0xD800 && code <= 0xDBFF && offset + 1 === str.length) {
                this.#pending = { char, index: position };
                return;
            }
            yield { char, index: position, valid: invalid === undefined ? undefined : false };
            offset += char.length;
            if (!previous || char.length === 2)
                index++;
        }
    }
    resolve(char, index) {
        const result = this.#callback(char, index);
        if (result === true)
            return null;
        if (result === undefined || result === false)
            return undefined;
        if (typeof result === "string")
            return result;
        throw new TypeError("invalidCharHandler must return a string, boolean, or undefined");
    }
    replacementError(char, index) {
        return new TypeError("Replacement " + JSON.stringify(char) + " cannot be encoded in " + this.#encoding + " at index " + index);
    }
}
class EncodingBuffer {
    #backend;
    #bytes;
    #length = 0;
    constructor(backend, capacity = 32) {
        this.#backend = backend;
        this.#bytes = backend.allocBytes(Math.max(32, capacity));
    }
    writeByte(byte) {
        if (this.#length === this.#bytes.length) {
            const grown = this.#backend.allocBytes(this.#bytes.length * 2);
            grown.set(this.#bytes);
            this.#bytes = grown;
        }
        this.#bytes[this.#length++] = byte;
    }
    writeCode(code) {
        if (code > 0xFFFFFF)
            this.writeByte(code >>> 24);
        if (code > 0xFFFF)
            this.writeByte(code >>> 16);
        if (code > 0xFF)
            this.writeByte(code >>> 8);
        this.writeByte(code);
    }
    finish() { return this.#backend.bytesToResult(this.#bytes, this.#length); }
}
class TextEncoderWithHandler {
    #encoder;
    #backend;
    #handler;
    #representable;
    #invalid;
    #fallback;
    constructor(encoder, backend, callback, encoding, representable, fallback) {
        this.#encoder = encoder;
        this.#backend = backend;
        this.#handler = new EncodingHandler(callback, encoding);
        if (typeof representable === "function") {
            this.#representable = representable;
        }
        else {
            this.#invalid = representable;
            this.#representable = char => char.search(representable) < 0;
        }
        this.#fallback = fallback;
    }
    #prepare(str, final) {
        if (this.#invalid !== undefined && !this.#handler.hasPending && str.search(this.#invalid) < 0)
            return str;
        const pieces = [];
        try {
            for (const { char, index, valid } of this.#handler.read(str, final, this.#invalid)) {
                if (valid ?? this.#representable(char)) {
                    pieces.push(char);
                    continue;
                }
                const replacement = this.#handler.resolve(char, index);
                if (replacement === null) {
                    this.#handler.clear();
                    return null;
                }
                if (replacement === undefined) {
                    pieces.push(this.#fallback ?? char);
                }
                else {
                    for (const replacementChar of replacement) {
                        if (!this.#representable(replacementChar))
                            throw this.#handler.replacementError(replacementChar, index);
                    }
                    pieces.push(replacement);
                }
            }
            return pieces.join("");
        }
        catch (error) {
            this.#handler.clear();
            throw error;
        }
    }
    write(str) {
        const prepared = this.#prepare(str, false);
        return prepared === null ? null : this.#encoder.write(prepared);
    }
    writeWithBOM(str) {
        const prepared = this.#prepare(str, false);
        return prepared === null ? null : this.#encoder.write("\uFEFF" + prepared);
    }
    end() {
        const prepared = this.#prepare("", true);
        if (prepared === null)
            return null;
        const head = prepared.length ? this.#encoder.write(prepared) : undefined;
        const tail = this.#encoder.end();
        if (head?.length && tail?.length)
            return this.#backend.concatByteResults([head, tail]);
        return head?.length ? head : tail;
    }
}
const LONE_SURROGATES = /[\uD800-\uDFFF]/gu;
const NON_BINARY = /[\u0100-\u{10FFFF}]/gu;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/decoding.js
const SMALL_UNITS = 32;
const SHARED_UNITS = 8192;
let sharedUnits;
const NATIVE_ASCII_MIN_BYTES = SMALL_UNITS + 1;
function getUnits(backend, length) {
    return length <= SMALL_UNITS || length > SHARED_UNITS
        ? backend.allocRawChars(length)
        : (sharedUnits ??= new Uint16Array(SHARED_UNITS));
}
function getDefaultCharUnicode(options) {
    const replacement = options?.defaultCharUnicode;
    if (replacement === undefined)
        return "\uFFFD";
    if (typeof replacement !== "string")
        throw new TypeError("defaultCharUnicode must be a string");
    return replacement;
}
function replaceDecodeErrors(text, errors, replacement) {
    if (!errors?.length)
        return text;
    const parts = [];
    let start = 0;
    for (const index of errors) {
        parts.push(text.slice(start, index), replacement);
        start = index + 1;
    }
    parts.push(text.slice(start));
    return parts.join("");
}
const WORD_SCAN_MIN_BYTES = 256;
const NON_ASCII_WORD = 0x80808080 | 0;
function asciiPrefixLength(bytes, end = bytes.length) {
    let i = 0;
    if (end >= WORD_SCAN_MIN_BYTES) {
        for (; (bytes.byteOffset + i) % 4 !== 0; i++)
            if (bytes[i] & 0x80)
                return i;
        const words = new Int32Array(bytes.buffer, bytes.byteOffset + i, (end - i) >> 2);
        let k = 0;
        while (k + 3 < words.length && ((words[k] | words[k + 1] | words[k + 2] | words[k + 3]) & NON_ASCII_WORD) === 0)
            k += 4;
        i += k * 4;
    }
    for (; i + 7 < end; i += 8) {
        if ((bytes[i] | bytes[i + 1] | bytes[i + 2] | bytes[i + 3] |
            bytes[i + 4] | bytes[i + 5] | bytes[i + 6] | bytes[i + 7]) & 0x80)
            break;
    }
    for (; i < end; i++)
        if (bytes[i] & 0x80)
            return i;
    return end;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/internal.js



class Utf8Codec {
    constructor(codecOptions) {
        this.bomAware = codecOptions.bomAware;
    }
    createEncoder(options, iconv) {
        const encoder = new InternalEncoderUtf8(iconv.backend);
        return typeof options?.invalidCharHandler === "function"
            ? new TextEncoderWithHandler(encoder, iconv.backend, options.invalidCharHandler, "utf8", LONE_SURROGATES, "\uFFFD")
            : encoder;
    }
    createDecoder(options) {
        return new InternalDecoder(options);
    }
}
class Cesu8Codec {
    constructor(codecOptions) {
        this.bomAware = codecOptions.bomAware;
    }
    createEncoder(_options, iconv) {
        return new InternalEncoderCesu8(iconv.backend);
    }
    createDecoder(options) {
        return new InternalDecoderCesu8(getDefaultCharUnicode(options), !!options?.fatal);
    }
}
class BytesCodec {
    constructor(codecOptions) {
        this.enc = codecOptions.encodingName;
    }
    createEncoder(options, iconv) {
        const encoder = this.enc === "binary"
            ? new InternalEncoderBinary(iconv.backend)
            : new InternalEncoderBaseN(iconv.backend, this.enc);
        if (typeof options?.invalidCharHandler !== "function")
            return encoder;
        const invalid = this.enc === "binary" ? NON_BINARY : this.enc === "hex" ? NON_HEX_CHARACTERS : NON_BASE64_CHARACTERS;
        return new TextEncoderWithHandler(encoder, iconv.backend, options.invalidCharHandler, this.enc, invalid);
    }
    createDecoder(_options, iconv) {
        return this.enc === "base64" ? new InternalDecoderBase64(iconv.backend) : new InternalDecoderBytes(iconv.backend, this.enc);
    }
}
class InternalDecoder {
    constructor(options) {
        this.decoder = new TextDecoder("utf-8", { ignoreBOM: true, fatal: !!options?.fatal });
    }
    write(buf) {
        return this.decoder.decode(buf, { stream: true });
    }
    end() {
        return this.decoder.decode();
    }
}
class InternalDecoderBytes {
    constructor(backend, encoding) {
        this.backend = backend;
        this.enc = encoding;
    }
    decode(buf) {
        return this.backend.decodeBytes(buf, this.enc);
    }
    write(buf) {
        return this.decode(buf);
    }
    end() {
        return "";
    }
}
class InternalDecoderBase64 extends InternalDecoderBytes {
    #pending = new Uint8Array(3);
    #pendingLength = 0;
    constructor(backend) {
        super(backend, "base64");
    }
    write(buf) {
        let result = "";
        if (this.#pendingLength > 0) {
            const length = Math.min(3 - this.#pendingLength, buf.length);
            this.#pending.set(buf.subarray(0, length), this.#pendingLength);
            this.#pendingLength += length;
            if (this.#pendingLength < 3)
                return "";
            result = this.decode(this.#pending);
            this.#pendingLength = 0;
            buf = buf.subarray(length);
        }
        const completeLength = buf.length - (buf.length % 3);
        if (completeLength > 0)
            result += this.decode(buf.subarray(0, completeLength));
        this.#pending.set(buf.subarray(completeLength));
        this.#pendingLength = buf.length - completeLength;
        return result;
    }
    end() {
        const result = this.decode(this.#pending.subarray(0, this.#pendingLength));
        this.#pendingLength = 0;
        return result;
    }
}
const ABOVE_BYTE = /[\u0100-\uFFFF]/;
function invalidCharacter(char, encoding, index) {
    return new TypeError("Invalid character " + JSON.stringify(char) + " in " + encoding + " at index " + index);
}
class InternalEncoderBinary {
    constructor(backend) {
        this.backend = backend;
    }
    write(str) {
        const index = str.search(ABOVE_BYTE);
        if (index >= 0)
            throw invalidCharacter(String.fromCodePoint(str.codePointAt(index)), "binary", index);
        return this.backend.encodeString(str, "binary");
    }
    end() { }
}
const HEX_GROUP = /^[0-9A-Fa-f]*$/;
const BASE64_GROUP = /^[A-Za-z0-9+/]*={0,2}$/;
const WHITESPACE = /[\t\n\f\r ]+/g;
const NON_HEX_CHARACTERS = /[^0-9A-Fa-f]/gu;
const NON_BASE64_CHARACTERS = /[^A-Za-z0-9+/=\t\n\f\r ]/gu;
function isForgivingBase64(str, bytes) {
    try {
        return atob(str).length === bytes;
    }
    catch {
        return false;
    }
}
class InternalEncoderBaseN {
    #pending = "";
    constructor(backend, encoding) {
        this.backend = backend;
        this.enc = encoding;
    }
    encode(str) {
        const bytes = this.backend.encodeString(str, this.enc);
        if (this.#isValid(str, bytes.length) || (this.enc === "base64" && isForgivingBase64(str, bytes.length)))
            return bytes;
        return this.#reject(str, 0);
    }
    write(str) {
        const pending = this.#pending;
        return this.#writeGroups(pending + str) ??
            (this.enc === "base64" ? this.#writeGroups(pending + str.replace(WHITESPACE, "")) : undefined) ??
            this.#reject(pending + str, pending.length);
    }
    end() {
        const text = this.#pending;
        this.#pending = "";
        return text === "" ? undefined : this.encode(text);
    }
    #isValid(str, bytes) {
        if (this.enc === "hex")
            return bytes === str.length / 2;
        const padding = !str.endsWith("=") ? 0 : str.endsWith("==") ? 2 : 1;
        const extra = str.length % 4;
        return bytes === Math.floor((str.length - padding) * 3 / 4) && extra !== 1 && (padding === 0 || extra === 0) &&
            !str.includes("-") && !str.includes("_");
    }
    #writeGroups(text) {
        const size = this.enc === "hex" ? 2 : 4;
        const length = this.enc === "base64" && text.endsWith("=") ? text.length - 1 : text.length;
        const complete = length - length % size;
        const head = text.slice(0, complete);
        const rest = text.slice(complete);
        if (head.endsWith("=") || !(this.enc === "hex" ? HEX_GROUP : BASE64_GROUP).test(rest))
            return undefined;
        const bytes = this.backend.encodeString(head, this.enc);
        if (!this.#isValid(head, bytes.length))
            return undefined;
        this.#pending = rest;
        return bytes;
    }
    #reject(text, offset) {
        const invalid = this.enc === "hex" ? NON_HEX_CHARACTERS : NON_BASE64_CHARACTERS;
        let index = -offset;
        let padding = 0;
        for (const char of text) {
            if (char.search(invalid) >= 0 || (char === "=" ? ++padding > 2 : padding > 0 && char > " ")) {
                throw invalidCharacter(char, this.enc, index);
            }
            index += char.length;
        }
        throw new TypeError("Incomplete " + this.enc + " input");
    }
}
class InternalEncoderCesu8 {
    constructor(backend) {
        this.backend = backend;
    }
    write(str) {
        const buf = new Uint8Array(str.length * 3);
        let bufIdx = 0;
        for (let i = 0; i < str.length; i++) {
            const charCode = str.charCodeAt(i);
            if (charCode < 0x80) {
                buf[bufIdx++] = charCode;
            }
            else if (charCode < 0x800) {
                buf[bufIdx++] = 0xC0 + (charCode >>> 6);
                buf[bufIdx++] = 0x80 + (charCode & 0x3f);
            }
            else {
                buf[bufIdx++] = 0xE0 + (charCode >>> 12);
                buf[bufIdx++] = 0x80 + ((charCode >>> 6) & 0x3f);
                buf[bufIdx++] = 0x80 + (charCode & 0x3f);
            }
        }
        return this.backend.bytesToResult(buf, bufIdx);
    }
    end() { }
}
const CESU8_BOM = [0xEF, 0xBB, 0xBF];
class InternalDecoderCesu8 {
    #defaultCharUnicode;
    #fatal;
    get [BOM_BYTES]() { return CESU8_BOM; }
    constructor(defaultCharUnicode, fatal) {
        this.acc = 0;
        this.contBytes = 0;
        this.accBytes = 0;
        this.#defaultCharUnicode = defaultCharUnicode;
        this.#fatal = fatal;
    }
    #invalid() {
        if (this.#fatal)
            throw new TypeError("Invalid CESU-8 sequence");
        return this.#defaultCharUnicode;
    }
    write(buf) {
        let acc = this.acc;
        let contBytes = this.contBytes;
        let accBytes = this.accBytes;
        let res = "";
        for (let i = 0; i < buf.length; i++) {
            const curByte = buf[i];
            if ((curByte & 0xC0) !== 0x80) {
                if (contBytes > 0) {
                    res += this.#invalid();
                    contBytes = 0;
                }
                if (curByte < 0x80) {
                    res += String.fromCharCode(curByte);
                }
                else if (curByte < 0xE0) {
                    acc = curByte & 0x1F;
                    contBytes = 1;
                    accBytes = 1;
                }
                else if (curByte < 0xF0) {
                    acc = curByte & 0x0F;
                    contBytes = 2;
                    accBytes = 1;
                }
                else {
                    res += this.#invalid();
                }
            }
            else {
                if (contBytes > 0) {
                    acc = (acc << 6) | (curByte & 0x3f);
                    contBytes--;
                    accBytes++;
                    if (contBytes === 0) {
                        if (accBytes === 2 && acc < 0x80 && acc > 0) {
                            res += this.#invalid();
                        }
                        else if (accBytes === 3 && acc < 0x800) {
                            res += this.#invalid();
                        }
                        else {
                            res += String.fromCharCode(acc);
                        }
                    }
                }
                else {
                    res += this.#invalid();
                }
            }
        }
        this.acc = acc;
        this.contBytes = contBytes;
        this.accBytes = accBytes;
        return res;
    }
    end() {
        if (this.contBytes > 0) {
            this.contBytes = 0;
            return this.#invalid();
        }
    }
}
class InternalEncoderUtf8 {
    constructor(backend) {
        this.backend = backend;
        this.highSurrogate = "";
    }
    write(str) {
        if (this.highSurrogate) {
            str = this.highSurrogate + str;
            this.highSurrogate = "";
        }
        if (str.length > 0) {
            const charCode = str.charCodeAt(str.length - 1);
            if (charCode >= 0xd800 && charCode < 0xdc00) {
                this.highSurrogate = str[str.length - 1];
                str = str.slice(0, str.length - 1);
            }
        }
        return this.backend.encodeString(str, "utf8");
    }
    end() {
        if (this.highSurrogate) {
            const str = this.highSurrogate;
            this.highSurrogate = "";
            return this.backend.encodeString(str, "utf8");
        }
    }
}
const utf8 = { type: "_utf8", bomAware: true };
const cesu8 = { type: "_cesu8", bomAware: true };
const unicode11utf8 = "utf8";
const binary = { type: "_bytes" };
const base64 = { type: "_bytes" };
const hex = { type: "_bytes" };
const _utf8 = Utf8Codec;
const _cesu8 = Cesu8Codec;
const _bytes = BytesCodec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/utf32.js



function createEncoder(options, iconv, isLE) {
    const encoder = new Utf32Encoder(iconv.backend, isLE);
    return typeof options?.invalidCharHandler === "function"
        ? new TextEncoderWithHandler(encoder, iconv.backend, options.invalidCharHandler, isLE ? "utf32le" : "utf32be", LONE_SURROGATES, "\uFFFD")
        : encoder;
}
const REPLACEMENT = 0xFFFD;
const UTF32LE_BOM = [0xFF, 0xFE, 0x00, 0x00];
const UTF32BE_BOM = [0x00, 0x00, 0xFE, 0xFF];
const utf32_SHARED_UNITS = 8192;
let utf32_sharedUnits;
const DATA_VIEW_MIN_BYTES = 256;
class Utf32LECodec {
    createEncoder(options, iconv) { return createEncoder(options, iconv, true); }
    createDecoder(options, iconv) { return new Utf32Decoder(true, options, iconv.backend); }
    get bomAware() { return true; }
}
class Utf32BECodec {
    createEncoder(options, iconv) { return createEncoder(options, iconv, false); }
    createDecoder(options, iconv) { return new Utf32Decoder(false, options, iconv.backend); }
    get bomAware() { return true; }
}
class Utf32Encoder {
    constructor(backend, isLE) {
        this.backend = backend;
        this.isLE = isLE;
        this.highSurrogate = 0;
    }
    write(str) {
        if (this.highSurrogate !== 0) {
            str = String.fromCharCode(this.highSurrogate) + str;
            this.highSurrogate = 0;
        }
        let length = str.length;
        const last = str.charCodeAt(length - 1);
        if ((last & 0xFC00) === 0xD800) {
            this.highSurrogate = last;
            length--;
        }
        const isLE = this.isLE;
        const out = this.backend.allocBytes(length * 4);
        let pos = 0;
        if (out.length < DATA_VIEW_MIN_BYTES) {
            for (let index = 0; index < length; index++) {
                let code = str.charCodeAt(index);
                if ((code & 0xF800) === 0xD800) {
                    code = surrogateCodepoint(str, index);
                    if (code > 0xFFFF)
                        index++;
                }
                out[isLE ? pos : pos + 3] = code;
                out[isLE ? pos + 1 : pos + 2] = code >> 8;
                out[isLE ? pos + 2 : pos + 1] = code >> 16;
                pos += 4;
            }
        }
        else {
            const view = new DataView(out.buffer, out.byteOffset, out.length);
            let index = 0;
            if (this.backend.encodeUtf16 && out.byteOffset % 4 === 0) {
                const utf16 = this.backend.encodeUtf16(str, false);
                const units = new Uint16Array(utf16.buffer, utf16.byteOffset, length);
                const codepoints = new Uint32Array(out.buffer, out.byteOffset, length);
                while (index < length && (units[index] & 0xF800) !== 0xD800)
                    index++;
                if (isLE)
                    codepoints.set(units.subarray(0, index));
                else
                    for (let k = 0; k < index; k++)
                        codepoints[k] = (units[k] << 24) | ((units[k] & 0xFF00) << 8);
                pos = index * 4;
            }
            for (; index < length; index++) {
                let code = str.charCodeAt(index);
                if ((code & 0xF800) === 0xD800) {
                    code = surrogateCodepoint(str, index);
                    if (code > 0xFFFF)
                        index++;
                }
                view.setUint32(pos, code, isLE);
                pos += 4;
            }
        }
        return this.backend.bytesToResult(out, pos);
    }
    end() {
        if (this.highSurrogate === 0) {
            return;
        }
        this.highSurrogate = 0;
        return this.write("\uFFFD");
    }
}
class Utf32Decoder {
    #defaultCharUnicode;
    get [BOM_BYTES]() { return this.isLE ? UTF32LE_BOM : UTF32BE_BOM; }
    constructor(isLE, options, backend) {
        this.backend = backend;
        this.isLE = isLE;
        this.#defaultCharUnicode = getDefaultCharUnicode(options);
        this.fatal = !!options?.fatal;
        this.overflow = [];
        this.units = undefined;
    }
    write(src) {
        if (src.length === 0) {
            return "";
        }
        const isLE = this.isLE;
        const overflow = this.overflow;
        const errors = this.#defaultCharUnicode === "\uFFFD" ? undefined : [];
        const fatal = this.fatal;
        const maxUnits = (((overflow.length + src.length) >> 2) + 1) * 2;
        let units;
        if (maxUnits <= utf32_SHARED_UNITS) {
            units = utf32_sharedUnits ??= new Uint16Array(utf32_SHARED_UNITS);
        }
        else {
            units = this.units;
            if (units === undefined || units.length < maxUnits) {
                units = this.units = new Uint16Array(maxUnits);
            }
        }
        let pos = 0;
        let i = 0;
        let split = -1;
        if (overflow.length > 0) {
            for (; i < src.length && overflow.length < 4; i++) {
                overflow.push(src[i]);
            }
            if (overflow.length < 4)
                return "";
            split = readCodepoint(overflow, 0, isLE);
            overflow.length = 0;
        }
        const end = src.length - ((src.length - i) & 3);
        for (let k = end; k < src.length; k++) {
            overflow.push(src[k]);
        }
        if (split !== -1)
            pos = pushCodepoint(units, pos, split, fatal, errors);
        const count = (end - i) >> 2;
        if (count >= 32 && (src.byteOffset + i) % 4 === 0) {
            const codepoints = new Uint32Array(src.buffer, src.byteOffset + i, count);
            let k = 0;
            if (isLE) {
                while (k < count && codepoints[k] <= 0xFFFF && (codepoints[k] & 0xF800) !== 0xD800)
                    k++;
                units.set(codepoints.subarray(0, k), pos);
            }
            else {
                for (; k < count; k++) {
                    const swapped = codepoints[k];
                    if ((swapped & 0xFFFF) !== 0 || (swapped & 0xF80000) === 0xD80000)
                        break;
                    units[pos + k] = ((swapped >>> 8) & 0xFF00) | (swapped >>> 24);
                }
            }
            pos += k;
            i += k * 4;
        }
        if (end - i < DATA_VIEW_MIN_BYTES) {
            for (; i < end; i += 4) {
                pos = pushCodepoint(units, pos, readCodepoint(src, i, isLE), fatal, errors);
            }
        }
        else {
            const view = new DataView(src.buffer, src.byteOffset, end);
            for (; i < end; i += 4) {
                const codepoint = view.getUint32(i, isLE);
                if (codepoint < 0xD800)
                    units[pos++] = codepoint;
                else
                    pos = pushCodepoint(units, pos, codepoint, fatal, errors);
            }
        }
        return replaceDecodeErrors(this.backend.rawCharsToResult(units, pos), errors, this.#defaultCharUnicode);
    }
    end() {
        if (this.overflow.length === 0) {
            return;
        }
        this.overflow.length = 0;
        if (this.fatal) {
            throw new TypeError("Truncated UTF-32 code unit at end of input");
        }
        return this.#defaultCharUnicode;
    }
}
function surrogateCodepoint(str, index) {
    const code = str.charCodeAt(index);
    const next = str.charCodeAt(index + 1);
    if (code >= 0xDC00 || (next & 0xFC00) !== 0xDC00)
        return REPLACEMENT;
    return ((code - 0xD800) << 10) + (next - 0xDC00) + 0x10000;
}
function readCodepoint(src, pos, isLE) {
    if (isLE) {
        return (src[pos] | (src[pos + 1] << 8) | (src[pos + 2] << 16)) + src[pos + 3] * 0x1000000;
    }
    return (src[pos + 3] | (src[pos + 2] << 8) | (src[pos + 1] << 16)) + src[pos] * 0x1000000;
}
function pushCodepoint(units, pos, codepoint, fatal, errors) {
    if (codepoint < 0xD800) {
        units[pos++] = codepoint;
        return pos;
    }
    if (codepoint > 0x10FFFF || codepoint <= 0xDFFF) {
        if (fatal) {
            throw new TypeError("Invalid UTF-32 code unit: 0x" + codepoint.toString(16));
        }
        errors?.push(pos);
        units[pos++] = REPLACEMENT;
        return pos;
    }
    if (codepoint > 0xFFFF) {
        const offset = codepoint - 0x10000;
        units[pos++] = 0xD800 | (offset >> 10);
        units[pos++] = 0xDC00 | (offset & 0x3FF);
    }
    else {
        units[pos++] = codepoint;
    }
    return pos;
}
class Utf32Codec {
    createEncoder(options, iconv) {
        const { addBOM = true, defaultEncoding } = options || {};
        return iconv.getEncoder(defaultEncoding || "utf-32le", { ...options, addBOM, defaultEncoding });
    }
    createDecoder(options, iconv) {
        return new Utf32AutoDecoder(options, iconv);
    }
}
class Utf32AutoDecoder {
    constructor(options, iconv) {
        this.decoder = null;
        this.initialBufs = [];
        this.initialBufsLen = 0;
        this.options = { ...options, defaultCharUnicode: getDefaultCharUnicode(options) };
        this.iconv = iconv;
    }
    write(buf) {
        if (!this.decoder) {
            if (buf.length === 0)
                return "";
            this.initialBufsLen += buf.length;
            this.initialBufs.push(this.initialBufsLen < 32 ? new Uint8Array(buf) : buf);
            if (this.initialBufsLen < 32) {
                return "";
            }
            return this._chooseDecoder();
        }
        return this.decoder.write(buf);
    }
    decode(buf) {
        this.initialBufs.push(buf);
        this.initialBufsLen += buf.length;
        return this.end();
    }
    end() {
        const res = this.decoder ? "" : this._chooseDecoder();
        const trail = this.decoder.end();
        this.decoder = null;
        return trail ? res + trail : res;
    }
    _chooseDecoder() {
        let input = this.initialBufs[0] ?? new Uint8Array(0);
        if (this.initialBufs.length > 1) {
            input = new Uint8Array(this.initialBufsLen);
            let offset = 0;
            for (const buf of this.initialBufs) {
                input.set(buf, offset);
                offset += buf.length;
            }
        }
        this.initialBufs.length = this.initialBufsLen = 0;
        this.decoder = this.iconv.getDecoder(detectEncoding(input, this.options.defaultEncoding), this.options);
        return this.decoder.write(input);
    }
}
function plausibility(codepoint) {
    if (codepoint > 0x10FFFF)
        return -1;
    return codepoint > 0 && codepoint <= 0xFFFF ? 1 : 0;
}
function detectEncoding(buf, defaultEncoding) {
    let score = 0;
    const end = Math.min(buf.length - 3, 400);
    for (let i = 0; i < end; i += 4) {
        const le = readCodepoint(buf, i, true);
        const be = readCodepoint(buf, i, false);
        if (i === 0) {
            if (le === 0xFEFF) {
                return "utf-32le";
            }
            if (be === 0xFEFF) {
                return "utf-32be";
            }
        }
        score += plausibility(le) - plausibility(be);
    }
    if (score < 0) {
        return "utf-32be";
    }
    if (score > 0) {
        return "utf-32le";
    }
    return defaultEncoding || "utf-32le";
}
const utf32le = Utf32LECodec;
const utf32be = Utf32BECodec;
const ucs4le = "utf32le";
const ucs4be = "utf32be";
const utf32 = Utf32Codec;
const ucs4 = "utf32";

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/utf16.js

class Utf16LECodec {
    createEncoder(options, iconv) {
        return utf16_createEncoder(true, options, iconv);
    }
    createDecoder(options, iconv) {
        return new Utf16EndianDecoder("utf-16le", options, iconv.backend);
    }
    get bomAware() { return true; }
}
class Utf16BECodec {
    createEncoder(options, iconv) {
        return utf16_createEncoder(false, options, iconv);
    }
    createDecoder(options, iconv) {
        return new Utf16EndianDecoder("utf-16be", options, iconv.backend);
    }
    get bomAware() { return true; }
}
function utf16_createEncoder(isLE, options, iconv) {
    const encoder = new Utf16EndianEncoder(iconv.backend, isLE);
    return typeof options?.invalidCharHandler === "function"
        ? new TextEncoderWithHandler(encoder, iconv.backend, options.invalidCharHandler, isLE ? "utf16le" : "utf16be", LONE_SURROGATES, "\uFFFD")
        : encoder;
}
const UNIT_VIEW_MIN_LENGTH = 65;
class Utf16EndianEncoder {
    constructor(backend, isLE) {
        this.backend = backend;
        this.isLE = isLE;
        this.highSurrogate = "";
    }
    write(str) {
        if (this.highSurrogate) {
            str = this.highSurrogate + str;
            this.highSurrogate = "";
        }
        if ((str.charCodeAt(str.length - 1) & 0xFC00) === 0xD800) {
            this.highSurrogate = str[str.length - 1];
            str = str.slice(0, -1);
        }
        str = str.toWellFormed();
        if (this.backend.encodeUtf16)
            return this.backend.encodeUtf16(str, !this.isLE);
        const length = str.length;
        const isLE = this.isLE;
        const bytes = this.backend.allocBytes(length * 2);
        if (length < UNIT_VIEW_MIN_LENGTH) {
            for (let i = 0, pos = 0; i < length; i++, pos += 2) {
                const char = str.charCodeAt(i);
                bytes[isLE ? pos : pos + 1] = char;
                bytes[isLE ? pos + 1 : pos] = char >> 8;
            }
        }
        else {
            const chars = new Uint16Array(bytes.buffer, bytes.byteOffset, length);
            if (isLE) {
                for (let i = 0; i < length; i++)
                    chars[i] = str.charCodeAt(i);
            }
            else {
                for (let i = 0; i < length; i++) {
                    const char = str.charCodeAt(i);
                    chars[i] = (char << 8) | (char >> 8);
                }
            }
        }
        return this.backend.bytesToResult(bytes, bytes.length);
    }
    end() {
        if (!this.highSurrogate)
            return;
        this.highSurrogate = "";
        return this.write("\uFFFD");
    }
}
class Utf16EndianDecoder {
    constructor(label, options, backend) {
        this.label = label;
        this.bigEndian = label === "utf-16be";
        this.fatal = !!(options && options.fatal);
        this.backend = backend;
        this.decoder = null;
        this.clean = true;
        this.odd = 0;
    }
    write(buf) {
        if (this.clean && (buf.length & 1) === 0) {
            if (!this.backend.decodeUtf16) {
                const last = buf[buf.length - (this.bigEndian ? 2 : 1)];
                return (last & 0xFC) === 0xD8 ? this.#decodeStream(buf) : decodeComplete(buf, this.bigEndian, this.fatal);
            }
            const str = this.backend.decodeUtf16(buf, this.bigEndian);
            if (str.isWellFormed())
                return str;
            if (!this.fatal) {
                if ((str.charCodeAt(str.length - 1) & 0xFC00) !== 0xD800)
                    return str.toWellFormed();
                return str.slice(0, -1).toWellFormed() + this.#decodeStream(buf.subarray(buf.length - 2));
            }
        }
        return this.#decodeStream(buf);
    }
    #decodeStream(buf) {
        const decoder = this.decoder ??= new TextDecoder(this.label, { ignoreBOM: true, fatal: this.fatal });
        this.clean = false;
        const res = decoder.decode(buf, { stream: true });
        this.odd ^= buf.length & 1;
        if (this.odd === 0 && buf.length >= 2) {
            const last = this.bigEndian ? buf[buf.length - 2] : buf[buf.length - 1];
            this.clean = (last & 0xFC) !== 0xD8;
        }
        return res;
    }
    end() {
        if (this.clean)
            return undefined;
        this.odd = 0;
        this.clean = true;
        const res = this.decoder.decode();
        return res.length > 0 ? res : undefined;
    }
}
const SHARED_DECODER_MAX_BYTES = 0x1000000;
const sharedDecoders = [];
let sharedDecoderBytes = 0;
function decodeComplete(buf, bigEndian, fatal) {
    sharedDecoderBytes += buf.length;
    if (sharedDecoderBytes > SHARED_DECODER_MAX_BYTES) {
        sharedDecoders.length = 0;
        sharedDecoderBytes = buf.length;
    }
    const index = (bigEndian ? 2 : 0) + (fatal ? 1 : 0);
    const decoder = sharedDecoders[index] ??= new TextDecoder(bigEndian ? "utf-16be" : "utf-16le", { ignoreBOM: true, fatal });
    return decoder.decode(buf);
}
class Utf16Codec {
    createEncoder(options, iconv) {
        const { addBOM = true } = options || {};
        return iconv.getEncoder("utf-16le", { ...options, addBOM });
    }
    createDecoder(options, iconv) {
        return iconv.getDecoder(options?.defaultEncoding || "utf-16le", options);
    }
}
const utf16le = Utf16LECodec;
const ucs2 = "utf16le";
const unicode = "utf16le";
const csunicode = "utf16le";
const iso10646ucs2 = "utf16le";
const unicodefeff = "utf16le";
const utf16be = Utf16BECodec;
const unicodefffe = "utf16be";
const utf16 = Utf16Codec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/utf7.js
const PLUS = 0x2b;
const MINUS = 0x2d;
const AMP = 0x26;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const BASE64_IMAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+,";
function buildBytes(alphabet) {
    const bytes = new Uint8Array(64);
    for (let value = 0; value < 64; value++) {
        bytes[value] = alphabet.charCodeAt(value);
    }
    return bytes;
}
function buildInv(alphabet) {
    const inv = new Int8Array(256).fill(-1);
    for (let value = 0; value < alphabet.length; value++) {
        inv[alphabet.charCodeAt(value)] = value;
    }
    return inv;
}
const BASE64_BYTES = buildBytes(BASE64);
const BASE64_IMAP_BYTES = buildBytes(BASE64_IMAP);
const INV = buildInv(BASE64);
const INV_IMAP = buildInv(BASE64_IMAP);
INV_IMAP["/".charCodeAt(0)] = 63;
const UTF7_DIRECT = new Uint8Array(128);
const UTF7_DIRECT_CHARS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789" +
    "'(),-./:?" +
    "!\"#$%&*;<=>@[]^_`{|}" +
    " \t\n\r";
for (let index = 0; index < UTF7_DIRECT_CHARS.length; index++) {
    UTF7_DIRECT[UTF7_DIRECT_CHARS.charCodeAt(index)] = 1;
}
function utf7IsDirect(code) {
    return code < 128 && UTF7_DIRECT[code] === 1;
}
const UTF7_NONDIRECT = new RegExp("[^" + UTF7_DIRECT_CHARS.replace(/[\]\\^-]/g, "\\$&") + "]", "g");
const latin1Decoder = new TextDecoder("latin1");
const LATIN1_DECODER_MIN_BYTES = 64;
const utf16leDecoder = new TextDecoder("utf-16le", { ignoreBOM: true });
const TEXT_DECODER_MIN_UNITS = 64;
const utf16beDecoder = new TextDecoder("utf-16be", { ignoreBOM: true });
const HAS_FROM_BASE64 = typeof Uint8Array.fromBase64 === "function";
const FROM_BASE64_MIN_UNITS = 128;
const SMALL_RUN_MAX_UNITS = 40;
const NON_ASCII = /[\u0080-\uffff]/g;
const HIGH_SURROGATE_AT_END = /[\uD800-\uDBFF]$/;
const CHARS_CHUNK = 8192;
function charsFromUnits(units, length) {
    let result = "";
    for (let offset = 0; offset < length; offset += CHARS_CHUNK) {
        result += String.fromCharCode.apply(null, units.subarray(offset, Math.min(offset + CHARS_CHUNK, length)));
    }
    return result;
}
const asciiEncoder = new TextEncoder();
const DIRECT_BULK_MIN = 16;
const HAS_TO_BASE64 = typeof Uint8Array.prototype.toBase64 === "function";
const TO_BASE64_MIN_UNITS = 64;
let base64Scratch = new Uint8Array(0);
function flushBase64Tail(out, pos, bits, nbits, bytes) {
    if (nbits > 0) {
        out[pos++] = bytes[(bits << (6 - nbits)) & 0x3f];
    }
    return pos;
}
function copyDirectRun(str, from, to, out, pos) {
    if (to - from >= DIRECT_BULK_MIN) {
        return pos + asciiEncoder.encodeInto(str.slice(from, to), out.subarray(pos)).written;
    }
    for (let index = from; index < to; index++) {
        out[pos++] = str.charCodeAt(index);
    }
    return pos;
}
function encodeBase64Run(str, from, to, out, pos, bytes) {
    if (HAS_TO_BASE64 && to - from >= TO_BASE64_MIN_UNITS) {
        const byteCount = (to - from) * 2;
        if (base64Scratch.length < byteCount) {
            base64Scratch = new Uint8Array(byteCount);
        }
        let bytePos = 0;
        for (let index = from; index < to; index++) {
            const code = str.charCodeAt(index);
            base64Scratch[bytePos++] = code >> 8;
            base64Scratch[bytePos++] = code & 0xff;
        }
        out[pos++] = PLUS;
        const view = byteCount === base64Scratch.length ? base64Scratch : base64Scratch.subarray(0, byteCount);
        pos += asciiEncoder.encodeInto(view.toBase64({ omitPadding: true }), out.subarray(pos)).written;
        out[pos++] = MINUS;
        return pos;
    }
    out[pos++] = PLUS;
    let bits = 0;
    let nbits = 0;
    for (let index = from; index < to; index++) {
        bits = (bits << 16) | str.charCodeAt(index);
        nbits += 16;
        while (nbits >= 6) {
            nbits -= 6;
            out[pos++] = bytes[(bits >> nbits) & 0x3f];
            bits &= (1 << nbits) - 1;
        }
    }
    pos = flushBase64Tail(out, pos, bits, nbits, bytes);
    out[pos++] = MINUS;
    return pos;
}
class Utf7Codec {
    createEncoder(options, iconv) {
        return new Utf7Encoder(iconv.backend);
    }
    createDecoder(options, iconv) {
        return new Utf7Decoder("+", INV, false, !!options?.fatal, iconv.backend);
    }
    get bomAware() { return true; }
}
class Utf7IMAPCodec {
    createEncoder(options, iconv) {
        return new Utf7IMAPEncoder(iconv.backend);
    }
    createDecoder(options, iconv) {
        return new Utf7Decoder("&", INV_IMAP, true, !!options?.fatal, iconv.backend);
    }
    get bomAware() { return true; }
}
class Utf7Encoder {
    constructor(backend) {
        this.backend = backend;
    }
    write(str) {
        const length = str.length;
        const out = this.backend.allocBytes(length * 3 + 2);
        let pos = 0;
        let cursor = 0;
        while (cursor < length) {
            const near = Math.min(length, cursor + DIRECT_BULK_MIN);
            let next = 0;
            while (cursor < near && utf7IsDirect(next = str.charCodeAt(cursor))) {
                out[pos++] = next;
                cursor++;
            }
            if (cursor === near && cursor < length) {
                const directStart = cursor;
                UTF7_NONDIRECT.lastIndex = cursor;
                const match = UTF7_NONDIRECT.exec(str);
                cursor = match ? match.index : length;
                pos = copyDirectRun(str, directStart, cursor, out, pos);
            }
            if (cursor >= length) {
                break;
            }
            const code = str.charCodeAt(cursor);
            if (code === PLUS && (cursor + 1 >= length || utf7IsDirect(str.charCodeAt(cursor + 1)))) {
                out[pos++] = PLUS;
                out[pos++] = MINUS;
                cursor++;
                continue;
            }
            let runEnd = cursor + 1;
            while (runEnd < length && !utf7IsDirect(str.charCodeAt(runEnd))) {
                runEnd++;
            }
            pos = encodeBase64Run(str, cursor, runEnd, out, pos, BASE64_BYTES);
            cursor = runEnd;
        }
        return this.backend.bytesToResult(out, pos);
    }
    end() { }
}
class Utf7IMAPEncoder {
    constructor(backend) {
        this.backend = backend;
        this.inBase64 = false;
        this.bits = 0;
        this.nbits = 0;
    }
    write(str) { return this.#encode(str, false); }
    encode(str) { return this.#encode(str, true); }
    #encode(str, final) {
        const out = this.backend.allocBytes(str.length * 4 + 4);
        let { inBase64, bits, nbits } = this;
        let pos = 0;
        for (let cursor = 0; cursor < str.length; cursor++) {
            const code = str.charCodeAt(cursor);
            if (code >= 0x20 && code <= 0x7e) {
                if (inBase64) {
                    pos = flushBase64Tail(out, pos, bits, nbits, BASE64_IMAP_BYTES);
                    out[pos++] = MINUS;
                    inBase64 = false;
                    bits = nbits = 0;
                }
                out[pos++] = code;
                if (code === AMP) {
                    out[pos++] = MINUS;
                }
            }
            else {
                if (!inBase64) {
                    out[pos++] = AMP;
                    inBase64 = true;
                }
                bits = (bits << 16) | code;
                if (nbits === 0) {
                    out[pos++] = BASE64_IMAP_BYTES[code >> 10];
                    out[pos++] = BASE64_IMAP_BYTES[(code >> 4) & 0x3f];
                    nbits = 4;
                }
                else {
                    nbits -= 2;
                    out[pos++] = BASE64_IMAP_BYTES[(bits >> (nbits + 12)) & 0x3f];
                    out[pos++] = BASE64_IMAP_BYTES[(bits >> (nbits + 6)) & 0x3f];
                    out[pos++] = BASE64_IMAP_BYTES[(bits >> nbits) & 0x3f];
                }
            }
        }
        if (final && inBase64) {
            pos = flushBase64Tail(out, pos, bits, nbits, BASE64_IMAP_BYTES);
            out[pos++] = MINUS;
            inBase64 = false;
            bits = nbits = 0;
        }
        this.inBase64 = inBase64;
        this.bits = bits;
        this.nbits = nbits;
        return this.backend.bytesToResult(out, pos);
    }
    end() {
        return this.inBase64 ? this.#encode("", true) : undefined;
    }
}
class Utf7Decoder {
    #fatal;
    #highSurrogate;
    constructor(shiftIn, inv, imap, fatal, backend) {
        this.backend = backend;
        this.shiftIn = shiftIn;
        this.inv = inv;
        this.imap = imap;
        this.#fatal = fatal;
        this.#highSurrogate = "";
        this.inBase64 = false;
        this.pending = "";
        this.sawBase64 = false;
        this.units = new Uint16Array(0);
    }
    #invalid() {
        if (this.#fatal)
            throw new TypeError("Invalid UTF-7 sequence");
        return "\uFFFD";
    }
    #checkSurrogates(result, final) {
        result = this.#highSurrogate + result;
        this.#highSurrogate = "";
        if (!final && HIGH_SURROGATE_AT_END.test(result)) {
            this.#highSurrogate = result.slice(-1);
            result = result.slice(0, -1);
        }
        return result.isWellFormed() ? result : this.#invalid();
    }
    _decodeBase64(base64) {
        const length = base64.length;
        if (((length * 3) >> 3) < SMALL_RUN_MAX_UNITS) {
            const inv = this.inv;
            let bits = 0;
            let nbits = 0;
            let result = "";
            for (let pos = 0; pos < length; pos++) {
                bits = (bits << 6) | inv[base64.charCodeAt(pos)];
                nbits += 6;
                if (nbits >= 16) {
                    nbits -= 16;
                    result += String.fromCharCode((bits >> nbits) & 0xffff);
                    bits &= (1 << nbits) - 1;
                }
            }
            return result;
        }
        const std = this.imap ? base64.replace(/,/g, "/") : base64;
        if (HAS_FROM_BASE64 && ((std.length * 3) >> 3) >= FROM_BASE64_MIN_UNITS) {
            const bytes = Uint8Array.fromBase64(std, { lastChunkHandling: "loose" });
            const unitCount = bytes.length >> 1;
            let hasSurrogate = false;
            for (let bytePos = 0; bytePos < unitCount * 2; bytePos += 2) {
                if (bytes[bytePos] >= 0xd8 && bytes[bytePos] <= 0xdf) {
                    hasSurrogate = true;
                    break;
                }
            }
            if (!hasSurrogate) {
                return utf16beDecoder.decode(bytes.subarray(0, unitCount * 2));
            }
            if (this.units.length < unitCount) {
                this.units = new Uint16Array(unitCount);
            }
            const units = this.units;
            for (let unitPos = 0, bytePos = 0; unitPos < unitCount; unitPos++, bytePos += 2) {
                units[unitPos] = (bytes[bytePos] << 8) | bytes[bytePos + 1];
            }
            return charsFromUnits(units, unitCount);
        }
        const bytes = atob(std);
        const unitCount = bytes.length >> 1;
        if (this.units.length < unitCount) {
            this.units = new Uint16Array(unitCount);
        }
        const units = this.units;
        let hasSurrogate = false;
        for (let unitPos = 0, bytePos = 0; unitPos < unitCount; unitPos++, bytePos += 2) {
            const unit = (bytes.charCodeAt(bytePos) << 8) | bytes.charCodeAt(bytePos + 1);
            if (unit >= 0xd800 && unit <= 0xdfff) {
                hasSurrogate = true;
            }
            units[unitPos] = unit;
        }
        if (!hasSurrogate && unitCount >= TEXT_DECODER_MIN_UNITS) {
            return utf16leDecoder.decode(new Uint8Array(units.buffer, units.byteOffset, unitCount * 2));
        }
        return charsFromUnits(units, unitCount);
    }
    _decodeRun(base64) {
        const length = base64.length;
        if (length === 0) {
            return "";
        }
        const leftover = (6 * length) % 16;
        let bad = leftover > 4;
        if (!bad && leftover > 0 && (this.inv[base64.charCodeAt(length - 1)] & ((1 << leftover) - 1)) !== 0) {
            bad = true;
        }
        const decoded = this._decodeBase64(length % 4 === 1 ? base64.slice(0, -1) : base64);
        return bad ? decoded + this.#invalid() : decoded;
    }
    write(buf) {
        const chars = buf.length < LATIN1_DECODER_MIN_BYTES
            ? this.backend.decodeBytes(buf, "binary")
            : latin1Decoder.decode(buf);
        const length = chars.length;
        let result = "";
        let cursor = 0;
        let hasNonAscii = -1;
        while (cursor < length) {
            if (!this.inBase64) {
                const shift = chars.indexOf(this.shiftIn, cursor);
                const directEnd = shift === -1 ? length : shift;
                if (directEnd > cursor) {
                    if (hasNonAscii === -1) {
                        hasNonAscii = chars.search(NON_ASCII) !== -1 ? 1 : 0;
                    }
                    const segment = chars.slice(cursor, directEnd);
                    if (hasNonAscii === 0) {
                        result += segment;
                    }
                    else {
                        result += this.#fatal && segment.search(NON_ASCII) !== -1 ? this.#invalid() : segment.replace(NON_ASCII, "\ufffd");
                    }
                }
                if (shift === -1) {
                    break;
                }
                this.inBase64 = true;
                this.sawBase64 = false;
                cursor = shift + 1;
            }
            else {
                let runEnd = cursor;
                while (runEnd < length && this.inv[buf[runEnd]] !== -1) {
                    runEnd++;
                }
                if (runEnd > cursor) {
                    this.sawBase64 = true;
                }
                if (runEnd === length) {
                    const accumulated = this.pending + chars.slice(cursor);
                    const aligned = accumulated.length - (accumulated.length % 8);
                    result += this._decodeBase64(accumulated.slice(0, aligned));
                    this.pending = accumulated.slice(aligned);
                    return this.#fatal ? this.#checkSurrogates(result, false) : result;
                }
                const runChars = this.pending + chars.slice(cursor, runEnd);
                this.pending = "";
                const terminator = buf[runEnd];
                if (!this.sawBase64) {
                    result += terminator === MINUS ? this.shiftIn : this.#invalid();
                }
                else {
                    result += this._decodeRun(runChars);
                }
                cursor = terminator === MINUS ? runEnd + 1 : runEnd;
                this.inBase64 = false;
                this.sawBase64 = false;
            }
        }
        return this.#fatal ? this.#checkSurrogates(result, false) : result;
    }
    end() {
        let result = "";
        if (this.inBase64)
            result = this.sawBase64 ? this._decodeRun(this.pending) : this.#invalid();
        if (this.#fatal)
            result = this.#checkSurrogates(result, true);
        this.inBase64 = false;
        this.pending = "";
        this.sawBase64 = false;
        return result.length > 0 ? result : undefined;
    }
}
const utf7 = Utf7Codec;
const unicode11utf7 = "utf7";
const utf7imap = Utf7IMAPCodec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/encoding.js
const NATIVE_UNITS_LENGTH = 256;
const NON_LATIN1 = /[\u0100-\uFFFF]/;
function encodeAscii(backend, str) {
    const length = str.length;
    if (length < (backend.allocScratch ? 65 : 16))
        return;
    if (length <= 64) {
        for (let i = 0; i < length; i++)
            if (str.charCodeAt(i) >= 0x80)
                return;
        return backend.encodeString(str, "utf8");
    }
    if ((str.charCodeAt(0) | str.charCodeAt(length - 1)) >= 0x80 || NON_LATIN1.test(str))
        return;
    const bytes = backend.encodeString(str, "utf8");
    if (bytes.length === length)
        return bytes;
}
function writeCodes(bytes, pos, a, b, c, d) {
    if (a > 0xFF && b > 0xFF && c > 0xFF && d > 0xFF) {
        bytes[pos] = a >> 8;
        bytes[pos + 1] = a;
        bytes[pos + 2] = b >> 8;
        bytes[pos + 3] = b;
        bytes[pos + 4] = c >> 8;
        bytes[pos + 5] = c;
        bytes[pos + 6] = d >> 8;
        bytes[pos + 7] = d;
        return pos + 8;
    }
    bytes[pos] = a >> 8;
    pos += (0xFF - a) >>> 31;
    bytes[pos++] = a;
    bytes[pos] = b >> 8;
    pos += (0xFF - b) >>> 31;
    bytes[pos++] = b;
    bytes[pos] = c >> 8;
    pos += (0xFF - c) >>> 31;
    bytes[pos++] = c;
    bytes[pos] = d >> 8;
    pos += (0xFF - d) >>> 31;
    bytes[pos++] = d;
    return pos;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/shiftjis.js
let table;
function getTable() {
    return table ||= "A.A.gu/Dh6nDywnDCphnD8hnDG/BvmnDz+X2o/Dzp/Dqp/DoKrKnknDlG5JytPztPoPxuIN8vvD4CiC1zuDszuDvzvDFdE0uvDtvnDqynDC6BCt1nDyvnDC7l/DqC+Bqi/D9ruD2ruDCzruD1EqB6gCHj5Si4P+MiuvDlO2N7NHEGqB1n/D81SF3DGFRFtCFkBFUFl4Cs9HjoHHC+nH5gHE0HN1FFHy7uDjhvDC2CE4BoI4GjRIyFhBuBlFkCjCuBXlQ5P8jDHJ3kD52PwzSgysDOM1xnDaAt2WCOCsErBoBA2B5BAgrQCSGOLOeTeO5DCWGOLWeTee5CcRcOnCkBZkBSnOpxB+9ItDa0CtDcrCkD0BK3EwBJO8BhBgGjBoDpCvC/1BC1wHsrJ7qJk4IxHMoUFF3yIcvDE9BQ0ItIF+J3IbinWynD4uC2jeh4gB0lG4gBnzE2ib96F1V7sEv6MszBmkFzjEwnPjc80Mn2Z72IynHjzBvtD5c0qWwnJn5N2F+8Oz3cwoNuhG/yW2yBmlC64Bgb83Wqc/jY3mMoCkE+E2KwqDokB4J4CugBqtC+CgGkqCivBo7DopCgC0oCi7BiEmtB00BolC8pBk1CoCh0evqCeyzEktU8gIn9LhvVgvFg7Kq5QvgLqvE9Jm6M/ulB8iB4UmC8f0xByxC49cxwVwvJwkCozIa+C0Vj/hBzBm5Du0K6uHogIqyD13hB4+kBnqR1qWioVw2Ev9J/gMrRwhL4/MgyLvlhB7jD47Mq3DkrQ90fl7Dy7gBsqDp6J47K5yiBody3CgkC8qDkNgRmjC0LqDizD4mBq4Bq+Op0Ky2CogB4oE5zSw/D8R0vRhyc0lVwoBuiEriWl+KxiB24C6RmR+mBi0BiTg4B0E0sEolByXqIoE2HyWisFonC0FqsBwsF0f+rFnriBk1G6pD0sE7yRozDsD0hD2F+tB6zB+iC4P4Is9DqjGo5Eq9J/BqbpihBo/HouLxnZs0F02C+gQj1M0+EzgSga63BgvG+7GqiGm6Oz+kB0wCziCsGzBmG/C4yB8UyhBqwBiboP0C++O30JoRyBq5BsWu7Bs1B08CgD6H0UyyDyCwCkHuH7Bk5B20B1oa8nb6zBuG+sDrpIvsbmyGwyCukIiuByqGuNgkCi8CogF6kBiM3wlB8EwsdtwZ2W+HgjD+O8DyGnD6WiE6LwmBugb5taykBssCwvB2tCyT8uD+yCm1Ci5GkQl/E7qd4MulDpmC+vDkWilCyhE4iC6tF6jG24B0hBozEgxD70W2jWhtJvzX2lI8sP+zF54fmgCpoB8sF6gCudk4BLk4Bs7Du0Cgb8yHuDw5BuZyeqrCgPoNpge4UysG+sXprao4LtvImF1cs1Z/qW9uO0yBktF2nB8kF2MyMy4KorCmjDjzgBoinBpkkBoyK8Ry0W31X/sLs2U8+EyyG+alze4sjBvwakuN2S74D9pV4rYh+GzmToQ4hBijFz8E6McmxFlmE+oB2bqaWkEspBMyiB2HmE0F4hBsY8mBiIsKmkBoBmQ0sBoHnF02CuG0cuCm/BiK+Huc4UyL4KwcuTohDwR8dw9B48BiUHgBkM6WoVjxLj+Zk/C4oEmR49KkqB+OppNi0R+xGq7E+UkEGx1kBYkmC0iB2MiZ4Uic0L2M2XiH6UiiC20BpWU4T2aR0ZhjGo5GiFqGiwEw8Bt+O4pP+vBp0Oi9UwI2pBkMoVgFo8E2S6S7rmB4fkIkpEwgBkpDgF2mB6kDq2DgvBq7BimDilEgsBmLr8T6hQq9Jx5hBPuawqJmgBuhQ1kJnrIu1b11lB6iEu3SqzCq7E/+gB4CiIyEwrC6Gq3Do2BiR2yC2eowC+CgHo5B04BknDuDyFihB7BuGh4LmnGjqPyoEkayuCawDswFyjMs9B26B0xCx/RoqFm7QnrmBE8OIgTqH86Ut4UoI6VpD6F2GgcstB6lCqlBkBoOgC4BirByjBivCqnBggD0CiwCwwEYkQq0Bw6FyuB6hCuVkQ32lB4uB+kFmlF2uB9yGirFkoBmhF1zFgjK77V8hBkmCsrDuyan4W83CyBsvE40C2D6Y8nB8uCkRkrC+NydupC+fn7egmfpiiBwd86B5K45P8LklC4vFw8FsxFCS5lkBk6Hm0S/qYysSrgV41Fmna6jDplkBwqO2wTv5aV+0DswL7gHguVphExrKjyE6vSvgN5mKwlLhiL0xV3ngBwS+4YumChnFwyHmhB53eiyax0Hh4U2PkV9M8gCyd4rOhmOqcghDiCgPgQhBiEwgBuIiTkQkdg9Ck1DstC6rBgF4EiL+Rk6B2Dk4B0zB0FkQs5B4xEo3CxtNqxGyhGl2kBu5HmmB4zFwtTzlXj7L8oNyVytB+xF2tB+uFke5xRnhMkUpB8DsR2L0Cm0BuWqPssB6iCurBqE0P8Hy6C4QmlE8CiIquC0FywC9mD45EiuE6Ywc+egZixBowB0d6bomCtzmB2lBmBusF0KovHoHmvCyHo0EmvCw8DyPq1FngkB4bw9BuJ6nBstBkZ4oByL2HgxB4wBymBsqDynCy/Ey+FphE+D8wB6lBwjCg2B8kC+oC+Z2qDhooBH0H0jCgQZg/C41CoB6PugEse28EsiC4hJKkNwhDnzhB02mBtymBuNkDyGJkTkCkTyBoE2JwE6CJ0XucgF0dsdQiDqlBCegIUsB4BgGyTyP0UgE8MmZsMgEgLwHmLqHmTmpB0M8DqM6GopDoVoekdgqBoCkBqEkFmmBnB2KCkK0D0JuSyvCoByrBsYyF68B0K2PnjN4rNuqBwKubmZ8TkmBjulB+E2UgB4sCiiFwuGyoOovBy1H/2mB+O8gBkrBk0RszLw+FiX/4V5jCsmJhmGrxK4N68c98TguOzlS8pW1zkBqiEmHyV2Z6gD8VukCVkjBuHq0C69Do2DmzCmtMxqmBoLwnC4TwmEsHO4gF6pCy9D84B6kJq0ExrFh5Ys1DmoCvnJVgOk3KxjJo5B4Vofw7BmuBmV2pCqzBopBonBy0Qx0Po5CgBsUh+Ji6L2qDouCukDi5DxjiBmsCuiIyhMszG9ud64Cuufj/e+0IyyLngW2lEnxCwpQo2S/pnB6uBgkBk7Hye2OgO8oJiN2c4gLptVg1ZrnQjiUhZ4Ku6EsxDubuDskB4oC8+MuyIlkQq0S3ocy7XoqE7uS9mI1kM8oByyB8qEsnCy6BgN2vBs4EmewVmnD0uBkhE6uCuV4pCu5Dr2Z8P+tCvrOFqGoE0rB6bPgfuP+gB+NHqDgV4PobwC2aqEyuBuiBp9EklFa0Cobo8BwBmJqzDmgDuHszBgCiBs3B+FgPk6DuMUJqCiGwdoB++E+iB94WruOgLgFkcsgFkK60Cwbg0B8tCy6BjhBk4C8nBsR4uBwHitDsCsbyqBywF/0R8iZj3fwkWk9IljR6/J52Z61dzukB6+CqgCyTuZ0NouCq/GsIurD2yL50Yg2UjyE/2Vi4LwqN7jTwuU7yD++BtnY0mFm2D6/U38Ti9F+8Dw9B6uBuxF46Bmax6Ek+E5ogB0tB+zEwxFwyEwbsxP2HkWvkIpyT82Buc/rJ05Ci7DksDquCwlC81DsP6kD4zDujG86BmkErokBosBkJo5Dw4DgrDk3Jm1MvigB7wByJ8yDyJ4aj/GkxI4fmjF6oGUs3B0QoY0hBiDgnBq7B2S6hBmuB0LiQyRgCy1C3yC7thB8Iqf2filG0nBq8C4mCycu1CksFs6JqLhrfo0CqqBihJ24FgtCpZ9hSgyMt6Pwlb45DvigBgzGyyEs4IszBwzDk+L1jkBm+GikDk4ByhBymBkK6My5DqhDpzPmpZiR8nDjijBsDkiIglCuEg0Dr2H2xP+Z3nMsrPuEgwChlc+Sy5C2xCgQoM8oZ+3B96iBuG6bkEsCoK2P6FtBqOg1BqF6HwXgFQCQymBKqF+I8wBIsFgLtB+oBIgCwEuQmS4XqBsoB2MgI8EmuBvBgE+lCyT2VmKmG0I+OgDqZiJ41B+zBoL6LmxBqJ2S4BuB8B6e4HqsCiMuRyJmoB2P/4kBHqBwD+zBwN61CqGuJqlBqxB4oBwjCkmBZ6+Ci3C4rB+uColFyrDqkDuWhvekcywgBlhb+hDwoBslDsmGkiB0fm3DwvH34I2lEv3ZpwGwK7Ci1CwxC4bWy9B0YgegoB0JkqB4K49BwHi0DqIqW8jBuI40B+qC2M0vB+/B+IgnC+OsJ0ayyC9kkBMi0BinDsH8xB8wM9tMgxS2rE07C6pDyQzkOy6HwzGvqDhnd50B8me/9dw0BkqDk4C2oEqlCstDyyCo1B+oEi9DiR2bOs3BljRqmT97eiGsgEijBqgTkzE92Z09B+c2qNilKxVn8G33M3wFnoEn+GqhRgzC/yH5mKiH2KgvD66CqKwe8yBoD0KoF6nB7N40BiqB4mC4qB2bk+Cu5Bv2T4gYiIgSduDi1CoX+7CMj9YooKuvDo7K/oc8qB6T04B8G2XkmIylB+fgf2sBi6FuL4H6Hv7KnqTitI2M4J3ao5T36H4T2uH6jGr3MqpC4zCjnc8mB0f4BkkE8FmBscwkCgCwmBk2BgCopC2H/Cr0Cw4Dif8Cn7FmrK6S4iB+G6VidgK6B42BusC+lBsSkoBFqjB7BivB0iDl2kBszBm7M6f/8P4hU+sC61BtuCnoTogBslCiwDm1BF4lB83EqrBF+3BuEwIurBwImCksE4iCsgG39C8rH1jnB6YsVqB19Bg6Cm0BgG6uMnrLwNx0Eq8GewmBsCrE2HiR2R+QvxEy+F+CuxC+sB71R+1T8Q05B2kB+OpDosBuuBcmR+E8TysB0qCgpB2GyyBo4BqvBp0kBu8DsvEokQi2Bk9DuxB9lgBgLkd2S2vGytBqhC4sDs4P2mBzkgBsoG2mY5vT08LzkVm0ajyb4kJ5mEkB8JkgEm0B0wUv4gBmkFeq0Jg+OpxastB+Y00DkW62CmnNjuM0uWm4BmGttlBkrEu/BihSh2R6XqV0J0SwO0sCg/C6e++IgLoVs7C4iCu0B6C2lDglEjwBzvmB4wCszCogRgmL8rD46C7xXyUrtOgfgkDktDqEoD88E40BkjCo/KgiFxnS4zNv8Dl1Ygxa/wZFpqC6wgBrKvkbs8TrzR4uOotKtuT41Rh0M+0U5gZknQxne8xC6qB+V81F4NmkBu2CkpByHilB+zDiwB0LghBioBwIogDy8BqsEznemesnD8mDwOy+BoTi4E+4Kpqdg8TtrQ0+DyUohDq+Cm5EqiCm1CqoBmyC4yE62E3+O9mD45CuFk3E20FxiLwKmqEtlU8lOpxUoMsqGskC4tB83BobsvCk4M2gBmckxDoa4tD17X8gDmwB47H+WulE/qfo0BoI+7BymDgiB4B6EkJgCqDwE6jB8Rg5B0HglEmuBuuB+fyzEoM8D6/Cw0B4BwqB6GsqC4tB0oBkuCjilBipI45Jh+Hk3Co0DqvM0uDosB/0U1oKinI6LgjT45Bh8O8jNj8bu6H/kCskDzrNw+Pr1Dk+TtpFn3D+5KthVgjDvgM4YojB+/QnwFjiPw9eg9FxwnBgK6QwB6c0ldvlc29Bq3BkoBuHuByEuC4WwiBoIqJ8tCg5BskGsQ4Ho9BsmC07DmO61B8coKoH0KqzG1iZ9oEyIkJ83E+4DspC60Ku2BxxSz8MssF0uCwqV+JslB7sgBkvD6L2yBikBm2HmpIp3E+5LqiBw3En6T75QiqOi/B83C08Q96iBisBoiCiCoVmrBizBogDocosDylEm2G6wEsyBwO+kBzyNoBj5S2/Fx4DolB6pDjgIuUiFgCkD+wBm0BG8P6jBgWoJgzBwduZm0BiNwHkCu/GhwEsJrNmtBwVtnJooL85BidUHmY0Jl0VkjZqQ0HyiCqPiUwcmfWygC4lBsbkgBzlC5wiBugBsTq/B2gCw5CsvB+nEopFizB8gD+wB8kGijBt6asigBz8kBulG2Bw+G4tCyuC2lBoiBnhIyxDg8L3qR6lB1mMwoU90I3uG2qgB5gNvyTm4a5yQv6Ms/CulC8pCqyD68Ps+Bi9Dn8hBqnJq0Vtsc01b/xfzzB45B86Zo3CvrN/tGg9X1+UilYj7N9oEjiRwgL83SmgEvoVl9O+6GmtBwtYxue88czkG++C33TquDn3LivB4hE4rB86dpvkB8oFkkD+rV7qN88E/E53OyoUv0I3X9zJgYq4B8RwyGotFtlXwrIlrIg5E3TsgFyxHy0G++BqD2Ik/G5hDpvBjrUqpCkiBytSjhR02C2FuvD6/B/+O8ySuzB8vL17kB+sHyhCoLocuhBm1HxnC+nHnB8mHmiBj0gB2+DwpBk/G6Og/DwZy7Mt8Z6+Zy4EllD3pE55G9fikG3vaqzBoPk3HiwC0vCk7EsxCgQg6C60BsmF/wUkkEquBohG+4CqhLouC1qmBm7Uh0Bq0B8sCh0CjmIxoG0iR5zFct/RsvgBv9R6+D4xNk1E39lB+lYrtOkrMqlNm0DhnjB8d0oXu9Hz4jB+uBqSkIa0iFqiDoW6e8rCey/CsG6TsW4uE0+B47B+rDtuIigL9lQwqT4Nn7a2yBgwHyX2eknG0ar8ZsCoN41CmwCoPqTsZ+CiDouBmkDuPquE2PkesUk/B2a6SqgE6gBigBm8B8tD4XjtX4iJh6Vo6F+2Bw9DglC4lEmtBooE46Pl3b4kJ/tTilRi2Sx4dsjRmlB11B71QwI45Km+CqvKt9T7nH+KonRnpD6qKxzdo3H8qF6hB0sB+9CqoC+vH4emiB35W+uCq/I4gCowEglIvDvlHglB+zK72jB0qF+hD+8DwrBipO2Cu2F7uZs6H1uT0MuwE0U0TqWriF0lGwJyX+lBgwB+CsM+vDusC+uEyiDyE8PksEmUqE6IuqEuCvpjB4vK0rDurLkkBwQ63Fxuai1Go1X/iK4Nzkb+1ByzGrWusEioJy+D64D8Hl5N/tH6zBkmF1+Oy5RwyU74kBojBwjB8jBgvEyM2qH76L0xRoF4Do9M12YstNtkZ2V+f0sDkiDesJyrE/5Msxb2kIiNz+M64NvwjBq8Do5OglBnoT+3S22G54ExzVyrE6zM+3EgiBi9IyBwH/ogBywB+1DutC2qcj9jByjZktIx+dilGmhEi8Eg7JujDntKp2Tm7CisEoLmqC8xCinIy6Dv8Z5C4wBgU0+BuRmlBkVFyD4W0hCqLsd0HiVy8CWuhCwzDw/CkrBodwV+NqhB+gBuR+hB2lC2iB0iDq/BwH9xnBiF2ewcmvC6lBopC0ZqmBonCsGoLiQj0L84Vw4B6Pu1E2YkD87Cm7BnhhB2giBtxiBnkBsoB20CygGioBkzF8vC+tB+5Lpyf69M5Rv4J2kDzvCu9G8sM3hXouS9lJ8nK2mRs2BjvjB6e6mGkXmjCtuL+uKr4Fs0RxgNoha76Zmlat/Zx7M4To+BgvHinC+3CwxRxhgB+rXilQzroB01J6xG0Ku+KjqYsrJ0han1ei6O1uPvOq1VntMsoL9rFmvDh3TmvR7nI8wFxkSwkD8/L6T23C20PyjDvla7oHxGpnEumB+Gg5IgtIuxMgqB2lF3whBknMz5Bz3O23LqvK4Cq3Mu1Dnkdw6CguM/3U0d2nI+zDs9B+rDomBioCx2Zq/Kg7b5+T74HpmKqgjBlueshDkkNijIl2bs2FolOonMhohBnqCs1Bq2D6xM2/Gu5I1qZ4rM/lSo/F04OuqEsoCylCwsEp2X07OoqH30ZFg7Fw5E0pK0kC1gd/9Cwd4ZmQy9DutBkiBiOmlBkzBgN4oD5Ny6Cyf8hCo4Hkci7CsEmG88CxzHznX9oFgN5U0neqrCgtEp2jB88GvuCkiB8vBiyC+BsM0hB6mB6IkzB0a6tBm5Bs4C0tCqHwkC+HurC+ZwuB0lBuhD4oB74bkRgqEgVgPulJ+C7jJo8IojE6Tp5Q2kO0oKtU79UqkI2tD4yG1vhBmwC09Em7GsuCi+K+Fy3B/3bqeqlEwuFyV61F4H8V4uJiB0uEqxC3G9ub2/Jm0Dk4E/qQo8I7tRurN0V42C+UixBsiCm/M36NgrSx9nBu7IslCspQv9buC2iB1rB06BiiF06EuuB0zCk2CkyB0W8mB0sBu4CkmEy6CkVqqCka93iBqzVv6W42B8/JmjDogCkmBo7Gi0Gw3Dm7CukBhkVhiOu1Kq5H8yN33kBiFoF2iByPwwFimBq5Jy4Cs5Eg2HkoC8DmB44D0M7rc6sC91M2IoiPy/L1/UiYoUk5GqiBovFqb0nB8nCozFwwB3uf4yjB7pYq7CwjO4Sk0E/niB44DwoCyDkhEomBuBq9Boak1ByJgvEmhC4H4sDk4El2fqymBhxSswDsqJ7lE1qd8lCo+axwPy1Q97FvjQ8sDilb11nBFu3mBt6I3qC1FzmO63CwhF6rE1kR7vIIoBMIKEEmBCyCEq+el+eu4ZtwRhoIeCaEEuBFVCLoBMcfuBiBgF3C0CCPjB8CiBMQ9BnBMgCnCsBeiYrUUlBSEXQXmBoDarBqBNjC1OyN0COE/ChBiCZ4DG2rL/qLNTiBLqBWOyBtB8CHsBxBcmBOMOXUULmBTmBFFKMwBJIFGiBPOaq5Uh5UGiBCq1C70CJKCCCaCLMOHHIOOGiBIona7maGEIQKMQPwBEGIKqBZMiBXqBSZSWHeMHlCsBQsxeF5vecRWWSMIEsgjB9gjBkBCEYC+iR5iREFKIQWCCIOKF/yCizCGxXuYUIy6C95CLUmBSKFQCKY8kUssN3vhB4xJivFjgPPIYM2DErBcfOdbgDgE3BwBhDiBKRiCxBIXaWXgEtCqBpBMuBGjCEsB/ByBH2BYwCIxBhBFYzBsFMkCxB/B6CxBgBhCNyC2D1BlN0NoBrCEyBKenDMqCnCgCiDtByB5BuBOjB+D9B8BzBF6BnCoFC84N56NCLKkDRtD4DH2BPSqBbNqBQOHaPICJOKECGsBUMFIIFECKIHhVoVSgBqBpBIcyBsFzDxC6BSSYkBhBKKkBEaHsDrDYuCaGoFlFgExBoC+0J/2JtB2DWmD3BWcmCpCJXsBaHKCFYVONeUFCIOKU04Hl4HMIKKm5Q93QNHWHSHMIJcQ2BhkF4Eu/EcmBiCbhF2E0EPfUpBgBqC2CpCrB2CO+CiCCYVNqCbcEpBmCgBFU2BnGyFWOICNgBGISGMECE+gF/gFKEkCiBUGCULmBCLLMKIKJiBCIKYCKeOIOIJF/N0PC7gHmhHEkBIE1vB+wBeNKNaRQiBemBJd8JnKgCSCoE9DLXEaTFFmDKLJgCMEgBJH+BNcCc9CsCIYGKFGIeMEqBcFTS0BYFJaQJUEC9B6CGikgB9jgBgCgCKOFMYPJMFMEICJGGKIKmFFlFKIkBGUQMGChCiCICOWKGWFJUHQXsBNFOOIcyBoCxBmBRrBqNrLiC8DxEVwB5BkCvBPqBNxB0C+B1BwCYzBtBLMqBjCgCnCyCFnBuCWyFrGsBvBsBNNoB7BqF1CuCdhCrM4MQlBkCoHzDhBjBQbKQ6BvCX2BwDVvBFkCZJjBOQIC8CGhCgBQNXWnBHXiCmCJhBoCzBKjBMyBE6BHF6ChDNEbgB66O76OwBJkBGPUHFCCOGFOMEEQGCCaYeITIOmBKMZmBE6DlFgBkEPvBmB+C1D6gB7gBmBjBHTI7C6CkE/BEqDtCK1BK0FnBc8M9MsETf0CtD4CrBPqBqB3EHoF0C1CK4B3BQmCnDiF6B/CYkBesOvQgB1BuFOMzC2NtJHiBGlCmD6BTdCb4BvB8CXiyO1yOtjBsjBW4DvDHHOKJ0BGxB8BFOQCFCkhIpgIaFTUKFoBKSsgTh/SGWWWENEOKQHMegYzWRTuX/THzBkDZIT4BFMEVEakBIKNNmBImCTeZHOb6BGKlKsKEMICuBMOOghY3gYgBVUVFcuBCRSoC1BwD9CnBiCF0BN7BiDuD5DuD1DqDlD2CPFIWtDoBTgCorB/nBuC9BsBY5B2BoGzI6CSmBO+BjB6B1BQHzB0iBtftEgEtByBoFnIhBkIxD6DjDyEGtE0ChEMkBnBgGrCf9CWiE7C1BcwDCjBQH5FkLH5B2BdxByCjBtD0DxD2B1CgDJFmCxBuELiClBCiBtBev+Gi+GkBnCO7BsI9JcLR8ByCSyBwB7B0QlRRZ6BrF4GlDsC1C8BO8K/JjBgDzDqG7DiElD0BVY/BjBvB6GJkB7B6Bb+3N71NOFXNRiDdatD+CegBSgxN7xNuBG0hYnhYwBFo6Fp6Fo7Wx6WLKMQNMGCsBKGFSUJQKKGEFCGISIOWYFOL8sZvrZUMQF0DVYOuBUY1ByB9BvBU8BHmD4C/BvByBnBuBhDEYLgCmBvBgBoD6yNxxNZiBNhC2BHlCPsF+ChDX8BjCoDM8kBhmBmH2BZtFiB8B/CaqCfnB2BvBdoDlCUhBoBG8DgEjEtBwFpBlC5BuEjE0E1C/CmCVmB3C0NnO0ByEuCnBgDnB2BvBfoBnBiCvEqB4BpCiKjD0TjWWKgE9E8DnEkEvGiH5C7B8IbHQFlBrBuJvIoBPrCqDEgD7F4EjBHEoBY7BoDXsBzBGwBJpB6CClBsBjBalB4BFvKwKNMgBab8BiBqDR4BiEtEWNNgDrBiBL+Cb8BJ2EjBkDnCLvBSqBkC2GxHgBkBG0C/BImBVUPiBWNaMJKaEUYIFGCQEKIY2BSGFKUGWIiBRgBEHSGeHuBHzuRuwRdiBPMsBNPLwBew4Vl4VkBHOOJKF6EtB0BpBIoCQjBmM9JyG3E9CyDO0BvB+BPzB0BYMdMWOYkBQkCIIpO8OEGCIGHMFYFCMCFOHUOKeOQJFiBtBmBcNEGCUHepBqBFRiBKEOH8BhBefONGZ2BJOMSN+BJIlBSTuBCLqBORCeLUWHqBLQKJIGCGCGGEIEEOJKqBGGOUQLWEGCEo0HrzHYFJoCNPMZ2BckBaEjBSyBFNoBJKcHiBKEKJHWKSECMUaeKmRvQyQtOwE3BiBX6BfsBiBZIiCZIQvBHQIiCNdkCVkBUFOkBFoB+BVONNHsCIUkBSm6Sl6SGIKcWiBIZCoCIUMFhKgLSERWmBfuBMmzS9ySQGUcHEHkB8BzBKcFNm8K77KEECKHKEGGMEiBYNL4C5BIsBdayByCvHwEnEgER+CjBcdQNC8CNMnBcHhBMJnD2DiDXUE5BiBsBWuCE/CF0HjGMWjCG+BXxB4CGEZuBbiBcVgBNhBeOMIfcMQaYmBQZQXMUFFJUGEIJqBPSKwlP7kPECCGWLyBRZ0DK9BGYXgB4C9BTmCXKhCmB+CX/CmDnB6B8BbZiBiBXnBiJ5JY4CrC1BgBuCIMP4BVlBmCIwBHhB8BnBvBCsBmC+B5CPGSbNO4CXRON8BhBFkBFO/KuKgzIhzIQEKHECTY2JCUMCGFGMOHgBSGJIFIOSFJQWEMZOCw7F76FGUFYIESKkuMvtMHMMKEIMsBLcLWKCIEKUFHKEGCICFqBTMkB9xX2xX8CSbG1BqBLkD3BCyCaPW2B+zKt0KToBHtFoHJVacICXC6BZcFrEmDqBMIQPIECTcGGOFjBiBIMkBEEECEEEKkBCYNYwBFIJIIHKC9DkEKKcIwBb2BhBoDCLdiCFMwJjJTH5BuC3C4CjD2FF/B2BFcRsBZvBLrB4GoBeZEbpH0GREfwDnEC0CxB8B2E8BzC9B8CK5CkD3EqDexCiB0BoBHpG0H6M5QiHpEiB6RvNdbiEhEmB1BpC3BkESrEoJzGsFKjCyDbnB8BXhBIetD+HnCZkCmBdXFzBmEkCZjBRgMxLS0CmC7BQR6B5DsCM8EpGoBtCMiBwDhBoBvBsBIOOV4BgBQTdLW2BTqBcaz/b8/bUOSiCeKhCyCRoBCvBwByVzXwCSUEdLmBkCbCTETqBTGrBgByCUTGvBGhBqEFwB7CCqC9BgBKtBPeM0JpGJ9B4C2BfEeqwH5yHwBlBmBFZmDEnB8CHhBTsB7D8DIFYFeIEnBmBQHeMIGQqBJ+B1COuDpEeoBN2BtBQtBsBWcfiBeGG2BQPTbSiBOHQ+CtCMIqBEVNCmBhDkEHOHQJIIEMIICQIQOJKEEOECyBCSYGUkBPLcCOgBUyBVbCmDhBFXkCJCmCRjBmBbQgCQZuBgBObJYkCrDCoB1BJgDNkB1DoDPMQkBunGtoGIkBvBwBUEFNYIFgBbYEIQEWCGEE+JMHQGCCIYSWCOMLIEKzB2B5nV+oVJkBZNOiBRkCFVkCJQIJOHE6jJ5jJvEsECgFKGCauBwCLLoBULXcjB8BbGwBWX6BfckCdNGqBJCEGTgBULvDwDfgCLSIKHFMFQHEIgBVUGqBtBYMEEeOwBFjBkBWNeJMPQELhByBYOHWJLaJJOQIKuDEGSCOkCUJOIuJpJgBbsBGWrBgBTZ2BcFGlEsFrE0DZuBCKSMMijDvjDeNGFSFKwBMCG4CC7pXkpXsCeMwBHyBWCUCGSFwBHR+BQGNUFKKOCIKQCPgCRuChCoBuBxBL4ERnBG0B7B4EvFWI2EPJOlEoHvBHiDqCtByEvBtBQTQsBNKgCG2BfzByFL1BoC4BgBJdtByBdT2BqDPFjBGQqCZSrBwBMgBfsBICLWlkBskBICKpCiCCEHkQIESCCMOFKcFHIWr9S48SSFQFCKIGJ8DMKkBSEL2C5BCFCMWPgCUJCkBJSHGCCoBJHGj4G84GgDzDmCUCCUNEHMEUKKQGKCCPMkBGGCCvpiBwpiBKOWVIRWIGWWHJecECEgBgBi2D91DpxOsxOFyBJ2CrBJqBKQQL+BGAEFsDICIaFEkCCuBKQCGQLKLWCcGMLUNKPQiEYOakCLCNR2BEQJQaXpCsDiBWaJHENsBTaLOEEFICFkEEWGcCCSEEQLEKJKGUiBCIECCGEiBFWHEM2B8BjBaIOOWWSlBYQCgBFCjBYwFzEFFoCFZSRPCSTPyCpBSFJcsBtBmBT2BKMcC8GIGwBF9BuBEmCLwI7ILoChDJ8CHFOCoBKpBFQwBsBHmC7DU+BSIQiBJPJCWQdsBPoCnBMCa4BEsFGGGMEKELWOGcfE70D02DCGOCFEIEMICCCSllU6lUWUiBWOCcLIIHYNG8BMGl3jBu5IipTt/NzoR47PgvGipF2iFjM76GpxaivQ3oFspBgjV//Vv7D9xIwL0BGEqD4B2DTePwDkH/BpC8BuCyC/CiF+F7BiHyBwDgC6CwCsISyB0BoCM4B6EgC8B0CgjzCn3yCnB8BqFsIkdWsE2BFukxCAn3wCmBwFuEOCKgEqB2ZyG82Mx1MmBiDuImB0DiD2C6ruChtuC0C0EsBgVkBkD+EsC8HuCImFV0E/C8BqCRuG0HkJ8U0G4DgD+HiLoBqCnDoCjBKgEfCw7pCh6pCqCMiBY0DmB0hpCp8oCoFsJnJgEkE0Im0oC5qoC2qoC7noCyE6E0DtC4CUmGCiPwG4ByCxB0GyCkIzBsCqBkCwCPS4DkCtDoBkIwM4C+DeCgC4FqCmGZuFvB6skCrlkC4DkLYqGivjChqjCqEWYYlBoDnBgDGFImDsCqBiG6GkRyBCJUg3hClthCxpSi3S4CqBqBqLuugCvogCsogCjogCqTqBoz/Blz/BkL8n/Btt+BmB0FxBqD2HoPyF4n9B9x7BgG4BuE8CiF2G8JKiBmr6Bhn6B+m6B3h5B6O4RoCiE6CsBgCk03B7y3B4F2CgXG6BmG4q2Br11Bo11B/70BsHu00Blx0BiBkLJMcXgCSP+CKLiBUTzB6C+DjD8GjBCVs1zBn1zBUdiFLvC4yzB3wzBhC6B5B6G1B4EiCuByBwDmBEyUykyB4E74xBiBmIOOSCCGiQao8wBrwwBowwB/owB+K0IEwJJ4BiCSoE+WNisuBrhuBuLl2+BwmvDC9NNnwPAAAAAAAAAAAAAAAAAAAx+iD1BwnvDC9NNltmD5xIUmRoluBipF2iFjM76GpxaivQ3oFspBgjV//Vv7D9xIwL0BGEqD4B2DTePwDkH/BpC8BuCyC/CiF+F7BiHyBwDgC6CwCsISyB0BoCM4B6EgC8B0CgjzCn3yCnB8BqFsIkdWsE2BFukxCn3wCmBwFuEOCKgEqB2ZyG82Mx1MmBiDuImB0DiD2C6ruChtuC0C0EsBgVkBkD+EsC8HuCImFV0E/C8BqCRuG0HkJ8U0G4DgD+HiLoBqCnDoCjBKgEfCw7pCh6pCqCMiBY0DmB0hpCp8oCoFsJnJgEkE0Im0oC5qoC2qoC7noCyE6E0DtC4CUmGCiPwG4ByCxB0GyCkIzBsCqBkCwCPS4DkCtDoBkIwM4C+DeCgC4FqCmGZuFvB6skCrlkC4DkLYqGivjChqjCqEWYYlBoDnBgDGFImDsCqBiG6GkRyBCJUg3hClthCxpSi3S4CqBqBqLuugCAvogCsogCjogCqTqBoz/Blz/BkL8n/Btt+BmB0FxBqD2HoPyF4n9B9x7BgG4BuE8CiF2G8JKiBmr6Bhn6B+m6B3h5B6O4RoCiE6CsBgCk03B7y3B4F2CgXG6BmG4q2Br11Bo11B/70BsHu00Blx0BiBkLJMcXgCSP+CKLiBUTzB6C+DjD8GjBCVs1zBn1zBUdiFLvC4yzB3wzBhC6B5B6G1B4EiCuByBwDmBEyUykyB4E74xBiBmIOOSCCGiQao8wBrwwBowwB/owB+K0IEwJJ4BiCSoE+WNisuBrhuBuLA.iI+DGCCCECCECCCCCCEECCGCCCCCCCCCCEEEECCCCUCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCECCCCEECCECCCCCCCCCCCCECCCCECCCCCECCU0B0BmF+DuBiBOiBOMC0BMCQkBCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCoBUCCCCCCCCCCCCCCCCGECCCCCCCCKECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCECCCCCECCCCCCCCCECCCGCECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCECCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCGCCCCECCCEGCCCCCCCCCCCCCCECCGCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCECCECCCGECCCEECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCECCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCECCCCCCCCCCCCICCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCECCCCCECCECECCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEEECCCCCCCCCCCCECIECCCCECCCCCCEECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCGCCCCCCCCCECGECCCCCCCCCGECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCEECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCUCCCC+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6HUUCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCEECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCC.gCgmgCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWAAAAAQAAAAAWAAAAAAAAAAAAOAAAAAAIkFOOI8ECQAQAyGAAeAACaAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAioBACAAAAAAAAAAAAAAAAAAAQCAAAAAAAAAAAAAAAAAAAAAAkQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmkgBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAA2pBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAmUCmECmECmECmECmECmECmECmECmECmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAA";
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/jis0212.js
let jis0212_table;
function jis0212_getTable() {
    return jis0212_table ||= "wtB.4G.lBhhBgiBG/iB2iBFmo+D399DruBIwBNjBFImnQ/nQinQj5OC+B/BC4B7B4B0B3D2DXUH5B6BmDCkEC15ByEqBWcHUnHyHmBzIO0ClCsDSCISHQCpF0FrHuI1G9DFGH+D0M9MGhEHkECGtEkEGtEFEF+ELLKGCGHGxFFEFgQhKPGPWCEGHOGHrHCFGH4PlILxH8HGHGCGHKHzIFEFgJsGpGPOLP8GGHLlGxJ0JHEGH3JFGHgC0M9MGjCHmCCGvCmCGvCFEFgDLLK2NzNCCGzDFEFiOtKGPWCEGHOGHtFCFGH6NlILzF+FGHGCGHKH1GFEFiHsGpGPOLP8GGHLlGzHCuHEGHqomBCMKYGGEEIUEESQCMIUGKaQKiBSSYSIKMCCCOCIEKECoBE8C9CCCCCECCKCKCCCMGMCCEKEECGCCCCECGkBICCCGCCCESGCaCSCEEECCCEGEGIMCCCUEGCCEGCKCEEEEvDqECCGGCCICOIQEEEEICCEGGCECCCKCIGGIEE7B6BMCCIGGCCCEQOIGCCMICuBIMESIGCSUCCCEKMCCEKGEQGESEYCCSKQEMQGWCCCEIOQMCEICMCCCOOKCCEGCCGECECIIGECGECQEMICIECKCCECEMGSFaCKCCMIMIIGKIIGGEKGECCCEEISECIECKaYgBMMKCICEaEKCcGCCCCCKUCCCEGGGKECICEEKCGMGEiBSCEMKCGEEMoBMEIGKCEEMCECECwBCGCKCEWQIYCCEECCEGEEGMYQKECEMkBGECCCCCCCECCCISCEEGCCEcEEQGEMCGCGMMGGLWECCEQPCQSIECIGICECGCCGQKKIeECECCCCCECQOECCCbiBEWISGEKOKCCGEICIGGzC0CaEKKIMKSECISCEEeGEKCCGCMEGEOiBTKKICCCCGEGMSiBIK4yWryWGCGMECQGEWKCCCCOCCEEECcCGECOIEKEGECICGCEIUGEMCCEQGOGUIECEEmBCGGIQICCKSEEYIEEEECCIIICECGICCMUCGIIGMMEMc4B5BCCGGOUQSKGOSKYCECGGCCCiBECCIECGWCMKcCEQcUMGEECCCCEkCCKGGEGISCIEUCCEGOCIcCMUPsBECYIMIwBTCSEIGCEECYLOhBoBCKEEQGCCICOGCGMGIGGSGGIHSMGIcMMKICEMaPSEQYIROICECSCCeUEmBCECCICSMKFEECMCMKsBGKUEGGECCGCICCGCKEGGEIEEOECECEUGCMKIIGROEMWECISEKCEEGCUEEKECIIQKCUMEIECKGKSYEGCCGECCEIGCEOKGEGCGEIGCCGEYEEGIIECGCCECGOIGCOGEoBCWKKEECMCIGGCIECEUEGWKMCICLMCiBCEWCMGCGCCaGICKGCCGCOQCGMEeqBCUEEGISMGeOCOKKCEEECgBEOEEICGEGGESKGEEGCECEEKGGGKCMaGGEKECMGIICKCEeKCCGKCCCGIIOCWGCKCCSKMCOCOMCCCCCECGMSIICCGCYGEEICGGCEGIGCECEEGEIEQCKGCMCCUMGcEGGIOEEIEEEOGUEKICGCCMgBCCGIGGGGEMECECCCKHQIGCIJQCGyJlJiBZCSTCILcECMEGQGEKGCIGCIMGQECWUCMIKEGCgBUMCGOOQKCKCIKESCCECCoBEK2D1DCCEQICEIISCG0F/DIGCQFICCOGIICQCEeEEGKCCCaCCCICCGGGQSEGECEEEOECEGIQEKCEyBCCEEMEGIQGOCEGOGYIGCQGCECCOCCQEQIUEQCCCQCCWCGIEEGGOCCEGEKEGCEIQEEMCUECECCKSCKKGEQMEFGGGKMEIGSIECKKGEKGEEKIGMGEIGCIEMGECIOGEiBGGCIECOGIIESGMCEMEKCKECGGCCMKMGCICGGUCCECICcCCICCCSCUCGEgBCCaGMCCCGCGMCCCGCeEEGCCMWlMsMCOEEuBMCGCOWKISCCiBCOECGCIGCGMICCCEGKGCKGGyBGIUGECOECGCEIGIUOCeKKMMKECOGCGCE2BCUCCMGCCQCCUEIEEIhBiCCGCEEKGgBIGEECCGIIKIKQCCeGSMIGEEIKSQEWIECEMGQOjBqBMCMOEGaEQMIEEkBMCCGOqBQGEcCUCCMQGEICIECCCOgBMICIKOICYCMIEMMEEC2BKCMSGEECIMGIGOCQECGCCCEIEECKEEIIGIOYIEESEKCEQCMKaKEGCCGCIIIGCEGIEICKSECGCIKCCCCKCEGCCOCECCGCCEGCOCCECKECEEEEGGCECUCCCCEEEMQQCCOMECGCGIKIGECEaGCKKCECECECEGCGQEGEICEIGCGIKEMWGQEECIMEGEGKCCIMCaCOEGUCCGEKCeKIECKCOIEEEICCOMCECCEECECICEGICECaXCGCSGKIOCEYGMOKCCCEeGGGCCKIMKCGGIEEGKGGGCCCCKKIIEGGEGEEGICCCEECGCKEEGOMGIEIEGCGQIKOEGIGCGCGEGESEGEWGSCICWEGCGSCCCGCGWGWIIGQLIGGEOCCOECGCaVGIGOYXEGMKGSCCICCGGEKCCIGGCEGEUCCMMCCYICCEIMCGCEGEMCECIICGECCEICGMGKGCCIGKEEKGCCGESCGQEECICEEOEKCCEGIESCEQMCGCSEECESYCIEMCQYUGGCCEQCKMMUGCEECEGYIICIIECIMECEGIEECSCCYCOCECCECECCSCIICGICCEWGULKECGCGCCMEQOISCKSKEEIEGCGCCEQECSaGKCEMIEGEGUCKIGCGCCOCEKOCGCCCEGIKOEQECQKQCsC/BEGCGGEaOGCIEMGCGEQICMCCKMCEKEGIKEIEEGGECE6JFCGEOEOGCMGWUCCIIIGGEMOEEIKWGGCEGCEOEOCECCCMGCKCCGCCCCCG2BGCMGGWMKaCOGYcICECCOYCCEEGIOUGCCGEIGIICQCECKIQKGCOScbIEOCEEGWGCMeTCIGKCGCEEMGECGCEWGIEGKSCKQIECIKGEGKMMCCCECGEECCCICEGCCCEECCMSIIKCCGCECMKCKCwE1DCCSCEGECIEKEGwBOICCCCMICECQCEiBMCKEQ3IoJCWCEIIGICGG7GiISWCCECCGCCGGCEKECCGGGYCQOCICEKECCIGEGQUEII0DzDCIGICCWCGCEGGCQMQEEECMGSCCCGECEGIICCECYCGEIEElC0CCIKCIKEKEGOCKCEEKCYCCCECGWEGEIEEKEkBGICCCIIIGCCKCCWECECGECChGiHCMCGEEIICCIKCMCCECOUIGESCQOCGECCICEGIEGQCMGMECEEKCGCICICCEEIQRGCCQICCEICICCEEEGCCCEGIOOCIuBCEOCeECSEOEQOGCSIMKCCGKOEGGCCEEKEIEIOECECIWGEGKEIUGIuBYGCCGCEEGCICOCCQCCCCIEKCKCECCCGIEGGGCaCEEEIGCGCKOCIGEGEIECMCCKCYGGKEKIKUCtBkCEMIKCSIbgBISQCECEEKCCIMCwJGMCCCGCCEECLSCCGKCIEOGICKCOoBUECGMFGGGMGECECKCCKQIGyEGECgBECGIEGQKIEEECCCIICGEECCUCIGrDoDCQGEIKECSESCEGESCIMEMECOMKMCEICGICGICIICEOCEOWKCKCdkBCIMKKCCCCGKEKCGOCEIMuDEEcCKCIGCECCUEGKEGIEGCGGWEYKNCKEOGOcCIGIGGIWEECCICCIEUCCMcfICYCECKpBmCZGGSGCIEGCCCCCIJGCICECCCKGMGGCKEEKMIKCCGGECEKEICGCEICECaECGKGCKCCCEECCGCECGKCKECCCCCCEEECMEEGCIICCQEGICKGCEGEGCCCCECECCECCCCGCCQCGCKIGEMCECCQCeMECCGKCCECCCGECKCCCEEEEEECCCEQGlBuBECKKECEGiBHCCGCGGKOcCMGHKCECCQGEECCIECCiBFoPIKGGcCIECOCGECMCCIKEGCsDGCKICGCGgBCCQYKMCCIOIGECIEIGMeOjycqycCESKCQOCGgBCGIQCaCMGKCCOGEGIEECCQWCGESCEECCCCECCCCEEGCNKEUCEECYEcbKCKCCEEIECCjBwBKEEMECOCGC8DCCGECGEEEGoBCCEQEWIQGEEEGGKGGIIKGCC0DCCMSEGECGKSICCQEGGGGGMGIOCCEKICCcPEKCEECM4ECCECECECCECKCCEGGGCCEKCGECECCCGECGKICKCCEUEQGEECCCCICCKGCCCGKEOCEGIECCKKCMICKCEGGGECCQGCICCCGEMGKGCGGECCECGKfcJKCCECG0GWICiBVcKGgBCKCQTIGEQUGFEGIKGCICGEGCQQCCEGGEEGGCSEGICCCECESWTIMCEEE4FGCCMMCEEKGGCEgBCESSIEICEEMEKKCCCGEGGGCCECCCCCWCCESGCCIEiBCCMECA.CCCCCCCCCECCCCCCCCCCCGCCCCCICCCCCCCCWEWECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCGCECCCCCCEECCCECCCCCEGCCCCCIECECGCCCCCCCCCCCCEECCCCCCCCCCIEEEECCCGCEECCCIEEEGCCCCCCCEGCCCCCCCEICCCCECGECCCGCCEEECCECCECCGGCEKCEECCECCCCECECCCCECCCCCCGICCCCICEECCGECCCCCECCCCECCCCCCCCCCECCCGCCCCCCGCECEECCCECCCCCECCGCCGCCCCCCICCIEGECCCCCCCCCCECCGCECECCGCCCEECGGCCCGCCCCCCCCECCCCECECCCCECCEECCCCCECCECECCCCCECCCEECCCCCCECCECCCCCECCECCCEEECCGCCCECCCCCCICEGCECEGCCECECECECCCECCEICECCCCCCCECGECCCCCCCCCMCCCCCCCGGECCCCCCCICCCCECECECEGIGCCCCCGEECECCKCCCEECCCCCECCIECEEGEECCCECKGCICCCCCCEICCGCCCECCCECECCCECGEECECGECCCCCEECCCCECCGIEECCCGCCECCCCECCCCCCECCEEGCCCECECECCCECCGCCCCCCECEECCCCCCCICCCCCECCCCGECEECCCCGECEECCCEECCCCCCCCCECCCCCCCGCCCGCCECCCCCCCCCCCECECCCCCCCCCCCECCCCEICCCCCEECEECECCCECCKCCCCCCCECCCECCCEECEGCCEIECCCCEECCCECCCCCCCECCCCCCEECCCCCECCCCCCICCCCEECCCCICCECCCCECCCCCECCCECCCCECECCCCCCCCCCCECCKCCCCCECCCCCGCCCCEECCCCCGCCEICECCCCCCEECCCCCCCECCCECCECCCCECCCCCGCCGCKCEGIECCCCCCEECCCCCCCGCCCECCCCECCCCCCCCCECECECCCCCIEECCECCCCCECCCCKECCCCEEGCCECCCCCCEGECCEEEECCCCECGECIECCCECCECCCCCECCCCCGCCGCCCCCCCCCCICCCECECCECCCCEEECCCCCECECCICECGCCEECECECCCCCCEECCCGCCCCCCGCCCCCECEECCCCCCCEEECCCCCIIGCCECCCCGECCCCCCCCCGCICECCEECCCCCCCCGCECCCECCCCCCECCCCCCECCCCCCCCCCCCCCCGCCECCCCCCCCECGCECEEEICICECCCCECCCCGEECGCCCCGCCCGCCIECCECCEECCECCCCECCCCCCCCCCCCCECECCCCCCCCCECCCECGCGCCECECCCCCCCCECCCCCCCEGCCCECCCECCKCICCCCCCCCCCCECCCCCCGCCCECCIEEGCEECECCCCCCCCCCCIECGEECCCCCECCCCECCCCCECCECCCCECCCCCCCCCCCCCCEEECGECCCCCCCCCECCCCGCCGCGCCCCCGECCCGEEECGCCCCCECECCCCCCCCCCCCCCCECCCCEEEGCEEECCCCCCECCCCCCECECCCCGCCCEECECCCCCECCCCCECGCEECCCCCCCCICCCCCCCECCCCCCECCCGCECCCCCECCCECCCECGCCCCCCCCCCECCCECCCECCCCCCCCCCCEEECCICGECCCCCCCCCECCCGCECGCECCCCCCECCECEECCECCGCEEECCECEGCGCCEIGECCECCCECCCECGCCCCCCCCCEIEECECCECCEKCCCECCCCICCCCKECCCCCGCCGECCCCCCCCCCCCCCECCEECGCECCECCCCGCCCCCCCCCEGCGCECCCCCCCECEECCCECCCECCCCCCCECCCEECCECCCEECCCECECECCCCCCCIECEECCCCECECCCCECGCEECCCCECECECECCCCCECECGCGCCCCECCUCCEECCECCCGCEEEGCIGCGCCIEECCCCECCCCEECCECCGCCCEECCECCCICECCCCECCCMCCCECCCCCCCGCCCECCGCCCECCCGECCCEECICECCECGCCEGCCCCCEGCCCCECGEOCCCCCCECCCCCCCECCCCCCCCECECCCGGCECECGCECGCCCCCCGCCCCEGCCCCCECCCCCECCGCCCCECCCECECCGECCCEECCCCCEECCCCCCCCCCGCCEICCCGCCEECCGCCECEECCCCCCGCCCCCECCCGECCCCECCCCCECECICECECCCCCCCCECCCCCECCCECCCCECECCCCCCCCCEEGEECECEECCCCCCCCCEEECCCCCCCCECCCCCCEECCCECCCCCGKCCGCCCCCCECCECCCCECCCCCCECEICCCCCEGCCCEGCCICCEECCCECCCECECCCGMCCCCECCCEECCCCCCEGCCGCCGCECCCCCCGCGCECCCCCGEECCCCEECCCCCECGECGCEEECCECKGCCCCEECCEECECCECEECCCCECCCCCCECCECCCCECCCCCCECCGECCEGCICCICCGECECCCCCECCECCCCCCECCGECGCECICCCCCECECCCCCCCCCCCCCCCECECCCCEECECECECCCGCCCCCCCCCCCCCCCCEGCCCCCGCCCCCCCCCCCCCCCECCCECCEGEECECCEECECCCCICECCCCCCCCCCGECECCCCCEEEICCCCCCCECCCCCCCCCCCEEEEECCGEGCCCCEGCECGCCCECCCCCEEGECCGCCGCCCCCCECCCCCCCCCCCCECCCECGCCECCCECCECCECCCGCCCCECCECCCCCCICCECECCCCCCICECECCCKCCOCCCGCCCECECCCCECCCCGICCECCCCECCCCCCEEEGECCCCCCCCECCCEICKCCCGCCCCCCCCGCCGGGCCECCCCCCCCCCEECCGECECCCEEEGCCCCCCCECECOECCCGCCCCGCCECGCEECCGECCCCCCCCCGCCGCGECECCCCCCCCICCECCCECCCCCCCGECCCECKGCCCGCCCCGEGCCGGCECCCECCCCGGCCCCCICCCEEECCICKCCCCCCCCCCECCEECCCCCECCCECCCCCECGECCCGGGCCCECECCCCECECCCCGCGCCCCCGCCECCCECCCCCKCGCCCCCCECCCECCCECEEECCCCCCEECCCECECCECCECCECECEECCCCCCCCCCECCEECCCCCCCCCCCCCCCECGCECCCCCCCICCCECCECCCCECCCGCCCCIECCICECGCIECEGGECCCCEECCCECCEEECCCCCCCECECCCEEGCECCEGICECCCKCECCEGECCECECCECCECCCECCCCCCCCECCEECCECCCCECCCCCCECCCGCGCCGCCCCGECGECCCCCECGGCCCCGCCCCCECCECCEEECECCCGCCCCCGCCECCCGCCCCCGICGCECECECEEMCCCCEIECCECCEICGCEGCCCEECGCEEECGGKGCGECCCEEECCCCCIKIICCCGEGCCECCCCCECCCCEICECEEEGGCECCECECGECCCICECCCCCCCCECCCGCCCIKCCCECECEECECEGGCEICCCCCCCCCCCCCCCCGECCECCCGGCCCECCCCCCECIEICCECGCCCIECCCGCCCEEICCCCCCGCECCCCCCCGCCCCECCECGCCCCCCECEECCCCCGCCECGEECCCEEGCECECEGECGECCCCCCCECCCCECCCCCCCCGECCCCCCGEEEECCCECCEECCCCCCCGCCCCECGGCCECKIEGECEEGCCCCGCECCCCEECCCGCECEGEECCCGCECECCCCGCCCCCCCECGCCECCCCCCCGECECCCECECOEICCCCECCCCGCECCEGCCCCECKCCGEIGCECCEECCGEEECECCECCCCECCICECCCCCGCCEKCGCCGEGECCCGCECCCCCCCCCCCCCCCCEGEGCCCCECCECCCCGCEECECCEEICCCCCCCCCCCEICGCCCCCCECCCCCGECEGCICECCCCCCCGGCCCCCCCGGCCCECICEGCCCECECCEECCKCICEEKCCCCICECGC.AAAAAAAAAQAAsCAAAAAAuWAACCACIAAAAAAAAmCAmCA8FACCCACAACAgBAAAAAAAAAAAAAAA8CAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAOAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA+XAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/vlq-runs.js
const B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
let B64_VALUE;
function getB64Value() {
    const table = new Uint8Array(128).fill(255);
    for (let i = 0; i < B64.length; i++) {
        table[B64.charCodeAt(i)] = i;
    }
    return table;
}
function forEachVlqRun(payload, addRun) {
    const b64Value = B64_VALUE ||= getB64Value();
    let offset = 0;
    function read() {
        let value = 0;
        let multiplier = 1;
        let digit;
        do {
            digit = b64Value[payload.charCodeAt(offset++)];
            value += (digit & 31) * multiplier;
            multiplier *= 32;
        } while ((digit & 32) !== 0);
        const magnitude = Math.floor(value / 2);
        return (value & 1) === 1 ? -magnitude : magnitude;
    }
    let uCode = read();
    offset++;
    let dbcs = read();
    let unicodeOffset = offset + 1;
    let lengthOffset = payload.indexOf(".", unicodeOffset) + 1;
    let dbcsOffset = payload.indexOf(".", lengthOffset) + 1;
    const lengthsEnd = dbcsOffset - 1;
    while (lengthOffset < lengthsEnd) {
        offset = lengthOffset;
        const length = read();
        lengthOffset = offset;
        addRun(dbcs, uCode, length);
        if (lengthOffset === lengthsEnd)
            break;
        offset = unicodeOffset;
        uCode += length + read();
        unicodeOffset = offset;
        offset = dbcsOffset;
        dbcs += length + read();
        dbcsOffset = offset;
    }
}
function forEachDerivedRun(payload, rows, from, to, addRun) {
    const used = new Uint8Array(to - from + 1);
    forEachVlqRun(payload, (dbcs, uCode, length) => {
        addRun(dbcs, uCode, length);
        const start = Math.max(uCode, from);
        const end = Math.min(uCode + length, to + 1);
        if (start < end)
            used.fill(1, start - from, end - from);
    });
    let next = from;
    for (const row of rows) {
        for (let lead = row[0]; lead <= row[1]; lead++) {
            for (let k = 2; k < row.length; k += 2) {
                for (let trail = row[k], last = row[k + 1]; trail <= last;) {
                    while (next <= to && used[next - from] === 1)
                        next++;
                    if (next > to)
                        return;
                    let length = 1;
                    while (trail + length <= last && next + length <= to && used[next + length - from] === 0)
                        length++;
                    addRun((lead << 8) | trail, next, length);
                    trail += length;
                    next += length;
                }
            }
        }
    }
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/jis.js



const SIZE = 94 * 94;
let jis0208;
let jis0212;
function getJis0208() {
    if (jis0208)
        return jis0208;
    const table = new Uint16Array(SIZE);
    forEachVlqRun(getTable(), (bytes, code, length) => {
        for (let i = 0; i < length; i++) {
            const value = bytes + i;
            const lead = value >>> 8;
            const trail = value & 0xFF;
            if (!((lead >= 0x81 && lead <= 0x9F) || (lead >= 0xE0 && lead <= 0xEF)))
                continue;
            const pointer = (lead - (lead < 0xA0 ? 0x81 : 0xC1)) * 188 + trail - (trail < 0x7F ? 0x40 : 0x41);
            table[pointer] = code + i;
        }
    });
    jis0208 = table;
    return table;
}
function getJis0212() {
    if (jis0212)
        return jis0212;
    const table = new Uint16Array(SIZE);
    forEachVlqRun(jis0212_getTable(), (pointer, code, length) => {
        for (let i = 0; i < length; i++)
            table[pointer + i] = code + i;
    });
    jis0212 = table;
    return table;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/eucjp.js




let encodeTable;
let legacyTable;
function getEncodeTable() {
    if (encodeTable)
        return encodeTable;
    const empty = new Uint16Array(256);
    const table = new Array(256).fill(empty);
    function set(code, value) {
        const page = code >>> 8;
        if (table[page] === empty)
            table[page] = new Uint16Array(256);
        table[page][code & 0xFF] = value;
    }
    for (let code = 1; code < 0x80; code++)
        set(code, code);
    const jis0208 = getJis0208();
    for (let pointer = 0; pointer < jis0208.length; pointer++) {
        const code = jis0208[pointer];
        if (code && !table[code >>> 8][code & 0xFF]) {
            set(code, ((0xA1 + Math.floor(pointer / 94)) << 8) | (0xA1 + pointer % 94));
        }
    }
    for (let code = 0xFF61; code <= 0xFF9F; code++)
        set(code, 0x8EA1 + code - 0xFF61);
    set(0xA5, 0x5C);
    set(0x203E, 0x7E);
    set(0x2212, 0xA1DD);
    encodeTable = table;
    return table;
}
function getLegacyTable() {
    if (legacyTable)
        return legacyTable;
    const table = new Uint16Array(0x10000);
    const jis0212 = getJis0212();
    for (let pointer = 0; pointer < jis0212.length; pointer++) {
        table[jis0212[pointer]] ||= ((0xA1 + Math.floor(pointer / 94)) << 8) | (0xA1 + pointer % 94);
    }
    table[0] = 0;
    legacyTable = table;
    return table;
}
function encodeUnit(table, code) {
    return table[code >>> 8][code & 0xFF];
}
class EucJpCodec {
    createEncoder(options, iconv) {
        const table = getEncodeTable();
        const legacy = options?.encodeLegacyChars ? getLegacyTable() : undefined;
        const encoder = new EucJpEncoder(table, legacy, iconv.backend, getDefaultCharByte(options));
        return typeof options?.invalidCharHandler === "function"
            ? new TextEncoderWithHandler(encoder, iconv.backend, options.invalidCharHandler, "eucjp", char => {
                const code = char.charCodeAt(0);
                return char.length === 1 && (code < 0x80 || table[code >>> 8][code & 0xFF] !== 0 || !!legacy?.[code]);
            }, "\uFFFD")
            : encoder;
    }
    createDecoder(options, iconv) {
        return new EucJpDecoder(iconv.backend, options);
    }
}
class EucJpEncoder {
    #table;
    #legacy;
    #backend;
    #replacement;
    #lead = false;
    constructor(table, legacy, backend, replacement) {
        this.#table = table;
        this.#legacy = legacy;
        this.#backend = backend;
        this.#replacement = replacement;
    }
    write(str) {
        if (!this.#lead) {
            const ascii = encodeAscii(this.#backend, str);
            if (ascii)
                return ascii;
            const nonAscii = str.length > 64 ? str.search(/[\u0080-\uFFFF]/) : 0;
            if (nonAscii >= 64) {
                return this.#backend.concatByteResults([
                    this.#backend.encodeString(str.slice(0, nonAscii), "utf8"), this.write(str.slice(nonAscii))
                ]);
            }
        }
        const legacy = this.#legacy;
        const maxLength = (str.length + Number(this.#lead)) * (legacy ? 3 : 2);
        const bytes = this.#backend.allocScratch?.(maxLength) ?? this.#backend.allocBytes(maxLength);
        const table = this.#table;
        const replacement = this.#replacement;
        let pos = 0;
        let start = 0;
        if (this.#lead && str.length) {
            this.#lead = false;
            bytes[pos++] = replacement;
            const first = str.charCodeAt(0);
            if (first >= 0xDC00 && first <= 0xDFFF)
                start = 1;
        }
        let i = start;
        while (i < str.length) {
            for (; i + 3 < str.length; i += 4) {
                const a = encodeUnit(table, str.charCodeAt(i));
                const b = encodeUnit(table, str.charCodeAt(i + 1));
                const c = encodeUnit(table, str.charCodeAt(i + 2));
                const d = encodeUnit(table, str.charCodeAt(i + 3));
                if (a === 0 || b === 0 || c === 0 || d === 0)
                    break;
                pos = writeCodes(bytes, pos, a, b, c, d);
            }
            for (const stop = Math.min(i + 4, str.length); i < stop; i++) {
                const code = str.charCodeAt(i);
                if (code < 0x80) {
                    bytes[pos++] = code;
                    continue;
                }
                const mapped = table[code >>> 8][code & 0xFF];
                if (mapped === 0) {
                    const legacyCode = legacy?.[code];
                    if (legacyCode) {
                        bytes[pos++] = 0x8F;
                        bytes[pos++] = legacyCode >>> 8;
                        bytes[pos++] = legacyCode;
                        continue;
                    }
                    if (code >= 0xD800 && code <= 0xDBFF) {
                        if (i + 1 === str.length) {
                            this.#lead = true;
                            continue;
                        }
                        const next = str.charCodeAt(i + 1);
                        if (next >= 0xDC00 && next <= 0xDFFF)
                            i++;
                    }
                    bytes[pos++] = replacement;
                    continue;
                }
                if (mapped > 0xFF)
                    bytes[pos++] = mapped >>> 8;
                bytes[pos++] = mapped;
            }
        }
        return this.#backend.bytesToResult(bytes, pos);
    }
    end() {
        if (!this.#lead)
            return undefined;
        this.#lead = false;
        return this.#backend.bytesToResult(new Uint8Array([this.#replacement]), 1);
    }
}
class EucJpDecoder {
    #backend;
    #jis0208 = getJis0208();
    #jis0212 = getJis0212();
    #lead = 0;
    #plane = false;
    #replacement;
    #fatal;
    constructor(backend, options) {
        this.#backend = backend;
        this.#replacement = getDefaultCharUnicode(options);
        this.#fatal = !!options?.fatal;
    }
    write(input) {
        if (!input.length)
            return "";
        if (!this.#lead && input.length >= NATIVE_ASCII_MIN_BYTES) {
            if ((input[0] | input[input.length - 1]) < 0x80 && this.#backend.isAscii?.(input)) {
                return this.#backend.decodeBytes(input, "ascii");
            }
            const prefix = asciiPrefixLength(input);
            if (prefix === input.length)
                return this.#backend.decodeBytes(input, "ascii");
            if (prefix >= 64)
                return this.#backend.decodeBytes(input.subarray(0, prefix), "ascii") + this.write(input.subarray(prefix));
        }
        const chars = getUnits(this.#backend, input.length + Number(this.#lead !== 0));
        const errors = this.#replacement === "\uFFFD" ? undefined : [];
        let pos = 0;
        let lead = this.#lead;
        let plane = this.#plane;
        const jis0208 = this.#jis0208;
        const jis0212 = this.#jis0212;
        for (let i = 0; i < input.length; i++) {
            if (!lead) {
                for (; i + 1 < input.length; i++) {
                    let code = input[i];
                    if (code >= 0x80) {
                        const row = code - 0xA1;
                        const cell = input[i + 1] - 0xA1;
                        if ((cell >>> 0) > 93)
                            break;
                        if ((row >>> 0) <= 93) {
                            code = jis0208[row * 94 + cell];
                        }
                        else if (code === 0x8E && cell <= 0xDF - 0xA1) {
                            code = 0xFF61 + cell;
                        }
                        else if (code === 0x8F && i + 2 < input.length && input[i + 2] >= 0xA1 && input[i + 2] <= 0xFE) {
                            code = jis0212[cell * 94 + input[i + 2] - 0xA1];
                            if (code !== 0)
                                i++;
                        }
                        else
                            break;
                        if (code === 0)
                            break;
                        i++;
                    }
                    chars[pos++] = code;
                }
                if (i === input.length)
                    break;
            }
            const byte = input[i];
            let code = 0;
            if (lead) {
                if (lead === 0x8F && byte >= 0xA1 && byte <= 0xFE) {
                    lead = byte;
                    plane = true;
                    continue;
                }
                if (lead === 0x8E) {
                    if (byte >= 0xA1 && byte <= 0xDF)
                        code = 0xFF61 + byte - 0xA1;
                }
                else if (lead >= 0xA1 && byte >= 0xA1 && byte <= 0xFE) {
                    code = (plane ? jis0212 : jis0208)[(lead - 0xA1) * 94 + byte - 0xA1];
                }
                lead = 0;
                plane = false;
                if (!code && byte < 0x80)
                    i--;
            }
            else if (byte < 0x80) {
                chars[pos++] = byte;
                continue;
            }
            else if (byte === 0x8E || byte === 0x8F || (byte >= 0xA1 && byte <= 0xFE)) {
                lead = byte;
                continue;
            }
            if (!code) {
                if (this.#fatal)
                    throw new TypeError("Invalid multibyte sequence");
                code = 0xFFFD;
                errors?.push(pos);
            }
            chars[pos++] = code;
        }
        this.#lead = lead;
        this.#plane = plane;
        return replaceDecodeErrors(this.#backend.rawCharsToResult(chars, pos), errors, this.#replacement);
    }
    end() {
        if (!this.#lead)
            return "";
        if (this.#fatal)
            throw new TypeError("Invalid multibyte sequence");
        this.#lead = 0;
        this.#plane = false;
        return this.#replacement;
    }
}
const eucjp = EucJpCodec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/iso2022jp.js



const ESC = 0x1b;
const ASCII = 0;
const ROMAN = 1;
const KATAKANA = 2;
const LEAD = 3;
const TRAIL = 4;
const ESCAPE_START = 5;
const ESCAPE = 6;
const KATAKANA_INDEX = "\u3002\u300c\u300d\u3001\u30fb\u30f2\u30a1\u30a3\u30a5\u30a7\u30a9\u30e3\u30e5\u30e7\u30c3\u30fc\u30a2\u30a4\u30a6\u30a8\u30aa\u30ab\u30ad\u30af\u30b1\u30b3\u30b5\u30b7\u30b9\u30bb\u30bd\u30bf\u30c1\u30c4\u30c6\u30c8\u30ca\u30cb\u30cc\u30cd\u30ce\u30cf\u30d2\u30d5\u30d8\u30db\u30de\u30df\u30e0\u30e1\u30e2\u30e4\u30e6\u30e8\u30e9\u30ea\u30eb\u30ec\u30ed\u30ef\u30f3\u309b\u309c";
function remapCodePoint(code) {
    if (code === 0x2212)
        return 0xff0d;
    return code >= 0xff61 && code <= 0xff9f ? KATAKANA_INDEX.charCodeAt(code - 0xff61) : code;
}
class Iso2022JpCodec {
    constructor() {
        this.encodeTable = new Uint16Array(0x10000);
        this.decodeTable = getJis0208();
        for (let pointer = 0; pointer < this.decodeTable.length; pointer++) {
            const codePoint = this.decodeTable[pointer];
            if (codePoint && this.encodeTable[codePoint] === 0)
                this.encodeTable[codePoint] = pointer + 1;
        }
    }
    createEncoder(options, iconv) {
        const encoder = new Iso2022JpEncoder(this, iconv.backend, options);
        const handler = options?.invalidCharHandler;
        return handler
            ? new TextEncoderWithHandler(encoder, iconv.backend, (char, index) => handler(char === "\x0e" || char === "\x0f" || char === "\x1b" ? "\uFFFD" : char, index), "iso-2022-jp", char => {
                const code = remapCodePoint(char.codePointAt(0));
                return (code < 0x80 && code !== 0x0e && code !== 0x0f && code !== ESC) ||
                    code === 0xa5 || code === 0x203e || (code <= 0xffff && this.encodeTable[code] !== 0);
            }, "\uFFFD")
            : encoder;
    }
    createDecoder(options, iconv) {
        return new Iso2022JpDecoder(this, iconv.backend, options);
    }
    get bomAware() { return false; }
}
class Iso2022JpEncoder {
    #defaultByte;
    #legacy;
    constructor(codec, backend, options) {
        this.encodeTable = codec.encodeTable;
        this.backend = backend;
        const defaultByte = getDefaultCharByte(options);
        if (defaultByte >= 0x80 || defaultByte === 0x0e || defaultByte === 0x0f || defaultByte === ESC) {
            throw new TypeError("ISO-2022-JP defaultCharByte must be an ASCII byte other than ESC, SO or SI");
        }
        this.#defaultByte = defaultByte;
        this.#legacy = !!options?.encodeLegacyChars;
        this.state = ASCII;
        this.leadSurrogate = -1;
    }
    _shift(out, pos, state) {
        out[pos++] = ESC;
        if (state === LEAD) {
            out[pos++] = 0x24;
            out[pos++] = 0x42;
        }
        else {
            out[pos++] = 0x28;
            out[pos++] = state === ROMAN ? 0x4a : state === KATAKANA ? 0x49 : 0x42;
        }
        this.state = state;
        return pos;
    }
    _unmappable(out, pos) {
        return this._encodeChar(this.#defaultByte, out, pos);
    }
    _encodeChar(code, out, pos) {
        if (code < 0x80) {
            if (code === 0x0e || code === 0x0f || code === ESC) {
                return this._unmappable(out, pos);
            }
            if (this.state !== ASCII &&
                !(this.state === ROMAN && code !== 0x5c && code !== 0x7e)) {
                pos = this._shift(out, pos, ASCII);
            }
            out[pos++] = code;
            return pos;
        }
        if (code === 0xa5 || code === 0x203e) {
            if (this.state !== ROMAN) {
                pos = this._shift(out, pos, ROMAN);
            }
            out[pos++] = code === 0xa5 ? 0x5c : 0x7e;
            return pos;
        }
        const pointer = this.encodeTable[remapCodePoint(code)] - 1;
        if (pointer < 0) {
            return this._unmappable(out, pos);
        }
        if (this.state !== LEAD) {
            pos = this._shift(out, pos, LEAD);
        }
        out[pos++] = 0x21 + ((pointer / 94) | 0);
        out[pos++] = 0x21 + (pointer % 94);
        return pos;
    }
    write(str) {
        const out = new Uint8Array(str.length * 5 + 4);
        const legacy = this.#legacy;
        let pos = 0;
        for (let index = 0; index < str.length; index++) {
            const code = str.charCodeAt(index);
            if (this.leadSurrogate !== -1) {
                this.leadSurrogate = -1;
                pos = this._unmappable(out, pos);
                if (code >= 0xdc00 && code <= 0xdfff) {
                    continue;
                }
            }
            if (code >= 0xd800 && code <= 0xdbff) {
                this.leadSurrogate = code;
                continue;
            }
            if (legacy && code >= 0xff61 && code <= 0xff9f) {
                if (this.state !== KATAKANA) {
                    pos = this._shift(out, pos, KATAKANA);
                }
                out[pos++] = code - 0xff40;
                continue;
            }
            pos = this._encodeChar(code, out, pos);
        }
        return this.backend.bytesToResult(out, pos);
    }
    end() {
        const out = new Uint8Array(4);
        let pos = 0;
        if (this.leadSurrogate !== -1) {
            this.leadSurrogate = -1;
            pos = this._unmappable(out, pos);
        }
        if (this.state !== ASCII) {
            pos = this._shift(out, pos, ASCII);
        }
        return pos > 0 ? this.backend.bytesToResult(out, pos) : undefined;
    }
}
function isPlainAscii(bytes) {
    return bytes[0] !== ESC && !bytes.includes(ESC) && !bytes.includes(0x0E) && !bytes.includes(0x0F) &&
        asciiPrefixLength(bytes) === bytes.length;
}
class Iso2022JpDecoder {
    #replacement;
    #fatal;
    #errors;
    constructor(codec, backend, options) {
        this.decodeTable = codec.decodeTable;
        this.backend = backend;
        this.#replacement = getDefaultCharUnicode(options);
        this.#fatal = !!options?.fatal;
        this._reset();
    }
    _error(out, pos) {
        if (this.#fatal)
            throw new TypeError("Invalid ISO-2022-JP sequence");
        this.#errors?.push(pos);
        out[pos] = 0xfffd;
        return pos + 1;
    }
    _reset() {
        this.state = ASCII;
        this.outputState = ASCII;
        this.lead = 0;
        this.output = false;
        this.reprocess = false;
    }
    _decodeByte(byte, out, pos) {
        switch (this.state) {
            case ASCII:
            case ROMAN:
                if (byte === ESC) {
                    this.state = ESCAPE_START;
                    return pos;
                }
                this.output = false;
                if (byte >= 0x80 || byte === 0x0e || byte === 0x0f) {
                    pos = this._error(out, pos);
                }
                else if (this.state === ROMAN && byte === 0x5c) {
                    out[pos++] = 0xa5;
                }
                else if (this.state === ROMAN && byte === 0x7e) {
                    out[pos++] = 0x203e;
                }
                else {
                    out[pos++] = byte;
                }
                return pos;
            case KATAKANA:
                if (byte === ESC) {
                    this.state = ESCAPE_START;
                    return pos;
                }
                this.output = false;
                if (byte >= 0x21 && byte <= 0x5f) {
                    out[pos++] = 0xff61 - 0x21 + byte;
                }
                else {
                    pos = this._error(out, pos);
                }
                return pos;
            case LEAD:
                if (byte === ESC) {
                    this.state = ESCAPE_START;
                    return pos;
                }
                this.output = false;
                if (byte >= 0x21 && byte <= 0x7e) {
                    this.lead = byte;
                    this.state = TRAIL;
                }
                else {
                    pos = this._error(out, pos);
                }
                return pos;
            case TRAIL:
                if (byte === ESC) {
                    this.state = ESCAPE_START;
                    pos = this._error(out, pos);
                    return pos;
                }
                this.state = LEAD;
                if (byte >= 0x21 && byte <= 0x7e) {
                    const codePoint = this.decodeTable[(this.lead - 0x21) * 94 + byte - 0x21];
                    if (codePoint !== 0) {
                        out[pos++] = codePoint;
                    }
                    else {
                        pos = this._error(out, pos);
                    }
                }
                else {
                    pos = this._error(out, pos);
                }
                return pos;
            case ESCAPE_START:
                if (byte === 0x24 || byte === 0x28) {
                    this.lead = byte;
                    this.state = ESCAPE;
                    return pos;
                }
                this.reprocess = true;
                this.output = false;
                this.state = this.outputState;
                pos = this._error(out, pos);
                return pos;
            default: {
                const lead = this.lead;
                this.lead = 0;
                let state = -1;
                if (lead === 0x28 && byte === 0x42) {
                    state = ASCII;
                }
                else if (lead === 0x28 && byte === 0x4a) {
                    state = ROMAN;
                }
                else if (lead === 0x28 && byte === 0x49) {
                    state = KATAKANA;
                }
                else if (lead === 0x24 && (byte === 0x40 || byte === 0x42)) {
                    state = LEAD;
                }
                if (state !== -1) {
                    this.state = this.outputState = state;
                    const output = this.output;
                    this.output = true;
                    if (output) {
                        pos = this._error(out, pos);
                    }
                    return pos;
                }
                this.output = false;
                this.state = this.outputState;
                pos = this._error(out, pos);
                pos = this._decodeByte(lead, out, pos);
                this.reprocess = true;
                return pos;
            }
        }
    }
    write(buf) {
        if (this.state === ASCII && buf.length >= NATIVE_ASCII_MIN_BYTES && isPlainAscii(buf)) {
            this.output = false;
            return this.backend.decodeBytes(buf, "ascii");
        }
        this.#errors = this.#replacement === "\uFFFD" ? undefined : [];
        const out = getUnits(this.backend, buf.length + 2);
        const decodeTable = this.decodeTable;
        let pos = 0;
        for (let index = 0; index < buf.length; index++) {
            const start = index;
            if (this.state === LEAD) {
                for (; index + 1 < buf.length; index += 2) {
                    const row = buf[index] - 0x21;
                    const cell = buf[index + 1] - 0x21;
                    if ((row >>> 0) > 93 || (cell >>> 0) > 93)
                        break;
                    const code = decodeTable[row * 94 + cell];
                    if (code === 0)
                        break;
                    out[pos++] = code;
                }
            }
            else if (this.state === ASCII) {
                for (; index < buf.length; index++) {
                    const byte = buf[index];
                    if (byte >= 0x80 || byte === ESC || (byte & 0xFE) === 0x0E)
                        break;
                    out[pos++] = byte;
                }
            }
            if (index > start)
                this.output = false;
            if (index === buf.length)
                break;
            pos = this._decodeByte(buf[index], out, pos);
            if (this.reprocess) {
                this.reprocess = false;
                index--;
            }
        }
        return replaceDecodeErrors(this.backend.rawCharsToResult(out, pos), this.#errors, this.#replacement);
    }
    end() {
        this.#errors = this.#replacement === "\uFFFD" ? undefined : [];
        const out = new Uint16Array(4);
        let pos = 0;
        try {
            for (;;) {
                if (this.state === TRAIL) {
                    this.state = LEAD;
                    pos = this._error(out, pos);
                }
                else if (this.state === ESCAPE_START) {
                    this.output = false;
                    this.state = this.outputState;
                    pos = this._error(out, pos);
                }
                else if (this.state === ESCAPE) {
                    const lead = this.lead;
                    this.lead = 0;
                    this.output = false;
                    this.state = this.outputState;
                    pos = this._error(out, pos);
                    pos = this._decodeByte(lead, out, pos);
                }
                else {
                    break;
                }
            }
            return pos > 0 ? replaceDecodeErrors(this.backend.rawCharsToResult(out, pos), this.#errors, this.#replacement) : undefined;
        }
        finally {
            this._reset();
        }
    }
}
const iso2022jp = Iso2022JpCodec;
const csiso2022jp = "iso2022jp";

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/sbcs-codec.js



const ASCII_RUN_LENGTH = 64;
const sbcs_codec_NON_ASCII = /[\u0080-\uFFFF]/;
const UNMAPPED = 0x100;
const LEAD_SURROGATE = 0x200;
class SBCSCodec {
    constructor(codecOptions, iconv) {
        if (!codecOptions.chars || (codecOptions.chars.length !== 128 && codecOptions.chars.length !== 256)) {
            throw new Error("Encoding '" + codecOptions.type + "' has incorrect 'chars' (must be of len 128 or 256)");
        }
        if (codecOptions.chars.length === 128) {
            let asciiString = "";
            for (let i = 0; i < 128; i++) {
                asciiString += String.fromCharCode(i);
            }
            codecOptions.chars = asciiString + codecOptions.chars;
        }
        const decodeBuf = new Uint16Array(codecOptions.chars.length);
        for (let i = 0; i < codecOptions.chars.length; i++) {
            decodeBuf[i] = codecOptions.chars.charCodeAt(i);
        }
        this.decodeBuf = decodeBuf;
        this.encodingName = codecOptions.encodingName;
        const encodeBuf = new Uint16Array(65536).fill(UNMAPPED);
        for (let i = 0; i < decodeBuf.length; i++) {
            const code = decodeBuf[i];
            if (code !== 0xFFFD && (i === code || decodeBuf[code] !== code))
                encodeBuf[code] = i;
        }
        for (let code = 0xD800; code < 0xDC00; code++)
            encodeBuf[code] |= LEAD_SURROGATE;
        this.encodeBuf = encodeBuf;
        let asciiCompatible = true;
        for (let i = 0; i < 0x80; i++) {
            if (decodeBuf[i] !== i)
                asciiCompatible = false;
        }
        this.asciiCompatible = asciiCompatible;
    }
    get encoder() { return SBCSEncoder; }
    get decoder() { return SBCSDecoder; }
    createEncoder(options, iconv) {
        return new SBCSEncoder(options, this, iconv.backend);
    }
    createDecoder(options, iconv) {
        return new SBCSDecoder(options, this, iconv.backend);
    }
}
function mapUnits(units, end, table, defaultCharByte) {
    let i = 0;
    let length = 0;
    while (i < end) {
        const shift = length - i;
        for (; i + 3 < end; i += 4) {
            const a = table[units[i]];
            const b = table[units[i + 1]];
            const c = table[units[i + 2]];
            const d = table[units[i + 3]];
            const all = a | b | c | d;
            if (all >= LEAD_SURROGATE)
                break;
            const out = i + shift;
            if (all < UNMAPPED) {
                units[out] = a;
                units[out + 1] = b;
                units[out + 2] = c;
                units[out + 3] = d;
            }
            else {
                units[out] = a < UNMAPPED ? a : defaultCharByte;
                units[out + 1] = b < UNMAPPED ? b : defaultCharByte;
                units[out + 2] = c < UNMAPPED ? c : defaultCharByte;
                units[out + 3] = d < UNMAPPED ? d : defaultCharByte;
            }
        }
        for (; i < end; i++) {
            const byte = table[units[i]];
            if (byte >= LEAD_SURROGATE)
                break;
            units[i + shift] = byte < UNMAPPED ? byte : defaultCharByte;
        }
        length = i + shift;
        if (i < end) {
            i += i + 1 < end && (units[i + 1] & 0xFC00) === 0xDC00 ? 2 : 1;
            units[length++] = defaultCharByte;
        }
    }
    return length;
}
class SBCSEncoder {
    #defaultCharByte;
    #handler;
    #pendingSurrogate = false;
    #asciiCompatible;
    constructor(opts, codec, backend) {
        this.backend = backend;
        this.encodeBuf = codec.encodeBuf;
        this.#asciiCompatible = codec.asciiCompatible;
        this.#defaultCharByte = getDefaultCharByte(opts);
        if (typeof opts?.invalidCharHandler === "function") {
            this.#handler = new EncodingHandler(opts.invalidCharHandler, codec.encodingName);
        }
    }
    write(str) {
        if (this.#handler)
            return this.#writeWithHandler(str, false);
        return this.#encode(str, false);
    }
    encode(str) {
        if (this.#handler)
            return this.#writeWithHandler(str, true);
        return this.#encode(str, true);
    }
    #encode(str, final) {
        if (str.length > ASCII_RUN_LENGTH && this.#asciiCompatible && !this.#pendingSurrogate) {
            const ascii = encodeAscii(this.backend, str);
            if (ascii)
                return ascii;
            const nonAscii = str.search(sbcs_codec_NON_ASCII);
            if (nonAscii >= ASCII_RUN_LENGTH) {
                const prefix = this.backend.encodeString(str.slice(0, nonAscii), "utf8");
                return this.backend.concatByteResults([prefix, this.#encodeUnits(str.slice(nonAscii), final)]);
            }
        }
        return this.#encodeUnits(str, final);
    }
    #encodeUnits(str, final) {
        let end = str.length;
        const bytes = this.backend.allocBytes(end + Number(this.#pendingSurrogate));
        const table = this.encodeBuf;
        const defaultCharByte = this.#defaultCharByte;
        let offset = 0;
        let length = 0;
        if (this.#pendingSurrogate && (end > 0 || final)) {
            this.#pendingSurrogate = false;
            bytes[length++] = defaultCharByte;
            if ((str.charCodeAt(0) & 0xFC00) === 0xDC00)
                offset++;
        }
        if (!final && end > offset && (str.charCodeAt(end - 1) & 0xFC00) === 0xD800) {
            this.#pendingSurrogate = true;
            end--;
        }
        if (end - offset >= NATIVE_UNITS_LENGTH && this.backend.readUnits) {
            while (offset < end) {
                const units = this.backend.readUnits(str, offset);
                let count = Math.min(units.length, end - offset);
                if (offset + count < end && (units[count - 1] & 0xFC00) === 0xD800)
                    count--;
                const written = mapUnits(units, count, table, defaultCharByte);
                bytes.set(units.subarray(0, written), length);
                offset += count;
                length += written;
            }
            return this.backend.bytesToResult(bytes, length);
        }
        while (offset < end) {
            const shift = length - offset;
            let code = 0;
            for (; offset < end; offset++) {
                code = str.charCodeAt(offset);
                const byte = table[code];
                if (byte >= UNMAPPED)
                    break;
                bytes[offset + shift] = byte;
            }
            length = offset + shift;
            if (offset === end)
                break;
            if ((code & 0xFC00) === 0xD800 && offset + 1 < end && (str.charCodeAt(offset + 1) & 0xFC00) === 0xDC00)
                offset++;
            bytes[length++] = defaultCharByte;
            offset++;
        }
        return this.backend.bytesToResult(bytes, length);
    }
    #isRepresentable(char) {
        return char.length === 1 && (this.encodeBuf[char.charCodeAt(0)] & UNMAPPED) === 0;
    }
    #writeWithHandler(str, final) {
        const output = new EncodingBuffer(this.backend, str.length);
        try {
            for (const { char, index } of this.#handler.read(str, final)) {
                if (this.#isRepresentable(char)) {
                    output.writeByte(this.encodeBuf[char.charCodeAt(0)]);
                    continue;
                }
                const replacement = this.#handler.resolve(char, index);
                if (replacement === null) {
                    this.#handler.clear();
                    return null;
                }
                if (replacement === undefined) {
                    output.writeByte(this.#defaultCharByte);
                }
                else {
                    for (const replacementChar of replacement) {
                        if (!this.#isRepresentable(replacementChar))
                            throw this.#handler.replacementError(replacementChar, index);
                        output.writeByte(this.encodeBuf[replacementChar.charCodeAt(0)]);
                    }
                }
            }
            return output.finish();
        }
        catch (error) {
            this.#handler.clear();
            throw error;
        }
    }
    end() {
        if (this.#handler?.hasPending)
            return this.#writeWithHandler("", true);
        if (this.#pendingSurrogate) {
            this.#pendingSurrogate = false;
            return this.backend.bytesToResult(this.backend.allocBytes(1, this.#defaultCharByte), 1);
        }
    }
}
class SBCSDecoder {
    #defaultCharUnicode;
    #asciiCompatible;
    constructor(opts, codec, backend) {
        this.decodeBuf = codec.decodeBuf;
        this.#asciiCompatible = codec.asciiCompatible;
        this.backend = backend;
        this.fatal = !!opts?.fatal;
        this.encodingName = codec.encodingName;
        this.#defaultCharUnicode = getDefaultCharUnicode(opts);
    }
    write(buf) {
        const firstRun = Math.min(buf.length, ASCII_RUN_LENGTH);
        if (firstRun >= NATIVE_ASCII_MIN_BYTES && this.#asciiCompatible && asciiPrefixLength(buf, firstRun) === firstRun) {
            if (buf[buf.length - 1] < 0x80 && this.backend.isAscii?.(buf)) {
                return this.backend.decodeBytes(buf, "ascii");
            }
            const asciiLength = asciiPrefixLength(buf);
            if (asciiLength === buf.length)
                return this.backend.decodeBytes(buf, "ascii");
            return this.backend.decodeBytes(buf.subarray(0, asciiLength), "ascii") + this.#decodeBytes(buf.subarray(asciiLength));
        }
        return this.#decodeBytes(buf);
    }
    #decodeBytes(buf) {
        const decodeBuf = this.decodeBuf;
        const chars = getUnits(this.backend, buf.length);
        if (this.fatal) {
            for (let i = 0; i < buf.length; i++) {
                const code = decodeBuf[buf[i]];
                if (code === 0xFFFD)
                    throw new TypeError("Invalid byte in " + this.encodingName);
                chars[i] = code;
            }
        }
        else {
            for (let i = 0; i < buf.length; i++) {
                chars[i] = decodeBuf[buf[i]];
            }
        }
        const result = this.backend.rawCharsToResult(chars, buf.length);
        return this.fatal || this.#defaultCharUnicode === "\uFFFD"
            ? result
            : result.replace(/\uFFFD/g, () => this.#defaultCharUnicode);
    }
    end() { }
}
const _sbcs = SBCSCodec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/sbcs-data.js
const xuserdefined = {
    type: "_sbcs",
    get chars() { return Array.from({ length: 128 }, (_, i) => String.fromCharCode(0xF780 + i)).join(""); }
};
const maccenteuro = {
    type: "_sbcs",
    chars: "\u00c4\u0100\u0101\u00c9\u0104\u00d6\u00dc\u00e1\u0105\u010c\u00e4\u010d\u0106\u0107\u00e9\u0179\u017a\u010e\u00ed\u010f\u0112\u0113\u0116\u00f3\u0117\u00f4\u00f6\u00f5\u00fa\u011a\u011b\u00fc\u2020\u00b0\u0118\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u0119\u00a8\u2260\u0123\u012e\u012f\u012a\u2264\u2265\u012b\u0136\u2202\u2211\u0142\u013b\u013c\u013d\u013e\u0139\u013a\u0145\u0146\u0143\u00ac\u221a\u0144\u0147\u2206\u00ab\u00bb\u2026\u00a0\u0148\u0150\u00d5\u0151\u014c\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u014d\u0154\u0155\u0158\u2039\u203a\u0159\u0156\u0157\u0160\u201a\u201e\u0161\u015a\u015b\u00c1\u0164\u0165\u00cd\u017d\u017e\u016a\u00d3\u00d4\u016b\u016e\u00da\u016f\u0170\u0171\u0172\u0173\u00dd\u00fd\u0137\u017b\u0141\u017c\u0122\u02c7"
};
const cp808 = {
    type: "_sbcs",
    chars: "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u0401\u0451\u0404\u0454\u0407\u0457\u040e\u045e\u00b0\u2219\u00b7\u221a\u2116\u20ac\u25a0\u00a0"
};
const mik = {
    type: "_sbcs",
    chars: "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u2514\u2534\u252c\u251c\u2500\u253c\u2563\u2551\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2510\u2591\u2592\u2593\u2502\u2524\u2116\u00a7\u2557\u255d\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp720 = {
    type: "_sbcs",
    chars: "\x80\x81\u00e9\u00e2\x84\u00e0\x86\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\x8d\x8e\x8f\x90\u0651\u0652\u00f4\u00a4\u0640\u00fb\u00f9\u0621\u0622\u0623\u0624\u00a3\u0625\u0626\u0627\u0628\u0629\u062a\u062b\u062c\u062d\u062e\u062f\u0630\u0631\u0632\u0633\u0634\u0635\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u0636\u0637\u0638\u0639\u063a\u0641\u00b5\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064a\u2261\u064b\u064c\u064d\u064e\u064f\u0650\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
/* harmony default export */ const sbcs_data = ({
    xuserdefined,
    10029: "maccenteuro",
    maccenteuro,
    808: "cp808",
    ibm808: "cp808",
    cp808,
    mik,
    cp720,
    ascii8bit: "ascii",
    usascii: "ascii",
    ansix34: "ascii",
    ansix341968: "ascii",
    ansix341986: "ascii",
    csascii: "ascii",
    cp367: "ascii",
    ibm367: "ascii",
    isoir6: "ascii",
    iso646us: "ascii",
    iso646irv: "ascii",
    us: "ascii",
    latin1: "iso88591",
    latin2: "iso88592",
    latin3: "iso88593",
    latin4: "iso88594",
    latin5: "iso88599",
    latin6: "iso885910",
    latin7: "iso885913",
    latin8: "iso885914",
    latin9: "iso885915",
    latin10: "iso885916",
    csisolatin1: "iso88591",
    csisolatin2: "iso88592",
    csisolatin3: "iso88593",
    csisolatin4: "iso88594",
    csisolatincyrillic: "iso88595",
    csisolatinarabic: "iso88596",
    csisolatingreek: "iso88597",
    csisolatinhebrew: "iso88598",
    csisolatin5: "iso88599",
    csisolatin6: "iso885910",
    l1: "iso88591",
    l2: "iso88592",
    l3: "iso88593",
    l4: "iso88594",
    l5: "iso88599",
    l6: "iso885910",
    l7: "iso885913",
    l8: "iso885914",
    l9: "iso885915",
    l10: "iso885916",
    isoir14: "iso646jp",
    isoir57: "iso646cn",
    isoir100: "iso88591",
    isoir101: "iso88592",
    isoir109: "iso88593",
    isoir110: "iso88594",
    isoir144: "iso88595",
    isoir127: "iso88596",
    isoir126: "iso88597",
    isoir138: "iso88598",
    isoir148: "iso88599",
    isoir157: "iso885910",
    isoir166: "tis620",
    isoir179: "iso885913",
    isoir199: "iso885914",
    isoir203: "iso885915",
    isoir226: "iso885916",
    cp819: "iso88591",
    ibm819: "iso88591",
    cyrillic: "iso88595",
    arabic: "iso88596",
    arabic8: "iso88596",
    ecma114: "iso88596",
    asmo708: "iso88596",
    greek: "iso88597",
    greek8: "iso88597",
    ecma118: "iso88597",
    elot928: "iso88597",
    hebrew: "iso88598",
    hebrew8: "iso88598",
    turkish: "iso88599",
    turkish8: "iso88599",
    thai: "iso885911",
    thai8: "iso885911",
    celtic: "iso885914",
    celtic8: "iso885914",
    isoceltic: "iso885914",
    tis6200: "tis620",
    tis62025291: "tis620",
    tis62025330: "tis620",
    10000: "macroman",
    10006: "macgreek",
    10007: "maccyrillic",
    10079: "maciceland",
    10081: "macturkish",
    cspc8codepage437: "cp437",
    cspc775baltic: "cp775",
    cspc850multilingual: "cp850",
    cspcp852: "cp852",
    cspc862latinhebrew: "cp862",
    cpgr: "cp869",
    msee: "cp1250",
    mscyrl: "cp1251",
    msansi: "cp1252",
    msgreek: "cp1253",
    msturk: "cp1254",
    mshebr: "cp1255",
    msarab: "cp1256",
    winbaltrim: "cp1257",
    cp20866: "koi8r",
    20866: "koi8r",
    ibm878: "koi8r",
    cskoi8r: "koi8r",
    cp21866: "koi8u",
    21866: "koi8u",
    ibm1168: "koi8u",
    strk10482002: "rk1048",
    tcvn5712: "tcvn",
    tcvn57121: "tcvn",
    gb198880: "iso646cn",
    cn: "iso646cn",
    csiso14jisc6220ro: "iso646jp",
    jisc62201969ro: "iso646jp",
    jp: "iso646jp",
    cshproman8: "hproman8",
    r8: "hproman8",
    roman8: "hproman8",
    xroman8: "hproman8",
    ibm1051: "hproman8",
    mac: "macintosh",
    csmacintosh: "macintosh"
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/sbcs-data-generated.js
const windows874 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u0082\u0083\u0084\u2026\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\ufffd\ufffd\ufffd\ufffd\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u0e5a\u0e5b\ufffd\ufffd\ufffd\ufffd"
};
const windows1250 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0083\u201e\u2026\u2020\u2021\u0088\u2030\u0160\u2039\u015a\u0164\u017d\u0179\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u2122\u0161\u203a\u015b\u0165\u017e\u017a\u00a0\u02c7\u02d8\u0141\u00a4\u0104\u00a6\u00a7\u00a8\u00a9\u015e\u00ab\u00ac\u00ad\u00ae\u017b\u00b0\u00b1\u02db\u0142\u00b4\u00b5\u00b6\u00b7\u00b8\u0105\u015f\u00bb\u013d\u02dd\u013e\u017c\u0154\u00c1\u00c2\u0102\u00c4\u0139\u0106\u00c7\u010c\u00c9\u0118\u00cb\u011a\u00cd\u00ce\u010e\u0110\u0143\u0147\u00d3\u00d4\u0150\u00d6\u00d7\u0158\u016e\u00da\u0170\u00dc\u00dd\u0162\u00df\u0155\u00e1\u00e2\u0103\u00e4\u013a\u0107\u00e7\u010d\u00e9\u0119\u00eb\u011b\u00ed\u00ee\u010f\u0111\u0144\u0148\u00f3\u00f4\u0151\u00f6\u00f7\u0159\u016f\u00fa\u0171\u00fc\u00fd\u0163\u02d9"
};
const windows1251 = {
    "type": "_sbcs",
    "chars": "\u0402\u0403\u201a\u0453\u201e\u2026\u2020\u2021\u20ac\u2030\u0409\u2039\u040a\u040c\u040b\u040f\u0452\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u2122\u0459\u203a\u045a\u045c\u045b\u045f\u00a0\u040e\u045e\u0408\u00a4\u0490\u00a6\u00a7\u0401\u00a9\u0404\u00ab\u00ac\u00ad\u00ae\u0407\u00b0\u00b1\u0406\u0456\u0491\u00b5\u00b6\u00b7\u0451\u2116\u0454\u00bb\u0458\u0405\u0455\u0457\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f"
};
const windows1252 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u008d\u017d\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u009d\u017e\u0178\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u00d0\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u00dd\u00de\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u00f0\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u00fe\u00ff"
};
const windows1253 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u0088\u2030\u008a\u2039\u008c\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u2122\u009a\u203a\u009c\u009d\u009e\u009f\u00a0\u0385\u0386\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\ufffd\u00ab\u00ac\u00ad\u00ae\u2015\u00b0\u00b1\u00b2\u00b3\u0384\u00b5\u00b6\u00b7\u0388\u0389\u038a\u00bb\u038c\u00bd\u038e\u038f\u0390\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039a\u039b\u039c\u039d\u039e\u039f\u03a0\u03a1\ufffd\u03a3\u03a4\u03a5\u03a6\u03a7\u03a8\u03a9\u03aa\u03ab\u03ac\u03ad\u03ae\u03af\u03b0\u03b1\u03b2\u03b3\u03b4\u03b5\u03b6\u03b7\u03b8\u03b9\u03ba\u03bb\u03bc\u03bd\u03be\u03bf\u03c0\u03c1\u03c2\u03c3\u03c4\u03c5\u03c6\u03c7\u03c8\u03c9\u03ca\u03cb\u03cc\u03cd\u03ce\ufffd"
};
const windows1254 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u009d\u009e\u0178\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u011e\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u0130\u015e\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u011f\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u0131\u015f\u00ff"
};
const windows1255 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u008a\u2039\u008c\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u009a\u203a\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u20aa\u00a5\u00a6\u00a7\u00a8\u00a9\u00d7\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00f7\u00bb\u00bc\u00bd\u00be\u00bf\u05b0\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9\u05ba\u05bb\u05bc\u05bd\u05be\u05bf\u05c0\u05c1\u05c2\u05c3\u05f0\u05f1\u05f2\u05f3\u05f4\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05da\u05db\u05dc\u05dd\u05de\u05df\u05e0\u05e1\u05e2\u05e3\u05e4\u05e5\u05e6\u05e7\u05e8\u05e9\u05ea\ufffd\ufffd\u200e\u200f\ufffd"
};
const windows1256 = {
    "type": "_sbcs",
    "chars": "\u20ac\u067e\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0679\u2039\u0152\u0686\u0698\u0688\u06af\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u06a9\u2122\u0691\u203a\u0153\u200c\u200d\u06ba\u00a0\u060c\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u06be\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u061b\u00bb\u00bc\u00bd\u00be\u061f\u06c1\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062a\u062b\u062c\u062d\u062e\u062f\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u00d7\u0637\u0638\u0639\u063a\u0640\u0641\u0642\u0643\u00e0\u0644\u00e2\u0645\u0646\u0647\u0648\u00e7\u00e8\u00e9\u00ea\u00eb\u0649\u064a\u00ee\u00ef\u064b\u064c\u064d\u064e\u00f4\u064f\u0650\u00f7\u0651\u00f9\u0652\u00fb\u00fc\u200e\u200f\u06d2"
};
const windows1257 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0083\u201e\u2026\u2020\u2021\u0088\u2030\u008a\u2039\u008c\u00a8\u02c7\u00b8\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u2122\u009a\u203a\u009c\u00af\u02db\u009f\u00a0\ufffd\u00a2\u00a3\u00a4\ufffd\u00a6\u00a7\u00d8\u00a9\u0156\u00ab\u00ac\u00ad\u00ae\u00c6\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00f8\u00b9\u0157\u00bb\u00bc\u00bd\u00be\u00e6\u0104\u012e\u0100\u0106\u00c4\u00c5\u0118\u0112\u010c\u00c9\u0179\u0116\u0122\u0136\u012a\u013b\u0160\u0143\u0145\u00d3\u014c\u00d5\u00d6\u00d7\u0172\u0141\u015a\u016a\u00dc\u017b\u017d\u00df\u0105\u012f\u0101\u0107\u00e4\u00e5\u0119\u0113\u010d\u00e9\u017a\u0117\u0123\u0137\u012b\u013c\u0161\u0144\u0146\u00f3\u014d\u00f5\u00f6\u00f7\u0173\u0142\u015b\u016b\u00fc\u017c\u017e\u02d9"
};
const windows1258 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u008a\u2039\u0152\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u009a\u203a\u0153\u009d\u009e\u0178\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u0102\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u0300\u00cd\u00ce\u00cf\u0110\u00d1\u0309\u00d3\u00d4\u01a0\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u01af\u0303\u00df\u00e0\u00e1\u00e2\u0103\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u0301\u00ed\u00ee\u00ef\u0111\u00f1\u0323\u00f3\u00f4\u01a1\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u01b0\u20ab\u00ff"
};
const iso88591 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u00d0\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u00dd\u00de\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u00f0\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u00fe\u00ff"
};
const iso88592 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0104\u02d8\u0141\u00a4\u013d\u015a\u00a7\u00a8\u0160\u015e\u0164\u0179\u00ad\u017d\u017b\u00b0\u0105\u02db\u0142\u00b4\u013e\u015b\u02c7\u00b8\u0161\u015f\u0165\u017a\u02dd\u017e\u017c\u0154\u00c1\u00c2\u0102\u00c4\u0139\u0106\u00c7\u010c\u00c9\u0118\u00cb\u011a\u00cd\u00ce\u010e\u0110\u0143\u0147\u00d3\u00d4\u0150\u00d6\u00d7\u0158\u016e\u00da\u0170\u00dc\u00dd\u0162\u00df\u0155\u00e1\u00e2\u0103\u00e4\u013a\u0107\u00e7\u010d\u00e9\u0119\u00eb\u011b\u00ed\u00ee\u010f\u0111\u0144\u0148\u00f3\u00f4\u0151\u00f6\u00f7\u0159\u016f\u00fa\u0171\u00fc\u00fd\u0163\u02d9"
};
const iso88593 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0126\u02d8\u00a3\u00a4\ufffd\u0124\u00a7\u00a8\u0130\u015e\u011e\u0134\u00ad\ufffd\u017b\u00b0\u0127\u00b2\u00b3\u00b4\u00b5\u0125\u00b7\u00b8\u0131\u015f\u011f\u0135\u00bd\ufffd\u017c\u00c0\u00c1\u00c2\ufffd\u00c4\u010a\u0108\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\ufffd\u00d1\u00d2\u00d3\u00d4\u0120\u00d6\u00d7\u011c\u00d9\u00da\u00db\u00dc\u016c\u015c\u00df\u00e0\u00e1\u00e2\ufffd\u00e4\u010b\u0109\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\ufffd\u00f1\u00f2\u00f3\u00f4\u0121\u00f6\u00f7\u011d\u00f9\u00fa\u00fb\u00fc\u016d\u015d\u02d9"
};
const iso88594 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0104\u0138\u0156\u00a4\u0128\u013b\u00a7\u00a8\u0160\u0112\u0122\u0166\u00ad\u017d\u00af\u00b0\u0105\u02db\u0157\u00b4\u0129\u013c\u02c7\u00b8\u0161\u0113\u0123\u0167\u014a\u017e\u014b\u0100\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u012e\u010c\u00c9\u0118\u00cb\u0116\u00cd\u00ce\u012a\u0110\u0145\u014c\u0136\u00d4\u00d5\u00d6\u00d7\u00d8\u0172\u00da\u00db\u00dc\u0168\u016a\u00df\u0101\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u012f\u010d\u00e9\u0119\u00eb\u0117\u00ed\u00ee\u012b\u0111\u0146\u014d\u0137\u00f4\u00f5\u00f6\u00f7\u00f8\u0173\u00fa\u00fb\u00fc\u0169\u016b\u02d9"
};
const iso88595 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0401\u0402\u0403\u0404\u0405\u0406\u0407\u0408\u0409\u040a\u040b\u040c\u00ad\u040e\u040f\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u2116\u0451\u0452\u0453\u0454\u0455\u0456\u0457\u0458\u0459\u045a\u045b\u045c\u00a7\u045e\u045f"
};
const iso88596 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\ufffd\ufffd\ufffd\u00a4\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u060c\u00ad\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u061b\ufffd\ufffd\ufffd\u061f\ufffd\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062a\u062b\u062c\u062d\u062e\u062f\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u0637\u0638\u0639\u063a\ufffd\ufffd\ufffd\ufffd\ufffd\u0640\u0641\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064a\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"
};
const iso88597 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u2018\u2019\u00a3\u20ac\u20af\u00a6\u00a7\u00a8\u00a9\u037a\u00ab\u00ac\u00ad\ufffd\u2015\u00b0\u00b1\u00b2\u00b3\u0384\u0385\u0386\u00b7\u0388\u0389\u038a\u00bb\u038c\u00bd\u038e\u038f\u0390\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039a\u039b\u039c\u039d\u039e\u039f\u03a0\u03a1\ufffd\u03a3\u03a4\u03a5\u03a6\u03a7\u03a8\u03a9\u03aa\u03ab\u03ac\u03ad\u03ae\u03af\u03b0\u03b1\u03b2\u03b3\u03b4\u03b5\u03b6\u03b7\u03b8\u03b9\u03ba\u03bb\u03bc\u03bd\u03be\u03bf\u03c0\u03c1\u03c2\u03c3\u03c4\u03c5\u03c6\u03c7\u03c8\u03c9\u03ca\u03cb\u03cc\u03cd\u03ce\ufffd"
};
const iso88598 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\ufffd\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00d7\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00f7\u00bb\u00bc\u00bd\u00be\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u2017\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05da\u05db\u05dc\u05dd\u05de\u05df\u05e0\u05e1\u05e2\u05e3\u05e4\u05e5\u05e6\u05e7\u05e8\u05e9\u05ea\ufffd\ufffd\u200e\u200f\ufffd"
};
const iso88599 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u011e\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u0130\u015e\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u011f\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u0131\u015f\u00ff"
};
const iso885910 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0104\u0112\u0122\u012a\u0128\u0136\u00a7\u013b\u0110\u0160\u0166\u017d\u00ad\u016a\u014a\u00b0\u0105\u0113\u0123\u012b\u0129\u0137\u00b7\u013c\u0111\u0161\u0167\u017e\u2015\u016b\u014b\u0100\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u012e\u010c\u00c9\u0118\u00cb\u0116\u00cd\u00ce\u00cf\u00d0\u0145\u014c\u00d3\u00d4\u00d5\u00d6\u0168\u00d8\u0172\u00da\u00db\u00dc\u00dd\u00de\u00df\u0101\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u012f\u010d\u00e9\u0119\u00eb\u0117\u00ed\u00ee\u00ef\u00f0\u0146\u014d\u00f3\u00f4\u00f5\u00f6\u0169\u00f8\u0173\u00fa\u00fb\u00fc\u00fd\u00fe\u0138"
};
const iso885911 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\ufffd\ufffd\ufffd\ufffd\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u0e5a\u0e5b\ufffd\ufffd\ufffd\ufffd"
};
const iso885913 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u201d\u00a2\u00a3\u00a4\u201e\u00a6\u00a7\u00d8\u00a9\u0156\u00ab\u00ac\u00ad\u00ae\u00c6\u00b0\u00b1\u00b2\u00b3\u201c\u00b5\u00b6\u00b7\u00f8\u00b9\u0157\u00bb\u00bc\u00bd\u00be\u00e6\u0104\u012e\u0100\u0106\u00c4\u00c5\u0118\u0112\u010c\u00c9\u0179\u0116\u0122\u0136\u012a\u013b\u0160\u0143\u0145\u00d3\u014c\u00d5\u00d6\u00d7\u0172\u0141\u015a\u016a\u00dc\u017b\u017d\u00df\u0105\u012f\u0101\u0107\u00e4\u00e5\u0119\u0113\u010d\u00e9\u017a\u0117\u0123\u0137\u012b\u013c\u0161\u0144\u0146\u00f3\u014d\u00f5\u00f6\u00f7\u0173\u0142\u015b\u016b\u00fc\u017c\u017e\u2019"
};
const iso885914 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u1e02\u1e03\u00a3\u010a\u010b\u1e0a\u00a7\u1e80\u00a9\u1e82\u1e0b\u1ef2\u00ad\u00ae\u0178\u1e1e\u1e1f\u0120\u0121\u1e40\u1e41\u00b6\u1e56\u1e81\u1e57\u1e83\u1e60\u1ef3\u1e84\u1e85\u1e61\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u0174\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u1e6a\u00d8\u00d9\u00da\u00db\u00dc\u00dd\u0176\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u0175\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u1e6b\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u0177\u00ff"
};
const iso885915 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u20ac\u00a5\u0160\u00a7\u0161\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u017d\u00b5\u00b6\u00b7\u017e\u00b9\u00ba\u00bb\u0152\u0153\u0178\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u00d0\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u00dd\u00de\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u00f0\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u00fe\u00ff"
};
const iso885916 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0104\u0105\u0141\u20ac\u201e\u0160\u00a7\u0161\u00a9\u0218\u00ab\u0179\u00ad\u017a\u017b\u00b0\u00b1\u010c\u0142\u017d\u201d\u00b6\u00b7\u017e\u010d\u0219\u00bb\u0152\u0153\u0178\u017c\u00c0\u00c1\u00c2\u0102\u00c4\u0106\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u0110\u0143\u00d2\u00d3\u00d4\u0150\u00d6\u015a\u0170\u00d9\u00da\u00db\u00dc\u0118\u021a\u00df\u00e0\u00e1\u00e2\u0103\u00e4\u0107\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u0111\u0144\u00f2\u00f3\u00f4\u0151\u00f6\u015b\u0171\u00f9\u00fa\u00fb\u00fc\u0119\u021b\u00ff"
};
const cp437 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u00ec\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u00ff\u00d6\u00dc\u00a2\u00a3\u00a5\u20a7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u2310\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp737 = {
    "type": "_sbcs",
    "chars": "\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039a\u039b\u039c\u039d\u039e\u039f\u03a0\u03a1\u03a3\u03a4\u03a5\u03a6\u03a7\u03a8\u03a9\u03b1\u03b2\u03b3\u03b4\u03b5\u03b6\u03b7\u03b8\u03b9\u03ba\u03bb\u03bc\u03bd\u03be\u03bf\u03c0\u03c1\u03c3\u03c2\u03c4\u03c5\u03c6\u03c7\u03c8\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03c9\u03ac\u03ad\u03ae\u03ca\u03af\u03cc\u03cd\u03cb\u03ce\u0386\u0388\u0389\u038a\u038c\u038e\u038f\u00b1\u2265\u2264\u03aa\u03ab\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp775 = {
    "type": "_sbcs",
    "chars": "\u0106\u00fc\u00e9\u0101\u00e4\u0123\u00e5\u0107\u0142\u0113\u0156\u0157\u012b\u0179\u00c4\u00c5\u00c9\u00e6\u00c6\u014d\u00f6\u0122\u00a2\u015a\u015b\u00d6\u00dc\u00f8\u00a3\u00d8\u00d7\u00a4\u0100\u012a\u00f3\u017b\u017c\u017a\u201d\u00a6\u00a9\u00ae\u00ac\u00bd\u00bc\u0141\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u0104\u010c\u0118\u0116\u2563\u2551\u2557\u255d\u012e\u0160\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u0172\u016a\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u017d\u0105\u010d\u0119\u0117\u012f\u0161\u0173\u016b\u017e\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u00d3\u00df\u014c\u0143\u00f5\u00d5\u00b5\u0144\u0136\u0137\u013b\u013c\u0146\u0112\u0145\u2019\u00ad\u00b1\u201c\u00be\u00b6\u00a7\u00f7\u201e\u00b0\u2219\u00b7\u00b9\u00b3\u00b2\u25a0\u00a0"
};
const cp850 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u00ec\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u00ff\u00d6\u00dc\u00f8\u00a3\u00d8\u00d7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u00ae\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u00c1\u00c2\u00c0\u00a9\u2563\u2551\u2557\u255d\u00a2\u00a5\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u00e3\u00c3\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\u00f0\u00d0\u00ca\u00cb\u00c8\u0131\u00cd\u00ce\u00cf\u2518\u250c\u2588\u2584\u00a6\u00cc\u2580\u00d3\u00df\u00d4\u00d2\u00f5\u00d5\u00b5\u00fe\u00de\u00da\u00db\u00d9\u00fd\u00dd\u00af\u00b4\u00ad\u00b1\u2017\u00be\u00b6\u00a7\u00f7\u00b8\u00b0\u00a8\u00b7\u00b9\u00b3\u00b2\u25a0\u00a0"
};
const cp852 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u016f\u0107\u00e7\u0142\u00eb\u0150\u0151\u00ee\u0179\u00c4\u0106\u00c9\u0139\u013a\u00f4\u00f6\u013d\u013e\u015a\u015b\u00d6\u00dc\u0164\u0165\u0141\u00d7\u010d\u00e1\u00ed\u00f3\u00fa\u0104\u0105\u017d\u017e\u0118\u0119\u00ac\u017a\u010c\u015f\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u00c1\u00c2\u011a\u015e\u2563\u2551\u2557\u255d\u017b\u017c\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u0102\u0103\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\u0111\u0110\u010e\u00cb\u010f\u0147\u00cd\u00ce\u011b\u2518\u250c\u2588\u2584\u0162\u016e\u2580\u00d3\u00df\u00d4\u0143\u0144\u0148\u0160\u0161\u0154\u00da\u0155\u0170\u00fd\u00dd\u0163\u00b4\u00ad\u02dd\u02db\u02c7\u02d8\u00a7\u00f7\u00b8\u00b0\u00a8\u02d9\u0171\u0158\u0159\u25a0\u00a0"
};
const cp855 = {
    "type": "_sbcs",
    "chars": "\u0452\u0402\u0453\u0403\u0451\u0401\u0454\u0404\u0455\u0405\u0456\u0406\u0457\u0407\u0458\u0408\u0459\u0409\u045a\u040a\u045b\u040b\u045c\u040c\u045e\u040e\u045f\u040f\u044e\u042e\u044a\u042a\u0430\u0410\u0431\u0411\u0446\u0426\u0434\u0414\u0435\u0415\u0444\u0424\u0433\u0413\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u0445\u0425\u0438\u0418\u2563\u2551\u2557\u255d\u0439\u0419\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u043a\u041a\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\u043b\u041b\u043c\u041c\u043d\u041d\u043e\u041e\u043f\u2518\u250c\u2588\u2584\u041f\u044f\u2580\u042f\u0440\u0420\u0441\u0421\u0442\u0422\u0443\u0423\u0436\u0416\u0432\u0412\u044c\u042c\u2116\u00ad\u044b\u042b\u0437\u0417\u0448\u0428\u044d\u042d\u0449\u0429\u0447\u0427\u00a7\u25a0\u00a0"
};
const cp856 = {
    "type": "_sbcs",
    "chars": "\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05da\u05db\u05dc\u05dd\u05de\u05df\u05e0\u05e1\u05e2\u05e3\u05e4\u05e5\u05e6\u05e7\u05e8\u05e9\u05ea\ufffd\u00a3\ufffd\u00d7\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u00ae\u00ac\u00bd\u00bc\ufffd\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\ufffd\ufffd\ufffd\u00a9\u2563\u2551\u2557\u255d\u00a2\u00a5\u2510\u2514\u2534\u252c\u251c\u2500\u253c\ufffd\ufffd\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u2518\u250c\u2588\u2584\u00a6\ufffd\u2580\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u00b5\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u00af\u00b4\u00ad\u00b1\u2017\u00be\u00b6\u00a7\u00f7\u00b8\u00b0\u00a8\u00b7\u00b9\u00b3\u00b2\u25a0\u00a0"
};
const cp857 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u0131\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u0130\u00d6\u00dc\u00f8\u00a3\u00d8\u015e\u015f\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u011e\u011f\u00bf\u00ae\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u00c1\u00c2\u00c0\u00a9\u2563\u2551\u2557\u255d\u00a2\u00a5\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u00e3\u00c3\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\u00ba\u00aa\u00ca\u00cb\u00c8\ufffd\u00cd\u00ce\u00cf\u2518\u250c\u2588\u2584\u00a6\u00cc\u2580\u00d3\u00df\u00d4\u00d2\u00f5\u00d5\u00b5\ufffd\u00d7\u00da\u00db\u00d9\u00ec\u00ff\u00af\u00b4\u00ad\u00b1\ufffd\u00be\u00b6\u00a7\u00f7\u00b8\u00b0\u00a8\u00b7\u00b9\u00b3\u00b2\u25a0\u00a0"
};
const cp858 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u00ec\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u00ff\u00d6\u00dc\u00f8\u00a3\u00d8\u00d7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u00ae\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u00c1\u00c2\u00c0\u00a9\u2563\u2551\u2557\u255d\u00a2\u00a5\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u00e3\u00c3\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u00a4\u00f0\u00d0\u00ca\u00cb\u00c8\u20ac\u00cd\u00ce\u00cf\u2518\u250c\u2588\u2584\u00a6\u00cc\u2580\u00d3\u00df\u00d4\u00d2\u00f5\u00d5\u00b5\u00fe\u00de\u00da\u00db\u00d9\u00fd\u00dd\u00af\u00b4\u00ad\u00b1\u2017\u00be\u00b6\u00a7\u00f7\u00b8\u00b0\u00a8\u00b7\u00b9\u00b3\u00b2\u25a0\u00a0"
};
const cp860 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e3\u00e0\u00c1\u00e7\u00ea\u00ca\u00e8\u00cd\u00d4\u00ec\u00c3\u00c2\u00c9\u00c0\u00c8\u00f4\u00f5\u00f2\u00da\u00f9\u00cc\u00d5\u00dc\u00a2\u00a3\u00d9\u20a7\u00d3\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u00d2\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp861 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00d0\u00f0\u00de\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00fe\u00fb\u00dd\u00fd\u00d6\u00dc\u00f8\u00a3\u00d8\u20a7\u0192\u00e1\u00ed\u00f3\u00fa\u00c1\u00cd\u00d3\u00da\u00bf\u2310\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp862 = {
    "type": "_sbcs",
    "chars": "\u05d0\u05d1\u05d2\u05d3\u05d4\u05d5\u05d6\u05d7\u05d8\u05d9\u05da\u05db\u05dc\u05dd\u05de\u05df\u05e0\u05e1\u05e2\u05e3\u05e4\u05e5\u05e6\u05e7\u05e8\u05e9\u05ea\u00a2\u00a3\u00a5\u20a7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u2310\u00ac\u00bd\u00bc\u00a1\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp863 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00c2\u00e0\u00b6\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u2017\u00c0\u00a7\u00c9\u00c8\u00ca\u00f4\u00cb\u00cf\u00fb\u00f9\u00a4\u00d4\u00dc\u00a2\u00a3\u00d9\u00db\u0192\u00a6\u00b4\u00f3\u00fa\u00a8\u00b8\u00b3\u00af\u00ce\u2310\u00ac\u00bd\u00bc\u00be\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp864 = {
    "type": "_sbcs",
    "chars": "\u0000\u0001\u0002\u0003\u0004\u0005\u0006\u0007\b\t\n\u000b\f\r\u000e\u000f\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f !\"#$\u066a&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u00b0\u00b7\u2219\u221a\u2592\u2500\u2502\u253c\u2524\u252c\u251c\u2534\u2510\u250c\u2514\u2518\u03b2\u221e\u03c6\u00b1\u00bd\u00bc\u2248\u00ab\u00bb\ufef7\ufef8\ufffd\ufffd\ufefb\ufefc\ufffd\u00a0\u00ad\ufe82\u00a3\u00a4\ufe84\ufffd\ufffd\ufe8e\ufe8f\ufe95\ufe99\u060c\ufe9d\ufea1\ufea5\u0660\u0661\u0662\u0663\u0664\u0665\u0666\u0667\u0668\u0669\ufed1\u061b\ufeb1\ufeb5\ufeb9\u061f\u00a2\ufe80\ufe81\ufe83\ufe85\ufeca\ufe8b\ufe8d\ufe91\ufe93\ufe97\ufe9b\ufe9f\ufea3\ufea7\ufea9\ufeab\ufead\ufeaf\ufeb3\ufeb7\ufebb\ufebf\ufec1\ufec5\ufecb\ufecf\u00a6\u00ac\u00f7\u00d7\ufec9\u0640\ufed3\ufed7\ufedb\ufedf\ufee3\ufee7\ufeeb\ufeed\ufeef\ufef3\ufebd\ufecc\ufece\ufecd\ufee1\ufe7d\u0651\ufee5\ufee9\ufeec\ufef0\ufef2\ufed0\ufed5\ufef5\ufef6\ufedd\ufed9\ufef1\u25a0\ufffd"
};
const cp865 = {
    "type": "_sbcs",
    "chars": "\u00c7\u00fc\u00e9\u00e2\u00e4\u00e0\u00e5\u00e7\u00ea\u00eb\u00e8\u00ef\u00ee\u00ec\u00c4\u00c5\u00c9\u00e6\u00c6\u00f4\u00f6\u00f2\u00fb\u00f9\u00ff\u00d6\u00dc\u00f8\u00a3\u00d8\u20a7\u0192\u00e1\u00ed\u00f3\u00fa\u00f1\u00d1\u00aa\u00ba\u00bf\u2310\u00ac\u00bd\u00bc\u00a1\u00ab\u00a4\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u03b1\u00df\u0393\u03c0\u03a3\u03c3\u00b5\u03c4\u03a6\u0398\u03a9\u03b4\u221e\u03c6\u03b5\u2229\u2261\u00b1\u2265\u2264\u2320\u2321\u00f7\u2248\u00b0\u2219\u00b7\u221a\u207f\u00b2\u25a0\u00a0"
};
const cp866 = {
    "type": "_sbcs",
    "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u0401\u0451\u0404\u0454\u0407\u0457\u040e\u045e\u00b0\u2219\u00b7\u221a\u2116\u00a4\u25a0\u00a0"
};
const cp869 = {
    "type": "_sbcs",
    "chars": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u0386\ufffd\u00b7\u00ac\u00a6\u2018\u2019\u0388\u2015\u0389\u038a\u03aa\u038c\ufffd\ufffd\u038e\u03ab\u00a9\u038f\u00b2\u00b3\u03ac\u00a3\u03ad\u03ae\u03af\u03ca\u0390\u03cc\u03cd\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u00bd\u0398\u0399\u00ab\u00bb\u2591\u2592\u2593\u2502\u2524\u039a\u039b\u039c\u039d\u2563\u2551\u2557\u255d\u039e\u039f\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u03a0\u03a1\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u03a3\u03a4\u03a5\u03a6\u03a7\u03a8\u03a9\u03b1\u03b2\u03b3\u2518\u250c\u2588\u2584\u03b4\u03b5\u2580\u03b6\u03b7\u03b8\u03b9\u03ba\u03bb\u03bc\u03bd\u03be\u03bf\u03c0\u03c1\u03c3\u03c2\u03c4\u0384\u00ad\u00b1\u03c5\u03c6\u03c7\u00a7\u03c8\u0385\u00b0\u00a8\u03c9\u03cb\u03b0\u03ce\u25a0\u00a0"
};
const cp922 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u203e\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u00c3\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u00cc\u00cd\u00ce\u00cf\u0160\u00d1\u00d2\u00d3\u00d4\u00d5\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u00dd\u017d\u00df\u00e0\u00e1\u00e2\u00e3\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u0161\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u017e\u00ff"
};
const cp1046 = {
    "type": "_sbcs",
    "chars": "\ufe88\u00d7\u00f7\uf8f6\uf8f5\uf8f4\uf8f7\ufe71\u0088\u25a0\u2502\u2500\u2510\u250c\u2514\u2518\ufe79\ufe7b\ufe7d\ufe7f\ufe77\ufe8a\ufef0\ufef3\ufef2\ufece\ufecf\ufed0\ufef6\ufef8\ufefa\ufefc\u00a0\uf8fa\uf8f9\uf8f8\u00a4\uf8fb\ufe8b\ufe91\ufe97\ufe9b\ufe9f\ufea3\u060c\u00ad\ufea7\ufeb3\u0660\u0661\u0662\u0663\u0664\u0665\u0666\u0667\u0668\u0669\ufeb7\u061b\ufebb\ufebf\ufeca\u061f\ufecb\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062a\u062b\u062c\u062d\u062e\u062f\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u0637\ufec7\u0639\u063a\ufecc\ufe82\ufe84\ufe8e\ufed3\u0640\u0641\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064a\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\ufed7\ufedb\ufedf\uf8fc\ufef5\ufef7\ufef9\ufefb\ufee3\ufee7\ufeec\ufee9\ufffd"
};
const cp1124 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0401\u0402\u0490\u0404\u0405\u0406\u0407\u0408\u0409\u040a\u040b\u040c\u00ad\u040e\u040f\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u2116\u0451\u0452\u0491\u0454\u0455\u0456\u0457\u0458\u0459\u045a\u045b\u045c\u00a7\u045e\u045f"
};
const cp1125 = {
    "type": "_sbcs",
    "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255d\u255c\u255b\u2510\u2514\u2534\u252c\u251c\u2500\u253c\u255e\u255f\u255a\u2554\u2569\u2566\u2560\u2550\u256c\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256b\u256a\u2518\u250c\u2588\u2584\u258c\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f\u0401\u0451\u0490\u0491\u0404\u0454\u0406\u0456\u0407\u0457\u00b7\u221a\u2116\u00a4\u25a0\u00a0"
};
const cp1129 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u0153\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u0178\u00b5\u00b6\u00b7\u0152\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u0102\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u0300\u00cd\u00ce\u00cf\u0110\u00d1\u0309\u00d3\u00d4\u01a0\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u01af\u0303\u00df\u00e0\u00e1\u00e2\u0103\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u0301\u00ed\u00ee\u00ef\u0111\u00f1\u0323\u00f3\u00f4\u01a1\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u01b0\u20ab\u00ff"
};
const cp1133 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0e81\u0e82\u0e84\u0e87\u0e88\u0eaa\u0e8a\u0e8d\u0e94\u0e95\u0e96\u0e97\u0e99\u0e9a\u0e9b\u0e9c\u0e9d\u0e9e\u0e9f\u0ea1\u0ea2\u0ea3\u0ea5\u0ea7\u0eab\u0ead\u0eae\ufffd\ufffd\ufffd\u0eaf\u0eb0\u0eb2\u0eb3\u0eb4\u0eb5\u0eb6\u0eb7\u0eb8\u0eb9\u0ebc\u0eb1\u0ebb\u0ebd\ufffd\ufffd\ufffd\u0ec0\u0ec1\u0ec2\u0ec3\u0ec4\u0ec8\u0ec9\u0eca\u0ecb\u0ecc\u0ecd\u0ec6\ufffd\u0edc\u0edd\u20ad\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u0ed0\u0ed1\u0ed2\u0ed3\u0ed4\u0ed5\u0ed6\u0ed7\u0ed8\u0ed9\ufffd\ufffd\u00a2\u00ac\u00a6\ufffd"
};
const cp1161 = {
    "type": "_sbcs",
    "chars": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u0e48\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\u0e49\u0e4a\u0e4b\u20ac\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u0e5a\u0e5b\u00a2\u00ac\u00a6\u00a0"
};
const cp1162 = {
    "type": "_sbcs",
    "chars": "\u20ac\u0081\u0082\u0083\u0084\u2026\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\ufffd\ufffd\ufffd\ufffd\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u0e5a\u0e5b\ufffd\ufffd\ufffd\ufffd"
};
const cp1163 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00a1\u00a2\u00a3\u20ac\u00a5\u00a6\u00a7\u0153\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u0178\u00b5\u00b6\u00b7\u0152\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u00c0\u00c1\u00c2\u0102\u00c4\u00c5\u00c6\u00c7\u00c8\u00c9\u00ca\u00cb\u0300\u00cd\u00ce\u00cf\u0110\u00d1\u0309\u00d3\u00d4\u01a0\u00d6\u00d7\u00d8\u00d9\u00da\u00db\u00dc\u01af\u0303\u00df\u00e0\u00e1\u00e2\u0103\u00e4\u00e5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u0301\u00ed\u00ee\u00ef\u0111\u00f1\u0323\u00f3\u00f4\u01a1\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u01b0\u20ab\u00ff"
};
const maccroatian = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u0160\u2122\u00b4\u00a8\u2260\u017d\u00d8\u221e\u00b1\u2264\u2265\u2206\u00b5\u2202\u2211\u220f\u0161\u222b\u00aa\u00ba\u2126\u017e\u00f8\u00bf\u00a1\u00ac\u221a\u0192\u2248\u0106\u00ab\u010c\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u0110\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\ufffd\u00a9\u2044\u00a4\u2039\u203a\u00c6\u00bb\u2013\u00b7\u201a\u201e\u2030\u00c2\u0107\u00c1\u010d\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\u0111\u00d2\u00da\u00db\u00d9\u0131\u02c6\u02dc\u00af\u03c0\u00cb\u02da\u00b8\u00ca\u00e6\u02c7"
};
const maccyrillic = {
    "type": "_sbcs",
    "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u0406\u00ae\u00a9\u2122\u0402\u0452\u2260\u0403\u0453\u221e\u00b1\u2264\u2265\u0456\u00b5\u2202\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040a\u045a\u0458\u0405\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u040b\u045b\u040c\u045c\u0455\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u201e\u040e\u045e\u040f\u045f\u2116\u0401\u0451\u044f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u00a4"
};
const macgreek = {
    "type": "_sbcs",
    "chars": "\u00c4\u00b9\u00b2\u00c9\u00b3\u00d6\u00dc\u0385\u00e0\u00e2\u00e4\u0384\u00a8\u00e7\u00e9\u00e8\u00ea\u00eb\u00a3\u2122\u00ee\u00ef\u2022\u00bd\u2030\u00f4\u00f6\u00a6\u00ad\u00f9\u00fb\u00fc\u2020\u0393\u0394\u0398\u039b\u039e\u03a0\u00df\u00ae\u00a9\u03a3\u03aa\u00a7\u2260\u00b0\u0387\u0391\u00b1\u2264\u2265\u00a5\u0392\u0395\u0396\u0397\u0399\u039a\u039c\u03a6\u03ab\u03a8\u03a9\u03ac\u039d\u00ac\u039f\u03a1\u2248\u03a4\u00ab\u00bb\u2026\u00a0\u03a5\u03a7\u0386\u0388\u0153\u2013\u2015\u201c\u201d\u2018\u2019\u00f7\u0389\u038a\u038c\u038e\u03ad\u03ae\u03af\u03cc\u038f\u03cd\u03b1\u03b2\u03c8\u03b4\u03b5\u03c6\u03b3\u03b7\u03b9\u03be\u03ba\u03bb\u03bc\u03bd\u03bf\u03c0\u03ce\u03c1\u03c3\u03c4\u03b8\u03c9\u03c2\u03c7\u03c5\u03b6\u03ca\u03cb\u0390\u03b0\ufffd"
};
const maciceland = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u00dd\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u00b4\u00a8\u2260\u00c6\u00d8\u221e\u00b1\u2264\u2265\u00a5\u00b5\u2202\u2211\u220f\u03c0\u222b\u00aa\u00ba\u2126\u00e6\u00f8\u00bf\u00a1\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u00ff\u0178\u2044\u00a4\u00d0\u00f0\u00de\u00fe\u00fd\u00b7\u201a\u201e\u2030\u00c2\u00ca\u00c1\u00cb\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\ufffd\u00d2\u00da\u00db\u00d9\u0131\u02c6\u02dc\u00af\u02d8\u02d9\u02da\u00b8\u02dd\u02db\u02c7"
};
const macroman = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u00b4\u00a8\u2260\u00c6\u00d8\u221e\u00b1\u2264\u2265\u00a5\u00b5\u2202\u2211\u220f\u03c0\u222b\u00aa\u00ba\u2126\u00e6\u00f8\u00bf\u00a1\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u00ff\u0178\u2044\u00a4\u2039\u203a\ufb01\ufb02\u2021\u00b7\u201a\u201e\u2030\u00c2\u00ca\u00c1\u00cb\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\ufffd\u00d2\u00da\u00db\u00d9\u0131\u02c6\u02dc\u00af\u02d8\u02d9\u02da\u00b8\u02dd\u02db\u02c7"
};
const macromania = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u00b4\u00a8\u2260\u0102\u015e\u221e\u00b1\u2264\u2265\u00a5\u00b5\u2202\u2211\u220f\u03c0\u222b\u00aa\u00ba\u2126\u0103\u015f\u00bf\u00a1\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u00ff\u0178\u2044\u00a4\u2039\u203a\u0162\u0163\u2021\u00b7\u201a\u201e\u2030\u00c2\u00ca\u00c1\u00cb\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\ufffd\u00d2\u00da\u00db\u00d9\u0131\u02c6\u02dc\u00af\u02d8\u02d9\u02da\u00b8\u02dd\u02db\u02c7"
};
const macthai = {
    "type": "_sbcs",
    "chars": "\u00ab\u00bb\u2026\uf88c\uf88f\uf892\uf895\uf898\uf88b\uf88e\uf891\uf894\uf897\u201c\u201d\uf899\ufffd\u2022\uf884\uf889\uf885\uf886\uf887\uf888\uf88a\uf88d\uf890\uf893\uf896\u2018\u2019\ufffd\u00a0\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\ufeff\u200b\u2013\u2014\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u2122\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u00ae\u00a9\ufffd\ufffd\ufffd\ufffd"
};
const macturkish = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u00b4\u00a8\u2260\u00c6\u00d8\u221e\u00b1\u2264\u2265\u00a5\u00b5\u2202\u2211\u220f\u03c0\u222b\u00aa\u00ba\u2126\u00e6\u00f8\u00bf\u00a1\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u00ff\u0178\u011e\u011f\u0130\u0131\u015e\u015f\u2021\u00b7\u201a\u201e\u2030\u00c2\u00ca\u00c1\u00cb\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\ufffd\u00d2\u00da\u00db\u00d9\ufffd\u02c6\u02dc\u00af\u02d8\u02d9\u02da\u00b8\u02dd\u02db\u02c7"
};
const macukraine = {
    "type": "_sbcs",
    "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u2020\u00b0\u0490\u00a3\u00a7\u2022\u00b6\u0406\u00ae\u00a9\u2122\u0402\u0452\u2260\u0403\u0453\u221e\u00b1\u2264\u2265\u0456\u00b5\u0491\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040a\u045a\u0458\u0405\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u040b\u045b\u040c\u045c\u0455\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u201e\u040e\u045e\u040f\u045f\u2116\u0401\u0451\u044f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u00a4"
};
const koi8r = {
    "type": "_sbcs",
    "chars": "\u2500\u2502\u250c\u2510\u2514\u2518\u251c\u2524\u252c\u2534\u253c\u2580\u2584\u2588\u258c\u2590\u2591\u2592\u2593\u2320\u25a0\u2219\u221a\u2248\u2264\u2265\u00a0\u2321\u00b0\u00b2\u00b7\u00f7\u2550\u2551\u2552\u0451\u2553\u2554\u2555\u2556\u2557\u2558\u2559\u255a\u255b\u255c\u255d\u255e\u255f\u2560\u2561\u0401\u2562\u2563\u2564\u2565\u2566\u2567\u2568\u2569\u256a\u256b\u256c\u00a9\u044e\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u044f\u0440\u0441\u0442\u0443\u0436\u0432\u044c\u044b\u0437\u0448\u044d\u0449\u0447\u044a\u042e\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u042f\u0420\u0421\u0422\u0423\u0416\u0412\u042c\u042b\u0417\u0428\u042d\u0429\u0427\u042a"
};
const koi8u = {
    "type": "_sbcs",
    "chars": "\u2500\u2502\u250c\u2510\u2514\u2518\u251c\u2524\u252c\u2534\u253c\u2580\u2584\u2588\u258c\u2590\u2591\u2592\u2593\u2320\u25a0\u2219\u221a\u2248\u2264\u2265\u00a0\u2321\u00b0\u00b2\u00b7\u00f7\u2550\u2551\u2552\u0451\u0454\u2554\u0456\u0457\u2557\u2558\u2559\u255a\u255b\u0491\u255d\u255e\u255f\u2560\u2561\u0401\u0404\u2563\u0406\u0407\u2566\u2567\u2568\u2569\u256a\u0490\u256c\u00a9\u044e\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u044f\u0440\u0441\u0442\u0443\u0436\u0432\u044c\u044b\u0437\u0448\u044d\u0449\u0447\u044a\u042e\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u042f\u0420\u0421\u0422\u0423\u0416\u0412\u042c\u042b\u0417\u0428\u042d\u0429\u0427\u042a"
};
const koi8ru = {
    "type": "_sbcs",
    "chars": "\u2500\u2502\u250c\u2510\u2514\u2518\u251c\u2524\u252c\u2534\u253c\u2580\u2584\u2588\u258c\u2590\u2591\u2592\u2593\u2320\u25a0\u2219\u221a\u2248\u2264\u2265\u00a0\u2321\u00b0\u00b2\u00b7\u00f7\u2550\u2551\u2552\u0451\u0454\u2554\u0456\u0457\u2557\u2558\u2559\u255a\u255b\u0491\u045e\u255e\u255f\u2560\u2561\u0401\u0404\u2563\u0406\u0407\u2566\u2567\u2568\u2569\u256a\u0490\u040e\u00a9\u044e\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u044f\u0440\u0441\u0442\u0443\u0436\u0432\u044c\u044b\u0437\u0448\u044d\u0449\u0447\u044a\u042e\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u042f\u0420\u0421\u0422\u0423\u0416\u0412\u042c\u042b\u0417\u0428\u042d\u0429\u0427\u042a"
};
const koi8t = {
    "type": "_sbcs",
    "chars": "\u049b\u0493\u201a\u0492\u201e\u2026\u2020\u2021\ufffd\u2030\u04b3\u2039\u04b2\u04b7\u04b6\ufffd\u049a\u2018\u2019\u201c\u201d\u2022\u2013\u2014\ufffd\u2122\ufffd\u203a\ufffd\ufffd\ufffd\ufffd\ufffd\u04ef\u04ee\u0451\u00a4\u04e3\u00a6\u00a7\ufffd\ufffd\ufffd\u00ab\u00ac\u00ad\u00ae\ufffd\u00b0\u00b1\u00b2\u0401\ufffd\u04e2\u00b6\u00b7\ufffd\u2116\ufffd\u00bb\ufffd\ufffd\ufffd\u00a9\u044e\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u044f\u0440\u0441\u0442\u0443\u0436\u0432\u044c\u044b\u0437\u0448\u044d\u0449\u0447\u044a\u042e\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u042f\u0420\u0421\u0422\u0423\u0416\u0412\u042c\u042b\u0417\u0428\u042d\u0429\u0427\u042a"
};
const armscii8 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\ufffd\u0587\u0589)(\u00bb\u00ab\u2014.\u055d,-\u058a\u2026\u055c\u055b\u055e\u0531\u0561\u0532\u0562\u0533\u0563\u0534\u0564\u0535\u0565\u0536\u0566\u0537\u0567\u0538\u0568\u0539\u0569\u053a\u056a\u053b\u056b\u053c\u056c\u053d\u056d\u053e\u056e\u053f\u056f\u0540\u0570\u0541\u0571\u0542\u0572\u0543\u0573\u0544\u0574\u0545\u0575\u0546\u0576\u0547\u0577\u0548\u0578\u0549\u0579\u054a\u057a\u054b\u057b\u054c\u057c\u054d\u057d\u054e\u057e\u054f\u057f\u0550\u0580\u0551\u0581\u0552\u0582\u0553\u0583\u0554\u0584\u0555\u0585\u0556\u0586\u055a\ufffd"
};
const rk1048 = {
    "type": "_sbcs",
    "chars": "\u0402\u0403\u201a\u0453\u201e\u2026\u2020\u2021\u20ac\u2030\u0409\u2039\u040a\u049a\u04ba\u040f\u0452\u2018\u2019\u201c\u201d\u2022\u2013\u2014\ufffd\u2122\u0459\u203a\u045a\u049b\u04bb\u045f\u00a0\u04b0\u04b1\u04d8\u00a4\u04e8\u00a6\u00a7\u0401\u00a9\u0492\u00ab\u00ac\u00ad\u00ae\u04ae\u00b0\u00b1\u0406\u0456\u04e9\u00b5\u00b6\u00b7\u0451\u2116\u0493\u00bb\u04d9\u04a2\u04a3\u04af\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f"
};
const tcvn = {
    "type": "_sbcs",
    "chars": "\u0000\u00da\u1ee4\u0003\u1eea\u1eec\u1eee\u0007\b\t\n\u000b\f\r\u000e\u000f\u0010\u1ee8\u1ef0\u1ef2\u1ef6\u1ef8\u00dd\u1ef4\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u00c0\u1ea2\u00c3\u00c1\u1ea0\u1eb6\u1eac\u00c8\u1eba\u1ebc\u00c9\u1eb8\u1ec6\u00cc\u1ec8\u0128\u00cd\u1eca\u00d2\u1ece\u00d5\u00d3\u1ecc\u1ed8\u1edc\u1ede\u1ee0\u1eda\u1ee2\u00d9\u1ee6\u0168\u00a0\u0102\u00c2\u00ca\u00d4\u01a0\u01af\u0110\u0103\u00e2\u00ea\u00f4\u01a1\u01b0\u0111\u1eb0\u0300\u0309\u0303\u0301\u0323\u00e0\u1ea3\u00e3\u00e1\u1ea1\u1eb2\u1eb1\u1eb3\u1eb5\u1eaf\u1eb4\u1eae\u1ea6\u1ea8\u1eaa\u1ea4\u1ec0\u1eb7\u1ea7\u1ea9\u1eab\u1ea5\u1ead\u00e8\u1ec2\u1ebb\u1ebd\u00e9\u1eb9\u1ec1\u1ec3\u1ec5\u1ebf\u1ec7\u00ec\u1ec9\u1ec4\u1ebe\u1ed2\u0129\u00ed\u1ecb\u00f2\u1ed4\u1ecf\u00f5\u00f3\u1ecd\u1ed3\u1ed5\u1ed7\u1ed1\u1ed9\u1edd\u1edf\u1ee1\u1edb\u1ee3\u00f9\u1ed6\u1ee7\u0169\u00fa\u1ee5\u1eeb\u1eed\u1eef\u1ee9\u1ef1\u1ef3\u1ef7\u1ef9\u00fd\u1ef5\u1ed0"
};
const georgianacademy = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u009d\u009e\u0178\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u10d0\u10d1\u10d2\u10d3\u10d4\u10d5\u10d6\u10d7\u10d8\u10d9\u10da\u10db\u10dc\u10dd\u10de\u10df\u10e0\u10e1\u10e2\u10e3\u10e4\u10e5\u10e6\u10e7\u10e8\u10e9\u10ea\u10eb\u10ec\u10ed\u10ee\u10ef\u10f0\u10f1\u10f2\u10f3\u10f4\u10f5\u10f6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u00f0\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u00fe\u00ff"
};
const georgianps = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\u008d\u008e\u008f\u0090\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\u009d\u009e\u0178\u00a0\u00a1\u00a2\u00a3\u00a4\u00a5\u00a6\u00a7\u00a8\u00a9\u00aa\u00ab\u00ac\u00ad\u00ae\u00af\u00b0\u00b1\u00b2\u00b3\u00b4\u00b5\u00b6\u00b7\u00b8\u00b9\u00ba\u00bb\u00bc\u00bd\u00be\u00bf\u10d0\u10d1\u10d2\u10d3\u10d4\u10d5\u10d6\u10f1\u10d7\u10d8\u10d9\u10da\u10db\u10dc\u10f2\u10dd\u10de\u10df\u10e0\u10e1\u10e2\u10f3\u10e3\u10e4\u10e5\u10e6\u10e7\u10e8\u10e9\u10ea\u10eb\u10ec\u10ed\u10ee\u10f4\u10ef\u10f0\u10f5\u00e6\u00e7\u00e8\u00e9\u00ea\u00eb\u00ec\u00ed\u00ee\u00ef\u00f0\u00f1\u00f2\u00f3\u00f4\u00f5\u00f6\u00f7\u00f8\u00f9\u00fa\u00fb\u00fc\u00fd\u00fe\u00ff"
};
const pt154 = {
    "type": "_sbcs",
    "chars": "\u0496\u0492\u04ee\u0493\u201e\u2026\u04b6\u04ae\u04b2\u04af\u04a0\u04e2\u04a2\u049a\u04ba\u04b8\u0497\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u04b3\u04b7\u04a1\u04e3\u04a3\u049b\u04bb\u04b9\u00a0\u040e\u045e\u0408\u04e8\u0498\u04b0\u00a7\u0401\u00a9\u04d8\u00ab\u00ac\u04ef\u00ae\u049c\u00b0\u04b1\u0406\u0456\u0499\u04e9\u00b6\u00b7\u0451\u2116\u04d9\u00bb\u0458\u04aa\u04ab\u049d\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u044f"
};
const viscii = {
    "type": "_sbcs",
    "chars": "\u0000\u0001\u1eb2\u0003\u0004\u1eb4\u1eaa\u0007\b\t\n\u000b\f\r\u000e\u000f\u0010\u0011\u0012\u0013\u1ef6\u0015\u0016\u0017\u0018\u1ef8\u001a\u001b\u001c\u001d\u1ef4\u001f !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u1ea0\u1eae\u1eb0\u1eb6\u1ea4\u1ea6\u1ea8\u1eac\u1ebc\u1eb8\u1ebe\u1ec0\u1ec2\u1ec4\u1ec6\u1ed0\u1ed2\u1ed4\u1ed6\u1ed8\u1ee2\u1eda\u1edc\u1ede\u1eca\u1ece\u1ecc\u1ec8\u1ee6\u0168\u1ee4\u1ef2\u00d5\u1eaf\u1eb1\u1eb7\u1ea5\u1ea7\u1ea9\u1ead\u1ebd\u1eb9\u1ebf\u1ec1\u1ec3\u1ec5\u1ec7\u1ed1\u1ed3\u1ed5\u1ed7\u1ee0\u01a0\u1ed9\u1edd\u1edf\u1ecb\u1ef0\u1ee8\u1eea\u1eec\u01a1\u1edb\u01af\u00c0\u00c1\u00c2\u00c3\u1ea2\u0102\u1eb3\u1eb5\u00c8\u00c9\u00ca\u1eba\u00cc\u00cd\u0128\u1ef3\u0110\u1ee9\u00d2\u00d3\u00d4\u1ea1\u1ef7\u1eeb\u1eed\u00d9\u00da\u1ef9\u1ef5\u00dd\u1ee1\u01b0\u00e0\u00e1\u00e2\u00e3\u1ea3\u0103\u1eef\u1eab\u00e8\u00e9\u00ea\u1ebb\u00ec\u00ed\u0129\u1ec9\u0111\u1ef1\u00f2\u00f3\u00f4\u00f5\u1ecf\u1ecd\u1ee5\u00f9\u00fa\u0169\u1ee7\u00fd\u1ee3\u1eee"
};
const iso646cn = {
    "type": "_sbcs",
    "chars": "\u0000\u0001\u0002\u0003\u0004\u0005\u0006\u0007\b\t\n\u000b\f\r\u000e\u000f\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f !\"#\u00a5%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}\u203e\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"
};
const iso646jp = {
    "type": "_sbcs",
    "chars": "\u0000\u0001\u0002\u0003\u0004\u0005\u0006\u0007\b\t\n\u000b\f\r\u000e\u000f\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\u00a5]^_`abcdefghijklmnopqrstuvwxyz{|}\u203e\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"
};
const hproman8 = {
    "type": "_sbcs",
    "chars": "\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0\u00c0\u00c2\u00c8\u00ca\u00cb\u00ce\u00cf\u00b4\u02cb\u02c6\u00a8\u02dc\u00d9\u00db\u20a4\u00af\u00dd\u00fd\u00b0\u00c7\u00e7\u00d1\u00f1\u00a1\u00bf\u00a4\u00a3\u00a5\u00a7\u0192\u00a2\u00e2\u00ea\u00f4\u00fb\u00e1\u00e9\u00f3\u00fa\u00e0\u00e8\u00f2\u00f9\u00e4\u00eb\u00f6\u00fc\u00c5\u00ee\u00d8\u00c6\u00e5\u00ed\u00f8\u00e6\u00c4\u00ec\u00d6\u00dc\u00c9\u00ef\u00df\u00d4\u00c1\u00c3\u00e3\u00d0\u00f0\u00cd\u00cc\u00d3\u00d2\u00d5\u00f5\u0160\u0161\u00da\u0178\u00ff\u00de\u00fe\u00b7\u00b5\u00b6\u00be\u2014\u00bc\u00bd\u00aa\u00ba\u00ab\u25a0\u00bb\u00b1\ufffd"
};
const macintosh = {
    "type": "_sbcs",
    "chars": "\u00c4\u00c5\u00c7\u00c9\u00d1\u00d6\u00dc\u00e1\u00e0\u00e2\u00e4\u00e3\u00e5\u00e7\u00e9\u00e8\u00ea\u00eb\u00ed\u00ec\u00ee\u00ef\u00f1\u00f3\u00f2\u00f4\u00f6\u00f5\u00fa\u00f9\u00fb\u00fc\u2020\u00b0\u00a2\u00a3\u00a7\u2022\u00b6\u00df\u00ae\u00a9\u2122\u00b4\u00a8\u2260\u00c6\u00d8\u221e\u00b1\u2264\u2265\u00a5\u00b5\u2202\u2211\u220f\u03c0\u222b\u00aa\u00ba\u03a9\u00e6\u00f8\u00bf\u00a1\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u00c0\u00c3\u00d5\u0152\u0153\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u25ca\u00ff\u0178\u2044\u20ac\u2039\u203a\ufb01\ufb02\u2021\u00b7\u201a\u201e\u2030\u00c2\u00ca\u00c1\u00cb\u00c8\u00cd\u00ce\u00cf\u00cc\u00d3\u00d4\uf8ff\u00d2\u00da\u00db\u00d9\u0131\u02c6\u02dc\u00af\u02d8\u02d9\u02da\u00b8\u02dd\u02db\u02c7"
};
const ascii = {
    "type": "_sbcs",
    "chars": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd"
};
const tis620 = {
    "type": "_sbcs",
    "chars": "\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\ufffd\u0e01\u0e02\u0e03\u0e04\u0e05\u0e06\u0e07\u0e08\u0e09\u0e0a\u0e0b\u0e0c\u0e0d\u0e0e\u0e0f\u0e10\u0e11\u0e12\u0e13\u0e14\u0e15\u0e16\u0e17\u0e18\u0e19\u0e1a\u0e1b\u0e1c\u0e1d\u0e1e\u0e1f\u0e20\u0e21\u0e22\u0e23\u0e24\u0e25\u0e26\u0e27\u0e28\u0e29\u0e2a\u0e2b\u0e2c\u0e2d\u0e2e\u0e2f\u0e30\u0e31\u0e32\u0e33\u0e34\u0e35\u0e36\u0e37\u0e38\u0e39\u0e3a\ufffd\ufffd\ufffd\ufffd\u0e3f\u0e40\u0e41\u0e42\u0e43\u0e44\u0e45\u0e46\u0e47\u0e48\u0e49\u0e4a\u0e4b\u0e4c\u0e4d\u0e4e\u0e4f\u0e50\u0e51\u0e52\u0e53\u0e54\u0e55\u0e56\u0e57\u0e58\u0e59\u0e5a\u0e5b\ufffd\ufffd\ufffd\ufffd"
};
const xmaccyrillic = {
    "type": "_sbcs",
    "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041a\u041b\u041c\u041d\u041e\u041f\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042a\u042b\u042c\u042d\u042e\u042f\u2020\u00b0\u0490\u00a3\u00a7\u2022\u00b6\u0406\u00ae\u00a9\u2122\u0402\u0452\u2260\u0403\u0453\u221e\u00b1\u2264\u2265\u0456\u00b5\u0491\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040a\u045a\u0458\u0405\u00ac\u221a\u0192\u2248\u2206\u00ab\u00bb\u2026\u00a0\u040b\u045b\u040c\u045c\u0455\u2013\u2014\u201c\u201d\u2018\u2019\u00f7\u201e\u040e\u045e\u040f\u045f\u2116\u0401\u0451\u044f\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043a\u043b\u043c\u043d\u043e\u043f\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044a\u044b\u044c\u044d\u044e\u20ac"
};
/* harmony default export */ const sbcs_data_generated = ({
    "437": "cp437",
    "737": "cp737",
    "775": "cp775",
    "850": "cp850",
    "852": "cp852",
    "855": "cp855",
    "856": "cp856",
    "857": "cp857",
    "858": "cp858",
    "860": "cp860",
    "861": "cp861",
    "862": "cp862",
    "863": "cp863",
    "864": "cp864",
    "865": "cp865",
    "866": "cp866",
    "869": "cp869",
    "874": "windows874",
    "922": "cp922",
    "1046": "cp1046",
    "1124": "cp1124",
    "1125": "cp1125",
    "1129": "cp1129",
    "1133": "cp1133",
    "1161": "cp1161",
    "1162": "cp1162",
    "1163": "cp1163",
    "1250": "windows1250",
    "1251": "windows1251",
    "1252": "windows1252",
    "1253": "windows1253",
    "1254": "windows1254",
    "1255": "windows1255",
    "1256": "windows1256",
    "1257": "windows1257",
    "1258": "windows1258",
    "28591": "iso88591",
    "28592": "iso88592",
    "28593": "iso88593",
    "28594": "iso88594",
    "28595": "iso88595",
    "28596": "iso88596",
    "28597": "iso88597",
    "28598": "iso88598",
    "28599": "iso88599",
    "28600": "iso885910",
    "28601": "iso885911",
    "28603": "iso885913",
    "28604": "iso885914",
    "28605": "iso885915",
    "28606": "iso885916",
    windows874,
    "win874": "windows874",
    "cp874": "windows874",
    windows1250,
    "win1250": "windows1250",
    "cp1250": "windows1250",
    windows1251,
    "win1251": "windows1251",
    "cp1251": "windows1251",
    windows1252,
    "win1252": "windows1252",
    "cp1252": "windows1252",
    windows1253,
    "win1253": "windows1253",
    "cp1253": "windows1253",
    windows1254,
    "win1254": "windows1254",
    "cp1254": "windows1254",
    windows1255,
    "win1255": "windows1255",
    "cp1255": "windows1255",
    windows1256,
    "win1256": "windows1256",
    "cp1256": "windows1256",
    windows1257,
    "win1257": "windows1257",
    "cp1257": "windows1257",
    windows1258,
    "win1258": "windows1258",
    "cp1258": "windows1258",
    iso88591,
    "cp28591": "iso88591",
    iso88592,
    "cp28592": "iso88592",
    iso88593,
    "cp28593": "iso88593",
    iso88594,
    "cp28594": "iso88594",
    iso88595,
    "cp28595": "iso88595",
    iso88596,
    "cp28596": "iso88596",
    iso88597,
    "cp28597": "iso88597",
    iso88598,
    "cp28598": "iso88598",
    iso88599,
    "cp28599": "iso88599",
    iso885910,
    "cp28600": "iso885910",
    iso885911,
    "cp28601": "iso885911",
    iso885913,
    "cp28603": "iso885913",
    iso885914,
    "cp28604": "iso885914",
    iso885915,
    "cp28605": "iso885915",
    iso885916,
    "cp28606": "iso885916",
    cp437,
    "ibm437": "cp437",
    "csibm437": "cp437",
    cp737,
    "ibm737": "cp737",
    "csibm737": "cp737",
    cp775,
    "ibm775": "cp775",
    "csibm775": "cp775",
    cp850,
    "ibm850": "cp850",
    "csibm850": "cp850",
    cp852,
    "ibm852": "cp852",
    "csibm852": "cp852",
    cp855,
    "ibm855": "cp855",
    "csibm855": "cp855",
    cp856,
    "ibm856": "cp856",
    "csibm856": "cp856",
    cp857,
    "ibm857": "cp857",
    "csibm857": "cp857",
    cp858,
    "ibm858": "cp858",
    "csibm858": "cp858",
    cp860,
    "ibm860": "cp860",
    "csibm860": "cp860",
    cp861,
    "ibm861": "cp861",
    "csibm861": "cp861",
    cp862,
    "ibm862": "cp862",
    "csibm862": "cp862",
    cp863,
    "ibm863": "cp863",
    "csibm863": "cp863",
    cp864,
    "ibm864": "cp864",
    "csibm864": "cp864",
    cp865,
    "ibm865": "cp865",
    "csibm865": "cp865",
    cp866,
    "ibm866": "cp866",
    "csibm866": "cp866",
    cp869,
    "ibm869": "cp869",
    "csibm869": "cp869",
    cp922,
    "ibm922": "cp922",
    "csibm922": "cp922",
    cp1046,
    "ibm1046": "cp1046",
    "csibm1046": "cp1046",
    cp1124,
    "ibm1124": "cp1124",
    "csibm1124": "cp1124",
    cp1125,
    "ibm1125": "cp1125",
    "csibm1125": "cp1125",
    cp1129,
    "ibm1129": "cp1129",
    "csibm1129": "cp1129",
    cp1133,
    "ibm1133": "cp1133",
    "csibm1133": "cp1133",
    cp1161,
    "ibm1161": "cp1161",
    "csibm1161": "cp1161",
    cp1162,
    "ibm1162": "cp1162",
    "csibm1162": "cp1162",
    cp1163,
    "ibm1163": "cp1163",
    "csibm1163": "cp1163",
    maccroatian,
    maccyrillic,
    macgreek,
    maciceland,
    macroman,
    macromania,
    macthai,
    macturkish,
    macukraine,
    koi8r,
    koi8u,
    koi8ru,
    koi8t,
    armscii8,
    rk1048,
    tcvn,
    georgianacademy,
    georgianps,
    pt154,
    viscii,
    iso646cn,
    iso646jp,
    hproman8,
    macintosh,
    ascii,
    tis620,
    xmaccyrillic
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/dbcs-codec.js
var _a;




const UNASSIGNED = -1;
const GB18030_CODE = -2;
const SEQ_START = -10;
const NODE_START = -1000;
const DEF_CHAR = -1;
const GB18030_GAP_START = 39420;
const GB18030_SUPPLEMENTARY_START = 189000;
const GB18030_MAX_POINTER = 1237575;
function unassignedNode() { return new Array(0x100).fill(UNASSIGNED); }
function writeCode(buf, j, code, defaultCharByte) {
    if (code === UNASSIGNED)
        code = defaultCharByte;
    if (code >= 0x1000000)
        buf[j++] = code >>> 24;
    if (code >= 0x10000)
        buf[j++] = (code >>> 16) & 0xFF;
    if (code >= 0x100)
        buf[j++] = (code >>> 8) & 0xFF;
    buf[j++] = code & 0xFF;
    return j;
}
class DBCSCodec {
    #options;
    #legacyCodec;
    constructor(codecOptions, iconv) {
        this.#options = codecOptions;
        this.encodingName = codecOptions.encodingName;
        if (!codecOptions.table) {
            throw new Error("Encoding '" + this.encodingName + "' has no data.");
        }
        const mappingTable = codecOptions.table();
        this.decodeTables = [];
        this.decodeTables[0] = unassignedNode();
        this.decodeTableSeq = [];
        this._addMappingTable(mappingTable);
        const extraCodes = [];
        for (const row of codecOptions.extraChars || []) {
            const end = this._addDecodeChunk(row);
            for (let code = parseInt(row[0], 16); (code & 0xFF) < end; code++)
                extraCodes.push(code);
        }
        for (const [from, to] of codecOptions.leadBytes || []) {
            for (let lead = from; lead <= to; lead++)
                this._getDecodeTrieNode(lead << 8);
        }
        this.gb18030TableMin = Infinity;
        this.gb18030TableMax = -Infinity;
        const gb18030Ranges = codecOptions.gb18030 ?? (codecOptions.encodeLegacyChars ? codecOptions.gb18030Decode : undefined);
        if (typeof gb18030Ranges === "function") {
            this.gb18030 = gb18030Ranges();
            this.gb18030EncoderTable = codecOptions.gb18030EncoderTable;
            for (const code in this.gb18030EncoderTable) {
                this.gb18030TableMin = Math.min(this.gb18030TableMin, Number(code));
                this.gb18030TableMax = Math.max(this.gb18030TableMax, Number(code));
            }
        }
        this.gb18030Decode = typeof codecOptions.gb18030Decode === "function"
            ? codecOptions.gb18030Decode()
            : this.gb18030;
        if (this.gb18030Decode) {
            const commonThirdByteNodeIdx = this.decodeTables.length;
            this.decodeTables.push(unassignedNode());
            const commonFourthByteNodeIdx = this.decodeTables.length;
            this.decodeTables.push(unassignedNode());
            const firstByteNode = this.decodeTables[0];
            for (let i = 0x81; i <= 0xFE; i++) {
                const secondByteNode = this.decodeTables[NODE_START - firstByteNode[i]];
                for (let j = 0x30; j <= 0x39; j++) {
                    if (secondByteNode[j] === UNASSIGNED) {
                        secondByteNode[j] = NODE_START - commonThirdByteNodeIdx;
                    }
                    else if (secondByteNode[j] > NODE_START) {
                        throw new Error("gb18030 decode tables conflict at byte 2");
                    }
                    const thirdByteNode = this.decodeTables[NODE_START - secondByteNode[j]];
                    for (let k = 0x81; k <= 0xFE; k++) {
                        if (thirdByteNode[k] === UNASSIGNED) {
                            thirdByteNode[k] = NODE_START - commonFourthByteNodeIdx;
                        }
                        else if (thirdByteNode[k] === NODE_START - commonFourthByteNodeIdx) {
                            continue;
                        }
                        else if (thirdByteNode[k] > NODE_START) {
                            throw new Error("gb18030 decode tables conflict at byte 3");
                        }
                        const fourthByteNode = this.decodeTables[NODE_START - thirdByteNode[k]];
                        for (let l = 0x30; l <= 0x39; l++) {
                            if (fourthByteNode[l] === UNASSIGNED) {
                                fourthByteNode[l] = GB18030_CODE;
                            }
                        }
                    }
                }
            }
        }
        this.encodeTable = [];
        this.encodeTableSeq = [];
        this._seqFirstChars = [];
        const skipEncodeChars = {};
        if (codecOptions.encodeSkipVals) {
            for (let i = 0; i < codecOptions.encodeSkipVals.length; i++) {
                const val = codecOptions.encodeSkipVals[i];
                if (typeof val === "number") {
                    skipEncodeChars[val] = val <= 0xFFFF || !codecOptions.encodeLegacyChars;
                }
                else {
                    for (let j = val.from; j <= val.to; j++) {
                        skipEncodeChars[j] = true;
                    }
                }
            }
        }
        for (const code of extraCodes)
            skipEncodeChars[code] = false;
        this._fillEncodeTable(0, 0, skipEncodeChars);
        if (codecOptions.encodeAdd) {
            for (const uChar in codecOptions.encodeAdd) {
                if (Object.prototype.hasOwnProperty.call(codecOptions.encodeAdd, uChar)) {
                    this._setEncodeChar(uChar.charCodeAt(0), codecOptions.encodeAdd[uChar]);
                }
            }
        }
        if (codecOptions.encodeLegacyChars)
            this._addLegacyChars(skipEncodeChars);
        this._setSequenceFallbacks();
        this.asciiCompatible = true;
        for (let code = 0; code < 0x80; code++) {
            if (this.encodeTable[0]?.[code] !== code || this.decodeTables[0][code] !== code) {
                this.asciiCompatible = false;
                break;
            }
        }
        this.decodeTable = new Int32Array(this.decodeTables.length << 8);
        for (let idx = 0; idx < this.decodeTables.length; idx++)
            this.decodeTable.set(this.decodeTables[idx], idx << 8);
        this.decodeTables = [];
        this.encodeSimple = new Uint16Array(0x10000);
        for (let high = 0; high < 0x100; high++) {
            const bucket = this.encodeTable[high];
            if (bucket === undefined || (high >= 0xD8 && high < 0xE0))
                continue;
            for (let low = 0; low < 0x100; low++) {
                const code = bucket[low];
                if (code > 0 && code <= 0xFFFF)
                    this.encodeSimple[(high << 8) | low] = code;
            }
        }
    }
    createEncoder(options, iconv) {
        const defaultCharByte = getDefaultCharByte(options);
        const codec = options?.encodeLegacyChars && this.#options.encodeSkipVals ? this.#getLegacyCodec(iconv) : this;
        return typeof options?.invalidCharHandler === "function"
            ? new DBCSHandlerEncoder(codec, iconv.backend, options.invalidCharHandler, defaultCharByte)
            : new DBCSEncoder(codec, iconv.backend, defaultCharByte);
    }
    createDecoder(options, iconv) { return new DBCSDecoder(this, iconv.backend, options); }
    #getLegacyCodec(iconv) {
        const Codec = this.constructor;
        return (this.#legacyCodec ??= new Codec({ ...this.#options, encodeLegacyChars: true }, iconv));
    }
    _getDecodeTrieNode(addr) {
        const bytes = [];
        for (; addr > 0; addr >>>= 8) {
            bytes.push(addr & 0xFF);
        }
        if (bytes.length === 0) {
            bytes.push(0);
        }
        let node = this.decodeTables[0];
        for (let i = bytes.length - 1; i > 0; i--) {
            const val = node[bytes[i]];
            if (val === UNASSIGNED) {
                node[bytes[i]] = NODE_START - this.decodeTables.length;
                this.decodeTables.push(node = unassignedNode());
            }
            else if (val <= NODE_START) {
                node = this.decodeTables[NODE_START - val];
            }
            else {
                throw new Error("Overwrite byte in " + this.encodingName + ", addr: " + addr.toString(16));
            }
        }
        return node;
    }
    _addMappingTable(table) {
        if (typeof table === "string") {
            forEachVlqRun(table, this._addVlqRun.bind(this));
        }
        else if (typeof table === "function") {
            table(this._addVlqRun.bind(this));
        }
        else if (typeof table[0] === "string" && /^[0-9a-f]+$/i.test(table[0])) {
            this._addDecodeChunk(table);
        }
        else {
            for (const part of table)
                this._addMappingTable(part);
        }
    }
    _addVlqRun(dbcs, uCode, length) {
        while (length > 0) {
            if ((dbcs & ~0xFF) !== this._vlqRunBlockAddr) {
                this._vlqRunNode = this._getDecodeTrieNode(dbcs);
                this._vlqRunBlockAddr = dbcs & ~0xFF;
            }
            const node = this._vlqRunNode;
            const offset = dbcs & 0xFF;
            const count = Math.min(length, 0x100 - offset);
            for (let i = 0; i < count; i++) {
                node[offset + i] = uCode + i;
            }
            dbcs += count;
            uCode += count;
            length -= count;
        }
    }
    _addDecodeChunk(chunk) {
        let curAddr = parseInt(chunk[0], 16);
        const writeTable = this._getDecodeTrieNode(curAddr);
        curAddr = curAddr & 0xFF;
        for (let k = 1; k < chunk.length; k++) {
            const part = chunk[k];
            if (typeof part === "string") {
                for (let l = 0; l < part.length;) {
                    const code = part.charCodeAt(l++);
                    if (code >= 0xD800 && code < 0xDC00) {
                        const codeTrail = part.charCodeAt(l++);
                        if (codeTrail >= 0xDC00 && codeTrail < 0xE000) {
                            writeTable[curAddr++] = 0x10000 + (code - 0xD800) * 0x400 + (codeTrail - 0xDC00);
                        }
                        else {
                            throw new Error("Incorrect surrogate pair in " + this.encodingName + " at chunk " + chunk[0]);
                        }
                    }
                    else if (code > 0x0FF0 && code <= 0x0FFF) {
                        const len = 0xFFF - code + 2;
                        const seq = [];
                        for (let m = 0; m < len; m++) {
                            seq.push(part.charCodeAt(l++));
                        }
                        writeTable[curAddr++] = SEQ_START - this.decodeTableSeq.length;
                        this.decodeTableSeq.push(seq);
                    }
                    else {
                        writeTable[curAddr++] = code;
                    }
                }
            }
            else if (typeof part === "number") {
                let charCode = writeTable[curAddr - 1] + 1;
                for (let l = 0; l < part; l++) {
                    writeTable[curAddr++] = charCode++;
                }
            }
            else {
                throw new Error("Incorrect type '" + typeof part + "' given in " + this.encodingName + " at chunk " + chunk[0]);
            }
        }
        if (curAddr > 0xFF) {
            throw new Error("Incorrect chunk in " + this.encodingName + " at addr " + chunk[0] + ": too long" + curAddr);
        }
        return curAddr;
    }
    _getEncodeBucket(uCode) {
        const high = uCode >> 8;
        if (this.encodeTable[high] === undefined) {
            this.encodeTable[high] = unassignedNode();
        }
        return this.encodeTable[high];
    }
    _setEncodeChar(uCode, dbcsCode) {
        const bucket = this._getEncodeBucket(uCode);
        const low = uCode & 0xFF;
        if (bucket[low] <= SEQ_START) {
            this.encodeTableSeq[SEQ_START - bucket[low]][DEF_CHAR] = dbcsCode;
        }
        else if (bucket[low] === UNASSIGNED) {
            bucket[low] = dbcsCode;
        }
    }
    _setEncodeSequence(seq, dbcsCode) {
        let uCode = seq[0];
        const bucket = this._getEncodeBucket(uCode);
        const low = uCode & 0xFF;
        let node;
        if (bucket[low] <= SEQ_START) {
            node = this.encodeTableSeq[SEQ_START - bucket[low]];
        }
        else {
            node = {};
            if (bucket[low] !== UNASSIGNED)
                node[DEF_CHAR] = bucket[low];
            bucket[low] = SEQ_START - this.encodeTableSeq.length;
            this.encodeTableSeq.push(node);
            this._seqFirstChars.push(uCode);
        }
        for (let j = 1; j < seq.length - 1; j++) {
            const oldVal = node[seq[j]];
            if (typeof oldVal === "object") {
                node = oldVal;
            }
            else {
                node = node[seq[j]] = {};
                if (oldVal !== undefined) {
                    node[DEF_CHAR] = oldVal;
                }
            }
        }
        uCode = seq[seq.length - 1];
        const leaf = node[uCode];
        if (typeof leaf === "object")
            leaf[DEF_CHAR] = dbcsCode;
        else
            node[uCode] = dbcsCode;
    }
    _ownCode(uCode) {
        const code = this.encodeTable[uCode >> 8]?.[uCode & 0xFF] ?? UNASSIGNED;
        if (code > SEQ_START)
            return code;
        const def = this.encodeTableSeq[SEQ_START - code][DEF_CHAR];
        return typeof def === "number" ? def : UNASSIGNED;
    }
    _addLegacyChars(skipEncodeChars) {
        for (const key in skipEncodeChars) {
            const code = Number(key);
            const value = skipEncodeChars[key] ? this.decodeTables[NODE_START - this.decodeTables[0][code >> 8]]?.[code & 0xFF] : undefined;
            if (value === undefined)
                continue;
            if (value >= 0) {
                if (this._ownCode(value) === UNASSIGNED)
                    this._setEncodeChar(value, code);
            }
            else if (value <= SEQ_START && value > NODE_START) {
                this._setEncodeSequence(this.decodeTableSeq[SEQ_START - value], code);
            }
        }
    }
    _setSequenceFallbacks() {
        this.maxSeqLength = 0;
        const visit = (node, prefix) => {
            this.maxSeqLength = Math.max(this.maxSeqLength, prefix.length + 1);
            node[DEF_CHAR] ??= prefix.map(this._ownCode, this);
            for (const key of Object.keys(node)) {
                const child = node[Number(key)];
                if (key !== "-1" && typeof child === "object" && !Array.isArray(child))
                    visit(child, [...prefix, Number(key)]);
            }
        };
        for (let idx = 0; idx < this.encodeTableSeq.length; idx++)
            visit(this.encodeTableSeq[idx], [this._seqFirstChars[idx]]);
    }
    _fillEncodeTable(nodeIdx, prefix, skipEncodeChars) {
        const node = this.decodeTables[nodeIdx];
        let hasValues = false;
        const subNodeEmpty = {};
        for (let i = 0; i < 0x100; i++) {
            const uCode = node[i];
            const mbCode = prefix + i;
            if (skipEncodeChars[mbCode]) {
                continue;
            }
            if (uCode >= 0) {
                this._setEncodeChar(uCode, mbCode);
                hasValues = true;
            }
            else if (uCode <= NODE_START) {
                const subNodeIdx = NODE_START - uCode;
                if (!subNodeEmpty[subNodeIdx]) {
                    const newPrefix = (mbCode << 8) >>> 0;
                    if (this._fillEncodeTable(subNodeIdx, newPrefix, skipEncodeChars)) {
                        hasValues = true;
                    }
                    else {
                        subNodeEmpty[subNodeIdx] = true;
                    }
                }
            }
            else if (uCode <= SEQ_START) {
                this._setEncodeSequence(this.decodeTableSeq[SEQ_START - uCode], mbCode);
                hasValues = true;
            }
        }
        return hasValues;
    }
}
_a = DBCSCodec;
class DBCSEncoder {
    #defaultCharByte;
    constructor(codec, backend, defaultCharByte) {
        this.asciiCompatible = codec.asciiCompatible;
        this.backend = backend;
        this.leadSurrogate = -1;
        this.seqObj = undefined;
        this.encodeTable = codec.encodeTable;
        this.encodeSimple = codec.encodeSimple;
        this.encodeTableSeq = codec.encodeTableSeq;
        this.maxSeqLength = codec.maxSeqLength;
        this.#defaultCharByte = defaultCharByte;
        this.gb18030 = codec.gb18030;
        this.gb18030EncoderTable = codec.gb18030EncoderTable;
        this.gb18030TableMin = codec.gb18030TableMin;
        this.gb18030TableMax = codec.gb18030TableMax;
    }
    write(str) {
        if (this.asciiCompatible && this.leadSurrogate === -1 && this.seqObj === undefined) {
            const ascii = encodeAscii(this.backend, str);
            if (ascii)
                return ascii;
            const nonAscii = str.length > 64 ? str.search(/[\u0080-\uFFFF]/) : 0;
            if (nonAscii >= 64) {
                const prefix = this.backend.encodeString(str.slice(0, nonAscii), "utf8");
                return this.backend.concatByteResults([prefix, this.write(str.slice(nonAscii))]);
            }
        }
        const pendingChars = (this.leadSurrogate === -1 ? 0 : 1) + (this.seqObj === undefined ? 0 : this.maxSeqLength);
        const maxLength = (str.length + pendingChars) * (this.gb18030 ? 4 : 3);
        const newBuf = this.backend.allocScratch?.(maxLength) ?? this.backend.allocBytes(maxLength);
        let leadSurrogate = this.leadSurrogate;
        let seqObj = this.seqObj;
        let nextChar = -1;
        let i = 0;
        let j = 0;
        const encodeSimple = this.encodeSimple;
        const native = str.length >= NATIVE_UNITS_LENGTH && this.backend.readUnits !== undefined;
        let units;
        let unitsStart = 0;
        let unitsEnd = 0;
        while (true) {
            if (nextChar === -1 && leadSurrogate === -1 && seqObj === undefined && encodeSimple[str.charCodeAt(i) | 0] !== 0) {
                while (i < str.length) {
                    let end = str.length;
                    if (native) {
                        if (i >= unitsEnd) {
                            units = this.backend.readUnits(str, i);
                            unitsStart = i;
                            unitsEnd = Math.min(end, i + units.length);
                        }
                        end = unitsEnd;
                        for (; i + 3 < end; i += 4) {
                            const a = encodeSimple[units[i - unitsStart]];
                            const b = encodeSimple[units[i + 1 - unitsStart]];
                            const c = encodeSimple[units[i + 2 - unitsStart]];
                            const d = encodeSimple[units[i + 3 - unitsStart]];
                            if (a === 0 || b === 0 || c === 0 || d === 0)
                                break;
                            j = writeCodes(newBuf, j, a, b, c, d);
                        }
                    }
                    else {
                        for (; i + 3 < end; i += 4) {
                            const a = encodeSimple[str.charCodeAt(i)];
                            const b = encodeSimple[str.charCodeAt(i + 1)];
                            const c = encodeSimple[str.charCodeAt(i + 2)];
                            const d = encodeSimple[str.charCodeAt(i + 3)];
                            if (a === 0 || b === 0 || c === 0 || d === 0)
                                break;
                            j = writeCodes(newBuf, j, a, b, c, d);
                        }
                    }
                    for (; i < end; i++) {
                        const code = encodeSimple[str.charCodeAt(i)];
                        if (code === 0)
                            break;
                        if (code > 0xFF)
                            newBuf[j++] = code >> 8;
                        newBuf[j++] = code;
                    }
                    if (i < end)
                        break;
                }
            }
            let uCode;
            if (nextChar === -1) {
                if (i === str.length)
                    break;
                uCode = str.charCodeAt(i++);
            }
            else {
                uCode = nextChar;
                nextChar = -1;
            }
            if (uCode >= 0xD800 && uCode < 0xE000) {
                if (uCode < 0xDC00) {
                    if (leadSurrogate === -1) {
                        leadSurrogate = uCode;
                        continue;
                    }
                    else {
                        leadSurrogate = uCode;
                        uCode = UNASSIGNED;
                    }
                }
                else {
                    if (leadSurrogate !== -1) {
                        uCode = 0x10000 + (leadSurrogate - 0xD800) * 0x400 + (uCode - 0xDC00);
                        leadSurrogate = -1;
                    }
                    else {
                        uCode = UNASSIGNED;
                    }
                }
            }
            else if (leadSurrogate !== -1) {
                nextChar = uCode;
                uCode = UNASSIGNED;
                leadSurrogate = -1;
            }
            let dbcsCode = UNASSIGNED;
            let writeReplacement = false;
            if (seqObj !== undefined) {
                const resCode = uCode === UNASSIGNED ? undefined : seqObj[uCode];
                if (typeof resCode === "object") {
                    seqObj = resCode;
                    continue;
                }
                else if (typeof resCode === "number") {
                    dbcsCode = resCode;
                }
                else {
                    let prefix = seqObj[DEF_CHAR];
                    if (typeof prefix === "object") {
                        for (let k = 0; k < prefix.length - 1; k++)
                            j = writeCode(newBuf, j, prefix[k], this.#defaultCharByte);
                        prefix = prefix[prefix.length - 1];
                    }
                    dbcsCode = prefix;
                    if (uCode === UNASSIGNED) {
                        writeReplacement = true;
                    }
                    else {
                        nextChar = uCode;
                    }
                }
                seqObj = undefined;
            }
            else if (uCode >= 0) {
                const subtable = this.encodeTable[uCode >> 8];
                if (subtable !== undefined) {
                    dbcsCode = subtable[uCode & 0xFF];
                }
                if (dbcsCode <= SEQ_START) {
                    seqObj = this.encodeTableSeq[SEQ_START - dbcsCode];
                    continue;
                }
                if (dbcsCode === UNASSIGNED && this.gb18030) {
                    const tableCode = uCode >= this.gb18030TableMin && uCode <= this.gb18030TableMax
                        ? this.gb18030EncoderTable[uCode]
                        : undefined;
                    if (tableCode !== undefined) {
                        dbcsCode = tableCode ?? UNASSIGNED;
                    }
                    else {
                        let pointer;
                        if (uCode >= 0x10000) {
                            pointer = GB18030_SUPPLEMENTARY_START + uCode - 0x10000;
                        }
                        else {
                            const idx = findIdx(this.gb18030.uChars, uCode);
                            pointer = this.gb18030.gbChars[idx] + (uCode - this.gb18030.uChars[idx]);
                        }
                        let quotient = (pointer / 12600) | 0;
                        newBuf[j++] = 0x81 + quotient;
                        pointer -= quotient * 12600;
                        quotient = (pointer / 1260) | 0;
                        newBuf[j++] = 0x30 + quotient;
                        pointer -= quotient * 1260;
                        quotient = (pointer / 10) | 0;
                        newBuf[j++] = 0x81 + quotient;
                        newBuf[j++] = 0x30 + pointer - quotient * 10;
                        continue;
                    }
                }
            }
            if (dbcsCode === UNASSIGNED) {
                dbcsCode = this.#defaultCharByte;
            }
            if (dbcsCode < 0x100) {
                newBuf[j++] = dbcsCode;
            }
            else if (dbcsCode < 0x10000) {
                newBuf[j++] = dbcsCode >> 8;
                newBuf[j++] = dbcsCode & 0xFF;
            }
            else if (dbcsCode < 0x1000000) {
                newBuf[j++] = dbcsCode >> 16;
                newBuf[j++] = (dbcsCode >> 8) & 0xFF;
                newBuf[j++] = dbcsCode & 0xFF;
            }
            else {
                newBuf[j++] = dbcsCode >>> 24;
                newBuf[j++] = (dbcsCode >>> 16) & 0xFF;
                newBuf[j++] = (dbcsCode >>> 8) & 0xFF;
                newBuf[j++] = dbcsCode & 0xFF;
            }
            if (writeReplacement)
                newBuf[j++] = this.#defaultCharByte;
        }
        this.seqObj = seqObj;
        this.leadSurrogate = leadSurrogate;
        return this.backend.bytesToResult(newBuf, j);
    }
    end() {
        if (this.leadSurrogate === -1 && this.seqObj === undefined) {
            return;
        }
        const newBuf = this.backend.allocBytes(this.maxSeqLength * 4 + 1);
        let j = 0;
        if (this.seqObj) {
            const prefix = this.seqObj[DEF_CHAR];
            for (const code of typeof prefix === "number" ? [prefix] : prefix)
                j = writeCode(newBuf, j, code, this.#defaultCharByte);
            this.seqObj = undefined;
        }
        if (this.leadSurrogate !== -1) {
            newBuf[j++] = this.#defaultCharByte;
            this.leadSurrogate = -1;
        }
        return this.backend.bytesToResult(newBuf, j);
    }
    findIdx(table, val) { return findIdx(table, val); }
}
class DBCSHandlerEncoder {
    #codec;
    #backend;
    #handler;
    #defaultCharByte;
    #sequence = [];
    #node = null;
    constructor(codec, backend, callback, defaultCharByte) {
        this.#codec = codec;
        this.#backend = backend;
        this.#handler = new EncodingHandler(callback, codec.encodingName);
        this.#defaultCharByte = defaultCharByte;
    }
    #mapping(char) {
        const code = char.codePointAt(0);
        if (code >= 0xD800 && code <= 0xDFFF)
            return UNASSIGNED;
        const mapped = this.#codec.encodeTable[code >> 8]?.[code & 0xFF] ?? UNASSIGNED;
        if (mapped !== UNASSIGNED || !this.#codec.gb18030)
            return mapped;
        const tableCode = this.#codec.gb18030EncoderTable?.[code];
        if (tableCode !== undefined)
            return tableCode ?? UNASSIGNED;
        const ranges = this.#codec.gb18030;
        const index = findIdx(ranges.uChars, code);
        const pointer = ranges.gbChars[index] + code - ranges.uChars[index];
        return (0x81 + Math.floor(pointer / 12600)) * 0x1000000 +
            (0x30 + Math.floor(pointer / 1260) % 10) * 0x10000 +
            (0x81 + Math.floor(pointer / 10) % 126) * 0x100 + 0x30 + pointer % 10;
    }
    #invalid(token, output) {
        if (token.replacement)
            throw this.#handler.replacementError(token.char, token.index);
        const replacement = this.#handler.resolve(token.char, token.index);
        if (replacement === null)
            return false;
        if (replacement === undefined) {
            if (!this.#flushSequence(output))
                return false;
            output.writeByte(this.#defaultCharByte);
        }
        else {
            for (const char of replacement) {
                if (!this.#emit({ char, index: token.index, replacement: true }, output))
                    return false;
            }
        }
        return true;
    }
    #flushSequence(output) {
        if (!this.#node)
            return true;
        const code = this.#node[DEF_CHAR];
        const sequence = this.#sequence;
        this.#node = null;
        this.#sequence = [];
        if (typeof code === "number") {
            output.writeCode(code);
            return true;
        }
        const first = this.#codec.encodeTableSeq[SEQ_START - this.#mapping(sequence[0].char)][DEF_CHAR];
        if (typeof first === "number") {
            output.writeCode(first);
        }
        else if (!this.#invalid(sequence[0], output))
            return false;
        for (const token of sequence.slice(1)) {
            if (!this.#emit(token, output))
                return false;
        }
        return true;
    }
    #emit(token, output) {
        const mapped = this.#mapping(token.char);
        if (this.#node) {
            const next = this.#node[token.char.codePointAt(0)];
            if (typeof next === "object") {
                this.#sequence.push(token);
                this.#node = next;
                return true;
            }
            if (typeof next === "number") {
                output.writeCode(next);
                this.#node = null;
                this.#sequence = [];
                return true;
            }
            if (mapped === UNASSIGNED)
                return this.#invalid(token, output);
            if (!this.#flushSequence(output))
                return false;
            return this.#emit(token, output);
        }
        if (mapped === UNASSIGNED)
            return this.#invalid(token, output);
        if (mapped <= SEQ_START) {
            this.#node = this.#codec.encodeTableSeq[SEQ_START - mapped];
            this.#sequence = [token];
        }
        else {
            output.writeCode(mapped);
        }
        return true;
    }
    #reset() {
        this.#handler.clear();
        this.#node = null;
        this.#sequence = [];
    }
    #write(str, final) {
        const output = new EncodingBuffer(this.#backend, str.length * 3);
        try {
            for (const token of this.#handler.read(str, final)) {
                if (!this.#emit(token, output)) {
                    this.#reset();
                    return null;
                }
            }
            if (final) {
                while (this.#node) {
                    if (!this.#flushSequence(output)) {
                        this.#reset();
                        return null;
                    }
                }
            }
            return output.finish();
        }
        catch (error) {
            this.#reset();
            throw error;
        }
    }
    write(str) { return this.#write(str, false); }
    end() {
        if (this.#handler.hasPending || this.#node)
            return this.#write("", true);
    }
}
class DBCSDecoder {
    #defaultCharUnicode;
    #fatal;
    constructor(codec, backend, options) {
        this.asciiCompatible = codec.asciiCompatible;
        this.backend = backend;
        this.nodeIdx = 0;
        this.prevBytes = [];
        this.decodeTable = codec.decodeTable;
        this.decodeTableSeq = codec.decodeTableSeq;
        this.#defaultCharUnicode = getDefaultCharUnicode(options);
        this.#fatal = !!options?.fatal;
        this.gb18030 = codec.gb18030Decode;
    }
    #fail() {
        throw new TypeError("Invalid multibyte sequence");
    }
    write(buf) {
        if (buf.length === 0)
            return "";
        if (buf.length >= NATIVE_ASCII_MIN_BYTES && this.asciiCompatible && this.nodeIdx === 0 && this.prevBytes.length === 0 && !Array.isArray(buf)) {
            if ((buf[0] | buf[buf.length - 1]) < 0x80 && this.backend.isAscii?.(buf)) {
                return this.backend.decodeBytes(buf, "ascii");
            }
            const asciiLength = asciiPrefixLength(buf);
            if (asciiLength === buf.length)
                return this.backend.decodeBytes(buf, "ascii");
            if (asciiLength >= 64) {
                return this.backend.decodeBytes(buf.subarray(0, asciiLength), "ascii") + this.write(buf.subarray(asciiLength));
            }
        }
        let newBuf = getUnits(this.backend, buf.length + this.prevBytes.length);
        const errors = this.#defaultCharUnicode === "\uFFFD" ? undefined : [];
        let nodeIdx = this.nodeIdx;
        const prevBytes = this.prevBytes;
        const prevOffset = this.prevBytes.length;
        let seqStart = -this.prevBytes.length;
        let j = 0;
        const decodeTable = this.decodeTable;
        for (let i = 0; i < buf.length; i++) {
            if (nodeIdx === 0 && i >= 0) {
                for (; i < buf.length; i++) {
                    let uCode = decodeTable[buf[i]];
                    if (uCode <= NODE_START && i + 1 < buf.length) {
                        uCode = decodeTable[((NODE_START - uCode) << 8) | buf[i + 1]];
                        if ((uCode >>> 0) > 0xFFFF)
                            break;
                        i++;
                    }
                    else if ((uCode >>> 0) > 0xFFFF)
                        break;
                    newBuf[j++] = uCode;
                }
                seqStart = i;
                if (i === buf.length)
                    break;
            }
            const curByte = (i >= 0) ? buf[i] : prevBytes[i + prevOffset];
            let uCode = decodeTable[(nodeIdx << 8) | curByte];
            if (uCode >= 0) {
            }
            else if (uCode === UNASSIGNED) {
                uCode = 0xFFFD;
                if (this.#fatal)
                    this.#fail();
                errors?.push(j);
                if (i - seqStart !== 1 || curByte < 0x80) {
                    i = seqStart;
                }
            }
            else if (uCode === GB18030_CODE) {
                let ptr;
                if (i >= 3) {
                    ptr = (buf[i - 3] - 0x81) * 12600 + (buf[i - 2] - 0x30) * 1260 + (buf[i - 1] - 0x81) * 10 + (curByte - 0x30);
                }
                else {
                    ptr = (prevBytes[i - 3 + prevOffset] - 0x81) * 12600 +
                        (((i - 2 >= 0) ? buf[i - 2] : prevBytes[i - 2 + prevOffset]) - 0x30) * 1260 +
                        (((i - 1 >= 0) ? buf[i - 1] : prevBytes[i - 1 + prevOffset]) - 0x81) * 10 +
                        (curByte - 0x30);
                }
                if (ptr < GB18030_GAP_START) {
                    const idx = findIdx(this.gb18030.gbChars, ptr);
                    uCode = this.gb18030.uChars[idx] + ptr - this.gb18030.gbChars[idx];
                }
                else if (ptr >= GB18030_SUPPLEMENTARY_START && ptr <= GB18030_MAX_POINTER) {
                    uCode = 0x10000 + ptr - GB18030_SUPPLEMENTARY_START;
                }
                else {
                    if (this.#fatal)
                        this.#fail();
                    uCode = 0xFFFD;
                    errors?.push(j);
                }
            }
            else if (uCode <= NODE_START) {
                nodeIdx = NODE_START - uCode;
                continue;
            }
            else {
                const seq = this.decodeTableSeq[SEQ_START - uCode];
                if (j + seq.length + buf.length - 1 - i > newBuf.length) {
                    const grown = this.backend.allocRawChars(newBuf.length + seq.length);
                    grown.set(newBuf.subarray(0, j));
                    newBuf = grown;
                }
                for (let k = 0; k < seq.length - 1; k++) {
                    uCode = seq[k];
                    newBuf[j++] = uCode;
                }
                uCode = seq[seq.length - 1];
            }
            if (uCode >= 0x10000) {
                uCode -= 0x10000;
                const uCodeLead = 0xD800 | (uCode >> 10);
                newBuf[j++] = uCodeLead;
                uCode = 0xDC00 | (uCode & 0x3FF);
            }
            newBuf[j++] = uCode;
            nodeIdx = 0;
            seqStart = i + 1;
        }
        this.nodeIdx = nodeIdx;
        if (seqStart >= 0) {
            prevBytes.length = buf.length - seqStart;
            for (let i = seqStart; i < buf.length; i++)
                prevBytes[i - seqStart] = buf[i];
        }
        else {
            let retained = 0;
            for (let i = seqStart + prevOffset; i < prevOffset; i++)
                prevBytes[retained++] = prevBytes[i];
            for (let i = 0; i < buf.length; i++)
                prevBytes[retained++] = buf[i];
            prevBytes.length = retained;
        }
        return replaceDecodeErrors(this.backend.rawCharsToResult(newBuf, j), errors, this.#defaultCharUnicode);
    }
    end() {
        if (this.prevBytes.length === 0)
            return "";
        if (this.#fatal)
            this.#fail();
        if (this.gb18030) {
            this.prevBytes.length = 0;
            this.nodeIdx = 0;
            return this.#defaultCharUnicode;
        }
        let ret = "";
        while (this.prevBytes.length > 0) {
            ret += this.#defaultCharUnicode;
            const bytesArr = this.prevBytes.slice(1);
            this.prevBytes.length = 0;
            this.nodeIdx = 0;
            if (bytesArr.length > 0) {
                ret += this.write(bytesArr);
            }
        }
        this.prevBytes.length = 0;
        this.nodeIdx = 0;
        return ret;
    }
}
function findIdx(table, val) {
    if (table[0] > val) {
        return -1;
    }
    let l = 0;
    let r = table.length;
    while (l < r - 1) {
        const mid = l + ((r - l + 1) >> 1);
        if (table[mid] <= val) {
            l = mid;
        }
        else {
            r = mid;
        }
    }
    return l;
}
const _dbcs = DBCSCodec;

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/big5-added.js
let big5_added_table;
function big5_added_getTable() {
    return big5_added_table ||= [
        ["8740", "\u43f0\u4c32\u4603\u45a6\u4578\ud85c\ude67\u4d77\u45b3\ud85f\udcb1\u4ce2\ud85f\udcc5\u3b95\u4736\u4744\u4c47\u4c40\ud850\udebf\ud84d\ude17\ud85c\udf52\ud85b\ude8b\ud85c\udcd2\u4c57\ud868\udf51\u474f\u45da\u4c85\ud85f\udc6c\u4d07\u4aa4\u46a1\ud85a\udf23\u7225\ud856\ude54\ud846\ude63\ud84f\ude06\ud84f\udf61\u664d\u56fb"],
        ["8767", "\u7d95\u591d\ud862\udfb9\u3df4\u9734\ud85e\udfef\u5bdb\ud847\udd5e\u5aa4\u3625\ud867\udeb0\u5ad1\u5bb7\u5cfc\u676e\u8593\ud866\udd45\u7461\u749d\u3875\ud847\udd53\ud84d\ude9e\ud858\udc21\u3eec"],
        ["87a1", "\ud856\udcde\u3af5\u7afc\u9f97\ud850\udd61\ud862\udd0d\ud84c\uddea\ud842\ude8a\ud84c\ude5e\u430a\u8484\u9f96\u942f\u4930\u8613\u5896\u974a\u9218\u79d0\u7a32\u6660\u6a29\u889d\u744c\u7bc5\u6782\u7a2c\u524f\u9046\u34e6\u73c4\ud857\uddb9\u74c6\u9fc7\u57b3\u492f\u544c\u4131\ud84d\ude8e\u5818\u7a72\ud85e\udf65\u8b8f\u46ae\ud85b\ude88\u4181\ud857\udd99\u7bae\ud849\udcbc\u9fc8\ud849\udcc1\ud849\udcc9\ud849\udccc\u9fc9\u8504\ud84d\uddbb\u40b4\u9fca\u44e1\ud86b\uddff\u62c1\u706e\u9fcb"],
        ["8840", "\u31c0", 4, "\ud840\udd0c\u31c5\ud840\udcd1\ud840\udccd\u31c6\u31c7\ud840\udccb\ud847\udfe8\u31c8\ud840\udcca\u31c9\u31ca\u31cb\u31cc\ud840\udd0e\u31cd\u31ce\u0100\u00c1\u01cd\u00c0\u0112\u00c9\u011a\u00c8\u014c\u00d3\u01d1\u00d2\u0fff\u00ca\u0304\u1ebe\u0fff\u00ca\u030c\u1ec0\u00ca\u0101\u00e1\u01ce\u00e0\u0251\u0113\u00e9\u011b\u00e8\u012b\u00ed\u01d0\u00ec\u014d\u00f3\u01d2\u00f2\u016b\u00fa\u01d4\u00f9\u01d6\u01d8\u01da"],
        ["88a1", "\u01dc\u00fc\u0fff\u00ea\u0304\u1ebf\u0fff\u00ea\u030c\u1ec1\u00ea\u0261\u23da\u23db"],
        ["8940", "\ud868\udfa9\ud844\udd45"],
        ["8943", "\u650a"],
        ["8946", "\u4e3d\u6edd\u9d4e\u91df"],
        ["894c", "\ud85d\udf35\u6491\u4f1a\u4f28\u4fa8\u5156\u5174\u519c\u51e4\u52a1\u52a8\u533b\u534e\u53d1\u53d8\u56e2\u58f0\u5904\u5907\u5932\u5934\u5b66\u5b9e\u5b9f\u5c9a\u5e86\u603b\u6589\u67fe\u6804\u6865\u6d4e\u70bc\u7535\u7ea4\u7eac\u7eba\u7ec7\u7ecf\u7edf\u7f06\u7f37\u827a\u82cf\u836f\u89c6\u8bbe\u8be2\u8f66\u8f67\u8f6e"],
        ["89a1", "\u7411\u7cfc\u7dcd\u6946\u7ac9\u5227"],
        ["89ab", "\u918c\u78b8\u915e\u80bc"],
        ["89b0", "\u8d0b\u80f6\ud842\udde7"],
        ["89b5", "\u809f\u9ec7\u4ccd\u9dc9\u9e0c\u4c3e\ud867\uddf6\ud85c\udc0e\u9e0a\ud868\udd33\u35c1"],
        ["89c1", "\u6e9a\u823e\u7519"],
        ["89c5", "\u4911\u9a6c\u9a8f\u9f99\u7987\ud861\udc6c\ud847\uddca\ud841\uddd0\ud84a\udee6\u4e24\u4e81\u4e80\u4e87\u4ebf\u4eeb\u4f37\u344c\u4fbd\u3e48\u5003\u5088\u347d\u3493\u34a5\u5186\u5905\u51db\u51fc\u5205\u4e89\u5279\u5290\u5327\u35c7\u53a9\u3551\u53b0\u3553\u53c2\u5423\u356d\u3572\u3681\u5493\u54a3\u54b4\u54b9\u54d0\u54ef\u5518\u5523\u5528\u3598\u553f\u35a5\u35bf\u55d7\u35c5"],
        ["8a40", "\ud85f\udd84\u5525"],
        ["8a43", "\ud843\udc42\ud843\udd15\ud854\udd2b\u5590\ud84b\udcc6\u39ec\ud840\udf41\u8e46\ud853\uddb8\ud865\udce5\u4053\ud860\udcbe\u777a\ud84b\udc38\u3a34\u47d5\ud860\udd5d\ud85a\uddf2\ud853\uddea\u64dd\ud843\udd7c\ud843\udfb4\ud843\udcd5\ud844\udcf4\u648d\u8e7e\ud843\ude96\ud843\udc0b\ud843\udf64\ud84b\udca9\ud860\ude56\ud851\udcd3"],
        ["8a64", "\ud843\udd46\ud866\ude4d\ud860\udce9\u47f4\ud853\udea7\ud84b\udcc2\u9ab2\u3a67\ud865\uddf4\u3fed\u3506\ud854\udec7\ud865\udfd4\ud85e\udcc8\ud84b\udd44\u9d6e\u9815"],
        ["8a76", "\u43d9\ud858\udca5\u64b4\u54e3\ud84b\udd4c\ud84a\udfca\ud844\udc77\u39fb\ud844\udc6f"],
        ["8aa1", "\ud859\udeda\ud859\udf16\ud85e\udda0\u64ea\ud854\udc52\ud843\udc43\u8e68\ud848\udda1\ud862\udf4c\ud841\udf31"],
        ["8aac", "\u480b\ud840\udda9\u3ffa\u5873\ud84b\udd8d"],
        ["8ab2", "\ud851\uddc8\ud841\udcfc\ud858\udc97\ud843\udf4c\ud843\udd96\u5579\u40bb\u43ba"],
        ["8abb", "\u4ab4\ud84a\ude66\ud844\udc9d\u81aa\u98f5\ud843\udd9c\u6379\u39fe\ud849\udf75\u8dc0\u56a1\u647c\u3e43"],
        ["8ac9", "\ud869\ude01\ud843\ude09\ud84a\udecf\ud84b\udcc9"],
        ["8ace", "\ud844\udcc8\ud84e\uddc2\u3992\u3a06\ud860\ude9b\u3578\ud857\ude49\ud848\udcc7\u5652\ud843\udf31\ud84b\udcb2\ud865\udf20\u34bc\u6c3d\ud853\ude3b"],
        ["8adf", "\ud85d\udd74\ud84b\ude8b\ud848\ude08\ud869\ude5b\ud863\udccd\ud843\ude7a\ud843\udc34\ud85a\udc1c\u7f93\ud844\udccf\ud84a\udc03\ud84a\udd39\u35fb\ud854\udde3\ud843\ude8c\ud843\udf8d\ud843\udeaa\u3f93\ud843\udf30\ud843\udd47\ud844\udd4f\ud843\ude4c"],
        ["8af6", "\ud843\udeab\ud842\udfa9\ud843\udd48\ud844\udcc0\ud844\udd3d\u3ff9\ud849\ude96\u6432\ud843\udfad"],
        ["8b40", "\ud84c\udff4\ud85d\ude39\ud84a\udfce\ud843\udd7e\ud843\udd7f\ud84b\udc51\ud84b\udc55\u3a18\ud843\ude98\ud844\udcc7\ud843\udf2e\ud869\ude32\ud85a\udf50\ud863\udcd2\ud863\udd99\ud863\udcca\u95aa\u54cc\u82c4\u55b9"],
        ["8b55", "\ud867\udec3\u9c26\u9ab6\ud85d\udf5e\ud84b\uddee\u7140\u816d\u80ec\u5c1c\ud859\udd72\u8134\u3797\u535f\ud860\udcbd\u91b6\ud843\udefa\ud843\ude0f\ud843\ude77\ud843\udefb\u35dd\ud853\uddeb\u3609\ud843\udcd6\u56af\ud849\udfb5\ud844\udcc9\ud843\ude10\ud843\ude78\ud844\udc78\ud844\udd48\ud860\ude07\ud845\udc55\ud843\ude79\ud853\ude50\ud84b\udda4\u5a54\ud844\udc1d\ud844\udc1e\ud844\udcf5\ud844\udcf6\u579c\ud843\ude11"],
        ["8ba1", "\ud85d\ude94\ud860\udecd\ud843\udfb5\ud843\ude7b\ud854\udd7e\u3703\ud843\udfb6\ud844\udd80\ud854\uded8\ud868\udebd\ud852\uddda\ud846\udc3a\ud850\udd77\ud860\ude7c\u5899\u5268\u361a\ud855\udf3d\u7bb2\u5b68\u4800\u4b2c\u9f27\u49e7\u9c1f\u9b8d\ud856\udf74\ud84c\udd3d\u55fb\u35f2\u5689\u4e28\u5902\ud846\udfc1\ud87e\udc78\u9751\ud840\udc86\u4e5b\u4ebb\u353e\u5c23\u5f51\u5fc4\u38fa\u624c\u6535\u6b7a\u6c35\u6c3a\u706c\u722b\u4e2c\u72ad\ud852\udce9\u7f52\u793b\u7cf9\u7f53\ud858\ude6a\u34c1"],
        ["8bde", "\ud858\udf4b\u8002\u8080\ud859\ude12\ud85a\udd51\u535d\u8864\u89c1\ud85e\udcb2\u8ba0\u8d1d\u9485\u9578\u957f\u95e8\ud863\ude0f\u97e6\u9875\u98ce\u98de\u9963\ud866\udc10\u9c7c\u9e1f\u9ec4\u6b6f\uf907\u4e37\ud840\udc87\u961d\u6237\u94a2"],
        ["8c40", "\u503b\u6dfe\ud867\udc73\u9fa6\u3dc9\u888f\ud850\udd4e\u7077\u5cf5\u4b20\ud854\uddcd\u3559\ud857\udd30\u6122\ud862\ude32\u8fa7\u91f6\u7191\u6719\u73ba\ud84c\ude81\ud868\udd07\u3c8b\ud846\udd80\u4b10\u78e4\u7402\u51ae\ud861\udf0f\u4009\u6a63\ud868\udeba\u4223\u860f\ud842\ude6f\u7a2a\ud866\udd47\ud862\udeea\u9755\u704d\u5324\ud848\udc7e\u93f4\u76d9\ud862\udde3\u9fa7\u77dd\u4ea3\u4ff0\u50bc\u4e2f\u4f17\u9fa8\u5434\u7d8b\u5892\u58d0\ud847\uddb6\u5e92\u5e99\u5fc2\ud849\udf12\u658b"],
        ["8ca1", "\ud84c\udff9\u6919\u6a43\ud84f\udc63\u6cff"],
        ["8ca7", "\u7200\ud851\udd05\u738c\u3edb\ud852\ude13\u5b15\u74b9\u8b83\ud857\udca4\ud855\ude95\u7a93\u7bec\u7cc3\u7e6c\u82f8\u8597\u9fa9\u8890\u9faa\u8eb9\u9fab\u8fcf\u855f\u99e0\u9221\u9fac\ud863\uddb9\ud845\udc3f\u4071\u42a2\u5a1a"],
        ["8cc9", "\u9868\u676b\u4276\u573d"],
        ["8cce", "\u85d6\ud852\udd7b\u82bf\ud85c\udd0d\u4c81\ud85b\udd74\u5d7b\ud85a\udf15\ud85b\udfbe\u9fad\u9fae\u5b96\u9faf\u66e7\u7e5b\u6e57\u79ca\u3d88\u44c3\ud84c\ude56\ud849\udf96\u439a\u4536"],
        ["8ce6", "\u5cd5\ud84e\udf1a\u8af9\u5c78\u3d12\ud84d\udd51\u5d78\u9fb2\u7157\u4558\ud850\udcec\ud847\ude23\u4c77\u3978\u344a\ud840\udda4\ud85b\udc41\u8acc\u4fb4\ud840\ude39\u59bf\u816c\u9856\ud866\udcfa\u5f3b"],
        ["8d40", "\ud842\udf9f"],
        ["8d42", "\ud848\uddc1\ud862\udd6d\u4102\u46bb\ud864\udc79\u3f07\u9fb3\ud868\uddb5\u40f8\u37d6\u46f7\ud85b\udc46\u417c\ud861\udeb2\ud85c\udfff\u456d\u38d4\ud855\udc9a\u4561\u451b\u4d89\u4c7b\u4d76\u45ea\u3fc8\ud852\udf0f\u3661\u44de\u44bd\u41ed\u5d3e\u5d48\u5d56\u3dfc\u380f\u5da4\u5db9\u3820\u3838\u5e42\u5ebd\u5f25\u5f83\u3908\u3914\u393f\u394d\u60d7\u613d\u5ce5\u3989\u61b7\u61b9\u61cf\u39b8\u622c\u6290\u62e5\u6318\u39f8\u56b1"],
        ["8da1", "\u3a03\u63e2\u63fb\u6407\u645a\u3a4b\u64c0\u5d15\u5621\u9f9f\u3a97\u6586\u3abd\u65ff\u6653\u3af2\u6692\u3b22\u6716\u3b42\u67a4\u6800\u3b58\u684a\u6884\u3b72\u3b71\u3b7b\u6909\u6943\u725c\u6964\u699f\u6985\u3bbc\u69d6\u3bdd\u6a65\u6a74\u6a71\u6a82\u3bec\u6a99\u3bf2\u6aab\u6ab5\u6ad4\u6af6\u6b81\u6bc1\u6bea\u6c75\u6caa\u3ccb\u6d02\u6d06\u6d26\u6d81\u3cef\u6da4\u6db1\u6e15\u6e18\u6e29\u6e86\ud862\uddc0\u6ebb\u6ee2\u6eda\u9f7f\u6ee8\u6ee9\u6f24\u6f34\u3d46\ud84f\udf41\u6f81\u6fbe\u3d6a\u3d75\u71b7\u5c99\u3d8a\u702c\u3d91\u7050\u7054\u706f\u707f\u7089\ud840\udf25\u43c1\u35f1\ud843\uded8"],
        ["8e40", "\ud84f\uded7\u57be\ud85b\uded3\u713e\ud855\udfe0\u364e\u69a2\ud862\udfe9\u5b74\u7a49\ud856\udce1\ud865\udcd9\u7a65\u7a7d\ud856\uddac\u7abb\u7ab0\u7ac2\u7ac3\u71d1\ud859\udc8d\u41ca\u7ada\u7add\u7aea\u41ef\u54b2\ud857\udc01\u7b0b\u7b55\u7b29\ud854\udf0e\ud857\udcfe\u7ba2\u7b6f\u839c\ud856\udfb4\ud85b\udc7f\u7bd0\u8421\u7b92\u7bb8\ud857\udd20\u3dad\ud857\udc65\u8492\u7bfa\u7c06\u7c35\ud857\udcc1\u7c44\u7c83\ud852\udc82\u7ca6\u667d\ud851\udd78\u7cc9\u7cc7\u7ce6\u7c74\u7cf3\u7cf5\u7cce"],
        ["8ea1", "\u7e67\u451d\ud85b\ude44\u7d5d\ud85b\uded6\u748d\u7d89\u7dab\u7135\u7db3\u7dd2\ud850\udc57\ud858\udc29\u7de4\u3d13\u7df5\ud845\udff9\u7de5\ud860\udf6d\u7e1d\ud858\udd21\ud858\udd5a\u7e6e\u7e92\u432b\u946c\u7e27\u7f40\u7f41\u7f47\u7936\ud858\uded0\u99e1\u7f97\ud858\udf51\u7fa3\ud845\ude61\ud840\udc68\u455c\ud84d\udf66\u4503\ud860\udf3a\u7ffa\ud859\udc89\u8005\u8008\u801d\u8028\u802f\ud868\udc87\ud85b\udcc3\u803b\u803c\u8061\ud849\udf14\u4989\ud859\ude26\ud84f\udde3\ud859\udee8\u6725\u80a7\ud862\ude48\u8107\u811a\u58b0\ud849\udef6\u6c7f\ud859\udc98\ud853\udfb8\u64e7\ud845\udc8a\u8218\ud846\udc5e\u6a53\ud852\ude65\ud852\ude95\u447a\u8229\ud842\udf0d\ud85a\ude52\ud84f\udd7e\u4ff9\ud845\udcfd\u84e2\u8362\ud85a\udf0a\ud852\udda7\ud84d\udd30\ud845\udf73\ud84f\uddf8\u82aa\u691b\ud87e\udd94\u41db"],
        ["8f40", "\u854b\u82d0\u831a\ud843\ude16\ud845\udfb4\u36c1\ud84c\udd7d\ud84d\udd5a\u827b\u82e2\u8318\ud84f\ude8b\ud85b\udda3\ud85a\udf05\ud85a\udf97\ud84d\uddce\u3dbf\u831d\u55ec\u8385\u450b\ud85b\udda5\u83ac\u83c1\u83d3\u347e\ud85b\uded4\u6a57\u855a\u3496\ud85b\ude42\ud84b\udeef\u8458\ud856\udfe4\u8471\u3dd3\u44e4\u6aa7\u844a\ud84f\udcb5\u7958\u84a8\ud85a\udf96\ud85b\ude77\ud85b\ude43\u84de\u840f\u8391\u44a0\u8493\u84e4\ud857\udc91\u4240\ud857\udcc0\u4543\u8534\u5af2\ud85b\ude99\u4527\u8573\u4516\u67bf\u8616"],
        ["8fa1", "\ud861\ude25\ud861\ude3b\u85c1\ud85c\udc88\u8602\ud845\udd82\ud85c\udccd\ud87e\uddb2\u456a\u8628\u3648\ud846\udca2\u53f7\ud85c\udf9a\u867e\u8771\ud868\udcf8\u87ee\ud84b\udc27\u87b1\u87da\u880f\u5661\u866c\u6856\u460f\u8845\u8846\ud85d\udde0\ud84f\uddb9\ud85d\udde4\u885e\u889c\u465b\u88b4\u88b5\u63c1\u88c5\u7777\ud85d\udf0f\u8987\u898a\u89a6\u89a9\u89a7\u89bc\ud862\ude25\u89e7\ud85e\udd24\ud85e\udebd\u8a9c\u7793\u91fe\u8a90\ud85e\ude59\u7ae9\ud85e\udf3a\ud84f\udf8f\u4713\ud85e\udf38\u717c\u8b0c\u8b1f\ud855\udc30\ud855\udd65\u8b3f\u8b4c\u8b4d\u8aa9\ud852\ude7a\u8b90\u8b9b\u8aaf\ud845\udedf\u4615\u884f\u8c9b\ud85f\udd54\ud85f\udd8f\ud87e\uddd4\u3725\ud85f\udd53\u8cd6\ud85f\udd98\ud85f\uddbd\u8d12\u8d03\ud846\udd10\u8cdb\u705c\u8d11\ud853\udcc9\u3ed0\u8d77"],
        ["9040", "\u8da9\ud860\udc02\ud844\udc14\ud852\udd8a\u3b7c\ud860\uddbc\ud85c\udd0c\u7ae7\u8ead\u8eb6\u8ec3\u92d4\u8f19\u8f2d\ud860\udf65\ud861\udc12\u8fa5\u9303\ud868\ude9f\ud842\ude50\u8fb3\u492a\ud862\uddde\ud861\udd3d\ud84f\uddbb\u5ef8\ud84c\ude62\u8ff9\ud868\udc14\ud861\udebc\ud861\udd01\ud848\udf25\u3980\ud85b\uded7\u9037\ud861\udd3c\ud85e\udebe\u9061\ud861\udd6c\ud861\ude0b\u90a8\ud861\udf13\u90c4\ud861\udee6\u90ae\u90fd\u9167\u3af0\u91a9\u91c4\u7cac\ud862\udd33\ud847\ude89\u920e\u6c9f\u9241\u9262\ud855\uddb9\u92b9\ud862\udec6\ud84f\udc9b\ud862\udf0c\ud855\udddb"],
        ["90a1", "\ud843\udd31\u932c\u936b\ud862\udee1\ud862\udfeb\u708f\u5ac3\ud862\udee2\ud862\udee5\u4965\u9244\ud862\udfec\ud863\udc39\ud862\udfff\u9373\u945b\u8ebc\u9585\u95a6\u9426\u95a0\u6ff6\u42b9\ud849\ude7a\ud861\uded8\ud844\ude7c\ud84f\ude2e\u49df\u6c1c\u967b\u9696\u416c\u96a3\ud85b\uded5\u61da\u96b6\u78f5\ud862\udee0\u96bd\u53cc\u49a1\ud85b\udcb8\ud840\ude74\ud859\udc10\ud864\udcaf\ud864\udce5\ud852\uded1\ud846\udd15\ud84c\udf0a\u9731\u8642\u9736\u4a0f\u453d\u4585\ud852\udee9\u7075\u5b41\u971b\u975c\ud864\uddd5\u9757\u5b4a\ud864\uddeb\u975f\u9425\u50d0\ud84c\udcb7\ud84c\udcbc\u9789\u979f\u97b1\u97be\u97c0\u97d2\u97e0\ud855\udc6c\u97ee\u741c\ud865\udc33\u97ff\u97f5\ud865\udc1d\ud85e\udd7a\u4ad1\u9834\u9833\u984b\u9866\u3b0e\ud85c\udd75\u3d51\ud841\ude30\ud850\udd5c"],
        ["9140", "\ud855\udf06\u98ca\u98b7\u98c8\u98c7\u4aff\ud85b\udd27\ud845\uded3\u55b0\u98e1\u98e6\u98ec\u9378\u9939\ud852\ude29\u4b72\ud866\udc57\ud866\udd05\u99f5\u9a0c\u9a3b\u9a10\u9a58\ud855\udf25\u36c4\ud864\udcb1\ud866\udfd5\u9ae0\u9ae2\ud866\udf05\u9af4\u4c0e\u9b14\u9b2d\ud861\ude00\u5034\u9b34\ud85a\udda8\u38c3\ud84c\udc7d\u9b50\u9b40\ud867\udd3e\u5a45\ud846\udc63\u9b8e\ud850\ude4b\u9c02\u9bff\u9c0c\ud867\ude68\u9dd4\ud867\udfb7\ud868\udd92\ud868\uddab\ud868\udce1\ud868\udd23\ud868\udddf\u9d7e\u9d83\ud868\udd34\u9e0e\u6888"],
        ["91a1", "\u9dc4\ud848\udd5b\ud868\udd93\ud868\ude20\ud846\udd3b\ud868\ude33\u9d39\ud868\udcb9\ud868\udeb4\u9e90\u9e95\u9e9e\u9ea2\u4d34\u9eaa\u9eaf\ud850\udf64\u9ec1\u3b60\u39e5\u3d1d\u4f32\u37be\ud863\udc2b\u9f02\u9f08\u4b96\u9424\ud85b\udda2\u9f17\u9f16\u9f39\u569f\u568a\u9f45\u99b8\ud864\udc8b\u97f2\u847f\u9f62\u9f69\u7adc\u9f8e\u7216\u4bbe\ud852\udd75\ud852\uddbb\u7177\ud852\uddf8\ud850\udf48\ud852\ude51\u739e\ud862\udfda\ud846\udcfa\u799f\ud862\udd7e\ud863\ude36\u9369\u93f3\ud862\ude44\u92ec\u9381\u93cb\ud862\udd6c\ud851\udcb9\u7217\u3eeb\u7772\u7a43\u70d0\ud851\udc73\ud850\udff8\u717e\ud845\udfef\u70a3\ud846\udcbe\ud84d\udd99\u3ec7\ud846\udc85\ud855\udc2f\ud845\udff8\u3722\ud845\udefb\ud846\udc39\u36e1\ud845\udf74\ud846\udcd1\ud857\udf4b\u3723\ud845\udec0\u575b\ud852\ude25\ud844\udffe\ud844\udea8"],
        ["9240", "\ud844\udfc6\ud845\udcb6\u8503\ud84d\udea6\u8503\u8455\ud852\udd94\ud85c\udd65\ud84f\ude31\ud855\udd5c\ud84f\udefb\ud85c\udc52\u44f4\ud84d\udeee\ud866\udd9d\ud85b\udf26\u67f9\u3733\u3c15\u3de7\u586c\ud846\udd22\u6810\u4057\ud84d\udf3f\ud850\udce1\ud850\udc8b\ud850\udd0f\ud85b\udc21\u54cb\u569e\ud859\udeb1\u5692\ud843\udfdf\ud842\udfa8\ud843\ude0d\u93c6\ud862\udf13\u939c\u4ef8\u512b\u3819\ud851\udc36\u4ebc\ud841\udc65\ud840\udf7f\u4f4b\u4f8a\ud855\ude51\u5a68\ud840\uddab\ud840\udfcb\u3999\ud840\udf0a\ud841\udc14\u3435\u4f29\ud840\udec0\ud863\udeb3\ud840\ude75\u8ada\ud840\ude0c\u4e98"],
        ["92a1", "\u50cd\u510d\u4fa2\u4f03\ud852\ude0e\ud84f\ude8a\u4f42\u502e\u506c\u5081\u4fcc\u4fe5\u5058\u50fc\u5159\u515b\u515d\u515e\u6e76\ud84d\udd95\ud84f\ude39\ud84f\udebf\u6d72\ud846\udc84\ud84f\ude89\u51a8\u51c3\ud841\udde0\u44dd\ud841\udca3\ud841\udc92\ud841\udc91\u8d7a\ud862\ude9c\ud841\udf0e\u5259\u52a4\ud842\udc73\u52e1\u936e\u467a\u718c\ud850\udf8c\ud843\udc20\ud852\uddac\ud844\udce4\u69d1\ud843\ude1d\u7479\u3ede\u7499\u7414\u7456\u7398\u4b8e\ud852\udebc\ud850\udc8d\u53d0\u3584\u720f\ud850\udcc9\u55b4\ud840\udf45\u54cd\ud842\udfc6\u571d\u925d\u96f4\u9366\u57dd\u578d\u577f\u363e\u58cb\u5a99\ud862\ude46\ud845\udefa\ud845\udf6f\ud845\udf10\u5a2c\u59b8\u928f\u5a7e\u5acf\u5a12\ud856\udd46\ud846\uddf3\ud846\udc61\ud850\ude95\u36f5\u6d05\u7443\u5a21\ud857\ude83"],
        ["9340", "\u5a81\ud862\udfd7\ud841\udc13\u93e0\u748c\ud844\udf03\u7105\u4972\u9408\ud862\uddfb\u93bd\u37a0\u5c1e\u5c9e\u5e5e\u5e48\ud846\udd96\ud846\udd7c\ud84e\udeee\u5ecd\u5b4f\ud846\udd03\ud846\udd04\u3701\ud846\udca0\u36dd\ud845\udefe\u36d3\u812a\ud862\ude47\ud847\uddba\ud84d\udc72\ud862\udda8\u5f0c\u5f0e\ud846\udd27\ud845\udfab\u5a6b\ud845\udf3b\u5b44\u8614\ud85d\uddfd\u8860\u607e\ud84a\udc60\ud849\ude2b\u5fdb\u3eb8\ud849\uddaf\ud849\uddbe\ud864\udc88\ud85b\udf73\u61c0\ud840\udc3e\ud840\udc46\ud849\ude1b\u6199\u6198\u6075\ud84b\udc9b\ud84b\udd07\ud851\uded4\ud864\udd4d"],
        ["93a1", "\u6471\ud851\ude65\ud84a\udf6a\u3a29\ud84a\udf22\ud84d\udc50\ud866\udcea\ud84b\ude78\u6337\ud869\udc5b\u64b6\u6331\u63d1\ud852\udde3\ud84b\udd67\u62a4\ud84b\udca1\u643b\u656b\u6972\u3bf4\ud84c\udc8e\ud84c\udead\ud852\udd89\ud84c\udeab\u550d\ud84c\udee0\ud846\udcd9\ud865\udc3f\u66ce\ud84c\ude89\ud84c\uddb3\u3ae0\u4190\ud855\udd84\ud862\udf22\ud855\udd8f\ud845\udefc\ud855\udd5b\ud855\udc25\u78ee\ud84c\udd03\ud846\udc2a\ud84c\ude34\u3464\ud84c\ude0f\ud84c\udd82\ud850\udec9\u668e\ud85b\udd24\u666b\u4b93\u6630\ud85e\udc70\ud847\uddeb\u6663\ud84c\uded2\ud84c\udee1\u661e\ud856\udc72\u38d1\ud84e\udc3a\ud84d\udfbc\u3b99\ud84d\udfa2\ud84c\udffe\u74d0\u3b96\u678f\ud851\ude2a\u68b6\u681e\u3bc4\u6abe\u3863\ud84d\udfd5\ud851\udc87\u6a33\u6a52\u6ac9\u6b05\ud846\udd12\u6511\u6898\u6a4c\u3bd7\u6a7a\u6b57\ud84f\udfc0\ud84f\udc9a\u93a0\u92f2\ud862\udfea\ud862\udecb"],
        ["9440", "\u9289\ud860\udc1e\ud862\udddc\u9467\u6da5\u6f0b\ud852\uddec\u6d67\ud84f\udf7f\u3d8f\u6e04\ud850\udc3c\u5a3d\u6e0a\u5847\u6d24\u7842\u713b\ud850\udf1a\ud850\ude76\u70f1\u7250\u7287\u7294\ud851\udf8f\ud851\udf25\u5179\ud852\udea4\ud841\uddeb\u747a\ud84f\udef8\ud84d\ude5f\ud852\ude4a\ud852\udd17\ud857\udfe1\u3f06\u3eb1\ud852\udedf\ud863\udc23\ud84f\udf35\u60a7\u3ef3\u74cc\u743c\u9387\u7437\u449f\ud85b\uddea\u4551\u7583\u3f63\ud853\udcd9\ud853\udd06\u3f58\u7555\u7673\ud869\uddc6\u3b19\u7468\ud862\udecc\ud852\uddab\ud852\udd8e\u3afb"],
        ["94a1", "\u3dcd\ud852\ude4e\u3eff\ud852\uddc5\ud852\udcf3\u91fa\u5732\u9342\ud862\udee3\ud846\udc64\u50df\ud854\ude21\ud854\udde7\u7778\ud84c\ude32\u770e\u770f\u777b\ud851\ude97\ud84d\udf81\u3a5e\ud852\udcf0\u7438\u749b\u3ebf\ud852\udeba\ud852\udec7\u40c8\ud852\ude96\ud858\uddae\u9307\ud855\udd81\u781e\u788d\u7888\u78d2\u73d0\u7959\ud85d\udf41\ud855\udee3\u410e\u799b\u8496\u79a5\u6a2d\ud84f\udefa\u7a3a\u79f4\u416e\ud845\udee6\u4132\u9235\u79f1\ud843\udd4c\ud852\udd8c\ud840\ude99\ud84f\uddba\ud845\udf6e\u3597\u556b\u3570\u36aa\ud840\uddd4\ud843\udc0d\u7ae2\u5a59\ud849\udef5\ud856\udeaf\ud856\ude9c\u5a0d\ud840\ude5b\u78f0\u5a2a\ud856\udfc6\u7afe\u41f9\u7c5d\u7c6d\u4211\ud856\udfb3\ud857\udebc\ud857\udea6\u7ccd\ud852\uddf9\ud845\udfb0\u7c8e\u7c7c\u7cae\u6ab2\u7ddc\u7e07\u7dd3\u7f4e\ud858\ude61"],
        ["9540", "\ud858\udd5c\ud85e\udf48\u7d97\ud857\ude82\u426a\ud85a\udf75\ud842\udd16\u67d6\ud840\udc4e\ud84d\uddcf\u57c4\ud859\udc12\ud858\udff8\ud852\udd62\u7fdd\u7b27\ud842\udc2c\ud856\udee9\ud857\udd43\u7b0c\ud857\ude0e\u99e6\u8645\u9a63\u6a1c\ud84d\udc3f\u39e2\ud852\uddf7\ud859\uddad\u9a1f\ud859\udda0\u8480\ud85c\udd27\ud85b\udcd1\u44ea\u8137\u4402\u80c6\u8109\u8142\ud859\udfb4\u98c3\ud85a\ude42\u8262\u8265\ud85a\ude51\u8453\ud85b\udda7\u8610\ud85c\ude1b\u5a86\u417f\ud846\udc40\u5b2b\ud846\udca1\u5ae4\ud846\udcd8\u86a0\ud87e\uddbc\ud84f\udd8f\u882d\ud85d\udc22\u5a02"],
        ["95a1", "\u886e\u4f45\u8887\u88bf\u88e6\u8965\u894d\ud855\ude83\u8954\ud85d\udf85\ud85d\udf84\ud862\udff5\ud862\udfd9\ud862\udf9c\ud862\uddf9\u3ead\u84a3\u46f5\u46cf\u37f2\u8a3d\u8a1c\ud865\udc48\u5f4d\u922b\ud850\ude84\u65d4\u7129\u70c4\ud846\udc45\u9d6d\u8c9f\u8ce9\ud85f\udddc\u599a\u77c3\u59f0\u436e\u36d4\u8e2a\u8ea7\ud853\udc09\u8f30\u8f4a\u42f4\u6c58\u6fbb\ud848\udf21\u489b\u6f79\u6e8b\ud845\udfda\u9be9\u36b5\ud852\udd2f\u90bb\u9097\u5571\u4906\u91bb\u9404\ud862\ude4b\u4062\ud862\udefc\u9427\ud863\udc1d\ud863\udc3b\u84e5\u8a2b\u9599\u95a7\u9597\u9596\ud863\udd34\u7445\u3ec2\ud852\udcff\ud852\ude42\ud850\udfea\u3ee7\ud84c\ude25\u968f\ud863\udee7\ud863\ude66\ud863\ude65\u3ecc\ud852\udded\ud852\ude78\ud84f\udfee\u7412\u746b\u3efc\u9741\ud864\udcb0"],
        ["9640", "\u6847\u4a1d\ud864\udc93\ud855\udfdf\u975d\u9368\ud862\udd89\ud863\udc26\ud862\udf2f\ud858\udfbe\u92ba\u5b11\u8b69\u493c\u73f9\ud850\ude1b\u979b\u9771\u9938\ud843\udf26\u5dc1\ud862\udfc5\ud852\udeb2\u981f\ud865\udcda\u92f6\ud865\uddd7\u91e5\u44c0\ud862\udf50\ud852\ude67\ud862\udf64\u98dc\ud862\ude45\u3f00\u922a\u4925\u8414\u993b\u994d\ud85e\udf06\u3dfd\u999b\u4b6f\u99aa\u9a5c\ud862\udf65\ud856\udcc8\u6a8f\u9a21\u5afe\u9a2f\ud866\udcf1\u4b90\ud866\udd48\u99bc\u4bbd\u4b97\u937d\u5872\ud844\udf02\u5822\ud852\uddb8"],
        ["96a1", "\ud845\udce8\u7844\ud849\udf1f\ud84f\uddb8\u68c5\u3d7d\u9458\u3927\u6150\ud849\udf81\ud84a\udd6b\u6107\u9c4f\u9c53\u9c7b\u9c35\u9c10\u9b7f\u9bcf\ud867\ude2d\u9b9f\ud868\uddf5\ud868\udcfe\u9d21\u4cae\ud850\udd04\u9e18\u4cb0\u9d0c\ud868\uddb4\ud868\udced\ud868\udcf3\ud866\udd2f\u9da5\u84bd\ud85b\ude12\ud85b\udfdf\ud85a\udf82\u85fc\u4533\ud85b\udda4\ud85b\ude84\ud85b\uddf0\u8420\u85ee\ud85b\ude00\ud84d\udfd7\ud858\udc64\u79e2\ud84d\udd9c\ud84d\ude40\u492d\ud852\uddde\u3d62\u93db\u92be\u9348\ud840\udebf\u78b9\u9277\u944d\u4fe4\u3440\u9064\ud855\udd5d\u783d\u7854\u78b6\u784b\ud845\udf57\ud84c\uddc9\ud852\udd41\u369a\u4f72\u6fda\u6fd9\u701e\u701e\u5414\ud850\uddb5\u57bb\u58f3\u578a\u9d16\u57d7\u7134\u34af\ud850\uddac\u71eb\ud85b\udc40\ud853\udf97\u5b28\ud845\udfb5\ud862\ude49"],
        ["9740", "\u610c\u5ace\u5a0b\u42bc\ud851\udc88\u372c\u4b7b\ud862\uddfc\u93bb\u93b8\ud846\udcd6\ud843\udf1d\u8472\ud85b\udcc0\ud845\udc13\ud850\udefa\ud84b\udc26\ud850\udfc1\u5994\ud84f\uddb7\ud859\udf41\u7da8\ud858\udd5b\ud858\udca4\ud852\uddb9\ud852\udd8b\ud862\uddfa\u92e5\u73e2\u3ee9\u74b4\ud862\udf63\ud846\udc9f\u3ee1\ud852\udeb3\u6ad8\u73f3\u73fb\u3ed6\ud852\ude3e\ud852\ude94\ud845\udfd9\ud852\ude66\ud840\udfa7\ud845\udc24\ud852\udde5\u7448\ud852\udd16\u70a5\ud852\udd76\u9284\u73e6\u935f\ud841\udcfe\u9331\ud862\udece\ud862\ude16\u9386\ud862\udfe7\ud855\uddd5\u4935\ud862\ude82\u716b"],
        ["97a1", "\ud852\udd43\ud843\udcff\u56a4\ud841\ude1a\ud842\udfeb\ud843\udcb8\u5502\u79c4\ud845\udffa\u7dfe\ud845\udec2\ud852\ude50\ud846\udc52\u452e\u9401\u370a\ud862\udec0\ud852\uddad\u59b0\ud846\udcbf\ud846\udc83\ud85d\udc84\u5aa1\u36e2\ud84f\udd5b\u36b0\u925f\u5a79\ud862\ude81\ud846\udc62\u9374\u3ccd\ud842\udeb4\u4a96\u398a\u50f4\u3d69\u3d4c\ud844\udf9c\u7175\u42fb\ud860\ude18\u6e0f\ud864\udce4\u44eb\u6d57\ud85f\ude4f\u7067\u6caf\u3cd6\ud84f\udfed\ud84f\ude2d\u6e02\u6f0c\u3d6f\ud840\udff5\u7551\u36bc\u34c8\u4680\u3eda\u4871\u59c4\u926e\u493e\u8f41\ud863\udc1c\ud85a\udfc0\u5812\u57c8\u36d6\ud845\udc52\u70fe\ud850\udf62\ud852\ude71\ud84b\udfe3\ud844\udeb0\ud848\udfbd\u68b9\u6967\ud844\udf98\ud84d\udce5\ud85e\udff4\ud84d\udedf\ud862\ude83\ud84d\udfd6\ud84c\udffa\ud853\udc9f\u6a1a\ud84d\udead\ud85b\udcb7\u843e\u44df\u44ce"],
        ["9840", "\ud85b\udd26\ud85b\udd51\ud85b\udc82\ud85b\udfde\u6f17\ud85c\udd09\u833d\ud845\udf3a\u83ed\ud85b\udc80\ud85c\udc53\ud845\udfdb\u5989\u5a82\ud845\udfb3\u5a61\u5a71\ud846\udd05\ud850\uddfc\u372d\u59ef\ud845\udf3c\u36c7\u718e\u9390\u669a\ud850\udea5\u5a6e\u5a2b\ud850\ude93\u6a2b\ud84f\udef9\ud85d\udf36\ud851\udc5b\ud850\udeca\u711d\ud850\ude59\ud862\udde1\u4fb0\ud85b\udd28\u5cc2\ud851\udcce\ud85f\ude4d\ud850\udfbd\u6a0c\ud850\ude56\ud844\udf04\u70a6\u7133\ud850\udfe9\u3da5\u6cdf\ud87e\udc25\ud852\ude4f\u7e65\u59eb\u5d2f\u3df3\u5f5c\ud852\ude5d\ud845\udfdf\u7da4\u8426"],
        ["98a1", "\u5485\ud84e\udefa\ud84c\udf00\ud840\ude14\u577e\ud842\udcd5\ud841\ude19\u3fe5\ud847\udf9e\ud868\udeb6\u7003\ud864\udd5b\u5d70\u738f\u7cd3\ud862\ude59\ud865\udc20\u4fc8\u7fe7\u72cd\u7310\ud85e\udef4\u7338\u7339\ud855\udef6\u7341\u7348\u3ea9\ud85e\udf18\u906c\u71f5\ud852\udcf2\u73e1\u81f6\u3eca\u770c\u3ed1\u6ca2\u56fd\u7419\u741e\u741f\u3ee2\u3ef0\u3ef4\u3efa\u74d3\u3f0e\u3f53\u7542\u756d\u7572\u758d\u3f7c\u75c8\u75dc\u3fc0\u764d\u3fd7\u7674\u3fdc\u767a\ud853\udf5c\u7188\u5623\u8980\u5869\u401d\u7743\u4039\u6761\u4045\u35db\u7798\u406a\u406f\u5c5e\u77be\u77cb\u58f2\u7818\u70b9\u781c\u40a8\u7839\u7847\u7851\u7866\u8448\ud855\udd35\u7933\u6803\u7932\u4103"],
        ["9940", "\u4109\u7991\u7999\u8fbb\u7a06\u8fbc\u4167\u7a91\u41b2\u7abc\u8279\u41c4\u7acf\u7adb\u41cf\u4e21\u7b62\u7b6c\u7b7b\u7c12\u7c1b\u4260\u427a\u7c7b\u7c9c\u428c\u7cb8\u4294\u7ced\u8f93\u70c0\ud843\udccf\u7dcf\u7dd4\u7dd0\u7dfd\u7fae\u7fb4\u729f\u4397\u8020\u8025\u7b39\u802e\u8031\u8054\u3dcc\u57b4\u70a0\u80b7\u80e9\u43ed\u810c\u732a\u810e\u8112\u7560\u8114\u4401\u3b39\u8156\u8159\u815a"],
        ["99a1", "\u4413\u583a\u817c\u8184\u4425\u8193\u442d\u81a5\u57ef\u81c1\u81e4\u8254\u448f\u82a6\u8276\u82ca\u82d8\u82ff\u44b0\u8357\u9669\u698a\u8405\u70f5\u8464\u60e3\u8488\u4504\u84be\u84e1\u84f8\u8510\u8538\u8552\u453b\u856f\u8570\u85e0\u4577\u8672\u8692\u86b2\u86ef\u9645\u878b\u4606\u4617\u88ae\u88ff\u8924\u8947\u8991\ud85e\udd67\u8a29\u8a38\u8a94\u8ab4\u8c51\u8cd4\u8cf2\u8d1c\u4798\u585f\u8dc3\u47ed\u4eee\u8e3a\u55d8\u5754\u8e71\u55f5\u8eb0\u4837\u8ece\u8ee2\u8ee4\u8eed\u8ef2\u8fb7\u8fc1\u8fca\u8fcc\u9033\u99c4\u48ad\u98e0\u9213\u491e\u9228\u9258\u926b\u92b1\u92ae\u92bf"],
        ["9a40", "\u92e3\u92eb\u92f3\u92f4\u92fd\u9343\u9384\u93ad\u4945\u4951\u9ebf\u9417\u5301\u941d\u942d\u943e\u496a\u9454\u9479\u952d\u95a2\u49a7\u95f4\u9633\u49e5\u67a0\u4a24\u9740\u4a35\u97b2\u97c2\u5654\u4ae4\u60e8\u98b9\u4b19\u98f1\u5844\u990e\u9919\u51b4\u991c\u9937\u9942\u995d\u9962\u4b70\u99c5\u4b9d\u9a3c\u9b0f\u7a83\u9b69\u9b81\u9bdd\u9bf1\u9bf4\u4c6d\u9c20\u376f\ud846\udfc2\u9d49\u9c3a"],
        ["9aa1", "\u9efe\u5650\u9d93\u9dbd\u9dc0\u9dfc\u94f6\u8fb6\u9e7b\u9eac\u9eb1\u9ebd\u9ec6\u94dc\u9ee2\u9ef1\u9ef8\u7ac8\u9f44\ud840\udc94\ud840\udeb7\ud840\udfa0\u691a\u94c3\u59ac\ud841\udcd7\u5840\u94c1\u37b9\ud841\uddd5\ud841\ude15\ud841\ude76\ud845\udeba\u5757\u7173\ud842\udec2\ud842\udecd\ud842\udfbf\u546a\ud87e\udc3b\ud842\udfcb\u549e\ud842\udffb\ud843\udc3b\ud843\udc53\ud843\udc65\ud843\udc7c\u60e7\ud843\udc8d\u567a\ud843\udcb5\ud843\udcdd\ud843\udced\ud843\udd6f\ud843\uddb2\ud843\uddc8\u6955\u9c2f\u87a5\ud843\ude04\ud843\ude0e\ud843\uded7\ud843\udf90\ud843\udf2d\ud843\ude73\u5c20\ud843\udfbc\u5e0b\ud844\udc5c\ud844\udc4f\ud844\udc76\u671e\ud844\udc7b\ud844\udc88\ud844\udc96\u3647\ud844\udcbf\ud844\udcd3\ud844\udd2f\ud844\udd3b\u5364\u84ad\ud844\udee3\ud844\udf75\ud844\udf36\u8b81\ud845\udd77\ud845\ude19\ud845\udfc3\ud845\udfc7\u4e78\u70bb\ud846\udc2d\ud846\udd6a"],
        ["9b40", "\ud846\ude2d\ud846\ude45\ud847\udc2a\ud847\udc70\ud847\udcac\ud847\udec8\u62c3\ud847\uded5\ud847\udf15\u7198\u6855\ud848\udc45\u69e9\u36c8\ud848\ude7c\ud848\udfd7\ud848\udffa\ud849\udf2a\ud84a\udc71\ud84a\udd4f\u82fd\ud84a\udd67\ud84a\udd93\ud84a\uded5\u89a5\ud84a\udee8\u8fa0\ud84a\udf0e\u97b8\ud84a\udf3f\u9847\u9abd\ud84b\udc4c"],
        ["9b62", "\ud84b\udc88\ud84b\udcb7\ud856\udfe8\ud84b\udd08\ud84b\udd12\ud84b\uddb7\ud84b\udd95\ud84b\ude42\ud84b\udf74\ud84b\udfcc\ud84c\udc33\ud84c\udc66\ud84c\udf1f\ud84c\udfde\u5fb1\u6648\u66bf\ud85e\ude79\ud84d\udd67\ud84d\uddf3\u7201\ud852\uddba\u77d7\ud84d\ude1a\ud84d\udf16\u7e87\ud840\udf46\u58b5\u670e"],
        ["9ba1", "\u6918\ud84e\udea7\ud85d\ude57\ud857\udfe2\ud84f\ude11\ud84f\udeb9\ud85d\uddfe\ud848\udc9a\u48d0\u4ab8\ud850\udd19\ud862\ude9a\ud850\udeee\ud850\udf0d\ud850\udc3b\ud850\udf34\ud850\udf96\ud852\ude45\ud841\uddca\u51d2\ud841\ude11\u599f\ud847\udea8\u3bbe\ud84f\udcff\ud851\udc04\ud851\udcd6\u5788\ud851\ude74\u399b\ud851\udf2f\ud861\udde8\ud866\uddc9\u3762\ud848\uddc3\u8b5e\ud862\udf4e\u99d6\ud852\udc12\ud852\udcfb\ud852\ude15\u7209\ud852\udec0\ud843\udc78\u5965\ud853\udea5\ud853\udf86\ud841\udf79\u8eda\ud854\udc2c\u528f\u573f\u7171\ud854\ude99\ud855\udc19\ud84f\udf4a\ud852\udea7\u55bc\ud855\udc46\ud855\udc6e\ud85a\udf52\u91d4\u3473\ud855\udd3f\ud85d\ude32\ud855\udd5e\u4718\ud855\udd62\ud855\udd66\ud855\udfc7\ud852\udd3f\ud856\udc5d\u5066\u34fb\ud84c\udfcc\u60de\ud856\udd03\u477c\ud862\udd48\ud856\udeae\ud856\udf89\ud857\udc06\ud847\udd90\u57a1\u7151\u6fb6\ud858\udd02\ud85f\udc12\u9056\ud858\uddb2\ud853\udf9a\u8b62\ud859\udc02\ud859\udc4a"],
        ["9c40", "\u5d5b\ud85a\udff7\u8f36\ud859\udc84\ud846\udd1c\u8aea\ud852\uddf6\ud859\udc88\ud84f\udfef\ud859\udd12\u4bc0\ud859\uddbf\ud859\udeb5\ud849\udf1b\u9465\ud855\udfe1\u6195\u5a27\ud87e\udccd\u4fbb\u56b9\ud851\udd21\ud859\udefc\u4e6a\ud852\udd34\u9656\u6d8f\ud85b\udcbd\u3618\u8977\ud859\udf99\ud85a\udc6e\ud859\udc11\ud85a\udc5e\u71df\ud85a\udcc7\u7b42\ud864\udcc0\ud842\ude11\ud85a\udd26\u9104\ud85a\udd39\u7a45\u9df0\ud85a\uddfa\u9a26\ud85a\ude2d\u365f\ud859\udc69\ud840\udc21\u7983\ud85a\ude34\ud85a\udf5b\u5d2c\ud84d\udd19\u83cf\ud85a\udf9d\u46d0\ud85b\udca4\u753b\u8865\ud85b\uddae\u58b6"],
        ["9ca1", "\u371c\ud849\udd8d\ud85c\udc4b\ud85c\uddcd\u3c54\ud85c\ude80\ud85c\ude85\u9281\ud848\udd7a\ud85c\ude8b\u9330\ud85c\udee6\ud852\uddd0\u6c39\u949f\ud85d\udc50\ud843\udef8\u8827\u88f5\ud84a\udd26\ud861\udc73\ud845\udfb1\u6eb8\ud852\ude2a\ud846\udc20\u39a4\u36b9\u5c10\u79e3\u453f\u66b6\ud867\udcad\ud866\udca4\u8943\ud85d\udfcc\ud85e\udc58\u56d6\u40df\ud845\ude0a\u39a1\ud84d\udf2f\ud860\udce8\ud844\udfc5\u71ad\u8366\ud85e\udddd\ud864\udda8\u5a67\u4cb7\ud85c\udcaf\ud862\uddab\ud85e\uddfd\ud85e\ude0a\ud85e\udf0b\ud85f\udd66\ud850\udd7a\u7b43\u797e\ud860\udc09\u6fb5\ud868\udedf\u6a03\ud860\udf18\u53a2\ud85b\ude07\u93bf\u6836\u975d\ud860\udd6f\ud860\udc23\ud85a\uddb5\ud844\udfed\ud84c\ude2f\ud860\udc48\u5d85\ud863\udc30\ud860\udc83\u5715\u9823\ud862\udd49\u5dab\ud852\udd88\u65be\u69d5\u53d2\ud852\udea5\ud84f\udf81\u3c11\u6736\ud860\udc90\ud860\udcf4\ud860\udd2e\ud847\udfa1\ud860\udd4f"],
        ["9d40", "\ud860\udd89\ud860\uddaf\ud860\ude1a\ud860\udf06\ud860\udf2f\ud860\udf8a\u35ca\ud861\udc68\ud861\udeaa\u48fa\u63e6\ud862\udd56\u7808\u9255\ud862\uddb8\u43f2\ud862\udde7\u43df\ud862\udde8\ud862\udf46\ud862\udfd4\u59f8\ud863\udc09\u8f0b\ud863\udfc5\ud864\udcec\u7b51\ud864\udd10\ud864\udd3c\u3df7\ud864\udd5e\ud852\udeca\u8fd0\u728f\u568b\ud865\udce7\ud865\udde9\ud865\uddb0\ud865\uddb8\ud865\udf32\ud866\udcd1\ud866\udd49\ud866\udd6a\ud866\uddc3\ud866\ude28\ud866\udf0e\ud867\udd5a\ud867\udd9b\u7e9f\ud867\udef8\ud867\udf23\u4ca4\u9547\ud868\ude93\u71a2\ud868\udeff\u4d91\u9012\ud869\uddcb\u4d9c\ud843\udc9c\u8fbe\u55c1"],
        ["9da1", "\u8fba\ud849\udcb0\u8fb9\ud852\ude93\u4509\u7e7f\u6f56\u6ab1\u4eea\u34e4\ud862\udf2c\ud85e\udc9d\u373a\u8e80\ud845\udff5\ud860\udc24\ud862\udf6c\ud862\udf99\ud85e\ude3e\ud859\udeaf\u3deb\ud85d\ude55\ud84f\udcb7\ud855\ude35\ud856\udd56\u4e9a\ud857\ude81\ud858\ude58\u56bf\ud843\ude6d\u8e0e\u5b6d\ud84f\ude88\ud853\udc9e\u63de\u62d0\ud845\udff6\ud846\udc7b\u6530\u562d\ud857\udc4a\u541a\ud854\udf11\u3dc6\ud867\udd98\u4c7d\u5622\u561e\u7f49\ud857\uded8\u5975\ud84f\udd40\u8770\u4e1c\ud843\udfea\ud843\udd49\ud84d\udeba\u8117\u9d5e\u8d18\u763b\u9c45\u764e\u77b9\u9345\u5432\u8148\u82f7\u5625\u8132\u8418\u80bd\u55ea\u7962\u5643\u5416\ud843\ude9d\u35ce\u5605\u55f1\u66f1\ud860\udee2\u362d\u7534\u55f0\u55ba\u5497\u5572\ud843\udc41\ud843\udc96\u5ed0\ud854\udd48\ud843\ude76\ud84b\udc62"],
        ["9e40", "\ud843\udea2\u9eab\u7d5a\u55de\ud844\udc75\u629d\u976d\u5494\u8ccd\u71f6\u9176\u63fc\u63b9\u63fe\u5569\ud84a\udf43\u9c72\ud84b\udeb3\u519a\u34df\ud843\udda7\u51a7\u544d\u551e\u5513\u7666\u8e2d\ud85a\udc8a\u75b1\u80b6\u8804\u8786\u88c7\u81b6\u841c\ud844\udcc1\u44ec\u7304\ud851\udf06\u5b90\u830b\ud85a\udc93\u567b\ud849\udef4\ud85f\udd2f\ud850\udda3\ud85f\udd73\ud85b\uded0\ud85c\udeb6\u9170\ud844\uddd9\u9208\ud84f\udcfc\ud869\udea9\ud843\udeac\ud843\udef9\u7266\ud847\udca2\u474e\ud853\udfc2\ud85f\udff9\ud843\udfeb\u40fa"],
        ["9ea1", "\u9c5d\u651f\ud84b\udda0\u48f3\ud851\udfe0\ud867\udd7c\ud843\udfec\ud843\ude0a\u6062\ud85d\udda3\ud843\udfed"],
        ["9ead", "\ud858\udc48\ud844\udd87\u71a3\u7e8e\u9d50\u4e1a\u4e04\u3577\u5b0d\u6cb2\u5367\u36ac\u39dc\u537d\u36a5\ud851\ude18\u589a\ud852\udf6e\u822d\u544b\u57aa\ud856\ude95\ud842\udd79"],
        ["9ec5", "\u3a52\ud849\udc65\u7374\ud867\udeac\u4d09\u9bed\ud84f\udcfe\ud867\udf30\u4c5b\ud853\udfa9\ud865\udd9e\ud867\udfde\u845c\ud84f\uddb6\ud85c\udeb2\ud859\udfb3\ud84d\udf20\u632e\u7d25\ud84f\udef7\ud84f\ude2c\u3a2a\u9008\u52cc\u3e74\u367a\u45e9\ud841\udc8e\u7640\u5af0\ud843\udeb6\u787a\ud85f\udf2e\u58a7\u40bf\u567c\u9b8b\u5d74\u7654\ud869\udc34\u9e85\u4ce1\u75f9\u37fb\u6119\ud84c\udcda\ud850\udff2"],
        ["9ef5", "\u565d\ud844\udea9\u57a7\ud852\udd63\ud867\ude06\u5234\ud85c\udcae\u35ad\u6c4a\u9d7c"],
        ["9f40", "\u7c56\u9b39\u57de\ud845\udf6c\u5c53\u64d3\ud865\udcd0\ud858\udf35\ud85c\udd64\u86ad\ud843\udd28\ud85b\udd22\ud852\udee2\ud843\udd71"],
        ["9f4f", "\u51fe\ud847\udf0f\u5d8e\u9703\ud847\uddd1\u9e81\u904c\u7b1f\u9b02\u5cd1\u7ba3\u6268\u6335\u9aff\u7bcf\u9b2a\u7c7e\u9b2e\u7c42\u7c86\u9c15\u7bfc\u9b09\u9f17\u9c1b\ud852\udd3e\u9f5a\u5573\u5bc3\u4ffd\u9e98\u4ff2\u5260\u3e06\u52d1\u5767\u5056\u59b7\u5e12\u97c8\u9dab\u8f5c\u5469\u97b4\u9940\u97ba\u532c\u6130"],
        ["9fa1", "\u692c\u53da\u9c0a\u9d02\u4c3b\u9641\u6980\u50a6\u7546\ud845\udf6d\u99da\u5273"],
        ["9fae", "\u9159\u9681\u915c"],
        ["9fb2", "\u9151\ud863\ude97\u637f\ud85b\udd23\u6aca\u5611\u918e\u757a\u6285\ud840\udffc\u734f\u7c70\ud857\udc21\ud84f\udcfd"],
        ["9fc1", "\ud852\udd19\u76d6\u9b9d\u4e2a\ud843\udcd4\u83be\u8842"],
        ["9fc9", "\u5c4a\u69c0\u50ed\u577a\u521f\u5df5\u4ece\u6c31\ud840\uddf2\u4f39\u549c\u54da\u529a\u8d82\u35fe\u5f0c\u35f3"],
        ["9fdb", "\u6b52\u917c\u9fa5\u9b97\u982e\u98b4\u9aba\u9ea8\u9e84\u717a\u7b14"],
        ["9fe7", "\u6bfa\u8818\u7f78"],
        ["9feb", "\u5620\ud869\ude4a\u8e77\u9f53"],
        ["9ff0", "\u8dd4\u8e4f\u9e1c\u8e01\u6282\ud860\udf7d\u8e28\u8e75\u7ad3\ud852\ude77\u7a3e\u78d8\u6cea\u8a67\u7607"],
        ["a040", "\ud862\ude5a\u9f26\u6cce\u87d6\u75c3\ud868\udeb2\u7853\ud87e\udc40\u8d0c\u72e2\u7371\u8b2d\u7302\u74f1\u8ceb\ud852\udebb\u862f\u5fba\u88a0\u44b7"],
        ["a055", "\ud846\udc3b\ud85b\ude05"],
        ["a058", "\u8a7e\ud849\udd1b"],
        ["a05b", "\u60fd\u7667\u9ad7\u9d44\u936e\u9b8f\u87f5"],
        ["a063", "\u880f\u8cf7\u732c\u9721\u9bb0\u35d6\u72b2\u4c07\u7c51\u994a\ud858\udd59\u6159\u4c04\u9e96\u617d"],
        ["a073", "\u575f\u616f\u62a6\u6239\u62ce\u3a5c\u61e2\u53aa\ud84c\udff5\u6364\u6802\u35d2"],
        ["a0a1", "\u5d57\ud862\udfc2\u8fda\ud863\ude39"],
        ["a0a6", "\u50d9\ud847\udd46\u7906\u5332\u9638\ud843\udf3b\u4065"],
        ["a0ae", "\u77fe"],
        ["a0b0", "\u7cc2\ud857\udf1a\u7cda\u7a2d\u8066\u8063\u7d4d\u7505\u74f2\u8994\u821a\u670c\u8062\ud85d\udc86\u805b\u74f0\u8103\u7724\u8989\ud859\udfcc\u7553\ud85b\uded1\u87a9\u87ce\u81c8\u878c\u8a49\u8cad\u8b43\u772b\u74f8\u84da\u3635\u69b2\u8da6"],
        ["a0d4", "\u89a9\u7468\u6db9\u87c1\ud850\udc11\u74e7\u3ddb\u7176\u60a4\u619c\u3cd1\u7162\u6077"],
        ["a0e2", "\u7f71\ud862\udf2d\u7250\u60e9\u4b7e\u5220\u3c18\ud84f\udcc7\ud857\uded7\ud85d\ude56\ud855\udd31\ud846\udd44\ud844\udefe\ud866\udd03\ud85b\udddc\ud85c\udcad\u5cc1\ud858\uddad\ud862\ude0f\ud84d\ude77\ud840\udcee\ud85a\udc46\ud853\udf0e\u4562\u5b1f\ud858\udf4c\u9f50\u9ea6\ud858\ude6b"],
        ["a3c0", "\u2400", 31, "\u2421"],
        ["c6a1", "\u2460", 9, "\u2474", 9, "\u2170", 9, "\u4e36\u4e3f\u4e85\u4ea0\u5182\u5196\u51ab\u52f9\u5338\u5369\u53b6\u590a\u5b80\u5ddb\u2f33\u5e7f\u5ef4\u5f50\u5f61\u6534\u65e0\u7592\u7676\u8fb5\u96b6\u00a8\u02c6\u30fd\u30fe\u309d\u309e\u3003\u4edd\u3005\u3006\u3007\u30fc\uff3b\uff3d\u273d\u3041", 23],
        ["c740", "\u3059", 58, "\u30a1\u30a2\u30a3\u30a4"],
        ["c7a1", "\u30a5", 81, "\u0410", 5, "\u0401\u0416", 4],
        ["c840", "\u041b", 26, "\u0451\u0436", 25, "\u21e7\u21b8\u21b9\u31cf\ud840\udccc\u4e5a\ud840\udc8a\u5202\u4491"],
        ["c8a1", "\u9fb0\u5188\u9fb1\ud85d\ude07"],
        ["c8cd", "\uffe2\uffe4\uff07\uff02\u3231\u2116\u2121\u309b\u309c\u2e80\u2e84\u2e86\u2e87\u2e88\u2e8a\u2e8c\u2e8d\u2e95\u2e9c\u2e9d\u2ea5\u2ea7\u2eaa\u2eac\u2eae\u2eb6\u2ebc\u2ebe\u2ec6\u2eca\u2ecc\u2ecd\u2ecf\u2ed6\u2ed7\u2ede\u2ee3"],
        ["c8f5", "\u0283\u0250\u025b\u0254\u0275\u0153\u00f8\u014b\u028a\u026a"],
        ["f9fe", "\uffed"],
        ["fa40", "\ud841\udd47\u92db\ud841\udddf\ud84f\udfc5\u854c\u42b5\u73ef\u51b5\u3649\ud852\udd42\ud862\udde4\u9344\ud846\udddb\u82ee\ud84f\udcc8\u783c\u6744\u62df\ud852\udd33\ud862\uddaa\ud840\udea0\ud85a\udfb3\ud844\udf05\u4fab\ud849\udced\u5008\ud85b\udd29\ud85e\ude84\ud84d\ude00\ud852\udeb1\ud849\udd13\u5029\ud840\udf7e\u5fa4\ud840\udf80\ud840\udf47\u6edb\ud841\udc1f\u507d\u5101\u347a\u510e\u986c\u3743\u8416\ud852\udda4\ud841\udc87\u5160\ud84c\udfb4\u516a\ud842\udfff\ud848\udcfc\ud840\udee5\ud849\udd30\ud841\udd8e\ud84c\ude33\ud846\udd83\u5b82\u877d\ud841\uddb3\ud84f\udc99\u51b2\u51b8"],
        ["faa1", "\u9d34\u51c9\u51cf\u51d1\u3cdc\u51d3\ud852\udea6\u51b3\u51e2\u5342\u51ed\u83cd\u693e\ud84d\udf2d\u5f7b\u520b\u5226\u523c\u52b5\u5257\u5294\u52b9\u52c5\u7c15\u8542\u52e0\u860d\ud85a\udf13\u5305\ud862\udede\u5549\u6ed9\ud84f\udf80\ud842\udd54\ud84f\udfec\u5333\u5344\ud842\udfe2\u6ccb\ud845\udf26\u681b\u73d5\u604a\u3eaa\u38cc\ud845\udee8\u71dd\u44a2\u536d\u5374\ud861\udeab\u537e\u537f\ud845\udd96\ud845\ude13\u77e6\u5393\ud862\ude9b\u53a0\u53ab\u53ae\u73a7\ud855\udf72\u3f59\u739c\u53c1\u53c5\u6c49\u4e49\u57fe\u53d9\u3aab\ud842\udf8f\u53e0\ud84f\udfeb\ud84b\udda3\u53f6\ud843\udc77\u5413\u7079\u552b\u6657\u6d5b\u546d\ud85a\udf53\ud843\udd74\u555d\u548f\u54a4\u47a6\ud845\udf0d\ud843\udedd\u3db4\ud843\udd4d"],
        ["fb40", "\ud862\uddbc\ud849\ude98\u5547\u4ced\u542f\u7417\u5586\u55a9\u5605\ud846\udcd7\ud850\udc3a\u4552\ud851\udc35\u66b3\ud844\udcb4\u5637\u66cd\ud84c\ude8a\u66a4\u66ad\u564d\u564f\u78f1\u56f1\u9787\u53fe\u5700\u56ef\u56ed\ud862\udf66\u3623\ud844\ude4f\u5746\ud850\udda5\u6c6e\u708b\u5742\u36b1\ud85b\udc7e\u57e6\ud845\udc16\u5803\ud845\udc54\ud850\udf63\u5826\ud852\udff5\u585c\u58aa\u3561\u58e0\u58dc\ud844\ude3c\u58fb\u5bff\u5743\ud868\udd50\ud850\ude78\u93d3\u35a1\u591f\u68a6\u36c3\u6e59"],
        ["fba1", "\ud845\ude3e\u5a24\u5553\ud845\ude92\u8505\u59c9\ud843\udd4e\ud85b\udc81\ud85b\udd2a\ud845\udfdc\u59d9\ud845\udffb\ud845\udfb2\ud85b\udda6\u6d71\ud846\udc28\ud845\uded5\u59f9\ud85b\ude45\u5aab\u5a63\u36e6\ud852\udda9\u5a77\u3708\u5a96\u7465\u5ad3\ud85b\udfa1\ud849\udd54\u3d85\ud846\udd11\u3732\ud845\udeb8\u5e83\u52d0\u5b76\u6588\u5b7c\ud85e\ude0e\u4004\u485d\ud840\ude04\u5bd5\u6160\ud846\ude34\ud856\uddcc\ud841\udda5\u5bf3\u5b9d\u4d10\u5c05\ud846\udf44\u5c13\u73ce\u5c14\ud847\udca5\ud85a\udf28\u5c49\u48dd\u5c85\u5ce9\u5cef\u5d8b\ud847\uddf9\ud847\ude37\u5d10\u5d18\u5d46\ud847\udea4\u5cba\u5dd7\u82fc\u382d\ud852\udd01\ud848\udc49\ud848\udd73\u8287\u3836\u3bc2\u5e2e\u6a8a\u5e75\u5e7a\ud851\udcbc\ud843\udcd3\u53a6\u4eb7\u5ed0\u53a8\ud845\udf71\u5e09\u5ef4\ud861\udc82"],
        ["fc40", "\u5ef9\u5efb\u38a0\u5efc\u683e\u941b\u5f0d\ud840\uddc1\ud87e\udc94\u3ade\u48ae\ud844\udf3a\u5f3a\ud85a\udc88\ud848\udfd0\u5f58\ud849\udc71\u5f63\u97bd\ud85b\ude6e\u5f72\u9340\ud862\ude36\u5fa7\u5db6\u3d5f\ud854\ude50\ud847\udf6a\ud85c\udcf8\ud849\ude68\u91d6\ud840\ude9e\ud862\ude29\u6031\u6685\ud846\udc77\u3963\u3dc7\u3639\u5790\ud849\udfb4\u7971\u3e40\u609e\u60a4\u60b3\ud852\udd82\ud852\udd8f\ud85e\ude53\u74a4\u50e1\u5aa0\u6164\u8424\u6142\ud87e\udca6\ud85b\uded2\u6181\u51f4\ud841\ude56\u6187\u5baa\ud84f\udfb7"],
        ["fca1", "\ud84a\udc5f\u61d3\ud862\udf9d\ud866\udd5d\u61d0\u3932\ud84a\udd80\ud84a\udcc1\u6023\u615c\u651e\u638b\ud840\udd18\u62c5\ud845\udf70\u62d5\ud84b\ude0d\u636c\ud852\udddf\u3a17\u6438\u63f8\ud844\udf8e\ud845\udffc\u6490\u6f8a\ud84b\ude36\u9814\ud850\udc8c\ud855\udf1d\u64e1\u64e5\u947b\u3a66\u643a\u3a57\u654d\u6f16\ud852\ude28\ud852\ude23\u6585\u656d\u655f\ud84c\udc7e\u65b5\ud852\udd40\u4b37\u65d1\u40d8\ud846\udc29\u65e0\u65e3\u5fdf\ud84d\udc00\u6618\ud84c\uddf7\ud84c\uddf8\u6644\ud84c\udda4\ud84c\udda5\u664b\ud843\ude75\u6667\ud854\udde6\u6673\u6674\ud847\ude3d\ud84c\ude31\ud861\uddf4\ud84c\uddc8\ud854\udf13\u77c5\ud84a\udcf7\u99a4\u6702\ud850\udf9c\ud852\ude21\u3b2b\u69fa\ud84d\udfc2\u675e\u6767\u6762\ud850\uddcd\ud864\udced\u67d7\u44e9\u6822\u6e50\u923c\u6801\ud84c\udfe6\ud85b\udda0\u685d"],
        ["fd40", "\ud84d\udc6f\u69e1\u6a0b\ud862\udedf\u6973\u68c3\ud84d\uddcd\u6901\u6900\u3d32\u3a01\ud84d\ude3c\u3b80\u67ac\u6961\ud862\ude4a\u42fc\u6936\u6998\u3ba1\ud840\udfc9\u8363\u5090\u69f9\ud84d\ude59\ud848\udd2a\u6a45\ud84d\udf03\u6a9d\u3bf3\u67b1\u6ac8\ud864\udd9c\u3c0d\u6b1d\ud842\udd23\u60de\u6b35\u6b74\ud849\udfcd\u6eb5\ud84e\udedb\ud840\udfb5\ud846\udd58\u3740\u5421\ud84e\udf5a\u6be1\ud84f\udefc\u6bdc\u6c37\ud849\udc8b\ud852\udcf1\ud85a\udf51\u6c5a\u8226\u6c79\ud84f\uddbc\u44c5\ud84f\uddbd\ud850\udda4\ud852\udd0c\ud852\udd00"],
        ["fda1", "\ud84f\udcc9\u36e5\u3ceb\ud843\udd32\u9b83\ud84c\uddf9\ud849\udc91\u7f8f\u6837\ud85b\udd25\ud85b\udda1\ud85b\uddeb\u6d96\u6d5c\u6e7c\u6f04\ud852\udd7f\ud850\udc85\ud85b\ude72\u8533\ud85b\udf74\u51c7\u6c9c\u6e1d\u842e\ud862\udf21\u6e2f\ud84f\ude2f\u7453\ud84f\udf82\u79cc\u6e4f\u5a91\ud84c\udc4b\u6ff8\u370d\u6f9d\ud84f\ude30\u6efa\ud845\udc97\ud850\udc3d\u4555\u93f0\u6f44\u6f5c\u3d4e\u6f74\ud864\udd70\u3d3b\u6f9f\ud850\udd44\u6fd3\ud850\udc91\ud850\udd55\ud850\udc39\ud84f\udff0\ud84f\udfb4\ud850\udd3f\u51df\ud850\udd56\ud850\udd57\ud850\udd40\ud858\udddd\u704b\u707e\u70a7\u7081\u70cc\u70d5\u70d6\u70df\u4104\u3de8\u71b4\u7196\ud850\ude77\u712b\u7145\u5a88\u714a\u716e\u5c9c\ud850\udf65\u714f\u9362\ud850\udec1\u712c\ud851\udc5a\ud852\ude27\ud852\ude22\u71ba\ud862\udfe8\u70bd\u720e"],
        ["fe40", "\u9442\u7215\u5911\u9443\u7224\u9341\ud855\ude05\u722e\u7240\ud852\udd74\u68bd\u7255\u7257\u3e55\ud84c\udc44\u680d\u6f3d\u7282\u732a\u732b\ud852\udc23\ud862\udc2b\u48ed\ud862\udc04\u7328\u732e\u73cf\u73aa\ud843\udc3a\ud85a\ude2e\u73c9\u7449\ud850\udde2\ud845\udee7\ud852\ude24\u6623\u36c5\ud852\uddb7\ud852\udd8d\ud852\uddfb\u73f7\u7415\u6903\ud852\ude26\u7439\ud841\uddc3\u3ed7\u745c\ud84a\udcad\u7460\ud863\udeb2\u7447\u73e4\u7476\u83b9\u746c\u3730\u7474\u93f1\u6a2c\u7482\u4953\ud852\ude8c"],
        ["fea1", "\ud850\udd5f\ud852\ude79\ud862\udf8f\u5b46\ud863\udc03\ud846\udc9e\u74c8\ud846\udd88\u750e\u74e9\u751e\ud863\uded9\ud846\ude4b\u5bd7\ud863\udeac\u9385\u754d\u754a\u7567\u756e\ud853\udf82\u3f04\ud853\udd13\u758e\u745d\u759e\u75b4\u7602\u762c\u7651\u764f\u766f\u7676\ud858\udff5\u7690\u81ef\u37f8\ud85a\udd11\ud85a\udd0e\u76a1\u76a5\u76b7\u76cc\ud85b\udf9f\u8462\ud854\udc9d\ud854\udd7d\ud847\ude1c\u771e\u7726\u7740\u64af\ud854\ude20\u7758\ud84c\udeac\u77af\ud862\udd64\ud862\udd68\ud845\udec1\u77f4\u7809\ud844\udf76\ud852\ude12\u68ca\u78af\u78c7\u78d3\u96a5\u792e\ud855\udde0\u78d7\u7934\u78b1\ud85d\ude0c\u8fb8\u8884\ud862\udf2b\ud858\udc83\ud849\ude1c\u7986\u8900\u6902\u7980\ud856\udc57\u799d\ud85e\udf39\u793c\u79a9\u6e2a\ud85c\udd26\u3ea8\u79c6\ud864\udd0d\u79d4"]
    ];
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/cp936.js

const payload = "A.A.4iQm1H50XihBHhiB01XCl/Hy0vDz0vDefEs/HdMRj2XqC+B8zQhBxBH0BFlC8C9B0IjINiP1H/GEkDtBLZjCkEaZxEsBF6gCHj5Si4P+MggvDjm/D2z/Dl7vD14P8mQ+uCF3DGFRFtCFkBFx3CsVHC+nHpqH8wBxCxCs7G1sIq5uDiOjOqIn6nDat2WCOC2m9DEIJEVNRCri9DrBoBA2B5BtYayzOCee+MG4I2HSG8CmBuFgpBaAGsCoCmCr3B43GU9xXjC4O/OkD3CiDpDkE/DkOrOgG3F8NjOwHlHyN5N4NCCCjOnBsW9QGwRmqXzQynB0OYEkCSEE0llDibCpsvD+wIliJ2uIlGgGzPsJ06mDCCACrmnDxwF8/XovgB7nfo2F3lH0D1Eg9QtE+uH/0G+oFl/E7lDsmSoPt2VhqIh5F8wJ64Bh+EikSnrMqmM7qN2sIttS41JqlGokHkpEn9bkrEomEw+GyvJl2P3PtmHyD8tT55UwjSj7L+tCsvV06E7ua84O7rU09fv9L3yGokC/qH8qHzjJvtKo7e1kV0zLvoK2lHl8H1bw7PolLnwYwsF39H6Fz5J86S15Q7K2iW29IznZulFqRm+LhrBhgLk/Hs8GosHrsiBs5dv0EjgB19W4gb9qb8xZo3I7xjBmkE+0gBr9emxDb8gCo8SmhIxoVxpFiyIh+Ll2G3Dgne7rHglGm4DrpiB0rRl8Mm+D6iIi5Lx1X05Up8N2/JhgP68Q38EzjEg3QiZmE8vHx2Zo0StgLz5N0yM8iGsGz2MGJt9GqIi3Lm/PjpYplD0Ly9X/tbgwU4rH29CiVr/DpqIqhH5uVnoJwhC3HykeCiKvkU9pE6iR+sD6mK50dj2H8/R/rL+hDqkF3O3yJyoEptJ0DmhL56M+6Vk7P1sUixCh1Lo0KoiIpzPtc48Yp9Tz4MxJ20IkrY/yMtmW2uH0hSjSmHv2J3Vw6W/xb1/H6Z02ZtoYp9Eq/Hi2GytIwqKntY+sCqjHo6Kl3QpwCotVv7K4rL65B/lZknSoU8+J/0iBktZ3wN/pFNs5H6kJ7J/1Zm9OuyMnwQ2gM7tJrwB+kOr7Xg8Th7Voe87N1wI0iZ5pV1gIk2XSl1N8sIxnK/lEoLyVw/WlyU6yCqoS3nUvE84RikJr3GxvGi9K5kjBw2jBmpBzpZywG79NkuC0hBs0bjwiBgiY/xW29Is+HrhQjxCm2elwVyhZl4W5uI2zM74I96E4lOmtPxvWojBlQziC4gI22QlxH48Gz5Z+kFxnDupG87UxsEtxC59R81KniR0oJ1kEz8Gj/Ck7VnyM0pHqlO51U85W4mFxqQl+Sg/QpvJz+Hs0M83RrsYo1dtjNm0Px/nBirGyyYh6GjiNuxFz3P4Gwrar2UxW4xD8qXz/NupM7+JhyMunNnrWgjYp3Dr3U29Zj9XpCsnM1sL8td4nD0c/gUk6T3wWquHz5T8yTx8Jq9SnuY8tFvgDiqOn0I9hNwxZlqWv2D23TwuCtjOuCo2br9hB6hBglOrxG66Yn6ekqHyxBukUjoe2uM2rIk3Eh/S4rO5zEk3GxmF0gP/yDvlX86JqtL1mQ3yMqxdhjRw0KsgCj4W5+BzjCpLq7BqsVmvKr4KrkW2rf/pJtUtjLp1DzmGylYtwFurD9sHm/IhpM1/F+JktO9hK5J1GhI6+Y7uYg5V3mK5yCv9J7yEluCkzLvtNg5I/gC+1GpqOmlf7qCvwUwqY/gY4hQz3O7oK2xCk6ej0W6wOjuNukDzuOu6IkvG4/OtqWi5Tz3T68Bx8IsgZ/vNpmLk2IouVvjfwoG2tO53O78E0gUh4Ms5X73MjyLjC4uLu+L9/O2gD6sCh6Bx7S+pfhncvtEq6PqvQ/pV88KxlEjyC0jJ/vSm9DjiCt2Di1Wv1EhxOiQkvY/vI24M/xao0Fg9Eh+Dl0Pk+iBj7fy4On/So/SlqL8kBv4D+lKlgBysG9oSwthB3wiBqDu4Ih4HwogBjpEwcp5NqmDstHsnEj+B9ich+C6uUlwR0pgB4+BupDl+Ep5cugYj4eP+4BsrZlqR3xHk2KrnMmtIjrHk2Nn8NyzIgwBysY5hFg9BhkNoyN35Ml5FurDiG8wMv8Zm0Pk9Kj/Sm+WvqKr/Q03HhpK41QnwB60Ov4UzgDg2MzwTtrD6siBvidj1BloCykd7wUwxZ55gBw7eh6Ok0M3rWlsHmlC+Bhasxb93TosTt8Fr/X8qH5tEwuXvhV41gBlonBwtkBruGr5YglDnvGuvHk9WkL4nEvxck6P9sXmvXhiSg2erkWtqPmqfh2cw4V5gChkWlMg7jB5yU0vDwhJp+Tm2LgpFl/Km/GmpOllLjmWowP1xOsgeltGqiF3nN6rTnpWl5Kw2V3vOgvN5mPk/Z3oe1qF+retwG73MmrP22J9/gB43hB1jM53Wktc99bypW5hRwhHgoQ9oF6qHlzei/LthNgrWz1T07M7pC0gI/zR/kFiwIoSq4N3nXg9Gy6Fs1PnhV0hck8BhyRnrCoyPpnf62W+pGrnZt2D1oB0sCowC2kG4yNhzSgwD2E6sW50Yy9GswHxhWwMozLgmD2Do+FiyH35UmhLlpJ0uWv5f4+gBtjWu4NiCtrRmrRmiGtwdsxbo8B/jazoE9am0jBv+Rk0Hq6Fp1Ys9XgqF9rek5S3oVqezGs9a7qTwkCsxVp8O9kExhIqqLn9G0I6yJ65CwtGxlWsqMrmKggU59diJuohB32KkW1e5hRu5IhtDwnK/0C4kS10M5fhsBxrMizYlxNt/S0JsmL50D1foje30O31FxyRsviB/wJhiOuqP4xHkJzansjBy9CotVjqLq6S38GlyM3lE8xQx/T4nUz6LnrFq1D7pJ68G4yfhgoBgxfj0e8jFu2B3SonH92E+iVj7duzhB56gBg6M+jLzgItzNi+Hw6S/ga4nbt9FnzXuvT9lW44O11IpZi0iBhzlBquZ69JlnHv5F71NwzZr4gB48f1piB6qR7oRg5EgyD+/S7qdynKvqB+sEx4LoiFz/EiicliHo+OvjNlmP41HkuOv+dqzG25Y56Nm1KxpZuxQpvM4kgBt6EnpDm9F51H12KvjHvG6gTtLzvd40ejrQ9gDujWzhCj/c8pI41Q6sDhwd++iBh1f6gJlVl4O6wGmtfryE57XswXyzD/7hBy4Mp+It9E44B08U0JrzNhXmqBpjClT4nIprCf3xJ6jH4rNt1UxkB29ahoQivSj2bypTjiWi3MrvMuSy9WuFx5Nq4InzSxzCkrCysRs7Kw3Eh1UoQk7P5lCm1K3yI5vbipkB7vU9kLu1JznJ72FrlDi4NsjPhhU6xX7qdmhOg6Kq8LtxY55Iw4By4P1xU39Co4RzvPnKl4Bo/B6G/iD86I4lKr2No3V34BkpDrqKy/ErnHhzHsyTnyYu3GnhKuhPpnFynQ39W1Y++P9mCymD1yRmQssc9gRvkFqH6+GhqLk9J4oE71Fo4TtsIl7NhsBh4FqsQunL90Nn3B9/IotBstSvgRu3e38S4lHjzFj6CxpSqwHqlI1wFx/DggBg8V/5N50GmmW78XoKinTv/XkuK9yFkN/hHs5Gq4CwtTn0JpuV88QnqC22P8D3xG2oCt1Ot7FuugBl/WqKykPvwPniPi1Q20Jl6QtU2jbv+Eh7J93Tk0C2L+zH6jHosC/EqasvCwtM72E1jQo+N2nJtjiB4vS+BjwVu3JsVwrTr0JwnN7vhB0lGw5K70EhwMq1D69Rp4Nr0IyyX1xR6uThmRjwIk+EtlG8lV5yTqnHqpG34IH89Xc/8SvhDwnbnrem1S9DlqU66I/nHv8EkkGvxEyrY+yK70F7gM24PxniBo/Ut0V8rMusZ97f0rIo1Fx3P2rCmyPyrNvqSn9P4yXsczvU24SkiCxmNrNosI3Dr5K6H8hMp5V4nB5Jg4Yt3MwpUhoCrMj3B42Fl4MxrW8W08Yh+X6xjBh2VoH/N9qHtgHsuEyiB+zIxOsyEowHpiOnxH2lZnpcglf2tCrwIxjO8+H59D+8HnlZqihBp4R4zW9ngB50Bw0G0uYtwOvkUo3Y1jHgvLu6HvkNvFhmWytJ2hWvfGz5d0qT1qLzEguJi3B8lH89G7gah4Hs9X/iNrO1/Bm/Ji4B7+Gi9I+wFphYikEs7RryB11G9ySrVytTqkLl6Xmb40Ox6K4iWxwhB0lPyjOzjG8/LlmjBk2ek7Bu5DzyYqzJ+kLtuPr3B5zI54EmpYr+Y26Yp7FtuIikb7gnB6hJm/NZ2hB3jYgtexvSwhZhTvtfwuG++Xz9aokL44QxnOF/xU8uPw+E/qL2oLyiC3wFslSz6kBkjR5hRovhB16eu6IqJohOQx3Wk6Dw2MqgRzsaggImuBz3MmjfhrL34Tj8Dw2R56U+mP26Jz4O2Jv4ClnGqmegEgxD/ziBm/BiwGo8HtkPwuIkvdriiB1/EgxTj8R02V9lNqKnqB8Qr4JgiRm5Lvhc4gdpuGv5TooW0tI7whB+nB+tElzGwxV14Gs4R66EhxiB3OtT6UglFwuC64Cz4Lw3H/1H+hDn1CqnC8rQnQrlM+rBw2NtoN2Dt/Jk/Q62H7wO4+G2nT1+fm2V7uNqQ+9Hi8PvsP/tQjkCrMokN1uO+Os2E2lYh1F72VkmB4sEnyEryB4kT3iN7vCklExQ9rH+nH7pDu+FnsJi7SskEgpHruZglV76X3Y+1FytV1vGz5U+hS/8VikI/iCg4H9hM8iU/oE7nFw7H1Mh0InkKvyBokUthNq+O+8ExyVk/gBlslBuwkBlmc21GhyLiqHjsBvlG2/FpIv5Bg0blpfq0Fn0Gy5Yx9CwlH9jd0kX7kOg/S1nEpnVo6G1yCuwMkiNlqiB2iPmpOpjU08Sv/TmzOrkH9d+xClnFu2EnjKmgZx7UklD7gF5qI86P85GtpYwnFo4blpQ7zB5sNnoCsqkB3Yh/HrrGomC/gWgnD+yGw8NjhCl5H1/B4Gx6Lge+wKw9E4kW9tR1vEksDzqFkvCzrG6nVutFz2R4kFtDt0XugK39M20CzN44SzrS9Vla9PoEihTwuCsc9+HghV5hiBu+Q35PjwC0mY61B2iGi5CxqbkVk4Gx4Hk0D49Nq8JpragnIsgHthBtuVurL+iK67C5kai2gBwkBl1Vj9Ls1e71Tg6Nj3X4rS18B1+Ku9ZxlQjuQ2/KguY9obksDn4J0qb3/LtiP0mQoS7pG+1I8hPnukBsohBkiGpxXj/Nq2drycgrHmuI8jIowJ6oElsF94iBmmY/8WwqP+/Sz8cw9djqiBnwCu7P42CtlFsrHmyQvjSl0R2gSpuE/0CvoL2inB/0Pn7VkqT9Hs8Nnwf61Fo2Z5sWz3H6/Eg9LrsG2zTt6Jr0XkyiBt/cw/IvtGhlI0uZijLihBxgTqqPp0E9K4zIlyXqiFhjNgvbzhaqkchmjBusgB3ziBiiLj2ELmrR2zDniNrqG2/JpqC0hI1hRojDl7D23Jl3NrwC8yKo8IrsJ4sWzkgBtFo9O+gJmwG95D45BpmEmuIuuC33MuvP16I5rCnyL02W36Nr1SkziBjyVqmCgoHy+JqBxmiBrgBm7B51EqjoBj1lBinehsHx3E+/QrqJ9gMijLxhP35Cw8G6vOx5EwJ1jGhuF3jGm+RnpIy9HohJh0U+/F0uOx1gBk5Xj3Y0qG8kX2Kjvfk2SlhG0OgvUk5Ct6SpsCumFxnO8qdn3U87Jx2MxlFxhBgO60dc5wjB+xa4I9+MkjGglPthRtnFx0G+8N0mNs8CtoN0xJ59BxvW60O5pB4+H1vO+kNv1V2nBsoFslHo9Dj2WzE2X+1D2tS4lM5oKzwPo7J2kH//Fz5Fl6HjwCu3VrqK7lCn1E+/Jj3IjqC60ah/Xg5QmoLvzEjugB+G86br7TAu5Qj/N03LrrEhoK0ub5pcinC+nOpwV+ijB9iZonBn0J6mdlkF76MhpF1wCy5Hz7R4xFsgJ3zJ0hH1lEv3FqnHk9Cq8HuHhwC89Dx0LthH3J+kgB9/BxobspS9pJp9OkzFypTzsTl/C+9Qs4Qr/fqlGg/OtpQ43apiUr3M8xiB7/jBm2EmhTh1To2e1ujB0rO1qIkqDh4J89B2jX0oH70QgnLpmRrlCykN1gK3Tv4B99Cs2b+pGj+gB+wDkvOtsShhD29fEz8T9tGuzD6vFlwQm6Eq2Ds/E43C/+HgkZl/KqlBj8Jx7Nu2Gj5C3sDu2GhqDkyGy7PlrItnJrUwwN0wHrxbgkL6vZlnZgiNj4Yh+B6iO3zLykcz4NxhK+fgiK12IoMyrHrrJ0qHtQ/jEulF+3DufrdzajzRsbz4C0kIkyDwmN2K5jPthH/lBqoP89Lm0CjvQ1mMimWluU0vY+lCqxE9xCr+gBizOruL8wQyWz4KglH5WliI83SnhOi6H03Bg7C9pNm0bzudw0Kl0QkqQsyPjsaiDpiI46Q/lEpnLy9V74F2Pt3RoqRpuSq0F0yXt6Hz3Vu/Q+kUhcv9U+9CqoCluK6xJ1qKo5av2F3mcs5VvgZuxE84VmR35SvoGwwR6sLt3X/uC05K04Vlkf6+O+wR11Fv1JhkV0/HwqZrjjB+ra0NzHwM/tW+1HljI02HuvD0sPr1SmzEnvE0hCryB7/ChmEz7Fg8Bi0OrzD4rC1xNo1Lr4H+hJ8/EzlMigS+jP13cg3JR+0Q3xGtvYriHkK6yCiyC0rPr6Q26K+6RlsYy3GqGusP5hUjyB4sGuzChhIuiZsDn4gB6nepkKhqWs0ez6eqloBpiFCvmhB8wOswQ/xR8uPpia0zCm9GwCh6Bh1JwvWzcpvT6pW9/Su2Bo6DivVx8X/uCg+Di0Hp1UmV8jHg7c7uZ2yN5uR/xG6rVvoU4vYjva0hJmlNkiNlviBpQmzVn7Cj1Qo9Xx+O0uKj+OmqIgtVx9D11Rr+Ng0BqoNxzEqa27C52Fi7bjoGl3Wq7K0jD7Kp7VwphB/qOl8Dz2KgndvoSqsQlld24Zr9P47TxmZwifllW3kN+lDo1iBz+Iz+c40B85gBr2YulVntSl2NimSxtJw7HrnQoG4pWvqHm6CrsRqtlBppasrHilPx+GtzE/mH4I3jQykLgxGjgOmjGlmHiva48GvwbomO79Om/HlgM5iFRkxIyhc7ukBwqel6cs4DgySxlOx4JuxLx9ByyQgZvWyiC1/K/tB9vJwxR5zWijJ0gCorM+qB2tCpwbumFzf8ib/zgBy+OzvN+7bykD8rDruI7uIirQ+N3kU8zKr7Rg2C+nEqxL3rBo1NtmiB4van1fu7CpqCokL6uB/nJ76D4+Kqobhjc16D45MkhH1sK5rCxgMsqZ74FnsIxwK+lNuhJv/WyqCw/N4/E1wKu3GgyHn6NztFllF41P6uL83G0Gj5Y2pU/6FhjWgtL/gFsuO7pT/2EiiDwgcpwTnkM+gHwtWllQr1C8rLvyEq6Ip5X2viBt+d1yD48dz+I52Su+ZpoD5rCw1FnyUjkE40CujGo7F+nJx4JrwBzrQp0Ck3f3rQl9JoqSx2CvtGxuI5SmqNm6Fj3PwsGxyK8iOKprB5yP26Vn/DvCnnSknX17UouDxtC47MlzGisEu1Oh6XwjVjzZirStvKuvBvzL8hlBhmJnuVuiYr9b++RpmU8sGuif5qgBm0C0iNhlQttFw+Mr3MimKq6Ty4C/1e+2JplI+Iq5c9ygBuL4jhBq6Dl2W9gHgkBhqCiiX8gBhqT5uB00b/gfsHw4D3lHxV8kR1qS86Z34OgRstBzvEgwWh8d6jXlkK67D1yTuuf/9Y8iL+gK/xPuEwpM64D48LkFnshBgtFgsUh+TnLn1CwsMllRgjDyrDg8E7tH/hHq9W17N2hSx0JryL6gFhyCuiaj1hBgnPm8M98P4yF4qBj+S63R6sQ/lLu9Eh6Jl0I46EnxF3RhmHs+Em6M18S59C61O0wK7oSxhDuPl6DCqjlBh4d04EyrMvjQ+ncloEvnagjYwD19T2jP33OluHitWqpH/4gBw0W8vJj4J76V61D6lLjvJygYv0FovI7tGtwEquF6gIG36L6+NtkR9gOq9O0+KomDz0OvgPqgE26Lq8EriOx6JkiV1xFixE89LlsZr/Ev3E4qG3gBtSwxNhlI4yV7Dl0GqgBziQ7rH+vM6mSrjcstD8mGpyK4vG+tUhwLn0D/4LoyJ+2FpoD+rOtCnqawoKkqOh+HlxK16HmrO1kC7gKi9FziG6tI0rM5oWq8T/rWiqf/uQk9PrrO71G2gFwTihI6xCl8N+7T5iR6pU/sFllZiyM02JvmCn8F6sK59Q5lL68d8uDl0YusarlFzsc1iD26LjnIqkF+rGn1NqgFjyBitKj5KosOrBjrKu6Q/MtjP+kCgoUzqMwrLhM44D5qblpFsKspOpoC10G5pHhb+/H4oC4wPk9G38T6xU57Mx6R+sgBz3ag4NhnJlzC4gM44BrwEr2S6hJl2E0tbxhf08T6Lp4RmpEioYnpRnyIl0ChxB7rBwvO52LqsG0uarxLq5CohBqtDn+dglEg1S3uP/HwtPmwOt/D6iCah1Yz4H6yEt5Gu9GhlHihZ95M1zJkuNq7JnzOrlJqzZ9xW80H0yCmtStklB8rR52K0wO31K4xB2jI58KjzCnVnkG60Z5uKgyD3uSuuMu8Ll9PynDgSp0DrlD4H28Bge9jGoniB1gEz5Tl1Itc+6FtqJkxQs6Hk9BsU3jVtrFUmxG6mRn4L++OxqY2tQm3Fl0V48iBngmB+tPq+O3gYs2CtgHmrRv/DgmMpwQmnYn0L/nVu/SstBmuM9ggB+9UptFl9Iy/Rv3M2vG7oM+4B3jJynIiqEzpHh5E2kgB7ljBohP04Pl6Xo5E2rOt/M1mKXs5LtGntO6qK3/HqtXlxZgK+6D2qFmva3pYogG32P/F6/G+0V59So4F1gF8+Q9yItF94ItjIpgBwugBxqRq4Dl5MpmB4nBmxQzoUs8DuqItJtkB3lB+iD7/DwiPjoV98HklGxxCs0f78Tm+H65M3oasrOzzD+uH51Z0/hBz4DhxUv6El0G40RnuS05Cw2C7vC42Hu6Yj+hBhnBk8mBz/O7+U2mcjtC9hD07JrmUzmH3lCi3F0iY1rRnIh3P07W0gMr+Mx/R4sdxCl5Lx8Dv1Rm9gBkiCz+Ok5G7uNx/Pk3YhnDgoJpvVviGniD68kBnodymGn5Mi0B+kc3jE38FsqP3riBmqBob4lfz3Tp9IghJp3DrkFnLmsGonM/xVw5S18K2gC1rN2qOsgO4jI7jiB+8H0R+mW/wVoyN80FxndsxLzzKgoaljT2vFsDsyPl9Xw1U5vB4lJ1+UunS5+Ut7CzDn+HmmcviRq0N7jHhjJv4H4Jy3Cs9D+zYvlEq0E3xZstEzyDrlDhpEiLiwXj/Wg3M0kV3zS1nR4N+6XlmMz3Ik0fz0NqtHp7ErkT42EmvavqInkYkmhB5ucuiWrvDkpG/3emhJ/1D4sLzvKywOhvR0mSE2nIn8c2/CwwC8xCw7GooOv6MqMg7DypM19ItjV6wPqnO3qHt3amsPt+IikDq/Sx+Xmnf/oeu6GiNi1PC0lCtE3jegzHy2dM9+kBthDiparmIkkKv4Uk0V3qNqxUr/gBxjD2xe9qN7kO20gB3ySvuBstE5qU8+U6vH1mV4kBywV2pH/oBj4Sh9B53JomFk5JgxI1zM81JpkVo6M1kP6oSsqPj8gBomFy8I73KqmYinH1wXtlJgwiBzkShoJ7vC9vJijTw+EhoJuyU7gVxzOiuTxlS2rLswDi0QjxH39T+tNhjIjiE6jar9Ki5I1kZ/yCm1W8WihDl4EjtLnuJu+UhgHs5PzhgBx1BqhlBhua73K29C4vJulNhjUqpKn7PwvF/7C0pI0xYr1iBpJw1c4iI11f+xb7lLlxVqgZh2FhxEvuIrbo3Cu6E23Oxmbu9G15Hy4U/vUo5Z1+Pi4B6nVzha37GyrI4kRinHr7H1tFtwT6idt8TqrFhgG93IgoUziEg0OtD2F1DhtWyvQjD/PsmCqD5oWstK2jWhc1je79CstgB5wTviJw6etze2tB03bjyhBg4XjsM97H2/hB79fmpQgpC0G/L+9BsoE7mB3pLx1Loyc3iQ7kJl0IqgHn4J+lZ5/FjxLohcpsElxD3mZmmMwJrV17Fz7GgmR5qLt2Hu4I1Lp8B4wM43NihCxgRjgD8XgxRjkV/zJuCnqCunhBz9C1icmrFq0Y/9Qv1PmjU7zGutOr0S2uQ9qZoI+lgB6jGp3dmxGVgnU9/jBw6Fsre3tkBgnHyzOnjPqmYjjGrjG36N2qVqjHjseqke7od8yDsrBsWyiF87Dg8Gs9EtxOl6IiwW86H1hGigHq8B1iYvmOlG+lD6tYnuaolIg6VzqctpB6qBwjOhrCuoImsI5wGn5QxRyjbn3Xq7LmuHwDiuDn/bg/P75KnmD81a9+Kx4YqlhBx+eu2hBxyiB8of7lFw+FzwV+5YjqezjE0xSvvI0Pr3Jo7N/sK48Zj/e05CxnBgmI+W2tT5BrjG41BggG/4JjuV2/ZzlP3bu7EkwL49Dxhcq7c/5M7gD8W6zN3jVjtImuN8jQ/yWj3D+uE+2CimTnxV5pG+mMvvDyjUy3CsRjtPpyHka9xK/jD0mR+wNj3TkTvgF8vP3kV66Fk9N39FupPl+G39HghFvyI6+U3mZzNk+UjjPzqKurHgsM/nGiqI/tKgsIj3Nk8HphI2mC2hFnlD/0MugIqxXhlfw+Y7oFumQl8Zi1Bh7B6jFwrQ/gOigHpiXg0X5pWioev9Wv6G6/YwqEr5HixKjgIisFjoRmnD/iH+3I5hBkyBm9EkyFy2DnuiB8+LmiHghL4zFz9ZuhZ6O93It5Q6hKj8L82JxmS04I+1CtoBmnEriDzxD+5LywNjxCryEjwN/mB/vIsuZpzH4rE+FlsKv/O2nYoYz1Ex+GwoBhzE5iJzL27Ds8F0lE2lRr9c6/I+sMluPk0B4J2jPvoBn1QpUpqFmkK82JgD6wJhpO0zCvvDpiBs9GtmWupUtuL8raziGh7E5vCivD6wI5thBoCuwZx7Wq3Em1HypPxyH8sJ7tH/nRz4E8hRzxNkqFumarsTv7FgrP36Pw/F6sM9BojCxxK/hFkJ3qHouKz3Qv/D2hbvmOz0Ksha6mDy8Dx6MngWw5OonG6xQz+bs5H9yH3uKkgVq1L7rVyqUr5I91Jt+EgkVh0XuxFj7Fu8Mz6EshWzyCtqBz/a+5TqwGjkdk4IjHv4HwvKq9F8tH0kHzge2/QrsDnzBl9N8yB2pct0Z2sKxQzmJ88QxlXw6W36Gp4JypT99JvrJ26f/iZo1SppZo2RlsPynPmgJ10Blia6nFihLm9Jlmd4nJs4J8mJqnFx3Ls/K1jL/kUo1d1oVymMj2R0ma9kVnkEvpH6oMr4L/Pm/Ds1D3hIlImzBjzB8uI37FjzCkI3HmxmBv8fpwClkEi5V53VqtC/sCquF6wM9sPiqMlzKogVkrMr8W06Fw5TluoBwGgnoBrroBYyCo/Z9yTh/CkK50DwsCeKCQs7hBzgFpkd0NhNOe6hdv/cJlWKK8BKWWiBENklZnjZIFcElRi9W1pYOKRqCRSd4DzC8CiEhH+CC/BiCkDQg9K/9KECTtCUwDH4BTPWlBJ8C/C+CzBiFCCtCoBQRZawBgDkC1FwD9B8BFhD6BjBwBEqF5DiBdK6BcyCCCgB2B+C1BFPOwBG/iB+1OtuOYwGi9nB31Z6iIvwV8oG2sgBlzCxhkBk5D5hDmByvbxvbtS6yDr8DtrBqrBpqB07cqDh/c8lZ67Dn1H7kP8sW5kE9gXKWFUlDWE0/cKESCUOGFGCCEEGGICEEEEECCEIECCECJICGCEEEC9scgBkqhBIFeRkBFKMUUOIKCmBISwB1hDGCLkBZkBFEGHT8BXRiBbEWkBLPNGeGcK6BLIaHSSE1zfozDjqDSgBgkBhjBKyB8O8gP89C1tMhwGMkzkB13jB00FwlL52LpqD4FT4N6DQWzaEHQKZ4ClCMsC2B3B0BXFpBIQJyDVzBqC4BzCYlCYoDECFR3B2DNQrBR6CCjBjBkB6BN0CrCoEMoBOgB3BuygBg3C3xeynQGCeN6BrCSEKCiBYKfuBCwB5E8BV4BZzBUpBQZoCS3C4DuCnBpB0CT5CuBnCKmDlBzC6DQrBatDZsEoDSrFyIvFTJyG9DhD+BTL2BhC1CwEpDYRkDFE9E6EEHEiEzD0DrBSxBQxBVyDd7C0D9D4BKSiBCI+D7Bdl9VghWd/C+BxCqE2BxCZnDU+CbZhBtCNqGvDhB0HZQFyBmBfclB7DSkCYqBC9F2DmFWEqB1CqBVZNqChEuBN9B6EHwChgI0iIzEwE3B0B2B5B7DJ4FlB+BLP2Bz9Gg6G8CQwCGlCOvBoDnBxBmDHRkCnB0BkCuCnCmCpBqC/zTS78CIqvTnuTIH1kDkxEEMOuhD6BoD2BceJsBmD7CkEiBTyGwEtIQmBqCxE8DnClCoEaqDKzB8B5DyBjBmI7ITsILvDeIrByBN4DqCxBwC7B4DhCgCKeMYHsC2BQpiDsMs0KzgLn7FiJWrBFkBsBGjBoEMCpBnCqDCvDc+EiB9BPdqDxBfjBsDkDpCoBf6B5CF4CnGgDiD3BGYYCpDPwDfc4DrDwDpCsBlC8CrBCqBE4DuCqC7GmC7CmBvBgBrBN8B8BrEJ2C8CsEhF6COlDR6BlCuFtEvBmGnC3CIgFY/CqF/EyBzBiBV1B0CXYxC0BYlB+6cv3cvBGZkCFtCCsCK0ChC6B5CgCoBVEjBOiDnCYPeQa2BoCEKGmBXaKIKFkBkvDSNJ+BSNYeMEEtdnBkBEKfeTQCwBpB0BlBFKf6BXYaiB1ByB4BmCFOXPzBoB4D3BXQ8ClBmBnBajCF8BUasBGqtX7rXa6aGUICEQGEWIOMqqUlwU20JEGEUHYFIqBMPQCESfeVA2BLaxBmBFTYsBrBMWR8BJSQWEc4pHvvUi8fp8fnCgmgBGOEKEGEEEECtxdgBPUcNwBLQZ+pXloXFSYC+sRv/QIYRmDtBqBpCEyBM7BEUgC2BhBZbH2BClCoD/BsFCFzDuCkBwBGkBjB3BcPcgFlDX2CNnBmBvC2GKlBahDWa4B8B0CsDzBkBe4BgCzhBqtb3MCKCCKCICCCCEEC/+jBkhS3iI+hF8BOnBwF/BUGTrCUCekCsCGxCyER3BtC6CXmChBE9DiC2Bc0DnB5BsDIlEJoBZ4BiChCM5BoDEClC6FnC8CCnEoDzDG2B1BsLpFHwB+ChFgCgD5CVL4D5GgG/F4HkEjC4BsEpFsCpDnCd8B0J/C1BuE4E5E9DCqBHL+BpC0BjEkDpCkM7BpChB7BqDMoBwC3ElC+B+FGFrBPSHsFTnCiBJW8BYjBCc0CQT6BLyBc/tKGgBHiBkBs3M82S3mbjlESi0Wj0WslZj0B8qC4BCeQXIJYZ4BFM0BtBLQUmBVCoBYHuBjBSRn6U07UQIKNO5zYMFC9xBj5Do6DQzOiPEq1RnpQFGs0RzzR8/d9sf9uBCS2BRbkDhCdK6CjCJuC1BsE1C0CtCZgCkBJwCCpCiBjB4CsC9BU1BqCkBsnTnkThBrCEmE4C1D+BC7BuCEa5BefG4CaF2BIQoNMnMUanCCckxfCCIHEGECKCECECCCCzgOCCCEGEaCMCGGEGIMEEC0BxBGEEGEECICEFGCECC5rQowLr6Lk2Ls1NxwOE4BbJ+Cdc3BLYQF4BbkqSnnSlCHVrCuD4B0BgDtDFEOHHlBFsC0BNHG6BXgB6BffKGkBS1BsB0CzB+yRjqYMUvBgC2D/B9BQoCcnDkDXcnCrBImHwBlDiDlC1D2FpDrCoCxCyCkC9DZyC2C9E2DoD4CpBmB/B+B8BvGuDgBtCqCxCHWFjC2IvC5BE2BzCsF2KnHkCxC0CrD0BXqFrH4CgGzDsC/B0BsC1BoBuBjCrEuJtEqEtEpCJqBiCWmBjBCsCpCeQoB3E0EpFiH+CnEyC4EpHiFPiGjFUvCwFtB7DtB+CmCoBFwBnBmB2oE0Bl9DIJaPYKQg8RCGCCFCCCECEGCQC7MpsWWGGEFGFO07PzvGIUeCCh+HyLyBcwVhXiBtBooF/4E3NsBJIFg9Mx6MZpBaMUX+BYO0BXgC4BSEwkTEICEICHKOGn5BECp2LgDnEQQcIMCCE34HyC6H8IwJ2yN3hKQSTGWCFMOEMONKO9vD+BqBiuGIGvCijK7kawoXJVwCn7Mk7MbPCME+ChB1BCoBbSx8M48MaKER+B7BSx+M4/Mu0FryFzBarByBqBGMgC5BsBlBQkBjBP3xUumBktTPc7rJ6sJMiCvqNmqNhBK5BnoLkBCSEkBu3WCGxyWpnGioGgjPpmSg8c/7cwCSHFQCGGyqF2BPM6BIVbKsD/BqEEEwBCiExBWpC4CzC6CC6B0BCdT+DbkBiBmCU7b2K6EkF53HFKIivLIKEiBVMOZQcTkBUIeYWn+MF2GgCJYvCuBSuE0FM+E2Eb6CKoDynPF7+JkGqQy/ECOQaRvmJioJlB2B7B4BxBMVKoC8BxBlDyCVI6BgDTMpBoBICcMrB8CIjBkCKkBlB8BgBPqBsmTnKC5gUkBQrBaiBOVmBRcEuBXLsBaPEyBajBEWIaeIOpoBKaJJkBsBMSo9EQHwuFjuFWJOOJlrEuB40IklGGFCCGEHIMMFEFECCCCCIGCECFEECCCCFCEGCCECGFGCEECECEOHEICCGCEdcEECECCEHGCEC1Dp1OI4tPrvOuBXO0BhsO2rOF2BXoCHyB6nS3yCtzPz+BKIKUvcC2EmvUCKKFICFCGECCCCEGCECIEILKluUCCSJcVeGWpBFkBFmBVqBIHHML2BnBUEgBjBIMUd0BdJGCgC3BH+BpBEcXaNZyBgBXOPoBG01EruC/GMKCYgBPWLIKg7GIQUCE+BmChBIYwBrBoBCWwC/BrBqBfgDTPOlByCVUUoCoBj/Jy1FpjFCuSqjECCKGCECFQvCyCaEMIsBOixEovHOEKECIKECE1lJMuBCgBNCF4C5BHgChBSLMxBqBYahBwB/BSVHyBK5BoDONKpCkEtDqBtBRRiDGhBeCELyBuB9BMQrBmCSrBJTaOkEjG0FJ5BerCiC4BzDewBzBZW6C2BRyCb/DJuCvBrBuCyD1DQHuBOvBmBlBSgBcXauCJtBWgBKuBEvwEWC0sBvxDEUNgBZgC7BuDhBflBoBElBIFcUjCyDCtB+C1CgBEaY1BeF8BqBgBbhBUpCoCfKQQ4BjBUgBJUGiCfHkBMZmBULiBQF67CECzBulDpiDSCREYETSKICGUIQqhDME+EM8Hl8ECOOCvzBpzLu0LWFCGeSGKINJiBgBq4Cv8NsxMcMeLIEII5vB8H8COwJmF4hQLl0IgBeJ+B3EKvSCgwCKHoBHFcRKabCIkBRUJGgBMEKFKt2CwiJvsIkDyBmFerLSJHSiBEGjBWtBqCUtBqBCxBoCbsBQCYCZWUKRLObuBTcTqCKKdIgBSILWCviBSONkBL1vT0jSOLCQKG8EuO4iG3GSLsBNMMF2BEEaikEECC/IYCrlEEgBGpxPgyPnlC+ByBqH2C+F5D8K4CmhEEEtmRumRECCIECCCCEMEAECECEv2CQWC0BLTcC4vBFMg6Bn6BGCIFIJQImHHGCFIG1mBoCgCsCF0YCIQLefWcMGWGy5BpoQskQIEM7rFssFC2DEFEMHHIIkDSESHKKu+sB4E2BiFS0BCCGMCEA.gICGCCCCCCCCCCEEEQEECCCCECCCCCCCCCCCCCCCCCCCCEECCCCCCECCCECCCCCCCCCCCCCCCCECCUoBoBUUYGCyFCmFsFiBOiBOEEEEIEECEMC0BMC0BECCCCCCCICCCCECoCOQGEICCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCqCSCEGCCCECCCCCCCCEECEUISKIC4ECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCGCECECECCCCCCECCCCCEGCCCCGCCEEEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCECCCCCCCCCCCECCCCCCECECCCCCCCCCCECCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCCCCCCECCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCMCCCCCCCCEGCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCICCGECCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCECCGEECCCCCCECCCGCECCCCECCEECCECGEECECCCCCOIKCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCECECCCCGECCECCECCCGCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCEECCCCCGICCCCCECCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCICCCCCCCCCCCCECCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCGCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCEGCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCEECCCGECCCCECCKECCOGGCCCGCEECCCEGCCECCCEEGKCCGCECCECGCECCGCCEGICECESCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCKCCCCCECECIECCCCGCCOCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCEEEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCGCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCECGCCCCCCCCCCCCCCCECCECCCECCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCMCCCCCECCCCCCCCCCCCCCCICCCGEEMKCEQIIEKGGECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCGCCCCCCCCCCCCCECCCCCCICECGEG.AgywCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKMAAEEoKAAAkK6K0KAQAOAAAAEAAC2KAAeAA8EAAAAAAAAAAAAAAAACAAAAAAAWAAAAAAAAAAAAAAAAAAAAAAAAAACACIsFAAAAAAAAAAACACGAAAAAAACAaairDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAuKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA65CAAAA+JAAAAAAA";
function cp936_table(addRun) {
    forEachDerivedRun(payload, [[0x81, 0xA0, 0x40, 0x7E, 0x80, 0xFE], [0xAA, 0xFE, 0x40, 0x7E, 0x80, 0xA0]], 0x4E00, 0x9FA5, addRun);
}
function cp936_getTable() {
    return cp936_table;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/cp949.js

const cp949_payload = "A.A.g4X50X62P/3P01Xv1Xu2P+gBsxuDjwuDriBEs/Hdj2XqC+Bw2QGxEqBr4Qi4P+MuCorvDGp6sDHjiCoI4GjRIyFhB56Qm5P08CF3DGFRFtCFkBFUF3iCHC8nH16GlFkCjCuBXrCE0HN1FFHy7uDjhvDC2CEh1Qyq/Dxp+DgBIJFliBkiB3jB6BghB61P9BH52QomQ1Ng5CFVF6KLGCL38B8yBtC4ChEiBEFFE8L1FFaCz2Sy2PmXCCJCotCLCkhGpGvwIgrJtqJ+pJqBxrJtH//Pkl/D0K1KqInrnD/hI1Bz9OCOCszQCSGOLOeTeO5DCWGOLWeTee5CcRcOnCkBZkBSjDFQFJFRFgBCGCEEEEECC0kHroJooJ2ClCduC9D+DxE8DlCO1DqDhD/mJypJxDyElBzB2CnDgDdEjBKkBvBjwZSvC2HWYC1GyHzJmCuI7BqxY56G1Il7RqpQzpQC4pQznQ0ClCsDSCIOC3E0FrH8BwG7BHsrYh4GlE18RRg8PUC47HavuWrBoBA2B5Bg7zCEEKCEGOCMEGUCMGGmBEECKCEGGOCMCEOCGEGGQCQEECCECCKEGCKCCMGGQEMEGOCCMGGQCQEEICCKEGWMkBQEGOCQGGmBEEMCCM2BEECKCCGCCGCKCGEEGOACMM+CCGOCMEWECMGGUIE2BECCOCCIMWMmBMGGOGM2BEGMCCKOWMEGOEOGGOU2BECCCICCG8BEGOCCMCEKCCCEGOCMEGOIkCCGCICKEGOCMEGOEEGGuBEGCKCCIGGWmCGGOCQEGQCCMEEOCCMmBO2BGGOUMOGMEGKCCGCGGmBEGCKCCICCEGCGEGOCMuDCECICCCECEGOCMGGWMGuBEECCGCCCCEGGmBmBOGGOCQ2BEGOCCMmBOoBMGGQCCMGGOIMEECKCCM2BEEOCKEGOCKEGOC8DEGCICKEGOCMmBmCEGYMOmB2BGmDEGMIkC2BGGOGkCEEOCQGGOUGGOCCMEGOCGAEGOCMEcCkCEGOCKEGOCCMEGOCMGYCQEGOCCMGgB0BOGGOCCMGGQCCMEGOCCMmBO2BEGOECMEGOCCMEGOCCE6BEGOCCMECKCCECEGOCKMYkCEGCKCCIEGOCMEGUCI2BCGCKCCMGekCGGQCCMGGQCQCEKCCGCGGQCQ2BGGmBGGOEQGGOEoCEECKCCCEEICCGEEGOCGEEYsCEECKCCKEEOCMEGQCGEGuBCGOCCMGeOmBOEGOUGuBEEKCCGCOWO2BEGYMGGOECMEGOCoCEGCKCCIEGCKCKEGOCMcuCEEOEMoBMcCkCEGOG8D2BoBMEGOEC0FoBMGGOsCEGOCCMCEKCGEEGOCMAEGOCCMGGOIMECICICEGOCMEGOCMGGYMCGCKCCGEEGYMGGOEOGGOCQEGOCCMEEOCCCCCmBOEGOIMEGOCCMMOECMEGMCCkCEEMCCICCGOEKEGOE2BkCEGCKEMGGmDuBEECKGMEeOmBOGGOU2BEGOGMmBO2BG4CMEGCIUGGOWEGOCCMECICGCEGOCMEGEICCGCGGQUECKCCCEGOCCMCGCIGGGOCOEGCECCCIEGOCMEWECMEGOCCMEGOCCMEGKCCMEGOEMAEGOGMEGOCCMEGOCCCIEGKCCCGGOEQEGICGCECCKCKEGOCMECCOIMGGmBEGCKCCKEGOCCMGGOEM2BEGCKCCGMQCCMmBMGGOCCMEgBMEGKCCMmBO2BEGOCQGGOWEGOCCkCEECKCCECECCEICMEGOCMGgBkCEGOCMoBMmBmCEGOCCCIMWOmBOGGO+BMEGOGMmBkC2B2BeECkCEGOGIECCOCAKEGOCMGCCOIkCEGOCMEGOCCMGeOGgBMEGOCCMGGYkCGGOCCMeWEGOCCMmBOGuBGGOCCMGGOIMEGOCCkCEEMCCMEGOCCMEGOCMmBkCEEOCMEGOCCMGGOCM2BEGOCCMEGOIMoBMOmB2BEGOCCMGGYMoBMEGOCCMGGOWEGOGkCEGOCCMEGMCMEGOCMoBkCEGCKCMEGOCCMGeOGuBEGOCCICGuB2BGcCM2BEGOCCMmBO2BEGOGMGGOIMEECKCQGGOUEGOCCMCGCKCGEEGOCMsDEGOCMEGOCCMGGOEMOQCQEGOCCMoBkCGuBGGQCQEECKCCMoBkCGGOEQGGOECMGGOCoCEGOCCMEGIECCMEGOCMoBkCEGCKCCMEGOCCMEGOCMGGQUEGIECCGEEGUCMEcCMEGQCCMGGQCQEGIEECMGGOIMEGYMEGOCCMEGOECMECMCCGEGGOGMEGOCCjmkCqDmNiLsa8UqI+GmSurCoPgtF8SuD41BqnE+fynC8pEwCk1CgD6aipBsQ2S0O8+E35jBwT+IqmGyPulFkhE00G+pEuBg9FjijBsoBmrDyL6G2oCM60Bwfq4BqKkJuxDsrD4LyekRsPiS2nCgdEynEuqFzyjBizDy1I4zD8mFykB62EorCncylIjtiBqnC2NiyCk9B8JkGg0B8mBknBs9B4vD0J+S4My4Co3Ji6Bk0FnnmBw4EqoMw6Fo2Iu1B9zhB46CmdosBqH+ZkIe4iBuuF0xEWy1DkJ6D0duc4M+2B+6Bydg+Dg1By/C73mB2CmRqe6lDuuEMyCg9BgrCsyCmpDgO+EgrC6xDqiBoj6B11yBme5ggBiiDllC+6wC/k+BqwB2/I94gBk5ByoEkayuC2J2WYwzE2oB8qEioKgEmu1Bto0BuckL3niBuH8Ww5G2P2gBglEyhMkuCk/D6yCqrD98lBkjB8tL+MxzLmYI+gMyxGmlNmsG1imBm4Gk8X36fg2ImkB4Ni3BukB2zCu8IwhEkvGhpfunN8CulBonEmP2jBiuEwe8uC6uGzsdg/EytB2/GyewuFxqc68HklN23H6zDoTjuiBsS0E+JuE0bWiLg/BkRshDsPoeqDiyB6JkQ2EwDka+uC6vB2G66BKoC8QkpB+HkfsB8kB6EioByC2N0nB+8D86B+P28BiiCoDiiB6YvimBg5CsuBsRihBkOinCyV+iD6GuDi8CiqD2SqlB8W6rB+WgB24FwJ6Z8kFqzDj+kBIgGsCwoBstBkZsN+mB2kC+jBa4C6S8QihB2vB8zEmJ6OgsBo1C8G6J6OsVsBkPgd+mBkIgf6l3Bx20Bi5Bw5B+ZgnB0jCvilB6qIsV4Zg7Is/IwyIjnjBmH46CovE0qB2BgjDyyCqnKq0J73X2pmC7lvB9wlBgdI6SorEgpB0mB4BmoBqLmZ6pHgqDwiG8/C4uF91kB86GsiDm5C+zGovCigFmrD0CqzBqmB4vB0vCp3coxFshO6uFuh0Bt2zCu/EmFs3Cs5DmkB6wCk+BwKwsD86BonC0/C0uBgzE20B3vjB8iH8oBqxWzngB8budu7CygD4/DulDi2BuiBmRy3Dg6Cy2JtvgBojI+8NtxYyiBy8DmJ20D4Pwa+vDg3Yn7fw4Qw5B6qH5rgB4iB09B+P+1CmpBsEk0DmCktByiBqpE46BgW82C0pBsa66BgZmiE0E2XwjEiVqVp5mB4CuByGySqYsYiEkKCwKqYgW4CoiC+bwU2yB2NwnBsmBgDieoYqHqCqF0lB0d8lB8L4G27ByC4oBwwByoBkfQIoNk4CgtBwcmcgV+JkbiF2xDkHmqB6OoclpkBozCy4Tq9JUwwD1plB4nT2wCozEm/CmhBlucukC+0DswLlvPo2Bq2NoD+9D6hGvofihB+L8Hg5B0+F8Hu5DwrBm3En5Ri7PghJ6wE81D5pXw4B4qC4vN8lC8nF07vBhppCgwC2zQuoH08uB7xyCi0BgiBunFojD8+E0lConBUwjBs3DyxCm+BisBk3C9qhB2kC+/OwhD2mEilHyuzBjrnC9wM+P2Du5HwrD4JmyWr9iB8d+D8tHg+BopBqc8nF4sD62DiTs8CsYupCu3E+7vBhk1C4sF0zF8T4nCq6E40C2D2uEo9C+N063Br+yB5hiB8rC0lG2kBggFuqI2E/sXysBynTktE/6YYumBS2lC2IkN8LCuRkD2EgjB2M6HkO4I6UmrBs1BW0T8D4WR0Z0NwOyFIoUg9C6IGuFgCoNMiwB6GiFKiD0hB0WyL6c6HsC8F24EsTwP8Sy6CE67C8G4LqF4iCzsQrlXkpCouHq2C43UvielnCg9zCjvvCy8DsyrC/jrC+C8grCjn0Bgn0B3h3B0h3BvopCsopCx8jCu8jC7jxB4jxBl9qC0CpiIy8yCn5oCgdkxC8qlC5+hC2+hCzh+Bwh+Btr4Bz6Y60B+wvC1u1Cyu1Cv8zCg+DuqH+hM6x8B57vCgwCqiD+yKt9MsH2lBkLr5DjB9yEoozC57vCo7CwO6xsC1tiCytiCx2vBu2vBj4kCg4kCv47Bk/GlsXolsCl+7Bi+7B3wuC0wuCzmvC2zX3qRo5Kik+B3l8B0l8B9xuCwqIv6M03Nj6K2hV9va4H+IumDyW8a8oDgmD8CypCoTupB+5EiwB8S+b4uEsc+pEwiBjqXkwF27B6jB2pN/vdsf4mFyxBkfyxDyHiR2EsjDklFyXm4BikCmUkJo8D7oT+rEggD0rJ6kB90divBqFygDo6BspBikCqpG+1D4tFozLtgoBoqE3BwbquBmKoY8U8qB4qBitHskHgpD4iCi9EglEv1hBijC2PlqI6e+CquC8RiCs7BiFqJoJ0R2OySolBuH6I2iCqLwcqxBwEkL+QyhB6tC4JujByIw8Eo6Cm0BqQoF0bgB8DyK+kBwyBqW3gWmjCilByEqM0/B2lBoiBsrBouGxtZ6hE8pCsJgM68CipC0KgpNw7Fv6kBmhWr6V8sBgCuQsT05Gy8C8N8I8jC6lB+jDsfizB8gD82BiiH1ygB0jKocsDokH8uC2qEs+6Brx2Bg9BqhE/7dg1SyNs6G6C6ZvnZ3f2rG82DkrC6sC0pF+xCkiDwwE1qiB8mGo2rCnvhC2xEyrD0X6Ts5D4s0BlkmC67BowBk4E2tD+x6Bp/zBsoE42vB7t1CkvC84La2yC4dihKg/Ln9lBs1eplZo5DsEy+CotCulGwlBgzDs5BwFrvT8wPskDt1U4kEklDi5CwQyGkxJ21Ez1gBs4GkpBymSplZw+Io8IxrTuVkW+FurL+Y4pJEqDu4CkmEwkCmrB1hhBgY6b4UyqFioB+Ms4BoxCmyC2yEirGskBy4GorCO4iCsDpjmB0iKgrCqqC6wEsjL+9Dn7a+GkyB+/EqiB+zB02E0nB8nCujF4PsyB94gByF2IwmN27By/L1/UwrD2iDmhC2nG1sElpSiFk8DqmxCtquC+PimBq5J03D4mCmDuHu9HqhBisCiF+Mw0Dv9nB2hQsgFqgMkwC19hBiozCztqC2D8gD0oCyLufstCyxEogDqFk5DqR4iE4jC0oB0H1+SkPgiCwiD0zH03FmB97Jx/YoiDkiE+vEuqCg5D6hC91XswPyjBumDu/JuByBkgFlnkBmlBmxFuuBksDojGmnC0W4pEirC+3F0qFqmCtrjBwWgiBg7Gs8BoT2yDmvDuQsuDyhC2qFsmBn8hBw0JgiBgc44B0VkXy/BsFwP0MskBgsJizGlvjBgsIykanujBoJ6uGgtI68Hi3Ih6XwbktDy0oC5txBr7hBw7WhrXjBi5L6rIi6BkjDmoJ5pjB8kB8WsH8Ps1DikCsqDyVmsCoxCsH6Q4H8tiCj4hCyoD4wB8Dg9Bq0CiB0uEGixCsuC76jBg2NilBusBi2I+qEw/Dm7CukBzwbmjDumDo7G6yK3uP8pBoFiX1iMggIuYysB2CmsQuas2B9thBsnB0sI2nJ8gB4tGlohBq0C2tDw6B2XmhB0d2yBkJkgE2CuT0zD6oGsOuyButDijFqvBhyjB45GinC+3C6lLgmD+gH1tkBkuFmlDi0DspLia6zBwJiJg2F0X/sc6ewN6TslFkX0Oy0Bo5CghHi0G2C65BmsF9jNi4Fi8Em/BomCv0hBmrIuwDs9BpB4yGnmZw+bvkcuEmT+/K08B+mF2B8pD4Cq3Mk1Dj/X2kL72ZumB+Gg5I8IyoBu3C+hEiNq4F0a4tBy8E8S2lFnnKrtcme4UsuDsnCuxBkyBojBiSglB2aamoDC+dsvBkK2jEoqBwE0/DuCmWr2Su2Cs9CsoCuH+tBk2R3iZkRj3JmgHk3O3yYmyCqQq0C+uComB8TssDgvC26D+/DglIhlgBixFk8B4B8D4LmeoTw3B4gBoGq1CqtBqWwuEu9BmOumBwzC2hBumFyjD1riB+ijBxsnB4f4iBmRujI8uDmpIk1B2iDqvH8Wj/hBq5Mm9Cv/OsiDma4QggBiG23D2Y4KwtCOosEy2C0xBw/Cs4CwuCy2Dk5D9jhB8/BsF6Jm6B2KohD6N+qDyCuhFk7L/8cq1Vm/Bprc4Pk3HiUkKioBmwBipBqvD6NqvDgQqY82B2K60BsmF6wDusB9olBqhCkIagvH+VmNgJijC0yBymBopCsW6MiMuBmd0CgDyhCquCm7Cm/D6jE4N7ijBghIgd83E4S0yD80Lq+BgL2oEoFjylByG4rD6lB+nB8hB+SusB8vB0HOuEiYghBqyCkgF2lCw4BqN0KuI6e0e65B4O84C24C61Ep4nB3B+20C32wC85Dm0BqL49BmtDqtBy6CwgFayhEmCs8BwkBmiB4xC5zjBgE0qHm7EkF0lHqsSpuew6F81D0Gq5By/hCpy9BiwDqKkvJ78kB8jWgiCojLr8hBoiG8qFw4Be4Im9CoxE8zD/iLo2Dh0R4YwjDshG87C+gF8aglB+2G08HsV2ixBxgzCk6FwoW6hCM0Ntmf+3SmqS8rBhvoBwekXquF2hBs6D2ByYgQ6+D6kCmMmgCmRykKw/EuO5ilBmkEeo8BunFsvC2awWkQsmCsU6rHkvCsDwkBu7BtggBqc0jB2EsjEqhCm2DioJy+Dqboek/B8Hk7CCymF4mBvuavrMiYg1EurB6OsnD02C0iEoKwoB+/EgsDqhB+xE+qBgiFvunB0MsRqJgdwBsbyG+0B0U0TmP0BsF+sBystCjvrCgwB+Cs8DsTg5B+uEwRsvByhBwEqKwF+QylD4pBqEoBwHqE6yBmP+jCuCo5B6wBj9kBlRkiB0kB8jBgKyBgpDoayMi6B6mD2pC26Ck8CoF4Dg5CohF8iFsnxB7g1C27HuGk0B15Ci+E8ci6Hs8CwyPx1nBmoB2nBoBsCijD8NoiC0iBuN8L+CsxBsf+hB4iBC+N+qmCpziCocuhB8HmUE0qBuUqhBmMwJmI+iBuyB6cgdkL8U6lCokD4X+lDhpkB6nCikC+hDsyC2P4aopBmCukB+UyvM2Cu2F3qbqqFgiKw6Mr7lB6DeyDoGCkE+F+RkvBK6Q4NuP+gBsH8KydcS8euD6WmI00BmjBkBskBIiL6sB6R6D2Uqe2zB4rC2TC+BgGuiB6S0FmxBsYgYkUqfuhBgXa8L8byIskB4PilEkO6rCplmB8xzCtlpCqlpCnt0CiZskFivEivDo3DwVyHy/CowE2tGu7C1rkB0hLuyDm6C0kKj6bi21CnipCoawyCuoKwnBk1BrnSy4FgpR4pDtqlB4qBuB+EsiCmG4GwyCwNsMuViFqBiCgjB61D+gBs/Bo+BE+HujC4mB2kBkiC8xEgQ8H6e4H6jF/rf8lO+jMvzbo6xC5w/BgsB+0CjgI4qBKukiCrl/BrpRqHgsCkNsCyNoM4jB4O6cmUuE8B6R2N64E6d+wD+fuG2ZkX4S45B+8BmRy4CssBw+FkF5gjBuF+rC8qBuzC8F4R+rCoXyZmpEqL4hGowG+VnliBgf6H2jCs4CuJmqDszB4EsmE00BmoBkEkEuD4a6zB+iC0HkVidwDqIg+BidwoB62BopBwhBmZuyCgmBvkkBwuEkwG+2BoGiQg+J84B+5BiP4H+jG4nEvwmBulKwvCmuJu2E8wCqnEyNj0Y2mEomC+3jCj6wCogBwd0nCkNqR8gC+DysG+MiuBqC0mCyuC2BkP0zEivD73hB2sC+oMoa6uGmTsf8j+Bhs2BrsckkBiiBm2ByFCgd6lCkUgJwhBqoBwgC2MsS+WoI6Sm1BwGF0IuvC8M0EoPwBk/DgEyJ4iCw9CmFmFigB8zCgkBjmlBopGkvFijD6wH4eyoG+fwwBrraipB+gDkrQ25FooE31S7/L8wCmuD+lDgkOsI01C0gEt9iBwzzChykC4jEuwNvyFs2E1+gBw+BqiB4NuK0XocqMkSoBoW2tB2Q6D4TmJyRiEgsCgVyKoOuhBqrBiQ8I8I0KmX0T8lBsJkJ8cqN4BoL4T0YugB8VyE+Q2qByhB+Nu6ByQgEwOySkCi9B2B6CyCuQ6Y4TsEv0jByqC0JslB8EihJwYokBioBuJ28Fu3B7hTqakCuJy6CqiB4VmOqT2a6L++C0xB6Kg6Bsc8gCwPmSmb8G8vCiGksDsZuuC6az6bskT45DonB/1a+BiEqvL6zG08Cp5LxtGmtOm2E2Dr1dyD8oBqfyGuzHu4BimM25EwlHltjB24B4xBo5BwNmZqBFob8QiTy3CiHkB2XqDuyFqsCuV0oD8sCwDwsC+MEuHmXoCvoa+9B0zB+V6nB+hDwoBqsBuyB6kFk4FkgCq6Bg+E8Bv8kBwE+FypCo6CuZm4CmnCuLm5FszB0iCo9B0hCoJobihBmCoTswBgqC+Oq90B760BrpbknBiEkqCjqCiCu7B6rGgvmCl4lCyhB8wCo5GskEvjegoCijzC3pxB3sVl3OqS6Y2gCssCksBwyCukImmI4Om1B0VmciiGqI6kBq/BmFp1iBwqCyQsI4pBmD2sBgiDkiC4tRilByvCi8Bs2B/+hB8SglDq0BwfmvHo4P2MsM00B//a+1Sy8BgvDxogBm3D4S8Ni+Do7Hu6Gk9Irvew+EihIylVzjnB6jFguD2iDu0CmmH8zRp5kB4SkwBk1CogC07CwtD6tFg/EyhK2Kj8hBuvHyR2hFulIg0BiwLn1WglKkmP0G57nB2d0Xq2D49D4vByzCywE2/G6z8Bv6zB9pZmktCnn+Bg+CyY2EySuqEyu1Bzg1Cwg1CtpwC8lBqxCg4B6ToF0SiupCjjoCwNuuBqvB0WqmC0Dq6B4L0w/Bl/8Bi/8Bzj4Bwj4B3+2B4iD4rCgwxBrnwBvghB4pE0hDo0E8vDq6BuvI8wH4aihCzmnBirI0N2/DwzLp4Y4+DqzDk6IsvMyP/3XypV7hbiUu3C+oBomF+kFhlIk8Fx+L/vBgNqi1ChgwC+/vCArinC6PsymChtiCgmC8mgC/37B6DmPqgG6Bwi1B/mwB8mwBpu1Cmu1C56wCy5DypDu3pCl+hC6sEqvG6h3Bx40BolFv7hBiYgdsCoZy9uCzptCwptCjkrCtBqlrCrloCy0BuD8MIiG8R6nlCprkCsFkCyjkCj9jCiB87jCt0gC+BqygCji/B6mBk79Bx29Bu29B304BipDwr1Bh0zB+zzBtquBqquB1xsC+vGyhmC/+jC8+jCj/xBrghBo/yCl9oCi9oCxxkCiK+vBqkH2Fmt7B5+xByyCu5B17bkupCv+jCuoJ816B/1wC81wCp/tCwb0jtC74pC6G0uBoDyoB0LkU0QwJgEmBgS8IgZ4jjCn1iCk1iC3tiCmfq4BokC2x9Bhs7B82D62Ck+0B1mzBymzB1pxBypxBn31Cue040C96zCwdixJy3C41B+zBonCkuB2kE8yBoCm75Bnu4B8YyR6O202BrwzBowzBtqxB4P73kBwH2LwOqpBqPZsauoBuF4KmLwc0rCyxsCh/rC24BwKoGkkBk7Bw1B2R4Nqa0iE04F25B64IotB7rhBujIgsDoEgrPh5Ry7CybykC26Bo/D3sao4D2/F4iIsC0Vg1EmtIujDsoB/yV+rDk8C0zDmvC8JkqBn9XkUcqwG8FkmCqkDyGwB0mCi1CigB4S4DwkB6qEi+EkelyYj3DynD8YguCgyD/1Rq9Es2ImoGztPqlCgGu1KyiB0miCvt0CmRqjD6PwGmE0gBs9uC5huCozC8T4H0G+rqCnupCkupCx3nCu3nCl8jComB41iC1z/BsCu5BsBia+Wil8Bp94BiZ8ZwzCy20Bp00BitEr9bm7EikB0qIqwF2oDj+f2NyO+S+vCiM+yB8vByoBklEs/B0N8E6tB6sBqMGs0FosBgZg0Ey4CyEq+yBvz1CkMoSmL6pBEuCm5D2EgFqvCuGinCsmG2TwKioB6oBgEuC40BsrB6sBy0BwIm2EoI6KoP0pCkGphiBgpGqoDmE6f4yEytE0oLw0D13kBmz1Cp3nC2Ui/Bwf8oH+pB0pBuvFykD4FwQluJshLlqmByvRyzSl4iB2lBiUijBFgJuvBwC8PomCsRorBgpEmLwT6B+5B8QuRynH+6CmsD0Rq20Br2xBqfksCphbioTmtClxhB2PoJkpB25BssB4CugBs2C+xC45DogCwhBm6EmtB00BuFwN+hB2P4Lyek1Cq3Dm4B7tmB6RgYuF4l0CzpyCyHg9C0CstBgEie8DwC0rBmXgd8rpCr/oCK8+oCzmoCs1B6GkqmCn5lCk5lC3+kCo1BopjCj3iCoN2piC53hC23hCni+BglCyjB4pCkckEiBk0BiBugBb2D8M+HoaimzBz8wCw8wChgnCqrKwCgy8Bpp0CyiE6sB25uCnnlCkkC4zGkiG+s2Bj8zBu3BwkyB718BlnP6gH20GoiF8k5B7jxCwsE6N+mFswPi8DgjCzlkBq8C28Mi0Lk0IkY0Pzxa4wE66Rrrf2+Hg/P8jO7lnB4HqO2pFk3C+O4uBwhC+rB28EilBq8D0rB0yB2mBuGwlBmL0jDhyhBwFoCkt1CxqwCgLs/vC9+tCwS+DqM87sCt6jCsa8/iCrniC4FuhiC3+/B0+/B398BsCgF4lB+Gqp7B5y2BXm9Bi20BvvwBuB8twBt7kCkpD+vEC+C6xFjmeMi0B4W4nzCjzyCkiB0xByc+0BuLgqH+3lCto+B08C0r7B915By/Bm23BroxBS0nxBp/1CyVmC03E2uG4rEq5Qu3BwgD/rlBg/E6J8EumDk7sCl+/Bi+/Bxq7Bm3E/1d8dkrzC7y1C25B2uEy2T5+Zq2B6mBgyCqDgVMIswCoOk4G6coNuhBgX6L2wBymCytBoe6T8eiLoyCwdogFj3jB65Bi8B8uH4HmlF2D4Xu4F+sC8rHm3CirDlghBq3GgrBi+Bm2D9kNyhF+qEwlGqH2gGqqHrtkB8MwkCmxCsImD4H0pB2iBgFgLslCqyBmKwsBmIwGkjCswBm7jC3qjC0TolDscgtCsGOkaiOsLgH0D6wBqjCwpC08BoShxiB2zB8lBuoC4pDkwC4OqFy6CqJyam6G+pF+9BumBikIElyWi2E6zH4kEp9hBMme60B+0CosC+hC+rCwfwKspB2W8rCgFkpB0/C4Xi7CiR6F+ZmmCmlBudiZ8JqhDgpE7nmBsSstDgOqpE4R83E+8BszjCx3hCw8B6MiTgfga25B+6D8ZyJ4H6H0Yc+Gu2B/oiBsDwToLeoN4Bs/C0BmOuqB4EqoB+boZk+C26BwEw6B4ZitB+QOwBgSytC8DiCwBwsB89F+sCUqvBmF8IwQ+sB8VgBkLxxjBkiI6GgsF0wEqmCqPqbvhV61EwdgqIgY89FwnN4nC+0B1zdoN2vRt3cmJuB8awBk9B03CsdqqB4GyEyImUonBogBoDuFyKCqYyWgSyN4N+XuCsD8D+bkI4uB8G4TgiB2SsQ4HiHgkB+MwrC07DuOmb8oC4B6I6IqGmFq+B+EKqK2wDztmB0F0uBuqBw/CiQ4Wm0B8tC+yD64E8bgqD4+Bk0B0f20Bw0BstCsDiK8Q6vD73nBuXoI6Nw4BiuEsF8jCkS2RuFwLFmC+XyDqSuxCwFwf6HoE+nB+oB2hBGoIgEoHigBuEoG2SshBm3CwK+6B0GytBuO8Z4EqXulCyJ+gDvxbujL26I+gD5mciLzrEs4HmkIvvR+2FsgCiR0Ly2DmwColD+/CmxByFoJyzB8rGUw0CyJzsiB+/DqpDgMmoC8jOhzYmR+D0Mk4EsuT3lWHqZg1BykBokB2Pk4DmN+LwD6rCyEuRkUySwyBsaosDqLyCqH4nC2rC+1ByE0uByRwK6P4RGivB24CxtP2a5tWsToMigDsiC2Q61Em+B4xB2TqV+RkmCm3C8zG8/DmFqlDmzB/vLrtaoMm1cs4Ejlf61LjXqtBwjM79V+uE+2ChhC6+GmjCqL0oEqmDgpD8b9rf85CgMooBespEyyBKuW+LwLiJkSqB86B6PyDipBwrE+DmSai8Bw4B+FgPyKyBgmCm3B+23Bzv2ByLmrB/3MoyB6B4hCkiBj3V4MgqByrFkPsiBCiiB6Swega2Y2xC0JwDyL6FuS4D4G0lBkiCmB69BmzBu2BkaspByhBoMiI03BqrBemJp4jB4mCw/C8N+0BojFunGuP0iCwKgxDy0C4/CiOgiB/kVqXuupCvgxC+1LqoHi1IssC+sBlxb4jBi5Gj3QmYsIy6BqhB+4D8HkzGkEs2G8sBmm/Bt71BgImatyWoPiwJm0B0qM+U0uF3rd8vFsjBisBiDy+C6U+mBjdqeiwG+Wk3DkpC2DpxjBq6EswEskBggLlkWqtBqrC8tEgKi7B4yKwrIG94duBmlB2rB0wCmqC+ImcyiC6KyC2G0yBsvC6Gm+B0wBinCqqD+R4XqOxga0zD+8BuCg4BujCooK84CsiDoUqqG6C5mgB0mLg2Jq1Izuds/DiwDu5S1jbk+0C56zCq+Ek0C4JwL8hBkLsyEm1DyuFq1G8/D2F79jBmmColBg5BmrCuuDmgEgTy5C0uD25D04B6zD2SsmB+Wy/B+Doa/8iByvBmJkjF0uCmuF2iH02I6CuuC72hB40FuqI4T+xD+pBioCsCohHwErqZ+ZulCg2C0tHuzBgeg3J+dqlBhiYg4Dm4DooJm0BywDqoGooCyivB97zC2rKqpDyVgvHqwGu0C+CqnFxrkBiGwmB2qG+OsFs8C+GuE0N4lDmJszDmKYmM0DwoDie4FmH+fwzDkQ49BwCkC5+gB6wD2xNy+CwyHuvBjgX69B03Ds1UvseunC05B8qC4N8tB49MkjBorC61Gt9WngKumG2+ErmHgiF0Oq2CyGqK4kC8kEgxB+uE6WqqDwtBolBoRwDgFmXOiIg0B01Bsd7/mB00TggC4ZsFuHomBqpDo5E0BmIuR5+UyxBmwF1kRmzK66bx5mB0pHqrG21N0GyBp8TgwQ6kBiwEhzckG0figC0fwlKq1HyH2KsOq7Fq+BqtEk5B/3mBjb2tC01GgzGz8I7tG2J+7CovDqYqgB8iEsiCwQy/BqhC+B4Gw7B8C63BmDkXqoBorCknE46DyuB85C5wmB6HuijBp0Hx6d88MmzDl1P4iGk7FkvC+OkqD2gCq7M8Zz7Fj+G4EvkNtxI68CyJ+2BsP00DkWkI+lC8hB+tM0gKg3B2Cl7kBsyBgfujBooxC16rCy6rCjyqCwYiXm+D6CkjCqB89KgiFx+fob+Vi+DilBm7EywCoF6wGytG5yYg8T14Oq2JozE4mGvlaw9F64CviH2nB6lIm5lC3p6B9hamqByzCqvD0S0jFyO+H6iH+6CqgBivFyuBggEk1wB9zqC4tFpxFkHv7JisB8wB8uZhrUsxD84oC3iiCs3C8hBwqJrhcq8Ik7L06DqtDwjEl8jB8tEoFwuEy3W0xF98c2xI41RtnfouB66BqpCkiB4E4nB02C2F6uCygB6/Bk0DqzB6yF2jFp/iB6xC4jIwsF0pBq8L4vB0mBwhChsiBioB81Hp+J05Ci5FgsCm0DmO4sCgLyxD+2HqxBjzWgiI0W8qI3pQh1I+Ii/IqgI+3EgiBggBmmI+1D2mBp2G70awwD4zE4lOukDtjbqvD40B8HuCwnDszNkoC2kIiNpxjB47BOCsXmHwgB+vDkhBooBqBmKgrrCtymCoI0kEgoB2qEgF8akYgF09BoIwvD8tBkhDmpB70e8mEwCmzEofggkCnh1CuoB4uGwe+/CqsBwuC+9CqoC+vHghC6kGJ8Xn4iB61S7sIm6QkV6lGqQnjd8yBswJ2P4/Im9Dk8C1whBkgGwIswG+vDqZwC07Cu7D8pL/0lB4+gBljhByUglCw2Cw7Cu2DkoDi6DiyH8+By1C+4B6sDsvCr0hBsqButVmsC+pJn+gBqpCoCm2CqmD0sBgIsH0zH0Jg6K6LkYl2iBitex0e6iB4I0KsCgzKyvBkiI6oCqjI09BigElnlB+LygRihI+rH+CuI37jBsGouFuPgxB0lBokBqtCmNokCwawwIkW8Y697BrgxBj2kB+a6lC+tBsc8gByEohD86D+/B2qBq9Lye8IoH05C02E0M3/jBy3KniMimHstEu/NowCl6cq2C4pBuzO8yOyuDyQ6EiEv0hB2kB27Wq9BhoUm0EooEs1N54Rk2V46BnwgB0qM02N6/Et5jB+xGijBitBkmC+oD+7BwtBoDoE0yBmCq/C8BgMmhC0hDu74Bzy2Bs2CqiD/xekyP28Gg8Htze7uFm3By+C87BgkD0jF+3C2gHC0pB4yHg2Cz4kB2pB4My3Cs9D+1G2gBsT0E8FkOslB+HguHulC8Ls6DyJgwBogD3jkBw+GwYsI20CqqPgvEo2B29C9zkBmEy+CwlCoCkIuzBinB8wBiBi8B4Fm4C6XqGsIiK2J2EQmHknBoVoDqIkbwsB62BmVksBococmF8YgBoRkgCkPi0DmlCoGr5boUg2X9xbo7Fu+DsEggDkwTt0d4NojN5kTmlFq0GoHsF66B4iGm3Ek5B8yJtilBqXwnDozHgjDywCuhCgDkvE6TioD+MsW2sFspxBxxqCsD84J+apjWi2Dq7BqlBotBuiBuzBq4D7vC6eq8C20B00BulE23Jo+E2b3uXqZ4mCkwMw4E39hB2lG2VoKwKyD2BsvCg2B2xB6ZyGwJye+0B0eyzCqG0yDogCyvE2jDqjEr5lB86B4hE8IuNiDkW8mC4Jw5Bi1B+biMyvB+vFm1BqX+5Bm9B2hBlkd8uQ79LotHw5UvxfuZstC0+E4DmUqd6uCwDonCwnHgsIutE/plByGg4BmH6C4U2DynE4Ug7DwiFsnBuiO3yeuBg3CyGqjM0I2Go7JkmC54R+xPlgY4tIqsFsuJzuY+kBuiLzmGmGgjC0pB6rFy6M2iCg6H96nBwyKgpG0pCgwIpgTyuVyqJlrmB8KiR6iNi8Jw9O7rc6wCo3C4zCn9QqnE6oQ8wGvvP4BQ/wLujG4sGupJkjBnzYuQ67B8MiG8xB4RkwB44BFwJ4iCuIkrF+B4O+vDwFi7C6rFA.gIGCECCCCCCCEEEUCCCCECCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCEECECCCCECCEECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECECCCCCCCCCCECCCCCCECCCCCCCCCCC2DCiCC8FUUiBOiBOCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEEEEEEEEEEQGCCCIUCGCECEUKMKCEGCCGCICCCCCCCCCCCCCCCCCCCC4B0BeCECCICCCCCCCCCCCCCCCC4B0BeCECCImFsFMC0BMC0BECIQKCCEGECCCCCCCECECEIICCEGGCEEGCCCCCCECECCGCEECCCECCCCCCEECCECCCCCCCECIGCEECCECCECCECCCCECGECCCECECECECGCCCEGCECCCCGECGCCEGECCCCCCCECCECCCECGECEECCCCECCECCGCECCEECCECCCCECECCCCGCCCECCECCGCIEKCGCCEGECCCCEECEEGGCCEGECCEECCCECCCECCGCCCCCCECECCCCCECEECCCCCCCCEECECECGECECCCCECCCECCCGCKGKGCCEGCGCEEECCCCECCEGCCCECCECECCECCCCCCCCCCCCECCECCECCCCCCCCCCCCCCCCCECECECCCECEEIECCEGGCCEGECCEEGGCCEGCCECCCCCCCCECCECCCCCECECEECCCCECCCECCECCEIEECCEGECCCECCEGGCCECCECCEGCCCCECCECCCCCCCCCECCCCCCCCECCECCCCCECCCCCECCECCECCECEEECCECCECKECECGCCEIECCECCCECEGCCEGECCGCCEECCECCCCECCCCCCCCCCCGCIECCCECCCCCCCCCCCCCCCCCCECECEGCCKKECCCECCEGCECCECECECEECEEGECCCGCCCGCCECCCCCCCECCECCECIECCECCCCECCCCCCCCCECCECECCCECGECCCEGGCCEGECECECGCCEEGECCECCCCECCCCCCCCCCEECCECCEEIEGCECCEGCCCCECCCCCCCKEEEGCECCEGECCEGCCCCGCCCECCCECCCCCCCECCCECECCECCECEECCCECCECCCCECCECCECCCCECEECCECEGCCCEECEEGCCEECECCCEECCCCECECECECCCCCCCECECCECCCCCCCECCCGCCCCECCECCEGGGGEECCEGECCCECCCECCCEEIOCCECCECCGCCEMICCEEECGCGCCCECCEGECCCCECCECCECCECCECGECCECCEECCCCECECCECCECCECCCECCCECQCCCCECGGICECGCEIECCEGECCCCCCCCECCCECEECCECCCCCEECECCCECGGCCCCCECCCECCECCECGECCCCCECCECCCCCECCECCECECECEEECCCCEGECCEGCCCECCEGCCCCECCECCCECCCCCCCECECCECCECCCCCCECCEEGCCCECGECCEGCCCCCCECCEGECCECCCCCCCCECCECCCCCCCCCECCCCECCECCCCCCCCCECCCCCCCECCECCECGECCECCECCECCEGECECEEGECCECCCCCEGCECCECCECCCCCCCCCECCECCCCCCCCECCECCCCCCECCECECCECCECEEGECCEGCCECCCEGECCECCCCCCCECCECCCCCCCCCCCECCECCCCCECCECCCCCCECECECCCCEECCECCGCCCEGCECCEGEECCEGECCECCCCCEECCCCECCECCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCECECCECCECCCECCECCEGCCECCCECCECCECCECCEGCCCCECCCECCCECCCCECCCECCCCCCCCCCECCCCCCCCCCCECCCECCECCECCCCCECIECCCCCCECECCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCMCKCICCCECCCCCCCCCCCGCECCCKCCCCCCCCCCCCCCCCCCCCCCGCMCWCECCCECECQCCCCMCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCGCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCGCCCCECCGCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCECCCCCCECCCCCECCCCCCCCCCCCCCCECCCCCECCCECCCCCCCICCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCICCCCCCCCCCCCCECCCECCECCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCECCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCC.iywCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAyLAAAkKkKKOAQAwKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4LAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiLAAACCAAAAAAACAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAkK6K0KAAeAA+6BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkaAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
function cp949_table(addRun) {
    forEachDerivedRun(cp949_payload, [[0x81, 0xA0, 0x41, 0x5A, 0x61, 0x7A, 0x81, 0xFE], [0xA1, 0xC6, 0x41, 0x5A, 0x61, 0x7A, 0x81, 0xA0]], 0xAC00, 0xD7A3, addRun);
}
function cp949_getTable() {
    return cp949_table;
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/cp950.js
let cp950_table;
function cp950_getTable() {
    return cp950_table ||= "A.A.g4X2wnD5wnD2wnDxuvDmvvDFI/BlN3gvDF0ivD55+D45+DoQ10vD6hvD9hvD8hvDhssD+rsD0BwLrNoSCvSrinDminD3inDyinDnjnDijnDvjnDqjnDrjnDmjnDrjnDmjnDoBAvkvDE+/H1+HJgtvDEGhtvDr5P21XzjFG7BF2BuDF/DFtCF4BFsuG/5IvlQmz/DrKnn+D239DEJkByKCvj/D+BvEw2QiwuDCFxruDRnEmDcgguDuPtzuD0HtIF+JkxIFv6IEMF2gCC96BGzQCJCGCF4IH2uuD4CxyuDkluD2JgOp9nD68nD7N0B9hvDK+1uDvplD1D+C9CpBoDrxZwqoBCEFGCmoCiwPo+D90rBMFFFFFF9ETTTTuHrJCkJ1IGGGoFACFhCaWVgICFpH45sD17uDurHuxRE291CMA189DCOC2zWAjlXjBJGg+Om1WwFzFC+DyBwCK6CooBqCKoH+ByJyH2C0B2Gh8CCJCgCYw6B75BEsBF+CkB8pBkMsPwEqIyB2zB2cyCiB2E4dCoKsBkBqBwD2WOWUmH2IYOyzB7jKFJ+BEQiB6+Gl7GQGJCa8BFEEKJR8nBHqCKH0C8FekPEsBkCcFHwBqCsEFE8xC4DCFEsiB4LkBqBoDoYsImIoB6KokB6CoBEguBuFeYoB2C0QuB+Bu/BiEsBiFQMmDoCsjC8bWIWiBCgF8Nn3SJFFGkCiBCFsJdLWZIsmBFoEiC4EHiBqJFqGgBK/jC0mCFuBFcF4EmDZcRCNFmBLJXNGOFFZOa+tBF2jBuBEkEC8d6CwL2aFF2B+GQoIsBF6KokBwEHFm1BgEuUHHCqjCyGmEFuCQFHgnDoNIkVSiDMQMuFiPgDgB8C4OMgBsUmIqLsF9qWkDqB+CUCFyFSehBUTEH9BGIZESGS6jBHFC+BQ2BkCsGPLO4IoGwBF+EuJKJHKhBSRYLNNUTW6sBHFqFJTIFEP+e4B2EbUPLQFqd8CJGgH2BkGoWuC+GH0JW6LJujBHEkFTJ6tBkLFGoQqBmDVJG2+BkEsB0JsEPCKjBIWPfiiC8eHgiC0nCyXoI6jBmFkDmECQKgC2ESCsVMQQecG8EGW4+BodWsB2RiqGh/jBqHoKCTeM3CsCPtC+BrBJHUgBzBS4BRGlD8BzBkCGtBiBifFCuCgE6GFIHkIHCsH+ECuKehB+BzBuCxC8BJjBoBPxCagClBCJXMvB2BGhBPbY6rBKbM8FMlBYPMjBiBFrBmb8E8FZqBXIXJVsBlBV0BubFHgDFG4JmBHFiFET8VgCkITE4GY0BoEHoBC8FbUXmCPYfuiBFkHkBFvBXkB7B4BfCNP8BpCwC3CsCHHZkrBCJwLkQ0GlBUPOtBJyBdG6gCyGkH2B0DzBMLqBlDeqBjC2BrC6CLtBKlBWXiBjBsBMGvBm/BKNyeFFmGHmNqZFWyU4GmP6dFFsLooBylBgUJSNEFuB4bkCRC6vDsE6CsjBccuEsMWkEuP8BgNoBiBGFFp+Y+qZgBOLJqK4HKqmCLERCvgkB+C4BuBeEYkM6CjB3BWpB8CjBNJpBIkBhCiB0BzBgBCxBydHEmBaFCoE+D6DJFEXHOU4HJsJCFHoBgB4FHE2JCgC/B4BtBNLYabXmBhCIqBazDKkCfgB2mBwIbdFTIHuB+Z4CHLeyGJwB5BZkCZSJHOV5BG8BdyZIFmDEHGJC8H6CJAgHvBsBhBCKCoWCLFKXsGiCJIR+F+CCsFHJgGE4BTSeI0BKhCmBtBWKCCjB0fFyCFC8DyEETNEVwBQjDuCVJjCoBFmBQnBKzBoC1CsCHlB3BiC+mBwGoB6DyBFRPLWfcKZJqQHiG6BSrC0C1CGeqBPzCcSZiB5BoCRxBnBOg7BkEuBmJOuMIUnE0BwBnDSHqCxDyCH5BWZOpBwCnB2CnDLqCPlB/BkEpBPSo7BRGTckZUe8BCsFaUHRwNFVWPuZ+FLyO6D+CCgPuBgUCuIFiLFgImgBqlBuDFyHoLtBJcjBSHUXIqTwBcqKvBLmBe/ByBTNRSQtBYaRs5BkCrla0kbkmDkQKJmOERIgRSq6BQ2JmCFLQHsH8CyGWhskBakT7CPegChBHa3BdiCMtBY1CiCbHuBbexC+Z0DFc6KZMEFFL+HCPH2EyEmC8BgEgNmBzBqCNlBnBYmBNNpBsBEG1BLKSnBHuB+jBkIQoBEF2CjC5BicLHFC2ILsC7BI0B/BIjBW0BP6WyDEHHE2F4EHH6IRoSqCOP6FkCKmFaoCuDkCJILIJwIUEIxByBoCkCTP7BJwCFFP4d0JyDddhBmBpBcSvBKTJiBX4BhB4jBKqGiBoCkEOdMOjBQQdkNuQ7C6B9BL2BvDRqEbK5CY9BqCU9CsBcoBpEwCQNZu5BwBE8C4BIuEyKiEsCTsB7B1BoCpBRmCCT5BvCmEnBgBhBIMxC4B+3BcRREHUXX2YiEJIoHVqNkBhBV0BddsWkBiCJCJ+FRJoNa+DHJC2DTFgBCdHUoNqCiBTwTEFFiHsBRmLC6HH+XoIENQHJCijBqFgDoEWJGoC+JcZxBOoBPdeKRsR6CoM2BCnCTU6BhC4BMxDIyBetCTJYZWesBy0BwCCFkd6BqRkFmDP0pBCmNFgEwRFmSXLONOHRGiOGdCuIFkIo7B6MNoRMiGiCKasKkDGsLEl0lB0FwVqBrDsDF9CgDpBjBqD9BNTFxBKmBmBxD+CvBaFtCN8DJ7C4CnCkXuCJ0CFPI0IKTMC4MoF+BHiEwQuChBqD5DxBYmBbyB5CGbuC5BLLgEjCXiBmf6LiBVTqEqQuECsLMGELTxCmDEKL1BJiW4OzKEEHPMGF2E4EGN4JeHlBHOKUdyP8DH+HCPyIgGFFwMSCtBIuBLKoB0BNdMTRgBgb2KoBV8EjBhBqCpBGQPhBqBpBpBJoCF2f+EuCG4HMKbcPRLsL2BCyQsBeHY3BQiB5CyI7JoDIrB1E2FjBLM1B0BnDIwCw0BF6C2GGHH2MyH0CdFlCiBF/ByDxC4B5BrByBZkCHlBWjC8CqzBaWZlBMyW+DkIJGNF8IsG2B5BfSbqXQFHFoGMCtBSFJQXkNoCyBE0FXOgMsEVgB5BsBEnBOdFkBkSNeFVOFPEyIFGTMElB2KGgF4CUuXuJXbFqBCfLIIChBWC8hBoCoDgDLoEiBJGHqCCiLgBnBoBzBMiBfNoBZYfd6PFmBeyBJG8I+GsCCXnBuBRrBF0B9BMJhCwChBV0BgxBqD+BxBgBI9BsBRmdMSNL8ZTHHQZYLERCsjBiDFuCoNoTqCCNiO+EIhBQPPcPOd4J2ELI+GNF2IIPIJy6B8NHPCMbK4FsiByM2P+C4EYS/rmB2fElCtBLQalB2BgBzCM+BFEzCjE+FH8OwD0FyHIkGMFJ0DFSqCHoIwzJv7ImCLnCyBE/BM1BoCRKvCoD7CX6CjDsDjDaqBgbEHqNqCILvCGqBOkD/DCsSiEmNUO4BG3CLqCTrBGqSsFHFHJMkEFFwFLyKFOYNWlBuBtBIUEjB0MqFHJG+HHFQsHC+BoBJC2CCIPQFLkOmC3BsBOkCxBiD1COXPsCjC2BJhBwBxCiCpBkV4CuVMtDmCWE/CjBgDiB1DuDjCPuBjD4DrCGgBOU3BJhBNnBFiBkeRNOHz/H++HQJFuEFgBkCLC8IJSGHT0JniKmkKqW6CdhBiCvDV0DXjBwB9CgExBxCFcQUVChC+qBuIgD8DkW6CsD3BxC8CtBuBsBFU/DG7BiCpC+C0BlE8DHjDYuEtGoCgBpBiBMJPnCH3BiE9CsCkxBedf6U+DG0JFNJK6G6HIRETckNqBAoCKkELa8BoEjCoBEgMqEHQ2FMHPCCgTzCUsREI6IsJE0IOdgBPdIemWIHgLJ6CpEUEGjBEgBtBkBjBF2gBgGLiDCGyE6CLwO1BYOHMb6NkDCFEoVePjCyCbsCnB1BTQXsB1CGSgC6qB5uT41TRXahBgBI3BHyByY0EvBkC1BGVHuQL0JdKCWLfLMsiBgB8EEFJCJ+LFuFLgSGyTbYJWLHdIQClBkBbIRmNIeyFsHsChBJGKL+5BgOUHITGCZmFyCF1gOFkyOs1B0Y+YSqCqB1hnBtBTmBTlBqBCCqmLhxKgICboHFH8H0EqdIsC5CakBNvByBavBdGT+CNhBlGmHzBgChBIpDUiCnBmXiSNSjBWjBLEwNqGsRkC5BkBQW2MHgGPMJyDqC0RG7BkBqLuETEE0D2EVCuHgD2DHwSehDGyC2DM1C0BtCURmHxH4BzBkBViB4QyCyVxBkEhBwCjCJMIgBpBgBZsBzH6HXhBsHzH8BoWOL6CF8B8LCGCRiCxBGRsI+BH4dtCUTF6CvCqBRRiBxC+BhBzBC+DILtEgBmJpHkkBLE0FHqCkD8DJkgBQ2BpDgBoD9B3CIHT+DJrDiDuBlERwE5DwBpBfsBvCgC4InEjHoDoBhC6CVXyrBWShBoBuDnF+SuDLqLlBcZgRjBQlBEeHNrBUC4PoEFuHROXFKC0JyBJgCuCkH6J+GcE6ZNEPNuJFF8EHqGYjBSCCRHGC6UKwLfuBpB3CkEGlBILaEh/T+kVqDsEkD+MFVKJtBYTaMgC6JS4cyBZoB9C5BqE3E6CCEkG9E3B2BjEgDZzC6G3CXzC0CpDU2nBmIPmB1BMQrBawXyGlBiNkBoKoCZQnCIkBMZXnBKL+B0gBgC4CYVSGPIbEFQRiNNL4EcnBcVNctBoTJG+JiJMLMPG2MdmBZoGCyGoEa3BoBlBEVSk4BNLKCFL2PGJfOM5BiB4DGFCuCEyNwDC8NEIPQNgMFqxCSGhloB0iBOJiBRnBUGbuBubTKiGMHH2E+qBQtBkBzBatBSiBUtBM7B8B7BwU0UdMFEPsBhCgCpCuBjBR2RyVOEfFFVcjBsrBK4N4C+EFyEsEkFC2WZwD1C7CuCnCOMqEHTQhBXd3BRgDyOgf0CjCWEelB9BYTRwCjClBqWkDgBsOfHanBmBZqHgpBxCpB4BxBbgCtEiFzD6BEdZqCY1CKT2e0C6EFmByCoqBYmC9BWnDYyCHjCdmCHhBqC5DKuCe3CJYypBUeN5B6BZeP3BwBRzBiCnBmOuBoOaPFgTtBNSF9BHyBCyRCuIjBgBhBFQIZF0O2HeNTIqBhBCjBQEP2I+JiC1BbJdoBCrB0PIC0qFhnF8FHKbUFgIsNwEjGaRyUCC6N3BuBjBarDkhBNOsDFLiLC6CH4OFOpBQITarB8JiE0jBZ3DbmEhBInCkClBhCR2CCKGxCuhBHEyJyBZFRHJMEG8UqIZIELIGxBUJyMsEuIMdEMsBZ1B4DhDmBzBZWHYC9DyCyfuCFgEJLnBgBFE2RHQMGMjBPC2MgFKZWoJkBwJFQlBiBzBwBNVOFFGpBEgNIoFHF+F6G+BhCIEH4BjBwBpB9BoBGTbK0B6zB+PLuDHH4CGHJ+F6BCyJCVOP+OTQoLHE4SugBwZ2IIY1jnBMVhBsBpBNPC+BpC0BwHgJ+IF8K2HglBC0BL3BsBfEGxB8BQxBO3BiSH8VQIeVlBWT+HuCJCqEFuXIEnBFCUiJwGQPGCPCN6CoFiSEmNOfCJ8HEmD2DyCwE6YTW2CtBLNH4BoL4lBhDL+E7C1B0B1CqBpDwDasP8CqDF2MKZ8vBWpB2CpBoCTjD2BGjBQ2BJjC8BvC4BjCqaEsO+vBhCvBoBhCoDoB/BW9Bd+BpCjBsB0CMPhBfqBGwF/F/DoBhBvC0C4pBI7BYPa2KmFG6KWmRFMKJsJ4IqJ3BHHS6MCgKRC/B+VnCOWXP0OHgKEwHFmECiLbXvBiCKVNwClDJoTG4PZrBgC/ByCvBHFQzB4BXEZoCZ5Bmc+GH8HL4CwM+CcRCZEoGkBYYS4C6nBXMH5CImBvB8CpBOkBpE2CoBRonBpC8B1BEc7B4D/BfyccfIFItBiD5Csb3BiBIvBmBfgBKNEjBRQYkckCFsEHwJ6CLsGuRHEH+I4LTGMXIGNH6LFKsFEFJmQOIkBH5BuBQW7CoB+wBMPCFoPEFgDK6C2HQgHgCsJCiFCMJuL6OqD0FibCJwc8HcvknBLNPGQKLsN0KGJqGiM2nBYHRYZZyCNQ4B/DR+kB8BFoBxBiBNJsM2ZfevBsBLqOHJCwHuTV6MJCgITIHKJuGwCqEHgchBMlBT4CPbNkBwCxB0B9B6BnBSjByB+H0jBKSoCmB3CO+BZnBCmBxB2BFHlBiBpBQgBiMCqTJQJi3BLxDwB4BN7BmCfVxBcEzBmC8THqFgCw3B4DOpDoBnBiD1BnB4BX+BrBXbkDhEpIyJhBF+jBYIV6KoEkLQiRiCTNC8PgKQXICNuH+ByCyKRIIP+TPZebsB1BmB8WJGJPGmHF8PGkBjBiBPlC2C6PqRmBNWpCmBhBUNVGU5E0DwBM2XCuDyD4DoXEPH83BqCpC7C6D3BHiBHdzCwDvCM2nBfCvBKiBjBhBHZMuQCkLVUCZibqBZJhDqD4CvEsBRJhBqCVxBEiCgXC6BmHHOHOZRaV2IiDGuI5BYIpByBXCJ2JkGHGSJGfCMmUIPISwLJPSqFCCTiUXLkD/DuDpCfQqBZwC/D0vBGkVCCsF4CHGiJShBsJsFQFKoMdcLXGJM6NsDuD6BFkDTsZEPqaoBevijByqjBjknBKLLI0GyCkDmLC+Fq2BiBajBNmBfHJWHJXmB0kBJQHwK8asBmEuH6B2zBumBlCuBhCkExBOWHuGopBLSjB6BvBENUfkBCvBqLiVEjBUEhBo4BNC8BiBpBhCU6BFvBLnByCxBgR6B6I47BlBjBiChC4B3BWYRJjBPmBygBUMCXY7BoBUE1BmamTMZMFmEyCsSGC4KH0LHKkUfiBN8LsKTKF8G8RuDzE0BVKOJ8OmTMVkBONFrBMwWwD6DJyD0YXFkFY+EgvBclB+BvCKmCJboiB2BFGtBmNwMOdKXwIL+TmBhBKcrCUMeEZXKEK8WCqCgG+UpBEaVLqQbQNoHH8MFGPSHyL6F6YqB/D0DLdvC8CxCqBXqBNbwBtBiqB2OC0CwDEIVKL2ESiDuJOELXWtB2OuBXJKRkNZcsMG8Df0DwGmYaECvBQ4bLwLcnnnBZCgBkcw5BfeZCOqkBHHJimBPPqF4LgDmVHENkLgOgH2gBRI8B5BsGCypBLaOeXKIhBUoJqVJy6BmBjB6BP8DzDtCwBRe2LiF2C6C+8BwBnBNQMGhH2GZOrBwBCsfTcTFOFOrBoFgBySCsTMXC6ZLS6JwMVKLNKiEuQEPNiBqKE4KuGuUKhBRoB7C+PLCGJPGgVeOhBNgBzBiBbmBLdIcpBSjBoR8KQoHHFGkVJVOHFHWZyCgCuGwzBvCP6BZE0BrBrBgC/B4NwVgB/B8Bb5BeFaE+WNabI8GiWQCClBqBJ1BWgTHmDsIEFLE4KgKCJCyPPGEP+THMJHwLyGNHgboD3F4E5C0B3BpDqGnBlBoBvBPqnBLH0OM6BqECiIkDkH+G8H2MH8aJFE6YG2UmEcHHkGY12lBkrBwB0iBF+lBoiCqoB+EgsBHWObL+LoSyE44BRsBTJSrB+KwBsDylCCdObsBH2eCP8XHiTuBqFgUCP0WCLiV+JkLHmGqWLEbIHqM4WQLMhBM8OgLC2HFsVC0Do8BvCmCER1BSFpBwkBJKnBqa2CiEmTgBdFoSoLmVSEHNX0GwIGyTLIkSmCmcXWWgBNHGzBCJ4jBCPI4QPJCEqE8HEM2EmFCJCIsGmIHhBsHwGkLiEEwEFF4HFmDtDTgZWE+XoDsB1/mBi3CwjBEkxB05hBrqgBqwBIFF0wBcgdJugCTJRu0CGQfETE6eM0EyEqNCkUYwBmKFwNCqWiVuJyLHodRIPQ0iBCWjB0RnRkUEF+hBghCbYtBciBmgBSOrBIiWFVOke0BLhBgBbVkB8aCiXXoBlBXaP+NP8F4NqSJkjBjBa7BImBRWtBUWdgBmfuN8CsEJyD0H8BkGPEgGwIG4MEmP0NFlBI6azCgBTCqSILgC77lB+6BcFHOuiB2lBEyDwHkd8iCC6xBLI4cgEo8Bi1CfC6d0WmVkZEgsBGCF2Z8CqVVSiK6rJlzIFKyMmLyd2Io5BHuBxBWILEygB8UqF6DuXLPQjBWmaH2XTGJizBsB4kBtBPme8UmZ6IFsFkIIMH6dP2mB2DkDsE+CGH3inBw4CFCilBu1BgW8iCC8xBFwHmVihCQXuLypC8c2I8iBHoZyW4nC8jBJ+S0lDqBpBwgBFFH0UCgFsbEKqZsXEHmN+E0gBmnBICIHPRsbqVR4MuGHiP6OHJHgJoIJ2NTyYIaXoOiFyCkES5inBF44CCFqrColBH2XgrBoyBq+CsF+uCMuyBmWqKmOHs0B4qBF8hCFiWk5DJ4ImYqZyXC6Mse2vBY0uBoIHyKyO+PToIuE8SzBYJuZG4VuDHyCzskBywDyiCkyBOFicmiCy8E++CyZFC6iBEH60BqlCMifw1BqwCFm9BJGmwBsQ4O6PL2HJkYEF8YyLoFpikBuhBkkGizFkhDoWw3DuD6qEEwCgzBFGhyEmqFoqCyqButBKLiIyK8ekMqDsQyZiIyI+GNhogBkiG40CwgGC48FoYguC+xBgrBHggC4OuX4Ew6BzmXq3D+7J4tEi1BwpBE18N+vG6wB0xBurBH0/D8nBpqJ0iE05En/VikUsMyuBE76QjjXyBw5BoSuG53CI0DqEykEozxC/5uCowBr2Iu3B13B+BoG8CMF+sBmW+G4Es2BkewCmuB8ei+Di9CwBuE0iD/gSU2KbYTLJizB+Q+Cq9BmfuBilBE6IwCwDFgZ2HCsU+jBsEo8EgCYLLknDCyN6iDitDm5KjxjBSmBxD8BpCcVgBoB5BE4BhBhBjB6B8pBiGXMqJ2HJ6C4D4HytBH8ELSugBmELQXEROsd8LesFHEgWqJc6HuByFgGFN4oBCKJILVMPUy4BF+UNFEFIJVouC6CWSdNSVAoiC4eqFwN2ZoVq/B2tCsyBGGJC68BgzB0xDHER64CCLE9sjB5BsC1BSgBvCwCtBY/BsB5CKWiC6iByCkGCE2I0FyFc2BgKMdyChB7CEQdoCiBf1BLkCsqBRH2FGMJCMmbyDqGfOVVmBnBFuBP4eGqJCkGCREHQTLYC0UyCG4HHELIuHuB0FH2FFF4BNKInBEFsBZOGIbqkBwEQCIdvBSFXgBMlBKZCksBwLGFFE+UCiBLVLoBjBYhBooCwE6FlBGwBMG/BHPgD9CyBaMvDYfqBkBq+BKwe2FHKENRU+MCLHuaF0F2O2rBsvDgGGVCSmfFXQECVRm/Eg1BX+NCGRQR+4CTMH3/jBoW7BQTEMlBHoBNd5C0E9C+ClCOVuBWTSbjBkB3CE+iB6BCsHJkBtB0I6EgDqFCkPTCehBK9BcG1BMOfsC/BfFuDtDGJkpBCqHENHKFKSZKTnBKoB8YwD+GIoBF7ByBZZKMkBtCWEOrBkB0ZE6CC8KEsGXLoBPRGdGSZOJXOgBPXgXJI8QP+C6CLFgGMuERdwBxCwC3CY2B1BGaXtBE6B5BHNJkBufwC+GM4BpBrBWmB7BILWnBMOooB0GkB6EdOaXdOOCTTmBFqOmB0H1BiCG7BI4BnBHjBwBFnBoCfOvBPGV0Bg5B0FH+F8DqHwFFEtBpC6BxCyDjDwBfTQEsCIjCU1C3CkB9B6F/B+GpGPxBwE3CyBzBk8BGpBadHYIrBuBxBse2GZYhBkBXCKfIkNJWRLHWhB+TUsFH6EWsRmEHFIkQGJCFJ0UJqIkLE+HyXuIuzByF8BZoBJTkX+H+BtBlBHEyBfMa/B2BPbROwB/B8BdrB68BFHu+C23BROPQFC0NCNGJw4CGFHQvnjBTalCsBCXkBOJ/BTuCrBc7BKRkDulBIsHC0H8D0BFEFiS1BWTyCbykXvlXVuCjCcvCjD2E3B2B7E2G/CowBxBIzBUKHRGVSWZN8VwBqE6IJeiBhBrB4BEFPnBaI7BaSCtB6BXR0bmKmIObUbeELlBHEWJNRHOgBwBgQuCJG2IbHROCiGsCuC+CgLC0B6BrB1BabCiBhBbC4B5D+BmBaOmd2I6DHvBwBZzBaqBJrBHSkB3B0B3BZglBCsGoBsHtBgBE1BSLgBTc9BsBIZgOgLgD3CfiClC4DjCzBVaqCRN3CuB3BmEFTZlCVoBwBQ/DyEvDsClC/BuDZ8BlDRsChC41ByFCiD+BCO+DsQWRf4BE9CTjDwFhDoBgCjCVlB4BoClEsB8BrDWgD1DwBWrCyB1BMs6BzB8BdFhBkBbuZOiCGEN2FyBGEbULJiKsEXKJbJFFsD7COVIEfkBgSC+DwB8FE8M0EmENIpBGF4O6BUdUFFNPesTCFPFgJTCMTiLHkF8CwXHKiIIRslBwDLgDwEMIkCgKlBwBhBVPaZ6BXEnBUbKOc1BiTiCkHoEoCNahCuB5CoGhFtB6BTZgBEsBlBNPPPLyBRPy4BJOV6cYwBEFyWgDE02BgnBHYfgRrDCqBjBRQGJ2QFgoCNCCVGjjjB1BCWcatBvCF8DGZvD+BIGMaPCpC2UyDFsDPEKkJRTWXY0GgE+IuYrEoDN5CWhBqD5BIG9BqCbrBwBhBLzB6CZOqfyMqG9FJzBWVFLHQOQxBO4U2D8MJsB1BPOdmBoBwT0DKFsFkFHuJkBlBEKQR+SF+HKLCsIJsDqPJYvCgG3BTiBlB2B3BiBKLjBoBf0Y4C2K6BqE3CuBhBYgK5KiBFfpBuBdmCLI7CyBrBsCV1B8BxBOigBL+HJHuIoBzBSgM2QN8CxBOeG1D0BtBwBXCC8BXjBxBZCiBCK8BpBtBN2wBEHGEwDoxK3vK6FHGNFI6DoVxBiB1GmFgD3DSUCiCLiGjHMzCQRsDxCW9BkCqB1GwDkCdCG/G4GTCT0B20BVHWnB6mHxlHZNWCbRTkBbkBgWqDFFyIPPSTJOKiNKWhB3B0CLKdXQRQJJeqPoB2CyDGgFgBPQLFVG+M8DmFHZEFgBnBGGOI2PQXkBPRKJXOSVMkSMbYVFFyJbaFJfCFwKELKHJgFuDbcfSRCGNQiXYRCLITwJFbJSHJWdJJ+kBIJCJH0DLgDFHqFuCNgMTMLWPIgQ6CX6QPsB5CuD7CgDxBC5BXK+BWpDcnCmDgBxDaLsBTP6BHMMtDa8BrCgC0wBF+EKnBVGYxBelBIctB+BbOKnBEXcdG8awCOLahBajBmBNXOqZojBemCwCFkNC4DCF0RC0SVYJLQTP+NSRQLKdELIO2GHqIYTioCE4FsiB2f+EjrmBgfPVJCdTiBoB3CIbyBlBuB9E+CyBSCT/BP6CI7BP8X0JCFCuGJyF8Gwd3DgBE7BXsCgB7CFNiCd1DqCkDxBtBc5BaIU8bJmPwBnDmB3BuBWpBeUjBkBzBrCuD1BZcdMZ4CnBmB1CyBU5BTM4BVuVmQTJiBVvCJuD9BcKM1BgBdrByBZfsBpBqEjFcrBkBmCRnCSIrByBqRLkFFwJoMpBiBJKrB2B5BwBFvBgC/BgBLc+QX4HEIRkICkGNQ0OKXuDfSwBNoBZGtBxByCrCkBZGSdinBkDoCTN+DhCcjBPmB9BhCuBQnCgE3DsChDgEnDuC1GmGxCYLeL9BkeyHuJLPHEKqLgWaQWhD+DJ0KxOmDQJrDF6DpCzB0BvBlBMuD3ChBY4BNZoBxB0B7CEqBNHdwrBJGwFHHH6JqZtBQFgMzM4DR5C8DnC2CzDuBFVzBsCVHwB3Cd+CEvD0BpBYPMiChCyCvCXqBzC8zBkBvB+BpCuB7BmBlB4BrBEMYpBTHoBVW+WJE6JPjBSMfHVecyG6GCJcJLSRPCEYFxBmB2VF0GGJLIF8LPyEqGXHGCFSzBqBPkRSVGJCvC8BUmRECROXyF8DHHuJILoKiBpBhBUfCc5BiBdmBPCCEK/BQgXGHYiJONHGU1BJuBKVUhBpB0jBiDMH8CCEXOPqFFJ2CLI+MYbCiBfYfEbiBXI8OsCNMPHiE2RkBI5BpBRgDjD0BfmBGrC8BoB7CKQgBHchCdsCSxCcwBlDsChCsCzDmC8rBJwGTUFGZXuBhBPImBzBMMPmZsDWkBPOjBVeHRcfCLYOjCMNmPmFEL0FVIf0hBCgC+BuCuNHHkEKVKCsRKFFNQkU1BKUjBoB6MNKGHhCsBJ4GCCRCsJOJCIrBoBhBAWhBK24BWCmPhBHKH+E0KyJgOiL7vkBPFSpBuBjCQCctDmDXjBIuNoH6TFkJEyesBJOvD6MpKhBZMqCrDiClBiBxCcyBxCqBWpB6X4Ra/BIQLIpDkFpCVFuBWVTUFZFcqS6U5BUtCuCLvC6C3CwCMxBwBxH4EKYrBO6B/CCcedGS4U9BHQJRG6DmCsQWuC3CSbX2BJMnCMuBtBbuCxBVelBGXGSI8PJsR6EFK6RjBkBqBrBX+EnCuBWlBjB6B5BGC9DiEoBIdlBIM8TyU4BF6BsBEM7CyN3K1CqBqBlC4BE2GnIlC8BFzBmBNlBIIFJuC1BCwVoDEPTWJsCgBeiCCyKjBcIhBOhBO8I0gB1DgDzC6E/DHM6B1DgCbRiB4BJ9BnBqC5D2DuG7L4FnC1C6E7BzC4CFrBkCFY1EPoBOapCoDnDoB2Ce/FinBCGJuFECLuCkDC4D2cyEzCyC8D7EO4BxDmBC2BqBxFsBuBZgBvBzD0C+CSbIjDVuDgBPnDxBakCiB/DgFrBkBnCmCxCmBlDmCqsBHgBrDkDEfCJepBQiBhC+Sc6CJFKsIRoCfcCbUNRJiB1CiSHGNtBGMWGdFPWViBwMmD+DJ0HdMIVCId6LJuE2GJQTIGJiJamHGVgBGRGCRFXGiRFFHiJORQToJ4EHqGhBQGGCfuBpB4VLSRsLsBbjBEgBE5B6BlBc1BCoBzBalB+eqCA2DHqDyHH6K3C8GMOJTXepB2KOQUuDCqDqMmJyCyCpGuCyC5CJuBPyB3ECkCTrCiErCOdsC/BvBEO8B7C+DKlDkDZrEgD/BoCpDSwBwCjFwCC3CsDrCUwDjEkCytBSGpBeVedahBeJnBgBxBsXaFoG4B/BFOHTKNKZ8EzD2MEFqEJkHFrB+B1BsBrBYXQRCE+gBiCFyDGfQL8MLQ8ENPPcKdKGlBcnBySOEFpBOVefaZKNOZmUMNsNqCzCNJWhBCKFMHH6FENEHgKQ0BnCsBWxBJbiBpBHQHkCtCyBOZHnBgBo2BiBFGsPVSAPJiEKN6CF2HGHwJiKiE0/BkhBvnoBiDsgBCMzBqBKvBmBPnBgBRVyBHpBC8RkKHEs0BuBhBGNFkB9BmBjBoC3CkBtEiEKYbfyCtCWxBiV8ToBLtBHLqC3BRcLWX/BqCa0I0cJMlBHRGNcQdUhBQSvBCsBrB1CqUCqEmB6Tf1B0BYPfSFN6I8FFLEHyHMPILwH8GHyUiFhCyBhBLLuBxB+BvCsB+Nu0Xt0XCFga2CPoCCVsBGcerCXEgCHtBxByBSTwBbPtCeqC5BC7BrCmDkBdpBgWkCgEkLKQNNFcN7BuKqkBRxCqBmBcnDKoClDQoBCgCnDrBsD1DSuCtHuIrEoD1C8C5CiD/BxBkDzClBerBoCdChC+BpC2EhEygBFHFKRyFinnCnhnCJHkqB0Df1DgDlCbWgBOYWtBGpC0CnBR4BxCwC9BWIwBLhERLFsBJ6Bb4BPpDsBZmqBYHgBJhC2BIeKfVhCqBtBOoClBhBEhBQYoP6DFIFH6KKRFKSF0PKMFKxBcHbGMM4I6BFF+B2FHr/F2mG+BbbMHJFuBtBNVOO2J2BuCuHSfGGcHpBImBkHsKkBPNZgBjB0B/BX+B1BqB5BgQKNLuJMRIHYhBOZkJFL4E0HHQMZQdaHFhBsBHpB8UCNwNHPYfKZmBpBOReOjBRoB0dHLGyDFCmDoEkULsB5BYfMellN4jNuBhBO5C4B2L2CNLCE2qBnLsB+BEqBHzCrBlBqEhCxD4B+CpCF0BFvByK1KxCEPqExDoDvEkB7BjFiH7BkBtBiDgBxDoBHK4BqFxDpFWlBJoDqB3D1BoDbyB/B0rBRdoBnBrC8BuFtFqBNTZsBTgdZCeJFfGoLqBmEKFJFCPS+IeR/BnCuDUChBaHdKiccF0BFC+BHsE2JuCNCHKLC6FjBWIJ/BwBPFIURQiRRCFICPQsUpBIIbkNJCCIHVE+FwNSnCS2CpDiDRoCtF2BLsCF9BgBMO1D0CchEkCcpBiCrCIRSrC42BJCJsPHKsD2CENJ6HGP4JH6JyEEqLEHIuPH+K8YEPwZ4HxhnBnBEgBUzBcdMlBwBGFbJuPuKuGCoE2H0nBnBVKvBkBY5BiBlBTkC1BNP+oBdmBOnBNHZsBlBYSJzBWKdwBN8G4GgXiBVjBoBjBkBHOlBHNgBfFLcVuJwGE+H8RHJQbMXkBFFXHgBrBKwNPoIRKVaRGRC+GF2CsEqXLwB4BkBClC8BPmBbjCqChCS3C8CVZkNHG+fiCaCsBCLSThB+DzFmDrCHlBOYjB8CjE4CFnBWiB2P4CgQFFqGF6B8oBIkB1C6CzDyBLe5COZwB3B2BoBhBeIR1B+C5BgBjDoD7BjCsBVJ0DnERiDdjBgCmYEHkFkCyD+sBsCLiBiC9C8D7DkDtCoEtDYhBkC1CtC4B2C4D3HZ8DkBjBWR3E2BMoD/DTRkE9BjC6D5BnBgBvBwBqmBQRVIJYrBUNqB4KcmEHH+KSGNqRgBHGJZMiJCyHkBqIfGQLRSmKwMNQJrBiBlBcI8STSRN3C4CdMNWXCmPfUFFFGhBSH0J8B3BFRHiIEiEyJmBnBMFKVFcdVkBrxUoxUUnCwTGJH4OeUhCMsBFIzCgDXCI9BSpCqC9BMONTuCya8GCRqEwDF4SJJGKFFyIioBYJH0BmBbvBCJaNYWpCjBsB8BpDSmB1BfkDIlDaKR6C/D6BwBhDsDJHQ5ChC+ciNjBIkE5CnBjBETCuCxBoBJOvCiBTEc3CuCVGY7BgBrBXqBhCqejBSOGjBaPIZLFiLGHF0ECJkMnBfMJMsa0C2GPO8LkHRJajBYRGFFRCG2QJFqhBRGCJHJSJP8FTMPiTF/CoClCqCbqB9BwBbgBnD6BzBmC0EjGbkBYtCUwBxBLKYa1CQiCbnB/FgnCE6FwFoCJGIJCRQJH8EFwEsJmFHMqJFsCXCFONSyOiDGsFgCHiZEibz6mBG4CzDalBOYhBYgYoGHw1BPSxBWQFJiBC3BdSlBiBPfe+NgZfmBlBEWJRL6F+fZQPFYZSVOKHSuViTHOdehBCULIRG0MbELs5PzxPEEuGwGwdTXuDFf1BiBT2BHfduBVrBxC4EyHgkBCqCS5BiBIdLFCsBLxDwE1B6NGFCsDiQNRQIdIg1BKgBnDkB4BrCd2DlCpBXwDChCwCtDLqC9BjBwFzDnCoBiBlBlB6BNmBYvB1B+ChCpBiC0TmFHFG0FFFE8zB5BuFQ8DrDNLE3CpBqD5C2DjCXqB9C4BjCHM4DFvD9FgGSiBvBwC9DuDnCqBqBnDmBdgBsjBJrBoBjBPcWzBORKJQfUWoOC6LPWJHKRFQoSCLNLOEbJ8IFsHsKRNGFMVadgIJiPCPFoUnBmBJIJKbNIgNMFLKRtiHksHwHCFmQmBdnBiChCSgBtB+QEGF2S7BcJjBSiCVrBeNFHhBsZqDGJ+DHFCPC2HE2TLFVYVH8HwDGFHHEktBsB7ChBwC5BNGiBtB4BZlC+ClDaGzBqDzDkC/BbOQqBzCF4CzByCZgB7CNgCzC0DZhEOFS8BOetCaqBkTmPYkByG/G5BLMVcRVYcJ3BHgBHiBJabnBQvB2CPpBICgP0KMOVWpBeNJNwJCFyEELkOVf0BHE3B2B1BCIkBtBVE2BoWciEqFPPcfESwLLIPoIECFS1BKNNOYpBHKNQNEiRTbCKEd2VJFTGmMLHObOsFGVCL+UdLwBpCwBiCnBRgBnBKlBkC9CqC/BHKuB1BObsBHQvBC/B2C5BnBusB+CFECmPHgDiDEPuF+CGPuEF8EFQEFTNW0IqFfsBECHsMhBCGPNYCdWZsOwDFOFFoFJmCYJZeFNTLO+YHECTeRRCYJF8X+E2Dr/mBVGEV4MqV4K8oBjBaIdJSIrBwBoKF4aZWXNOPSglBCCKdFJKiBfKHgN4bITHaNHLHSNCIkLHQyHHFCJqGgHgeUnB8ClBiBNUnBIR7C00BFPFPbrDyDuBuB3ByF2EJqCqSXCSGnBHFiBsFgxBiD9B6BtDqD3C8BeQ5BX1CiDhCGCwCPrBFI0BPVrCiCTFTT8QFCgFE4BF4DFEs6B6BzCmCZiBP3GqGRhC2CnC2FhGQWfHoCjBRvBsC/BiC/BEHohBJJR6BvBSQXJOnB0B7BSmBiM0MJIRKFoR0BKbHEWyGoH8KHGWXQRJH0I0CmLEGNFMfGHqUWLIbITKUfmM+JGF8GCJLKsSIGXTeZagBtCqBTPcpBMkPCERgUcXZkBdNaRIOxBGMVMgBF8RuDHsD6D0DFkEoUZOULXILOHIjB0EkG8vBlBqC/BKaVzBK6BpCgC/BYX2BtC4BqBpC+BMjCiBR2CvCVVgBMsPCFsTbOLFXRoBChCa2B/BUW1BeOHlBoZOSJRShBMPWJdiN8OCeCzBsDjDNgBzCqBEMsBjBWqZHoGREFEwHCsDC2IUPOIhBKGlBc6HwHTMJMHJiUECUmHwDC4FJLCuZVvBsB1BQ0GnEGlCOlBlBoE1BhCFnEiFpC0CnB3BH4DnDiCtCyCeLZvBTFdUVN0BqqBgBhBNLQXO2O0CsDMHwIHJ2FO4DPEiPNOCoH+EHRFWdMFHiNKZM0DGFH2D4EICZCJMgBFHvB0BzBU4ZfQHXoBbNSnBQKwWHsCFuCmCuB0CxhnBFJCLQ0c85BRRHFNGJColBHNE0lBTYhBQNFQF4EqHocoLHmVJugBfM0CRIFGXgxBPPORGwJFqDmCuP07BQtBmC7BqBLKJxBWNMnBoCLpBnBsCbtBMKwMiF2Fk8BpC0EjCcRgBPFTmBtBIKwfeVSfWfgZNuS0BR5ByBEGbSgGJoH8LIH4FoE2MXMIFHJVuEkQSIRXkBbIKsKJmLFNCLKmGCmUS9BaFLkB3BsBzBcMPHVIQvB8BP6NoUcKhBohNjhNf8BVM/BkC7BUNaX0QyDFFsHHyD8YQOHNCZ4CiHFCsyBJcuBnBUtBuBzCwCXGxCIYuBxCHlCsDOjBMWG7BgCjCKJbJiCTcwMqVrBEuBtBLYLMf0BPFStBToBKvBCQRIgC7CkYHQCEgB5BU0GCFmE0SPHNbKsBpBEEfKNHqBVMoTgCCFHqCFoGqH8NFKJLN2PJoURyLiGORHKCLEggB/B2C5EfhBoDrCGyB9CMcYiCpE6BcnCHJJiCKG3BJIGwBnDU6mBRQPCfsPCLmHFRILgIMNCFuDF4B+EEKFLHiOKHQFJHGFuGUHgGTPECFHICHM0L+DFGN2EiFaXJUNGF/B2BHcmYaqClDTCMToBJNRQJz0OuzO4VFGkCuBiBgCGoCFFiD2EhnnBLy2CGNEELstB2c4SqV4Ky2BMaERKNtBkBqxBIRNQCRuJsE8PJ4+BbGmC5BbLepBRgL0GiE2/BIbGcPhBN0C3CNkBsfHPSPwXiUOZWJTIMiFFwUOZVEGE2EsB8CqNToUYMZMCF2JFkL4bYjBMFajBQCPEU2iBbKYZSJfcVLiWHmE4H2VH8IFq1BiBPEFhBCOSJNWEPJrBI2BiF7GFM0K6XFLReFNPmBhBjBOVyBtBUhEkDCuCdbZqXTGJPSTgeJLeJIiBzBYCdbiBlBeTXsBCJuQkDmCFFsGKHH2VKHVFOMCbFMLWtBiPE4diBEyGJCON0gB1CKoC7BCrB6B1B2BbOlBdgBKnBmCjCgCfGWlBC4iBHiOmCEzxc4xcRIqEFEsICPERKTEiDCJCiCqFqGwINHoNLHGVYRNCFyL2B2CLmCWoBCF2HFJLCbE0B9BaZG8ZVLNgBjBaJXUNCURCmTHkFiCFqBcKFFFmCQlinBgWgG4LsvBCREC6iBEHsD0iBmoB4K8U2jB2wBQJLECqHyFFgQwgCRrBIOfmBJb0B7BHgBiI+E2F4gCaRXoBXKnBYTaieHJNE+JHFHyiBPfWkFyUwWP4C2SHKNNMiJsL0cQJdcgLH2YFETMTUTCbkOFwDEgDqEyH8VH8IJCu4BKLrBOMfJoBKKjCMGRZ8BXQlBG6hBPQdiBEFNXWVUT+VTLSNLIL8C8CF+DyVTCXkBEHVSLhBeI2OmDFmC2GCkKHEHiMUNVIWsE+IFHEgG2YFgHJgjBxBOduBXwCdjCYjD4D7BSyBZflBSfiBoBqZ4FqQuECLH4IGFsC4HJGPuGHHEyIFLkGkHNeTMVMHMLNHT6KwEFGH0CkLZHKCLa7BEoBjBJWjBWR4ZSQPGxBcTaIhBnBQNR2BnBOMpBSKOhC2SJ8C2DgDkBWQlimB03BEH+iBimBgoBsSgNujB6xBFFH2MwQN8gCJPHgBTJ40CRPOJJgBXMNFMNTaidmJoNF6TgfFmB8C8NCHoCkTHGLIwI2LHyIiVFCJHwK4YEEFyToEyHiWHiD4Fw7BpCCJ4B5BXaILMhB2hBVKLE4UEkF6DwWSdUNCCKgkBuNCLoNJHECkTqLHqHHJulBOzBoClBIvBsBNuBhBbzBUVeMOLzBclBiBZJevB0BZudCF8UyICiEiGCLiG6IHUdFO8NCJNHWdISZyJELyECFyPJlBaY3BuE1DMTgBJZqZPURZKTUIbOapBSROKXI2BvBpBeiPCF0EFEFyEH4CIHFLuDxlnBF8VF2iCPyoCFmoBGiS2wB6xBs+CPMZOk0CKHLsdJFoWwZkVqW4VGHoyBF8JuZJENM+L6GoH4a0jCiBLRGRJaMdFQZMmgBbHIGTc8BkSLIJ8I8XFpDoDoZG0J8NHiNJCweHmHqoBLNdmBFbQhBYZmBhBmbFFiVIoIiCkIoGJPuJHkOGQHHFRI6IuECHmCuBwNfFeVINJqZFKIKEIlBMHTPwBtBf2BxBL8B1ByB5BuMiC8EEF6CJCsB4BsBF6C1toB4gEFKqqBydwoBLgS8iDFKLw+CJmQukCN2cyIqNwVJGHqZ+DuoB8H2LqeIJCFyJJ+Z6LuDslB4Iw8BHRKGqfLHGN2U6EF4DkYKHGFPqZ+XFKTHKwMCoeowBGPGTHEJwvBmKsIFiGwIMkPITERCFQH+HwEiBe0BFgPCVIZPaNNJHURoaVWLhBIWZaSjBFH8BjCOwNyDoEHFewCyCYtmnB2V8kDF0I0d0oBslVjuUirBCoyBLgHoVqiCJ0LgpCFuc+VFC4uBmWkpCF8iBs9B68BKREZSEifCLIkUHF0I6YCJJ4LmN8X2MFwlBqqBdOPMq2B0DqlBEoMiTKTPEHSGdC4aLTbOYrBiBtBYTWHfSOFZIoNaiCkBqB2BFFYWiCFH7pkBPgoC8R+rE+boiC20CCLEkcurBS+uBkW8HFmrB4iBiPmuBq9BofFHqBw0BwwBJgyBFIwqBJ2nBgGJG+H6BwnBsHmIyQGFLLCiaLQLEFNOXHM2J6HuC6CnqkBylHyI+1CHEu0CmcmI6yC+V+yBC0ImaHEHs0BomCgzBCFmIwZ2wBFF08CFCCCqtBwS4OwwBKF6ZCEFEF+ImFmB6DgDEFF5lkBu0MwgG48Fq3CmP4xBgrBGHF0+CmhBFHG8ZFkOmByJ7zXJipGk3EmdFC81B6P4gB+BioEuSuFoJyEwLC4LgvBCgTl0esxEwwDoiK2lEy9CHu+CFqM0uBj/ViiKm1CmuEq/D6jBnkUq/R8gBkar7WyjXyNtD8ExxTujN3+ErhYs5DolO96Qv6aiBhBQWVVcbZiBhBQWVVcbTiBhBQWVVcbZF4BCFmCA.gICCECCCCCCCCCGCICCCCCCCCEECCEEEEEEEEEEEEEEIEEECCCCCCCCCCCCCCCCCCCCCCCCCCCEEEGCCCCCCCCCECCCCKCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCGCGCCECCCCCCCCCCCQCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCGUUSCE0BsBIiBOiBOW0BCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCECECCCCECCCGCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCIECCCCECECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCECCCCCCCCCCCCCCCCEICCCCCCCCCCCCEECCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCEECCCCCCCCCCCCCCECCCCCCCEECCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCECCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCICCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCEECGCCCCCCCCCCCCCCCECCCCEECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCECCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCECCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCECECCCCCCCCCCCCECCGCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCECCCCCCECCCCCCCCCCCCECCCCCCCCCCCECCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCECCECECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCGCCCCECECCCCCCCCCCCCCCCCCCCCECEGCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECEECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCECCCCCCCCCCCCGCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCECECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCEECECCCCCCECCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCECCCECECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCEECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCGCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCECECCECCCCCCCCCCCCCCCECCCCCCCECCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCECCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCGCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCECGCCCCCCEEECCCCCCCECCCCCCECCCCCCCCCCCCCCCECCCCCCCCCECCCCECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECEECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECGCECCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCEGCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCGCCCECCCCCECCCCCCCCEGECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCC.gswCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAiEAAAAAkCAAAAiC8FAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAisBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/gb18030-ranges.js
let gb18030_ranges_table;
function gb18030_ranges_getTable() {
    return gb18030_ranges_table ||= { "uChars": [128, 165, 169, 178, 184, 216, 226, 235, 238, 244, 248, 251, 253, 258, 276, 284, 300, 325, 329, 334, 364, 463, 465, 467, 469, 471, 473, 475, 477, 506, 594, 610, 712, 716, 730, 930, 938, 962, 970, 1026, 1104, 1106, 8209, 8215, 8218, 8222, 8231, 8241, 8244, 8246, 8252, 8365, 8452, 8454, 8458, 8471, 8482, 8556, 8570, 8596, 8602, 8713, 8720, 8722, 8726, 8731, 8737, 8740, 8742, 8748, 8751, 8760, 8766, 8777, 8781, 8787, 8802, 8808, 8816, 8854, 8858, 8870, 8896, 8979, 9322, 9372, 9548, 9588, 9616, 9622, 9634, 9652, 9662, 9672, 9676, 9680, 9702, 9735, 9738, 9793, 9795, 11906, 11909, 11913, 11917, 11928, 11944, 11947, 11951, 11956, 11960, 11964, 11979, 12284, 12292, 12312, 12319, 12330, 12351, 12436, 12447, 12535, 12543, 12586, 12842, 12850, 12964, 13200, 13215, 13218, 13253, 13263, 13267, 13270, 13384, 13428, 13727, 13839, 13851, 14617, 14703, 14801, 14816, 14964, 15183, 15471, 15585, 16471, 16736, 17208, 17325, 17330, 17374, 17623, 17997, 18018, 18212, 18218, 18301, 18318, 18760, 18811, 18814, 18820, 18823, 18844, 18848, 18872, 19576, 19620, 19738, 19887, 40870, 59244, 59336, 59367, 59413, 59417, 59423, 59431, 59437, 59443, 59452, 59460, 59478, 59493, 63789, 63866, 63894, 63976, 63986, 64016, 64018, 64021, 64025, 64034, 64037, 64042, 65074, 65093, 65107, 65112, 65127, 65132, 65375, 65510, 65536], "gbChars": [0, 36, 38, 45, 50, 81, 89, 95, 96, 100, 103, 104, 105, 109, 126, 133, 148, 172, 175, 179, 208, 306, 307, 308, 309, 310, 311, 312, 313, 341, 428, 443, 544, 545, 558, 741, 742, 749, 750, 805, 819, 820, 7922, 7924, 7925, 7927, 7934, 7943, 7944, 7945, 7950, 8062, 8148, 8149, 8152, 8164, 8174, 8236, 8240, 8262, 8264, 8374, 8380, 8381, 8384, 8388, 8390, 8392, 8393, 8394, 8396, 8401, 8406, 8416, 8419, 8424, 8437, 8439, 8445, 8482, 8485, 8496, 8521, 8603, 8936, 8946, 9046, 9050, 9063, 9066, 9076, 9092, 9100, 9108, 9111, 9113, 9131, 9162, 9164, 9218, 9219, 11329, 11331, 11334, 11336, 11346, 11361, 11363, 11366, 11370, 11372, 11375, 11389, 11682, 11686, 11687, 11692, 11694, 11714, 11716, 11723, 11725, 11730, 11736, 11982, 11989, 12102, 12336, 12348, 12350, 12384, 12393, 12395, 12397, 12510, 12553, 12851, 12962, 12973, 13738, 13823, 13919, 13933, 14080, 14298, 14585, 14698, 15583, 15847, 16318, 16434, 16438, 16481, 16729, 17102, 17122, 17315, 17320, 17402, 17418, 17859, 17909, 17911, 17915, 17916, 17936, 17939, 17961, 18664, 18703, 18814, 18962, 19043, 33469, 33470, 33471, 33484, 33485, 33490, 33497, 33501, 33505, 33513, 33520, 33536, 33550, 37845, 37921, 37948, 38029, 38038, 38064, 38065, 38066, 38069, 38075, 38076, 38078, 39108, 39109, 39113, 39114, 39115, 39116, 39265, 39394, 189000] };
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/tables/gbk-added.js
let gbk_added_table;
function gbk_added_getTable() {
    return gbk_added_table ||= [
        ["a140", "\ue4c6", 62],
        ["a180", "\ue505", 32],
        ["a240", "\ue526", 62],
        ["a280", "\ue565", 32],
        ["a2ab", "\ue766", 5],
        ["a2e3", "\u20ac\ue76d"],
        ["a2ef", "\ue76e\ue76f"],
        ["a2fd", "\ue770\ue771"],
        ["a340", "\ue586", 62],
        ["a380", "\ue5c5", 31, "\u3000"],
        ["a440", "\ue5e6", 62],
        ["a480", "\ue625", 32],
        ["a4f4", "\ue772", 10],
        ["a540", "\ue646", 62],
        ["a580", "\ue685", 32],
        ["a5f7", "\ue77d", 7],
        ["a640", "\ue6a6", 62],
        ["a680", "\ue6e5", 32],
        ["a6b9", "\ue785", 7],
        ["a6d9", "\ufe10\ufe12\ufe11\ufe13\ufe14\ufe15\ufe16"],
        ["a6ec", "\ufe17\ufe18"],
        ["a6f3", "\ufe19"],
        ["a6f6", "\ue797", 8],
        ["a740", "\ue706", 62],
        ["a780", "\ue745", 32],
        ["a7c2", "\ue7a0", 14],
        ["a7f2", "\ue7af", 12],
        ["a896", "\ue7bc", 10],
        ["a8bc", "\u1e3f"],
        ["a8bf", "\u01f9"],
        ["a8c1", "\ue7c9\ue7ca\ue7cb\ue7cc"],
        ["a8ea", "\ue7cd", 20],
        ["a958", "\ue7e2"],
        ["a95b", "\ue7e3"],
        ["a95d", "\ue7e4\ue7e5\ue7e6"],
        ["a989", "\u303e\u2ff0", 11],
        ["a997", "\ue7f4", 12],
        ["a9f0", "\ue801", 14],
        ["aaa1", "\ue000", 93],
        ["aba1", "\ue05e", 93],
        ["aca1", "\ue0bc", 93],
        ["ada1", "\ue11a", 93],
        ["aea1", "\ue178", 93],
        ["afa1", "\ue1d6", 93],
        ["d7fa", "\ue810", 4],
        ["f8a1", "\ue234", 93],
        ["f9a1", "\ue292", 93],
        ["faa1", "\ue2f0", 93],
        ["fba1", "\ue34e", 93],
        ["fca1", "\ue3ac", 93],
        ["fda1", "\ue40a", 93],
        ["fe50", "\u2e81\ue816\ue817\ue818\u2e84\u3473\u3447\u2e88\u2e8b\u9fb4\u359e\u361a\u360e\u2e8c\u2e97\u396e\u3918\u9fb5\u39cf\u39df\u3a73\u39d0\u9fb6\u9fb7\u3b4e\u3c6e\u3ce0\u2ea7\ue831\u9fb8\u2eaa\u4056\u415f\u2eae\u4337\u2eb3\u2eb6\u2eb7\ue83b\u43b1\u43ac\u2ebb\u43dd\u44d6\u4661\u464c\u9fb9"],
        ["fe80", "\u4723\u4729\u477c\u478d\u2eca\u4947\u497a\u497d\u4982\u4983\u4985\u4986\u499f\u499b\u49b7\u49b6\u9fba\ue855\u4ca3\u4c9f\u4ca0\u4ca1\u4c77\u4ca2\u4d13", 6, "\u4dae\u9fbb\ue468", 93],
        ["8135f437", "\ue7c7"]
    ];
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/dbcs-data.js







const gb18030EncoderTable = {
    0xE5E5: null,
    0xE78D: 0xA6D9,
    0xE78E: 0xA6DA,
    0xE78F: 0xA6DB,
    0xE790: 0xA6DC,
    0xE791: 0xA6DD,
    0xE792: 0xA6DE,
    0xE793: 0xA6DF,
    0xE794: 0xA6EC,
    0xE795: 0xA6ED,
    0xE796: 0xA6F3,
    0xE81E: 0xFE59,
    0xE826: 0xFE61,
    0xE82B: 0xFE66,
    0xE82C: 0xFE67,
    0xE832: 0xFE6D,
    0xE843: 0xFE7E,
    0xE854: 0xFE90,
    0xE864: 0xFEA0
};
let gbkEncoderTable;
function getGbkEncoderTable() {
    const table = {};
    for (const [code, bytes] of Object.entries(gb18030EncoderTable)) {
        if (bytes !== null)
            table[String.fromCharCode(Number(code))] = bytes;
    }
    return table;
}
const shiftjis = {
    type: "_dbcs",
    table: getTable,
    leadBytes: [[0x81, 0x9F], [0xE0, 0xFC]],
    encodeAdd: { "\u00a5": 0x5C, "\u203E": 0x7E, "\u2212": 0x817C },
    encodeSkipVals: [{ from: 0xED40, to: 0xF9FC }]
};
const cp936 = {
    type: "_dbcs",
    table: cp936_getTable
};
const gbk = {
    type: "_dbcs",
    table: function () { return [cp936_getTable(), gbk_added_getTable()]; },
    gb18030Decode: gb18030_ranges_getTable,
    gb18030EncoderTable,
    encodeSkipVals: [0x8135F437],
    get encodeAdd() { return (gbkEncoderTable ||= getGbkEncoderTable()); }
};
const gb18030 = {
    type: "_dbcs",
    table: function () { return [cp936_getTable(), gbk_added_getTable()]; },
    gb18030: gb18030_ranges_getTable,
    gb18030EncoderTable,
    encodeSkipVals: [0x80],
    encodeAdd: { "\u20ac": 0xA2E3 }
};
const cp949 = {
    type: "_dbcs",
    table: cp949_getTable,
    leadBytes: [[0x81, 0xFE]]
};
const cp950 = {
    type: "_dbcs",
    table: cp950_getTable,
    encodeSkipVals: [0xa2a4, 0xa2a5, 0xa2a7, 0xa2a6, 0xa2cc, 0xa2ce]
};
const big5hkscs = {
    type: "_dbcs",
    leadBytes: [[0x81, 0xFE]],
    table: function () { return [cp950_getTable(), big5_added_getTable()]; },
    encodeSkipVals: [
        { from: 0x8140, to: 0xA0FE },
        0xa2a4, 0xa2a5, 0xa2a7, 0xa2a6, 0xa2cc, 0xa2ce
    ]
};
/* harmony default export */ const dbcs_data = ({
    shiftjis,
    csshiftjis: "shiftjis",
    mskanji: "shiftjis",
    sjis: "shiftjis",
    windows31j: "shiftjis",
    ms31j: "shiftjis",
    xsjis: "shiftjis",
    windows932: "shiftjis",
    ms932: "shiftjis",
    932: "shiftjis",
    cp932: "shiftjis",
    gb23121980: "cp936",
    euccn: "cp936",
    windows936: "cp936",
    ms936: "cp936",
    936: "cp936",
    cp936,
    gbk,
    xgbk: "gbk",
    isoir58: "gbk",
    gb18030,
    windows949: "cp949",
    ms949: "cp949",
    949: "cp949",
    cp949,
    cseuckr: "cp949",
    csksc56011987: "cp949",
    euckr: "cp949",
    isoir149: "cp949",
    korean: "cp949",
    ksc56011987: "cp949",
    ksc56011989: "cp949",
    ksc5601: "cp949",
    windows950: "cp950",
    ms950: "cp950",
    950: "cp950",
    cp950,
    big5: "big5hkscs",
    big5hkscs,
    cnbig5: "big5hkscs",
    csbig5: "big5hkscs",
    xxbig5: "big5hkscs"
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/windows-codepages.js

/* harmony default export */ const windows_codepages = ({
    1200: "utf16le",
    cp1200: "utf16le",
    1201: "utf16be",
    cp1201: "utf16be",
    12000: "utf32le",
    cp12000: "utf32le",
    12001: "utf32be",
    cp12001: "utf32be",
    65000: "utf7",
    cp65000: "utf7",
    65001: "utf8",
    cp65001: "utf8",
    20127: "cp20127",
    cp20127: sbcs_data_generated.ascii,
    strictascii: "cp20127",
    cp367: "cp20127",
    ibm367: "cp20127",
    28591: "cp28591",
    cp28591: sbcs_data_generated.iso88591,
    28599: "cp28599",
    cp28599: sbcs_data_generated.iso88599,
    28601: "cp28601",
    cp28601: sbcs_data_generated.iso885911,
    21866: "cp21866",
    cp21866: sbcs_data_generated.koi8u,
    ibm1168: "cp21866"
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/whatwg-aliases.js
/* harmony default export */ const whatwg_aliases = ({
    ascii: "windows1252",
    iso88591: "windows1252",
    iso88599: "windows1254",
    iso885911: "windows874",
    tis620: "windows874",
    xcp1250: "windows1250",
    xcp1251: "windows1251",
    xcp1252: "windows1252",
    xcp1253: "windows1253",
    xcp1254: "windows1254",
    xcp1255: "windows1255",
    xcp1256: "windows1256",
    xcp1257: "windows1257",
    xcp1258: "windows1258",
    dos874: "windows874",
    csiso88596e: "iso88596",
    iso88596e: "iso88596",
    csiso88596i: "iso88596",
    iso88596i: "iso88596",
    csiso88598e: "iso88598",
    iso88598e: "iso88598",
    csiso88598i: "iso88598",
    iso88598i: "iso88598",
    visual: "iso88598",
    logical: "iso88598",
    csisolatin9: "iso885915",
    suneugreek: "iso88597",
    koi: "koi8r",
    koi8: "koi8r",
    koi8u: "koi8ru",
    xmacukrainian: "xmaccyrillic",
    xmacroman: "macintosh",
    chinese: "gbk",
    csgb2312: "gbk",
    csiso58gb231280: "gbk",
    gb2312: "gbk",
    gb231280: "gbk",
    xeucjp: "eucjp",
    cseucpkdfmtjapanese: "eucjp",
    unicode20utf8: "utf8",
    xunicode20utf8: "utf8"
});

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/encodings/index.js













const modules = [internal_namespaceObject, utf32_namespaceObject, utf16_namespaceObject, utf7_namespaceObject, eucjp_namespaceObject, iso2022jp_namespaceObject, sbcs_codec_namespaceObject, sbcs_data, sbcs_data_generated, dbcs_codec_namespaceObject, dbcs_data, windows_codepages, whatwg_aliases];
function getEncodings() {
    return Object.assign(Object.create(null), ...modules);
}

;// CONCATENATED MODULE: ./node_modules/iconv-lite/dist/lib/index-web.js



const iconv = new Iconv(web, getEncodings);
/* harmony default export */ const index_web = (iconv);
const encode = iconv.encode;
const decode = iconv.decode;
const encodingExists = iconv.encodingExists;
const index_web_getEncodings = iconv.getEncodings;
const addEncoding = iconv.addEncoding;
const getCodec = iconv.getCodec;
const getEncoder = iconv.getEncoder;
const getDecoder = iconv.getDecoder;
const encodeWebStream = iconv.encodeWebStream;
const decodeWebStream = iconv.decodeWebStream;
const setBackend = iconv.setBackend;


/***/ })

};
