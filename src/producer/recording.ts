// How a run record changes as stages start and end. Nothing here touches a file.
import { CLASS_INFO } from '../findings/classes.js';
import { completeDetails } from '../findings/details.js';
import { GROUP_INFO, groupOf, isKind } from '../findings/groups.js';
import { kindInfo } from '../findings/kinds/index.js';
import {
  artifact,
  withMissingInputs,
  ZERO_COUNTERS,
  type Artifact,
  type Counters,
  type RecordedError,
  type RecordedInput,
  type RecordedOutput,
  type RecordedStage,
  type RecordOrigin,
  type RunRecord,
  type RunStatus,
} from '../findings/run-record.js';
import { PLAIN_KINDS } from '../evidence/formats/native-errors.js';
import type { ReportedError, StageReport } from './stage-report.js';

export const ENTRYPOINT = 'stopline run';

/** A record under construction. The extra keys say which stage gave what, so that a retry can replace it. */
export interface Recording extends RunRecord {
  stages: (RecordedStage & { result?: RunStatus; reason_codes?: string[] })[];
  inputs: (RecordedInput & { stage?: string })[];
  outputs: (RecordedOutput & { stage?: string })[];
  /** The stages that started and have not ended. */
  running?: { stage: string; started_at: string }[];
}

export function newRecording(runId: string, now: string, { project, environment }: RecordOrigin): Recording {
  return {
    run_record_version: 1,
    run_id: runId,
    created_at: now,
    completed_at: null,
    status: 'partial_success',
    project: { project_id: project, project_name: project },
    entrypoint: ENTRYPOINT,
    stages: [],
    inputs: [],
    outputs: [],
    schema_versions: { read: {}, written: {} },
    counters: { ...ZERO_COUNTERS },
    reason_codes: [],
    errors: [],
    warnings: [],
    environment,
  };
}

export function startStage(record: Recording, stage: string, now: string): Recording {
  const others = <T extends { stage?: string }>(items: T[] = []) => items.filter((item) => item.stage !== stage);
  const { stages, inputs, outputs, errors, warnings, running } = record;
  const kept = {
    stages: others(stages),
    inputs: others(inputs),
    outputs: others(outputs),
    errors: others(errors),
    warnings: others(warnings),
  };
  return summarise({ ...record, ...kept, running: [...others(running), { stage, started_at: now }] });
}

/** @param failure How the command failed, if it did. */
export function endStage(
  record: Recording,
  stage: string,
  now: string,
  report: StageReport,
  failure?: string,
): Recording {
  const reported = report.errors ?? [];
  const unexplained = failure ?? (report.status === 'error' ? 'It reported that it failed' : undefined);
  const errors = (reported.length > 0 || unexplained === undefined ? reported : [{ message: unexplained }]).map(
    (error, index) => toRecorded(error, stage, index, now),
  );
  const warnings = (report.warnings ?? []).map(({ type, message = type }, index) => ({
    warning_id: `${stage}-w${index + 1}`,
    type,
    stage,
    message,
    recorded_at: now,
  }));
  const inputs = withMissingInputs(
    (report.inputs ?? []).map((input) => ({ resolution: 'present', ...input, ...artifact(input) })),
    errors,
  );
  const promotion = errors.length > 0 ? 'staged' : 'promoted';
  const outputs = (report.outputs ?? []).map((output): RecordedOutput => ({
    promotion_status: promotion,
    ...output,
    ...artifact(output),
  }));
  const ended: Recording['stages'][number] = {
    stage,
    status: errors.length > 0 ? 'error' : report.status === 'skipped' ? 'skipped' : 'success',
    result: report.status === 'skipped' ? undefined : report.status,
    started_at: record.running?.find((started) => started.stage === stage)?.started_at ?? now,
    completed_at: now,
    counters: report.counters ?? {},
    reason_codes: report.reason_codes,
    warnings: warnings.map(({ warning_id }) => warning_id),
    errors: errors.map(({ error_id }) => error_id),
    evidence: [],
  };
  return summarise({
    ...record,
    running: record.running?.filter((started) => started.stage !== stage),
    stages: [...record.stages, ended],
    inputs: [...record.inputs, ...inputs.map((input) => ({ ...input, stage }))],
    outputs: [...record.outputs, ...outputs.map((output) => ({ ...output, stage }))],
    errors: [...record.errors, ...errors],
    warnings: [...record.warnings, ...warnings],
  });
}

/** A stage that started and never ended was killed, and a finish does not make it a success. */
export function finish(record: Recording, now: string): Recording {
  const killed = { errors: [{ subtype: 'stage/unfinished', message: 'It started and never ended' }] };
  const ended = (record.running ?? []).reduce((current, { stage }) => endStage(current, stage, now, killed), record);
  return summarise({ ...ended, running: undefined, completed_at: now });
}

function toRecorded(error: ReportedError, stage: string, index: number, now: string): RecordedError {
  const subtype = isKind(error.subtype) ? error.subtype : error.type ? PLAIN_KINDS[error.type] : 'mapper/unclassified';
  const type = error.type ?? kindInfo(subtype)?.class ?? GROUP_INFO[groupOf(subtype)].class;
  return {
    error_id: `${stage}-e${index + 1}`,
    type,
    subtype,
    stage,
    message: error.message,
    details: {
      ...completeDetails({ class: type, message: error.message, details: error.details ?? {} }, stage),
      ...(type === 'INPUT_MISSING' && { resolution: 'missing' }),
    },
    evidence: error.evidence?.length ? error.evidence : [{ kind: 'stage_log', path: null }],
    remediation_hint: error.remediation_hint ?? kindInfo(subtype)?.remedy ?? CLASS_INFO[type].remedy,
    severity: error.severity ?? 'error',
    recorded_at: now,
  };
}

/** Works out the run's own status, counters and versions from its stages. */
function summarise(record: Recording): Recording {
  const { stages, inputs, outputs, errors, warnings } = record;
  const counters: Counters = { ...ZERO_COUNTERS };
  for (const stage of stages)
    for (const [name, value] of Object.entries(balanced(stage.counters)))
      counters[name] = (counters[name] ?? 0) + value;
  const says = (status: RunStatus) => stages.some(({ result }) => result === status);
  const isPartial = record.completed_at === null || says('partial_success');
  return {
    ...record,
    status:
      errors.length > 0 ? 'error' : isPartial ? 'partial_success' : says('empty_success') ? 'empty_success' : 'success',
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

/** A stage that counts only one side of "seen = processed + skipped + …" claims nothing about the other, which follows. */
function balanced(counters: Counters): Counters {
  const filled = { ...counters };
  for (const thing of ['files', 'records']) {
    const setAside = ['skipped', 'failed', 'filtered', 'deduplicated'].reduce(
      (sum, fate) => sum + (counters[`${thing}_${fate}`] ?? 0),
      0,
    );
    const seen = (filled[`${thing}_seen`] ??= (counters[`${thing}_processed`] ?? 0) + setAside);
    filled[`${thing}_processed`] ??= Math.max(0, seen - setAside);
  }
  return filled;
}

function versionsOf(artifacts: Artifact[]): RunRecord['schema_versions']['read'] {
  const versions = new Map<string, Set<string | number>>();
  for (const { artifact_family: family, schema_version: version } of artifacts) {
    if (family !== null && version !== null) versions.set(family, (versions.get(family) ?? new Set()).add(version));
  }
  return Object.fromEntries([...versions].map(([family, seen]) => [family, [...seen]]));
}
