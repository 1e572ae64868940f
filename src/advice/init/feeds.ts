import path from 'node:path';
import { createPattern } from '../../checkout/pattern.js';
import { groupBy } from '../../findings/grouping.js';
import type { Activity } from './activity.js';
import { deliveriesOf, FEWEST_GAPS, learnCadence, type Cadence } from './cadence.js';

/** Files that one facet would watch. */
export interface Feed {
  /** Paths or globs, from the repository's root. */
  paths: string[];
  exclude: string[];
  files: string[];
  /** Whether each file keeps changing, as opposed to the set of them growing. */
  each: boolean;
  cadence: Cadence;
}

const ALIKE = 0.8;
const LONGEST_LIST = 6;

/** Sorts data files into feeds, so that no busy file can hide a slower one. `rest` changed too rarely to tell. */
export function findFeeds(activities: Activity[], tracked: string[]): { feeds: Feed[]; rest: Activity[] } {
  const feeds: Feed[] = [];
  let loose = activities;
  // Dated or numbered names first, since several such series may share a folder.
  for (const globOf of [numberedGlob, folderGlob]) {
    const collections = groupBy(loose, ({ file }) => globOf(file)).flatMap(
      (family) => asCollection(globOf(family[0].file), family, activities) ?? [],
    );
    const taken = new Set(collections.flatMap(({ files }) => files));
    feeds.push(...collections);
    loose = loose.filter(({ file }) => !taken.has(file));
  }

  const learnt = loose.map((activity) => ({
    activity,
    deliveries: new Set(timesOf([activity])),
    cadence: learnCadence(timesOf([activity])),
  }));
  const regular = learnt.flatMap(({ cadence, ...rest }) => (cadence ? [{ ...rest, cadence }] : []));
  for (const siblings of groupBy(
    regular,
    ({ activity, cadence: { rule } }) =>
      `${path.posix.dirname(activity.file)} ${typeof rule === 'object' ? rule.cron : ''}`,
  )) {
    const groups: (typeof siblings)[] = [];
    for (const one of siblings) {
      const group = groups.find(([first]) => overlap(first.deliveries, one.deliveries) >= ALIKE);
      if (group) group.push(one);
      else groups.push([one]);
    }
    for (const group of groups) {
      const files = group.map(({ activity }) => activity.file);
      const loosest = group.map(({ cadence }) => cadence).reduce((a, b) => (slackOf(b) > slackOf(a) ? b : a));
      feeds.push({
        paths: shortestNaming(files, tracked),
        exclude: [],
        files,
        each: files.length > 1,
        cadence: loosest,
      });
    }
  }
  return { feeds, rest: learnt.filter(({ cadence }) => !cadence).map(({ activity }) => activity) };
}

/** A set that keeps gaining files, such as daily snapshots or one file for each issue, is fresh while it does. */
function asCollection(glob: string, family: Activity[], everything: Activity[]): Feed | undefined {
  const deliveries = deliveriesOf(timesOf(family)).length;
  const members = family.filter((activity) => deliveriesOf(timesOf([activity])).length <= Math.max(1, deliveries / 2));
  const births = deliveriesOf(members.flatMap(({ born }) => born ?? []));
  // Feeds that were added one by one and all live on are not items of a collection.
  const isMostlyRegular = members.filter((activity) => learnCadence(timesOf([activity]))).length * 2 > members.length;
  const cadence = births.length > FEWEST_GAPS && !isMostlyRegular ? learnCadence(timesOf(members)) : undefined;
  if (!cadence) return undefined;
  const files = members.map(({ file }) => file);
  const own = new Set(files);
  const { matches } = createPattern(glob, '', glob);
  const others = everything.filter(({ file }) => !own.has(file) && matches(file));
  const exclude = groupBy(others, ({ file }) => numberedGlob(file)).flatMap((series) => {
    const seriesGlob = numberedGlob(series[0].file);
    return series.length > 1 && !files.some((file) => numberedGlob(file) === seriesGlob)
      ? [seriesGlob]
      : series.map(({ file }) => file);
  });
  return { paths: [glob], exclude, files, each: false, cadence };
}

/** `data/2026/06-10.json` gives a glob that also matches the other days. Only digits vary, so `latest.json` stays out. */
export function numberedGlob(file: string): string {
  return escapeGlob(file).replace(/\d(?:[\d_:.T-]*\d)?/g, '[0-9]*');
}

export function folderGlob(file: string): string {
  return path.posix.join(numberedGlob(path.posix.dirname(file)), `*${escapeGlob(path.posix.extname(file))}`);
}

function escapeGlob(text: string): string {
  return text.replace(/[[\](){}]/g, '\\$&');
}

function shortestNaming(files: string[], tracked: string[]): string[] {
  if (files.length <= LONGEST_LIST) return files;
  const isExact = (glob: string) =>
    tracked.filter(createPattern(glob, '', glob).matches).join('\0') === files.join('\0');
  const glob = [folderGlob, numberedGlob].map((globOf) => globOf(files[0] ?? '')).find(isExact);
  return glob ? [glob] : files;
}

function timesOf(activities: Activity[]): number[] {
  return activities.flatMap(({ touches }) => touches.map(({ time }) => time));
}

function overlap(a: Set<number>, b: Set<number>): number {
  const shared = [...a].filter((time) => b.has(time)).length;
  return shared / (a.size + b.size - shared);
}

function slackOf({ rule }: Cadence): number {
  return typeof rule === 'number' ? rule : rule.grace;
}
