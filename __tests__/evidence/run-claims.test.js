import { createHash } from 'node:crypto';
import { sha256 } from '../support/data.js';
import { finding } from '../support/findings.js';
import { CONTENT, DATA, input, output, RUN, runRecord, stage, warning } from '../support/upstream.js';
import { found, judge, lineOf } from './helpers.js';

const UNBALANCED = ['INTEGRITY_MISMATCH closure/counters'];
const OTHER_RUN = ['INTEGRITY_MISMATCH integrity/other-run'];
const OUTSIDE = ['INPUT_MISSING input/outside-seam'];

describe('inputs', () => {
  test.each([
    [{}, []],
    [{ resolution: 'missing' }, ['INPUT_MISSING input/missing']],
    [{ resolution: 'missing', required: undefined }, ['INPUT_MISSING input/missing']],
    [{ resolution: 'missing', required: false }, []],
    [{ resolution: 'substituted' }, ['warning input/substituted']],
    [{ resolution: 'substituted', required: false }, []],
  ])('%j gives %j', async (changes, expected) => {
    expect(found(await judge({ run: { inputs: [input(changes)] } }))).toEqual(expected);
  });

  test('a missing one is named, with its paths and its line', async () => {
    const run = { inputs: [input({ name: 'first' }), input({ resolution: 'missing', manifest_path: 'm.json' })] };
    expect(finding(await judge({ run }), 'input/missing')).toMatchObject({
      file: RUN,
      line: lineOf(runRecord(run), '"pages"') - 1,
      details: { input_name: 'pages', expected_path: 'bus/raw/pages.jsonl', expected_manifest_path: 'm.json' },
    });
  });

  test.each([
    [{ path: 'bus/raw/a.jsonl' }, []],
    [{ path: './shared/a.csv' }, []],
    [{ path: 'bus\\raw\\a.jsonl' }, []],
    [{ path: null, manifest_path: 'bus/raw/a.json' }, []],
    [{ path: null, resolution: 'missing', required: false }, []],
    [{ path: 'private/a.jsonl' }, OUTSIDE],
    [{ path: 'private/a.jsonl', resolution: 'missing', required: false }, OUTSIDE],
    [{ path: 'business/a.jsonl' }, OUTSIDE],
    [{ path: 'bus/../private/a.jsonl' }, OUTSIDE],
    [{ path: '/bus/a.jsonl' }, OUTSIDE],
    [{ path: 'https://example.com/bus/a' }, OUTSIDE],
    [{ path: null }, OUTSIDE],
  ])('under seams, %j gives %j', async (changes, expected) => {
    const policy = { seams: ['bus/**', 'shared'] };
    expect(found(await judge({ run: { inputs: [input(changes)] }, policy }))).toEqual(expected);
  });

  test('seams cannot be met by not listing inputs', async () => {
    expect(found(await judge({ run: { inputs: undefined }, policy: { seams: ['bus/**'] } }))).toEqual(OUTSIDE);
    expect(found(await judge({ run: { inputs: undefined } }))).toEqual([]);
  });
});

describe('outputs', () => {
  const NOT_PROMOTED = ['PUBLISH_FAILURE publish/not-promoted'];
  const withOutput = (changes, rest) => judge({ run: { outputs: [output(CONTENT, changes)] }, ...rest });

  test.each([
    [{ promotion_status: 'staged' }, NOT_PROMOTED],
    [{ promotion_status: 'not_written' }, NOT_PROMOTED],
    [{ promotion_status: 'quarantined', required: undefined }, NOT_PROMOTED],
    [{ promotion_status: 'not_written', required: false, manifest_path: 'never.json' }, []],
    [{ promotion_status: undefined }, []],
    [{ promotion_status: undefined, data_hash: sha256('other') }, OTHER_RUN],
    [{ data_hash: `sha256:${sha256(CONTENT).toUpperCase()}` }, []],
    [{ data_hash: null }, []],
    [{ data_hash: sha256('other') }, OTHER_RUN],
    [{ data_hash: 'abc' }, OTHER_RUN],
    [{ path: null }, []],
    [{ path: null, data_hash: sha256('other') }, OTHER_RUN],
    [{ path: 'bus/daily/other.jsonl' }, OTHER_RUN],
    [{ manifest_path: null }, []],
    [{ manifest_path: null, data_hash: sha256('other') }, OTHER_RUN],
    [{ manifest_path: null, data_hash: createHash('md5').update(CONTENT).digest('hex') }, []],
    [{ manifest_path: null, path: 'elsewhere.jsonl', data_hash: sha256('other') }, []],
  ])('%j gives %j', async (changes, expected) => {
    expect(found(await withOutput(changes))).toEqual(expected);
  });

  test.each([
    ['run-6', OTHER_RUN],
    [null, []],
    [undefined, []],
  ])('a manifest whose run_id is %s gives %j', async (run_id, expected) => {
    expect(found(await judge({ manifest: { run_id } }))).toEqual(expected);
    expect(found(await withOutput({ manifest_path: null }, { manifest: { run_id } }))).toEqual(expected);
  });

  test('a run id is the same as a number and as text', async () => {
    expect(found(await judge({ run: { run_id: 41 }, manifest: { run_id: '41' } }))).toEqual([]);
  });

  test('a disagreement gives both hashes', async () => {
    expect(finding(await withOutput({ data_hash: sha256('other') }), 'integrity/other-run')).toMatchObject({
      file: RUN,
      line: lineOf(runRecord(), '"outputs"') + 1,
      details: { observed_hash: sha256(CONTENT), declared_hash: sha256('other') },
    });
  });

  test('one that is not promoted says where it should be', async () => {
    expect(finding(await withOutput({ promotion_status: 'staged' }), 'publish/not-promoted').details).toEqual({
      publish_target: 'events',
      staging_path: null,
      intended_promoted_path: DATA,
      promotion_status: 'staged',
    });
  });
});

