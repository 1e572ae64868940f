import { parquetMetadata, parquetSchema, type ColumnMetaData, type FileMetaData, type SchemaTree } from 'hyparquet';
import { LIMITS } from '../sources/limits.js';
import { TooLarge, type StatedColumn } from './format.js';
import type { Head } from './head.js';
import { refusal, tooBig, tooMany } from './refusals.js';

const SIGNATURE = 'PAR1';
/** The footer's length and the signature. */
const TAIL_BYTES = 8;

/** The part of one row group that holds one column, or one leaf of a nested column. */
export interface Chunk extends ColumnMetaData {
  column: string;
  start: number;
  end: number;
}

export interface Footer {
  metadata: FileMetaData;
  tree: SchemaTree;
  /** For each row group. */
  chunks: Chunk[][];
}

/** Reads the footer, and checks that it agrees with itself and with the file. */
export function readFooter({ size, read, text }: Head, file: string): Footer {
  const damaged = (why: string) => refusal('parse/parquet', file, `is cut short or damaged: ${why}`);
  const tail = read(Math.max(0, size - TAIL_BYTES), size);
  const ending = tail.toString('latin1', 4);
  if (text.startsWith('PARE') && ending === 'PARE') throw new TooLarge('it is encrypted');
  if (!text.startsWith(SIGNATURE)) throw refusal('parse/parquet', file, 'is not a Parquet file');
  if (ending !== SIGNATURE) throw damaged('it has no footer');
  const footerStart = size - TAIL_BYTES - tail.readUInt32LE(0);
  if (footerStart < SIGNATURE.length) throw damaged('its footer is longer than the file');
  if (size - footerStart > LIMITS.parquetFooterBytes) throw tooBig('its footer', LIMITS.parquetFooterBytes);

  const metadata = parquetMetadata(new Uint8Array(read(footerStart, size)), { geoparquet: false });
  checkNesting(metadata);
  const leaves = metadata.schema.filter(({ type }) => type).length;
  let rows = 0n;
  let stored = 0;
  const chunks = metadata.row_groups.map((group) => {
    rows += group.num_rows;
    if (group.num_rows < 0n || group.columns.length !== leaves) throw damaged('a row group does not fit the schema');
    return group.columns.map(({ meta_data: chunk }) => {
      if (!chunk || !(chunk.num_values >= group.num_rows)) throw damaged('a column has fewer values than rows');
      // Some writers put 0 where there is no dictionary.
      const start = Number(chunk.dictionary_page_offset ?? 0) || Number(chunk.data_page_offset);
      const end = start + Number(chunk.total_compressed_size);
      stored += end - start;
      const isInside = start >= 0 && end >= start && end <= footerStart && stored <= footerStart;
      if (!isInside) throw damaged('a column lies outside the file');
      return { ...chunk, column: chunk.path_in_schema[0] ?? '', start, end };
    });
  });
  if (rows !== metadata.num_rows) throw damaged('its row groups do not add up to its count of rows');
  return { metadata, tree: parquetSchema(metadata), chunks };
}

/** The library's tree of a schema takes memory by the square of its depth. */
function checkNesting({ schema }: FileMetaData): void {
  const childrenLeft: number[] = [];
  for (const { num_children: children = 0 } of schema) {
    while (childrenLeft.at(-1) === 0) childrenLeft.pop();
    childrenLeft.push((childrenLeft.pop() ?? 1) - 1, children);
    if (childrenLeft.length > LIMITS.nesting) throw tooMany('levels of nesting', LIMITS.nesting);
  }
}

export function statedColumns({ metadata, tree: { children: columns }, chunks }: Footer): StatedColumn[] {
  const byColumn = new Map(columns.map(({ element }) => [element.name, [] as Chunk[]]));
  for (const chunk of chunks.flat()) byColumn.get(chunk.column)?.push(chunk);
  return columns.map((tree) => {
    const column: StatedColumn = { name: tree.element.name, type: typeOf(tree) };
    // The figures of a nested column are about its leaves.
    if (column.type === 'list' || column.type === 'object') return column;
    const own = (byColumn.get(column.name) ?? []).filter((chunk) => chunk.num_values > 0n);
    const nulls = own.reduce((sum, { statistics }) => sum + Number(statistics?.null_count), 0);
    if (nulls >= 0) column.nulls = nulls;
    // Arrow gives this type, and no figures, to a column that has only nulls.
    if (tree.element.logical_type?.type === 'NULL') column.nulls = Number(metadata.num_rows);
    return column.type === 'number' || column.type === 'time' ? { ...column, ...rangeOf(own) } : column;
  });
}

export function mayHoldNaN(chunk: Chunk): boolean {
  const { type, statistics, num_values: values, path_in_schema: path } = chunk;
  const hasNumbers = statistics?.null_count !== undefined && statistics.null_count < values;
  return (
    (type === 'DOUBLE' || type === 'FLOAT') && path.length === 1 && hasNumbers && rangeOf([chunk]).min === undefined
  );
}

/** Nothing, unless each chunk that has values states its range. */
function rangeOf(chunks: Chunk[]): Pick<StatedColumn, 'min' | 'max'> {
  const toNumber = (value: unknown) =>
    typeof value === 'number' || typeof value === 'bigint' || value instanceof Date ? Number(value) : NaN;
  let [min, max] = [Infinity, -Infinity];
  for (const { statistics, num_values: values } of chunks) {
    if (statistics?.null_count === values) continue;
    min = Math.min(min, toNumber(statistics?.min_value ?? statistics?.min));
    max = Math.max(max, toNumber(statistics?.max_value ?? statistics?.max));
  }
  return Number.isFinite(min) && Number.isFinite(max) ? { min, max } : {};
}

function typeOf({ element, children }: SchemaTree): StatedColumn['type'] {
  const meaning = element.logical_type?.type ?? element.converted_type ?? '';
  if (meaning === 'LIST' || element.repetition_type === 'REPEATED') return 'list';
  if (children.length > 0 || meaning === 'JSON') return 'object';
  if (/^(DATE|TIMESTAMP)/.test(meaning) || element.type === 'INT96') return 'time';
  if (element.type === 'BOOLEAN') return 'boolean';
  return element.type?.endsWith('BYTE_ARRAY') && meaning !== 'DECIMAL' && meaning !== 'FLOAT16' ? 'text' : 'number';
}
