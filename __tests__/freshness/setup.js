import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../support/data.js';
import { facet } from '../support/findings.js';
import { repoOf } from '../support/histories.js';

/** A repository from `[hoursAgo, files]` pairs, oldest first. */
export function repoWith(...steps) {
  return repoOf([[9000, {}], ...steps]);
}

/** The freshness guard's report on one facet, named `feed`. */
export function checkFeed(repo, feed = 'data', options = {}) {
  return repo.policy({ facets: { feed } }).check({ guards: ['freshness'], ...options });
}

/** Explaining why a facet is stale takes as many calls to git as dating it. */
const PATIENT = { maxAge: '52w' };

/** Each facet's age in hours, by name. */
export async function ages(repo, feed, options) {
  const { facets } = await checkFeed(repo, feed, { ...PATIENT, ...options });
  return Object.fromEntries(facets.map(({ name, age_hours }) => [name, age_hours]));
}

/** The age in hours, or else the findings' messages, which say why there is none. */
export async function ageOf(repo, feed, options) {
  const { facets, findings } = await checkFeed(repo, feed, { ...PATIENT, ...options });
  return facets[0].age_hours ?? findings.map(({ message }) => message).join('\n');
}

/** Checks the facet that starts each row, all in one run, and makes a test of each row. */
export function testFacets(title, build, rows, judge) {
  const nameOf = (index) => `feed${index}`;
  let report;
  beforeAll(async () => {
    const facets = Object.fromEntries(rows.map(([feed], index) => [nameOf(index), feed]));
    report = await build()
      .policy({ facets })
      .check({ guards: ['freshness'] });
  });
  test.each(rows.map((row, index) => [...row, nameOf(index)]))(title, (...row) => {
    const name = row.at(-1);
    const findings = report.findings.filter(({ subject }) => subject === name);
    judge({ ...facet(report, name), findings }, ...row.slice(1));
  });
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
