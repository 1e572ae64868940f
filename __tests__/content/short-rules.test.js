import { Cursor } from '../../src/policy/cursor.js';
import { readRecordRules, reviewRecordRules } from '../../src/policy/record-rules.js';
import { Review } from '../../src/policy/weakening/review.js';
import { sample, sqlite } from '../formats/support.js';
import { brief, checkContent, feed, schemaMismatch as bad, testFiles } from './support.js';

describe('not-null', () => {
  const over = (name, file, text, ...found) => [name, file, text, bad(...found), { rules: { 'not-null': ['v'] } }];
  testFiles([
    over('takes 0 and false for values', 'a.jsonl', '{"v":0}\n{"v":false}\n{"v":"null"}\n'),
    over('stops at null', 'a.json', '[{"v":1},\n{"v":null}]', 'field/missing:2'),
    over('stops at an absent key', 'a.yml', '- v: 1\n- w: 1\n', 'field/missing:2'),
    over('stops at an empty element', 'a.xml', '<r>\n<i><v>1</v></i>\n<i><v/></i></r>', 'field/missing:3'),
    over('stops at a blank cell', 'a.csv', 'n,V\n1,2\n2, \n', 'field/missing:3'),
    over("stops at a database's null", 'a.csv', 'n,v\n1,2\n2,NULL\n', 'field/missing:3'),
    over("stops at R's null", 'a.csv', 'n,v\n1,NA\n2,3\n', 'field/missing:2'),
    over('points to the first null, however late it shows', 'a.csv', 'n,v\n1,NA\n2,\n', 'field/missing:2'),
    over('takes NA among codes for a code', 'a.csv', 'n,v\n1,NA\n2,DE\n'),
    over('stops once at an absent column', 'a.csv', 'n,w\n1,2\n', 'field/missing:1'),
  ]);
});

describe('range', () => {
  const over = (name, v, cells, found, message, rules) => [
    name,
    'a.csv',
    `n;v\n${cells.map((cell) => `x;${cell}\n`).join('')}`,
    found ? bad(found) : [],
    { rules: { range: { v }, ...rules }, message },
  ];
  const JUNE = { min: '2026-06-01', max: '2026-06-30' };
  const json = (name, text, found) => [name, 'a.jsonl', text, bad(found), { rules: { range: { 'a.v': { min: 0 } } } }];
  testFiles([
    over('allows its ends, and null', { min: 0, max: 10 }, ['0', '10', '', 'NA']),
    over('stops below', { min: 0 }, ['1', '-0,5'], 'code/not-allowed:3', 'v must be at least 0'),
    over('stops above', { max: 0 }, ['-1', '1e3'], 'code/not-allowed:3', 'v must be at most 0'),
    [
      'stops at infinity in YAML',
      'a.yml',
      '- v: 1\n- v: .inf\n',
      bad('code/not-allowed:2'),
      { rules: { range: { v: { max: 9 } } } },
    ],
    over('stops at text', { min: 0 }, ['1', 'n/a'], 'type/mismatch:3'),
    over('lets a later cell settle the mark', { max: 20_000 }, ['25.000', '1.234,5'], 'code/not-allowed:2'),
    over('takes thousands beside whole numbers', { max: 20_000 }, ['25.000', '900'], 'code/not-allowed:2'),
    over('takes decimals where all have three', { max: 2 }, ['1.750', '1.759']),
    over('takes thousands from a column of points', { min: 1000 }, ['1,234', '1000.5']),
    over('takes decimals from a column of commas', { max: 2 }, ['1,234', '0,5']),
    over('names a column with both marks', { min: 0 }, ['0,5', '0.5', '1.234'], 'type/mismatch:4', 'ambiguous'),
    over('names a mark that shows too late', { min: 0 }, [...Array(5000).fill('1.234'), '0,5'], 'type/mismatch:5002'),
    over('takes the whole of its last day', JUNE, ['2026-06-01', '2026-06-30T23:59:00Z']),
    over('stops at a later day', JUNE, ['30/06/2026', '06/07/2026'], 'code/not-allowed:3'),
    over('guesses no date', JUNE, ['06/07/2026'], 'type/timestamp:2', 'date-order'),
    over('follows date-order', JUNE, ['06/07/2026'], undefined, undefined, { 'date-order': 'month-first' }),
    json('reads a path in JSON', '{"a":{"v":1}}\n{}\n{"a":{"v":-1}}\n', 'code/not-allowed:3'),
    json('stops at a field that no record has', '{"a":{"w":1}}\n', 'field/missing:1'),
  ]);
});

test('the short rules apply to a database', async () => {
  const files = { 'data/a.db': await sqlite('create table t (a, b); insert into t values (1, null), (-1, 2)') };
  const report = await checkContent(feed(files, { 'not-null': 'b', range: { a: { min: 0 } } }));
  expect(brief(report).sort()).toEqual(['code/not-allowed data/a.db:1', 'field/missing data/a.db:1']);
});

test('the short rules apply to Parquet', async () => {
  const files = { 'data/a.parquet': sample('pyarrow-snappy.parquet') };
  const report = await checkContent(feed(files, { 'not-null': 'id', range: { id: { max: -1 } } }));
  expect(brief(report)).toEqual(['code/not-allowed data/a.parquet:1']);
});

test.each([
  [{}, /needs min, max or both/],
  [{ min: 2, max: 1 }, /min is above its max/],
  [{ min: 'soon' }, /dates such as/],
  [{ min: 0, max: '2026-06-10' }, /dates such as/],
])('the range %j is a mistake in the policy', async (v, message) => {
  await expect(checkContent(feed({ 'data/a.csv': 'v\n1\n' }, { range: { v } }))).rejects.toThrow(message);
});

test.each([
  [{ 'not-null': ['a', 'b'] }, { 'not-null': 'a' }, ['not-null loses b']],
  [{ 'not-null': 'a' }, { 'not-null': ['a', 'b'] }, []],
  [{ range: { v: { min: 0, max: 9 } } }, { range: { v: { min: 1, max: 8 }, w: { min: 0 } } }, []],
  [{ range: { v: { min: 0 } } }, { range: { v: { min: -1 } } }, ['range.v.min goes from 0 to -1']],
  [{ range: { v: { max: 0 } } }, { range: { v: { max: 5 } } }, ['range.v.max goes from 0 to 5']],
  [{ range: { v: { min: 0 } } }, {}, ['range.v.min is removed']],
  [{}, { 'header-row': 900 }, ['header-row is now 900']],
])('from %j to %j is weakened by %j', (was, is, expected) => {
  const found = [];
  const review = new Review(
    'a',
    () => undefined,
    (message) => found.push(message.split(': ')[1]),
  );
  reviewRecordRules(review, ...[was, is].map((written) => readRecordRules(written, new Cursor(0))));
  expect(found).toEqual(expected);
});
