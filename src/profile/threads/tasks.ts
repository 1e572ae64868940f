import type { Layout } from '../../formats/format.js';
import type { Source } from '../../sources/folder.js';
import { memoised } from '../../util/once.js';
import type { Plan, Profile } from '../profile.js';
import type { Recipe } from '../rules/rule.js';

/** A plan as plain data, which can cross to another thread or be a key in a cache. */
export type PortablePlan = Omit<Plan, 'rules'> & { recipes: Recipe[] };

export type Task = FilesTask | BlockTask;
export type TaskResult<T extends Task> = T extends FilesTask ? Profile[][] : Extract;

export interface FilesTask {
  files: { source: Source; plans: PortablePlan[] }[];
}

export interface BlockTask {
  block: string[];
  layout: Layout;
  seam?: object;
  plans: PortablePlan[];
  /** For each plan, where its metrics start. */
  starts: unknown[][];
  /** The fields that the main thread's rules read. */
  fields: string[];
}

/** What is left of a block in which every line parsed and met the rules that look at one record alone. */
export interface Extract {
  lines: number;
  count: number;
  /** Each record's line in the block, if any field is read. */
  positions: number[];
  /** For each field, its value in each record. */
  columns: unknown[][];
  /** For each plan, the states of its metrics. */
  states: unknown[][];
}

/** Undefined if one of its rules depends on more than its recipe. */
export const portable = memoised(({ rules = [], ...rest }: Plan): PortablePlan | undefined => {
  const recipes = rules.flatMap(({ recipe }) => recipe ?? []);
  return recipes.length === rules.length ? { ...rest, recipes } : undefined;
}, new WeakMap());

export function arePortable(plans: Plan[]): boolean {
  return plans.every((plan) => portable(plan));
}

export function allPortable(plans: Plan[]): PortablePlan[] {
  return plans.flatMap((plan) => portable(plan) ?? []);
}
