import { emptied } from '../../src/guards/content/baseline/checks/emptied.js';
import { maxShrink } from '../../src/guards/content/baseline/checks/max-shrink.js';
import { repeated } from '../../src/guards/content/baseline/checks/repeated.js';
import { shrunk } from '../../src/guards/content/baseline/checks/shrunk.js';
import {
  at,
  counts,
  document,
  holding,
  lines,
  list,
  longAgo,
  OTHER_RECORDS,
  QUICK,
  repeat,
  table,
  version,
} from './profiles.js';

const beside = (count) => [at('/main', 500), at('/other', count)];
const sized = (size, lists = [], more = {}) => version(lists, { size, ...more });
const map = (count) => list(count, 'id', { kind: 'map' });
const NOTHING = map(0);

// prettier-ignore
describe('emptied', () => table(emptied, [
  ['a list that swings, and never below 20', counts([20, 900, 20]), list(0), 'stop'],
  ['a list that swings down to 19', counts([19, 900, 19]), list(0), 'pass'],
  ['a list that swung so only long ago', longAgo(list(900), list(3)), list(0), 'stop'],
  ['a list that always had one record', counts([1, 1]), list(0), 'stop'],
  ['a short list that hardly moves', counts([4, 6, 4]), list(0), 'stop'],
  ['a short list that moves more', counts([3, 5, 3]), list(0), 'pass'],
  ['a list that grew to five', counts([1, 5]), list(0), 'stop'],
  ['a list that grew to four', counts([1, 4]), list(0), 'pass'],
  ['a list that slowly fell to five', counts([9, 8, 7, 6, 5]), list(0), 'stop'],
  ['a list that slowly fell to four', counts([8, 7, 6, 5, 4]), list(0), 'pass'],
  ['five steady records beside the main list', counts([5, 8, 5], beside), beside(0), 'stop'],
  ['four of them', counts([4, 4], beside), beside(0), 'pass'],
  ['one record is left', [list(50)], list(1), 'pass'],
  ['the main list is gone, with most of the bytes', [[document('ok'), at('/a', 50)]], document('ok'), 'stop'],
  ['and an empty one has come', [at('/a', 50)], at('/b', 0), 'stop'],
  ['the main list is gone, with half of the bytes', [sized(200, at('/a', 50))], sized(100, document('ok')), 'pass'],
  ['the main list is renamed', [at('/a', 50)], at('/b', 5), 'pass'],
  ['an object has no keys left', [document('a b')], NOTHING, 'stop'],
  ['it had none only long ago', longAgo(NOTHING, document('a b')), NOTHING, 'stop'],
  ['it had none before', [NOTHING, document('a b')], NOTHING, 'pass'],
  ['an object with a short list has no keys left', [sized(3, [document('a b'), at('/b', 2)])], NOTHING, 'stop'],
  ['so has one with a steady list that began with none', [NOTHING, ...repeat(5, [document('a'), at('/b', 50)])], NOTHING, 'stop'],
  ['an object has a key left', [document('a b')], [document('a'), at('/b', 0)], 'pass'],
  ['a steady map has no keys left', counts([9, 9], map), NOTHING, 'stop'],
  ['a map that swings has none', counts([1, 9, 1], map), NOTHING, 'pass'],
  ['an object has become bytes', [document('a b')], { size: 900, outline: 'bytes' }, 'pass'],
]));

