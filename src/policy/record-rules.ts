import { BASELINE_KINDS } from '../findings/kinds/baseline.js';
import type { WrittenRecords } from '../schemas/written-policy.generated.js';
import { formatShare, suggestion } from '../util/text.js';
import { toList } from '../util/values.js';
import type { Cursor } from './cursor.js';
import type { Review } from './weakening/review.js';

export interface SpanRule {
  start: string;
  end: string;
  text: string;
  unit: 'bytes' | 'code-points' | 'utf-16';
  in: FieldReference;
  by: string;
}

/** `documents.jsonl#text`, taken apart. */
export interface FieldReference {
  file: string;
  field: string;
}

type Key = keyof WrittenRecords;

interface Rule<Written, Value> {
  key: Key;
  /** The key that must be given with it, and how a message calls that. */
  needs?: [Key, string];
  read(written: Written, here: Cursor): Value;
  /** Notes a change that demands less. Without it, every change is noted. */
  review?(entry: Review, key: string, was?: Value, is?: Value): void;
}

function rule<Name extends Key, Value = Required<WrittenRecords>[Name]>(
  key: Name,
  parts: Partial<Omit<Rule<Required<WrittenRecords>[Name], Value>, 'key'>> = {},
): Rule<Required<WrittenRecords>[Name], Value> {
  return { key, read: (written) => written as Value, ...parts };
}

/** Each key under `records`: how it is read, and how a pull request can weaken it. */
const RULES = {
  at: rule('at'),
  schema: rule('schema', { read: (written, here) => here.path(written) }),
  id: rule('id', { read: (written): string[] => toList(written) }),
  timestamp: rule('timestamp'),
  maxAge: rule('max-age', {
    needs: ['timestamp', 'a timestamp field'],
    read: (written, here) => here.duration(written),
    review: (entry, key, was, is) => entry.widened(key, was, is),
  }),
  order: rule('order'),
  minCount: rule('min-count', { review: (entry, key, was, is) => entry.lowered(key, was, is) }),
  maxShrink: rule('max-shrink', {
    read: (written, here) => here.share(written),
    review: (entry, key, was, is) => entry.raised(key, was, is, formatShare),
  }),
  keepShape: rule('keep-shape', {
    review(entry, key, was, is) {
      if (was && is === undefined) entry.note(key, `${key} is removed`);
      entry.switchedOn(key, was === false, is === false, 'false');
    },
  }),
  baseline: rule('baseline', {
    read(written, here): boolean | string[] {
      if (typeof written === 'boolean') return written;
      const kinds = Object.keys(BASELINE_KINDS);
      const unknown = toList(written).find((kind) => !kinds.includes(kind));
      return unknown === undefined
        ? toList(written)
        : here.refuse(`"${unknown}" is not a kind of baseline check.${suggestion(unknown, kinds)}`);
    },
    review(entry, key, was, is) {
      entry.switchedOn(key, was === false, is === false, 'false');
      if (was !== false && Array.isArray(is)) entry.gained(key, Array.isArray(was) ? was : [], is);
    },
  }),
  digest: rule('digest', { needs: ['id', 'an id field'] }),
  vector: rule('vector'),
  span: rule('span', { read: (written, here): SpanRule => ({ ...written, in: readFieldReference(written.in, here) }) }),
};

export type RecordRules = { [Name in keyof typeof RULES]?: ReturnType<(typeof RULES)[Name]['read']> };

const ENTRIES = Object.entries(RULES) as [keyof RecordRules, Rule<unknown, unknown>][];

export function readRecordRules(written: WrittenRecords, here: Cursor): RecordRules {
  const given = ENTRIES.filter(([, { key }]) => written[key] !== undefined);
  return Object.fromEntries(
    given.map(([name, one]) => {
      if (one.needs && !written[one.needs[0]]) here.at(one.key).refuse(`It needs ${one.needs[1]}.`);
      return [name, one.read(written[one.key], here.at(one.key))];
    }),
  );
}

export function reviewRecordRules(entry: Review, was: RecordRules, is: RecordRules): void {
  for (const [name, one] of ENTRIES) {
    if (one.review) one.review(entry, one.key, was[name], is[name]);
    else entry.dropped(one.key, was[name], is[name]);
  }
}

export function readFieldReference(written: string, here: Cursor): FieldReference {
  const mark = written.indexOf('#');
  return { file: here.path(written.slice(0, mark)), field: written.slice(mark + 1) };
}

/** Whether the policy asks something of the records themselves, beyond that they parse and keep their shape. */
export function hasRules(rules: RecordRules): boolean {
  return Object.entries<unknown>(rules).some(
    ([name, value]) => name !== 'keepShape' && name !== 'baseline' && value !== undefined,
  );
}
