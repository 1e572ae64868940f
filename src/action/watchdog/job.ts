import { context } from '@actions/github';
import type { Contribution } from '../../commands/assemble-report.js';
import { runGuards, type Checked } from '../../commands/check/run-guards.js';
import type { Job } from '../../commands/execute.js';
import type { Session } from '../../commands/session.js';
import { NOT_FETCHED } from '../../commands/soften.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { Report } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Policy } from '../../policy/policy.js';
import { Api, apiFailure } from '../api.js';
import { linkToRun, workflowFile } from '../event.js';
import { composeAlarm, composeAllClear, markerOf } from './alarm.js';
import { close, findIssues, raise } from './issue.js';
import { judgeRuns } from './runs.js';

const WAIT = 'This is an outage or a rate limit, and the next run tries again. Nothing needs to be changed.';

/** Keeps the runs and the data apart: a pipeline can be green over bad data, and red over good data. */
export function watchdogJob(): Job {
  return {
    command: 'watchdog',
    async run(session, policy, preview) {
      const workflow = policy.watchdog?.workflow;
      const hasFacets = policy.facets.length > 0;
      if (workflow === undefined && !hasFacets) {
        const reason = 'There is nothing to watch. Give the policy facets, or a watchdog with a workflow.';
        throw new UsageError(reason, policy.placeOf());
      }

      const api = new Api(session.settings.get('token'));
      const data: Checked = hasFacets ? await watchData(session, policy) : { contributions: [] };
      const withData = (problems: Problem[]): Checked => {
        const result = { checked: workflow ? 1 : 0, subjects: [{ name: workflow ?? 'watchdog', problems }] };
        const own: Contribution = { guard: 'watchdog', appliesTo: [], result };
        return { ...data, contributions: [...data.contributions, own] };
      };
      const ofRuns = await watchRuns(api, policy, session.now);
      const ofIssue = await keepIssue(api, preview(withData(ofRuns)), keyOf(session));
      return withData([...ofRuns, ...ofIssue]);
    },
  };
}

async function watchData(session: Session, policy: Policy): Promise<Checked> {
  const checked = await runGuards(session, policy, ['freshness', 'content']);
  const content = checked.contributions.find(({ guard }) => guard === 'content');
  // A watchdog's checkout may leave the data out. The freshness guard says if it is missing from git too.
  for (const subject of content?.result?.subjects ?? []) {
    subject.problems = subject.problems.map((found) =>
      found.severity === 'error' && NOT_FETCHED.includes(found.kind) ? { ...found, severity: 'warning' } : found,
    );
  }
  return checked;
}

async function watchRuns(api: Api, { watchdog, placeOf }: Policy, now: number): Promise<Problem[]> {
  if (watchdog?.workflow === undefined) return [];
  const { workflow } = watchdog;
  return judgeRuns(api, { ...watchdog, workflow }, now, placeOf).catch((error: unknown) => [
    { ...unread(`runs of ${workflow}`, error), ...placeOf('watchdog', 'workflow') },
  ]);
}

/**
 * Tells one repository's watchdogs apart, so that none closes another's alarm. What is watched is no part of it:
 * correcting a mistyped path or branch must close the alarm that it raised.
 */
function keyOf({ checkout, settings }: Session): string {
  const scope = [checkout.locate('.'), settings.get('config'), settings.get('subjects')];
  return JSON.stringify([workflowFile(), context.job, ...scope]);
}

/** Brings the standing issue in line with the report, and gives what went wrong in doing so. */
async function keepIssue(api: Api, report: Report, key: string): Promise<Problem[]> {
  const issues = await findIssues(api, markerOf(key)).catch(apiFailure);
  if (!Array.isArray(issues)) return [unread('issues', issues)];
  const [standing, ...copies] = issues;
  // With one axis unread, an issue that stands can be neither closed nor corrected.
  if (standing && report.findings.some(({ kind }) => kind === 'system/github-api')) return [];
  try {
    const alarm = composeAlarm(report, key, linkToRun());
    if (alarm) await raise(api, alarm, standing);
    else if (standing) await close(api, standing, composeAllClear(report, linkToRun()));
    if (standing) for (const copy of copies) await close(api, copy, `Duplicate of #${standing.number}`);
    return [];
  } catch (error) {
    const { message, isTransient } = apiFailure(error);
    const details = { publish_target: 'issue', promotion_status: 'not_written' };
    return [
      problem('sender/github-api', `The watchdog's issue could not be written: ${message}`, {
        details,
        remedy: isTransient ? WAIT : undefined,
      }),
    ];
  }
}

function unread(what: string, error: unknown): Problem {
  const { message, isTransient } = apiFailure(error);
  const details = { storage_kind: 'github_api', storage_location: what, operation: 'read', retryable: isTransient };
  return problem('system/github-api', `The ${what} could not be read: ${message}`, {
    details,
    remedy: isTransient ? WAIT : undefined,
  });
}
