import { BASELINE_KINDS } from '../findings/kinds/baseline.js';
import type { WrittenRecords } from '../schemas/written-policy.generated.js';
import type { DateOrder } from '../util/instants.js';
import { parseInstant } from '../util/iso.js';
import { formatShare, suggestion } from '../util/text.js';
import { DAY, formatInstant } from '../util/time.js';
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

/** Both ends are allowed. Dates are in epoch milliseconds. */
export interface FieldRange {
  field: string;
  min?: number;
  max?: number;
  isOfDates: boolean;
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
  encoding: rule('encoding'),
  delimiter: rule('delimiter', { read: (written): string => (/^(tab|\\t)$/i.test(written) ? '\t' : written) }),
  headerRow: rule('header-row', {
    // The rows above the header are not checked.
    review(entry, key, was, is) {
      if (was === undefined && (is ?? 0) > 1) entry.note(key, `${key} is now ${is}`);
      entry.dropped(key, was, is);
    },
  }),
  dateOrder: rule('date-order', {
    read: (written): DateOrder => (written === 'day-first' ? 'dayFirst' : 'monthFirst'),
  }),
  schema: rule('schema', { read: (written, here) => here.path(written) }),
  id: rule('id', { read: (written): string[] => toList(written) }),
  notNull: rule('not-null', {
    read: (written): string[] => toList(written),
    review: (entry, key, was = [], is = []) => entry.lost(key, was, is),
  }),
  range: rule('range', {
    read: (written, here) => Object.entries(written).map(([field, ends]) => readRange(field, ends, here.at(field))),
    review(entry, key, was = [], is = []) {
      for (const before of was)
        reviewRange(
          entry.under(key, before.field),
          before,
          is.find(({ field }) => field === before.field),
        );
    },
  }),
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

/** For the files of an upstream or a publication, which have no baseline. */
export function readRulesWithoutBaseline(written: WrittenRecords, here: Cursor): RecordRules {
  if (written.baseline) here.at('baseline').refuse('Only a facet has baseline checks. Add a facet for these files.');
  return readRecordRules(written, here);
}

export function reviewRecordRules(entry: Review, was: RecordRules, is: RecordRules): void {
  for (const [name, one] of ENTRIES) {
    if (one.review) one.review(entry, one.key, was[name], is[name]);
    else entry.dropped(one.key, was[name], is[name]);
  }
}

function readRange(field: string, ends: { min?: number | string; max?: number | string }, here: Cursor): FieldRange {
  const isOfDates = Object.values(ends).some((end) => typeof end === 'string');
  const [min, max] = (['min', 'max'] as const).map((side) => {
    const end = ends[side];
    if (end === undefined || !isOfDates) return end as number | undefined;
    const instant = typeof end === 'string' ? parseInstant(end) : undefined;
    if (instant === undefined)
      return here.at(side).refuse('Write numbers with no quotes, or dates such as 2026-06-10.');
    // A last day counts to its end.
    return side === 'max' && !String(end).includes(':') ? instant + DAY - 1 : instant;
  });
  if ((min ?? max) === undefined) here.refuse('It needs min, max or both.');
  if ((min ?? -Infinity) > (max ?? Infinity)) here.refuse('Its min is above its max.');
  return { field, min, max, isOfDates };
}

function reviewRange(entry: Review, was: FieldRange, is?: FieldRange): void {
  const format = was.isOfDates ? formatInstant : String;
  const negated = (end?: number) => end && -end;
  entry.raised('min', negated(was.min), negated(is?.min), (end) => format(-end));
  entry.raised('max', was.max, is?.max, format);
}

export function readFieldReference(written: string, here: Cursor): FieldReference {
  const mark = written.indexOf('#');
  return { file: here.path(written.slice(0, mark)), field: written.slice(mark + 1) };
}

const NO_DEMANDS = ['keepShape', 'baseline', 'encoding', 'delimiter', 'headerRow', 'dateOrder'];

/** Whether the policy asks something of the records themselves, beyond that they parse and keep their shape. */
export function hasRules(rules: RecordRules): boolean {
  return Object.entries<unknown>(rules).some(([name, value]) => !NO_DEMANDS.includes(name) && value !== undefined);
}
