import { problem, type Problem } from '../../findings/problem.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { checkVersion, isFamilyOfData } from '../../upstreams/versions.js';
import { listed } from '../../util/text.js';

/** A family under `schema-versions` that nothing has is a rule that cannot fail. Ask once all manifests are read. */
export function judgeFamilies({ upstream, runs: { runs, problems, inputs }, manifests }: UpstreamEvidence): Problem[] {
  // A run that failed, is not over or had nothing to do need not have written every family.
  const isWhole = runs.every(
    ({ status, isComplete, isUnderWay }) =>
      isComplete && !isUnderWay && status !== 'error' && status !== 'empty_success',
  );
  if (upstream.schemaVersions.size === 0 || problems.length > 0 || !isWhole) return [];
  const seen = new Set([
    ...[...inputs, ...manifests.inputs].flatMap(({ versions }) => Object.keys(versions)),
    ...runs.flatMap(({ families = [] }) => families),
  ]);
  const unnamed = manifests.inputs
    .flatMap(({ path, present }) => (present ? (manifests.get(path)?.entries ?? []) : []))
    .flatMap(({ schema, place }) => (schema && !schema.family ? { ...schema, place } : []));
  // Data with no family is of any that accepts its version.
  const hasUnnamed = (family: string) =>
    isFamilyOfData(family) &&
    unnamed.some(({ version, place }) => checkVersion(upstream, family, version, place).length === 0);
  const known = seen.size > 0 ? `It has ${listed([...seen], 10)}` : 'It declares no versions';
  return [...upstream.schemaVersions.keys()]
    .filter((family) => !seen.has(family) && !hasUnnamed(family))
    .map((family) =>
      problem(
        'structure/unknown-family',
        `Nothing from ${upstream.name} has the family ${family}, which schema-versions lists. ${known}`,
        {
          ...upstream.placeOf('schema-versions', family),
          details: { artifact_family: family, schema_version_supported: upstream.schemaVersions.get(family) },
        },
      ),
    );
}
