import { pageOnGitHub } from '../../src/git/remote.js';
import { Git } from '../../src/git/git.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';

const good = (hours) => [hours, { 'data/a.json': `[{"at":${hours}}]` }];
const START = [200, { 'scrape.py': 'v1', 'data/a.json': '[{"at":0}]' }];
const BROKEN = { 'data/a.json': '[{' };
const NO_CHANGE = 'no code changed, so look at the source';

function withHistory(...steps) {
  const repo = createRepo();
  return { repo, ids: importHistory(repo, straightHistory([START, ...steps])) };
}

const historyIn = async (repo, options) => (await repo.check({ facets: 'data', ...options })).findings[0].history;
const textOf = async (repo) => (await repo.callCli(['check', '--facets', 'data'])).stdout;

test('a depth-1 clone names the changes to code between the last good version and the first bad one', async () => {
  const { repo, ids } = withHistory(
    good(30),
    [25, { 'README.md': 'words' }],
    [24, { '.github/workflows/sync.yml': 'on: push', 'notes.txt': 'x' }],
    [20, { ...BROKEN, 'scrape.py': 'v2' }],
    [10, { 'scrape.py': 'v3' }],
  );
  const clone = repo.clone('--depth=1');
  expect(await historyIn(clone)).toEqual({
    last_good_commit: ids[1],
    first_bad_commit: ids[4],
    suspects: [
      { commit: ids[4], files: ['scrape.py'] },
      { commit: ids[3], files: ['.github/workflows/sync.yml'] },
    ],
    suspects_complete: true,
  });
  expect(await textOf(clone)).toContain(`Code changed in ${ids[4].slice(0, 7)} (scrape.py) and`);
});

test('for stale data, a change after the missed delivery is no suspect', async () => {
  const { repo, ids } = withHistory(good(150), [140, { 'requirements.txt': 'a==2' }], [20, { 'scrape.py': 'v2' }]);
  expect(await historyIn(repo)).toMatchObject({
    first_bad_commit: null,
    suspects: [{ commit: ids[2], files: ['requirements.txt'] }],
  });
});

test('an uncommitted version has suspects up to HEAD', async () => {
  const { repo, ids } = withHistory(good(30), [2, { 'data/fetch.py': 'v2' }]);
  expect((await historyIn(repo.write(BROKEN))).suspects).toEqual([{ commit: ids[2], files: ['data/fetch.py'] }]);
});

test('the source is blamed only if it is known that no code changed', async () => {
  const { repo } = withHistory(good(30));
  expect(await textOf(repo.write(BROKEN))).toContain(NO_CHANGE);
  expect(await textOf(repo.write({ 'scrape.py': 'edited' }))).not.toContain('no code changed');
});

test('a search that is cut short says so', async () => {
  const notes = Array.from({ length: 205 }, (_, index) => [20, { 'notes.txt': String(index) }]);
  const { repo } = withHistory(good(30), [25, { 'scrape.py': 'v2' }], ...notes, [2, BROKEN]);
  expect(await historyIn(repo)).toMatchObject({ suspects: [], suspects_complete: false });
});

test('the suspects are those of the repository that holds the file', async () => {
  const { repo: inner, ids } = withHistory(good(30), [25, { 'scrape.py': 'v2' }], [2, BROKEN]);
  const outer = createRepo().commit(40, { 'own/b.json': '[1]' });
  outer.git('submodule', '--quiet', 'add', inner.dir, 'feed');
  const report = await outer.commit(1, { 'build.py': 'v1' }).check({ facets: 'own, feed/data' });
  expect(report.findings[0].history.suspects).toEqual([{ commit: ids[2], files: ['scrape.py'] }]);
});

test.each([
  ['https://user:secret@github.com/acme/data.git', true, 'https://github.com/acme/data'],
  ['git@github.com:acme/data.git', false, 'https://github.com/acme/data'],
  ['https://example.com/acme/data', true, undefined],
  ['/srv/mirror', true, 'https://github.com/acme/own'],
  ['/srv/mirror', false, undefined],
])('the commits of %s are linked only to their own repository', async (remote, mayBeWorkflows, page) => {
  const repo = createRepo();
  repo.git('remote', 'add', 'origin', remote);
  expect(await pageOnGitHub(new Git(repo.dir, repo.env), { GITHUB_REPOSITORY: 'acme/own' }, mayBeWorkflows)).toBe(page);
});
