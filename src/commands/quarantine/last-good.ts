// The committed version that stands in for one that is held.
import type { Problem } from '../../findings/problem.js';
import type { GuardContext } from '../../guards/guard.js';
import { Earlier } from '../../series/earlier.js';
import type { FacetPast } from '../../series/facet-past.js';
import { HEAD, WORKING_TREE, type Version } from '../../series/version.js';
import { memoised } from '../../util/once.js';
import { formatDuration } from '../../util/time.js';
import type { ChangedInFacet, Changes } from './changes.js';

/** When each of some changed files was last committed. For a new snapshot, that is the one before it. */
export async function lastCommitted(
  files: string[],
  { ofFacets }: Changes,
  context: GuardContext,
): Promise<Map<string, number | undefined>> {
  const changed = files.flatMap((file) => ofFacets.get(file) ?? []);
  const versions = await lastVersions(changed, context);
  return new Map(
    changed.map(({ file }, index) => [file, versions[index]?.isUndated ? undefined : versions[index]?.commit.time]),
  );
}

/** The files that were deleted to make way for some new ones, such as the snapshot before. They hold the last good data. */
export async function deletedPredecessors(
  files: string[],
  { ofFacets }: Changes,
  context: GuardContext,
): Promise<string[]> {
  if (![...ofFacets.values()].some(({ isDeleted }) => isDeleted)) return [];
  const added = files.flatMap((file) => ofFacets.get(file) ?? []).filter(({ isCommitted }) => !isCommitted);
  const versions = await lastVersions(added, context);
  return added
    .flatMap(({ part }, index) => (versions[index] ? part.prefix + versions[index].path : []))
    .filter((file) => ofFacets.get(file)?.isDeleted);
}

async function lastVersions(changed: ChangedInFacet[], context: GuardContext): Promise<(Version | undefined)[]> {
  const history = await context.history();
  return history.answer(changed, ({ part, path, isDeleted }) =>
    (isDeleted ? lastBeforeDeletion : previous)(path, history.of(part)),
  );
}

function previous(path: string, past: FacetPast): Version | undefined {
  const [present] = past.versionsOf(past.timeline.seriesAt(path), WORKING_TREE);
  return present && new Earlier(present, past, WORKING_TREE).at(0);
}

const deletionsIn = memoised((past: FacetPast) => {
  const [step] = past.stepsOf(WORKING_TREE, -Infinity);
  return new Map(step?.moves.map(({ from, series }) => [from, series]));
}, new WeakMap());

function lastBeforeDeletion(path: string, past: FacetPast): Version | undefined {
  const series = deletionsIn(past).get(path);
  const [last] = series ? past.versionsOf(series, HEAD) : [];
  return last;
}

/** A held file's problem only warns while the last good version is young enough. With none, it stops the line. */
export function tolerated(found: Problem, committedAt: (number | undefined)[], limit: number, now: number): Problem {
  const lastGood = committedAt.reduce<number>(
    (oldest, time = -Infinity) => Math.min(oldest, time),
    found.history?.lastGood?.time ?? Infinity,
  );
  const age = Math.max(0, now - lastGood);
  if (age >= limit) return found;
  const note = `The last good version is ${formatDuration(age)} old, and ${formatDuration(limit)} is tolerated`;
  return { ...found, severity: 'warning', message: `${found.message}. ${note}` };
}
