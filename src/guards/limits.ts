import { formatNumber } from '../util/text.js';

/** The end of an entry under `limits` that a number is past, as in "the minimum is 100". */
export function limitPassed(
  value: number,
  { min = -Infinity, max = Infinity }: { min?: number; max?: number },
): string | undefined {
  if (value < min) return `the minimum is ${formatNumber(min)}`;
  return value > max ? `the maximum is ${formatNumber(max)}` : undefined;
}
