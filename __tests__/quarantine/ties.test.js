// What is held along with a bad file, because it would be false without it.
import { sha256 } from '../support/data.js';
import { PAGE, prices, quarantine, scraped, shops } from './scraper.js';

const [A, B, C] = Object.keys(shops(1));
const DEEP = 'data/eu/b.json';
const sumOf = (name, text) => `${sha256(text)}  ${name}\n`;

test.each([
  ['that only the policy knows', 'proof.txt', (text) => sumOf(DEEP, text), { shop: { manifests: 'proof.txt' } }],
  ['in a deep folder', 'data/eu/SHA256SUMS', (text) => sumOf('b.json', text)],
  ['in YAML', 'datapackage.yml', (text) => `resources:\n  - path: ${DEEP}\n    hash: sha256:${sha256(text)}\n`],
])('a manifest %s is held with its file', async (...[, name, manifestOf, upstreams]) => {
  const files = (text) => ({ [DEEP]: text, [name]: manifestOf(text) });
  const policy = { facets: { data: 'data/**/*.json' }, upstreams };
  const repo = scraped({ days: 1, filesOn: () => files(prices('b', 1)), policy }).write(files(PAGE));
  expect(await quarantine(repo)).toMatchObject({ safe: true, held: [DEEP, name].sort() });
});

test('a manifest that was deleted comes back with its file', async () => {
  const sum = sumOf('b.json', prices('b', 1));
  const policy = { facets: { data: 'data/*.json' } };
  const repo = scraped({ days: 1, filesOn: (day) => ({ ...shops(day), [`${B}.sha256`]: sum }), policy });
  const { safe } = await quarantine(repo.write({ [B]: PAGE, [`${B}.sha256`]: null }));
  expect([safe, repo.read(`${B}.sha256`)]).toEqual([true, sum]);
});

test('a manifest is found in the second of two repositories', async () => {
  const repo = scraped({ days: 1, policy: { facets: { outer: 'data/*.json', inner: 'inner/data/*.json' } } });
  repo.git('clone', '.', 'inner');
  repo.write({ [A]: prices('a', 9), [`inner/${B}`]: PAGE, [`inner/${B}.sha256`]: sumOf('b.json', PAGE) });
  expect((await quarantine(repo)).held).toEqual([`inner/${B}`, `inner/${B}.sha256`]);
});

test('together does not reach a file that the facet excludes', async () => {
  const repo = scraped({ days: 1, policy: { facets: { data: { paths: 'data', exclude: C, together: true } } } });
  expect((await quarantine(repo.write({ ...shops(9), [B]: PAGE }))).held).toEqual([A, B]);
});
