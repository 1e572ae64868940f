import { dateOf } from '../../src/series/dated.js';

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
  expect({ ...dated, time: new Date(dated.time).toISOString().slice(0, 10) }).toEqual({ family, time: day, period });
});

test.each(['items/1803.json', 'ids/20269999.json', 'ipv4.txt', 'a/123456.json'])('%s has no date', (path) => {
  expect(dateOf(path)).toBeUndefined();
});
