import { deadlineAfter } from '../age/deadline.js';
import { findFacetFiles, type FacetFiles } from '../age/facet-files.js';
import { Searchers } from '../age/searcher.js';
import { readTimeline, type Era } from '../age/timeline.js';
import { unitsOf } from '../age/units.js';
import type { Checkout } from '../checkout/checkout.js';
import type { Episode, Replay } from '../findings/replay.js';
import type { Band } from '../findings/report.js';
import { UsageError } from '../findings/usage-error.js';
import { formatDuration, listed } from '../findings/wording.js';
import { readPage } from '../history/page.js';
import type { Repository } from '../history/repository.js';
import type { Facet, Policy, Schedule } from '../policy/policy.js';
import { CLOCK_TOLERANCE } from '../policy/time.js';

export interface ReplayContext {
  checkout: Checkout;
  repository: Repository;
  band: (own?: number) => Band;
  /** Default: the start of history. */
  since?: number;
  until: number;
}

/** When the policy's freshness rules would have stopped the line. It reads history once, and judges as the guard does. */
export async function replay(
  policy: Policy,
  { checkout, repository, band, since, until }: ReplayContext,
): Promise<Replay> {
  if (policy.facets.length === 0)
    throw new UsageError(
      'There is nothing to replay: the policy has no facets. Run "stopline init", or give --facets.',
    );
  const found = await findFacetFiles(policy.facets, checkout, () => Promise.resolve(repository));
  const skipped = found.flatMap((entry) =>
    whyNotReplayed(entry, repository).map((rule) => ({ subject: entry.facet.name, rule })),
  );
  const replayable = found.filter((entry) => whyNotReplayed(entry, repository).length === 0);

  await repository.store.reachEverything();
  const paths = replayable.flatMap((entry) =>
    entry.unavailable === undefined ? entry.parts.flatMap(({ selection }) => selection.roots) : [],
  );
  const page = await readPage(repository.store, { tips: [repository.head], paths });
  const subjects = replayable.flatMap((entry) => {
    if (entry.unavailable !== undefined) return [];
    const { facet, parts, scope } = entry;
    // Even where a path matches nothing today, it may have in the past.
    const units = unitsOf({ ...entry, scope: { ...scope, demands: [] } }, checkout, false);
    const files = parts.flatMap((part) => part.files.filter(({ isCommitted }) => isCommitted).map(({ path }) => path));
    return units.flatMap(({ name, pieces: [piece] }) =>
      piece
        ? [
            {
              name,
              facet,
              target: piece,
              files: facet.each ? piece.files.map(({ path }) => path) : files,
              demands: facet.each ? [piece.selection] : scope.demands,
            },
          ]
        : [],
    );
  });
  const timelines = await readTimeline(subjects, page, await new Searchers().for(repository));

  const facets = subjects.map(({ name, facet }, index) => {
    const eras = timelines[index] ?? [];
    const rule = facet.schedule ?? band(facet.maxAge).ms;
    const episodes = episodesOf(name, eras, rule).filter(
      ({ from, to }) => from < until && (to ?? Infinity) > (since ?? -Infinity),
    );
    const begins = eras[0]?.from ?? null;
    if (begins === null) skipped.push({ subject: name, rule: 'everything, since it never had a file' });
    return {
      name,
      rule: describeRule(rule),
      begins,
      episodes: episodes.map((episode) => ({
        ...episode,
        to: episode.to !== null && episode.to <= until ? episode.to : null,
      })),
    };
  });
  const first = facets.reduce((earliest, { begins }) => Math.min(earliest, begins ?? until), until);
  return {
    since: since ?? first,
    until,
    facets,
    skipped: [...skipped, ...policy.facets.flatMap(rulesLeftOut), ...otherSections(policy)],
  };
}

function episodesOf(facet: string, eras: Era[], rule: Schedule | number): Episode[] {
  const episodes: Episode[] = [];
  const add = (from: number, to: number) => {
    if (from >= to) return;
    const last = episodes.at(-1);
    const end = to === Infinity ? null : to;
    if (last?.to === from) last.to = end;
    else episodes.push({ facet, from, to: end });
  };
  eras.forEach(({ from, changedAt }, index) => {
    const to = eras[index + 1]?.from ?? Infinity;
    if (changedAt !== undefined) add(from, Math.min(to, changedAt - CLOCK_TOLERANCE));
    add(changedAt === undefined ? from : Math.max(from, deadlineAfter(changedAt, rule)), to);
  });
  return episodes;
}

export function describeRule(rule: Schedule | number): string {
  return typeof rule === 'number'
    ? formatDuration(rule)
    : `${rule.cron} ${rule.timezone} + ${formatDuration(rule.grace)}`;
}

function whyNotReplayed(entry: FacetFiles, repository: Repository): string[] {
  if (entry.unavailable !== undefined) return [`everything, since ${entry.unavailable}`];
  if (entry.facet.dated) return ['everything, since its paths change with the day'];
  return entry.parts.some((part) => part.repository !== repository)
    ? ['everything, since it lies in a submodule (replay it there)']
    : [];
}

/** These depend on more than commits. */
function rulesLeftOut({ name, heartbeat, uncommitted, records, optional }: Facet): Replay['skipped'] {
  const rules = Object.entries({
    heartbeat,
    uncommitted,
    optional,
    'records.max-age': records && records.maxAge,
  }).filter(([, isSet]) => isSet);
  return rules.length > 0 ? [{ subject: name, rule: listed(rules.map(([rule]) => rule)) }] : [];
}

function otherSections({ stages, upstreams, publications, waivers }: Policy): Replay['skipped'] {
  const sections = Object.entries({ stages: stages?.expected ?? [], upstreams, publications, waivers }).filter(
    ([, entries]) => entries.length > 0,
  );
  return sections.length > 0 ? [{ subject: 'policy', rule: listed(sections.map(([section]) => section)) }] : [];
}
