import { hoursAgo } from '../support/clock.js';
import { jsonl } from '../support/data.js';
import { runRecord } from '../support/upstream.js';
import { found, judgeFiles } from './helpers.js';

const FAILED = ['INPUT_MISSING stage/failed'];
const UNFINISHED = ['INPUT_MISSING stage/unfinished'];
const OLD = ['INPUT_MISSING freshness/old-run'];

function event(eventType, hours, { name = 'load', runId = 'r1', namespace = 'airflow' } = {}) {
  return {
    eventType,
    eventTime: hoursAgo(hours),
    run: { runId },
    job: { namespace, name },
    producer: 'https://example.com/p',
  };
}
const judgeEvents = (events, settings) =>
  judgeFiles({ 'events.jsonl': jsonl(events) }, { 'run-records': 'events.jsonl', ...settings });

test.each([
  ['START COMPLETE', []],
  ['COMPLETE', []],
  ['START RUNNING COMPLETE OTHER', []],
  ['START COMPLETE RUNNING', []],
  ['START FAIL START COMPLETE', []],
  ['START FAIL', FAILED],
  ['START FAIL OTHER', FAILED],
  ['START FAIL COMPLETE', FAILED],
  ['START FAIL RUNNING COMPLETE', FAILED],
  ['START COMPLETE FAIL', FAILED],
  ['START ABORT', UNFINISHED],
  ['START', UNFINISHED],
  ['RUNNING', UNFINISHED],
  ['OTHER', UNFINISHED],
  ['START COMPLETE START', UNFINISHED],
  ['COMPLETE DONE', ['SCHEMA_MISMATCH code/not-allowed']],
])('a run of %s gives %j, in whichever order it is written', async (types, expected) => {
  const events = types.split(' ').map((type, index) => event(type, 9 - index));
  expect(found(await judgeEvents(events))).toEqual(expected);
  expect(found(await judgeEvents(events.reverse()))).toEqual(expected);
});

const r2 = { runId: 'r2' };
const other = { name: 'other' };

test.each([
  ['a start and an end at one instant', [event('COMPLETE', 1), event('START', 1)], []],
  ['a new run after a failure', [event('FAIL', 5), event('COMPLETE', 1, r2)], []],
  ['a failure after a success', [event('COMPLETE', 5), event('FAIL', 1, r2)], FAILED],
  ['a failure and a success at once', [event('COMPLETE', 1), event('FAIL', 1, r2)], FAILED],
  [
    'an old run that ends after a newer one failed',
    [event('START', 9), event('FAIL', 5, r2), event('COMPLETE', 1)],
    FAILED,
  ],
  ['two jobs that share a run id', [event('FAIL', 5, other), event('START', 2), event('COMPLETE', 1)], FAILED],
  ['one name in two namespaces', [event('FAIL', 5, { namespace: 'spark' }), event('COMPLETE', 1, r2)], FAILED],
  ['late news of an old run', [event('COMPLETE', 60), event('OTHER', 1)], OLD],
  ['an event with no type after the end', [event('COMPLETE', 2), event(undefined, 1)], []],
  ['an old job among recent ones, with none expected', [event('COMPLETE', 60, other), event('COMPLETE', 1)], OLD],
  ['a job event beside a run', [event('COMPLETE', 1), { ...event(undefined, 1, other), run: undefined }], []],
  ['only a job event', [{ ...event(undefined, 1), run: undefined }], ['INPUT_MISSING stage/nothing-ran']],
  [
    'an event with no run id',
    [event('COMPLETE', 2), { ...event('FAIL', 1), run: {} }],
    ['SCHEMA_MISMATCH field/missing'],
  ],
  [
    'an event with no marker',
    [{ ...event('COMPLETE', 1), producer: undefined }],
    ['SCHEMA_MISMATCH unsupported/format'],
  ],
  [
    'schemaURL as the marker',
    [{ ...event('COMPLETE', 1), producer: undefined, schemaURL: 'https://example.com/s' }],
    [],
  ],
])('%s', async (_, events, expected) => {
  expect(found(await judgeEvents(events))).toEqual(expected);
});

test.each([
  ['load', []],
  ['airflow/load', []],
  ['weekly', OLD],
  ['export', ['INPUT_MISSING stage/missing']],
  ['twin', ['INPUT_MISSING stage/missing']],
  ['spark/twin', []],
])('the expected job %s gives %j', async (name, expected) => {
  const events = [
    event('COMPLETE', 1),
    event('COMPLETE', 100, { name: 'weekly' }),
    event('COMPLETE', 1, { name: 'twin' }),
    event('COMPLETE', 1, { name: 'twin', namespace: 'spark' }),
  ];
  expect(found(await judgeEvents(events, { 'expected-stages': [name] }))).toEqual(expected);
});

test('old events stop the line even if another format has the expected stages', async () => {
  const files = { 'runs/event.json': event('COMPLETE', 60), 'runs/native.json': runRecord() };
  expect(found(await judgeFiles(files, { 'run-records': 'runs', 'expected-stages': ['fetch'] }))).toEqual(OLD);
});

const [start, fail] = [event('START', 2), event('FAIL', 1)];

