import { listed } from '../findings/wording.js';

export type Gap = [from: number, to: number];

/** The stretches of an inclusive range that no position falls in. The cost is in the positions, however wide the range. */
export function findGaps(positions: readonly number[], { from, to }: { from: number; to: number }): Gap[] {
  const gaps: Gap[] = [];
  let next = from;
  for (const position of Float64Array.from(positions).sort()) {
    if (position > to) break;
    if (position > next) gaps.push([next, position - 1]);
    next = Math.max(next, position + 1);
  }
  return next <= to ? [...gaps, [next, to]] : gaps;
}

export function describeGaps(gaps: readonly Gap[]): string {
  return listed(
    gaps.slice(0, 5).map(([from, to]) => (from === to ? from : `${from}-${to}`)),
    5,
    gaps.length,
  );
}
