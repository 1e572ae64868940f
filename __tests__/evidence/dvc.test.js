import { createHash } from 'node:crypto';
import { stringify } from 'yaml';
import { found, judgeFiles } from './helpers.js';

const md5 = (content) => createHash('md5').update(content).digest('hex');
const out = (path, content) => ({ path, hash: 'md5', md5: md5(content), size: content.length });
const WRONG = ['INTEGRITY_MISMATCH integrity/hash'];
const TABLE = 'id\r\n1\r\n';

const judgeLock = (stages, files, settings) =>
  judgeFiles({ 'dvc.lock': stringify({ schema: '2.0', stages }), ...files }, { manifests: 'dvc.lock', ...settings });
const judgeOut = (written, files, settings) => judgeLock({ make: { cmd: 'make', outs: [written] } }, files, settings);

// A pair of CR and LF that straddles the first mebibyte.
const LONG = `${'x'.repeat(2 ** 20 - 1)}\r\ny\r\n`;

test.each([
  ['that matches', out('a.csv', TABLE), TABLE, []],
  ['that changed', out('a.csv', TABLE), 'id\r\n2\r\n', WRONG],
  ['with other line endings', out('a.csv', 'id\n1\n'), TABLE, WRONG],
  ['that is absent', out('b.csv', TABLE), TABLE, ['INPUT_MISSING input/missing']],
  ['from DVC 2, which hashes CRLF as LF', { path: 'a.csv', md5: md5('id\n1\n'), size: 7 }, TABLE, []],
  ['from DVC 2 that changed', { path: 'a.csv', md5: md5('id\n2\n') }, TABLE, WRONG],
  ['from DVC 2 that is not text', { path: 'a.csv', md5: md5('\0\n') }, '\0\r\n', WRONG],
  ['from DVC 2 that is long', { path: 'a.csv', md5: md5(LONG.replace('y\r', 'y')) }, LONG, []],
  ['in a bucket', { path: 's3://b/a.csv', etag: 'e' }, TABLE, ['warning input/unchecked']],
  ['outside the checkout', out('../a.csv', TABLE), TABLE, ['SCHEMA_MISMATCH structure/outside-checkout']],
  ['that lists its files', { path: '.', hash: 'md5', files: [{ relpath: 'a.csv', md5: md5('x') }] }, TABLE, WRONG],
])('an output %s', async (_, written, content, expected) => {
  expect(found(await judgeOut(written, { 'a.csv': content }))).toEqual(expected);
});

describe('a folder', () => {
  // The two hashes are of the listing as Python's json.dumps writes it.
  const FOLDER = { path: 'out', hash: 'md5', md5: 'd420cbbacaff7aa3813ab1c0245e04c6.dir', nfiles: 6 };
  const FILES = {
    'out/README.md': 'r',
    'out/.hidden': 'h',
    'out/a/b.txt': '1\r\n',
    'out/a.txt': '2',
    'out/é～.txt': '3',
    'out/é😀.txt': '4',
  };

  test.each([
    ['that matches', FOLDER, FILES, []],
    ['from DVC 2', { path: 'out', md5: '74bf2fd95f3aa286e3310b023ca47b22.dir' }, FILES, []],
    ['with a changed file', FOLDER, { ...FILES, 'out/a.txt': '9' }, WRONG],
    ['with a file more', FOLDER, { ...FILES, 'out/x.tmp': '9' }, WRONG],
    [
      'with ignored files',
      FOLDER,
      { ...FILES, 'out/x.tmp': '9', 'out/logs/a': '9', '.dvcignore': '*.tmp\r\nlogs/\r\n' },
      [],
    ],
    ['that is absent', FOLDER, {}, ['INPUT_MISSING input/missing']],
    ['that was always empty', { ...FOLDER, md5: `${md5('[]')}.dir` }, { 'out/x': '' }, WRONG],
  ])('%s', async (_, written, files, expected) => {
    expect(found(await judgeOut(written, files, files === FILES ? { covers: 'out' } : {}))).toEqual(expected);
  });
});

test('paths start at the wdir in dvc.yaml, and a stage that is no longer there is passed over', async () => {
  const stages = {
    make: { outs: [out('a.csv', TABLE)] },
    'each@eu': { outs: [out('a.csv', TABLE)] },
    old: { outs: [out('gone', '')] },
  };
  const pipeline = { make: { wdir: 'work' }, each: { foreach: ['eu'], do: { wdir: 'by/${item}' } } };
  const files = { 'dvc.yaml': stringify({ stages: pipeline }), 'work/a.csv': TABLE, 'by/eu/a.csv': TABLE };
  expect(found(await judgeLock(stages, files))).toEqual([]);
  expect(found(await judgeLock(stages, { ...files, 'by/eu/a.csv': 'id' }))).toEqual(WRONG);
});

test.each([
  [TABLE, false, []],
  ['older', false, ['INTEGRITY_MISMATCH integrity/chain']],
  ['older', true, []],
])('a stage that read %j, and has frozen: %s, gives %j', async (read, frozen, expected) => {
  const stages = { make: { outs: [out('a.csv', TABLE)] }, use: { deps: [out('a.csv', read), out('use.py', '')] } };
  const files = { 'a.csv': TABLE, 'dvc.yaml': stringify({ stages: { make: {}, use: { frozen } } }) };
  expect(found(await judgeLock(stages, files))).toEqual(expected);
});

describe('a .dvc file', () => {
  const added = (content) => ({ 'data/a.csv': TABLE, 'data/a.csv.dvc': stringify({ outs: [out('a.csv', content)] }) });

  test.each([
    [TABLE, []],
    ['id\r\n2\r\n', WRONG],
  ])('for %j gives %j', async (content, expected) => {
    expect(found(await judgeFiles(added(content), { manifests: '**/*.dvc' }))).toEqual(expected);
  });

  test.each([
    [TABLE, []],
    ['old', ['INTEGRITY_MISMATCH integrity/chain']],
  ])('beside a stage that read %j gives %j', async (content, expected) => {
    const stages = { make: { deps: [out('data/a.csv', content)], outs: [out('b.txt', 'b')] } };
    expect(found(await judgeLock(stages, { ...added(TABLE), 'b.txt': 'b' }))).toEqual(expected);
  });
});

test('a stage that has never run is named as unchecked', async () => {
  const files = {
    'a.csv': TABLE,
    'dvc.yaml': stringify({ stages: { make: { cmd: 'make' }, train: { cmd: 'train' } } }),
  };
  expect(found(await judgeOut(out('a.csv', TABLE), files))).toEqual(['warning input/unchecked']);
});
