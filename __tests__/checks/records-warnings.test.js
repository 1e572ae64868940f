import { grown } from '../../src/guards/content/baseline/checks/grown.js';
import { rewritten } from '../../src/guards/content/baseline/checks/rewritten.js';
import { at, counts, list, longAgo, warningTable } from './profiles.js';

// prettier-ignore
describe('grown', () => warningTable(grown, [
  ['1.9 times the most that it had', counts([100, 99]), list(190), 'had 99 to 100 records, and now has 190'],
  ['just less', counts([100, 99]), list(189), 'pass'],
  ['twenty more', counts([5, 5]), list(25), 'now has 25'],
  ['nineteen more', counts([5, 5]), list(24), 'pass'],
  ['a list that was as long only long ago', longAgo(list(900), list(50)), list(900), 'had 50 records'],
  ['a list that swings, by less than its swings explain', counts([99, 199, 99]), list(780), 'pass'],
  ['and by more', counts([99, 199, 99]), list(800), 'now has 800'],
  ['a list that was empty', counts([0, 0]), list(500), 'pass'],
  ['a list that is gone', [at('/a', 50)], at('/b', 500), 'pass'],
  ['one record that became a list', [list(1, 'id', { kind: 'document' })], list(500), 'pass'],
]));

/** A list of which the first ten records are known, by their hashes. */
const keeping = (kept, count, fields = 'id') => {
  const sample = Array.from({ length: 10 }, (_, index) => 2 * index + (index < kept ? 0 : 1));
  return list(count, fields, { sample });
};
const whole = (count) => keeping(10, count);
const GROWING = counts([38, 39, 40], whole);

// prettier-ignore
describe('rewritten', () => warningTable(rewritten, [
  ['a fifth of a log', GROWING, keeping(8, 41), 'only ever gained records, and now about 20% of its old ones'],
  ['none of it', GROWING, whole(41), 'pass'],
  ['a log of twenty records', counts([19, 20], whole), keeping(5, 21), 'about 50%'],
  ['one of nineteen', counts([18, 19], whole), keeping(5, 21), 'pass'],
  ['three quarters of its length are left', GROWING, keeping(5, 30), 'about 50%'],
  ['less, which has a check of its own', GROWING, keeping(5, 29), 'pass'],
  ['a list that was rewritten before', [keeping(0, 37), ...GROWING], keeping(5, 41), 'pass'],
  ['a list that lost one record before', [keeping(10, 38), list(39, 'id', { sample: [0, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18] }), whole(40)], keeping(5, 41), 'pass'],
  ['only long ago', [keeping(0, 9), ...Array.from({ length: 30 }, (_, day) => whole(20 + day))], keeping(5, 50), 'about 50%'],
  ['a list that grew in half of its versions', counts([38, 38, 39, 40], whole), keeping(5, 41), 'about 50%'],
  ['in fewer', counts([38, 38, 38, 39, 40], whole), keeping(5, 41), 'pass'],
  ['a single version', [whole(40)], keeping(5, 41), 'pass'],
  ['a new column', GROWING, keeping(0, 41, 'id note'), 'pass'],
  ['a list that is gone', GROWING, at('/b', 41), 'pass'],
]));
