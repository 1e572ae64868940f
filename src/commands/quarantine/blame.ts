// Which files an error is about, and whether the rest may be committed in spite of it.
import { groupOf } from '../../findings/groups.js';
import type { Problem } from '../../findings/problem.js';
import type { Checker } from '../../findings/report.js';
import type { SubjectResult } from '../../guards/guard.js';
import type { Policy } from '../../policy/policy.js';
import { isDeleted, type FacetFiles } from '../../series/facet-files.js';
import type { Contribution } from '../assemble-report.js';
import { soften } from '../soften.js';
import type { Changes } from './changes.js';

/** A problem that stops the line, now that waivers and `optional` have had their say. */
export interface Fault {
  guard: Checker;
  subject: SubjectResult;
  problem: Problem;
}

const MISSING = ['input/missing', 'freshness/missing'];
const ABOUT_SPANS = ['integrity/span', 'integrity/reference'];

export function faultsIn(contributions: Contribution[], policy: Policy, now: number): Fault[] {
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

/** The uncommitted files, and the deletions, without which this fault would not be. */
export function culpritsOf(fault: Fault, { ofFacets }: Changes, facets: FacetFiles[]): string[] {
  const { guard, problem } = fault;
  if (isUnchecked(fault)) return [];
  const isGone = (file: string) => ofFacets.get(file)?.isDeleted === true;
  if (problem.vanished) return problem.vanished.filter(isGone);

  if (MISSING.includes(problem.kind)) {
    const facet = facetOf(fault, facets);
    const missed = facet ? lastOfTheirPaths(facet) : [String(problem.details.expected_path)];
    return missed.filter(isGone);
  }
  const isAboutContent = (guard === 'content' || guard === 'manifest') && groupOf(problem.kind) !== 'freshness';
  const changed = [problem.file, documentsOf(fault, facets)].find((file) => file !== undefined && ofFacets.has(file));
  return isAboutContent && changed !== undefined ? [changed] : [];
}

function facetOf({ subject }: Fault, facets: FacetFiles[]): FacetFiles | undefined {
  return facets.find(({ facet: { name } }) => name === (subject.partOf ?? subject.name));
}

/** Spans that have not changed go wrong when the file that they point into does. */
function documentsOf(fault: Fault, facets: FacetFiles[]): string | undefined {
  const { records } = facetOf(fault, facets)?.facet ?? {};
  return records && ABOUT_SPANS.includes(fault.problem.kind) ? records.span?.in.file : undefined;
}

/** The files of each path of a facet that has none left. */
function lastOfTheirPaths(found: FacetFiles): string[] {
  if (found.unavailable !== undefined) return [];
  const files = found.parts.flatMap((part) => part.files);
  return found.scope.demands.flatMap(({ matches }) => {
    const own = files.filter(({ file }) => matches(file));
    return own.every(isDeleted) ? own.map(({ file }) => file) : [];
  });
}

/** Whether an upstream's run record or manifests only miss what was taken from them. */
export function followsFromHolding({ guard, problem }: Fault, isHeld: (pathOrGlob: string) => boolean): boolean {
  if (guard !== 'run-record' && guard !== 'manifest') return false;
  const { manifest_path: manifest, expected_manifest_path: expectedManifest, expected_path: file } = problem.details;
  const about = {
    'integrity/other-run': manifest,
    'input/no-manifest': expectedManifest ?? file,
    'input/missing': file,
  }[problem.kind as string];
  return typeof about === 'string' && isHeld(about);
}

/** Whether a commit would leave this fault no worse than it is: old data, or a bad version that is committed already. */
export function isHarmless(fault: Fault, changes: Changes, facets: FacetFiles[]): boolean {
  const { guard, problem } = fault;
  if (isUnchecked(fault)) return false;
  const isCommittedData = (file: string) =>
    !changes.ofFacets.has(file) && facets.some((found) => 'scope' in found && found.scope.matches(file));
  const documents = documentsOf(fault, facets);
  if (guard === 'freshness' || guard === 'content') return documents === undefined || isCommittedData(documents);
  const isManifestNew = changes.ofManifests.has(String(problem.details.manifest_path));
  return guard === 'manifest' && !isManifestNew && problem.file !== undefined && isCommittedData(problem.file);
}

/** It says nothing against a file, and nothing for it. */
function isUnchecked({ problem: { kind } }: Fault): boolean {
  return ['system', 'internal'].includes(groupOf(kind)) || kind === 'structure/outside-checkout';
}
