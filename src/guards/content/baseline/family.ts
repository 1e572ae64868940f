// What the files before a dated file say about it, beyond their first versions.
import type { Profile } from '../../../profile/profile.js';
import type { Version } from '../../../series/version.js';
import { sum } from '../../../util/statistics.js';
import { onlyWarns, type Check } from './check.js';
import { recordsIn } from './comparison.js';
import type { Indexed } from './window.js';

/** A field must have been seen in many records before, or else in a few of several versions and many now. */
const [FEW_RECORDS, MANY_RECORDS] = [3, 10];

/** The versions of the file before it, which count as good ones for its fields, if not for its size. */
export function inheritedVersions(check: Check, good: Indexed[], firstBad: Indexed, now: Profile): number {
  const isAboutFields = !check.isFinal && !onlyWarns(check) && check.kind !== 'integrity/shrunk';
  const counts = good.map(({ profile }) => recordsIn(profile));
  const wasInFew = counts.length > 1 && sum(counts) >= FEW_RECORDS;
  const isSeen = (counts.at(-1) ?? 0) >= MANY_RECORDS || (wasInFew && recordsIn(now) >= MANY_RECORDS);
  const { version } = firstBad;
  return isAboutFields && isSeen ? versionsOfPredecessor(version.series.versions.at(-1) ?? version) : 0;
}

/** The first file of a family was often written whole or begun late, and the next one starts small. */
export function mayStartSmall({ kind }: Check, version: Version): boolean {
  if (kind !== 'integrity/shrunk') return false;
  return ['month', 'year'].includes(version.dated?.period ?? '') || versionsOfPredecessor(version) > 1;
}

/** Whether a file has just begun, and is being added to as the one before it was. */
export function isFilling({ kind }: Check, { version }: Indexed, next: Indexed): boolean {
  return kind === 'integrity/grown' && version.series === next.version.series && versionsOfPredecessor(version) > 1;
}

function versionsOfPredecessor({ follows }: Version): number {
  return follows?.isFamily ? follows.series.versions.length : 0;
}
