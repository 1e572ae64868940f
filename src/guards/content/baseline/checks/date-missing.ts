import type { FieldProfile } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { counted } from '../../../../util/text.js';
import { DAY } from '../../../../util/time.js';
import type { Check } from '../check.js';
import { RECENT } from '../comparison.js';

const FEWEST_DAYS = 14;
/** A share, which is less than that of Sundays. */
const FEW_DAYS = 0.1;

/** A column had every day from its first to its last, and now lacks one. */
export const dateMissing: Check = {
  kind: 'input/date-missing',

  judge: ({ fields, isEstimated }) =>
    filterMap(fields, ({ key, before, now, label }) => {
      if (!now || daysIn(now) < FEWEST_DAYS) return undefined;
      const missing = lacks(now);
      if (!(missing > 0) || missing * 2 > daysIn(now)) return undefined;
      // A sample misses days of its own.
      const mayHaveHadAll = isEstimated && missing < daysIn(now) * FEW_DAYS;
      if (!mayHaveHadAll && !before.slice(-RECENT).every((version) => lacks(version) === 0)) return undefined;
      return { key, message: `had every day in ${label()}, and now lacks ${counted(missing, 'day')}` };
    }),
};

/** Past this, distinct values are only estimated. */
const EXACT = 2048;

function lacks(field: FieldProfile): number {
  const days = daysIn(field);
  if (!Number.isInteger(days) || days < 2) return NaN;
  // With the same number of records for each day, the records can be counted in their place.
  return days <= EXACT ? days - (field.distinct ?? NaN) : days - field.filled / Math.round(field.filled / days);
}

function daysIn({ times }: FieldProfile): number {
  return times ? (times.max - times.min) / DAY + 1 : NaN;
}
