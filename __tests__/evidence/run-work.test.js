import { createRepo } from '../support/repo.js';
import { CONTENT, failedRun, output, recordedError, RUN, runRecord, stage, warning } from '../support/upstream.js';
import { found, judge, judgeFiles } from './helpers.js';

const IDLE = ['INPUT_MISSING stage/nothing-processed'];
const SHORT = ['MODEL_FAILURE stage/model-shortfall'];
const OTHER_PROMPT = ['MODEL_FAILURE stage/other-prompt'];

const judgeRun = async (run, settings) =>
  found(await judgeFiles({ [RUN]: runRecord(run) }, { 'run-records': RUN, ...settings }));
const parsing = (own, run) => ({ stages: [stage('fetch'), stage('parse', 'success', own)], ...run });

test.each([
  [{ records_processed: 0, records_failed: 9 }, [], IDLE],
  [{ records_processed: 0, records_failed: 9 }, ['timeout'], IDLE],
  [{ pages_seen: 9, pages_failed: 9 }, [], IDLE],
  [{ successful: 0, failed: 9 }, [], IDLE],
  [{ records_processed: 0, records_skipped: 9 }, [], IDLE],
  [{ records_processed: 0, records_skipped: 9 }, ['unchanged'], []],
  [{ records_processed: 0, records_skipped: 8, records_failed: 1 }, ['unchanged'], []],
  [{ records_processed: 0, records_deduplicated: 9 }, [], []],
  [{ records_processed: 1, records_failed: 9 }, [], []],
  [{ records_processed: 5, files_processed: 0, files_skipped: 2 }, [], []],
  [{ retries_failed: 2 }, [], []],
])('a stage with %j and the reasons %j gives %j', async (counters, reason_codes, expected) => {
  expect(await judgeRun(parsing({ counters, reason_codes }))).toEqual(expected);
});

test("a run's own counters are held to the same", async () => {
  expect(await judgeRun({ counters: { records_processed: 0, records_failed: 3 } })).toEqual(IDLE);
});

test.each([
  [{ reason_codes: ['unchanged'] }, []],
  [{ warnings: [warning('unchanged', { stage: 'parse' })] }, []],
  [{ warnings: [warning('slow', { stage: 'fetch' })] }, IDLE],
])('with %j, a stage that skipped everything gives %j', async (run, expected) => {
  expect(await judgeRun(parsing({ counters: { records_processed: 0, records_skipped: 9 } }, run))).toEqual(expected);
});

test.each([
  [{ 'max-failed': 2 }, []],
  [{ 'max-failed': 1 }, ['INTEGRITY_MISMATCH closure/too-many-failed']],
  [{ limits: { records_processed: { min: 3, max: 3 }, pages_failed: { max: 2 } } }, []],
  [{ limits: { records_processed: { min: 4 } } }, ['INTEGRITY_MISMATCH integrity/limit']],
  [{ limits: { records_processed: { max: 2 } } }, ['INTEGRITY_MISMATCH integrity/limit']],
  [{ limits: { mistyped: { max: 2 } } }, ['INTEGRITY_MISMATCH integrity/limit']],
])('under %j, two failed pages give %j', async (settings, expected) => {
  expect(await judgeRun(parsing({ counters: { pages_processed: 5, pages_failed: 2 } }), settings)).toEqual(expected);
});

describe('a model stage', () => {
  test.each([
    [{ records_selected: 9, records_processed: 9 }, [], []],
    [{ records_selected: 9, records_processed: 8 }, [], SHORT],
    [{ records_selected: 9, records_processed: 8 }, ['refused'], []],
    [{ selected: 9, emitted: 8 }, [], SHORT],
    [{ records_seen: 9, records_processed: 8, records_skipped: 1 }, [], SHORT],
    [{ items_seen: 9, items_processed: 8, items_skipped: 1 }, [], SHORT],
    [{ files_seen: 2, files_processed: 1, files_skipped: 1, records_processed: 9 }, [], []],
    [{ records_processed: 8, records_failed: 1 }, [], SHORT],
    [{ records_seen: 9, records_processed: 8, records_filtered: 1 }, [], []],
    [{ records_processed: 0, records_failed: 9 }, ['timeout'], ['MODEL_FAILURE stage/nothing-processed']],
    [{}, [], []],
  ])('with %j and the reasons %j gives %j', async (counters, reason_codes, expected) => {
    expect(await judgeRun(parsing({ model_id: 'm', counters, reason_codes }))).toEqual(expected);
  });

  test.each([
    [{ prompt_hash: 'sha256:AB12' }, []],
    [{ prompt_hash: 'ef56' }, OTHER_PROMPT],
    [{ model_id: 'm' }, OTHER_PROMPT],
    [{}, OTHER_PROMPT],
  ])('with %j gives %j under prompt-hash', async (own, expected) => {
    expect(await judgeRun(parsing(own), { 'prompt-hash': ['ab12', 'cd34'] })).toEqual(expected);
  });
});

test.each([
  [{}, {}, []],
  [{}, { manifests: undefined }, ['INPUT_MISSING input/no-manifest']],
  [{}, { manifests: undefined, strict: false }, []],
  [{ path: 'bus/daily' }, {}, []],
  [{ path: 's3://bucket/events' }, { manifests: undefined }, []],
])('under strict, an output that names no manifest, with %j and %j, gives %j', async (own, policy, expected) => {
  const outputs = [output(CONTENT, { manifest_path: null, ...own })];
  expect(found(await judge({ run: { outputs }, policy: { strict: true, ...policy } }))).toEqual(expected);
});

test.each([
  [{ eventbus: ['event.v1'] }, {}, ['SCHEMA_MISMATCH structure/unknown-family']],
  [{ eventbus: ['event.v1'] }, { manifests: undefined }, ['SCHEMA_MISMATCH structure/unknown-family']],
  [{ dbt_sources: [3] }, {}, ['SCHEMA_MISMATCH structure/unknown-family']],
  [{ event_bus: ['event.v1'], manifest: [1], run_record: [1] }, {}, []],
  [
    { event_bus: ['event.v1'] },
    { 'run-records': 'none.json', manifests: undefined, optional: true },
    ['warning input/no-run'],
  ],
])('schema-versions %j with %j gives %j', async (versions, policy, expected) => {
  expect(found(await judge({ policy: { 'schema-versions': versions, ...policy } }))).toEqual(expected);
});

test("a producer's internal error is the pipeline's problem", async () => {
  const run = failedRun(recordedError('INPUT_MISSING', { subtype: 'internal/error' }), { inputs: [] });
  const { stdout } = await createRepo()
    .write({ [RUN]: run })
    .callCli(['check', '--run-records', RUN]);
  expect(stdout).toContain("internal/error (the pipeline's problem)");
});

test.each([
  [{ optional: true }, [], 'warning'],
  [{}, [{ subject: 'ingest', until: '2026-06-30', reason: 'It moves' }], 'notice'],
  [{}, [], 'error'],
])('the stages guard alone keeps %j and the waivers %j', async (settings, waivers, severity) => {
  const upstreams = { ingest: { 'run-records': RUN, 'expected-stages': ['index'], ...settings } };
  const repo = createRepo()
    .write({ [RUN]: runRecord() })
    .policy({ upstreams, waivers });
  expect((await repo.check({ guards: ['stages'] })).findings).toMatchObject([{ kind: 'stage/missing', severity }]);
});
