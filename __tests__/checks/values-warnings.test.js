import { constant } from '../../src/guards/content/baseline/checks/constant.js';
import { dateMissing } from '../../src/guards/content/baseline/checks/date-missing.js';
import { notUnique } from '../../src/guards/content/baseline/checks/not-unique.js';
import { outOfRange } from '../../src/guards/content/baseline/checks/out-of-range.js';
import { totalFell } from '../../src/guards/content/baseline/checks/total-fell.js';
import { DAY } from '../../src/util/time.js';
import { column, list, longAgo, OTHER_RECORDS, QUICK, repeat, version, warningTable } from './profiles.js';

const GONE = list(100, 'other');
const PLAIN = column({});
const TEXT = { types: { text: 100 } };
const START = Date.parse('2026-01-01');

const sampled = (lists) => lists.map((one) => version(one, { isEstimate: true }));
const distinct = (values, count, more) => column({ distinct: values }, count, more);
const between = (min, max, more) => column({ numbers: { min, max }, ...more });
const zeros = (number, count) => column({ distinct: 9, numbers: { min: 0, max: 9, zeros: number } }, count);

// prettier-ignore
describe('constant', () => warningTable(constant, [
  ['five values became one', [distinct(5), distinct(9)], distinct(1), 'had 5 to 9 different values in field 1, and now has the same one in all 100 records'],
  ['four did', [distinct(4), distinct(9)], distinct(1), 'pass'],
  ['they became two', [distinct(9)], distinct(2), 'pass'],
  ['it had one only long ago', longAgo(distinct(1), distinct(9)), distinct(1), 'had 9 different'],
  ['in five records', [distinct(9)], distinct(1, 5), 'all 5 records'],
  ['in four', [distinct(9)], distinct(1, 4), 'pass'],
  ['numbers that are not counted became one', [between(1, 2)], between(3, 3), 'had different values'],
  ['they still vary', [between(1, 2)], between(3, 4), 'pass'],
  ['they never did', [between(1, 1)], between(3, 3), 'pass'],
  ['nothing is known of its past', [PLAIN], distinct(1), 'pass'],
  ['or of its present', [distinct(9)], PLAIN, 'pass'],
  ['the field is gone', [distinct(9)], GONE, 'pass'],
  ['three new records are zero', [zeros(2, 100)], zeros(5, 103), 'has zero in field 1 in all 3 new records'],
  ['two new records are', [zeros(0, 100)], zeros(2, 102), 'pass'],
  ['two of three are', [zeros(0, 100)], zeros(2, 103), 'pass'],
  ['zero was no rarity', [zeros(3, 100)], zeros(7, 104), 'pass'],
  ['it had no numbers', [distinct(9)], zeros(3, 103), 'pass'],
  ['it has none', [zeros(0, 100)], distinct(9, 103), 'pass'],
]));

// prettier-ignore
describe('not unique', () => warningTable(notUnique, [
  ['a tenth repeat', [distinct(100)], distinct(90), 'in each record, and now has 90 different ones in 100'],
  ['fewer do', [distinct(100)], distinct(91), 'pass'],
  ['five of twenty', [distinct(20, 20)], distinct(15, 20), '15 different ones in 20'],
  ['four of twenty', [distinct(20, 20)], distinct(16, 20), 'pass'],
  ['a list of nineteen', [distinct(19, 19)], distinct(9, 20), 'pass'],
  ['one repeated before', [distinct(99), distinct(100)], distinct(50), 'pass'],
  ['two values are left', [distinct(100)], distinct(2), '2 different ones'],
  ['one is, which has a check of its own', [distinct(100)], distinct(1), 'pass'],
  ['whole records repeat', [distinct(100)], distinct(50, 100, { distinct: 50 }), 'pass'],
  ['and a tenth more values', [distinct(100)], distinct(40, 100, { distinct: 50 }), '40 different ones'],
  ['an estimate that was nearly whole', [distinct(4600, 5000)], distinct(4000, 5000), '4,000 different ones'],
  ['one that was not', [distinct(4599, 5000)], distinct(4000, 5000), 'pass'],
  ['an estimate that fell by less than a fifth', [distinct(5000, 5000)], distinct(4001, 5000), 'pass'],
  ['the most that are counted were nearly whole', [distinct(2047, 2048)], distinct(50), 'pass'],
  ['and fell by more than a tenth', [distinct(2048, 2048)], distinct(1800, 2048), '1,800 different ones'],
  ['nothing is known of its past', [PLAIN], distinct(50), 'pass'],
  ['or of its present', [distinct(100)], PLAIN, 'pass'],
  ['the field is gone', [distinct(100)], GONE, 'pass'],
]));

const dates = (first, last, more, count) =>
  column({ times: { min: START + first * DAY, max: START + last * DAY }, ...more }, count);
const days = (span, missing = 0) => dates(1, span, { distinct: span - missing });
const twiceADay = (span, missing = 0) => dates(1, span, { distinct: span + 50 }, 2 * (span - missing));

