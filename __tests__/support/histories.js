// Histories as plain data: a list of commits, parents first, whose last is HEAD. A commit is
//
//   { at, parents, tree }   `at` is hours before NOW or a timestamp, `parents` are positions in the list, and
//                           `tree` maps every path to its text
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { hoursAgo } from './clock.js';
import { builtOnce, createRepo } from './repo.js';

/** The paths that generated histories use. Facets take some of them, so that files move in and out. */
export const PATHS = ['data/a.txt', 'data/b.txt', 'data/c.txt', 'data/old/a.txt', 'other/a.txt', 'other/b.txt'];

/** What a commit may do to one path. `write` is there thrice, to keep the trees from running empty. */
const EDITS = ['write', 'write', 'write', 'delete', 'move', 'copy', 'empty', 'restore'];

const BRANCHES = 3;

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

/**
 * A fast-check arbitrary: histories over PATHS on three branches that merge into each other. HEAD is an hour old.
 * @param skew Whether a commit may be dated like its parent, or before it.
 */
export function histories({ edits = EDITS, merges = true, skew = false, maxCommits = 30 } = {}) {
  const path = fc.constantFrom(...PATHS);
  const branch = fc.nat(merges ? BRANCHES - 1 : 0);
  const step = fc.record({
    branch,
    // Merging a branch into itself makes an ordinary commit.
    merge: fc.option(branch, { freq: 2, nil: undefined }),
    onConflict: fc.constantFrom('ours', 'theirs', 'rewrite'),
    edits: fc.array(fc.record({ edit: fc.constantFrom(...edits), path, source: path }), { maxLength: 2 }),
    hoursLater: fc.integer({ min: skew ? -20 : 1, max: 40 }),
  });
  return fc.array(step, { minLength: 1, maxLength: maxCommits, size: 'max' }).map(play);
}

function play(steps) {
  const commits = [{ hour: 0, parents: [], tree: Object.fromEntries(PATHS.map((path) => [path, `${path} at 0\n`])) }];
  const tips = Array(BRANCHES).fill(0);
  for (const { branch, merge = branch, onConflict, edits, hoursLater } of steps) {
    const parents = [...new Set([tips[branch], tips[merge]])];
    const novel = (path) => `${path} at ${commits.length}\n`;
    let tree = parents.length > 1 ? merged(commits, parents, onConflict, novel) : commits[parents[0]].tree;
    // Most merges add nothing of their own.
    for (const { edit, path, source } of parents.length > 1 ? edits.slice(1) : edits) {
      const files = {
        write: { [path]: novel(path) },
        delete: { [path]: null },
        move: { [source]: null, [path]: tree[source] ?? tree[path] },
        copy: { [path]: tree[source] ?? tree[path] },
        empty: { [path]: '' },
        restore: { [path]: commits[0].tree[path] },
      };
      tree = withFiles(tree, files[edit]);
    }
    tips[branch] = commits.push({ hour: commits.at(-1).hour + hoursLater, parents, tree }) - 1;
  }
  const newest = Math.max(...commits.map(({ hour }) => hour));
  return commits.map(({ hour, parents, tree }) => ({ at: newest - hour + 1, parents, tree }));
}

/** A three-way merge of whole files. */
function merged(commits, parents, onConflict, novel) {
  const [ourPast, theirPast] = parents.map((parent) => ancestry(commits, parent));
  const base = commits[Math.max(...[...ourPast].filter((commit) => theirPast.has(commit)))].tree;
  const [ours, theirs] = parents.map((parent) => commits[parent].tree);
  const resolve = (path) => {
    if (theirs[path] === base[path] || theirs[path] === ours[path]) return ours[path];
    if (ours[path] === base[path]) return theirs[path];
    return { ours: ours[path], theirs: theirs[path], rewrite: novel(path) }[onConflict];
  };
  return withFiles({}, Object.fromEntries(PATHS.map((path) => [path, resolve(path)])));
}

function ancestry(commits, tip) {
  const found = new Set([tip]);
  for (const commit of found) for (const parent of commits[commit].parents) found.add(parent);
  return found;
}

function withFiles(tree, files) {
  return Object.fromEntries(Object.entries({ ...tree, ...files }).filter(([, text]) => typeof text === 'string'));
}
