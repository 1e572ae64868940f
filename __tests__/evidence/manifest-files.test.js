import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../support/data.js';
import { finding } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { createRepo } from '../support/repo.js';
import {
  CONTENT,
  DATA,
  input,
  MANIFEST,
  manifest,
  output,
  RUN,
  upstreamFiles,
  upstreamPolicy,
} from '../support/upstream.js';
import { found, judge, judgeFiles, lineOf, repoWith } from './helpers.js';

const NO_MANIFEST = ['INPUT_MISSING input/no-manifest'];
const ESCAPES = ['SCHEMA_MISMATCH structure/outside-checkout'];
const NO_RUN = { 'run-records': undefined };
const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${sha256(CONTENT)}\nsize 117\n`;

describe('what is absent', () => {
  test('a pattern that matches no manifest', async () => {
    const { findings } = await judge({ files: { [MANIFEST]: null }, policy: NO_RUN });
    const details = { expected_manifest_path: 'bus/manifest/*.json', resolution: 'missing' };
    expect(findings).toMatchObject([
      { class: 'INPUT_MISSING', kind: 'input/no-manifest', file: 'stopline.yml', details },
    ]);
  });

  test('a manifest that only the run names', async () => {
    const { findings } = await judge({ files: { [MANIFEST]: null }, policy: { manifests: undefined } });
    expect(findings).toMatchObject([
      { kind: 'input/no-manifest', file: RUN, details: { expected_manifest_path: MANIFEST } },
    ]);
  });

  test.each([
    ['does not exist', { [DATA]: null }],
    ['is a folder', { [DATA]: null, [`${DATA}/part`]: CONTENT }],
  ])('data that %s', async (_, files) => {
    expect((await judge({ files })).findings).toMatchObject([
      {
        class: 'INPUT_MISSING',
        kind: 'input/missing',
        file: MANIFEST,
        line: lineOf(manifest(), 'data_path'),
        details: { expected_path: DATA, expected_manifest_path: MANIFEST },
      },
    ]);
  });

  test.each([DATA, MANIFEST, RUN])('a Git LFS pointer in place of %s', async (file) => {
    const { findings } = await judge({ files: { [file]: LFS_POINTER } });
    expect(findings).toMatchObject([
      { class: 'INPUT_MISSING', kind: 'input/lfs-pointer', file, remedy: expect.stringContaining('lfs: true') },
    ]);
  });

  test.each([
    [{ [RUN]: null }, 'warn'],
    [{ [MANIFEST]: null }, 'warn'],
    [{ [DATA]: null }, 'warn'],
    [{ [DATA]: '{}\n' }, 'stop'],
    [{ [MANIFEST]: '{' }, 'stop'],
  ])('optional covers absence and not corruption: %j gives %s', async (files, verdict) => {
    expect((await judge({ files, policy: { optional: true } })).verdict).toBe(verdict);
  });

  test.each([
    [RUN, 'notice'],
    [MANIFEST, 'error'],
  ])('under a waiver, a missing %s is a %s', async (file, severity) => {
    const waivers = [{ subject: 'ingest', until: '2026-07-01', reason: 'Moving' }];
    const repo = repoWith({ files: { [file]: null } }).policy({ ...upstreamPolicy(), waivers });
    expect((await repo.check()).findings[0].severity).toBe(severity);
  });
});

describe('which manifests are verified', () => {
  test('those that the run names, with none in the policy', async () => {
    const report = await judge({ files: { [DATA]: CONTENT.replace('a', 'x') }, policy: { manifests: undefined } });
    expect(found(report)).toEqual(['INTEGRITY_MISMATCH integrity/hash']);
  });

  test('all that match, and each file keeps its own finding', async () => {
    const names = ['a', 'b', 'c'];
    const files = names.flatMap((name) => [
      [`${name}.jsonl`, '[]\n'],
      [`m/${name}.json`, manifest('{}\n', { data_path: `${name}.jsonl` })],
    ]);
    const { findings } = await judgeFiles(Object.fromEntries(files), { manifests: 'm' });
    expect(findings.map(({ file }) => file)).toEqual(['a.jsonl', 'b.jsonl', 'c.jsonl']);
  });

  test.each([
    ['{today}', '2026-06-10T00:00:00Z', []],
    ['{today}', '2026-06-10T23:59:59Z', []],
    ['{today}', '2026-06-11T00:00:00Z', NO_MANIFEST],
    ['{yesterday}', '2026-06-11T00:00:00Z', []],
    ['{yesterday}', '2026-06-10T23:59:59Z', NO_MANIFEST],
  ])('%s at %s gives %j', async (day, now, expected) => {
    const files = { 'days/2026-06-10.json': manifest() };
    expect(found(await judge({ files, policy: { ...NO_RUN, manifests: `days/${day}.json` } }, { now }))).toEqual(
      expected,
    );
  });

  test.each([
    ['bus/daily/*.jsonl', {}, []],
    ['bus/**', { 'bus/README.md': 'About' }, []],
    ['bus/daily/*.jsonl', { 'bus/daily/notes.txt': 'x' }, []],
    ['bus/daily/*.jsonl', { 'bus/daily/stray.jsonl': '{}\n' }, NO_MANIFEST],
    ['bus/daily/{today}.jsonl', {}, ['INPUT_MISSING input/missing']],
  ])('covers: %s, with %j, gives %j', async (covers, files, expected) => {
    expect(found(await judge({ files, policy: { covers } }))).toEqual(expected);
  });

  test('a file that no manifest lists is named', async () => {
    const report = await judge({ files: { 'bus/daily/stray.jsonl': '{}\n' }, policy: { covers: 'bus/daily' } });
    expect(finding(report, 'input/no-manifest').file).toBe('bus/daily/stray.jsonl');
  });
});

describe('where paths start', () => {
  const moved = Object.entries(upstreamFiles({ run: { inputs: [input()] } })).map(([file, content]) => [
    `etl/${file}`,
    content,
  ]);

  test.each([
    ['etl', []],
    [undefined, ['INPUT_MISSING input/missing', ...NO_MANIFEST, 'INPUT_MISSING input/outside-seam']],
  ])('with the root %s', async (root, expected) => {
    const settings = { 'run-records': `etl/${RUN}`, manifests: `etl/${MANIFEST}`, seams: 'etl/bus/**', root };
    expect(found(await judgeFiles(Object.fromEntries(moved), settings))).toEqual(expected);
  });

  test("at the working directory, while findings start at the repository's root", async () => {
    const repo = createRepo().write({ ...Object.fromEntries(moved), 'etl/stopline.yml': upstreamPolicy() });
    expect(found(await repo.check({ cwd: repo.path('etl') }))).toEqual([]);
    repo.write({ [`etl/${DATA}`]: CONTENT.replace('a', 'x') });
    expect(finding(await repo.check({ cwd: repo.path('etl') }), 'integrity/hash').file).toBe(`etl/${DATA}`);
  });

  test.each([`./${DATA}`, DATA.replaceAll('/', '\\'), `runs/../${DATA}`])('%s stays inside', async (data_path) => {
    expect(found(await judge({ manifest: { data_path }, policy: { covers: 'bus/daily' } }))).toEqual([]);
  });
});

describe('a path that leaves the checkout is never opened', () => {
  const beside = (changes) => {
    const repo = repoWith({ policy: NO_RUN, ...changes }, createRepo());
    fs.writeFileSync(path.join(repo.home, 'outside.jsonl'), CONTENT);
    fs.writeFileSync(path.join(repo.home, 'outside.json'), JSON.stringify(manifest()));
    return repo;
  };

  test.each(['../outside.jsonl', 'bus/../../outside.jsonl', '..\\outside.jsonl', 'C:\\data\\a.jsonl', '.git/HEAD'])(
    '%s',
    async (data_path) => {
      const { findings } = await beside({ manifest: { data_path } }).check();
      expect(findings).toMatchObject([
        { class: 'SCHEMA_MISMATCH', kind: 'structure/outside-checkout', file: MANIFEST },
      ]);
    },
  );

  test('an absolute path, even to a file inside', async () => {
    const repo = beside();
    expect(found(await repo.write({ [MANIFEST]: manifest(CONTENT, { data_path: repo.path(DATA) }) }).check())).toEqual(
      ESCAPES,
    );
  });

  test("a run's manifest_path, and a manifest's input", async () => {
    const run = { outputs: [output(CONTENT, { manifest_path: '../outside.json' })] };
    expect(found(await beside({ run, policy: {} }).check())).toEqual(ESCAPES);
    expect(
      found(await beside({ manifest: { inputs: [{ path: '../outside.json', optional: true }] } }).check()),
    ).toEqual(ESCAPES);
  });

  unixTest.each([
    [DATA, '../../../outside.jsonl', ESCAPES],
    [MANIFEST, '../../../outside.json', ESCAPES],
    [DATA, '../../inside.jsonl', []],
  ])('%s as a link to %s gives %j', async (file, target, expected) => {
    const repo = beside({ files: { 'inside.jsonl': CONTENT } }).write({ [file]: null });
    fs.symlinkSync(target, repo.path(file));
    expect(found(await repo.check())).toEqual(expected);
  });
});

describe('the chain of inputs', () => {
  const link = (overrides) => ({ path: 'raw.json', data_hash: sha256('{}\n'), ...overrides });
  const raw = (overrides, content = '{}\n') => manifest(content, { data_path: 'pruned.jsonl', ...overrides });
  const BROKEN = ['INTEGRITY_MISMATCH integrity/chain'];

  test.each([
    ['still declares its hash', link(), raw(), []],
    ['is spelt with a prefix', link({ data_hash: `SHA256:${sha256('{}\n')}` }), raw(), []],
    ['is named without a hash', link({ data_hash: null }), raw(), []],
    ['was rebuilt', link(), raw({}, '[]\n'), BROKEN],
    ['is optional and was rebuilt', link({ optional: true }), raw({}, '[]\n'), BROKEN],
    ['is gone', link(), null, NO_MANIFEST],
    ['is optional and gone', link({ optional: true }), null, []],
    ['does not parse', link(), '{', ['SCHEMA_MISMATCH parse/json']],
    ['declares nothing', link(), { resources: [] }, BROKEN],
    ['is incomplete', link(), raw({ integrity: { complete: false } }), ['INTEGRITY_MISMATCH integrity/incomplete']],
    ['lost its own input', link(), raw({ inputs: [{ path: 'first.json' }] }), NO_MANIFEST],
    ['leads back in a circle', link(), raw({ inputs: [{ path: MANIFEST }] }), []],
  ])('an input that %s', async (_, entry, content, expected) => {
    expect(found(await judge({ manifest: { inputs: [entry] }, files: { 'raw.json': content } }))).toEqual(expected);
  });

  test('a broken link is shown in the manifest that has it', async () => {
    const report = await judge({ manifest: { inputs: [link()] }, files: { 'raw.json': raw({}, '[]\n') } });
    expect(finding(report, 'integrity/chain')).toMatchObject({
      file: MANIFEST,
      line: lineOf(manifest(), '"inputs"') + 1,
      details: { manifest_path: 'raw.json', observed_hash: sha256('[]\n'), declared_hash: sha256('{}\n') },
    });
  });
});

test.each([
  ['{}\n{}\n{}\n', []],
  ['{}\n', ['INTEGRITY_MISMATCH integrity/shrunk']],
])('max-shrink compares a listed file with its last commit (%#)', async (content, expected) => {
  const repo = repoWith({ policy: { records: { 'max-shrink': '20%' } } }, createRepo()).commit(3);
  expect(found(await repo.write(upstreamFiles({ content })).check())).toEqual(expected);
});
