import type { KnownKind } from '../../findings/kinds/index.js';
import { problem, type Problem } from '../../findings/problem.js';
import type { PlaceOf, Watchdog } from '../../policy/policy.js';
import { counted } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import type { Api } from '../api.js';

const PER_PAGE = 100;
/** GitHub gives no more than this many runs for a filtered query. */
const MOST_RUNS = 1000;

interface CompletedRun {
  isSuccess: boolean;
  started: number;
  ended: number;
}

/** Whether the watched workflow runs and succeeds, on one branch. Rejects with ApiFailure. */
export async function judgeRuns(
  api: Api,
  watchdog: Watchdog & { workflow: string },
  now: number,
  placeOf: PlaceOf,
): Promise<Problem[]> {
  const { maxFailures, maxSuccessAge } = watchdog;
  const workflow = watchdog.workflow.replace(/^.*\//, '');
  const branch = watchdog.branch ?? (await api.call(({ rest }, repo) => rest.repos.get(repo))).data.default_branch;
  const { data } = await api.call(({ rest }, repo) => rest.actions.getWorkflow({ ...repo, workflow_id: workflow }));
  const { state } = data;
  const runs = await listRuns(api, workflow, branch);

  const found: Problem[] = [];
  const add = (kind: KnownKind, key: string, message: string) =>
    found.push(problem(kind, message, placeOf('watchdog', key)));
  const where = `${workflow} on ${branch}`;
  if (state !== 'active')
    add('stage/workflow-disabled', 'workflow', `${workflow} is not active: its state is ${state}`);
  if (runs.length === 0) {
    add('stage/no-runs', 'branch', `${where} has no completed run`);
    return found;
  }

  const success = runs.find(({ isSuccess }) => isSuccess);
  const streak = success ? runs.indexOf(success) : runs.length;
  if (streak >= maxFailures) {
    const failures = `${counted(streak, 'run')} in a row without success`;
    add('stage/failing-runs', 'max-failures', `${where} has had ${failures}; the alarm is at ${maxFailures}`);
  }
  if (!success || now - success.ended > maxSuccessAge) {
    const last = success
      ? `last succeeded ${formatDuration(now - success.ended)} ago`
      : `has no success in its last ${counted(runs.length, 'run')}`;
    const limit = formatDuration(maxSuccessAge);
    add('stage/no-recent-success', 'max-success-age', `${where} ${last}; the limit is ${limit}`);
  }
  return found;
}

/**
 * Newest first, as far back as the last success. A filtered list comes from a search index that can lag by days, so it
 * only adds what lies too far back in the whole list.
 */
async function listRuns(api: Api, workflow: string, branch: string): Promise<CompletedRun[]> {
  const { runs, isCut } = await readRuns(api, workflow, branch, {});
  if (!isCut) return runs;
  const oldest = runs.at(-1)?.started ?? Infinity;
  const indexed = await readRuns(api, workflow, branch, { branch, status: 'completed' });
  return [...runs, ...indexed.runs.filter(({ started }) => started < oldest)];
}

/** `isCut` says that the list goes on, and that no success was reached. */
async function readRuns(api: Api, workflow: string, branch: string, filter: { branch?: string; status?: 'completed' }) {
  const runs: CompletedRun[] = [];
  let isCut = true;
  for (let page = 1; page * PER_PAGE <= MOST_RUNS && isCut; page++) {
    const query = { workflow_id: workflow, ...filter, per_page: PER_PAGE, page };
    const { data, headers } = await api.call(({ rest }, repo) => rest.actions.listWorkflowRuns({ ...repo, ...query }));
    for (const run of data.workflow_runs) {
      // A pull request from a fork's branch of the same name is listed under that name too.
      if (run.head_branch !== branch || run.status !== 'completed' || run.event.startsWith('pull_request')) continue;
      runs.push({
        isSuccess: run.conclusion === 'success',
        started: Date.parse(run.run_started_at ?? run.created_at),
        ended: Date.parse(run.updated_at),
      });
    }
    isCut = Boolean(headers.link?.includes('rel="next"')) && !runs.some(({ isSuccess }) => isSuccess);
  }
  return { runs: runs.sort((a, b) => b.started - a.started), isCut };
}
