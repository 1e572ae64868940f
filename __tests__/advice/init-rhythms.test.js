// Learns a limit from a feed's past, and holds its next year to it. The table in docs/init-and-replay.md is made here.
import { learnCadence } from '../../src/commands/init/cadence.js';
import { findSchedule } from '../../src/commands/init/weekly.js';
import { deadlineAfter } from '../../src/guards/freshness/deadline.js';
import { expectPage, readPage } from '../docs/pages.js';
import {
  append,
  arrivals,
  DAY,
  dayOf,
  init,
  isTradingDay,
  isWeekday,
  replay,
  repoWith,
  runs,
  TODAY,
  writing,
} from './feeds.js';

const FILE = 'data/prices.csv';
const NEW_YORK = { zone: 'America/New_York', hours: [18] };
const hourly = Array.from({ length: 24 }, (_, hour) => hour);
const without = (times, from, to) => times.filter((time) => time < TODAY + from * DAY || time > TODAY + to * DAY);
const twoYears = (options) => (seed) => runs({ to: 365, seed, ...options });

const SEEDS = 12;
const PAGE = 'docs/init-and-replay.md';

// The name, the times, and the most false alarms in a year on average.
const RHYTHMS = [
  ['Hourly, 5% of runs dropped', twoYears({ from: -30, hours: hourly, dropped: 0.05 }), 0],
  ['Office hours, 1% dropped', twoYears({ ...NEW_YORK, hours: [9, 13, 17], on: isWeekday, dropped: 0.01 }), 0.5],
  ['Daily, 1% dropped', twoYears({ dropped: 0.01 }), 0.2],
  ['Daily, from 2 weeks of history', twoYears({ from: -14, dropped: 0.01 }), 0.2],
  [
    'Daily, after outages of 50 and 7 days',
    (seed) => without(without(runs({ to: 365, seed }), -200, -150), -60, -53),
    0,
  ],
  ['Weekdays', twoYears({ ...NEW_YORK, on: isWeekday }), 0],
  ['Weekdays, 1% dropped', twoYears({ ...NEW_YORK, on: isWeekday, dropped: 0.01 }), 1],
  ['Weekdays but holidays, 1% dropped', twoYears({ ...NEW_YORK, on: isTradingDay, dropped: 0.01 }), 0.5],
  ['Weekdays but holidays, from 4 weeks', twoYears({ ...NEW_YORK, from: -28, on: isTradingDay, dropped: 0.01 }), 0.5],
  ['Weekly, 1% dropped', twoYears({ on: (day) => day.weekday === 4, dropped: 0.01 }), 1],
  ['Monthly', twoYears({ on: (day) => day.day === 5 }), 0],
  ['At random, every 2 days', (seed) => arrivals(2, { to: 365, seed }), 0.5],
  ['At random, every 2 days, from 4 weeks', (seed) => arrivals(2, { from: -28, to: 365, seed }), 2],
  ['At random, every 14 days', (seed) => arrivals(14, { to: 365, seed }), 1],
];

function trial(times) {
  const past = times.filter((time) => time <= TODAY);
  const cadence = learnCadence(past);
  const rule = findSchedule(cadence) ?? cadence.band;
  const future = times.slice(past.length - 1);
  const isLate = (from, to) => to - from > (rule.grace ?? rule) && to > deadlineAfter(from, rule);
  const freezes = future.slice(0, 15);
  return {
    alarms: future.slice(1).filter((time, index) => isLate(future[index], time)).length,
    daysToNotice: mean(freezes.map((time) => (deadlineAfter(time, rule) - time) / DAY)),
  };
}

/** The page with these cells in the row that starts with the first, padded as its table is. */
function withRow(page, cells) {
  return page.replace(new RegExp(`^\\| ${cells[0]} +\\|.*$`, 'm'), (line) => {
    const widths = line
      .split('|')
      .slice(1, -1)
      .map(({ length }) => length);
    return `|${cells.map((cell, index) => ` ${cell}`.padEnd(widths[index])).join('|')}|`;
  });
}

function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

test.each(RHYTHMS)(
  '%s: false alarms are as rare, and a freeze is caught as soon, as the manual says',
  (name, timesFor, most) => {
    const trials = Array.from({ length: SEEDS }, (_, seed) => trial(timesFor(seed)));
    const alarms = trials.map((one) => one.alarms);
    const row = [
      name,
      mean(alarms).toFixed(2),
      Math.max(...alarms),
      mean(trials.map((one) => one.daysToNotice)).toFixed(1),
    ];
    expect(mean(alarms)).toBeLessThanOrEqual(most);
    expectPage(PAGE, withRow(readPage(PAGE), row));
  },
);

test('a weekday feed gets a schedule that holds through daylight saving, and catches a freeze by the next morning', async () => {
  const commits = writing(runs({ ...NEW_YORK, from: -70, to: 181, on: isWeekday }), FILE);
  const repo = repoWith(commits.filter(({ time }) => time <= TODAY));
  await init(repo);
  expect(repo.read('stopline.yml')).toContain('schedule: {cron: 0 20 * * 1-5, grace: 12h}');
  expect((await repo.check()).verdict).toBe('pass');

  append(
    repo,
    commits.filter(({ time }) => time > TODAY),
  );
  const { facets } = await replay(repo, { since: TODAY, until: TODAY + 365 * DAY });
  expect([dayOf(commits.at(-1).time), facets[0].episodes]).toMatchObject([
    '2026-12-07',
    [{ from: Date.parse('2026-12-09T08:00Z'), to: null }],
  ]);
});

test.each([
  ['four changes', [0, 24, 48, 72]],
  ['many changes within an hour', [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]],
  ['one sitting and one later change', [0, 1, 2, 3, 4, 5, 900]],
])('nothing is learnt from %s', (_, hours) => {
  expect(learnCadence(hours.map((hour) => TODAY + (hour * DAY) / 24))).toBeUndefined();
});

test('a feed that has slowed down gets the band of its new pace', () => {
  const times = [...runs({ from: -200, to: -22 }), ...runs({ from: -21, on: (day) => day.weekday === 2 })];
  expect(learnCadence(times).band).toBeGreaterThan(7 * DAY);
});
