import { readDocument } from '../../formats/documents.js';
import type { Checkout } from '../../sources/checkout.js';
import { isObject, toList, valueAt } from '../../util/values.js';

export interface FoundStages {
  file: string;
  /** The pointer to the table, and the key that names a stage in it. */
  at: string;
  name?: string;
  expected: string[];
}

/** Scheduled work that tends the repository, or guards it, and delivers no data. */
const CHORES = /\/stopline[@/]|^(github\/codeql-action|actions\/stale|ossf\/scorecard-action|dessant\/lock-threads)\b/;
const COMMITS = /git (commit|push)|auto-commit|add-and-commit|create-pull-request|githubocto\/flat/;

/** The jobs of each scheduled workflow, or the step ids of its only job. Those that commit come first. */
export function findStages(tracked: string[], checkout: Checkout): FoundStages[] {
  const found = tracked
    .filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file))
    .flatMap((file) => {
      const workflow = readDocument(checkout.files, file).value?.value;
      const jobs = valueAt(workflow, '/jobs');
      if (valueAt(workflow, '/on/schedule') === undefined || !isObject(jobs)) return [];
      const table = tableOf(Object.entries(jobs).filter(([, job]) => !isChoreJob(job)));
      if (table.expected.length === 0) return [];
      return { stages: { file, ...table }, commits: COMMITS.test(JSON.stringify(jobs)) };
    });
  return found.sort((a, b) => Number(b.commits) - Number(a.commits)).map(({ stages }) => stages);
}

function tableOf(jobs: [name: string, job: unknown][]): Omit<FoundStages, 'file'> {
  const [only] = jobs.length === 1 ? jobs : [];
  const ids = stepsOf(only?.[1])
    .filter((step) => !isChore(step))
    .map((step) => valueAt(step, '/id'))
    .filter((id) => typeof id === 'string');
  return only && ids.length > 0
    ? { at: `/jobs/${only[0]}/steps`, name: 'id', expected: ids }
    : { at: '/jobs', expected: jobs.map(([name]) => name) };
}

function isChoreJob(job: unknown): boolean {
  const steps = stepsOf(job);
  const doesMore = steps.some((step) => valueAt(step, '/run') !== undefined) || COMMITS.test(JSON.stringify(steps));
  return isChore(job) || (steps.some(isChore) && !doesMore);
}

function isChore(jobOrStep: unknown): boolean {
  const uses = valueAt(jobOrStep, '/uses');
  return typeof uses === 'string' && CHORES.test(uses);
}

function stepsOf(job: unknown): unknown[] {
  return toList(valueAt(job, '/steps'));
}
