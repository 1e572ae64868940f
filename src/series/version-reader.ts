import type { Severity } from '../findings/problem.js';
import type { ObjectStore } from '../git/object-store.js';
import { historyProblem } from '../git/unavailable.js';
import type { Plan, Profile } from '../profile/profile.js';
import type { Profiler } from '../profile/profiler.js';
import type { Source } from '../sources/folder.js';

/** Past versions are put on disk in batches of about this many bytes. */
const BATCH_BYTES = 256 * 2 ** 20;
const MOST_IN_BATCH = 50_000;

export interface Wanted {
  /** Its name in reports. */
  file: string;
  blob: string;
  plan: Plan;
  /** Set if the working tree has it. */
  source?: Source;
  /** What it will likely take, before git has been asked. */
  likelySize: number;
  take: (profile: Profile) => void;
}

/** Profiles versions from one repository, with one fetch and one call of git for a whole batch. */
export async function readVersions(
  wanted: Wanted[],
  store: ObjectStore,
  profiler: Profiler,
  mayFetch: boolean,
): Promise<void> {
  await profileEach(wanted, profiler);
  const inGit = mayFetch || !store.isBorrowing ? wanted.filter(({ source }) => !source) : [];
  while (inGit.length > 0) {
    const batch = inGit.splice(0, await fitting(inGit.slice(0, MOST_IN_BATCH), store));
    const ids = batch.map(({ blob }) => blob);
    await store.withBlobs(ids, async (blobs, whyMissing = 'git does not have it') => {
      // No setting can bring back what a whole clone lacks.
      const severity: Severity = store.isBorrowing ? 'error' : 'warning';
      const absence = { ...historyProblem('An earlier version could not be read', whyMissing), severity };
      for (const one of batch) {
        const spooled = blobs.get(one.blob);
        if (spooled) one.source = { ...spooled, file: one.file };
        else one.take({ format: '', size: 0, absence, problems: [] });
      }
      await profileEach(batch, profiler);
    });
  }
}

async function profileEach(wanted: Wanted[], profiler: Profiler): Promise<void> {
  const present = wanted.filter((one): one is Required<Wanted> => one.source !== undefined);
  if (present.length === 0) return;
  const profiles = await profiler.profile(present.map(({ source, blob, plan }) => ({ source, blob, plan })));
  present.forEach(({ take }, index) => take(profiles[index] as Profile));
}

/** How many of the first make a batch. */
async function fitting(wanted: Wanted[], store: ObjectStore): Promise<number> {
  if (wanted.reduce((sum, { likelySize }) => sum + likelySize, 0) <= BATCH_BYTES) return wanted.length;
  const sizes = await store.sizesOf(wanted.map(({ blob }) => blob));
  let bytes = 0;
  const last = wanted.findIndex(({ blob, likelySize }) => (bytes += sizes.get(blob) ?? likelySize) > BATCH_BYTES);
  return last < 0 ? wanted.length : last + 1;
}
