export const id = "formats-zip";
export const ids = ["formats-zip"];
export const modules = {

/***/ "src/formats/zip.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("node:crypto");
/* harmony import */ var yauzl__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("yauzl/index.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/util/text.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/head.js");
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/records.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/refusals.js");








/** Where an office document notes when it was saved, by the member that marks such a document. */ const SAVE_NOTES = new Map([
    [
        '[Content_Types].xml',
        /^docProps\//
    ],
    [
        'META-INF/manifest.xml',
        /^meta\.xml$/
    ]
]);
/** The container of an office document that has a password. */ const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
/** Zip archives and the documents built on them. A record is a member. Nothing is unpacked. */ const read = async function*(input) {
    const { file } = input;
    const head = await (0,_head_js__WEBPACK_IMPORTED_MODULE_5__/* .openHead */ .n)(input);
    if (/^(xls|doc|ppt)/.test((0,_head_js__WEBPACK_IMPORTED_MODULE_5__/* .extensionOf */ .j)(file)) && head.bytes.subarray(0, 8).equals(COMPOUND_FILE)) return {
        outline: 'bytes',
        problems: []
    };
    const members = await membersOf(head).catch((error)=>{
        const why = head.text.startsWith('PK') ? 'is cut short or damaged: its directory is not intact' : 'is not a zip archive';
        throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .classified */ .Ye)(error, (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('parse/zip', file, why));
    });
    const list = {
        path: '',
        fields: (0,_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonFields */ .yX)(),
        role: 'records'
    };
    for(let start = 0; start === 0 || start < members.length; start += _records_js__WEBPACK_IMPORTED_MODULE_7__/* .BATCH_RECORDS */ .mL)yield (0,_records_js__WEBPACK_IMPORTED_MODULE_7__/* .numbered */ .jN)(list, members.slice(start, start + _records_js__WEBPACK_IMPORTED_MODULE_7__/* .BATCH_RECORDS */ .mL), start);
    return {
        outline: 'list',
        count: members.length,
        problems: [],
        hasNoLines: true,
        digest: digestOf(members)
    };
};
/** In the order of their names, and without folders, since both depend on the program that packed them. */ async function membersOf(ranges) {
    // Decoding would also refuse names such as `/a`, which harm only a program that unpacks them.
    const archive = await (0,yauzl__WEBPACK_IMPORTED_MODULE_1__/* .fromRandomAccessReaderPromise */ .or)(new RangeReader(ranges), ranges.size, {
        decodeStrings: false
    });
    const members = [];
    for await (const entry of archive.eachEntry()){
        if (archive.entriesRead > _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.zipMembers) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .tooMany */ .Ot)('members', _sources_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.zipMembers);
        // This fails unless the member is where the directory says, and ends inside the file.
        await archive.readLocalFileHeaderPromise(entry, {
            minimal: true
        });
        const name = (0,yauzl__WEBPACK_IMPORTED_MODULE_1__/* .getFileNameLowLevel */ .ax)(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
        if (!name.endsWith('/')) members.push({
            name,
            size: entry.uncompressedSize,
            crc: entry.crc32
        });
    }
    return members.sort((a, b)=>(0,_util_text_js__WEBPACK_IMPORTED_MODULE_3__/* .byText */ .z4)(a.name, b.name));
}
function digestOf(members) {
    const notes = members.flatMap(({ name })=>SAVE_NOTES.get(name) ?? []).at(0);
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const member of members)if (!notes?.test(member.name)) hash.update(JSON.stringify(member));
    return hash.digest('hex');
}
class RangeReader extends yauzl__WEBPACK_IMPORTED_MODULE_1__/* .RandomAccessReader */ .lJ {
    ranges;
    constructor(ranges){
        super(), this.ranges = ranges;
    }
    read(buffer, offset, length, position, done) {
        const { size, read } = this.ranges;
        void Promise.resolve().then(()=>position + length > size ? 0 : read(position, position + length).copy(buffer, offset)).then((bytesRead)=>done(null, bytesRead), done);
    }
}


/***/ })

};
