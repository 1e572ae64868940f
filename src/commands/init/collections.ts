import { groupBy } from '../../util/collections.js';
import { formatDay } from '../../util/time.js';
import { lastChangeOf, timesOf, type Activity } from './activity.js';
import { deliveriesOf, FEWEST_GAPS, learnCadence } from './cadence.js';
import { folderGlob, isDated, matcherOf, seriesGlob } from './globs.js';

/** With more series than this in each dated folder, the folder is the snapshot. */
const MOST_SERIES = 6;

/** A set that keeps gaining files, such as daily snapshots or one file for each issue. It is fresh while it does. */
export interface Collection {
  glob: string;
  members: Activity[];
}

/** `loose` are the files that belong to none. */
export function findCollections(activities: Activity[]): { collections: Collection[]; loose: Activity[] } {
  const collections: Collection[] = [];
  let loose = activities;
  const collect = (globOf: (file: string) => string, membersOf: (family: Activity[]) => Activity[]) => {
    const found = groupBy(loose, ({ file }) => globOf(file))
      .map((family) => ({ glob: globOf(family[0].file), members: membersOf(family) }))
      .filter(({ members }) => members.some(({ exists }) => exists));
    const taken = new Set(found.flatMap(({ members }) => members));
    collections.push(...found);
    loose = loose.filter((activity) => !taken.has(activity));
  };
  collect(folderGlob, (family) => (isOneHeap(family) ? itemsOf(family) : []));
  collect(seriesGlob, (family) => (isPartitioned(family) ? family : itemsOf(family)));
  collect(folderGlob, itemsOf);
  return { collections, loose };
}

/** What a collection's glob matches besides its members, with a whole series as one glob. */
export function exceptionsTo({ glob, members }: Collection, activities: Activity[]): string[] {
  const own = new Set(members);
  const ownSeries = new Set(members.map(({ file }) => seriesGlob(file)));
  const matches = matcherOf(glob);
  const others = activities.filter((activity) => activity.exists && !own.has(activity) && matches(activity.file));
  return groupBy(others, ({ file }) => seriesGlob(file)).flatMap((series) => {
    const whole = seriesGlob(series[0].file);
    return series.length > 1 && !ownSeries.has(whole) ? [whole] : series.map(({ file }) => file);
  });
}

/** Several series may share a folder. But among slugs and hashes, a few names will look like a series by chance. */
function isOneHeap(family: Activity[]): boolean {
  const series = groupBy(family, ({ file }) => seriesGlob(file));
  const strays = series.filter(({ length }) => length <= FEWEST_GAPS).flat();
  const isSnapshot = series.length > MOST_SERIES && family.every(({ file }) => isDated(file.replace(/[^/]*$/, '')));
  return isSnapshot || strays.length * 3 > family.length;
}

/** Files that are named after their period, where each takes over from the one before. The next may be yet to come. */
function isPartitioned(family: Activity[]): boolean {
  const year = formatDay(lastChangeOf(family)).slice(0, 4);
  const isCurrent = family.length > 1 || family.some(({ file }) => file.includes(year));
  return isCurrent && family.every(({ file }) => isDated(file)) && livingOf(family).length <= 1 && hasRhythm(family);
}

/** The family without its busy files, such as an index, if the rest come and go. */
function itemsOf(family: Activity[]): Activity[] {
  const deliveries = deliveriesOf(timesOf(family)).length;
  const items = family.filter((activity) => deliveriesOf(timesOf([activity])).length <= Math.max(1, deliveries / 2));
  const births = deliveriesOf(items.flatMap(({ born }) => born ?? []));
  // Feeds that were added one by one and all live on are no items.
  return births.length > FEWEST_GAPS && livingOf(items).length * 2 <= items.length ? items : [];
}

/** The files that were still keeping a rhythm of their own when the family last changed. */
function livingOf(family: Activity[]): Activity[] {
  const end = lastChangeOf(family);
  return family.filter((activity) => {
    const cadence = activity.exists ? learnCadence(timesOf([activity])) : undefined;
    return cadence !== undefined && cadence.last + cadence.band >= end;
  });
}

function hasRhythm(family: Activity[]): boolean {
  return learnCadence(timesOf(family)) !== undefined;
}
