import { problem, type Place, type Problem, type Result } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { StageResult } from '../../policy/policy.js';
import { groupBy } from '../../util/collections.js';
import { isObject, toList, valueAt } from '../../util/values.js';
import { noRun, plainRun, type RunFormat, type RunReading, type RunStage } from '../run.js';
import { instantOf } from './dates.js';
import { latest } from './newest.js';

/** What each type of event says of its run. */
const RESULTS = new Map<unknown, StageResult>([
  ['START', 'pending'],
  ['RUNNING', 'pending'],
  ['OTHER', 'pending'],
  ['COMPLETE', 'success'],
  ['FAIL', 'failed'],
  ['ABORT', 'cancelled'],
]);

interface RunEvent {
  namespace: string;
  job: string;
  runId: string;
  time: number;
  isStart: boolean;
  result: StageResult;
  place: () => Place;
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
    const stages = groupBy(events, ({ job }) => job).flatMap(stagesOf);
    const [last] = latest(stages);
    if (!last) return problems.length > 0 ? { runs: [], problems } : nothingRan(documents);
    const errors = stages
      .filter(({ result }) => result !== 'success')
      .map((stage) => ({ stage: stage.name, problem: failureOf(stage) }));
    return { runs: [plainRun({ placeOf: last.place, time: last.time, stages, errors })], problems };
  },
};

function readEvents({ file, value, placeOf }: Document): Result<RunEvent>[] {
  return toList(value).flatMap((event, index) => {
    // Dataset and job events describe what exists, not what ran.
    const isStatic =
      isObject(event) && !('run' in event || 'eventType' in event) && ('dataset' in event || 'job' in event);
    return isStatic ? [] : readEvent(event, file, () => placeOf(Array.isArray(value) ? index : 'eventType'));
  });
}

function readEvent(event: unknown, file: string, place: () => Place): Result<RunEvent> {
  const [namespace, job, runId] = ['/job/namespace', '/job/name', '/run/runId'].map((at) => valueAt(event, at));
  const time = instantOf(valueAt(event, '/eventTime'));
  if (typeof job !== 'string' || typeof runId !== 'string' || time === undefined) {
    const message = `${file} has an event without a job.name, a run.runId or an eventTime that parses`;
    return { problem: problem('field/missing', message, place()) };
  }
  const type = valueAt(event, '/eventType') ?? 'OTHER';
  const result = RESULTS.get(type);
  if (!result) {
    const message = `${file} has an eventType that OpenLineage does not define`;
    return { problem: problem('code/not-allowed', message, place()) };
  }
  const known = { job, runId, time, result, place, isStart: type === 'START' };
  return { value: { ...known, namespace: typeof namespace === 'string' ? namespace : '' } };
}

/** A stage for each namespace that has a job of this name. */
function stagesOf(events: RunEvent[]): (RunStage & { time: number })[] {
  const jobs = groupBy(events, ({ namespace }) => namespace);
  return jobs.map((job) => {
    const { namespace, job: name, result, time, place } = decidingEvent(job);
    const fullName = `${namespace}/${name}`;
    const names = jobs.length > 1 ? { name: fullName, alias: name } : { name, alias: fullName };
    return { ...names, result, time, place };
  });
}

/**
 * The event that says how a job's newest run went. Some producers share a run id among jobs, so it means nothing across
 * them.
 */
function decidingEvent(job: RunEvent[]): RunEvent {
  // Runs are ordered by when they began: an old one that ends late must not hide a newer one.
  const runs = groupBy(job, ({ runId }) => runId).map((events) => ({
    events,
    time: events.reduce((earliest, { time }) => Math.min(earliest, time), Infinity),
  }));
  return worstOf(latest(runs).map(({ events }) => conclusionOf(events)));
}

/** Events may come in any order, and others may follow the end. Only a new START, as of a retry, sets an end aside. */
function conclusionOf(run: RunEvent[]): RunEvent {
  const [start] = latest(run.filter(({ isStart }) => isStart));
  const ends = run.filter(({ result, time }) => result !== 'pending' && time >= (start?.time ?? -Infinity));
  return ends.length > 0 ? worstOf(ends) : (start ?? worstOf(run));
}

/** The first that is no success, or else the last. */
function worstOf(events: RunEvent[]): RunEvent {
  return events.find(({ result }) => result !== 'success') ?? (latest(events)[0] as RunEvent);
}

function nothingRan([first]: Document[]): RunReading {
  return first ? noRun(problem('stage/nothing-ran', `${first.file} holds no run event`, first.placeOf())) : noRun();
}

function failureOf({ name, result, place }: RunStage): Problem {
  const run = `The newest run of the job ${name}`;
  return result === 'failed'
    ? problem('stage/failed', `${run} failed. Any reason is in that event's run.facets.errorMessage`, place())
    : problem('stage/unfinished', `${run} ${result === 'cancelled' ? 'was aborted' : 'never ended'}`, place());
}
