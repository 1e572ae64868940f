import { problem, type Problem, type Result } from '../../findings/problem.js';
import { isVersion, type Version } from '../../findings/run-record.js';
import { checkContract } from '../../formats/contract.js';
import type { Document } from '../../formats/documents.js';
import { formatOf } from '../../formats/index.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { isObject } from '../../util/values.js';
import { bareHash, readHash } from '../hashes.js';
import { emptyManifest, type ManifestEntry, type ManifestFormat } from '../manifest.js';
import { checkVersion, checkVersionOfUnnamed, UNNAMED_FAMILY } from '../versions.js';
import { instantOf } from './dates.js';

/** A manifest that schemas/manifest.schema.json has accepted. */
interface NativeManifest {
  manifest_version: Version;
  schema_version_emitted: Version;
  artifact_family?: string;
  run_id?: Version | null;
  created_at?: string;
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
      [typeof artifact_family === 'string' ? artifact_family : UNNAMED_FAMILY]: schema_version_emitted,
    };
    return Object.fromEntries(Object.entries(seen).filter((entry): entry is [string, Version] => isVersion(entry[1])));
  },

  read(document, upstream) {
    const { file, placeOf } = document;
    const manifest = document.value as NativeManifest;
    const unreadable = checkVersion(upstream, 'manifest', manifest.manifest_version, () => placeOf('manifest_version'));
    if (unreadable.length === 0) unreadable.push(...checkContract(document, contracts.manifest, 'manifest'));
    if (unreadable.length > 0) return emptyManifest(file, unreadable);

    const { artifact_family: family, schema_version_emitted: version, hashes, counts } = manifest;
    const versionPlace = () => placeOf('schema_version_emitted');
    const unsupported = family
      ? checkVersion(upstream, family, version, versionPlace)
      : checkVersionOfUnnamed(upstream, version, versionPlace);
    const hash = readHash(hashes.data_hash, hashes.hash_alg, () => placeOf('hashes'));
    const timeRange = readTimeRange(manifest, document);
    const lineEnding = hashes.canonicalization?.toLowerCase() === 'lf' ? '\n' : undefined;
    const entry: ManifestEntry = {
      paths: [manifest.data_path],
      place: () => placeOf('data_path'),
      schema: { family, version },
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
        place: () => placeOf('inputs', index),
      })),
      problems: [
        ...unsupported,
        ...(upstream.strict ? checkContract(document, contracts.strictManifest, 'manifest') : []),
        ...[hash.problem, timeRange.problem].filter((found) => found !== undefined),
        ...judgeDate(manifest, document),
        ...judgeCounts(manifest, document),
        ...judgeCompleteness(manifest, document),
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
  const message = `${file}: min_ts and max_ts must both be timestamps, or both null`;
  return { problem: problem('type/timestamp', message, placeOf('time_range')) };
}

function judgeDate({ created_at }: NativeManifest, { file, placeOf }: Document): Problem[] {
  if (created_at === undefined || instantOf(created_at) !== undefined) return [];
  return [problem('type/timestamp', `${file}: created_at is not an unambiguous timestamp`, placeOf('created_at'))];
}

function judgeCounts({ counts, data_path }: NativeManifest, { file, placeOf }: Document): Problem[] {
  const { records_total: total, records_valid: valid = null, records_invalid: invalid = null } = counts;
  if (total === null) {
    const message = `${file}: counts.records_total is null, and the records of ${data_path} can be counted`;
    return formatOf(data_path).isCountRequired ? [problem('field/missing', message, placeOf('counts'))] : [];
  }
  const sum = (valid ?? 0) + (invalid ?? 0);
  if (valid === null || invalid === null ? sum <= total : sum === total) return [];
  const declared = { records_total: total, records_valid: valid, records_invalid: invalid };
  const message = `${file} declares ${total} records, but ${valid ?? 'no'} valid and ${invalid ?? 'no'} invalid`;
  const details = { manifest_path: file, declared_counts: declared };
  return [problem('closure/counters', message, { ...placeOf('counts'), details })];
}

function judgeCompleteness({ integrity, data_path }: NativeManifest, { file, placeOf }: Document): Problem[] {
  const hasFailed = /^(invalid|fail(ed|ure)?|error)$/i.test(integrity?.validation_status ?? '');
  if (integrity?.complete !== false && !hasFailed) return [];
  const message = `${file} says that ${data_path} ${hasFailed ? 'failed validation' : 'is not complete'}`;
  return [problem('integrity/incomplete', message, { ...placeOf('integrity'), details: { manifest_path: file } })];
}
