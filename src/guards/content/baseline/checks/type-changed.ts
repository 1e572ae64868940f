import type { FieldProfile, ValueType } from '../../../../profile/contents.js';
import { filterMap } from '../../../../util/collections.js';
import { counted, formatNumber } from '../../../../util/text.js';
import type { Check, Deviation } from '../check.js';
import type { PairedField } from '../comparison.js';
import { isMinorPart } from './field-emptied.js';

const WORDS: Record<ValueType, string> = {
  number: 'numbers',
  numeral: 'numbers written as text',
  time: 'dates',
  boolean: 'true or false',
  text: 'text',
  list: 'lists',
  object: 'objects',
};

export const typeChanged: Check = {
  kind: 'type/changed',

  judge(comparison) {
    const { fields, isQuickLook } = comparison;
    const changed = filterMap(fields, (field) => {
      const { before, last, now, list } = field;
      const type = commonType(last);
      const shareIn = ({ types, filled }: FieldProfile) => (type ? (types[type] ?? 0) / filled : 0);
      if (!now || !type || !before.every((version) => shareIn(version) >= (isQuickLook ? 0.6 : 0.9))) return undefined;
      // Dates that were text are a gain, and in a short list any text may look like a number by chance.
      if (type === 'text' && (now.filled < 5 || commonType(now) === 'time') && !now.types.list) return undefined;
      if (shareIn(now) < 0.5) {
        // Version 1.9 may be followed by 1.9.1.
        const isFew = (type === 'numeral' && now.filled < 5) || undefined;
        return { field, type, odd: now.filled - (now.types[type] ?? 0), of: counted(now.filled, 'value'), isFew };
      }

      const added = list.added > 0 ? now.filled - last.filled : 0;
      const odd = added - ((now.types[type] ?? 0) - (last.types[type] ?? 0));
      const isNew = type !== 'text' && (isQuickLook || shareIn(last) === 1) && odd * 2 > added && added > 0;
      return isNew ? { field, type, odd, of: counted(added, 'new value'), isFew: odd < 3 } : undefined;
    });
    if (changed.length === 0) return strayRows(fields);
    const affected = changed.map(({ field }) => field);
    return changed.map(({ field, type, odd, of, isFew }) => ({
      key: field.key,
      message: `always had ${WORDS[type]} in ${field.label()}, and now has another type in ${formatNumber(odd)} of ${of}`,
      isDoubtful: isFew ?? isMinorPart(field, affected, comparison),
    }));
  },
};

/** A header that is written again, or a line of an error, has text in every column that never had any. */
function strayRows(fields: PairedField[]): Deviation[] {
  const typed = fields.filter(
    ({ list, before }) => list.now.kind === 'table' && before.every(({ types, filled }) => filled > 0 && !types.text),
  );
  const rows = Math.min(...typed.map(({ now }) => now?.types.text ?? 0));
  if (typed.length < 2 || rows === 0) return [];
  return typed.map(({ key, now, label }) => ({
    key,
    message: `never had text in ${label()}, and now has it in ${counted(now?.types.text ?? 0, 'row')}`,
    isDoubtful: true,
  }));
}

function commonType({ types, filled }: FieldProfile): ValueType | undefined {
  return (Object.keys(types) as ValueType[]).find((type) => (types[type] ?? 0) * 2 > filled);
}

/** The few numbers in such a field, such as titles, measure nothing. */
export function isMostlyText(field: FieldProfile): boolean {
  return commonType(field) === 'text';
}
