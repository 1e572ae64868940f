import { problem, type Problem } from '../../findings/problem.js';
import { causeOf, historyProblem } from '../../git/unavailable.js';
import { uncommittedChanges } from '../../git/working-tree.js';
import type { Upstream } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { agedTogether } from '../../profile/newest.js';
import { compareWithHistory, needsPast, type Present } from '../../profile/past.js';
import type { Scan } from '../../profile/scan.js';
import { manifestsNamedBy } from '../../upstreams/evidence.js';
import { groupBy } from '../../util/collections.js';
import type { Guard, GuardContext } from '../guard.js';
import { judgeChains } from './chains.js';
import { judgeCoverage } from './coverage.js';
import { gatherManifests } from './gather.js';
import { planManifests, type PlannedEntry } from './plan.js';
import { verifyEntry } from './verify.js';

interface UpstreamPlan {
  upstream: Upstream;
  entries: PlannedEntry[];
  /** What is wrong before any data is read. */
  problems: Problem[];
}

/** Each manifest is there, has a version that is accepted, and matches its data. */
export const manifest: Guard = {
  id: 'manifest',
  subjects: (context) => withManifests(context).map(({ name }) => name),

  async run(context) {
    const plans: UpstreamPlan[] = [];
    for (const upstream of withManifests(context)) plans.push(await planUpstream(upstream, context));
    // One scan for them all, so that a file which several manifests or guards want is read once.
    const requests = plans.flatMap(({ entries }) => entries.flatMap((entry) => entry.requests));
    const scans = await context.scan(requests);
    const scanned = new Map(requests.map((request, index) => [request, scans[index] as Scan]));

    const subjects = [];
    for (const { upstream, entries, problems } of plans) {
      const parts = entries.flatMap((planned) =>
        planned.requests.map((request) => ({ planned, source: request.source, scan: scanned.get(request) as Scan })),
      );
      const mismatches: Problem[][] = [];
      for (const own of groupBy(agedTogether(parts), ({ planned }) => planned)) {
        const { entry, manifest: file } = own[0].planned;
        mismatches.push(await verifyEntry(entry, file, own));
      }
      const files = parts.map(({ planned, source: { file }, scan }) => ({
        file,
        scan,
        layout: planned.entry.layout,
        rules: upstream.records,
      }));
      const changes = await comparePasts(files.filter(needsPast), upstream, context);
      const { name, optional } = upstream;
      subjects.push({ name, optional, problems: [...problems, ...mismatches.flat(), ...changes] });
    }
    return { checked: requests.length, subjects };
  },
};

function withManifests({ policy, evidence }: GuardContext): Upstream[] {
  return policy.upstreams.filter(
    ({ name, manifests, covers, records }) =>
      manifests.length + covers.length > 0 ||
      hasRules(records) ||
      evidence(name).runs.runs.some((run) => manifestsNamedBy(run).length > 0),
  );
}

async function planUpstream(upstream: Upstream, context: GuardContext): Promise<UpstreamPlan> {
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
  if (hasRules(upstream.records) && !isStopped && !entries.some(({ hasRecords }) => hasRecords)) {
    const message = `${upstream.name} has record rules, and its manifests list no JSON, JSONL, CSV or TSV file`;
    problems.push(problem('input/missing', message, upstream.placeOf('records')));
  }
  return { upstream, entries, problems };
}

async function comparePasts(
  files: Present[],
  upstream: Upstream,
  { repository: open, now, band }: GuardContext,
): Promise<Problem[]> {
  if (files.length === 0) return [];
  try {
    const repository = await open();
    const uncommitted = await uncommittedChanges(
      repository,
      files.map(({ file }) => file),
    );
    const since = now - band(upstream.maxAge).ms;
    const tracked = files.map((file) => ({ ...file, path: file.file, uncommitted: uncommitted.get(file.file), since }));
    return [...(await compareWithHistory(repository, tracked)).values()].flat();
  } catch (error) {
    return [
      historyProblem(
        'Files could not be compared with their earlier versions',
        causeOf(error),
        upstream.placeOf('records'),
      ),
    ];
  }
}
