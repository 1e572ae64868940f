// Which files an error is about, and whether the rest may be committed in spite of it.
import { groupOf } from '../../findings/groups.js';
import type { Problem } from '../../findings/problem.js';
import type { Checker } from '../../findings/report.js';
import type { SubjectResult } from '../../guards/guard.js';
import { isDeleted, type FacetFiles } from '../../series/facet-files.js';
import type { Changes } from './changes.js';

/** A problem that stops the line, now that waivers and `optional` have had their say. */
export interface Fault {
  guard: Checker;
  subject: SubjectResult;
  problem: Problem;
}

const MISSING = ['input/missing', 'freshness/missing'];

/** The uncommitted files, and the deletions, without which this fault would not be. */
export function culpritsOf(fault: Fault, { ofFacets }: Changes, facets: FacetFiles[]): string[] {
  const { guard, subject, problem } = fault;
  if (isUnchecked(fault)) return [];
  const isGone = (file: string) => ofFacets.get(file)?.isDeleted === true;
  if (problem.vanished) return problem.vanished.filter(isGone);

  if (MISSING.includes(problem.kind)) {
    const facet = facets.find(({ facet: { name } }) => name === (subject.partOf ?? subject.name));
    const missed = facet ? lastOfTheirPaths(facet) : [String(problem.details.expected_path)];
    return missed.filter(isGone);
  }
  const isAboutContent = (guard === 'content' || guard === 'manifest') && groupOf(problem.kind) !== 'freshness';
  return isAboutContent && problem.file !== undefined && ofFacets.has(problem.file) ? [problem.file] : [];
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

/**
 * Whether a commit would leave this fault no worse than it is: old data, or a bad version that is committed already.
 * @param isCommittedData Whether a file is a facet's, and is as it was committed.
 */
export function isHarmless(fault: Fault, changes: Changes, isCommittedData: (file: string) => boolean): boolean {
  const { guard, problem } = fault;
  if (isUnchecked(fault)) return false;
  if (guard === 'freshness' || guard === 'content') return true;
  const isManifestNew = changes.ofManifests.has(String(problem.details.manifest_path));
  return guard === 'manifest' && !isManifestNew && problem.file !== undefined && isCommittedData(problem.file);
}

/** It says nothing against a file, and nothing for it. */
function isUnchecked({ problem: { kind } }: Fault): boolean {
  return ['system', 'internal'].includes(groupOf(kind)) || kind === 'structure/outside-checkout';
}
