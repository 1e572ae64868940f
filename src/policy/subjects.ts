import { UsageError } from '../findings/usage-error.js';
import { suggestion } from '../util/text.js';
import type { Policy, Stages, Subject } from './policy.js';
import { hasTableOrResults } from './sections/stages.js';

export function allSubjects({ facets, upstreams, publications }: Policy): Subject[] {
  return [...facets, ...upstreams, ...publications];
}

/** The policy, cut down to the facets, upstreams and publications that the `subjects` setting names. */
export function selectSubjects(policy: Policy, subjects: readonly string[] | undefined): Policy {
  if (!subjects) return policy;
  const known = allSubjects(policy).map(({ name }) => name);
  const unknown = subjects.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new UsageError(
      `subjects: No facet, upstream or publication is named "${unknown}".${suggestion(unknown, known)}`,
    );
  }
  const chosen = ({ name }: { name: string }) => subjects.includes(name);
  // An expectation that only an upstream's run can answer is left out along with that upstream.
  const isLeftOut = (stages: Stages) =>
    policy.upstreams.some((upstream) => upstream.stages === stages && !chosen(upstream));
  return {
    ...policy,
    stages: policy.stages.filter((stages) => hasTableOrResults(stages) || !isLeftOut(stages)),
    facets: policy.facets.filter(chosen),
    upstreams: policy.upstreams.filter(chosen),
    publications: policy.publications.filter(chosen),
  };
}
