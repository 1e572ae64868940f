import path from 'node:path';
import { problem } from '../findings/problem.js';
import type { Report } from '../findings/report.js';
import type { OwnCommand, RecordOrigin } from '../findings/run-record.js';
import { UsageError } from '../findings/usage-error.js';
import { EXIT_USAGE, exitCode } from '../findings/verdict.js';
import type { Policy } from '../policy/policy.js';
import type { Settings } from '../policy/settings.js';
import { assembleReport } from './assemble-report.js';
import type { Checked } from './check.js';
import { loadPolicy } from './load-policy.js';
import { describeOrigin } from './origin.js';
import { refuseForeignRecord, upstreamClash, writeOwnRecord } from './own-record.js';
import { Session, type Invocation } from './session.js';

/** Something that ends in a report: a check, a watch or a publish. */
export interface Job {
  command: OwnCommand;
  /** `preview` gives the report as it would stand, for a job whose next step depends on it. */
  run: (session: Session, policy: Policy, preview: (checked: Checked) => Report) => Promise<Checked>;
}

export interface Execution {
  report: Report;
  exitCode: number;
  /** Set if the policy or a setting is bad. The report then holds only that. */
  refusal?: UsageError;
  /** Where Stopline's own run record was written. */
  record?: string;
}

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target', 'merge_group'];

/**
 * Runs a job to its report, and writes Stopline's own record, even when the policy is bad.
 * @param chooseJob May refuse the settings that choose it.
 * @param spareRecord Where the record goes if `record-to` is unset, or cannot be used.
 */
export async function execute(invocation: Invocation, chooseJob: () => Job, spareRecord?: string): Promise<Execution> {
  const { settings, directory } = invocation;
  const written = settings.get('record-to');
  const wanted = written === undefined ? spareRecord : path.resolve(directory, written);
  let record = spareRecord;
  let origin: RecordOrigin | undefined;
  let command: OwnCommand = 'check';
  try {
    if (wanted !== undefined) refuseForeignRecord(wanted);
    record = wanted;
    settings.validate();
    const job = chooseJob();
    command = job.command;
    const report = await Session.during(invocation, async (session) => {
      const policy = loadPolicy(session);
      const clash = record === undefined ? undefined : upstreamClash(record, session, policy);
      if (clash) {
        record = spareRecord;
        throw clash;
      }
      if (record !== undefined) origin = await describeOrigin(session);
      return runJob(job, session, policy);
    });
    if (record !== undefined) writeOwnRecord(record, report, command, origin);
    return { report, record, exitCode: exitCode(report.verdict, settings.get('fail-on')) };
  } catch (refusal) {
    if (!(refusal instanceof UsageError)) throw refusal;
    const report = reportOf(refusal, settings);
    if (record !== undefined) writeOwnRecord(record, report, command, origin);
    return { report, record, refusal, exitCode: EXIT_USAGE };
  }
}

async function runJob(job: Job, session: Session, policy: Policy): Promise<Report> {
  const commit = (await session.repositoryIfAny())?.head ?? null;
  const isPullRequest = PULL_REQUEST_EVENTS.includes(session.settings.env.GITHUB_EVENT_NAME ?? '');
  const preview = ({ contributions, inputs }: Checked) =>
    assembleReport(contributions, { policy, now: session.now, commit, isPullRequest, inputs });
  return preview(await job.run(session, policy, preview));
}

function reportOf({ message, place }: UsageError, settings: Settings): Report {
  const problems = [problem('structure/policy', message, { ...place, details: { artifact_family: 'policy' } })];
  const frame = {
    policy: { waivers: [], staleOnPullRequest: 'stop' as const },
    now: clockOf(settings),
    commit: null,
    isPullRequest: false,
  };
  return assembleReport(
    [{ guard: 'policy', appliesTo: [], result: { checked: 0, subjects: [{ name: 'policy', problems }] } }],
    frame,
  );
}

function clockOf(settings: Settings): number {
  try {
    return settings.now;
  } catch {
    return Date.now();
  }
}
