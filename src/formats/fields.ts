import type { DecimalMark } from '../util/numbers.js';
import { isObject, ownValue } from '../util/values.js';

export type Getter = (record: unknown) => unknown;

/** What a file's records look like, known before the first of them. */
export interface Fields {
  /** Reads a key, a dotted path or a column. It finds nothing in a table that has no such column. */
  getter: (name: string) => Getter;
  /** For a table, whose records are arrays of cells. */
  table?: Table;
}

export interface Table {
  columns: string[];
  /** The header's. */
  line: number;
  /** The one that the numbers in its first rows agree on. */
  decimalMark?: DecimalMark;
}

/**
 * @param reread Gives a record with its long whole numbers as text. As doubles, 64-bit ids that lie close
 * together would be one id.
 */
export function jsonFields(reread: (record: unknown) => unknown = (record) => record): Fields {
  return {
    getter: (name) => {
      const keys = name.split('.');
      // A key may itself hold a dot, and then it wins over the path.
      const get: Getter = (record) =>
        isObject(record) && Object.hasOwn(record, name) ? record[name] : keys.reduce(ownValue, record);
      return (record) => {
        const value = get(record);
        return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? get(reread(record)) : value;
      };
    },
  };
}

/** Pairs records with a second parse of them, which is only made if a twin is asked for. */
export function twinsOf(records: unknown[], parseAgain: () => unknown[]): (record: unknown) => unknown {
  let twins: Map<unknown, unknown> | undefined;
  return (record) => (twins ??= new Map(parseAgain().map((twin, index) => [records[index], twin]))).get(record);
}

export function tableFields(table: Table): Fields {
  return {
    table,
    getter: (name) => {
      const [index = -1] = columnsNamed(table.columns, name);
      return (record) => (record as string[])[index];
    },
  };
}

export function columnKey(name: string): string {
  return name.trim().toLowerCase();
}

/**
 * The positions of the columns with this name, whatever their case and outer spaces, unless one is spelt exactly so.
 */
export function columnsNamed(columns: string[], name: string): number[] {
  const where = (same: (column: string) => boolean) =>
    columns.flatMap((column, index) => (same(column) ? [index] : []));
  const exact = where((column) => column === name);
  return exact.length > 0 ? exact : where((column) => columnKey(column) === columnKey(name));
}

export function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

const NULLS = new Set(String.raw`NA <NA> NaN nan NULL null \N`.split(' '));

/** How R, pandas and databases write null in a format that has only text. */
export function spellsNull(value: unknown): boolean {
  return typeof value === 'string' && value.length <= 6 && NULLS.has(value.trim());
}

/**
 * A value as a key in an index. The number 7 and the text "7" are the same id, since a table cannot tell them apart.
 */
export function keyOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  return typeof value === 'number' ? String(value) : JSON.stringify(value);
}
