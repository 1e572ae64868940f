// When a file's records changed, whatever their order and the stamps that say when the producer ran.
import type { Profile } from '../../profile/profile.js';
import { deliveryOf, learnRhythm, type Rhythm } from '../../series/rhythm.js';
import { isEmpty, type Version } from '../../series/version.js';
import { firstIndexFrom, LazyList } from '../../util/lazy-list.js';
import { DAY, HOUR } from '../../util/time.js';
import { deliveriesOn, type Clock } from './last-change.js';

/** Wide enough for a date alone, and for local time without a zone. */
const NEAR = 30 * HOUR;
/** Content that changed with this many deliveries in a row changes with every one. */
const IN_A_ROW = 24;
/** How many bytes may be read to learn one rhythm, once there are enough changes for clockwork. */
const BUDGET = 256 * 2 ** 20;
const MOST_CHANGES = 90;

/** Whether two versions differ only in order, and in times that follow the newer one's commit. */
function isSameContent(newer: Profile, older: Profile, time: number): boolean {
  const [a, b] = [newer.contents?.digest, older.contents?.digest];
  if (a?.rest === undefined || a.rest !== b?.rest || newer.problems.some(({ kind }) => kind.startsWith('parse/')))
    return false;
  const isStamp = ({ min, max }: { min: number; max: number }) => time - min <= NEAR && max - time <= NEAR;
  const before = new Map(b.times.map(({ name, digest }) => [name, digest]));
  return a.times.every((times) => isStamp(times) || before.get(times.name) === times.digest);
}

/**
 * The last change of content, with the rhythm of those before it. Or, as soon as it is plain that the content cannot be
 * late yet, until when that holds. A healthy file needs only its previous version.
 */
export function contentRhythm(
  clock: Clock,
  asOf: number,
  since: number,
  now: number,
  earliestDeadline: (changedAt: number) => number,
): { version: Version; rhythm?: Rhythm; deliveredUntil: number } | { until: number } {
  const { past } = clock;
  const never = { until: Infinity };
  const [newest] = past.versionsOf(clock.line, asOf, since);
  if (!newest || (newest.family && clock.of === 'file') || !past.part.planOf(newest.path).contents) return never;

  const all = new LazyList(past.versionsOf(clock.line, asOf), (version) => !isEmpty(version) && !version.isUndated);
  const read = new LazyList(all, ({ isSkipped }) => !isSkipped);
  const isSame = (newer?: Version, older?: Version) => {
    if (!newer || !older || past.isWaiting) return false;
    const [a, b] = [past.profileOf(newer), past.profileOf(older)];
    return a !== undefined && b !== undefined && isSameContent(a, b, newer.commit.time);
  };
  const present = read.at(0);
  if (!present || !isSame(present, read.at(1))) return never;

  let day = Infinity;
  const daily = new LazyList(read, ({ step }) => day > (day = Math.floor(step.landedAt / DAY)));
  const firstOther = (list: LazyList<Version>, start: number) =>
    firstIndexFrom(start + 1, (index) => !isSame(list.at(start), list.at(index)));
  const lastOther = daily.at(firstOther(daily, 0));
  if (!lastOther || past.isWaiting) return never;
  const bound = earliestDeadline(lastOther.commit.time);
  if (now <= bound) return { until: bound };

  // The day is known. The delivery is among those after the last one that was different.
  const end = firstIndexFrom(0, (index) => (all.at(index)?.step.index ?? Infinity) >= lastOther.step.index);
  const run = firstIndexFrom(0, (back) => back >= end || isSame(present, all.at(end - back - 1)));
  const first = Math.max(0, end - run - 1);
  const version = all.at(first) as Version;
  if (version.step.landedAt < since) return never;
  const silence = now - version.commit.time;
  // A file that has not come for most of that time is late by its other clock.
  const deliveredUntil = 2 * newest.commit.time - version.commit.time;
  if (now > deliveredUntil) return never;
  const row = Array.from({ length: IN_A_ROW }, (_, index) => first + index);
  const differs = (index: number) => all.at(index + 1) !== undefined && !isSame(all.at(index), all.at(index + 1));
  const startsSo = row.slice(0, 3).every(differs) && !past.isWaiting;
  if (startsSo) for (const index of row) readAhead(all.at(index + 1));
  const isEveryTime = startsSo && row.every(differs);
  if (past.isWaiting) return never;
  const delivered = isEveryTime ? learnRhythm(deliveriesOn(clock, asOf)) : undefined;
  if (delivered && silence <= delivered.limit) return { until: version.commit.time + delivered.limit };

  const changes = [version];
  const most = Math.min(MOST_CHANGES, Math.max(IN_A_ROW, BUDGET / (past.profileOf(present)?.size ?? 1)));
  const longGaps: number[] = [];
  for (let index = firstOther(daily, 0); daily.at(index) && changes.length < most && !past.isWaiting;) {
    const start = index;
    index = firstOther(daily, index);
    // One version a round would mean a fetch for each.
    if (past.isWaiting && changes.length > 1)
      for (let ahead = start; ahead < start + changes.length * 4; ahead++) readAhead(daily.at(ahead));
    const change = daily.at(index - 1) as Version;
    const gap = (changes.at(-1) ?? change).commit.time - change.commit.time;
    if (!isEveryTime && gap * 1.8 >= silence && longGaps.push(gap) === 2)
      return { until: version.commit.time + Math.min(...longGaps) * 1.8 };
    changes.push(change);
  }

  if (past.isWaiting) return never;
  const rhythm = learnRhythm(changes.map(deliveryOf));
  const isEveryDay = rhythm && rhythm.deliveries > 7 && rhythm.longestGap < 1.6 * DAY;
  const pace = delivered?.isClockwork && isEveryDay && delivered.usualGap < DAY / 2 ? delivered : rhythm;
  if (pace && silence > pace.limit) {
    // The search strode over most versions, and would miss content that goes back and forth.
    const within = [all, daily].flatMap((list) => row.flatMap((_, index) => list.at(index) ?? []));
    const later = within.filter(({ step }) => step.index < version.step.index);
    for (const other of later) readAhead(other);
    if (!later.every((other) => isSame(present, other))) return never;
  }
  return { version, rhythm: pace, deliveredUntil };

  function readAhead(ahead?: Version): void {
    if (ahead) past.profileOf(ahead);
  }
}
