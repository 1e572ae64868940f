import { append, PERSON } from '../advice/feeds.js';
import { callAction } from '../support/action.js';
import { hoursAgo } from '../support/clock.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';

function accept(repo, hours, path) {
  repo.at(hours).git('commit', '--quiet', '--allow-empty', '-m', 'Accept', '-m', `Stopline-Accept: ${path}`);
  return repo;
}

test('the report shows recent acceptances, and which of them match no file', async () => {
  const repo = createRepo().commit(900, { 'data/a.txt': '1', 'data/gone.txt': '1' });
  accept(repo, 800, 'data/a.txt').commit(9, { 'data/a.txt': '2', 'data/gone.txt': null });
  for (const path of ['a.txt', 'data/gone.txt', 'data/*.txt']) accept(repo, 2, path);
  expect((await repo.check({ facets: 'data' })).acceptances).toMatchObject([
    { path: 'data/*.txt', commit: repo.head, accepted_at: '2026-06-10T10:00:00Z', matches_file: true },
    { path: 'data/gone.txt', matches_file: true },
    { path: 'a.txt', matches_file: false },
  ]);
  const { stdout, summary } = await callAction(repo, { facets: 'data' });
  for (const shown of [stdout, summary])
    expect(shown.match(/^.*matches no file/gm)).toEqual([expect.stringContaining(' a.txt')]);
});

describe('a pull request, with no policy file', () => {
  /** The branch has an acceptance of its own, and is further ahead than a first fetch reaches. */
  function pullRequest(accepts) {
    const repo = createRepo();
    importHistory(repo, straightHistory([[40, { 'data/a.txt': '1' }]]));
    accept(repo, 30, 'data/old.txt').git('checkout', '--quiet', '-b', 'feature');
    if (accepts) accept(repo, 20, 'data/**');
    const head = repo.commit(10, { 'notes.txt': 'x' }).head;
    repo.git('checkout', '--quiet', 'main');
    append(repo, Array(70).fill({ time: Date.parse(hoursAgo(5)), author: PERSON, files: {}, message: 'Other' }));
    const base = repo.commit(3, { 'data/a.txt': '2' }).head;
    repo.git('checkout', '--quiet', '-b', 'merge');
    repo.at(1).git('merge', '--quiet', '--no-edit', 'feature');
    return { repo, event: { pull_request: { base: { sha: base }, head: { sha: head } } } };
  }
  const flagged = async (checkout, event) => {
    const options = { env: { GITHUB_EVENT_NAME: 'pull_request' }, event };
    const { annotations } = await callAction(checkout, { facets: 'data' }, options);
    return annotations.map(({ level, title, message }) => [level, title, /change to (.*)\./.exec(message)?.[1]]);
  };

  test('is flagged for an acceptance in any of its own commits, whatever is checked out', async () => {
    const { repo, event } = pullRequest(true);
    const clones = ['merge', 'feature', 'main'].map((branch) => repo.clone('--depth=1', '--branch', branch));
    for (const checkout of [repo, ...clones])
      expect(await flagged(checkout, event)).toEqual([['warning', 'input/policy-weakened', 'data/**']]);
  });

  test("is not blamed for its base's acceptances", async () => {
    const { repo, event } = pullRequest(false);
    expect(await flagged(repo.clone('--depth=1'), event)).toEqual([]);
  });
});
