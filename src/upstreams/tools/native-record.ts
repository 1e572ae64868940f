import type { RecordedInput, RecordedOutput, RunRecord, RunStatus, Version } from '../../findings/run-record.js';
import type { WrittenCounters } from '../run.js';

export interface ModelClaims {
  model_id?: unknown;
  prompt_hash?: unknown;
}

/** A record that schemas/run-record.schema.json has accepted, but for its errors, which may have any shape. */
export interface NativeRun extends ModelClaims {
  run_record_version: Version;
  run_id: string | number;
  created_at: string;
  completed_at: string | null;
  status: RunStatus;
  stages: ({
    /** These two are in a record that `stopline run` wrote. */
    result?: unknown;
    reason_codes?: unknown;
    stage: string;
    status: 'success' | 'skipped' | 'error';
    counters?: WrittenCounters;
    errors?: unknown[];
    warnings?: unknown[];
  } & ModelClaims)[];
  inputs?: Partial<RecordedInput>[];
  outputs?: Partial<RecordedOutput>[];
  schema_versions?: Partial<RunRecord['schema_versions']>;
  counters?: WrittenCounters;
  reason_codes?: string[];
  errors?: unknown[];
  warnings?: { type?: string; stage?: unknown }[];
}
