import { columnKey } from '../../../formats/fields.js';
import { isDeep, keptShare, type FieldProfile, type ListProfile } from '../../../profile/contents.js';
import type { Profile } from '../../../profile/profile.js';
import { filterMap } from '../../../util/collections.js';
import { formatNumber } from '../../../util/text.js';
import { pointerKeys } from '../../../util/values.js';

/** Counts and ranges are judged by this many good versions. Whether something was always there, by all that are read. */
export const RECENT = 30;
/** A key that fewer versions have may be somebody's data. */
const VERSIONS_TO_NAME = 3;
const MOST_PAGES = 20;
const SHORTEST_PAGE = 20;
/** An address is no name of a field, however long it has been a key. */
const LIKE_A_VALUE = /[^./]@|:(\/|~1){2}/;
/** Something new counts as always there once this many versions have had it. */
const VERSIONS_TO_BELONG = 5;

/** A list of the last good version, beside its past and its present. */
export interface PairedList {
  path: string;
  /** Since it first appeared, oldest first. */
  before: ListProfile[];
  last: ListProfile;
  now?: ListProfile;
  /** Whether it is the file's longest. */
  isMain: boolean;
  where: string;
  /** How many records were added, if all the old ones are still there. */
  added: number;
}

export interface PairedField {
  key: string;
  list: PairedList & { now: ListProfile };
  /** Since it first appeared, oldest first. */
  before: FieldProfile[];
  last: FieldProfile;
  now?: FieldProfile;
  /** For a message: `the field price`, or its position where its name may be a value. */
  label: () => string;
}

interface Options {
  /** The baseline is only presumed to be good, and may have the same fault in its newest records. */
  isQuickLook?: boolean;
  /** Leaves out the other fields. */
  keys?: ReadonlySet<string>;
}

/** A version beside its baseline, with the lists and fields that were always there paired up. */
export class Comparison {
  readonly last: Profile;
  readonly isQuickLook: boolean;
  private pairedLists?: PairedList[];
  private pairedInner?: PairedList[];
  private pairedFields?: PairedField[];

  /** @param baseline The good versions, oldest first. There is at least one. */
  constructor(
    readonly now: Profile,
    readonly baseline: readonly Profile[],
    private readonly options: Options = {},
  ) {
    this.isQuickLook = options.isQuickLook ?? false;
    this.last = baseline.at(-1) as Profile;
  }

  /** A sample cannot prove what a version always did. What is found against one is looked at again, exactly. */
  get isEstimated(): boolean {
    return this.baseline.some(({ isEstimate }) => isEstimate);
  }

  get lists(): PairedList[] {
    return (this.pairedLists ??= this.pair(listsOf));
  }

  /** The inner lists that the version still has. Their records are judged, and their number is left to `innerItems`. */
  get inner(): PairedList[] {
    return (this.pairedInner ??= this.pair(innerOf).filter(({ now }) => now));
  }

  /** Those of lists that still have records. The members of an archive have no fields of their own. */
  get fields(): PairedField[] {
    if (this.pairedFields) return this.pairedFields;
    const { keys } = this.options;
    const pairs: PairedField[] = [];
    const outer = this.lists.filter(({ path }) => !this.inner.some((rows) => rows.path === path));
    for (const paired of [...outer, ...this.inner]) {
      const { now, last } = paired;
      if (now?.kind !== last.kind || now.count === 0 || this.now.format === 'zip') continue;
      const list = paired as PairedField['list'];
      const filled = list.before.filter(({ kind, count }) => kind === last.kind && count > 0);
      filled.at(-1)?.fields.forEach((field, index) => {
        const key = `${list.path}:${field.name}`;
        if (keys?.has(key) === false) return;
        const before = unbroken(
          filled.map((version) => fieldIn(version, field.name, index)),
          isFilled,
        );
        // The inner records of one parent tend to have or lack an optional field together, as rainy hours do.
        if (!before || (last.parents !== undefined && before.some(isOptional))) return;
        const label = () => labelOf(before, index, last) + list.where;
        pairs.push({ key, list, before, last: field, now: fieldIn(now, field.name, index), label });
      });
    }
    return (this.pairedFields = pairs);
  }

  private pair(listsIn: typeof listsOf): PairedList[] {
    return filterMap(listsIn(this.last), (last) => {
      const { path } = last;
      const listIn = (profile: Profile) => listsIn(profile).find((list) => list.path === path);
      const before = unbroken(this.baseline.map(listIn), ({ count }) => count > 0);
      if (!before) return undefined;
      const now = listIn(this.now);
      const where = whereIs(path, before.length);
      const added = now && now.count > last.count && keptShare(last, now) === 1 ? now.count - last.count : 0;
      return { path, before, last, now, where, added, isMain: last === mainList(this.last) };
    });
  }
}

/**
 * For a message: nothing for the top of the file, or ` in /shops`.
 * @param versions How many good versions had the list.
 */
export function whereIs(path: string, versions = VERSIONS_TO_NAME): string {
  const isNamed = versions >= VERSIONS_TO_NAME && !LIKE_A_VALUE.test(path) && !/\s/.test(path);
  return path === '' ? '' : isNamed ? ` in ${path}` : ' in one of its lists';
}

