import { createHash } from 'node:crypto';
import { gunzipSync, brotliDecompressSync } from 'node:zlib';
import { decompress as unzstd } from 'fzstd';
import { parquetScan, type Compressors, type FileMetaData } from 'hyparquet';
import { compressors, decompressLz4Raw } from 'hyparquet-compressors';
import { parquetHeader } from 'hyparquet/src/column.js';
import { LIMITS } from '../sources/limits.js';
import { columnOf, TypedRows } from './columns.js';
import { TooLarge, type Batch, type Input, type List, type Reader } from './format.js';
import { openHead, type Ranges } from './head.js';
import { readFooter, statedColumns, type Chunk, type Footer } from './parquet-footer.js';
import { BATCH_RECORDS, numbered } from './records.js';
import { classified, refusal, tooBig, tooMany } from './refusals.js';

const HASHED_AT_ONCE = 2 ** 20;
const DAY = 86_400_000;

/** None of these makes more bytes than the page's header states. */
const UNPACKERS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => new Uint8Array(gunzipSync(bytes, { maxOutputLength: length || 1 })),
  BROTLI: (bytes, length) => new Uint8Array(brotliDecompressSync(bytes, { maxOutputLength: length || 1 })),
  // The library fails on an empty page, such as the dictionary of a column of nulls.
  LZ4_RAW: (bytes, length) => (length === 0 ? new Uint8Array() : decompressLz4Raw(bytes, length)),
  ZSTD: (bytes, length) => unzstd(bytes, new Uint8Array(length)),
};

/** A record is a row, with only the columns that are wanted. If none is, no value is read. */
export const read: Reader = async function* (input) {
  const head = await openHead(input);
  try {
    const footer = readFooter(head, input.file);
    yield* readRows(head, footer, input);
    return {
      outline: 'table',
      count: Number(footer.metadata.num_rows),
      problems: [],
      hasNoLines: true,
      columns: statedColumns(footer),
      digest: input.wanted === 'all' ? undefined : digestOf(head, footer),
    };
  } catch (error) {
    throw classified(error, refusal('parse/parquet', input.file, 'is damaged: its footer or a column cannot be read'));
  }
};

async function* readRows(ranges: Ranges, footer: Footer, { wanted }: Input): AsyncGenerator<Batch> {
  const names = footer.columns.map(({ element }) => element.name);
  const chosen = new Set(wanted === 'all' ? names : wanted.flatMap((field) => columnOf(names, field)?.column ?? []));
  // A rule on a column that is not there must still see each row.
  const columns = chosen.size > 0 ? [...chosen] : names.slice(0, 1);
  const rows = new TypedRows(columns);
  const list: List = { path: '', fields: rows.fields, role: wanted === 'all' ? 'both' : 'records' };
  const groups = wanted.length === 0 || columns.length === 0 ? [] : footer.metadata.row_groups;
  const schema = footer.metadata.schema.map((element) =>
    // The library refuses these types, and reads them as bytes.
    /^(INTERVAL|BSON)$/.test(element.converted_type ?? '') ? { ...element, converted_type: undefined } : element,
  );

  let before = 0;
  for (const [index, group] of groups.entries()) {
    const count = Number(group.num_rows);
    if (count === 0) continue;
    checkPages(ranges, footer.chunks[index]?.filter(({ column }) => columns.includes(column)) ?? []);
    const metadata = { ...footer.metadata, schema, row_groups: [group], num_rows: group.num_rows };
    const values = await readGroup(ranges, metadata, columns);
    if (values.some(({ length }) => length !== count)) throw new Error('A column does not fill its row group');
    for (let start = 0; start < count; start += BATCH_RECORDS) {
      const length = Math.min(BATCH_RECORDS, count - start);
      const records = Array.from({ length }, (_, row) => rows.recordOf(values.map((column) => column[start + row])));
      yield numbered(list, records, before + start);
    }
    before += count;
  }
  if (before === 0) yield numbered(list, [], 0);
}

async function readGroup({ size, read }: Ranges, metadata: FileMetaData, columns: string[]) {
  const scan = await parquetScan({
    file: { byteLength: size, slice: (start, end = size) => new Uint8Array(read(start, end)).buffer },
    metadata,
    columns,
    compressors: UNPACKERS,
    utf8: false,
    useOffsetIndex: false,
    parsers: { dateFromDays: (days) => (new Date(days * DAY).toJSON() as string | null)?.replace(/T.*/, '') },
  });
  const values: ArrayLike<unknown>[] = [];
  for (const column of columns)
    values.push(await scan.readColumn({ column, rowStart: 0, rowEnd: Number(metadata.num_rows) }));
  return values;
}

/** The library takes as much memory as a page's header asks for, so the headers are added up first. */
function checkPages({ read }: Ranges, chunks: Chunk[]): void {
  const { parquetGroupBytes, parquetGroupValues } = LIMITS;
  const total = (of: (chunk: Chunk) => bigint | number) => chunks.reduce((sum, chunk) => sum + Number(of(chunk)), 0);
  if (total((chunk) => chunk.num_values) > parquetGroupValues)
    throw tooMany('values in a row group', parquetGroupValues);
  if (total((chunk) => Math.max(chunk.end - chunk.start, Number(chunk.total_uncompressed_size))) > parquetGroupBytes)
    throw tooBig('a row group', parquetGroupBytes);

  let bytesLeft = parquetGroupBytes;
  for (const { start, end, codec, num_values: stated } of chunks) {
    if (codec === 'LZO') throw new TooLarge('it is packed with LZO');
    const bytes = read(start, end);
    const reader = { view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), offset: 0 };
    for (let valuesLeft = Number(stated); valuesLeft > 0;) {
      const page = parquetHeader(reader);
      const values = (page.data_page_header ?? page.data_page_header_v2)?.num_values ?? 0;
      const entries = page.dictionary_page_header?.num_values ?? 0;
      const { compressed_page_size: packed, uncompressed_page_size: unpacked } = page;
      valuesLeft -= values;
      bytesLeft -= unpacked;
      reader.offset += packed;
      // An entry of a dictionary takes at least a bit.
      if (!(Math.min(values, valuesLeft, packed, unpacked, bytesLeft, unpacked * 8 - entries) >= 0))
        throw new Error('A page does not fit the footer');
    }
  }
}

/** The stored columns and their names. The rest of the footer holds notes such as the writer's version and the time. */
function digestOf({ read }: Ranges, { metadata, chunks }: Footer): string {
  const hash = createHash('sha256').update(JSON.stringify(metadata.schema.slice(1).map(({ name }) => name)));
  for (const { start, end } of chunks.flat())
    for (let from = start; from < end; from += HASHED_AT_ONCE)
      hash.update(read(from, Math.min(end, from + HASHED_AT_ONCE)));
  return hash.digest('hex');
}
