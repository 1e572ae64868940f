import { describeAgeLimit } from '../../findings/age-limit.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { AgeLimit, FacetStatus } from '../../findings/report.js';
import { historyProblem } from '../../git/unavailable.js';
import type { Facet } from '../../policy/policy.js';
import { CLOCK_TOLERANCE } from '../../policy/time.js';
import { ignoredProblem } from '../../series/facet-files.js';
import { dueAfter, SHORTEST_LIMIT, type Rhythm } from '../../series/rhythm.js';
import { markOf } from '../../series/version.js';
import { listed } from '../../util/text.js';
import { formatDuration, formatInstant } from '../../util/time.js';
import { deadlineAfter } from './deadline.js';
import { isFinished, isOutlived } from './ended.js';
import { isRetired, lastChange, type Clock, type LastChange } from './last-change.js';
import { describeRhythm, learnAgeLimit } from './learnt.js';
import type { Unit } from './units.js';

export interface Moment {
  now: number;
  ageLimit: AgeLimit;
  /** When the facet's heartbeat last succeeded. */
  beat?: number;
  /** Set where only problems are wanted, so that a limit need not be learnt for data that is plainly fresh. */
  isBrief?: boolean;
  /** What a learnt age limit was learnt from. */
  rhythm?: Rhythm;
}

export interface Age extends LastChange {
  status: FacetStatus;
  problem?: Problem;
  /** The last instant at which this is sure to hold, if nothing is committed. */
  until: number;
  /** Set for a file under `each` that is no longer expected to change. */
  hasEnded?: boolean;
}

interface Ruling {
  state: FacetStatus['state'];
  problem?: Problem;
  heartbeatAt?: number;
  until?: number;
}

/** The one staleness rule, for `check` and `replay` alike. Whatever is in doubt is not fresh. */
export function judgeAge(unit: Unit, given: Moment): Age {
  const { now } = given;
  const { schedule, owner } = unit.facet;
  const last = newestOf(unit);
  const commit = last.failure === undefined ? last.version?.commit : undefined;
  let moment = given;
  if (commit && given.ageLimit.isAuto && !schedule) {
    const sure = commit.time + Math.min(SHORTEST_LIMIT, given.ageLimit.ms);
    const learnt =
      given.isBrief && now <= sure
        ? { ageLimit: { ...given.ageLimit, ms: sure - commit.time } }
        : learnAgeLimit(
            unit.clocks.map((clock) => widened(clock, last)),
            unit.asOf,
            given.ageLimit,
          );
    moment = { ...given, ...learnt };
  }
  const { ageLimit } = moment;
  const ruling = commit ? ruleDated(unit, commit.time, moment) : ruleUndated(unit, last, moment);
  const start = commit?.time ?? now;
  const [clock] = unit.clocks;
  const own = clock?.of === 'file' && commit && last.version;
  const mayRetire = own && ruling.state === 'stale' && isOutlived(own, clock, unit.asOf);
  const hasEnded =
    (own && given.ageLimit.isAuto && isFinished(own, clock, unit.asOf)) ||
    (mayRetire && isRetired(own, deadlineOf(unit.facet, start, moment), clock, unit.asOf));
  const found = hasEnded ? undefined : ruling.problem;
  return {
    ...last,
    hasEnded,
    problem: found && {
      ...found,
      accept: mayRetire ? own.path : undefined,
      history: last.version &&
        commit && { lastGood: markOf(last.version), dueAt: moment.rhythm && dueAfter(commit.time, moment.rhythm) },
    },
    until: hasEnded ? Infinity : (ruling.until ?? Infinity),
    status: {
      name: unit.name,
      state: ruling.state,
      heartbeatAt: ruling.heartbeatAt,
      changedAt: commit?.time ?? null,
      commit: commit?.id ? commit.id : null,
      age: commit ? now - commit.time : null,
      ageLimit: schedule ? { ms: deadlineAfter(start, schedule) - start, from: 'facet' } : ageLimit,
      schedule: schedule && `${schedule.cron} ${schedule.timezone}`,
      owner,
    },
  };
}

/** Whether the facet's heartbeat succeeded recently enough to stand in for a change. */
export function hasHeartbeat(facet: Facet, moment: Moment): boolean {
  return moment.beat !== undefined && moment.now <= deadlineOf(facet, moment.beat, moment);
}

/** A dated file has the rhythm of its family. */
function widened(clock: Clock, { version }: LastChange): Clock {
  return clock.of === 'file' && version?.family ? { ...clock, line: version.family, of: 'family' } : clock;
}

