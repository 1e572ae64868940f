import { fit } from '../../src/reporters/markdown-blocks.js';
import { callAction } from '../support/action.js';
import { createRepo } from '../support/repo.js';
import { withRatesAged, withWrongHashes } from './scenes.js';

const headings = (summary) => summary.match(/^#+ .*/gm);

test('a stop leads with what is wrong, what to do and whose problem it is, and the tables follow', async () => {
  const repo = withRatesAged(100);
  const { summary } = await callAction(repo, { 'expected-stages': 'fetch, index', 'declared-stages': 'fetch' });
  expect(headings(summary)).toEqual([
    '## 🛑 Stopline stopped the line',
    '### INPUT_MISSING',
    '### Facets',
    '### Stages',
  ]);
  expect(summary).toMatch(
    /🛑 \*\*rates last changed 4d 4h ago.*stopline\.yml:4.*\nLast good on 2026-06-06 \(\[\w{7}\]\(.*\/acme\/feeds\/commit\/\w{40}\)\).*\n\*What to do:\* .+\n<sub>freshness\/stale · the pipeline's problem/,
  );
  expect(summary).toContain(
    '| rates | 🛑 stale | 4d 4h | 2d, by default | 2026-06-06 08:00 UTC |\n| prices | ✅ fresh |',
  );
  expect(summary).toContain('| index | 🛑 missing |\n| fetch | ✅ declared |');
  expect(summary).toContain(`Checked ${repo.head.slice(0, 7)} at 2026-06-10 12:00 UTC`);
});

test('a pass says what was checked, and is what --format markdown prints', async () => {
  const repo = withRatesAged(5);
  const { summary } = await callAction(repo);
  expect(headings(summary)).toEqual(['## ✅ Stopline passed', '### Facets']);
  expect(summary).toContain('freshness (2)');
  expect((await repo.callCli(['check', '--format', 'markdown'])).stdout).toBe(summary);
});

test.each([
  ['optional', { facets: { rates: { paths: 'rates.txt', optional: true } } }, '| rates | ⚠️ stale |'],
  [
    'waived',
    { waivers: [{ subject: 'rates', until: '2026-07-01', reason: 'Moving' }] },
    '| rates | ℹ️ stale, waived |',
  ],
])('a stale facet that is %s does not get the stop sign', async (_, policy, row) => {
  const { summary } = await callAction(withRatesAged(100, policy));
  expect(summary).toContain(row);
  expect(summary).not.toContain('🛑');
});

test('a bad policy gets a summary too', async () => {
  expect((await callAction(createRepo().policy('facts: {}'))).summary).toContain('Did you mean "facets"?');
});

test('a long list of findings is cut short, and says by how much', async () => {
  const { summary } = await callAction(withWrongHashes([25]));
  expect(summary.match(/^🛑/gm)).toHaveLength(10);
  expect(summary).toContain('And 15 more like these.');
});

test('a long table loses only healthy rows', async () => {
  const fresh = Array.from({ length: 55 }, (_, index) => [`data/${index}.txt`, String(index)]);
  const repo = createRepo().commit(100, { 'data/z.txt': 'z' }).commit(1, Object.fromEntries(fresh));
  const facets = Object.fromEntries(fresh.map(([file, name]) => [`f${name}`, file]));
  const { summary } = await callAction(repo.policy({ facets: { ...facets, z: 'data/z.txt' } }));
  expect(summary).toContain('| z | 🛑 stale |');
  expect(summary).toContain('And 6 more rows.');
});

test('a document over a limit in bytes is cut at the end of a line, and says so', () => {
  const document = 'ééé\n'.repeat(100);
  expect(fit(document, 700)).toBe(document);
  expect(fit(document, 699)).toMatch(/^(ééé\n)+\nThe rest is cut off/);
  expect(Buffer.byteLength(fit(document, 699))).toBeLessThanOrEqual(699);
});
