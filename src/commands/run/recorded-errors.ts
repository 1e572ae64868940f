// Turns what a stage said of its failure into errors that keep the run record's contract.
import { CLASS_INFO } from '../../findings/classes.js';
import { completeDetails } from '../../findings/details.js';
import { groupOf, isKind, type Kind } from '../../findings/groups.js';
import { classOf, kindInfo } from '../../findings/kinds/index.js';
import type { RecordedError } from '../../findings/run-record.js';
import { PLAIN_KINDS } from '../../upstreams/tools/native-errors.js';
import type { ReportedError, StageReport } from './stage-report.js';

export function recordedErrors(report: StageReport, stage: string, now: string, failure?: string): RecordedError[] {
  return errorsOf(report, failure).map((error, index) => toRecorded(error, stage, index, now));
}

/** A failure that the stage did not explain is an error all the same. */
function errorsOf({ errors = [], status }: StageReport, failure?: string): ReportedError[] {
  if (errors.length > 0) return errors;
  if (failure !== undefined) return [{ message: failure }];
  return status === 'error' ? [{ message: 'It reported that it failed' }] : [];
}

function toRecorded(error: ReportedError, stage: string, index: number, now: string): RecordedError {
  const subtype = kindOf(error);
  const type = error.type ?? classOf(subtype);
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
    remediation_hint: error.remediation_hint ?? remedyOf(subtype) ?? CLASS_INFO[type].remedy,
    severity: error.severity ?? 'error',
    recorded_at: now,
  };
}

function kindOf({ type, subtype }: ReportedError): Kind {
  if (isKind(subtype)) return subtype;
  return type ? PLAIN_KINDS[type] : 'mapper/unclassified';
}

/** A stage's `internal/…` is a bug of its own, which Stopline's remedy would send to the wrong people. */
function remedyOf(kind: Kind): string | undefined {
  return groupOf(kind) === 'internal' ? "Read the stage's log, and fix the bug in it." : kindInfo(kind)?.remedy;
}
