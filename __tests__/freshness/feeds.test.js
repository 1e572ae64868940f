import { feedsOf } from '../../src/guards/freshness/feeds.js';
import { HEAD } from '../../src/series/version.js';
import { timeOf } from '../support/past.js';
import { timelineOf } from '../support/timeline.js';

const NOW = timeOf(1);
const YEAR = new Date(NOW).getUTCFullYear();

test.each([
  ['this year', YEAR, ['family', 'file']],
  ['a year that may still be late', YEAR - 2, ['family', 'file']],
  ['a year long ago', YEAR - 4, ['file']],
  ['a year far ahead', YEAR + 2, ['file']],
])('the clocks of a file whose number is %s', async (_, number, clocks) => {
  const path = `port-${number}.csv`;
  const past = { timeline: await timelineOf([[path]]), part: { files: [{ file: path, path, isCommitted: true }] } };
  expect(feedsOf({}, past, HEAD, NOW).map(({ of }) => of)).toEqual(clocks);
});
