import satisfies from 'semver/functions/satisfies.js';
import { problem, type Place, type Problem } from '../findings/problem.js';
import { isVersion, type Version } from '../findings/run-record.js';
import type { Upstream } from '../policy/policy.js';
import { listed } from '../util/text.js';

/** The family of data whose manifest names none. */
export const UNNAMED_FAMILY = 'data';

export function isFamilyOfData(family: string): boolean {
  return !/^(run_record|manifest|dbt_\w+)$/.test(family);
}

/** A family that `schema-versions` does not list takes any version. */
export function checkVersion(upstream: Upstream, family: string, version: unknown, place: () => Place): Problem[] {
  const supported = upstream.schemaVersions.get(family);
  if (supported === undefined || !isVersion(version)) return [];
  const isRange = typeof supported === 'string';
  const isAccepted = isRange
    ? satisfies(asSemver(version), supported)
    : supported.map(String).includes(String(version));
  if (isAccepted) return [];
  const message = `${place().file} has ${family} version ${version}; the policy accepts ${isRange ? supported : listed(supported)}`;
  const details = { artifact_family: family, schema_version_seen: version, schema_version_supported: supported };
  return [problem('unsupported/version', message, { ...place(), details })];
}

/** Leaving the family out must not be a way round the policy, so such data has to suit one of the families listed. */
export function checkVersionOfUnnamed(upstream: Upstream, version: Version, place: () => Place): Problem[] {
  const listedFamilies = [...upstream.schemaVersions.keys()].filter(isFamilyOfData);
  const families = listedFamilies.includes(UNNAMED_FAMILY) ? [UNNAMED_FAMILY] : listedFamilies;
  const refusals = families.flatMap((family) => checkVersion(upstream, family, version, place));
  if (families.length === 0 || refusals.length < families.length) return [];
  const message = `${place().file} has no artifact_family, and the policy does not accept its version ${version} for ${listed(families)}`;
  return refusals.slice(0, 1).map((refusal) => ({ ...refusal, message }));
}

/** `2` and `2.1` stand for `2.0.0` and `2.1.0`. */
function asSemver(version: Version): string {
  const text = String(version);
  return /^v?\d+(\.\d+)?$/.test(text) ? `${text}.0.0`.split('.', 3).join('.') : text;
}
