import { setImmediate } from 'node:timers/promises';
import type { Source } from '../../sources/folder.js';
import { packed } from '../../util/collections.js';
import { sum } from '../../util/statistics.js';
import type { Plan, Profile } from '../profile.js';
import { isSharedInBlocks } from './blocks.js';
import type { Pool } from './pool.js';
import { allPortable, arePortable } from './tasks.js';

const MIB = 2 ** 20;
/** Less than this is read before a worker has started. */
const WORTH_SHARING = 32 * MIB;
/** Small files go to a worker together. */
const TASK_BYTES = MIB;
/** A document takes several times its size in memory, so larger ones are parsed one at a time. */
const LARGEST_PARSED = 32 * MIB;

/** In milliseconds. */
const LONGEST_DEAF = 2;

export interface FileJob {
  source: Source;
  plans: Plan[];
  finish: (profiles: Profile[]) => void;
}

/** Does all the jobs, with the pool's help if there is enough to do. Those that must stay here keep their order. */
export async function shareFiles(jobs: FileJob[], pool: Pool, doHere: (job: FileJob) => Promise<void>): Promise<void> {
  const movable = jobs.filter(mayMove);
  const isWorthIt =
    movable.length > 1 &&
    sum(movable.map(({ source }) => source.size)) > (pool.isStarted ? 2 * TASK_BYTES : WORTH_SHARING);
  const shared = new Set(isWorthIt ? movable : []);
  await inTurn(
    jobs.filter((job) => !shared.has(job)),
    doHere,
  );
  if (!isWorthIt) return;

  const groups = packed(movable, ({ source }) => source.size, TASK_BYTES);
  const returned: FileJob[] = [];
  const delegate = async () => {
    for (let group; (group = groups.pop());) {
      const results = await pool.run({
        files: group.map(({ source, plans }) => ({
          source: { ...source, bytes: undefined },
          plans: allPortable(plans),
        })),
      });
      if (results) results.forEach((profiles, index) => group[index]?.finish(profiles));
      else for (const job of group) returned.push(job);
    }
  };
  const delegated = Array.from({ length: Math.min(pool.capacity, groups.length - 1) }, delegate);
  for (let group; (group = groups.pop());) await inTurn(group, doHere);
  await Promise.all(delegated);
  await inTurn(returned, doHere);
}

/** Reading small files never waits, so without a pause now and then, neither workers nor git would be heard. */
async function inTurn(jobs: FileJob[], doHere: (job: FileJob) => Promise<void>): Promise<void> {
  let heardAt = -Infinity;
  for (const job of jobs) {
    if (Date.now() - heardAt > LONGEST_DEAF) {
      await setImmediate();
      heardAt = Date.now();
    }
    await doHere(job);
  }
}

function mayMove({ source, plans }: FileJob): boolean {
  const isLight = source.size <= LARGEST_PARSED || plans.every(({ bytesOnly }) => bytesOnly);
  return source.path !== '' && isLight && arePortable(plans) && !isSharedInBlocks(source, plans);
}
