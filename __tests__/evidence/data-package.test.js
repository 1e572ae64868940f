import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { sha256 } from '../support/data.js';
import { found, judgeFiles } from './helpers.js';

const TABLE = 'id,name\r\n1,a\r\n2,b\r\n';
const md5 = (content) => createHash('md5').update(content).digest('hex');
const HASH = ['INTEGRITY_MISMATCH integrity/hash'];
const COUNT = ['INTEGRITY_MISMATCH integrity/count'];
const UNCHECKED = ['warning input/unchecked'];
const MALFORMED = ['SCHEMA_MISMATCH type/mismatch'];

const judgeResource = (resource, files = { 'pkg/a.csv': TABLE }, settings = {}) =>
  judgeFiles(
    { 'pkg/datapackage.json': { resources: [{ path: 'a.csv', ...resource }] }, ...files },
    { manifests: 'pkg/datapackage.json', ...settings },
  );

test.each([
  ['a bare MD5, bytes and rows', { hash: md5(TABLE), bytes: TABLE.length, rows: 2 }, []],
  ['a prefixed hash', { hash: `sha256:${sha256(TABLE)}` }, []],
  ['a bare SHA-256', { hash: sha256(TABLE) }, MALFORMED],
  ['a wrong hash', { hash: md5('other') }, HASH],
  ['wrong bytes', { hash: md5(TABLE), bytes: 1 }, ['INTEGRITY_MISMATCH integrity/size']],
  ['rows that include the header', { hash: md5(TABLE), rows: 3 }, COUNT],
  ['too few rows', { hash: md5(TABLE), rows: 1 }, COUNT],
  ['rows in words', { hash: md5(TABLE), rows: 'two' }, MALFORMED],
  ['stats', { hashing: 'sha256', stats: { hash: sha256(TABLE), bytes: TABLE.length, rows: 2 } }, []],
  ['a wrong MD5 in stats', { stats: { md5: md5('other') } }, HASH],
  ['a wrong SHA-256 in stats', { stats: { sha256: sha256('other') } }, HASH],
  ['wrong rows in stats', { stats: { hash: md5(TABLE), rows: 9 } }, COUNT],
  ['an empty hash', { hash: '' }, UNCHECKED],
  ['nothing but a path', {}, UNCHECKED],
  ['a URL', { path: 'https://example.invalid/a.csv', hash: md5(TABLE) }, UNCHECKED],
  ['inline data', { path: undefined, data: [] }, UNCHECKED],
  ['a folder', { path: '.' }, UNCHECKED],
  ['a folder with a hash', { path: '.', hash: md5(TABLE) }, ['INPUT_MISSING input/missing']],
  ['no path', { path: undefined }, MALFORMED],
  ['a number for a path', { path: [7] }, MALFORMED],
  ['a file that is gone', { path: 'b.csv' }, ['INPUT_MISSING input/missing']],
])('a resource with %s', async (_, resource, expected) => {
  expect(found(await judgeResource(resource))).toEqual(expected);
});

test.each([
  ['a delimiter', 'id:name\n1:a,b\n2:c\n', { dialect: { delimiter: ':' } }],
  ["the Python library's nesting", 'id:name\n1:a,b\n2:c\n', { dialect: { csv: { delimiter: ':' } } }],
  ['a quote character', "id,name\n1,'a,b'\n2,c\n", { dialect: { quoteChar: "'" } }],
  ['no header', '1,a\n2,b\n', { dialect: { header: false }, schema: { fields: [{ name: 'id' }, { name: 'name' }] } }],
  ['two header rows', 'id,name\n-,-\n1,a\n2,b\n', { dialect: { headerRows: [1, 2] } }],
  ['a narrow first header row', 'stock\nid,name\n1,a\n2,b\n', { dialect: { headerRows: [1, 2] } }],
  ['an escape character', 'name,id\na\\,b,1\n"c\\"\\\\",2\n', { dialect: { escapeChar: '\\' } }],
  ['skipInitialSpace', 'name, id\n"a, b", 1\nc, "2,3"\n', { dialect: { delimiter: ',', skipInitialSpace: true } }],
  ['cp932', Buffer.from('name,id\na,\x82\xa0\nb,\x82\xa2\n', 'latin1'), { encoding: 'cp932' }],
  ['comments', 'id,name\n# note\n1,a\n2,b\n', { dialect: { commentChar: '#' } }],
  ['a comment row', 'id,name\nnote\n1,a\n2,b\n', { dialect: { commentRows: [2] } }],
  ['an encoding', Buffer.from(TABLE, 'utf16le'), { encoding: 'utf-16le' }],
  ['a format', TABLE, { path: 'a.dat', format: 'csv' }],
  ['a property', '{"items": [{"id": 1}, {"id": 2}]}', { path: 'a.json', dialect: { property: 'items' } }],
])('records are read by %s', async (_, content, resource) => {
  const files = { [`pkg/${resource.path ?? 'a.csv'}`]: content };
  const report = await judgeResource({ hash: md5(content), rows: 2, ...resource }, files, { records: { id: 'id' } });
  expect(found(report)).toEqual([]);
});

