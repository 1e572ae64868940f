import { basename, dirname } from 'node:path/posix';
import { groupBy } from '../../findings/grouping.js';
import type { Activity } from './activity.js';
import type { Cadence } from './cadence.js';

const MANY = 5;

export interface Learnt {
  activity: Activity;
  cadence: Cadence;
}

/** The files that can share a facet and its band. */
export function groupAlike(files: Learnt[]): Learnt[][] {
  return byPlace(files).flatMap((siblings) => {
    if (siblings.length < MANY) return tiers(siblings, ({ band }) => band, 1.5);
    // Among many files, some have had no long gap by luck. Their pace is steadier than their bands.
    const sorts = groupBy(siblings, ({ cadence }) => String(cadence.isRegular));
    return sorts.flatMap((sort) => tiers(sort, ({ meanGap }) => meanGap, 2));
  });
}

/** Files in one folder, or of one name in many folders side by side. They must also ignore the same fields. */
function byPlace(files: Learnt[]): Learnt[][] {
  const within = (some: Learnt[], placeOf: (file: string) => string) =>
    groupBy(some, ({ activity: { file, stamps } }) => JSON.stringify([placeOf(file), stamps]));
  const namesakes = within(files, (file) => `${dirname(dirname(file))}/*/${basename(file)}`);
  const others = namesakes.filter(({ length }) => length < MANY).flat();
  return [...namesakes.filter(({ length }) => length >= MANY), ...within(others, dirname)];
}

/** Groups in which the largest measure is at most `spread` times the smallest. */
function tiers(files: Learnt[], measure: (cadence: Cadence) => number, spread: number): Learnt[][] {
  const groups: [Learnt, ...Learnt[]][] = [];
  for (const file of files.toSorted((a, b) => measure(a.cadence) - measure(b.cadence))) {
    const group = groups.at(-1);
    if (group && measure(file.cadence) <= measure(group[0].cadence) * spread) group.push(file);
    else groups.push([file]);
  }
  return groups;
}
