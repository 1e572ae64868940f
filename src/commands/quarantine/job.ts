import path from 'node:path';
import { UsageError } from '../../findings/usage-error.js';
import type { Policy } from '../../policy/policy.js';
import { partsIn } from '../../series/facet-files.js';
import { runGuards, type Checked } from '../check/run-guards.js';
import type { Job } from '../execute.js';
import type { Session } from '../session.js';
import { culpritsOf, faultsIn, type Fault } from './blame.js';
import { changedOf, findChanges, NO_CHANGES, tiedTo } from './changes.js';
import { QuarantineFolder } from './folder.js';
import { Hold } from './hold.js';
import { deletedPredecessors, lastCommitted, tolerated } from './last-good.js';
import { outcomeOf } from './outcome.js';

/** @param spareFolder Where files go if `to` is unset. */
export function quarantineJob(spareFolder?: string): Job {
  return {
    command: 'quarantine',
    async run(session, policy) {
      const { settings, checkout } = session;
      const to = settings.get('to') ?? spareFolder;
      if (to === undefined)
        throw new UsageError(
          'Name a folder outside the repository for the files that are set aside, such as --to ../held.',
        );
      const folder = await QuarantineFolder.at(path.resolve(checkout.cwd, to), settings.env);
      const facets = policy.facets.map((facet) => ({ ...facet, uncommitted: true }));
      return quarantine(session, { ...policy, facets }, new Hold(folder));
    },
  };
}

/** Judges the working tree and puts back what is bad, until what is left has been judged as it stands. */
async function quarantine(session: Session, policy: Policy, hold: Hold): Promise<Checked> {
  const { now, settings } = session;
  const limit = settings.get('tolerate');
  const cured: Fault[] = [];

  for (;;) {
    const { context, ...checked } = await runGuards(session, policy);
    const facets = await context.facetFiles();
    const faults = faultsIn(checked.contributions, policy, now);
    const changes = faults.length > 0 ? await findChanges(context) : NO_CHANGES;
    // A file that git normalises can differ from HEAD even when it is put back.
    for (const file of hold.held.keys()) for (const some of [changes.ofFacets, changes.ofManifests]) some.delete(file);
    const blamed = faults
      .map((fault) => ({ fault, files: culpritsOf(fault, changes, facets) }))
      .filter(({ files }) => files.length > 0);

    if (blamed.length === 0 || hold.failures.length > 0) {
      // After a failure, what was checked may be bad.
      if (hold.failures.length === 0) await hold.stageWhatWasChecked(partsIn(facets));
      return outcomeOf({ checked, context, facets, faults, changes }, hold, cured);
    }

    const culprits = [...new Set(blamed.flatMap(({ files }) => files))];
    const committedAt = limit === undefined ? undefined : await lastCommitted(culprits, changes, context);
    const companions = tiedTo([...culprits, ...(await deletedPredecessors(culprits, changes, context))], changes);
    for (const file of culprits) companions.delete(file);
    // The bad files go last. If this is cut short, they lead the next run to the files that are tied to them.
    await hold.putBack(changedOf(companions, changes));
    if (hold.failures.length === 0) await hold.putBack(changedOf(culprits, changes));
    for (const { fault, files } of blamed.filter((one) => one.files.every((file) => hold.held.has(file)))) {
      const times = files.map((file) => committedAt?.get(file));
      cured.push({ ...fault, problem: tolerated(fault.problem, times, limit ?? 0, now) });
    }
  }
}
