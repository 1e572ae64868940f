import type { Incident } from '../../findings/replay.js';
import type { GuardId } from '../../findings/report.js';
import type { Status } from '../../findings/status.js';
import { pageOnGitHub } from '../../git/remote.js';
import type { Repository } from '../../git/repository.js';
import { causeOf, doWithout } from '../../git/unavailable.js';
import type { Policy } from '../../policy/policy.js';
import { findFacetFiles, partsIn } from '../../series/facet-files.js';
import { memoised } from '../../util/once.js';
import { addSuspects } from '../check/suspects.js';
import { replay } from '../replay/index.js';
import type { Session } from '../session.js';

const FACET_GUARDS: GuardId[] = ['freshness', 'content'];

/** The replay, or why there is none. */
export async function pastOf(session: Session, policy: Policy, since: number): Promise<Status['past']> {
  if (policy.facets.length === 0 && policy.upstreams.every(({ runRecords }) => runRecords.length === 0))
    return { unavailable: 'the policy has no facets and no run records' };
  try {
    const past = await replay(session, policy, { since, countRecords: true });
    await linkCommits(past.incidents, session);
    await nameSuspects(past.incidents, policy, session);
    // A day that no guard looked at is not a day without incident.
    const leftOut = FACET_GUARDS.filter((guard) => session.settings.get('guards')?.includes(guard) === false);
    if (leftOut.length === FACET_GUARDS.length) past.facets = [];
    past.skipped.push(...leftOut.map((guard) => ({ subject: 'policy', rule: `the ${guard} guard` })));
    if (past.facets.length + past.upstreams.length > 0) return { replay: past };
    const reasons = past.skipped.map(
      ({ rule }) => /^everything, since (.*)/s.exec(rule)?.[1] ?? `it leaves out ${rule}`,
    );
    return { unavailable: [...new Set(reasons)].join('; ') || 'no guard that judges the past was chosen' };
  } catch (error) {
    return { unavailable: causeOf(error) };
  }
}

/** Only so many are traced, so the newest go first. */
async function nameSuspects(incidents: Incident[], { facets }: Policy, session: Session): Promise<void> {
  const dated = incidents
    .filter(({ history }) => history?.lastGood)
    .map((found) => ({ found, dueAt: found.history?.firstBad ? undefined : found.from }));
  if (dated.length === 0) return;
  await addSuspects(dated.reverse(), partsIn(await findFacetFiles(facets, session.repositories)), session.settings.env);
}

async function linkCommits(incidents: Incident[], session: Session): Promise<void> {
  const own = await session.repositoryIfAny();
  const pageOf = memoised((repository: Repository) =>
    pageOnGitHub(repository.git, session.settings.env, repository === own),
  );
  for (const incident of incidents) {
    const [file] = incident.files;
    if (!incident.history || file === undefined) continue;
    const holder = await session.holderOf(file).catch(doWithout);
    if (holder) incident.history = { ...incident.history, repositoryUrl: await pageOf(holder.repository) };
  }
}
