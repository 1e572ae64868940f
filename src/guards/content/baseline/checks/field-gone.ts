import { isDeep, MAX_FIELDS, type ListProfile } from '../../../../profile/contents.js';
import type { Profile } from '../../../../profile/profile.js';
import { dateOf, patternOf } from '../../../../series/dated.js';
import { groupBy } from '../../../../util/collections.js';
import { memoised } from '../../../../util/once.js';
import { counted } from '../../../../util/text.js';
import { pointerKeys } from '../../../../util/values.js';
import type { Check } from '../check.js';
import { type Comparison, countAt, listsOf, type PairedField, type PairedList } from '../comparison.js';
import { isExpected, isMinorPart } from './field-emptied.js';

const FEWEST_IN_LIST = 5;
const FEWEST_BESIDE_MAIN = 20;

export const fieldGone: Check = {
  kind: 'field/gone',

  judge(comparison) {
    const { now } = comparison;
    if (now.contents?.isCut) return [];
    const lists = comparison.lists.filter((list) => isListGone(list, comparison));
    const fields = comparison.fields.filter((field) => isFieldGone(field) && !isCountedElsewhere(field, lists, now));
    return [
      ...lists.map(({ path, before, last, where, isMain }) => ({
        key: path,
        message: `no longer has a list that all of its last ${before.length} good versions had, lately with ${counted(last.count, 'record')}${where}`,
        isDoubtful: (!isMain && last.count < FEWEST_BESIDE_MAIN && now.outline !== 'tables') || isOneOfMany(last, now),
      })),
      ...fields.map((field) => ({
        key: field.key,
        message: `no longer has ${field.label()}, which all of its last ${field.before.length} good versions had`,
        // That far down, keys are often names.
        isDoubtful: isDeep(field.last.name) || isMinorPart(field, fields, comparison),
      })),
    ];
  },
};

function isFieldGone(field: PairedField): boolean {
  if (field.now || (field.list.now.fields.length >= MAX_FIELDS && isDeep(field.last.name))) return false;
  return isExpected(field, 'present') && !isNested(field) && !comesAndGoes(field) && !hasRolledOut(field);
}

/** A key of a document may hold a list that is gone, or be one of the keys that have grown into a map. */
function isCountedElsewhere({ list, last: { name } }: PairedField, gone: PairedList[], now: Profile): boolean {
  if (list.now.kind !== 'document') return false;
  const parent = `/${name.split('.').slice(0, -1).join('/')}`;
  return (
    gone.some(({ path }) => pointerKeys(path).join('.') === name) ||
    listsOf(now).some(({ path }) => path === parent && countAt(now, path))
  );
}

/** A whole list or table, unless its place is named by a number or a month, or others have come and gone. */
function isListGone({ path, before, now: list }: PairedList, { now, last, baseline }: Comparison): boolean {
  if (list || path === '' || patternOf(path) !== path || countAt(now, path) !== undefined) return false;
  if (listsOf(now).some((other) => other.kind === 'map' && path.startsWith(`${other.path}/`))) return false;
  if (before.length < baseline.length || before.some(({ count }) => count < FEWEST_IN_LIST)) return false;
  return new Set(baseline.flatMap(listsOf).map((other) => other.path)).size - listsOf(last).length < 3;
}

/** Lists with the same fields are groups of one body of data, and a group may end. */
function isOneOfMany(list: ListProfile, now: Profile): boolean {
  const namesOf = ({ fields }: ListProfile) => fields.map(({ name }) => name).join();
  return listsOf(now).filter((other) => namesOf(other) === namesOf(list)).length > 1;
}

/** In a window of dated columns, the oldest leaves as a new one comes. */
function hasRolledOut({ list, last }: PairedField): boolean {
  const pattern = patternOf(last.name);
  const isDate = dateOf(last.name) !== undefined || /\*.*\*/.test(pattern);
  return isDate && rollingIn(list).has(pattern);
}

const rollingIn = memoised(({ last, now }: PairedField['list']) => {
  const names = new Set(now.fields.map(({ name }) => name));
  const old = new Set(last.fields.map(({ name }) => name));
  const rolling = groupBy([...new Set([...old, ...names])], patternOf).filter((alike) => {
    const [left, came] = [names, old].map((some) => alike.filter((name) => !some.has(name)).length);
    return alike.length > 3 && (left ?? 0) <= 2 * (came ?? 0);
  });
  return new Set(rolling.map(([name]) => patternOf(name)));
}, new WeakMap());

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
