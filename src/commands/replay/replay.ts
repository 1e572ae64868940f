import type { Replay } from '../../findings/replay.js';
import type { Band } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import { readPage, type Page } from '../../git/page.js';
import type { Repository } from '../../git/repository.js';
import type { Facet, Policy, Schedule } from '../../policy/policy.js';
import { Essence } from '../../series/essence.js';
import { findFacetFiles } from '../../series/facet-files.js';
import type { FacetScope } from '../../series/facet-scope.js';
import { Searchers } from '../../series/searcher.js';
import { listedPaths, type Selection } from '../../series/selection.js';
import { dateEras, erasOf, stepsByFile, stepsOf } from '../../series/timeline.js';
import type { Checkout } from '../../sources/checkout.js';
import { byText } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import { episodesOf, type Past } from './episodes.js';
import { obstacleTo, rulesLeftOut } from './not-replayed.js';

interface ReplayContext {
  checkout: Checkout;
  repository: Repository;
  band: (own?: number) => Band;
  /** Default: the start of history. */
  since?: number;
  until: number;
}

interface Subject {
  facet: Facet;
  scope: FacetScope;
  selection: Selection;
}

/**
 * When the policy's freshness rules would have stopped the line. It reads history once, and judges as the guard does.
 */
export async function replay(policy: Policy, context: ReplayContext): Promise<Replay> {
  const { checkout, repository, band, since, until } = context;
  if (policy.facets.length === 0) {
    throw new UsageError(
      'There is nothing to replay: the policy has no facets. Run "stopline init", or give --facets.',
    );
  }

  const subjects: Subject[] = [];
  const skipped: Replay['skipped'] = [];
  const skip = ({ name }: Facet, why: string) => skipped.push({ subject: name, rule: `everything, since ${why}` });
  for (const found of await findFacetFiles(policy.facets, checkout, () => Promise.resolve(repository))) {
    const obstacle = obstacleTo(found, repository);
    if (obstacle !== undefined) skip(found.facet, obstacle);
    else if (found.unavailable === undefined)
      subjects.push(...found.parts.map(({ selection }) => ({ ...found, selection })));
  }

  await repository.store.reachEverything();
  const paths = subjects.flatMap(({ selection }) => selection.roots);
  const page = await readPage(repository.store, { tips: [repository.head], paths });
  const pasts = subjects.map((subject) => pastOf(subject, page, context));
  const timelines = pasts.flatMap(({ units }) => units);
  await dateEras(timelines, page, await new Searchers().for(repository));

  const facets = pasts.flatMap((past) => {
    const { facet, units } = past;
    const [first] = past.eras;
    if (!first) {
      skip(facet, 'it never had a file for each of its paths');
      return [];
    }
    const rule = facet.schedule ?? band(facet.maxAge).ms;
    const episodes = episodesOf(past, rule)
      .filter(({ from, to }) => from < until && to > (since ?? -Infinity))
      .map((episode) => ({ ...episode, to: episode.to <= until ? episode.to : null }));
    const files = facet.each ? units.filter(({ eras }) => eras.at(-1)?.hasFiles).length : undefined;
    return { name: facet.name, rule: describeRule(rule), begins: first.from, files, episodes };
  });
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

function pastOf({ facet, scope, selection }: Subject, page: Page, { repository, checkout }: ReplayContext): Past {
  const steps = stepsOf(page, repository.head, selection);
  const eras = erasOf(steps, scope.demands);
  const essence = facet.ignoreFields.length > 0 ? new Essence(repository, facet.ignoreFields) : undefined;
  if (!facet.each) return { facet, eras, units: [{ target: { selection, essence }, eras }] };
  const units = [...stepsByFile(steps)].map(([path, own]) => {
    const target = { selection: listedPaths([path]), essence };
    return { file: checkout.relative(scope.nameOf(path)), target, eras: erasOf(own, [target.selection]) };
  });
  return { facet, eras, units: units.sort((a, b) => byText(a.file, b.file)) };
}
