// What `max-age: auto` comes to for an upstream: it is learnt from the commits that brought its run records.
import type { Repositories } from '../../git/repositories.js';
import { Cursor } from '../../policy/cursor.js';
import type { Upstream } from '../../policy/policy.js';
import { readFacet } from '../../policy/sections/facet.js';
import { findFacetFiles, partsIn, type FacetPart } from '../../series/facet-files.js';
import type { FacetPast } from '../../series/facet-past.js';
import { History } from '../../series/history.js';
import { deliveryOf, learnRhythm, type Rhythm } from '../../series/rhythm.js';
import { HEAD } from '../../series/version.js';
import type { GuardContext } from '../guard.js';

/** The files of an upstream's run records in each repository that holds some. An artifact is in none. */
export async function recordParts(
  { name, runRecords: paths }: Upstream,
  repositories: Repositories,
  now: number,
): Promise<FacetPart[]> {
  const facet = { ...(await readFacet(name, { paths: [], records: false }, new Cursor(now))), paths };
  return partsIn(await findFacetFiles([facet], repositories));
}

export async function learnRunRhythm(
  upstream: Upstream,
  { repositories, checkout, profiler, now }: GuardContext,
): Promise<Rhythm | undefined> {
  const parts = await recordParts(upstream, repositories, now);
  const history = await History.open(parts, { checkout, profiler, now });
  const [rhythm] = await history.answer(parts, (part) => rhythmUpTo(history.of(part)));
  return rhythm;
}

export function rhythmUpTo(past: FacetPast, time = Infinity): Rhythm | undefined {
  function* deliveries() {
    for (const version of past.versionsOf(past.timeline.all, HEAD))
      if (version.step.landedAt <= time && !version.isUndated) yield deliveryOf(version);
  }
  return learnRhythm(deliveries());
}
