import { isObject } from '../../util/values.js';

/** The names in a list of names, a list of named objects, or a map. Undefined for anything else. */
export function namesInTable(table: unknown, nameKey = 'name'): string[] | undefined {
  if (isObject(table)) return Object.keys(table);
  if (!Array.isArray(table)) return undefined;
  // An item without a name, such as a step without an id, is not a stage.
  const names = table.map((item: unknown) => (isObject(item) ? item[nameKey] : item));
  return names.filter((name) => typeof name === 'string' || typeof name === 'number').map(String);
}
