import type { FieldProfile, ListProfile } from '../../../profile/contents.js';
import { numberAsTime } from '../../../profile/metrics/spelling.js';
import { range } from '../../../util/collections.js';
import { firstIndexFrom } from '../../../util/lazy-list.js';
import { DAY, formatDuration } from '../../../util/time.js';
import { listAt, type PairedList } from '../baseline/comparison.js';
import { LONGEST_UNSETTLED } from '../baseline/screen.js';
import type { Deliveries, DeliveryCheck } from './deliveries.js';

/** Markets close for up to this long, and their last prices are fetched again meanwhile. */
const LONG_WEEKEND = 5 * DAY;
const FEWEST_REPEATS = 3;
const DELIVERIES_BEFORE = 14;
/** Among those, at least this many must have differed from the one before. Weekends leave ten. */
const FEWEST_CHANGES = 9;

/** A frozen source whose last values are appended again and again, each time under a new date. */
export const sameValues: DeliveryCheck = {
  kind: 'integrity/constant',

  judge(deliveries, anchor) {
    const { earlier } = deliveries;
    const list = deliveries.grownAt(-1) as PairedList & { now: ListProfile };
    const names = measuresIn(list);
    if (names.length === 0) return undefined;
    const gain = gainsOf(deliveries, list.path, names);
    const isSameSince = (index: number) => areEqual(gain(-1, index), gain(-1, 0));

    // These need no version that is not read yet, so that healthy data costs nothing.
    const older = listIn(deliveries, anchor, list.path);
    const hadNewValues = (name: string) => 2 * (distinctIn(list.last, name) - distinctIn(older, name)) >= anchor;
    if (!names.some(hadNewValues) && !isSameSince(anchor)) return undefined;

    const recent = Math.max(FEWEST_REPEATS, earlier.inForceAt(earlier.time - LONG_WEEKEND) + 1);
    if (earlier.isWaiting() || !isSameSince(recent)) return undefined;
    const oldest = earlier.inForceAt(earlier.time - LONGEST_UNSETTLED);
    if (earlier.isWaiting() || isSameSince(oldest)) return undefined;
    // The first of these deliveries brought the values.
    const lastGood = firstIndexFrom(recent, (index) => earlier.isWaiting() || !isSameSince(index)) - 2;
    if (earlier.isWaiting()) return undefined;

    const gains = range(lastGood, DELIVERIES_BEFORE + 1).map((index) => gain(index, index + 1));
    const changes = gains.slice(1).filter((one, at) => one && gains[at] && !areEqual(one, gains[at]));
    if (changes.length < FEWEST_CHANGES) return undefined;
    const time = formatDuration(deliveries.ageOf(lastGood));
    return { message: `still grows, but its new records have had the same numbers for ${time}`, lastGood };
  },
};

/** The fields that hold numbers, unless the new records brought a new value that is no time and no row number. */
function measuresIn({ last, now, added }: PairedList & { now: ListProfile }): string[] {
  const isClock = ({ name, types, numbers }: FieldProfile) =>
    types.time !== undefined ||
    (numbers !== undefined &&
      (!Number.isNaN(numberAsTime(numbers.max)) || numbers.max - added === fieldIn(last, name)?.numbers?.max));
  const others = now.fields.filter((field) => !isClock(field));
  if (others.some(({ name, distinct }) => distinct !== distinctIn(last, name))) return [];
  return others.filter(({ numbers }) => numbers?.sum !== undefined).map(({ name }) => name);
}

/** Gives what the deliveries between two versions added on average: their records, and then the sum of each field. */
function gainsOf(deliveries: Deliveries, path: string, names: string[]) {
  const totalsAt = (index: number) => {
    const list = listIn(deliveries, index, path);
    return list && [list.count, ...names.map((name) => fieldIn(list, name)?.numbers?.sum ?? NaN)];
  };
  return (newer: number, older: number) => {
    const [after, before] = [totalsAt(newer), totalsAt(older)];
    return before && after?.map((total, at) => (total - (before[at] ?? NaN)) / (older - newer));
  };
}

/** The difference of two long sums has lost some digits. */
function areEqual(some?: number[], others?: number[]): boolean {
  return some?.every((one, at) => Math.abs(one - (others?.[at] ?? NaN)) <= Math.abs(one) * 1e-9) ?? false;
}

function listIn(deliveries: Deliveries, index: number, path: string): ListProfile | undefined {
  const profile = deliveries.profileAt(index);
  return profile && listAt(profile, path);
}

function fieldIn(list: ListProfile | undefined, name: string): FieldProfile | undefined {
  return list?.fields.find((field) => field.name === name);
}

function distinctIn(list: ListProfile | undefined, name: string): number {
  return fieldIn(list, name)?.distinct ?? NaN;
}
