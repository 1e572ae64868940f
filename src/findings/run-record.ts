// A run record as Stopline writes it: the full contract of schemas/run-record.schema.json.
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
