import { mainline } from '../../git/mainline.js';
import type { Repository } from '../../git/repository.js';
import { isEmptyBlob } from '../../series/origins.js';
import { DAY } from '../../util/time.js';
import { automatedCommits } from './authorship.js';
import { isCode } from './file-roles.js';

/** Long enough to see a monthly feed across an outage. */
const LOOKBACK = 3 * 365 * DAY;

/** A commit that gave a file new content. */
export interface Touch {
  time: number;
  blob: string;
  byAutomation: boolean;
  withCode: boolean;
}

export interface Activity {
  file: string;
  /** A deleted file still shows the rhythm of its series, as where only the last few snapshots are kept. */
  exists: boolean;
  /** Newest first. */
  touches: Touch[];
  /** When it was added, if that was within the time looked at. */
  born?: number;
  /** The fields that hold the time of each run. */
  stamps?: Stamps;
}

export interface Stamps {
  fields: string[];
  /** Whether changes to these alone were left out of the touches. Too much history is not compared. */
  areIgnored: boolean;
}

/** Reads the branch's recent history once, and follows each wanted file through its moves. */
export async function readActivity(
  repository: Repository,
  isWanted: (file: string) => boolean,
  now: number,
): Promise<Activity[]> {
  await repository.store.reachEverything();
  const automated = await automatedCommits(repository, now - LOOKBACK);
  const all: Activity[] = [];
  const byPath = new Map<string, Activity>();
  const follow = (file: string, exists: boolean) => {
    const activity = { file, exists, touches: [] };
    all.push(activity);
    byPath.set(file, activity);
  };
  for (const [file, { type }] of await repository.tree()) if (type === 'file' && isWanted(file)) follow(file, true);

  for await (const { id, time, diff } of mainline(repository, () => [''])) {
    if (time < now - LOOKBACK) break;
    const changes = [...diff.values()];
    const deleted = new Map(changes.filter(({ after }) => !after).map(({ before, path }) => [before, path]));
    const how = { time, byAutomation: automated.has(id), withCode: changes.some(({ path }) => isCode(path)) };
    for (const { path, before, after } of changes) {
      const activity = byPath.get(path);
      if (!activity || !after) continue;
      const formerly = before ? undefined : deleted.get(after);
      if (formerly !== undefined) {
        byPath.set(formerly, activity);
      } else if (time <= now && !isEmptyBlob(after)) {
        activity.touches.push({ ...how, blob: after });
        if (!before) activity.born = time;
      }
    }
    for (const { path, after } of changes) if (!after && !byPath.has(path) && isWanted(path)) follow(path, false);
  }
  return all.filter(({ touches }) => touches.length > 0);
}

export function timesOf(activities: readonly Activity[]): number[] {
  return activities.flatMap(({ touches }) => touches.map(({ time }) => time));
}

export function lastChangeOf(activities: readonly Activity[]): number {
  return timesOf(activities).reduce((latest, time) => Math.max(latest, time), -Infinity);
}
