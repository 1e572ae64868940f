import type { OwnCommand } from '../findings/own-commands.js';
import { formatPlace } from '../findings/problem.js';
import type { Finding, InputStatus, PublicationStatus, Report } from '../findings/report.js';
import {
  artifact,
  isVersion,
  versionsByFamily,
  withMissingInputs,
  ZERO_COUNTERS,
  type RecordedError,
  type RecordedInput,
  type RecordedOutput,
  type RecordOrigin,
  type RunRecord,
  type Version,
} from '../findings/run-record.js';
import { formatInstant } from '../util/time.js';

const STAGE_STATUSES = { passed: 'success', warned: 'success', failed: 'error', skipped: 'skipped' } as const;

/** Stopline's own run, in the full contract that it demands of others. Each guard is a stage. */
export function toRunRecord(report: Report, command: OwnCommand, { runId, environment }: RecordOrigin): RunRecord {
  const now = formatInstant(report.now);
  const promotes = command === 'publish' || command === 'rollback';
  const stageOf = (guard: string) => (promotes && guard === 'publication' ? 'publish' : guard);
  const having = (severity: Finding['severity']) => report.findings.filter((finding) => finding.severity === severity);

  const errors = having('error').map((finding, index): RecordedError => ({
    error_id: `e${index + 1}`,
    type: finding.class,
    subtype: finding.kind,
    stage: stageOf(finding.guard),
    message: finding.message,
    details: finding.details,
    evidence: [{ kind: finding.file ? 'file' : 'setting', path: formatPlace(finding) || null }],
    remediation_hint: finding.remedy,
    severity: 'error',
    recorded_at: now,
  }));
  const warnings = having('warning').map(({ kind, guard, message }, index) => ({
    warning_id: `w${index + 1}`,
    type: kind,
    stage: stageOf(guard),
    message,
    recorded_at: now,
  }));
  const inputs = report.inputs.map((input) => inputOf(input, errors.length > 0));
  const outputs = promotes ? report.publications.map(outputOf) : quarantinedOutputs(report);
  const read = inputs.filter(({ resolution }) => resolution === 'present').length;

  return {
    run_record_version: 1,
    run_id: runId ?? now,
    created_at: now,
    completed_at: now,
    status: errors.length > 0 ? 'error' : 'success',
    project: { project_id: 'stopline', project_name: 'Stopline' },
    entrypoint: `stopline ${command}`,
    stages: report.guards.map(({ id, status, checked }) => ({
      stage: stageOf(id),
      status: STAGE_STATUSES[status],
      started_at: now,
      completed_at: now,
      counters: { checked },
      warnings: warnings.filter(({ stage }) => stage === stageOf(id)).map(({ warning_id }) => warning_id),
      errors: errors.filter(({ stage }) => stage === stageOf(id)).map(({ error_id }) => error_id),
      evidence: [],
    })),
    inputs: withMissingInputs(inputs, errors),
    outputs,
    schema_versions: {
      read: versionsSeen(report),
      written: { run_record: 1 },
    },
    counters: {
      ...ZERO_COUNTERS,
      files_seen: read,
      files_processed: read,
      artifacts_written: report.publications.filter(({ state }) => state === 'promoted').length,
      errors_count: errors.length,
      warnings_count: warnings.length,
    },
    reason_codes: [],
    errors,
    warnings,
    environment,
  };
}

/** By family: those that the files declare, and any other that was refused. */
function versionsSeen({ inputs, findings }: Report): RunRecord['schema_versions']['read'] {
  const refused = findings
    .filter(({ kind }) => kind === 'unsupported/version')
    .flatMap(({ details: { artifact_family: family, schema_version_seen: version } }): [string, Version][] =>
      typeof family === 'string' && isVersion(version) ? [[family, version]] : [],
    );
  return versionsByFamily([...inputs.flatMap(({ versions }) => Object.entries(versions)), ...refused]);
}

function inputOf(input: InputStatus, hasStopped: boolean): RecordedInput {
  const { upstream, family, path, present, required, hash = null, versions, runId } = input;
  return {
    ...artifact({
      name: upstream,
      artifact_family: family,
      path,
      manifest_path: family === 'manifest' ? path : null,
      data_hash: hash,
      schema_version: versions[family] ?? null,
      // What a passing run did without, by a waiver or a choice of guards, it did not require.
      required: required && (present || hasStopped),
    }),
    run_id: runId,
    resolution: present ? 'present' : 'missing',
  };
}

function outputOf({ name, root, generation, state }: PublicationStatus): RecordedOutput {
  return {
    ...artifact({
      name,
      artifact_family: 'generation',
      path: generation && `${root}/generations/${generation}`,
      required: state !== 'would-promote',
    }),
    promotion_status: state === 'promoted' || state === 'unchanged' ? 'promoted' : 'staged',
  };
}

export function filesSetAside({ quarantine }: Report): string[] {
  return (quarantine?.files ?? []).flatMap(({ file, copy }) => (copy === null ? [] : file));
}

function quarantinedOutputs(report: Report): RecordedOutput[] {
  // What a run that only warned did without, it did not require.
  const required = report.verdict === 'stop';
  return filesSetAside(report).map((path) => ({ ...artifact({ path, required }), promotion_status: 'quarantined' }));
}
