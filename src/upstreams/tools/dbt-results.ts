// The results in one of dbt's files, as the stages of a run.
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { StageResult } from '../../policy/policy.js';
import { DAY, HOUR, MINUTE } from '../../util/time.js';
import { valueAt } from '../../util/values.js';
import { noRun, plainRun, type RunReading, type RunStage } from '../run.js';
import { instantOf } from './dates.js';

const RESULTS = new Map<string, StageResult>([
  ['success', 'success'],
  ['pass', 'success'],
  ['no-op', 'success'],
  ['reused', 'success'],
  ['warn', 'success'],
  ['skipped', 'skipped'],
  ['error', 'failed'],
  ['fail', 'failed'],
  ['runtime error', 'failed'],
  ['partial success', 'failed'],
]);

const PERIODS = new Map<unknown, number>([
  ['minute', MINUTE],
  ['hour', HOUR],
  ['day', DAY],
]);

type Node = RunStage & { status: string };

export function readResults({ file, value, placeOf }: Document, time: number, isSources: boolean): RunReading {
  const results = valueAt(value, '/results');
  if (!Array.isArray(results)) return noRun(problem('field/missing', `${file} has no list of results`, placeOf()));

  const nodes: Node[] = [];
  const problems: Problem[] = [];
  results.forEach((node: unknown, index) => {
    const place = () => placeOf('results', index, 'status');
    const [name, word] = [valueAt(node, '/unique_id'), valueAt(node, '/status')];
    // The Fusion engine writes Pass, Warn and Error.
    const said = typeof word === 'string' ? word.toLowerCase() : '';
    const status = isSources && RESULTS.get(said) === 'success' ? (statusByAge(node) ?? said) : said;
    const result = RESULTS.get(status);
    if (typeof name !== 'string') {
      problems.push(problem('field/missing', `${file} has a result with no unique_id`, place()));
    } else if (!result) {
      problems.push(problem('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place()));
    } else {
      nodes.push({ name, ...otherNamesOf(name), result, status, place });
    }
  });
  if (problems.length === 0 && nodes.every(({ result }) => result === 'skipped')) {
    const message = `${file} has no result that ran, so it checked nothing`;
    problems.push(problem('stage/nothing-ran', message, placeOf('results')));
  }

  const id = valueAt(value, '/metadata/invocation_id');
  const run = plainRun({
    placeOf: (key): Place => (key === 'completed_at' ? placeOf('metadata', 'generated_at') : placeOf('results')),
    id: typeof id === 'string' ? id : undefined,
    time,
    stages: nodes,
    errors: nodes
      .filter(({ result }) => result === 'failed')
      .map((node) => ({ stage: node.name, problem: failureOf(node, isSources) })),
    warnings: nodes.filter(({ status }) => status === 'warn').map((node) => warningOf(node, isSources)),
  });
  return { runs: [run], problems };
}

/** What a source's own time and limits make of it, whatever word it has. */
function statusByAge(source: unknown): 'error' | 'warn' | undefined {
  const [loaded, looked] = ['/max_loaded_at', '/snapshotted_at'].map((at) => instantOf(valueAt(source, at)));
  const seconds = valueAt(source, '/max_loaded_at_time_ago_in_s');
  const stated = typeof seconds === 'number' ? seconds * 1000 : 0;
  const age = loaded === undefined || looked === undefined ? stated : looked - loaded;
  return (['error', 'warn'] as const).find((level) => {
    const [count, period] = ['count', 'period'].map((key) => valueAt(source, `/criteria/${level}_after/${key}`));
    return typeof count === 'number' && age > count * (PERIODS.get(period) ?? Infinity);
  });
}

/** The last part of an id, but for the hash that ends a generic test's, and the version that may end a model's. */
function otherNamesOf(id: string): Pick<RunStage, 'alias' | 'versionOf'> {
  const [, versionOf, model] = /^(model\.[^.]+\.(.+?))\.v\d[\w.]*$/.exec(id) ?? [];
  if (versionOf) return { alias: model, versionOf };
  const parts = id.split('.');
  const endsInHash = parts[0] === 'test' && parts.length > 3 && /\.[0-9a-f]{10}$/.test(id);
  return { alias: parts.at(endsInHash ? -2 : -1) };
}

/** dbt's own messages quote SQL and data, so they are pointed at and not shown. */
function failureOf({ name, status, place }: Node, isSources: boolean): Problem {
  if (isSources && status === 'error')
    return problem('freshness/source', `The dbt source ${name} is older than its limit`, place());
  if (status === 'fail') return problem('integrity/test-failed', `The dbt test ${name} failed`, place());
  return problem('stage/failed', `The dbt node ${name} ended with ${status}`, place());
}

function warningOf({ name, place }: Node, isSources: boolean): Problem {
  return problem(
    isSources ? 'freshness/aging' : 'stage/warned',
    isSources ? `The dbt source ${name} is near its limit` : `dbt warns about ${name}`,
    place(),
  );
}
