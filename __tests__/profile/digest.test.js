import { digestMetric } from '../../src/profile/metrics/digest.js';
import { unmetIgnoredMetric } from '../../src/profile/metrics/ignored.js';
import { document, lines, list, measure, table } from './batches.js';

const IGNORE = { fields: ['at', 'meta.took'], lines: [/^Updated/] };
const digest = (file) => measure(digestMetric(IGNORE), file);

test.each([
  ['the order of keys', list([{ a: 1, b: 2 }]), list([{ b: 2, a: 1 }])],
  ['the order of columns', table(['a', 'b'], ['1', '2']), table(['b', 'a'], ['2', '1'])],
  ['a key at any depth', document({ x: [{ at: 1, a: 1 }] }), document({ x: [{ a: 1 }] })],
  ['the end of a path', document({ x: { meta: { took: 1 } } }), document({ x: { meta: { took: 2 } } })],
  ['a column in any case', table(['a', ' AT'], ['1', '2']), table(['a', ' AT'], ['1', '3'])],
  ['a line', lines('Updated today', 'a'), lines('a')],
])('the digest leaves out %s', (_, one, other) => expect(digest(one)).toBe(digest(other)));

test.each([
  ['the order of records', list([1, 2]), list([2, 1])],
  ['a type', list([7]), list(['7'])],
  ['nesting', list([[[1], 2]]), list([[[1, 2]]])],
  ['a key that only ends like a name', list([{ format: 1 }]), list([{ format: 2 }])],
  ['a key on another path', list([{ ameta: { took: 1 } }]), list([{ ameta: { took: 2 } }])],
  ['a header', table(['a']), table(['b'])],
  ['a cell beyond the header', table(['a'], ['1', '2']), table(['a'], ['1', '3'])],
])('the digest holds %s', (_, one, other) => expect(digest(one)).not.toBe(digest(other)));

test('the digest is the reader’s own if it has one, and none if there is nothing sound to compare', () => {
  const metric = digestMetric(IGNORE);
  expect(metric.end(metric.start(), { outline: 'table', problems: [], digest: 'abc' })).toBe('abc');
  expect(metric.end(metric.start(), { outline: 'page', problems: [] })).toBeUndefined();
  expect(digest({ ...list([1]), reading: { outline: 'list', problems: [{}] } })).toBeUndefined();
});

test.each([
  [list([{ a: 1 }, { x: [{ meta: { took: 1 } }] }]), ['at'], ['^Updated']],
  [list([{ at: { meta: { took: 1 } } }]), [], ['^Updated']],
  [table(['At']), ['meta.took'], ['^Updated']],
  [{ ...list([]), reading: { columns: [{ name: 'AT' }] } }, ['meta.took'], ['^Updated']],
  [lines('a', 'Updated now'), ['at', 'meta.took'], []],
])('names and patterns that match nothing are unmet (%#)', (file, fields, patterns) => {
  const cuts = [{ at: 1, isNewState: true }];
  expect(measure(unmetIgnoredMetric(IGNORE), file, cuts)).toEqual({ fields, lines: patterns });
});
