// A file's own two clocks, so that a busy facet cannot hide a frozen one.
import { problem, type Problem } from '../../findings/problem.js';
import type { FacetStatus } from '../../findings/report.js';
import {
  dueAfter,
  FEWEST_FOR_WARNING,
  learnRhythm,
  leastLimit,
  SHORTEST_LIMIT,
  type Rhythm,
} from '../../series/rhythm.js';
import { markOf, type Version } from '../../series/version.js';
import { DAY, formatDuration } from '../../util/time.js';
import { hasHeartbeat, type Age, type Moment } from './age.js';
import { contentRhythm } from './content-clock.js';
import { deadlineAfter } from './deadline.js';
import { hasHandedOver } from './ended.js';
import { changesIn, deliveriesOn, isRetired, type Clock } from './last-change.js';
import { describeRhythm } from './learnt.js';
import { endsByHabitAt } from './lives.js';

/** A file that has been late for this long is no longer reported. */
export const LONGEST_LATE = 400 * DAY;
/** An irregular file is quiet once its silence is this many times its longest gap, and past what chance explains. */
const FAR_PAST = 3;

/** One file, or one family of dated files under the name of its newest. */
export interface Feed {
  file: string;
  clock: Clock;
  asOf: number;
}

/** Without a status, it is not late. */
export type Lateness =
  | (Omit<Age, 'status'> & { problem: Problem; status: Omit<FacetStatus, 'name'> })
  | { status?: undefined; problem?: undefined; until: number };

const NEVER: Lateness = { until: Infinity };

/** Whether the file's bytes have stopped changing. */
export function judgeDeliveries(feed: Feed, moment: Moment): Lateness {
  const { clock, asOf } = feed;
  const [last] = changesIn(clock, clock.past.versionsOf(clock.line, asOf, moment.now - LONGEST_LATE));
  const version = last?.failure === undefined ? last?.version : undefined;
  if (!version || (version.family && clock.of === 'file')) return NEVER;
  const earliest = earliestDeadline(feed, version.commit.time, moment);
  if (moment.now <= earliest) return { until: earliest };
  const least = version.commit.time + leastLimit(deliveriesOn(clock, asOf));
  if (moment.now <= least || clock.past.isWaiting) return { until: least };
  return judgeSilence(feed, version, learnRhythm(deliveriesOn(clock, asOf)), 'last changed', moment);
}

/** Whether its records stand still, while stamps or their order keep its bytes changing. */
export function judgeContent(feed: Feed, moment: Moment): Lateness {
  const { now } = moment;
  const found = contentRhythm(feed.clock, feed.asOf, now - LONGEST_LATE, now, (time) =>
    earliestDeadline(feed, time, moment),
  );
  if ('until' in found) return found;
  const { version, rhythm, deliveredUntil } = found;
  const late = judgeSilence(feed, version, rhythm, 'is still delivered, but its records last changed', moment);
  return late.problem ? { ...late, until: Math.min(late.until, deliveredUntil) } : late;
}

/** Under a fixed age limit, a file must also be older than that. */
function earliestDeadline({ clock: { facet } }: Feed, time: number, { ageLimit }: Moment): number {
  const fixed = ageLimit.isAuto && !facet.schedule ? 0 : deadlineAfter(time, facet.schedule ?? ageLimit.ms);
  return Math.max(time + SHORTEST_LIMIT, fixed);
}

function judgeSilence(
  feed: Feed,
  version: Version,
  rhythm: Rhythm | undefined,
  what: string,
  moment: Moment,
): Lateness {
  const { file, clock, asOf } = feed;
  const { facet } = clock;
  const { now, ageLimit } = moment;
  const mayWarn = ageLimit.isAuto && rhythm && rhythm.deliveries >= FEWEST_FOR_WARNING;
  if (!rhythm || !(rhythm.isClockwork || mayWarn) || hasHeartbeat(facet, moment)) return NEVER;

  const { id, time } = version.commit;
  const limit = Math.max(
    rhythm.limit,
    ...(rhythm.isClockwork ? [] : [FAR_PAST * rhythm.longestGap, rhythm.longestLull]),
  );
  const deadline = Math.max(time + limit, earliestDeadline(feed, time, moment));
  if (now <= deadline) return { until: deadline };
  if (isRetired(version, deadline, clock, asOf)) return NEVER;
  if (hasHandedOver(version, deadline, clock)) return NEVER;
  const endedAt = endsByHabitAt(version, deadline - time, clock.past);
  if (now > endedAt) return NEVER;

  const message = `${file} ${what} ${formatDuration(now - time)} ago; the limit is ${formatDuration(deadline - time)}, ${describeRhythm(rhythm)}`;
  return {
    version,
    until: Math.min(endedAt, version.step.landedAt + LONGEST_LATE),
    problem: problem(rhythm.isClockwork ? 'freshness/stale' : 'freshness/quiet', message, {
      file,
      line: 1,
      details: { expected_path: file },
      history: { lastGood: markOf(version), dueAt: dueAfter(time, rhythm) },
      accept: version.path,
    }),
    status: {
      state: rhythm.isClockwork ? 'stale' : 'aging',
      changedAt: time,
      commit: id,
      age: now - time,
      ageLimit: { ms: deadline - time, from: 'learnt' },
      owner: facet.owner,
    },
  };
}

/** A file needs no finding of its own if it stopped when its whole facet did, or is only quiet while nothing arrives. */
export function isCausedByFacet(ofFile: Problem, ofFacet: Problem | undefined): boolean {
  const [file, facet] = [ofFile, ofFacet].map((found) => found?.history?.lastGood?.time);
  if (ofFacet?.kind !== 'freshness/stale' || file === undefined || facet === undefined) return false;
  return ofFile.kind === 'freshness/quiet' || facet - file <= SHORTEST_LIMIT;
}
