import { isWithin } from '../sources/pattern.js';
import { NO_CHANGES, readDiffs, type Diff, type Edge } from './diffs.js';
import { asLines, linesOf } from './git.js';
import type { ObjectStore } from './object-store.js';
import { pathspecs } from './pathspecs.js';

export interface Commit {
  id: string;
  /** The committer date. */
  time: number;
  /** Where a shallow clone ends: what this commit changed is not known. */
  isBoundary: boolean;
  parents: { id: string; diff: Diff }[];
  /** Against the first parent, or against nothing for a first commit. */
  diff: Diff;
}

interface PageRequest {
  tips: Iterable<string>;
  /** Files and folders. Changes elsewhere may be left out. */
  paths: Iterable<string>;
  /** Default: every commit. */
  size?: number;
  firstParent?: boolean;
  /** Leaves out commits from before this instant. */
  since?: number;
}

/** A stretch of history, newest first, with what each commit changed. */
export interface Page {
  commits: ReadonlyMap<string, Commit>;
  /** Whether changes to this path are in the diffs. */
  covers: (path: string) => boolean;
}

/** Page sizes for a search that usually ends soon and sometimes has far to go. */
export function nextPageSize(size = 2): number {
  return Math.min(size * 8, 8192);
}

/** Two calls of git's plumbing, which no `log.*` or `diff.*` setting can change. */
export async function readPage(store: ObjectStore, request: PageRequest): Promise<Page> {
  const { tips, paths, size, firstParent, since } = request;
  // Another guard may deepen the clone meanwhile, so the boundary is taken together with the reader that it belongs to.
  const { reader, boundary } = store.view;
  const flags = [
    ...(size ? [`--max-count=${size}`] : []),
    ...(firstParent ? ['--first-parent'] : []),
    ...(since !== undefined && since > 0 ? [`--max-age=${Math.floor(since / 1000)}`] : []),
  ];
  const listing = await reader.text(['rev-list', '--timestamp', '--parents', ...flags, '--stdin'], {
    input: asLines(tips),
  });

  const rows = linesOf(listing).map((line) => {
    const [seconds, id = '', ...parents] = line.split(' ');
    return {
      id,
      time: Number(seconds) * 1000,
      isBoundary: boundary.has(id),
      parents: firstParent ? parents.slice(0, 1) : parents,
    };
  });
  const edgesOf = ({ id, isBoundary, parents }: (typeof rows)[number]): Edge[] => {
    if (isBoundary) return [];
    return parents.length > 0 ? parents.map((parent) => [id, parent]) : [[id]];
  };
  const specs = pathspecs(paths);
  const diffs = await readDiffs(reader, rows.flatMap(edgesOf), ['--', ...specs]);

  const commits = new Map<string, Commit>();
  let next = 0;
  for (const row of rows) {
    const own = diffs.slice(next, (next += edgesOf(row).length));
    const parents = row.isBoundary ? [] : row.parents.map((id, index) => ({ id, diff: own[index] ?? NO_CHANGES }));
    commits.set(row.id, { ...row, parents, diff: own[0] ?? NO_CHANGES });
  }
  return { commits, covers: (path) => specs.length === 0 || specs.some((spec) => isWithin(path, spec)) };
}
