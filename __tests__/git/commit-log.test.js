import { jest } from '@jest/globals';
import { CommitLog } from '../../src/git/commit-log.js';
import { repoOf } from '../support/histories.js';
import { times } from '../support/past.js';
import { open } from './support.js';

test('git is asked once what commits added anywhere, however many pages were read ahead', async () => {
  const names = (day) => [`data/${day}.json`, `other/${day}.json`];
  const steps = times(30, (day) => [30 - day, Object.fromEntries(names(day).map((name) => [name, name]))]);
  const repository = await open(repoOf(steps));
  const log = new CommitLog(repository, ['data'], 2);
  const commits = [await log.commit(repository.head)];
  while (commits.length < 29) commits.push(await log.commit(commits.at(-1).parents[0].id));

  const calls = jest.spyOn(repository.git, 'eachField');
  for (const [back, commit] of commits.entries())
    expect([...(await log.addedAndDeleted(commit, 0)).keys()]).toEqual(names(29 - back));
  expect(calls).toHaveBeenCalledTimes(1);
});
