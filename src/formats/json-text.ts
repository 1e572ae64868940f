import { visit } from 'jsonc-parser';
import { problem, type Result } from '../findings/problem.js';
import { LIMITS } from '../sources/limits.js';
import { formatNumber } from '../util/text.js';
import type { JsonObject } from '../util/values.js';
import { findSyntaxError } from './json-errors.js';

type Keys = readonly (string | number)[];

/** @param part For a part of a file: where it starts, and whether it is already known to be within the limits. */
export function parseJson(text: string, file: string, part = { firstLine: 1, isWithinLimits: false }): Result<unknown> {
  const parsed = part.isWithinLimits ? tryParse(text) : parseWithinLimits(text);
  if (typeof parsed === 'string')
    return { problem: problem('unsupported/too-large', `${file} ${parsed}`, { file, line: part.firstLine }) };
  if (parsed) return parsed;
  const { line: within, why } = findSyntaxError(text);
  const line = part.firstLine + within - 1;
  return { problem: problem('parse/json', `${file} is not valid JSON: ${why} (line ${line})`, { file, line }) };
}

/** Undefined if it is not JSON. A text says which limit it is past. */
export function parseWithinLimits(text: string): { value: unknown } | string | undefined {
  if (text.length <= LIMITS.nesting) return tryParse(text);
  if (text.length > LIMITS.containers / 2) return excessOf(text) ?? tryParse(text);
  // A text this short is safe to parse, and its values are far quicker to go through than its characters.
  const parsed = tryParse(text);
  return parsed && !isDeeper(parsed.value, LIMITS.nesting) ? parsed : (excessOf(text) ?? parsed);
}

function tryParse(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((item) => isDeeper(item, levels - 1));
  for (const key in value) if (isDeeper((value as JsonObject)[key], levels - 1)) return true;
  return false;
}

/** What would exhaust the stack or the heap if this text were parsed. */
function excessOf(text: string): string | undefined {
  // It passes over some plain strings at once, and stops before a bracket or a quote.
  const filler = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,64}/y;
  let opened = 0;
  let closed = 0;
  while (filler.test(text) && filler.lastIndex < text.length) {
    const mark = text[filler.lastIndex++];
    if (mark === '"') filler.lastIndex = endOfString(text, filler.lastIndex);
    else if (mark === '[' || mark === '{') opened++;
    else closed++;
    if (opened - closed > LIMITS.nesting) return `nests deeper than the limit of ${LIMITS.nesting} levels`;
    if (opened > LIMITS.containers)
      return `has more objects and lists than the limit of ${formatNumber(LIMITS.containers)}`;
  }
  return undefined;
}

/** Parses valid JSON, and gives whole numbers that a double would round as their digits. */
export function parseKeepingDigits(text: string): unknown {
  const tokens = /"|-?\d[\d.e+-]*/gi;
  let quoted = '';
  let copied = 0;
  for (let token; (token = tokens.exec(text));) {
    if (token[0] === '"') tokens.lastIndex = endOfString(text, tokens.lastIndex);
    else if (/^-?\d{16,}$/.test(token[0])) {
      quoted += `${text.slice(copied, token.index)}"${token[0]}"`;
      copied = tokens.lastIndex;
    }
  }
  return JSON.parse(quoted + text.slice(copied));
}

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/**
 * The lines of the wanted values in valid JSON, from one pass. A path that is not among them gives its parent's line.
 */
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
    // Without these, the parser never leaves the first value that it is told to skip.
    onObjectEnd: () => undefined,
    onArrayEnd: () => undefined,
    onLiteralValue: (_value, _offset, _length, line, _column, keys) => void onValue(line, keys()),
  });
  const lineOf = (keys: Keys): number =>
    lines.get(keys.join('\0')) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  return lineOf;
}
