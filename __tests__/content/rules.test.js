import { gzipSync } from 'node:zlib';
import { hoursAgo } from '../support/clock.js';
import { jsonl } from '../support/data.js';
import { brief, checkContent, feed, integrityMismatch as off, schemaMismatch as bad, testFiles } from './support.js';

const table = (delimiter) => (records) =>
  [Object.keys(records[0]), ...records.map(Object.values)].map((row) => `${row.join(delimiter)}\n`).join('');

/** Each puts the first record on line 2. */
const WRITERS = {
  json: (records) => `[\n${records.map((record) => JSON.stringify(record)).join(',\n')}\n]`,
  jsonl: (records) => `\n${jsonl(records)}`,
  csv: table(','),
  tsv: table('\t'),
};

describe.each(Object.keys(WRITERS).flatMap((format) => [format, `${format}.gz`]))('in a %s file', (ending) => {
  const [format, gz] = ending.split('.');
  const over = (name, rules, values, expected, schema) => {
    const text = WRITERS[format](values.map((v, n) => ({ v, n })));
    return [name, `a.${ending}`, gz ? gzipSync(text) : text, expected, { rules, schema }];
  };
  const fresh = { timestamp: 'v', 'max-age': '24h' };
  const positive = { required: ['v'], properties: { v: { type: 'integer', minimum: 1 } } };
  testFiles([
    over('a schema passes good records', {}, [1, 2], [], positive),
    over('a schema stops a wrong type', {}, [1, 2, 'n/a'], bad('type/mismatch:4'), positive),
    over('a schema stops a wrong value', {}, [1, 0], bad('code/not-allowed:3'), positive),
    over('a schema stops an absent field', {}, [1, undefined], bad('field/missing:3'), positive),
    over('unique ids pass', { id: 'v' }, [0, 'a', 'A'], []),
    over('a repeated id stops', { id: 'v' }, ['a', 'b', 'a'], off('integrity/duplicate-id:4')),
    over('an empty id stops', { id: 'v' }, ['a', ' ', null], bad('field/missing:3')),
    over('an id may have several fields', { id: ['v', 'n'] }, ['a', 'a'], []),
    over('a timestamp must parse', { timestamp: 'v' }, ['2026-01-01', 'soon'], bad('type/timestamp:3')),
    over('exactly max-age passes', fresh, [hoursAgo(99), hoursAgo(24), hoursAgo(50)], []),
    over('more than max-age stops', fresh, [hoursAgo(24.001)], ['INPUT_MISSING freshness/old-records:1']),
    over('a day ahead may be a time zone', fresh, [hoursAgo(-24)], []),
    over('further ahead proves nothing', fresh, [hoursAgo(-25)], off('integrity/future-date:1')),
    over('order may stay level, and knows 9 from 10', { order: 'v' }, [9, 9, 10], []),
    over('order may not fall', { order: 'v' }, [1, 3, 2], off('integrity/order:4')),
    over('exactly min-count passes', { 'min-count': 2 }, [1, 2], []),
    over('less than min-count stops', { 'min-count': 3 }, [1, 2], off('integrity/min-count:1')),
    over('distinct digests pass', { id: 'n', digest: 'v' }, ['x', 'y'], []),
    over('one digest under two ids stops', { id: 'n', digest: 'v' }, ['x', 'x'], off('integrity/digest:3')),
    over('one id with two digests stops', { id: 'v', digest: 'n' }, ['x', 'x'], off('integrity/duplicate-id:3')),
    over('a doubled record is only that', { id: 'v', digest: 'v' }, ['x', 'x'], off('integrity/duplicate-id:3')),
  ]);
});

describe('records and fields', () => {
  const id = (field, more) => ({ rules: { id: field, ...more } });
  const twice = '{"data": [\n{"id": 1},\n{"id": 2},\n{"id": 1}\n]}';
  const long = ['{"id": 1234567890123456781, "x": "\\"1"}', '{"id": 1234567890123456782}'];
  testFiles([
    ['at finds the array', 'a.json', twice, off('integrity/duplicate-id:4'), id('id', { at: '/data' })],
    ['at must find an array', 'a.json', { data: {} }, bad('structure/no-records:1'), { rules: { at: '/data' } }],
    ['any other document is one record', 'a.json', { id: 1 }, [], id('id', { 'min-count': 1 })],
    ['an empty list has no records', 'a.json', [], off('integrity/min-count:1'), id('id', { 'min-count': 1 })],
    ['a field may be a path', 'a.jsonl', '{"a":{"b":1}}\n'.repeat(2), off('integrity/duplicate-id:2'), id('a.b')],
    ['a key may hold a dot', 'a.jsonl', '{"a.b":1}\n', [], id('a.b')],
    ['an inherited key is absent', 'a.jsonl', '{}\n', bad('field/missing:1'), id('constructor')],
    ['a record need not be an object', 'a.jsonl', 'null\n7\n', bad('field/missing:1'), id('id')],
    ['columns match in any case and spacing', 'a.csv', 'x, ID \n1,2\n', [], id('id')],
    ['an exact name wins', 'a.csv', 'ID,id\n1,1\n1,2\n', [], id('id')],
    ['an absent column stops without rows', 'a.csv', 'Title\na,b\n', bad('field/missing:2'), id('id')],
    ['a doubled column stops', 'a.csv', 'id,id\n1,2\n', bad('field/missing:1'), id('id')],
    ['the parts of an id do not run together', 'a.csv', 'a,b\n1,23\n12,3\n', [], id(['a', 'b'])],
    ['7 and "7" are one id', 'a.jsonl', '{"id":7}\n{"id":"7"}\n', off('integrity/duplicate-id:2'), id('id')],
    ['64-bit ids stay apart in JSON', 'a.json', `[${long.join()}]`, [], id('id')],
    ['and in JSONL', 'a.jsonl', [...long, long[0]].join('\n'), off('integrity/duplicate-id:3'), id('id')],
    [
      'and keep their order',
      'a.jsonl',
      long.toReversed().join('\n'),
      off('integrity/order:2'),
      id('id', { order: 'id' }),
    ],
  ]);
});

