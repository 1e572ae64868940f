import type { RecordedInput, RecordedOutput, RunRecord, RunStatus, Version } from '../../findings/run-record.js';
import type { WrittenCounters } from '../run.js';

/** A record that schemas/run-record.schema.json has accepted, but for its errors, which are read with suspicion. */
export interface NativeRun {
  run_record_version: Version;
  run_id: string | number;
  created_at: string;
  completed_at: string | null;
  status: RunStatus;
  stages: {
    stage: string;
    status: 'success' | 'skipped' | 'error';
    counters?: WrittenCounters;
    errors?: unknown[];
    warnings?: unknown[];
  }[];
  inputs?: Partial<RecordedInput>[];
  outputs?: Partial<RecordedOutput>[];
  schema_versions?: Partial<RunRecord['schema_versions']>;
  counters?: WrittenCounters;
  reason_codes?: string[];
  errors?: unknown[];
  warnings?: { type?: string }[];
}
