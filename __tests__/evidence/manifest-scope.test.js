import { hoursAgo } from '../support/clock.js';
import { sha256 } from '../support/data.js';
import { createRepo } from '../support/repo.js';
import { DATA, RUN, runRecord } from '../support/upstream.js';
import { found, judge, judgeFiles } from './helpers.js';

const listed = (files) => ({
  ...files,
  SUMS: Object.entries(files)
    .map(([name, text]) => `${sha256(text)}  ${name}\n`)
    .join(''),
});
const statusOf = ({ guards }, id) => guards.find((guard) => guard.id === id).status;

test('an upstream with only manifests and covers is checked, and has no run to judge', async () => {
  const report = await judgeFiles(
    { ...listed({ 'a.txt': '1' }), 'b.txt': '2' },
    { manifests: 'SUMS', covers: '*.txt' },
  );
  expect(found(report)).toEqual(['INPUT_MISSING input/no-manifest']);
  expect(statusOf(report, 'run-record')).toBe('skipped');
});

test('an upstream whose run names no manifest has none to verify', async () => {
  const report = await judgeFiles({ [RUN]: runRecord({ outputs: [] }) }, { 'run-records': RUN });
  expect([statusOf(report, 'manifest'), report.passed]).toEqual(['skipped', ['ingest']]);
});

test("a run's manifests are verified though another tool's run beside it names none", async () => {
  const metadata = {
    dbt_schema_version: 'https://schemas.getdbt.com/dbt/run-results/v6.json',
    generated_at: hoursAgo(1),
  };
  const files = {
    'runs/dbt.json': { metadata, results: [{ unique_id: 'model.shop.orders', status: 'success' }] },
    [DATA]: '{}\n',
  };
  expect(found(await judge({ policy: { manifests: undefined }, files }))).toContain(
    'INTEGRITY_MISMATCH integrity/hash',
  );
});

describe('record rules need a file with records', () => {
  const records = { id: 'id' };

  test('even where the manifest only warns', async () => {
    const report = await judgeFiles(
      { 'datapackage.json': { resources: [{ path: 'a.txt' }] }, 'a.txt': '1' },
      { manifests: 'datapackage.json', records },
    );
    expect(found(report)).toEqual(['INPUT_MISSING input/missing', 'warning input/unchecked']);
  });

  test('and one among others is enough', async () => {
    expect(
      (await judgeFiles(listed({ 'a.txt': '1', 'b.jsonl': '{"id":1}\n' }), { manifests: 'SUMS', records })).passed,
    ).toEqual(['ingest']);
  });

  test('which a missing manifest has already said', async () => {
    expect(found(await judgeFiles({}, { manifests: 'SUMS', records }))).toEqual(['INPUT_MISSING input/no-manifest']);
  });
});

describe("keep-shape on a manifest's files", () => {
  const lostShape = (hours) =>
    createRepo()
      .policy({ upstreams: { ingest: { manifests: 'SUMS', records: { 'keep-shape': true } } } })
      .commit(90, listed({ 'a.json': '{"a":1,"b":2,"c":3}' }))
      .commit(hours, listed({ 'a.json': '{"error":1}' }));

  test('stops however long ago the reply came', async () => {
    expect(found(await lostShape(47).check())).toEqual(['SCHEMA_MISMATCH structure/shape-lost']);
    expect(found(await lostShape(49).check())).toEqual(['SCHEMA_MISMATCH structure/shape-lost']);
  });

  test('stops the line where there is no history to look in', async () => {
    expect(found(await lostShape(1).write({ '.git': null }).check())).toEqual([
      'STORAGE_UNAVAILABLE system/git-history',
    ]);
  });
});
