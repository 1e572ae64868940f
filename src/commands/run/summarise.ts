import {
  UNPROCESSED,
  versionsByFamily,
  ZERO_COUNTERS,
  type Artifact,
  type Counters,
  type RecordedInput,
  type RecordedOutput,
  type RecordedStage,
  type RunRecord,
  type RunStatus,
  type Version,
} from '../../findings/run-record.js';
import { sum } from '../../util/statistics.js';
import { addCounters } from './stage-report.js';

/** A record under construction. The extra keys say which stage gave what, so that a retry can replace it. */
export interface Recording extends RunRecord {
  stages: (RecordedStage & { result?: RunStatus; reason_codes?: string[]; model_id?: string; prompt_hash?: string })[];
  inputs: (RecordedInput & { stage?: string })[];
  outputs: (RecordedOutput & { stage?: string })[];
  /** The stages that started and have not ended. */
  running?: StartedStage[];
}

export interface StartedStage {
  stage: string;
  started_at: string;
  /** Of the `stopline run` that waits for it. */
  pid: number;
}

/** Works out the run's own status, counters and versions from its stages. */
export function summarise(record: Recording): Recording {
  const { stages, inputs, outputs, errors, warnings } = record;
  const counters = addCounters([ZERO_COUNTERS, ...stages.map((stage) => balanced(stage.counters))]);
  return {
    ...record,
    status: statusOf(record),
    counters: {
      ...counters,
      artifacts_written: Math.max(counters.artifacts_written ?? 0, outputs.length),
      errors_count: errors.length,
      warnings_count: warnings.length,
    },
    reason_codes: [...new Set(stages.flatMap(({ reason_codes = [] }) => reason_codes))],
    schema_versions: { read: versionsOf(inputs), written: versionsOf(outputs) },
  };
}

function statusOf({ stages, outputs, errors, completed_at }: Recording): RunStatus {
  const says = (status: RunStatus) => stages.some(({ result }) => result === status);
  if (errors.length > 0) return 'error';
  if (completed_at === null || says('partial_success')) return 'partial_success';
  const isBusy = ({ stage, status, result, counters }: Recording['stages'][number]) =>
    status === 'success' &&
    result !== 'empty_success' &&
    (outputs.some((output) => output.stage === stage && output.promotion_status === 'promoted') ||
      Boolean(balanced(counters).records_processed));
  return says('empty_success') && !stages.some(isBusy) ? 'empty_success' : 'success';
}

/**
 * A stage that counts only one side of "seen = processed + skipped + …" claims nothing about the other, which follows.
 */
function balanced(counters: Counters): Counters {
  const filled = { ...counters };
  for (const thing of ['files', 'records']) {
    const setAside = sum(UNPROCESSED.map((fate) => counters[`${thing}_${fate}`] ?? 0));
    const seen = (filled[`${thing}_seen`] ??= (counters[`${thing}_processed`] ?? 0) + setAside);
    filled[`${thing}_processed`] ??= Math.max(0, seen - setAside);
  }
  return filled;
}

function versionsOf(artifacts: Artifact[]): RunRecord['schema_versions']['read'] {
  const seen = artifacts.flatMap(({ artifact_family: family, schema_version: version }): [string, Version][] =>
    family === null || version === null ? [] : [[family, version]],
  );
  return versionsByFamily(seen);
}
