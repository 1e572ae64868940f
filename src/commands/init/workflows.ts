import { readDocument } from '../../formats/documents.js';
import { isSwitchedOff, stepsOf } from '../../guards/stages/workflow-table.js';
import type { Checkout } from '../../sources/checkout.js';
import { createPattern } from '../../sources/pattern.js';
import { isObject, valueAt } from '../../util/values.js';
import { commits, doesWork, textAt, usesStopline } from './steps.js';

/** Scheduled work that tends the repository, and delivers no data. */
const CHORES = /^(github\/codeql-action|actions\/stale|ossf\/scorecard-action|dessant\/lock-threads)\b/;

export interface Workflow {
  /** From the repository's root. */
  file: string;
  value: unknown;
  /** Those that do some work. */
  jobs: [name: string, job: unknown][];
}

export function readWorkflows(checkout: Checkout): Workflow[] {
  return checkout.list(createPattern('', '.github/workflows', '*.{yml,yaml}')).map((file) => {
    const value = readDocument(checkout.files, file).value?.value;
    return { file, value, jobs: jobsOf(value).filter(([, job]) => isWorker(job)) };
  });
}

export function hasStopline(workflow: Workflow): boolean {
  return stoplineSteps(workflow).length > 0;
}

export function givesFacets(workflow: Workflow): boolean {
  return stoplineSteps(workflow).some((step) => valueAt(step, '/with/facets') !== undefined);
}

/** A job that calls one of Stopline's workflows counts as a step. */
function stoplineSteps({ value }: Workflow): unknown[] {
  return jobsOf(value).flatMap(([, job]) => [job, ...stepsOf(job)].filter(usesStopline));
}

function jobsOf(workflow: unknown): [string, unknown][] {
  const jobs = valueAt(workflow, '/jobs');
  return isObject(jobs) ? Object.entries(jobs) : [];
}

function isWorker(job: unknown): boolean {
  const steps = stepsOf(job);
  if (isSwitchedOff(job) || usesStopline(job)) return false;
  if (steps.length === 0) return !CHORES.test(textAt(job, 'uses'));
  return steps.some(commits) || (steps.some(doesWork) && !steps.some((step) => CHORES.test(textAt(step, 'uses'))));
}
