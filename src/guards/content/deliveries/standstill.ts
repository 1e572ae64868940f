import { firstIndexFrom } from '../../../util/lazy-list.js';
import { DAY, HOUR } from '../../../util/time.js';
import { LONGEST_UNSETTLED } from '../baseline/screen.js';
import type { Deliveries } from './deliveries.js';

/** Markets close for up to this long, and their last prices are fetched again meanwhile. */
const LONG_WEEKEND = 5 * DAY;
const FEWEST_REPEATS = 3;
const ABOUT_A_DAY = 20 * HOUR;
/** Of so many days before, or deliveries if those are rarer, it must have changed on this many. Weekends leave ten. */
const TURNS = [
  { all: 4, changes: 2 },
  { all: 14, changes: 9 },
];

/** Something that each version of a file has. */
export interface Part {
  /** Whether that version and all the later ones have the same. */
  isSameSince: (index: number) => boolean;
  differs: (newer: number, older: number) => boolean;
}

/** The version that last changed a part, if that did change nearly every day, and has now stood still for too long. */
export function standstillOf({ isSameSince, differs }: Part, deliveries: Deliveries): number | undefined {
  const { earlier } = deliveries;
  const recent = Math.max(FEWEST_REPEATS - 1, earlier.inForceAt(earlier.time - LONG_WEEKEND));
  if (earlier.isWaiting() || !isSameSince(recent)) return undefined;
  const oldest = earlier.inForceAt(earlier.time - LONGEST_UNSETTLED);
  if (earlier.isWaiting() || isSameSince(oldest)) return undefined;
  const last = firstIndexFrom(recent, (index) => earlier.isWaiting() || !isSameSince(index)) - 1;

  let [index, turns, changes] = [last, 0, 0];
  for (const needed of TURNS) {
    if (earlier.isWaiting()) return undefined;
    for (; turns < needed.all && earlier.at(index + 1); turns++) {
      const older = Math.max(index + 1, earlier.inForceAt(earlier.time - deliveries.ageOf(index) - ABOUT_A_DAY));
      if (differs(index, older)) changes++;
      index = older;
    }
    if (changes < needed.changes) return undefined;
  }
  return last;
}
