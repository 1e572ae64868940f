import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { facet, finding, kinds } from '../support/findings.js';
import { importHistory } from '../support/histories.js';
import { builtOnce, createRepo } from '../support/repo.js';
import { ageOf, checkFeed, repoWith, snapshot } from './setup.js';

const FEED = { paths: 'data', 'ignore-fields': 'at' };

/** `data` got content 100 hours ago and a new stamp 50 hours ago. `busy` changes all the time. */
function origin(busyCommits = 3) {
  return repoWith(
    [100, { 'data/a.json': '{"v":1,"at":1}', 'data/.gitignore': '*.tmp' }],
    [50, { 'data/a.json': '{"v":1,"at":2}' }],
    ...Array.from({ length: busyCommits }, (_, index) => [1, { 'busy/a.txt': `${index}` }]),
  );
}

const shallow = builtOnce(() => origin().clone('--depth=1'));

function sparse(clone) {
  clone.git('sparse-checkout', 'set', 'busy');
  return clone;
}

function unpushed(clone) {
  return clone.commit(0.5, { 'busy/a.txt': 'local' }).commit(0.25, { 'busy/a.txt': 'local again' });
}

function worktreeOf(clone) {
  const dir = path.join(clone.home, 'worktree');
  clone.git('worktree', 'add', '--detach', dir);
  return Object.assign(clone, { dir });
}

function configured(repo, key, value) {
  repo.git('config', '--global', key, value);
  return repo;
}

test.each([
  ['a full clone', (repo) => repo.clone()],
  ['depth 1', (repo) => repo.clone('--depth=1')],
  ['depth 4, which ends at the last commit to the facet', (repo) => repo.clone('--depth=4')],
  ['depth 1 with unpushed commits', (repo) => unpushed(repo.clone('--depth=1'))],
  [
    'depth 1 from a server without filters',
    (repo) => configured(repo, 'uploadpack.allowFilter', 'false').clone('--depth=1'),
  ],
  ['depth 1 from a remote that is not named origin', (repo) => repo.clone('--depth=1', '--origin=upstream')],
  ['blob:none', (repo) => repo.clone('--filter=blob:none')],
  ['blob:none at depth 1', (repo) => repo.clone('--filter=blob:none', '--depth=1')],
  ['tree:0', (repo) => repo.clone('--filter=tree:0')],
  ['tree:0 at depth 2', (repo) => repo.clone('--filter=tree:0', '--depth=2')],
  ['tree:0 with unpushed commits', (repo) => unpushed(repo.clone('--filter=tree:0'))],
  ['a sparse checkout without the facet', (repo) => sparse(repo.clone('--sparse'))],
  [
    'a sparse checkout of depth 1 without blobs',
    (repo) => sparse(repo.clone('--sparse', '--filter=blob:none', '--depth=1')),
  ],
  ['a worktree', (repo) => worktreeOf(repo.clone())],
  ['a worktree of a shallow clone', (repo) => worktreeOf(repo.clone('--depth=1'))],
  ['a clone that borrows its objects', (repo) => repo.cloneFrom(repo.dir, '--shared')],
])('%s gives the true age, and stays byte for byte the same', async (_, make) => {
  const clone = make(origin()).policy({ facets: { plain: 'data', essential: FEED } });
  const RUNNER_TEMP = fs.mkdtempSync(path.join(clone.home, 'temp-'));
  // A file that was only touched tempts git to refresh the index.
  fs.utimesSync(clone.path('busy/a.txt'), 1, 1);
  const before = snapshot(clone.home);

  const report = await clone.check({ env: { RUNNER_TEMP } });
  expect(kinds(report)).toEqual(['freshness/stale']);
  expect(report.facets).toMatchObject([{ age_hours: 50 }, { age_hours: 100 }]);
  expect(snapshot(clone.home)).toEqual(before);
});

test.each([70, 1100])('a change behind %i other commits is found from depth 1', async (commits) => {
  expect(await ageOf(origin(commits).clone('--depth=1'))).toBe(50);
});

test("a pull request's merge at depth 1 has the ages of both its sides", async () => {
  const repo = createRepo();
  const [, main] = importHistory(repo, [
    { at: 100, parents: [], tree: { old: '1', main: '1', proposed: '1' } },
    { at: 30, parents: [0], tree: { old: '1', main: '2', proposed: '1' } },
    { at: 20, parents: [0], tree: { old: '1', main: '1', proposed: '2' } },
    { at: 0, parents: [1, 2], tree: { old: '1', main: '2', proposed: '2' } },
  ]);
  repo.git('update-ref', 'refs/pull/7/merge', 'HEAD');
  repo.git('reset', '--hard', main);
  const clone = repo.clone('--depth=1');
  clone.git('fetch', '--depth=1', 'origin', '+refs/pull/7/merge:refs/remotes/pull/7/merge');
  clone.git('checkout', 'pull/7/merge');
  const { facets } = await clone.check({ facets: ['old', 'main', 'proposed'] });
  expect(facets.map(({ age_hours }) => age_hours)).toEqual([100, 30, 20]);
});

