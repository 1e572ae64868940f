// How a run record changes as stages start and end. Nothing here touches a file.
import { RUN_ENTRYPOINT } from '../../findings/own-commands.js';
import {
  artifact,
  withMissingInputs,
  ZERO_COUNTERS,
  type RecordedOutput,
  type RecordOrigin,
} from '../../findings/run-record.js';
import { recordedErrors } from './recorded-errors.js';
import type { StageReport } from './stage-report.js';
import { summarise, type Recording, type StartedStage } from './summarise.js';

export function newRecording(runId: string, now: string, { project, environment }: RecordOrigin): Recording {
  return {
    run_record_version: 1,
    run_id: runId,
    created_at: now,
    completed_at: null,
    status: 'partial_success',
    project: { project_id: project, project_name: project },
    entrypoint: RUN_ENTRYPOINT,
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
  const errors = recordedErrors(report, stage, now, failure);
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
  const unlessFailed = report.status === 'skipped' ? 'skipped' : 'success';
  const ended: Recording['stages'][number] = {
    stage,
    status: errors.length > 0 ? 'error' : unlessFailed,
    result: report.status === 'skipped' ? undefined : report.status,
    started_at: record.running?.find((started) => started.stage === stage)?.started_at ?? now,
    completed_at: now,
    counters: report.counters ?? {},
    reason_codes: report.reason_codes,
    model_id: report.model_id,
    prompt_hash: report.prompt_hash,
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
