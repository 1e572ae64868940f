import { startGitHub } from '../support/github.js';
import { createRepo } from '../support/repo.js';
import { runWithApi } from './scenes.js';

test('a check run has one annotation for files that stopped together', async () => {
  const repo = createRepo()
    .policy({ facets: { data: { paths: 'data', each: true } } })
    .commit(100, { 'data/a.txt': 'a', 'data/b.txt': 'b', 'data/c.txt': 'c' });
  const github = await startGitHub();
  await runWithApi(repo, github, { 'check-run': 'true' });
  expect(github.checkRuns[0].annotations.map(({ message }) => message)).toEqual([
    expect.stringContaining('all 3 files of data stopped on'),
  ]);
});
