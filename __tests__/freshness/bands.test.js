import { hoursAgo } from '../support/clock.js';
import { facet, finding, kinds } from '../support/findings.js';
import { checkFeed, repoWith } from './setup.js';

const changedAt = (when) => repoWith([when, { 'data/a.txt': 'a' }]);

test.each([
  ['2026-06-09T12:00:00Z', 'fresh', []],
  ['2026-06-09T11:59:59Z', 'aging', ['warning freshness/aging']],
  ['2026-06-08T12:00:00Z', 'aging', ['warning freshness/aging']],
  ['2026-06-08T11:59:59Z', 'stale', ['error freshness/stale']],
  ['2026-06-10T12:15:00Z', 'fresh', []],
  ['2026-06-10T12:15:01Z', 'unknown', ['error integrity/future-date']],
])('with a warning after 24h and an age limit of 48h, a change at %s is %s', async (when, state, found) => {
  const report = await checkFeed(changedAt(when), { paths: 'data', 'warn-age': '24h' });
  expect(facet(report, 'feed')).toMatchObject({ state, changed_at: when, max_age_hours: 48 });
  expect(report.findings.map(({ severity, kind }) => `${severity} ${kind}`)).toEqual(found);
});

test.each([
  [{}, {}, 'default', '2d, by default'],
  [{}, { maxAge: '3d' }, 'flag', '3d, from the --max-age flag'],
  [{}, { env: { STOPLINE_MAX_AGE: '1d' } }, 'env', '1d, from the environment'],
  [{ 'max-age': '4d' }, { maxAge: '1w' }, 'facet', '4d, from its own max-age'],
])(
  'a stale facet names its age, its age limit and where that came from: %j %j',
  async (own, options, from, ageLimit) => {
    const report = await checkFeed(changedAt(100), { paths: 'data', ...own }, options);
    expect(facet(report, 'feed').max_age_from).toBe(from);
    expect(finding(report, 'freshness/stale')).toMatchObject({
      class: 'INPUT_MISSING',
      subject: 'feed',
      message: `feed last changed 4d 4h ago; the limit is ${ageLimit}`,
      file: 'stopline.yml',
      line: 3,
      details: { input_name: 'feed', expected_path: 'data', resolution: 'missing' },
    });
  },
);

test('one facet hides no other', async () => {
  const repo = repoWith([100, { old: '1' }], [60, { older: '2' }], [1, { new: '3' }]);
  const report = await repo.check({ facets: ['old', 'absent', 'new', 'older'] });
  expect(report.facets.map(({ state }) => state)).toEqual(['stale', 'stale', 'fresh', 'stale']);
  expect(report.passed).toEqual(['new']);
  expect(report.guards).toContainEqual({ id: 'freshness', status: 'failed', checked: 4 });
});

test.each([
  ['stale', 100, 'data', 'warn'],
  ['missing', 1, 'absent', 'warn'],
  ['dated in the future', -1, 'data', 'stop'],
])('an optional facet that is %s', async (_, when, paths, verdict) => {
  expect((await checkFeed(changedAt(when), { paths, optional: true })).verdict).toBe(verdict);
});

test('findings and facets name the owner', async () => {
  const report = await checkFeed(changedAt(100), { paths: 'data', owner: '@acme/data', each: true });
  expect(report.findings).toMatchObject([{ subject: 'feed:data/a.txt', owner: '@acme/data' }]);
  expect(report.facets).toMatchObject([{ owner: '@acme/data' }]);
});