describe('order', () => {
  const over = (name, values, expected) => [
    name,
    'a.jsonl',
    jsonl(values.map((v) => ({ v }))),
    expected,
    { rules: { order: 'v' } },
  ];
  testFiles([
    over('compares instants across zones', ['2026-01-01T12:00:00+05:00', '2026-01-01T08:00:00Z'], []),
    over('compares text', ['a', 'c', 'b'], off('integrity/order:3')),
    over('compares codes as text', ['09', '0a', '10'], []),
    over('puts the day first once that is proved', ['02/01/2026', '01/02/2026', '13/02/2026'], []),
    over('puts the month first likewise', ['02/01/2026', '01/02/2026', '02/13/2026'], off('integrity/order:2')),
    over('does not guess', ['01/02/2026', '02/02/2026'], bad('type/timestamp:1')),
    over('stops at a placeholder among dates', ['2026-01-01', 'n/a'], bad('type/mismatch:2')),
    over('stops at a placeholder among numbers', [1, 'n/a', 2], bad('type/mismatch:2')),
    over('stops at a value with no order', [true], bad('type/mismatch:1')),
    over('stops at an ambiguous number', ['1,234'], bad('type/mismatch:1')),
  ]);
});

describe('vector', () => {
  const rules = { vector: { field: 'v', dimensions: 2 } };
  const over = (name, vector, expected) => [name, 'a.jsonl', `{"v": [0, 1]}\n{"v": ${vector}}`, expected, { rules }];
  testFiles([
    over('passes finite numbers of that length', '[-0.5, 1e-9]', []),
    over('stops if too short', '[1]', off('integrity/vector:2')),
    over('stops if too long', '[1, 2, 3]', off('integrity/vector:2')),
    over('stops at null', '[1, null]', off('integrity/vector:2')),
    over('stops at an overflow', '[1, 1e999]', off('integrity/vector:2')),
    over('must be a list', '"ab"', bad('type/mismatch:2')),
    ['is read from a cell', 'a.csv', 'n,v\n1,"[1, 2]"\n2,[1 2]\n3,[1 nan]\n', off('integrity/vector:4'), { rules }],
  ]);
});

describe('span', () => {
  const OFFSETS = { bytes: [7, 9], 'code-points': [3, 5], 'utf-16': [4, 6] };
  const check = (unit, [start, end], chunk, documents = jsonl([{ id: 'd', text: 'é😀 ab' }])) => {
    const span = { start: 'start', end: 'end', text: 'text', unit, in: 'documents.jsonl#text', by: 'doc' };
    const chunks = jsonl([{ doc: 'd', start, end, text: 'ab', ...chunk }]);
    return checkContent(feed({ 'data/a.jsonl': chunks, ...(documents && { 'documents.jsonl': documents }) }, { span }));
  };

  test.each(Object.keys(OFFSETS))('in %s passes, and names the unit of offsets that fit another', async (unit) => {
    const other = unit === 'bytes' ? 'utf-16' : 'bytes';
    expect(brief(await check(unit, OFFSETS[unit]))).toEqual([]);
    expect((await check(other, OFFSETS[unit])).findings).toMatchObject([
      { class: 'INTEGRITY_MISMATCH', kind: 'integrity/span', message: expect.stringContaining(`count ${unit}`) },
    ]);
  });

  test.each([
    ['other text', [7, 9], { text: 'ba' }, 'integrity/span'],
    ['an end past the text', [7, 10], {}, 'integrity/span'],
    ['an end before the start', [9, 7], { text: '' }, 'integrity/span'],
    ['a negative offset', [-2, 9], {}, 'type/mismatch'],
    ['an unknown document', [7, 9], { doc: 'e' }, 'integrity/reference'],
  ])('stops at %s', async (_name, offsets, chunk, kind) => {
    expect(brief(await check('bytes', offsets, chunk))).toEqual([`${kind} data/a.jsonl:1`]);
  });

  test('stops if the other file is absent or broken', async () => {
    expect((await check('bytes', [7, 9], {}, null)).findings).toMatchObject([{ kind: 'input/missing' }]);
    expect(brief(await check('bytes', [7, 9], {}, '{'))).toEqual(['parse/json documents.jsonl:1']);
  });
});

describe('max-age over several files', () => {
  const rules = { timestamp: 't', 'max-age': '24h' };
  const aged = (...ages) =>
    Object.fromEntries(ages.map((age, n) => [`data/${n}.jsonl`, age ? jsonl([{ t: hoursAgo(age) }]) : '']));

  test.each([
    ['passes if one has a recent record', aged(99, 1, null), {}, []],
    ['names the newest if none has', aged(99, 30, 50), {}, [1]],
    ['stops if there are no records', aged(null), {}, [0]],
    ['judges each by itself under each', aged(99, 1, 50), { each: true }, [0, 2]],
  ])('%s', async (_name, files, facet, stale) => {
    const report = await checkContent(feed(files, rules, facet));
    expect(brief(report)).toEqual(stale.map((n) => `freshness/old-records data/${n}.jsonl:1`));
  });
});
