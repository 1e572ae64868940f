import type { Change } from '../history/diffs.js';
import type { Commit, Page } from '../history/page.js';
import { predecessorOf, type Essence } from './essence.js';
import { isEmptyBlob, type Origins } from './origins.js';
import { adjusted, changesIn, listedPaths, type Selection } from './selection.js';

/** What is measured: a facet's part, or one file of it. */
export interface Target {
  selection: Selection;
  essence?: Essence;
}

/** A commit that brought new content. */
export interface Stamp {
  commit: string;
  time: number;
}

/** Some of the target's paths, and the commit at which to look for them next. */
interface Trail {
  commit: string;
  selection: Selection;
}

/**
 * Walks back from a commit to the newest ones that brought a target new content. It finds what `git log -- PATHS` finds,
 * less the commits that only delete, move, copy or empty files, and it follows a file to where it was before a move.
 */
export class Search {
  readonly found: Stamp[] = [];
  trails: Trail[];
  /** The end of a shallow clone, when the search cannot go on without what lies behind it. */
  stuckAt?: Commit;
  /** Why it never got past `stuckAt`. */
  failure?: string;

  constructor(
    private readonly target: Target,
    start: string,
    private readonly wanted = 1,
  ) {
    this.trails = [{ commit: start, selection: target.selection }];
  }

  get isOver(): boolean {
    return this.found.length >= this.wanted || this.trails.length === 0 || this.failure !== undefined;
  }

  /** Goes as far as this page allows. */
  async advance(page: Page, origins: Origins): Promise<void> {
    this.stuckAt = undefined;
    while (!this.isOver) {
      const [trail, commit] = this.newestIn(page);
      if (!trail || !commit) return;
      if (commit.isBoundary) {
        this.stuckAt = commit;
        return;
      }
      const changes = changesIn(commit.diff, trail.selection);
      const same =
        changes.length === 0
          ? commit.parents[0]
          : commit.parents.find(({ diff }) => changesIn(diff, trail.selection).length === 0);
      if (same) {
        trail.commit = same.id;
        continue;
      }
      const { trails, sources } = await this.passThrough(commit, trail.selection, changes, { page, origins });
      this.trails = [...this.trails.filter((other) => other !== trail), ...trails];
      if (!sources.every(page.covers)) return;
    }
  }

  /** A page is in date order, so a commit that is not on it is older than those that are. */
  private newestIn(page: Page): [Trail, Commit] | [] {
    let newest: [Trail, Commit] | [] = [];
    for (const trail of this.trails) {
      const commit = page.commits.get(trail.commit);
      if (commit && commit.time > (newest[1]?.time ?? -Infinity)) newest = [trail, commit];
    }
    return newest;
  }

  /** Notes the commit if it brought new content, and sends each path on to the parent that its content came from. */
  private async passThrough(commit: Commit, selection: Selection, changes: Change[], at: Surroundings) {
    const handed = commit.parents.map((): string[] => []);
    const taken: string[] = [];
    const sources: string[] = [];
    let isNews = false;
    for (const change of changes) {
      const side = commit.parents.findIndex(({ diff }) => !diff.has(change.path));
      if (side > 0) {
        handed[side]?.push(change.path);
        taken.push(change.path);
      } else if (change.after && !isEmptyBlob(change.after)) {
        const origin = await this.originOf({ ...change, after: change.after }, commit, selection, at.origins);
        if (origin) {
          if (origin.side > 0 || !selection.matches(origin.path)) handed[origin.side]?.push(origin.path);
          sources.push(origin.path);
        } else if (!isNews && !(await this.isCosmetic({ ...change, after: change.after }, commit, at))) {
          isNews = true;
          if (this.found.at(-1)?.commit !== commit.id) this.found.push({ commit: commit.id, time: commit.time });
          if (this.isOver) break;
        }
      }
    }
    const trails = commit.parents.flatMap(({ id }, side): Trail[] => {
      const paths = handed[side] ?? [];
      const onward = side === 0 ? adjusted(selection, paths, taken) : listedPaths(paths);
      return onward.roots.length > 0 ? [{ commit: id, selection: onward }] : [];
    });
    return { trails, sources };
  }

  private async originOf({ path, after }: Written, commit: Commit, selection: Selection, origins: Origins) {
    const whole = this.target.selection;
    const facet = selection === whole ? whole : union(whole, selection);
    for (const [side, parent] of commit.parents.entries()) {
      const isAdded = !parent.diff.get(path)?.before;
      const source =
        (await origins.copiedFrom(after, parent, facet)) ??
        (isAdded ? await origins.movedFrom(after, commit.id, parent.id) : undefined);
      if (source !== undefined) return { side, path: source };
    }
    return undefined;
  }

  /** Whether only ignored fields changed. */
  private async isCosmetic(
    { path, before, after }: Written,
    commit: Commit,
    { page, origins }: Surroundings,
  ): Promise<boolean> {
    const { essence, selection } = this.target;
    const parent = commit.parents[0];
    if (!essence || !parent) return false;
    const earlier = before ?? predecessorOf(path, await origins.treeAt(parent.id, selection), selection);
    const upcoming = () =>
      [...page.commits.values()]
        .filter(({ time }) => time <= commit.time)
        .flatMap(({ diff }) => changesIn(diff, selection).flatMap((change) => [change.after, change.before]))
        .filter((blob) => blob !== undefined);
    return earlier !== undefined && essence.isSame(path, earlier, after, upcoming);
  }
}

type Written = Change & { after: string };

interface Surroundings {
  page: Page;
  origins: Origins;
}

function union(a: Selection, b: Selection): Selection {
  return { roots: [...a.roots, ...b.roots], matches: (path) => a.matches(path) || b.matches(path), isListed: false };
}
