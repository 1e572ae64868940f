import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { facet, finding, kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { builtOnce, createRepo } from '../support/repo.js';
import { ageOf, ages, checkFeed, repoWith, snapshot } from './setup.js';

const origin = () => repoWith([100, { 'data/a.txt': 'a' }], [2, { 'busy.txt': '1' }], [1, { 'busy.txt': '2' }]);
const cloned = builtOnce((depth) => origin().clone(depth));

test("a hook's variables do not aim the check at another repository", async () => {
  const other = repoWith([1, { 'data/a.txt': 'other' }]);
  const clone = cloned('--depth=1');
  const inherited = clone.git('rev-parse', '--local-env-vars').split('\n');
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, other.path('.git')])),
    GIT_NAMESPACE: 'other',
    GIT_GLOB_PATHSPECS: '1',
    GIT_ICASE_PATHSPECS: '1',
  };
  const before = snapshot(other.dir);
  expect(await ageOf(clone, 'data', { env })).toBe(100);
  expect(snapshot(other.dir)).toEqual(before);
});

test.each([
  ['log', { showSignature: true, follow: true, showRoot: false, date: 'relative', diffMerges: 'first-parent' }],
  ['diff', { renames: 'copies', noprefix: true, external: 'false', relative: true, ignoreSubmodules: 'all' }],
  ['core', { quotePath: true, abbrev: 4, pager: 'false', fsmonitor: 'false-monitor' }],
  ['color', { ui: 'always' }],
  ['format', { pretty: 'format:nothing' }],
  ['i18n', { logOutputEncoding: 'UTF-16' }],
  ['status', { showUntrackedFiles: 'no', branch: true, short: true, renames: 'copies' }],
  ['fetch', { prune: true, recurseSubmodules: true, writeCommitGraph: true, fsckObjects: true, unpackLimit: 1000 }],
  ['protocol', { version: 0 }],
  ['safe', { bareRepository: 'explicit' }],
  ['remote.origin', { fetch: '+refs/pull/*/head:refs/remotes/origin/pr/*', tagOpt: '--tags' }],
])("the user's %s settings change nothing", async (section, settings) => {
  const clone = cloned('--depth=2').write({ 'new/a.txt': 'new' });
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${value}\n`);
  fs.appendFileSync(path.join(clone.home, '.gitconfig'), `[${section}]\n${lines.join('')}`);
  clone.policy({ facets: { data: 'data', new: { paths: 'new', uncommitted: true } } });
  expect((await clone.check()).facets).toMatchObject([{ age_hours: 100 }, { age_hours: 0 }]);
});

unixTest('no hook and no file monitor runs', async () => {
  const clone = cloned('--depth=1');
  const hooks = path.join(clone.home, 'hooks');
  fs.mkdirSync(hooks);
  for (const hook of ['reference-transaction', 'post-index-change', 'monitor'])
    fs.writeFileSync(path.join(hooks, hook), `#!/bin/sh\ntouch "${hooks}/ran"\n`, { mode: 0o755 });
  clone.git('config', '--global', 'core.hooksPath', hooks);
  clone.git('config', 'core.fsmonitor', path.join(hooks, 'monitor'));
  expect(await ageOf(clone)).toBe(100);
  expect(fs.existsSync(path.join(hooks, 'ran'))).toBe(false);
});

test.each([
  ['a replace ref', (repo) => repo.git('replace', '--graft', 'HEAD~')],
  ['a grafts file', (repo) => repo.write({ '.git/info/grafts': `${repo.git('rev-parse', 'HEAD~')}\n` })],
])('%s does not cut history short', async (_, arrange) => {
  const repo = origin();
  arrange(repo);
  expect(await ageOf(repo)).toBe(100);
});

test('a file named HEAD is not taken for the revision', async () => {
  const repo = origin().commit(0.5, { HEAD: 'a file' });
  expect(await ageOf(repo.clone('--depth=1'))).toBe(100);
});

(process.getuid?.() === 0 ? test : test.skip)('a checkout that another user owns is read', async () => {
  const clone = cloned('--depth=1');
  for (const name of ['', ...fs.readdirSync(clone.dir, { recursive: true })])
    fs.chownSync(clone.path(name), 4711, 4711);
  expect(() => clone.git('log')).toThrow('dubious ownership');
  expect(await ageOf(clone)).toBe(100);
});

