// Files that are kept up for a while and then left, one after another, as those of matches or listings are.
// Scrapers break one by one too, so whatever is in doubt has not ended.
import { posix } from 'node:path';
import { patternOf } from '../../series/dated.js';
import type { FacetPast } from '../../series/facet-past.js';
import { knownVersions } from '../../series/past.js';
import { SHORTEST_LIMIT } from '../../series/rhythm.js';
import { HEAD, type Line, type Version } from '../../series/version.js';
import { firstIndexWhere, groupBy, groupsByKey, uniqueBy } from '../../util/collections.js';
import { hashOf } from '../../util/hash.js';
import { memoised } from '../../util/once.js';
import { gapsBetween, quantile } from '../../util/statistics.js';
import { DAY } from '../../util/time.js';
import { isOddOneOut } from './odd-one-out.js';

/** On how many different days files must have begun and ended: if they lasted just as long, about as long, or any time. */
const FEWEST = { equal: 3, varied: 10, scattered: 30 };
/** Where the longest life is this many times the mean, as with listings, no length is unusual. */
const SCATTERED = 2.5;
const JUST_AS_LONG = 0.1;
/** A file that changed for longer was meant to last. */
const LONGEST_LIFE = 365 * DAY;
/** A life is usual from this share of the shortest other one, to this many times the longest. */
const [SHORT, LONG] = [0.8, 1.5];
/** Files are alike only if their usual gaps are within this factor. */
const SAME_PACE = 2;
/** A sample of this many shows a habit as well as all of them do. */
const MOST_NEAR = 1000;
/** How many files, of those that stopped before one and of those after it, it is compared with by its fields. */
const MOST_COMPARED = 25;

/** A file or a dated family, from its first version to its latest. */
interface Life {
  line: Line;
  last: Version;
  /** It is -Infinity until the walk has come to it. */
  start: number;
  latest: number;
  usualGap: number;
  /** Its name, whatever its numbers. */
  name: string;
  /** Whether many share that, as with `listing-58.csv`. */
  isOfRun?: boolean;
  /** Its folder and extension. */
  place: string;
  /** Picks the samples. Every second file in some order could be every one of a kind. */
  hash: number;
}

/** A file among those near it. */
interface Company {
  own: Life;
  /** All the others, in the order in which they stopped. */
  near: Life[];
  /** Those like it that stopped at another time, and began recently enough to be known, in the order in which they stopped. */
  stopped: Life[];
  /** Those that stopped when it did. */
  together: Life[];
  /** Those that changed after it had stopped, in the order in which they began. */
  survivors: Life[];
  /** Files that were there at the outset may have begun long before. */
  outset: number;
}

const lengthOf = ({ start, latest }: Life) => latest - start;

/**
 * From when it is plain that a silent file has only ended, as those like it do. It may be never.
 * @param limit After how long a silence a file counts as ended.
 */
export function endsByHabitAt(last: Version, limit: number, past: FacetPast): number {
  const company = companyOf(last, past);
  const habit = company && habitAmong(company, limit);
  if (!habit || isIndex(last, company, past)) return Infinity;
  const { own, outset } = company;
  // Unless it had a full life, other new files must go on, or their job may have died.
  const isFull = lengthOf(own) >= habit.longest * SHORT;
  const isYoung = ({ start }: Life) => start > Math.max(outset, own.start - lengthOf(own));
  return Math.max(habit.latest + limit, isFull ? -Infinity : (keptUp(company).find(isYoung)?.start ?? Infinity));
}

/** Among files that are named by their titles, an index has other fields, and came first or outlived nearly all by far. */
function isIndex(last: Version, { own, near, outset }: Company, past: FacetPast): boolean {
  if (own.isOfRun) return false;
  const at = firstIndexWhere(near, ({ latest }) => latest >= own.latest);
  const others = near.slice(Math.max(0, at - MOST_COMPARED), at + MOST_COMPARED);
  if (own.start > outset && lengthOf(own) <= quantile(others.map(lengthOf), 0.9) * LONG) return false;
  const versions = others.map((life) => life.last);
  return isOddOneOut(last, versions, past);
}

/** The survivors that its own job keeps up. One that was written once shows only that new items are still found. */
function keptUp({ own, stopped, together, survivors }: Company): Life[] {
  const isSibling = ({ place, name }: Life) => place === own.place && (name === own.name || !own.isOfRun);
  const livePlaces = new Set([own, ...survivors].map(({ place }) => place));
  const endedPlaces = new Set(stopped.map(({ place }) => place).filter((place) => !livePlaces.has(place)));
  const count = together.filter(isSibling).length;
  const isRound = () => {
    const rounds = groupBy(stopped.filter(isSibling), ({ latest }) => Math.floor(latest / DAY));
    return (
      rounds.filter(([{ latest }, ...others]) => latest < own.latest && others.length >= count).length >= FEWEST.equal
    );
  };
  // Files that stop together may have had a job of their own, unless whole folders end or as many often do.
  const isApart = count >= FEWEST.equal && endedPlaces.size < FEWEST.equal && !isRound();
  return survivors.filter((life) => lengthOf(life) > 0 && (!isApart || isSibling(life)));
}