test.each([
  ['an error page and no hash', {}, '<html>502</html>', ['SCHEMA_MISMATCH parse/html', ...UNCHECKED]],
  ['a schema that holds', { schema: 's.json' }, 'id\n1\n', UNCHECKED],
  ['a schema in a file', { schema: 's.json' }, 'id\nx\n', [...MALFORMED, ...UNCHECKED]],
  ['a schema', { schema: { fields: [{ name: 'id', type: 'date' }] } }, 'id\nx\n', [...MALFORMED, ...UNCHECKED]],
  ['a schema that is gone', { schema: 't.json' }, 'id\n1\n', ['INPUT_MISSING input/missing']],
])('a resource with %s', async (_, resource, content, expected) => {
  const files = { 'pkg/a.csv': content, 'pkg/s.json': { fields: [{ name: 'id', type: 'integer' }] } };
  expect(found(await judgeResource(resource, files)).sort()).toEqual(expected);
});

test('a dialect key that is not supported is named', async () => {
  const { findings } = await judgeResource({ hash: md5(TABLE), dialect: { sheetName: 'a', lineTerminator: '\r\n' } });
  expect(findings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/: the dialect key sheetName, [^,]*$/),
  ]);
});

test('rows of JSON with no header are all counted', async () => {
  const files = { 'pkg/a.json': '[["a"], ["b"], ["c"]]' };
  const resource = { path: 'a.json', hash: md5(files['pkg/a.json']), rows: 2, dialect: { header: false } };
  expect(found(await judgeResource(resource, files))).toEqual(COUNT);
});

describe.each([
  ['a.csv', (text) => text],
  ['a.csv.gz', gzipSync],
])('the blank rows of %s', (path, pack) => {
  const content = pack('id,name\n1,"a\nb"\n\n,\n2,c');

  test.each([
    [2, []],
    [3, COUNT],
    [4, []],
    [5, COUNT],
  ])('count all or not at all: %d rows gives %j', async (rows, expected) => {
    expect(found(await judgeResource({ path, hash: md5(content), rows }, { [`pkg/${path}`]: content }))).toEqual(
      expected,
    );
  });
});

test.each([
  ['a.json', '[\n  ["id"], [1], [2]]', []],
  ['a.jsonl', '["id"]\n[1]\n[2]\n', []],
  ['a.json', '[["id"], [1], [2], [3]]', COUNT],
  ['a.json', '["a", "b", "c"]', COUNT],
  ['a.jsonl', '{}\n{}\n{}\n', COUNT],
])('two rows in %s as %j gives %j', async (path, content, expected) => {
  expect(found(await judgeResource({ path, hash: md5(content), rows: 2 }, { [`pkg/${path}`]: content }))).toEqual(
    expected,
  );
});

test('the rows of a zip archive are left unchecked', async () => {
  const zip = Buffer.from(zipSync({ 'a.csv': Buffer.from('id\n1\n2\n') }));
  const resource = { path: 'a.zip', format: 'csv', hash: md5(zip), rows: 2 };
  expect(found(await judgeResource(resource, { 'pkg/a.zip': zip }))).toEqual(UNCHECKED);
});

