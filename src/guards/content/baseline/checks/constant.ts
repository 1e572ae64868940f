import { filterMap } from '../../../../util/collections.js';
import { counted, formatNumber } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { RECENT, spread } from '../comparison.js';

const FEWEST_VALUES = 5;

export const constant: Check = {
  kind: 'integrity/constant',

  judge: ({ fields }) =>
    filterMap(fields, ({ key, before, last, now, label, list: { added } }) => {
      if (!now) return undefined;
      const varied = before
        .slice(-RECENT)
        .map(({ distinct, numbers }) => distinct ?? (numbers && numbers.min < numbers.max ? Infinity : 0));
      if (Math.min(...varied) < FEWEST_VALUES) return undefined;
      const isOne =
        now.distinct === undefined ? now.numbers && now.numbers.min === now.numbers.max : now.distinct === 1;
      if (isOne && now.filled >= FEWEST_VALUES) {
        const had = varied.includes(Infinity) ? '' : `${spread(varied)} `;
        return {
          key,
          message: `had ${had}different values in ${label()}, and now has the same one in all ${counted(now.filled, 'record')}`,
        };
      }

      const zeros = last.numbers?.zeros ?? Infinity;
      const areNewZero = added >= 3 && now.numbers?.zeros === zeros + added && zeros < added / 2 + last.filled * 0.01;
      return areNewZero
        ? { key, message: `has zero in ${label()} in all ${formatNumber(added)} new records, where it hardly ever had` }
        : undefined;
    }),
};
