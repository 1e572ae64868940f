import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { Profiler } from '../../src/profile/profiler.js';
import { RuleMaker } from '../../src/profile/rulebook.js';
import { Folder } from '../../src/sources/folder.js';
import { sha256 } from '../support/data.js';

const folder = Folder.at(fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-profiler-')));
afterAll(() => fs.rmSync(folder.root, { recursive: true }));

function stored(name, content) {
  fs.writeFileSync(path.join(folder.root, name), content);
  return folder.open(name).value;
}

function watched() {
  const read = [];
  return { read, profiler: new Profiler({ onProgress: (activity) => read.push(activity) }) };
}

test('copies of a blob are read once, and each problem names its own file', async () => {
  const { read, profiler } = watched();
  const request = (name) => ({ source: stored(name, '{}\n{"a\n'), blob: 'b1', plan: {} });
  const profiles = [
    ...(await profiler.profile([request('a.jsonl'), request('$& b.jsonl')])),
    await profiler.profileOne(request('c.jsonl')),
  ];
  expect(read).toEqual(['Reading a.jsonl']);
  expect(profiles.map(({ problems }) => problems)).toMatchObject(
    ['a.jsonl', '$& b.jsonl', 'c.jsonl'].map((file) => [
      {
        file,
        message: `${file}: a line is not valid JSON: it ends too early (line 2)`,
        details: { sample_evidence: [`${file}:2`] },
      },
    ]),
  );
});

test('a blob is read again under another extension, size or plan', async () => {
  const { read, profiler } = watched();
  const text = 'id\n1\n1\n';
  const source = stored('a.csv', text);
  const ignoring = (line) => ({ digest: true, ignore: { fields: [], lines: [line] } });
  const plans = [{}, { rules: [await new RuleMaker().make({ id: ['id'] })] }, ignoring(/a/), ignoring(/b/)];
  const others = [stored('a.txt', text), stored('b.csv', `${text}2\n`)].map((other) => ({ source: other, plan: {} }));
  for (const request of [...plans.map((plan) => ({ source, plan })), ...others])
    await profiler.profileOne({ ...request, blob: 'b1' });
  expect(read).toHaveLength(6);
});

test('a copy that has vanished says nothing about the others', async () => {
  const requests = ['gone.json', 'here.json'].map((name) => ({ source: stored(name, '[1]'), blob: 'b1', plan: {} }));
  fs.rmSync(requests[0].source.path);
  expect(await new Profiler().profile(requests)).toMatchObject([
    { absence: { kind: 'system/unreadable', file: 'gone.json' } },
    { absence: undefined, count: 1 },
  ]);
});

const fail = () => {
  throw new TypeError('a secret');
};

test.each([
  ['starts', fail],
  ['takes a record', () => ({ take: fail })],
  ['ends', () => ({ end: fail })],
])('a rule that throws as it %s costs only its own request', async (_, rule) => {
  const source = stored('a.json', '[1, 2]');
  const requests = [{ rules: [rule] }, {}].map((plan) => ({ source, plan }));
  const [broken, sound] = await new Profiler().profile(requests);
  expect(broken.problems).toMatchObject([{ kind: 'internal/error', file: 'a.json' }]);
  expect(JSON.stringify(broken)).not.toContain('secret');
  expect(sound).toMatchObject({ count: 2, problems: [] });
  await expect(new Profiler({ isDebug: true }).profile(requests)).rejects.toThrow('a secret');
});

test.each([
  ['refuses it at once', 'long.json', '<html>'],
  ['needs only its head', 'long.pdf', '%PDF-1.4'],
  ['reads it twice', 'long.xml', '<a/>'],
])('a file is hashed whole though its reader %s', async (_, name, head) => {
  const text = head + ' '.repeat(3 * 2 ** 20);
  const { hash } = await new Profiler().profileOne({
    source: stored(name, text),
    plan: { hash: { algorithm: 'sha256' } },
  });
  expect(hash).toBe(sha256(text));
});

test.each([
  ['a.csv', 'id\n1\n'],
  ['a.yml', '- 1\n'],
  ['a.xml', '<a><b>1</b><b>2</b></a>'],
  ['a.txt', '1\n'],
  ['a.pdf', '%PDF-1.4'],
])('%s has the same digest gzipped, and another when it changes', async (name, text) => {
  const sources = [
    stored(name, text),
    stored(`${name}.gz`, gzipSync(text)),
    stored(`b${name}`, text.replace('1', '3')),
  ];
  const [plain, packed, changed] = await new Profiler().profile(
    sources.map((source) => ({ source, plan: { digest: true } })),
  );
  expect(packed).toMatchObject({ digest: plain.digest, count: plain.count, problems: [] });
  expect(changed.digest).not.toBe(plain.digest);
});

test('a large JSONL file has the same profile in blocks as in one run', async () => {
  const lines = Array.from({ length: 3500 }, (_, id) => JSON.stringify({ id, [`k${id >> 9}`]: 1 }).padEnd(10_000));
  const source = stored('large.jsonl', lines.join('\n'));
  const inBlocks = await new Profiler().profileOne({ source, plan: { digest: true } });
  // A rule with no recipe cannot go to another thread.
  expect(inBlocks).toEqual(await new Profiler().profileOne({ source, plan: { digest: true, rules: [() => ({})] } }));
  expect(inBlocks.count).toBe(3500);
});
