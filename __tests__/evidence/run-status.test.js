import { finding } from '../support/findings.js';
import { DATA, input, MANIFEST, manifest, recordedError, RUN, runRecord, stage, warning } from '../support/upstream.js';
import { found, judge, lineOf, without } from './helpers.js';

const LIE = 'INTEGRITY_MISMATCH integrity/status';
const EMPTY = 'INTEGRITY_MISMATCH integrity/empty';
const model = recordedError('MODEL_FAILURE', { stage: 'enrich' });
const withEnrich = (status) => [stage('fetch'), stage('enrich', status)];

describe('a run that does not say error', () => {
  test.each([
    ['holds an error', { errors: [model] }, [LIE, 'MODEL_FAILURE system/model-error']],
    ['has a failed stage', { stages: withEnrich('error') }, [LIE]],
    ['has a skipped stage', { stages: withEnrich('skipped') }, []],
    ['has a warning', { warnings: [warning('slow')] }, []],
  ])('and %s', async (_, run, expected) => {
    expect(found(await judge({ run }))).toEqual(expected);
  });

  test('is contradicted at its status', async () => {
    expect(finding(await judge({ run: { stages: withEnrich('error') } }), 'integrity/status')).toMatchObject({
      message: `${RUN} says success, but enrich failed`,
      file: RUN,
      line: lineOf(runRecord(), '"status"'),
    });
  });
});

describe('expected stages', () => {
  test.each([
    ['present', withEnrich('success'), [], []],
    ['absent', [stage('fetch')], [], ['INPUT_MISSING stage/missing']],
    ['absent, though it may skip', [stage('fetch')], ['enrich'], ['INPUT_MISSING stage/missing']],
    ['skipped', withEnrich('skipped'), [], ['INPUT_MISSING stage/skipped']],
    ['skipped, as it may', withEnrich('skipped'), ['enrich'], []],
    [
      'skipped after a failure',
      [stage('fetch', 'error'), stage('enrich', 'skipped')],
      ['enrich'],
      ['INPUT_MISSING stage/skipped', LIE],
    ],
    ['failed', withEnrich('error'), [], ['INPUT_MISSING stage/failed', LIE]],
    ['skipped in one shard of two', [stage('enrich'), stage('enrich', 'skipped')], [], ['INPUT_MISSING stage/skipped']],
  ])('one that is %s', async (_, stages, maySkip, expected) => {
    const policy = { 'expected-stages': ['enrich'], 'may-skip': maySkip };
    expect(found(await judge({ run: { stages }, policy }))).toEqual(expected);
  });

  test('a lost one is shown at its line in the policy', async () => {
    const report = await judge({ policy: { 'expected-stages': ['fetch', 'enrich'] } });
    expect(report.findings).toMatchObject([{ kind: 'stage/missing', file: 'stopline.yml', line: 8 }]);
  });

  test('one from a setting is shown in the record', async () => {
    const report = await judge({}, { runRecords: [RUN], expectedStages: ['enrich'] });
    expect(report.findings).toMatchObject([
      { kind: 'stage/missing', file: RUN, line: lineOf(runRecord(), '"stages"') },
    ]);
  });
});

describe('partial_success', () => {
  const ALLOWED = ['warning input/partial'];
  const REFUSED = ['INPUT_MISSING input/partial'];
  const partial = (run, policy) =>
    judge({
      run: { status: 'partial_success', reason_codes: ['rate_limited'], ...run },
      policy: { 'allow-partial': true, 'expected-stages': ['fetch'], ...policy },
    });

  test.each([
    ['allowed and explained', {}, {}, ALLOWED],
    ['explained by a warning', { reason_codes: [], warnings: [warning('rate_limited')] }, {}, ALLOWED],
    [
      "explained by a stage's warning",
      { reason_codes: [], stages: [stage('fetch', 'success', { warnings: [warning('slow')] })] },
      {},
      ALLOWED,
    ],
    ['not allowed', {}, { 'allow-partial': false }, REFUSED],
    ['not explained', { reason_codes: [] }, {}, REFUSED],
    ['with a failed stage that is not expected', { stages: withEnrich('error'), errors: [model] }, {}, ALLOWED],
    [
      'with a failed stage that is expected',
      { stages: withEnrich('error') },
      { 'expected-stages': ['enrich'] },
      ['INPUT_MISSING stage/failed', LIE, ...ALLOWED],
    ],
    [
      'with an error in a stage that says success',
      { stages: withEnrich('success'), errors: [model] },
      {},
      [LIE, 'MODEL_FAILURE system/model-error', ...ALLOWED],
    ],
    [
      'with corruption in a stage that is not expected',
      { stages: withEnrich('error'), errors: [recordedError('SCHEMA_MISMATCH', { stage: 'enrich' })] },
      {},
      ['SCHEMA_MISMATCH structure/upstream-error', ...ALLOWED],
    ],
    ['and never completed', { completed_at: null }, {}, ['INPUT_MISSING stage/never-completed']],
  ])('%s', async (_, run, policy, expected) => {
    expect(found(await partial(run, policy))).toEqual(expected);
  });

  test("an error without an id does not hide an expected stage's own", async () => {
    const own = without(recordedError('STORAGE_UNAVAILABLE', { stage: 'fetch' }), 'error_id');
    const stages = [stage('fetch', 'success', { errors: [own] }), stage('enrich', 'error')];
    expect(found(await partial({ stages, errors: [without(model, 'error_id')] }))).toContain(LIE);
  });

  test('the warning gives the reasons and the stages that failed', async () => {
    const report = await partial({ stages: withEnrich('error'), reason_codes: ['rate_limited', 'no answer for Ada'] });
    expect(report.findings[0].message).toBe(
      'The newest run of ingest is partial: rate_limited and other (enrich failed)',
    );
  });
});

