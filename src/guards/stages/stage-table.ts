import { problem, type Place, type Result } from '../../findings/problem.js';
import { readDocument } from '../../formats/documents.js';
import type { StageTable } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { pointerKeys, valueAt } from '../../util/values.js';
import { namesInTable } from './table-names.js';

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
