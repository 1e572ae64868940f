import type { FieldProfile } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { formatShare } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { RECENT, type PairedField } from '../comparison.js';
import { neverFell } from '../swings.js';
import { isMostlyText } from './type-changed.js';

/** Sources correct their totals a little now and then. */
const LEAST_FALL = 0.1;
const CORRECTION = 0.01;
/** Fewer rises than this come in a row by chance. A quick look only shows where a longer one is worth it. */
const FEWEST_RISES = 8;

export const totalFell: Check = {
  kind: 'integrity/total-fell',

  judge: ({ fields, isQuickLook, isEstimated }) =>
    filterMap(fields, (field) => {
      const levels = levelsOf(field);
      const [before, now = NaN] = [levels.slice(0, -1), levels.at(-1)];
      const last = before.at(-1) ?? NaN;
      const rises = new Set(before).size - 1;
      const isProven =
        rises >= FEWEST_RISES || (isQuickLook && field.before.length > 1 && (rises > 0 || field.list.added > 0));
      // Estimates of a sum waver by more than a running total rises.
      const mayBeTotal = neverFell(before) || (isEstimated && (field.last.numbers?.min ?? -1) >= 0);
      if (!isProven || !mayBeTotal || !(last > 0 && now < last * (1 - LEAST_FALL))) return undefined;
      if (isQuickLook && !isEstimated && rangeFell(field)) return undefined;
      const fall = formatShare(Math.round((1 - now / last) * 100) / 100);
      return {
        key: field.key,
        message: `has a total in ${field.label()} that never fell, and has now fallen by ${fall}`,
      };
    }),
};

/** Any sum may rise by chance. Of running totals, the largest never falls, and the least only with a new record. */
function rangeFell({ before }: PairedField): boolean {
  const fell = (now = NaN, earlier = NaN) => now < earlier - Math.abs(earlier) * CORRECTION;
  return before.slice(1).some(({ numbers, count }, index) => {
    const earlier = before[index] as FieldProfile;
    return (
      fell(numbers?.max, earlier.numbers?.max) || (count <= earlier.count && fell(numbers?.min, earlier.numbers?.min))
    );
  });
}

/** The sum in each version or, in a table that only grows, the mean of what each version added. */
function levelsOf({ before, last, now, list }: PairedField): number[] {
  // A sum falls with the number of records, which has a check of its own.
  if (!now || isMostlyText(last) || list.now.count < list.last.count * (1 - LEAST_FALL / 2)) return [];
  const versions = [...before.slice(-RECENT), now].map(({ numbers, filled }) => ({ sum: numbers?.sum ?? NaN, filled }));
  if (list.added === 0) return versions.map(({ sum }) => sum);
  return versions.flatMap(({ sum, filled }, index) => {
    const earlier = versions[index - 1];
    return earlier && filled > earlier.filled ? (sum - earlier.sum) / (filled - earlier.filled) : [];
  });
}
