import { counted, formatDuration } from '../findings/wording.js';
import type { Measurement } from './measure.js';
import { Search } from './search.js';
import type { Searchers } from './searcher.js';

const CHANGES_SAMPLED = 11;
const FEWEST_GAPS = 3;

/** For each stale unit, sentences on how unusual its silence is. Nothing is fetched for them. */
export async function describeCircumstances(
  stale: Measurement[],
  searchers: Searchers,
): Promise<Map<Measurement, string[]>> {
  const described = new Map<Measurement, string[]>();
  for (const measurement of stale) {
    if (!measurement.stamp) continue;
    const { piece, commit } = measurement.stamp;
    const { repository } = piece.part;
    // Comparing versions without their ignored fields could mean downloading them.
    const search = new Search(piece, commit, piece.essence && repository.store.isBorrowing ? 0 : CHANGES_SAMPLED);
    await (await searchers.for(repository)).complete([search], { mayDeepen: false });
    const gaps = gapsBetween(search.found.map(({ time }) => time));
    const landed = await repository.commitsSince(commit);
    described.set(measurement, [
      ...(gaps.length >= FEWEST_GAPS ? [`It usually changes every ${formatDuration(quantile(gaps, 0.5))}.`] : []),
      ...(landed > 0 ? [`${counted(landed, 'commit')} landed elsewhere since.`] : []),
    ]);
  }
  return described;
}

/** Oldest first, whatever the order of the times. */
export function gapsBetween(times: readonly number[]): number[] {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted.slice(1).map((time, index) => time - (sorted[index] ?? time));
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? NaN;
}
