import { counted, formatNumber, formatShare } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import { RECENT, spread, type PairedField } from '../comparison.js';

/** A field is empty below this part of its lowest filled share. */
const EMPTY = 0.1;
const FEWEST_EXPECTED = 5;
const FEWEST_NEW_RECORDS = 3;
const FEWEST_OLD_RECORDS = 20;

export const fieldEmptied: Check = {
  kind: 'field/emptied',
  neverSettles: true,

  judge({ fields, isQuickLook }) {
    const emptied = fields.filter(isEmptied);
    return [
      ...emptied.map((field): Deviation => {
        const shares = spread(filledShares(field), (share) => formatShare(Math.ceil(share * 100) / 100));
        const now = `${formatNumber(field.now?.filled ?? 0)} of ${formatNumber(field.list.now.count)}`;
        const message =
          field.list.now.kind === 'document'
            ? `has nothing in ${field.label()}, which was always filled`
            : `had ${field.label()} filled in ${shares} of its records, and now in ${now}`;
        return { key: field.key, message, isDoubtful: isMinorPart(field, emptied) };
      }),
      ...fields.filter((field) => !emptied.includes(field)).flatMap((field) => emptyInNewRecords(field, isQuickLook)),
    ];
  },
};

function isEmptied(field: PairedField): boolean {
  const { list, last } = field;
  const now = field.now ?? list.now.fields.find(({ name }) => last.name.startsWith(`${name}.`));
  // Whether a list may be empty is judged by its counts.
  const isListOfDocument = list.now.kind === 'document' && last.types.list !== undefined;
  if (!now || isListOfDocument || !isExpected(field, 'filled')) return false;
  if (list.now.fields.some(({ name, filled }) => filled > 0 && name.startsWith(`${last.name}.`))) return false;
  const shares = filledShares(field);
  const [lowest, highest] = [Math.min(...shares), Math.max(...shares)];
  // A share that swings widely may well swing to nothing.
  return now.filled / list.now.count < lowest * EMPTY && lowest > highest * EMPTY * 2;
}

/** One day without values is invisible among ten years of them. */
function emptyInNewRecords({ key, list, before, last, now, label }: PairedField, isQuickLook: boolean): Deviation[] {
  const { added } = list;
  if (!now || added === 0 || list.last.count < FEWEST_OLD_RECORDS) return [];
  const isAlwaysFilled = before.every(({ filled, count }) => filled >= count * (isQuickLook ? 0.6 : 1));
  const isNearlyAlways =
    last.filled >= list.last.count * 0.95 && added >= 10 && list.last.count - last.filled < added / 2;
  if (!(isAlwaysFilled || isNearlyAlways) || now.filled - last.filled > added * EMPTY) return [];
  const message = `had ${label()} filled in ${formatNumber(last.filled)} of ${counted(list.last.count, 'record')}, and has it in ${now.filled - last.filled} of the ${formatNumber(added)} that are new`;
  return [{ key, message, isDoubtful: added < FEWEST_NEW_RECORDS }];
}

function filledShares({ before }: PairedField): number[] {
  return before.slice(-RECENT).map(({ filled, count }) => filled / count);
}

/** Whether chance alone would not leave the present records without the field. */
export function isExpected({ before, list }: PairedField, what: 'present' | 'filled'): boolean {
  const lowest = Math.min(...before.map((version) => version[what] / version.count));
  return lowest === 1 || lowest * list.now.count >= FEWEST_EXPECTED;
}

/** One value among many in a single record is often optional, however long it has been there. */
export function isMinorPart({ list }: PairedField, affected: PairedField[]): boolean {
  const alike = affected.filter((other) => other.list.path === list.path);
  return list.now.count < FEWEST_NEW_RECORDS && alike.length * 4 < list.last.fields.length;
}
