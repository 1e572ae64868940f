import { isSwitchedOff, namesOfSteps, stepsOf } from '../../guards/stages/workflow-table.js';
import { valueAt } from '../../util/values.js';
import { commits, doesWork, textAt } from './steps.js';
import type { Workflow } from './workflows.js';

export interface FoundStages {
  /** From the repository's root. */
  file: string;
  at: string;
  expected: string[];
  /** Those that run only under a condition, and that `stage-results` could show as skipped. */
  maySkip: string[];
}

/** The steps that do the work of a workflow's only job. With several jobs, the jobs and their named steps. */
export function stagesOf({ file, jobs }: Workflow): FoundStages {
  const [only] = jobs.length === 1 ? jobs : [];
  const steps = workOf(only?.[1]);
  if (only && steps.length > 0) {
    const maySkip = steps.filter(({ step }) => textAt(step, 'id') !== '' && isConditional(step));
    return { file, at: `/jobs/${only[0]}/steps`, expected: steps.map(nameOf), maySkip: maySkip.map(nameOf) };
  }
  const expected = jobs.flatMap(([name, job]) => {
    const own = workOf(job);
    return [name, ...(stepsOf(job).length > 1 ? own.map((one) => `${name}/${one.name}`) : [])];
  });
  return { file, at: '/jobs', expected, maySkip: jobs.filter(([, job]) => isConditional(job)).map(([name]) => name) };
}

function workOf(job: unknown): { step: unknown; name: string }[] {
  const steps = stepsOf(job);
  const names = namesOfSteps(steps);
  // What follows the commit, such as a message to a chat, writes no data.
  const commit = steps.findLastIndex(commits);
  const end = steps.slice(0, commit + 1).some(doesWork) ? commit : Infinity;
  return steps.flatMap((step, index) => {
    const [name] = names[index] ?? [];
    const counts = textAt(step, 'id') === '' ? doesWork(step) && index <= end : doesWork(step) || commits(step);
    const onlyAfterFailure = /^(?!.*success\(\)).*(?<!! *)failure\(\)/.test(textAt(step, 'if'));
    return name && counts && !isSwitchedOff(step) && !onlyAfterFailure ? { step, name } : [];
  });
}

function nameOf({ name }: { name: string }): string {
  return name;
}

function isConditional(item: unknown): boolean {
  return valueAt(item, '/if') !== undefined;
}
