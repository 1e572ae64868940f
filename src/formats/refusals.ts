import type { KnownKind } from '../findings/kinds/index.js';
import { problem } from '../findings/problem.js';
import { isSystemError } from '../sources/folder.js';
import { formatNumber, formatSize } from '../util/text.js';
import { Refusal, TooLarge } from './format.js';

export function refusal(kind: KnownKind, file: string, why: string, line = 1): Refusal {
  return new Refusal(problem(kind, `${file} ${why}`, { file, line }));
}

/** A library's own words may quote the data, so they give way to `ours`. What the system or a reader threw stays. */
export function classified(error: unknown, ours: Error): unknown {
  return error instanceof Refusal || error instanceof TooLarge || isSystemError(error) ? error : ours;
}

export function tooMany(what: string, limit: number): TooLarge {
  return new TooLarge(`it has more than ${formatNumber(limit)} ${what}`);
}

export function tooBig(what: string, limit: number): TooLarge {
  return new TooLarge(`${what} is larger than ${formatSize(limit)}`);
}
