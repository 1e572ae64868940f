import { checkContract } from '../../checkout/contract.js';
import type { Document } from '../../checkout/documents.js';
import { problem, type Problem, type Result } from '../../findings/problem.js';
import type { Version } from '../../findings/run-record.js';
import { isObject } from '../../policy/values.js';
import { formatOf } from '../../records/format.js';
import { bareHash, emptyManifest, readHash, type ManifestEntry, type ManifestFormat } from '../manifest.js';
import { validateManifest, validateStrictManifest } from '../validators.generated.cjs';
import { checkVersion, isVersion } from '../versions.js';
import { instantOf } from './dates.js';

/** A manifest that schemas/manifest.schema.json has accepted. */
interface NativeManifest {
  manifest_version: Version;
  schema_version_emitted: Version;
  artifact_family?: string;
  run_id?: Version | null;
  data_path: string;
  byte_size?: number;
  counts: { records_total: number | null; records_valid?: number | null; records_invalid?: number | null };
  time_range?: { field?: string | null; min_ts?: Version | null; max_ts?: Version | null } | null;
  hashes: { data_hash: string; hash_alg: string; canonicalization?: string | null };
  inputs?: { path: string; data_hash?: string | null; optional?: boolean }[];
  integrity?: { complete?: boolean; validation_status?: string | null };
}

export const nativeManifest: ManifestFormat = {
  recognises: (value) => isObject(value) && 'manifest_version' in value,

  versionsOf(value) {
    const { manifest_version, artifact_family, schema_version_emitted } = value as Record<string, unknown>;
    const seen = {
      manifest: manifest_version,
      [typeof artifact_family === 'string' ? artifact_family : 'data']: schema_version_emitted,
    };
    return Object.fromEntries(Object.entries(seen).filter((entry): entry is [string, Version] => isVersion(entry[1])));
  },

  read(document, upstream) {
    const { file, placeOf } = document;
    const manifest = document.value as NativeManifest;
    const unreadable = checkVersion(upstream, 'manifest', manifest.manifest_version, () => placeOf('manifest_version'));
    if (unreadable.length === 0) unreadable.push(...checkContract(document, validateManifest, 'manifest'));
    if (unreadable.length > 0) return emptyManifest(file, unreadable);

    const { artifact_family: family, hashes, counts } = manifest;
    const unsupported = checkVersion(upstream, family ?? '', manifest.schema_version_emitted, () =>
      placeOf('schema_version_emitted'),
    );
    const hash = readHash(hashes.data_hash, hashes.hash_alg, () => placeOf('hashes'));
    const timeRange = readTimeRange(manifest, document);
    const lineEnding = hashes.canonicalization?.toLowerCase() === 'lf' ? '\n' : undefined;
    const entry: ManifestEntry = {
      paths: [manifest.data_path],
      place: () => placeOf('data_path'),
      family,
      hash: hash.value && { hex: hash.value.hex, method: { ...hash.value.method, lineEnding } },
      size: manifest.byte_size,
      count: counts.records_total ?? undefined,
      timeRange: timeRange.value,
      isSealed: unsupported.length > 0,
    };
    return {
      ...emptyManifest(file),
      base: 'working-directory',
      entries: [entry],
      runId: manifest.run_id?.toString(),
      inputs: (manifest.inputs ?? []).map(({ path, data_hash, optional = false }, index) => ({
        path,
        hash: data_hash ? bareHash(data_hash) : undefined,
        isOptional: optional,
        place: placeOf('inputs', index),
      })),
      problems: [
        ...unsupported,
        ...(upstream.strict ? checkContract(document, validateStrictManifest, 'manifest') : []),
        ...[hash.problem, timeRange.problem].filter((found) => found !== undefined),
        ...contradictions(manifest, document),
      ],
    };
  },
};

function readTimeRange(
  { time_range }: NativeManifest,
  { file, placeOf }: Document,
): Result<ManifestEntry['timeRange']> {
  const ends = [time_range?.min_ts ?? null, time_range?.max_ts ?? null];
  if (ends.every((end) => end === null)) return { value: undefined };
  const [min, max] = ends.map(instantOf);
  if (min !== undefined && max !== undefined) return { value: { field: time_range?.field ?? undefined, min, max } };
  return {
    problem: problem(
      'type/timestamp',
      `${file}: min_ts and max_ts must both be timestamps, or both null`,
      placeOf('time_range'),
    ),
  };
}

function contradictions({ counts, integrity, data_path }: NativeManifest, { file, placeOf }: Document): Problem[] {
  const { records_total: total, records_valid: valid, records_invalid: invalid } = counts;
  const found: Problem[] = [];
  if (total === null && formatOf(data_path)) {
    found.push(
      problem(
        'field/missing',
        `${file}: counts.records_total is null, and the records of ${data_path} can be counted`,
        placeOf('counts'),
      ),
    );
  }
  if (
    typeof total === 'number' &&
    typeof valid === 'number' &&
    typeof invalid === 'number' &&
    total !== valid + invalid
  ) {
    const details = {
      manifest_path: file,
      declared_counts: { records_total: total, records_valid: valid, records_invalid: invalid },
    };
    found.push(
      problem('closure/counters', `${file} declares ${total} records, but ${valid} valid and ${invalid} invalid`, {
        ...placeOf('counts'),
        details,
      }),
    );
  }
  const hasFailed = /^(invalid|fail(ed|ure)?|error)$/i.test(integrity?.validation_status ?? '');
  if (integrity?.complete === false || hasFailed) {
    const what = hasFailed ? 'failed validation' : 'is not complete';
    found.push(
      problem('integrity/incomplete', `${file} says that ${data_path} ${what}`, {
        ...placeOf('integrity'),
        details: { manifest_path: file },
      }),
    );
  }
  return found;
}
