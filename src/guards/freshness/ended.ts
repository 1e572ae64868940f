// When a file need not change again. Some file always must, or a facet that has gone silent would pass.
import { patternOf } from '../../series/dated.js';
import { isPage } from '../../series/pages.js';
import { knownVersions } from '../../series/past.js';
import { HEAD, type Line, type Version } from '../../series/version.js';
import { firstIndexWhere } from '../../util/collections.js';
import { lastChange, type Clock } from './last-change.js';

/** Whether a later file of its dated family has come, and is still there. */
export function isFinished({ dated: own, step, family }: Version, { past }: Clock, asOf: number): boolean {
  // A number that looks like a year may be the name of a live file.
  if (!own || (own.period === 'year' && !family)) return false;
  for (const other of knownVersions(past.timeline.all, asOf)) {
    if (other.step.index > step.index) break;
    const { dated } = other;
    if (dated?.family === own.family && dated.time > own.time && (other.series.deletedAt ?? -1) < asOf) return true;
  }
  return false;
}

/** Whether another file of its facet changed after it. */
export function isOutlived({ commit }: Version, clock: Clock, asOf: number): boolean {
  const newest = lastChange({ ...clock, line: clock.past.timeline.all, of: 'facet' }, asOf).version;
  return newest !== undefined && newest.commit.time > commit.time;
}

/** Whether the next file of a run such as `page-2.json` or `april.csv` took over from it by its deadline. */
export function hasHandedOver(
  { path, step, series, dated }: Version,
  deadline: number,
  { past }: Clock,
  asOf: number,
): boolean {
  const pattern = patternOf(path);
  // A date says which file is next, unless it is only the year, as in 2026/page-1.json.
  if (pattern === path || (dated && dated.period !== 'year')) return false;
  // A replay asks as of the file's own last step. The deadline keeps later ones out.
  const meanwhile = between(past.timeline.all, step.landedAt, deadline);
  const versions = [...past.versionsOf(meanwhile, Math.min(asOf, HEAD), step.landedAt)];
  const isOfRun = (other: Version) => other.series !== series && patternOf(other.path) === pattern;
  const born = versions.filter((other) => other.replaces.length === 0 && isOfRun(other));
  if (!born.some((other) => mayFollow(path, other.path))) return false;
  // Where files of that name change side by side, they are no run, unless they are pages that each get a new stamp.
  const successors = new Set(born.map((other) => other.series));
  return isPage(path) || versions.every((other) => successors.has(other.series) || !isOfRun(other));
}

/** The part of a line that landed in a time, with the version before it, which shows that no more need be read. */
function between({ versions, endsAt }: Line, from: number, to: number): Line {
  const start = firstIndexWhere(versions, ({ step }) => step.landedAt <= to);
  const end = firstIndexWhere(versions, ({ step }) => step.landedAt < from);
  return { versions: versions.slice(start, end + 1), endsAt };
}

/** `ipv6` does not follow `ipv4`. A long number may be a date, such as 2601 after 2512. */
function mayFollow(path: string, next: string): boolean {
  const [own = [], others = []] = [path, next].map((name) => name.match(/\d+/g)?.map(Number) ?? []);
  const at = own.findIndex((number, index) => number !== others[index]);
  const [from = 0, to = 0] = [own[at], others[at]];
  // With the same numbers, it is the month that differs.
  return at < 0 || to === from + 1 || (from >= 1000 && to > from);
}
