import { hoursAgo } from '../support/clock.js';
import { failedRun, MANIFEST, recordedError, RUN, runRecord, warning } from '../support/upstream.js';
import { repoWith } from './helpers.js';

const SECRET = 'ssn 078-05-1120';
const failing = (overrides, type = 'MODEL_FAILURE') => {
  const error = recordedError(type);
  return {
    files: { [RUN]: failedRun({ ...error, ...overrides, details: { ...error.details, ...overrides.details } }) },
  };
};
const dbt = (result) => ({
  metadata: { dbt_schema_version: 'https://schemas.getdbt.com/dbt/run-results/v6.json', generated_at: hoursAgo(1) },
  results: [{ unique_id: 'model.shop.orders', message: SECRET, compiled_code: SECRET, ...result }],
});
const lineage = {
  eventType: 'FAIL',
  eventTime: hoursAgo(1),
  producer: 'p',
  job: { name: 'load' },
  run: { runId: 'r', facets: { errorMessage: { message: SECRET } } },
};

test.each([
  ['a record that does not parse', { files: { [RUN]: `{"a": ${SECRET}}` } }],
  ['a status', { run: { status: SECRET } }],
  ['a time', { run: { completed_at: SECRET } }],
  ['a key that the contract does not name', { run: { status: 'error', [SECRET]: SECRET } }],
  [
    'free text for a reason code',
    {
      run: { status: 'partial_success', warnings: [warning(SECRET, { message: SECRET })] },
      policy: { 'allow-partial': true },
    },
  ],
  ["an error's type", failing({ type: SECRET })],
  ["an error's extra details", failing({ details: { row: SECRET }, stack: SECRET })],
  [
    'rows given as evidence',
    failing({ details: { sample_evidence: [SECRET], validation_error_summary: SECRET } }, 'SCHEMA_MISMATCH'),
  ],
  ['a JavaScript trace', failing({ message: `It broke\n    at parse (${SECRET})` })],
  ['a Python trace', failing({ message: `Traceback (most recent call last):\nValueError: ${SECRET}` })],
  ['a Go trace', failing({ remediation_hint: `Retry\n\ngoroutine 1 [running]:\nmain.parse(${SECRET})` })],
  ["dbt's message", { files: { [RUN]: dbt({ status: 'error' }) } }],
  ["dbt's status", { files: { [RUN]: dbt({ status: SECRET }) } }],
  ["OpenLineage's message", { files: { [RUN]: lineage } }],
  [
    'a home-grown status',
    {
      files: { [RUN]: runRecord({ status: SECRET }) },
      policy: { fields: { run: { 'created-at': '/created_at', status: '/status' } } },
    },
  ],
  ['a manifest that does not parse', { files: { [MANIFEST]: `{"a": ${SECRET}}` } }],
  ["a manifest's hash", { manifest: { hashes: { data_hash: SECRET } } }],
  ['a line of a checksum list', { files: { SHA256SUMS: SECRET }, policy: { manifests: 'SHA256SUMS' } }],
  ['a line of data', { content: `{"a": ${SECRET}}\n` }],
  [
    "a record's time",
    {
      content: `{"at": "${SECRET}"}\n`,
      manifest: { time_range: { field: 'at', min_ts: '2026-01-01', max_ts: '2026-01-01' } },
    },
  ],
])("neither the report nor Stopline's own record quotes %s", async (_, changes) => {
  const repo = repoWith(changes);
  const report = await repo.check({ recordTo: 'own.json' });
  expect(report.findings).not.toEqual([]);
  expect(JSON.stringify(report) + repo.read('own.json')).not.toMatch('078-05');
});
