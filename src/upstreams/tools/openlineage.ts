import { problem, type Problem } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { StageResult } from '../../policy/policy.js';
import { groupBy } from '../../util/collections.js';
import { isObject, toList } from '../../util/values.js';
import { noRun, plainRun, type RunFormat, type RunReading, type RunStage } from '../run.js';
import { latest } from './newest.js';
import { readEvents, type RunEvent } from './openlineage-events.js';

/** Airflow ends a task that skips itself with COMPLETE, and sends nothing for one that it never starts. */
const TASK_RESULTS = new Map<unknown, StageResult>([
  ['skipped', 'skipped'],
  ['upstream_failed', 'skipped'],
  ['failed', 'failed'],
]);

/** One try of a job, or of one of its shards. */
interface Attempt {
  began: number;
  shard?: number;
  parent?: unknown;
  /** The event that says how it went. */
  end: RunEvent;
  events: RunEvent[];
}

interface Job extends Pick<RunEvent, 'namespace' | 'job' | 'result' | 'time' | 'place'> {
  /** Those that make its newest run. */
  attempts: Attempt[];
}

/** OpenLineage run events. Each job is a stage, judged by its newest run. */
export const openLineage: RunFormat = {
  recognises: (value) =>
    toList(value).some(
      (event) => isObject(event) && ('schemaURL' in event || 'producer' in event) && 'eventTime' in event,
    ),

  read(documents) {
    const read = documents.flatMap(readEvents);
    const problems = read.flatMap((event) => event.problem ?? []);
    const events = read.flatMap((event) => event.value ?? []);
    const jobs = withTaskStates(groupBy(events, keyOf).map(jobOf));
    const judged = groupBy(jobs, ({ job }) => job).flatMap((namesakes) =>
      namesakes.map((job) => judge(job, namesakes.length > 1)),
    );
    const stages = judged.map(({ stage }) => stage);
    const [last] = latest(stages);
    if (!last) return problems.length > 0 ? { runs: [], problems } : nothingRan(documents);
    const errors = judged.flatMap(({ stage, failure }) => (failure ? { stage: stage.name, problem: failure } : []));
    const warnings = judged.flatMap(({ warning }) => warning ?? []);
    return { runs: [plainRun({ placeOf: last.place, time: last.time, stages, errors, warnings })], problems };
  },
};

function keyOf({ namespace, job }: Pick<RunEvent, 'namespace' | 'job'>): string {
  return JSON.stringify([namespace, job]);
}

/** Some producers share a run id among jobs, so it means nothing across them. */
function jobOf(events: RunEvent[]): Job {
  const attempts = newestAttempts(groupBy(events, ({ runId }) => runId).flatMap(attemptsOf));
  return { ...worstOf(attempts.map(({ end }) => end)), attempts };
}

/** Older versions of Airflow give all the shards of a task one run id. */
function attemptsOf(run: RunEvent[]): Attempt[] {
  const shards = new Set(run.flatMap(({ shard }) => shard ?? []));
  if (shards.size <= 1) return [attemptOf(run, [...shards][0])];
  if (run.every(({ shard }) => shard !== undefined))
    return groupBy(run, ({ shard }) => shard).map((events) => attemptOf(events, events[0].shard));
  // The ends do not say whose they are, so there must be one for each shard, and no START sets one aside.
  const ends = run.filter(({ result }) => result !== 'pending');
  const hasEnded = ends.length >= shards.size || ends.some(({ result }) => result !== 'success');
  return [{ ...attemptOf(run), events: run, end: worstOf(hasEnded ? ends : run) }];
}

/** Events may come in any order, and others may follow the end. Only a new START, as of a retry, sets an end aside. */
function attemptOf(run: RunEvent[], shard?: number): Attempt {
  const [start] = latest(run.filter(({ isStart }) => isStart));
  const events = run.filter(({ time }) => time >= (start?.time ?? -Infinity));
  const ends = events.filter(({ result }) => result !== 'pending');
  return {
    began: run.reduce((earliest, { time }) => Math.min(earliest, time), Infinity),
    shard,
    parent: (start ?? run[0])?.parent,
    end: ends.length > 0 ? worstOf(ends) : (start ?? worstOf(run)),
    events,
  };
}

/** Runs are ordered by when they began: an old one that ends late must not hide a newer one. */
function newestAttempts(attempts: Attempt[]): Attempt[] {
  const lastBegun = (some: Attempt[]) => latest(some.map((attempt) => ({ ...attempt, time: attempt.began })));
  const newest = lastBegun(attempts);
  const mapped = newest.find(({ shard }) => shard !== undefined);
  if (!mapped) return newest;
  const siblings = attempts.filter(({ shard, parent }) => shard !== undefined && parent === mapped.parent);
  return groupBy(siblings, ({ shard }) => shard).flatMap(lastBegun);
}

/** The first that is no success, or else the last. */
function worstOf(events: RunEvent[]): RunEvent {
  return events.find(({ result }) => result !== 'success') ?? (latest(events)[0] as RunEvent);
}

/** The end of a DAG says what became of its tasks, unless a task's own events from that run or a later one say more. */
function withTaskStates(jobs: Job[]): Job[] {
  const all = new Map(jobs.map((job) => [keyOf(job), job]));
  for (const { began, end } of jobs.flatMap(({ attempts }) => attempts)) {
    for (const [task, state] of Object.entries(end.tasks ?? {})) {
      const result = TASK_RESULTS.get(state);
      if (!result) continue;
      const stated: Job = { ...end, job: `${end.job}.${task}`, result, attempts: [] };
      const own = all.get(keyOf(stated));
      const recent = own?.attempts.filter((attempt) => attempt.end.time >= began) ?? [];
      const isLater = recent.some((attempt) => attempt.began > end.time);
      // Of a mapped task, the DAG gives the state of only one shard.
      const saysMore = result === 'skipped' && (recent.length > 1 || recent[0]?.end.result === 'failed');
      if (!isLater && !saysMore && own?.result !== result) all.set(keyOf(stated), stated);
    }
  }
  return [...all.values()];
}

function judge({ namespace, job, attempts, time, place, ...own }: Job, hasNamesake: boolean) {
  const fullName = `${namespace}/${job}`;
  const names = hasNamesake ? { name: fullName, alias: job } : { name: job, alias: fullName };
  const run = `The newest run of the job ${names.name}`;
  const events = attempts.flatMap((attempt) => attempt.events);
  const [broken, warned] = [false, true].map((warns) =>
    events.find(({ failedAssertions }) => failedAssertions.some(({ isWarning }) => isWarning === warns)),
  );
  const what = `${run} has an assertion about its data that failed`;
  const stage = { ...names, time, place, result: broken ? 'failed' : own.result } satisfies RunStage;
  return {
    stage,
    failure: broken ? problem('integrity/test-failed', what, broken.place()) : failureOf(run, stage),
    warning: warned && problem('stage/warned', `${what}, and is meant only to warn`, warned.place()),
  };
}

function nothingRan([first]: Document[]): RunReading {
  return first ? noRun(problem('stage/nothing-ran', `${first.file} holds no run event`, first.placeOf())) : noRun();
}

function failureOf(run: string, { result, place }: RunStage): Problem | undefined {
  if (result === 'success' || result === 'skipped') return undefined;
  return result === 'failed'
    ? problem('stage/failed', `${run} failed. Any reason is in that event's run.facets.errorMessage`, place())
    : problem('stage/unfinished', `${run} ${result === 'cancelled' ? 'was aborted' : 'never ended'}`, place());
}
