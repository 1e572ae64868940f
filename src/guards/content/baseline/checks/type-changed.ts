import type { FieldProfile, ValueType } from '../../../../profile/contents.js';
import { formatNumber } from '../../../../util/text.js';
import type { Check } from '../check.js';
import { isMinorPart } from './field-emptied.js';

const WORDS: Record<ValueType, string> = {
  number: 'numbers',
  time: 'dates',
  boolean: 'true or false',
  text: 'text',
  list: 'lists',
  object: 'objects',
};

export const typeChanged: Check = {
  kind: 'type/changed',

  judge({ fields, isQuickLook }) {
    const changed = fields.flatMap((field) => {
      const { before, last, now, list } = field;
      const type = commonType(last);
      const shareIn = ({ types, filled }: FieldProfile) => (type ? (types[type] ?? 0) / filled : 0);
      if (!now || !type || !before.every((version) => shareIn(version) >= (isQuickLook ? 0.6 : 0.9))) return [];
      // Dates that were text are a gain, and in a short list any text may look like a number by chance.
      if (type === 'text' && (now.filled < 5 || commonType(now) === 'time') && !now.types.list) return [];
      if (shareIn(now) < 0.5)
        return { field, type, odd: now.filled - (now.types[type] ?? 0), of: `${formatNumber(now.filled)} values` };

      const added = list.added > 0 ? now.filled - last.filled : 0;
      const odd = added - ((now.types[type] ?? 0) - (last.types[type] ?? 0));
      const isNew = type !== 'text' && (isQuickLook || shareIn(last) === 1) && odd * 2 > added && added > 0;
      return isNew ? { field, type, odd, of: `${formatNumber(added)} new values`, isFew: odd < 3 } : [];
    });
    const affected = changed.map(({ field }) => field);
    return changed.map(({ field, type, odd, of, isFew }) => ({
      key: field.key,
      message: `always had ${WORDS[type]} in ${field.label()}, and now has another type in ${formatNumber(odd)} of ${of}`,
      isDoubtful: isFew ?? isMinorPart(field, affected),
    }));
  },
};

function commonType({ types, filled }: FieldProfile): ValueType | undefined {
  return (Object.keys(types) as ValueType[]).find((type) => (types[type] ?? 0) * 2 > filled);
}
