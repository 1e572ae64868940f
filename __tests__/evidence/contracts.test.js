import { finding } from '../support/findings.js';
import {
  DATA,
  failedRun,
  input,
  MANIFEST,
  manifest,
  output,
  recordedError,
  RUN,
  runRecord,
  warning,
} from '../support/upstream.js';
import { found, judge, lineOf, replaced, repoWith } from './helpers.js';

const ABSENT = 'SCHEMA_MISMATCH field/missing';
const REFUSED = ['SCHEMA_MISMATCH unsupported/version'];
const fullRun = runRecord({ inputs: [input()], outputs: [output()], warnings: [warning('slow')] });
const FULL = { [RUN]: fullRun, [MANIFEST]: manifest() };

const changed = (file, key, value, policy) =>
  judge({ files: { [file]: replaced(FULL[file], key.split('.'), value) }, policy });
const rows = (file, keys) => keys.split(/\s+/).map((key) => [file, key]);

test('the least that the contracts allow passes, with any extra keys', async () => {
  const { run_record_version, run_id, created_at, completed_at, status } = fullRun;
  const { manifest_version, schema_version_emitted, data_path, hashes } = manifest();
  const files = {
    [RUN]: {
      run_record_version,
      run_id,
      created_at,
      completed_at,
      status,
      stages: [{ stage: 'a', status, x: 1 }],
      x: 1,
    },
    [MANIFEST]: { manifest_version, schema_version_emitted, data_path, hashes, counts: { records_total: 3 }, x: 1 },
  };
  expect(found(await judge({ files }))).toEqual([]);
});

test.each([
  ...rows(RUN, 'run_id created_at completed_at status stages stages.0.stage stages.0.status'),
  ...rows(
    MANIFEST,
    'schema_version_emitted data_path counts counts.records_total hashes hashes.data_hash hashes.hash_alg',
  ),
])('%s always needs %s', async (file, key) => {
  const report = await changed(file, key, undefined);
  expect(found(report)).toEqual([ABSENT]);
  expect(report.findings[0]).toMatchObject({ file, message: expect.stringContaining(`${key} is missing`) });
});

test.each([
  [RUN, 'run_record_version', 'fields.run'],
  [MANIFEST, 'manifest_version', 'fields.manifest'],
])('%s without %s is not recognised, and the message points to %s', async (file, key, hint) => {
  const { findings } = await changed(file, key, undefined);
  expect(findings).toMatchObject([
    { class: 'SCHEMA_MISMATCH', kind: 'unsupported/format', file, message: expect.stringContaining(hint) },
  ]);
});

test.each([
  ...rows(
    RUN,
    `project project.project_id entrypoint inputs outputs schema_versions schema_versions.read counters errors
    warnings environment environment.git.dirty stages.0.evidence inputs.0.resolution outputs.0.promotion_status
    counters.files_skipped warnings.0.recorded_at`,
  ),
  ...rows(
    MANIFEST,
    `artifact_family artifact_kind producer producer_version run_id created_at manifest_path time_range
    time_range.min_ts inputs integrity integrity.complete counts.records_dropped hashes.canonicalization`,
  ),
])('%s needs %s only under strict', async (file, key) => {
  const repo = repoWith({ files: { [file]: replaced(FULL[file], key.split('.'), undefined) } });
  expect(found(await repo.check())).not.toContain(ABSENT);
  repo.policy({ upstreams: { ingest: { 'run-records': RUN, manifests: MANIFEST, strict: true } } });
  expect(finding(await repo.check(), 'field/missing')).toMatchObject({ file, message: expect.stringContaining(key) });
});

test('strict needs no reason_codes, subtype or byte_size', async () => {
  const files = {
    [RUN]: failedRun(recordedError('MODEL_FAILURE')),
    [MANIFEST]: manifest(undefined, { byte_size: undefined }),
  };
  expect(found(await judge({ files, policy: { strict: true } }))).toEqual(['MODEL_FAILURE system/model-error']);
});

