import { dateOf } from '../../src/series/dated.js';
import { datesAmong } from '../../src/series/unclear-dates.js';

test.each([
  ['data/2026-06-09.json', 'data/*.json', '2026-06-09', 'day'],
  ['dt=2026-06-09/part.parquet', 'dt=*/part.parquet', '2026-06-09', 'day'],
  [
    'dt=2026-06-09/part-00000-2014ab7c-1999-4c2e-8f01-6a2020b0c1d2-c000.csv',
    'dt=*/part-00000-*-c000.csv',
    '2026-06-09',
    'day',
  ],
  ['2026-06-09/9f2018c3e1a44b07-0.parquet', '*/*-0.parquet', '2026-06-09', 'day'],
  ['2026-06-09/9fc3e1a44b07.json', '*/9fc3e1a44b07.json', '2026-06-09', 'day'],
  ['year=2026/month=6/day=9/a.csv', 'year=*/a.csv', '2026-06-09', 'day'],
  ['2026/06/2026-06-09.md', '*.md', '2026-06-09', 'day'],
  ['2026/prices-2026-06-09.csv', '*/prices-*.csv', '2026-06-09', 'day'],
  ['2026/06-09.json', '*.json', '2026-06-09', 'day'],
  ['a_20260609.csv', 'a_*.csv', '2026-06-09', 'day'],
  ['a_20260609_0600.csv', 'a_*.csv', '2026-06-09', 'day'],
  ['2026-06-09T06:00:00Z.json', '*Z.json', '2026-06-09', 'day'],
  ['2026-06-09T06:00:00.123Z.json', '*Z.json', '2026-06-09', 'day'],
  ['2026-06-09T06-00-00-123Z.json', '*Z.json', '2026-06-09', 'day'],
  ['a_09062026.csv', 'a_*.csv', '2026-06-09', 'day'],
  ['06292026.csv', '*.csv', '2026-06-29', 'day'],
  ['09-06-2026.csv', '*.csv', '2026-06-09', 'day'],
  ['06-29-2026.csv', '*.csv', '2026-06-29', 'day'],
  ['9 June 2026.csv', '*.csv', '2026-06-09', 'day'],
  ['1780984800.json', '*.json', '2026-06-09', 'day'],
  ['2026-06-09/station-7.json', '*/station-7.json', '2026-06-09', 'day'],
  ['2026-06.csv', '*.csv', '2026-06-01', 'month'],
  ['2026/June/a.csv', '*/a.csv', '2026-06-01', 'month'],
  ['2026.json', '*.json', '2026-01-01', 'year'],
])('%s is of the family %s', (path, family, day, period) => {
  const dated = dateOf(path);
  expect({ ...dated, time: new Date(dated.time).toISOString().slice(0, 10) }).toMatchObject({
    family,
    time: day,
    period,
  });
});

test.each(['items/1803.json', 'ids/20269999.json', 'ipv4.txt', 'a/123456.json'])('%s has no date', (path) => {
  expect(dateOf(path)).toBeUndefined();
});

describe('a date that one name does not settle', () => {
  const daysOf = (names, now = '2026-06-10') => {
    const read = datesAmong(names.split(' '), Date.parse(now));
    return names.split(' ').map((name) => read(name) && new Date(read(name).time).toISOString().slice(0, 10));
  };

  test.each([
    '06-08-2026.csv 06-09-2026.csv',
    '08-06-2026.csv 09-06-2026.csv',
    '06082026.csv 06092026.csv',
    '6_8_26.csv 6_9_26.csv',
    '08.06.26/a.csv 09.06.26/a.csv',
    '26-06-08.csv 26-06-09.csv',
    'a_260608_0600.csv a_260609_0615.csv',
    '2026/080626.csv 2026/090626.csv',
    '2026/06/260608.csv 2026/06/260609.csv',
    '08Jun26.csv 09Jun26.csv',
    '2026159.csv 2026160.csv',
    '2026-159.csv 2026-160.csv',
  ])('is read by the others: %s', (names) => {
    expect(daysOf(names)).toEqual(['2026-06-08', '2026-06-09']);
  });

  test('has its month first, however old it is, if another name must have', () => {
    expect(daysOf('03-13-2020.csv 04-01-2020.csv')).toEqual(['2020-03-13', '2020-04-01']);
  });

  test('may be the first of each month', () => {
    expect(daysOf('01-05-2026.csv 01-06-2026.csv')).toEqual(['2026-05-01', '2026-06-01']);
  });

  test.each([
    '2026-06-08_060626.csv 2026-06-09_060726.csv',
    '2026-06-08/060626.csv 2026-06-09/060726.csv',
    '2026/06-08-25.csv 2026/06-09-25.csv',
  ])('is no number within or beside a clear one: %s', (names) => {
    expect(daysOf(names)).toEqual(['2026-06-08', '2026-06-09']);
  });

  test.each([
    ['one of them is no date', '260608.json 260609.json 260699.json'],
    ['they lie far apart', '250125.json 260526.json'],
    ['they are long past', '110101.json 110102.json'],
    ['they are far ahead', '350135.json'],
  ])('is an id where %s', (_, names) => {
    expect(new Set(daysOf(names))).toEqual(new Set([undefined]));
  });
});
