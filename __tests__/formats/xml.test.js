import { read } from '../../src/formats/xml.js';
import { PAGE, readAll } from './support.js';

const xml = (content, options) => readAll(read, 'a.xml', content, options);

describe.each([
  [
    '/rss/channel/item',
    '<rss><channel><category>a</category><category>b</category>%</channel></rss>',
    '<item><t/></item>',
  ],
  ['/feed/entry', '<feed><link href="a"/><link href="b"/>%</feed>', '<entry><id>1</id></entry>'],
  ['/a:feed/a:entry', '<a:feed xmlns:a="x">%</a:feed>', '<a:entry/>'],
  ['/rdf:RDF/item', '<rdf:RDF><channel/>%</rdf:RDF>', '<item/>'],
  ['/tv/programme', '<tv><channel id="a"/><channel id="b"/>%</tv>', '<programme channel="a"/>'],
  ['/urlset/url', '<urlset>%</urlset>', '<url><loc>a</loc></url>'],
  ['/sitemapindex/sitemap', '<sitemapindex>%</sitemapindex>', '<sitemap/>'],
])('the records at %s', (path, around, item) => {
  test.each([0, 1, 3])('are found when there are %i', async (count) => {
    const reading = await xml(around.replace('%', item.repeat(count)));
    expect([reading.paths, reading.count, reading.records.length]).toEqual([[path], count, count]);
  });
});

test.each([
  ['<a><m><t>1</t><t>2</t><t>3</t></m><b><r n="1"/><r n="2"/></b></a>', '/a/b/r', 2],
  ['<a><r><t/><t/><t/></r><r/></a>', '/a/r', 2],
  ['<a><b><r><x>1</x><y>2</y></r></b></a>', '/a/b/r', 1],
  ['<prices><made>today</made><price><t/><t/></price></prices>', '/prices/price', 1],
  ['<feed><product/><product/></feed>', '/feed/product', 2],
  ['<a><x>1</x><y>2</y></a>', '/a', 1],
  ['<a><b/></a>', '/a/b/*', 0],
  ['<a><made>today</made><rows/></a>', '/a/rows/*', 0],
  ['<a made="today">\n</a>', '/a/*', 0],
])('in %s the records are at %s', async (content, path, count) => {
  expect(await xml(content)).toMatchObject({ paths: [path], count });
});

test('at names other elements, which must be there unless the vocabulary allows none', async () => {
  const guide = '<tv><channel id="a"/></tv>';
  expect((await xml(guide, { at: '/tv/channel' })).records).toEqual([{ id: 'a' }]);
  expect((await xml(guide, { at: '/tv/programme' })).count).toBe(0);
  expect((await xml(guide, { at: '/tv/program' })).problem.kind).toBe('structure/no-records');
});

test('a field has one form in all records, and the rest of the document is content', async () => {
  const { records, field, lines, content } = await xml(
    `<rss><channel><built>today</built>
      <item id="1"><guid link="no"> a </guid><tag>x</tag><file url="u"/><id><![CDATA[<b>]]></id></item>
      <item
        ><guid>b</guid><tag>y</tag><tag>z</tag><file/><category>c</category></item>
    </channel></rss>`,
    { piece: 7 },
  );
  expect(records).toEqual([
    { '@id': '1', guid: 'a', 'guid.link': 'no', tag: ['x'], file: { url: 'u' }, id: '<b>' },
    { guid: 'b', tag: ['y', 'z'], file: {}, category: ['c'] },
  ]);
  expect([field('guid.link'), field('file.url'), lines]).toEqual([
    ['no', undefined],
    ['u', undefined],
    [2, 3],
  ]);
  expect(content).toEqual([...records, { rss: { channel: { built: 'today' } } }]);
});

const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><a><b>é</b><b/></a>`;

test.each([
  ['Latin-1', Buffer.from(declared('ISO-8859-1'), 'latin1'), 'é'],
  ['UTF-16', Buffer.from(`\ufeff${declared('UTF-16')}`, 'utf16le'), 'é'],
  ['UTF-8 that claims to be UTF-16', declared('utf-16'), 'é'],
  ['a blank line above the declaration', `\n${declared('UTF-8')}`, 'é'],
  ["HTML's entities", '<a><b>&eacute;&amp;&#233;</b><b/></a>', 'é&é'],
  ['its own entities', '<!DOCTYPE a [<!ENTITY e SYSTEM "other.xml">]><a><b>&e;</b><b/></a>', '&e;'],
])('a file with %s is read', async (_, content, text) => {
  expect((await xml(content)).records).toEqual([text, '']);
});

test.each([
  ['<a>\n<b>', 'parse/xml', 2],
  ['<a/>\n\n<a/>', 'parse/xml', 3],
  ['<a>this & that;</a>', 'parse/xml', 1],
  ['<a>&unknown;</a>', 'parse/xml', 1],
  ['Too many requests', 'parse/xml', 1],
  [' \n', 'parse/empty', 1],
  [PAGE, 'parse/html', 1],
  ['<br />\n<b>Warning</b>', 'parse/html', 1],
  ['<h:html xmlns:h="x"/>', 'parse/html', 1],
  ['<?xml version="1.0"?>\n<Error><Code>AccessDenied</Code></Error>', 'parse/html', 1],
])('%j is refused', async (content, kind, line) => {
  expect((await xml(content)).problem).toMatchObject({ kind, line, file: 'a.xml' });
});

test.each([
  ['levels of nesting', () => '<a>'.repeat(501)],
  ['different paths', () => `<a>${Array.from({ length: 100_001 }, (_, index) => `<b${index}/>`).join('')}</a>`],
  ['elements', () => `<urlset><url>${'<b/>'.repeat(1_000_000)}</url></urlset>`],
])('a file with too many %s is not read', async (what, content) => {
  expect((await xml(content())).tooLarge).toContain(what);
});
