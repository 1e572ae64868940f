import { filterMap } from '../../../../util/collections.js';
import type { Check } from '../check.js';
import { recordsIn, countAt, mainList, RECENT, spread } from '../comparison.js';
import { isFall } from '../swings.js';

/** A list that never had fewer than this does not run empty by chance. */
const PLENTY = 20;
/** Beside the main list there are often a few warnings or tags, which come and go. */
const FEWEST_BESIDE_MAIN = 5;

export const emptied: Check = {
  kind: 'integrity/emptied',
  neverSettles: true,
  isFinal: true,

  judge({ now, last, baseline, lists }) {
    const hasNoRecords = recordsIn(now) === 0 && now.size < last.size;
    const found = filterMap(lists, ({ path, before, isMain, where, last: list }) => {
      if (list.kind === 'document') return undefined;
      // A list that is gone while others have records was renamed or dropped, and that may settle.
      const count = countAt(now, path) ?? (isMain && hasNoRecords && now.size * 2 < last.size ? 0 : undefined);
      if (count !== 0) return undefined;
      const counts = before.slice(-RECENT).map((version) => version.count);
      const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
      const isSteady = fewest > 1.5 * (most - fewest);
      const isFar = list.count >= FEWEST_BESIDE_MAIN && isFall(counts, 0, 1);
      if (fewest < PLENTY && !isFar && !(isSteady && list.count >= (isMain ? 1 : FEWEST_BESIDE_MAIN))) return undefined;
      const message = `had ${spread(counts)} ${most === 1 ? 'record' : 'records'}${where}, and now has none`;
      return { key: path, message, counts: { before: list.count, now: 0 } };
    });

    const isBlank = now.contents?.lists.every(({ count, fields }) => count + fields.length === 0);
    if (found.length > 0 || !isBlank || last.outline !== 'object' || mainList(last)?.path === '') return found;
    const keys = baseline.slice(-RECENT).map((profile) => countAt(profile, '') ?? 0);
    return keys.includes(0) ? [] : [{ key: '', message: `had ${spread(keys)} keys, and now has none` }];
  },
};
