import { isEmptyBlob } from '../../age/origins.js';
import { DAY } from '../../findings/wording.js';
import { linesOf } from '../../history/git.js';
import { mainline } from '../../history/mainline.js';
import type { Repository } from '../../history/repository.js';
import { isCode } from './file-roles.js';

/** Long enough to see a monthly feed across an outage. */
const LOOKBACK = 3 * 365 * DAY;
const AUTOMATION = /\[bot\]|\b(bot|actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;

export interface Touch {
  time: number;
  byAutomation: boolean;
  withCode: boolean;
}

/** When a file got new content, newest first. */
export interface Activity {
  file: string;
  touches: Touch[];
  /** When it was added, if that was within the time looked at. */
  born?: number;
}

/** Reads the branch's recent history once, and follows each of these files through its moves. */
export async function readActivity(repository: Repository, files: string[], now: number): Promise<Activity[]> {
  await repository.store.reachEverything();
  const automated = await automatedCommits(repository, now - LOOKBACK);
  const all = files.map((file): Activity => ({ file, touches: [] }));
  const byPath = new Map(all.map((activity) => [activity.file, activity]));

  for await (const { id, time, diff } of mainline(repository, () => [''])) {
    if (time < now - LOOKBACK) break;
    const changes = [...diff.values()];
    const deleted = new Map(changes.filter(({ after }) => !after).map(({ before, path }) => [before, path]));
    const touch = { time, byAutomation: automated.has(id), withCode: changes.some(({ path }) => isCode(path)) };
    for (const { path, before, after } of changes) {
      const activity = byPath.get(path);
      if (!activity || !after) continue;
      const formerly = before ? undefined : deleted.get(after);
      if (formerly !== undefined) {
        byPath.set(formerly, activity);
      } else if (time <= now && !isEmptyBlob(after)) {
        activity.touches.push(touch);
        if (!before) activity.born = time;
      }
    }
  }
  return all;
}

async function automatedCommits({ store, head }: Repository, since: number): Promise<Set<string>> {
  const format = '--format=%H %an %ae';
  const lines = linesOf(
    await store.view.reader.text([
      'rev-list',
      '--first-parent',
      `--max-age=${Math.max(0, Math.floor(since / 1000))}`,
      format,
      head,
    ]),
  );
  return new Set(lines.filter((line) => AUTOMATION.test(line)).map((line) => line.slice(0, line.indexOf(' '))));
}
