// Histories as plain data: a list of commits, parents first, whose last is HEAD. A commit is
//
//   { at, parents, tree }   `at` is hours before NOW or a timestamp, `parents` are positions in the list, and
//                           `tree` maps every path to its text
import { execFileSync } from 'node:child_process';
import { hoursAgo } from './clock.js';
import { builtOnce, createRepo } from './repo.js';

/** Replaces the repository's branch with this history and checks it out. Returns the commits' ids. */
export function importHistory(repo, commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const stream = commits.map(({ at, parents, tree }, position) => {
    const seconds = Math.floor(Date.parse(typeof at === 'number' ? hoursAgo(at) : at) / 1000);
    const before = commits[parents[0]]?.tree ?? {};
    const written = Object.entries(tree).filter(([file, text]) => text !== before[file]);
    return [
      'reset refs/heads/main\ncommit refs/heads/main\n',
      `mark :${position + 1}\ncommitter Pipeline <pipeline@example.com> ${seconds} +0000\n`,
      data(`Update ${position}`),
      ...parents.map((parent, side) => `${side === 0 ? 'from' : 'merge'} :${parent + 1}\n`),
      ...Object.keys(before).map((file) => (file in tree ? '' : `D ${JSON.stringify(file)}\n`)),
      ...written.map(([file, text]) => `M 100644 inline ${JSON.stringify(file)}\n${data(text)}`),
      `\nget-mark :${position + 1}\n`,
    ].join('');
  });
  const options = { cwd: repo.dir, env: repo.env, input: stream.join(''), encoding: 'utf8' };
  const ids = execFileSync('git', ['fast-import', '--quiet', '--depth=0', '--force'], options).trim().split('\n');
  repo.git('reset', '--quiet', '--hard');
  return ids;
}

/** A history without merges, from `[at, files]` pairs, oldest first. As for `repo.commit`, null deletes. */
export function straightHistory(steps) {
  let tree = {};
  return steps.map(([at, files], position) => {
    tree = withFiles(tree, files);
    return { at, parents: position > 0 ? [position - 1] : [], tree };
  });
}

export const repoWithMerges = builtOnce((commits) => {
  const repo = createRepo();
  importHistory(repo, commits);
  return repo;
});

/** A repository with the `straightHistory` of these steps. */
export const repoOf = builtOnce((steps) => {
  const repo = createRepo();
  importHistory(repo, straightHistory(steps));
  return repo;
});

/** The files in the folder of one row of a table. `own` can make each text differ from those of the other rows. */
export function filesOfRow(row, files, own = (text) => text) {
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`row${row}/${file}`, text && own(text, row)]));
}

/** The histories of a table's rows as one, each in its folder, so that one run of Stopline can judge them all. */
export function repoOfRows(rows, own) {
  const steps = new Map([[9000, {}]]);
  for (const [row, ofRow] of rows.entries())
    for (const [at, files] of ofRow) steps.set(at, { ...steps.get(at), ...filesOfRow(row, files, own) });
  return repoOf([...steps].sort(([a], [b]) => b - a));
}

/** A policy with a facet for the folder `data` of each row, named after the row's folder. */
export function policyOfRows(rows, facetOf = () => ({})) {
  const facets = rows.map((row, index) => [`row${index}`, { ...facetOf(row), paths: `row${index}/data` }]);
  return { facets: Object.fromEntries(facets) };
}

export function withFiles(tree, files) {
  return Object.fromEntries(Object.entries({ ...tree, ...files }).filter(([, text]) => typeof text === 'string'));
}