// prettier-ignore
describe('shrunk', () => table(shrunk, [
  ['five of 20 records are gone', [list(20)], list(15), 'stop'],
  ['fewer than a quarter are gone', [list(100)], list(76), 'pass'],
  ['a growing table that once dipped', counts([50, 40, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160]), list(80), 'stop'],
  ['one that once fell as far', counts([80, 40, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160]), list(80), 'pass'],
  ['a list that swings as far', counts([100, 40, 100]), list(50), 'pass'],
  ['it swung so only long ago', [list(100), ...longAgo(list(10), list(100))], list(50), 'stop'],
  ['as far below its range as that is wide', counts([130, 120, 110, 105, 100]), list(70), 'warn'],
  ['further', counts([130, 120, 110, 105, 100]), list(69), 'stop'],
  ['a short list that wanders, as far as chance goes', counts([26, 25, 26, 25, 26, 25]), list(16), 'warn'],
  ['a longer one, by the same share', counts([101, 100, 101, 100, 101, 100]), list(64), 'stop'],
  ['a short list that fell only twice', counts([26, 25, 26, 25]), list(16), 'stop'],
  ['a short list of fixed length', counts([30, 30, 30, 30, 30]), list(22), 'stop'],
  ['near its range, but by two fifths', counts([100, 110, 120, 130, 140, 151, 150]), list(90), 'stop'],
  ['near the range of a list that never fell', counts([100, 130]), list(90), 'stop'],
  ['a list beside the main one', [beside(20)], beside(15), 'stop'],
  ['four records and a third of the bytes', [list(12)], list(8), 'pass'],
  ['four records and most bytes of a file of fixed length', counts([6, 6]), list(2), 'stop'],
  ['the same in a file that grew', counts([5, 6]), list(2), 'pass'],
  ['a list with no records, which is emptied', [list(20)], list(0), 'pass'],
  ['keys of a document', [document('a b c d e f')], sized(10, document('a')), 'pass'],
  ['half the bytes, where there are no records', [sized(1000)], sized(500), 'stop'],
  ['more than half', [sized(1000)], sized(501), 'pass'],
  ['its size swung only long ago', [sized(1000), ...longAgo(sized(10), sized(1000))], sized(500), 'stop'],
  ['half the bytes, and no records any more', [sized(1000, list(9))], sized(500), 'stop'],
  ['half the bytes, and records for the first time', [sized(1000)], sized(500, list(9)), 'stop'],
  ['half the bytes of an archive', [sized(1000, list(9))], sized(500, list(9), { format: 'zip' }), 'stop'],
  ['half the bytes of two long lines', [sized(2048, lines(2))], sized(1024, lines(2)), 'warn'],
  ['of two shorter ones', [sized(2047, lines(2))], sized(1000, lines(2)), 'pass'],
  ['of two long records', [sized(2048, list(2))], sized(1024, list(2)), 'pass'],
  ['half the members of an archive', [sized(1000, list(20))], sized(1000, list(10), { format: 'zip' }), 'stop'],
  ['half the bytes of what was a map at times', [sized(1000, document('a')), sized(1000, list(101, 'id', { kind: 'map' }))], sized(100, document('a')), 'stop'],
  ['of what was a map, and last a document', [sized(1000, map(101)), sized(1000, document('a'))], sized(100, document('a')), 'stop'],
  ['of what was a map, and is one again', [sized(1000, map(101)), sized(1000, document('a'))], sized(100, map(101)), 'pass'],
  ['of what was a map, beside a list that is gone', repeat(2, sized(1000, [document('a'), at('/b', 101, 'id', { kind: 'map' })])), sized(100, document('a')), 'pass'],
  ['a quarter of the records of a map, and few of its bytes', [sized(1000, map(200))], sized(900, map(150)), 'stop'],
  ['half the bytes of a document', [sized(1000, document('a'))], sized(100, document('a')), 'pass'],
  ['half the bytes, and all the records', [sized(1000, list(9))], sized(500, list(9)), 'pass'],
]));

const nested = (innerItems, size = 750, count = 8) => sized(size, list(count, 'id', { innerItems }));

