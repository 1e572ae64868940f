import type { FieldProfile } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { quantile, sum } from '../../../../util/statistics.js';
import { counted, formatNumber, formatShare } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import { type Comparison, isDetail, type PairedField, RECENT, recordsIn, spread } from '../comparison.js';
import { neverFell } from '../swings.js';

/** A field is empty below this part of its lowest filled share. */
const EMPTY = 0.1;
const FEWEST_EXPECTED = 5;
const FEWEST_NEW_RECORDS = 3;
const FEWEST_OLD_RECORDS = 20;
/** Where records come and go, fewer than this may all lack a value for one reason. */
const FEWEST_OF_SAMPLE = 10;
const LONGEST_BURST = 30;
const NEARLY_ALL = 0.95;
const THINNED = 0.75;
/** Where old records have gaps too, it takes this many new ones without a value to mean anything. */
const LONG_GAP = 10;
/** A delivery that closes this many old gaps shows that values come after their records. */
const FEWEST_FILLED_LATER = 5;
/** Gaps come one by one if several deliveries had some, and none had more than this share. */
const SCATTERED = { deliveries: 3, share: 0.3 };

/** A field that the records added since some version lack. */
interface Gap {
  field: PairedField;
  since: FieldProfile;
  /** Whether its earlier gaps are too few or too scattered to explain this one. */
  isSure: boolean;
}

/** How many records and gaps a version added. */
interface Step {
  added: number;
  gaps: number;
}

export const fieldEmptied: Check = {
  kind: 'field/emptied',
  neverSettles: true,

  judge(comparison) {
    const { fields, isQuickLook } = comparison;
    const lacking = fields.filter(({ now }) => !now || now.filled < now.count);
    const emptied = lacking.filter(isEmptied);
    const others = lacking.filter((field) => !emptied.includes(field));
    const gaps = filterMap(others, (field) => gapIn(field, isQuickLook) ?? thinningIn(field, isQuickLook));
    const emptyInNew = gaps.map(({ field }) => field);
    const thinned = others.filter((field) => !emptyInNew.includes(field) && isThinned(field));
    return [
      ...emptied.map((field) => inAllRecords(field, isMinorPart(field, emptied, comparison))),
      ...gaps.map((gap) => inNewRecords(gap, emptyInNew)),
      ...thinned.map((field) => inAllRecords(field, true)),
    ];
  },
};

function inAllRecords(field: PairedField, isDoubtful: boolean): Deviation {
  const shares = spread(filledShares(field), (share) => formatShare(Math.ceil(share * 100) / 100));
  const now = `${formatNumber(field.now?.filled ?? 0)} of ${formatNumber(field.list.now.count)}`;
  const message =
    field.list.now.kind === 'document'
      ? `has nothing in ${field.label()}, which was always filled`
      : `had ${field.label()} filled in ${shares} of its records, and now in ${now}`;
  return { key: field.key, message, isDoubtful };
}

/** A value may be missing from a record or two by chance, but not most of their values. */
function inNewRecords({ field, since, isSure }: Gap, affected: PairedField[]): Deviation {
  const { key, list, now, label } = field;
  const added = list.now.count - since.count;
  const alike = affected.filter((other) => other.list.path === list.path).length;
  const isBlank = alike > 1 && alike * 2 > list.last.fields.length;
  const gained = formatNumber(Math.max(0, (now?.filled ?? 0) - since.filled));
  const message = `had ${label()} filled in ${formatNumber(since.filled)} of ${counted(since.count, 'record')}, and has it in ${gained} of ${counted(added, 'new record')}`;
  return { key, message, isDoubtful: !isSure || (added < FEWEST_NEW_RECORDS && !isBlank) };
}

function isEmptied(field: PairedField): boolean {
  const { list, last } = field;
  const now = field.now ?? list.now.fields.find(({ name }) => last.name.startsWith(`${name}.`));
  // Whether a list may be empty is judged by its counts.
  const isListOfDocument = list.now.kind === 'document' && last.types.list !== undefined;
  if (!now || isListOfDocument || !isExpected(field, 'filled') || hasFilledParts(field)) return false;
  const shares = filledShares(field);
  const [lowest, highest] = [Math.min(...shares), Math.max(...shares)];
  // A share that swings widely may well swing to nothing.
  return now.filled / list.now.count < lowest * EMPTY && lowest > highest * EMPTY * 2;
}

