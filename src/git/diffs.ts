import { nameFromBytes } from '../sources/names.js';
import { allOf } from '../util/promises.js';
import { detached } from '../util/text.js';
import { asLines, type Git } from './git.js';

/** One path's difference between two commits. A side on which the path is not a regular file is undefined. */
export interface Change {
  path: string;
  before?: string;
  after?: string;
  /** Why the file in the working tree could not be read, as an error code. `after` is then the same as `before`. */
  unreadable?: string;
}

export type Diff = ReadonlyMap<string, Change>;

export const NO_CHANGES: Diff = new Map();

/** A commit, and the parent to compare it with. A first commit has none. */
export type Edge = [commit: string, parent?: string];

const DIFF_TREE = ['diff-tree', '--stdin', '-r', '-z', '--raw', '--root', '--always', '--no-renames', '--no-abbrev'];

/** Git compares on one core, so more edges than this are shared between two calls. */
const WORTH_HALVING = 1000;

/** The diff of each edge. A change of mode alone is left out. */
export async function readDiffs(git: Git, edges: Edge[], flags: string[]): Promise<Diff[]> {
  const half = edges.length > WORTH_HALVING ? edges.length >> 1 : 0;
  const parts = [edges.slice(0, half), edges.slice(half)].filter(({ length }) => length > 0);
  return (await allOf(parts.map((part) => compare(git, part, flags)))).flat();
}

async function compare(git: Git, edges: Edge[], flags: string[]): Promise<Diff[]> {
  const input = asLines(edges.map((edge) => edge.join(' ').trim()));

  const diffs: (Map<string, Change> | undefined)[] = [];
  const latest = new Map<string, Change>();
  let entry: string | undefined;
  await git.eachField([...DIFF_TREE, ...flags], { input, encoding: 'latin1' }, (field) => {
    if (entry) {
      const path = nameFromBytes(field);
      const change = changeOf(entry, path, latest.get(path));
      latest.set(change.path, change);
      if (change.before !== change.after) (diffs[diffs.length - 1] ??= new Map()).set(change.path, change);
      entry = undefined;
    } else if (field.startsWith(':')) entry = field;
    else diffs.push(undefined);
  });
  return diffs.map((diff) => diff ?? NO_CHANGES);
}

/**
 * @param entry As in ":100644 100644 BEFORE AFTER M".
 * @param later The same file's next change. Sharing its texts halves the memory that a long history takes.
 */
function changeOf(entry: string, path: string, later?: Change): Change {
  const length = (entry.length - 18) / 2;
  const before = entry.startsWith('100', 1) ? entry.slice(15, 15 + length) : undefined;
  const after = entry.startsWith('100', 8) ? entry.slice(16 + length, -2) : undefined;
  return {
    path: later?.path ?? detached(path),
    before: before && detached(before),
    after: after === later?.before ? later?.before : after && detached(after),
  };
}
