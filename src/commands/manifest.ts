import type { Problem } from '../findings/problem.js';
import { UsageError } from '../findings/usage-error.js';
import { VERSION } from '../findings/version.js';
import { readDocument } from '../formats/documents.js';
import { formatOf, hasFields } from '../formats/index.js';
import { rulesUnchecked } from '../guards/content/whole-file-rules.js';
import { Profiler } from '../profile/profiler.js';
import { RuleMaker } from '../profile/rulebook.js';
import contracts from '../schemas/contracts.generated.cjs';
import type { Checkout } from '../sources/checkout.js';
import { formatInstant } from '../util/time.js';
import { valueAt } from '../util/values.js';
import { notWritten, writeJson } from './write-file.js';

export const MANIFEST_SUFFIX = '.manifest.json';

export interface ManifestOptions {
  family?: string;
  schemaVersion?: string;
  timeField?: string;
  /** A JSON pointer to the array of records. */
  at?: string;
  runId?: string;
  /** The manifests of what the data was made from. */
  input?: string[];
}

/** Writes a full native manifest beside a data file. A damaged file gets none, since the manifest would call it valid. */
export async function writeManifest(
  written: string,
  options: ManifestOptions,
  { checkout, now }: { checkout: Checkout; now: number },
): Promise<{ manifest: string; problems: Problem[] }> {
  const { family = 'data', schemaVersion = '1', timeField, at, runId, input = [] } = options;
  const file = checkout.locate(written);
  const dataPath = checkout.relative(file);
  const manifest = dataPath + MANIFEST_SUFFIX;
  const { value: source, problem: unopened } = checkout.files.open(file);
  if (unopened) throw new UsageError(`${unopened.message}.`);
  if (timeField !== undefined && !hasFields(file))
    throw new UsageError(`${dataPath} has no records with fields, so it has no time field.`);

  const inputs = [...new Set(input.map((name) => checkout.locate(name)))].map((name) => {
    if (name === file + MANIFEST_SUFFIX) throw new UsageError(`--input: ${manifest} cannot be made from itself.`);
    return linkTo(name, checkout);
  });
  const rules = timeField === undefined ? [] : [await new RuleMaker().make({ timestamp: timeField })];
  const profile = await new Profiler().profileOne({ source, plan: { hash: { algorithm: 'sha256' }, rules, at } });
  const { hash, count = null, timeRange, absence, unread, problems } = profile;
  if (unread && (timeField ?? at)) return { manifest, problems: [rulesUnchecked(file, unread)] };
  if (absence) return { manifest, problems: [absence] };
  if (problems.length > 0) return { manifest, problems };

  try {
    writeJson(checkout.files.pathOf(file + MANIFEST_SUFFIX), {
      manifest_version: 1,
      artifact_family: family,
      artifact_kind: formatOf(file).records ? profile.format : 'file',
      schema_version_emitted: schemaVersion,
      producer: 'stopline',
      producer_version: VERSION,
      run_id: runId ?? null,
      created_at: formatInstant(now),
      data_path: dataPath,
      manifest_path: manifest,
      byte_size: source.size,
      counts: {
        records_total: count,
        records_valid: count,
        records_invalid: count === null ? null : 0,
        records_dropped: count === null ? null : 0,
      },
      time_range: {
        field: timeField ?? null,
        min_ts: timeRange ? formatInstant(timeRange.min) : null,
        max_ts: timeRange ? formatInstant(timeRange.max) : null,
      },
      hashes: { data_hash: hash, hash_alg: 'sha256', canonicalization: 'none' },
      inputs,
      integrity: { complete: true, validation_status: 'valid' },
    });
  } catch (error) {
    throw notWritten(manifest, error);
  }
  return { manifest, problems: [] };
}

/** What an input's manifest declares now, so that `check` can tell when it no longer does. */
function linkTo(file: string, checkout: Checkout) {
  const name = checkout.relative(file);
  const { value: document, problem: unread } = readDocument(checkout.files, file);
  if (unread?.class === 'INPUT_MISSING') throw new UsageError(`--input: ${unread.message}.`);
  if (!document || !contracts.manifest(document.value))
    throw new UsageError(`--input: ${name} is not a native manifest. Name a file such as FILE${MANIFEST_SUFFIX}.`);
  return {
    path: name,
    data_hash: valueAt(document.value, '/hashes/data_hash'),
    schema_version_emitted: valueAt(document.value, '/schema_version_emitted'),
  };
}
