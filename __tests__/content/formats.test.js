import { gzipSync } from 'node:zlib';
import { createRepo } from '../support/repo.js';
import { brief, checkContent, feed, schemaMismatch as bad, testFiles } from './support.js';

const GOOD = { json: '[{"a": 1}]', jsonl: '{"a": 1}\n', csv: 'a,b\n1,2\n', tsv: 'a\tb\n1\t2\n' };
const CUT = {
  json: ['[\n{"a": 1},\n{"a', 'parse/json:3'],
  jsonl: ['{"a": 1}\n\n{"a', 'parse/json:3'],
  csv: ['a,b\n1,2\n3', 'parse/csv:3'],
  tsv: ['a\tb\n1\t2\n3', 'parse/csv:3'],
};
const PAGE = '\n<!DOCTYPE html>\n<title>502 Bad Gateway</title>';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const says = (message) => ({ message });
/** Passes only if the header is found, and exactly the ids 1 and 2 lie below it. */
const TWO_ROWS = { rules: { id: 'id', 'min-count': 2 }, schema: { properties: { id: { enum: [1, 2] } } } };

describe.each(Object.keys(GOOD).flatMap((format) => [format, `${format}.gz`]))('with no rules, a %s file', (ending) => {
  const [format, gz] = ending.split('.');
  const [file, pack] = [`a.${ending}`, gz ? gzipSync : String];
  testFiles([
    ['passes if it parses', file, pack(GOOD[format]), []],
    ['may start with a byte order mark', file, pack(`\ufeff${GOOD[format]}`), []],
    ['stops if it is cut short', file, pack(CUT[format][0]), bad(CUT[format][1])],
    ['stops if it is a web page', file, pack(PAGE), bad('parse/html:1')],
    ['may be empty only as JSONL', file, pack(''), format === 'jsonl' ? [] : bad('parse/empty:1')],
    ['counts as empty if it is blank', file, pack(' \r\n\n'), format === 'jsonl' ? [] : bad('parse/empty:1')],
  ]);
});

describe('bytes that are not what the name says', () => {
  const packed = gzipSync(GOOD.csv);
  testFiles([
    ['gzip that is cut short', 'a.csv.gz', packed.subarray(0, -4), bad('parse/gzip:1')],
    ['text under a .gz name', 'a.csv.gz', GOOD.csv, bad('parse/gzip:1')],
    ['no bytes under a .gz name', 'a.jsonl.gz', '', bad('parse/empty:1')],
    ['gzip under a plain name', 'a.json', packed, bad('parse/json:1'), says('gzip')],
    ['a workbook', 'a.csv', 'PK\x03\x04\x14', bad('parse/csv:1'), says('workbook')],
    ['a table in UTF-16 with no mark', 'a.tsv', utf16(GOOD.tsv).subarray(2), bad('parse/csv:1'), says('UTF-16')],
    ['JSONL in UTF-16 with no mark', 'a.jsonl', utf16(GOOD.jsonl).subarray(2), bad('parse/json:1'), says('UTF-16')],
    ["an API's reply as a table", 'a.csv', '{"error": "slow down"}', bad('parse/csv:1'), says('is JSON')],
    ['a redirect as a table', 'a.csv', '<a href="/new">Moved Permanently</a>.\n', bad('parse/html:1')],
    ['part of a page as a table', 'a.csv', '<table><tr><td>1</td></tr></table>', bad('parse/html:1')],
    ['a table in a code fence', 'a.csv', '```\na,b\n1,2\n```\n', bad('parse/csv:1'), says('code fence')],
    ['JSON in a code fence', 'a.json', '```json\n[]\n```\n', bad('parse/json:1'), says('code fence')],
    ['YAML from a web page', 'a.yml', 'a: 1\nb:\u00a02\nc: 3\n', bad('parse/yaml:2'), says('no-break space')],
    ['YAML with a tab', 'a.yml', '- a: 1\n\tb: 2\n', bad('parse/yaml:2'), says('with a tab')],
    ['a heading as a table', 'a.csv', '<h2>Not found</h2>', bad('parse/html:1')],
    ['a sheet that was cleared', 'a.csv', ',,\r\n,,\r\n', bad('parse/empty:1')],
    ['a sheet with semicolons that was cleared', 'a.csv', ';;\n;;\n', bad('parse/empty:1')],
    ['a table that ends in zeros', 'a.csv', 'a,b\n1,2\0\0\0', bad('parse/csv:1'), says('zero bytes')],
  ]);
});

describe('JSON', () => {
  const broken = (name, text, line, message) => [name, 'a.json', text, bad(`parse/json:${line}`), { message }];
  testFiles([
    ['is read in UTF-16 as lines', 'a.jsonl', utf16(GOOD.jsonl), [], { rules: { id: 'a' } }],
    ['is read in UTF-16', 'a.json', utf16(GOOD.json), [], { rules: { id: 'a' } }],
    broken('says that it ends too early', '{\n"a": [1,', 2, 'ends too early'),
    broken('names NaN', '[\n{"a": NaN}\n]', 2, 'NaN'),
    broken('names a trailing comma', '[1,\n]', 2, 'a comma comes before'),
    broken('names a comment', '// note\n[]', 1, 'comments'),
    broken("names Python's spelling", "{'a': 1}", 1, 'Python'),
    broken('names a merge conflict', '[\n<<<<<<< HEAD\n1]', 2, 'merge conflict'),
    broken('points lines of JSON to .jsonl', '{"a": 1}\n{"a": 2}\n', 2, '.jsonl'),
    ['as lines, names lone CRs', 'a.jsonl', '{}\r{}\r', bad('parse/json:1'), says('CR alone')],
    ['as lines, names indented JSON', 'a.ndjson', '{\n"a": 1\n}\n', bad('parse/json:1'), says('several lines')],
    ['as lines, names a mark inside', 'a.jsonl', '{}\n\ufeff{}\n', bad('parse/json:2'), says('byte order mark')],
  ]);
});

