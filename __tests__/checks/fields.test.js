import { times } from '../support/past.js';
import { fieldEmptied } from '../../src/guards/content/baseline/checks/field-emptied.js';
import { fieldGone } from '../../src/guards/content/baseline/checks/field-gone.js';
import { garbled } from '../../src/guards/content/baseline/checks/garbled.js';
import { typeChanged } from '../../src/guards/content/baseline/checks/type-changed.js';
import {
  at,
  counts,
  document,
  holding,
  list,
  longAgo,
  OTHER_RECORDS,
  QUICK,
  repeat,
  table,
  version,
} from './profiles.js';

const EMPTY = { filled: 0 };
const PAGES = { path: '/*/items' };
const filled = (some, count = 100, more = {}) => list(count, { a: { filled: some } }, more);
/** Records with the field `a`, and so many others. */
const wide = (count, others, a) =>
  list(count, { a, ...Object.fromEntries([...'bcdefgh'].slice(0, others).map((name) => [name, {}])) });

const stalled = (days) => times(days, (day) => filled(390, 400 + day));
/** 400 records with eight gaps, and then ten more for each of these numbers of gaps. */
const steps = (...gaps) =>
  times(gaps.length + 1, (day) =>
    filled(392 + 10 * day - gaps.slice(0, day).reduce((a, b) => a + b, 0), 400 + 10 * day),
  );

