import type { Severity } from '../findings/problem.js';
import type { ObjectStore, Spool } from '../git/object-store.js';
import { historyProblem } from '../git/unavailable.js';
import type { Plan, Profile } from '../profile/profile.js';
import type { Profiler } from '../profile/profiler.js';
import { extrapolated, isWorthSampling, sampleOf } from '../profile/sample.js';
import type { Source } from '../sources/folder.js';
import { filterMap, packed } from '../util/collections.js';
import { allOf } from '../util/promises.js';
import { sum } from '../util/statistics.js';

/** Past versions are put on disk in batches of about this many bytes, one ahead of the one that is being read. */
const BATCH_BYTES = 64 * 2 ** 20;
/** What it takes to keep track of a version, however small it is. */
const LEAST_BYTES = 1024;

export interface Wanted {
  /** Its name in reports. */
  file: string;
  blob: string;
  plan: Plan;
  /** Set if the working tree has it. */
  source?: Source;
  /** What it will likely take, before git has been asked. */
  likelySize: number;
  /** Whether an estimate from a sample will do, if it is large. */
  mayEstimate: boolean;
  take: (profile: Profile) => void;
}

/** Profiles versions from one repository, with one fetch and one call of git for a whole batch. */
export class VersionReader {
  /** The last batch that gave estimates stays on disk, in case those will not do. */
  private kept?: Spool;

  constructor(
    private readonly store: ObjectStore,
    private readonly profiler: Profiler,
  ) {}

  /** Says whether it had anything to read. */
  async read(wanted: Wanted[], mayFetch: boolean): Promise<boolean> {
    const { store, kept } = this;
    const rest = await this.profileThoseIn(kept, wanted);
    const inGit = mayFetch || !store.isBorrowing ? rest : [];
    const hasNews = rest.length < wanted.length || inGit.length > 0;
    const batches = await batchesOf(inGit, store);
    const spoolFor = (batch: Wanted[] = []) => store.spool(batch.map(({ blob }) => blob));
    let spool = await spoolFor(batches[0]);
    for (const [index, batch] of batches.entries()) {
      const next = spoolFor(batches[index + 1]);
      await allOf<unknown>([this.readBatch(batch, spool), next]);
      spool = await next;
    }
    return hasNews;
  }

  private async readBatch(batch: Wanted[], spool: Spool): Promise<void> {
    const { store } = this;
    try {
      const missing = await this.profileThoseIn(spool, batch);
      if (missing.length === 0) return;
      // No setting can bring back what a whole clone lacks.
      const severity: Severity = store.isBorrowing ? 'error' : 'warning';
      const absence = { ...historyProblem('An earlier version could not be read', spool.whyMissing ?? ''), severity };
      for (const { take } of missing) take({ format: '', size: 0, absence, problems: [] });
    } finally {
      if (spool !== this.kept) spool.remove();
    }
  }

  /** Reads those that are in the working tree or in a spool, and gives the others. */
  private async profileThoseIn(spool: Spool | undefined, wanted: Wanted[]): Promise<Wanted[]> {
    const others: Wanted[] = [];
    const jobs = filterMap(wanted, (one) => {
      const { file, blob, plan, mayEstimate, take } = one;
      const spooled = spool?.blobs.get(blob);
      const source = one.source ?? (spooled && { file, ...spooled });
      if (!source) {
        others.push(one);
        return undefined;
      }
      if (!mayEstimate || !isWorthSampling(source, plan)) return { source, blob, plan, take };
      if (this.kept !== spool) this.kept?.remove();
      this.kept = spool;
      return { source: sampleOf(source), plan, take: (sample: Profile) => take(extrapolated(sample, source.size)) };
    });
    const profiles = jobs.length > 0 ? await this.profiler.profile(jobs) : [];
    jobs.forEach(({ take }, index) => take(profiles[index] as Profile));
    return others;
  }
}

async function batchesOf(wanted: Wanted[], store: ObjectStore): Promise<Wanted[][]> {
  const mayBeLarge = sum(wanted.map(({ likelySize }) => likelySize)) > BATCH_BYTES;
  const sizes = mayBeLarge && wanted.length > 1 ? await store.sizesOf(wanted.map(({ blob }) => blob)) : undefined;
  return packed(wanted, ({ blob, likelySize }) => LEAST_BYTES + (sizes?.get(blob) ?? likelySize), BATCH_BYTES);
}
