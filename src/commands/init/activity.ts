import type { Commit } from '../../git/page.js';
import type { Repository } from '../../git/repository.js';
import { Profiler } from '../../profile/profiler.js';
import { committedPart } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import { isEmpty } from '../../series/version.js';
import type { Checkout } from '../../sources/checkout.js';
import { groupBy } from '../../util/collections.js';
import { DAY } from '../../util/time.js';
import { readSteps } from '../with-history.js';

const AUTOMATION = /\[bot\]|\b(bot|actions?|automated|automation|ci|cron|scraper|flat-data)\b/i;
/** These tend a project, and deliver no data. */
const CARETAKERS = /dependabot|renovate|pre-commit|imgbot|allcontributors|weblate|crowdin/i;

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

/** The recent series of each wanted file, as committed. */
export async function readActivity(
  checkout: Checkout,
  repository: Repository,
  matches: (file: string) => boolean,
  isCode: (file: string) => boolean,
  now: number,
): Promise<Activity[]> {
  const part = await committedPart({ repository, prefix: '', roots: [''], matches, planOf: () => ({}) });
  const history = await History.open([part], { checkout, profiler: new Profiler(), now });
  const past = history.of(part);
  await readSteps(history, [past], now - LOOKBACK);

  const present = new Map(part.files.map(({ path }) => [past.timeline.seriesAt(path), path]));
  const withCode = new Set(
    past.timeline.steps.filter(({ commit }) => [...commit.diff.keys()].some((path) => isCode(path))),
  );
  const versions = past.timeline.all.versions.filter((version) => version.commit.time <= now && !isEmpty(version));
  return groupBy(versions, ({ series }) => series).map((own) => ({
    file: present.get(own[0].series) ?? own[0].path,
    exists: present.has(own[0].series),
    touches: own.map(({ commit, step, blob }) => ({
      time: commit.time,
      blob,
      byAutomation: isAutomated(commit),
      withCode: withCode.has(step),
    })),
    born: own.find(({ replaces }) => replaces.length === 0)?.commit.time,
  }));
}

function isAutomated({ author: { name, email } }: Commit): boolean {
  return AUTOMATION.test(`${name} ${email}`) && !CARETAKERS.test(`${name} ${email}`);
}

export function timesOf(activities: readonly Activity[]): number[] {
  return activities.flatMap(({ touches }) => touches.map(({ time }) => time));
}

export function lastChangeOf(activities: readonly Activity[]): number {
  return timesOf(activities).reduce((latest, time) => Math.max(latest, time), -Infinity);
}