// prettier-ignore
describe('field emptied', () => table(fieldEmptied, [
  ['under a tenth is filled', [filled(100)], filled(9), 'stop'],
  ['a tenth is', [filled(100)], filled(10), 'warn'],
  ['a tenth of 20 is', [filled(19, 20)], filled(2, 20), 'warn'],
  ['half is', [filled(99)], filled(50), 'pass'],
  ['three quarters are, where all were', [filled(100)], filled(75), 'warn'],
  ['more are', [filled(100)], filled(76), 'pass'],
  ['five values were to be expected', [filled(5)], filled(0), 'stop'],
  ['four were', [filled(4), filled(5)], filled(0), 'pass'],
  ['a share that swings', [filled(21), filled(100)], filled(0), 'stop'],
  ['a share that swings widely', [filled(20), filled(100)], filled(0), 'pass'],
  ['it swung only long ago', longAgo(filled(10), filled(100)), filled(0), 'stop'],
  ['the object above it is null', [list(9, 'id a.b')], list(9, { id: {}, a: EMPTY }), 'stop'],
  ['it has become an object', [list(9, 'a')], list(9, { id: {}, a: EMPTY, 'a.b': {} }), 'pass'],
  ['an object that holds nothing', [list(9, 'a')], list(9, { a: EMPTY, 'a.b': EMPTY }), 'stop'],
  ['it is gone', [list(9, 'id a')], list(9, 'id'), 'pass'],
  ['a list in each record', [list(9, { a: { types: { list: 9 } } })], list(9, { a: EMPTY }), 'stop'],
  ['a list in a document', [document({ a: { types: { list: 1 } } })], document({ a: EMPTY }), 'pass'],
  ['a value in a document', [document('a')], document({ a: EMPTY }), 'stop'],
  ['one of four fields in two records', [wide(2, 3)], wide(2, 3, EMPTY), 'stop'],
  ['one of five', [wide(2, 4)], wide(2, 4, EMPTY), 'warn'],
  ['one of five in three records', [wide(3, 4)], wide(3, 4, EMPTY), 'stop'],
  ['one of five in a burst of records', [wide(9, 4), wide(3, 4), wide(9, 4)], wide(14, 4, EMPTY), 'warn'],
  ['one of five in more than a burst', [wide(9, 4), wide(3, 4), wide(9, 4)], wide(30, 4, EMPTY), 'stop'],
  ['one of five in a list that has just grown', [wide(9, 4), wide(3, 4), wide(9, 4), wide(14, 4)], wide(14, 4, EMPTY), 'stop'],
  ['one of five where ten are usual', [wide(10, 4), wide(10, 4), wide(3, 4)], wide(14, 4, EMPTY), 'stop'],
  ['one of five in fewer than are usual', [wide(12, 4), wide(11, 4)], wide(9, 4, EMPTY), 'warn'],
  ['one of five in ten, where more are usual', [wide(12, 4), wide(11, 4)], wide(10, 4, EMPTY), 'stop'],
  ['one of five, where few were usual long ago', [...repeat(40, wide(3, 4)), ...repeat(29, wide(12, 4)), wide(9, 4)], wide(14, 4, EMPTY), 'stop'],
  ['one of five in each of two lists', [[wide(2, 4), { ...wide(2, 4), path: '/b' }]], [wide(2, 4, EMPTY), { ...wide(2, 4, EMPTY), path: '/b' }], 'warn'],
  ['one of five, after a version with no records', [wide(2, 4), list(0)], wide(2, 4, EMPTY), 'warn'],
  ['in three records after 20', [filled(20, 20)], filled(20, 23), 'stop'],
  ['in two', [filled(20, 20)], filled(20, 22), 'warn'],
  ['both fields in two', [list(20, 'a b')], list(22, { a: { filled: 20 }, b: { filled: 20 } }), 'stop'],
  ['two of four', [list(20, 'a b c d')], list(22, { a: { filled: 20 }, b: { filled: 20 }, c: {}, d: {} }), 'warn'],
  ['the only field of two lists', [[filled(20, 20), filled(20, 20, { path: '/b' })]], [filled(20, 22), filled(20, 22, { path: '/b' })], 'warn'],
  ['in three new records of a page', [holding(2, filled(40, 40, PAGES))], holding(2, filled(40, 43, PAGES)), 'stop'],
  ['in three new parts of the records', [holding(20, filled(40, 40, PAGES))], holding(20, filled(40, 43, PAGES)), 'pass'],
  ['in three records after 19', [filled(19, 19)], filled(19, 22), 'pass'],
  ['in nine of ten new records', [filled(100)], filled(101, 110), 'stop'],
  ['in eight of them', [filled(100)], filled(102, 110), 'warn'],
  ['in half of them', [filled(100)], filled(105, 110), 'pass'],
  ['in eight of them, after a gap', [filled(99)], filled(101, 110), 'pass'],
  ['in ten new records, after four gaps', [filled(76, 80)], filled(76, 90), 'stop'],
  ['in nine', [filled(76, 80)], filled(76, 89), 'pass'],
  ['in ten, after seven gaps', [filled(193, 200)], filled(193, 210), 'stop'],
  ['in ten, after eight', [filled(192, 200)], filled(192, 210), 'warn'],
  ['in ten, after gaps that came one by one', steps(1, 1, 1), filled(419, 440), 'stop'],
  ['where there are far more than came that way', counts(times(4), (day) => filled(9650 + 99 * day, 10_000 + 100 * day)), filled(9947, 10_310), 'warn'],
  ['after two such gaps', steps(1, 0, 1), filled(420, 440), 'warn'],
  ['after three in ten at once', steps(3, 3, 3), filled(413, 440), 'stop'],
  ['where there are half as many more as came that way', counts(times(4), (day) => filled(883 + 31 * day, 928 + 32 * day)), filled(976, 1034), 'stop'],
  ['after such gaps, and one delivery without values', [...steps(1, 1, 1), filled(419, 435)], filled(419, 440), 'stop'],
  ['after several at once', steps(1, 4, 1), filled(416, 440), 'warn'],
  ['in one record of each of ten deliveries', [filled(380, 390), ...stalled(10)], filled(390, 410), 'stop'],
  ['where it never gained a value', stalled(10), filled(390, 410), 'pass'],
  ['in two deliveries, the first of which was read first', [filled(390, 400), filled(390, 401)], filled(390, 420), 'pass'],
  ['in two deliveries, after eight others', [...counts(times(9), (day) => filled(300 + 10 * day, 308 + 10 * day)), filled(380, 393)], filled(380, 398), 'warn'],
  ['after records without it were removed', [filled(390, 400), filled(390, 397)], filled(390, 407), 'stop'],
  ['where five gaps were once filled later', [filled(370, 385), filled(380, 390), ...stalled(10)], filled(390, 410), 'pass'],
  ['where it was full only at first', [filled(20, 20), filled(300, 380), filled(320, 400), ...counts(times(9), (day) => filled(320, 401 + day))], filled(320, 410), 'pass'],
  ['of nine', [filled(380, 390), ...stalled(9)], filled(390, 409), 'pass'],
  ['in ten deliveries, long after it was full', [filled(20, 20), ...counts(times(10), (day) => filled(30, 400 + day))], filled(30, 410), 'stop'],
  ['in 30, where it was less often filled', [filled(94)], filled(94, 130), 'pass'],
  ['in three, where a gap was mended', [filled(99), filled(100)], filled(100, 103), 'pass'],
  ['in three, at a quick look', [filled(60)], filled(60, 103), 'stop', QUICK],
  ['where it once was less often filled, at a quick look', [filled(59), filled(60)], filled(60, 103), 'stop', QUICK],
  ['where it was less often filled, at a quick look', [filled(59)], filled(59, 103), 'pass', QUICK],
]));

