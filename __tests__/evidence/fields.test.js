import { createHash } from 'node:crypto';
import { hoursAgo } from '../support/clock.js';
import { sha256 } from '../support/data.js';
import { found, judgeFiles, lineOf } from './helpers.js';

const FAILED = 'INPUT_MISSING stage/failed';
const UNKNOWN = ['INPUT_MISSING stage/unfinished', 'SCHEMA_MISMATCH code/not-allowed'];
const statuses = { success: ['ok', 0], skipped: ['noop'], error: ['failed'] };

describe('fields.run', () => {
  const FIELDS = {
    id: '/uuid',
    'created-at': '/began',
    'completed-at': '/ended',
    status: '/result',
    stages: '/steps',
    'stage-name': '/name',
    'stage-status': '/state',
    statuses,
  };
  const steps = (state) => [{ name: 'embed', state }];
  const record = (changes) => ({
    uuid: 'u',
    began: hoursAgo(2),
    ended: hoursAgo(1),
    result: 'ok',
    steps: steps('ok'),
    ...changes,
  });
  const judgeRun = (changes, fields) =>
    judgeFiles(
      { 'run.json': record(changes) },
      { 'run-records': 'run.json', 'expected-stages': ['embed'], fields: { run: { ...FIELDS, ...fields } } },
    );
  const unnamed = { 'stage-name': undefined, 'stage-status': undefined };

  test.each([
    ['a healthy run', {}, {}, []],
    ['a status in capitals, and an exit code', { result: 'OK', steps: steps(0) }, {}, []],
    ['a time in epoch seconds', { ended: Date.parse(hoursAgo(1)) / 1000 }, {}, []],
    ['only a start time', { ended: undefined }, { 'completed-at': undefined }, []],
    ['a map of stages', { steps: { embed: { state: 'ok' } } }, {}, []],
    ['a map of statuses', { steps: { embed: 'ok' } }, unnamed, []],
    ['a list of names', { steps: ['embed'] }, unnamed, []],
    ['the native words, with no statuses', { result: 'success', steps: steps('success') }, { statuses: undefined }, []],
    ['a failed run', { result: 'failed' }, {}, [FAILED]],
    ['a failed stage', { result: 'failed', steps: steps('failed') }, {}, [FAILED]],
    ['a failed stage in a green run', { steps: steps('failed') }, {}, [FAILED, 'INTEGRITY_MISMATCH integrity/status']],
    ['a failed stage, with no run status', { steps: steps('failed') }, { status: undefined }, [FAILED]],
    ['a skipped stage', { steps: steps('noop') }, {}, ['INPUT_MISSING stage/skipped']],
    ['a skipped run', { result: 'noop' }, {}, ['INPUT_MISSING stage/nothing-ran']],
    [
      'no stage and no status',
      { steps: [] },
      { status: undefined },
      ['INPUT_MISSING stage/missing', 'INPUT_MISSING stage/nothing-ran'],
    ],
    ['an unlisted word', { steps: steps('running') }, {}, UNKNOWN],
    ['a native word that is not listed', { steps: steps('success') }, {}, UNKNOWN],
    ['null for a status', { result: null }, {}, ['SCHEMA_MISMATCH code/not-allowed']],
    ['no status', { result: undefined }, {}, ['SCHEMA_MISMATCH field/missing']],
    ['no id', { uuid: undefined }, {}, ['SCHEMA_MISMATCH field/missing']],
    ['no stages', { steps: undefined }, {}, ['INPUT_MISSING stage/missing', 'SCHEMA_MISMATCH field/missing']],
    ['a nameless stage', { steps: [...steps('ok'), { state: 'ok' }] }, {}, ['SCHEMA_MISMATCH field/missing']],
    ['no end', { ended: null }, {}, ['INPUT_MISSING stage/never-completed']],
    ['an end that is no time', { ended: 'soon' }, {}, ['SCHEMA_MISMATCH type/timestamp']],
    ['no time at all', { began: undefined, ended: undefined }, {}, ['SCHEMA_MISMATCH unsupported/format']],
  ])('%s', async (_, changes, fields, expected) => {
    expect(found(await judgeRun(changes, fields))).toEqual(expected);
  });

  test('an old run is shown at the line of its own time', async () => {
    const { findings } = await judgeRun({ ended: hoursAgo(60) });
    expect(findings).toMatchObject([{ kind: 'freshness/old-run', file: 'run.json', line: lineOf(record(), 'ended') }]);
  });
});