test.each([
  ['one event', { 'e/a.json': fail }, 'e/a.json', 2],
  ['an array', { 'e/a.json': [start, fail] }, 'e/a.json', 14],
  ['lines', { 'e/a.jsonl': jsonl([start, fail]) }, 'e/a.jsonl', 2],
  ['lines in a log', { 'e/a.log': jsonl([start, fail]) }, 'e/a.log', 2],
  ['a file for each event', { 'e/a.json': start, 'e/b.json': fail }, 'e/b.json', 2],
])('a failure in %s is located', async (_, files, file, line) => {
  const { findings } = await judgeFiles(files, { 'run-records': 'e' });
  expect(findings).toMatchObject([
    { kind: 'stage/failed', file, line, message: expect.stringContaining('errorMessage') },
  ]);
});

const withFacets = (plain, facets) => ({ ...plain, run: { ...plain.run, facets } });

describe('an assertion', () => {
  const asserting = (plain, assertion, holder = 'inputFacets') => ({
    ...plain,
    inputs: [
      { name: 'orders', [holder]: { dataQualityAssertions: { assertions: [{ assertion: 'unique', ...assertion }] } } },
    ],
  });
  const BROKEN = ['INTEGRITY_MISMATCH integrity/test-failed'];
  const fails = { success: false };

  test.each([
    ['that held', [asserting(event('COMPLETE', 1), { success: true })], []],
    ['that failed', [asserting(event('COMPLETE', 1), fails)], BROKEN],
    ["among the dataset's facets", [asserting(event('COMPLETE', 1), fails, 'facets')], BROKEN],
    ['in an event before the end', [asserting(event('RUNNING', 2), fails), event('COMPLETE', 1)], BROKEN],
    ['that only warns', [asserting(event('COMPLETE', 1), { ...fails, severity: 'WARN' })], ['warning stage/warned']],
    ['of an older run', [asserting(event('COMPLETE', 3), fails), event('COMPLETE', 1, r2)], []],
    ['before a retry', [asserting(event('FAIL', 3), fails), event('START', 2), event('COMPLETE', 1)], []],
  ])('%s', async (_, events, expected) => {
    expect(found(await judgeEvents(events, { 'expected-stages': ['load'] }))).toEqual(expected);
  });
});

describe("Airflow's", () => {
  const task = (type, hours, runId = 't') => event(type, hours, { name: 'dag.load', runId });
  const shard = (type, hours, index, runId = `t${index}`, dagRun = 'today') =>
    withFacets(task(type, hours, runId), {
      airflow: { taskInstance: { map_index: index }, dagRun: { run_id: dagRun } },
    });
  const dag = (load) => [
    event('START', 9, { name: 'dag' }),
    withFacets(event('COMPLETE', 2, { name: 'dag' }), { airflowState: { tasksState: { load } } }),
  ];
  const SKIPPED = ['INPUT_MISSING stage/skipped'];
  const sharing = [shard('START', 5, 0, 't'), shard('START', 3, 1, 't')];

  test.each([
    ['task that skipped itself', [...dag('skipped'), task('COMPLETE', 3)], SKIPPED],
    ["task on a branch not taken, with yesterday's success", [...dag('skipped'), task('COMPLETE', 20)], SKIPPED],
    ['task whose upstream failed', dag('upstream_failed'), SKIPPED],
    ['task that failed without an event', [...dag('failed'), task('COMPLETE', 20)], FAILED],
    ['task that ran again after it was skipped', [...dag('skipped'), task('COMPLETE', 1)], []],
    ['task that succeeded', [...dag('success'), task('COMPLETE', 3)], []],
    ['shard that failed before the last one', [shard('FAIL', 4, 0), shard('COMPLETE', 3, 1)], FAILED],
    ['shard that never ended', [shard('START', 4, 0), shard('COMPLETE', 3, 1)], UNFINISHED],
    [
      'shard that passed when retried',
      [shard('FAIL', 4, 0), shard('COMPLETE', 3, 1), shard('COMPLETE', 2, 0, 'again')],
      [],
    ],
    ['shard of an earlier, wider run', [shard('FAIL', 20, 1, 'old', 'yesterday'), shard('COMPLETE', 3, 0)], []],
    ['last shard that was skipped', [...dag('skipped'), shard('COMPLETE', 4, 0), shard('COMPLETE', 3, 1)], []],
    ['shards with one run id', [shard('FAIL', 4, 0, 't'), ...sharing, shard('COMPLETE', 2, 1, 't')], FAILED],
    ['shards whose ends have no index', [...sharing, task('FAIL', 4), task('COMPLETE', 2)], FAILED],
    ['shards with an end too few', [...sharing, task('COMPLETE', 2)], UNFINISHED],
    ['shards that all ended', [...sharing, task('COMPLETE', 4), task('COMPLETE', 2)], []],
  ])('%s', async (_, events, expected) => {
    expect(found(await judgeEvents(events, { 'expected-stages': ['dag.load'] }))).toEqual(expected);
  });

  test('skipped task passes if it may skip, or is not expected', async () => {
    const events = [...dag('skipped'), task('FAIL', 90)];
    expect(found(await judgeEvents(events, { 'expected-stages': ['dag.load'], 'may-skip': 'dag.load' }))).toEqual([]);
    expect(found(await judgeEvents(events))).toEqual([]);
  });
});