test('a branch that an earlier job fetched, and that the remote has lost, does not matter', async () => {
  const repo = origin();
  const clone = repo.clone('--depth=1');
  const other = repoWith([1, { x: '1' }]);
  clone.git('fetch', '--depth=1', pathToFileURL(other.dir).href, 'main:refs/remotes/origin/gone');
  expect(await ageOf(clone)).toBe(50);
});

test('a remote that is given by a relative path is found', async () => {
  const clone = shallow();
  clone.git('remote', 'set-url', 'origin', '../repo');
  expect(await ageOf(clone)).toBe(50);
});

describe('when history cannot be fetched', () => {
  test.each([
    ['fetch-history is false', () => ({ fetchHistory: false })],
    ['no remote', (clone) => void clone.git('remote', 'remove', 'origin')],
    ['git fetch failed', (clone) => void clone.git('remote', 'set-url', 'origin', '../absent')],
    ['no temporary folder', (clone) => ({ env: { RUNNER_TEMP: clone.path('absent') } })],
  ])('a recent shallow boundary is not trusted: %s', async (cause, arrange) => {
    const clone = shallow();
    const report = await checkFeed(clone, 'data', arrange(clone));
    expect(report.verdict).toBe('stop');
    expect(facet(report, 'feed')).toMatchObject({ state: 'unknown', changed_at: null, age_hours: null });
    expect(finding(report, 'system/git-history')).toMatchObject({
      class: 'STORAGE_UNAVAILABLE',
      message: expect.stringContaining(cause),
      file: 'stopline.yml',
      line: 3,
      details: { storage_kind: 'git', retryable: cause === 'git fetch failed' },
    });
  });

  test('a remote that is itself shallow leaves the age unknown', async () => {
    expect(await ageOf(origin().clone('--depth=2').clone('--depth=1'))).toContain(
      'the remote is itself a shallow clone',
    );
  });

  test.each([
    ['1h', 'unknown'],
    ['59m', 'stale'],
  ])('a boundary that is an hour old makes a facet with an age limit of %s %s', async (maxAge, state) => {
    const report = await checkFeed(shallow(), 'data', { fetchHistory: false, maxAge });
    expect(facet(report, 'feed').state).toBe(state);
    expect(report.findings[0].message).toContain(state === 'stale' ? 'last changed at least 1h ago' : 'is unknown');
  });

  test('a change that lies inside the clone is still exact, and the others are judged by themselves', async () => {
    const report = await origin()
      .clone('--depth=2')
      .check({ facets: ['busy', 'data'], fetchHistory: false });
    expect(report.facets).toMatchObject([{ state: 'fresh', age_hours: 1 }, { state: 'unknown' }]);
  });

  test('old versions that a partial clone lacks leave the age unknown', async () => {
    const report = await checkFeed(origin().clone('--filter=blob:none'), FEED, { fetchHistory: false });
    expect(facet(report, 'feed').state).toBe('unknown');
  });
});

describe('a branch of one commit', () => {
  function forcePushed(at) {
    const repo = createRepo();
    importHistory(repo, [{ at, parents: [], tree: { 'data/a.jsonl': '{"at":"2026-06-10"}\n' } }]);
    return repo;
  }

  test.each([[[]], [['--depth=1']]])('proves nothing, and warns (cloned with %j)', async (flags) => {
    const report = await checkFeed(forcePushed(1).clone(...flags), 'data', { fetchHistory: false });
    expect(report.verdict).toBe('warn');
    expect(finding(report, 'freshness/unproven')).toMatchObject({ class: 'INPUT_MISSING', line: 3 });
  });

  test('can still be stale', async () => {
    expect((await checkFeed(forcePushed(49))).findings).toMatchObject([{ kind: 'freshness/stale' }]);
  });

  test.each([
    [{ timestamp: 'at', 'max-age': '2d' }, 'pass'],
    [{ timestamp: 'at' }, 'warn'],
    [false, 'warn'],
  ])('with the record rules %j gives %s', async (records, verdict) => {
    const report = await checkFeed(forcePushed(1), { paths: 'data', records }, { guards: ['freshness', 'content'] });
    expect(report.verdict).toBe(verdict);
  });

  test('is not proved by a record rule that does not run', async () => {
    const records = { timestamp: 'at', 'max-age': '2d' };
    expect((await checkFeed(forcePushed(1), { paths: 'data', records })).verdict).toBe('warn');
  });

  test('is not confused with a clone of depth 1', async () => {
    expect((await checkFeed(shallow(), 'busy')).findings).toEqual([]);
  });
});
