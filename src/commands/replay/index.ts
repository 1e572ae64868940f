import type { Replay, Incident } from '../../findings/replay.js';
import type { AgeLimit, GuardId } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import { formatOf } from '../../formats/index.js';
import { causeOf } from '../../git/unavailable.js';
import { contentEras } from '../../guards/content/eras.js';
import { ruledAmong } from '../../guards/content/whole-file-rules.js';
import { facetEras, fileEras, ownSpans } from '../../guards/freshness/eras.js';
import { resolveAgeLimit } from '../../policy/age-limit.js';
import type { Policy, Schedule, Facet, Upstream } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { selectSubjects } from '../../policy/subjects.js';
import type { Rulebook } from '../../profile/rulebook.js';
import { type Era, joined, spansOf } from '../../series/eras.js';
import { type FacetPart, findFacetFiles, isEmptyRemainder } from '../../series/facet-files.js';
import { statesOfFiles } from '../../series/file-states.js';
import { formatDuration } from '../../util/time.js';
import { readingTools } from '../check/run-guards.js';
import { loadPolicy } from '../load-policy.js';
import type { Invocation, Session } from '../session.js';
import { readHistory, withHistory } from '../with-history.js';
import { incidentsOf } from './incidents.js';
import { rulesLeftOut } from './not-replayed.js';
import { recordCounts } from './record-counts.js';
import { skipWithinDays } from './sampling.js';

export interface ReplayOptions {
  /** Default: the start of history. */
  since?: number;
  /** Default: now. */
  until?: number;
  everyVersion?: boolean;
  countRecords?: boolean;
}

export function replayPolicy(invocation: Invocation, options: ReplayOptions): Promise<Replay> {
  return withHistory(invocation, async (session) =>
    replay(session, selectSubjects(await loadPolicy(session), session.settings.get('subjects')), options),
  );
}

