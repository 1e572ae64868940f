// What a healthy producer leaves behind, with every field of the full contract. A test overrides what it breaks.
import { hoursAgo } from './clock.js';
import { jsonl, sha256 } from './data.js';

export const RUN = 'runs/latest.json';
export const MANIFEST = 'bus/manifest/events.json';
export const DATA = 'bus/daily/events.jsonl';

const RECORDS = [
  { id: 'a', at: '2026-06-10T08:00:00Z' },
  { id: 'b', at: '2026-06-10T09:00:00Z' },
  { id: 'c', at: '2026-06-10T10:00:00Z' },
];
export const CONTENT = jsonl(RECORDS);

/** A run that ended an hour ago, with the stages fetch and parse, and no inputs or outputs. */
export function runRecord(overrides = {}) {
  const { errors = [], warnings = [], counters } = overrides;
  return {
    run_record_version: 1,
    run_id: 'run-7',
    created_at: hoursAgo(2),
    completed_at: hoursAgo(1),
    status: 'success',
    project: { project_id: 'feeds', project_name: 'Feeds' },
    entrypoint: 'ingest',
    stages: [stage('fetch'), stage('parse')],
    inputs: [],
    outputs: [],
    schema_versions: { read: {}, written: { event_bus: 'event.v1' } },
    errors,
    warnings,
    environment: {
      os: 'linux',
      arch: 'x64',
      toolchain: { python: '3.13' },
      git: { commit: null, dirty: false },
      config_fingerprint: 'c0ffee',
    },
    ...overrides,
    // Counters are merged, and the two that count lists follow those lists.
    counters: {
      files_seen: 1,
      files_processed: 1,
      files_skipped: 0,
      records_seen: 3,
      records_processed: 3,
      records_skipped: 0,
      artifacts_written: 1,
      errors_count: errors.length,
      warnings_count: warnings.length,
      ...counters,
    },
  };
}

export function stage(name, status = 'success', overrides = {}) {
  const times = { started_at: hoursAgo(2), completed_at: hoursAgo(1) };
  return { stage: name, status, ...times, counters: {}, warnings: [], errors: [], evidence: [], ...overrides };
}

export function input(overrides = {}) {
  return {
    name: 'pages',
    artifact_family: 'raw',
    path: 'bus/raw/pages.jsonl',
    manifest_path: null,
    data_hash: null,
    schema_version: null,
    required: true,
    resolution: 'present',
    ...overrides,
  };
}

export function output(content = CONTENT, overrides = {}) {
  return {
    name: 'events',
    artifact_family: 'event_bus',
    path: DATA,
    manifest_path: MANIFEST,
    data_hash: sha256(content),
    schema_version: 'event.v1',
    required: true,
    promotion_status: 'promoted',
    ...overrides,
  };
}

export function warning(type, overrides = {}) {
  return { warning_id: 'w1', type, stage: 'fetch', message: 'Noted', recorded_at: hoursAgo(1), ...overrides };
}

const DETAILS = {
  INPUT_MISSING: {
    input_name: 'pages',
    expected_path: 'bus/raw/pages.jsonl',
    expected_manifest_path: null,
    resolution: 'missing',
  },
  SCHEMA_MISMATCH: {
    artifact_family: 'raw',
    schema_version_supported: ['raw.v1'],
    validation_error_summary: 'id is absent',
    sample_evidence: ['bus/raw/pages.jsonl:4'],
  },
  INTEGRITY_MISMATCH: {
    manifest_path: 'bus/raw/pages.manifest.json',
    observed_hash: sha256('observed'),
    declared_hash: sha256('declared'),
    observed_counts: { records: 2 },
    declared_counts: { records: 3 },
  },
  STORAGE_UNAVAILABLE: { storage_kind: 's3', storage_location: 'feeds', operation: 'read', retryable: true },
  MODEL_FAILURE: { selection_manifest_refs: ['bus/selection.json'], retryable: true },
  PUBLISH_FAILURE: {
    publish_target: 'site',
    staging_path: 'staging',
    intended_promoted_path: 'public',
    promotion_status: 'staged',
  },
};

/** An error with all that its class requires. */
export function recordedError(type, overrides = {}) {
  return {
    error_id: 'e1',
    type,
    stage: type === 'PUBLISH_FAILURE' ? 'publish' : 'parse',
    message: 'It broke',
    details: { ...DETAILS[type] },
    evidence: [{ kind: 'log', path: 'logs/run.log' }],
    remediation_hint: 'Ask the feeds team.',
    severity: 'error',
    recorded_at: hoursAgo(1),
    ...overrides,
  };
}

/** A run that failed with this one error, and keeps to the contract. */
export function failedRun(error, overrides = {}) {
  return runRecord({
    status: 'error',
    stages: [stage('fetch'), stage(error.stage ?? 'parse', 'error', { errors: [error.error_id] })],
    inputs: error.type === 'INPUT_MISSING' ? [input({ resolution: 'missing' })] : [],
    errors: [error],
    ...overrides,
  });
}

/** The manifest of some content, counted as JSONL. `counts` and `hashes` are merged; a new total is all valid. */
export function manifest(content = CONTENT, overrides = {}) {
  const lines = String(content).split('\n');
  const total = overrides.counts?.records_total ?? lines.filter((line) => line.trim() !== '').length;
  return {
    manifest_version: 1,
    schema_version_emitted: 'event.v1',
    artifact_family: 'event_bus',
    artifact_kind: 'daily',
    producer: 'ingest',
    producer_version: '1.0.0',
    run_id: 'run-7',
    created_at: hoursAgo(1),
    data_path: DATA,
    manifest_path: MANIFEST,
    byte_size: Buffer.byteLength(content),
    time_range: { min_ts: null, max_ts: null },
    inputs: [],
    integrity: { complete: true, validation_status: 'passed' },
    ...overrides,
    counts: { records_total: total, records_valid: total, records_invalid: 0, records_dropped: 0, ...overrides.counts },
    hashes: { data_hash: sha256(content), hash_alg: 'sha256', canonicalization: 'none', ...overrides.hashes },
  };
}

/** For `repo.write`: a data file, its manifest, and the run that promoted it. */
export function upstreamFiles({ content = CONTENT, run = {}, manifest: declared = {} } = {}) {
  return {
    [DATA]: content,
    [MANIFEST]: manifest(content, declared),
    [RUN]: runRecord({ outputs: [output(content)], ...run }),
  };
}

/** For `repo.policy`: one upstream, named ingest, that reads those files. Set a key to undefined to leave it out. */
export function upstreamPolicy(settings = {}) {
  return { upstreams: { ingest: { 'run-records': 'runs/*.json', manifests: 'bus/manifest/*.json', ...settings } } };
}
