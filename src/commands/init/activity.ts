import type { Commit } from '../../git/page.js';
import { committedPart } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import { deliveryOf, learnRhythm, LONGEST_LEARNING_TIME, type Rhythm } from '../../series/rhythm.js';
import { isEmpty, type Version } from '../../series/version.js';
import { isWithin } from '../../sources/pattern.js';
import { uniqueBy } from '../../util/collections.js';
import { readingTools } from '../check/run-guards.js';
import type { Session } from '../session.js';
import { readSteps } from '../with-history.js';

/** A file and its recent past. */
export interface Activity {
  /** Below the working directory, since the folders above it say nothing about the file. */
  file: string;
  /** A deleted file still shows the rhythm of its folder, as where only the last few snapshots are kept. */
  exists: boolean;
  /** Whether it is one of a run of snapshots, by its name and the history of those like it. */
  isDated: boolean;
  /** Newest first. */
  versions: Version[];
}

/** Every file below the working directory, as committed. Only those that are wanted get their versions. */
export async function readActivity(session: Session, isWanted: (file: string) => boolean): Promise<Activity[]> {
  const { checkout, now } = session;
  const repository = await session.repository();
  const here = checkout.locate('.');
  const below = (path: string) => (here === '' ? path : path.slice(here.length + 1));
  const matches = (path: string) => isWithin(path, here) && isWanted(below(path));
  const part = await committedPart({ repository, prefix: '', roots: [''], matches, planOf: () => ({}) });
  const history = await History.open([part], { ...readingTools(session), checkout, now });
  const past = history.of(part);
  await readSteps(history, [past], now - LONGEST_LEARNING_TIME);

  const { timeline } = past;
  const activity = (path: string, exists: boolean, versions: Version[]) => ({
    file: below(path),
    exists,
    isDated: past.dateOf(path) !== undefined,
    versions: versions.filter(({ commit }) => commit.time <= now),
  });
  const present = [...(await repository.tree())]
    .filter(([path, { type }]) => type === 'file' && isWithin(path, here))
    .map(([path]) => activity(path, true, matches(path) ? timeline.seriesAt(path).versions : []));
  const deleted = uniqueBy(timeline.all.versions, ({ series }) => series)
    .filter(({ series, path }) => series.deletedAt !== undefined && matches(path))
    .map(({ series, path }) => activity(path, false, series.versions));
  return [...present, ...deleted];
}

/** One version for each commit that brought content to any of these files, newest first. */
function deliveriesTo(activities: readonly Activity[]): Version[] {
  const versions = activities.flatMap((activity) => activity.versions.filter((version) => !isEmpty(version)));
  return uniqueBy(versions, ({ commit }) => commit.id).sort((a, b) => b.commit.time - a.commit.time);
}

export function commitsOf(activities: readonly Activity[]): Commit[] {
  return deliveriesTo(activities).map(({ commit }) => commit);
}

export function rhythmOf(activities: readonly Activity[]): Rhythm | undefined {
  return learnRhythm(deliveriesTo(activities).map(deliveryOf));
}

export function lastChangeOf(activities: readonly Activity[]): number {
  return activities.reduce((latest, { versions }) => Math.max(latest, versions[0]?.commit.time ?? latest), -Infinity);
}
