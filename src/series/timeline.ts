import type { Change } from '../git/diffs.js';
import { HistoryUnavailable } from '../git/git.js';
import type { Commit, Page } from '../git/page.js';
import { groupBy } from '../util/collections.js';
import type { Essence } from './essence.js';
import { Search, type Target } from './search.js';
import type { Searcher } from './searcher.js';
import { changesIn, type Selection } from './selection.js';

const READ_AHEAD = 512;

/** A commit that changed some paths on the branch itself. */
interface Step {
  commit: Commit;
  /** From when the branch held it. */
  from: number;
  changes: Change[];
}

/** The time from one step to the next, in which the guard would have found the same. */
export interface Era extends Step {
  /** Whether every demanded path matched a file. */
  hasFiles: boolean;
  /** Unset until it is dated, and if no commit gave the files content. */
  changedAt?: number;
}

/** The steps among HEAD and its first parents, newest first. */
export function stepsOf({ commits }: Page, head: string, selection: Selection): Step[] {
  const steps = [];
  let from = Infinity;
  for (let commit = commits.get(head); commit; commit = commits.get(commit.parents[0]?.id ?? '')) {
    // A child's date may lie before its parent's.
    from = Math.min(from, commit.time);
    const changes = changesIn(commit.diff, selection);
    if (changes.length > 0) steps.push({ commit, from, changes });
  }
  return steps;
}

/** The steps of each file that there ever was. */
export function stepsByFile(steps: Step[]): Map<string, Step[]> {
  const singles = steps.flatMap((step) =>
    step.changes.map((change) => ({ ...step, changes: [change], path: change.path })),
  );
  return new Map(groupBy(singles, ({ path }) => path).map((own) => [own[0].path, own]));
}

/** Oldest first, from when every demand was first met. */
export function erasOf(steps: Step[], demands: { matches: (file: string) => boolean }[]): Era[] {
  const held = demands.map(({ matches }) => ({ matches, count: 0 }));
  const eras: Era[] = [];
  for (const step of steps.toReversed()) {
    for (const demand of held) {
      for (const { path, before, after } of step.changes)
        if (demand.matches(path)) demand.count += Number(Boolean(after)) - Number(Boolean(before));
    }
    const hasFiles = held.every(({ count }) => count > 0);
    if (hasFiles || eras.length > 0) eras.push({ ...step, hasFiles });
  }
  return eras;
}

/** Gives each era its `changedAt`, by the search that the guard would have made from its commit. */
export async function dateEras(
  timelines: { target: Target; eras: Era[] }[],
  page: Page,
  searcher: Searcher,
): Promise<void> {
  const searches = new Map<Era, Search>();
  for (const { target, eras } of timelines) {
    let search: Search | undefined;
    for (const [index, era] of eras.entries()) {
      // Without this, every run of a frozen feed would walk back through all the runs before it.
      const isAsBefore =
        target.essence && (await isCosmetic(era, target.essence, () => eras.slice(index, index + READ_AHEAD)));
      if (!era.hasFiles) search = undefined;
      else if (!search || !isAsBefore) search = new Search(target, era.commit.id);
      if (search) searches.set(era, search);
    }
  }
  await searcher.complete([...new Set(searches.values())], { page });
  for (const [era, { found, failure }] of searches) {
    if (failure) throw new HistoryUnavailable(failure);
    era.changedAt = found[0]?.time;
  }
}

async function isCosmetic({ commit, changes }: Step, essence: Essence, ahead: () => Step[]): Promise<boolean> {
  if (commit.parents.length !== 1) return false;
  const upcoming = () => ahead().flatMap((step) => step.changes.flatMap(({ after }) => after ?? []));
  for (const { path, before, after } of changes)
    if (!before || !after || !(await essence.isSame(path, before, after, upcoming))) return false;
  return true;
}
