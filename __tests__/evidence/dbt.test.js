import { hoursAgo } from '../support/clock.js';
import { found, judgeFiles, lineOf } from './helpers.js';

const FILE = 'target/run_results.json';
const NOTHING = ['INPUT_MISSING stage/nothing-ran'];
const FAILED = ['INPUT_MISSING stage/failed'];

function artifact(statuses, { schema = 'run-results/v6', hours = 1, ...rest } = {}) {
  return {
    metadata: { dbt_schema_version: `https://schemas.getdbt.com/dbt/${schema}.json`, generated_at: hoursAgo(hours) },
    results: Object.entries(statuses).map(([unique_id, status]) => ({
      timing: [{ name: 'execute' }],
      status,
      unique_id,
    })),
    ...rest,
  };
}
const ORDERS = { 'model.shop.orders': 'success' };
const sources = (status, options) =>
  artifact({ 'source.shop.raw.orders': status }, { schema: 'sources/v3', ...options });
const judgeDbt = (files, settings) => judgeFiles(files, { 'run-records': 'target/*.json', ...settings });

test.each([
  ['success', []],
  ['pass', []],
  ['no-op', []],
  ['reused', []],
  ['skipped', []],
  ['warn', ['warning stage/warned']],
  ['error', FAILED],
  ['runtime error', FAILED],
  ['partial success', FAILED],
  ['fail', ['INTEGRITY_MISMATCH integrity/test-failed']],
  ['queued', ['SCHEMA_MISMATCH code/not-allowed']],
  [null, ['SCHEMA_MISMATCH code/not-allowed']],
])('a node with the status %s gives %j', async (status, expected) => {
  expect(found(await judgeDbt({ [FILE]: artifact({ ...ORDERS, 'model.shop.other': status }) }))).toEqual(expected);
});

test.each([
  ['pass', []],
  ['Pass', []],
  ['warn', ['warning freshness/aging']],
  ['error', ['INPUT_MISSING freshness/source']],
  ['Error', ['INPUT_MISSING freshness/source']],
  ['runtime error', FAILED],
])('a source with the status %s gives %j', async (status, expected) => {
  expect(found(await judgeDbt({ 'target/sources.json': sources(status) }))).toEqual(expected);
});

test('each failure is shown at the line of its status', async () => {
  const results = artifact({ ...ORDERS, 'model.shop.a': 'error', 'test.shop.b': 'fail' });
  expect((await judgeDbt({ [FILE]: results }, { 'expected-stages': ['a'] })).findings).toMatchObject([
    { file: FILE, line: lineOf(results, '"error"'), message: expect.stringContaining('model.shop.a') },
    { file: FILE, line: lineOf(results, '"fail"') },
  ]);
});

test.each([
  ['of dbt build', artifact(ORDERS, { args: { which: 'build' } }), []],
  ['of dbt docs generate', artifact(ORDERS, { args: { which: 'generate' } }), NOTHING],
  ['of dbt compile', artifact(ORDERS, { args: { which: 'compile' } }), NOTHING],
  ['of an old dbt docs generate', artifact(ORDERS, { args: { rpc_method: 'docs.generate' } }), NOTHING],
  ['with no results', artifact({}), NOTHING],
  ['with no sources', artifact({}, { schema: 'sources/v3' }), NOTHING],
  ['where all was skipped', artifact({ 'model.shop.orders': 'skipped' }), NOTHING],
  ['without a list of results', artifact({}, { results: null }), ['SCHEMA_MISMATCH field/missing']],
  ['with a nameless result', artifact({}, { results: [{ status: 'success' }] }), ['SCHEMA_MISMATCH field/missing']],
  ['of version 1', artifact(ORDERS, { schema: 'run-results/v1' }), []],
  ['of version 7', artifact(ORDERS, { schema: 'run-results/v7' }), ['SCHEMA_MISMATCH unsupported/version']],
  ['of sources version 4', sources('pass', { schema: 'sources/v4' }), ['SCHEMA_MISMATCH unsupported/version']],
  ['that is a catalog', artifact(ORDERS, { schema: 'catalog/v1' }), ['SCHEMA_MISMATCH unsupported/format']],
  ['that is too old', artifact(ORDERS, { hours: 49 }), ['INPUT_MISSING freshness/old-run']],
])('a file %s', async (_, content, expected) => {
  expect(found(await judgeDbt({ [FILE]: content }))).toEqual(expected);
});

