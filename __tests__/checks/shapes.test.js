import { errorMessage } from '../../src/guards/content/baseline/checks/error-message.js';
import { reply } from '../../src/guards/content/baseline/checks/reply.js';
import { shapeLost } from '../../src/guards/content/baseline/checks/shape-lost.js';
import { at, counts, document, lines, list, longAgo, OTHER_RECORDS, table, version } from './profiles.js';

const ERROR = document('error');
const VALUE = version([], { outline: 'value' });
const DATA = list(50, 'id name');
const sized = (size, lists) => version(lists, { size });
const values = (count) => list(count, { '': {} });

// prettier-ignore
describe('a reply', () => table(reply, [
  ['eight other lines after 80', [lines(80)], lines(8, OTHER_RECORDS), 'stop'],
  ['eight that the samples show to be others', [lines(80)], lines(8, { sample: [0] }), 'stop'],
  ['eight after 79', counts([79, 80], lines), lines(8, OTHER_RECORDS), 'pass'],
  ['nine after 900', [lines(900)], lines(9, OTHER_RECORDS), 'pass'],
  ['eight of the old lines', [lines(80)], lines(8), 'pass'],
  ['no lines', [lines(80)], lines(0), 'pass'],
  ['bytes after lines', [lines(80)], { size: 9, outline: 'bytes' }, 'pass'],
  ['an error after records', [DATA], ERROR, 'stop'],
  ['any other object after records', [DATA], document('x'), 'stop'],
  ['a single value', [DATA], VALUE, 'stop'],
  ['a single value after another', [version(document('a'), { outline: 'value' })], VALUE, 'pass'],
  ['bytes after records', [DATA], { size: 9, outline: 'bytes' }, 'pass'],
  ['an error after bytes', [{ size: 900, outline: 'bytes' }], ERROR, 'pass'],
  ['one other record, as large as the data', [sized(100, DATA)], sized(100, list(1, 'x')), 'stop'],
  ['24 other records after 50', [sized(1000, DATA)], sized(249, list(24, 'x')), 'stop'],
  ['25 of them', [sized(1000, DATA)], sized(249, list(25, 'x')), 'pass'],
  ['24, with a quarter of the bytes', [sized(1000, DATA)], sized(250, list(24, 'x')), 'pass'],
  ['nine other records after two', [sized(1000, list(2, 'id'))], sized(249, list(9, 'x')), 'stop'],
  ['one of the records', [DATA], list(1, 'id name'), 'pass'],
  ['no new key', [list(50, 'id name x y z')], document('id'), 'pass'],
  ['a list of another name, with no other key', [at('/data', 50, '')], at('/error', 1, ''), 'stop'],
  ['a key that a recent version had', [list(50, 'id name error'), DATA], ERROR, 'pass'],
  ['that it had only long ago', longAgo(list(50, 'id name error'), DATA), ERROR, 'stop'],
  ['an error with a key of the records', [list(50, 'id name x')], document('id error other'), 'stop'],
  ['an error with half of their keys', [DATA], document('id error'), 'pass'],
  ['an error in the old envelope', [[document('page more next'), at('/data', 50, 'id')]], document('page more next data error'), 'stop'],
  ['an error beside the emptied list', [at('/data', 50)], [ERROR, at('/data', 0)], 'pass'],
  ['an error beside another empty list', [at('/data', 50)], [ERROR, at('/details', 0)], 'stop'],
  ['an error in place of the list', [at('/data', 50)], document({ error: {}, data: { filled: 0 } }), 'stop'],
  ['an error as the header of a table', [list(50, 'id name', { kind: 'table' })], list(1, 'error', { kind: 'table', count: 0 }), 'stop'],
  ...['message', 'Messages', 'error_code', 'isError'].map((key) => [`${key} after one record`, [document('a b')], document(`${key} x`), 'stop']),
  ...['zip_code', 'code_page'].map((key) => [`${key} after one record`, [document('a b')], document(key), 'pass']),
  ['an error after a list of one record', [list(1, 'a b')], list(1, 'error'), 'stop'],
  ['other keys after a list of one record', [list(1, 'a b')], list(1, 'x y'), 'pass'],
  ['an error after a list of one record in an envelope', [[document('x y z'), at('/x', 1, 'a')]], document('a error'), 'stop'],
  ['an object after a list of one record', [list(1, 'a b')], document('x y'), 'stop'],
  ['a sentence after a table of one row', [list(1, 'a b', { kind: 'table' })], list(1, 'x', { kind: 'table', count: 0 }), 'stop'],
  ['an object with more keys', [list(1, 'a b')], document('x y z'), 'pass'],
  ['a table of one other row', [list(1, 'a b', { kind: 'table' })], list(1, 'x y', { kind: 'table' }), 'pass'],
  ['data after an error', [list(1, 'error a')], document('x y'), 'pass'],
  ['fewer keys after a record with a status', [list(1, 'status a')], document('x'), 'stop'],
  ['an error after a record with a status', [document('status a')], document('error x'), 'stop'],
  ['other keys after records with a status', [list(2, 'status a')], document('x y'), 'stop'],
  ['an error after plain values', [values(50)], list(1, 'error'), 'stop'],
  ['an object after plain values', [values(2)], document('x'), 'stop'],
  ['an object after one plain value', [values(1)], document('x'), 'pass'],
  ['a record after plain values', [values(50)], list(1, 'x'), 'pass'],
  ['an error, where half the keys come and go', [list(50, 'id a'), list(50, 'id b')], list(1, 'id error'), 'stop'],
  ['another record, where half the keys come and go', [list(50, 'id a'), list(50, 'id b')], list(1, 'x'), 'pass'],
  ['where fewer do', [list(50, 'id name a'), list(50, 'id name b')], list(1, 'x'), 'stop'],
]));

