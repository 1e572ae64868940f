// max-age: auto, on real histories.
import { hoursAgo, NOW } from '../support/clock.js';
import { importHistory, straightHistory } from '../support/histories.js';
import { times } from '../support/past.js';
import { createRepo } from '../support/repo.js';
import { RUN, runRecord } from '../support/upstream.js';

const FILE = 'data/a.json';
const AUTO = { facets: { feed: { paths: 'data', 'max-age': 'auto' } } };
const WEEK = 7 * 24;

/** The hours before now of `count` deliveries, oldest first. */
const every = (gap, count, last) => times(count, (index) => last + (count - 1 - index) * gap);
const delivery = (at) => [at, { [FILE]: JSON.stringify([at]) }];

function repoOf(history, policy = AUTO) {
  const repo = createRepo();
  importHistory(repo, history);
  return repo.policy(policy);
}

const kindsOf = async (repo, options) => (await repo.check(options)).findings.map(({ kind }) => kind);

test.each([
  ['weekly, five days on', every(WEEK, 24, 5 * 24), 'fresh', 'learnt'],
  ['weekly, three weeks on', every(WEEK, 24, 3 * WEEK), 'stale', 'learnt'],
  ['every six hours, a day on', every(6, 40, 24), 'stale', 'learnt'],
  ['with too little history', every(WEEK, 3, 50), 'stale', 'default'],
])('a feed that comes %s', async (_name, when, state, from) => {
  const repo = repoOf(straightHistory(when.map(delivery)));
  for (const checkout of [repo, repo.clone('--depth=1').policy(AUTO)]) {
    const { facets } = await checkout.check({ guards: ['freshness'] });
    expect(facets[0]).toMatchObject({ state, max_age_from: from });
  }
});

test('it can be set for all facets, and a fixed age limit of a facet goes before it', async () => {
  const history = straightHistory(every(WEEK, 24, 5 * 24).map(delivery));
  const repo = repoOf(history, { facets: { learnt: 'data', fixed: { paths: 'data', 'max-age': '3d' } } });
  for (const options of [{ maxAge: 'auto' }, { env: { STOPLINE_MAX_AGE: 'auto' } }]) {
    const { facets } = await repo.check({ guards: ['freshness'], ...options });
    expect(facets.map(({ state }) => state)).toEqual(['fresh', 'stale']);
  }
});

test('one branch that was merged late does not lengthen the limit', async () => {
  const history = straightHistory(every(24, 40, 4 * 24).map(delivery));
  // The branch was merged into the feed's own line, which makes ten deliveries its second parent's.
  history[25] = { ...history[25], parents: [14, 24] };
  expect(await kindsOf(repoOf(history), { guards: ['freshness'] })).toEqual(['freshness/stale']);
});

describe('under each', () => {
  const EACH = { facets: { feed: { paths: 'data', each: true, 'max-age': 'auto' } } };
  const stale = async (repo) => {
    const { findings } = await repo.check({ guards: ['freshness'] });
    const { incidents } = JSON.parse((await repo.callCli(['replay', '--format', 'json', '--now', NOW])).stdout);
    const open = incidents.filter(({ until }) => until === null).flatMap(({ files }) => files);
    expect(findings.map(({ subject }) => subject.replace('feed:', ''))).toEqual(open);
    return open;
  };

  test.each([
    [5 * 24, 0],
    [4 * WEEK, 1],
  ])('only the newest of a dated family can be late, %i hours on', async (last, count) => {
    const member = (at) => [at, { [`data/${hoursAgo(at).slice(0, 10)}.json`]: JSON.stringify([at]) }];
    expect(await stale(repoOf(straightHistory(every(WEEK, 8, last).map(member)), EACH))).toHaveLength(count);
  });

  test('the newest dated file that is left is late, and no other that came with it', async () => {
    const members = { 'data/2026-05-01.json': '[1]', 'data/2026-05-02.json': '[2]' };
    const steps = [
      [400, members],
      [300, { 'data/2026-05-03.json': '[3]' }],
      [200, { 'data/2026-05-03.json': null }],
    ];
    const { facets } = await repoOf(straightHistory(steps), EACH).check({ guards: ['freshness'] });
    expect(facets).toMatchObject([{ name: 'feed:data/2026-05-02.json', state: 'stale' }]);
  });

  test('a number that only looks like a year finishes no file', async () => {
    const history = straightHistory([
      [400, { 'data/1990.json': '[1]' }],
      [1, { 'data/1991.json': '[2]' }],
    ]);
    expect(await stale(repoOf(history, EACH))).toEqual(['data/1990.json']);
  });

  test('a late file is told how to retire, unless it was the last to change', async () => {
    const history = straightHistory([[400, { 'data/b.json': '[1]' }], delivery(300)]);
    const { stdout } = await repoOf(history, EACH).callCli(['check']);
    expect(stdout.match(/Stopline-Accept: [\w/.]+/g)).toEqual(['Stopline-Accept: data/b.json']);
  });

  test.each([
    ['a late file', 1, []],
    ['all but the last to change', 5 * 24, [FILE]],
  ])('an acceptance retires %s', async (_name, last, expected) => {
    const history = straightHistory([[400, { 'data/b.json': '[1]' }], ...every(24, 8, last).map(delivery)]);
    const repo = repoOf(history, EACH).commit(0.5);
    repo.git('commit', '--amend', '--allow-empty', '-m', 'End', '-m', 'Stopline-Accept: data/*');
    expect(await stale(repo)).toEqual(expected);
  });
});

