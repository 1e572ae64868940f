import { gzipSync } from 'node:zlib';
import { read } from '../../src/formats/binary.js';
import { PAGE, readAll, sample } from './support.js';

const starting = (signature) => Buffer.from(signature.padEnd(64, '\0'), 'latin1');
const JPEG = starting('\xff\xd8\xff\xe0');
const SVG = '<?xml version="1.0"?>\n<!-- Drawn -->\n<svg xmlns="http://www.w3.org/2000/svg"/>';

test.each([
  ['a.jpeg', JPEG],
  ['a.PNG', JPEG],
  ['a.gif', starting('GIF89a')],
  ['a.svg', SVG],
  ['a.pdf', '\n%PDF-1.7'],
  ['a.tgz', gzipSync('a')],
  ['a.zst', starting('\x28\xb5\x2f\xfd')],
  ['a.xz', starting('\xfd7zXZ')],
  ['a.bz2', starting('BZh9')],
  ['a.feather', starting('ARROW1')],
  ['a.arrow', starting('\xff\xff\xff\xff')],
  ['a.xls', starting('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1')],
  ['a.xls', sample('saved-2026.xlsx')],
])('%s keeps the promise of its name', async (file, content) => {
  expect(await readAll(read, file, content)).toMatchObject({ outline: 'bytes', problems: [], batches: [] });
});

test.each([PAGE, '<tr><td>1', '---\ntitle: a\n---\n<p>b'])(
  'a saved page has lines as content, and no records',
  async (page) => {
    const reading = await readAll(read, 'a.html', page);
    expect(reading).toMatchObject({ outline: 'page', problems: [], records: [], content: page.trim().split('\n') });
    expect(reading.count).toBeUndefined();
  },
);

test.each([
  ['a.png', '', 'parse/empty'],
  ['a.html', '\n', 'parse/empty'],
  ['a.png', PAGE, 'parse/html'],
  ['a.svg', '<html><body><svg></svg>', 'parse/html'],
  ['a.png', '{"message": "Not found"}', 'parse/wrong-format'],
  ['a.pdf', JPEG, 'parse/wrong-format'],
  ['a.html', 'Too many requests', 'parse/wrong-format'],
  ['a.html', '{"error": "<b>No</b>"}', 'parse/wrong-format'],
])('%s with %j is refused', async (file, content, kind) => {
  expect((await readAll(read, file, content)).problem).toMatchObject({ kind, file });
});

test('a page named as an old workbook is left for its past to judge', async () => {
  expect(await readAll(read, 'a.xls', PAGE)).toMatchObject({ outline: 'page', problems: [{ kind: 'parse/html' }] });
});

test('a table of text named as an old workbook is text, and a message is not', async () => {
  expect(await readAll(read, 'a.xls', '08:31\tEAH\t6\n')).toMatchObject({ count: 1, problems: [] });
  expect((await readAll(read, 'a.xls', 'Sorry, try again\n')).problem.kind).toBe('parse/wrong-format');
});
