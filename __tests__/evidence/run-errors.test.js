import { finding } from '../support/findings.js';
import { failedRun, input, output, recordedError, RUN, runRecord, stage } from '../support/upstream.js';
import { found, judge, lineOf, without } from './helpers.js';

const CLASSES = [
  [
    'INPUT_MISSING',
    'input/upstream-error',
    true,
    ['input_name', 'expected_path', 'expected_manifest_path', 'resolution'],
  ],
  [
    'SCHEMA_MISMATCH',
    'structure/upstream-error',
    false,
    ['artifact_family', 'schema_version_supported', 'validation_error_summary', 'sample_evidence'],
  ],
  [
    'INTEGRITY_MISMATCH',
    'integrity/upstream-error',
    false,
    ['manifest_path', 'observed_hash', 'declared_hash', 'observed_counts', 'declared_counts'],
  ],
  [
    'STORAGE_UNAVAILABLE',
    'system/upstream-error',
    true,
    ['storage_kind', 'storage_location', 'operation', 'retryable'],
  ],
  ['MODEL_FAILURE', 'system/model-error', true, ['selection_manifest_refs', 'retryable']],
  [
    'PUBLISH_FAILURE',
    'publish/upstream-error',
    false,
    ['publish_target', 'staging_path', 'intended_promoted_path', 'promotion_status'],
  ],
];
const BREACH = 'SCHEMA_MISMATCH structure/error-contract';

const judgeRun = (record, policy) => judge({ files: { [RUN]: record }, policy });

describe.each(CLASSES)('an error of the class %s', (type, kind, mayWarn, keys) => {
  const error = recordedError(type);

  test('keeps its class, message and hint, and breaks no rule', async () => {
    const record = failedRun(error);
    const report = await judgeRun(record, { strict: true });
    expect(found(report).filter((line) => !line.endsWith('input/missing'))).toEqual([`${type} ${kind}`]);
    const shown = finding(report, kind);
    expect(shown).toMatchObject({
      message: `The stage ${error.stage} failed: It broke`,
      remedy: 'Ask the feeds team.',
      file: RUN,
      line: lineOf(record, '"error_id"') - 1,
    });
    expect(Object.keys(shown.details)).toEqual(expect.arrayContaining(keys));
  });

  test.each(keys)('breaks the contract without the detail %s, and is still reported', async (key) => {
    const report = await judgeRun(failedRun({ ...error, details: without(error.details, key) }));
    expect(found(report)).toEqual(expect.arrayContaining([BREACH, `${type} ${kind}`]));
    expect(finding(report, 'structure/error-contract').message).toMatch(`lacks the details ${key}`);
  });

  test('may give null for a detail that does not apply', async () => {
    const report = await judgeRun(failedRun({ ...error, details: { ...error.details, [keys[0]]: null } }));
    expect(found(report)).not.toContain(BREACH);
  });

  test(`${mayWarn ? 'only warns' : 'still stops'} in an optional upstream`, async () => {
    expect((await judgeRun(failedRun(error), { optional: true })).verdict).toBe(mayWarn ? 'warn' : 'stop');
  });
});

const missing = (overrides) => recordedError('INPUT_MISSING', overrides);
const unpublished = (overrides) => recordedError('PUBLISH_FAILURE', overrides);
const model = recordedError('MODEL_FAILURE');

test.each([
  ['INPUT_MISSING without evidence', failedRun(missing({ evidence: [] })), 'has no evidence'],
  ['INPUT_MISSING with no missing input', failedRun(missing(), { inputs: [input()] }), 'has no entry in inputs'],
  [
    'input/… with no missing input',
    failedRun(missing({ subtype: 'input/gone' }), { inputs: [] }),
    'has no entry in inputs',
  ],
  [
    'INPUT_MISSING that is resolved',
    failedRun(missing({ details: { ...missing().details, resolution: 'present' } })),
    'needs the resolution',
  ],
  [
    'SCHEMA_MISMATCH without the versions read',
    failedRun(recordedError('SCHEMA_MISMATCH'), { schema_versions: {} }),
    'schema_versions.read',
  ],
  ['PUBLISH_FAILURE in another stage', failedRun(unpublished({ stage: 'parse' })), 'outside the stage publish'],
  ['the status error with no errors', runRecord({ status: 'error' }), 'lists no errors'],
  [
    "a stage's error id that leads nowhere",
    runRecord({ status: 'error', stages: [stage('parse', 'error', { errors: ['e9'] })] }),
    'has no class',
  ],
])('%s breaks the contract', async (_, record, reason) => {
  const breach = finding(await judgeRun(record), 'structure/error-contract');
  expect(breach).toMatchObject({ class: 'SCHEMA_MISMATCH', file: RUN, message: expect.stringContaining(reason) });
});

