import { memoised } from '../../../../util/once.js';
import type { Check } from '../check.js';
import { countAt, type PairedField, type PairedList } from '../comparison.js';
import { isExpected, isMinorPart } from './field-emptied.js';

export const fieldGone: Check = {
  kind: 'field/gone',

  judge(comparison) {
    const { now, fields } = comparison;
    if (now.contents?.isCut) return [];
    const gone = fields.filter(
      (field) => !field.now && isExpected(field, 'present') && !isNested(field) && !comesAndGoes(field),
    );
    const lost = gone.filter(({ list, last }) => {
      // Keys of a document that have grown into a map are counted there.
      const parent = `/${last.name.split('.').slice(0, -1).join('/')}`;
      return (
        list.now.kind !== 'document' || !now.contents?.lists.some(({ path }) => path === parent && countAt(now, path))
      );
    });
    return lost.map((field) => ({
      key: field.key,
      message: `no longer has ${field.label()}, which all of its last ${field.before.length} good versions had`,
      isDoubtful: isMinorPart(field, lost, comparison),
    }));
  },
};

/** An object that is null has no fields below it, and one that is filled is no field itself. */
function isNested({ last, list }: PairedField): boolean {
  return list.now.fields.some(
    ({ name, filled }) => name.startsWith(`${last.name}.`) || (last.name.startsWith(`${name}.`) && filled === 0),
  );
}

/** Whether other keys have left this list while it was healthy, as ids and dates do, and this one came later too. */
function comesAndGoes({ list, before }: PairedField): boolean {
  const left = keysThatLeft(list);
  return left >= 3 && (before.length < list.before.length || left >= list.last.fields.length);
}

const keysThatLeft = memoised(({ before, last }: PairedList) => {
  const names = new Set<string>();
  for (const { fields } of before) for (const { name } of fields) names.add(name);
  return names.size - last.fields.length;
}, new WeakMap());
