import { problem, type Place, type Result } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { StageResult } from '../../policy/policy.js';
import { isObject, toList, valueAt, type JsonObject } from '../../util/values.js';
import { instantOf } from './dates.js';

/** What each type of event says of its run. */
const RESULTS = new Map<unknown, StageResult>([
  ['START', 'pending'],
  ['RUNNING', 'pending'],
  ['OTHER', 'pending'],
  ['COMPLETE', 'success'],
  ['FAIL', 'failed'],
  ['ABORT', 'cancelled'],
]);

export interface RunEvent {
  namespace: string;
  job: string;
  runId: string;
  time: number;
  isStart: boolean;
  result: StageResult;
  place: () => Place;
  /** Which one of an Airflow task's mapped instances it is about. */
  shard?: number;
  /** The run of the DAG, or of whatever else started it. */
  parent?: unknown;
  /** For each assertion about a dataset that failed, whether it is meant only to warn. */
  failedAssertions: { isWarning: boolean }[];
  /** On the last event of an Airflow DAG: the state of each task. */
  tasks?: JsonObject;
}

export function readEvents({ file, value, placeOf }: Document): Result<RunEvent>[] {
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
  return { value: { ...known, ...readFacets(event), namespace: typeof namespace === 'string' ? namespace : '' } };
}

function readFacets(event: unknown): Pick<RunEvent, 'shard' | 'parent' | 'failedAssertions' | 'tasks'> {
  const facets = valueAt(event, '/run/facets');
  const shard = valueAt(facets, '/airflow/taskInstance/map_index') ?? valueAt(facets, '/airflow_mappedTask/mapIndex');
  const tasks = valueAt(facets, '/airflowState/tasksState');
  const datasets = ['/inputs', '/outputs'].flatMap((list) => toList(valueAt(event, list)));
  return {
    shard: typeof shard === 'number' && shard >= 0 ? shard : undefined,
    // The parent's id changes when a task is cleared and run again. Airflow's own id for the DAG's run does not.
    parent: valueAt(facets, '/airflow/dagRun/run_id') ?? valueAt(facets, '/parent/run/runId'),
    tasks: isObject(tasks) ? tasks : undefined,
    failedAssertions: datasets
      .flatMap(assertionsOn)
      .filter((assertion) => valueAt(assertion, '/success') === false)
      .map((assertion) => valueAt(assertion, '/severity'))
      .map((severity) => ({ isWarning: typeof severity === 'string' && /^(warn(ing)?|info)$/i.test(severity) })),
  };
}

/** The standard puts the facet among an input's own. Producers also put it among a dataset's, or in both. */
function assertionsOn(dataset: unknown): unknown[] {
  const lists = ['inputFacets', 'outputFacets', 'facets'].map((holder) =>
    valueAt(dataset, `/${holder}/dataQualityAssertions/assertions`),
  );
  return lists.find((list) => Array.isArray(list)) ?? [];
}
