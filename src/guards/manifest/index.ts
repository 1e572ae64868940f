import { problem, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import type { Profiles } from '../../profile/profile.js';
import { manifestsNamedBy } from '../../upstreams/evidence.js';
import { judgeWholeFiles, rulesUnchecked } from '../content/whole-file-rules.js';
import { planAll, type Guard, type GuardContext, type Planned, type SubjectResult } from '../guard.js';
import { judgeChains } from './chains.js';
import { judgeCoverage } from './coverage.js';
import { judgeFamilies } from './families.js';
import { verifyFolders } from './folders.js';
import { gatherManifests } from './gather.js';
import type { Parts } from './measure.js';
import { comparePasts, type ListedFile } from './pasts.js';
import { planManifests, type PlannedEntry } from './plan.js';
import { verifyEntry } from './verify.js';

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
  const isStopped = problems.some(({ severity }) => severity === 'error');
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

async function judgeEntries(
  entries: PlannedEntry[],
  profileOf: Profiles,
  upstream: Upstream,
  context: GuardContext,
): Promise<Problem[]> {
  const { records: rules } = upstream;
  const found: Problem[][] = [];
  const ruled: ListedFile[] = [];
  for (const { entry, manifest: listedIn, requests, isRuled } of entries) {
    const parts = requests.map((request) => ({ source: request.source, profile: profileOf(request) }));
    if (parts.length > 0) found.push(await verifyEntry(entry, listedIn, parts as Parts));
    for (const {
      source: { file },
      profile,
    } of parts) {
      if (isRuled) ruled.push({ file, profile, layout: entry.layout });
      if (profile.format === 'text' && profile.outline === 'bytes' && entry.count !== undefined)
        found.push([
          problem('input/unchecked', `${file} is not text, so its count was not checked`, { file, line: 1 }),
        ]);
      if (!profile.unread) continue;
      const message = `Only the bytes of ${file} were checked: ${profile.unread}`;
      found.push([
        isRuled && hasRules(rules)
          ? rulesUnchecked(file, profile.unread)
          : problem('input/unchecked', message, { file, line: 1 }),
      ]);
    }
  }
  found.push(await verifyFolders(entries, profileOf));
  found.push(judgeWholeFiles(ruled, rules, context.now), await comparePasts(ruled, upstream, context));
  return found.flat();
}
