// The rules that history alone cannot answer.
import type { Replay } from '../../findings/replay.js';
import type { Repository } from '../../git/repository.js';
import type { Policy } from '../../policy/policy.js';
import type { FacetFiles } from '../../series/facet-files.js';
import { listed } from '../../util/text.js';

/** Why a whole facet cannot be replayed, if it cannot. */
export function obstacleTo(found: FacetFiles, repository: Repository): string | undefined {
  if (found.unavailable !== undefined) return found.unavailable;
  if (found.facet.dated) return 'its paths change with the day';
  if (found.parts.some((part) => part.repository !== repository)) return 'it lies in a submodule (replay it there)';
  return undefined;
}

export function rulesLeftOut({ facets, stages, upstreams, publications, waivers }: Policy): Replay['skipped'] {
  const ofFacets = facets.flatMap(({ name, heartbeat, uncommitted, records, optional }) =>
    thoseSet(name, {
      heartbeat,
      uncommitted,
      optional,
      'records.max-age': records && records.maxAge,
      'records.span': records && records.span,
    }),
  );
  const sections = {
    stages: stages?.expected.length,
    upstreams: upstreams.length,
    publications: publications.length,
    waivers: waivers.length,
  };
  return [...ofFacets, ...thoseSet('policy', sections)];
}

function thoseSet(subject: string, rules: Record<string, unknown>): Replay['skipped'] {
  const names = Object.keys(rules).filter((name) => rules[name]);
  return names.length > 0 ? [{ subject, rule: listed(names) }] : [];
}
