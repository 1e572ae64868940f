import path from 'node:path';
import { intoCurrent } from '../../guards/ledger/locate.js';
import { GENERATIONS, POINTER } from '../../guards/publication/published.js';
import { neededNames, STAGES } from '../../policy/needs.js';
import type { Facet, PlaceOf, Policy, Publication, Upstream } from '../../policy/policy.js';
import { hasTableOrResults } from '../../policy/sections/stages.js';
import type { Checkout } from '../../sources/checkout.js';
import type { Folder } from '../../sources/folder.js';
import { isWithin, type Pattern } from '../../sources/pattern.js';

/** What lies inside a publication's root. A promotion is the cure for it, so it cannot hold one up. */
class OwnFiles {
  readonly names: string[];

  constructor(
    readonly root: string,
    readonly checkout: Checkout,
  ) {
    // A root such as `.` holds the whole pipeline, and not all of that is the publication.
    const holdsAll = isWithin(checkout.locate('.'), root);
    this.names = holdsAll ? [POINTER, GENERATIONS].map((name) => path.posix.join(root, name)) : [root];
  }

  readonly holds = (file: string): boolean => this.names.some((name) => isWithin(file, name));

  /** Whether a path or a glob means nothing else. */
  covers(written: string, placeOf: PlaceOf): boolean {
    const pattern = this.checkout.pattern(written, placeOf());
    if (this.holds(pattern.base)) return true;
    const files = isWithin(this.root, pattern.base) ? this.checkout.list(pattern) : [];
    return files.length > 0 && files.every(this.holds);
  }
}

/**
 * The part of the policy that must hold before a generation is promoted. Undefined if there is none.
 * @param staged The generation's folder, if there is one.
 */
export function neededPolicy(
  policy: Policy,
  publication: Publication,
  { root, checkout, staged }: { root: string; checkout: Checkout; staged?: Folder },
): Policy | undefined {
  const names = neededNames(policy, publication);
  const isNeeded = ({ name }: { name: string }) => names.includes(name);
  const own = new OwnFiles(root, checkout);
  const staging = staged && checkout.files.nameWithin(staged.root);
  const facets = policy.facets.filter(isNeeded).flatMap((facet) => facetOutside(facet, own, staging));
  const upstreams = policy.upstreams
    .filter(isNeeded)
    .flatMap((upstream) => upstreamOutside(upstream, own, staged !== undefined));
  const publications = policy.publications.filter(isNeeded);
  // Expected stages alone are answered by the results that another step is given.
  const stages = policy.stages.filter(
    (entry) => names.includes(STAGES) && (hasTableOrResults(entry) || publication.needs),
  );
  const isEmpty = stages.length + facets.length + upstreams.length + publications.length === 0;
  return isEmpty ? undefined : { ...policy, facets, upstreams, publications, stages };
}

function facetOutside(facet: Facet, own: OwnFiles, staging: string | undefined): Facet[] {
  const paths = facet.paths.filter((written) => !own.covers(written, facet.placeOf));
  const { checkout } = own;
  const patterns = paths.map((written) => checkout.pattern(written, facet.placeOf()));
  const leftOut = staging !== undefined && hidesSource(staging, patterns, own) ? [...own.names, staging] : own.names;
  const exclude = [...facet.exclude, ...leftOut.map((name) => checkout.relative(name))];
  // The run that publishes has often just fetched its source, and commits both together.
  return paths.length > 0 ? [{ ...facet, paths, exclude, uncommitted: facet.uncommitted ?? true }] : [];
}

/** The staged folder is always new, so beside a source in one facet it would keep that source fresh. */
function hidesSource(staging: string, patterns: Pattern[], { checkout, holds }: OwnFiles): boolean {
  if (patterns.some(({ base }) => isWithin(base, staging))) return false;
  const isSource = (file: string) => !isWithin(file, staging) && !holds(file);
  const around = patterns.filter(({ base }) => isWithin(staging, base));
  return around.length > 0 && around.every((pattern) => checkout.list(pattern).some(isSource));
}

function upstreamOutside(upstream: Upstream, own: OwnFiles, isStaged: boolean): Upstream[] {
  const isOutside = (written: string) => !own.covers(written, upstream.placeOf);
  const isAtHand = (written?: string) =>
    written === undefined ||
    isOutside(written) ||
    (isStaged && intoCurrent(own.checkout.locate(written))?.root === own.root);
  const { outcomes, selection, summary } = upstream.ledger ?? {};
  const ledger = [outcomes, selection, summary].every(isAtHand) ? upstream.ledger : undefined;
  const [runRecords, manifests] = [upstream.runRecords.filter(isOutside), upstream.manifests.filter(isOutside)];
  const hasEvidence = runRecords.length + manifests.length > 0;
  if (!hasEvidence && !ledger) return [];
  const stages = runRecords.length > 0 ? upstream.stages : { ...upstream.stages, expected: [] };
  const covers = hasEvidence ? upstream.covers.filter(isOutside) : [];
  return [{ ...upstream, runRecords, manifests, covers, stages, ledger }];
}
