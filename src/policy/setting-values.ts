import { UsageError } from '../findings/usage-error.js';
import { suggestion } from '../util/text.js';
import { isObject } from '../util/values.js';
import type { StageResult } from './policy.js';

export function parseBoolean(text: string): boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  throw new UsageError(`"${text}" is neither true nor false.`);
}

export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((known) => known === text.toLowerCase());
    if (word === undefined) throw new UsageError(`"${text}" is not known.${suggestion(text, words)}`);
    return word;
  };
}

/** Split at newlines and commas, though not at the commas in a glob's braces; or a JSON array. */
export function parseList(text: string): string[] {
  const items = /^\[\s*["\]]/.test(text) ? jsonList(text) : text.split(/\r?\n/).flatMap(splitAtCommas);
  const list = items.map((item) => item.trim()).filter(Boolean);
  if (list.length === 0) throw new UsageError('The list is empty.');
  return [...new Set(list)];
}

function splitAtCommas(line: string): string[] {
  const items: string[] = [];
  let depth = 0;
  for (const piece of line.split(',')) {
    items.push(depth > 0 ? [items.pop(), piece].join() : piece);
    depth += piece.split('{').length - piece.split('}').length;
  }
  return items;
}

function jsonList(text: string): string[] {
  const list = json(text);
  if (Array.isArray(list) && list.every((item) => typeof item === 'string')) return list;
  throw new UsageError('It starts like a JSON array, but is not an array of strings.');
}

function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const STAGE_RESULTS = new Map<unknown, StageResult>([
  ['success', 'success'],
  ['skipped', 'skipped'],
  ['failure', 'failed'],
  ['cancelled', 'cancelled'],
  ['pending', 'pending'],
  ['', 'pending'],
]);

/** Reads `toJSON(needs)` or `toJSON(steps)`. The text holds jobs' outputs, so no error quotes it. */
export function parseStageResults(text: string): Map<string, StageResult> {
  const context = json(text);
  if (!isObject(context))
    throw new UsageError('It is not a JSON object. Pass ${{ toJSON(needs) }} or ${{ toJSON(steps) }}.');
  return new Map(
    Object.entries(context).map(([name, stage]) => {
      // A step's conclusion is "success" under continue-on-error. Its outcome tells the truth.
      const result = isObject(stage) && STAGE_RESULTS.get(stage.outcome ?? stage.result ?? '');
      if (!result) throw new UsageError(`${name} needs a result or outcome of success, failure, cancelled or skipped.`);
      return [name, result];
    }),
  );
}
