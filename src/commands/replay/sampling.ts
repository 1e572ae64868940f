import type { FacetPast } from '../../series/facet-past.js';
import { landingDay, type Version } from '../../series/version.js';
import { groupBy } from '../../util/collections.js';

/** A version whose size differs by this factor from the one before it may be a fault, or its cure. */
const JUMP = 1.15;
/** Small steps add up, and would look like a jump between the two versions that are read. */
const DRIFT = 1.4;

/**
 * Marks the versions that a quick replay does not read: all but a file's last of each day, and those around a jump in
 * its size. Gives how many of them landed since a time.
 */
export async function skipWithinDays({ timeline, part }: FacetPast, since: number): Promise<number> {
  const isSameDay = (version: Version, other?: Version) => other && landingDay(version) === landingDay(other);
  const busy = groupBy(timeline.all.versions, ({ series }) => series).filter((own) =>
    own.some((version, index) => isSameDay(version, own[index - 1])),
  );
  const sizes = await part.repository.store.sizesOf(new Set(busy.flatMap((own) => own.map(({ blob }) => blob))));
  const jumps = (a?: Version, b?: Version, factor = JUMP) => {
    const [one = 0, other = one] = [a && sizes.get(a.blob), b && sizes.get(b.blob)];
    return !b || Math.max(one, other) > Math.min(one, other) * factor;
  };

  let skipped = 0;
  for (const own of busy) {
    let read: Version | undefined;
    for (const [index, version] of own.entries()) {
      const [newer, older] = [own[index - 1], own[index + 1]];
      if (!isSameDay(version, newer) || jumps(version, newer) || jumps(version, older) || jumps(version, read, DRIFT)) {
        read = version;
        continue;
      }
      version.isSkipped = true;
      if (version.step.landedAt >= since) skipped++;
    }
  }
  return skipped;
}
