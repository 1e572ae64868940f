import { isObject, type JsonObject } from '../../util/values.js';

const MANY_KEYS = 100;
/** A record in a list may be as wide as a table. */
const MANY_KEYS_IN_RECORD = 1000;
const SHARED_KEYS = 0.6;
/** Two parts of a document share a key easily, such as the attributes of XML that was turned into JSON. */
const SHARED_KEYS_OF_TWO = 0.75;

/** Whether an object's keys are ids rather than the names of fields. */
export function isMap(object: JsonObject, keys: string[]): boolean {
  return keys.length > MANY_KEYS || hasIds(object, keys) || holdsLikeObjects(object, keys);
}

/** The same for an item of a list, where `{home: {...}, away: {...}}` is likelier to be a record. */
export function isMapItem(object: JsonObject, keys: string[]): boolean {
  return keys.length > MANY_KEYS_IN_RECORD || hasIds(object, keys);
}

function hasIds(object: JsonObject, keys: string[]): boolean {
  for (const key of keys) {
    if (!hasDigit(key) || !(isObject(object[key]) || /^\d|\d{3}/.test(key))) return false;
  }
  return true;
}

export function hasDigit(key: string): boolean {
  for (let index = 0; index < key.length; index++) {
    const unit = key.charCodeAt(index);
    if (unit >= 0x30 && unit <= 0x39) return true;
  }
  return false;
}

function holdsLikeObjects(object: JsonObject, keys: string[]): boolean {
  for (const key of keys) if (object[key] !== null && !isObject(object[key])) return false;
  const values = Object.values(object).filter(isObject);
  if (values.length < 2 || areColumns(values)) return false;
  const uses = new Map<string, number>();
  for (const value of values) for (const key of Object.keys(value)) uses.set(key, (uses.get(key) ?? 0) + 1);
  let all = 0;
  let shared = 0;
  for (const count of uses.values()) {
    all += count;
    if (count > values.length / 2) shared += count;
  }
  return shared >= (values.length === 2 ? SHARED_KEYS_OF_TWO : SHARED_KEYS) * all;
}

/**
 * pandas writes a table as an object for each column, with the numbers or the times of the rows for keys. Series of one
 * type, such as the years of each country, are records.
 */
function areColumns(objects: JsonObject[]): boolean {
  const isText = new Set<boolean>();
  for (const object of objects) {
    const [key = ''] = Object.keys(object);
    if (!/^(\d{1,3}|\d{10,})$/.test(key) || isObject(object[key])) return false;
    isText.add(typeof object[key] === 'string');
  }
  return isText.size > 1;
}
