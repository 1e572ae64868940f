import { brief, checkContent, feed } from '../content/support.js';
import { sqlite } from './support.js';

const ROW = '<row><id>1</id><name>Tea</name><price>2</price></row>';
const REPORT = `<report><made>today</made><rows>${ROW}${ROW}</rows></report>`;
const FEED = `<rss><channel>${ROW.replaceAll('row', 'item')}</channel></rss>`;
const PRICES = await sqlite(
  'CREATE TABLE prices (id, name, price); CREATE TABLE runs (day); INSERT INTO prices VALUES (1, 2, 3)',
);

/** Each file's earlier version, and its present one. */
const LOST = {
  'data/feed.xml': [FEED, '<response><error><code>429</code></error></response>'],
  'data/report.xml': [REPORT, '<error code="429"/>'],
  'data/tables.sqlite': [PRICES, await sqlite('CREATE TABLE runs (day)')],
};
const KEPT = {
  'data/quiet-feed.xml': [FEED, '<rss><channel/></rss>'],
  'data/no-rows.xml': [REPORT, '<report><made>today</made><rows/></report>'],
  'data/one-value.xml': ['<a><b>1</b><b>2</b></a>', '<a><b>1</b></a>'],
  'data/one-table-less.sqlite': [
    PRICES,
    await sqlite('CREATE TABLE prices (id, name, price); INSERT INTO prices VALUES (1, 2, 3)'),
  ],
};

test('XML and SQLite lose their shape with most of their names, and keep it with fewer records', async () => {
  const version = (index) =>
    Object.fromEntries(Object.entries({ ...LOST, ...KEPT }).map(([file, both]) => [file, both[index]]));
  const report = await checkContent(feed(version(0)).commit(0.5, version(1)));
  const stops = brief(report).filter((found) => !found.startsWith('warning'));
  expect(stops.sort()).toEqual(Object.keys(LOST).map((file) => `structure/shape-lost ${file}:1`));
});
