import { UsageError } from '../findings/usage-error.js';
import { suggestion } from '../util/text.js';
import type { Policy, Publication } from './policy.js';

/** How `needs` names the pipeline's own stages. */
export const STAGES = 'stages';

/** What `publish` checks first: what `needs` lists, or else every facet and upstream, and the stages. */
export function neededNames(policy: Policy, { needs }: Pick<Publication, 'needs'>): string[] {
  return (
    needs ?? [
      ...[...policy.facets, ...policy.upstreams].map(({ name }) => name),
      ...(policy.stages.length > 0 ? [STAGES] : []),
    ]
  );
}

export function checkNeeds(policy: Policy): void {
  for (const { name: own, needs = [], placeOf } of policy.publications) {
    const others = policy.publications.map(({ name }) => name).filter((name) => name !== own);
    const known = [...neededNames(policy, {}), ...others];
    const unknown = needs.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    const reason = `${own} needs "${unknown}", and the policy has no such facet, upstream, stages or other publication.`;
    throw new UsageError(reason + suggestion(unknown, known), placeOf('needs', needs.indexOf(unknown)));
  }
}
