// How many files must vanish, and for how long that stops the line, on a timeline without git.
import { judgeVanished } from '../../src/guards/content/vanished.js';
import { FacetPast } from '../../src/series/facet-past.js';
import { knownVersions } from '../../src/series/past.js';
import { HEAD } from '../../src/series/version.js';
import { dateOf, timeOf, times } from '../support/past.js';
import { timelineOf } from '../support/timeline.js';

const named = (letters, sign = '') => [...letters].map((letter) => `${sign}${letter}.json`);
const gone = (letters) => named(letters, '-');
const daily = (days, letters) => times(days, () => named(letters));
const rest = (days) => times(days, () => []);

/** @param accepted The days of the commits that accept everything. */
async function vanished(days, { accepted = [], asOf = days.length - 1 } = {}) {
  const timeline = await timelineOf(days);
  const stepOn = (day) => timeline.steps.find(({ commit }) => commit.id === String(day));
  const past = {
    timeline,
    reach() {},
    stepsOf: FacetPast.prototype.stepsOf,
    versionsOf: knownVersions,
    dateOf: timeline.names.dateOf,
    acceptances: accepted.map((day) => ({ step: stepOn(day), matches: () => true })),
  };
  return judgeVanished('data', past, stepOn(asOf)?.index ?? HEAD, timeOf(asOf));
}

const lost = [...daily(25, 'abc'), [...named('ab'), ...gone('c')]];
/** Some files that last a day, before c.json is lost. */
const after = (...early) => [...early.map((names) => [...named('abc'), ...names]), ...lost];
const brief = (names) => names.flatMap((name) => [[name], [`-${name}`]]);
const snapshots = (days, sign = '') =>
  days.flatMap((day) => ['a', 'b'].map((feed) => `${sign}${feed}-${dateOf(day)}.json`));
const pruning = times(25, (day) => ['c.json', ...snapshots([day]), ...snapshots([day - 1], '-')]);

// prettier-ignore
test.each([
  ['three of five files go', [...daily(6, 'abcde'), gone('abc')], ['error abc']],
  ['three of six go', [...daily(6, 'abcdef'), gone('abc')], []],
  ['two of three go', [...daily(6, 'abc'), gone('ab')], []],
  ['all go, which leaves the facet missing', [...daily(6, 'abcde'), gone('abcde')], []],
  ['most go, as a new one comes', [...daily(6, 'abcdef'), [...gone('abcd'), 'z.txt']], ['error abcd']],
  ['most go after five commits', [...daily(5, 'abcde'), gone('abc')], ['error abc']],
  ['most go after four', [...daily(4, 'abcde'), gone('abc')], ['warning abc']],
  ['most go, where there were ever more', [...['a', 'ab', 'abcd', 'abcde', 'abcdefghi'].map((all) => named(all)), gone('abcde')], ['error abcde']],
  ['most go, long after the count last swung', [named('abcde'), gone('cde'), named('cde'), gone('cde'), ...daily(40, 'abcde'), gone('abc')], ['error abc']],
  ['most go, after a dip and twelve days of growth', [named('abcd'), gone('d'), ...[...'defghijklmn'].map((one) => named(one)), gone('abcdefghi')], ['error abcdefghi']],
  ['most go, as they have before', [named('abcde'), gone('abc'), ...daily(6, 'abcde'), gone('abc')], []],
  ['one went 13 days ago', [...lost, ...daily(13, 'ab')], ['error c']],
  ['one went 14 days ago', [...lost, ...daily(14, 'ab')], []],
  ['two deliveries have come in the month since', [...lost, ...rest(28), ...daily(2, 'ab')], ['error c']],
  ['three have come in that month', [...lost, ...rest(27), ...daily(3, 'ab')], []],
  ['three came at once, and none for a month', [...lost, ...daily(3, 'ab'), ...rest(30)], ['error c']],
  ['later commits only delete', [['x.txt', 'y.txt', 'z.txt'], ...lost, ...rest(20), ['-x.txt'], ['-y.txt'], ['-z.txt']], ['error c']],
  ['nothing has come for 91 days', [...lost, ...rest(91)], []],
  ['it is back', [...lost, named('abc')], []],
  ['it was accepted just before', lost, [], { accepted: [24] }],
  ['it was accepted before its last delivery', lost, ['error c'], { accepted: [23] }],
  ['it is accepted only later', [...lost, named('ab')], ['error c'], { accepted: [26], asOf: 25 }],
  ['three others went for good before it', after(...brief(['x.txt', 'y.md', 'z.xml'])), []],
  ['two others did', after(...brief(['x.txt', 'y.md'])), ['error c']],
  ['another went three times, and came back', after(...brief(['x.txt', 'x.txt', 'x.txt']), ['x.txt']), ['error c']],
  ['three went in commits of their own', [['x.txt', 'y.md', 'z.xml'], ['-x.txt'], ['-y.md'], ['-z.xml'], ...lost], ['error c']],
  ['snapshots are pruned beside it', [...pruning, [...snapshots([25]), ...gone('c')]], ['error c']],
  ['the fifth pruning takes the last', [...times(25, (day) => snapshots([day])), ...times(5, (at) => snapshots(times(5, (day) => at * 5 + day), '-'))], ['error a', 'error b']],
  ['pruning takes the last of two feeds', [...pruning, ['c.json', ...snapshots([24], '-')]], ['error a', 'error b']],
].map(([name, days, expected, options = {}]) => [name, days, expected, options]))('%s', async (_name, days, expected, options) => {
  const found = await vanished(days, options);
  const initials = (paths) => paths.map(([initial]) => initial).sort().join('');
  expect(found.map(({ paths, problem }) => `${problem.severity} ${initials(paths)}`).sort()).toEqual(expected);
});

test('a deletion is dated, and counts for 90 days', async () => {
  expect(await vanished(lost)).toMatchObject([
    { until: timeOf(115), problem: { history: { lastGood: { time: timeOf(24) }, firstBad: { time: timeOf(25) } } } },
  ]);
});
