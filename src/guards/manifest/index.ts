import { hasError, problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { manifestsNamedBy } from '../../upstreams/evidence.js';
import { planAll, type Guard, type GuardContext, type Planned, type SubjectResult } from '../guard.js';
import { judgeChains } from './chains.js';
import { judgeCoverage } from './coverage.js';
import { judgeEntries } from './entries.js';
import { judgeFamilies } from './families.js';
import { gatherManifests } from './gather.js';
import { planManifests } from './plan.js';

/** Each manifest is there, has a version that is accepted, and matches its data. */
export const manifest: Guard = {
  id: 'manifest',
  subjects: (context) => withManifests(context).map(({ name }) => name),

  async plan(context) {
    const plans: Planned<SubjectResult>[] = [];
    for (const upstream of withManifests(context)) plans.push(await planUpstream(upstream, context));
    return planAll(plans, (subjects) => ({ checked: plans.flatMap(({ requests }) => requests).length, subjects }));
  },
};

function withManifests({ policy, evidence }: GuardContext): Upstream[] {
  return policy.upstreams.filter(
    ({ name, manifests, covers, records, schemaVersions }) =>
      manifests.length + covers.length > 0 ||
      schemaVersions.size > 0 ||
      hasRules(records) ||
      evidence(name).runs.runs.some((run) => manifestsNamedBy(run).length > 0),
  );
}

async function planUpstream(upstream: Upstream, context: GuardContext): Promise<Planned<SubjectResult>> {
  const evidence = context.evidence(upstream.name);
  const { found, problems: unfound } = gatherManifests(evidence);
  const { entries, problems: unopened } = await planManifests(found, evidence, context);
  const problems = [
    ...unfound,
    ...unopened,
    ...judgeChains(found, evidence),
    ...judgeCoverage(found, evidence, context.checkout),
  ];
  const isStopped = hasError(problems);
  if (hasRules(upstream.records) && !isStopped && !entries.some(({ isRuled }) => isRuled)) {
    const message = `${upstream.name} has record rules, and its manifests list no file with records that they apply to`;
    problems.push(problem('input/missing', message, upstream.placeOf('records')));
  }
  if (!isStopped) problems.push(...judgeFamilies(evidence));
  return {
    requests: entries.flatMap(({ requests }) => requests),
    async judge(profileOf) {
      const { name, optional } = upstream;
      return {
        name,
        optional,
        problems: [...problems, ...(await judgeEntries(entries, profileOf, upstream, context))],
      };
    },
  };
}