// prettier-ignore
describe('shrunk inside its records', () => table(shrunk, [
  ['20 of 50 items, and a quarter of the bytes', [nested(50, 1000)], nested(30), 'stop'],
  ['fewer of the bytes', [nested(50, 1000)], nested(30, 751), 'pass'],
  ['19 of 30 items', [nested(30, 1000)], nested(11), 'pass'],
  ['20 of 51 items', [nested(51, 1000)], nested(31), 'pass'],
  ['with one of eight records', [nested(50, 1000)], nested(30, 750, 7), 'stop'],
  ['with two of them, where it always had eight', [nested(50, 1000)], nested(30, 750, 6), 'stop'],
  ['with two of them, where their number wanders', [nested(50, 1000, 10), nested(50, 1000)], nested(30, 750, 6), 'pass'],
  ['with one of them, where their number wanders', [nested(50, 1000, 10), nested(50, 1000)], nested(30, 750, 7), 'stop'],
  ['with two of them, where it wanders by one', [nested(50, 1000, 9), nested(50, 1000)], nested(30, 750, 6), 'stop'],
  ['with all of them', [nested(50, 1000)], nested(0, 750, 0), 'pass'],
  ['they swung only long ago', [nested(50), ...longAgo(nested(5), nested(50, 1000))], nested(30), 'stop'],
]));

const counted = (count) => sized(100, [], { count });

// prettier-ignore
describe('max-shrink of 10%', () => table(maxShrink(0.1), [
  ['one record more than the limit', [counted(1000)], counted(899), 'stop'],
  ['every record', [counted(1)], counted(0), 'stop'],
  ['exactly the limit', [counted(1000)], counted(900), 'pass'],
  ['there were no records', [counted(0)], counted(0), 'pass'],
  ['the records are not counted', [counted(1000)], counted(undefined), 'pass'],
]));

const repeats = (count, again, more) => list(count, 'id', { distinct: count - again, ...more });
const inner = (count, again) => repeats(count, again, { path: '/*/items' });

// prettier-ignore
describe('repeated', () => table(repeated, [
  ['five of 20 records repeat', [list(20)], repeats(20, 5), 'stop'],
  ['four of ten', [list(10)], repeats(10, 4), 'pass'],
  ['a fifth', [list(100)], repeats(100, 20), 'pass'],
  ['far more than usual', [repeats(100, 10)], repeats(100, 41), 'stop'],
  ['twice as many as usual', [repeats(100, 30), list(100)], repeats(100, 60), 'pass'],
  ['as many only long ago', longAgo(repeats(100, 50), list(100)), repeats(100, 50), 'stop'],
  ['in a list that began empty', counts([0, 20]), repeats(20, 5), 'stop'],
  ['in lines', [lines(20)], lines(20, { distinct: 10 }), 'stop'],
  ['in two pages of 20', [holding(2, inner(40, 0))], holding(2, inner(40, 20)), 'stop'],
  ['in the parts of 20 records', [holding(20, inner(40, 0))], holding(20, inner(40, 20)), 'pass'],
  ['in one part of each record', [holding(40, inner(40, 0))], holding(40, inner(40, 20)), 'pass'],
  ['8 of 20 new records of a page', [holding(2, inner(100, 0))], holding(2, inner(120, 8)), 'pass'],
  ['8 of 20 new records', [list(65_516)], repeats(65_536, 8), 'stop'],
  ['7 of them', [list(65_516)], repeats(65_536, 7), 'pass'],
  ['8 of them, where repeats are only estimated', [list(65_517)], repeats(65_537, 8), 'pass'],
  ['8 of them, after two hashes were alike by chance', [repeats(60_000, 2)], repeats(60_020, 10), 'stop'],
  ['8 of them, among other records', [list(100)], repeats(120, 8, OTHER_RECORDS), 'pass'],
  ['8 of 20 new lines', [lines(100)], lines(120, { distinct: 112 }), 'pass'],
  ['8 new repeats after some old ones', [repeats(100, 2)], repeats(120, 10), 'pass'],
  ['the same at a quick look', [repeats(100, 2)], repeats(120, 10), 'stop', QUICK],
  ['7 at a quick look', [repeats(100, 2)], repeats(120, 9), 'pass', QUICK],
  ['earlier records were not read', [list(20), list(20, 'id', { distinct: undefined })], repeats(20, 10), 'pass'],
  ['the list is gone', [at('/a', 20)], at('/b', 20), 'pass'],
]));
