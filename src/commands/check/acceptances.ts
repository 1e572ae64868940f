import type { AcceptanceStatus } from '../../findings/report.js';
import { eachChangedFile, firstParents } from '../../git/changed-files.js';
import { asLines, type Git } from '../../git/git.js';
import { readLog, type LogEntry } from '../../git/page.js';
import type { Repository } from '../../git/repository.js';
import { doWithout } from '../../git/unavailable.js';
import type { GuardResult } from '../../guards/guard.js';
import { ACCEPT_TRAILER, acceptancesIn, type Acceptance } from '../../series/acceptances.js';
import type { FacetPart } from '../../series/facet-files.js';
import type { FacetPast } from '../../series/facet-past.js';
import { groupBy } from '../../util/collections.js';
import { DAY } from '../../util/time.js';

const RECENTLY = 14 * DAY;
const MOST_SHOWN = 50;
const MOST_COMMITS_READ = 1000;

/** Newest first, in the commits that some revisions take in. */
export async function readAcceptances(git: Git, tips: string[], flags: string[] = []): Promise<Acceptance<LogEntry>[]> {
  const search = ['--fixed-strings', '--regexp-ignore-case', `--grep=${ACCEPT_TRAILER}:`];
  return (await readLog(git, asLines(tips), [...search, ...flags])).flatMap(acceptancesIn);
}

/** In as much history as the guards needed. It fetches nothing. */
export async function recentAcceptances(pasts: FacetPast[], now: number): Promise<AcceptanceStatus[]> {
  const found: AcceptanceStatus[] = [];
  const hasSeenNone = ({ timeline }: FacetPast) =>
    timeline.reached < now - RECENTLY && timeline.acceptances.length === 0;
  const unsure = groupBy(pasts, ({ part }) => part.repository).filter((own) => !own.some(hasSeenNone));
  for (const own of unsure) found.push(...((await recentIn(own[0].part.repository, own, now).catch(doWithout)) ?? []));
  return found.sort((a, b) => b.time - a.time);
}

/** A commit accepts only the files of its own repository, so the remedy names one that lies inside the checkout. */
export function sayWhereToAccept(results: GuardResult[], parts: FacetPart[]): void {
  const innermostFirst = [...new Set(parts.map(({ prefix }) => prefix))].sort((a, b) => b.length - a.length);
  for (const subject of results.flatMap(({ subjects }) => subjects)) {
    for (const found of subject.problems) {
      const file = found.vanished?.[0] ?? subject.file ?? found.file;
      const folder = found.accept && innermostFirst.find((prefix) => file?.startsWith(prefix));
      if (!folder) continue;
      found.acceptIn = folder.slice(0, -1);
      found.remedy += ` Commits for this data belong in the repository at ${found.acceptIn}.`;
    }
  }
}

async function recentIn(repository: Repository, pasts: FacetPast[], now: number): Promise<AcceptanceStatus[]> {
  const { reader } = repository.store.view;
  const since = (time: number) => `--max-age=${Math.max(0, Math.floor(time / 1000))}`;
  const recent = (await readAcceptances(reader, [repository.head], [since(now - RECENTLY)])).slice(0, MOST_SHOWN);
  if (recent.length === 0) return [];

  const paths = [
    ...(await repository.tree()).keys(),
    ...pasts.flatMap(({ part }) => part.files.map(({ path }) => path)),
  ];
  const unmatched = new Set(recent.filter(({ matches }) => !paths.some((path) => matches(path, 'deletion'))));
  if (unmatched.size > 0) {
    // What is accepted may be that a file is gone.
    const range = [`--max-count=${MOST_COMMITS_READ}`, since(now - 4 * RECENTLY), repository.head];
    const edges = (await firstParents(reader, range)).map(({ edge }) => edge);
    await eachChangedFile(reader, edges, ['--diff-filter=D'], (file) => {
      for (const acceptance of unmatched) if (acceptance.matches(file, 'deletion')) unmatched.delete(acceptance);
    });
  }
  return recent.map((one) => ({
    path: one.text,
    commit: one.commit.id,
    time: one.commit.time,
    matchesFile: !unmatched.has(one),
  }));
}
