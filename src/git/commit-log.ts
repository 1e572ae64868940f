import { LIMITS } from '../sources/limits.js';
import { formatNumber } from '../util/text.js';
import { NO_CHANGES, readDiffs, type Diff, type Edge } from './diffs.js';
import { HistoryUnavailable } from './git.js';
import { readPage, type Commit, type Page } from './page.js';
import type { Repository } from './repository.js';

const LONGEST_PAGE = 8192;
/** A page holds about this many changes at most, so that little is read in vain where each commit changes many files. */
export const PAGE_CHANGES = 200_000;

/** The clone ends here, and the caller did not want more fetched. */
export class NotAtHand extends HistoryUnavailable {}

/** A repository's commits, with what they changed below some paths. They are read ahead, in pages that grow. */
export class CommitLog {
  /** Whether to fetch what lies behind the end of a shallow clone. */
  mayFetch = true;
  private readonly paths: string[];
  private readonly commits = new Map<string, Commit>();
  private readonly arrivalsAndDepartures = new Map<string, Diff>();
  /** Those that were read since git was last asked what commits added or deleted. */
  private unasked: Commit[] = [];
  private page?: Page;
  private size: number;
  private changes = 0;

  constructor(
    readonly repository: Repository,
    paths: Iterable<string>,
    private readonly firstPageSize = 16,
  ) {
    this.paths = [...paths];
    this.size = firstPageSize;
  }

  /** Throws HistoryUnavailable if its parents are out of reach. */
  async commit(id: string): Promise<Commit> {
    const { store } = this.repository;
    if (store.view.boundary.has(id)) {
      if (!this.mayFetch) throw new NotAtHand('the clone is shallow');
      await store.reachBehind(id);
    }
    return this.peek(id);
  }

  /** Never fetches, so the commit may be marked `isBoundary`. */
  async peek(id: string): Promise<Commit> {
    const { store } = this.repository;
    const known = this.commits.get(id);
    if (known && (!known.isBoundary || store.view.boundary.has(id))) return known;

    if (this.changes > LIMITS.changes) throw new HistoryUnavailable(tooManyChanges());
    this.page = await readPage(store, { tips: [id], paths: this.paths, size: this.size });
    let changes = 0;
    for (const commit of this.page.commits.values()) {
      changes += commit.diff.size;
      if (!this.commits.has(commit.id)) this.changes += commit.diff.size;
      this.commits.set(commit.id, commit);
      this.unasked.push(commit);
    }
    // A search usually ends soon, and sometimes has far to go.
    if (this.page.commits.size === this.size)
      this.size = Math.min(LONGEST_PAGE, Math.ceil(this.size * Math.min(8, PAGE_CHANGES / changes)));
    const read = this.commits.get(id);
    if (!read) throw new HistoryUnavailable(`git does not have the commit ${id}`);
    return read;
  }

  /** From now on, the diffs cover this path too. */
  follow(path: string): void {
    if (this.page?.covers(path)) return;
    this.paths.push(path.replace(/\/.*/s, ''));
    this.commits.clear();
    this.unasked = [];
    this.changes = 0;
    this.page = undefined;
    this.size = this.firstPageSize;
  }

  /**
   * The files that a commit added or deleted anywhere in the repository. A move shows only without the paths, so this
   * asks git again, once for all the commits that were read ahead.
   */
  async addedAndDeleted(commit: Commit, side: number): Promise<Diff> {
    const parent = commit.parents[side];
    if (!parent) return NO_CHANGES;
    if (this.paths.every((path) => path === '')) return parent.diff;

    const key = [commit.id, parent.id].join();
    if (!this.arrivalsAndDepartures.has(key)) {
      const edges = [commit, ...this.unasked.splice(0)].flatMap(({ id, parents }) =>
        parents.filter(({ diff }) => addsOrDeletes(diff)).map((other): Edge => [id, other.id]),
      );
      const unread = edges.filter((edge) => !this.arrivalsAndDepartures.has(edge.join()));
      const diffs = await readDiffs(this.repository.store.view.reader, unread, ['--diff-filter=AD']);
      unread.forEach((edge, index) => this.arrivalsAndDepartures.set(edge.join(), diffs[index] ?? NO_CHANGES));
    }
    return this.arrivalsAndDepartures.get(key) ?? NO_CHANGES;
  }
}

function addsOrDeletes(diff: Diff): boolean {
  for (const { before, after } of diff.values()) if (!before || !after) return true;
  return false;
}

function tooManyChanges(): string {
  return `the history has more changes than the limit of ${formatNumber(LIMITS.changes)}, so check fewer files in one run`;
}
