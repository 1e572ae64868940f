// Where Stopline belongs in a workflow that writes data.
import { isSwitchedOff, stepsOf } from '../../guards/stages/workflow-table.js';
import { valueAt } from '../../util/values.js';
import { commits, commitsAtEndOfJob, doesWork, mayWrite, textAt } from './steps.js';
import type { Workflow } from './workflows.js';

/**
 * - `quarantine`: between the scraper and its commit.
 * - `check`: after a step that does both, since nothing can stand between them.
 * - `job`: after all the jobs, where the commit is not to be seen.
 */
export type Placement = StepPlacement | { kind: 'job' };

interface StepPlacement {
  kind: 'quarantine' | 'check';
  job: string;
  after: number;
  /** Set where the commit is made even after a step failed, which is when the data needs checking most. */
  isAlways?: boolean;
  /** Set where steps after the commit may use the data. A quarantine lets them run after a stop. */
  hasLaterWork?: boolean;
}

const DESPITE_FAILURE = /\balways\(\)|! *cancelled\(\)|(?<!! *)\bfailure\(\)/;

export function placementsIn({ jobs }: Workflow): Placement[] {
  const placements = jobs.flatMap(([name, job]) => placementIn(name, stepsOf(job)) ?? []);
  return placements.length > 0 ? placements : [{ kind: 'job' }];
}

function placementIn(job: string, all: unknown[]): Placement | undefined {
  const steps = all.map((step) => (isSwitchedOff(step) ? {} : step));
  if (!steps.some(checksOutHere)) return undefined;
  const flat = steps.findLastIndex(commitsAtEndOfJob);
  const commit = steps.findIndex(commits);
  if (commit < 0 && flat < 0) return undefined;
  const before = steps.slice(0, commit < 0 ? undefined : commit);
  const [lastCommit, lastWork] = [steps.findLastIndex(commits), steps.findLastIndex(doesWork)];
  const isInOne = commit >= 0 && doesWork(steps[commit]);
  if (!isInOne && !(commit < lastWork && lastWork <= lastCommit)) {
    const work = before.findLastIndex(mayWrite);
    const isAlways = DESPITE_FAILURE.test(textAt(steps[commit], 'if'));
    return {
      kind: 'quarantine',
      job,
      after: work < 0 ? commit - 1 : work,
      isAlways,
      hasLaterWork: commit >= 0 && lastWork > lastCommit,
    };
  }
  const push = steps.findLastIndex((step) => /\bgit push\b/.test(textAt(step, 'run')));
  return { kind: 'check', job, after: Math.max(lastCommit, push) };
}

function checksOutHere(step: unknown): boolean {
  const isElsewhere = valueAt(step, '/with/path') ?? valueAt(step, '/with/repository');
  return textAt(step, 'uses').startsWith('actions/checkout@') && isElsewhere === undefined;
}
