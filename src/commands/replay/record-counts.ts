import type { RecordCount } from '../../findings/replay.js';
import { formatOf } from '../../formats/index.js';
import type { Profile } from '../../profile/profile.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { FileState } from '../../series/file-states.js';
import type { History } from '../../series/history.js';
import type { Content, Series } from '../../series/version.js';
import { firstIndexWhere } from '../../util/collections.js';

/** From this time on a file held this, or no longer counted. */
interface Change {
  time: number;
  series: Series;
  content?: Content;
}

/**
 * How many records a facet had, at `since` and after each change. Of a dated family only the newest file counts. These
 * are the profiles that the content checks have read. Empty if none of its files has records.
 */
export async function recordCounts(
  parts: { past: FacetPast; states: FileState[][] }[],
  history: History,
  since: number,
): Promise<RecordCount[]> {
  const changes = parts
    .flatMap(({ past, states }) =>
      states.flatMap((own) => changesOf(own, since)).map((change) => ({ ...change, past })),
    )
    .sort((a, b) => a.time - b.time);
  const counts = await history.answer(changes, ({ past, content }) => content && countOf(past.profileOf(content)));
  if (!counts.some(Boolean)) return [];

  const held = new Map<Series, number | null | undefined>();
  const totals = new Map<number, number | null>();
  let [total, unknown] = [0, 0];
  for (const [index, { time, series }] of changes.entries()) {
    const [before, after] = [held.get(series), counts[index]];
    held.set(series, after);
    total += (after ?? 0) - (before ?? 0);
    unknown += Number(after === null) - Number(before === null);
    totals.set(time, unknown > 0 ? null : total);
  }
  return [...totals].map(([time, count]) => ({ time, count }));
}

/** A version that does not parse has no records. One that cannot be had has an unknown number. */
function countOf(profile: Profile | undefined): number | null {
  return !profile || profile.absence ? null : (profile.count ?? 0);
}

/** One file's changes, beginning with what it held at `since`. */
function changesOf(states: FileState[], since: number): Change[] {
  const read = states.filter(({ version, delivered }) => !(delivered && version?.isSkipped));
  const start = Math.max(0, firstIndexWhere(read, ({ step }) => step.landedAt > since) - 1);
  return read.slice(start).map(({ step, series, path, version }) => {
    const isFollowed = step.index <= (series.followedAt ?? -1);
    const content = path && version && !isFollowed && formatOf(path).records ? { path, blob: version.blob } : undefined;
    return { time: Math.max(since, step.landedAt), series, content };
  });
}
