import type { GuardId, InputStatus } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Guard, GuardContext } from '../../guards/guard.js';
import { GUARDS } from '../../guards/index.js';
import { resolveBand } from '../../policy/band.js';
import type { Policy } from '../../policy/policy.js';
import { selectSubjects } from '../../policy/subjects.js';
import { Rulebook } from '../../profile/rulebook.js';
import { createScanner } from '../../profile/scanner.js';
import { sharingScans } from '../../profile/shared-scans.js';
import { findFacetFiles, type FacetFiles } from '../../series/facet-files.js';
import { UpstreamEvidence } from '../../upstreams/evidence.js';
import type { Contribution } from '../assemble-report.js';
import type { Session } from '../session.js';
import { unexpectedProblem } from '../unexpected.js';

export interface Checked {
  contributions: Contribution[];
  inputs?: InputStatus[];
}

/** Runs the chosen guards side by side. Throws a UsageError if none of them has anything to check. */
export async function runGuards(
  session: Session,
  policy: Policy,
  chosen: readonly GuardId[] | undefined = session.settings.get('guards'),
): Promise<Checked> {
  const evidence = new Map(
    policy.upstreams.map((upstream) => [upstream.name, new UpstreamEvidence(upstream, session.checkout)]),
  );
  const context = createContext(session, policy, evidence, chosen);
  const tasks = GUARDS.map((guard) => (scan: GuardContext['scan']) => runGuard(guard, { ...context, scan }, session));
  const contributions = await sharingScans(context.scan, tasks);
  if (contributions.every(({ result }) => !result)) {
    const advice = contributions.some(({ appliesTo }) => appliesTo.length > 0)
      ? 'The chosen guards apply to none of the chosen subjects.'
      : 'Name the data with --facets (the facets input), or run "stopline init" to write a policy.';
    throw new UsageError(`There is nothing to check. ${advice}`, policy.placeOf());
  }
  return { contributions, inputs: [...evidence.values()].flatMap(({ inputs }) => inputs) };
}

function createContext(
  session: Session,
  whole: Policy,
  evidence: Map<string, UpstreamEvidence>,
  chosen?: readonly GuardId[],
): GuardContext {
  const { settings, checkout, now, repository } = session;
  const policy = selectSubjects(whole, settings.get('subjects'));
  let facetFiles: Promise<FacetFiles[]> | undefined;
  return {
    policy,
    now,
    checkout,
    repository,
    band: (own) => resolveBand(settings, policy, own),
    isChosen: (guard) => chosen?.includes(guard) ?? true,
    countsUncommitted: (facet) => facet.uncommitted ?? settings.get('uncommitted') ?? false,
    facetFiles: () => (facetFiles ??= findFacetFiles(policy.facets, checkout, repository)),
    evidence: (name) => evidence.get(name) as UpstreamEvidence,
    scan: createScanner(session.onProgress),
    rulebook: new Rulebook(checkout, now),
  };
}

/** A guard that breaks stops the line for all its subjects, and leaves the other guards to finish. */
async function runGuard(guard: Guard, context: GuardContext, { settings }: Session): Promise<Contribution> {
  const { facets, upstreams, publications } = context.policy;
  let appliesTo = [...facets, ...upstreams, ...publications].map(({ name }) => name);
  try {
    appliesTo = await guard.subjects(context);
    const runs = context.isChosen(guard.id) && appliesTo.length > 0;
    return { guard: guard.id, appliesTo, result: runs ? await guard.run(context) : undefined };
  } catch (error) {
    if (error instanceof UsageError || settings.env.STOPLINE_DEBUG) throw error;
    const problems = [unexpectedProblem(error, `The ${guard.id} guard`)];
    const subjects = (appliesTo.length > 0 ? appliesTo : [guard.id]).map((name) => ({ name, problems }));
    return { guard: guard.id, appliesTo, result: { checked: 0, subjects } };
  }
}