test.each([
  [failedRun(missing({ subtype: 'freshness/stale' }), { inputs: [] }), 'INPUT_MISSING freshness/stale'],
  [failedRun(unpublished({ subtype: 'sender/webhook', stage: 'notify' })), 'PUBLISH_FAILURE sender/webhook'],
  [failedRun({ ...model, subtype: 'parse/answer' }), 'MODEL_FAILURE parse/answer'],
  [failedRun({ ...model, subtype: 'Timeout' }), 'MODEL_FAILURE system/model-error'],
  [failedRun(missing({ subtype: 'freshness/aging' }), { inputs: [] }), 'INPUT_MISSING freshness/aging'],
])(
  'a subtype is the kind, leaves the class alone, and lifts the demands for plain errors (%#)',
  async (record, expected) => {
    expect(found(await judgeRun(record))).toEqual([expected]);
  },
);

test('a seventh class breaks the contract, and its error counts as INPUT_MISSING', async () => {
  const report = await judgeRun(failedRun({ ...model, type: 'TIMEOUT' }));
  expect(found(report)).toEqual(['INPUT_MISSING input/upstream-error', 'SCHEMA_MISMATCH code/not-allowed']);
});

test('an error without a stage breaks the contract, and keeps its class', async () => {
  const report = await judgeRun(failedRun(without(model, 'stage')));
  expect(found(report)).toEqual(['MODEL_FAILURE system/model-error', 'SCHEMA_MISMATCH field/missing']);
});

test('a malformed environment does not hide why the run failed', async () => {
  const report = await judgeRun(failedRun(model, { environment: { os: 7 } }));
  expect(found(report)).toEqual(['MODEL_FAILURE system/model-error', 'SCHEMA_MISMATCH type/mismatch']);
});

test('each error is reported in its own class, at its own line', async () => {
  const second = recordedError('STORAGE_UNAVAILABLE', { error_id: 'e2' });
  const record = failedRun(model, { errors: [model, second] });
  expect((await judgeRun(record)).findings).toMatchObject([
    { class: 'MODEL_FAILURE', line: lineOf(record, '"error_id": "e1"') - 1 },
    { class: 'STORAGE_UNAVAILABLE', line: lineOf(record, '"error_id": "e2"') - 1, details: second.details },
  ]);
});

test.each([
  ['only in its stage', [], model, 1],
  ['only in its stage, and not counted', [], model, 0],
  ['in both places', [model], model, 1],
  ['in both places, with no id', [without(model, 'error_id')], without(model, 'error_id'), 1],
])('an error that is written out %s is reported once', async (_, errors, inStage, errors_count) => {
  const stages = [stage('parse', 'error', { errors: [inStage] })];
  const record = runRecord({ status: 'error', stages, errors, counters: { errors_count } });
  expect((await judgeRun(record, { 'expected-stages': ['parse'] })).findings).toMatchObject([
    { class: 'MODEL_FAILURE' },
  ]);
});

test.each([
  ['INTEGRITY_MISMATCH', 'promoted', true],
  ['INTEGRITY_MISMATCH', 'quarantined', false],
  ['MODEL_FAILURE', 'promoted', false],
])('after %s, an output that is %s is a PUBLISH_FAILURE: %s', async (type, promotion_status, expected) => {
  const outputs = [output(undefined, { promotion_status, required: false })];
  const report = await judgeRun(failedRun(recordedError(type), { outputs }));
  expect(found(report).includes('PUBLISH_FAILURE publish/despite-mismatch')).toBe(expected);
});
