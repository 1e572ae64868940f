import { basename, dirname } from 'node:path/posix';
import { groupBy } from '../../util/collections.js';
import type { Activity } from './activity.js';
import type { Cadence } from './cadence.js';

const MANY = 5;
const SPREAD = 1.5;

export interface Learnt {
  activity: Activity;
  cadence: Cadence;
}

/** The files that can share a facet and its band. */
export function groupAlike(files: Learnt[]): Learnt[][] {
  // Among many files, some have had no long gap by luck. Their pace is steadier than their bands.
  return byPlace(files).flatMap((siblings) => tiers(siblings, siblings.length < MANY ? 'band' : 'meanGap'));
}

/** Files in one folder, or of one name in many folders side by side. They must also ignore the same fields. */
function byPlace(files: Learnt[]): Learnt[][] {
  const within = (some: Learnt[], placeOf: (file: string) => string) =>
    groupBy(some, ({ activity: { file, stamps } }) => JSON.stringify([placeOf(file), stamps]));
  const namesakes = within(files, (file) => `${dirname(dirname(file))}/*/${basename(file)}`);
  const others = namesakes.filter(({ length }) => length < MANY).flat();
  return [...namesakes.filter(({ length }) => length >= MANY), ...within(others, dirname)];
}

/** Groups of a like measure. A group stretches further rather than part two files that are next to the same. */
function tiers(files: Learnt[], measure: 'band' | 'meanGap'): Learnt[][] {
  const groups: [Learnt, ...Learnt[]][] = [];
  let previous = 0;
  for (const file of files.toSorted((a, b) => a.cadence[measure] - b.cadence[measure])) {
    const own = file.cadence[measure];
    const spread = own <= previous * 1.1 ? 2 * SPREAD : SPREAD;
    const group = groups.at(-1);
    if (group && own <= group[0].cadence[measure] * spread) group.push(file);
    else groups.push([file]);
    previous = own;
  }
  return groups;
}
