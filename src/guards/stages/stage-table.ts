import { problem, withDefaultPlace, type Place, type Result } from '../../findings/problem.js';
import { readDocument } from '../../formats/documents.js';
import type { StageTable } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { isObject, pointerKeys, valueAt } from '../../util/values.js';
import { namesInTable } from './table-names.js';
import { isSwitchedOff, namesOfSteps, stepsOf } from './workflow-table.js';

const STEPS_OF_JOB = /^(\/jobs\/[^/]+)\/steps$/;

export interface DeclaredStage {
  name: string;
  /** Whether `if: false` keeps it from ever running. */
  isOff: boolean;
  /** False for a step that `stage-results` cannot know by this name. */
  hasResult: boolean;
}

export function readStageTable(table: StageTable, checkout: Checkout, place?: Place): Result<DeclaredStage[]> {
  const { value: document, problem: unread } = readDocument(checkout.files, checkout.locate(table.file, place));
  if (unread) return { problem: withDefaultPlace(unread, place) };
  const stages = stagesIn(document.value, table);
  if (stages) return { value: stages };
  const message = `${document.file} has no list or map of stages at ${table.at || 'its top'}`;
  return { problem: problem('structure/stage-table', message, document.placeOf(...pointerKeys(table.at))) };
}

function stagesIn(document: unknown, { at, name: key }: StageTable): DeclaredStage[] | undefined {
  const table = valueAt(document, at);
  if (isObject(table)) {
    return Object.entries(table).flatMap(([name, job]) => [
      { name, isOff: isSwitchedOff(job), hasResult: true },
      ...stepsIn(job).map((step) => ({ ...step, name: `${name}/${step.name}`, hasResult: false })),
    ]);
  }
  if (!Array.isArray(table)) return undefined;
  const pointer = STEPS_OF_JOB.exec(at)?.[1];
  const job = pointer && valueAt(document, pointer);
  if (job && key === undefined) return stepsIn(job);
  return table.flatMap((item: unknown) => {
    const isOff = isSwitchedOff(job) || isSwitchedOff(item);
    return (namesInTable([item], key) ?? []).map((name) => ({ name, isOff, hasResult: true }));
  });
}

function stepsIn(job: unknown): DeclaredStage[] {
  const steps = stepsOf(job);
  return namesOfSteps(steps).flatMap((names, index) =>
    names.map((name) => ({
      name,
      isOff: isSwitchedOff(job) || isSwitchedOff(steps[index]),
      hasResult: name === valueAt(steps[index], '/id'),
    })),
  );
}
