import { sha256 } from '../support/data.js';
import { CONTENT, DATA, failedRun, MANIFEST, output, recordedError, RUN, upstreamPolicy } from '../support/upstream.js';
import { found, judgeFiles, repoWith } from './helpers.js';

const CLASSES = [
  'INPUT_MISSING',
  'SCHEMA_MISMATCH',
  'INTEGRITY_MISMATCH',
  'STORAGE_UNAVAILABLE',
  'MODEL_FAILURE',
  'PUBLISH_FAILURE',
];

async function recordOf(repo, options) {
  const report = await repo.check({ recordTo: 'own.json', ...options });
  return { report, own: repo.readJson('own.json') };
}

const readBack = (own) => judgeFiles({ 'own.json': own }, { 'run-records': 'own.json', strict: true });
const namesIn = ({ inputs }) => inputs.map(({ path, resolution, required }) => [path, resolution, required]);

describe('read back under strict', () => {
  const waivers = [{ subject: 'ingest', until: '2026-07-01', reason: 'Moving' }];
  const noRun = { files: { [RUN]: null } };

  test.each([
    ['a pass', () => recordOf(repoWith())],
    [
      'a warning',
      () =>
        recordOf(
          repoWith({ run: { status: 'partial_success', reason_codes: ['slow'] }, policy: { 'allow-partial': true } }),
        ),
    ],
    ['an optional upstream that is absent', () => recordOf(repoWith({ ...noRun, policy: { optional: true } }))],
    ['a waived absence', () => recordOf(repoWith(noRun).policy({ ...upstreamPolicy(), waivers }))],
    ['an absence that no chosen guard minds', () => recordOf(repoWith(noRun), { guards: ['manifest'] })],
  ])('the record of %s passes', async (_, check) => {
    const { own } = await check();
    expect(own.status).toBe('success');
    expect(found(await readBack(own))).toEqual([]);
  });

  const resolved = recordedError('INPUT_MISSING');
  resolved.details.resolution = 'present';

  test.each([
    ...CLASSES.map((type) => [type, "an upstream's error", { files: { [RUN]: failedRun(recordedError(type)) } }]),
    ...CLASSES.map((type) => [
      type,
      'an error with no details',
      { files: { [RUN]: failedRun(recordedError(type, { details: {} })) } },
    ]),
    ['INPUT_MISSING', 'an error with a wrong resolution', { files: { [RUN]: failedRun(resolved) } }],
    ['INPUT_MISSING', 'no run', noRun],
    ['INPUT_MISSING', 'no data', { files: { [DATA]: null } }],
    ['INPUT_MISSING', 'a lost stage', { policy: { 'expected-stages': ['index'] } }],
    ['INPUT_MISSING', 'a partial run', { run: { status: 'partial_success' } }],
    ['SCHEMA_MISMATCH', 'a broken manifest', { files: { [MANIFEST]: '{' } }],
    ['INTEGRITY_MISMATCH', 'changed data', { files: { [DATA]: '{}\n' } }],
    ['PUBLISH_FAILURE', 'a staged output', { run: { outputs: [output(CONTENT, { promotion_status: 'staged' })] } }],
  ])('a stop for %s, by %s, gives its own errors and breaks no rule', async (type, _, changes) => {
    const { report, own } = await recordOf(repoWith(changes));
    expect(own).toMatchObject({ status: 'error', errors: expect.arrayContaining([expect.objectContaining({ type })]) });
    const again = await readBack(own);
    // Each input that was missing is reported as such, beside the error that it caused.
    const repeated = again.findings.filter(({ message }) => !message.startsWith('The newest run of ingest lacked'));
    expect(found({ findings: repeated })).toEqual(found(report));
    expect(repeated.filter(({ message }) => !/^The stage [\w-]+ failed: /.test(message))).toEqual([]);
  });

  test('the record of a bad policy breaks no rule', async () => {
    const repo = repoWith().policy({ upstreams: 7 });
    await expect(repo.check({ recordTo: 'own.json' })).rejects.toThrow('upstreams');
    expect(found(await readBack(repo.readJson('own.json')))).toEqual(['SCHEMA_MISMATCH structure/policy']);
  });
});

test('each guard is a stage', async () => {
  const { own } = await recordOf(repoWith({ files: { [DATA]: null } }));
  expect(own.stages.filter(({ status }) => status !== 'skipped')).toMatchObject([
    { stage: 'run-record', status: 'success', errors: [] },
    { stage: 'manifest', status: 'error', errors: ['e1'] },
  ]);
});

test('it names every record and manifest that was read, with its hash and version', async () => {
  const older = failedRun(recordedError('MODEL_FAILURE'), { completed_at: '2026-06-01', run_record_version: '0.9' });
  const repo = repoWith({ files: { 'runs/earlier.json': older } });
  const { own } = await recordOf(repo);
  expect(own.inputs).toMatchObject([
    { path: 'runs/earlier.json', schema_version: '0.9' },
    {
      name: 'ingest',
      artifact_family: 'run_record',
      path: RUN,
      data_hash: sha256(repo.read(RUN)),
      resolution: 'present',
    },
    {
      name: 'ingest',
      artifact_family: 'manifest',
      path: MANIFEST,
      data_hash: sha256(repo.read(MANIFEST)),
      required: true,
    },
  ]);
  expect(own.schema_versions.read).toEqual({ run_record: ['0.9', 1], manifest: [1], event_bus: ['event.v1'] });
});

test('it names those that were missing', async () => {
  const inputs = [{ path: 'raw.json' }, { path: 'extra.json', optional: true }];
  const { own } = await recordOf(repoWith({ files: { [RUN]: null }, manifest: { inputs } }));
  expect(namesIn(own)).toEqual([
    ['runs/*.json', 'missing', true],
    [MANIFEST, 'present', true],
    ['raw.json', 'missing', true],
    ['extra.json', 'missing', false],
  ]);
});

test('it names those that could not be read', async () => {
  const { own } = await recordOf(repoWith({ files: { [RUN]: '{', [MANIFEST]: '{' } }));
  expect(namesIn(own)).toEqual([
    [RUN, 'present', true],
    [MANIFEST, 'present', true],
  ]);
});

test('it holds the versions that were refused', async () => {
  const run = { schema_versions: { written: { index: 4 } } };
  const policy = { 'schema-versions': { event_bus: ['event.v2'], index: [3] } };
  const { own } = await recordOf(repoWith({ run, policy, manifest: { counts: { records_total: 'broken' } } }));
  expect(own.schema_versions.read).toMatchObject({ event_bus: ['event.v1'], index: [4] });
});
