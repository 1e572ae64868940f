// The results in one of dbt's files, as the stages of a run.
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { StageResult } from '../../policy/policy.js';
import { valueAt } from '../../util/values.js';
import { noRun, plainRun, type RunReading, type RunStage } from '../run.js';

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
    const status = typeof word === 'string' ? word.toLowerCase() : '';
    const result = RESULTS.get(status);
    if (typeof name !== 'string') {
      problems.push(problem('field/missing', `${file} has a result with no unique_id`, place()));
    } else if (!result) {
      problems.push(problem('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place()));
    } else {
      nodes.push({ name, alias: aliasOf(name), result, status, place });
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

/** The last part of an id. A generic test's id ends in a hash, which names nothing and is passed over. */
function aliasOf(id: string): string | undefined {
  const parts = id.split('.');
  const endsInHash = parts[0] === 'test' && parts.length > 3 && /\.[0-9a-f]{10}$/.test(id);
  return parts.at(endsInHash ? -2 : -1);
}

/** dbt's own messages quote SQL and data, so they are pointed at and not shown. */
function failureOf({ name, status, place }: Node, isSources: boolean): Problem {
  if (isSources && status === 'error') return problem('freshness/source', `dbt found ${name} stale`, place());
  if (status === 'fail') return problem('integrity/test-failed', `The dbt test ${name} failed`, place());
  return problem('stage/failed', `The dbt node ${name} ended with ${status}`, place());
}

function warningOf({ name, place }: Node, isSources: boolean): Problem {
  return problem(isSources ? 'freshness/aging' : 'stage/warned', `dbt warns about ${name}`, place());
}
