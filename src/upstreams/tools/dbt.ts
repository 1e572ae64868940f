import { problem } from '../../findings/problem.js';
import type { Document } from '../../formats/documents.js';
import type { Upstream } from '../../policy/policy.js';
import { groupBy } from '../../util/collections.js';
import { valueAt } from '../../util/values.js';
import { joinReadings, noRun, type RunFormat, type RunReading } from '../run.js';
import { checkVersion } from '../versions.js';
import { readResults } from './dbt-results.js';
import { readNewest } from './newest.js';

const SCHEMA_ADDRESS = '/metadata/dbt_schema_version';

const NEWEST_VERSIONS = new Map([
  ['dbt_run_results', 6],
  ['dbt_sources', 3],
]);

/** After these commands every node says `success`, and nothing was built. */
const DRY_COMMANDS = new Map<unknown, string>([
  ['generate', 'docs generate'],
  ['docs.generate', 'docs generate'],
  ['compile', 'compile'],
  ['show', 'show'],
]);

/** With these, every model says `success` as well. */
const TRIAL_FLAGS = new Map([
  ['empty', 'tables with no rows'],
  ['sample', 'only a sample of the rows'],
]);

export function isFromDbt(value: unknown): boolean {
  return typeof valueAt(value, SCHEMA_ADDRESS) === 'string';
}

/** From an address such as `https://schemas.getdbt.com/dbt/run-results/v6.json`. */
function artifactOf(value: unknown): { family: string; version: number } {
  const address = String(valueAt(value, SCHEMA_ADDRESS));
  const [, name = 'unknown', version = 0] = /\/([a-z-]+)\/v(\d{1,4})\b/.exec(address) ?? [];
  return { family: `dbt_${name.replaceAll('-', '_')}`, version: Number(version) };
}

/** `run_results.json` and `sources.json`. The newest of each is judged, so that neither can stand in for the other. */
export const dbt: RunFormat = {
  recognises: isFromDbt,

  versionsOf(value) {
    const { family, version } = artifactOf(value);
    return { [family]: version };
  },

  read(documents, upstream) {
    const series = groupBy(documents, ({ value }) => artifactOf(value).family);
    const read = (document: Document, time: number) => readArtifact(document, time, upstream);
    return joinReadings(series.map((artifacts) => readNewest(artifacts, () => '/metadata/generated_at', read)));
  },
};

function readArtifact(document: Document, time: number, upstream: Upstream): RunReading {
  const { file, value, placeOf } = document;
  const { family, version } = artifactOf(value);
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
  if (command)
    return noRun(
      problem('stage/nothing-ran', `${file} comes from dbt ${command}, which builds nothing`, placeOf('args', 'which')),
    );
  const [flag, builds] = [...TRIAL_FLAGS].find(([name]) => valueAt(value, `/args/${name}`)) ?? [];
  if (!flag) return readResults(document, time, family === 'dbt_sources');
  const message = `${file} comes from a run with --${flag}, which builds ${builds}`;
  return noRun(problem('stage/nothing-ran', message, placeOf('args', flag)));
}
