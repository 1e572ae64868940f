import { problem, type Problem } from '../../findings/problem.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import { markOf, type Version } from '../../series/version.js';
import { range } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { formatNumber } from '../../util/text.js';
import { Comparison, recordsIn, spread } from './baseline/comparison.js';
import { anchorOf, isUsable } from './baseline/screen.js';

const FEWEST_ADDED = 10;
const STEADY = { deliveries: 14, spread: 1.25 };
/** After this many, it is the new pace. */
const MOST_SHORT = 14;
const AT_FIRST = 3;

/** A table that always grew by about as many records, and now by under half. Its total hardly shows that. */
export function judgeLastDelivery(file: string, now: Profile, earlier: Earlier): Problem[] {
  // As for `earlier`, -1 is the present version.
  const profileAt = (index: number) => {
    const version = earlier.at(index);
    const profile = index < 0 ? now : version && earlier.profileOf(version, now);
    return profile && isUsable(profile) && !profile.isEstimate ? profile : undefined;
  };
  const addedBy = memoised((index: number) => {
    const [after, before] = [profileAt(index), profileAt(index + 1)];
    if (!after || !before || recordsIn(after) <= recordsIn(before)) return 0;
    return new Comparison(after, [before]).lists.find(({ isMain }) => isMain)?.added ?? 0;
  });

  // The quick look has read these versions already.
  const added = earlier.present.family ? 0 : addedBy(-1);
  const anchor = added > 0 ? anchorOf(earlier) : 0;
  const older = anchor > 0 ? profileAt(anchor) : undefined;
  if (!older || (recordsIn(now) - recordsIn(older)) / (anchor + 1) <= added * STEADY.spread) return [];
  // A run that is started by hand soon after the last has little to add.
  const since = (index: number) => earlier.time - (earlier.at(index) as Version).commit.time;
  if (since(0) * 2 < since(anchor) / (anchor + 1)) return [];

  let short = 0;
  while (short < MOST_SHORT && addedBy(short) > 0 && addedBy(short) <= added * 2) short++;
  const isSteady = (count: number) => {
    const usual = range(short, count).map(addedBy);
    const least = Math.min(...usual);
    return least >= FEWEST_ADDED && least > added * 2 && Math.max(...usual) <= least * STEADY.spread;
  };
  if (!isSteady(AT_FIRST) || !isSteady(STEADY.deliveries) || range(-1, short + 1).some((at) => earlier.isAccepted(at)))
    return [];
  const usual = spread(range(short, STEADY.deliveries).map(addedBy));
  const [lastGood, firstBad] = [short, short - 1].map((index) => markOf(earlier.at(index) as Version));
  return [
    problem('integrity/shrunk', `${file} gained ${usual} records with each delivery, and now ${formatNumber(added)}`, {
      file,
      line: 1,
      severity: 'warning',
      history: { lastGood, firstBad },
      accept: earlier.present.path,
    }),
  ];
}
