import { fileJudge } from '../../src/guards/content/version.js';
import { pastOf, times } from '../support/past.js';
import { items } from './feeds.js';

test.each([
  [{}, []],
  [{ maxShrink: 0.2 }, ['error']],
])('a short last page under the rules %j', async (rules, expected) => {
  const deliveries = times(9, (day) => [day, items(day, day < 8 ? 80 : 20)]);
  const { past, on, series } = await pastOf('page-30.json', deliveries);
  for (const version of series.versions) version.lastPage = 30;
  expect(fileJudge(rules, past)(on(8), on(8).now).problems.map(({ severity }) => severity)).toEqual(expected);
});
