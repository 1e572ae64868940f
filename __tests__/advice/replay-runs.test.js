import { repoWith } from '../freshness/setup.js';
import { hoursAgo } from '../support/clock.js';
import { jsonl } from '../support/data.js';
import { createRepo } from '../support/repo.js';
import { failedRun, recordedError, runRecord, stage, upstreamFiles } from '../support/upstream.js';
import { HOUR, replay, TODAY } from './feeds.js';

const at = (hours) => ({ run_id: `r${hours}`, created_at: hoursAgo(hours + 1), completed_at: hoursAgo(hours) });
const good = (hours, more) => JSON.stringify(runRecord({ ...at(hours), ...more }));
const bad = (hours, type = 'MODEL_FAILURE') => JSON.stringify(failedRun(recordedError(type), at(hours)));
const latest = (...versions) => repoWith(...versions.map(([hours, text]) => [hours, { 'runs/latest.json': text }]));

/** Each as its class, and the hours before now at which it began and ended. */
async function incidentsIn(repo, more, label = 'class') {
  const { incidents } = await replay(repo.policy({ upstreams: { ingest: { 'run-records': 'runs', ...more } } }));
  const ago = (time) => time && (TODAY - time) / HOUR;
  return incidents.map((incident) => [incident[label], ago(incident.from), ago(incident.to)]);
}

test('earlier versions of one file give incidents, also from a shallow clone', async () => {
  const repo = latest([74, good(74)], [50, bad(50)], [40, bad(40)], [26, good(26)], [2, bad(2, 'STORAGE_UNAVAILABLE')]);
  const clone = repo.clone('--depth=1');
  expect(await incidentsIn(clone)).toEqual([
    ['MODEL_FAILURE', 50, 26],
    ['STORAGE_UNAVAILABLE', 2, null],
  ]);
  const { incidents, upstreams } = await replay(clone);
  expect(incidents[0]).toMatchObject({ subject: 'ingest', guard: 'run-record', files: ['runs/latest.json'] });
  expect(upstreams).toEqual([{ name: 'ingest', rule: '2d', begins: TODAY - 74 * HOUR }]);
});

const FILES = { 'runs/a.json': good(50), 'runs/b.json': bad(26), 'runs/c.json': good(2) };
test.each([
  ['committed at once', () => repoWith([1, FILES])],
  ['in no repository', () => createRepo().write({ ...FILES, '.git': null })],
  ['pruned since', () => repoWith([20, { ...FILES, 'runs/c.json': null }], [2, { ...FILES, 'runs/b.json': null }])],
  ['lines of one file', () => repoWith([1, { 'runs/all.jsonl': Object.values(FILES).join('\n') }])],
])('records that are %s go by their own times', async (_, make) => {
  expect(await incidentsIn(make())).toEqual([['MODEL_FAILURE', 26, 2]]);
});

test.each([
  ['freshness/old-run', [[100, good(100)]], 52],
  ['parse/json', [[50, '{']], 50],
  ['stage/missing', [[50, good(50, { stages: [stage('fetch')] })]], 50],
  ['stage/never-completed', [[50, good(50, { completed_at: null })]], 51],
  ['integrity/empty', [[50, good(50, { status: 'empty_success' })]], 50],
])('it finds %s', async (kind, versions, from) => {
  const repo = latest(...versions, [26, good(26)]);
  expect(await incidentsIn(repo, { 'expected-stages': ['fetch', 'parse'] }, 'kind')).toEqual([[kind, from, 26]]);
});

test("earlier runs are not held to today's manifests", async () => {
  const quiet = good(26, { status: 'empty_success', reason_codes: ['holiday'] });
  const repo = createRepo().commit(50, upstreamFiles({ content: '{"id":1}\n', run: at(50) }));
  repo.commit(26, { 'runs/latest.json': quiet }).commit(1, upstreamFiles());
  expect(await incidentsIn(repo, { 'allow-empty': true })).toEqual([]);
});

test('a job that was only running is no incident, and one that failed is', async () => {
  const event = (name, eventType, hours) => ({
    producer: 'test',
    eventType,
    eventTime: hoursAgo(hours),
    job: { namespace: 'n', name },
    run: { runId: `${name}${Math.floor(hours / 10)}` },
  });
  const day = (hours, end) => [
    ...[event('a', 'START', hours + 3), event('a', end, hours + 2)],
    ...[event('b', 'START', hours + 1), event('b', 'COMPLETE', hours)],
  ];
  const events = [...day(40, 'COMPLETE'), ...day(20, 'FAIL'), ...day(1, 'COMPLETE')];
  const repo = repoWith([1, { 'runs/events.jsonl': jsonl(events) }]);
  expect(await incidentsIn(repo, { 'expected-stages': ['a', 'b'] }, 'kind')).toEqual([['stage/failed', 22, 4]]);
});