const present = (some) => list(100, { id: {}, a: { present: some, filled: some } });
const keys = (...versions) => versions.map((names) => list(9, names));
const numbered = (count) => Array.from({ length: count }, (_, index) => `f${index}`).join(' ');

// prettier-ignore
describe('field gone', () => table(fieldGone, [
  ['a field of every record', keys('id a'), list(9, 'id'), 'stop'],
  ['from a profile that is cut', keys('id a'), version(list(9, 'id'), { isCut: true }), 'pass'],
  ['from a profile that is full', keys(`a ${numbered(199)}`), list(9, numbered(200)), 'stop'],
  ['a deep field, for which it has no room', keys(`a.b.c.d ${numbered(199)}`), list(9, numbered(200)), 'pass'],
  ['one for which it has', keys(`a.b.c.d ${numbered(199)}`), list(9, numbered(199)), 'warn'],
  ['a field of five records', [present(5)], list(100, 'id'), 'stop'],
  ['of four', [present(4)], list(100, 'id'), 'pass'],
  ['the oldest of a window of dated columns', keys('id 6/1 6/2 6/3'), list(9, 'id 6/2 6/3 6/4'), 'pass'],
  ['three of them, as one comes', keys('id 6/1 6/2 6/3 6/4'), list(9, 'id 6/4 6/5'), 'stop'],
  ['two of them', keys('id 6/1 6/2 6/3 6/4'), list(9, 'id 6/3 6/4 6/5'), 'pass'],
  ['one of them, as none comes', keys('id 6/1 6/2 6/3 6/4'), list(9, 'id 6/2 6/3 6/4'), 'stop'],
  ['the oldest of a window of years', keys('id 2023 2024 2025'), list(9, 'id 2024 2025 2026'), 'pass'],
  ['of days in words', keys('id m6_d1 m6_d2 m6_d3'), list(9, 'id m6_d2 m6_d3 m6_d4'), 'pass'],
  ['one of two dated columns', keys('id 2024 2025'), list(9, 'id 2025 2026'), 'stop'],
  ['a numbered column that is no date', keys('id q1 q2 q3'), list(9, 'id q2 q3 q4'), 'stop'],
  ['one of three lists alike', [['/a', '/b', '/c'].map((path) => at(path, 30))], [at('/b', 30), at('/c', 30)], 'warn'],
  ['one of three lists that differ', [[at('/a', 30, 'x'), at('/b', 30), at('/c', 30)]], [at('/b', 30), at('/c', 30)], 'stop'],
  ['a list beside a map', [[at('/a', 30)]], [at('/b', 101, 'x', { kind: 'map' })], 'stop'],
  ['a list whose place is now a list', [[at('/a/b', 30)]], [at('/a', 101, 'x')], 'stop'],
  ['a list that is now in one of two maps', [[at('/a/b', 30)]], [at('/a', 101, 'x', { kind: 'map' }), at('/c', 5)], 'pass'],
  ['a list that once had four', [[at('/a', 30), at('/b', 4)], [at('/a', 30), at('/b', 20)]], [at('/a', 30)], 'pass'],
  ['a map that is now a few keys', [[at('/a', 30, 'x', { kind: 'map' })]], [document('a.b a.c')], 'pass'],
  ['a short list, and its key', [[document('ok b'), at('/a', 9), at('/b', 5)]], [document('ok'), at('/a', 9)], 'warn'],
  ['a short list, and another key', [[document('ok c'), at('/a', 9), at('/b', 5)]], [document('ok'), at('/a', 9)], 'stop'],
  ['from a version that has no contents', keys('id a'), { size: 9, outline: 'bytes' }, 'pass'],
  ['a list that is now in a map', [[at('/a/b', 30)]], [at('/a', 101, 'x', { kind: 'map' })], 'pass'],
  ['the main list', [[at('/a', 9), at('/b', 5)]], [at('/b', 5)], 'stop'],
  ['a short list beside it', [[at('/a', 30), at('/b', 19)]], [at('/a', 30)], 'warn'],
  ['a long one', [[at('/a', 30), at('/b', 20)]], [at('/a', 30)], 'stop'],
  ['a short table', [[at('/a', 30), at('/b', 5)]], version([at('/a', 30)], { outline: 'tables' }), 'stop'],
  ['a list of four', [[at('/a', 30), at('/b', 4)]], [at('/a', 30)], 'pass'],
  ['a list that a date names', [[at('/a', 9), at('/2026', 30)]], [at('/a', 9)], 'pass'],
  ['a list that came later', [[at('/a', 9)], ...repeat(5, [at('/a', 9), at('/b', 30)])], [at('/a', 9)], 'pass'],
  ['a list after three others', [['/a', '/b', '/x', '/y', '/z'].map((path) => at(path, 30)), [at('/a', 30), at('/b', 30)]], [at('/a', 30)], 'pass'],
  ['it has become an object', keys('id a'), list(9, 'id a.b'), 'pass'],
  ['the object above it is null', keys('id a.b'), list(9, { id: {}, a: EMPTY }), 'pass'],
  ['the object above it is a value', keys('id a.b'), list(9, 'id a'), 'stop'],
  ['another field is null', keys('id a'), list(9, { id: EMPTY }), 'stop'],
  ['two others have left before', keys('id a x y', 'id a'), list(9, 'id'), 'stop'],
  ['three have, which is as many as are left', keys('id a b x y z', 'id a b'), list(9, 'id b'), 'pass'],
  ['three have, and more are left', keys('id a b c x y z', 'id a b c'), list(9, 'id b c'), 'stop'],
  ['three have, and it came later', keys('id b c x y z', ...repeat(5, 'id a b c')), list(9, 'id b c'), 'pass'],
  ['none has, and it came later', keys('id b c', ...repeat(5, 'id a b c')), list(9, 'id b c'), 'stop'],
  ['one of five keys of a document', [document('a b c d e')], document('b c d e'), 'warn'],
  ['keys that have grown into a map', [document('id a.b.c')], [document('id'), at('/a/b', 90)], 'pass'],
  ['the map is empty', [document('id a.b')], [document('id'), at('/a', 0)], 'stop'],
  ['the map is elsewhere', [document('id a.b')], [document('id'), at('/c', 19)], 'stop'],
  ['a key beside others of its object', [document('a.b a.c')], [document('a.c'), at('/c', 19)], 'stop'],
  ['a key beside a few records', [[document('a b'), at('/x', 5)]], [document('a'), at('/x', 5)], 'stop'],
  ['a key beside a list that ran empty', [[document('a b'), at('/x', 5)]], [document('a'), at('/x', 0)], 'warn'],
  ['two keys beside many records', [document('a b c')], [document('a'), at('/x', 20)], 'stop'],
  ['one key beside many records', [document('a.b a.c')], [document('a.c'), at('/c', 20)], 'warn'],
  ['a field of records, beside a list of its name', keys('id a.b'), [list(9, 'id'), at('/a', 90)], 'stop'],
]));

