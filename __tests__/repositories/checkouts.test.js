import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { HOUR, replay, TODAY } from '../advice/feeds.js';
import { ageOf, ages, repoWith, snapshot } from '../freshness/setup.js';
import { jsonl } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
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
  runRecord,
  upstreamFiles,
} from '../support/upstream.js';

const urlOf = (repo) => pathToFileURL(repo.dir).href;
const rows = (count, price = 1) => jsonl(Array.from({ length: count }, (_, id) => ({ id, price: price + id })));
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, is]) => [`${folder}/${name}`, is]));

function cloned(inner, outer = createRepo()) {
  outer.git('clone', '--depth=1', urlOf(inner), 'up/a');
  return outer;
}

/** Each gives a workspace that has `inner` at up/a. */
const LAYOUTS = Object.entries({
  'a second checkout': cloned,
  'an ignored checkout': (inner) => cloned(inner, createRepo().commit(1, { '.gitignore': 'up\n' })),
  'a checkout in a plain folder': (inner) => cloned(inner).write({ '.git': null }),
  'a worktree'(inner) {
    const outer = createRepo();
    outer.git('fetch', urlOf(inner), 'main:data');
    outer.git('worktree', 'add', 'up/a', 'data');
    return outer;
  },
  'a submodule'(inner) {
    const outer = createRepo();
    outer.git('submodule', 'add', '--depth=1', urlOf(inner), 'up/a');
    return outer.commit(0.5);
  },
});

describe.each(LAYOUTS)('%s', (_, around) => {
  test('is measured in its own history, and left as it is', async () => {
    const outer = around(repoWith([100, { 'data/a.txt': 'a' }], [5, { 'data/b.txt': 'b' }], [1, { 'c.md': 'c' }]));
    outer.policy({ facets: { file: 'up/a/data/a.txt', folder: 'up/a/data', glob: 'up/*/data/*.txt', wide: 'up' } });
    const before = snapshot(outer.dir);
    expect((await outer.check()).facets.map(({ name, age_hours }) => [name, age_hours]).sort()).toEqual([
      ['file', 100],
      ['folder', 5],
      ['glob', 5],
      ['wide', 1],
    ]);
    expect(snapshot(outer.dir)).toEqual(before);
  });

  test('has a baseline, in check and in replay', async () => {
    const days = Array.from({ length: 12 }, (_, day) => [(12 - day) * 24, { 'a.jsonl': rows(100, day) }]);
    const outer = around(repoWith(...days, [2, { 'a.jsonl': rows(10) }])).policy({ facets: { a: 'up/a/a.jsonl' } });
    expect(finding(await outer.check(), 'integrity/shrunk')).toMatchObject({ file: 'up/a/a.jsonl' });
    expect((await replay(outer)).incidents).toMatchObject([{ kind: 'integrity/shrunk', files: ['up/a/a.jsonl'] }]);
  });

  test("is where an upstream's paths start, and where its max-shrink looks back", async () => {
    const inner = createRepo().commit(26, upstreamFiles({ content: rows(100) }));
    const outer = around(inner.commit(1, upstreamFiles({ content: rows(10) })));
    outer.policy({ upstreams: { a: { 'run-records': `up/a/${RUN}`, records: { 'max-shrink': '20%' } } } });
    expect(kinds(await outer.check())).toEqual(['integrity/shrunk']);
  });
});

test('a facet in two repositories is as fresh as the newer, in check and in replay', async () => {
  const inner = repoWith([60, { 'a.txt': '1' }], [20, { 'a.txt': '2' }]);
  const outer = cloned(inner, repoWith([70, { 'up/own.txt': '1' }], [52, { 'up/own.txt': '2' }]));
  expect(await ageOf(outer, { paths: 'up', 'max-age': '10h' })).toBe(20);
  const ago = (time) => time && (TODAY - time) / HOUR;
  expect((await replay(outer)).facets[0].episodes.map(({ from, to }) => [ago(from), ago(to)])).toEqual([
    [42, 20],
    [10, null],
  ]);
});