describe('fields.run.stage', () => {
  const record = (name, result, hours, more) => ({
    name,
    result,
    began: hoursAgo(hours),
    ended: hoursAgo(hours),
    ...more,
  });
  const run = { stage: '/name', status: '/result', 'created-at': '/began', 'completed-at': '/ended', statuses };
  const fetched = record('fetch', 'ok', 1);
  const judgeRecords = (records, fields) =>
    judgeFiles(Object.fromEntries(records.map((one, index) => [`runs/${index}.json`, one])), {
      'run-records': 'runs',
      'expected-stages': ['fetch', 'embed'],
      fields: { run: { ...run, ...fields } },
    });

  test.each([
    ['recovered', [record('embed', 'failed', 9), record('embed', 'ok', 5)], []],
    ['failed', [record('embed', 'ok', 9), record('embed', 'failed', 5)], [FAILED]],
    ['is old', [record('embed', 'ok', 60)], ['INPUT_MISSING freshness/old-run']],
    ['has not ended', [record('embed', 'ok', 5, { ended: null })], ['INPUT_MISSING stage/unfinished']],
    ['has no record', [], ['INPUT_MISSING stage/missing']],
    ['has no name', [record(undefined, 'ok', 5)], ['INPUT_MISSING stage/missing', 'SCHEMA_MISMATCH field/missing']],
  ])('a stage that %s is judged by itself', async (_, records, expected) => {
    expect(found(await judgeRecords([fetched, ...records]))).toEqual(expected);
  });

  test('with two statuses, the worse counts', async () => {
    const records = [{ ...fetched, state: 'ok' }, record('embed', 'failed', 1, { state: 'ok' })];
    expect(found(await judgeRecords(records, { 'stage-status': '/state' }))).toEqual([FAILED]);
  });
});

describe('fields.manifest', () => {
  const FIELDS = { files: '/artifacts', path: '/path', hash: '/digest', count: '/rows', bytes: '/size' };
  const ENTRY = { path: 'a.jsonl', digest: sha256('{}\n'), rows: 1, size: 3 };
  const MD5 = createHash('md5').update('{}\n').digest('hex');
  const UNCHECKED = ['warning input/unchecked'];
  const judgeIndex = (index, fields) =>
    judgeFiles(
      { 'out/index.json': index, 'out/a.jsonl': '{}\n', 'out/shards/0': 'x' },
      { manifests: 'out/index.json', fields: { manifest: { ...FIELDS, ...fields } } },
    );

  test.each([
    [{}, {}, []],
    [{ rows: '1' }, {}, []],
    [{ digest: `md5:${MD5}` }, {}, []],
    [{ digest: MD5 }, { algorithm: 'md5' }, []],
    [{ digest: MD5, alg: 'MD5' }, { algorithm: '/alg' }, []],
    [{ digest: MD5 }, {}, ['SCHEMA_MISMATCH type/mismatch']],
    [{ digest: sha256('other') }, {}, ['INTEGRITY_MISMATCH integrity/hash']],
    [{ rows: 2 }, {}, ['INTEGRITY_MISMATCH integrity/count']],
    [{ size: 4 }, {}, ['INTEGRITY_MISMATCH integrity/size']],
    [{ digest: null }, {}, UNCHECKED],
    [{ digest: null, rows: 2 }, {}, ['INTEGRITY_MISMATCH integrity/count', ...UNCHECKED]],
    [{}, { count: '/rowz' }, UNCHECKED],
    [{}, { bytes: '/sise' }, UNCHECKED],
    [{ rows: 2, size: 4 }, { count: undefined, bytes: undefined }, []],
    [{ path: 'shards' }, {}, UNCHECKED],
    [{ path: 's3://bucket/a.jsonl' }, {}, UNCHECKED],
    [{ path: 'gone' }, {}, ['INPUT_MISSING input/missing']],
    [{ path: '../..' }, {}, ['SCHEMA_MISMATCH structure/outside-checkout']],
    [{ path: undefined }, {}, ['SCHEMA_MISMATCH type/mismatch']],
  ])('an entry with %j, read by %j, gives %j', async (changes, fields, expected) => {
    expect(found(await judgeIndex({ artifacts: [{ ...ENTRY, ...changes }] }, fields))).toEqual(expected);
  });

  test.each([
    ['one file', ENTRY, { files: undefined }, []],
    ['a map of files', { artifacts: { first: ENTRY } }, {}, []],
    ['no files', { artifacts: [] }, {}, ['SCHEMA_MISMATCH structure/empty-manifest']],
    ['no list', { artifacts: 3 }, {}, ['SCHEMA_MISMATCH type/mismatch']],
    ['another layout', { outputs: [ENTRY] }, {}, ['SCHEMA_MISMATCH unsupported/format']],
  ])('a manifest of %s', async (_, index, fields, expected) => {
    expect(found(await judgeIndex(index, fields))).toEqual(expected);
  });

  test('the warning counts what was left unchecked', async () => {
    const bare = { ...ENTRY, digest: undefined };
    const { findings } = await judgeIndex({ artifacts: [ENTRY, bare, bare, { ...ENTRY, path: 'shards' }] });
    expect(findings[0].message).toBe(
      'Left unchecked in out/index.json: a hash, since none is declared (2 entries) and the content of a folder (1 entry)',
    );
  });
});
