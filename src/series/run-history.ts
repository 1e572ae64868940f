// Asks history about a run of names before the walk meets its files, so that all their versions are taken alike.
import { NotAtHand, type CommitLog } from '../git/commit-log.js';
import type { Commit } from '../git/page.js';
import { doWithout } from '../git/unavailable.js';
import { addTo, groupsByKey } from '../util/collections.js';
import { DAY } from '../util/time.js';
import { patternOf } from './dated.js';

/** What one commit wrote of a run. */
export interface Writing {
  time: number;
  added: string[];
  rewritten: string[];
}

/**
 * Undefined while it needs older commits.
 * @param writings Newest first.
 * @param reached They are all that came after this time. It is -Infinity if no more will be read.
 */
export type RunTest = (writings: Writing[], reached: number) => boolean | undefined;

/** How far back each round reads. Most runs are settled by the first. */
const DAYS_READ = [2, 8, 20, 40, 80, 160, 400];

/** What the first parents of a commit wrote. Each is read once, however many pruned runs the walk asks about. */
export class RunHistory {
  /** By the pattern of the names, newest first. */
  private readonly writings = new Map<string, (Writing & { place: number })[]>();
  /** By the ids of the commits, counted from the newest. */
  private readonly places = new Map<string, number>();
  private oldest?: Commit;

  /** The patterns whose runs pass their tests at a commit, which is no newer than any that was asked about before. */
  async passing(tests: Map<string, RunTest>, from: Commit, log: CommitLog): Promise<Set<string>> {
    const start = this.places.get(from.id) ?? this.take(from);
    const passed = new Set<string>();
    const open = new Map(tests);
    for (const days of DAYS_READ) {
      if (open.size === 0) break;
      const since = from.time - days * DAY;
      const reached = (await this.readBack(since, log)) && days !== DAYS_READ.at(-1) ? since : -Infinity;
      for (const [pattern, test] of open) {
        const writings = this.writings.get(pattern)?.filter(({ place, time }) => place >= start && time >= since);
        const verdict = test(writings ?? [], reached);
        if (verdict) passed.add(pattern);
        if (verdict !== undefined) open.delete(pattern);
      }
    }
    return passed;
  }

  /** Says whether history goes on before that time. */
  private async readBack(since: number, log: CommitLog): Promise<boolean> {
    while (this.oldest && this.oldest.time >= since) {
      const parent = await parentOf(this.oldest, log);
      if (!parent) return false;
      this.take(parent);
    }
    return true;
  }

  private take(commit: Commit): number {
    const { id, time, diff } = commit;
    const place = this.places.size;
    const written = [...diff.values()].filter(({ after }) => after);
    for (const [pattern, run] of groupsByKey(written, ({ path }) => patternOf(path))) {
      const added = run.filter(({ before }) => !before).map(({ path }) => path);
      const rewritten = run.filter(({ before }) => before).map(({ path }) => path);
      addTo(this.writings, pattern, { place, time, added, rewritten });
    }
    this.places.set(id, place);
    this.oldest = commit;
    return place;
  }
}

/** Where history is out of reach, the walk itself will say so. */
async function parentOf({ parents: [parent] }: Commit, log: CommitLog): Promise<Commit | undefined> {
  try {
    return parent && (await log.commit(parent.id));
  } catch (error) {
    if (error instanceof NotAtHand) throw error;
    doWithout(error);
    return undefined;
  }
}
