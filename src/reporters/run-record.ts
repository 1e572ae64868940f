import { groupBy } from '../findings/grouping.js';
import type { Finding, Report } from '../findings/report.js';
import {
  artifact,
  withMissingInputs,
  ZERO_COUNTERS,
  type OwnCommand,
  type RecordedError,
  type RecordedOutput,
  type RecordOrigin,
  type RunRecord,
} from '../findings/run-record.js';
import { formatInstant } from '../findings/wording.js';
import { placeOf } from './phrases.js';

const STAGE_STATUSES = { passed: 'success', warned: 'success', failed: 'error', skipped: 'skipped' } as const;

/** Stopline's own run, in the full contract that it demands of others. Each guard is a stage. */
export function toRunRecord(report: Report, command: OwnCommand, { runId, environment }: RecordOrigin): RunRecord {
  const now = formatInstant(report.now);
  const stageOf = (guard: string) => (command === 'publish' && guard === 'publication' ? 'publish' : guard);
  const having = (severity: Finding['severity']) => report.findings.filter((finding) => finding.severity === severity);

  const errors = having('error').map((finding, index): RecordedError => ({
    error_id: `e${index + 1}`,
    type: finding.class,
    subtype: finding.kind,
    stage: stageOf(finding.guard),
    message: finding.message,
    details: finding.details,
    evidence: [{ kind: finding.file ? 'file' : 'setting', path: placeOf(finding) || null }],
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
  const inputs = report.inputs.map(({ upstream, family, path, present, required, hash = null, versions }) => ({
    ...artifact({
      name: upstream,
      artifact_family: family,
      path,
      manifest_path: family === 'manifest' ? path : null,
      data_hash: hash,
      schema_version: versions[family] ?? null,
      required,
    }),
    resolution: present ? ('present' as const) : ('missing' as const),
  }));
  const outputs = command === 'publish' ? report.publications.map(outputOf) : [];
  const versions = groupBy(
    report.inputs.flatMap((input) => Object.entries(input.versions)),
    ([family]) => family,
  );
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
      read: Object.fromEntries(versions.map((seen) => [seen[0][0], [...new Set(seen.map(([, version]) => version))]])),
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

function outputOf({ name, root, generation, state }: Report['publications'][number]): RecordedOutput {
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
