import type { Replay } from '../../findings/replay.js';
import { UsageError } from '../../findings/usage-error.js';
import { freshnessEras } from '../../guards/freshness/eras.js';
import { resolveBand } from '../../policy/band.js';
import type { Policy, Schedule } from '../../policy/policy.js';
import { selectSubjects } from '../../policy/subjects.js';
import { Profiler } from '../../profile/profiler.js';
import { joined, spansOf } from '../../series/eras.js';
import { findFacetFiles } from '../../series/facet-files.js';
import { History } from '../../series/history.js';
import { formatDuration } from '../../util/time.js';
import { loadPolicy } from '../load-policy.js';
import type { Invocation, Session } from '../session.js';
import { readSteps, withHistory } from '../with-history.js';
import { obstacleTo, rulesLeftOut } from './not-replayed.js';

interface Window {
  /** Default: the start of history. */
  since?: number;
  /** Default: now. */
  until?: number;
}

export function replayPolicy(invocation: Invocation, window: Window): Promise<Replay> {
  return withHistory(invocation, async (session) =>
    replay(session, selectSubjects(await loadPolicy(session), session.settings.get('subjects')), window),
  );
}

/** When the policy would have stopped the line. It asks the guards' own checks about each state of the branch. */
export async function replay(
  session: Session,
  policy: Policy,
  { since, until = session.now }: Window,
): Promise<Replay> {
  const { checkout, settings, now } = session;
  if (since !== undefined && since >= until) throw new UsageError('--since must lie before --until.');
  if (policy.facets.length === 0) {
    throw new UsageError(
      'There is nothing to replay: the policy has no facets. Run "stopline init", or give --facets.',
    );
  }

  session.onProgress?.('Replaying history');
  const repository = await session.repository();
  const skipped: Replay['skipped'] = [];
  const skip = (subject: string, why: string) => skipped.push({ subject, rule: `everything, since ${why}` });
  const subjects = (await findFacetFiles(policy.facets, checkout, session.repository)).flatMap((found) => {
    const obstacle = obstacleTo(found, repository);
    if (obstacle !== undefined) skip(found.facet.name, obstacle);
    if (obstacle !== undefined || found.unavailable !== undefined) return [];
    return found.parts.map((part) => ({ ...found, part }));
  });
  const parts = subjects.map(({ part }) => part);
  const history = await History.open(parts, { checkout, profiler: new Profiler(), now });
  await readSteps(
    history,
    parts.map((part) => history.of(part)),
  );

  const facets: Replay['facets'] = [];
  for (const { facet, scope, part } of subjects) {
    const band = resolveBand(settings, policy, facet.maxAge);
    const { whole, files } = freshnessEras(facet, history.of(part), scope, band);
    if (!whole[0]) {
      skip(facet.name, 'it never had a file for each of its paths');
      continue;
    }
    const spans = await spansOf([whole, ...files], history, since ?? -Infinity, until);
    const stops = spans.filter(({ problem }) => problem.severity === 'error');
    facets.push({
      name: facet.name,
      rule: describeRule(facet.schedule ?? band.ms),
      begins: whole[0].from,
      files: facet.each ? part.files.filter(({ isCommitted }) => isCommitted).length : undefined,
      episodes: joined(stops, ({ subject }) => subject).map(({ subject, file, from, to }) => ({
        facet: subject,
        file: file && checkout.relative(file),
        from,
        to: to <= until ? to : null,
      })),
    });
  }
  return {
    since: since ?? Math.min(until, ...facets.map(({ begins }) => begins)),
    until,
    facets,
    skipped: [...skipped, ...rulesLeftOut(policy)],
  };
}

export function describeRule(rule: Schedule | number): string {
  return typeof rule === 'number'
    ? formatDuration(rule)
    : `${rule.cron} ${rule.timezone} + ${formatDuration(rule.grace)}`;
}