describe('counters', () => {
  test.each([
    [{ records_seen: 5, records_skipped: 2 }, []],
    [{ records_seen: 4 }, UNBALANCED],
    [{ records_seen: 2 }, UNBALANCED],
    [{ files_skipped: 1 }, UNBALANCED],
    [{ records_seen: 10, records_failed: 1, records_filtered: 2, records_deduplicated: 4 }, []],
    [{ records_failed: 1 }, UNBALANCED],
    [{ records_filtered: 1 }, UNBALANCED],
    [{ records_deduplicated: 1 }, UNBALANCED],
    [{ pages_seen: 3, pages_processed: 2 }, UNBALANCED],
    [{ pages_seen: 3 }, []],
    [{ records_seen: null }, []],
    [{ errors_count: 1 }, UNBALANCED],
    [{ warnings_count: 1 }, UNBALANCED],
    [{ by_source: { a: 1 }, cursor: 'p7' }, []],
    [{ records_seen: '4' }, ['SCHEMA_MISMATCH type/mismatch']],
    [{ records_processed: 5, records_skipped: -2 }, ['SCHEMA_MISMATCH code/not-allowed']],
  ])('%j gives %j', async (counters, expected) => {
    expect(found(await judge({ run: { counters } }))).toEqual(expected);
  });

  test('a warning that is not counted stops', async () => {
    const run = { warnings: [warning('slow')], counters: { warnings_count: 0 } };
    expect(finding(await judge({ run }), 'closure/counters')).toMatchObject({
      line: lineOf(runRecord({ ...run, outputs: [output()] }), 'warnings_count'),
      details: { observed_counts: { warnings_count: 1 }, declared_counts: { warnings_count: 0 } },
    });
  });

  test('a warning that only its stage lists may be counted', async () => {
    const stages = [stage('fetch', 'success', { warnings: [warning('slow')] })];
    expect(found(await judge({ run: { stages, counters: { warnings_count: 1 } } }))).toEqual([]);
  });

  test("a stage's own must add up too", async () => {
    const stages = [stage('parse', 'success', { counters: { rows_seen: 9, rows_processed: 7, rows_skipped: 1 } })];
    expect(finding(await judge({ run: { stages } }), 'closure/counters').message).toBe(
      'The counters of the stage parse do not add up: rows_seen is 9, but rows_processed + rows_skipped is 8',
    );
  });

  test.each([
    ['input = kept + dropped', []],
    ['kept + dropped == input + 0', []],
    ['input = kept + 3', []],
    ['share = a + b', []],
    ['input = kept', UNBALANCED],
    ['dropped = 0', UNBALANCED],
    ['input = kept + lost', ['SCHEMA_MISMATCH field/missing']],
    ['input = kept + label', ['SCHEMA_MISMATCH field/missing']],
  ])('reconcile: %s gives %j', async (sum, expected) => {
    const counters = { input: 10, kept: 7, dropped: 3, label: '3', share: 0.3, a: 0.1, b: 0.2 };
    expect(found(await judge({ run: { counters }, policy: { reconcile: [sum] } }))).toEqual(expected);
  });
});
