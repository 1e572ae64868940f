import { toList } from '../../util/values.js';
import type { Cursor } from '../cursor.js';
import type { FieldReference, RecordRules } from '../policy.js';
import type { WrittenRules } from '../written.js';

export function readRecordRules(written: WrittenRules, here: Cursor): RecordRules {
  if (written['max-age'] !== undefined && !written.timestamp) here.at('max-age').refuse('It needs a timestamp field.');
  if (written.digest && !written.id) here.at('digest').refuse('It needs an id field.');
  return {
    at: written.at,
    schema: written.schema && here.path(written.schema),
    id: written.id === undefined ? undefined : toList(written.id),
    timestamp: written.timestamp,
    maxAge: here.at('max-age').duration(written['max-age']),
    order: written.order,
    minCount: written['min-count'],
    maxShrink: written['max-shrink'] === undefined ? undefined : here.at('max-shrink').share(written['max-shrink']),
    keepShape: written['keep-shape'],
    digest: written.digest,
    vector: written.vector,
    span: written.span && { ...written.span, in: readFieldReference(written.span.in, here) },
  };
}

export function readFieldReference(written: string, here: Cursor): FieldReference {
  const mark = written.indexOf('#');
  return { file: here.path(written.slice(0, mark)), field: written.slice(mark + 1) };
}

/** Whether the policy asks something of the records themselves, beyond that they parse and keep their shape. */
export function hasRules(rules: RecordRules): boolean {
  return Object.entries(rules).some(([name, value]) => name !== 'keepShape' && value !== undefined);
}
