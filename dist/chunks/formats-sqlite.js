export const id = "formats-sqlite";
export const ids = ["formats-sqlite"];
export const modules = {

/***/ "src/formats/sqlite.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   read: function() { return /* binding */ read; }
/* harmony export */ });
/* harmony import */ var sql_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("sql.js/dist/sql-wasm.js");
/* harmony import */ var _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/sources/limits.js");
/* harmony import */ var _util_values_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__("src/util/values.js");
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/formats/columns.js");
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/formats/fields.js");
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__("src/formats/format.js");
/* harmony import */ var _head_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__("src/formats/head.js");
/* harmony import */ var _records_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__("src/formats/records.js");
/* harmony import */ var _refusals_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__("src/formats/refusals.js");
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__("src/formats/text.js");










const SIGNATURE = 'SQLite format 3\0';
const HEADER_BYTES = 100;
/** What full-text and spatial indexes add to their own name, for the tables that they keep. */ const INDEX_TABLE = /^(.*)_(content|data|idx|docsize|config|segments|segdir|stat|node|parent|rowid)$/s;
/** Each table is a list. The database is opened as a copy in memory, so nothing is written, and no journal is read. */ const read = async function*(input) {
    const { file } = input;
    const head = await (0,_head_js__WEBPACK_IMPORTED_MODULE_5__/* .openHead */ .n)(input);
    if (!head.text.startsWith(SIGNATURE)) {
        // Many other programs name their files so.
        if ((0,_head_js__WEBPACK_IMPORTED_MODULE_5__/* .extensionOf */ .j)(file) === 'db') return yield* (0,_text_js__WEBPACK_IMPORTED_MODULE_7__.read)(input);
        throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('parse/sqlite', file, 'is not a SQLite database');
    }
    if (!fitsHeader(head)) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('parse/sqlite', file, 'is cut short or damaged: its size does not fit its header');
    const bytes = new Uint8Array(await input.whole(_sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.sqliteBytes));
    // These two bytes ask for a write-ahead log, which a copy in memory cannot have.
    bytes.fill(1, 18, 20);
    const database = new (await sql_js__WEBPACK_IMPORTED_MODULE_0__()).Database(bytes);
    try {
        return yield* readTables(database, input, head.size);
    } catch (error) {
        if (/^(no such collation|no query solution|out of memory)/.test(error.message)) throw new _format_js__WEBPACK_IMPORTED_MODULE_4__/* .TooLarge */ .M('a table needs a collation of its own, or more memory than SQLite has here');
        throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .classified */ .Ye)(error, (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('parse/sqlite', file, 'is damaged: its tables cannot be read'));
    } finally{
        database.close();
    }
};
function fitsHeader({ bytes, size }) {
    if (size < HEADER_BYTES) return false;
    const pageSize = bytes.readUInt16BE(16) === 1 ? 65_536 : bytes.readUInt16BE(16);
    // The count of pages holds only if it was written with the last change. Spare pages at the end are allowed.
    const pages = bytes.readUInt32BE(24) === bytes.readUInt32BE(92) ? bytes.readUInt32BE(28) : 1;
    return size % pageSize === 0 && size >= pages * pageSize;
}
function* readTables(database, { file, at }, size) {
    const { tables, virtual } = tablesOf(database);
    if (tables.length === 0) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('parse/empty', file, 'has no tables. In WAL mode, close the database before it is committed');
    const picked = at ? tables[(0,_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .columnsNamed */ .Tf)(tables, (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pointerKeys */ .mP)(at).join('/'))[0] ?? -1] : undefined;
    if (at && picked === undefined) throw (0,_refusals_js__WEBPACK_IMPORTED_MODULE_6__/* .refusal */ .x5)('structure/no-records', file, `has no table at ${at}`);
    let allowance = size * _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.sqliteRatio;
    let count = 0;
    for (const table of tables){
        const owner = INDEX_TABLE.exec(table)?.[1];
        const isIndex = owner !== undefined && virtual.has(owner);
        const hasRecords = at ? table === picked : !isIndex;
        // A column that is computed when it is read could run any expression.
        const columns = names(database, 'SELECT name FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)', table);
        const rows = new _columns_js__WEBPACK_IMPORTED_MODULE_2__/* .TypedRows */ .G(columns);
        const path = (0,_util_values_js__WEBPACK_IMPORTED_MODULE_8__/* .pointerTo */ .xH)(table);
        const list = {
            path,
            fields: rows.fields,
            role: hasRecords ? 'both' : 'content'
        };
        const statement = database.prepare(`SELECT ${columns.map(quoted).join()} FROM ${quoted(table)} NOT INDEXED`);
        let before = 0;
        for(let isDone = false; !isDone;){
            const records = [];
            let bytes = 0;
            while(records.length < _records_js__WEBPACK_IMPORTED_MODULE_9__/* .BATCH_RECORDS */ .mL && bytes < _sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.recordBytes && !(isDone = !statement.step())){
                const cells = cellsOf(statement);
                for (const cell of cells)bytes += typeof cell === 'string' || typeof cell === 'object' ? (cell?.length ?? 0) + 1 : 1;
                records.push(rows.recordOf(cells));
            }
            if ((allowance -= bytes) < 0) throw new _format_js__WEBPACK_IMPORTED_MODULE_4__/* .TooLarge */ .M(`its rows take more than ${_sources_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.sqliteRatio} times its size`);
            if (records.length > 0 || before === 0) yield (0,_records_js__WEBPACK_IMPORTED_MODULE_9__/* .numbered */ .jN)(list, records, before);
            before += records.length;
        }
        statement.free();
        if (hasRecords) count += before;
    }
    return {
        outline: 'tables',
        count,
        problems: [],
        hasNoLines: true
    };
}
/** Views and virtual tables store nothing themselves, and reading one may never end. */ function tablesOf(database) {
    const where = (condition)=>names(database, `SELECT name FROM sqlite_schema WHERE type = 'table' AND ${condition} ORDER BY name`);
    return {
        tables: where(`sql LIKE 'CREATE TABLE%' AND name NOT LIKE 'sqlite!_%' ESCAPE '!'`),
        virtual: new Set(where(`sql LIKE 'CREATE VIRTUAL%'`))
    };
}
function names(database, query, ...parameters) {
    return database.exec(query, parameters)[0]?.values.map(([name])=>String(name)) ?? [];
}
/** Whole numbers are read exactly only where a double may have lost digits, since that is far slower. */ function cellsOf(statement) {
    const cells = statement.get();
    const isLong = cells.some((cell)=>typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER);
    return isLong ? statement.get(null, {
        useBigInt: true
    }) : cells;
}
function quoted(name) {
    return `"${name.replaceAll('"', '""')}"`;
}


/***/ })

};
