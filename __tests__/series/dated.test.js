import picomatch from 'picomatch';
import { dateOf, isOfItsTime } from '../../src/series/dated.js';
import { DatedNames } from '../../src/series/dated-names.js';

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
  ['June 9, 2026.csv', '*.csv', '2026-06-09', 'day'],
  ['2026年06月09日.csv', '*日.csv', '2026-06-09', 'day'],
  ['2026-06-09_Tue.csv', '*.csv', '2026-06-09', 'day'],
  ['1780984800.json', '*.json', '2026-06-09', 'day'],
  ['2026-06-09/station-7.json', '*/station-7.json', '2026-06-09', 'day'],
  ['2026-06.csv', '*.csv', '2026-06-01', 'month'],
  ['2026/June/a.csv', '*/a.csv', '2026-06-01', 'month'],
  ['2026.json', '*.json', '2026-01-01', 'year'],
])('%s is of the family %s', (path, family, day, period) => {
  const dated = dateOf(path);
  expect({ ...dated, time: new Date(dated.time).toISOString().slice(0, 10) }).toEqual({
    family,
    glob: expect.stringContaining('*'),
    time: day,
    period,
  });
});

test.each(['items/1803.json', 'ids/20269999.json', 'ipv4.txt', 'a/123456.json'])('%s has no date', (path) => {
  expect(dateOf(path)).toBeUndefined();
});

const NOW = Date.parse('2026-06-10');

function datesOf(text) {
  const names = text.split(' ');
  return names.map(new DatedNames(names, NOW).dateOf);
}

describe('a date that one name does not settle', () => {
  const daysOf = (names) => datesOf(names).map((dated) => dated && new Date(dated.time).toISOString().slice(0, 10));

  test.each([
    '06-08-2026.csv 06-09-2026.csv',
    '08-06-2026.csv 09-06-2026.csv',
    '06082026.csv 06092026.csv',
    '6_8_26.csv 6_9_26.csv',
    '08.06.26/a.csv 09.06.26/a.csv',
    'top10_26-06-08.csv top10_26-06-09.csv',
    'a_260608_06-00-00.csv a_260609_06-15-00.csv',
    '2606080600.csv 2606090615.csv',
    '260608/a_260608.csv 260609/a_260609.csv',
    '2026/080626.csv 2026/090626.csv',
    '2026/06/260608.csv 2026/06/260609.csv',
    '08Jun26.csv 09Jun26.csv',
    'Jun-08-26.csv Jun-09-26.csv',
    '2026159.csv 2026160.csv',
    '2026-159.csv 2026-160.csv',
    '2026/159.csv 2026/160.csv',
  ])('is read by the others: %s', (names) => {
    expect(daysOf(names)).toEqual(['2026-06-08', '2026-06-09']);
  });

  test.each([
    ['an old run that has its month first', '03-13-2020.csv 04-01-2020.csv', ['2020-03-13', '2020-04-01']],
    ['the first of each month', '01-05-2026.csv 01-06-2026.csv', ['2026-05-01', '2026-06-01']],
    ['months', '05-2026.csv 06-2026.csv', ['2026-05-01', '2026-06-01']],
    ['a run with a stray name', '260608.csv 260609.csv 000000.csv', ['2026-06-08', '2026-06-09', undefined]],
  ])('in %s', (_, names, days) => {
    expect(daysOf(names)).toEqual(days);
  });

  test.each([
    '2026-06-08_060626.csv 2026-06-09_060726.csv',
    '2026-06-08/060626.csv 2026-06-09/060726.csv',
    '2026/06-08-25.csv 2026/06-09-25.csv',
    '2026_06_08_2026_06_14.csv 2026_06_09_2026_06_15.csv',
  ])('is no number within or beside a clear one: %s', (names) => {
    expect(daysOf(names)).toEqual(['2026-06-08', '2026-06-09']);
  });

  test.each([
    ['half of them are no date', '260608.json 260699.json'],
    ['they are long past', '110101.json 110102.json'],
    ['they are far ahead', '350135.json'],
  ])('is an id where %s', (_, names) => {
    expect(new Set(daysOf(names))).toEqual(new Set([undefined]));
  });

  test.each([
    ['260506.csv', true],
    ['260505.csv', false],
    ['2026-158.json', true],
    ['2026-157.json', false],
    ['2026-0607.json', true],
    ['2026-0606.json', false],
    ['01-13-2020.csv', true],
    ['2026/2026-01-13.csv', true],
    ['2026/20260113.csv', true],
  ])('%s, written today, is of its time: %s', (name, expected) => {
    expect(isOfItsTime(datesOf(name)[0], NOW)).toBe(expected);
  });

  test('is settled when the walk meets a run that is gone', () => {
    const names = new DatedNames([], NOW);
    names.meet(['230609.csv'], Date.parse('2023-06-16'));
    expect(names.dateOf('230608.csv').time).toBe(Date.parse('2023-06-08'));
  });
});

