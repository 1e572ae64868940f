// Repositories whose reports are worth looking at.
import fs from 'node:fs';
import path from 'node:path';
import { BOT, DAY, HOUR, repoWith, TODAY } from '../advice/feeds.js';
import { completeLedger, writeLedger } from '../ledger/ledgers.js';
import { publish } from '../publication/generations.js';
import { createRepo } from '../support/repo.js';
import { fromSource } from '../support/source.js';
import { failedRun, recordedError, runRecord } from '../support/upstream.js';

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
  await publish(repo.commit(3, { 'weather.txt': '3' }), 'g1');
  return repo.commit(2);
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
  const { stdout, stderr } = await repo.callCli(['check', '--format', 'html', ...flags]);
  expect(stderr).toBe('');
  return stdout;
}

/**
 * Sixty days of three shops, of rates and of a producer's runs. One shop is an error page for two days, the rates have
 * been frozen for a week, and one run failed.
 */
export function eventful({ title = 'Shop prices', shops = 'shops' } = {}) {
  const prices = (day, shop) =>
    JSON.stringify(
      Array.from({ length: 40 + (day >> 2) }, (_, id) => ({ id, price: 100 + ((id * 7 + day + shop) % 50) })),
    );
  const commits = Array.from({ length: 60 }, (_, day) => {
    const time = TODAY - (59 - day) * DAY - 6 * HOUR;
    const when = { run_id: `run-${day}`, created_at: new Date(time - HOUR), completed_at: new Date(time) };
    const run = day === 45 ? failedRun(recordedError('MODEL_FAILURE'), when) : runRecord(when);
    const files = {
      ...Object.fromEntries([0, 1, 2].map((shop) => [`shops/${shop}.json`, prices(day, shop)])),
      ...([30, 31].includes(day) && { 'shops/1.json': '<!doctype html><title>503</title>' }),
      ...(day < 53 && { 'rates.csv': `currency,rate\nEUR,1.${(day * 7) % 10}\nGBP,2.${(day * 3) % 10}\n` }),
      'runs/latest.json': JSON.stringify(run),
    };
    return { time, author: BOT, files };
  });
  return repoWith(commits).policy({
    title,
    facets: { [shops]: { paths: 'shops', owner: 'The pricing team' }, rates: 'rates.csv' },
    upstreams: { ingest: { 'run-records': 'runs/*.json', owner: 'The feeds team' } },
  });
}

/** The library's `status`, run from the source in this process, and the files that it wrote. */
export async function statusOf(repo, options = {}) {
  const { status } = await fromSource('library/index.js');
  const out = path.join(repo.home, 'site');
  const json = await status(repo.libraryOptions({ out, ...options }));
  const [page, badge] = ['index.html', 'badge.svg'].map((name) => fs.readFileSync(path.join(out, name), 'utf8'));
  return { json, page, badge, out };
}
