import { formatNumber } from '../../../../util/text.js';
import type { Check } from '../check.js';

/** How far outside the old range a value must lie, both in widths of that range and in times its end. */
const FAR = 8;

export const outOfRange: Check = {
  kind: 'integrity/out-of-range',

  judge: ({ fields }) =>
    fields.flatMap(({ key, before, now, label }) => {
      const ranges = before.flatMap(({ numbers }) => numbers ?? []);
      if (!now?.numbers || ranges.length < before.length) return [];
      const [low, high] = [Math.min(...ranges.map(({ min }) => min)), Math.max(...ranges.map(({ max }) => max))];
      const size = Math.max(Math.abs(low), Math.abs(high));
      const isSingle = before.every(({ filled }) => filled === 1);
      // A lone value, such as a temperature, may pass through zero, and be anything soon after.
      if (size === 0 || (isSingle && (low <= high / FAR || !isOtherUnit(now.numbers.max / high)))) return [];

      const { min, max } = now.numbers;
      const far = (factor: number, what: string) => {
        const times = Number.isFinite(factor) ? `about ${formatNumber(Number(factor.toPrecision(1)))} times ` : 'far ';
        return { key, message: `has a value in ${label()} that is ${times}${what} than any before` };
      };
      if (max > high + FAR * (high - low) && max > size * FAR) return far(max / size, 'larger');
      if (min < low - FAR * (high - low) && -min > size * FAR) return far(Infinity, 'lower');
      if (low > 0 && (high < low * 3 || max < low) && min < low / FAR)
        return far(min > 0 ? low / min : Infinity, 'smaller');
      const peak = Math.min(...ranges.map((range) => range.max));
      return !isSingle && max > 0 && max * FAR * FAR < peak ? far(peak / max, 'smaller at its largest') : [];
    }),
};

function isOtherUnit(factor: number): boolean {
  return factor > FAR * FAR || (factor > 0 && factor < 1 / (FAR * FAR));
}
