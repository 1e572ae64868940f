import type { Checkout } from '../../checkout/checkout.js';
import { readDocument } from '../../checkout/documents.js';
import { isObject, toList, valueAt } from '../../policy/values.js';

export interface FoundStages {
  file: string;
  /** The pointer to the table, and the key that names a stage in it. */
  at: string;
  name?: string;
  expected: string[];
}

/** The jobs of each scheduled workflow, or the step ids of its only job. Those that commit come first. */
export function findStages(tracked: string[], checkout: Checkout): FoundStages[] {
  const workflows = tracked.filter((file) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(file));
  const found = workflows.flatMap((file) => {
    const workflow = readDocument(checkout.files, file).value?.value;
    const jobs = valueAt(workflow, '/jobs');
    if (valueAt(workflow, '/on/schedule') === undefined || !isObject(jobs)) return [];
    const own = Object.entries(jobs).filter(([, job]) => !isStopline(job));
    const [only] = own.length === 1 ? own : [];
    const ids = toList(valueAt(only?.[1], '/steps'))
      .flatMap((step) => (isStopline(step) ? [] : (valueAt(step, '/id') ?? [])))
      .filter((id) => typeof id === 'string');
    const table =
      only && ids.length > 0
        ? { at: `/jobs/${only[0]}/steps`, name: 'id', expected: ids }
        : { at: '/jobs', expected: own.map(([name]) => name) };
    return table.expected.length > 0
      ? [
          {
            stages: { file, ...table },
            commits: /git (commit|push)|auto-commit|add-and-commit/.test(JSON.stringify(jobs)),
          },
        ]
      : [];
  });
  return found.sort((a, b) => Number(b.commits) - Number(a.commits)).map(({ stages }) => stages);
}

function isStopline(jobOrStep: unknown): boolean {
  const uses = valueAt(jobOrStep, '/uses');
  return typeof uses === 'string' && /\/stopline[@/]/.test(uses);
}
