// Repositories and runs that several of the Action's tests share.
import { callAction } from '../support/action.js';
import { sha256 } from '../support/data.js';
import { TOKEN } from '../support/github.js';
import { builtOnce, createFolder, createRepo } from '../support/repo.js';

export const FACETS = { prices: 'prices.txt', rates: 'rates.txt' };
export const WATCHDOG = { workflow: 'sync.yml' };

const committedRates = builtOnce((hours) =>
  createRepo().commit(hours, { 'rates.txt': 'rates' }).commit(2, { 'prices.txt': 'prices' }),
);

/** Two facets, of which rates is as old as given, and prices is fresh. */
export function withRatesAged(hours, policy = {}) {
  return committedRates(hours).policy({ facets: FACETS, ...policy });
}

/** Upstreams named sums0, sums1 and so on, each with that many files whose hash is wrong. */
export function withWrongHashes(counts, upstreams = {}) {
  const repo = createFolder();
  const lists = counts.map((count, index) => {
    const names = Array.from({ length: count }, (_, number) => `${number}.txt`);
    for (const name of names) repo.write({ [`sums${index}/${name}`]: name });
    repo.write({ [`sums${index}/SHA256SUMS`]: names.map((name) => `${sha256('other')}  ${name}\n`).join('') });
    return [`sums${index}`, { manifests: `sums${index}/SHA256SUMS` }];
  });
  return repo.policy({ upstreams: { ...Object.fromEntries(lists), ...upstreams } });
}

export function runWithApi(repo, github, inputs = {}, { env, event } = {}) {
  return callAction(repo, { token: TOKEN, ...inputs }, { env: { ...github.env, ...env }, event });
}

export function watch(repo, github, inputs = {}, env = {}) {
  return runWithApi(repo, github, { mode: 'watchdog', ...inputs }, { env });
}

/** The kinds in a run's error annotations, sorted. */
export function errorKinds({ annotations }) {
  return annotations
    .filter(({ level }) => level === 'error')
    .map(({ title }) => title.split(' ')[1])
    .sort();
}
