export const id = "formats-parquet";
export const ids = ["formats-parquet"];
export const modules = {

/***/ "src/formats/parquet.js":
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  read: function() { return /* binding */ read; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__("node:crypto");
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__("node:timers/promises");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/scan.js + 7 modules
var src_scan = __webpack_require__("hyparquet/src/scan.js");
// EXTERNAL MODULE: ./build/src/sources/folder.js
var folder = __webpack_require__("src/sources/folder.js");
// EXTERNAL MODULE: ./build/src/util/statistics.js
var statistics = __webpack_require__("src/util/statistics.js");
// EXTERNAL MODULE: ./build/src/util/time.js
var time = __webpack_require__("src/util/time.js");
// EXTERNAL MODULE: ./build/src/formats/columns.js
var formats_columns = __webpack_require__("src/formats/columns.js");
// EXTERNAL MODULE: ./build/src/formats/head.js
var formats_head = __webpack_require__("src/formats/head.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/metadata.js + 1 modules
var src_metadata = __webpack_require__("hyparquet/src/metadata.js");
// EXTERNAL MODULE: ./build/src/sources/limits.js
var limits = __webpack_require__("src/sources/limits.js");
// EXTERNAL MODULE: ./build/src/formats/format.js
var format = __webpack_require__("src/formats/format.js");
// EXTERNAL MODULE: ./build/src/formats/refusals.js
var refusals = __webpack_require__("src/formats/refusals.js");
;// CONCATENATED MODULE: ./build/src/formats/parquet-footer.js




const SIGNATURE = 'PAR1';
/** The footer's length and the signature. */ const TAIL_BYTES = 8;
/** Reads the footer, and checks that it agrees with itself and with the file. */ function readFooter({ size, read, text }, file) {
    const damaged = (why)=>(0,refusals/* refusal */.x5)('parse/parquet', file, `is cut short or damaged: ${why}`);
    const tail = read(Math.max(0, size - TAIL_BYTES), size);
    const ending = tail.toString('latin1', 4);
    if (text.startsWith('PARE') && ending === 'PARE') throw new format/* TooLarge */.M('it is encrypted');
    if (!text.startsWith(SIGNATURE)) throw (0,refusals/* refusal */.x5)('parse/parquet', file, 'is not a Parquet file');
    if (ending !== SIGNATURE) throw damaged('it has no footer');
    const footerStart = size - TAIL_BYTES - tail.readUInt32LE(0);
    if (footerStart < SIGNATURE.length) throw damaged('its footer is longer than the file');
    if (size - footerStart > limits/* LIMITS */.b.parquetFooterBytes) throw (0,refusals/* tooBig */.xu)('its footer', limits/* LIMITS */.b.parquetFooterBytes);
    const metadata = (0,src_metadata/* parquetMetadata */.m5)(new Uint8Array(read(footerStart, size)), {
        geoparquet: false
    });
    checkNesting(metadata);
    const leaves = metadata.schema.filter(({ type })=>type).length;
    let rows = 0n;
    let stored = 0;
    const chunks = metadata.row_groups.map((group)=>{
        rows += group.num_rows;
        if (group.num_rows < 0n || group.columns.length !== leaves) throw damaged('a row group does not fit the schema');
        return group.columns.map(({ meta_data: chunk })=>{
            if (!chunk || !(chunk.num_values >= group.num_rows)) throw damaged('a column has fewer values than rows');
            // Some writers put 0 where there is no dictionary.
            const start = Number(chunk.dictionary_page_offset ?? 0) || Number(chunk.data_page_offset);
            const end = start + Number(chunk.total_compressed_size);
            stored += end - start;
            const isInside = start >= 0 && end >= start && end <= footerStart && stored <= footerStart;
            if (!isInside) throw damaged('a column lies outside the file');
            return {
                ...chunk,
                column: chunk.path_in_schema[0] ?? '',
                start,
                end
            };
        });
    });
    if (rows !== metadata.num_rows) throw damaged('its row groups do not add up to its count of rows');
    return {
        metadata,
        tree: (0,src_metadata/* parquetSchema */.YR)(metadata),
        chunks
    };
}
/** The library's tree of a schema takes memory by the square of its depth. */ function checkNesting({ schema }) {
    const childrenLeft = [];
    for (const { num_children: children = 0 } of schema){
        while(childrenLeft.at(-1) === 0)childrenLeft.pop();
        childrenLeft.push((childrenLeft.pop() ?? 1) - 1, children);
        if (childrenLeft.length > limits/* LIMITS */.b.nesting) throw (0,refusals/* tooMany */.Ot)('levels of nesting', limits/* LIMITS */.b.nesting);
    }
}
function statedColumns({ metadata, tree: { children: columns }, chunks }) {
    const byColumn = new Map(columns.map(({ element })=>[
            element.name,
            []
        ]));
    for (const chunk of chunks.flat())byColumn.get(chunk.column)?.push(chunk);
    return columns.map((tree)=>{
        const column = {
            name: tree.element.name,
            type: typeOf(tree)
        };
        // The figures of a nested column are about its leaves.
        if (column.type === 'list' || column.type === 'object') return column;
        const own = (byColumn.get(column.name) ?? []).filter((chunk)=>chunk.num_values > 0n);
        const nulls = own.reduce((sum, { statistics })=>sum + Number(statistics?.null_count), 0);
        if (nulls >= 0) column.nulls = nulls;
        // Arrow gives this type, and no figures, to a column that has only nulls.
        if (tree.element.logical_type?.type === 'NULL') column.nulls = Number(metadata.num_rows);
        return column.type === 'number' || column.type === 'time' ? {
            ...column,
            ...rangeOf(own)
        } : column;
    });
}
function mayHoldNaN(chunk) {
    const { type, statistics, num_values: values, path_in_schema: path } = chunk;
    const hasNumbers = statistics?.null_count !== undefined && statistics.null_count < values;
    return (type === 'DOUBLE' || type === 'FLOAT') && path.length === 1 && hasNumbers && rangeOf([
        chunk
    ]).min === undefined;
}
/** Nothing, unless each chunk that has values states its range. */ function rangeOf(chunks) {
    const toNumber = (value)=>typeof value === 'number' || typeof value === 'bigint' || value instanceof Date ? Number(value) : NaN;
    let [min, max] = [
        Infinity,
        -Infinity
    ];
    for (const { statistics, num_values: values } of chunks){
        if (statistics?.null_count === values) continue;
        min = Math.min(min, toNumber(statistics?.min_value ?? statistics?.min));
        max = Math.max(max, toNumber(statistics?.max_value ?? statistics?.max));
    }
    return Number.isFinite(min) && Number.isFinite(max) ? {
        min,
        max
    } : {};
}
function typeOf({ element, children }) {
    const meaning = element.logical_type?.type ?? element.converted_type ?? '';
    if (meaning === 'LIST' || element.repetition_type === 'REPEATED') return 'list';
    if (children.length > 0 || meaning === 'JSON') return 'object';
    if (/^(DATE|TIMESTAMP)/.test(meaning) || element.type === 'INT96') return 'time';
    if (element.type === 'BOOLEAN') return 'boolean';
    return element.type?.endsWith('BYTE_ARRAY') && meaning !== 'DECIMAL' && meaning !== 'FLOAT16' ? 'text' : 'number';
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__("node:zlib");
// EXTERNAL MODULE: ./node_modules/hyparquet-compressors/src/index.js + 14 modules
var src = __webpack_require__("hyparquet-compressors/src/index.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/column.js
var column = __webpack_require__("hyparquet/src/column.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/datapage.js + 2 modules
var datapage = __webpack_require__("hyparquet/src/datapage.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/delta.js
var delta = __webpack_require__("hyparquet/src/delta.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/encoding.js
var encoding = __webpack_require__("hyparquet/src/encoding.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/schema.js
var schema = __webpack_require__("hyparquet/src/schema.js");
// EXTERNAL MODULE: ./node_modules/hyparquet/src/thrift.js
var thrift = __webpack_require__("hyparquet/src/thrift.js");
// EXTERNAL MODULE: ./node_modules/zstddec/dist/zstddec.mjs
var zstddec = __webpack_require__("zstddec/dist/zstddec.mjs");
;// CONCATENATED MODULE: ./build/src/formats/parquet-pages.js












/** Writers fill their last run up to a size of their own. */ const RUN_PADDING = 4096;
/** The library's own decoder never returns from some damaged pages. */ const zstd = new zstddec/* ZSTDDecoder */.A();
/** None of these makes more bytes than the page's header states. */ const UNPACKERS = {
    ...src/* compressors */.Vm,
    GZIP: (bytes, length)=>new Uint8Array((0,external_node_zlib_.gunzipSync)(bytes, {
            maxOutputLength: length || 1
        })),
    BROTLI: (bytes, length)=>new Uint8Array((0,external_node_zlib_.brotliDecompressSync)(bytes, {
            maxOutputLength: length || 1
        })),
    // The library fails on an empty page, such as the dictionary of a column of nulls.
    LZ4_RAW: (bytes, length)=>length === 0 ? new Uint8Array() : (0,src/* decompressLz4Raw */.SF)(bytes, length),
    ZSTD: (bytes, length)=>length === 0 ? new Uint8Array() : zstd.decode(bytes, length)
};
/**
 * The library takes as much time and memory as a page asks for, and one wrong byte can ask for gigabytes. So each count
 * in these chunks is compared with the footer first.
 */ async function checkPages({ read }, chunks, tree) {
    const { parquetGroupBytes, parquetGroupValues } = limits/* LIMITS */.b;
    const total = (of)=>chunks.reduce((sum, chunk)=>sum + Number(of(chunk)), 0);
    if (total((chunk)=>chunk.num_values) > parquetGroupValues) throw (0,refusals/* tooMany */.Ot)('values in a row group', parquetGroupValues);
    if (total((chunk)=>Math.max(chunk.end - chunk.start, Number(chunk.total_uncompressed_size))) > parquetGroupBytes) throw (0,refusals/* tooBig */.xu)('a row group', parquetGroupBytes);
    let bytesLeft = parquetGroupBytes;
    for (const chunk of chunks){
        if (chunk.codec === 'LZO') throw new format/* TooLarge */.M('it is packed with LZO');
        if (chunk.codec === 'ZSTD') await zstd.init();
        const path = (0,schema/* getTreePath */.st)(tree, chunk.path_in_schema);
        const topLevels = [
            (0,schema/* getMaxRepetitionLevel */.qt)(path),
            (0,schema/* getMaxDefinitionLevel */.mM)(path)
        ];
        const bytes = read(chunk.start, chunk.end);
        const reader = {
            view: viewOf(bytes),
            offset: 0
        };
        // A nested column is read to the end of its chunk, and a flat one until it has its values.
        const isNested = path.length > 2 || topLevels[0] !== 0;
        let valuesLeft = Number(chunk.num_values);
        while(valuesLeft > 0 || isNested && reader.offset < bytes.length - 1){
            const page = (0,column/* parquetHeader */.wK)(reader);
            const { compressed_page_size: packed, uncompressed_page_size: unpacked } = page;
            const values = (page.data_page_header ?? page.data_page_header_v2)?.num_values ?? 0;
            const nulls = page.data_page_header_v2?.num_nulls ?? 0;
            const entries = page.dictionary_page_header?.num_values ?? 0;
            valuesLeft -= values;
            bytesLeft -= unpacked;
            // An entry of a dictionary takes at least a bit.
            const spare = [
                nulls,
                values - nulls,
                valuesLeft,
                packed,
                unpacked,
                bytesLeft,
                unpacked * 8 - entries
            ];
            if (!spare.every(isCount)) throw new Error('A page does not fit the footer');
            checkPage(bytes.subarray(reader.offset, reader.offset += packed), page, chunk, topLevels);
        }
    }
}
/** A data page holds its repetition levels, its definition levels and its values. Each may be in runs. */ function checkPage(bytes, page, { codec, type }, topLevels) {
    const { data_page_header: first, data_page_header_v2: second, uncompressed_page_size: size } = page;
    const header = page.type === 'DATA_PAGE' ? first : second;
    if (!header) return;
    const isPacked = header === first || second?.is_compressed !== false;
    const unpack = (packed, length)=>isPacked && length > 0 ? (0,datapage/* decompressPage */.tC)(packed, length, codec, UNPACKERS) : packed;
    let rest = header === first ? unpack(bytes, size) : bytes;
    const lengths = second ? [
        second.repetition_levels_byte_length,
        second.definition_levels_byte_length
    ] : [
        0,
        0
    ];
    if (!lengths.every(isCount)) throw new Error('The levels of a page have no length');
    let present = header.num_values;
    topLevels.forEach((top, index)=>{
        const width = 32 - Math.clz32(top);
        const prefix = header === first && width > 0 ? 4 : 0;
        if (width > 0) checkRuns(rest.subarray(prefix), width, header.num_values);
        if (width > 0 && index === 1 && header.encoding === 'DELTA_BYTE_ARRAY') {
            const levels = new Uint32Array(header.num_values);
            (0,encoding/* readRleBitPackedHybrid */.z)({
                view: viewOf(rest),
                offset: prefix
            }, width, levels, 0);
            present = levels.filter((level)=>level === top).length;
        }
        rest = rest.subarray(prefix + (prefix > 0 ? viewOf(rest).getUint32(0, true) : lengths[index] ?? 0));
    });
    if (!/^RLE$|_DICTIONARY$|^DELTA_/.test(header.encoding)) return;
    if (header === second) rest = unpack(rest, size - (bytes.length - rest.length));
    if (header.encoding.startsWith('DELTA_')) checkDeltas(rest, header.encoding === 'DELTA_BYTE_ARRAY' ? present : 0);
    else if (header === first ? type === 'BOOLEAN' : header.encoding === 'RLE') checkRuns(rest.subarray(4), 1, header.num_values);
    else checkRuns(rest.subarray(1), rest[0] ?? 0, header.num_values);
}
function checkRuns(bytes, width, count) {
    const reader = {
        view: viewOf(bytes),
        offset: 0
    };
    for(let left = count; left > 0 && reader.offset < bytes.length;){
        const header = (0,thrift/* readVarInt */.pT)(reader);
        const length = header >>> 1;
        const isBitPacked = (header & 1) === 1;
        left -= isBitPacked ? length * 8 : length;
        if (left < -RUN_PADDING) throw new Error('A run is longer than its page');
        reader.offset += isBitPacked ? length * width : Math.ceil(width / 8);
    }
}
/** Text has two series of deltas. The second starts after `skipped` values of the first. */ function checkDeltas(bytes, skipped) {
    if (bytes.length === 0) return;
    const reader = {
        view: viewOf(bytes),
        offset: 0
    };
    if (!((0,thrift/* readVarInt */.pT)(reader) > 0 && (0,thrift/* readVarInt */.pT)(reader) > 0)) throw new Error('A block of deltas is empty');
    if (skipped === 0) return;
    reader.offset = 0;
    (0,delta/* deltaBinaryUnpack */._H)(reader, skipped, new Int32Array(skipped));
    checkDeltas(bytes.subarray(reader.offset), 0);
}
/** A damaged header may hold anything, whatever its type says. */ function isCount(value) {
    return Number.isInteger(value) && value >= 0;
}
function viewOf({ buffer, byteOffset, length }) {
    return new DataView(buffer, byteOffset, length);
}

// EXTERNAL MODULE: ./build/src/formats/records.js
var formats_records = __webpack_require__("src/formats/records.js");
;// CONCATENATED MODULE: ./build/src/formats/parquet.js












const HASHED_AT_ONCE = 2 ** 20;
/** A file within both is measured by its rows. That shows what its footer does not, such as scattered NaN, repeats and stamps. */ const SMALL = {
    values: 100_000,
    unpackedBytes: 32 * 2 ** 20
};
/** A record is a row, with only the columns that are wanted. If none is, a large file has hardly any value read. */ const read = async function*(input) {
    const head = await (0,formats_head/* openHead */.n)(input);
    try {
        const footer = readFooter(head, input.file);
        const rows = input.wanted !== 'all' && input.isMeasured ? await rowsIfSmall(head, footer) : undefined;
        yield* rows ?? readRows(head, footer, input.wanted);
        return {
            outline: 'table',
            count: Number(footer.metadata.num_rows),
            problems: [],
            hasNoLines: true,
            columns: input.isMeasured ? await withNaN(statedColumns(footer), head, footer) : statedColumns(footer),
            digest: rows || input.wanted === 'all' ? undefined : await digestOf(head, footer)
        };
    } catch (error) {
        throw (0,refusals/* classified */.Ye)(error, (0,refusals/* refusal */.x5)('parse/parquet', input.file, 'is damaged: its footer or a column cannot be read'));
    }
};
/** A column that cannot be read is left to the footer, unless a rule needs it. */ async function rowsIfSmall(ranges, footer) {
    const total = (key)=>(0,statistics/* sum */.cz)(footer.chunks.flat().map((one)=>Number(one[key])));
    if (total('num_values') > SMALL.values || total('total_uncompressed_size') > SMALL.unpackedBytes) return undefined;
    const batches = [];
    try {
        for await (const batch of readRows(ranges, footer, 'all'))batches.push(batch);
        return batches;
    } catch (error) {
        if ((0,folder/* isSystemError */.Or)(error)) throw error;
        return undefined;
    }
}
async function* readRows(ranges, footer, wanted) {
    const names = footer.tree.children.map(({ element })=>element.name);
    const chosen = new Set(wanted === 'all' ? names : wanted.flatMap((field)=>(0,formats_columns/* columnOf */.u)(names, field)?.column ?? []));
    // A rule on a column that is not there must still see each row.
    const columns = chosen.size > 0 ? [
        ...chosen
    ] : names.slice(0, 1);
    const rows = new formats_columns/* TypedRows */.G(columns);
    const list = {
        path: '',
        fields: rows.fields,
        role: wanted === 'all' ? 'both' : 'records'
    };
    const groups = wanted.length === 0 || columns.length === 0 ? [] : footer.metadata.row_groups;
    let before = 0;
    for (const [index, group] of groups.entries()){
        const count = Number(group.num_rows);
        if (count === 0) continue;
        const values = await readGroup(ranges, footer, index, columns);
        for(let start = 0; start < count; start += formats_records/* BATCH_RECORDS */.mL){
            const length = Math.min(formats_records/* BATCH_RECORDS */.mL, count - start);
            const records = Array.from({
                length
            }, (_, row)=>rows.recordOf(values.map((column)=>column[start + row])));
            yield (0,formats_records/* numbered */.jN)(list, records, before + start);
        }
        before += count;
    }
    if (before === 0) yield (0,formats_records/* numbered */.jN)(list, [], 0);
}
/** Counts NaN as null. Writers state no range for a chunk that is all NaN, and some for one that has any. */ async function withNaN(columns, ranges, footer) {
    const found = new Map();
    try {
        for (const [index, chunks] of footer.chunks.entries()){
            const names = chunks.filter(mayHoldNaN).map(({ column })=>column);
            const values = names.length > 0 ? await readGroup(ranges, footer, index, names) : [];
            names.forEach((name, at)=>found.set(name, (found.get(name) ?? 0) + countNaN(values[at] ?? [])));
        }
    } catch (error) {
        if ((0,folder/* isSystemError */.Or)(error)) throw error;
        return columns;
    }
    return columns.map((one)=>one.nulls === undefined ? one : {
            ...one,
            nulls: one.nulls + (found.get(one.name) ?? 0)
        });
}
function countNaN(values) {
    let count = 0;
    for(let index = values.length - 1; index >= 0; index--)if (Number.isNaN(values[index])) count++;
    return count;
}
async function readGroup(ranges, footer, index, columns) {
    const { size, read } = ranges;
    const isRead = new Set(columns);
    await checkPages(ranges, footer.chunks[index]?.filter(({ column })=>isRead.has(column)) ?? [], footer.tree);
    const schema = footer.metadata.schema.map((element)=>// The library refuses these types, and reads them as bytes.
        /^(INTERVAL|BSON)$/.test(element.converted_type ?? '') ? {
            ...element,
            converted_type: undefined
        } : element);
    const group = footer.metadata.row_groups[index];
    const count = Number(group.num_rows);
    const scan = await (0,src_scan/* parquetScan */.Ik)({
        file: {
            byteLength: size,
            slice: (start, end = size)=>new Uint8Array(read(start, end)).buffer
        },
        metadata: {
            ...footer.metadata,
            schema,
            row_groups: [
                group
            ],
            num_rows: group.num_rows
        },
        columns,
        compressors: UNPACKERS,
        utf8: false,
        useOffsetIndex: false,
        parsers: {
            dateFromDays: (days)=>new Date(days * time/* DAY */.d_).toJSON()?.replace(/T.*/, '')
        }
    });
    const values = [];
    for (const column of columns)values.push(await scan.readColumn({
        column,
        rowStart: 0,
        rowEnd: count
    }));
    if (values.some(({ length })=>length !== count)) throw new Error('A column does not fill its row group');
    return values;
}
/** The stored columns and their names. The rest of the footer holds notes such as the writer's version and the time. */ async function digestOf({ read }, { metadata, chunks }) {
    const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(metadata.schema.slice(1).map(({ name })=>name)));
    for (const { start, end } of chunks.flat())for(let from = start; from < end; from += HASHED_AT_ONCE){
        hash.update(read(from, Math.min(end, from + HASHED_AT_ONCE)));
        // Git is unpacking the earlier versions meanwhile, and has to be heard.
        await (0,promises_.setImmediate)();
    }
    return hash.digest('hex');
}


/***/ })

};
