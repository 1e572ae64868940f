// When a file under `each` need not change again. Some file always must, or a facet that has gone silent would pass.
import { dateOf } from '../../series/dated.js';
import { knownVersions } from '../../series/past.js';
import type { Version } from '../../series/version.js';
import { lastChange, type Clock } from './last-change.js';

/** Whether a later file of its dated family has come, and is still there. */
export function isFinished({ path, step, family }: Version, { past }: Clock, asOf: number): boolean {
  const own = dateOf(path);
  // A number that looks like a year may be the name of a live file.
  if (!own || (own.period === 'year' && !family)) return false;
  for (const other of knownVersions(past.timeline.all, asOf)) {
    if (other.step.index > step.index) break;
    const dated = dateOf(other.path);
    if (dated?.family === own.family && dated.time > own.time && (other.series.deletedAt ?? -1) < asOf) return true;
  }
  return false;
}

/** Whether another file of its facet changed after it. */
export function isOutlived({ commit }: Version, clock: Clock, asOf: number): boolean {
  const newest = lastChange({ ...clock, line: clock.past.timeline.all, of: 'facet' }, asOf).version;
  return newest !== undefined && newest.commit.time > commit.time;
}
