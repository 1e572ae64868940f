// How a run record changes as stages start and end. Nothing here touches a file.
import { CLASS_INFO } from '../findings/classes.js';
import { completeDetails } from '../findings/details.js';
import { GROUP_INFO, groupOf, isKind } from '../findings/groups.js';
import { kindInfo } from '../findings/kinds/index.js';
import {
  artifact,
  withMissingInputs,
  ZERO_COUNTERS,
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
import { summarise } from './summarise.js';

export const ENTRYPOINT = 'stopline run';

/** A record under construction. The extra keys say which stage gave what, so that a retry can replace it. */
export interface Recording extends RunRecord {
  stages: (RecordedStage & { result?: RunStatus; reason_codes?: string[] })[];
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

/** A retry replaces all that the stage gave before. */
export function startStage(record: Recording, started: StartedStage): Recording {
  const others = <T extends { stage?: string }>(items: T[] = []) =>
    items.filter((item) => item.stage !== started.stage);
  const { stages, inputs, outputs, errors, warnings, running } = record;
  const kept = {
    stages: others(stages),
    inputs: others(inputs),
    outputs: others(outputs),
    errors: others(errors),
    warnings: others(warnings),
  };
  return summarise({ ...record, ...kept, running: [...others(running), started] });
}

/** @param failure How the command failed, if it did. */
export function endStage(
  record: Recording,
  stage: string,
  now: string,
  report: StageReport,
  failure?: string,
): Recording {
  const errors = errorsOf(report, failure).map((error, index) => toRecorded(error, stage, index, now));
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

/** A failure that the stage did not explain is an error all the same. */
function errorsOf({ errors = [], status }: StageReport, failure?: string): ReportedError[] {
  if (errors.length > 0) return errors;
  if (failure !== undefined) return [{ message: failure }];
  return status === 'error' ? [{ message: 'It reported that it failed' }] : [];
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