const MESSAGE = version(lines(1), { isErrorMessage: true });
const word = (size, type) => sized(size, list(1, { '': { types: { [type]: 1 } } }, { kind: 'lines' }));

// prettier-ignore
describe('an error message', () => table(errorMessage, [
  ['after a number', [word(6, 'numeral')], MESSAGE, 'stop'],
  ['after a status', [word(16, 'text')], MESSAGE, 'pass'],
  ['after a longer text', [word(17, 'text')], MESSAGE, 'stop'],
  ['after a few bytes', [{ size: 9, outline: 'bytes' }], MESSAGE, 'stop'],
  ['after no lines', [lines(0)], MESSAGE, 'stop'],
  ['after another', [MESSAGE], MESSAGE, 'pass'],
  ['in a page', [lines(9)], { ...MESSAGE, outline: 'page' }, 'stop'],
  ['in a file with keys', [lines(9)], { ...MESSAGE, outline: 'object' }, 'pass'],
  ['none', [lines(9)], lines(1), 'pass'],
]));

const map = (fields) => list(50, fields, { kind: 'map' });

// prettier-ignore
describe('a lost shape', () => table(shapeLost, [
  ['three of five keys are gone', [list(9, 'a b c d e')], list(9, 'a b'), 'stop'],
  ['two of four', [list(9, 'a b c d')], list(9, 'a b'), 'pass'],
  ['the only key', [list(9, 'a')], values(9), 'stop'],
  ['as many others have come', [list(9, 'a b c')], list(9, 'a x y'), 'pass'],
  ['keys of a document', [document('a b c')], document('a'), 'stop'],
  ['keys of the records of a map', [map('a b c')], map('a'), 'stop'],
  ['a map in place of a list', [list(9, 'a b c')], map('a'), 'pass'],
  ['a list in place of a map', [map('a b c')], list(9, 'a'), 'pass'],
  ['all keys, and no contents', [list(9, 'a b c')], { size: 9, outline: 'bytes' }, 'stop'],
  ['from a profile that is cut', [list(9, 'a b c')], version(list(9, 'a'), { isCut: true }), 'pass'],
  ['with the records that had them', [[at('/x', 9, 'a b c'), at('/y', 1, '')]], [at('/x', 0), at('/y', 1, '')], 'pass'],
  ['beside a list that was always empty', [[list(9, 'a b c d'), at('/x', 0)]], [list(9, 'a'), at('/x', 0)], 'stop'],
  ['keys that have only just come', [list(9, 'a'), list(9, 'a b c')], list(9, 'a'), 'pass'],
  ['keys that came long ago', longAgo(list(9, 'a'), list(9, 'a b c')), list(9, 'a'), 'stop'],
]));

test.each([
  ['a b', 'c d', true],
  ['a b', 'b c', false],
])('that the keys %s are followed by %s shows that they come and go: %s', (one, next, expected) => {
  expect(shapeLost.isErratic(version(document(one)), version(document(next)))).toBe(expected);
});
