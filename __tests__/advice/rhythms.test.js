// Learns a limit from a generated feed's past, and holds its next year to it.
import { learnRhythm } from '../../src/series/rhythm.js';
import { arrivals, DAY, HOUR, isTradingDay, isWeekday, runs, TODAY } from './feeds.js';

const NEW_YORK = { zone: 'America/New_York', hours: [18] };
const hourly = Array.from({ length: 24 }, (_, hour) => hour);
const without = (times, from, to) => times.filter((time) => time < TODAY + from * DAY || time > TODAY + to * DAY);
const twoYears = (options) => (seed) => runs({ to: 365, seed, ...options });

const SEEDS = 12;

// The name, the times, and the most false alarms in a year on average.
const RHYTHMS = [
  ['Hourly, 5% of runs dropped', twoYears({ from: -30, hours: hourly, dropped: 0.05 }), 1],
  ['Office hours, 1% dropped', twoYears({ ...NEW_YORK, hours: [9, 13, 17], on: isWeekday, dropped: 0.01 }), 1],
  ['Daily, 1% dropped', twoYears({ dropped: 0.01 }), 1],
  ['Daily, from 2 weeks of history', twoYears({ from: -14, dropped: 0.01 }), 1],
  [
    'Daily, after outages of 50 and 7 days',
    (seed) => without(without(runs({ to: 365, seed }), -200, -150), -60, -53),
    1,
  ],
  ['Weekdays', twoYears({ ...NEW_YORK, on: isWeekday }), 1],
  ['Weekdays, 1% dropped', twoYears({ ...NEW_YORK, on: isWeekday, dropped: 0.01 }), 1],
  ['Weekdays but holidays, 1% dropped', twoYears({ ...NEW_YORK, on: isTradingDay, dropped: 0.01 }), 1],
  ['Weekdays but holidays, from 4 weeks', twoYears({ ...NEW_YORK, from: -28, on: isTradingDay, dropped: 0.01 }), 1],
  ['Weekly, 1% dropped', twoYears({ on: (day) => day.weekday === 4, dropped: 0.01 }), 1],
  ['Monthly', twoYears({ on: (day) => day.day === 5 }), 1],
  ['At random, every 2 days', (seed) => arrivals(2, { to: 365, seed }), 1],
  ['At random, every 2 days, from 4 weeks', (seed) => arrivals(2, { from: -28, to: 365, seed }), 2],
  ['At random, every 14 days', (seed) => arrivals(14, { to: 365, seed }), 1],
];

const learn = (times) => learnRhythm(times.toReversed().map((time) => ({ time })));

test.each(RHYTHMS)('%s: false alarms are rare', (_, timesFor, most) => {
  let alarms = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    const times = timesFor(seed);
    const past = times.filter((time) => time <= TODAY);
    const { limit } = learn(past);
    alarms += times.filter((time, index) => index >= past.length && time - times[index - 1] > limit).length;
  }
  expect(alarms / SEEDS).toBeLessThanOrEqual(most);
});

test.each([
  ['hourly', runs({ from: -30, hours: hourly, dropped: 0.05 }), 1],
  ['daily', runs({ dropped: 0.01 }), 3],
  ['daily, after an outage', without(runs(), -60, -53), 3],
  ['weekly', runs({ on: (day) => day.weekday === 4 }), 21],
])('a freeze of a feed that is %s is caught within a day or three gaps', (_, times, days) => {
  expect(learn(times).limit).toBeLessThanOrEqual(days * DAY);
});

test.each([
  ['four changes', [0, 24, 48, 72]],
  ['many changes within an hour', [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]],
  ['one sitting and one later change', [0, 1, 2, 3, 4, 5, 900]],
])('nothing is learnt from %s', (_, hours) => {
  expect(learn(hours.map((hour) => TODAY + hour * HOUR))).toBeUndefined();
});

test('a feed that has slowed down gets the limit of its new pace', () => {
  const times = [...runs({ from: -200, to: -22 }), ...runs({ from: -21, on: (day) => day.weekday === 2 })];
  expect(learn(times).limit).toBeGreaterThan(7 * DAY);
});

const SEASONS = [0, 60, 120, 180, 240, 300];

test.each([
  ['in New York, holidays aside', { ...NEW_YORK, on: isTradingDay }],
  ['late in the evening there', { ...NEW_YORK, hours: [22], on: isTradingDay }],
  ['around midnight in UTC', { hours: [23.8], on: isTradingDay }],
  ['in Sydney', { zone: 'Australia/Sydney', hours: [8], on: isTradingDay }],
  ['in office hours', { ...NEW_YORK, hours: [9, 13, 17], on: isTradingDay }],
])('a job on weekdays %s is clockwork all year', (_, options) => {
  const rhythms = SEASONS.map((to) => learn(runs({ ...options, to, seed: to })));
  expect(rhythms.map(({ isClockwork }) => isClockwork)).toEqual(SEASONS.map(() => true));
});

test('so is one that missed three days in ten weeks', () => {
  const isMissed = (day) => day.weekday === 3 && day.weekNumber % 3 === 0;
  expect(learn(runs({ from: -70, on: (day) => isWeekday(day) && !isMissed(day) })).isClockwork).toBe(true);
});

test('changes on four weekdays in five, by chance, are no clockwork', () => {
  const rhythms = SEASONS.map((seed) => learn(runs({ hours: [9, 15], on: isWeekday, dropped: 0.45, seed })));
  expect(rhythms.filter(({ isClockwork }) => isClockwork)).toEqual([]);
});
