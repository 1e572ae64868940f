import type { Change } from '../git/diffs.js';
import type { Commit, Page } from '../git/page.js';
import type { Essence } from './essence.js';
import type { Origins } from './origins.js';
import { provenanceOf } from './provenance.js';
import { adjusted, changesIn, listedPaths, union, type Selection } from './selection.js';
import type { Shortcuts } from './shortcuts.js';

/** What is measured: a facet's part, or one file of it. */
export interface Target {
  selection: Selection;
  essence?: Essence;
}

/** A commit that brought new content. */
export interface Stamp {
  commit: string;
  time: number;
  /** The target's paths, with those that its files had then. */
  selection: Selection;
}

/**
 * Walks back from a commit to the newest ones that brought a target new content. It finds what `git log -- PATHS`
 * finds, less the commits that only delete, move, copy or empty files, and it follows a file to where it was before a
 * move.
 */
export class Search {
  readonly found: Stamp[] = [];
  /**
   * The commits to look at next, each with the paths to look for. A merge splits a trail, and a fork joins it again.
   */
  readonly trails = new Map<string, Selection>();
  /** The end of a shallow clone, when the search cannot go on without what lies behind it. */
  stuckAt?: Commit;
  /** Why it never got past `stuckAt`. */
  failure?: string;

  constructor(
    private readonly target: Target,
    start: string,
    private readonly wanted = 1,
  ) {
    this.follow(start, target.selection);
  }

  get isOver(): boolean {
    return this.found.length >= this.wanted || this.trails.size === 0 || this.failure !== undefined;
  }

  /** Goes as far as this page allows. */
  async advance(page: Page, origins: Origins, shortcuts: Shortcuts): Promise<void> {
    this.stuckAt = undefined;
    for (let next = this.newestIn(page); next && !this.isOver; next = this.newestIn(page)) {
      const { commit, selection } = next;
      if (commit.isBoundary) {
        this.stuckAt = commit;
        return;
      }
      this.trails.delete(commit.id);
      const onward = this.passOver(commit, selection, shortcuts);
      if (onward) this.follow(onward, selection);
      // A file that came from outside the page's paths needs a new page.
      else if (!(await this.passThrough(commit, selection, origins)).every(page.covers)) return;
    }
  }

  /** A page is in date order, so a commit that is not on it is older than those that are. */
  private newestIn(page: Page): { commit: Commit; selection: Selection } | undefined {
    let newest;
    for (const [id, selection] of this.trails) {
      const commit = page.commits.get(id);
      if (commit && (!newest || commit.time > newest.commit.time)) newest = { commit, selection };
    }
    return newest;
  }

  /** Where a trail goes next, if some parent of this commit has all of its paths as they are here. */
  private passOver(commit: Commit, selection: Selection, shortcuts: Shortcuts): string | undefined {
    const side = commit.parents.findIndex(({ diff }) => changesIn(diff, selection).length === 0);
    // Several trails go step by step, to keep their order and to meet where they join.
    const maySkip = side === 0 && selection.isListed && this.trails.size === 0;
    const further = maySkip ? shortcuts.skip(commit, selection.roots) : commit;
    return further === commit ? commit.parents[side]?.id : further.id;
  }

  /**
   * Notes the commit if it brought new content, and sends each path on to the parent that its content came from.
   * @returns The paths that it sent on.
   */
  private async passThrough(commit: Commit, selection: Selection, origins: Origins): Promise<string[]> {
    const known = { ...this.target, selection: union(this.target.selection, selection) };
    const handed = commit.parents.map((): string[] => []);
    const merged: string[] = [];
    let isNews = false;
    for (const change of changesIn(commit.diff, selection)) {
      const side = sideWithout(change, commit);
      if (side > 0) {
        handed[side]?.push(change.path);
        merged.push(change.path);
        continue;
      }
      const provenance = await provenanceOf(change, commit, known, origins);
      if (provenance !== 'new') handed[provenance.side]?.push(...provenance.paths);
      else if (!isNews) {
        isNews = true;
        this.found.push({ commit: commit.id, time: commit.time, selection: known.selection });
        if (this.found.length >= this.wanted) return [];
      }
    }
    for (const [side, paths] of handed.entries())
      this.follow(commit.parents[side]?.id, side === 0 ? adjusted(selection, paths, merged) : listedPaths(paths));
    return handed.flat();
  }

  private follow(commit: string | undefined, selection: Selection): void {
    if (commit === undefined || selection.roots.length === 0) return;
    this.trails.set(commit, union(this.trails.get(commit) ?? selection, selection));
  }
}

/** The parent from which a merge took this path as it was, or -1. */
function sideWithout({ path }: Change, { parents }: Commit): number {
  return parents.findIndex(({ diff }) => !diff.has(path));
}