describe("an upstream's runs", () => {
  const ran = (at) => [
    at,
    {
      [RUN]: JSON.stringify(
        runRecord({ run_id: `run-${at}`, created_at: hoursAgo(at + 1), completed_at: hoursAgo(at) }),
      ),
    },
  ];
  const policy = { upstreams: { ingest: { 'run-records': RUN, 'max-age': 'auto', 'allow-empty': true } } };

  test.each([
    [5 * 24, 0],
    [4 * WEEK, 1],
  ])('are held to their own rhythm, %i hours on, by check and by replay', async (last, stops) => {
    const repo = repoOf(straightHistory(every(WEEK, 24, last).map(ran)), policy);
    const isOld = ({ kind }) => kind === 'freshness/old-run';
    const found = (await repo.check()).findings.filter(isOld);
    expect(found.map(({ message }) => /the limit is 20d, learnt from 24 changes/.test(message))).toEqual(
      times(stops, () => true),
    );
    const { stdout } = await repo.callCli([
      'replay',
      '--since',
      hoursAgo(10 * WEEK),
      '--until',
      NOW,
      '--format',
      'json',
    ]);
    expect(JSON.parse(stdout).incidents.filter(isOld)).toHaveLength(stops);
  });
});

describe('files that are all written again with a new stamp', () => {
  const stamped = (at, list) => JSON.stringify({ fetched: hoursAgo(at), list });
  const lateIn = async (filesOn) => {
    const history = straightHistory(every(24, 40, 1).map((at, day) => [at, filesOn(at, day)]));
    return kindsOf(repoOf(history, { facets: { feed: 'data' } }), { guards: ['freshness'] });
  };
  const split = (first, second, from) => (at, day) => ({
    [first.replace(/1(?=\.json)/, '0')]: stamped(at, [1]),
    [first]: stamped(at, times(Math.min(day + 1, from) * 9)),
    ...(day >= from && { [second]: stamped(at, times(day - from + 1)) }),
  });

  test.each([
    ['data/page-1.json', 'data/page-2.json', 30, []],
    ['data/site-1.json', 'data/site-2.json', 30, ['freshness/stale']],
    ['data/2026-05.json', 'data/2026-06.json', 36, []],
  ])('of which %s is full and %s takes over on day %i give %j', async (first, second, from, expected) => {
    expect(await lateIn(split(first, second, from))).toEqual(expected);
  });
});

test('a fault that runs through dated files is one incident', async () => {
  const snapshot = (at) => {
    const rows = times(at > 80 ? 40 : 5, (id) => ({ id, at }));
    return [at, { [`data/${hoursAgo(at).slice(0, 10)}.json`]: JSON.stringify(rows) }];
  };
  const repo = repoOf(straightHistory(every(24, 20, 2).map(snapshot)));
  const { incidents } = JSON.parse((await repo.callCli(['replay', '--format', 'json'])).stdout);
  expect(incidents.map(({ kind, files, until }) => [kind, files.length, until])).toEqual([
    ['integrity/shrunk', 4, null],
  ]);
});

describe('a run of numbered files', () => {
  const FIXED = { facets: { feed: 'data' } };
  const daily = (namesOn) =>
    repoOf(
      straightHistory(
        every(24, 40, 1).map((at, day) => [
          at,
          Object.fromEntries(namesOn(day).map((name) => [`data/${name}.json`, JSON.stringify([name, at])])),
        ]),
      ),
      FIXED,
    );
  const lateIn = async (repo) => {
    const { stdout } = await repo.callCli(['replay', '--guards', 'freshness', '--format', 'json']);
    const { findings } = await repo.check({ guards: ['freshness'] });
    expect(JSON.parse(stdout).incidents.flatMap(({ files }) => files)).toEqual(findings.map(({ file }) => file));
    return findings.map(({ file }) => file);
  };

  test.each([
    ['ends each file when the next takes over', (day) => [day < 30 ? 'page-1' : 'page-2'], []],
    ['has a late file if a number is skipped', (day) => [day < 30 ? 'ipv4' : 'ipv6'], ['data/ipv4.json']],
    ['may be numbered by year and month', (day) => [day < 30 ? '2512' : '2601'], []],
    ['may be named by months', (day) => [day < 30 ? 'april' : 'may'], []],
    ['may lie in the folder of a year', (day) => [day < 30 ? '2026/prices-04' : '2026/prices-05'], []],
    ['may count parts in the folder of a year', (day) => [day < 30 ? '2026/part-1' : '2026/part-2'], []],
    [
      'has a late file if the next comes long after',
      (day) => ['all', ...(day < 30 ? ['page-1'] : day > 36 ? ['page-2'] : [])],
      ['data/page-1.json'],
    ],
    [
      'is none where files change side by side',
      (day) => ['site-2', day < 30 ? 'site-1' : 'site-3'],
      ['data/site-1.json'],
    ],
  ])('%s', async (_name, namesOn, late) => {
    expect(await lateIn(daily(namesOn))).toEqual(late);
  });
});
