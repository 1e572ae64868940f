import { problem, type Problem } from '../findings/problem.js';
import type { Band, FacetStatus } from '../findings/report.js';
import { describeBand, formatDuration, formatInstant, listed } from '../findings/wording.js';
import { historyProblem } from '../history/unavailable.js';
import { CLOCK_TOLERANCE } from '../policy/time.js';
import { deadlineAfter, nextDue } from './deadline.js';
import type { Measurement } from './measure.js';

export interface Circumstances {
  now: number;
  band: Band;
  /** Whether new content in the working tree counts as a change at this moment. */
  changesNow: boolean;
  /** When the facet's heartbeat last succeeded. */
  beat?: number;
}

export interface Judgement {
  status: FacetStatus;
  problem?: Problem;
}

/** Turns a measurement into a state. Whatever is in doubt is not fresh. */
export function judge(
  { unit, stamp, failure, noLaterThan }: Measurement,
  { now, band, changesNow, beat }: Circumstances,
): Judgement {
  const { name, facet, unmatched } = unit;
  const { schedule, owner, warnAge = Infinity } = facet;
  const rule = schedule ?? band.ms;
  const changedAt = changesNow ? now : stamp?.time;
  const extra = { ...facet.placeOf(), details: { expected_path: facet.paths.join(', ') } };
  const judged = (state: FacetStatus['state'], found?: Problem, vouchedAt?: number): Judgement => ({
    problem: found,
    status: {
      name,
      state,
      changedAt: changedAt ?? null,
      commit: changesNow ? null : (stamp?.commit ?? null),
      age: changedAt === undefined ? null : now - changedAt,
      band: schedule ? { ms: deadlineAfter(changedAt ?? now, schedule) - (changedAt ?? now), from: 'facet' } : band,
      schedule: schedule && `${schedule.cron} ${schedule.timezone}`,
      vouchedAt,
      owner,
    },
  });
  const isPastDeadline = (time: number) => now > deadlineAfter(time, rule);
  const isVouchedFor = beat !== undefined && !isPastDeadline(beat);
  const stale = (time: number, qualifier = '') => {
    const limit = schedule
      ? `new data was due at ${formatInstant(nextDue(time, schedule))}, with ${formatDuration(schedule.grace)} of grace`
      : `the limit is ${describeBand(band)}`;
    const pulse = facet.heartbeat
      ? `, and the stage ${facet.heartbeat.stage} of ${facet.heartbeat.upstream} has no recent success to vouch for it`
      : '';
    return judged(
      'stale',
      problem(
        'freshness/stale',
        `${name} last changed ${qualifier}${formatDuration(now - time)} ago; ${limit}${pulse}`,
        extra,
      ),
    );
  };

  if (unmatched.length > 0) {
    return judged(
      'stale',
      problem(
        'freshness/missing',
        `${name} has no ${unit.awaitsCommit ? 'committed ' : ''}file that matches ${listed(unmatched)}`,
        extra,
      ),
    );
  }
  if (changedAt === undefined) {
    if (failure === undefined)
      return judged('stale', problem('freshness/missing', `${name} has no commit that gave it content`, extra));
    // Where history ends early, its end can prove a facet stale, but never fresh.
    if (noLaterThan !== undefined && noLaterThan < now && isPastDeadline(noLaterThan) && !isVouchedFor)
      return stale(noLaterThan, 'at least ');
    return judged('unknown', historyProblem(`The age of ${name} is unknown`, failure, facet.placeOf()));
  }
  if (changedAt > now + CLOCK_TOLERANCE) {
    const message = `The last change to ${name} is dated ${formatInstant(changedAt)}, ${formatDuration(changedAt - now)} ahead, so its age is unknown`;
    return judged('unknown', problem('integrity/future-date', message, facet.placeOf()));
  }
  if (isPastDeadline(changedAt) && !isVouchedFor) return stale(changedAt);

  const vouchedAt = isVouchedFor && (isPastDeadline(changedAt) || now - changedAt > warnAge) ? beat : undefined;
  if (now - Math.max(changedAt, vouchedAt ?? changedAt) <= warnAge) return judged('fresh', undefined, vouchedAt);
  const message = `${name} last changed ${formatDuration(now - changedAt)} ago; it warns after ${formatDuration(warnAge)}`;
  return judged('aging', problem('freshness/aging', message, extra), vouchedAt);
}
