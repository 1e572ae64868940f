import { filterMap } from '../../../../util/collections.js';
import { formatNumber } from '../../../../util/text.js';
import { DAY, formatDuration } from '../../../../util/time.js';
import type { Check } from '../check.js';
import { RECENT, type PairedField } from '../comparison.js';
import { neverFell } from '../swings.js';
import { isMostlyText } from './type-changed.js';

/** How far outside the old range a value must lie, both in widths of that range and in times its end. */
const FAR = 8;
const FAR_IN_TIME = 10 * 365 * DAY;
/** The newest date may step back a little, when the newest record is withdrawn. */
const STEPS_BACK = 3;

export const outOfRange: Check = {
  kind: 'integrity/out-of-range',

  judge: ({ fields, isQuickLook }) =>
    filterMap(fields, (field) => {
      const message = oddNumber(field) ?? oddDate(field) ?? olderDates(field, isQuickLook);
      return message ? { key: field.key, message } : undefined;
    }),
};

function oddNumber({ before, last, now, label }: PairedField): string | undefined {
  const ranges = filterMap(before, ({ numbers }) => numbers);
  if (!now?.numbers || isMostlyText(last) || ranges.length < before.length) return undefined;
  const [low, high] = endsOf(ranges);
  const { min, max } = now.numbers;
  const size = Math.max(Math.abs(low), Math.abs(high));
  const isSingle = before.every(({ filled }) => filled === 1);
  const isZeroed = max === 0 && low < high && high < low * 1.5;
  // A lone value, such as a temperature, may pass through zero, and be anything soon after.
  if (size === 0 || (isSingle && !isZeroed && (low <= high / FAR || !isOtherUnit(max / high)))) return undefined;

  const far = (factor: number, what: string) => {
    const times = Number.isFinite(factor) ? `about ${formatNumber(Number(factor.toPrecision(1)))} times ` : 'far ';
    return `has a value in ${label()} that is ${times}${what} than any before`;
  };
  if (max > high + FAR * (high - low) && max > size * FAR) return far(max / size, 'larger');
  if (min < low - FAR * (high - low) && -min > size * FAR) return far(Infinity, 'lower');
  if (low > 0 && (high < low * 3 || max < low) && min < low / FAR)
    return far(min > 0 ? low / min : Infinity, 'smaller');
  const peak = Math.min(...ranges.map((range) => range.max));
  return !isSingle && max > 0 && max * FAR * FAR < peak ? far(peak / max, 'smaller at its largest') : undefined;
}

function isOtherUnit(factor: number): boolean {
  return factor > FAR * FAR || (factor > 0 && factor < 1 / (FAR * FAR));
}

/** Such as 1970 for a date that was missing, or for seconds that were read as milliseconds. */
function oddDate({ before, now, label }: PairedField): string | undefined {
  const ranges = filterMap(before, ({ times }) => times);
  if (!now?.times || ranges.length < before.length) return undefined;
  const [low, high] = endsOf(ranges);
  const [earlier, later] = [low - now.times.min, now.times.max - high];
  const distance = Math.max(earlier, later);
  if (distance < Math.max(FAR_IN_TIME, 2 * (high - low))) return undefined;
  const years = formatNumber(Math.round(distance / (365.25 * DAY)));
  return `has a date in ${label()} that is ${years} years ${earlier > later ? 'earlier' : 'later'} than any before`;
}

/** A cache or a stale checkout gave an old copy. */
function olderDates({ before, now, label }: PairedField, isQuickLook: boolean): string | undefined {
  const newest = before.slice(-RECENT).map(({ times }) => times?.max ?? NaN);
  const steps = [...new Set(newest)];
  const proven = steps.length > 2 * STEPS_BACK ? steps.at(-1 - STEPS_BACK) : NaN;
  // A quick look only shows where a longer one is worth it.
  const limit = isQuickLook && before.length > 1 ? steps.at(-1) : proven;
  const back = (newest.at(-1) ?? NaN) - (now?.times?.max ?? NaN);
  if (!neverFell(newest) || !((now?.times?.max ?? NaN) < (limit ?? NaN) && back >= DAY)) return undefined;
  return `has a newest date in ${label()} that never went back, and has now gone back by ${formatDuration(back)}`;
}

function endsOf(ranges: { min: number; max: number }[]): [number, number] {
  return [Math.min(...ranges.map(({ min }) => min)), Math.max(...ranges.map(({ max }) => max))];
}
