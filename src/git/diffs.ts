import { nameFromBytes } from '../sources/names.js';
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

/** The diff of each edge, from one call. A change of mode alone is left out. */
export async function readDiffs(git: Git, edges: Edge[], flags: string[]): Promise<Diff[]> {
  if (edges.length === 0) return [];
  const input = asLines(edges.map((edge) => edge.join(' ').trim()));

  const diffs: (Map<string, Change> | undefined)[] = [];
  let entry: string[] | undefined;
  await git.eachField([...DIFF_TREE, ...flags], { input, encoding: 'latin1' }, (field) => {
    if (entry) {
      const [modeBefore, modeAfter, idBefore, idAfter] = entry;
      const before = modeBefore?.startsWith('100') ? idBefore : undefined;
      const after = modeAfter?.startsWith('100') ? idAfter : undefined;
      const path = nameFromBytes(field);
      if (before !== after) (diffs[diffs.length - 1] ??= new Map()).set(path, { path, before, after });
      entry = undefined;
    } else if (field.startsWith(':')) entry = field.slice(1).split(' ');
    else diffs.push(undefined);
  });
  return diffs.map((diff) => diff ?? NO_CHANGES);
}
