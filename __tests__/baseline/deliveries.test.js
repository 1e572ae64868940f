import { fileJudge } from '../../src/guards/content/version.js';
import { dateOf, isWeekend, noise, pastOf, timeOf, times } from '../support/past.js';
import { csv, feed, items } from './feeds.js';

const F = 25;

describe('a short delivery to a table that only grows', () => {
  const SHORT = ['warning integrity/shrunk'];
  const grownBy = (countOn) => (day) =>
    csv(
      'id,town',
      times(day + 1).flatMap((at) => times(countOn(at), (row) => [`r${at}-${row}`, `t${row}`])),
    );
  const steadyUntil = (count, usual = () => 40) => grownBy((day) => (day < F ? usual(day) : count));

  test.each([
    ['under half', steadyUntil(19), SHORT],
    ['half', steadyUntil(20, (day) => 40 + (day % 2)), []],
    ['a fifth fewer, after always as many', steadyUntil(4, () => 5), SHORT],
    ['a sixth fewer', steadyUntil(5, () => 6), []],
    ['after two records each time', steadyUntil(1, () => 2), []],
    ['after a quarter more at times', steadyUntil(2, (day) => (day % 5 ? 40 : 50)), SHORT],
    ['after more than that', steadyUntil(2, (day) => (day % 9 ? 40 : 51)), []],
    ['after eight or nine records each time', steadyUntil(1, (day) => 8 + (day % 2)), []],
  ])('%s', async (_, content, expected) => {
    expect((await feed('a.csv', content, F)).kindsOn(F)).toEqual(expected);
  });

  test('is to be expected soon after the last', async () => {
    const content = steadyUntil(2);
    const deliveries = times(F + 1, (day) => [day < F ? day : F - 0.6, content(day)]);
    const { past, on } = await pastOf('a.csv', deliveries);
    expect(fileJudge({}, past)(on(F), on(F).now).problems).toEqual([]);
  });

  test('says since when, until it is the new pace', async () => {
    const { problemsOn, kindsOn } = await feed('a.csv', steadyUntil(2), F + 16);
    expect(problemsOn(F + 3)).toMatchObject([
      {
        message: 'a.csv gained 40 records with each delivery, and now 2',
        history: { firstBad: { commit: `day ${F}` } },
      },
    ]);
    expect(kindsOn(F + 16)).toEqual([]);
  });

  test.each([{ accepted: [F] }, { rules: { baseline: ['integrity/shrunk'] } }])('is excused by %j', async (options) => {
    expect((await feed('a.csv', steadyUntil(2), F + 3, options)).kindsOn(F + 3)).toEqual([]);
  });
});

describe('a table that gains the same numbers under new dates', () => {
  const SAME = ['warning integrity/constant'];
  const rate = (day) => (100 + noise(day) * 9).toFixed(4);
  const logged = (rowsOn) => (day) => csv('day,rate,more', times(day + 1, rowsOn).flat());
  /** The value of day F comes again on each later day. */
  const frozen = (more = () => 'EUR', valueOn = rate) =>
    logged((day) => [[dateOf(day), valueOn(Math.min(day, F)), more(day)]]);
  const onWeekdays = (day) => rate(isWeekend(day) ? day - (day % 7) + 4 : day);

  test('warns after five days, says since when, and stops warning after 90', async () => {
    const { problemsOn, kindsOn } = await feed('a.csv', frozen(), F + 92);
    expect([4, 5, 30, 88, 91].map((days) => kindsOn(F + days))).toEqual([[], SAME, SAME, SAME, []]);
    expect(problemsOn(F + 9)).toMatchObject([
      {
        message: 'a.csv still grows, but its new records have had the same numbers for 9d',
        history: { lastGood: { commit: `day ${F}` }, firstBad: { commit: `day ${F + 1}` } },
      },
    ]);
  });

  test.each([
    ['beside a row number', frozen((day) => day), SAME],
    ['beside an epoch time', frozen((day) => timeOf(day) / 1000), SAME],
    ['after values that stood still on weekends', frozen(undefined, onWeekdays), SAME],
    ['in several rows', logged((day) => times(3, (n) => [dateOf(day), rate(Math.min(day, F) + n / 9), `c${n}`])), SAME],
    ['beside a text that is new', frozen((day) => `note ${day}`), []],
    ['beside a number that still varies', frozen((day) => 500 - (day % 4)), []],
    ['after values that often stood still', frozen(undefined, (day) => rate((day + 1) >> 1)), []],
    ['that never varied', frozen(undefined, () => 7), []],
  ])('%s', async (_, content, expected) => {
    expect((await feed('a.csv', content, F + 8)).kindsOn(F + 8)).toEqual(expected);
  });

  test('warns as soon where the numbers are small, and recur', async () => {
    const counts = frozen(undefined, (day) => 1 + (day % 4));
    const { kindsOn } = await feed('a.csv', counts, F + 5);
    expect([kindsOn(F + 4), kindsOn(F + 5)]).toEqual([[], SAME]);
  });

  test('takes no more reading in healthy data', async () => {
    const { kindsOn, read } = await feed(
      'a.csv',
      logged((day) => [[dateOf(day), 500 - day, 'EUR']]),
      70,
    );
    expect([kindsOn(70), read.size]).toEqual([[], 2]);
  });

  test.each([{ accepted: [F + 6] }, { rules: { baseline: ['integrity/constant'] } }])(
    'is excused by %j',
    async (options) => {
      expect((await feed('a.csv', frozen(), F + 9, options)).kindsOn(F + 9)).toEqual([]);
    },
  );
});

describe('one list that freezes in a file that still changes', () => {
  const FROZEN = ['warning integrity/constant'];
  const beside =
    (rest, dayOfList = (day) => day) =>
    (day) => ({ ...rest(day), prices: items(dayOfList(Math.min(day, F)), 12) });
  const failures = (day) => ({ tries: 100 + day });

  test('warns after five days, and says since when', async () => {
    const { problemsOn, kindsOn } = await feed('a.json', beside(failures), F + 20);
    expect([4, 5, 20].map((days) => kindsOn(F + days))).toEqual([[], FROZEN, FROZEN]);
    expect(problemsOn(F + 9)).toMatchObject([
      {
        message: 'a.json still changes, but has had the same 12 records in /prices for 9d',
        history: { lastGood: { commit: `day ${F}` } },
      },
    ]);
  });

  test.each([
    ['beside another source', beside((day) => ({ rates: items(-day, 30) })), FROZEN],
    ['beside a stamp alone, which the content clock sees through', beside((day) => ({ at: dateOf(day) })), []],
    ['that changed only now and then', beside(failures, (day) => (day + 1) >> 1), []],
    ['that rested twice', beside(failures, (day) => day - (day === 9 || day === 15)), []],
    ['that rested once', beside(failures, (day) => day - (day === 9)), FROZEN],
    ['that never changed', beside(failures, () => 0), []],
  ])('%s', async (_, content, expected) => {
    expect((await feed('a.json', content, F + 8)).kindsOn(F + 8)).toEqual(expected);
  });

  test('is found where the file comes four times a day, and the list changed once a day', async () => {
    const deliveries = times(4 * (F + 8), (turn) => [
      turn / 4,
      { tries: 100 + turn, prices: items(Math.min(turn >> 2, F), 12) },
    ]);
    const { past, on } = await pastOf('a.json', deliveries);
    expect(fileJudge({}, past)(on(F + 7), on(F + 7).now).problems).toMatchObject([{ kind: 'integrity/constant' }]);
  });
});