export function listsOf({ contents }: Profile): ListProfile[] {
  return contents?.lists ?? [];
}

export function innerOf({ contents }: Profile): ListProfile[] {
  return contents?.inner ?? [];
}

/**
 * Whether an inner list holds parts of its parents, such as a paper's authors, and not pages of records. The parts of
 * one parent are alike, and those of two may well be the same.
 */
export function isDetail({ count, parents = 0 }: ListProfile): boolean {
  return parents >= MOST_PAGES ? count > parents : count < parents * SHORTEST_PAGE;
}

/** The longest list of records, if there is one. */
export function mainList(profile: Profile): ListProfile | undefined {
  let main: ListProfile | undefined;
  for (const list of listsOf(profile)) if (list.kind !== 'document' && list.count > (main?.count ?? -1)) main = list;
  return main;
}

export function recordsIn(profile: Profile): number {
  return mainList(profile)?.count ?? 0;
}

/** The records at a path. A short map looks like part of its document, and its keys are counted there. */
export function countAt(profile: Profile, path: string): number | undefined {
  // XML with no records does not say what they would be called.
  const list = listAt(profile, path) ?? listAt(profile, path.replace(/[^/]*$/, '*'));
  if (list && list.kind !== 'document') return list.count;
  const prefix = pointerKeys(path)
    .map((key) => `${key}.`)
    .join('');
  const fields = listAt(profile, '')?.kind === 'document' ? (listAt(profile, '')?.fields ?? []) : [];
  const inside = fields.filter(({ name }) => name.startsWith(prefix));
  if (inside.length > 0) return new Set(inside.map(({ name }) => name.slice(prefix.length).split('.')[0])).size;
  return fields.find(({ name }) => `${name}.` === prefix)?.filled;
}

/** `480 to 503`, or `60`. */
export function spread(values: readonly number[], format = formatNumber): string {
  const [low, high] = [format(Math.min(...values)), format(Math.max(...values))];
  return low === high ? low : `${low} to ${high}`;
}

export function listAt(profile: Profile, path: string): ListProfile | undefined {
  return listsOf(profile).find((list) => list.path === path);
}

const isFilled = ({ filled }: FieldProfile) => filled > 0;

const isOptional = ({ filled, count }: FieldProfile) => filled < count * 0.95;

const fieldsByName = new WeakMap<ListProfile, Map<string, FieldProfile>>();

/** @param index Where it most likely is. */
function fieldIn(list: ListProfile, name: string, index: number): FieldProfile | undefined {
  if (list.fields[index]?.name === name) return list.fields[index];
  const keyOf = (text: string) => (list.kind === 'table' ? columnKey(text) : text);
  let byName = fieldsByName.get(list);
  if (!byName) fieldsByName.set(list, (byName = new Map(list.fields.map((field) => [keyOf(field.name), field]))));
  return byName.get(keyOf(name));
}

/**
 * Something's versions since it first appeared, unless it has come and gone, or is too new to be relied on. What began
 * empty and has had data ever since appeared with its data.
 */
function unbroken<T>(versions: (T | undefined)[], hasData: (version: T) => boolean): T[] | undefined {
  if (versions[0] !== undefined && hasData(versions[0]))
    return versions.includes(undefined) ? undefined : (versions as T[]);
  const filled = versions.findIndex((version) => version !== undefined && hasData(version));
  const isEstablished = filled >= 0 && versions.length - filled >= VERSIONS_TO_BELONG;
  const since = versions.slice(isEstablished ? filled : versions.findIndex((version) => version !== undefined));
  const belongs = since.length === versions.length || since.length >= VERSIONS_TO_BELONG;
  return belongs && !since.includes(undefined) ? (since as T[]) : undefined;
}

function labelOf(before: PairedField['before'], index: number, list: ListProfile): string {
  const { name } = before[0] as FieldProfile;
  if (list.kind === 'table') return name && hasEvidentHeader(list) ? `the column ${name}` : `column ${index + 1}`;
  if (name === '') return 'the values';
  const isCommon = before.length >= VERSIONS_TO_NAME && before.every(({ present, count }) => present * 2 > count);
  // The keys of a document may be anything, such as the names of people.
  const mayBeValue = LIKE_A_VALUE.test(name) || ((list.kind === 'document' || isDeep(name)) && /\s/.test(name));
  return isCommon && !mayBeValue ? `the field ${name}` : `field ${index + 1}`;
}

const USUAL_COLUMN = /(^|[ _])(id|name|title|url|date|type|code|status|key|value|description)$/i;

/** The first row of a table without a header is a record. A header is all words, above numbers or dates as a rule. */
function hasEvidentHeader({ fields }: ListProfile): boolean {
  const isWord = ({ name }: FieldProfile) => /^$|^[\p{L}_][^@:]*$/u.test(name);
  const isHeading = ({ name, types, filled }: FieldProfile) =>
    name !== '' && ((types.text ?? 0) * 2 < filled || USUAL_COLUMN.test(name));
  return fields.every(isWord) && fields.some(isHeading);
}
