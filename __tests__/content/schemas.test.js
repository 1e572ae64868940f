import { brief, checkContent, feed, schemaMismatch as bad, testFiles } from './support.js';

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#';
const draft = (name) => `https://json-schema.org/draft/${name}/schema`;

describe('a schema', () => {
  const over = (name, schema, lines, found) => [name, 'a.jsonl', lines.join('\n'), bad(found), { schema }];
  const [first, pair] = [[{ type: 'number' }], ['[1]', '["a"]']];
  testFiles([
    over('may be draft-07', { $schema: DRAFT_07, items: first }, pair, 'type/mismatch:2'),
    over(
      'may be 2019-09',
      { $schema: draft('2019-09'), unevaluatedProperties: false },
      ['{}', '{"a":1}'],
      'code/not-allowed:2',
    ),
    over('may be 2020-12', { $schema: draft('2020-12'), prefixItems: first }, pair, 'type/mismatch:2'),
    over('is 2020-12 by default', { prefixItems: first }, pair, 'type/mismatch:2'),
    over('counts cents', { multipleOf: 0.01 }, ['19.99', '4.35', '123456789.99', '19.995'], 'code/not-allowed:4'),
    over('may escape a hyphen', { pattern: '^\\p{L}\\-\\d$' }, ['"é-1"', '"1-1"'], 'code/not-allowed:2'),
    over('may have remarks', { type: 'number', unit: 'kg', 'x-a': {}, owner: 'us' }, ['1', '""'], 'type/mismatch:2'),
    over('checks formats', { format: 'date' }, ['"2026-02-28"', '"2026-02-30"'], 'code/not-allowed:2'),
    over('converts no JSON value', { type: 'number' }, ['1', '"1"'], 'type/mismatch:2'),
    over('takes no overflow for a number', { type: 'number' }, ['1', '1e999'], 'type/mismatch:2'),
    over('sees no inherited key', { required: ['toString'] }, ['{"toString":1}', '{}'], 'field/missing:2'),
    [
      'gives the line of each bad item in a document',
      'a.json',
      '[\n{"a":1},\n{"a":"x"},\n{"a":[]},\n{"a":2},\n{"a":"x"}]',
      bad('type/mismatch:3'),
      { schema: { properties: { a: { type: 'number' } } }, message: 'lines 3, 4 and 6' },
    ],
  ]);
});

describe('a cell', () => {
  const over = (name, v, cells, found, message) => {
    const rows = cells.map((cell) => `x;${cell}\n`).join('');
    return [
      name,
      'a.csv',
      `n;V \n${rows}`,
      bad(...[found ?? []].flat()),
      { schema: { required: ['v'], properties: { v } }, message },
    ];
  };
  testFiles([
    over('is a number as spreadsheets write it', { type: 'number', const: 1234.5 }, [
      '1234,5',
      '1.234,5',
      '1,234.5',
      ' 1.2345E3',
    ]),
    over('is not guessed at', { type: 'number' }, ['1,234'], 'type/mismatch:2', 'ambiguous'),
    over('is no number in hex', { type: 'number' }, ['1', '0x1F'], 'type/mismatch:3'),
    over('is whole where it must be', { type: 'integer' }, ['1', '1.5'], 'type/mismatch:3'),
    over('is true or false', { type: 'boolean' }, ['TRUE', 'false', '1', '0', 'maybe'], 'type/mismatch:6'),
    over('stays text', { type: 'string', const: '007' }, ['007']),
    over('takes its type from allowed values', { enum: [1, 2] }, ['1', '3'], 'code/not-allowed:3'),
    over('takes its type through anyOf', { anyOf: [{ type: 'number' }, { const: 'NA' }] }, ['1.5', 'NA']),
    over('is null if it is empty and may be', { type: ['number', 'null'] }, ['']),
    over('is null as R writes it', { type: ['number', 'null'] }, ['NA', '1']),
    over('is null as R writes it among dates', { type: ['string', 'null'], format: 'date' }, ['NA']),
    over('is no number as R writes null', { type: 'number' }, ['NA'], 'type/mismatch:2'),
    over(
      'is not null if it is 0',
      { anyOf: [{ type: 'null' }, { type: 'number', minimum: 1 }] },
      ['', '0'],
      ['type/mismatch:3', 'code/not-allowed:3'],
    ),
    over('is only one of 0 and null', { oneOf: [{ type: 'number' }, { type: 'null' }] }, ['0', '']),
    over('is a number where it has a limit', { minimum: 0 }, ['1', '-1'], 'code/not-allowed:3'),
    over(
      'takes its decimal mark from its column',
      { type: 'number', maximum: 99 },
      ['25.000', '0,5'],
      'code/not-allowed:2',
    ),
    over('is absent if it is empty otherwise', {}, [''], 'field/missing:2'),
    over('with a stray space says so', { enum: ['a'] }, ['a '], 'code/not-allowed:2', 'white space'),
    over('with decomposed letters says so', { enum: ['é'] }, ['e\u0301'], 'code/not-allowed:2', 'NFD'),
  ]);
});

