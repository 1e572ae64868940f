import type { Document } from '../../checkout/documents.js';
import { groupBy } from '../../findings/grouping.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { StageResult } from '../../policy/policy.js';
import { isObject, toList, valueAt } from '../../policy/values.js';
import { newest, plainRun, type RunFormat, type RunStage } from '../run.js';
import { instantOf } from './dates.js';

/** What an event says of its run. `OTHER` says nothing, and may follow the end. */
const EVENT_TYPES = new Map<unknown, StageResult | 'other'>([
  ['START', 'pending'],
  ['RUNNING', 'pending'],
  ['COMPLETE', 'success'],
  ['FAIL', 'failed'],
  ['ABORT', 'cancelled'],
  ['OTHER', 'other'],
  [undefined, 'other'],
]);

const FAILURES: Partial<Record<StageResult, string>> = {
  failed: 'failed',
  cancelled: 'was aborted',
  pending: 'never ended',
};

interface RunEvent {
  namespace: string;
  job: string;
  runId: string;
  time: number;
  says: StageResult | 'other';
  place: () => Place;
}

/** OpenLineage run events. Each job is a stage, judged by its newest run. */
export const openLineage: RunFormat = {
  recognises: (value) =>
    toList(value).some(
      (event) => isObject(event) && ('schemaURL' in event || 'producer' in event) && 'eventTime' in event,
    ),

  read(documents) {
    const problems: Problem[] = [];
    const events = documents.flatMap((document) => readEvents(document, problems));
    const jobs = groupBy(events, ({ namespace, job }) => `${namespace}\0${job}`);
    const stages = jobs.flatMap((job) => {
      // Some producers share one run id among jobs, so runs are told apart within a job.
      const runs = groupBy(job, ({ runId }) => runId).map(conclude);
      const latest = newest(runs, ({ stage }) => stage.result !== 'success');
      const isAmbiguous = jobs.some(([other]) => other.job === job[0].job && other.namespace !== job[0].namespace);
      const name = isAmbiguous ? `${job[0].namespace}/${job[0].job}` : job[0].job;
      return latest ? [{ ...latest.stage, name, place: latest.stage.place() }] : [];
    });
    const last = newest(stages, () => true);
    const first = documents[0];
    if (!last) {
      const nothing =
        first && problems.length === 0
          ? [problem('stage/nothing-ran', `${first.file} holds no run event`, first.placeOf())]
          : [];
      return { runs: [], problems: [...problems, ...nothing] };
    }
    const errors = stages
      .filter(({ result }) => result !== 'success')
      .map((stage) => ({ stage: stage.name, problem: failureOf(stage) }));
    return { runs: [plainRun({ placeOf: () => last.place, time: last.time, stages, errors })], problems };
  },
};

function readEvents({ file, value, placeOf }: Document, problems: Problem[]): RunEvent[] {
  return toList(value).flatMap((event, index) => {
    // Dataset and job events describe what exists, not what ran.
    if (isObject(event) && !('run' in event) && !('eventType' in event) && ('dataset' in event || 'job' in event))
      return [];
    const place = () => (Array.isArray(value) ? placeOf(index) : placeOf('eventType'));
    const [namespace, job, runId] = ['/job/namespace', '/job/name', '/run/runId'].map((pointer) =>
      valueAt(event, pointer),
    );
    const time = instantOf(valueAt(event, '/eventTime'));
    const says = EVENT_TYPES.get(valueAt(event, '/eventType') ?? undefined);
    if (typeof job !== 'string' || typeof runId !== 'string' || time === undefined) {
      problems.push(
        problem(
          'field/missing',
          `${file} has an event without a job.name, a run.runId or an eventTime that parses`,
          place(),
        ),
      );
    } else if (!says) {
      problems.push(problem('code/not-allowed', `${file} has an eventType that OpenLineage does not define`, place()));
    } else {
      return [{ namespace: typeof namespace === 'string' ? namespace : '', job, runId, time, says, place }];
    }
    return [];
  });
}

/** A run's events may come in any order. */
function conclude(events: [RunEvent, ...RunEvent[]]) {
  const ends = events.filter(({ says }) => says !== 'pending' && says !== 'other');
  const starts = events.filter(({ says }) => says === 'pending');
  const end = newest(ends, ({ says }) => says !== 'success');
  const start = newest(starts, () => true);
  // A job that was seen to fail has failed, unless it began again afterwards.
  const failure = ends.find(({ says, time }) => says !== 'success' && time >= (start?.time ?? -Infinity));
  const deciding = failure ?? end ?? start ?? events[0];
  const result = deciding.says === 'other' ? 'pending' : deciding.says;
  // Runs are ordered by when they began: an old one that ends late must not hide a newer one.
  const began = events.reduce((earliest, { time }) => Math.min(earliest, time), Infinity);
  return { time: began, stage: { result, time: deciding.time, place: deciding.place } };
}

function failureOf({ name, result, place }: RunStage): Problem {
  const message = `The newest run of the job ${name} ${FAILURES[result] ?? result}`;
  if (result !== 'failed') return problem('stage/unfinished', message, place);
  return problem('stage/failed', `${message}. Any reason is in that event's run.facets.errorMessage`, place);
}
