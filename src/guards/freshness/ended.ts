// When a file need not change again. Some file always must, or a facet that has gone silent would pass.
import { patternOf } from '../../series/dated.js';
import { isPage } from '../../series/pages.js';
import { knownVersions } from '../../series/past.js';
import type { Line, Series, Version } from '../../series/version.js';
import { addTo, firstIndexWhere } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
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
export function hasHandedOver({ path, step, series, dated }: Version, deadline: number, { past }: Clock): boolean {
  const pattern = patternOf(path);
  // A date says which file is next, unless it is only the year, as in 2026/page-1.json.
  if (pattern === path || (dated && dated.period !== 'year')) return false;
  past.reach(step.landedAt);
  const versions = versionsOfRun(past.timeline.all, pattern);
  const successors = new Set<Series>();
  let isFollowed = false;
  for (let index = firstIndexWhere(versions, (other) => other.step.landedAt < step.landedAt) - 1; index >= 0; index--) {
    const other = versions[index] as Version;
    if (other.step.landedAt > deadline) break;
    if (other.series === series) continue;
    if (other.replaces.length === 0) {
      successors.add(other.series);
      isFollowed ||= mayFollow(path, other.path);
    }
    // Where files of that name change side by side, they are no run, unless they are pages that each get a new stamp.
    if (!successors.has(other.series) && !isPage(path)) return false;
  }
  return isFollowed;
}

const runsIn = memoised<Line, { seen: number; runs: Map<string, Version[]> }>(
  () => ({ seen: 0, runs: new Map() }),
  new WeakMap(),
);

/** Newest first. Each version is looked at once, however many files have ended. */
function versionsOfRun(all: Line, pattern: string): Version[] {
  const known = runsIn(all);
  for (const version of all.versions.slice(known.seen)) addTo(known.runs, patternOf(version.path), version);
  known.seen = all.versions.length;
  return known.runs.get(pattern) ?? [];
}

/** `ipv6` does not follow `ipv4`. A long number may be a date, such as 2601 after 2512. */
function mayFollow(path: string, next: string): boolean {
  const [own = [], others = []] = [path, next].map((name) => name.match(/\d+/g)?.map(Number) ?? []);
  const at = own.findIndex((number, index) => number !== others[index]);
  const [from = 0, to = 0] = [own[at], others[at]];
  // With the same numbers, it is the month that differs.
  return at < 0 || to === from + 1 || (from >= 1000 && to > from);
}
