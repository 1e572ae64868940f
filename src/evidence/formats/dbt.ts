import type { Document } from '../../checkout/documents.js';
import { groupBy } from '../../findings/grouping.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { StageResult } from '../../policy/policy.js';
import { valueAt } from '../../policy/values.js';
import { newest, plainRun, type Run, type RunFormat, type RunReading } from '../run.js';
import { instantOf, undated } from './dates.js';

const NEWEST_VERSIONS = new Map([
  ['run-results', 6],
  ['sources', 3],
]);

const RESULTS = new Map<unknown, StageResult>([
  ['success', 'success'],
  ['pass', 'success'],
  ['no-op', 'success'],
  ['warn', 'success'],
  ['skipped', 'skipped'],
  ['error', 'failed'],
  ['fail', 'failed'],
  ['runtime error', 'failed'],
  ['partial success', 'failed'],
]);

/** After these commands every node says `success`, and nothing was built. */
const DRY_COMMANDS: unknown[] = ['generate', 'compile', 'docs.generate', 'show'];

/** The artifact's name and version, from an address such as `https://schemas.getdbt.com/dbt/run-results/v6.json`. */
export function dbtArtifactOf(value: unknown): { name: string; version: number } | undefined {
  const address = valueAt(value, '/metadata/dbt_schema_version');
  if (typeof address !== 'string') return undefined;
  const [, name = 'unknown', version] = /\/([a-z-]+)\/v(\d+)/.exec(address) ?? [];
  return { name, version: Number(version) };
}

/** `run_results.json` and `sources.json`. The newest of each is judged, so that neither can stand in for the other. */
export const dbt: RunFormat = {
  recognises: (value) => dbtArtifactOf(value) !== undefined,

  versionsOf(value) {
    const artifact = dbtArtifactOf(value);
    return artifact ? { [`dbt_${artifact.name.replace('-', '_')}`]: artifact.version } : {};
  },

  read(documents) {
    const readings = groupBy(documents, ({ value }) => dbtArtifactOf(value)?.name ?? '').map(readSeries);
    return { runs: readings.flatMap(({ runs }) => runs), problems: readings.flatMap(({ problems }) => problems) };
  },
};

function readSeries(documents: Document[]): RunReading {
  const problems: Problem[] = [];
  const candidates = documents.flatMap((document) => {
    const { name = '', version = NaN } = dbtArtifactOf(document.value) ?? {};
    const time = instantOf(valueAt(document.value, '/metadata/generated_at'));
    const place = () => document.placeOf('metadata', 'dbt_schema_version');
    const latest = NEWEST_VERSIONS.get(name);
    if (latest === undefined) {
      const what = name === 'manifest' ? "dbt's project graph" : 'a dbt artifact';
      problems.push(
        problem(
          'unsupported/format',
          `${document.file} is ${what}, not the result of a run. Use run_results.json or sources.json`,
          place(),
        ),
      );
    } else if (!(version <= latest)) {
      const details = {
        artifact_family: `dbt_${name}`,
        schema_version_seen: version,
        schema_version_supported: `<=${latest}`,
      };
      problems.push(
        problem('unsupported/version', `${document.file} is dbt ${name} v${version}; Stopline reads v1 to v${latest}`, {
          ...place(),
          details,
        }),
      );
    } else if (time === undefined) {
      problems.push(undated(document, '/metadata/generated_at'));
    } else {
      return [{ time, ...readResults(document, time, name === 'sources') }];
    }
    return [];
  });
  const latest = newest(candidates, ({ run, broken }) => run.status === 'error' || broken.length > 0);
  return { runs: latest ? [latest.run] : [], problems: [...problems, ...(latest?.broken ?? [])] };
}

function readResults(
  { file, value, placeOf }: Document,
  time: number,
  isSources: boolean,
): { run: Run; broken: Problem[] } {
  const id = valueAt(value, '/metadata/invocation_id');
  const run = plainRun({ placeOf, time, id: typeof id === 'string' ? id : undefined, stages: [], errors: [] });
  const results = valueAt(value, '/results');
  const command = valueAt(value, '/args/which') ?? valueAt(value, '/args/rpc_method');
  if (!Array.isArray(results))
    return { run, broken: [problem('field/missing', `${file} has no list of results`, placeOf())] };
  if (DRY_COMMANDS.includes(command)) {
    return {
      run,
      broken: [
        problem(
          'stage/nothing-ran',
          `${file} comes from dbt ${String(command)}, which builds nothing`,
          placeOf('args', 'which'),
        ),
      ],
    };
  }

  const broken: Problem[] = [];
  results.forEach((result: unknown, index) => {
    const [name, status] = [valueAt(result, '/unique_id'), valueAt(result, '/status')];
    const outcome = RESULTS.get(status);
    const place = placeOf('results', index, 'status');
    if (typeof name !== 'string')
      broken.push(problem('field/missing', `${file} has a result with no unique_id`, place));
    else if (!outcome)
      broken.push(problem('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place));
    else {
      run.stages.push({ name, alias: aliasOf(name), result: outcome, place });
      if (outcome === 'failed') run.errors.push({ stage: name, problem: failureOf(name, status, isSources, place) });
      if (status === 'warn')
        run.warnings.push(problem(isSources ? 'freshness/aging' : 'stage/warned', `dbt warns about ${name}`, place));
    }
  });
  if (broken.length === 0 && run.stages.every(({ result }) => result === 'skipped')) {
    broken.push(
      problem('stage/nothing-ran', `${file} has no result that ran, so it checked nothing`, placeOf('results')),
    );
  }
  return { run: { ...run, status: run.errors.length > 0 ? 'error' : 'success' }, broken };
}

/** The last part of an id. A generic test's id ends in a hash, which names nothing and is passed over. */
function aliasOf(id: string): string | undefined {
  return id
    .replace(/(?<=^test\..+\..+)\.[0-9a-f]{10}$/, '')
    .split('.')
    .at(-1);
}

/** dbt's own messages quote SQL and data, so they are pointed at and not shown. */
function failureOf(name: string, status: unknown, isSources: boolean, place: Place): Problem {
  if (isSources && status === 'error') return problem('freshness/source', `dbt found the source ${name} stale`, place);
  if (status === 'fail') return problem('integrity/test-failed', `The dbt test ${name} failed`, place);
  return problem('stage/failed', `The dbt node ${name} ended with ${String(status)}`, place);
}
