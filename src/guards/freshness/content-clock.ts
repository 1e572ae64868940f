// When a file's records changed, whatever their order and the stamps that say when the producer ran.
import { deliveryOf, learnRhythm, type Rhythm } from '../../series/rhythm.js';
import type { Version } from '../../series/version.js';
import { DAY } from '../../util/time.js';
import { ContentPast } from './content-past.js';
import { deliveriesOn, type Clock } from './last-change.js';

/** Content that changed with this many deliveries in a row changes with every one. */
const IN_A_ROW = 24;
/** How many bytes may be read to learn one rhythm, once there are enough changes for clockwork. */
const BUDGET = 256 * 2 ** 20;
const MOST_CHANGES = 90;
/** A silence is ordinary until it is this many times as long as two of the gaps before it. */
const ORDINARY = 1.8;

interface NotLate {
  until: number;
}

const NEVER: NotLate = { until: Infinity };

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
): { version: Version; rhythm?: Rhythm; deliveredUntil: number } | NotLate {
  const { past, line } = clock;
  const [newest] = past.versionsOf(line, asOf, since);
  if (!newest || (newest.family && clock.of === 'file') || !past.part.planOf(newest.path).contents) return NEVER;

  const content = new ContentPast(past, line, asOf);
  const lastOther = content.standsStill() ? content.onDay(content.otherDayAfter(0)) : undefined;
  if (!lastOther || content.isWaiting()) return NEVER;
  const bound = earliestDeadline(lastOther.commit.time);
  if (now <= bound) return { until: bound };

  const { version, index } = content.changeAfter(lastOther);
  const { time } = version.commit;
  // A file that has not come for most of its silence is late by its other clock.
  const deliveredUntil = 2 * newest.commit.time - time;
  if (version.step.landedAt < since || now > deliveredUntil) return NEVER;

  const isEveryTime = content.changedEachTime(index, IN_A_ROW);
  if (content.isWaiting()) return NEVER;
  const delivered = isEveryTime ? learnRhythm(deliveriesOn(clock, asOf)) : undefined;
  if (delivered && now <= time + delivered.limit) return { until: time + delivered.limit };

  const most = Math.min(MOST_CHANGES, Math.max(IN_A_ROW, BUDGET / (past.profileOf(version)?.size ?? 1)));
  const changes = changesBefore(version, content, most, isEveryTime ? Infinity : (now - time) / ORDINARY);
  if (content.isWaiting()) return NEVER;
  if ('until' in changes) return changes;

  const daily = learnRhythm(changes.map(deliveryOf));
  const isEveryDay = daily && daily.deliveries > 7 && daily.longestGap < 1.6 * DAY;
  const rhythm = delivered?.isClockwork && isEveryDay && delivered.usualGap < DAY / 2 ? delivered : daily;
  if (rhythm && now > time + rhythm.limit && content.hasWavered(version, IN_A_ROW)) return NEVER;
  return { version, rhythm, deliveredUntil };
}

/** The last change and those before it, at most one a day. Two gaps of `longGap` end the search. */
function changesBefore(last: Version, content: ContentPast, most: number, longGap: number): Version[] | NotLate {
  const changes = [last];
  const longGaps: number[] = [];
  for (let day = content.otherDayAfter(0); content.onDay(day) && changes.length < most && !content.isWaiting();) {
    const start = day;
    day = content.otherDayAfter(day);
    // One version a round would mean a fetch for each.
    if (content.isWaiting() && changes.length > 1) content.readDays(start, changes.length * 4);
    const change = content.onDay(day - 1) as Version;
    const gap = (changes.at(-1) ?? change).commit.time - change.commit.time;
    if (gap >= longGap && longGaps.push(gap) === 2)
      return { until: last.commit.time + Math.min(...longGaps) * ORDINARY };
    changes.push(change);
  }
  return changes;
}
