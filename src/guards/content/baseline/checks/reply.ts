import { ERROR_KEY } from '../../../../formats/error-messages.js';
import { keptShare, type ListProfile } from '../../../../profile/contents.js';
import type { Profile } from '../../../../profile/profile.js';
import { counted } from '../../../../util/text.js';
import { pointerKeys } from '../../../../util/values.js';
import type { Check } from '../check.js';
import { recordsIn, countAt, listsOf, mainList, RECENT, spread, type Comparison } from '../comparison.js';

/** An error in place of a text list is a sentence, or a few lines of JSON. */
const MOST_LINES = 8;
/** A reply may have short lists of its own, such as its errors. */
const FEW_RECORDS = 10;

/** An API's answer in place of data: the records are gone, and so is the old shape. */
export const reply: Check = {
  kind: 'structure/shape-lost',
  neverSettles: true,
  needsOneVersion: true,
  despite: ['habit', 'acceptance'],
  isFinal: true,

  judge(comparison) {
    const { now, last, baseline } = comparison;
    if (!(last.outline === 'lines' ? isSentence(comparison) : hasOtherShape(comparison))) return [];
    const counts = baseline.slice(-RECENT).flatMap((profile) => mainList(profile)?.count ?? []);
    const had = counts.length > 0 ? ` and ${spread(counts)} ${Math.max(...counts) === 1 ? 'record' : 'records'}` : '';
    const message =
      last.outline === 'lines'
        ? `had ${spread(counts)} lines, and now has ${counted(recordsIn(now), 'other line')}`
        : `was ${describe(last)}${had}, and is now ${describe(now, describe(now) === describe(last) ? 'other ' : '')}`;
    return [{ key: '', message: `holds a reply in place of its data: it ${message}` }];
  },
};

function isSentence({ now, last, baseline }: Comparison): boolean {
  const [before, after] = [mainList(last), mainList(now)];
  if (!before || !after || after.count === 0) return false;
  const fewest = Math.min(...baseline.map(recordsIn));
  return after.count <= Math.min(MOST_LINES, fewest / 10) && !(keptShare(after, before) > 0);
}

function hasOtherShape({ now, last, baseline }: Comparison): boolean {
  const [records, had] = [recordsIn(now), recordsIn(last)];
  const areGone = records <= 1 || (records < Math.max(had / 2, FEW_RECORDS) && now.size < last.size / 4);
  if (!areGone || !now.contents || listsOf(last).length === 0 || last.outline === 'value') return false;
  if (now.outline === 'value') return true;

  const [keys, lastKeys] = [keysOf(now), keysOf(last)];
  if (keys === lastKeys) return false;
  const recent = baseline.slice(-RECENT);
  // What only lost keys is emptied or has lost its shape. A reply brings keys of its own.
  const novel = [...keys].filter((key) => recent.every((profile) => !keysOf(profile).has(key)));
  if (novel.length === 0) return false;
  const isError = novel.some((key) => ERROR_KEY.test(key));
  if (!isError && had <= 1 && [...lastKeys].some((key) => ERROR_KEY.test(key)) && keys.size >= lastKeys.size)
    return false;

  // An empty list shows no keys, so one that is still in its place has kept its shape.
  const main = mainList(last);
  if (main && countAt(now, main.path) === 0 && listsOf(now).some(({ kind, count }) => count === 0 && kind !== 'table'))
    return false;

  const own = had > 1 && main ? main.fields.flatMap(({ name }) => partsOf(name)) : [...lastKeys];
  const lasting = [...new Set(own)].filter((key) => recent.every((profile) => keysOf(profile).has(key)));
  // Plain values, or keys that come and go, leave only the outline to go by.
  if (lasting.length * 2 <= new Set(own).size) return isError || (had > 1 && now.outline !== last.outline);
  const isLost = lasting.filter((key) => keys.has(key)).length * 2 < lasting.length;
  const isOneLine = records === 0 && now.outline === 'table';
  return isLost && (isError || had > 1 || isOneLine || (now.outline !== last.outline && keys.size <= lastKeys.size));
}

const knownKeys = new WeakMap<Profile, ReadonlySet<string>>();
/** The profile before this one mostly has the same names, and then they share one set. */
let latest: { lists: ListProfile[]; keys: ReadonlySet<string> } = { lists: [], keys: new Set() };

/** Every key and column, at any depth. */
export function keysOf(profile: Profile): ReadonlySet<string> {
  const lists = listsOf(profile);
  if (haveSameNames(lists, latest.lists)) return latest.keys;
  const namesIn = ({ path, fields }: ListProfile) => [...pointerKeys(path), ...fields.map(({ name }) => name)];
  const keys = knownKeys.get(profile) ?? new Set(lists.flatMap(namesIn).flatMap(partsOf));
  knownKeys.set(profile, keys);
  latest = { lists, keys };
  return keys;
}

function haveSameNames(lists: ListProfile[], others: ListProfile[]): boolean {
  const isAlike = ({ path, fields }: ListProfile, other?: ListProfile) =>
    path === other?.path &&
    fields.length === other.fields.length &&
    fields.every(({ name }, index) => name === other.fields[index]?.name);
  return (
    lists === others || (lists.length === others.length && lists.every((list, index) => isAlike(list, others[index])))
  );
}

function partsOf(name: string): string[] {
  return name.toLowerCase().split('.').filter(Boolean);
}

function describe(profile: Profile, adjective = ''): string {
  const { outline = 'value' } = profile;
  if (outline === 'value') return 'a single value';
  const keys = counted(keysOf(profile).size, adjective + (outline.startsWith('table') ? 'column' : 'key'));
  return `${outline === 'object' ? 'an object' : outline === 'tables' ? 'a database' : `a ${outline}`} with ${keys}`;
}
