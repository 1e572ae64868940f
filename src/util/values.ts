export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** For the places where one item may stand for a list of one. */
export function toList<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** The keys of a JSON pointer: `/a~1b/0` gives `a/b` and `0`. */
export function pointerKeys(pointer: string): string[] {
  if (pointer === '') return [];
  const keys = pointer.split('/').slice(1);
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The pointer of one key: `a/b` gives `/a~1b`. */
export function pointerTo(key: string): string {
  return `/${/[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

/** Only a value's own keys count, so `constructor` finds nothing. */
export function ownValue(value: unknown, key: string): unknown {
  const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
  return isThere ? (value as JsonObject)[key] : undefined;
}

/** What a JSON pointer finds. */
export function valueAt(document: unknown, pointer: string): unknown {
  return pointerKeys(pointer).reduce(ownValue, document);
}