describe('empty output', () => {
  const empty = ({ run, policy, ...rest } = {}) =>
    judge({
      content: '',
      run: { status: 'empty_success', reason_codes: ['no_new_items'], ...run },
      policy: { 'allow-empty': true, ...policy },
      ...rest,
    });
  const inFile = (file, content) => ({
    files: { [file]: content, [MANIFEST]: manifest(content, { data_path: file, counts: { records_total: 0 } }) },
    run: { outputs: [] },
  });

  test.each([
    ['declared, allowed, explained and true', {}],
    ['explained by a warning', { run: { reason_codes: [], warnings: [warning('no_new_items')] } }],
    ['in a manifest that only its run_id ties to the run', { run: { outputs: [] } }],
    ['in a manifest with no run_id', { run: { outputs: [] }, manifest: { run_id: undefined } }],
    [
      "beside yesterday's full manifest",
      {
        run: { outputs: [] },
        files: {
          'old.jsonl': '{}\n',
          'bus/manifest/old.json': manifest('{}\n', { run_id: 'run-6', data_path: 'old.jsonl' }),
        },
      },
    ],
    ['a table with only its header', inFile('a.csv', 'id,name\n')],
    ['a table of no bytes', inFile('a.csv', '')],
    ['an empty JSON list', inFile('a.json', '[]')],
    ['a file of no bytes in any format', inFile('a.txt', '')],
  ])('passes when it is %s', async (_, changes) => {
    expect(found(await empty(changes))).toEqual([]);
  });

  test.each([
    ['is not allowed', { policy: { 'allow-empty': false } }, 'allow-empty is not set'],
    ['is not explained', { run: { reason_codes: [] } }, 'no reason code'],
    ['declares records', { content: '{}\n' }, 'lacks manifests'],
    ['has no manifest', { run: { outputs: [] }, policy: { manifests: undefined } }, 'lacks manifests'],
    ['names a manifest that is absent', { files: { [MANIFEST]: null } }, 'lacks manifests'],
    ["has only another run's manifest", { run: { outputs: [] }, manifest: { run_id: 'run-6' } }, 'lacks manifests'],
    ['has no file', { files: { [DATA]: null } }, 'is absent'],
    ['has a file whose content cannot be counted', inFile('a.txt', 'text'), 'cannot be counted'],
  ])('stops when it %s', async (_, changes, reason) => {
    expect(finding(await empty(changes), 'integrity/empty')).toMatchObject({
      class: 'INTEGRITY_MISMATCH',
      file: RUN,
      message: expect.stringContaining(reason),
    });
  });

  test('stops when the file has records after all', async () => {
    expect(found(await empty(inFile(DATA, '{}\n')))).toEqual(['INTEGRITY_MISMATCH integrity/count']);
  });

  test('is no answer to a missing input', async () => {
    const report = await empty({ run: { inputs: [input({ resolution: 'missing' })] } });
    expect(found(report)).toEqual(['INPUT_MISSING input/missing']);
  });

  test.each([DATA, 'a.csv'])('does not get %s round min-count', async (file) => {
    const report = await empty({ ...inFile(file, ''), policy: { records: { 'min-count': 1 } } });
    expect(found(report)).toEqual(['INTEGRITY_MISMATCH integrity/min-count']);
  });

  test('is not a success, even where it is allowed', async () => {
    expect(found(await empty({ run: { status: 'success' } }))).toEqual([EMPTY]);
  });

  test('one empty output beside a full one is a success', async () => {
    const files = { 'none.jsonl': '', 'none.json': manifest('', { data_path: 'none.jsonl' }) };
    const outputs = [{ manifest_path: MANIFEST }, { manifest_path: 'none.json' }];
    expect(found(await judge({ files, run: { outputs } }))).toEqual([]);
  });
});
