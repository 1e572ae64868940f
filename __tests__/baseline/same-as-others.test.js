import { fileJudge } from '../../src/guards/content/version.js';
import { pastOf, timeOf, times } from '../support/past.js';
import { items } from './feeds.js';

const STOP = ['error integrity/repeated'];

/** Four other files get the same bytes on each day from `from` on. */
async function copiedFrom(from, { days = from + 1, countOn = () => 5, areNew = false, wasCopy, ...options } = {}) {
  const deliveries = times(days, (day) => [day, items(day, countOn(day))]);
  const { past, on, series } = await pastOf('a.json', deliveries, options);
  for (const version of series.versions.filter(({ commit }) => commit.time >= timeOf(from)))
    version.step.versions = [version, ...times(4, () => ({ ...version, series: {}, ...(areNew && { replaces: [] }) }))];
  const first = series.versions.at(-1);
  if (wasCopy) first.step.versions = times(3, () => ({ ...first, series: {}, replaces: [{}] }));
  return (day, hours) => fileJudge({}, past)(on(day), on(day, hours).now);
}

const kindsIn = ({ problems }) => problems.map(({ severity, kind }) => `${severity} ${kind}`);

test.each([
  ['after five versions of its own', 5, {}, STOP],
  ['after four', 4, {}, []],
  ['with four records', 9, { countOn: () => 4 }, []],
  ['where the others are new files', 9, { areNew: true }, []],
  ['that was accepted then', 9, { accepted: [9] }, []],
  ['that was accepted when it began', 9, { days: 14, accepted: [9] }, []],
  ['that was accepted long before', 9, { accepted: [6] }, STOP],
  ['that has also lost most records', 9, { countOn: (day) => (day < 9 ? 50 : 5) }, ['error integrity/shrunk']],
])('a file that equals four others, %s', async (_, from, options, expected) => {
  expect(kindsIn((await copiedFrom(from, options))((options.days ?? from + 1) - 1))).toEqual(expected);
});

test('a file that began as a copy of others has had records of its own', async () => {
  expect(kindsIn((await copiedFrom(9, { wasCopy: true }))(9))).toEqual(STOP);
});

test('it says since when, and stops for 14 days', async () => {
  const verdictOn = await copiedFrom(9, { days: 26 });
  expect(verdictOn(12)).toMatchObject({
    until: timeOf(23),
    problems: [
      {
        message: 'a.json always had records of its own, and now has the same bytes as 4 other files',
        history: { lastGood: { commit: 'day 8' }, firstBad: { commit: 'day 9' } },
      },
    ],
  });
  expect([verdictOn(23, 0), verdictOn(23, 1), verdictOn(25)].map(kindsIn)).toEqual([STOP, [], []]);
});
