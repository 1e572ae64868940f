// The names that a GitHub workflow's jobs and steps go by.
import { isObject, toList, valueAt } from '../../util/values.js';

/** A condition that can never hold: `false`, `${{ false }}`, `false && …` or `… && false`. */
const NEVER = /^(\$\{\{)?([^|]*&&)?\s*(false|0)\s*(\}\})?$|^(\$\{\{)?\s*(false|0)\s*&&[^|]*$/;
/** Comments and the shell's options say nothing of what a step does. */
const FIRST_COMMAND = /^(?![ \t]*(?:#|set [-+])).*\S/m;

export function isSwitchedOff(item: unknown): boolean {
  const condition = valueAt(item, '/if');
  return typeof condition === 'string' ? NEVER.test(condition.trim()) : condition === false || condition === 0;
}

export function stepsOf(job: unknown): unknown[] {
  return toList(valueAt(job, '/steps'));
}

/**
 * For each step, its id and its name. With neither, it goes by the first command of its script, or by its action. A name
 * that an earlier step has too gets a number, so that one of two alike is missed.
 */
export function namesOfSteps(steps: unknown[]): string[][] {
  const counts = new Map<string, number>();
  return steps.map((step) => {
    const { id, name, run, uses } = isObject(step) ? step : {};
    const given = [id, name].filter((text) => typeof text === 'string' || typeof text === 'number').map(String);
    const command = typeof run === 'string' ? (FIRST_COMMAND.exec(run) ?? []) : [];
    const action = typeof uses === 'string' ? uses.split('@', 1) : [];
    const own = given.length > 0 ? given : [...command, ...action];
    return [...new Set(own.map((text) => text.trim()))].map((text) => {
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      return count > 1 ? `${text} (${count})` : text;
    });
  });
}