/** Over all of a unit's repositories. */
function newestOf({ clocks, asOf, unavailable }: Unit): LastChange {
  const changes = clocks.map((clock) => lastChange(clock, clock.asOf ?? asOf));
  const failure = unavailable ?? changes.find((change) => change.failure !== undefined)?.failure;
  if (changes.some((change) => change.failure !== undefined && !change.version)) return { failure };
  const [version] = changes.flatMap((change) => change.version ?? []).sort((a, b) => b.commit.time - a.commit.time);
  return { version, failure };
}

function deadlineOf({ schedule }: Facet, time: number, { ageLimit }: Moment): number {
  return deadlineAfter(time, schedule ?? ageLimit.ms);
}

function ruleUndated(unit: Unit, { version, failure }: LastChange, moment: Moment): Ruling {
  const { name, facet, unmatched, awaitsCommit, ignored = [] } = unit;
  if (failure === undefined) {
    if (ignored.length > 0) return { state: 'stale', problem: ignoredProblem('freshness/missing', facet, ignored) };
    if (unit.isUnborn) {
      const message = `${name} has no history, since the repository has no commit yet`;
      const remedy = 'Make a first commit, which may be empty.';
      return { state: 'stale', problem: problem('freshness/missing', message, { ...about(facet), remedy }) };
    }
    const file = awaitsCommit ? 'committed file' : 'file';
    const lack = unmatched.length > 0 ? `${file} that matches ${listed(unmatched)}` : 'commit that gave it content';
    return { state: 'stale', problem: problem('freshness/missing', `${name} has no ${lack}`, about(facet)) };
  }
  // Where history ends early, its end can prove a facet stale, but never fresh.
  if (version && moment.now > deadlineOf(facet, version.commit.time, moment) && !hasHeartbeat(facet, moment))
    return stale(unit, version.commit.time, moment, 'at least ');
  return { state: 'unknown', problem: historyProblem(`The age of ${name} is unknown`, failure, facet.placeOf()) };
}

function ruleDated(unit: Unit, changedAt: number, moment: Moment): Ruling {
  const { name, facet } = unit;
  const { now, beat } = moment;
  const { warnAge = Infinity } = facet;
  if (changedAt > now + CLOCK_TOLERANCE) {
    const dated = `${formatInstant(changedAt)}, ${formatDuration(changedAt - now)} ahead`;
    const message = `The last change to ${name} is dated ${dated}, so its age is unknown`;
    const until = changedAt - CLOCK_TOLERANCE;
    return { state: 'unknown', problem: problem('integrity/future-date', message, facet.placeOf()), until };
  }

  const deadline = deadlineOf(facet, changedAt, moment);
  const freshUntil = Math.min(deadline, changedAt + warnAge);
  if (now <= freshUntil) return { state: 'fresh', until: freshUntil };
  const heartbeatAt = hasHeartbeat(facet, moment) ? beat : undefined;
  if (now > deadline && heartbeatAt === undefined) return stale(unit, changedAt, moment);
  if (heartbeatAt !== undefined && now - heartbeatAt <= warnAge) return { state: 'fresh', heartbeatAt };

  const message = `${name} last changed ${formatDuration(now - changedAt)} ago; it warns after ${formatDuration(warnAge)}`;
  return { state: 'aging', problem: problem('freshness/aging', message, about(facet)), heartbeatAt, until: deadline };
}

function stale({ name, facet }: Unit, time: number, { now, ageLimit, rhythm }: Moment, qualifier = ''): Ruling {
  const { schedule, heartbeat } = facet;
  const limit = schedule
    ? `new data was due at ${formatInstant(schedule.nextDue(time))}, with ${formatDuration(schedule.grace)} of grace`
    : `the limit is ${rhythm ? `${formatDuration(ageLimit.ms)}, ${describeRhythm(rhythm)}` : describeAgeLimit(ageLimit)}`;
  const pulse = heartbeat ? `, and the stage ${heartbeat.stage} of ${heartbeat.upstream} has no recent success` : '';
  const message = `${name} last changed ${qualifier}${formatDuration(now - time)} ago; ${limit}${pulse}`;
  return { state: 'stale', problem: problem('freshness/stale', message, about(facet)) };
}

function about(facet: Facet) {
  return { ...facet.placeOf(), details: { expected_path: facet.paths.join(', ') } };
}
