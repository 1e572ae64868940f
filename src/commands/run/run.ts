import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { isKind } from '../../findings/groups.js';
import { UsageError } from '../../findings/usage-error.js';
import { isRunning } from '../is-running.js';
import { describeOrigin } from '../origin.js';
import { Session, type Invocation } from '../session.js';
import { checkClaims } from './claims.js';
import { runCommand, type Ending } from './command.js';
import { updateRecord, type Recorder } from './record-file.js';
import { endStage, finish, newRecording, startStage } from './recording.js';
import { abandonedAt, continues, isSameWorkflowRun, newRunId } from './run-identity.js';
import { readStageReport, type Classification, type ReportedError, type StageReport } from './stage-report.js';
import type { Recording, StartedStage } from './summarise.js';
import { REPORT_VARIABLE, RUN_ID_VARIABLE } from './variables.js';

export async function recorderFor(invocation: Invocation, file: string): Promise<Recorder> {
  const { directory, settings } = invocation;
  return {
    file: path.resolve(directory, file),
    cwd: directory,
    settings,
    origin: await Session.during(invocation, describeOrigin),
  };
}

/**
 * Runs one stage, and adds it to the record. The code is the command's, or 1 if it exited with 0 and reported errors.
 */
export async function runStage(
  recorder: Recorder,
  stage: string,
  command: readonly string[],
  onFailure?: Classification,
): Promise<Ending & { errors: string[]; absent: string[] }> {
  const { cwd, settings, origin } = recorder;
  const { run_id: runId } = await updateRecord(recorder, (record, now) => {
    const run =
      record && continues(record, stage, now, origin) ? record : newRecording(newRunId(now, origin), now, origin);
    if (run.running?.some((started) => started.stage === stage && isRunning(started.pid)))
      throw new UsageError(
        `The stage ${stage} is already running. Stages side by side need names of their own. If it was killed, close the run with --finish.`,
      );
    return startStage(run, { stage, started_at: now, pid: process.pid });
  });

  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-'));
  try {
    const reportFile = path.join(scratch, 'stage-report.json');
    const ending = await runCommand(command, cwd, {
      ...settings.env,
      [REPORT_VARIABLE]: reportFile,
      [RUN_ID_VARIABLE]: runId,
    });
    const { report, absent } = checkClaims(readStageReport(reportFile), cwd);
    const isOwn = (started: StartedStage) => started.stage === stage && started.pid === process.pid;
    const { errors } = await updateRecord(recorder, (record, now) => {
      if (record?.run_id !== runId || !record.running?.some(isOwn)) {
        throw new UsageError(
          `${recorder.file} was finished or replaced while the stage ${stage} ran, so its result is not recorded.`,
        );
      }
      return endStage(record, stage, now, onFailure ? classified(report, ending, onFailure) : report, ending.failure);
    });
    const own = errors
      .filter((error) => error.stage === stage)
      .map(({ type, subtype, message }) => `${type} ${subtype}: ${message}`);
    return { ...ending, code: ending.code === 0 && own.length > 0 ? 1 : ending.code, errors: own, absent };
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true });
  }
}

/** A command that was killed, or never started, has not failed in the way that its stage is known to. */
function classified(report: StageReport, { failure, isPlainExit }: Ending, as: Classification): StageReport {
  if (failure === undefined || !isPlainExit) return report;
  const errors = report.errors?.length ? report.errors : [{ message: failure }];
  const hasClass = ({ type, subtype }: ReportedError) => type ?? (isKind(subtype) && subtype !== 'mapper/unclassified');
  return {
    ...report,
    errors: errors.map((error) => (hasClass(error) ? error : { ...error, subtype: undefined, ...as })),
  };
}

/** Closes the record. A finished one stays as it is: finishing it again must not make an old run look new. */
export async function finishRun(recorder: Recorder): Promise<Recording & { isEarlier: boolean }> {
  const finished = await updateRecord(recorder, (record, now) => {
    if (!record) throw new UsageError(`${recorder.file} holds no run to finish. Run a stage first.`);
    if (record.completed_at !== null) return record;
    if (!isSameWorkflowRun(record, recorder.origin)) {
      throw new UsageError(
        `${recorder.file} holds an unfinished run of another workflow run, and no stage of this one.`,
      );
    }
    return finish(record, abandonedAt(record, now, recorder.origin) ?? now);
  });
  return { ...finished, isEarlier: !isSameWorkflowRun(finished, recorder.origin) };
}
