import type { Facet } from '../../policy/policy.js';
import { dateOf } from '../../series/dated.js';
import type { FacetPast } from '../../series/facet-past.js';
import { WORKING_TREE, type Line } from '../../series/version.js';
import type { Clock } from './last-change.js';
import type { Feed } from './late-file.js';

/** The files of a facet that have clocks of their own. A dated family has one, so its finished members are not late. */
export function feedsOf(facet: Facet, past: FacetPast, asOf: number): Feed[] {
  if (facet.each === false) return [];
  const { timeline, part } = past;
  const feeds = new Map<Line, Feed & { time: number }>();
  for (const { file, path, blob, isCommitted } of part.files) {
    if (!(asOf === WORKING_TREE ? blob : isCommitted)) continue;
    const dated = dateOf(path);
    const time = dated?.time ?? 0;
    const add = (line: Line, of: Clock['of']) => {
      if (time >= (feeds.get(line)?.time ?? -Infinity))
        feeds.set(line, { file, asOf, time, clock: { facet, past, line, of } });
    };
    if (dated) add(timeline.familyLine(dated.family), 'family');
    // Only its versions show whether a number that looks like a year is one.
    if (!dated || dated.period === 'year') add(timeline.seriesAt(path), 'file');
  }
  return [...feeds.values()];
}
