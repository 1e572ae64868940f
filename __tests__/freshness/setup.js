import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../support/data.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';

/** A repository from `[hoursAgo, files]` pairs, oldest first. */
export function repoWith(...steps) {
  const repo = createRepo();
  importHistory(repo, straightHistory([[9000, {}], ...steps]));
  return repo;
}

/** The freshness guard's report on one facet, named `feed`. */
export function checkFeed(repo, feed = 'data', options = {}) {
  return repo.policy({ facets: { feed } }).check({ guards: ['freshness'], ...options });
}

/** Each facet's age in hours, by name. */
export async function ages(repo, feed, options) {
  const { facets } = await checkFeed(repo, feed, options);
  return Object.fromEntries(facets.map(({ name, age_hours }) => [name, age_hours]));
}

/** The age in hours, or else the findings' messages, which say why there is none. */
export async function ageOf(repo, feed, options) {
  const { facets, findings } = await checkFeed(repo, feed, options);
  return facets[0].age_hours ?? findings.map(({ message }) => message).join('\n');
}

/** Everything below a folder, `.git` included: a hash for each file. */
export function snapshot(folder) {
  return Object.fromEntries(
    fs.readdirSync(folder, { recursive: true }).map((name) => {
      const file = path.join(folder, name);
      return [name, fs.lstatSync(file).isFile() ? sha256(fs.readFileSync(file)) : null];
    }),
  );
}
