import type { Facet } from '../../policy/policy.js';
import type { FacetPast } from '../../series/facet-past.js';
import { knownVersions } from '../../series/past.js';
import { ignoresParts } from '../../series/plan.js';
import { deliveryOf, FEWEST_FOR_WARNING, SHORTEST_LIMIT, type Delivery } from '../../series/rhythm.js';
import { isEmpty, type Line, type Series, type Version } from '../../series/version.js';
import { LazyList } from '../../util/lazy-list.js';

/** Where versions must be read to be told apart, a rhythm is learnt from no more changes than this. */
const MOST_COMPARED = 500;

/** What gets an age in one repository: all of a facet's files there, a dated family, or one file. */
export interface Clock {
  facet: Facet;
  past: FacetPast;
  line: Line;
  of: 'facet' | 'family' | 'file';
  /** Its own step, in a replay of a facet that lies in several repositories. */
  asOf?: number;
}

/** With neither a version nor a failure, there never was any content. */
export interface LastChange {
  /** With a failure, the last change is known to be no later than this. */
  version?: Version;
  failure?: string;
}

/**
 * The newest version that brought new content. It is what `git log -1` finds, less the commits that only delete, move,
 * copy, empty or repack files.
 */
export function lastChange(clock: Clock, asOf: number): LastChange {
  const { past, line } = clock;
  const [landed] = changesIn(clock, past.versionsOf(line, asOf));
  if (!landed?.version) return landed ?? { failure: past.failure };
  const { step, commit, series } = landed.version;
  if (landed.failure !== undefined || commit === step.commit || clock.of === 'file') return landed;

  // What a merge brought may be older than what the branch itself got before it.
  let newest = landed;
  const seen = new Set<Series>([series]);
  for (const other of changesIn(clock, past.versionsOf(line, step.index, commit.time))) {
    if (!other.version) return other;
    const isNewer = other.version.commit.time > (newest.version?.commit.time ?? 0);
    if (isNewer && !seen.has(other.version.series)) newest = other;
    seen.add(other.version.series);
  }
  return newest;
}

/** The changes among some versions. It ends at one that has not been read yet, and asks for a growing number more. */
export function* changesIn(clock: Clock, versions: Iterable<Version>): Generator<LastChange> {
  let passed = 0;
  let readAhead: number | undefined;
  for (const version of versions) {
    const verdict = isChange(version, clock);
    if (verdict === undefined) readAhead ??= passed * 3;
    if (readAhead !== undefined && readAhead-- <= 0) return;
    if (readAhead !== undefined) continue;
    passed++;
    if (typeof verdict === 'string') yield { failure: verdict };
    else if (verdict) yield { version, failure: version.isUndated && clock.past.failure };
  }
}

/** Undefined until the versions have been read. A text says why they cannot be. */
export function isChange(version: Version, { facet, past, of }: Clock): boolean | string | undefined {
  if (version.isUndated) return true;
  if (isEmpty(version) || (version.isCopy && of === 'facet')) return false;
  const earlier = version.follows && of !== 'file' ? [version.follows] : version.replaces;
  if (earlier.some(({ blob }) => blob === version.blob)) return false;
  if (earlier.length === 0 || !past.part.planOf(version.path).digest) return true;

  const profiles = [version, ...earlier].map((content) => past.profileOf(content));
  if (profiles.includes(undefined)) return undefined;
  const cause = profiles.find((profile) => profile?.absence?.kind === 'system/git-history')?.absence?.details.cause;
  // What the policy asks to ignore must be compared. Packing is only seen through where that is possible.
  if (typeof cause === 'string') return ignoresParts(facet) ? cause : true;
  const [own, ...others] = profiles.map((profile) => profile?.digest);
  return own === undefined || !others.includes(own);
}

/** A clock's deliveries, newest first, less those of files that have been retired since. */
export function* deliveriesOn(clock: Clock, asOf: number): Generator<Delivery> {
  const { past, line, of } = clock;
  let examined = 0;
  for (const { version, failure } of changesIn(clock, past.versionsOf(line, asOf))) {
    if (!version || failure !== undefined) return;
    if (of !== 'facet' || !isOver(version.series, clock, asOf)) yield deliveryOf(version);
    if (past.part.planOf(version.path).digest && ++examined >= MOST_COMPARED) return;
  }
}

/** Whether a file had a long life, and was then deleted or accepted as it is. Its pace is no longer the facet's. */
function isOver(series: Series, clock: Clock, asOf: number): boolean {
  if (series.deletedAt === undefined && clock.past.acceptances.length === 0) return false;
  const [last] = knownVersions(series, asOf);
  if (!last || last.family) return false;
  if (!(asOf <= (series.deletedAt ?? -1)) && !isRetired(last, last.commit.time + SHORTEST_LIMIT, clock, asOf))
    return false;
  const versions = new LazyList(clock.past.versionsOf(series, asOf));
  return versions.at(FEWEST_FOR_WARNING) !== undefined;
}

/** Whether a commit accepted a file after its deadline had passed. */
export function isRetired({ path }: Version, deadline: number, { past }: Clock, asOf: number): boolean {
  return past.acceptances.some(({ step, matches }) => step.index >= asOf && step.landedAt > deadline && matches(path));
}
