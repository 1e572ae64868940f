import type { Document } from '../../checkout/documents.js';
import { groupBy } from '../../findings/grouping.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { StageResult, Upstream } from '../../policy/policy.js';
import { valueAt } from '../../policy/values.js';
import { joinReadings, noRun, plainRun, type RunFormat, type RunReading, type RunStage } from '../run.js';
import { checkVersion } from '../versions.js';
import { readNewest } from './newest.js';

const NEWEST_VERSIONS = new Map([
  ['dbt_run_results', 6],
  ['dbt_sources', 3],
]);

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

/** After these commands every node says `success`, and nothing was built. */
const DRY_COMMANDS = new Map<unknown, string>([
  ['generate', 'docs generate'],
  ['docs.generate', 'docs generate'],
  ['compile', 'compile'],
  ['show', 'show'],
]);

interface Artifact {
  family: string;
  version: number;
}

type Node = RunStage & { status: string };

/** From an address such as `https://schemas.getdbt.com/dbt/run-results/v6.json`. */
export function dbtArtifactOf(value: unknown): Artifact | undefined {
  const address = valueAt(value, '/metadata/dbt_schema_version');
  if (typeof address !== 'string') return undefined;
  const [, name = 'unknown', version = 0] = /\/([a-z-]+)\/v(\d{1,4})\b/.exec(address) ?? [];
  return { family: `dbt_${name.replaceAll('-', '_')}`, version: Number(version) };
}

/** `run_results.json` and `sources.json`. The newest of each is judged, so that neither can stand in for the other. */
export const dbt: RunFormat = {
  recognises: (value) => dbtArtifactOf(value) !== undefined,

  versionsOf(value) {
    const { family, version } = dbtArtifactOf(value) as Artifact;
    return { [family]: version };
  },

  read(documents, upstream) {
    const series = groupBy(documents, ({ value }) => (dbtArtifactOf(value) as Artifact).family);
    const read = (document: Document, time: number) => readArtifact(document, time, upstream);
    return joinReadings(series.map((artifacts) => readNewest(artifacts, () => '/metadata/generated_at', read)));
  },
};

function readArtifact(document: Document, time: number, upstream: Upstream): RunReading {
  const { file, value, placeOf } = document;
  const { family, version } = dbtArtifactOf(value) as Artifact;
  const place = () => placeOf('metadata', 'dbt_schema_version');
  const newest = NEWEST_VERSIONS.get(family);
  if (newest === undefined) {
    const what = family === 'dbt_manifest' ? "dbt's project graph" : 'a dbt artifact';
    const message = `${file} is ${what}, not the result of a run. Use run_results.json or sources.json`;
    return noRun(problem('unsupported/format', message, place()));
  }
  if (version < 1 || version > newest) {
    const details = {
      artifact_family: family,
      schema_version_seen: version,
      schema_version_supported: `1 - ${newest}`,
    };
    const message = `${file} has version ${version} of dbt's schema; Stopline reads 1 to ${newest}`;
    return noRun(problem('unsupported/version', message, { ...place(), details }));
  }
  const refused = checkVersion(upstream, family, version, place);
  if (refused.length > 0) return noRun(...refused);

  const command = DRY_COMMANDS.get(valueAt(value, '/args/which') ?? valueAt(value, '/args/rpc_method'));
  if (!command) return readResults(document, time, family === 'dbt_sources');
  const message = `${file} comes from dbt ${command}, which builds nothing`;
  return noRun(problem('stage/nothing-ran', message, placeOf('args', 'which')));
}

function readResults({ file, value, placeOf }: Document, time: number, isSources: boolean): RunReading {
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
    if (typeof name !== 'string')
      problems.push(problem('field/missing', `${file} has a result with no unique_id`, place()));
    else if (result) nodes.push({ name, alias: aliasOf(name), result, status, place });
    else
      problems.push(problem('code/not-allowed', `${file} gives ${name} a status that Stopline does not know`, place()));
  });
  if (problems.length === 0 && nodes.every(({ result }) => result === 'skipped')) {
    problems.push(
      problem('stage/nothing-ran', `${file} has no result that ran, so it checked nothing`, placeOf('results')),
    );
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
    warnings: nodes
      .filter(({ status }) => status === 'warn')
      .map(({ name, place }) =>
        problem(isSources ? 'freshness/aging' : 'stage/warned', `dbt warns about ${name}`, place()),
      ),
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
