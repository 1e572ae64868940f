import type { ContentDigest } from '../../profile/contents.js';
import type { Profile } from '../../profile/profile.js';
import type { Past } from '../../series/past.js';
import { selection, type Versions } from '../../series/selection.js';
import { isEmpty, landingDay, type Line, type Version } from '../../series/version.js';
import { range } from '../../util/collections.js';
import { firstIndexFrom } from '../../util/lazy-list.js';
import { DAY, HOUR, MINUTE } from '../../util/time.js';

type Times = ContentDigest['times'][number];

/** Wide enough for a date alone, and for local time without a zone. */
const NEAR = 30 * HOUR;
const MOST_FAILURES = 4;
/** Of an hourly file, every version of so many days is compared before its content is called frozen. */
const DAYS_IN_FULL = 3;

const counts = (version: Version) => !isEmpty(version) && !version.isUndated;
const isRead = (version: Version) => counts(version) && !version.isSkipped;

const allOf = selection(counts);
const readOf = selection(isRead);
const lastOfEachDay = selection(
  (version, newer) => isRead(version) && (!newer || landingDay(version) < landingDay(newer)),
);

/** Finds where a line's content changed, by reading few of its versions. */
export class ContentPast {
  private readonly present?: Version;
  private readonly previous?: Version;

  constructor(
    private readonly past: Past,
    private readonly line: Line,
    private readonly asOf: number,
  ) {
    const read = readOf(past, line, asOf);
    this.present = read.at(0);
    this.previous = read.at(1);
  }

  isWaiting(): boolean {
    return this.past.isWaiting;
  }

  standsStill(): boolean {
    const { past, present, previous } = this;
    if (!present || !previous || this.isWaiting()) return false;
    const now = past.profileOf(present);
    // An estimate shows that some records are gone. With a stamp in them, that says nothing about the content.
    const hasStamp = now?.contents?.digest.times.some((times) => isStamp(times, present.commit.time));
    if (now && !hasStamp && past.profileOf(previous, now)?.isEstimate) return false;
    return this.isSame(present, previous);
  }

  /** The present version, and then the last of each earlier day that had one. */
  onDay(index: number): Version | undefined {
    if (index === 0) return this.present;
    const days = lastOfEachDay(this.past, this.line, this.asOf);
    return days.at(days.at(0) === this.present ? index : index - 1);
  }

  /** The first of those days after `start` whose content is another. */
  otherDayAfter(start: number): number {
    return firstIndexFrom(start + 1, (index) => !this.isSame(this.onDay(start), this.onDay(index)));
  }

  readDays(start: number, count: number): void {
    this.read(range(start, count).map((index) => this.onDay(index)));
  }

  /** The delivery that brought the present content, which is among those after one that had another. */
  changeAfter(other: Version): { version: Version; index: number } {
    const { all } = this;
    const end = firstIndexFrom(0, (index) => (all.at(index)?.step.index ?? Infinity) >= other.step.index);
    const run = firstIndexFrom(0, (back) => back >= end || this.isSame(this.present, all.at(end - back - 1)));
    const index = Math.max(0, end - run - 1);
    return { version: all.at(index) as Version, index };
  }

  /** Whether each of so many deliveries, from an index back, changed the content. */
  changedEachTime(start: number, count: number): boolean {
    const { all } = this;
    const differs = (index: number) =>
      all.at(index + 1) !== undefined && !this.isSame(all.at(index), all.at(index + 1));
    if (!range(start, 3).every(differs) || this.isWaiting()) return false;
    this.read(range(start + 1, count).map((index) => all.at(index)));
    return range(start, count).every(differs);
  }

  /** The search strides over most versions, and would miss content that has gone back and forth since a change. */
  hasWavered(change: Version, count: number): boolean {
    const { all } = this;
    const latest = range(0, count * DAYS_IN_FULL).map((index) => all.at(index));
    const later = [...latest, ...range(0, count).map((index) => this.onDay(index))].filter(
      (version) => version && version.step.index < change.step.index,
    );
    this.read(later);
    return later.some((version) => !this.isSame(this.present, version));
  }

  private get all(): Versions {
    return allOf(this.past, this.line, this.asOf);
  }

  private read(versions: (Version | undefined)[]): void {
    for (const version of versions) if (version) this.past.profileOf(version);
  }

  private isSame(newer?: Version, older?: Version): boolean {
    if (!newer || !older || this.isWaiting()) return false;
    const profile = this.past.profileOf(newer);
    const before = this.past.profileOf(older);
    if (!profile || !before) return false;
    // Where all of a family's files are written again, the newest one is small for having just begun.
    const isLaterFile = (older.dated?.time ?? 0) > (newer.dated?.time ?? 0);
    const sound = !isLaterFile && isFailure(before, profile) ? this.soundBefore(older, profile) : before;
    return sound !== undefined && isSameContent(profile, sound, newer.commit.time);
  }

  /** A failed download between two equal versions is no new content. */
  private soundBefore(failure: Version, later: Profile): Profile | undefined {
    let tries = 0;
    for (const version of this.past.versionsOf(this.line, failure.step.index + 1)) {
      const profile = this.past.profileOf(version);
      if (!profile || !isFailure(profile, later)) return profile;
      if (++tries === MOST_FAILURES) break;
    }
    return undefined;
  }
}

/** Whether a version does not parse, or is far too small to have held what a later one holds. */
function isFailure(profile: Profile, later: Profile): boolean {
  return !profile.absence && (isUnparsed(profile) || profile.size * 4 < later.size);
}

function isUnparsed({ problems }: Profile): boolean {
  return problems.some(({ kind }) => kind.startsWith('parse/'));
}

/** Whether two versions differ only in order, and in times that follow the newer one's commit. */
function isSameContent(newer: Profile, older: Profile, time: number): boolean {
  const [a, b] = [newer.contents?.digest, older.contents?.digest];
  if (a?.rest === undefined || a.rest !== b?.rest || isUnparsed(newer)) return false;
  const before = new Map(b.times.map(({ name, digest }) => [name, digest]));
  // A time of day with no date, which is the same all through a file, belongs to the date that stands beside it.
  const hasStamp = a.times.some((times) => isStamp(times, time));
  const isItsClock = ({ min, max }: Times) => hasStamp && min >= 0 && max < DAY && max - min <= 5 * MINUTE;
  return a.times.every((times) => isStamp(times, time) || isItsClock(times) || before.get(times.name) === times.digest);
}

function isStamp(times: Times, time: number): boolean {
  return [times, times.rival].some((span) => span && time - span.min <= NEAR && span.max - time <= NEAR);
}
