import { describeBand } from '../findings/band.js';
import { problem, type Problem } from '../findings/problem.js';
import type { Band, FacetStatus } from '../findings/report.js';
import { historyProblem } from '../git/unavailable.js';
import { deadlineAfter, nextDue } from '../guards/freshness/deadline.js';
import type { Facet } from '../policy/policy.js';
import { CLOCK_TOLERANCE } from '../policy/time.js';
import { listed } from '../util/text.js';
import { formatDuration, formatInstant } from '../util/time.js';
import type { Measurement } from './measure.js';
import type { Unit } from './units.js';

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

interface Ruling {
  state: FacetStatus['state'];
  problem?: Problem;
  vouchedAt?: number;
}

/** Turns a measurement into a state. Whatever is in doubt is not fresh. */
export function judge(measurement: Measurement, circumstances: Circumstances): Judgement {
  const { unit, stamp } = measurement;
  const { now, band, changesNow } = circumstances;
  const { schedule, owner } = unit.facet;
  const changedAt = changesNow ? now : stamp?.time;
  const { problem: found, ...ruling } =
    changedAt === undefined ? ruleUndated(measurement, circumstances) : ruleDated(unit, changedAt, circumstances);
  const start = changedAt ?? now;
  return {
    problem: found,
    status: {
      ...ruling,
      name: unit.name,
      changedAt: changedAt ?? null,
      commit: stamp?.commit ?? null,
      age: changedAt === undefined ? null : now - changedAt,
      band: schedule ? { ms: deadlineAfter(start, schedule) - start, from: 'facet' } : band,
      schedule: schedule && `${schedule.cron} ${schedule.timezone}`,
      owner,
    },
  };
}

/** Whether the facet's heartbeat succeeded recently enough to stand in for a change. */
export function isVouchedFor(facet: Facet, circumstances: Circumstances): boolean {
  return circumstances.beat !== undefined && !isOverdue(facet, circumstances.beat, circumstances);
}

function isOverdue({ schedule }: Facet, time: number, { now, band }: Circumstances): boolean {
  return now > deadlineAfter(time, schedule ?? band.ms);
}

function ruleUndated({ unit, failure, noLaterThan }: Measurement, circumstances: Circumstances): Ruling {
  const { name, facet, unmatched, awaitsCommit } = unit;
  if (failure === undefined) {
    const file = awaitsCommit ? 'committed file' : 'file';
    const lack = unmatched.length > 0 ? `${file} that matches ${listed(unmatched)}` : 'commit that gave it content';
    return { state: 'stale', problem: problem('freshness/missing', `${name} has no ${lack}`, about(facet)) };
  }
  // Where history ends early, its end can prove a facet stale, but never fresh.
  if (noLaterThan !== undefined && isOverdue(facet, noLaterThan, circumstances) && !isVouchedFor(facet, circumstances))
    return stale(unit, noLaterThan, circumstances, 'at least ');
  return { state: 'unknown', problem: historyProblem(`The age of ${name} is unknown`, failure, facet.placeOf()) };
}

function ruleDated(unit: Unit, changedAt: number, circumstances: Circumstances): Ruling {
  const { name, facet } = unit;
  const { now, beat } = circumstances;
  const { warnAge = Infinity } = facet;
  if (changedAt > now + CLOCK_TOLERANCE) {
    const dated = `${formatInstant(changedAt)}, ${formatDuration(changedAt - now)} ahead`;
    const message = `The last change to ${name} is dated ${dated}, so its age is unknown`;
    return { state: 'unknown', problem: problem('integrity/future-date', message, facet.placeOf()) };
  }
  const isLate = isOverdue(facet, changedAt, circumstances);
  if (!isLate && now - changedAt <= warnAge) return { state: 'fresh' };

  const vouchedAt = isVouchedFor(facet, circumstances) ? beat : undefined;
  if (isLate && vouchedAt === undefined) return stale(unit, changedAt, circumstances);
  if (vouchedAt !== undefined && now - vouchedAt <= warnAge) return { state: 'fresh', vouchedAt };
  const message = `${name} last changed ${formatDuration(now - changedAt)} ago; it warns after ${formatDuration(warnAge)}`;
  return { state: 'aging', problem: problem('freshness/aging', message, about(facet)), vouchedAt };
}

function stale({ name, facet }: Unit, time: number, { now, band }: Circumstances, qualifier = ''): Ruling {
  const { schedule, heartbeat } = facet;
  const limit = schedule
    ? `new data was due at ${formatInstant(nextDue(time, schedule))}, with ${formatDuration(schedule.grace)} of grace`
    : `the limit is ${describeBand(band)}`;
  const pulse = heartbeat
    ? `, and the stage ${heartbeat.stage} of ${heartbeat.upstream} has no recent success to vouch for it`
    : '';
  const message = `${name} last changed ${qualifier}${formatDuration(now - time)} ago; ${limit}${pulse}`;
  return { state: 'stale', problem: problem('freshness/stale', message, about(facet)) };
}

function about(facet: Facet) {
  return { ...facet.placeOf(), details: { expected_path: facet.paths.join(', ') } };
}
