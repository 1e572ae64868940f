// What a quarantine reports once nothing more can be held.
import { problem, type Problem } from '../../findings/problem.js';
import type { HeldFile } from '../../findings/report.js';
import type { GuardContext } from '../../guards/guard.js';
import { partsIn, type FacetFiles } from '../../series/facet-files.js';
import { byText, counted, listed } from '../../util/text.js';
import type { Contribution } from '../assemble-report.js';
import type { Checked } from '../check/run-guards.js';
import { followsFromHolding, isHarmless, type Fault } from './blame.js';
import type { Changes } from './changes.js';
import type { Hold } from './hold.js';

/** The check of the working tree as it is left. */
interface LastCheck {
  checked: Checked;
  context: GuardContext;
  facets: FacetFiles[];
  faults: Fault[];
  changes: Changes;
}

/** @param cured The faults of the versions that are held. */
export function outcomeOf(last: LastCheck, hold: Hold, cured: Fault[]): Checked {
  const { checked, context, facets, faults, changes } = last;
  const isHeld = heldTest(hold, context);
  const consequences = new Set(faults.filter((fault) => followsFromHolding(fault, isHeld)));
  const isSafe =
    hold.failures.length === 0 &&
    facets.every(({ unavailable }) => unavailable === undefined) &&
    !missesAllData(last, hold) &&
    faults.every((fault) => consequences.has(fault) || isHarmless(fault, changes, facets));
  if (cured.every((fault) => fault.problem.severity === 'warning'))
    for (const fault of consequences) fault.problem.severity = 'warning';

  // The version that was put back may have the same fault, which is then told once.
  const standing = new Set(faults.map(keyOf));
  const gone = cured.filter((fault) => !standing.has(keyOf(fault)));
  const [folder, files] = [hold.folder.root, [...hold.held.values()].sort((a, b) => byText(a.file, b.file))];
  const problems = [...hold.failures, ...noticesOf(files, folder), ...hold.notices];
  const result = { checked: files.length, subjects: [{ name: 'quarantine', problems }] };
  return {
    ...checked,
    contributions: [...withFaults(checked.contributions, gone), { guard: 'quarantine', appliesTo: [], result }],
    quarantine: { folder, isSafe, files },
  };
}

/** As where the one facet's path is mistyped. The data is then somewhere else, and unchecked. */
export function missesAllData(
  { facets, faults }: Pick<LastCheck, 'facets' | 'faults'>,
  { held }: Pick<Hold, 'held'>,
): boolean {
  return (
    faults.length > 0 &&
    held.size === 0 &&
    facets.length > 0 &&
    partsIn(facets).every(({ files }) => files.length === 0)
  );
}

function keyOf({ guard, subject, problem: { kind, file, vanished } }: Fault): string {
  return JSON.stringify([guard, subject.name, kind, file, vanished]);
}

/** A finding names what is missing by its path, or by the policy's glob that matches nothing. */
function heldTest({ held }: Hold, { checkout, policy }: GuardContext): (pathOrGlob: string) => boolean {
  const globs = new Set(policy.upstreams.flatMap(({ manifests, covers }) => [...manifests, ...covers]));
  return (text) => held.has(text) || (globs.has(text) && [...held.keys()].some(checkout.pattern(text).matches));
}

function withFaults(contributions: Contribution[], faults: Fault[]): Contribution[] {
  return contributions.map(({ result, ...contribution }) => {
    const earlier = faults
      .filter(({ guard }) => guard === contribution.guard)
      .map(({ subject, problem: found }) => ({ ...subject, problems: [found] }));
    return { ...contribution, result: result && { ...result, subjects: [...earlier, ...result.subjects] } };
  });
}

function noticesOf(files: HeldFile[], folder: string): Problem[] {
  const setAside = files.flatMap(({ file, copy }) =>
    copy === null ? [] : copy === file ? file : `${file} (as ${copy})`,
  );
  const back = files.flatMap(({ file, copy }) => (copy === null ? file : []));
  const notices = [
    setAside.length > 0 &&
      problem('input/quarantined', `Set aside ${counted(setAside.length, 'file')} in ${folder}: ${listed(setAside)}`),
    back.length > 0 &&
      problem('input/quarantined', `Put back ${counted(back.length, 'deleted file')}: ${listed(back)}`, {
        remedy: 'Find out why the producer deleted what it did not replace.',
      }),
  ];
  return notices.filter((notice) => notice !== false);
}