test.each([
  ['2026-06-10T11:00:00.123456789Z', []],
  [undefined, ['SCHEMA_MISMATCH type/timestamp']],
])('generated_at %s gives %j', async (generated_at, expected) => {
  const results = artifact(ORDERS);
  expect(found(await judgeDbt({ [FILE]: { ...results, metadata: { ...results.metadata, generated_at } } }))).toEqual(
    expected,
  );
});

test('schema-versions can pin the version', async () => {
  const report = await judgeDbt({ [FILE]: artifact(ORDERS) }, { 'schema-versions': { dbt_run_results: [5] } });
  expect(found(report)).toEqual(['SCHEMA_MISMATCH unsupported/version']);
});

test.each([
  ['model.shop.orders', []],
  ['payments', []],
  ['unique_orders_id', []],
  ['orders', ['INPUT_MISSING stage/missing']],
  ['refunds', ['INPUT_MISSING stage/missing']],
  ['report', ['INPUT_MISSING stage/skipped']],
])('the expected stage %s gives %j', async (name, expected) => {
  const results = artifact({
    ...ORDERS,
    'seed.shop.orders': 'success',
    'model.shop.payments': 'success',
    'test.shop.unique_orders_id.0a1b2c3d4e': 'pass',
    'model.shop.report': 'skipped',
  });
  expect(found(await judgeDbt({ [FILE]: results }, { 'expected-stages': [name] }))).toEqual(expected);
});

test('the newest results count, and sources do not stand in for them', async () => {
  const failed = artifact({ 'model.shop.orders': 'error' }, { hours: 5 });
  expect(found(await judgeDbt({ 'target/a.json': artifact(ORDERS), 'target/b.json': failed }))).toEqual([]);
  expect(found(await judgeDbt({ 'target/a.json': sources('pass'), 'target/b.json': failed }))).toEqual(FAILED);
});

test.each(['run-records', 'manifests'])('manifest.json under %s is called a project graph', async (key) => {
  const { findings } = await judgeFiles(
    { 'manifest.json': artifact({}, { schema: 'manifest/v12' }) },
    { [key]: 'manifest.json' },
  );
  expect(findings).toMatchObject([{ class: 'SCHEMA_MISMATCH', message: expect.stringContaining('project graph') }]);
});

test.each([
  [{ empty: true }, NOTHING],
  [{ sample: { start: hoursAgo(72), end: hoursAgo(0) } }, NOTHING],
  [{ empty: false, sample: null }, []],
])('a build with %j gives %j', async (flags, expected) => {
  expect(found(await judgeDbt({ [FILE]: artifact(ORDERS, { args: { which: 'build', ...flags } }) }))).toEqual(expected);
});

test.each([
  ['pass', { max_loaded_at: hoursAgo(13) }, []],
  ['pass', { max_loaded_at: hoursAgo(14) }, ['warning freshness/aging']],
  ['pass', { max_loaded_at: hoursAgo(26) }, ['INPUT_MISSING freshness/source']],
  ['warn', { max_loaded_at: hoursAgo(26) }, ['INPUT_MISSING freshness/source']],
  ['pass', { max_loaded_at_time_ago_in_s: 90_000 }, ['INPUT_MISSING freshness/source']],
  ['pass', { max_loaded_at: hoursAgo(900), criteria: { error_after: { count: null, period: null } } }, []],
])('a source that says %s with %j gives %j', async (status, own, expected) => {
  const file = sources(status);
  const criteria = { warn_after: { count: 12, period: 'hour' }, error_after: { count: 1, period: 'day' } };
  Object.assign(file.results[0], { snapshotted_at: hoursAgo(1), criteria }, own);
  expect(found(await judgeDbt({ 'target/sources.json': file }))).toEqual(expected);
});

test.each([
  ['orders', { 'model.shop.orders.v2': 'success' }, []],
  ['model.shop.orders', { 'model.shop.orders.v1.5': 'success' }, []],
  ['orders', { 'model.shop.orders.v1': 'success', 'model.shop.orders.v2': 'success' }, []],
  ['orders', { 'model.shop.orders.v1': 'success', 'model.shop.orders.v2': 'skipped' }, ['INPUT_MISSING stage/skipped']],
  ['orders.v1', { 'model.shop.orders.v1': 'success', 'model.shop.orders.v2': 'skipped' }, []],
  ['orders', { 'model.shop.orders.v1': 'success', 'model.crm.orders.v1': 'success' }, ['INPUT_MISSING stage/missing']],
])('expecting %s of the versions %j gives %j', async (name, statuses, expected) => {
  expect(found(await judgeDbt({ [FILE]: artifact(statuses) }, { 'expected-stages': [name] }))).toEqual(expected);
});