describe('a stale finding explains', () => {
  const changes = (ages, folder = 'data') => ages.map((age) => [age, { [`${folder}/a.txt`]: `${age}` }]);
  const messageOf = async (repo) =>
    finding(await checkFeed(repo, { paths: 'data', each: false }), 'freshness/stale')
      .message.split('. ')
      .slice(1);

  test.each([[[]], [['--depth=1']]])('the usual gap and the commits elsewhere (cloned with %j)', async (flags) => {
    const repo = repoWith(...changes([500, 118, 112, 106, 100]), ...changes([3, 2, 1], 'other'));
    expect(await messageOf(repo.clone(...flags))).toEqual([
      'It usually changes every 6h',
      'Since then, 3 other commits landed',
    ]);
  });

  test.each([
    [[112, 106, 100], []],
    [[118, 112, 106, 100], ['It usually changes every 6h']],
  ])('a usual gap only from three gaps on: %j', async (ages, notes) => {
    expect(await messageOf(repoWith(...changes(ages)))).toEqual(notes);
  });

  test('the usual gap from before a move', async () => {
    const repo = repoWith(...changes([118, 112, 106, 100], 'old'), [1, { 'old/a.txt': null, 'data/a.txt': '100' }]);
    expect(await messageOf(repo)).toEqual(['It usually changes every 6h', 'Since then, 1 other commit landed']);
  });

  test('the usual gap without fetching for it', async () => {
    const clone = repoWith(...changes([124, 118, 112, 106, 100])).clone('--depth=2');
    expect(await messageOf(clone)).toEqual([]);
  });
});

describe('a heartbeat', () => {
  /** Data that last changed at `changed`, and a run of the stage `fetch` that ended at `ran`. */
  function check({ changed = 100, ran, status = 'success', stage = 'fetch', feed, squashed, shallow = squashed }) {
    const at = hoursAgo(ran);
    const run = {
      run_record_version: 1,
      run_id: 'r1',
      created_at: at,
      completed_at: at,
      status,
      stages: [{ stage, status, started_at: at, completed_at: at }],
    };
    const repo = repoWith([changed, { 'data/a.txt': 'a' }], [0.5, { 'runs/1.json': JSON.stringify(run) }]);
    if (squashed) repo.git('reset', '--hard', repo.at(0.5).git('commit-tree', 'HEAD^{tree}', '-m', 'All'));
    const heartbeat = { upstream: 'ingest', stage: 'fetch' };
    const policy = {
      facets: { feed: { paths: 'data', heartbeat, ...feed } },
      upstreams: { ingest: { 'run-records': 'runs/*.json' } },
    };
    return (shallow ? repo.clone('--depth=1') : repo).policy(policy).check({ guards: ['freshness'] });
  }

  test.each([
    ['succeeded within the age limit', { ran: 48 }, 'fresh', hoursAgo(48)],
    ['did so, as a shallow clone sees it', { ran: 48, shallow: true }, 'fresh', hoursAgo(48)],
    ['succeeded before the age limit', { ran: 48.01 }, 'stale', null],
    ['failed', { ran: 1, status: 'error' }, 'stale', null],
    ['is of another stage', { ran: 1, stage: 'parse' }, 'stale', null],
    ['is dated in the future', { ran: -1 }, 'stale', null],
    ['is within warn-age', { ran: 24, feed: { 'warn-age': '24h' } }, 'fresh', hoursAgo(24)],
    ['is past warn-age', { ran: 25, feed: { 'warn-age': '24h' } }, 'aging', hoursAgo(25)],
    ['came after the due time', { ran: 9, feed: { schedule: { cron: '0 2 * * *' } } }, 'fresh', hoursAgo(9)],
    ['came before the due time', { ran: 11, feed: { schedule: { cron: '0 2 * * *' } } }, 'stale', null],
    ['is not needed', { changed: 1, ran: 100 }, 'fresh', null],
    ['has no file to vouch for', { ran: 1, feed: { paths: 'absent' } }, 'stale', null],
  ])('that %s', async (_, setting, state, at) => {
    expect(facet(await check(setting), 'feed')).toMatchObject({ state, heartbeat_at: at });
  });

  test('that does not vouch is named in the finding', async () => {
    expect(finding(await check({ ran: 60 }), 'freshness/stale').message).toContain(
      'the stage fetch of ingest has no recent success',
    );
  });

  test.each([
    [1, []],
    [60, ['freshness/unproven']],
  ])('of %i hours ago on a branch of one commit warns of %j', async (ran, warnings) => {
    expect(kinds(await check({ ran, squashed: true }), 'warning')).toEqual(warnings);
  });
});
