import { firstIndexFrom } from '../../../util/lazy-list.js';
import { HOUR } from '../../../util/time.js';
import { LONGEST_UNSETTLED } from '../baseline/screen.js';
import type { Deliveries } from './deliveries.js';

/** A turn is a day, or a delivery where those are rarer. */
const TURN = 20 * HOUR;
/** Markets close for fewer than this, and their last prices are fetched again meanwhile. */
const STILL_TURNS = 5;
const FIRST_TURNS = 4;

/** Something that each version of a file has. */
export interface Part {
  /** Whether that version and all the later ones have the same. */
  isSameSince: (index: number) => boolean;
  differs: (newer: number, older: number) => boolean;
  /** In so many turns before it stood still, it may have rested this often. */
  usually: { turns: number; rests: number };
}

/** The version that last changed a part, if that did change regularly, and has now stood still for too long. */
export function standstillOf({ isSameSince, differs, usually }: Part, deliveries: Deliveries): number | undefined {
  const { earlier } = deliveries;
  const turnBefore = (index: number) =>
    Math.max(index + 1, earlier.at(index) ? earlier.inForceAt(earlier.time - deliveries.ageOf(index) - TURN) : 0);
  let recent = -1;
  for (let turn = 0; turn < STILL_TURNS; turn++) recent = turnBefore(recent);
  if (earlier.isWaiting() || !isSameSince(recent)) return undefined;
  const oldest = earlier.inForceAt(earlier.time - LONGEST_UNSETTLED);
  if (earlier.isWaiting() || isSameSince(oldest)) return undefined;
  const last = firstIndexFrom(recent, (index) => earlier.isWaiting() || !isSameSince(index)) - 1;

  let [index, rests] = [last, 0];
  for (let turn = 0; turn < usually.turns; turn++) {
    // The first few are read by themselves, since they mostly show that it is irregular.
    if (turn === FIRST_TURNS && (earlier.isWaiting() || rests > usually.rests)) return undefined;
    const older = turnBefore(index);
    if (!differs(index, older)) rests++;
    index = older;
  }
  return rests <= usually.rests ? last : undefined;
}
