// The rules that history alone cannot answer.
import type { Replay } from '../../findings/replay.js';
import type { Policy } from '../../policy/policy.js';
import { hasRules } from '../../policy/record-rules.js';
import { listed } from '../../util/text.js';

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
  const ofUpstreams = upstreams.flatMap(({ name, optional, manifests, covers, records, ledger }) =>
    thoseSet(name, {
      optional,
      manifests: manifests.length,
      covers: covers.length,
      records: hasRules(records),
      ledger,
    }),
  );
  const sections = {
    stages: stages.length,
    publications: publications.length,
    waivers: waivers.length,
  };
  return [...ofFacets, ...ofUpstreams, ...thoseSet('policy', sections)];
}

function thoseSet(subject: string, rules: Record<string, unknown>): Replay['skipped'] {
  const names = Object.keys(rules).filter((name) => rules[name]);
  return names.length > 0 ? [{ subject, rule: listed(names) }] : [];
}
