// The limit that each kind of past gives, to the hour. Too long a limit passes an outage.
import { deliveryOf, dueAfter, learnRhythm, leastLimit } from '../../src/series/rhythm.js';
import { HOUR, times } from '../support/past.js';

const FRIDAY = '2026-06-05T12:00Z';
const again = (count, ...gaps) => times(count, () => gaps).flat();
const WEEK = [72, 24, 24, 24, 24];

/** @param gaps In hours, oldest first. */
function deliveriesOf(gaps, { last = FRIDAY, lagOf = () => 0 } = {}) {
  let time = Date.parse(last);
  return [0, ...gaps.toReversed()].map((gap, back) => {
    time -= gap * HOUR;
    return deliveryOf({ commit: { time }, step: { landedAt: time + lagOf(back) * HOUR } });
  });
}

const learn = (gaps, options) => learnRhythm(deliveriesOf(gaps, options));

// prettier-ignore
test.each([
  ['daily', again(19, 24), 70, 'clockwork'],
  ['daily, once too few', again(18, 24), 70, 'irregular'],
  ['daily, five times', again(4, 24), 70, 'irregular'],
  ['daily, in two commits each', again(19, 23.9, 0.1), 70, 'clockwork'],
  ['twice a day, in three commits each', again(40, 11.8, 0.1, 0.1), 35, 'clockwork'],
  ['weekly, in three commits each', again(25, 167.8, 0.1, 0.1), 480, 'clockwork'],
  ['daily, and hourly long ago', [...again(900, 1), ...again(190, 24)], 70, 'clockwork'],
  ['daily, and weekly long ago', [...again(40, 168), ...again(190, 24)], 70, 'clockwork'],
  ['daily, with one outage', [...again(15, 24), 240, ...again(15, 24)], 70, 'clockwork'],
  ['daily, with one just now', [...again(30, 24), 240], 70, 'clockwork'],
  ['daily, with three days missed in a hundred', [...again(3, 48, ...again(32, 24)), 24], 70, 'clockwork'],
  ['daily, with four', again(4, 48, ...again(24, 24)), 70, 'irregular'],
  ['daily, and then twice weekly', [...again(100, 24), 168, 168], 210, 'irregular'],
  ['hourly', again(400, 1), 23, 'clockwork'],
  ['hourly, with no weekend yet', again(100, 1), 84, 'clockwork'],
  ['twice a day, at uneven hours', again(20, 6, 18), 70, 'clockwork'],
  ['on weekdays', again(6, ...WEEK), 125, 'clockwork'],
  ['on weekdays, and on one weekend', [...again(7, 24), ...again(8, ...WEEK)], 125, 'clockwork'],
  ['on weekdays, with four missed', [...again(4, 72, 24, 48, 24), ...again(6, ...WEEK)], 125, 'clockwork'],
  ['on weekdays, with five missed', [...again(5, 72, 24, 48, 24), ...again(6, ...WEEK)], 234, 'irregular'],
  ['on four days a week', again(8, 96, 24, 24, 24), 149, 'clockwork'],
  ['on three', again(10, 120, 24, 24), 432, 'irregular'],
  ['every two days', again(30, 48), 140, 'clockwork'],
  ['weekly', again(25, 168), 480, 'clockwork'],
  ['monthly', again(24, 720), 2088, 'clockwork'],
  ['monthly, and yearly long ago', [8760, 8760, ...again(20, 720)], 2088, 'clockwork'],
  ['at odd times', again(3, 10, 100, 30, 70, 200, 50), 504, 'irregular'],
  ['at many odd times', times(60, (index) => 10 + ((index * 37) % 90)), 185, 'irregular'],
  ['at odd times, with an outage', [...again(3, 20, 50, 30, 110, 45, 60), 900, 40, 50], 218, 'irregular'],
  ['mostly daily, and now and then late', again(2, 24, 24, 24, 60, 24, 24, 40, 24), 86, 'irregular'],
  ['mostly daily, and early as often', [...again(3, 24, 24, 5, 24, 3), 100, 24, 24], 70, 'irregular'],
  ['mostly daily, and late as often', [...again(3, 24, 24, 44, 24, 46), 150, 24, 24], 127, 'irregular'],
  ['daily, with three long rests', again(3, 24, 24, 24, 24, 24, 200, 24), 250, 'irregular'],
  ['slowly, with two long rests', [900, 200, 200, 900, ...again(8, 200)], 576, 'irregular'],
  ['daily, before the holidays', again(30, 24), 70, 'clockwork', { last: '2026-12-22T12:00Z' }],
  ['on weekdays, before the holidays', again(6, ...WEEK), 142, 'clockwork', { last: '2026-12-18T12:00Z' }],
  ['on weekdays, during them', again(6, ...WEEK), 161, 'clockwork', { last: '2027-01-01T12:00Z' }],
  ['each day at odd hours, before them', again(25, 1, 1, 22), 139, 'clockwork', { last: '2026-12-22T23:00Z' }],
  ['every two days, before them', again(30, 48), 164, 'clockwork', { last: '2026-12-22T12:00Z' }],
  ['weekly, before them', again(25, 168), 552, 'clockwork', { last: '2026-12-18T12:00Z' }],
  ['weekly, long before them', again(25, 168), 480, 'clockwork', { last: '2026-12-04T12:00Z' }],
  ['at odd times, before them', again(3, 10, 100, 30, 70, 200, 50), 768, 'irregular', { last: '2026-12-22T12:00Z' }],
  ['daily, and merged a day later', again(19, 24), 94, 'clockwork', { lagOf: () => 24 }],
  ['daily, and merged late only just now', again(19, 24), 70, 'clockwork', { lagOf: (back) => (back < 9 ? 24 : 0) }],
  ['daily, and no longer merged late', again(19, 24), 70, 'clockwork', { lagOf: (back) => (back > 0 ? 24 : 0) }],
])('data that came %s', (...[, gaps, hours, kind, options]) => {
  const { limit, isClockwork } = learn(gaps, options);
  expect([limit / HOUR, isClockwork ? 'clockwork' : 'irregular']).toEqual([hours, kind]);
});

test.each([
  ['in bursts', [24, 24, 24, 2000, 24, 24, 24], 2000],
  ['steadily, but for an outage', [...again(20, 24), 400, 24], 0],
])('the longest lull of data that came %s', (_, gaps, hours) => {
  expect(learn(gaps).longestLull / HOUR).toBe(hours);
});

test.each([
  [[], 23],
  [[100], 23],
  [[10, 10], 23],
  [[10, 200, 100], 120],
])('after gaps of %j hours, the limit is at least %i', (gaps, hours) => {
  expect(leastLimit(deliveriesOf(gaps)) / HOUR).toBe(hours);
});

test.each([
  [again(19, 24), 30],
  [[24, 30, 50, 40, 24], 50],
])('after gaps of %j hours, the next delivery was due within %i', (gaps, hours) => {
  expect(dueAfter(0, learn(gaps)) / HOUR).toBe(hours);
});
