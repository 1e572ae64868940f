// Records that a commit moved to a new archive in the facet are not lost.
import { posix } from 'node:path';
import { highestKnown, keptShare, type ListProfile } from '../../profile/contents.js';
import type { Profile } from '../../profile/profile.js';
import { MONTH_NAME } from '../../series/dated.js';
import type { Earlier } from '../../series/earlier.js';
import type { Content, Step, Version } from '../../series/version.js';
import { filterMap, range } from '../../util/collections.js';
import { memoised } from '../../util/once.js';
import { sum } from '../../util/statistics.js';
import type { Deviation } from './baseline/check.js';
import { listAt, listsOf } from './baseline/comparison.js';

/** A few records may be corrected on the way. */
const NEARLY_ALL = 0.9;
const MOST_READ = 50;
const DELIVERIES_AT_REST = 5;
/** An archive's name has a date, a number or a word for the past. */
const OF_ARCHIVE = new RegExp(String.raw`^(\d+|${MONTH_NAME}|archiv.*|hist.*|past|older|closed)$`);
/** Words for a copy, and for the records that a run missed or refused. */
const NO_ARCHIVE =
  /^(bak|backups?|copy|old|orig|prev|previous|te?mp|removed|deleted|dropped|missing|gone|skipped|bad|reject.*|invalid|fail.*|errors?)$/;

/** A list of a new file, which has some of the records that left. */
interface Receiver {
  list: ListProfile;
  /** What the snapshot before it held already. */
  before: ListProfile[];
}

/** Gives the test of whether a fall in the version at an index only moved records to new files. */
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
    const receivers = filterMap(archivesWith(earlier, index), (archive) => {
      const list = listsIn(archive).find(({ sample }) => sample.some((hash) => gone.has(hash)));
      const isKnown = !archive.follows || earlier.profileOf(archive.follows)?.contents;
      return list && isKnown ? { list, before: listsIn(archive.follows) } : undefined;
    });
    return haveArrived([...gone], Math.max(counts.before, last.count) - counts.now, left, receivers);
  };
}

/**
 * The counts show that enough records arrived, and the samples that they are the same ones.
 * @param gone The hashes of the last version's sample that are not in the sample of what is `left`.
 */
function haveArrived(gone: number[], lost: number, left: ListProfile | undefined, receivers: Receiver[]): boolean {
  if (sum(receivers.map(({ list }) => list.count)) < lost * NEARLY_ALL) return false;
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

/**
 * The new files that came with a version. A job that always keeps a copy, or always moves what it no longer finds, does
 * so after a failed download too. So a file that was there is no archive, nor is one in a folder that often gets new ones.
 */
function archivesWith(earlier: Earlier, index: number): Version[] {
  const source = earlier.at(index) as Version;
  const born = bornIn(source.step);
  if (born.length > MOST_READ) return [];
  const recent = filterMap(range(index + 1, DELIVERIES_AT_REST), (at) => earlier.at(at));
  const busy = new Set(recent.flatMap(({ step, replaces }) => (replaces.length > 0 ? bornIn(step).map(placeOf) : [])));
  return born.filter((one) => !busy.has(placeOf(one)) && isNamedAsArchive(one, source));
}

function isNamedAsArchive(one: Version, source: Version): boolean {
  const known = wordsIn(source);
  const words = wordsIn(one).filter((word) => !known.includes(word));
  return words.some((word) => OF_ARCHIVE.test(word)) && !words.some((word) => NO_ARCHIVE.test(word));
}

function wordsIn({ path }: Version): string[] {
  return (path.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
}

const bornIn = memoised(
  ({ versions }: Step) => versions.filter(({ replaces }) => replaces.length === 0),
  new WeakMap(),
);

/** Its folder, whatever the dates or hashes in that. */
function placeOf({ path }: Version): string {
  return posix.dirname(path).replace(/[^/]*\d[^/]*/g, '*');
}