test('a checkout hides what the outer repository has at its place, and can be excluded', async () => {
  const outer = repoWith([90, { 'up/own.txt': '1' }], [1, { 'up/a/a.txt': 'old' }]).write({ 'up/a': null });
  cloned(repoWith([50, { 'a.txt': '1' }]), outer);
  expect(await ages(outer, { paths: 'up', each: true })).toEqual({ 'feed:up/own.txt': 90, 'feed:up/a/a.txt': 50 });
  expect(await ageOf(outer, { paths: 'up', exclude: 'up/a' })).toBe(90);
});

test('a late file of an inner checkout is to be retired there', async () => {
  const outer = createRepo();
  cloned(repoWith([90, { 'a.txt': '1' }], [1, { 'b.txt': '2' }]), outer);
  const { findings } = await outer.policy({ facets: { feed: { paths: 'up/a', each: true } } }).check();
  expect(finding({ findings }, 'freshness/stale').remedy).toContain('belong in the repository at up/a');
});

unixTest('a link is followed into a checkout, and not out of the workspace', async () => {
  const [inner, outer] = [repoWith([50, { 'a.txt': '1' }]), createRepo()];
  fs.symlinkSync('up/a', outer.path('in'));
  fs.symlinkSync(inner.dir, outer.path('out'));
  cloned(inner, outer.commit(1));
  expect(await ageOf(outer, 'in/a.txt')).toBe(50);
  expect(await ageOf(outer, 'out/a.txt')).toContain('has no file');
});

test.each(['freshness', 'content'])('the %s guard says that git ignores a file', async (guard) => {
  const repo = createRepo().commit(1, { '.gitignore': '*.csv\n', 'data/a.csv': 'a\n1\n' });
  const { findings } = await repo.check({ facets: ['data'], guards: [guard] });
  expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining('Git ignores data/a.csv') }]);
});

test('a stale facet names the new data that git ignores', async () => {
  const repo = createRepo().commit(200, { 'data/a.csv': 'a\n1\n' });
  repo.commit(1, { '.gitignore': 'data\n', 'data/b.csv': 'a\n2\n', 'data/run.log': 'x' });
  expect(finding(await repo.check({ facets: ['data'] }), 'freshness/stale').message).toContain(
    'Git ignores data/b.csv, and',
  );
});

describe("an upstream's paths", () => {
  const check = (outer, more) => outer.policy({ upstreams: { a: { 'run-records': `up/a/${RUN}`, ...more } } }).check();
  const holding = (files) => cloned(createRepo().commit(1, files));

  test('do not find a copy that the consumer has', async () => {
    const outer = holding(upstreamFiles()).write({ [`up/a/${DATA}`]: null, [DATA]: CONTENT });
    expect(finding(await check(outer), 'input/missing').message).toContain(`up/a/${DATA}`);
  });

  test('start at the working directory if they were written there', async () => {
    const [path, manifest_path] = [`up/a/${DATA}`, `up/a/${MANIFEST}`];
    const outer = holding({
      [DATA]: CONTENT,
      [MANIFEST]: manifest(CONTENT, { data_path: path, manifest_path }),
      [RUN]: runRecord({ outputs: [output(CONTENT, { path, manifest_path })] }),
    });
    expect((await check(outer)).findings).toEqual([]);
  });

  test('start there too if the checkout holds only the records', async () => {
    const { [RUN]: record, ...data } = upstreamFiles();
    expect((await check(holding({ [RUN]: record }).write(data))).findings).toEqual([]);
  });

  test.each([
    ['up/a/bus/raw', []],
    ['bus/raw', []],
    ['bus/other', ['input/outside-seam']],
  ])('are held to the seam %s', async (seams, expected) => {
    expect(kinds(await check(holding(upstreamFiles({ run: { inputs: [input()] } })), { seams }))).toEqual(expected);
  });

  test('start at the root setting', async () => {
    const repo = createRepo().write(below('artifact', upstreamFiles()));
    const runRecords = `artifact/${RUN}`;
    expect(kinds(await repo.check({ runRecords }))).toEqual(['input/no-manifest']);
    expect((await repo.check({ runRecords, root: 'artifact' })).findings).toEqual([]);
    await expect(repo.check({ facets: ['artifact'], root: 'artifact' })).rejects.toThrow('root goes with');
    repo.policy({ upstreams: { a: { 'run-records': runRecords } } });
    expect((await repo.check({ root: 'artifact' })).findings).toEqual([]);
  });
});
