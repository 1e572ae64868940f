// Asks history about a run of names before the walk meets its files, so that all their versions are taken alike.
import { NotAtHand, type CommitLog } from '../git/commit-log.js';
import type { Commit } from '../git/page.js';
import { doWithout } from '../git/unavailable.js';
import { groupBy } from '../util/collections.js';
import { memoised } from '../util/once.js';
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

/** The patterns whose runs pass their tests, by the first parents of a commit. */
export async function testRuns(tests: Map<string, RunTest>, from: Commit, log: CommitLog): Promise<Set<string>> {
  const passed = new Set<string>();
  const open = new Map([...tests].map(([pattern, test]) => [pattern, { test, writings: [] as Writing[] }]));
  let next: Commit | undefined = from;
  for (const days of DAYS_READ) {
    const since = from.time - days * DAY;
    for (; open.size > 0 && next && next.time >= since; next = await parentOf(next, log))
      for (const [pattern, writing] of writingsOf(next)) open.get(pattern)?.writings.push(writing);
    for (const [pattern, { test, writings }] of open) {
      const verdict = test(writings, next && days !== DAYS_READ.at(-1) ? since : -Infinity);
      if (verdict) passed.add(pattern);
      if (verdict !== undefined) open.delete(pattern);
    }
  }
  return passed;
}

/** By pattern. Where each file has a pattern of its own, a commit is asked about again and again. */
const writingsOf = memoised(({ time, diff }: Commit) => {
  const written = [...diff.values()].filter(({ after }) => after);
  return groupBy(written, ({ path }) => patternOf(path)).map((run): [string, Writing] => [
    patternOf(run[0].path),
    {
      time,
      added: run.filter(({ before }) => !before).map(({ path }) => path),
      rewritten: run.filter(({ before }) => before).map(({ path }) => path),
    },
  ]);
}, new WeakMap());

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
