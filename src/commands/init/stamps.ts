import { hasFields } from '../../formats/index.js';
import type { ObjectStore } from '../../git/object-store.js';
import { fingerprint } from '../../profile/fingerprint.js';
import { Profiler } from '../../profile/profiler.js';
import type { Rule } from '../../profile/rules/rule.js';
import { readInstant } from '../../util/instants.js';
import { DAY } from '../../util/time.js';
import { isObject } from '../../util/values.js';
import type { Activity, Touch } from './activity.js';
import { FEWEST_GAPS } from './cadence.js';

const SAMPLED = 3;
/** Wide enough for a date alone, and for local time without a zone. */
const NEAR = 1.25 * DAY;
/** With more, the keys are data: a map from names to times. */
const MOST_FIELDS = 4;
/** What init may read to compare versions, in bytes. The replay that follows reads as much again. */
const BUDGET = 256 * 2 ** 20;
const LEAST_COST = 8 * 2 ** 10;
const LARGEST_SAMPLE = 16 * 2 ** 20;

/** Finds the fields that merely tell when a run happened. They would keep a frozen source looking fresh for ever. */
export class StampFinder {
  private budget = BUDGET;

  constructor(private readonly store: ObjectStore) {}

  /** The same activities, less the touches that changed nothing but stamps. */
  async seeThrough(activities: Activity[]): Promise<Activity[]> {
    const suspects = new Set(
      activities.filter(({ file, exists, touches }) => exists && hasFields(file) && touches.length > FEWEST_GAPS),
    );
    await this.store.readBlobs(new Set([...suspects].flatMap(({ touches }) => blobsOf(touches.slice(0, 1)))));
    const seen = [];
    for (const activity of activities)
      seen.push(suspects.has(activity) ? await this.withoutStamps(activity) : activity);
    return seen;
  }

  private async withoutStamps(activity: Activity): Promise<Activity> {
    const { file, touches } = activity;
    const { fields, size } = await this.sample(file, touches.slice(0, SAMPLED));
    if (fields.length === 0 || fields.length > MOST_FIELDS) return activity;
    const cost = touches.length * Math.max(size, LEAST_COST);
    if (cost > this.budget) return { ...activity, stamps: { fields, areIgnored: false } };
    this.budget -= cost;

    await this.store.readBlobs(new Set(blobsOf(touches)));
    const prints: (string | undefined)[] = [];
    for (const { blob } of touches)
      prints.push(await fingerprint({ ...(await this.store.readBlob(blob)), file }, fields));
    const real = touches.filter((_, index) => prints[index] === undefined || prints[index] !== prints[index + 1]);
    return { ...activity, touches: real, stamps: { fields, areIgnored: true } };
  }

  /** The fields in which every value, in each of these versions, is close to the time of its commit. */
  private async sample(file: string, touches: Touch[]): Promise<{ fields: string[]; size: number }> {
    const verdicts = new Map<string, boolean>();
    const passing = () => [...verdicts].filter(([, isStamp]) => isStamp).map(([field]) => field);
    let size = 0;
    for (const { blob, time } of touches) {
      const source = { ...(await this.store.readBlob(blob)), file };
      size = Math.max(size, source.size);
      if (size > LARGEST_SAMPLE) return { fields: [], size };
      const rule = eachField((field, value) => {
        if (verdicts.get(field) !== false) verdicts.set(field, isNear(value, time));
      });
      await new Profiler().profileOne({ source, plan: { rules: [rule] } });
      if (passing().length === 0) break;
    }
    return { fields: passing(), size };
  }
}

function blobsOf(touches: Touch[]): string[] {
  return touches.map(({ blob }) => blob);
}

function isNear(value: unknown, time: number): boolean {
  const instant = readInstant(value);
  return typeof instant === 'number' && Math.abs(instant - time) <= NEAR;
}

/** Visits each cell under its column's name, and each value at any depth under its key. */
function eachField(visit: (field: string, value: unknown) => void): Rule {
  const walk = (value: unknown, field?: string): void => {
    if (Array.isArray(value)) for (const item of value) walk(item, field);
    else if (isObject(value)) for (const [key, inner] of Object.entries(value)) walk(inner, key);
    else if (field) visit(field, value);
  };
  return ({ fields: { table } }) => ({
    take(record) {
      if (table) table.columns.forEach((column, index) => walk((record as string[])[index], column));
      else walk(record);
    },
  });
}
