// What the commit after a quarantine has, and what the report says of it.
import { callAction } from '../support/action.js';
import { changed, PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const B = 'data/b.json';
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ kind }) => kind);

test.each([
  [1, ['data/b/2026-06-08.json', 'data/b/2026-06-09.json']],
  [2, ['data/b/2026-06-09.json']],
])('a source that keeps %i of its snapshots keeps its last good one', async (kept, expected) => {
  const nameOf = (source, day) => `data/${source}/2026-06-0${day}.json`;
  const filesOn = (day) =>
    Object.fromEntries(
      [...'abc'].flatMap((source) => [
        [nameOf(source, day), prices(source, day)],
        ...(day > kept ? [[nameOf(source, day - kept), null]] : []),
      ]),
    );
  const repo = scraped({ filesOn }).write({ ...filesOn(9), [nameOf('b', 9)]: PAGE });
  const { safe, held } = await quarantine(repo);
  expect([safe, held, repo.read(nameOf('b', 8))]).toEqual([true, expected, prices('b', 8)]);
});

test.each([
  ['are held', { docs: 'docs.jsonl' }, true, ['docs.jsonl']],
  ['are not safe to commit outside the facets', {}, false, []],
])('new documents that break the committed spans %s', async (_, others, ...expected) => {
  const span = { start: 's', end: 'e', text: 't', unit: 'bytes', in: 'docs.jsonl#text', by: 'doc' };
  const policy = { facets: { ...others, spans: { paths: 'spans.jsonl', records: { span } } } };
  const documents = (text) => ({ 'docs.jsonl': `{"id":"a","text":"${text}"}\n` });
  const filesOn = () => ({ ...documents('hello'), 'spans.jsonl': '{"doc":"a","s":0,"e":2,"t":"he"}\n' });
  const { safe, held } = await quarantine(scraped({ days: 1, filesOn, policy }).write(documents('world')));
  expect([safe, held]).toEqual(expected);
});

test('a checksum beside a file is held with it', async () => {
  const repo = scraped().write({ [B]: PAGE, [`${B}.sha256`]: `${'a'.repeat(64)}  b.json\n` });
  expect([(await quarantine(repo)).held, changed(repo)]).toEqual([[B, `${B}.sha256`], []]);
});

test.each([
  ['a page that replaces a committed page', { [B]: PAGE }, { [B]: `${PAGE}\n` }, 'parse/html'],
  ['a facet that is deleted', {}, { data: null }, 'freshness/missing'],
])('%s is one error', async (_, committed, written, kind) => {
  const report = await quarantine(scraped().commit(12, committed).write(written));
  expect([errorsOf(report), report.safe, report.held.length > 0]).toEqual([[kind], true, true]);
});

test('the summary says whether the commit may go on', async () => {
  const { summary } = await callAction(scraped().write({ ...shops(9), [B]: PAGE }), { mode: 'quarantine' });
  expect(summary).toContain('1 error in data. What is left is safe to commit.');
});

test('the remedy names the inner repository in which to accept a change', async () => {
  const repo = scraped({ policy: { facets: { outer: 'data', inner: 'inner/data' } } });
  repo.git('clone', scraped().dir, 'inner');
  const { findings } = await quarantine(repo.write({ [B]: prices('b', 9, 2), [`inner/${B}`]: prices('b', 9, 2) }));
  const named = findings.filter(({ remedy }) => /repository at inner\. .*Accept: data\/b\.json' --only$/.test(remedy));
  expect(named.map(({ file }) => file)).toEqual([`inner/${B}`]);
});