const named = (count, nameOn) =>
  Array.from({ length: count }, (_, day) => nameOn(`2026-06-${String(day + 1).padStart(2, '0')}`)).join(' ');

test.each(['_match-N.json', '_N.md'])('a number on each daily file is an id in %s', (ending) => {
  const names = named(7, (day) => day + ending.replace('N', 700 + Number(day.at(-1))));
  expect(new Set(datesOf(names).map(({ family }) => family)).size).toBe(7);
});

test('one item that has files on two days makes no run of the others', () => {
  const names = named(7, (day) => `${day}_id${Math.min(6, day.at(-1))}.json`);
  expect(new Set(datesOf(names).map(({ family }) => family)).size).toBe(6);
});

test('a number on each weekly file is an id', () => {
  const names = named(
    7,
    (day) => `${new Date(NOW - day.at(-1) * 7 * 864e5).toISOString().slice(0, 10)}_70${day.at(-1)}.txt`,
  );
  expect(new Set(datesOf(names).map(({ family }) => family)).size).toBe(7);
});

test.each([
  ['05/2026-05-30.csv 05/2026-05-31.csv 06/2026-06-01.csv', ['*/*.csv']],
  ['06/2026-06-08.csv 06/2026-06-09.csv', ['*/*.csv']],
  ['05/2026-06-09.csv 06/2026-06-09.csv', ['05/*.csv', '06/*.csv']],
  ['2026/159.csv 2026/160.csv', ['*/*.csv']],
  ['May/2026-05-30.csv May/2026-05-31.csv June/2026-06-01.csv', ['*/*.csv']],
  ['2026/Q1/2026-03-30.csv 2026/Q1/2026-03-31.csv 2026/Q2/2026-04-01.csv', ['*/Q*/*.csv']],
  [named(7, (day) => `${day}_run${day.slice(-2)}.csv`), ['*_run*.csv']],
  [named(7, (day) => `${day}_a2013f${day.at(-1)}.csv`), ['*_*.csv']],
  ['2026-06-08_id5.csv 2026-06-09_id6.csv', ['*_id5.csv', '*_id6.csv']],
  [`${named(20, (day) => `top100/${day}.csv`)} top10/2026-06-20.csv`, ['top100/*.csv', 'top10/*.csv']],
  ['1/2026-06-09.csv 2/2026-06-09.csv', ['1/*.csv', '2/*.csv']],
  ['1/2026-06-07.csv 2/2026-06-08.csv 1/2026-06-09.csv', ['1/*.csv', '2/*.csv']],
  ['ipv4_2026-06-08.csv ipv4_2026-06-09.csv', ['ipv4_*.csv']],
])('%s make the families %j', (names, globs) => {
  const dates = datesOf(names);
  expect([...new Set(dates.map(({ glob }) => glob.replaceAll('[0-9]', '')))]).toEqual(globs);
  expect(names.split(' ').filter((name, index) => !picomatch(dates[index].glob)(name))).toEqual([]);
  expect(new Set(dates.map(({ family }) => family)).size).toBe(globs.length);
});
