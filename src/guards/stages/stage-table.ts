import { problem, type Place, type Result } from '../../findings/problem.js';
import { readDocument } from '../../formats/documents.js';
import type { StageTable } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { isObject, pointerKeys, valueAt } from '../../util/values.js';

/** The names in a list of names, a list of named objects, or a map. Undefined for anything else. */
export function namesInTable(table: unknown, nameKey = 'name'): string[] | undefined {
  if (isObject(table)) return Object.keys(table);
  if (!Array.isArray(table)) return undefined;
  // An item without a name, such as a step without an id, is not a stage.
  const names = table.map((item: unknown) => (isObject(item) ? item[nameKey] : item));
  return names.filter((name) => typeof name === 'string' || typeof name === 'number').map(String);
}

export function readStageTable(
  { file: written, at, name }: StageTable,
  checkout: Checkout,
  place?: Place,
): Result<string[]> {
  const { value: document, problem: unread } = readDocument(checkout.files, checkout.locate(written, place));
  if (unread) return { problem: unread.file ? unread : { ...unread, ...place } };
  const names = namesInTable(valueAt(document.value, at), name);
  if (names) return { value: names };
  const message = `${document.file} has no list or map of stages at ${at || 'its top'}`;
  return { problem: problem('structure/stage-table', message, document.placeOf(...pointerKeys(at))) };
}
