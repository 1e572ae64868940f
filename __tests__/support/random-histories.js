// Histories for property tests, in the form that histories.js describes.
import fc from 'fast-check';
import { withFiles } from './histories.js';

/** The paths that generated histories use. Facets take some of them, so that files move in and out. */
export const PATHS = ['data/a.txt', 'data/b.txt', 'data/c.txt', 'data/old/a.txt', 'other/a.txt', 'other/b.txt'];

/** What a commit may do to one path. `write` is there thrice, to keep the trees from running empty. */
const EDITS = ['write', 'write', 'write', 'delete', 'move', 'copy', 'empty', 'restore'];

const BRANCHES = 3;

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
