import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { parquetScan, type RowGroup } from 'hyparquet';
import { isSystemError } from '../sources/folder.js';
import { sum } from '../util/statistics.js';
import { DAY } from '../util/time.js';
import { columnOf, TypedRows } from './columns.js';
import type { Batch, Input, List, Reader, StatedColumn } from './format.js';
import { openHead, type Ranges } from './head.js';
import { mayHoldNaN, readFooter, statedColumns, type Footer } from './parquet-footer.js';
import { checkPages, UNPACKERS } from './parquet-pages.js';
import { BATCH_RECORDS, numbered } from './records.js';
import { classified, refusal } from './refusals.js';

const HASHED_AT_ONCE = 2 ** 20;
/** A file within both is measured by its rows. That shows what its footer does not, such as scattered NaN, repeats and stamps. */
const SMALL = { values: 100_000, unpackedBytes: 32 * 2 ** 20 };

/** A record is a row, with only the columns that are wanted. If none is, a large file has hardly any value read. */
export const read: Reader = async function* (input) {
  const head = await openHead(input);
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
      digest: rows || input.wanted === 'all' ? undefined : await digestOf(head, footer),
    };
  } catch (error) {
    throw classified(error, refusal('parse/parquet', input.file, 'is damaged: its footer or a column cannot be read'));
  }
};

/** A column that cannot be read is left to the footer, unless a rule needs it. */
async function rowsIfSmall(ranges: Ranges, footer: Footer): Promise<Batch[] | undefined> {
  const total = (key: 'num_values' | 'total_uncompressed_size') =>
    sum(footer.chunks.flat().map((one) => Number(one[key])));
  if (total('num_values') > SMALL.values || total('total_uncompressed_size') > SMALL.unpackedBytes) return undefined;
  const batches: Batch[] = [];
  try {
    for await (const batch of readRows(ranges, footer, 'all')) batches.push(batch);
    return batches;
  } catch (error) {
    if (isSystemError(error)) throw error;
    return undefined;
  }
}

async function* readRows(ranges: Ranges, footer: Footer, wanted: Input['wanted']): AsyncGenerator<Batch> {
  const names = footer.tree.children.map(({ element }) => element.name);
  const chosen = new Set(wanted === 'all' ? names : wanted.flatMap((field) => columnOf(names, field)?.column ?? []));
  // A rule on a column that is not there must still see each row.
  const columns = chosen.size > 0 ? [...chosen] : names.slice(0, 1);
  const rows = new TypedRows(columns);
  const list: List = { path: '', fields: rows.fields, role: wanted === 'all' ? 'both' : 'records' };
  const groups = wanted.length === 0 || columns.length === 0 ? [] : footer.metadata.row_groups;

  let before = 0;
  for (const [index, group] of groups.entries()) {
    const count = Number(group.num_rows);
    if (count === 0) continue;
    const values = await readGroup(ranges, footer, index, columns);
    for (let start = 0; start < count; start += BATCH_RECORDS) {
      const length = Math.min(BATCH_RECORDS, count - start);
      const records = Array.from({ length }, (_, row) => rows.recordOf(values.map((column) => column[start + row])));
      yield numbered(list, records, before + start);
    }
    before += count;
  }
  if (before === 0) yield numbered(list, [], 0);
}

/** Counts NaN as null. Writers state no range for a chunk that is all NaN, and some for one that has any. */
async function withNaN(columns: StatedColumn[], ranges: Ranges, footer: Footer): Promise<StatedColumn[]> {
  const found = new Map<string, number>();
  try {
    for (const [index, chunks] of footer.chunks.entries()) {
      const names = chunks.filter(mayHoldNaN).map(({ column }) => column);
      const values = names.length > 0 ? await readGroup(ranges, footer, index, names) : [];
      names.forEach((name, at) => found.set(name, (found.get(name) ?? 0) + countNaN(values[at] ?? [])));
    }
  } catch (error) {
    if (isSystemError(error)) throw error;
    return columns;
  }
  return columns.map((one) =>
    one.nulls === undefined ? one : { ...one, nulls: one.nulls + (found.get(one.name) ?? 0) },
  );
}

function countNaN(values: ArrayLike<unknown>): number {
  let count = 0;
  for (let index = values.length - 1; index >= 0; index--) if (Number.isNaN(values[index])) count++;
  return count;
}

async function readGroup(ranges: Ranges, footer: Footer, index: number, columns: string[]) {
  const { size, read } = ranges;
  const isRead = new Set(columns);
  await checkPages(ranges, footer.chunks[index]?.filter(({ column }) => isRead.has(column)) ?? [], footer.tree);
  const schema = footer.metadata.schema.map((element) =>
    // The library refuses these types, and reads them as bytes.
    /^(INTERVAL|BSON)$/.test(element.converted_type ?? '') ? { ...element, converted_type: undefined } : element,
  );
  const group = footer.metadata.row_groups[index] as RowGroup;
  const count = Number(group.num_rows);
  const scan = await parquetScan({
    file: { byteLength: size, slice: (start, end = size) => new Uint8Array(read(start, end)).buffer },
    metadata: { ...footer.metadata, schema, row_groups: [group], num_rows: group.num_rows },
    columns,
    compressors: UNPACKERS,
    utf8: false,
    useOffsetIndex: false,
    parsers: { dateFromDays: (days) => (new Date(days * DAY).toJSON() as string | null)?.replace(/T.*/, '') },
  });
  const values: ArrayLike<unknown>[] = [];
  for (const column of columns) values.push(await scan.readColumn({ column, rowStart: 0, rowEnd: count }));
  if (values.some(({ length }) => length !== count)) throw new Error('A column does not fill its row group');
  return values;
}

/** The stored columns and their names. The rest of the footer holds notes such as the writer's version and the time. */
async function digestOf({ read }: Ranges, { metadata, chunks }: Footer): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(metadata.schema.slice(1).map(({ name }) => name)));
  for (const { start, end } of chunks.flat())
    for (let from = start; from < end; from += HASHED_AT_ONCE) {
      hash.update(read(from, Math.min(end, from + HASHED_AT_ONCE)));
      // Git is unpacking the earlier versions meanwhile, and has to be heard.
      await setImmediate();
    }
  return hash.digest('hex');
}
