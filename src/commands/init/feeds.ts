import type { Schedule } from '../../policy/policy.js';
import { uniqueBy } from '../../util/collections.js';
import { DAY } from '../../util/time.js';
import { timesOf, type Activity, type Stamps } from './activity.js';
import { learnCadence, type Cadence } from './cadence.js';
import { exceptionsTo, findCollections, type Collection } from './collections.js';
import { shortestNaming } from './globs.js';
import { groupAlike, type Learnt } from './kinship.js';
import type { StampFinder } from './stamps.js';
import { findSchedule } from './weekly.js';

/** Files that one facet would watch. */
export interface Feed {
  /** Paths or globs, from the repository's root. */
  paths: string[];
  exclude: string[];
  files: string[];
  /** Whether each file keeps changing, as opposed to the set of them growing. */
  each: boolean;
  cadence: Cadence;
  /** Where that notices a freeze sooner than the band. */
  schedule?: Schedule;
  stamps?: Stamps;
}

export interface Feeds {
  feeds: Feed[];
  /** What changed too rarely to learn a band from. A collection is named by its glob. */
  rare: Activity[];
  /** What has been silent for so long, while other data flowed, that it was more likely given up than broken. */
  retired: Activity[];
}

const RETIRED_AFTER = 365 * DAY;

/** Sorts data files into feeds, so that no busy file can hide a slower one. */
export async function findFeeds(data: Activity[], tracked: string[], stamps: StampFinder): Promise<Feeds> {
  const activities = await stamps.seeThrough(data);
  const { collections, loose } = findCollections(activities);
  const wholes = await stamps.seeThrough(collections.map(asOneFile));
  const candidates = [...wholes, ...loose.filter(({ exists }) => exists)];

  const cadences = new Map(candidates.map((activity) => [activity, learnCadence(timesOf([activity]))]));
  const learnt = [...cadences].flatMap(([activity, cadence]) => (cadence ? [{ activity, cadence }] : []));
  const end = learnt.reduce((latest, { cadence }) => Math.max(latest, cadence.last), 0);
  const isRetired = ({ cadence }: Learnt) => end - cadence.last > Math.max(RETIRED_AFTER, 3 * cadence.band);

  const feeds: Feed[] = [];
  const singles: Learnt[] = [];
  for (const one of learnt.filter((candidate) => !isRetired(candidate))) {
    const collection = collections[wholes.indexOf(one.activity)];
    if (!collection) singles.push(one);
    else feeds.push({ ...rhythmOf([one]), ...naming(collection, activities), each: false });
  }
  for (const group of groupAlike(singles)) {
    const files = group.map(({ activity }) => activity.file).sort();
    feeds.push({ ...rhythmOf(group), ...shortestNaming(files, tracked), files, each: files.length > 1 });
  }
  return {
    feeds,
    rare: candidates.filter((activity) => !cadences.get(activity)),
    retired: learnt.filter(isRetired).map(({ activity }) => activity),
  };
}

/** As for the guard, a copy of what the collection already holds is no change. */
function asOneFile({ glob, members }: Collection): Activity {
  const oldestFirst = members.flatMap(({ touches }) => touches).sort((a, b) => a.time - b.time);
  const isSnapshots = members.every(({ touches }) => touches.length === 1);
  const touches = isSnapshots ? uniqueBy(oldestFirst, ({ blob }) => blob) : oldestFirst;
  return { file: glob, exists: true, touches: touches.reverse() };
}

function naming(collection: Collection, activities: Activity[]): Pick<Feed, 'paths' | 'exclude' | 'files'> {
  const files = collection.members.filter(({ exists }) => exists).map(({ file }) => file);
  return { paths: [collection.glob], exclude: exceptionsTo(collection, activities), files };
}

/** The loosest band of the group, and a schedule only if all of it keeps one. */
function rhythmOf(group: Learnt[]): Pick<Feed, 'cadence' | 'schedule' | 'stamps'> {
  const { activity, cadence } = group.reduce((a, b) => (b.cadence.band > a.cadence.band ? b : a));
  const deliveries = group.map((one) => new Set(one.cadence.deliveries));
  const shared = cadence.deliveries.filter((time) => deliveries.every((own) => own.has(time)));
  const isInStep = shared.length >= cadence.deliveries.length * 0.9;
  const schedule = isInStep ? findSchedule({ ...cadence, deliveries: shared }) : undefined;
  return { cadence, schedule, stamps: activity.stamps };
}
