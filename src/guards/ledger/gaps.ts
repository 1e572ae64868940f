import { listed } from '../../util/text.js';

const GAPS_NAMED = 5;

export type Gap = [from: number, to: number];

/**
 * The stretches of an inclusive range that no position falls in. The cost is in the positions, however wide the range.
 */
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

/** `position 7`, or `positions 7, 10-12 and 40`. */
export function describeGaps(gaps: readonly Gap[]): string {
  const stretches = gaps.slice(0, GAPS_NAMED).map(([from, to]) => (from === to ? from : `${from}-${to}`));
  const isSingle = gaps.length === 1 && gaps.every(([from, to]) => from === to);
  return `${isSingle ? 'position' : 'positions'} ${listed(stretches, GAPS_NAMED, gaps.length)}`;
}
