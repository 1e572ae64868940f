import fs from 'node:fs';
import path from 'node:path';
import type { OwnCommand } from '../../findings/own-commands.js';
import type { Report } from '../../findings/report.js';
import type { Artifact } from '../../findings/run-record.js';
import { toRunRecord } from '../../reporters/run-record.js';
import { Checkout } from '../../sources/checkout.js';
import { withLock } from '../lock.js';
import { BARE_ENVIRONMENT } from '../origin.js';
import { notWritten } from '../write-file.js';
import { addToStageReport, type StageReport } from './stage-report.js';

/** Under `stopline run`, what Stopline's own record would hold goes into the stage's report. */
export async function reportAsStage(
  file: string,
  { report, exitCode }: { report: Report; exitCode: number },
  command: OwnCommand,
  directory: string,
): Promise<void> {
  const { inputs, outputs, errors, warnings } = toRunRecord(report, command, {
    project: '',
    environment: BARE_ENVIRONMENT,
  });
  // A report's paths start at its repository, which need not be where `stopline run` was started.
  const root = fs.existsSync(directory) ? Checkout.around(directory).files.root : directory;
  const absolute = (name: string | null) => name && path.join(root, name);
  // With `fail-on: never` the stage passes, and what it did without it did not require.
  const hasFailed = exitCode !== 0;
  const located = <T extends Artifact>(item: T, isThere: boolean) => ({
    ...item,
    path: absolute(item.path),
    manifest_path: absolute(item.manifest_path),
    required: item.required && (isThere || hasFailed),
  });
  const stageReport: StageReport = {
    inputs: inputs.map((input) => located(input, input.resolution === 'present')),
    outputs: outputs.map((output) => located(output, output.promotion_status === 'promoted')),
    errors: hasFailed ? errors : [],
    warnings: [...(hasFailed ? [] : errors.map(({ subtype, message }) => ({ type: subtype, message }))), ...warnings],
  };
  try {
    await withLock(path.dirname(file), () => addToStageReport(file, stageReport));
  } catch (error) {
    throw notWritten('The stage report', error);
  }
}