// prettier-ignore
describe('a missing date', () => warningTable(dateMissing, [
  ['one of fourteen days', [days(2), days(13)], days(14, 1), 'had every day in field 1, and now lacks 1 day'],
  ['one of thirteen', [days(12)], days(13, 1), 'pass'],
  ['none', [days(19)], days(20), 'pass'],
  ['half of the days', [days(19)], days(20, 10), 'lacks 10 days'],
  ['more, as after one stray date', [days(19)], days(20, 11), 'pass'],
  ['one was missing before', [days(18, 1), days(19)], days(20, 1), 'pass'],
  ['only long ago', longAgo(days(18, 1), days(19)), days(20, 1), 'lacks 1 day'],
  ['a few, where a sample missed some', sampled([days(19, 1)]), days(20, 1), 'lacks 1 day'],
  ['a tenth, where it did', sampled([days(19, 1)]), days(20, 2), 'pass'],
  ['it had a single day', [days(1)], days(20, 1), 'pass'],
  ['it has times of day', [days(19)], days(20.5, 1.5), 'pass'],
  ['the most days that are counted', [days(2047)], days(2048, 1), 'lacks 1 day'],
  ['more days, which go by their records', [twiceADay(2999)], twiceADay(3000, 2), 'lacks 2 days'],
  ['it had no dates', [PLAIN], days(20, 1), 'pass'],
  ['it has none', [days(19)], PLAIN, 'pass'],
  ['the field is gone', [days(19)], GONE, 'pass'],
]));

const lone = (value) => between(value, value, { filled: 1 });
const lones = (...values) => values.map(lone);

// prettier-ignore
describe('a number out of range', () => warningTable(outOfRange, [
  ['over eight times the largest', [between(90, 95), between(95, 100)], between(90, 801), 'about 8 times larger than any before'],
  ['eight times', [between(90, 100)], between(90, 800), 'pass'],
  ['over eight widths above a wide range', [between(-100, 50)], between(0, 1251), 'about 10 times larger'],
  ['eight widths', [between(-100, 50)], between(0, 1250), 'pass'],
  ['over eight times as far below zero', [between(-100, -90)], between(-801, -90), 'is far lower than'],
  ['eight times as far', [between(-100, -90)], between(-800, -90), 'pass'],
  ['over eight widths below a wide range', [between(-50, 100)], between(-1251, 100), 'is far lower than'],
  ['eight widths below', [between(-50, 100)], between(-1250, 100), 'pass'],
  ['under an eighth of a narrow range', [between(80, 239)], between(9, 200), 'about 9 times smaller than'],
  ['an eighth of it', [between(80, 239)], between(10, 200), 'pass'],
  ['zero in it', [between(80, 239)], between(0, 200), 'is far smaller than'],
  ['a little below zero in it', [between(80, 239)], between(-1, 200), 'is far smaller than'],
  ['under an eighth of a wide range', [between(80, 240)], between(9, 80), 'pass'],
  ['with every value below it', [between(80, 240)], between(9, 79), 'about 9 times smaller than'],
  ['every value below a range that starts at zero', [between(0, 100)], between(-9, -1), 'pass'],
  ['a largest value under a 64th of any earlier one', [between(0, 640), between(0, 9000)], between(0, 9), 'about 70 times smaller at its largest'],
  ['a 64th', [between(0, 640), between(0, 9000)], between(0, 10), 'pass'],
  ['all zero, where zero is usual', [between(0, 640)], between(0, 0), 'pass'],
  ['it was always zero', [between(0, 0)], between(0, 900), 'pass'],
  ['a lone value in a larger unit', lones(20, 100), lone(6401), 'about 60 times larger'],
  ['one that only jumps', lones(20, 100), lone(6400), 'pass'],
  ['one in a smaller unit', lones(60, 128), lone(1), 'about 60 times smaller than'],
  ['one that only drops', lones(60, 128), lone(2), 'pass'],
  ['one that has been near zero', lones(10, 80), lone(9000), 'pass'],
  ['one that had company once', [lone(10), between(10, 80)], lone(9000), 'times larger'],
  ['a steady one that is zero', lones(100, 149), lone(0), 'is far smaller than'],
  ['a less steady one', lones(100, 150), lone(0), 'pass'],
  ['one that never moved', lones(100, 100), lone(0), 'pass'],
  ['a steady one that only drops', lones(100, 149), lone(5), 'pass'],
  ['text with a few numbers', [between(1, 2, TEXT)], between(1, 900), 'pass'],
  ['a version had no numbers', [PLAIN, between(1, 2)], between(1, 900), 'pass'],
  ['it has none now', [between(1, 2)], PLAIN, 'pass'],
  ['the field is gone', [between(1, 2)], GONE, 'pass'],
]));

const upTo = (...lasts) => lasts.map((last) => dates(0, last));
const WEEK = upTo(1, 2, 3, 4, 5, 6, 7);

