import { hoursAgo } from '../support/clock.js';
import { jsonl } from '../support/data.js';
import { finding } from '../support/findings.js';
import { createFolder } from '../support/repo.js';
import { failedRun, recordedError, RUN, runRecord, stage, warning } from '../support/upstream.js';
import { found, judge, judgeFiles, lineOf } from './helpers.js';

const ended = (hours) => ({ created_at: hoursAgo(hours + 1), completed_at: hoursAgo(hours) });
const good = (hours) => runRecord(ended(hours));
const bad = (hours) => failedRun(recordedError('MODEL_FAILURE'), ended(hours));
const died = (hours) => runRecord({ created_at: hoursAgo(hours), completed_at: null });
const among = (files, settings) => judgeFiles(files, { 'run-records': 'runs/*', ...settings });
const FAILED = ['MODEL_FAILURE system/model-error'];

test('a healthy upstream passes, under strict too', async () => {
  const report = await judge({ policy: { strict: true, 'expected-stages': ['fetch', 'parse'] } });
  expect(report).toMatchObject({ verdict: 'pass', findings: [] });
  expect(report.guards).toContainEqual({ id: 'run-record', status: 'passed', checked: 1 });
  expect(report.guards).toContainEqual({ id: 'manifest', status: 'passed', checked: 1 });
});

test('no run at all stops, at the line of the policy', async () => {
  const report = await judge({ files: { [RUN]: null }, policy: { 'expected-stages': ['fetch'] } });
  expect(found(report)).toEqual(['INPUT_MISSING input/no-run']);
  expect(report.findings[0]).toMatchObject({
    file: 'stopline.yml',
    line: 4,
    details: { expected_path: 'runs/*.json' },
  });
});

test('one pattern that matches does not excuse another that does not', async () => {
  const report = await among({ 'runs/a.json': good(1) }, { 'run-records': ['runs/*', 'nightly/*'] });
  expect(found(report)).toEqual(['INPUT_MISSING input/no-run']);
});

test.each([
  [48, {}, []],
  [48.01, {}, ['INPUT_MISSING freshness/old-run']],
  [72, { 'max-age': '3d' }, []],
  [3, { 'max-age': '2h' }, ['INPUT_MISSING freshness/old-run']],
  [-0.25, {}, []],
  [-0.26, {}, ['INTEGRITY_MISMATCH integrity/future-date']],
])('a run that ended %d hours ago, under %j, gives %j', async (hours, settings, expected) => {
  expect(found(await among({ 'runs/a.json': good(hours) }, settings))).toEqual(expected);
});

test('an old run is shown at its completed_at, with its age and its limit', async () => {
  expect(finding(await among({ 'runs/a.json': good(50) }), 'freshness/old-run')).toMatchObject({
    message: 'The newest run of ingest is 2d 2h old; the limit is 2d',
    file: 'runs/a.json',
    line: lineOf(good(50), 'completed_at'),
  });
});

test.each([
  ['a success after a failure', bad(5), good(1), []],
  ['a failure after a success', good(5), bad(1), FAILED],
  ['a run that died after a success', good(5), died(1), ['INPUT_MISSING stage/never-completed']],
  ['a success after a run that died', died(5), good(1), []],
  ['a long failure that ends last', good(2), { ...bad(1), created_at: hoursAgo(9) }, FAILED],
  ['a success after a broken record', { ...good(5), status: 'done' }, good(1), []],
  ['a broken record after a success', good(5), { ...good(1), status: 'done' }, ['SCHEMA_MISMATCH code/not-allowed']],
  ['a failure and a success at once', good(1), bad(1), FAILED],
  ['a death and a success at once', good(1), died(1), ['INPUT_MISSING stage/never-completed']],
  [
    'a failure and an allowed partial run at once',
    runRecord({ status: 'partial_success', warnings: [warning('slow')] }),
    bad(1),
    FAILED,
  ],
  [
    'a hidden failure and a success at once',
    good(1),
    runRecord({ stages: [stage('fetch', 'error')] }),
    ['INTEGRITY_MISMATCH integrity/status'],
  ],
])('%s is judged the same whatever the files are called', async (_, one, other, expected) => {
  const settings = { 'allow-partial': true };
  expect(found(await among({ 'runs/a.json': one, 'runs/b.json': other }, settings))).toEqual(expected);
  expect(found(await among({ 'runs/b.json': one, 'runs/a.json': other }, settings))).toEqual(expected);
});

test.each([
  ['cut short', '{"run_record_version": 1,\n "run_id": ', 'parse/json'],
  ['empty', '', 'parse/empty'],
  ['a web page', '<!DOCTYPE html><html></html>', 'parse/html'],
  ['in no known format', { status: 'success' }, 'unsupported/format'],
  ['an empty list', [], 'unsupported/format'],
  ['dated in words', runRecord({ completed_at: 'yesterday' }), 'type/timestamp'],
  ['dated ambiguously', runRecord({ completed_at: '03/04/2026' }), 'type/timestamp'],
  ['without any date', runRecord({ created_at: undefined, completed_at: null }), 'type/timestamp'],
])('a record that is %s stops the line, since it may be the newest', async (_, content, kind) => {
  const report = await among({ 'runs/a.json': good(1), 'runs/b.json': content });
  expect(found(report)).toEqual([`SCHEMA_MISMATCH ${kind}`]);
  expect(report.findings[0]).toMatchObject({ file: 'runs/b.json', details: { artifact_family: 'run_record' } });
});

test.each([
  ['2026-06-10T11:00:00', []],
  ['2026-06-10 11:00:00.123456', []],
  ['20260610T110000Z', []],
  ['2026-06-10T16:45:00+05:45', []],
  ['2026-06-10T11:00:00+02:00', ['INPUT_MISSING freshness/old-run']],
])('the time %s is read as an instant, in UTC unless it says otherwise', async (completed_at, expected) => {
  expect(found(await among({ 'runs/a.json': runRecord({ completed_at }) }, { 'max-age': '61m' }))).toEqual(expected);
});

test.each(['runs/log.jsonl', 'runs/log.json'])('%s may hold a record on each line', async (file) => {
  const report = await among({ [file]: jsonl([good(9), bad(1), good(5)]) });
  expect(report.findings).toMatchObject([{ class: 'MODEL_FAILURE', file, line: 2 }]);
});

test('a line that is cut short in a file of records is located', async () => {
  const report = await among({ 'runs/log.jsonl': `${jsonl([good(1)])}\n{"run_record_ver` });
  expect(report.findings).toMatchObject([{ kind: 'parse/json', file: 'runs/log.jsonl', line: 3 }]);
});

test('a record with a byte order mark and CRLF is read', async () => {
  const text = `\ufeff${JSON.stringify(good(1), null, 2).replaceAll('\n', '\r\n')}`;
  expect(found(await among({ 'runs/a.json': text }))).toEqual([]);
});

test('a broken upstream does not hide the next', async () => {
  const upstreams = { a: { 'run-records': 'a.json' }, b: { 'run-records': 'b.json' }, c: { 'run-records': 'c.json' } };
  const repo = createFolder().write({ 'a.json': '{', 'b.json': bad(1), 'c.json': good(1) });
  const { findings } = await repo.policy({ upstreams }).check();
  expect(findings.map(({ subject, kind }) => [subject, kind])).toEqual([
    ['a', 'parse/json'],
    ['b', 'system/model-error'],
  ]);
});
