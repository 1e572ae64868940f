// What a sample cannot prove about a version must not clear the next one.
import { dateMissing } from '../../src/guards/content/baseline/checks/date-missing.js';
import { totalFell } from '../../src/guards/content/baseline/checks/total-fell.js';
import { DAY } from '../../src/util/time.js';
import { list, OTHER_RECORDS, QUICK, table, version } from './profiles.js';

const estimate = (one) => version(one, { isEstimate: true });
const days = (distinct) => list(9000, { day: { distinct, times: { min: 0, max: 999 * DAY } } });
const total = (sum, min = 0) => list(9000, { count: { numbers: { min, max: 50, sum } } }, OTHER_RECORDS);

table(dateMissing, [
  ['a day is missing, and the sample missed more', [estimate(days(600))], days(999), 'stop', QUICK],
  ['none is missing', [estimate(days(600))], days(1000), 'pass', QUICK],
  ['weekends are missing', [estimate(days(600))], days(715), 'pass', QUICK],
  ['an exact version lacked days too', [days(600)], days(999), 'pass', QUICK],
]);

table(totalFell, [
  ['a total fell, and its estimates waver', [estimate(total(1010)), estimate(total(1000))], total(500), 'stop', QUICK],
  ['it did not fall', [estimate(total(1010)), estimate(total(1000))], total(990), 'pass', QUICK],
  ['its values have both signs', [estimate(total(20, -50)), estimate(total(10, -50))], total(5, -50), 'pass', QUICK],
  ['its exact sums waver', [total(1010), total(1000)], total(500), 'pass', QUICK],
]);
