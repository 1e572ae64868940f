import { visit } from 'jsonc-parser';
import { problem, type Result } from '../findings/problem.js';
import { LIMITS } from './limits.js';

type Keys = readonly (string | number)[];

/** JSON.parse's own message quotes the data, so a failure is described by its position alone. */
export function parseJson(text: string, file: string): Result<unknown> {
  if (nestsTooDeeply(text)) {
    return {
      problem: problem('unsupported/too-large', `${file} nests deeper than the limit of ${LIMITS.nesting} levels`, {
        file,
        line: 1,
      }),
    };
  }
  try {
    return { value: JSON.parse(text) as unknown };
  } catch {
    const { line, why } = firstError(text);
    return { problem: problem('parse/json', `${file} is not valid JSON: ${why} on line ${line}`, { file, line }) };
  }
}

export function nestsTooDeeply(text: string): boolean {
  if (text.length <= LIMITS.nesting) return false;
  const marks = /["[\]{}]/g;
  for (let depth = 0; marks.test(text);) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') marks.lastIndex = endOfString(text, marks.lastIndex);
    else depth += mark === '[' || mark === '{' ? 1 : -1;
    if (depth > LIMITS.nesting) return true;
  }
  return false;
}

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

function firstError(text: string): { line: number; why: string } {
  let found = { line: 1, why: 'there is a syntax error' };
  // The parser recovers from errors and carries on. Only a throw stops it.
  const stop = new Error();
  const onError = (_code: unknown, offset: number, length: number, line: number) => {
    const isCut = text.slice(offset + length).trim() === '' && !/[\]}]\s*$/.test(text.slice(offset));
    const isSecond = /^[\]}]\s*\n\s*[[{]$/.test(
      text.slice(Math.max(0, offset - 8), offset + 1).replace(/^[^]*(?=[\]}])/, ''),
    );
    const why = isSecond ? 'a second value starts (name a file of JSON lines .jsonl)' : found.why;
    found = { line: line + 1, why: isCut ? 'it ends too early' : why };
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return found;
}

/** The lines of the wanted values in valid JSON, from one pass. A path that is not among them gives its parent's line. */
export function indexLines(text: string, wanted: (keys: Keys) => boolean): (keys: Keys) => number {
  const lines = new Map<string, number>();
  const onValue = (line: number, keys: Keys) => {
    const isWanted = wanted(keys);
    if (isWanted) lines.set(keys.join('\0'), line + 1);
    return isWanted;
  };
  visit(text, {
    onObjectBegin: (_offset, _length, line, _column, keys) => onValue(line, keys()),
    onArrayBegin: (_offset, _length, line, _column, keys) => onValue(line, keys()),
    onLiteralValue: (_value, _offset, _length, line, _column, keys) => void onValue(line, keys()),
  });
  const lineOf = (keys: Keys): number =>
    lines.get(keys.join('\0')) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  return lineOf;
}
