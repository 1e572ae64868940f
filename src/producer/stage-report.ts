import fs from 'node:fs';
import { checkContract } from '../checkout/contract.js';
import { readLooseJson } from '../checkout/documents.js';
import type { ErrorClass } from '../findings/classes.js';
import type { Counters, Evidence, RecordedInput, RecordedOutput, RunStatus } from '../findings/run-record.js';
import { validateStageReport } from './validators.generated.cjs';

export const REPORT_VARIABLE = 'STOPLINE_STAGE_REPORT';

/** What a stage may say about itself, as JSON in the file that `STOPLINE_STAGE_REPORT` names. */
export interface StageReport {
  /** Default: what the exit code says. No word here can turn a failure into a success. */
  status?: RunStatus | 'skipped';
  counters?: Counters;
  inputs?: (Partial<RecordedInput> & { path: string })[];
  outputs?: (Partial<RecordedOutput> & { path: string })[];
  reason_codes?: string[];
  warnings?: { type: string; message?: string }[];
  errors?: ReportedError[];
}

export interface ReportedError {
  /** Default: the class of the subtype's group. */
  type?: ErrorClass;
  /** A kind, `group/specific`. */
  subtype?: string;
  /** Shown in reports, so keep data out of it. */
  message: string;
  details?: Record<string, unknown>;
  evidence?: Evidence[];
  remediation_hint?: string;
  severity?: 'error' | 'fatal';
}

/** No file is no report. One that cannot be understood fails its stage, since it may have held an error. */
export function readStageReport(file: string): StageReport {
  if (!fs.existsSync(file)) return {};
  const { value: document, problem } = readLooseJson(file);
  const problems = problem ? [problem] : checkContract(document, validateStageReport, 'stage_report');
  if (document && problems.length === 0) return document.value as StageReport;
  return {
    errors: problems.map(({ kind, message }) => ({
      subtype: kind,
      message,
      details: { artifact_family: 'stage_report' },
    })),
  };
}
