import { tableFields } from '../../src/formats/fields.js';
import { contentsMetric } from '../../src/profile/metrics/contents.js';
import { numberAsTime, spelledNumber, trimmed } from '../../src/profile/metrics/spelling.js';
import { list, measure, NOTHING, table } from './batches.js';

function column(cells, { decimalMark, dateOrder } = {}, cuts = []) {
  const file = table(['a'], ...cells.map((cell) => [cell]));
  file.list.fields = tableFields({ columns: ['a'], line: 1, decimalMark });
  return measure(contentsMetric(NOTHING, dateOrder), file, cuts).lists[0].fields[0];
}

test.each([
  [['0,5', '1,250', '25.000', '1.234,5', '7'], { decimalMark: ',' }, ['0.5', '1.25', '25000', '1234.5', '7']],
  [['0.5', '1,250', '25.000'], { decimalMark: '.' }, ['0.5', '1250', '25']],
  [['03/04/2026', '05/04/2026'], { dateOrder: 'dayFirst' }, ['2026-04-03', '2026-04-05']],
  [['03/04/2026', '05/04/2026'], { dateOrder: 'monthFirst' }, ['2026-03-04', '2026-05-04']],
  [['03/04/2026', '13/04/2026', '02/05/2026'], {}, ['2026-04-03', '2026-04-13', '2026-05-02']],
  [['04/03/2026', '04/13/2026', '05/02/2026'], {}, ['2026-04-03', '2026-04-13', '2026-05-02']],
])('%j with %j is measured as its plain spelling is', (cells, conventions, plain) => {
  expect(column(cells, conventions)).toEqual(column(plain));
  expect(column(cells, conventions, [{ at: 1, isNewState: true }])).toEqual(column(plain));
});

test.each([[['03/04/2026', '05/04/2026']], [['13/04/2026', '04/14/2026']]])('%j has no range', (cells) => {
  const { types, times } = column(cells);
  expect({ types, times }).toEqual({ types: { time: 2 }, times: undefined });
});

const digestOf = (record) => measure(contentsMetric(NOTHING), list([record, 'Other'])).digest;

test.each([
  ['2026-06-09_06-30-15', '06:30:15'],
  ['20260609_063015', '06:30:15'],
  ['2026.0609.0630', '06:30'],
  ['2026.0609.0630.15', '06:30'],
  ['2026年6月9日', '00:00'],
  ['2026年06月09日 06:30', '06:30'],
  ['6:30 2026-06-09', '06:30'],
  ['06:30:15, 2026-06-09', '06:30:15'],
  ['2026-06-09 06:30 CET', '06:30'],
  ['1780986615', '06:30:15'],
])('the stamp %s is set aside, in a field and in a line', (stamp, clock) => {
  const time = Date.parse(`2026-06-09T${clock}Z`);
  for (const record of [{ at: stamp }, `Updated ${stamp} by a job`])
    expect(digestOf(record).times).toMatchObject([{ min: time, max: time }]);
});

test.each([
  ['06:30', 390],
  ['23:59:15', 1439],
  ['06:30:15.250', 390],
  ['24:30', undefined],
  ['06:30 in Oslo', undefined],
])('%s as a time of day is minute %s', (text, minute) => {
  expect(digestOf({ at: text }).times[0]?.min).toBe(minute && minute * 60_000);
});

const AGES = [
  '12 days ago',
  'a day ago',
  'an hour ago',
  '5m ago',
  '1 sec ago',
  '2 seconds ago',
  '9 mins ago',
  '1 minute ago',
];

test.each(AGES)('the age in "Posted %s" is no content', (age) => {
  expect(digestOf({ note: `Posted ${age}` }).rest).toBe(digestOf({ note: 'Posted 3 weeks ago' }).rest);
});

test.each([
  ...['expire', 'Expires', 'sig', 'se', 'oh', 'X-Amz-Date', 'x-goog-signature'].map((key) => [key, true]),
  ...['id', 'page', 'base'].map((key) => [key, false]),
])('whether %s in a URL is part of its signature', (key, isSame) => {
  const [one, other] = ['abc', 'xyz'].map(
    (value) => digestOf({ url: `https://example.com/a?${key}=${value}&b=1` }).rest,
  );
  expect(one === other).toBe(isSame);
});

test.each([' NaN', 'NaN ', '\u00a0NaN', '\tNaN\r'])('%j is trimmed', (text) => {
  expect(trimmed(text)).toBe('NaN');
});

// prettier-ignore
test.each([
  ['1090', 1090], ['-1.25', -1.25], ['+7', 7], ['−7', -7], ['.5', 0.5], ['0.12345678901234', 0.12345678901234],
  ['12345678901234567', 12345678901234568], ['1e3', 1000], ['1 234.5', 1234.5], ['1.234.567', 1234567], ['1,234', Infinity],
  ['-', NaN], ['.', NaN], ['10.0.0.1', NaN], ['1-2', NaN], ['12 kg', NaN], ['abc', NaN],
])('%j spells the number %d', (text, number) => {
  expect(spelledNumber(text)).toBe(number);
});

// prettier-ignore
test.each([
  [1780293600, '2026-06-01T06:00Z'], [1780293600e3, '2026-06-01T06:00Z'], [1780293600e9, '2026-06-01T06:00Z'],
  [20261231, '2026-12-31T00:00Z'], [202606010600, '2026-06-01T06:00Z'], [20260601060000, '2026-06-01T06:00Z'],
  [19990101, ''], [21000101, ''], [20261301, ''], [20260231, ''], [20260601.5, ''], [5e8, ''], [5e9, ''], [42, ''],
])('the number %d is the time %j', (number, time) => {
  expect(numberAsTime(number)).toBe(Date.parse(time));
});
