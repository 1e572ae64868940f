import initSqlJs, { type Database, type SqlValue, type Statement } from 'sql.js';
import { LIMITS } from '../sources/limits.js';
import { pointerTo, pointerKeys } from '../util/values.js';
import { TypedRows } from './columns.js';
import { columnsNamed } from './fields.js';
import { TooLarge, type Batch, type Input, type List, type Reader, type Reading } from './format.js';
import { extensionOf, openHead, type Head } from './head.js';
import { BATCH_RECORDS, numbered } from './records.js';
import { classified, refusal } from './refusals.js';
import { read as readText } from './text.js';

const SIGNATURE = 'SQLite format 3\0';
const HEADER_BYTES = 100;
/** What full-text and spatial indexes add to their own name, for the tables that they keep. */
const INDEX_TABLE = /^(.*)_(content|data|idx|docsize|config|segments|segdir|stat|node|parent|rowid)$/s;

/** The library's types leave out the option for whole numbers. */
type GetRow = (this: Statement, parameters: null, options: { useBigInt: boolean }) => (SqlValue | bigint)[];

/** Each table is a list. The database is opened as a copy in memory, so nothing is written, and no journal is read. */
export const read: Reader = async function* (input) {
  const { file } = input;
  const head = await openHead(input);
  if (!head.text.startsWith(SIGNATURE)) {
    // Many other programs name their files so.
    if (extensionOf(file) === 'db') return yield* readText(input);
    throw refusal('parse/sqlite', file, 'is not a SQLite database');
  }
  if (!fitsHeader(head))
    throw refusal('parse/sqlite', file, 'is cut short or damaged: its size does not fit its header');

  const bytes = new Uint8Array(await input.whole(LIMITS.sqliteBytes));
  // These two bytes ask for a write-ahead log, which a copy in memory cannot have.
  bytes.fill(1, 18, 20);
  const database = new (await initSqlJs()).Database(bytes);
  try {
    return yield* readTables(database, input, head.size);
  } catch (error) {
    if (/^(no such collation|no query solution|out of memory)/.test((error as Error).message))
      throw new TooLarge('a table needs a collation of its own, or more memory than SQLite has here');
    throw classified(error, refusal('parse/sqlite', file, 'is damaged: its tables cannot be read'));
  } finally {
    database.close();
  }
};

function fitsHeader({ bytes, size }: Head): boolean {
  if (size < HEADER_BYTES) return false;
  const pageSize = bytes.readUInt16BE(16) === 1 ? 65_536 : bytes.readUInt16BE(16);
  // The count of pages holds only if it was written with the last change. Spare pages at the end are allowed.
  const pages = bytes.readUInt32BE(24) === bytes.readUInt32BE(92) ? bytes.readUInt32BE(28) : 1;
  return size % pageSize === 0 && size >= pages * pageSize;
}

function* readTables(database: Database, { file, at }: Input, size: number): Generator<Batch, Reading> {
  const { tables, virtual } = tablesOf(database);
  if (tables.length === 0)
    throw refusal('parse/empty', file, 'has no tables. In WAL mode, close the database before it is committed');
  const picked = at ? tables[columnsNamed(tables, pointerKeys(at).join('/'))[0] ?? -1] : undefined;
  if (at && picked === undefined) throw refusal('structure/no-records', file, `has no table at ${at}`);

  let allowance = size * LIMITS.sqliteRatio;
  let count = 0;
  for (const table of tables) {
    const owner = INDEX_TABLE.exec(table)?.[1];
    const isIndex = owner !== undefined && virtual.has(owner);
    const hasRecords = at ? table === picked : !isIndex;
    // A column that is computed when it is read could run any expression.
    const columns = names(database, 'SELECT name FROM pragma_table_xinfo(?) WHERE hidden IN (0, 3)', table);
    const rows = new TypedRows(columns);
    const path = pointerTo(table);
    const list: List = { path, fields: rows.fields, role: hasRecords ? 'both' : 'content' };
    const statement = database.prepare(`SELECT ${columns.map(quoted).join()} FROM ${quoted(table)} NOT INDEXED`);
    let before = 0;
    for (let isDone = false; !isDone;) {
      const records: unknown[] = [];
      let bytes = 0;
      while (records.length < BATCH_RECORDS && bytes < LIMITS.recordBytes && !(isDone = !statement.step())) {
        const cells = cellsOf(statement);
        for (const cell of cells)
          bytes += typeof cell === 'string' || typeof cell === 'object' ? (cell?.length ?? 0) + 1 : 1;
        records.push(rows.recordOf(cells));
      }
      if ((allowance -= bytes) < 0) throw new TooLarge(`its rows take more than ${LIMITS.sqliteRatio} times its size`);
      if (records.length > 0 || before === 0) yield numbered(list, records, before);
      before += records.length;
    }
    statement.free();
    if (hasRecords) count += before;
  }
  return { outline: 'tables', count, problems: [], hasNoLines: true };
}

/** Views and virtual tables store nothing themselves, and reading one may never end. */
function tablesOf(database: Database): { tables: string[]; virtual: Set<string> } {
  const where = (condition: string) =>
    names(database, `SELECT name FROM sqlite_schema WHERE type = 'table' AND ${condition} ORDER BY name`);
  return {
    tables: where(`sql LIKE 'CREATE TABLE%' AND name NOT LIKE 'sqlite!_%' ESCAPE '!'`),
    virtual: new Set(where(`sql LIKE 'CREATE VIRTUAL%'`)),
  };
}

function names(database: Database, query: string, ...parameters: string[]): string[] {
  return database.exec(query, parameters)[0]?.values.map(([name]) => String(name)) ?? [];
}

/** Whole numbers are read exactly only where a double may have lost digits, since that is far slower. */
function cellsOf(statement: Statement): (SqlValue | bigint)[] {
  const cells = statement.get();
  const isLong = cells.some((cell) => typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER);
  return isLong ? (statement as Statement & { get: GetRow }).get(null, { useBigInt: true }) : cells;
}

function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
