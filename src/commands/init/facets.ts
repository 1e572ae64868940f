// Sorts the places of the data into a few facets, one for each job that can stop by itself.
import { FEWEST_FOR_WARNING } from '../../series/rhythm.js';
import { groupBy } from '../../util/collections.js';
import { gapsBetween, quantile } from '../../util/statistics.js';
import { DAY } from '../../util/time.js';
import { commitsOf, lastChangeOf, rhythmOf, type Activity } from './activity.js';
import type { FileWithRole } from './file-roles.js';
import { findPlaces, isItem, pathsOf, type Place } from './places.js';

const MOST_FACETS = 5;
/** On so many different days, files must have begun and ended: if they are most of the files, and if not. */
const FEWEST_ENDED = { most: 5, some: 20 };
const FAR_MORE = 2;
/** What has been silent for this long, while other data flowed, was more likely given up than broken. */
const GIVEN_UP_AFTER = 60 * DAY;
/** Until a limit can be learnt the default age limit holds, which suits only a feed that comes at least daily. */
const LONGEST_EARLY_GAP = 1.5 * DAY;

export interface Draft {
  paths: string[];
  feeds: FileWithRole[];
}

export interface Drafts {
  drafts: Draft[];
  /** What changed too rarely to learn a limit from. */
  rare: Draft[];
  /** What has long been silent as a whole. */
  retired: Draft[];
}

export function draftFacets(all: FileWithRole[]): Drafts {
  const feeds = all.filter(({ role }) => role === 'feed');
  const newest = lastChangeOf(feeds);
  const places = findPlaces(feeds);
  const groups = [
    ...places.filter(standsAlone).map((place) => [place]),
    ...byJob(places.filter((place) => !standsAlone(place))),
  ];
  const retired = groups.filter((group) => isGivenUp(group.flat(), newest));
  const rare = groups.filter((group) => !retired.includes(group) && !canBeJudged(group.flat()));
  const live = groups.filter((group) => !retired.includes(group) && !rare.includes(group));
  if (live.length > MOST_FACETS) live.push(live.splice(MOST_FACETS - 1).flat());
  const draftOf = (group: Place[]) => ({ paths: pathsOf(group, all), feeds: group.flat() });
  return { drafts: live.map(draftOf), rare: rare.map(draftOf), retired: retired.map(draftOf) };
}

/** @param newest When any data last came. */
export function isGivenUp(feeds: Activity[], newest: number): boolean {
  const silence = newest - lastChangeOf(feeds);
  return silence > GIVEN_UP_AFTER && silence > 2 * (rhythmOf(feeds)?.limit ?? 180 * DAY);
}

/** Whether a facet's files are kept up for a while and then left, and one that is late has only ended too. */
export function hasOnlyEnded(feeds: FileWithRole[], late: Set<string | undefined>): boolean {
  const newest = lastChangeOf(feeds);
  const lives = feeds.filter(({ versions }) => versions.length >= FEWEST_FOR_WARNING && !versions[0]?.family);
  // A file that came at odd times may only be quiet.
  const ended = lives.filter((one) => {
    const rhythm = rhythmOf([one]);
    return rhythm?.isClockwork && newest - lastChangeOf([one]) > rhythm.limit;
  });
  const dayOf = ({ versions }: Activity, at: number) => Math.floor((versions.at(at)?.commit.time ?? 0) / DAY);
  const days = Math.min(...[0, -1].map((at) => new Set(ended.map((one) => dayOf(one, at))).size));
  if (days < (ended.length * 2 > lives.length ? FEWEST_ENDED.most : FEWEST_ENDED.some)) return false;

  const lengthOf = (one: Activity) => dayOf(one, 0) - dayOf(one, -1);
  const usual = quantile(ended.map(lengthOf), 0.5);
  const lasting = lives.filter((one) => lengthOf(one) > usual * FAR_MORE);
  if (lasting.length * 2 > lives.length) return false;

  const isLate = ({ file }: Activity) => late.has(file);
  // Far more files than ever stop on one day when their job dies.
  const [most = [], next = []] = groupBy(ended, (one) => dayOf(one, 0)).sort((a, b) => b.length - a.length);
  if (most.length > next.length * FAR_MORE && most.some(isLate)) return false;
  // An index outlives the files that it lists, or at least those that began with it.
  const hasIndex = (files: FileWithRole[]) => {
    const [oldest, second] = files.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    return oldest && isLate(oldest) && lengthOf(oldest) > Math.max(usual, second ? lengthOf(second) : 0) * FAR_MORE;
  };
  const outset = lives.reduce((first, one) => Math.min(first, dayOf(one, -1)), Infinity);
  if (hasIndex(ended) || hasIndex(ended.filter((one) => dayOf(one, -1) === outset))) return false;
  // Files that were there at the outset were meant to last.
  return ended.some((one) => dayOf(one, -1) > outset && isLate(one));
}

/**
 * A place that comes at odd times, in the commits of a busier one, is a quiet source of the same job. In a facet of its
 * own, its silence would be taken for an outage. Busiest first.
 */
function byJob(places: Place[]): Place[][] {
  const groups: { places: Place[]; commits: Set<string> }[] = [];
  const measured = places.map((place) => ({ place, commits: commitsOf(place).map(({ id }) => id) }));
  for (const { place, commits } of measured.sort((a, b) => b.commits.length - a.commits.length)) {
    const host = groups.find((group) => commits.filter((id) => group.commits.has(id)).length * 2 >= commits.length);
    if (!host) groups.push({ places: [place], commits: new Set(commits) });
    else host.places.push(place);
    for (const id of commits) host?.commits.add(id);
  }
  return groups.map((group) => group.places);
}

/** Steady items, which have no clock but their facet's. */
function standsAlone(place: Place): boolean {
  const isItems = place.filter(isItem).length * 2 > place.length;
  return isItems && rhythmOf(place)?.isClockwork === true;
}

function canBeJudged(feeds: Activity[]): boolean {
  const gaps = gapsBetween(commitsOf(feeds).map(({ time }) => time));
  return rhythmOf(feeds) !== undefined || (gaps.length > 1 && gaps.every((gap) => gap <= LONGEST_EARLY_GAP));
}
