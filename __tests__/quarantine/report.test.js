import { sha256 } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
import { folderOf, PAGE, quarantine, scraped, shops } from './scraper.js';

const [A, B, C] = Object.keys(shops(1));

function noticesOf(repo, { findings }) {
  const notices = findings.filter(({ kind }) => kind === 'input/quarantined');
  return notices.map(({ message }) => message.replace(folderOf(repo), 'FOLDER')).sort();
}

test.each([
  [{}, []],
  [{ [C]: PAGE, [A]: PAGE }, [`Set aside 2 files in FOLDER: ${A} and ${C}`]],
  [{ [B]: null }, [`Put back 1 deleted file: ${B}`]],
  [{ [B]: null, [C]: PAGE }, [`Put back 1 deleted file: ${B}`, `Set aside 1 file in FOLDER: ${C}`]],
  [
    { [A]: PAGE, [`../held/${A}`]: 'earlier' },
    [`Set aside 1 file in FOLDER: ${A} (as data/a.${sha256(PAGE).slice(0, 12)}.json)`],
  ],
])('it says what it moved (%#)', async (files, expected) => {
  const repo = scraped({ days: 1, policy: { facets: { data: { paths: ['data', B] } } } }).write(files);
  expect(noticesOf(repo, await quarantine(repo))).toEqual(expected);
});

test("a held file's error is told under its own guard, beside the errors that still stand", async () => {
  const report = await quarantine(scraped({ days: 1 }).write({ [B]: PAGE }), { maxAge: '1h' });
  expect([kinds(report), finding(report, 'parse/html').guard]).toEqual([['freshness/stale', 'parse/html'], 'content']);
});

describe('a manifest that is missed only because it is held', () => {
  function withFirstManifest(files) {
    const policy = { facets: { data: 'data' }, upstreams: { shop: { manifests: 'data/*.sha256' } } };
    return scraped({ days: 1, policy }).write({ [B]: PAGE, [`${B}.sha256`]: `${sha256(PAGE)}  b.json\n`, ...files });
  }

  test.each([
    ['only warns while the held files do', {}, []],
    ['stops if one of them does', { 'data/new.json': PAGE }, ['input/no-manifest', 'parse/html']],
  ])('leaves the commit safe, and %s', async (_, files, errors) => {
    const report = await quarantine(withFirstManifest(files), { tolerate: '2d' });
    expect([report.safe, kinds(report)]).toEqual([true, errors]);
  });
});

test('with no folder named, it is bad usage', async () => {
  await expect(quarantine(scraped({ days: 1 }), { to: undefined })).rejects.toThrow(
    'Name a folder outside the repository',
  );
});
