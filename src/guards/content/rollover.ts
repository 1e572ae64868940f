// Records that a commit moved to other files of the facet, as into an archive, are not lost.
import { posix } from 'node:path';
import { keptShare, type ListProfile } from '../../profile/contents.js';
import type { Profile } from '../../profile/profile.js';
import type { Earlier } from '../../series/earlier.js';
import type { Content, Step, Version } from '../../series/version.js';
import { groupBy } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { sum } from '../../util/statistics.js';
import type { Deviation } from './baseline/check.js';
import { listAt, listsOf, recordsIn } from './baseline/comparison.js';

/** A few records may be corrected on the way. */
const NEARLY_ALL = 0.9;
const MOST_READ = 50;

/** Where a commit wrote more files than can be read, an archive is looked for among those that share one of these. */
const LIKENESSES: ((path: string) => string)[] = [
  (path) => posix.dirname(path),
  (path) => posix.basename(path),
  (path) => posix.basename(path).replace(/\P{L}/gu, ''),
];

/** A list of another file, which has some of the records that left. */
interface Receiver {
  list: ListProfile;
  /** What that file, or the snapshot before it, held already. */
  before: ListProfile[];
  gained: number;
}

/** Gives the test of whether a fall in the version at an index only moved records to other files. */
export function rolloverTest(profile: Profile, earlier: Earlier, index: number): (fall: Deviation) => boolean {
  return ({ key: path, counts }) => {
    if (!counts || counts.now >= counts.before) return false;
    const listsIn = (content?: Content) => {
      const found = content && earlier.profileOf(content);
      return found ? listsOf(found) : [];
    };
    const [last, older] = [1, 2].map((back) => listsIn(earlier.at(index + back)).find((list) => list.path === path));
    // A file whose records are replaced each time has lost today's, even if yesterday's are kept elsewhere.
    if (!last || !older || !(keptShare(older, last) >= NEARLY_ALL)) return false;

    const left = listAt(profile, path);
    const staying = new Set(left?.sample);
    const gone = new Set(last.sample.filter((hash) => !staying.has(hash)));
    const receivers = writtenWith(earlier.at(index) as Version).flatMap(
      ({ replaces: [replaced], follows, ...other }) => {
        const list = listsIn(other).find(({ sample }) => sample.some((hash) => gone.has(hash)));
        if (!list) return [];
        const previous = replaced ?? follows;
        const known = previous && earlier.profileOf(previous);
        if (previous && !known?.contents) return [];
        const had = replaced && known ? (listAt(known, list.path)?.count ?? recordsIn(known)) : 0;
        return { list, before: listsIn(previous), gained: list.count - had };
      },
    );
    return haveArrived([...gone], Math.max(counts.before, last.count) - counts.now, left, receivers);
  };
}

/**
 * The counts show that enough records arrived, and the samples that they are the same ones.
 * @param gone The hashes of the last version's sample that are not in the sample of what is `left`.
 */
function haveArrived(gone: number[], lost: number, left: ListProfile | undefined, receivers: Receiver[]): boolean {
  if (sum(receivers.map(({ gained }) => gained)) < lost * NEARLY_ALL) return false;
  const lists = [...(left ? [left] : []), ...receivers.flatMap(({ list, before }) => [list, ...before])];
  const highest = Math.min(...lists.map(highestKnown));
  const comparable = gone.filter((hash) => hash <= highest);
  const arrived = comparable.filter((hash) =>
    receivers.some(
      ({ list, before }) => list.sample.includes(hash) && !before.some((old) => old.sample.includes(hash)),
    ),
  );
  return arrived.length / comparable.length >= NEARLY_ALL;
}

/** Up to this hash, a sample has every record of its list. */
function highestKnown({ sample, distinct = 0 }: ListProfile): number {
  return sample.length < distinct ? (sample.at(-1) ?? 0) : Infinity;
}

/** The other files that came with a version, as far as they are few enough to read. */
function writtenWith({ step, path, series }: Version): Version[] {
  const { born, alike } = groupsIn(step);
  const groups = [step.versions, born, ...LIKENESSES.map((keyOf, at) => alike[at]?.get(keyOf(path)) ?? [])];
  const some = new Set(groups.filter(({ length }) => length <= MOST_READ).flat());
  // A merge may bring several versions of a file, and the newest comes first.
  return groupBy([...some], (other) => other.series).flatMap(([newest]) => (newest.series === series ? [] : newest));
}

const groupsIn = memoised(
  ({ versions }: Step) => ({
    born: versions.filter(({ replaces }) => replaces.length === 0),
    alike: LIKENESSES.map(
      (keyOf) => new Map(groupBy(versions, ({ path }) => keyOf(path)).map((group) => [keyOf(group[0].path), group])),
    ),
  }),
  new WeakMap(),
);
