import { filterMap } from '../../../../util/collections.js';
import { formatNumber } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import { type Comparison, countAt, listsOf, mainList, RECENT, recordsIn, spread } from '../comparison.js';
import { endsSlide, isFall } from '../swings.js';

const LEAST_SHARE = 0.25;
const FEWEST_LOST = 5;
const LEAST_INNER_SHARE = 0.4;
const FEWEST_INNER_LOST = 20;
const FALLS_TO_WANDER = 3;
const LONG_LINE = 1024;

/** Far fewer records than its own swings explain. Where records cannot be counted, far fewer bytes. */
export const shrunk: Check = {
  kind: 'integrity/shrunk',

  judge(comparison) {
    const { now, last, lists } = comparison;
    if (listsOf(now).length === 0 || listsOf(last).length === 0 || wasMapAtTimes(comparison))
      return fewerBytes(comparison);
    const found = filterMap(lists, ({ path, before, where, isMain, last: list }) => {
      const count = list.kind !== 'document' && countAt(now, path);
      if (!count) return undefined;
      const counts = before.slice(-RECENT).map((version) => version.count);
      if (!isFall(counts, count, LEAST_SHARE) && !endsSlide(counts, count)) return undefined;
      // A few records matter in a short file that always had just as many.
      const wasFixed = isMain && counts.every((other) => other === list.count);
      if (list.count - count < FEWEST_LOST && !(wasFixed && fewerBytes(comparison).length > 0)) return undefined;
      const message = `had ${spread(counts)} records${where}, and now has ${formatNumber(count)}`;
      return { key: path, message, counts: { before: list.count, now: count }, isDoubtful: isNear(counts, count) };
    });
    if (found.length > 0) return found;
    // One long line may be a whole list in base64, or a paragraph.
    if (last.outline === 'lines' && last.size >= recordsIn(last) * LONG_LINE)
      return fewerBytes(comparison).map((one) => ({ ...one, isDoubtful: true }));
    // A workbook keeps all its members, however few rows it has.
    return now.format === 'zip' ? fewerBytes(comparison) : fewerInnerItems(comparison);
  },
};

/** An object with about as many keys as a record may have is a map in some versions, and has no count in the others. */
function wasMapAtTimes({ now, baseline, lists }: Comparison): boolean {
  if (mainList(now) || lists.some(({ last }) => last.kind !== 'document')) return false;
  return baseline.some((profile) => mainList(profile)?.kind === 'map');
}

/**
 * A count that wanders may fall by a third. That only warns while it stays as near to its range as the range is wide,
 * or as chance moves a count of that size.
 */
function isNear(counts: number[], count: number): boolean {
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const falls = counts.filter((other, index) => other < (counts[index - 1] ?? 0)).length;
  const reach = Math.max(most - fewest, falls >= FALLS_TO_WANDER ? 2 * Math.sqrt(fewest) : 0);
  return falls > 0 && count > (counts.at(-1) ?? 0) * 0.6 && fewest - count <= reach;
}

/** The data may lie a level down, as the stations of each region do. It then makes up much of the file, as tags do not. */
function fewerInnerItems(comparison: Comparison): Deviation[] {
  if (fewerBytes(comparison, LEAST_SHARE).length === 0) return [];
  return filterMap(comparison.lists, ({ path, before, last, now, where }) => {
    if (now?.innerItems === undefined || now.count === 0) return undefined;
    // The loss of whole records has been judged, unless they are the few pages that a reply always has.
    const arePages = last.count < FEWEST_INNER_LOST && before.every(({ count }) => Math.abs(count - last.count) <= 1);
    if (now.count <= last.count * (1 - LEAST_SHARE) && !arePages) return undefined;
    const counts = before.slice(-RECENT).map(({ innerItems = 0 }) => innerItems);
    const lost = (last.innerItems ?? 0) - now.innerItems;
    if (lost < FEWEST_INNER_LOST || !isFall(counts, now.innerItems, LEAST_INNER_SHARE)) return undefined;
    const message = `had ${spread(counts)} items in the lists inside its records${where}, and now has ${formatNumber(now.innerItems)}`;
    return { key: `${path}/*`, message };
  });
}

function fewerBytes({ now, baseline }: Comparison, share = 0.5): Deviation[] {
  const sizes = baseline.slice(-RECENT).map(({ size }) => size);
  if (!isFall(sizes, now.size, share)) return [];
  return [{ key: '', message: `had ${spread(sizes)} bytes, and now has ${formatNumber(now.size)}` }];
}
