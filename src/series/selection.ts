import type { Change, Diff } from '../git/diffs.js';

/** The paths that a search through history cares about. */
export interface Selection {
  /** Files and folders that hold them all. */
  roots: readonly string[];
  matches: (path: string) => boolean;
  /** Whether the roots are exactly the paths. */
  isListed: boolean;
}

export function listedPaths(paths: readonly string[]): Selection {
  const set = new Set(paths);
  return { roots: [...set], matches: (path) => set.has(path), isListed: true };
}

/** A path that is both added and removed stays. */
export function adjusted(selection: Selection, added: readonly string[], removed: readonly string[]): Selection {
  if (removed.length === 0 && added.every(selection.matches)) return selection;
  const gained = new Set(added);
  const lost = new Set(removed);
  if (selection.isListed) return listedPaths([...selection.roots.filter((path) => !lost.has(path)), ...added]);
  return {
    roots: [...new Set([...selection.roots, ...added])],
    matches: (path) => gained.has(path) || (!lost.has(path) && selection.matches(path)),
    isListed: false,
  };
}

export function union(a: Selection, b: Selection): Selection {
  if (a === b) return a;
  if (b.isListed) return adjusted(a, b.roots, []);
  if (a.isListed) return adjusted(b, a.roots, []);
  return {
    roots: [...new Set([...a.roots, ...b.roots])],
    matches: (path) => a.matches(path) || b.matches(path),
    isListed: false,
  };
}

export function changesIn(diff: Diff, { roots, matches, isListed }: Selection): Change[] {
  const changes: Change[] = [];
  if (isListed && roots.length <= diff.size) {
    for (const path of roots) {
      const change = diff.get(path);
      if (change) changes.push(change);
    }
  } else {
    for (const change of diff.values()) if (matches(change.path)) changes.push(change);
  }
  return changes;
}
