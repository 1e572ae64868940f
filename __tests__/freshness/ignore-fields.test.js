import { gzipSync } from 'node:zlib';
import { importHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';
import { ageOf, repoWith } from './setup.js';

const FEED = { paths: 'data', 'ignore-fields': ['at', 'meta.took'] };
const json = (v, at) => JSON.stringify({ v, at });

test.each([
  ['a key', 'a.json', json(1, 1), json(1, 2), 100],
  ['a key and a value', 'a.json', json(1, 1), json(2, 2), 5],
  ['a key at any depth', 'a.json', '{"rows":[{"v":1,"at":1}]}', '{"rows":[{"v":1,"at":2}]}', 100],
  ['a dotted path', 'a.json', '{"meta":{"took":1}}', '{"meta":{"took":2}}', 100],
  ['its last part elsewhere', 'a.json', '{"took":1}', '{"took":2}', 5],
  ['layout and the order of keys', 'a.json', '{"v":1,"w":2}', '{\n  "w": 2,\n  "v": 1\n}', 100],
  ['a key of each line', 'a.jsonl', `${json(1, 1)}\n`, `${json(1, 2)}\n`, 100],
  ['the number of lines', 'a.jsonl', `${json(1, 1)}\n`, `${json(1, 1)}\n${json(2, 1)}\n`, 5],
  ['a column, whatever its case', 'a.csv', 'v,At\n1,1\n', 'v,At\n1,2\n', 100],
  ['a column and the line endings', 'a.csv', 'v,at\n1,1\n', '\uFEFFv,at\r\n1,2\r\n', 100],
  ['another column', 'a.csv', 'v,at\n1,1\n', 'v,at\n2,1\n', 5],
  ['a file that does not parse', 'a.json', '{"at":1', '{"at":2', 5],
  ['a file of another format', 'a.txt', json(1, 1), json(1, 2), 5],
])('a change to %s', async (_, name, before, after, age) => {
  const repo = repoWith([100, { [`data/${name}`]: before }], [5, { [`data/${name}`]: after }]);
  expect(await ageOf(repo, FEED)).toBe(age);
});

test('a gzipped file is compared by its records', async () => {
  const repo = createRepo();
  for (const at of [100, 5]) repo.commit(at, { 'data/a.json.gz': gzipSync(json(1, at)) });
  expect(await ageOf(repo, FEED)).toBe(100);
});

test('a long freeze is seen through from a clone of depth 1', async () => {
  const stamps = Array.from({ length: 150 }, (_, index) => [150 - index, { 'data/a.json': json(1, index) }]);
  expect(await ageOf(repoWith([200, { 'data/a.json': json(0, 0) }], ...stamps).clone('--depth=1'), FEED)).toBe(150);
});

describe.each([
  ['by date', (day, at) => ({ [`data/2026-06-0${day}.json`]: json(1, at) })],
  ['by a number that grows a digit', (day, at) => ({ [`data/${day + 8}.json`]: json(day > 0 ? 1 : 0, at) })],
  ['in a folder a day', (day, at) => ({ [`data/${day}/a.json`]: json(1, at), [`data/${day}/b.json`]: json(2, at) })],
  ['by a word', (day, at) => ({ [`data/${'abcd'[day]}.json`]: json(1, at) })],
])('snapshots named %s', (_, snapshot) => {
  test('are as old as the first that differs only in ignored fields', async () => {
    const repo = repoWith([100, snapshot(1, 1)], [50, snapshot(2, 2)], [5, snapshot(3, 3)]);
    expect(await ageOf(repo.clone('--depth=1'), FEED)).toBe(100);
  });
});

test('a snapshot that differs from the one before it is a change', async () => {
  const repo = repoWith([100, { 'data/1.json': json(1, 1) }], [5, { 'data/2.json': json(2, 2) }]);
  expect(await ageOf(repo, FEED)).toBe(5);
});

test("a merge that only stamps one side's content anew is dated by that side", async () => {
  const repo = createRepo();
  importHistory(repo, [
    { at: 100, parents: [], tree: { 'data/a.json': json(1, 0) } },
    { at: 80, parents: [0], tree: { 'data/a.json': json(2, 1) } },
    { at: 60, parents: [0], tree: { 'data/a.json': json(1, 2) } },
    { at: 1, parents: [2, 1], tree: { 'data/a.json': json(2, 3) } },
  ]);
  expect(await ageOf(repo, FEED)).toBe(80);
});
