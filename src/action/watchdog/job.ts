import type { Contribution } from '../../engine/assemble-report.js';
import { runGuards, type Checked } from '../../engine/check.js';
import type { Job } from '../../engine/execute.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { Report } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import { minuteOf } from '../../reporters/phrases.js';
import { Api, apiFailure } from '../api.js';
import { linkToRun } from '../event.js';
import { composeAlarm, markerOf } from './alarm.js';
import { close, findIssues, raise } from './issue.js';
import { judgeRuns } from './runs.js';

/** Watches two axes, and keeps them apart: a pipeline can be green over frozen data, and red over fresh data. */
export function watchdogJob(): Job {
  return {
    command: 'watchdog',
    async run(session, policy, preview) {
      const { settings, checkout, now } = session;
      const { watchdog, facets, placeOf } = policy;
      const workflow = watchdog?.workflow;
      if (workflow === undefined && facets.length === 0)
        throw new UsageError(
          'There is nothing to watch. Give the policy facets, or a watchdog with a workflow.',
          placeOf(),
        );

      const api = new Api(settings.get('token'));
      const ages: Checked = facets.length > 0 ? await runGuards(session, policy, ['freshness']) : { contributions: [] };
      const problems =
        watchdog && workflow !== undefined
          ? await judgeRuns(api, { ...watchdog, workflow }, now, placeOf).catch((error: unknown) => [
              unread('The runs', error),
            ])
          : [];
      const subject = workflow ?? 'watchdog';
      const checked = (more: Problem[]): Checked => {
        const runs: Contribution = {
          guard: 'watchdog',
          appliesTo: [],
          result: { checked: workflow ? 1 : 0, subjects: [{ name: subject, problems: [...problems, ...more] }] },
        };
        return { ...ages, contributions: [...ages.contributions.filter(({ guard }) => guard === 'freshness'), runs] };
      };
      const key = JSON.stringify([checkout.locate('.'), settings.get('config'), settings.get('subjects')]);
      return checked(await keepIssue(api, preview(checked([])), key));
    },
  };
}

/** Brings the standing issue in line with the report, and gives what went wrong in doing so. */
async function keepIssue(api: Api, report: Report, key: string): Promise<Problem[]> {
  const alarm = composeAlarm(report, key, linkToRun());
  const issues = await findIssues(api, markerOf(key)).catch(apiFailure);
  if (!Array.isArray(issues)) return [unread('The issues', issues)];
  // With one axis unread, an issue that stands can be neither closed nor corrected.
  if (issues.length > 0 && report.findings.some(({ kind }) => kind === 'system/github-api')) return [];
  try {
    if (alarm) await raise(api, alarm, issues[0]);
    else
      for (const issue of issues)
        await close(
          api,
          issue,
          `Recovered. Nothing was wrong at ${minuteOf(report.now)}, in [this run](${linkToRun()}).`,
        );
    return [];
  } catch (error) {
    const details = { publish_target: 'issue', promotion_status: 'not_written' };
    return [
      problem('sender/github-api', `The watchdog's issue could not be written: ${apiFailure(error).message}`, {
        details,
      }),
    ];
  }
}

function unread(what: string, error: unknown): Problem {
  const { message, isTransient } = apiFailure(error);
  const details = {
    storage_kind: 'github_api',
    storage_location: what.replace('The ', ''),
    operation: 'read',
    retryable: isTransient,
  };
  return problem('system/github-api', `${what} could not be read: ${message}`, { details });
}