function typed(types, more) {
  const count = Object.values(types).reduce((sum, some) => sum + some);
  return list(count, { a: { types } }, more);
}

/** A table of 100 rows, with so many texts among the numbers of each column. */
function columns(texts, kind = 'table') {
  const column = (text, index) => [`c${index}`, { types: { number: 100 - text, ...(text > 0 && { text }) } }];
  return list(100, Object.fromEntries(texts.map(column)), { kind });
}

// prettier-ignore
describe('type changed', () => table(typeChanged, [
  ['most numbers are text', [typed({ number: 100 })], typed({ number: 49, text: 51 }), 'stop'],
  ['half are', [typed({ number: 100 })], typed({ number: 50, text: 50 }), 'pass'],
  ['a tenth was text before', [typed({ text: 10, number: 90 })], typed({ text: 100 }), 'stop'],
  ['more was', [typed({ text: 11, number: 89 }), typed({ number: 100 })], typed({ text: 100 }), 'pass'],
  ['more was, at a quick look', [typed({ text: 40, number: 60 })], typed({ text: 100 }), 'stop', QUICK],
  ['three numbers are dates', [typed({ number: 3 })], typed({ time: 3 }), 'stop'],
  ['five texts are numbers', [typed({ text: 5 })], typed({ number: 5 }), 'stop'],
  ['four are', [typed({ text: 4 })], typed({ number: 4 }), 'pass'],
  ['four are lists', [typed({ text: 4 })], typed({ list: 4 }), 'stop'],
  ['five numerals are text', [typed({ numeral: 5 })], typed({ text: 5 }), 'stop'],
  ['four numerals are', [typed({ numeral: 4 })], typed({ text: 4 }), 'warn'],
  ['texts are dates', [typed({ text: 10 })], typed({ time: 10 }), 'pass'],
  ['half are dates, and half numbers', [typed({ text: 10 })], typed({ time: 5, number: 5 }), 'stop'],
  ['three of five new values', [typed({ number: 100 })], typed({ number: 102, text: 3 }), 'stop'],
  ['three of six', [typed({ number: 100 })], typed({ number: 103, text: 3 }), 'pass'],
  ['two of two', [typed({ number: 100 })], typed({ number: 100, text: 2 }), 'warn'],
  ['three more among other records', [typed({ number: 100 })], typed({ number: 100, text: 3 }, OTHER_RECORDS), 'pass'],
  ['three new values after an odd one', [typed({ number: 99, text: 1 })], typed({ number: 99, text: 4 }), 'pass'],
  ['the same at a quick look', [typed({ number: 99, text: 1 })], typed({ number: 99, text: 4 }), 'stop', QUICK],
  ['three new numbers among texts', [typed({ text: 100 })], typed({ text: 100, number: 3 }), 'pass'],
  ['one of four fields in one record', [wide(1, 3)], wide(1, 3, { types: { text: 1 } }), 'stop'],
  ['one of five', [wide(1, 4)], wide(1, 4, { types: { text: 1 } }), 'warn'],
  ['the field is gone', [list(9, 'id a')], list(9, 'id'), 'pass'],
  ['a row of text in two columns of numbers', [columns([0, 0, 100])], columns([1, 1, 100]), 'warn'],
  ['in one of the two', [columns([0, 0])], columns([1, 0]), 'pass'],
  ['in the only one', [columns([0, 100])], columns([1, 100]), 'pass'],
  ['where one had text before', [columns([0, 1]), columns([0, 0])], columns([1, 1]), 'pass'],
  ['where one is gone', [columns([0, 0])], columns([1]), 'pass'],
  ['in records that are no table', [columns([0, 0], 'list')], columns([1, 1], 'list'), 'pass'],
]));

