import satisfies from 'semver/functions/satisfies.js';
import { problem, type Place, type Problem } from '../findings/problem.js';
import type { Version } from '../findings/run-record.js';
import { listed } from '../findings/wording.js';
import type { Upstream } from '../policy/policy.js';

export function isVersion(value: unknown): value is Version {
  return typeof value === 'string' || typeof value === 'number';
}

/** A family that `schema-versions` does not list takes any version. */
export function checkVersion(upstream: Upstream, family: string, version: unknown, place: () => Place): Problem[] {
  const supported = upstream.schemaVersions.get(family);
  if (supported === undefined || !isVersion(version)) return [];
  const isRange = typeof supported === 'string';
  if (isRange ? satisfies(asSemver(version), supported) : supported.map(String).includes(String(version))) return [];
  const message = `${place().file} has ${family} version ${version}; the policy accepts ${isRange ? supported : listed(supported)}`;
  const details = { artifact_family: family, schema_version_seen: version, schema_version_supported: supported };
  return [problem('unsupported/version', message, { ...place(), details })];
}

/** `2` and `2.1` stand for `2.0.0` and `2.1.0`. */
function asSemver(version: Version): string {
  const text = String(version);
  return /^v?\d+(\.\d+)?$/.test(text) ? `${text}.0.0`.split('.', 3).join('.') : text;
}