/** One day without values is invisible among ten years of them. */
function gapIn(field: PairedField, isQuickLook: boolean): Gap | undefined {
  const { list, before, last, now } = field;
  if (!now || list.added === 0 || last.count < FEWEST_OLD_RECORDS || now.filled - last.filled > list.added * EMPTY)
    return undefined;
  if (isDetail(list.last)) return undefined;
  const shares = before.map(({ filled, count }) => filled / count);
  if (Math.min(...shares) === 1) return { field, since: last, isSure: true };
  if (isQuickLook) return Math.max(...shares) >= 0.6 ? { field, since: last, isSure: true } : undefined;

  // A gap that began too short to mean anything goes on from the versions that passed.
  const start = before.findLastIndex(({ filled, count }) => filled !== last.filled || count > last.count) + 1;
  const since = before[start] as FieldProfile;
  const [length, gaps] = [now.count - since.count, since.count - since.filled];
  const steps = stepsOf(before.slice(0, start + 1));
  const neverGained = start === 0 && before.length > 1;
  const isFilledLater = steps.some((step) => step.gaps <= -FEWEST_FILLED_LATER);
  if (length < LONG_GAP || neverGained || isFilledLater) return undefined;

  // Of a gap that is months old, the first version that was read lies within it.
  const isLong = before.length - start >= LONG_GAP;
  if (Math.max(...shares.slice(isLong ? start - 1 : start, start + 1)) < NEARLY_ALL) return undefined;
  return { field, since, isSure: isLong || gaps < length * 0.8 || areScattered(steps, since) };
}

/** Whether gaps came one by one, at a pace that explains all that there are. */
function areScattered(steps: Step[], { count, filled }: FieldProfile): boolean {
  const pace = sum(steps.map(({ gaps }) => gaps)) / sum(steps.map(({ added }) => added));
  return (
    steps.filter(({ gaps }) => gaps > 0).length >= SCATTERED.deliveries &&
    steps.every(({ gaps, added }) => gaps <= added * SCATTERED.share) &&
    count - filled <= 1.5 * pace * count
  );
}

function stepsOf(versions: FieldProfile[]): Step[] {
  return versions.slice(1).map(({ count, filled }, index) => {
    const earlier = versions[index] as FieldProfile;
    return { added: count - earlier.count, gaps: count - filled - (earlier.count - earlier.filled) };
  });
}

/** Nearly all records had a value, and now most have none. Or all had, and now a quarter have none. */
function isThinned(field: PairedField): boolean {
  const { now, list } = field;
  if (!now || list.now.count < FEWEST_OLD_RECORDS || now.filled > list.now.count * THINNED) return false;
  return (
    !hasFilledParts(field) && Math.min(...filledShares(field)) >= (now.filled * 2 < list.now.count ? NEARLY_ALL : 1)
  );
}

/** Every old record has a value, and most of the new ones have none. */
function thinningIn(field: PairedField, isQuickLook: boolean): Gap | undefined {
  const { list, before, last, now } = field;
  if (!now || list.added < FEWEST_NEW_RECORDS || last.count < FEWEST_OLD_RECORDS || isDetail(list.last))
    return undefined;
  const gaps = list.added - (now.filled - last.filled);
  // Beside a version from weeks ago, many of the new records came before the fault.
  const isThin = gaps * 2 > list.added || (isQuickLook && gaps >= FEWEST_NEW_RECORDS);
  return isThin && before.every(({ filled, count }) => filled === count)
    ? { field, since: last, isSure: false }
    : undefined;
}

function hasFilledParts({ list, last }: PairedField): boolean {
  return list.now.fields.some(({ name, filled }) => filled > 0 && name.startsWith(`${last.name}.`));
}

function filledShares({ before }: PairedField): number[] {
  return before.slice(-RECENT).map(({ filled, count }) => filled / count);
}

/** Whether chance alone would not leave the present records without the field. */
export function isExpected({ before, list }: PairedField, what: 'present' | 'filled'): boolean {
  const lowest = Math.min(...before.map((version) => version[what] / version.count));
  return lowest === 1 || lowest * list.now.count >= FEWEST_EXPECTED;
}

/**
 * One value among many in a few records is often optional, however long it has been there. So is one beside a long list,
 * and a cursor beside a list that may be empty.
 */
export function isMinorPart({ list }: PairedField, affected: PairedField[], { now, last }: Comparison): boolean {
  const alike = affected.filter((other) => other.list.path === list.path).length;
  const records = recordsIn(now);
  const isBesideNone = records === 0 && recordsIn(last) > 0;
  if (list.now.kind === 'document' && (isBesideNone || (records >= FEWEST_OLD_RECORDS && alike === 1))) return true;
  // The last good version may have had no records, and so no fields.
  const width = list.before.findLast(({ count }) => count > 0)?.fields.length ?? 0;
  const counts = list.before.map(({ count }) => count);
  const { count } = list.now;
  // Where few records are usual, a burst of them has one cause, and they are alike.
  const usual = Math.max(list.last.count, quantile(counts.slice(-RECENT), 0.5));
  const isBurst = usual < FEWEST_OF_SAMPLE && count < LONGEST_BURST;
  const isFew = neverFell(counts) ? count < FEWEST_NEW_RECORDS : count < FEWEST_OF_SAMPLE || isBurst;
  return isFew && alike * 4 < width;
}
