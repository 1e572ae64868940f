import { LIMITS } from '../../src/sources/limits.js';
import { createRepo } from '../support/repo.js';
import { brief, checkContent, feed, schemaMismatch, testFiles } from './support.js';

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 12345\n`;
const PRICES = { properties: { price: { type: 'number' } } };

testFiles([
  ['an empty text file is sound', 'a.txt', '', []],
  ['a text file is no web page', 'a.txt', '<html></html>', schemaMismatch('parse/html:1')],
  [
    'a schema judges lines',
    'a.txt',
    'a\n# b\nB\n',
    schemaMismatch('code/not-allowed:3'),
    { schema: { pattern: '^[a-z]$' } },
  ],
  [
    "a schema reads XML's text as its types",
    'a.xml',
    '<a>\n<b><price>1.5</price></b>\n<b><price>free</price></b>\n</a>',
    schemaMismatch('type/mismatch:3'),
    { schema: PRICES },
  ],
  [
    'rules fail on bytes that have no lines',
    'a.dat',
    'a\0',
    schemaMismatch('unsupported/format:1'),
    { rules: { 'min-count': 1 } },
  ],
  [
    'items on one line are counted apart',
    'a.json',
    '\n[{"price": "a"}, {"price": "b"},\n{"price": "c"}]',
    schemaMismatch('type/mismatch:2'),
    { schema: PRICES, message: '3 records, on lines 2 and 3' },
  ],
]);

test('rules leave alone the notes and pictures beside the data', async () => {
  const files = { 'data/a.csv': 'id\n1\n2\n', 'data/notes.txt': 'one', 'data/chart.png': POINTER };
  const report = await checkContent(feed(files, { id: 'id', 'min-count': 2 }));
  expect(brief(report)).toEqual(['notice input/lfs-pointer data/chart.png:1']);
});

test.each([
  ['a notice', undefined, [{ kind: 'input/unchecked', severity: 'notice', details: { total: 2 } }]],
  ['a stop with rules', { 'min-count': 1 }, Array(2).fill({ kind: 'unsupported/too-large', severity: 'error' })],
])('files that are too large to read are %s', async (_, records, findings) => {
  const large = '#'.repeat(LIMITS.yamlDataBytes + 1);
  const repo = createRepo()
    .policy({ facets: { feed: { paths: 'data', records } } })
    .commit(1);
  const report = await checkContent(repo.write({ 'data/a.yml': large, 'data/b.yml': large, 'data/c.yml': '[1]' }));
  expect(report.findings).toMatchObject(findings);
  expect(report.guards.find(({ id }) => id === 'content')).toMatchObject({ checked: 3, unread: 2 });
});

test.each([
  [{ 'ignore-lines': ['^# Made'] }, 'a.txt', '# Made today\n1\n', []],
  [{ 'ignore-lines': ['^# Made'] }, 'a.txt', '# Built today\n1\n', ['input/nothing-to-ignore']],
  [{ 'ignore-fields': ['made'] }, 'a.txt', '# made\n1\n', ['input/nothing-to-ignore']],
  [{ 'ignore-fields': ['made'] }, 'a.pdf', '%PDF-1.4', ['input/nothing-to-ignore']],
  [{ 'ignore-fields': ['made'] }, 'a.yml', 'made: 1\n', []],
])('%j is never accepted and then ignored, in %s (%#)', async (facet, name, text, kinds) => {
  const { findings } = await checkContent(feed({ [`data/${name}`]: text }, undefined, facet));
  expect(findings.map(({ kind }) => kind)).toEqual(kinds);
});
