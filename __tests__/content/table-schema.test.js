import { checkContent, feed, integrityMismatch, schemaMismatch as bad, testFiles } from './support.js';

const [TYPE, CODE] = ['type/mismatch', 'code/not-allowed'];

describe('a field of a Table Schema', () => {
  /** All cells but the last are sound. */
  const over = (field, cells, kind) => [
    JSON.stringify(field),
    'a.csv',
    `n;v\n${cells.map((cell) => `x;${cell}\n`).join('')}`,
    bad(`${kind}:${cells.length + 1}`),
    { schema: { fields: [{ name: 'n' }, { name: 'v', ...field }], missingValues: ['', '-'] } },
  ];
  testFiles([
    over({ type: 'number' }, ['1.5', '', '-', 'NaN', 'cheap'], TYPE),
    over({ type: 'number', constraints: { maximum: 2000 } }, ['1.234,5', '25.000'], CODE),
    over({ type: 'number', decimalChar: ',', groupChar: '.', constraints: { maximum: 2 } }, ['1,500', '1.500'], CODE),
    over({ type: 'number', bareNumber: false, constraints: { minimum: 0 } }, ['EUR 5', '-5%'], CODE),
    over({ type: 'integer' }, ['1', '1.5'], TYPE),
    over({ type: 'boolean', trueValues: ['yes'] }, ['yes', 'false', 'true'], TYPE),
    over({ type: 'date' }, ['2026-06-10', 'soon'], TYPE),
    over({ type: 'date', format: '%d/%m/%y' }, ['25/06/26', '31/06/26'], TYPE),
    over({ type: 'date', format: '%b %d, %Y' }, ['Jun 25, 2026', '2026-06-25'], TYPE),
    over({ type: 'date', format: 'any', constraints: { minimum: '2026-01-01' } }, ['25 June 2026', '2025-01-01'], CODE),
    over({ type: 'datetime', format: '%Y%m%d %I:%M %p' }, ['20260625 3:04 PM', '20260625'], TYPE),
    over({ type: 'time' }, ['15:04:00', '25:00:00'], TYPE),
    over({ type: 'year' }, ['2026', '20260'], TYPE),
    over({ type: 'yearmonth' }, ['2026-06', '2026-13'], TYPE),
    over({ type: 'duration' }, ['P1DT2H', '1 day'], TYPE),
    over({ type: 'geopoint' }, ['10.1, 54.3', '[10, 54]', '54.3, 100'], TYPE),
    over({ type: 'list', itemType: 'integer' }, ['1,2', '1,x'], TYPE),
    over({ type: 'array' }, ['[1]', '{}'], TYPE),
    over({ type: 'string', format: 'email' }, ['a@example.com', 'a'], TYPE),
    over({ constraints: { required: true } }, ['a', '-'], 'field/missing'),
    over({ constraints: { pattern: '\\d\\-\\d' } }, ['1-2', '1-23'], CODE),
    over({ constraints: { maxLength: 2 } }, ['é😀', 'abc'], CODE),
    over({ type: 'integer', constraints: { enum: ['1', 2] } }, ['1', '2', '3'], CODE),
    over({ type: 'string', categories: [{ value: 'a' }] }, ['a', 'b'], CODE),
  ]);
});

describe('a Table Schema', () => {
  const fields = [
    { name: 'id', type: 'integer' },
    { name: 'v', constraints: { unique: true } },
  ];
  const over = (name, file, text, found, more) => [
    name,
    file,
    text,
    found,
    { schema: { fields, primaryKey: 'id', ...more } },
  ];
  testFiles([
    over('needs its columns', 'a.csv', 'id\n1\n', bad('field/missing:1')),
    over('allows no other', 'a.csv', 'id,v,w\n1,a,b\n', bad(`${CODE}:1`)),
    over('follows fieldsMatch', 'a.csv', 'id,w\n1,b\n', [], { fieldsMatch: 'partial' }),
    over('has a primary key', 'a.csv', 'id,v\n1,a\n1,b\n', integrityMismatch('integrity/duplicate-id:3')),
    over(
      'takes no nulls for repeats',
      'a.csv',
      'id,v\n1,\n2,\n3,a\n4,a\n',
      integrityMismatch('integrity/duplicate-id:5'),
    ),
    over('reads objects', 'a.jsonl', '{"id":1}\n{"id":"x"}\n', bad(`${TYPE}:2`)),
    over('reads lists below a header', 'a.jsonl', '["id","v"]\n[1,"a"]\n["x","b"]\n', bad(`${TYPE}:3`)),
  ]);
});

test.each([
  [{ type: 'nubmer' }, /the type nubmer of v/],
  [{ constraints: { require: true } }, /the constraint require of v/],
  [{ constraint: { required: true } }, /the key constraint of v/],
  [{ required: true }, /required of v, which belongs under constraints/],
])('%j is a mistake in the policy', async (field, message) => {
  const files = { 'data/a.csv': 'v\n1\n', 's.json': { fields: [{ name: 'v', ...field }] } };
  await expect(checkContent(feed(files, { schema: 's.json' }))).rejects.toThrow(message);
});

test('so is a misspelt key of the schema itself', async () => {
  const files = { 'data/a.csv': 'v\n1\n', 's.json': { fields: [{ name: 'v' }], primary_key: 'v' } };
  await expect(checkContent(feed(files, { schema: 's.json' }))).rejects.toThrow('the key primary_key');
});