/** When the policy would have stopped the line. It asks the guards' own checks about each state of the branch. */
export async function replay(
  session: Session,
  policy: Policy,
  { since, until = session.now, everyVersion, countRecords }: ReplayOptions,
): Promise<Replay> {
  const { checkout, settings, now } = session;
  if (since !== undefined && since >= until)
    throw new UsageError(`--since must lie ${until === session.now ? 'in the past' : 'before --until'}.`);
  const recorded = policy.upstreams.filter(({ runRecords }) => runRecords.length > 0);
  if (policy.facets.length + recorded.length === 0) {
    throw new UsageError(
      'There is nothing to replay: the policy has no facets and no run records. Run "stopline init", or give --facets.',
    );
  }

  session.onProgress?.('Replaying history');
  const skipped: Replay['skipped'] = [];
  const skip = (subject: string, why: string) => skipped.push({ subject, rule: `everything, since ${why}` });
  const all = (await findFacetFiles(policy.facets, session.repositories)).filter((found) => !isEmptyRemainder(found));
  const subjects = all.flatMap((found) => {
    if (found.unavailable !== undefined) skip(found.facet.name, found.unavailable);
    else if (found.facet.dated) skip(found.facet.name, 'its paths change with the day');
    else return found;
    return [];
  });
  // Outside any repository there is nothing to replay, unless run records tell their own past.
  if (subjects.length + recorded.length === 0 && all.every(({ unavailable }) => unavailable))
    await session.repository();
  const { profiler, rulebook } = readingTools(session);
  for (const { facet, parts } of subjects) for (const part of parts) await addRules(facet, part, rulebook);
  const history = await readHistory(
    subjects.flatMap(({ parts }) => parts),
    { checkout, profiler, now },
  );

  const isChosen = (guard: GuardId) => settings.get('guards')?.includes(guard) ?? true;
  const spansFor = (eras: Era[][]) => spansOf(eras, history, since ?? -Infinity, until);
  const facets: Replay['facets'] = [];
  const incidents: Incident[][] = [];
  let versionsSkipped = 0;
  for (const { facet, scope, parts } of subjects) {
    const { name, records } = facet;
    const ageLimit = resolveAgeLimit(settings, policy, facet.maxAge);
    const replayed = parts.map((part) => ({ facet, scope, past: history.of(part), ageLimit }));
    const pasts = replayed.map(({ past }) => past);
    const whole = facetEras(replayed);
    if (!whole[0]) {
      skip(name, 'it never had a file for each of its paths');
      continue;
    }
    if (records && !everyVersion)
      for (const past of pasts) versionsSkipped += await skipWithinDays(past, since ?? -Infinity);
    const held = replayed.map((own) => ({ ...own, states: statesOfFiles(own.past.timeline) }));
    if (records && isChosen('content')) {
      const eras = held.flatMap(({ past, states }) => contentEras(name, records, past, states));
      incidents.push(incidentsOf(name, 'content', await spansFor(eras), until, pasts));
    }
    const hasAge = isChosen('freshness') && !facet.isRemainder;
    const ages = hasAge ? await spansFor([whole]) : [];
    if (hasAge) ages.push(...ownSpans(await spansFor(held.flatMap((own) => fileEras(own, own.states))), ages));
    incidents.push(incidentsOf(name, 'freshness', ages, until, pasts));

    const stale = ages.filter(({ problem }) => problem.severity === 'error');
    facets.push({
      name,
      rule: facet.isRemainder ? 'none' : describeRule(facet.schedule ?? ageLimit),
      begins: whole[0].from,
      files: parts.flatMap(({ files }) => files).filter(({ isCommitted }) => isCommitted).length,
      records: countRecords && records ? await recordCounts(held, history, since ?? -Infinity) : undefined,
      episodes: joined(stale, ({ subject }) => subject).map(({ subject, from, to }) => ({
        facet: subject,
        from,
        to: to <= until ? to : null,
      })),
    });
  }

  const upstreams: Replay['upstreams'] = [];
  for (const upstream of isChosen('run-record') ? recorded : []) {
    const { name } = upstream;
    const ageLimit = (own?: Upstream['maxAge']) => resolveAgeLimit(settings, policy, own);
    const { runEras } = await import('../../guards/run-record/eras.js');
    const { withPastRecords } = await import('./past-records.js');
    await withPastRecords(upstream, session, async (records, past) => {
      const eras = runEras(records, upstream, { checkout, ageLimit, past });
      if (!eras[0]) return void skip(name, 'it has no run record');
      upstreams.push({ name, rule: describeRule(ageLimit(upstream.maxAge)), begins: eras[0].from });
      incidents.push(incidentsOf(name, 'run-record', await spansFor([eras]), until));
    }).catch((error: unknown) => skip(name, causeOf(error)));
  }
  return {
    since: since ?? Math.min(until, ...[...facets, ...upstreams].map(({ begins }) => begins)),
    until,
    facets,
    upstreams,
    incidents: incidents.flat().sort((a, b) => a.from - b.from),
    versionsSkipped,
    skipped: [...skipped, ...rulesLeftOut(policy)],
  };
}

/** `check` holds only the present version to the record rules. A replay holds each. */
async function addRules({ records, placeOf }: Facet, part: FacetPart, rulebook: Rulebook): Promise<void> {
  if (!records || !hasRules(records)) return;
  // The file that a span points into is only at hand as it is now.
  const rules = await rulebook.compile({ ...records, span: undefined }, placeOf('records', 'schema'));
  const ruled = new Set(ruledAmong(part.files, records).map(({ file }) => formatOf(file).records));
  const { planOf } = part;
  part.planOf = (path) => ({ ...planOf(path), rules: ruled.has(formatOf(path).records) ? rules : undefined });
}

function describeRule(rule: Schedule | AgeLimit): string {
  if ('cron' in rule) return `${rule.cron} ${rule.timezone} + ${formatDuration(rule.grace)}`;
  return rule.isAuto ? 'auto' : formatDuration(rule.ms);
}
