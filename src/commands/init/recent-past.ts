import type { Replay } from '../../findings/replay.js';
import type { Policy } from '../../policy/policy.js';
import { landingDay } from '../../series/version.js';
import { uniqueBy } from '../../util/collections.js';
import { sum } from '../../util/statistics.js';
import { DAY } from '../../util/time.js';
import { replay } from '../replay/index.js';
import type { Session } from '../session.js';
import type { ProposedFacet } from './propose.js';

/** The spans to replay, in days. The first that is cheap enough is taken. */
const SPANS = [365, 90, 30];
const SHORTEST_SPAN = 7;
const BUDGET = 48 * 2 ** 20;
/** Judging a version costs as much as reading this many bytes, however small it is. */
const LEAST_COST = 12 * 2 ** 10;

/** Replays the last year, or less of it where that would take long. */
export async function replayRecentPast(session: Session, policy: Policy, facets: ProposedFacet[]): Promise<Replay> {
  const { now } = session;
  const files = facets.flatMap((facet) => facet.files);
  const { store } = await session.repository();
  const sizes = await store.sizesOf(new Set(files.flatMap(({ versions }) => versions[0]?.blob ?? [])));
  // A replay judges every version, and reads about one of each file a day.
  const reads = files.flatMap(({ versions }) => {
    const size = sizes.get(versions[0]?.blob ?? '') ?? 0;
    const read = new Set(uniqueBy(versions, landingDay));
    return versions.map((version) => ({ step: version.step, cost: LEAST_COST + (read.has(version) ? size : 0) }));
  });
  const costOf = (days: number) =>
    sum(reads.filter(({ step }) => step.landedAt >= now - days * DAY).map(({ cost }) => cost));
  return replay(session, policy, {
    since: now - (SPANS.find((days) => costOf(days) <= BUDGET) ?? SHORTEST_SPAN) * DAY,
  });
}
