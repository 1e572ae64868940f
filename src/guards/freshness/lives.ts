// Files that are kept up for a while and then left, one after another, as those of matches or listings are.
import { posix } from 'node:path';
import { patternOf } from '../../series/dated.js';
import type { FacetPast } from '../../series/facet-past.js';
import { knownVersions } from '../../series/past.js';
import { SHORTEST_LIMIT } from '../../series/rhythm.js';
import { HEAD, type Line, type Version } from '../../series/version.js';
import { firstIndexWhere, uniqueBy } from '../../util/collections.js';
import { DAY } from '../../util/time.js';

/** It takes files that began on this many days, and ended on as many, to make a habit. */
const FEWEST_ENDED = 3;
/** Scrapers break one by one too. So unless that many lasted just as long, it takes this many. */
const FEWEST_VARIED = 10;
const JUST_AS_LONG = 0.1;
/** A file that changed for longer was meant to last. */
const LONGEST_LIFE = 365 * DAY;
/** How many of its own lives before a file began are looked at. */
const LIVES_BACK = 4;
/** A life is usual from this share of the shortest other one, to this many times the longest. */
const [SHORT, LONG] = [0.8, 1.5];

/** From the first known version of a file or a dated family, to its last. */
interface Life {
  line: Line;
  /** It is -Infinity until the walk has come to it. */
  start: number;
  end: number;
  /** The parts of its path, whatever their numbers. */
  folder: string;
  name: string;
  extension: string;
}

/**
 * From when it is plain that a silent file has only ended, as those like it do. It may be never.
 * @param limit After how long a silence a file counts as ended.
 */
export function endsByHabitAt(last: Version, limit: number, past: FacetPast): number {
  // That spares a small facet the reading of more history.
  if (past.part.files.length <= FEWEST_ENDED) return Infinity;
  const end = last.commit.time;
  const first = [...past.versionsOf(lineOf(last), last.step.index, end - LONGEST_LIFE)].at(-1);
  const start = first && isFirst(first) ? first.commit.time : end;
  if (start >= end) return Infinity;
  const length = end - start;
  const since = start - Math.min(LONGEST_LIFE, LIVES_BACK * length);
  past.reach(since);
  if (past.isWaiting) return Infinity;

  const own = lifeOf(last);
  const alike = livesIn(past).filter((life) => life.end > since && life.line !== own.line && isAlike(life, own));
  const survivors = alike.filter((life) => life.end > end + SHORTEST_LIMIT);
  const elders = survivors.filter((life) => life.start <= start).length;
  // Those that were there at the outset may have begun long before.
  const outset = alike.reduce((earliest, life) => Math.min(earliest, life.start), start);
  const hasBegun = (time: number) => time > Math.max(since, outset);

  const [startDays, endDays] = [new Set<number>(), new Set<number>()];
  let [count, equals, shortest, longest] = [0, 0, Infinity, 0];
  for (const life of alike) {
    const other = life.end - life.start;
    // Files that stopped together may have one cause.
    if (life.start <= since || other < length / 2 || Math.abs(life.end - end) <= SHORTEST_LIMIT) continue;
    startDays.add(Math.floor(life.start / DAY));
    endDays.add(Math.floor(life.end / DAY));
    longest = Math.max(longest, other);
    if (hasBegun(life.start)) shortest = Math.min(shortest, other);
    if (Math.abs(other - length) <= length * JUST_AS_LONG) equals++;
    const isHabit =
      ++count >= Math.max(elders, equals >= FEWEST_ENDED ? 0 : FEWEST_VARIED) &&
      Math.min(startDays.size, endDays.size) >= FEWEST_ENDED;
    if (!isHabit || length > longest * LONG || (hasBegun(start) && length < shortest * SHORT)) continue;
    // Unless it had a full life, other new files must go on, or their job may have died.
    const young = survivors.filter((one) => hasBegun(one.start) && one.start >= start - length);
    return Math.max(life.end + limit, length >= longest * SHORT ? end : firstChangeAfter(end, young));
  }
  return Infinity;
}

/** In one folder, or under one name in a folder each. */
function isAlike(one: Life, other: Life): boolean {
  return one.name === other.name || (one.folder === other.folder && one.extension === other.extension);
}

function firstChangeAfter(time: number, lives: Life[]): number {
  return lives.reduce((earliest, { line: { versions } }) => {
    const next = versions[firstIndexWhere(versions, ({ commit }) => commit.time <= time + SHORTEST_LIMIT) - 1];
    return Math.min(earliest, next?.commit.time ?? Infinity);
  }, Infinity);
}

/** A facet may have thousands of files that have ended, and each asks. */
const known = new WeakMap<Line, { versions: number; lives: Life[] }>();

/** In the order of their ends. A replay cannot tell them by its step, since it asks as of a file's own last one. */
function livesIn({ timeline: { all } }: FacetPast): Life[] {
  const cached = known.get(all);
  if (cached?.versions === all.versions.length) return cached.lives;
  const lives = uniqueBy([...knownVersions(all, HEAD)], lineOf)
    .map(lifeOf)
    .sort((a, b) => a.end - b.end);
  known.set(all, { versions: all.versions.length, lives });
  return lives;
}

function lifeOf(last: Version): Life {
  const line = lineOf(last);
  const first = line.versions.at(-1) ?? last;
  const start = isFirst(first) ? first.commit.time : -Infinity;
  const { dir: folder, base: name, ext: extension } = posix.parse(patternOf(last.path));
  return { line, start, end: last.commit.time, folder, name, extension };
}

function isFirst({ replaces, follows, isUndated }: Version): boolean {
  return replaces.length === 0 && !follows?.isFamily && !isUndated;
}

function lineOf({ family, series }: Version): Line {
  return family ?? series;
}
