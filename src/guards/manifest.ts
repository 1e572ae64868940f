import { gatherManifests, judgeChains, judgeCoverage } from '../evidence/manifests/gather.js';
import { planManifest, type PlannedEntry } from '../evidence/manifests/plan.js';
import { verifyEntry, type ScannedPart } from '../evidence/manifests/verify.js';
import { manifestsNamedBy } from '../evidence/evidence.js';
import { problem, type Problem } from '../findings/problem.js';
import { causeOf, historyProblem } from '../history/unavailable.js';
import { uncommittedChanges } from '../history/working-tree.js';
import type { Upstream } from '../policy/policy.js';
import { hasRules } from '../policy/sections/record-rules.js';
import { formatOf } from '../records/format.js';
import { compareWithHistory, needsPast, type Present } from '../records/past.js';
import type { Guard, GuardContext } from './guard.js';

/** Each manifest is there, has a version that is accepted, and matches its data. */
export const manifest: Guard = {
  id: 'manifest',
  subjects: (context) => withManifests(context).map(({ name }) => name),

  async run(context) {
    const plans = [];
    for (const upstream of withManifests(context)) plans.push(await planUpstream(upstream, context));
    const requests = plans.flatMap(({ entries }) => entries.flatMap((entry) => entry.requests));
    const scans = await context.scan(requests);
    const answers = new Map(requests.map((request, index) => [request, scans[index] ?? { problems: [] }]));

    const subjects = [];
    for (const { upstream, entries, problems } of plans) {
      const present: Present[] = [];
      for (const { entry, manifest: file, requests: own } of entries) {
        const parts = own.map((request) => ({ source: request.source, scan: answers.get(request) })) as [
          ScannedPart,
          ...ScannedPart[],
        ];
        problems.push(...(await verifyEntry(entry, file, parts)).map((found) => inFamily(found, entry.family)));
        present.push(
          ...parts.map(({ source, scan }) => ({
            file: source.file,
            scan,
            layout: entry.layout,
            rules: upstream.records,
          })),
        );
      }
      subjects.push({
        name: upstream.name,
        optional: upstream.optional,
        problems: [...problems, ...(await comparePasts(present.filter(needsPast), upstream, context))],
      });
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

async function planUpstream(
  upstream: Upstream,
  context: GuardContext,
): Promise<{ upstream: Upstream; entries: PlannedEntry[]; problems: Problem[] }> {
  const evidence = context.evidence(upstream.name);
  const { found, problems: unfound } = gatherManifests(evidence, context.checkout);
  const plans = [];
  for (const one of found) plans.push(await planManifest(one, evidence, context));
  const entries = plans.flatMap(({ planned }) => planned);
  const problems = [
    ...unfound,
    ...plans.flatMap((plan) => plan.problems),
    ...judgeChains(found, evidence),
    ...judgeCoverage(found, evidence, context.checkout),
  ];

  const hasRecords = entries.some(({ entry, requests }) =>
    requests.some(({ source }) => entry.layout?.format ?? formatOf(source.file)),
  );
  if (hasRules(upstream.records) && !hasRecords && !problems.some(({ severity }) => severity === 'error')) {
    problems.push(
      problem(
        'input/missing',
        `${upstream.name} has record rules, and its manifests list no JSON, JSONL, CSV or TSV file`,
        upstream.placeOf('records'),
      ),
    );
  }
  return { upstream, entries, problems };
}

function inFamily(found: Problem, family?: string): Problem {
  return found.class === 'SCHEMA_MISMATCH'
    ? { ...found, details: { artifact_family: family, ...found.details } }
    : found;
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
