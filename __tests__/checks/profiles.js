// Profiles written by hand, so that a row can stand exactly on one of a check's limits.
import { Comparison } from '../../src/guards/content/baseline/comparison.js';

const OUTLINES = { document: 'object', map: 'object' };
export const QUICK = { isQuickLook: true };
/** For a list that has none of the records of the others. */
export const OTHER_RECORDS = { sample: [101, 102] };

/** @param fields Names with spaces between them, or what differs from a filled field of numbers, by name. */
export function list(count, fields = 'id', more = {}) {
  const entries =
    typeof fields === 'string' ? (fields.match(/\S+/g) ?? []).map((name) => [name]) : Object.entries(fields);
  const field = ([name, { filled = count, ...rest } = {}]) => ({
    ...{ name, count, present: count, filled, types: filled > 0 ? { number: filled } : {}, garbled: 0, accented: 0 },
    ...rest,
  });
  const sample = count > 0 ? [1] : [];
  return {
    path: '',
    kind: 'list',
    count,
    distinct: count,
    sample,
    fields: count > 0 ? entries.map(field) : [],
    ...more,
  };
}

export const at = (path, count, fields, more) => list(count, fields, { path, ...more });
export const document = (fields) => list(1, fields, { kind: 'document' });
export const lines = (count, more) => list(count, { '': {} }, { kind: 'lines', ...more });

/** A version with these lists. Unless `size` is given, each record takes 100 bytes. */
export function version(lists, { isCut = false, inner, ...more } = {}) {
  const all = [lists].flat();
  const size = all.reduce((sum, { count }) => sum + 100 * count, 2);
  return { size, outline: OUTLINES[all[0]?.kind] ?? all[0]?.kind, contents: { lists: all, inner, isCut }, ...more };
}

/** A version with so many records, in which these lists lie. */
export const holding = (parents, ...inner) =>
  version(list(parents), { inner: inner.map((one) => ({ ...one, parents })) });

/** A version for each number. */
export const counts = (numbers, make = list) => numbers.map((number) => make(number));
export const repeat = (count, one) => Array(count).fill(one);
/** One version, and then so many that it is no longer recent. */
export const longAgo = (then, since) => [then, ...repeat(30, since)];

function judge(check, baseline, now, options) {
  const profileOf = (given) => ('size' in given ? given : version(given));
  return check.judge(new Comparison(profileOf(now), baseline.map(profileOf), options));
}

/** Tests a check with rows of `[name, good versions, new version, outcome, options]`. A version may be just its lists. */
export function table(check, rows) {
  test.each(rows)('%s', (...[, baseline, now, outcome, options]) => {
    const found = judge(check, baseline, now, options);
    const isSure = found.some(({ isDoubtful }) => !isDoubtful);
    expect(isSure ? 'stop' : found.length > 0 ? 'warn' : 'pass').toBe(outcome);
    for (const deviation of found) {
      expect(deviation).toMatchObject({ key: expect.any(String), message: expect.not.stringMatching(/undefined|NaN/) });
      if (deviation.counts) expect(deviation.counts).toEqual({ before: expect.any(Number), now: expect.any(Number) });
    }
  });
}

/** The same for a check that only warns. The outcome is a part of its message, or `pass`. */
export function warningTable(check, rows) {
  test.each(rows)('%s', (...[, baseline, now, outcome, options]) => {
    const warning = { key: expect.any(String), message: expect.stringContaining(outcome) };
    expect(judge(check, baseline, now, options)).toMatchObject(outcome === 'pass' ? [] : [warning]);
  });
}

/** A list with one field, which differs in this from a filled field of numbers. */
export const column = (field, count = 100, more = {}) => list(count, { id: field }, more);
