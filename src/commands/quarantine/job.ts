import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { HeldFile } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import type { GuardContext } from '../../guards/guard.js';
import type { Policy } from '../../policy/policy.js';
import { counted, listed } from '../../util/text.js';
import type { Contribution } from '../assemble-report.js';
import { runGuards, type Checked } from '../check/run-guards.js';
import type { Job } from '../execute.js';
import type { Session } from '../session.js';
import { soften } from '../soften.js';
import { culpritsOf, followsFromHolding, isHarmless, type Fault } from './blame.js';
import { findChanges, type Changed, type Changes } from './changes.js';
import { QuarantineFolder } from './folder.js';
import { Hold } from './hold.js';
import { lastCommitted, tolerated } from './tolerance.js';

/** @param spareFolder Where files go if `to` is unset. */
export function quarantineJob(spareFolder?: string): Job {
  return {
    command: 'quarantine',
    async run(session, policy) {
      const { settings, checkout } = session;
      const to = settings.get('to') ?? spareFolder;
      if (to === undefined) throw new UsageError('Name the folder for the files that are set aside, with --to.');
      const folder = await QuarantineFolder.at(path.resolve(checkout.cwd, to), settings.env);
      const facets = policy.facets.map((facet) => ({ ...facet, uncommitted: true }));
      return quarantine(session, { ...policy, facets }, folder);
    },
  };
}

/** Judges the working tree and puts back what is bad, until what is left has been judged as it stands. */
async function quarantine(session: Session, policy: Policy, folder: QuarantineFolder): Promise<Checked> {
  const { now, settings } = session;
  const limit = settings.get('tolerate');
  const hold = new Hold(folder);
  /** The faults whose files are held, which a later look no longer finds. */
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
      const parts = facets.flatMap((found) => (found.unavailable === undefined ? found.parts : []));
      // After a failure, what was checked may be bad.
      if (hold.failures.length === 0) await hold.stageWhatWasChecked(parts);
      const isHeld = heldTest(hold, context);
      const consequences = new Set(faults.filter((fault) => followsFromHolding(fault, isHeld)));
      const isCommittedData = (file: string) =>
        !changes.ofFacets.has(file) && facets.some((found) => 'scope' in found && found.scope.matches(file));
      const isSafe =
        hold.failures.length === 0 &&
        facets.every(({ unavailable }) => unavailable === undefined) &&
        faults.every((fault) => consequences.has(fault) || isHarmless(fault, changes, isCommittedData));
      if (cured.every((fault) => fault.problem.severity === 'warning'))
        for (const fault of consequences) fault.problem.severity = 'warning';

      const files = [...hold.held.values()];
      const problems = [...hold.failures, ...account(files, folder.root), ...hold.notices];
      const own = { checked: files.length, subjects: [{ name: 'quarantine', problems }] };
      return {
        ...checked,
        contributions: [
          ...withFaults(checked.contributions, cured),
          { guard: 'quarantine', appliesTo: [], result: own },
        ],
        quarantine: { folder: folder.root, isSafe, files },
      };
    }

    const culprits = new Set(blamed.flatMap(({ files }) => files));
    const committedAt = limit === undefined ? undefined : await lastCommitted([...culprits], changes, context);
    // The bad files go last. If this is cut short, they lead the next run to the files that are tied to them.
    await hold.putBack(changedOf(tiedTo(culprits, changes), changes));
    if (hold.failures.length === 0) await hold.putBack(changedOf(culprits, changes));
    for (const { fault, files } of blamed.filter((one) => one.files.every((file) => hold.held.has(file)))) {
      const times = files.map((file) => committedAt?.get(file));
      cured.push({ ...fault, problem: tolerated(fault.problem, times, limit ?? 0, now) });
    }
  }
}

const NO_CHANGES: Changes = { ofFacets: new Map(), ofManifests: new Map(), tiesOf: () => [] };

function faultsIn(contributions: Contribution[], policy: Policy, now: number): Fault[] {
  // On a pull request old data only warns, but it holds no file either way.
  const leniency = { policy, now, isPullRequest: false };
  return contributions.flatMap(({ guard, result }) =>
    (result?.subjects ?? []).flatMap((subject) =>
      subject.problems
        .filter((found) => soften(found, subject, guard, leniency).severity === 'error')
        .map((found) => ({ guard, subject, problem: found })),
    ),
  );
}

function withFaults(contributions: Contribution[], faults: Fault[]): Contribution[] {
  return contributions.map(({ result, ...contribution }) => {
    const earlier = faults
      .filter(({ guard }) => guard === contribution.guard)
      .map(({ subject, problem: found }) => ({ ...subject, problems: [found] }));
    return { ...contribution, result: result && { ...result, subjects: [...earlier, ...result.subjects] } };
  });
}

/** The other files that cannot be committed without these. */
function tiedTo(culprits: Set<string>, { tiesOf }: Changes): string[] {
  const ties = new Set([...culprits].flatMap(tiesOf));
  const tied = new Set<string>();
  // The set grows while it is read.
  for (const files of ties) {
    for (const file of files) {
      if (!culprits.has(file)) tied.add(file);
      for (const more of tiesOf(file)) ties.add(more);
    }
  }
  return [...tied];
}

function changedOf(files: Iterable<string>, { ofFacets, ofManifests }: Changes): Changed[] {
  return [...files].flatMap((file) => ofFacets.get(file) ?? ofManifests.get(file) ?? []);
}

/** A finding names what is missing by its path, or by the policy's glob that matches nothing. */
function heldTest({ held }: Hold, { checkout, policy }: GuardContext): (pathOrGlob: string) => boolean {
  const globs = new Set(policy.upstreams.flatMap(({ manifests, covers }) => [...manifests, ...covers]));
  return (text) => held.has(text) || (globs.has(text) && [...held.keys()].some(checkout.pattern(text).matches));
}

function account(files: HeldFile[], folder: string): Problem[] {
  const setAside = files.flatMap(({ file, copy }) =>
    copy === null ? [] : copy === file ? file : `${file} (as ${copy})`,
  );
  const back = files.flatMap(({ file, copy }) => (copy === null ? file : []));
  return [
    ...(setAside.length > 0 ? [`Set aside ${counted(setAside.length, 'file')} in ${folder}: ${listed(setAside)}`] : []),
    ...(back.length > 0 ? [`Put back ${counted(back.length, 'deleted file')}: ${listed(back)}`] : []),
  ].map((message) => problem('input/quarantined', message));
}
