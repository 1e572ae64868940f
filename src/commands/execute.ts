import path from 'node:path';
import type { OwnCommand } from '../findings/own-commands.js';
import { problem } from '../findings/problem.js';
import type { Report } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { EXIT_SAFE_TO_COMMIT, EXIT_USAGE, exitCode } from '../findings/verdict.js';
import type { Policy } from '../policy/policy.js';
import type { Settings } from '../policy/settings.js';
import { contributionOf, assembleReport } from './assemble-report.js';
import type { Checked } from './check/run-guards.js';
import { labelReport } from './label-report.js';
import { loadPolicy } from './load-policy.js';
import { OwnRecord } from './own-record.js';
import { REPORT_VARIABLE } from './run/variables.js';
import { Session, type Invocation } from './session.js';

/** Something that ends in a report: a check, a quarantine, a watch or a publish. */
export interface Job {
  command: OwnCommand;
  /** For a job whose exit code does not follow from the verdict and `fail-on`. */
  exitCode?: (report: Report) => number;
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
export async function execute(
  invocation: Invocation,
  chooseJob: () => Job | Promise<Job>,
  spareRecord?: string,
): Promise<Execution> {
  const { settings, directory } = invocation;
  const { flag, env, input } = settings.layers('record-to');
  // Under `stopline run`, the variable names the record that it keeps.
  const written = flag ?? (settings.env[REPORT_VARIABLE] ? undefined : env) ?? input;
  const record = new OwnRecord(written === undefined ? spareRecord : path.resolve(directory, written), spareRecord);
  const handOver = async (execution: Execution) => {
    const file = settings.env[REPORT_VARIABLE];
    if (file) await (await import('./run/own-stage.js')).reportAsStage(file, execution, record.command, directory);
    return execution;
  };
  try {
    await record.refuseToOverwriteAnother(settings);
    settings.validate();
    const job = await chooseJob();
    record.command = job.command;
    const report = await Session.during(invocation, (session) => runJob(job, session, record));
    const code = exitCode(report.verdict, settings.get('fail-on'));
    return await handOver({
      report,
      record: record.target,
      exitCode: job.exitCode?.(report) ?? (code !== 0 && report.quarantine?.isSafe ? EXIT_SAFE_TO_COMMIT : code),
    });
  } catch (refusal) {
    if (!(refusal instanceof UsageError)) throw refusal;
    const report = reportOf(refusal, clockOf(settings));
    record.write(report);
    return handOver({ report, record: record.target, refusal, exitCode: EXIT_USAGE });
  }
}

async function runJob(job: Job, session: Session, record: OwnRecord): Promise<Report> {
  // Git works while the policy is read. A failure is heard of below.
  session
    .repository()
    .then((repository) => repository.tree())
    .catch(() => undefined);
  const policy = await loadPolicy(session);
  record.refuseToPassForUpstream(session, policy);
  const learning = record.learnOrigin(session);
  learning.catch(() => undefined);
  // Any other command changes the working tree that the record describes.
  if (job.command !== 'check') await learning;
  const commit = (await session.repositoryIfAny())?.head ?? null;
  const isPullRequest = PULL_REQUEST_EVENTS.includes(session.settings.env.GITHUB_EVENT_NAME ?? '');
  const assemble = ({ contributions, inputs, quarantine }: Checked): Report => ({
    ...labelReport(assembleReport(contributions, { policy, now: session.now, commit, isPullRequest, inputs }), policy),
    quarantine,
  });

  const checked = await job.run(session, policy, assemble).finally(() => learning);
  const report = assemble(checked);
  const unwritten = record.write(report);
  if (!unwritten) return report;
  // What was found, and perhaps promoted, must still be told.
  const amended = assemble({
    ...checked,
    contributions: [...checked.contributions, contributionOf('policy', 'record-to', [unwritten])],
  });
  record.write(amended);
  return amended;
}

function reportOf({ message, place, input }: UsageError, now: number): Report {
  const refused = problem('structure/policy', message, {
    ...place,
    details: { artifact_family: 'policy', ...(input && { action_input: input }) },
  });
  const policy = { waivers: [], staleOnPullRequest: 'stop' as const };
  return assembleReport([contributionOf('policy', 'policy', [refused])], {
    policy,
    now,
    commit: null,
    isPullRequest: false,
  });
}

/** The clock may be the very setting that was refused. */
function clockOf(settings: Settings): number {
  try {
    return settings.now;
  } catch {
    return Date.now();
  }
}
