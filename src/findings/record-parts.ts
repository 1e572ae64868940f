// What every writer of a run record needs in order to keep its contract.
import { groupBy } from '../util/collections.js';
import type { Artifact, Counters, RecordedError, RecordedInput, Version } from './run-record.js';

/** The counters that every full record has. */
export const ZERO_COUNTERS: Readonly<Counters> = {
  files_seen: 0,
  files_processed: 0,
  files_skipped: 0,
  records_seen: 0,
  records_processed: 0,
  records_skipped: 0,
  artifacts_written: 0,
  errors_count: 0,
  warnings_count: 0,
};

export function artifact(known: Partial<Artifact>): Artifact {
  const { path = null } = known;
  return {
    name: path,
    artifact_family: null,
    path,
    manifest_path: null,
    data_hash: null,
    schema_version: null,
    required: true,
    ...known,
  };
}

/** Whether the contract asks this error to come with an `inputs` entry that is `missing`. */
export function needsMissingInput({ type, subtype }: { type?: unknown; subtype?: unknown }): boolean {
  return type === 'INPUT_MISSING' && (typeof subtype !== 'string' || subtype.startsWith('input/'));
}

/** The inputs, with an entry added for each error about a missing one that they do not show. */
export function withMissingInputs(inputs: RecordedInput[], errors: RecordedError[]): RecordedInput[] {
  const text = (value: unknown) => (typeof value === 'string' ? value : null);
  const all = [...inputs];
  const shown = new Set(inputs.filter(({ resolution }) => resolution === 'missing').map(({ path }) => path));
  for (const { details } of errors.filter(needsMissingInput)) {
    const path = text(details.expected_path) ?? text(details.expected_manifest_path);
    if (!shown.has(path)) all.push({ ...artifact({ name: text(details.input_name), path }), resolution: 'missing' });
    shown.add(path);
  }
  return all;
}

/** The distinct versions of each family, as `schema_versions` holds them. */
export function versionsByFamily(seen: [family: string, version: Version][]): Record<string, Version[]> {
  const families = groupBy(seen, ([family]) => family);
  return Object.fromEntries(families.map((pairs) => [pairs[0][0], [...new Set(pairs.map(([, version]) => version))]]));
}

/** Whether the path of an input or output is no file's: `s3://bucket/key`, or `postgres:orders`, but not `day-12:00.json`. */
export function isAddress(written: string): boolean {
  return /^(?!file:)([a-z][\w+.-]+:\/\/|[a-z][\w+]+:(?!\d))/i.test(written);
}
