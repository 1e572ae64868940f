import type { GuardId, InputStatus, QuarantineStatus } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import { planAll, type Guard, type GuardContext, type GuardResult, type Planned } from '../../guards/guard.js';
import { loadGuards } from '../../guards/index.js';
import { resolveAgeLimit } from '../../policy/age-limit.js';
import type { Policy, Upstream } from '../../policy/policy.js';
import { allSubjects, selectSubjects } from '../../policy/subjects.js';
import { Profiler } from '../../profile/profiler.js';
import { Rulebook } from '../../profile/rulebook.js';
import { unexpectedProblem } from '../../profile/unexpected.js';
import { findFacetFiles, partsIn } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { memoised, once } from '../../util/once.js';
import type { Contribution } from '../assemble-report.js';
import { RUN_ID_VARIABLE } from '../run/variables.js';
import type { Session } from '../session.js';
import { recentAcceptances, sayWhereToAccept } from './acceptances.js';
import { addSuspects, datedProblems } from './suspects.js';

export interface Checked {
  contributions: Contribution[];
  inputs?: InputStatus[];
  quarantine?: QuarantineStatus;
}

type Scope = Pick<GuardContext, 'policy' | 'staged'>;

/**
 * Asks the chosen guards what they need, makes one pass over the files, and lets each guard judge. Throws a UsageError
 * if none of them has anything to check.
 * @param scope The part of the policy to check. Default: what the `subjects` setting names.
 */
export async function runGuards(
  session: Session,
  policy: Policy,
  chosen: readonly GuardId[] | undefined = session.settings.get('guards'),
  scope: Scope = { policy: selectSubjects(policy, session.settings.get('subjects')) },
): Promise<Checked & { context: GuardContext }> {
  const upstreams = policy.upstreams.map(
    (whole) => scope.policy.upstreams.find(({ name }) => name === whole.name) ?? whole,
  );
  const evidence = await evidenceOf(upstreams, session);
  const context = createContext(session, scope, evidence);
  // Git works while the guards load. Those that need the files hear of a failure.
  const needsFiles = chosen?.some((id) => id === 'freshness' || id === 'content') ?? true;
  if (needsFiles) context.facetFiles().catch(() => undefined);
  const plans: Planned<Contribution>[] = [];
  for (const guard of await loadGuards(context.policy))
    plans.push(await planGuard(guard, chosen?.includes(guard.id) ?? true, context, session));
  const contributions = await carryOut(
    planAll(plans, (all) => all),
    context.profiler,
  );
  if (contributions.every(({ result }) => !result)) {
    const naming = policy.placeOf()?.file
      ? 'Add facets to the policy.'
      : 'Name the data with --facets (the facets input), or run "stopline init" to write a policy.';
    const isChosenAway = contributions.some(({ appliesTo }) => appliesTo.length > 0);
    const advice = isChosenAway ? 'The chosen guards apply to none of the chosen subjects.' : naming;
    throw new UsageError(`There is nothing to check. ${advice}`, policy.placeOf());
  }
  await addHistory(contributions, context, session);
  return { context, contributions, inputs: [...evidence.values()].flatMap(({ inputs }) => inputs) };
}

/** Nothing is left running when it ends. */
async function carryOut<Result>({ requests, readAhead, judge }: Planned<Result>, profiler: Profiler): Promise<Result> {
  const readingAhead = readAhead?.();
  try {
    return await judge(await profiler.lookUp(requests));
  } finally {
    await readingAhead;
  }
}

/** What the commits say about the facets, beside their data: which of them changed code, and which accepted a change. */
async function addHistory(contributions: Contribution[], context: GuardContext, session: Session): Promise<void> {
  const ofFacets = contributions.filter(({ guard }) => guard === 'freshness' || guard === 'content');
  const results = ofFacets.flatMap(({ result }) => result ?? []);
  if (!results[0]) return;
  // Whatever kept the files from being found is a finding of those guards.
  const parts = await context.facetFiles().then(partsIn, () => []);
  const pasts = await context.history().then(
    (history) => parts.map((part) => history.of(part)),
    () => [],
  );
  results[0].acceptances = await recentAcceptances(pasts, context.now);
  sayWhereToAccept(results, parts);
  await addSuspects(results.flatMap(datedProblems), parts, session.settings.env);
}

async function evidenceOf(
  upstreams: Upstream[],
  { checkout, settings }: Session,
): Promise<Map<string, UpstreamEvidence>> {
  if (upstreams.length === 0) return new Map();
  const { UpstreamEvidence } = await import('../../upstreams/evidence.js');
  return new Map(
    upstreams.map((upstream) => [
      upstream.name,
      new UpstreamEvidence(upstream, checkout, settings.env[RUN_ID_VARIABLE]),
    ]),
  );
}

function createContext(
  session: Session,
  { policy, staged }: Scope,
  evidence: Map<string, UpstreamEvidence>,
): GuardContext {
  const { settings, checkout, now, repository, repositories, holderOf } = session;
  const tools = readingTools(session);
  const facetFiles = once(() => findFacetFiles(policy.facets, repositories));
  return {
    policy,
    staged,
    now,
    checkout,
    repository,
    holderOf,
    repositories,
    ageLimit: (own) => resolveAgeLimit(settings, policy, own),
    countsUncommitted: (facet) => facet.uncommitted ?? settings.get('uncommitted') ?? false,
    facetFiles,
    history: once(async () => History.open(partsIn(await facetFiles()), { ...tools, checkout, now, mayForget: true })),
    evidence: (name) => evidence.get(name) as UpstreamEvidence,
    ...tools,
  };
}

const profilerOf = memoised(
  ({ settings, onProgress }: Session) => new Profiler({ onProgress, isDebug: Boolean(settings.env.STOPLINE_DEBUG) }),
  new WeakMap(),
);

/** A command that both checks and replays measures each version once. */
export function readingTools(session: Session): Pick<GuardContext, 'profiler' | 'rulebook'> {
  const profiler = profilerOf(session);
  return { profiler, rulebook: new Rulebook(session.checkout, profiler) };
}

/** A guard that breaks stops the line for all its subjects, and leaves the other guards to finish. */
async function planGuard(
  guard: Guard,
  isChosen: boolean,
  context: GuardContext,
  { settings }: Session,
): Promise<Planned<Contribution>> {
  let appliesTo = allSubjects(context.policy).map(({ name }) => name);
  const contribution = (result?: GuardResult): Contribution => ({ guard: guard.id, appliesTo, result });
  const settled = (result?: GuardResult) => ({ requests: [], judge: () => contribution(result) });
  const broken = (error: unknown): GuardResult => {
    if (error instanceof UsageError || settings.env.STOPLINE_DEBUG) throw error;
    const problems = [unexpectedProblem(error, `The ${guard.id} guard`)];
    return {
      checked: 0,
      subjects: (appliesTo.length > 0 ? appliesTo : [guard.id]).map((name) => ({ name, problems })),
    };
  };
  try {
    appliesTo = await guard.subjects(context);
    if (!isChosen || appliesTo.length === 0) return settled();
    const { judge, ...work }: Planned<GuardResult> =
      'plan' in guard ? await guard.plan(context) : { requests: [], judge: () => guard.run(context) };
    return { ...work, judge: (profileOf) => Promise.resolve(profileOf).then(judge).catch(broken).then(contribution) };
  } catch (error) {
    return settled(broken(error));
  }
}
