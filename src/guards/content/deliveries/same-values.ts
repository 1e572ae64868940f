import type { FieldProfile, ListProfile } from '../../../profile/contents.js';
import { numberAsTime } from '../../../profile/metrics/spelling.js';
import { formatDuration } from '../../../util/time.js';
import type { PairedList } from '../baseline/comparison.js';
import type { Deliveries, DeliveryCheck } from './deliveries.js';
import { standstillOf } from './standstill.js';

const ON_WEEKDAYS = { turns: 14, rests: 5 };

/** A frozen source whose last values are appended again and again, each time under a new date. */
export const sameValues: DeliveryCheck = {
  kind: 'integrity/constant',

  judge(deliveries) {
    const list = deliveries.grownAt(-1);
    const names = list ? measuresIn(list) : [];
    if (!list || names.length === 0) return undefined;
    const gain = gainsOf(deliveries, list.path, names);
    const isSameSince = (index: number) => areEqual(gain(-1, index + 1), gain(-1, 0));

    // One more version clears a healthy table whose numbers recur, as small counts do.
    if (!isSameSince(0)) return undefined;

    const differs = (...indexes: number[]) => {
      const [one, other] = indexes.map((index) => gain(index, index + 1));
      return one !== undefined && other !== undefined && !areEqual(one, other);
    };
    const lastGood = standstillOf({ isSameSince, differs, usually: ON_WEEKDAYS }, deliveries);
    if (lastGood === undefined) return undefined;
    const time = formatDuration(deliveries.ageOf(lastGood));
    return { message: `still grows, but its new records have had the same numbers for ${time}`, lastGood };
  },
};

/** The fields that hold numbers, unless the new records brought a new value that is no time and no row number. */
function measuresIn({ last, now, added }: PairedList): string[] {
  const isClock = ({ name, types, numbers }: FieldProfile) =>
    types.time !== undefined ||
    (numbers !== undefined &&
      (!Number.isNaN(numberAsTime(numbers.max)) || numbers.max - added === fieldIn(last, name)?.numbers?.max));
  const others = now?.fields.filter((field) => !isClock(field)) ?? [];
  if (others.some(({ name, distinct }) => distinct !== distinctIn(last, name))) return [];
  return others.filter(({ numbers }) => numbers?.sum !== undefined).map(({ name }) => name);
}

/** Gives what the deliveries between two versions added on average: their records, and then the sum of each field. */
function gainsOf(deliveries: Deliveries, path: string, names: string[]) {
  const totalsAt = (index: number) => {
    const list = deliveries.listAt(index, path);
    return list && [list.count, ...names.map((name) => fieldIn(list, name)?.numbers?.sum ?? NaN)];
  };
  return (newer: number, older: number) => {
    const [after, before] = deliveries.areOfOneFile(newer, older) ? [totalsAt(newer), totalsAt(older)] : [];
    return before && after?.map((total, at) => (total - (before[at] ?? NaN)) / (older - newer));
  };
}

/** The difference of two long sums has lost some digits. */
function areEqual(some?: number[], others?: number[]): boolean {
  return some?.every((one, at) => Math.abs(one - (others?.[at] ?? NaN)) <= Math.abs(one) * 1e-9) ?? false;
}

function fieldIn(list: ListProfile | undefined, name: string): FieldProfile | undefined {
  return list?.fields.find((field) => field.name === name);
}

function distinctIn(list: ListProfile | undefined, name: string): number {
  return fieldIn(list, name)?.distinct ?? NaN;
}
