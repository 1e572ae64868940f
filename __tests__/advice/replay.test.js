import { hoursAgo } from '../support/clock.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { createRepo } from '../support/repo.js';
import { HOUR, replay, TODAY } from './feeds.js';

function repoWith(facet, steps, more = {}) {
  const repo = createRepo();
  importHistory(repo, straightHistory(steps));
  return repo.policy({ facets: { feed: { paths: 'data', 'max-age': '10h', ...facet } }, ...more });
}

const changes = (...hours) => hours.map((at) => [at, { 'data/a.txt': `a${at}`, 'data/b.txt': `b${at}` }]);

/** Each as its name, and the hours before now at which it began and ended. */
async function episodesOf(repo, window) {
  const ago = (time) => time && (TODAY - time) / HOUR;
  return (await replay(repo, window)).facets.flatMap(({ episodes }) =>
    episodes.map(({ facet, from, to }) => [facet, ago(from), ago(to)]),
  );
}

test('a gap of exactly the age limit is no episode, and a longer one is', async () => {
  expect(await episodesOf(repoWith({}, changes(60, 50, 39, 30)))).toEqual([
    ['feed', 40, 39],
    ['feed', 20, null],
  ]);
});

test('JSON has the episodes that overlap the window, unclipped, and the exit code is 0', async () => {
  const repo = repoWith({}, changes(200, 150, 100, 50, 1));
  const { code, stdout } = await repo.cli([
    'replay',
    '--format',
    'json',
    '--since',
    hoursAgo(120),
    '--until',
    hoursAgo(60),
  ]);
  expect([code, JSON.parse(stdout).episodes]).toEqual([
    0,
    [
      { facet: 'feed', stale_from: hoursAgo(140), stale_until: hoursAgo(100) },
      { facet: 'feed', stale_from: hoursAgo(90), stale_until: null },
    ],
  ]);
});

test('under each, a file is judged for as long as it existed', async () => {
  const steps = [
    ...changes(30),
    [22, { 'data/a.txt': '2' }],
    [15, { 'data/a.txt': '3', 'data/b.txt': null }],
    [8, { 'data/a.txt': null }],
  ];
  expect(await episodesOf(repoWith({ each: true }, steps))).toEqual([
    ['feed:data/b.txt', 20, 15],
    ['feed', 8, null],
  ]);
});

test('the text tells one outage once, however many files it held up', async () => {
  const { stdout } = await repoWith({ each: true }, changes(50, 1)).callCli(['replay']);
  expect(stdout).toMatch(/^1 stop from[^]*█[^]*all 2 files/);
  expect(stdout).not.toContain('a.txt');
});

test('new content in a version that goes unread is not late', async () => {
  const midnight = (TODAY % (24 * HOUR)) / HOUR;
  // It comes three times a day. Its records change daily at 10:00, and after a pause at 02:00, just in time.
  const steps = Array.from({ length: 104 }, (_, run) => {
    const at = midnight + 34 * 24 - 2 - run * 8;
    const price = run < 96 ? Math.min(Math.floor((run + 2) / 3), 30) : 31;
    return [at, { 'data/a.json': JSON.stringify({ at: hoursAgo(at), price: 100 + price }) }];
  });
  const repo = repoWith({ 'max-age': 'auto' }, steps);
  expect((await replay(repo)).incidents).toEqual([]);
});

test('a shallow clone replays the same', async () => {
  const repo = repoWith({}, changes(90, 60, 1)).commit(0);
  expect(await episodesOf(repo.clone('--depth=1'))).toEqual([
    ['feed', 80, 60],
    ['feed', 50, 1],
  ]);
});

test.each([
  [{ optional: true, uncommitted: true }, {}, 'uncommitted and optional'],
  [{ paths: 'data/{today}.txt' }, {}, 'change with the day'],
  [{ paths: 'typo' }, {}, 'never had a file'],
  [{}, { upstreams: { ingest: { manifests: 'SHA256SUMS' } } }, 'manifests'],
])('it says what it could not replay of %j %j', async (facet, more, rule) => {
  expect((await replay(repoWith(facet, changes(1), more))).skipped).toMatchObject([
    { rule: expect.stringContaining(rule) },
  ]);
});

test('--since takes a duration, as it does for status', async () => {
  const { stdout } = await repoWith({}, changes(200, 1)).callCli(['replay', '--format', 'json', '--since', '5d']);
  expect(JSON.parse(stdout).since).toBe(hoursAgo(120));
});

test.each([
  [['--since', 'May'], 'neither a date'],
  [['--since', '2027-01-01'], 'must lie in the past'],
  [['--since', '2026-02-01', '--until', '2026-01-01'], 'must lie before --until'],
  [['--subjects', 'fed'], 'feed'],
])('replay %j is bad usage', async (args, message) => {
  expect(await repoWith({}, changes(1)).callCli(['replay', ...args])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