test('a checkout that git takes for that of another user is read', async () => {
  expect(await ageOf(origin(), 'data', { env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' } })).toBe(100);
});

test('a repository with SHA-256 ids is read', async () => {
  const repo = createRepo().write({ '.git': null });
  repo.git('init', '--object-format=sha256');
  repo.commit(100, { 'data/a.txt': 'a' }).commit(1, { 'data/empty.txt': '' });
  expect(await ageOf(repo.clone('--depth=1'))).toBe(100);
});

test.each([
  ['no .git', { '.git': null }, 'not a git repository'],
  ['a .git that is broken', { '.git/HEAD': 'nonsense' }, 'not a git repository'],
])('with %s the age is unknown, and the cause is named', async (_, files, cause) => {
  const report = await checkFeed(origin().write(files));
  expect(facet(report, 'feed').state).toBe('unknown');
  expect(finding(report, 'system/git-history')).toMatchObject({
    class: 'STORAGE_UNAVAILABLE',
    message: expect.stringContaining(cause),
  });
});

test('a broken .git is not passed over for the repository around it', async () => {
  const repo = origin().write({ 'inner/.git/HEAD': 'nonsense', 'inner/data/a.txt': 'a' });
  const report = await repo.check({ cwd: repo.path('inner'), facets: 'data' });
  expect(facet(report, 'data').state).toBe('unknown');
});

test('a damaged index leaves the age unknown', async () => {
  const report = await checkFeed(origin().write({ '.git/index': 'nonsense' }));
  expect(kinds(report)).toEqual(['system/git-history']);
});

test('a repository without commits has no files', async () => {
  const repo = createRepo().write({ '.git': null, 'data/a.txt': 'a' });
  repo.git('init');
  expect((await checkFeed(repo)).findings).toMatchObject([
    { kind: 'freshness/missing', severity: 'error', message: expect.stringContaining('has no commit yet') },
  ]);
});

test('paths start at the working directory, and findings at the root', async () => {
  const repo = repoWith([100, { 'site/data/a.txt': 'a' }], [70, { 'top.txt': 't' }], [1, { 'data/a.txt': 'root' }]);
  const clone = repo.clone('--depth=1');
  clone.write({ 'site/stopline.yml': { facets: { feed: { paths: ['data', '../top.txt'], each: true } } } });
  const report = await clone.check({ cwd: clone.path('site') });
  expect(report.facets).toMatchObject([
    { name: 'feed:data/a.txt', age_hours: 100 },
    { name: 'feed:../top.txt', age_hours: 70 },
  ]);
  expect(finding(report, 'freshness/stale').file).toBe('site/stopline.yml');
});

unixTest('the checkout may lie in a folder with an odd name', async () => {
  const clone = cloned('--depth=1');
  const dir = path.join(clone.home, 'my: "données" \\ 1');
  fs.renameSync(clone.dir, dir);
  expect(await ageOf(Object.assign(clone, { dir }))).toBe(100);
});

describe('a submodule', () => {
  function parent() {
    const inner = repoWith([100, { 'data/a.txt': 'a' }], [80, { 'data/b.txt': 'b' }], [5, { 'notes.txt': 'n' }]);
    const repo = repoWith([90, { 'vendor/own.txt': 'own' }]);
    repo.git('submodule', 'add', pathToFileURL(inner.dir).href, 'vendor/feed');
    return repo.commit(1);
  }

  const unfetched = builtOnce(() => parent().clone());

  test('is measured in its own history', async () => {
    const expected = [
      ['vendor/feed/data', 80],
      ['vendor/feed/data/a.txt', 100],
      ['vendor/feed', 5],
      ['vendor', 5],
      ['vendor/*/data/*.txt', 80],
      ['vendor/*.txt', 90],
    ];
    const clone = parent()
      .clone('--depth=1', '--recurse-submodules', '--shallow-submodules')
      .policy({ facets: Object.fromEntries(expected.map(([paths], index) => [`feed${index}`, paths])) });
    const before = snapshot(clone.dir);
    expect((await clone.check()).facets).toMatchObject(expected.map(([, age]) => ({ age_hours: age })));
    expect(snapshot(clone.dir)).toEqual(before);
  });

  test.each(['vendor/feed', 'vendor/feed/data', 'vendor/*/data/*.txt'])(
    'that is not checked out leaves %s unknown',
    async (paths) => {
      expect(await ageOf(unfetched(), paths)).toContain('the submodule vendor/feed is not checked out');
    },
  );

  test('that is not checked out is never passed over by each', async () => {
    const report = await checkFeed(unfetched(), { paths: 'vendor', each: true, 'max-age': '1w' });
    expect(kinds(report)).toEqual(['system/git-history']);
  });

  test.each(['vendor/feed', 'vendor/feed/**'])('that is not checked out can be excluded as %s', async (exclude) => {
    const feed = { paths: 'vendor', each: true, exclude };
    expect(await ages(unfetched(), feed)).toEqual({ 'feed:vendor/own.txt': 90 });
  });

  test('that is not checked out does not stop a wider facet that has files of its own', async () => {
    expect(await ageOf(unfetched(), 'vendor')).toBe(90);
  });
});
