import { SETTLING_TIME } from './baseline/assess.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Verdict } from '../../series/eras.js';
import { isUsable } from './baseline/screen.js';

const FEW_ROWS = 5;

/** What is wrong with a table whose rows leave out empty cells or add some, which is nothing if it has long done so. */
export function judgeRagged(profile: Profile, earlier: Earlier, now: number): Verdict {
  const believed = { problems: profile.problems.filter(({ kind }) => kind !== 'parse/csv'), until: Infinity };
  const until = earlier.time + SETTLING_TIME;
  if (now > until) return believed;

  const longAgo = earlier.indexWhere(({ commit }) => earlier.time - commit.time >= SETTLING_TIME);
  const versions = [0, longAgo].flatMap((index) => earlier.at(index) ?? []);
  const profiles = earlier.isWaiting() ? [] : versions.flatMap((version) => earlier.profileOf(version) ?? []);
  // A download that failed says nothing about how the table is written.
  const tables = profiles.filter((before) => before.absence ?? isUsable(before));
  const hasLongBeen = tables.length > 0 && tables.every((before) => isAsRagged(profile, before));
  return hasLongBeen ? believed : { problems: profile.problems, until };
}

function isAsRagged({ ragged: now, count = 0 }: Profile, { ragged: before, count: countBefore = 0 }: Profile): boolean {
  if (!now || !before) return false;
  if (now.mayBeCut && !before.isUnended) return false;
  // A line of an error message is a row of one cell.
  if (now.narrowest === 1 && before.narrowest > 1) return false;
  return (['short', 'padded'] as const).every(
    (sort) => now[sort] <= (before[sort] && FEW_ROWS + (2 * before[sort] * count) / countBefore),
  );
}
