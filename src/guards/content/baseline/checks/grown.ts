import { filterMap } from '../../../../util/collections.js';
import { formatNumber } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { RECENT, spread } from '../comparison.js';
import { usualFactor } from '../swings.js';

const LEAST_FACTOR = 1.9;
const FEWEST_GAINED = 20;

export const grown: Check = {
  kind: 'integrity/grown',

  judge: ({ lists }) =>
    filterMap(lists, ({ path, before, last, now, where }) => {
      const counts = before.slice(-RECENT).map(({ count }) => count);
      const most = Math.max(...counts);
      if (!now || last.count === 0 || now.count < most * LEAST_FACTOR || now.count - most < FEWEST_GAINED)
        return undefined;
      if (now.count / last.count <= usualFactor(counts) || last.kind === 'document') return undefined;
      const message = `had ${spread(counts)} records${where}, and now has ${formatNumber(now.count)}`;
      return { key: path, message, counts: { before: last.count, now: now.count } };
    }),
};
