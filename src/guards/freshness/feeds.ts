import type { Facet } from '../../policy/policy.js';
import { isOfItsTime } from '../../series/dated.js';
import type { FacetPast } from '../../series/facet-past.js';
import { WORKING_TREE, type Line } from '../../series/version.js';
import type { Clock } from './last-change.js';
import { LONGEST_LATE, type Feed } from './late-file.js';

/** A line with a clock of its own, and the name that it goes by. A facet may have very many. */
type Named = Pick<Feed, 'file'> & Pick<Clock, 'line' | 'of'>;

/** The files of a facet that have clocks of their own. A dated family has one, so its finished members are not late. */
export function feedsOf(facet: Facet, { timeline, part }: FacetPast, asOf: number, now: number): Named[] {
  if (facet.each === false) return [];
  const feeds = new Map<Line, Named>();
  const newest = new Map<Line, number>();
  for (const { file, path, blob, isCommitted } of part.files) {
    if (!(asOf === WORKING_TREE ? blob : isCommitted)) continue;
    const add = (line: Line, of: Clock['of']) => feeds.set(line, { file, line, of });
    const dated = timeline.names.dateOf(path);
    // To look for a recent version of a family that has none would take a year of history.
    const isRecent =
      dated && (dated.period !== 'year' || [now, now - LONGEST_LATE].some((time) => isOfItsTime(dated, time)));
    const family = isRecent && timeline.familyLine(dated.family);
    if (family && dated.time >= (newest.get(family) ?? -Infinity)) {
      newest.set(family, dated.time);
      add(family, 'family');
    }
    // Only its versions show whether a number that looks like a year or a short date is one.
    if (!dated || dated.period === 'year' || dated.mayBe) add(timeline.seriesAt(path), 'file');
  }
  return [...feeds.values()];
}
