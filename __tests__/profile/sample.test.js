import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Profiler } from '../../src/profile/profiler.js';
import { extrapolated, isEnoughBeside, isWorthSampling, sampleOf } from '../../src/profile/sample.js';
import { Folder } from '../../src/sources/folder.js';
import { range } from './batches.js';

const folder = Folder.at(fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-sample-')));
afterAll(() => fs.rmSync(folder.root, { recursive: true }));

const ROWS = 20_000;
const plan = { contents: true };
const row = (id, round = 0) => `${id},${id % 4 ? round + (id % 10) : ''},${'x'.repeat(100 + (id % 200))}\n`;
const table = (count, rowOf = row) => `Prices\n\nid,level,note\n${range(count, (id) => rowOf(id)).join('')}`;

function stored(text) {
  fs.writeFileSync(path.join(folder.root, 'a.csv'), text);
  return folder.open('a.csv').value;
}

const profileOf = (source) => new Profiler().profileOne({ source, plan });

async function estimateOf(text) {
  const source = stored(text);
  return extrapolated(await profileOf(sampleOf(source)), source.size);
}

test('a part of a table gives about the profile of all of it', async () => {
  const source = stored(table(ROWS));
  expect(sampleOf(source).size).toBeLessThan(source.size * 0.6);
  const { count, size, problems, contents } = await estimateOf(table(ROWS));
  const [id, level] = contents.lists[0].fields;
  const ratios = [count / ROWS, id.distinct / ROWS, level.filled / (0.75 * ROWS), level.numbers.sum / (3.5 * ROWS)];
  for (const ratio of ratios) expect(ratio).toBeCloseTo(1, 1);
  expect({ size, problems, name: level.name, levels: level.distinct }).toEqual({
    size: source.size,
    problems: [],
    name: 'level',
    levels: 10,
  });
});

test.each([
  ['its values changed', true, table(ROWS), table(ROWS, (id) => row(id, 1))],
  ['a column is empty', false, table(ROWS, (id) => row(4 * id)), table(ROWS, (id) => row(4 * id + 4e6))],
  ['it only grew', false, table(ROWS), table(ROWS + 3)],
  ['it lost a fifth', false, table(ROWS), table(ROWS * 0.8, (id) => row(id, 1))],
  ['its header is out of reach', false, `${'Prices '.repeat(2000)}${table(ROWS)}`, table(ROWS)],
  ['a run began inside a cell', false, table(ROWS, (id) => `${id},1,"${'x\n'.repeat(99)}"\n`), table(ROWS)],
])('is an estimate enough where %s: %s', async (_, expected, before, after) => {
  expect(isEnoughBeside(await estimateOf(before), await profileOf(stored(after)))).toBe(expected);
});

test.each([
  [true, 'a.csv', 9, plan],
  [true, 'a.jsonl', 9, { ...plan, rules: [] }],
  [false, 'a.csv', 7, plan],
  [false, 'a.json', 9, plan],
  [false, 'a.csv.gz', 9, { ...plan, digest: true }],
  [false, 'a.csv', 9, { ...plan, rules: [() => ({})] }],
])('%s that %s of %d MiB is sampled under %j', (expected, file, mebibytes, asked) => {
  expect(isWorthSampling({ file, size: mebibytes * 2 ** 20 }, asked)).toBe(expected);
});

test('a sample holds the last record, which is often the newest', async () => {
  const { contents } = await estimateOf(table(ROWS));
  expect(contents.lists[0].fields[0].numbers).toMatchObject({ min: 0, max: ROWS - 1 });
});

test.each([
  ['sound', true, '7'],
  ['empty', false, ''],
  ['of another type', false, 'error'],
])('where a few old records were revised and the new ones are %s, an estimate is enough: %s', async (_, is, level) => {
  const revised = (round) => (id) => `${id},${id < ROWS ? (id % 12 ? 1 : round) : level},${'x'.repeat(200)}\n`;
  const estimate = await estimateOf(table(ROWS, revised(2)));
  expect(isEnoughBeside(estimate, await profileOf(stored(table(ROWS + 30, revised(3)))))).toBe(is);
});
