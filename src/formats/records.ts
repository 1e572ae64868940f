import type { JsonObject } from '../util/values.js';
import type { Batch, List } from './format.js';

export const BATCH_RECORDS = 4096;

/** A batch of a format that has no lines, after `before` earlier records. */
export function numbered(list: List, records: unknown[], before: number): Batch {
  return { list, records, positions: records.map((_, index) => before + index + 1) };
}

/** Plain assignment would take the key `__proto__` for the object's prototype. */
export function setOwn(object: JsonObject, key: string, value: unknown): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
