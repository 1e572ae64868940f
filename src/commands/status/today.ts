import { problem } from '../../findings/problem.js';
import type { Policy } from '../../policy/policy.js';
import { hasTableOrResults } from '../../policy/sections/stages.js';
import { contributionOf } from '../assemble-report.js';
import { runGuards, type Checked } from '../check/run-guards.js';
import type { Session } from '../session.js';

/** As `check`, but what that refuses as unanswerable becomes a finding, since an old page would go on saying "Yes". */
export async function checkToday(session: Session, policy: Policy): Promise<Checked> {
  const { facets, upstreams, publications, stages, placeOf } = policy;
  const answered = stages.filter((entry) => hasTableOrResults(entry) || upstreams.some((one) => one.stages === entry));
  if (placeOf() && answered.length + facets.length + upstreams.length + publications.length === 0) {
    const empty = problem('structure/policy', 'There is nothing to check: the policy has no facets', placeOf());
    return { contributions: [contributionOf('policy', 'policy', [empty])] };
  }
  if (answered.length === stages.length) return runGuards(session, policy);

  const checked = await runGuards(session, { ...policy, stages: answered });
  const unchecked = problem(
    'input/unchecked',
    "The stages were not checked: only the pipeline's own run has their results",
    {
      ...placeOf('stages'),
      severity: 'notice',
      remedy: 'To show them here, give stages.declared in the policy, or run records.',
    },
  );
  return { ...checked, contributions: [...checked.contributions, contributionOf('policy', 'stages', [unchecked])] };
}
