// Files that end one after another, judged on a timeline without git.
import { judgeDeliveries } from '../../src/guards/freshness/late-file.js';
import { knownVersions } from '../../src/series/past.js';
import { HEAD } from '../../src/series/version.js';
import { dateOf, HOUR, noise, timeOf, times } from '../support/past.js';
import { timelineOf } from '../support/timeline.js';

const DAYS = 150;
const ageLimit = { ms: 48 * HOUR, from: 'default' };

/** @param lives For each file, its name, its first day, for how many days it changes, and at what gap. */
async function judgeOf(lives, days = DAYS) {
  const nameOn = (name, day) => name.replace('DATE', dateOf(day));
  const timeline = await timelineOf(
    times(days, (day) =>
      lives
        .filter(([, from, length, gap = 1]) => from <= day && day < from + length && (day - from) % gap === 0)
        .map(([name]) => nameOn(name, day)),
    ),
  );
  const past = {
    timeline,
    versionsOf: knownVersions,
    reach() {},
    acceptances: [],
    part: { files: lives, planOf: () => ({}) },
  };
  return ([file, from], day = days - 1) => {
    const [last] = timeline.seriesAt(nameOn(file, Math.max(0, from))).versions;
    const clock = { facet: {}, past, line: last.family ?? last.series, of: last.family ? 'family' : 'file' };
    return judgeDeliveries({ file, clock, asOf: HEAD }, { now: timeOf(day + 0.25), ageLimit });
  };
}

const items = (lengthOf, nameOf = (index) => `m/${500 + index * 7}.json`) =>
  times(50, (index) => [nameOf(index), index * 3, lengthOf(index)]);
const lasting = (count, from = () => 0) => times(count, (index) => [`m/s${index * 2}.json`, from(index), Infinity]);
const monthly = items(() => 30);
const varied = items((index) => 21 + Math.floor(30 * noise(index)));

// prettier-ignore
test.each([
  ['each last a month', monthly, []],
  ['last for various times', varied, []],
  ['have a folder each', items(() => 30, (index) => `m/${'x'.repeat(index + 1)}/odds.json`), []],
  ['are dated families', items(() => 30, (index) => `m/${'x'.repeat(index + 1)}/DATE.json`), []],
  ['were under way at the outset', [['m/1.json', -9, 30], ...monthly], []],
  ['come in rounds, and the last is over', times(20, (index) => [`m/${index * 7}.json`, (index % 4) * 35, 30]), []],
  ['end, and one is cut short', [...monthly, ['m/cut.json', 100, 21]], ['m/cut.json']],
  ['end, beside an index that froze', [...monthly, ['m/index.json', 0, 140]], ['m/index.json']],
  ['end, beside a file of another kind', [...monthly, ['rates.csv', 100, 30]], ['rates.csv']],
  ['last, and one froze', [...lasting(5), ['m/a.json', 0, 100]], ['m/a.json']],
  ['began together, and froze one by one', times(5, (index) => [`m/${index * 2}.json`, 0, 100 + index * 5]), times(5, (index) => `m/${index * 2}.json`)],
  ['began one by one, and froze together', times(5, (index) => [`m/${index * 2}.json`, index * 5, 100 - index * 5]), times(5, (index) => `m/${index * 2}.json`)],
  ['mostly last, and a few froze', [...lasting(12, (index) => index), ...times(4, (index) => [`m/${index * 2}.json`, 20 + index * 5, 60])], times(4, (index) => `m/${index * 2}.json`)],
  ['come weekly, and a daily one froze', [...times(21, (index) => [`m/${index * 2}.json`, index, Infinity, 7]), ['m/99.json', 0, 140]], ['m/99.json']],
  ['end, beside an index that froze young', [...varied, ['m/index.json', 90, 45]], ['m/index.json']],
  ['have titles, beside an index that outlived them', [...items(() => 30, (index) => `m/${'x'.repeat(index + 1)}.json`), ['m/index.json', 0, 40]], ['m/index.json']],
  ['were added one by one, and a third of them broke', [...lasting(24, (index) => 30 + index), ...times(11, (index) => [`m/${index * 2}.json`, index * 2, 45 + index * 7])], times(11, (index) => `m/${index * 2}.json`)],
  ['were added one by one, and half of them broke', [...lasting(2), ...times(5, (index) => [`m/${index * 2}.json`, 5 + index * 10, 50 + index * 11])], times(5, (index) => `m/${index * 2}.json`)],
])('of files that %s, the late ones are found', async (_name, lives, late) => {
  const judge = await judgeOf(lives);
  expect(lives.filter((life) => judge(life).problem).map(([name]) => name)).toEqual(late);
});

test('files that have not had a full life are late if all of them stop', async () => {
  const lives = varied
    .filter(([, from]) => from < 130)
    .map(([name, from, days]) => [name, from, Math.min(days, 130 - from)]);
  const judge = await judgeOf([...lives, ...lasting(1)]);
  expect(lives.some((life) => life[1] + life[2] === 130 && judge(life).problem)).toBe(true);
});

test('the first file to end is late until three more have, as replay and check both say', async () => {
  const [first] = monthly;
  expect((await judgeOf(monthly))(first, 33).until).toBe(timeOf(38) + 70 * HOUR);
  const kindAfter = async (days) => (await judgeOf(monthly, days))(first).problem?.kind;
  expect([await kindAfter(41), await kindAfter(42)]).toEqual(['freshness/stale', undefined]);
});
