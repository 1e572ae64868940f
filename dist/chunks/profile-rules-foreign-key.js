export const id = "profile-rules-foreign-key";
export const ids = ["profile-rules-foreign-key"];
export const modules = {

/***/ "src/profile/rules/foreign-key.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ForeignKey: function() { return /* binding */ ForeignKey; }
/* harmony export */ });
/* harmony import */ var _formats_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _key_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/profile/key-index.js");
/* harmony import */ var _table_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/profile/rules/table-schema.js");



/** A Table Schema's foreign key. Its target's files are read first, and its own are then held to what they had. */ class ForeignKey {
    known = new _key_index_js__WEBPACK_IMPORTED_MODULE_1__/* .KeyIndex */ .u();
    collector(target, isLaterPart) {
        return (context)=>overKeys(target, context, isLaterPart, (key)=>void this.known.add(key, 0));
    }
    /** @param target As in "id in shops.csv". */ rule(own, target, isLaterPart) {
        const what = `${own.fields.join(' and ')} matches no ${target}`;
        return (context)=>overKeys(own, context, isLaterPart, (key, position)=>{
                if (this.known.get(key) === undefined) context.tally.add('integrity/reference', position, what);
            });
    }
}
/** Keys are compared as their types read them, so `01` is the integer 1. One that lacks a part refers to nothing. */ function overKeys({ tableSchema, fields: names }, { fields }, isLaterPart, take) {
    const schema = (0,_table_schema_js__WEBPACK_IMPORTED_MODULE_2__.readTableSchema)(tableSchema);
    const getters = (0,_table_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .gettersOf */ .c)(schema, fields, isLaterPart);
    const parts = names.map((name)=>{
        const index = schema.fields.findIndex((field)=>field.name === name);
        const [field, get = fields.getter(name)] = [
            schema.fields[index],
            getters[index]
        ];
        return (record)=>{
            const cell = get(record);
            // In JSON, rows that are lists may have a header too.
            const isHeader = !fields.table && Array.isArray(record) && cell === name;
            return cell === undefined || isHeader || field?.isMissing(cell) ? undefined : (0,_formats_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(field?.read(cell) ?? cell);
        };
    });
    return {
        take (record, position) {
            const values = parts.map((part)=>part(record));
            if (!values.includes(undefined)) take(JSON.stringify(values), position);
        }
    };
}


/***/ })

};
