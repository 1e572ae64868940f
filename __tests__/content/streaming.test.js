import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { FileInput } from '../../src/formats/input.js';
import { parseJson } from '../../src/formats/json-text.js';
import { KeyIndex } from '../../src/profile/key-index.js';
import { sha256 } from '../support/data.js';
import { brief, checkContent, feed } from './support.js';

const BATCH = 64 * 1024;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Reads bytes that arrive cut at these offsets. */
async function read(file, bytes, cuts = []) {
  const chunks = async function* () {
    for (const [index, start] of [0, ...cuts].entries()) yield bytes.subarray(start, cuts[index]);
  };
  const input = new FileInput({ source: { file, size: bytes.length }, chunks });
  const batches = (await input.format.load()).read(input);
  const records = [];
  try {
    for (let next; (next = await batches.next());) {
      if (next.done) return { records, problems: next.value.problems };
      next.value.records.forEach((record, index) => records.push([Math.floor(next.value.positions[index]), record]));
    }
  } catch (error) {
    return { records, problems: [error.problem] };
  }
}

test.each([
  [
    'csv',
    'a,b\r\n',
    (text) => `0,${text}\r\n`,
    '1,"é ""q"",\r\n😀"\r\n2,x\r\n',
    [
      [3, ['1', 'é "q",\n😀']],
      [5, ['2', 'x']],
    ],
  ],
  [
    'tsv',
    'a\tb\n',
    (text) => `0\t${text}\n`,
    '1\t"é\nz"\n2\tx\n',
    [
      [3, ['1', 'é\nz']],
      [5, ['2', 'x']],
    ],
  ],
  [
    'jsonl',
    '{}\r\n',
    (text) => `"${text}"\r\n`,
    '["é😀"]\r\n\r\n[2]',
    [
      [3, ['é😀']],
      [5, [2]],
    ],
  ],
  [
    'json',
    '[{},\r\n',
    (text) => `"${text}",\r\n`,
    '["é\\\\", "\\",]😀"] ,\r\n\r\n{"a": [2, 3]}]\r\n',
    [
      [3, ['é\\', '",]😀']],
      [5, { a: [2, 3] }],
    ],
  ],
])('%s reads the same wherever a chunk ends', async (format, head, rowOf, tail, expected) => {
  const front = head + rowOf('x'.repeat(BATCH));
  const bytes = Buffer.from(front + tail);
  // The long row makes a table's reader parse what it has as soon as the cut arrives.
  for (let cut = front.length - 2; cut < bytes.length; cut++) {
    const { records, problems } = await read(`a.${format}`, bytes, [BATCH - 10, cut]);
    expect({ cut, records: records.slice(-2), problems }).toEqual({ cut, records: expected, problems: [] });
  }
});

test.each([
  ['csv', 'id,text\r\n', (id) => `${id},"é, ""${'x'.repeat(id % 50)}""\r\nmore"\r\n`, 80_002],
  ['jsonl', '', (id) => `{"id":${id},"text":"é${'x'.repeat(id % 50)}"}\r\n`, 40_001],
])('a %s file of several chunks is read to its last line, gzipped or not', async (format, head, rowOf, line) => {
  const text = head + [...range(40_000), 0].map(rowOf).join('');
  const files = { [`data/a.${format}`]: text, [`data/b.${format}.gz`]: gzipSync(text, { level: 0 }) };
  const report = await checkContent(feed(files, { id: 'id', 'min-count': 40_001 }));
  expect(brief(report)).toEqual(Object.keys(files).map((file) => `integrity/duplicate-id ${file}:${line}`));
});

test('a list that is read in runs is accepted, refused and placed as the whole text would be', async () => {
  const token = fc.constantFrom(...'[]{},:"\\\n 1', '[1,2]', '{"a":[]}', '"x,"', '1,', '\r\n');
  const soup = fc.array(token, { maxLength: 8 }).map((tokens) => `[${tokens.join('')}]`);
  const lists = fc.array(fc.jsonValue({ maxDepth: 2 })).map((list) => JSON.stringify(list, null, 1));
  const property = fc.asyncProperty(fc.oneof(soup, lists), async (text) => {
    const bytes = Buffer.from(text);
    const { records, problems } = await read('a.json', bytes, range(bytes.length).slice(1));
    const whole = parseJson(text, 'a.json');
    if (whole.problem) expect(problems).toMatchObject([{ kind: 'parse/json', line: whole.problem.line }]);
    else expect([records.map(([, record]) => record), problems]).toEqual([whole.value, []]);
  });
  await fc.assert(property, { seed: 7, numRuns: 300 });
});

test('a file that two guards want is opened once', async () => {
  const text = 'id\n1\n1\n';
  const repo = feed({ 'data/a.csv': text }, { id: 'id' });
  repo.write({
    SHA256SUMS: `${sha256(text)}  data/a.csv\n`,
    'watch.mjs': `import fs from 'node:fs';
      const { openSync } = fs;
      fs.openSync = (file, ...rest) => (String(file).endsWith('a.csv') && console.error('opened'), openSync(file, ...rest));`,
  });
  const { stdout, stderr } = await repo.cli(['check', '--manifests', 'SHA256SUMS', '--format', 'json'], {
    NODE_OPTIONS: `--import ${pathToFileURL(repo.path('watch.mjs'))}`,
  });
  expect(JSON.parse(stdout).guards).toEqual(
    expect.arrayContaining([
      { id: 'content', status: 'failed', checked: 1 },
      { id: 'manifest', status: 'passed', checked: 1 },
    ]),
  );
  expect(stderr.match(/opened/g)).toHaveLength(1);
});

test('the index of ids answers as a Map does', () => {
  const keys = fc.sample(fc.string({ unit: 'binary', maxLength: 4 }), { seed: 3, numRuns: 5000 });
  const [index, map] = [new KeyIndex(), new Map()];
  const wrong = [...keys, ...range(50_000).map(String), ...keys].filter((key, value) => {
    const known = map.get(key);
    if (known === undefined) map.set(key, value);
    return index.get(key) !== known || index.add(key, value) !== known;
  });
  expect({ wrong, size: index.size }).toEqual({ wrong: [], size: map.size });
});
