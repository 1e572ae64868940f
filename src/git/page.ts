import { isWithin } from '../sources/pattern.js';
import { NO_CHANGES, readDiffs, type Diff, type Edge } from './diffs.js';
import { asLines, GitFailed, pathspecs, type Git, type Setting } from './git.js';
import type { ObjectStore } from './object-store.js';

export interface Commit {
  id: string;
  /** The committer date, as `git log --format=%cI` gives it. */
  time: number;
  author: { name: string; email: string };
  /** The subject and the body. */
  message: string;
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
}

/** A stretch of history, newest first, with what each commit changed. */
export interface Page {
  commits: ReadonlyMap<string, Commit>;
  /** Whether changes to this path are in the diffs. */
  covers: (path: string) => boolean;
}

/** Two calls, which no `log.*` or `diff.*` setting can change. */
export async function readPage(store: ObjectStore, request: PageRequest): Promise<Page> {
  const { tips, paths, size } = request;
  // Another guard may deepen the clone meanwhile, so the boundary is taken together with the reader that it belongs to.
  const { reader, boundary } = store.view;
  const flags = size ? [`--max-count=${size}`] : [];
  const entries = await readLog(reader, asLines(tips), flags);
  const edges: Edge[] = [];
  for (const { id, parents } of entries) {
    if (boundary.has(id)) continue;
    if (parents.length === 0) edges.push([id]);
    for (const parent of parents) edges.push([id, parent]);
  }
  const specs = pathspecs(paths);
  const diffs = await readDiffs(reader, edges, ['--', ...specs]);

  const commits = new Map<string, Commit>();
  let next = 0;
  const nextDiff = () => diffs[next++] ?? NO_CHANGES;
  for (const { id, time, author, message, parents: ids } of entries) {
    const isBoundary = boundary.has(id);
    const parents = isBoundary ? [] : ids.map((parent) => ({ id: parent, diff: nextDiff() }));
    const diff = parents[0]?.diff ?? (isBoundary ? NO_CHANGES : nextDiff());
    commits.set(id, { id, time, author, message, isBoundary, parents, diff });
  }
  return { commits, covers: (path) => specs.length === 0 || specs.some((spec) => isWithin(path, spec)) };
}

export type LogEntry = Pick<Commit, 'id' | 'time' | 'author' | 'message'> & { parents: string[] };

const LOG = ['log', '-z', '--no-show-signature', '--no-follow', '--no-notes', '--no-use-mailmap', '--encoding=UTF-8'];
/** Git refuses a value of these that it does not know, even where a flag overrides it. */
const LOG_SETTINGS: Setting[] = [
  ['log.date', 'default'],
  ['format.pretty', 'medium'],
];
const LATEST_DATE = 8.64e15;

export async function readLog(git: Git, tips: string, flags: string[], date = '%cI'): Promise<LogEntry[]> {
  if (tips === '') return [];
  // No field can hold a NUL: git ends a message at the first one.
  const placeholders = ['%H', '%P', date, '%ct', '%an', '%ae', '%B'];
  const args = [...LOG, `--format=${placeholders.join('%x00')}`, ...flags, '--stdin', '--'];
  const entries: LogEntry[] = [];
  const fields: string[] = [];
  try {
    await git.eachField(args, { input: tips, config: LOG_SETTINGS }, (field) => {
      if (fields.push(field) < placeholders.length) return;
      const [id = '', parents = '', iso = '', seconds = '', name = '', email = '', message = ''] = fields.splice(0);
      const time = commitTime(iso, seconds);
      entries.push({
        id,
        parents: parents ? parents.split(' ') : [],
        time,
        author: { name, email },
        message: message.trimEnd(),
      });
    });
  } catch (error) {
    // Git dies rather than print a local time before 1970, as for a date of zero in an American zone.
    if (date && error instanceof GitFailed && error.message.includes('Timestamp')) return readLog(git, tips, flags, '');
    throw error;
  }
  return entries;
}

/** Git also prints dates that ISO 8601 does not allow, such as a zone of +51:80 or a year of five digits. */
function commitTime(iso: string, seconds: string): number {
  const time = /^\d{4}-.*(Z|[+-]\d\d:\d\d)$/.test(iso) ? Date.parse(iso) : NaN;
  return Number.isNaN(time) ? Math.min(Number(seconds) * 1000 || 0, LATEST_DATE) : time;
}