describe('a file in parts', () => {
  const [HEADER, FIRST, SECOND] = ['id,name\n', 'id,name\n1,a\n', '2,b\n'];
  const joined = (content) => ({ hash: md5(content), bytes: content.length, rows: 2 });
  const path = ['a.csv', 'b.csv'];

  test.each([
    ['with one header', SECOND, { path, ...joined(FIRST + SECOND) }, []],
    ['with a header each', HEADER + SECOND, { path, ...joined(FIRST + HEADER + SECOND) }, []],
    ['as the Python library joins them', HEADER + SECOND, { extrapaths: ['b.csv'], ...joined(FIRST + SECOND) }, []],
    ['with a changed second part', '2,x\n', { path, ...joined(FIRST + SECOND) }, HASH],
    ['with a row put before the second part', `9,z\n${SECOND}`, { path, ...joined(FIRST + SECOND) }, HASH],
    ['with a row too few', SECOND, { path, ...joined(FIRST + SECOND), rows: 3 }, COUNT],
    [
      'with a part gone',
      SECOND,
      { path: [...path, 'c.csv'], ...joined(FIRST + SECOND) },
      ['INPUT_MISSING input/missing'],
    ],
  ])('%s', async (_, second, resource, expected) => {
    expect(found(await judgeResource(resource, { 'pkg/a.csv': FIRST, 'pkg/b.csv': second }))).toEqual(expected);
  });

  test('JSONL has no header to allow for', async () => {
    const resource = { path: ['a.jsonl', 'b.jsonl'], hash: md5('{}\n{}\n'), rows: 3 };
    expect(found(await judgeResource(resource, { 'pkg/a.jsonl': '{}\n', 'pkg/b.jsonl': '{}\n' }))).toEqual(COUNT);
  });
});

test('a package in YAML is read, with its lines', async () => {
  const yaml = `resources:\n  - path: a.csv\n    hash: ${md5(TABLE)}\n  - path: b.csv\n`;
  const { findings } = await judgeFiles(
    { 'datapackage.yaml': yaml, 'a.csv': TABLE },
    { manifests: 'datapackage.yaml' },
  );
  expect(findings).toMatchObject([{ kind: 'input/missing', file: 'datapackage.yaml', line: 4 }]);
});

test('a package with no resources does not look verified', async () => {
  expect(found(await judgeFiles({ 'datapackage.json': { resources: [] } }, { manifests: 'datapackage.json' }))).toEqual(
    ['SCHEMA_MISMATCH structure/empty-manifest'],
  );
});

describe('a foreign key', () => {
  const BROKEN = ['INTEGRITY_MISMATCH integrity/reference'];
  const fields = [
    { name: 'id', type: 'integer' },
    { name: 'shop', type: 'integer' },
  ];

  test.each([
    ['that holds', 'id,shop\n1,07\n2,\n', { resource: 'shops', fields: 'id' }, []],
    ['that dangles', 'id,shop\n1,7\n2,8\n', { resource: 'shops', fields: 'id' }, BROKEN],
    ['to a later row of its own file', 'id,shop\n1,2\n2,\n', { resource: '', fields: ['id'] }, []],
    ['that dangles in its own file', 'id,shop\n1,7\n', { fields: ['id'] }, BROKEN],
    ['to another package', 'id,shop\n1,8\n', { package: 'other', resource: 'shops', fields: 'id' }, UNCHECKED],
  ])('%s', async (_, sales, reference, expected) => {
    const shops = 'id\n7\n';
    const resources = [
      { path: 'sales.csv', hash: md5(sales), schema: { fields, foreignKeys: [{ fields: 'shop', reference }] } },
      { name: 'shops', path: 'shops.csv', hash: md5(shops) },
    ];
    const files = { 'datapackage.json': { resources }, 'sales.csv': sales, 'shops.csv': shops };
    expect(found(await judgeFiles(files, { manifests: 'datapackage.json' }))).toEqual(expected);
  });
});

test.each([
  [
    'text that is a web page',
    { path: 'a.txt' },
    '<!DOCTYPE html><html></html>',
    ['SCHEMA_MISMATCH parse/html', ...UNCHECKED],
  ],
  ['a web page that is meant', { path: 'a.txt', format: 'html' }, '<!DOCTYPE html><html></html>', UNCHECKED],
  [
    'a table that only its media type names',
    { path: 'a.txt', mediatype: 'text/csv', hash: md5(TABLE), rows: 2 },
    TABLE,
    [],
  ],
  ['a dialect in a file', { path: 'a.txt', format: 'csv', dialect: 'd.json', hash: md5(TABLE), rows: 3 }, TABLE, []],
])('a package with %s', async (_, resource, text, expected) => {
  expect(found(await judgeResource(resource, { 'pkg/a.txt': text, 'pkg/d.json': { header: false } }))).toEqual(
    expected,
  );
});
