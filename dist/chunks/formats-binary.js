export const id = "formats-binary";
export const ids = ["formats-binary"];
export const modules = {

/***/ "src/formats/binary.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var file_type__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("file-type/core.js");
/* harmony import */ var _error_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/error-messages.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/head.js");
/* harmony import */ var _pages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/pages.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/refusals.js");
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/text.js");







/** Servers and scripts mix these up, and every program that opens them goes by their content. */ const FAMILIES = [
    [
        /^(png|jpe?g|gif|webp|avif|heic|bmp|ico|tiff?|svg)$/,
        /^image\//
    ],
    [
        /^(mp3|mp4|m4a|mov|ogg|wav|flac|webm|mkv)$/,
        /^(audio|video)\/|\/ogg$/
    ],
    [
        /^(woff2?|ttf|otf)$/,
        /^font\//
    ]
];
/** Other formats that a name may stand for. */ const ALSO = {
    tgz: [
        'gz',
        'tar.gz'
    ],
    gz: [
        'tar.gz'
    ],
    feather: [
        'arrow'
    ],
    xls: [
        'cfb',
        'xlsx',
        'zip',
        'xml'
    ],
    doc: [
        'cfb',
        'docx',
        'zip',
        'rtf'
    ],
    ppt: [
        'cfb',
        'pptx',
        'zip'
    ]
};
/** Sound files that file-type does not know, matched against their first bytes as Latin-1. */ /* eslint-disable no-control-regex -- These are signatures. */ const SIGNATURES = [
    [
        /^(feather|arrow)$/,
        /^(FEA1|\xff{4})/
    ],
    [
        /^pdf$/,
        /^[^]{0,1024}%PDF-/
    ],
    [
        /^zst$/,
        /^[\x50-\x5f]\x2a\x4d\x18/
    ],
    [
        /^tar$/,
        /^\0{1024}/
    ],
    [
        /^xls$/,
        /^\x09[\0\x02\x04\x08]/
    ]
];
/* eslint-enable no-control-regex */ /** Web pages, images, documents and archives. They have no records, and must be what their name promises. */ const read = async function*(input) {
    const { file } = input;
    const extension = (0,_head_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .j)(file);
    const head = await (0,_head_js__WEBPACK_IMPORTED_MODULE_2__/* .openHead */ .n)(input);
    const wrongFormat = (0,_refusals_js__WEBPACK_IMPORTED_MODULE_4__/* .refusal */ .x5)('parse/wrong-format', file, `does not hold what the extension .${extension} promises`);
    if (/^x?html?$/.test(extension)) {
        if (!isHtml(head)) throw wrongFormat;
        yield* (0,_text_js__WEBPACK_IMPORTED_MODULE_5__.linesOf)(input.text());
        return {
            outline: 'page',
            problems: [],
            isErrorMessage: (0,_error_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isErrorMessage */ .Y5)(head.text)
        };
    }
    const page = (0,_pages_js__WEBPACK_IMPORTED_MODULE_3__/* .asHtml */ .Ij)(head.text, file);
    // Many sites export a table in HTML or with tabs under the name of a workbook.
    if (extension === 'xls' && (page ?? isTextTable(head))) return yield* (0,_text_js__WEBPACK_IMPORTED_MODULE_5__.read)(input);
    if (page) throw new _format_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P(page);
    if (!await keepsPromise(extension, head)) throw wrongFormat;
    return {
        outline: 'bytes',
        problems: []
    };
};
/** A page may be a fragment, or have front matter. An API's reply may quote a tag. */ function isHtml({ text, bytes, size }) {
    if (/^\s*(\[\s*)?\{\s*"/.test(text)) return false;
    return text.trimStart().startsWith('<') || !text.includes('\0') && (/<[a-z!]/i.test(text) || size > bytes.length);
}
function isTextTable({ text }) {
    const rows = text.split('\n').filter((line)=>/[\t,;]/.test(line));
    return !/^\s*[[{]|\0/.test(text) && (rows.length > 1 || text.includes('\t'));
}
async function keepsPromise(extension, { bytes, text }) {
    const start = bytes.toString('latin1');
    if (SIGNATURES.some(([names, signature])=>names.test(extension) && signature.test(start))) return true;
    const isSvg = /^\s*</.test(text) && /<(\w+:)?svg[\s>]/.test(text);
    const found = isSvg ? {
        ext: 'svg',
        mime: 'image/svg+xml'
    } : await (0,file_type__WEBPACK_IMPORTED_MODULE_6__/* .fileTypeFromBuffer */ .BI)(new Uint8Array(bytes)).catch(()=>undefined);
    if (!found) return false;
    if ([
        extension,
        ...ALSO[extension] ?? []
    ].includes(found.ext)) return true;
    return FAMILIES.some(([names, mime])=>names.test(extension) && mime.test(found.mime));
}


/***/ })

};
