// Repositories whose reports are worth looking at.
import { completeLedger, writeLedger } from '../ledger/ledgers.js';
import { publish } from '../publication/generations.js';
import { createRepo } from '../support/repo.js';

export const HOSTILE = `"'><img src=//127.0.0.1:9/x onerror=alert(1)><script>alert(2)</script>&amp;${'W'.repeat(90)}`;

const FATES = [
  [820, 'NORMALIZED'],
  [96, 'DUPLICATE'],
  [40, 'NOT_RELEVANT', 'auto_reply'],
  [14, 'NOT_RELEVANT', 'advert'],
  [9, 'UNSUPPORTED', 'encrypted_pdf'],
  [21, 'ERROR', 'timeout'],
];

/** Of 1,000 items some failed and three vanished. One facet is stale, one is aging, and a stage is missing. */
export function troubled() {
  const outcomes = FATES.flatMap(([count, outcome, reason]) => Array(count).fill({ outcome, reason }));
  const parts = completeLedger(outcomes.map((fate, id) => ({ id, position: 10 + id, ...fate })));
  parts.outcomes.splice(400, 3);
  parts.summary.counts.NORMALIZED -= 3;
  parts.summary.closure = 'PARTIAL';
  return writeLedger(createRepo(), undefined, parts)
    .policy({
      facets: {
        prices: { paths: 'prices.txt', owner: 'The pricing team' },
        news: { paths: 'news.txt', 'warn-age': '24h' },
        weather: 'weather.txt',
      },
      stages: { expected: ['fetch', 'parse', 'index'], declared: { file: 'stages.json', at: '/stages' } },
      upstreams: { mail: { ...parts.upstream, 'allow-partial': true } },
    })
    .commit(130, { 'prices.txt': '1', 'stages.json': { stages: ['fetch', 'parse'] } })
    .commit(30, { 'news.txt': '2' })
    .commit(3, { 'weather.txt': '3' });
}

export async function healthy() {
  const { upstream } = completeLedger();
  const repo = writeLedger(createRepo()).policy({
    facets: { weather: 'weather.txt' },
    upstreams: { mail: upstream },
    publications: { corpus: { root: 'public' } },
  });
  await publish(repo, 'g1');
  return repo.commit(3, { 'weather.txt': '3' });
}

/** Markup in every text that a policy or a producer can put on the page. */
export function hostile() {
  const repo = createRepo().policy({
    facets: { old: { paths: 'old.txt', owner: HOSTILE }, waived: 'old.txt' },
    stages: { expected: [HOSTILE], declared: { file: 'stages.json', at: '/stages' } },
    upstreams: { mail: { ledger: { outcomes: `${HOSTILE}.jsonl` } } },
    waivers: [{ subject: 'waived', until: '2026-07-01', reason: HOSTILE }],
  });
  return repo.commit(130, { 'old.txt': '1', 'stages.json': { stages: ['fetch'] } });
}

export async function htmlOf(repo, ...flags) {
  const { stdout, stderr } = await repo.cli(['check', '--format', 'html', ...flags]);
  expect(stderr).toBe('');
  return stdout;
}