// prettier-ignore
describe('a date out of range', () => warningTable(outOfRange, [
  ['ten years later', [dates(0, 9)], dates(0, 3659), '10 years later than any before'],
  ['a day less', [dates(0, 9)], dates(0, 3658), 'pass'],
  ['ten years earlier', [dates(0, 9)], dates(-3650, 9), '10 years earlier than any before'],
  ['twice the width of a long range', [dates(0, 3000)], dates(0, 9000), '16 years later'],
  ['less than that', [dates(0, 3000)], dates(0, 8999), 'pass'],
  ['a version had no dates', [PLAIN, dates(0, 9)], dates(0, 9000), 'pass'],
  ['it has none now', WEEK, PLAIN, 'pass'],
  ['the newest goes back over three steps', WEEK, dates(0, 3), 'never went back, and has now gone back by 4'],
  ['three steps', WEEK, dates(0, 4), 'pass'],
  ['after only six steps', WEEK.slice(1), dates(0, 1), 'pass'],
  ['it went back before', upTo(5, 1, 2, 3, 4, 6, 7, 8), dates(0, 1), 'pass'],
  ['only long ago', [dates(0, 99), ...repeat(23, dates(0, 1)), ...WEEK], dates(0, 1), 'gone back by 6'],
  ['a day back, in a quick look', upTo(6, 7), dates(0, 6), 'gone back by', QUICK],
  ['a day back after more steps', upTo(5, 6, 7), dates(0, 6), 'gone back by', QUICK],
  ['half a day', upTo(6, 7), dates(0, 6.5), 'pass', QUICK],
  ['after a single version', upTo(7), dates(0, 1), 'pass', QUICK],
]));

const total = (sum, count, more) => column({ numbers: { sum } }, count, more);
const totals = (...sums) => sums.map((sum) => total(sum));
const ranged = (sum, min, max, count) => column({ numbers: { sum, min, max } }, count);
const RISING = totals(20, 30, 40, 50, 60, 70, 80, 90, 100);
/** Each version adds ten records, whose mean is the next of these. */
const appended = (...means) =>
  [0, ...means].map((_, day) =>
    total(
      means.slice(0, day).reduce((sum, mean) => sum + 10 * mean, 500),
      10 * (day + 1),
    ),
  );
const LOG = appended(20, 30, 40, 50, 60, 70, 80, 90, 100);

// prettier-ignore
describe('a total that fell', () => warningTable(totalFell, [
  ['by over a tenth, after eight rises', RISING, total(89), 'never fell, and has now fallen by 11%'],
  ['by a tenth', RISING, total(90), 'pass'],
  ['after seven rises', RISING.slice(1), total(50), 'pass'],
  ['it fell before', [total(25), ...RISING], total(50), 'pass'],
  ['only long ago', [total(999), ...repeat(21, total(20)), ...RISING], total(50), 'by 50%'],
  ['its estimates wavered', sampled([total(25), ...RISING, column({ numbers: { sum: 100, min: 0 } })]), total(50), 'by 50%'],
  ['with values below zero', sampled([total(25), ...RISING, column({ numbers: { sum: 100, min: -1 } })]), total(50), 'pass'],
  ['its exact sums wavered', [total(25), ...RISING, column({ numbers: { sum: 100, min: 0 } })], total(50), 'pass'],
  ['from zero', totals(-8, -7, -6, -5, -4, -3, -2, -1, 0), total(-5), 'pass'],
  ['with a twentieth of the records', RISING, total(50, 95), 'by 50%'],
  ['with more of them, which has a check of its own', RISING, total(50, 94), 'pass'],
  ['with more records, none of them old', RISING, total(50, 110, OTHER_RECORDS), 'by 50%'],
  ['in the mean of the new records', LOG, total(5900 + 10 * 60, 110), 'by 40%'],
  ['after a version that added none', [...LOG, LOG.at(-1)], total(5900 + 10 * 60, 110), 'by 40%'],
  ['in the mean of twice as many new records', LOG, total(5900 + 20 * 60, 120), 'by 40%'],
  ['not in that mean', LOG, total(5900 + 10 * 95, 110), 'pass'],
  ['after one rise, in a quick look', totals(90, 100), total(50), 'by 50%', QUICK],
  ['while its largest value fell', [ranged(90, 2, 200), ranged(100, 2, 197)], total(50), 'pass', QUICK],
  ['while that was corrected', [ranged(90, 2, 200), ranged(100, 2, 198)], total(50), 'by 50%', QUICK],
  ['while its least value fell', [ranged(90, 2, 200), ranged(100, 1, 200)], total(50), 'pass', QUICK],
  ['with a new record', [ranged(90, 2, 200, 99), ranged(100, 1, 200)], total(50), 'by 50%', QUICK],
  ['after none', totals(100, 100), total(50), 'pass', QUICK],
  ['after none, in the new records', appended(100), total(1500 + 10 * 50, 30), 'by 50%', QUICK],
  ['text with a few numbers', [...RISING, column({ numbers: { sum: 100 }, ...TEXT })], total(50), 'pass'],
  ['it has no numbers now', RISING, PLAIN, 'pass'],
  ['the field is gone', RISING, GONE, 'pass'],
]));
