import { isUtf8 } from 'node:buffer';
import { isObject, type JsonObject } from '../util/values.js';
import { columnsNamed, jsonFields, type Fields } from './fields.js';
import { setOwn } from './records.js';

/** The column that a field names: as a whole, or else by the first step of its dotted path. */
export function columnOf(columns: string[], field: string): { column: string; path: string } | undefined {
  for (const name of [field, field.replace(/\..*/s, '')]) {
    const column = columns[columnsNamed(columns, name)[0] ?? -1];
    if (column !== undefined) return { column, path: column + field.slice(name.length) };
  }
  return undefined;
}

/** The rows of a format whose columns have types, as the objects that JSON would hold. */
export class TypedRows {
  readonly fields: Fields;
  /** The cells of each record that has a whole number too long for a double. */
  private readonly exact = new WeakMap<object, unknown[]>();
  private longNumbers = 0;

  constructor(private readonly columns: string[]) {
    const { getter } = jsonFields((record) => {
      const cells = this.exact.get(record as object);
      return cells ? this.toObject(columns, cells, String) : record;
    });
    this.fields = { getter: (name) => getter(columnOf(columns, name)?.path ?? name) };
  }

  recordOf(cells: unknown[]): JsonObject {
    const before = this.longNumbers;
    const record = this.toObject(this.columns, cells, Number);
    if (this.longNumbers > before) this.exact.set(record, cells);
    return record;
  }

  private toObject(keys: string[], values: unknown[], long: (value: bigint) => unknown): JsonObject {
    const object: JsonObject = {};
    keys.forEach((key, index) => setOwn(object, key, this.toJson(values[index], long)));
    return object;
  }

  private toJson(value: unknown, long: (value: bigint) => unknown): unknown {
    if (typeof value === 'string' || typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : null;
    if (typeof value === 'bigint') {
      if (Number.isSafeInteger(Number(value))) return Number(value);
      this.longNumbers++;
      return long(value);
    }
    if (value instanceof Date) return value.toJSON();
    if (ArrayBuffer.isView(value) && value.constructor.name === 'Uint8Array') {
      const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
      return bytes.toString(isUtf8(bytes) ? 'utf8' : 'base64');
    }
    if (Array.isArray(value) || ArrayBuffer.isView(value))
      return Array.from(value as ArrayLike<unknown>, (item) => this.toJson(item, long));
    return isObject(value) ? this.toObject(Object.keys(value), Object.values(value), long) : null;
  }
}
