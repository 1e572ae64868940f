import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { blocks } from '../../src/formats/table.js';
import { Profiler } from '../../src/profile/profiler.js';
import { Beginnings } from '../../src/profile/threads/beginnings.js';
import { Folder } from '../../src/sources/folder.js';
import { range } from './batches.js';

const folder = Folder.at(fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-blocks-')));
afterAll(() => fs.rmSync(folder.root, { recursive: true }));

function profileOf(profiler, name, content, rules) {
  fs.writeFileSync(path.join(folder.root, name), content);
  return profiler.profileOne({ source: folder.open(name).value, plan: { contents: true, digest: true, rules } });
}

/** A rule with no recipe keeps a file from being cut into blocks. */
const IN_ONE_RUN = [() => ({})];
const PADDING = 'x'.repeat(220);
const ROWS = 10_000;
const ROW = { csv: (id) => `${id},${id % 7},${PADDING}\n`, jsonl: (id) => `{"id":${id},"text":"${PADDING}"}\n` };

test.each([
  ['csv', 'nothing', ''],
  ['csv', 'a short row', '1,2\n'],
  ['csv', 'an empty row', '\n'],
  ['csv', 'a cell longer than a block', `1,2,"${'a,b,c\r\n'.repeat(60_000)}"\n`],
  ['jsonl', 'nothing', ''],
  ['jsonl', 'a broken line', '{"id\n'],
])('the versions of a growing %s file with %s in it are measured as if each were alone', async (format, _, odd) => {
  const rows = range(ROWS, (id) => (id === 5000 ? odd : '') + ROW[format](id));
  const first = (format === 'csv' ? 'id,day,text\n' : '') + rows.join('');
  const versions = [first, `${first}${ROW[format](ROWS)}1,"cut`, first.replace('3000', '2999')];
  const [profiler, name] = [new Profiler(), `a.${format}`];
  for (const text of versions)
    expect(await profileOf(profiler, name, text)).toEqual(await profileOf(new Profiler(), name, text, IN_ONE_RUN));
});

test('a block is known only behind the same text, and for the same plan', () => {
  const beginnings = new Beginnings();
  const second = (first, plan) => {
    const { see, slot } = beginnings.follow('a.csv', {}, [plan]);
    return [first, 'b\n'].map((text) => (see(Buffer.from(text)), slot()))[1];
  };
  second('a\n', { contents: true }).keep({ count: 1 });
  expect(second('a\n', { contents: true }).known).toEqual({ count: 1 });
  expect(second('A\n', { contents: true }).known).toBeUndefined();
  expect(second('a\n', { contents: true, dateOrder: 'dayFirst' }).known).toBeUndefined();
});

test.each([
  ['its next version', 'a.csv', 'a\n', true],
  ['another file', 'b.csv', 'b\n', false],
  ['a version that begins anew', 'a.csv', 'b\n', false],
])('whether a file that fills the cache is still known after %s', (_, file, first, isKnown) => {
  const beginnings = new Beginnings();
  const second = (name, start) => {
    const { see, slot } = beginnings.follow(name, {}, [{}]);
    return [start, 'z\n'].map((text) => (see(Buffer.from(text)), slot()))[1];
  };
  second('a.csv', 'a\n').keep({ columns: Buffer.alloc(33 * 2 ** 20) });
  second(file, first);
  expect(second('a.csv', 'a\n').known !== undefined).toBe(isKnown);
});

test.each([
  ['3,4\n"5\n5",6\r\n', true],
  ['3,4\n5,"6\n', false],
  ['3,4\n5,6', false],
  ['3,4\n5,6\r', false],
  ['3,4\n5\n', false],
  ['3,4\n\n5,6\n', false],
  ['3,4\n\n', false],
  ['3,4\nSource: a survey,\n', false],
])('may another thread take the rows %j: %s', (text, expected) => {
  const top = blocks.open('a.csv', { format: 'csv' });
  expect([...top.write(['a,b\n1,2\n'])]).toHaveLength(1);
  const seam = structuredClone(top.seam);
  const other = blocks.open('', { format: 'csv' }, seam);
  expect([...other.write([text])][0].records[0]).toEqual(['3', '4']);
  expect(other.isPlain && other.seam === seam).toBe(expected);
});
