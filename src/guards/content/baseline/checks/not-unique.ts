import { filterMap } from '../../../../util/collections.js';
import { formatNumber } from '../../../../util/text.js';
import type { Check } from '../check.js';

const FEWEST_VALUES = 20;
/** Up to this many values, they are counted and not estimated. */
const EXACT = 2048;

export const notUnique: Check = {
  kind: 'integrity/not-unique',

  judge: ({ fields }) =>
    filterMap(fields, ({ key, before, now, label, list }) => {
      const wasUnique = before.every(
        ({ distinct = 0, filled }) => filled >= FEWEST_VALUES && distinct >= filled * (filled > EXACT ? 0.92 : 1),
      );
      if (!wasUnique || now?.distinct === undefined || now.distinct <= 1) return undefined;
      const repeats = now.filled - now.distinct;
      // Whole records that repeat have a finding of their own.
      const ofRecords = list.now.count - (list.now.distinct ?? list.now.count);
      if (repeats - ofRecords < Math.max(5, now.filled * (now.filled > EXACT ? 0.2 : 0.1))) return undefined;
      const message = `had a different value in ${label()} in each record, and now has ${formatNumber(now.distinct)} different ones in ${formatNumber(now.filled)}`;
      return { key, message };
    }),
};
