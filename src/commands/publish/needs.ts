import path from 'node:path';
import { intoCurrent } from '../../guards/ledger/locate.js';
import { GENERATIONS, POINTER } from '../../guards/publication/generation.js';
import { neededNames, STAGES } from '../../policy/needs.js';
import type { Facet, PlaceOf, Policy, Publication, Upstream } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { isWithin } from '../../sources/pattern.js';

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

  /** Whether a path or a glob means nothing else. */
  covers(written: string, placeOf: PlaceOf): boolean {
    const pattern = this.checkout.pattern(written, placeOf());
    const holds = (file: string) => this.names.some((name) => isWithin(file, name));
    if (holds(pattern.base)) return true;
    const files = isWithin(this.root, pattern.base) ? this.checkout.list(pattern) : [];
    return files.length > 0 && files.every(holds);
  }
}

/**
 * The part of the policy that must hold before a generation is promoted. Undefined if there is none.
 * @param isStaged Whether there is a generation to stand in for `{current}`.
 */
export function neededPolicy(
  policy: Policy,
  publication: Publication,
  { root, checkout, isStaged }: { root: string; checkout: Checkout; isStaged: boolean },
): Policy | undefined {
  const names = neededNames(policy, publication);
  const isNeeded = ({ name }: { name: string }) => names.includes(name);
  const own = new OwnFiles(root, checkout);
  const facets = policy.facets.filter(isNeeded).flatMap((facet) => facetOutside(facet, own));
  const upstreams = policy.upstreams.filter(isNeeded).flatMap((upstream) => upstreamOutside(upstream, own, isStaged));
  const publications = policy.publications.filter(isNeeded);
  // Expected stages alone are answered by the results that another step is given.
  const hasTable = Boolean(policy.stages?.declared ?? policy.stages?.results);
  const stages = names.includes(STAGES) && (hasTable || publication.needs) ? policy.stages : undefined;
  const isEmpty = !stages && facets.length + upstreams.length + publications.length === 0;
  return isEmpty ? undefined : { ...policy, facets, upstreams, publications, stages };
}

function facetOutside(facet: Facet, own: OwnFiles): Facet[] {
  const paths = facet.paths.filter((written) => !own.covers(written, facet.placeOf));
  const exclude = [...facet.exclude, ...own.names.map((name) => own.checkout.relative(name))];
  // The run that publishes has often just fetched its source, and commits both together.
  return paths.length > 0 ? [{ ...facet, paths, exclude, uncommitted: facet.uncommitted ?? true }] : [];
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
