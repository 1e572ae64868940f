import fs from 'node:fs';
import path from 'node:path';
import type { ErrorClass } from '../../findings/classes.js';
import type {
  Artifact,
  Counters,
  Evidence,
  RecordedInput,
  RecordedOutput,
  RunStatus,
} from '../../findings/run-record.js';
import { checkContract } from '../../formats/contract.js';
import { readLooseJson } from '../../formats/documents.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { totals } from '../../util/collections.js';
import { writeJson } from '../write-file.js';
import { REPORT_VARIABLE } from './variables.js';

const WORST_FIRST = ['error', 'partial_success', 'empty_success', 'success', 'skipped'] as const;

/** What a stage may say about itself, as JSON in the file that `STOPLINE_STAGE_REPORT` names. */
export interface StageReport {
  /** Default: what the exit code says. No word here can turn a failure into a success. */
  status?: RunStatus | 'skipped';
  counters?: Counters;
  inputs?: (Partial<RecordedInput> & Pick<Artifact, 'path'>)[];
  outputs?: (Partial<RecordedOutput> & Pick<Artifact, 'path'>)[];
  reason_codes?: string[];
  /** Either of these two makes it a model stage. */
  model_id?: string;
  prompt_hash?: string;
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

export type Classification = Pick<ReportedError, 'type' | 'subtype'>;

/** No file is no report. One that cannot be understood fails its stage, since it may have held an error. */
export function readStageReport(file: string): StageReport {
  if (!fs.existsSync(file)) return {};
  const { value: document, problem } = readLooseJson(file);
  const problems = problem ? [problem] : checkContract(document, contracts.stageReport, 'stage_report');
  if (document && problems.length === 0) return document.value as StageReport;
  return {
    errors: problems.map(({ kind, message }) => ({
      subtype: kind,
      // The file's own name is a temporary one that its writer never saw.
      message: message.replace(path.basename(file), `The report in ${REPORT_VARIABLE}`),
      details: { artifact_family: 'stage_report' },
    })),
  };
}

export function addToStageReport(file: string, report: StageReport): void {
  writeJson(file, combine(readStageReport(file), report));
}

/** A stage that reports twice has said both things. A mistake in the later report is kept, for the reader to refuse. */
function combine(a: StageReport, b: StageReport): StageReport {
  const rank = ({ status }: StageReport) => (status === undefined ? Infinity : WORST_FIRST.indexOf(status));
  return {
    ...b,
    model_id: b.model_id ?? a.model_id,
    prompt_hash: b.prompt_hash ?? a.prompt_hash,
    status: rank(a) < rank(b) ? a.status : b.status,
    counters: addCounters([a.counters ?? {}, b.counters ?? {}]),
    inputs: [...(a.inputs ?? []), ...(b.inputs ?? [])],
    outputs: [...(a.outputs ?? []), ...(b.outputs ?? [])],
    reason_codes: [...(a.reason_codes ?? []), ...(b.reason_codes ?? [])],
    warnings: [...(a.warnings ?? []), ...(b.warnings ?? [])],
    errors: [...(a.errors ?? []), ...(b.errors ?? [])],
  };
}

export function addCounters(all: Counters[]): Counters {
  return totals(all.flatMap((counters) => Object.entries(counters)));
}