describe('a table under a schema', () => {
  const schema = { required: ['v'], properties: { v: { type: 'number' }, w: { enum: ['a'] } } };
  testFiles([
    ['may have no rows', 'a.csv', 'v,w\n', [], { schema }],
    ['may have a space after each comma', 'a.csv', 'v, w\n1, a\n', [], { schema }],
    ['may not be a line of error text', 'a.csv', 'Too Many Requests\n', bad('field/missing:1'), { schema }],
    ['may not hide a column behind its double', 'a.csv', 'v,V ,v\nx,1,1\n', bad('field/missing:1'), { schema }],
  ]);
});

test.each([
  ['true', []],
  ['false', ['code/not-allowed data/a.jsonl:1']],
])('a schema may be %s', async (schema, found) => {
  expect(brief(await checkContent(feed({ 'data/a.jsonl': '{}\n', 's.json': schema }, { schema: 's.json' })))).toEqual(
    found,
  );
});

test.each([undefined, 'https://example.com/schemas/record.json'])(
  '$refs are read from beside a schema whose $id is %s',
  async ($id) => {
    const files = {
      'my schemas/record.json': { $id, properties: { v: { $ref: 'parts/types.yml#/$defs/price' } } },
      'my schemas/parts/types.yml': '$id: types.yml\n$defs:\n  price: {$ref: ../number.json}\n',
      'my schemas/number.json': { type: 'number' },
      'data/a.csv': 'n,v\n1,2.5\n2,x\n',
    };
    const report = await checkContent(feed(files, { schema: 'my schemas/record.json' }));
    expect(brief(report)).toEqual(['type/mismatch data/a.csv:3']);
  },
);

test.each([
  ['is absent', undefined, /does not exist/],
  ['does not parse', '{', /not valid YAML/],
  ['nests without end', '['.repeat(20_000), /not valid YAML/],
  ['is a list', [], /must be a JSON object/],
  ['is invalid', { properties: { a: 'string' } }, /not a valid JSON Schema/],
  ['has a slip in it', { require: ['a'] }, /"require" is not a keyword.*Did you mean "required"/],
  ['has a slip deep in it', { properties: { a: { anyOf: [{ tpye: 'number' }] } } }, /Did you mean "type"/],
  ['has a short name in it', { properties: { a: { min: 0 } } }, /Did you mean "minimum"/],
  ['lists its fields at the top', { price: 'number' }, /goes under "properties"/],
  ['is draft-04', { $schema: 'http://json-schema.org/draft-04/schema#' }, /draft-07, 2019-09 or 2020-12/],
  ['names no dialect', { $schema: 7 }, /draft-07, 2019-09 or 2020-12/],
  ['refers to the web', { $ref: 'https://example.com/s.json' }, /nothing is fetched/],
  ['refers to an absent file', { $ref: 'other.json' }, /does not exist/],
  ['refers only to itself', { $ref: '#' }, /without end/],
  ['holds itself', '&a {not: *a}', /without end|not valid YAML/],
])('a schema that %s is a mistake in the policy', async (_name, schema, message) => {
  const repo = feed({ 'data/a.jsonl': '{}\n', ...(schema && { 's.yml': schema }) }, { schema: 's.yml' });
  await expect(checkContent(repo)).rejects.toThrow(message);
});