describe('a table', () => {
  const reads = (name, text, file = 'a.csv') => [name, file, text, [], TWO_ROWS];
  const stops = (name, text, line, file = 'a.csv') => [name, file, text, bad(`parse/csv:${line}`)];
  testFiles([
    reads('may have semicolons', 'id;v\n1;0,5\n2;1,5\n'),
    reads('may have bars', 'id|v\n1|a\n2|b'),
    reads('may mix its line endings', 'id,v\r\n1,a\r2,b\n'),
    reads('may have a space before a quote', 'v, id\nx, 1\n"y, z", "2"\n'),
    reads('may have empty rows', '\nid,v\n\n1,a\n,\n2,b\n \n'),
    reads('may have titles', 'Prices\nAs of June,,\n\nid,v,w\n1,a,b\n2,a,b\n'),
    reads('may have notes', '# Free to use, with credit\n#\n# Sites: a, b, c\nid,v\n1,a\n2,b\n'),
    reads('may have its header as the last note', '# Made today, here\n# v,id\na,1\nb,2\n'),
    stops('takes a note below the header for a row', 'a,b\n1,2\n# x, y, z\n', 3),
    stops('takes no note from a header above a short row', '# of cases,b,c\n1,2\n3,4,5\n6,7,8\n', 2),
    reads('may have an indented title', ',Prices\nid,v,w\n1,a,b\n2,a,b\n'),
    reads('may have a comma in the title above semicolons', 'Prices, June\nid;v\n1;0,5\n2;1,5\n'),
    reads("may have Excel's sep= line", 'sep=;\nid;v\n1;a\n2;b\n'),
    reads('may have an unnamed first column', ',id\n0,1\n1,2\n'),
    reads('may have columns in angle brackets', '<TICKER>,id\na,1\nb,2\n'),
    reads('may have one column', 'id\n1\n2\n'),
    reads('may have quotes as plain characters in TSV', 'id\tv\n1\t"a" b\n2\t"c\n', 'a.tsv'),
    reads('may have quoted cells in TSV', 'id\tv\n1\t"a\tb\nc"\n2\td\n', 'a.tsv'),
    reads('may have its name in capitals', 'id,v\n1,a\n2,b\n', 'A.CSV'),
    stops('stops at a cell too many', 'a,b\n1,2\n1,2,3\n', 3),
    stops('stops at a cell too few', 'a,b\n1\n1,2\n', 2),
    stops('counts the lines inside quotes', 'a,b\n"x\ny\nz",2\n1\n', 5),
    stops('stops at a quote that never closes', 'a,b\n1,2\n3,"x\n', 3),
    stops('stops at text after a quote', 'a,b\n"x"y,2\n', 2),
    stops('stops at quoted TSV that is cut short', '"a"\t"b"\n"1"\t"x', 2, 'a.tsv'),
    stops('takes no title from a single column', 'a\n1\n2\n3,4\n', 4),
    stops('lets no other delimiter hide bad rows', 'id,tags\n1,a;b\n2,x,a;b\n3,x,a;b\n', 3),
    [
      'in Latin-1 says so if that hides a column',
      'a.csv',
      Buffer.from('größe,v\n1,2\n', 'latin1'),
      bad('field/missing:1'),
      { rules: { id: 'größe' }, message: 'not UTF-8' },
    ],
    ['in Latin-1 passes otherwise', 'a.csv', Buffer.from('id,v\n1,ö\n2,ü\n', 'latin1'), [], TWO_ROWS],
  ]);
});

test('many bad records of a kind are one finding, with a total and the first lines', async () => {
  const { findings } = await checkContent(feed({ 'data/a.jsonl': `{}\n${'nope\n'.repeat(40)}` }));
  expect(findings).toHaveLength(1);
  expect(findings[0].details).toMatchObject({
    total: 40,
    sample_evidence: [2, 3, 4, 5, 6].map((line) => `data/a.jsonl:${line}`),
  });
});

test('one bad file does not hide another, and a page that is named as one is sound', async () => {
  const report = await checkContent(
    feed({ 'data/a.csv': '', 'data/b.json': '{', 'data/c.html': '<html><title>Prices</title></html>' }),
  );
  expect(brief(report)).toEqual(['parse/empty data/a.csv:1', 'parse/json data/b.json:1']);
  expect(report.guards).toContainEqual({ id: 'content', status: 'failed', checked: 3 });
});

test('records: false turns the guard off', async () => {
  expect((await feed({ 'data/a.csv': PAGE }, false).check()).verdict).toBe('pass');
});

test.each([
  ['passes a facet of notes', undefined, []],
  ['stops if that facet has rules', { id: 'id' }, ['input/missing']],
])('the guard %s', async (_name, records, expected) => {
  const { findings } = await feed({ 'data/a.md': 'text' }, records).check();
  expect(findings.map(({ kind }) => kind)).toEqual(expected);
});

test('a facet with no files stops, even when this guard runs alone', async () => {
  const { findings } = await checkContent(createRepo(), { facets: ['data'] });
  expect(findings).toMatchObject([{ class: 'INPUT_MISSING', kind: 'input/missing', severity: 'error' }]);
});

test('optional does not soften a file that does not parse', async () => {
  expect((await checkContent(feed({ 'data/a.csv': PAGE }, {}, { optional: true }))).verdict).toBe('stop');
});
