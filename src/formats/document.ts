import { isObject, toList, valueAt } from '../util/values.js';
import { jsonFields, twinsOf } from './fields.js';
import type { Batch, List, Reading } from './format.js';
import { BATCH_RECORDS, numbered } from './records.js';
import { refusal } from './refusals.js';

export interface DocumentOptions {
  file: string;
  /** Where the policy says the records are. There must be a list there. */
  at?: string;
  /** Where the format itself found them, if the policy does not say. */
  recordsAt?: string;
  /** Parses the document again, with its long whole numbers as text. */
  withDigits?: () => unknown;
}

/**
 * The records of a document that was parsed whole: the items of the list at `at`, or at the top, or else the document
 * itself. Positions are their numbers from 1, so the caller adds `locate` or `hasNoLines`.
 */
export function* batchesOf(document: unknown, options: DocumentOptions): Generator<Batch, Reading> {
  const { file, at, recordsAt, withDigits = () => document } = options;
  if (at && !Array.isArray(valueAt(document, at)))
    throw refusal('structure/no-records', file, `has no array of records at ${at}`);

  const path = at ?? recordsAt ?? '';
  const records = toList(valueAt(document, path));
  const fields = jsonFields(twinsOf(records, () => toList(valueAt(withDigits(), path))));
  if (path) yield { list: { path: '', fields: jsonFields(), role: 'content' }, records: [document], positions: [1] };

  const list: List = { path, fields, role: path ? 'records' : 'both' };
  for (let start = 0; start === 0 || start < records.length; start += BATCH_RECORDS)
    yield numbered(list, records.slice(start, start + BATCH_RECORDS), start);
  const outline = Array.isArray(document) ? 'list' : isObject(document) ? 'object' : 'value';
  return { outline, count: records.length, problems: [] };
}
