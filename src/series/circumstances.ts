import { gapsBetween, quantile } from '../util/statistics.js';
import { counted } from '../util/text.js';
import { formatDuration } from '../util/time.js';
import type { Measurement } from './measure.js';
import { Search } from './search.js';
import type { Searchers } from './searcher.js';

const CHANGES_SAMPLED = 11;
const FEWEST_GAPS = 3;

/**
 * For each stale unit, sentences (without their full stops) on how unusual its silence is. Nothing is fetched for them.
 */
export async function describeCircumstances(
  stale: Measurement[],
  searchers: Searchers,
): Promise<Map<Measurement, string[]>> {
  const tasks = stale.flatMap((measurement) => {
    if (!measurement.stamp) return [];
    const { piece, commit, selection } = measurement.stamp;
    const { essence, part } = piece;
    // Comparing versions without their ignored fields could mean downloading them.
    const wanted = essence && part.repository.store.isBorrowing ? 0 : CHANGES_SAMPLED;
    return {
      measurement,
      commit,
      repository: part.repository,
      search: new Search({ selection, essence }, commit, wanted),
    };
  });
  await searchers.complete(tasks, { mayDeepen: false });

  const described = new Map<Measurement, string[]>();
  for (const { measurement, commit, repository, search } of tasks) {
    const gaps = gapsBetween(search.found.map(({ time }) => time));
    const landed = await repository.commitsSince(commit);
    described.set(measurement, [
      ...(gaps.length >= FEWEST_GAPS ? [`It usually changes every ${formatDuration(quantile(gaps, 0.5))}`] : []),
      ...(landed > 0 ? [`Since then, ${counted(landed, 'other commit')} landed`] : []),
    ]);
  }
  return described;
}
