import { HistoryUnavailable } from '../history/git.js';
import type { Commit, Page } from '../history/page.js';
import { Search, type Target } from './search.js';
import type { Searcher } from './searcher.js';
import { changesIn } from './selection.js';

export interface TimelineSubject {
  target: Target;
  /** Its files at HEAD. */
  files: string[];
  /** Each must match a file, or the subject counts as missing. */
  demands: { matches: (file: string) => boolean }[];
}

/** A stretch of time in which the guard would have found the same last change. */
export interface Era {
  from: number;
  /** Unset while the subject lacked a file or content. */
  changedAt?: number;
}

/** For each subject, what the guard would have found at each state of the branch: oldest first, from its first file. */
export async function readTimeline(subjects: TimelineSubject[], page: Page, searcher: Searcher): Promise<Era[][]> {
  const branch = statesOfBranch(page, searcher.repository.head);
  const plans = subjects.map(({ target, files, demands }) => {
    const held = demands.map(({ matches }) => ({ matches, count: files.filter(matches).length }));
    const states: { from: number; search?: Search }[] = [];
    for (const { commit, from } of branch) {
      const changes = changesIn(commit.diff, target.selection);
      if (changes.length === 0) continue;
      states.push({ from, search: held.every(({ count }) => count > 0) ? new Search(target, commit.id) : undefined });
      for (const demand of held) {
        for (const { path, before, after } of changes)
          if (demand.matches(path)) demand.count += Number(Boolean(before)) - Number(Boolean(after));
      }
    }
    return states.reverse();
  });

  const searches = plans.flat().flatMap(({ search }) => search ?? []);
  await searcher.complete(searches, { page });
  const failure = searches.find((search) => search.failure)?.failure;
  if (failure) throw new HistoryUnavailable(failure);
  return plans.map((states) => {
    const birth = states.findIndex(({ search }) => search);
    return states
      .slice(birth < 0 ? states.length : birth)
      .map(({ from, search }) => ({ from, changedAt: search?.found[0]?.time }));
  });
}

/** HEAD and its first parents, each with the time from which the branch held it. A child's date may lie before its parent's. */
function statesOfBranch({ commits }: Page, head: string): { commit: Commit; from: number }[] {
  const states = [];
  let from = Infinity;
  for (let commit = commits.get(head); commit; commit = commits.get(commit.parents[0]?.id ?? '')) {
    from = Math.min(from, commit.time);
    states.push({ commit, from });
  }
  return states;
}