function companyOf(last: Version, past: FacetPast): Company | undefined {
  // That spares a small facet the reading of more history.
  if (past.part.files.length <= FEWEST.equal) return undefined;
  const end = last.commit.time;
  const first = [...past.versionsOf(lineOf(last), last.step.index, end - LONGEST_LIFE)].at(-1);
  if (!first || !isFirst(first) || first.commit.time >= end) return undefined;
  const start = first.commit.time;
  const since = start - LONGEST_LIFE;
  past.reach(since);
  if (past.isWaiting) return undefined;

  const lives = livesIn(past);
  const whole = lives.of(lineOf(last));
  if (!whole) return undefined;
  const own = { ...whole, start, latest: end };
  const near = lives.near(own).filter((life) => life !== whole && life.latest > since);
  const isTogether = ({ latest }: Life) => Math.abs(latest - end) <= SHORTEST_LIMIT;
  return {
    own,
    near,
    // Files that stopped together may have one cause.
    stopped: near.filter((life) => isAlike(life, own) && life.start > since && !isTogether(life)),
    together: near.filter(isTogether),
    survivors: near.filter((life) => life.latest > end + SHORTEST_LIMIT).sort((a, b) => a.start - b.start || 0),
    outset: Math.max(
      since,
      near.reduce((earliest, life) => Math.min(earliest, life.start), start),
    ),
  };
}

/** The latest change of the file that made a habit of ending as this one did, and the longest life by then. */
function habitAmong(
  { own, stopped, survivors, outset }: Company,
  limit: number,
): { latest: number; longest: number } | undefined {
  const length = lengthOf(own);
  const survivorsBy = (time: number) => firstIndexWhere(survivors, ({ start }) => start > time);
  const elders = survivorsBy(own.start);
  const [equal, varied, all] = [new Endings(), new Endings(), new Endings()];
  let shortest = Infinity;
  for (const life of stopped) {
    all.add(life);
    if (lengthOf(life) >= length / 2) {
      varied.add(life);
      if (life.start > outset) shortest = Math.min(shortest, lengthOf(life));
    }
    if (Math.abs(lengthOf(life) - length) <= length * JUST_AS_LONG) equal.add(life);
    const { longest } = all;
    // Files that begin later cannot undo a habit that was plain by then.
    const others = survivorsBy(Math.max(own.latest, life.latest) + limit);
    const isScattered = all.reaches(FEWEST.scattered, others) && longest >= all.mean * SCATTERED;
    const isHabit = isScattered || equal.reaches(FEWEST.equal, elders) || varied.reaches(FEWEST.varied, others / 2);
    const fitsOthers = isScattered || (length >= shortest * SHORT && length <= longest * LONG);
    if (isHabit && (own.start > outset ? fitsOthers : length <= longest)) return { latest: life.latest, longest };
  }
  return undefined;
}

class Endings {
  longest = 0;
  private count = 0;
  private total = 0;
  private readonly startDays = new Set<number>();
  private readonly endDays = new Set<number>();

  get mean(): number {
    return this.total / this.count;
  }

  add({ start, latest }: Life): void {
    this.count++;
    this.total += latest - start;
    this.longest = Math.max(this.longest, latest - start);
    this.startDays.add(Math.floor(start / DAY));
    this.endDays.add(Math.floor(latest / DAY));
  }

  reaches(days: number, count: number): boolean {
    return this.count >= count && Math.min(this.startDays.size, this.endDays.size) >= days;
  }
}

/** An index is not like the run of files that it lists. A slower file would seem to end after each delivery. */
function isAlike(one: Life, other: Life): boolean {
  const isSamePace = Math.max(one.usualGap, other.usualGap) <= SAME_PACE * Math.min(one.usualGap, other.usualGap);
  return isSamePace && (one.name === other.name || !one.isOfRun);
}

/** The lives of a facet's files as of HEAD: a replay asks as of a file's own last step. */
class Lives {
  private readonly all: Life[];
  private readonly byLine: Map<Line, Life>;
  private readonly every = memoised((step: number) => {
    const some = this.all.filter(({ hash }) => hash % step === 0);
    return { byName: groupsByKey(some, ({ name }) => name), byPlace: groupsByKey(some, ({ place }) => place) };
  });

  constructor(line: Line) {
    this.all = uniqueBy([...knownVersions(line, HEAD)], lineOf).map(lifeOf);
    this.byLine = new Map(this.all.map((life) => [life.line, life]));
    for (const namesakes of groupBy(this.all, ({ name }) => name))
      if (namesakes.length > FEWEST.equal) for (const life of namesakes) life.isOfRun = true;
  }

  of(line: Line): Life | undefined {
    return this.byLine.get(line);
  }

  /** Those in its folder, or under its name in a folder each, in the order of their latest changes. */
  near({ name, place }: Life): Life[] {
    for (let step = 1; ; step *= 2) {
      const { byName, byPlace } = this.every(step);
      const [namesakes = [], neighbours = []] = [byName.get(name), byPlace.get(place)];
      if (Math.max(namesakes.length, neighbours.length) <= MOST_NEAR)
        return [...neighbours, ...namesakes.filter((life) => life.place !== place)].sort((a, b) => a.latest - b.latest);
    }
  }
}

/** A facet may have thousands of files that have ended, and each asks. */
const known = new WeakMap<Line, { versions: number; lives: Lives }>();

function livesIn({ timeline: { all } }: FacetPast): Lives {
  const cached = known.get(all);
  if (cached?.versions === all.versions.length) return cached.lives;
  const lives = new Lives(all);
  known.set(all, { versions: all.versions.length, lives });
  return lives;
}

function lifeOf(last: Version): Life {
  const line = lineOf(last);
  const first = line.versions.at(-1) ?? last;
  const { dir, base, ext } = posix.parse(patternOf(last.path));
  return {
    line,
    last,
    start: isFirst(first) ? first.commit.time : -Infinity,
    latest: last.commit.time,
    usualGap: quantile(gapsBetween(line.versions.map(({ commit }) => commit.time)), 0.5),
    name: base,
    place: `${dir}/${ext}`,
    hash: hashOf(first.path),
  };
}

function isFirst({ replaces, follows, isUndated }: Version): boolean {
  return replaces.length === 0 && !follows?.isFamily && !isUndated;
}

function lineOf({ family, series }: Version): Line {
  return family ?? series;
}
