// A run record as Stopline writes it: the full contract of schemas/run-record.schema.json.
import { groupBy } from '../util/collections.js';
import { textOf } from '../util/values.js';
import type { ErrorClass } from './classes.js';

export type RunStatus = 'success' | 'empty_success' | 'partial_success' | 'error';
export type Version = string | number;
export type Counters = Record<string, number>;

export interface RunRecord {
  run_record_version: 1;
  run_id: string;
  created_at: string;
  completed_at: string | null;
  status: RunStatus;
  project: { project_id: string; project_name: string };
  entrypoint: string;
  stages: RecordedStage[];
  inputs: RecordedInput[];
  outputs: RecordedOutput[];
  schema_versions: Record<'read' | 'written', Record<string, Version | Version[]>>;
  counters: Counters;
  reason_codes: string[];
  errors: RecordedError[];
  warnings: RecordedWarning[];
  environment: RecordedEnvironment;
}

export interface RecordedStage {
  stage: string;
  status: 'success' | 'skipped' | 'error';
  started_at: string;
  completed_at: string | null;
  counters: Counters;
  warnings: string[];
  errors: string[];
  evidence: Evidence[];
}

export interface Artifact {
  name: string | null;
  artifact_family: string | null;
  path: string | null;
  manifest_path: string | null;
  data_hash: string | null;
  schema_version: Version | null;
  required: boolean;
}

export interface RecordedInput extends Artifact {
  resolution: 'present' | 'missing' | 'substituted';
  /** Of an input that is another pipeline's run record. */
  run_id?: string;
}

export interface RecordedOutput extends Artifact {
  promotion_status: 'staged' | 'promoted' | 'not_written' | 'quarantined';
}

export interface Evidence {
  kind: string;
  path: string | null;
}

export interface RecordedError {
  error_id: string;
  type: ErrorClass;
  subtype: string;
  stage: string;
  message: string;
  details: Record<string, unknown>;
  evidence: Evidence[];
  remediation_hint: string;
  severity: 'error' | 'fatal';
  recorded_at: string;
}

interface RecordedWarning {
  warning_id: string;
  type: string;
  stage: string;
  message: string;
  recorded_at: string;
}

export interface RecordedEnvironment {
  os: string;
  arch: string;
  toolchain: Record<string, string>;
  git: { commit: string | null; dirty: boolean | null };
  config_fingerprint: string | null;
}

export function isVersion(value: unknown): value is Version {
  return typeof value === 'string' || typeof value === 'number';
}

/** Where and in which run a record is made. */
export interface RecordOrigin {
  /** The same in every step of one attempt of a workflow run, and unset elsewhere. */
  runId?: string;
  project: string;
  environment: RecordedEnvironment;
}

/** What may become of an item that is seen and not processed. Each ends a counter's name, as in `records_failed`. */
export const UNPROCESSED = ['skipped', 'failed', 'filtered', 'deduplicated'];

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
  const all = [...inputs];
  const shown = new Set(inputs.filter(({ resolution }) => resolution === 'missing').map(({ path }) => path));
  for (const { details } of errors.filter(needsMissingInput)) {
    const path = textOf(details.expected_path) ?? textOf(details.expected_manifest_path) ?? null;
    if (!shown.has(path))
      all.push({ ...artifact({ name: textOf(details.input_name) ?? null, path }), resolution: 'missing' });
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
