import { isStoplineError } from '../../findings/domain-error.js';
import type { ReportedError, StageReport } from './stage-report.js';
import { REPORT_VARIABLE } from './variables.js';

/** A report whose lists and counters are there to be added to. */
export type OpenStageReport = StageReport & Required<Omit<StageReport, 'status' | 'model_id' | 'prompt_hash'>>;

/**
 * Runs a stage's work and, under `stopline run`, hands over what it put in its report. What it throws is recorded in
 * its class and thrown again, so that the process fails as it would have.
 */
export async function stage<T>(work: (report: OpenStageReport) => T | Promise<T>): Promise<T> {
  const report: OpenStageReport = { counters: {}, inputs: [], outputs: [], reason_codes: [], warnings: [], errors: [] };
  const file = process.env[REPORT_VARIABLE];
  if (!file) return work(report);
  const { addToStageReport } = await import('./stage-report.js');
  const handOver = () => addToStageReport(file, report);
  // The work may end the process itself, and what it had reported must not be lost.
  process.once('exit', handOver);
  try {
    return await work(report);
  } catch (error) {
    report.errors.push(classify(error));
    throw error;
  } finally {
    process.off('exit', handOver);
    handOver();
  }
}

/** Only a domain error's message is written to be shown. Any other may quote data. */
function classify(error: unknown): ReportedError {
  if (isStoplineError(error))
    return { type: error.class, subtype: error.kind, message: error.message, details: error.details };
  const name = (error as Error | undefined)?.name;
  return {
    subtype: 'mapper/unclassified',
    message: `It threw ${typeof name === 'string' ? `an unclassified ${name}` : 'something unclassified'}`,
  };
}
