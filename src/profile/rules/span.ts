import type { Problem, Result } from '../../findings/problem.js';
import { keyOf } from '../../formats/fields.js';
import type { RecordRules, SpanRule } from '../../policy/policy.js';
import type { Source } from '../../sources/folder.js';
import { layoutUnder } from '../profile.js';
import type { Profiler } from '../profiler.js';
import { overFields, type Rule } from './rule.js';

type Unit = SpanRule['unit'];
type Slice = (start: number, end: number) => string | undefined;

/** Each prepares a text to be cut at offsets in its unit. A cut past the end gives nothing. */
const SLICERS: Record<Unit, (text: string) => Slice> = {
  'utf-16': (text) => (start, end) => (end <= text.length ? text.slice(start, end) : undefined),
  bytes: (text) => {
    const bytes = Buffer.from(text);
    return (start, end) => (end <= bytes.length ? bytes.toString('utf8', start, end) : undefined);
  },
  'code-points': (text) => {
    if (!/[\ud800-\udfff]/.test(text)) return SLICERS['utf-16'](text);
    const points = Array.from(text);
    return (start, end) => (end <= points.length ? points.slice(start, end).join('') : undefined);
  },
};

/** @param textOf The text of the record with this id, in the file that the spans point into. */
function spanRule(span: SpanRule, textOf: (id: string) => string | undefined): Rule {
  const malformed = `${span.start} and ${span.end} must be whole numbers from 0, and ${span.text} must be text`;
  const dangling = `${span.by} names no record of ${span.in.file} that has a ${span.in.field}`;
  const misplaced = `${span.text} is not what lies between its offsets`;
  return overFields([span.start, span.end, span.by], ({ fields, tally }) => {
    // White space is a span like any other, so the text does not count as absent when it is blank.
    const quoted = fields.getter(span.text);
    // Spans come document by document, so preparing one at a time is enough.
    let current: { id: string; text?: string; slices: Partial<Record<Unit, Slice>> } | undefined;
    return {
      take([from, to, by], position, record) {
        const [start, end] = [from, to].map((offset) => (fields.table ? Number(offset) : offset));
        const text = quoted(record);
        if (!isOffset(start) || !isOffset(end) || typeof text !== 'string') {
          tally.add('type/mismatch', position, malformed);
          return;
        }
        const id = keyOf(by);
        if (current?.id !== id) current = { id, text: textOf(id), slices: {} };
        const { text: whole, slices } = current;
        if (whole === undefined) {
          tally.add('integrity/reference', position, dangling);
          return;
        }
        const fits = (unit: Unit) => start <= end && (slices[unit] ??= SLICERS[unit](whole))(start, end) === text;
        if (fits(span.unit)) return;
        const other = (Object.keys(SLICERS) as Unit[]).find(fits);
        tally.add('integrity/span', position, other ? `the offsets count ${other}, not ${span.unit}` : misplaced);
      },
    };
  });
}

function isOffset(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** The file that a `span` rule points into, and the rules that say where its records and their ids are. */
export type SpanTarget = (file: string) => { opened: Result<Source>; rules?: RecordRules };

/** Spans may come in any order, so the texts that they point into are held in memory, off the heap. */
export async function prepareSpan(span: SpanRule, target: SpanTarget, profiler: Profiler): Promise<Rule> {
  const { opened, rules = {} } = target(span.in.file);
  const texts = new Map<string, Buffer>();
  const collect: Rule = ({ fields }) => {
    const [id, text] = [fields.getter(rules.id?.[0] ?? 'id'), fields.getter(span.in.field)];
    return {
      take(record) {
        const [key, value] = [id(record), text(record)];
        if (key !== undefined && typeof value === 'string') texts.set(keyOf(key), Buffer.from(value));
      },
    };
  };
  const profile =
    opened.value &&
    (await profiler.profileOne({
      source: opened.value,
      plan: { rules: [collect], at: rules.at, layout: layoutUnder(rules) },
    }));
  const obstacle: Problem | undefined = opened.problem ?? profile?.absence ?? profile?.problems[0];
  return obstacle ? () => ({ end: () => [obstacle] }) : spanRule(span, (id) => texts.get(id)?.toString());
}