const text = (accented, bad = 0, count = 100) => list(count, { a: { accented, garbled: bad } });
const page = (name, ...letters) => ({ ...text(...letters), path: `/*/${name}` });

// prettier-ignore
describe('garbled', () => table(garbled, [
  ['three values, and fewer sound ones', [text(5)], text(2, 3), 'stop'],
  ['three, and as many sound ones', [text(6)], text(3, 3), 'pass'],
  ['three in one of two inner lists', [holding(2, page('a', 3), page('b', 0))], holding(2, page('a', 0, 3), page('b', 0)), 'stop'],
  ['three beside a new inner list of sound ones', [holding(2, page('a', 3))], holding(2, page('a', 0, 3), page('b', 50)), 'stop'],
  ['beside one that not all versions had', [holding(2, page('a', 3)), ...repeat(5, holding(2, page('a', 3), page('b', 50)))], holding(2, page('a', 0, 3), page('b', 50)), 'stop'],
  ['two', [text(3)], text(1, 2), 'pass'],
  ['twice as many as before', [text(0, 3)], text(0, 6), 'stop'],
  ['not quite twice', [text(0, 4), text(0)], text(0, 7), 'pass'],
  ['as many only long ago', longAgo(text(0, 9), text(0)), text(0, 9), 'stop'],
  ['three new records', [[text(50), at('/b', 5)]], [text(52, 3, 110), at('/b', 5)], 'stop'],
  ['three new records, and as many sound ones', [text(50)], text(53, 3, 110), 'pass'],
  ['the only value with an accent', [text(1)], text(0, 1), 'stop'],
  ['one value, where accents come and go', [text(0), text(1)], text(0, 1), 'pass'],
  ['one that was garbled before', [text(1, 1)], text(0, 1), 'pass'],
  ['20 values have lost their accents', [text(20)], text(0), 'stop'],
  ['19 have', [text(19), text(20)], text(0), 'pass'],
  ['one is left', [text(20)], text(1), 'pass'],
  ['they are gone with their field', [list(100, { id: {}, a: { accented: 20 } })], list(100, 'id'), 'pass'],
  ['with its values', [text(20)], list(100, { a: EMPTY }), 'pass'],
  ['20 are gone besides those', [list(100, { a: { accented: 20 }, b: { accented: 9 } })], text(0), 'stop'],
  ['they are gone with half of the bytes', [version(text(20), { size: 1000 })], version(text(0), { size: 500 }), 'stop'],
  ['with more than half', [version(text(20), { size: 1000 })], version(text(0), { size: 499 }), 'pass'],
]));
