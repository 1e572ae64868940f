import { formatNumber } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import { countAt, listsOf, RECENT, spread, type Comparison } from '../comparison.js';
import { isFall } from '../swings.js';

const LEAST_SHARE = 0.25;
const FEWEST_LOST = 5;

/** Far fewer records than its own swings explain. Where records cannot be counted, far fewer bytes. */
export const shrunk: Check = {
  kind: 'integrity/shrunk',

  judge(comparison) {
    const { now, last, lists } = comparison;
    if (listsOf(now).length === 0 || listsOf(last).length === 0) return fewerBytes(comparison);
    const found = lists.flatMap(({ path, before, where, isMain, last: list }): Deviation[] => {
      const count = countAt(now, path);
      if (!count || list.kind === 'document') return [];
      const counts = before.slice(-RECENT).map((version) => version.count);
      if (!isFall(counts, count, LEAST_SHARE)) return [];
      // A few records matter in a short file that always had just as many.
      const wasFixed = isMain && counts.every((other) => other === list.count);
      if (list.count - count < FEWEST_LOST && !(wasFixed && fewerBytes(comparison).length > 0)) return [];
      const message = `had ${spread(counts)} records${where}, and now has ${formatNumber(count)}`;
      return [{ key: path, message, counts: { before: list.count, now: count } }];
    });
    // A workbook keeps all its members, however few rows it has.
    return found.length === 0 && now.format === 'zip' ? fewerBytes(comparison) : found;
  },
};

function fewerBytes({ now, baseline }: Comparison): Deviation[] {
  const sizes = baseline.slice(-RECENT).map(({ size }) => size);
  if (!isFall(sizes, now.size, 0.5)) return [];
  return [{ key: '', message: `had ${spread(sizes)} bytes, and now has ${formatNumber(now.size)}` }];
}