test.each([
  [RUN, 'status', 'done', 'code/not-allowed'],
  [RUN, 'stages.1.status', 'running', 'code/not-allowed'],
  [RUN, 'stages', {}, 'type/mismatch'],
  [RUN, 'run_id', ' ', 'code/not-allowed'],
  [RUN, 'created_at', 'today', 'type/timestamp'],
  [RUN, 'inputs.0.resolution', 'cached', 'code/not-allowed'],
  [RUN, 'inputs.0.required', 'false', 'type/mismatch'],
  [RUN, 'outputs.0.promotion_status', 'published', 'code/not-allowed'],
  [RUN, 'entrypoint', {}, 'field/missing'],
  [MANIFEST, 'counts.records_total', '3', 'type/mismatch'],
  [MANIFEST, 'counts.records_total', null, 'field/missing'],
  [MANIFEST, 'byte_size', -1, 'code/not-allowed'],
  [MANIFEST, 'created_at', 'today', 'type/timestamp'],
  [MANIFEST, 'integrity.complete', 'false', 'type/mismatch'],
  [MANIFEST, 'hashes.data_hash', 'abc', 'type/mismatch'],
  [MANIFEST, 'hashes.data_hash', 'z'.repeat(64), 'type/mismatch'],
  [MANIFEST, 'hashes.hash_alg', 'crc32', 'unsupported/algorithm'],
])('in %s, %s may not be %j', async (file, key, value, kind) => {
  expect((await changed(file, key, value)).findings).toMatchObject([{ class: 'SCHEMA_MISMATCH', kind, file }]);
});

describe('schema-versions', () => {
  const accepting = (versions, changes) =>
    judge({ run: { schema_versions: {}, outputs: [] }, policy: { 'schema-versions': versions }, ...changes });

  test.each([
    [['event.v1', 'event.v2'], 'event.v2', []],
    [['event.v1'], 'event.v2', REFUSED],
    ['event.v1', 'event.v1', []],
    [[1], '1', []],
    [['1'], 1, []],
    [[1], 1.1, REFUSED],
    ['^1.2', '1.4.2', []],
    ['^1.2', '1.2', []],
    ['^1.2', '1.1.9', REFUSED],
    ['^1.2', '2.0.0', REFUSED],
    ['>=2 <4', 3, []],
    ['>=2 <4', 'v3', []],
    ['>=2 <4', 4, REFUSED],
    ['>=1', 'event.v1', REFUSED],
  ])('%j against the version %j gives %j', async (event_bus, schema_version_emitted, expected) => {
    expect(found(await accepting({ event_bus }, { manifest: { schema_version_emitted } }))).toEqual(expected);
  });

  test('a family that is not listed takes any version', async () => {
    expect(found(await accepting({ event_bus: ['event.v1'] }, { manifest: { manifest_version: 9 } }))).toEqual([]);
  });

  test.each([
    [{ manifest: [1], run_record: [1] }, []],
    [{ other: [1], event_bus: ['event.v1'] }, ['SCHEMA_MISMATCH structure/unknown-family']],
    [{ event_bus: ['event.v1'] }, []],
    [{ event_bus: ['event.v2'] }, REFUSED],
    [{ data: ['event.v1'], event_bus: ['event.v2'] }, ['SCHEMA_MISMATCH structure/unknown-family']],
    [{ data: ['event.v1'] }, []],
    [{ data: ['event.v2'], event_bus: ['event.v1'] }, REFUSED],
  ])('a manifest that names no family, under %j, gives %j', async (versions, expected) => {
    expect(found(await accepting(versions, { manifest: { artifact_family: undefined } }))).toEqual(expected);
  });

  test.each([
    ['event_bus', 'schema_version_emitted', 'event.v1'],
    ['manifest', 'manifest_version', 1],
  ])('with a refused %s version the data is not read', async (family, key, seen) => {
    const { findings } = await accepting({ [family]: [2] }, { files: { [DATA]: 'junk' } });
    const details = { artifact_family: family, schema_version_seen: seen, schema_version_supported: [2] };
    expect(findings).toMatchObject([
      { kind: 'unsupported/version', file: MANIFEST, line: lineOf(manifest(), key), details },
    ]);
  });

  test.each([
    ['its own version', { run_record_version: 2, status: 'a word of version 2' }],
    ['what it wrote', { schema_versions: { written: { event_bus: ['event.v1', 'event.v2'] } } }],
    ["an output's version", { outputs: [output(undefined, { schema_version: 'event.v2' })] }],
  ])('a run is refused for %s', async (_, run) => {
    const { findings } = await accepting({ run_record: [1], event_bus: ['event.v1'] }, { run });
    expect(findings).toMatchObject([{ kind: 'unsupported/version', file: RUN }]);
  });
});
