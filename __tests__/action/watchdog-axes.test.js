import fs from 'node:fs';
import { runAction } from '../support/action.js';
import { hoursAgo } from '../support/clock.js';
import { startGitHub, TOKEN, workflowRun } from '../support/github.js';
import { createFolder, createRepo } from '../support/repo.js';
import { errorKinds, watch, WATCHDOG, withRatesAged } from './scenes.js';

const success = (hours, more) => workflowRun('success', hours, more);
const failures = (count, more) =>
  Array.from({ length: count }, (_, index) => workflowRun('failure', 1 + index / 100, more));
const FAILING = ['stage/failing-runs'];
const NO_SUCCESS = ['stage/no-recent-success'];

describe('the runs', () => {
  test.each([
    ['two failures', [...failures(2), success(5)], []],
    ['three failures', [...failures(3), success(5)], FAILING],
    ['failures before a success', [success(0.5), ...failures(3)], []],
    [
      'other ways not to succeed',
      [...['cancelled', 'skipped', 'timed_out'].map((end) => workflowRun(end, 1)), success(5)],
      FAILING,
    ],
    ['a run in progress', [workflowRun(null, 0.5, { status: 'in_progress' }), ...failures(2), success(5)], []],
    ["another branch's success", [success(0.5, { head_branch: 'topic' }), ...failures(3), success(5)], FAILING],
    [
      "a fork's success on its own main",
      [success(0.5, { event: 'pull_request' }), ...failures(3), success(5)],
      FAILING,
    ],
    ['an old run that was run again with success', [...failures(3), success(0.5, { created_at: hoursAgo(30) })], []],
    ['a success exactly at the limit', [success(24)], []],
    ['a success just past it', [success(24.01)], NO_SUCCESS],
    ['a success on the third page', [...failures(250), success(5)], FAILING],
    ['more failures than GitHub lists', failures(1100), [...FAILING, ...NO_SUCCESS]],
    ['no run', [], ['stage/no-runs']],
  ])('%s', async (_, runs, kinds) => {
    const github = await startGitHub({ runs });
    const result = await watch(createFolder().policy({ watchdog: WATCHDOG }), github);
    const alarms = kinds.length > 0 ? 1 : 0;
    expect([errorKinds(result), result.code, github.issues.length]).toEqual([kinds, alarms, alarms]);
  });

  test.each(['disabled_inactivity', 'disabled_manually'])('a workflow that is %s', async (state) => {
    const github = await startGitHub({ workflows: { 'sync.yml': state } });
    const result = await watch(createFolder().policy({ watchdog: WATCHDOG }), github);
    expect(errorKinds(result)).toEqual(['stage/workflow-disabled']);
  });

  test.each([
    [{ 'max-failures': 1 }, FAILING],
    [{ 'max-success-age': '4h' }, NO_SUCCESS],
    [{ branch: 'main' }, ['stage/no-runs']],
    [{ workflow: '.github/workflows/sync.yml' }, []],
  ])('on the default branch trunk, with %j', async (settings, kinds) => {
    const onTrunk = { head_branch: 'trunk' };
    const github = await startGitHub({ defaultBranch: 'trunk', runs: [...failures(1, onTrunk), success(5, onTrunk)] });
    const result = await watch(createFolder().policy({ watchdog: { ...WATCHDOG, ...settings } }), github);
    expect(errorKinds(result)).toEqual(kinds);
  });
});

test.each([
  ['green over frozen data', 100, [success(1)], ['## Age'], 'data is not fresh'],
  ['red over fresh data', 5, failures(3), ['## Runs'], 'the workflow is not succeeding'],
  [
    'red over frozen data',
    100,
    failures(3),
    ['## Runs', '## Age'],
    'the workflow is not succeeding and data is not fresh',
  ],
])('the axes are kept apart: %s', async (_, hours, runs, axes, title) => {
  const github = await startGitHub({ runs });
  await watch(withRatesAged(hours, { watchdog: WATCHDOG }), github);
  expect([github.issues[0].body.match(/^## .*/gm), github.issues[0].title]).toEqual([axes, `Stopline: ${title}`]);
});

describe('the age', () => {
  // One case lies on each side of the default of 48h, so no constant gets both right.
  test.each([
    [30, '24', 'stale'],
    [100, '120', 'fresh'],
  ])('guard and watchdog agree: %ih against WATCHDOG_MAX_CORPUS_AGE_HOURS=%s is %s', async (hours, ageLimit, state) => {
    const [repo, github] = [withRatesAged(hours, { watchdog: WATCHDOG }), await startGitHub()];
    const env = { WATCHDOG_MAX_CORPUS_AGE_HOURS: ageLimit };
    for (const { code, outputs } of [await runAction(repo, {}, { env }), await watch(repo, github, {}, env)]) {
      const rates = JSON.parse(fs.readFileSync(outputs.report)).facets.find(({ name }) => name === 'rates');
      expect(rates).toMatchObject({ state, max_age_hours: Number(ageLimit), max_age_from: 'env' });
      expect(code).toBe(state === 'stale' ? 1 : 0);
    }
    expect(github.issues).toHaveLength(state === 'stale' ? 1 : 0);
  });

  test.each(['check', 'watchdog'])('a policy with a watchdog refuses the max-age input in mode %s', async (mode) => {
    const github = await startGitHub();
    const { code, stdout } = await watch(withRatesAged(5, { watchdog: WATCHDOG }), github, { mode, 'max-age': '9d' });
    expect([code, github.requests]).toEqual([2, []]);
    expect(stdout).toContain('The max-age input cannot be used');
  });

  test('without a workflow only the data is watched', async () => {
    const github = await startGitHub();
    expect(errorKinds(await watch(withRatesAged(100), github))).toEqual(['freshness/stale']);
    expect(github.requests).toEqual(['GET /issues', 'POST /issues']);
  });
});

describe('the content', () => {
  test('error pages that were committed together raise one alarm, which names the owner', async () => {
    const github = await startGitHub();
    const repo = createRepo()
      .commit(9, { 'data/a.json': [1], 'data/b.json': [2] })
      .commit(1, { 'data/a.json': '<html>', 'data/b.json': '<html>' });
    await watch(repo.policy({ facets: { data: { paths: 'data', each: true, owner: '@acme/data' } } }), github);
    expect(github.issues).toMatchObject([{ title: 'Stopline: data is broken' }]);
    expect(github.issues[0].body).toMatch(/## Content[^]*broken.* @acme\/data [^]*all 2 files of data went wrong/);
  });

  test('old records in a fresh file are a matter of age', async () => {
    const github = await startGitHub();
    const records = { timestamp: 'at', 'max-age': '1d' };
    const repo = createRepo().commit(1, { 'a.json': [{ at: hoursAgo(100) }] });
    const result = await watch(repo.policy({ facets: { a: { paths: 'a.json', records } } }), github);
    expect([errorKinds(result), github.issues[0].title]).toEqual([
      ['freshness/old-records'],
      'Stopline: data is not fresh',
    ]);
  });

  test('data that a sparse, blobless checkout leaves out is a warning, and no alarm', async () => {
    const github = await startGitHub();
    const repo = createRepo().policy({ facets: { data: { paths: 'data', records: { id: 'id' } } } });
    repo.commit(9, { 'data/a.json': [{ id: 1 }] }).commit(1, { 'data/a.json': [{ id: 2 }] });
    const { outputs } = await watch(repo.clone('--sparse', '--filter=blob:none'), github);
    expect([outputs.verdict, github.issues]).toEqual(['warn', []]);
  });
});

describe('the list of runs', () => {
  test('a search index that lags raises no alarm', async () => {
    const github = await startGitHub({ runs: [success(1), success(72)] });
    const { listRuns } = github;
    github.listRuns = (name, url) =>
      url.searchParams.has('branch') ? { body: { workflow_runs: [success(72)] } } : listRuns.call(github, name, url);
    expect(errorKinds(await watch(withRatesAged(5, { watchdog: WATCHDOG }), github))).toEqual([]);
  });

  test("a success is found behind a thousand other branches' runs", async () => {
    const github = await startGitHub({ runs: [...failures(1001, { head_branch: 'other' }), success(20)] });
    const { listRuns } = github;
    github.listRuns = (name, url) => {
      const answer = listRuns.call(github, name, url);
      return url.searchParams.has('branch') ? answer : { ...answer, headers: { link: `<${url}>; rel="next"` } };
    };
    expect(errorKinds(await watch(withRatesAged(5, { watchdog: WATCHDOG }), github))).toEqual([]);
  });

  test('a secondary rate limit is not put down to a permission', async () => {
    const fault = { status: 403, body: { message: 'You have exceeded a secondary rate limit.' } };
    const github = (await startGitHub()).fail(/runs$/, fault);
    const { annotations } = await watch(withRatesAged(5, { watchdog: WATCHDOG }), github);
    expect(annotations).toMatchObject([{ message: expect.stringContaining('the next run tries again') }]);
  });
});

test('the bundle raises the alarm too', async () => {
  const github = await startGitHub({ runs: failures(3) });
  const inputs = { mode: 'watchdog', token: TOKEN };
  const result = await runAction(withRatesAged(100, { watchdog: WATCHDOG }), inputs, { env: github.env });
  expect([result.code, errorKinds(result)]).toEqual([1, ['freshness/stale', ...FAILING, ...NO_SUCCESS]]);
  expect(github.writes).toEqual(['POST /issues']);
});

test('nothing to watch is exit 2', async () => {
  const { code, stdout } = await watch(createRepo(), await startGitHub());
  expect([code, stdout]).toEqual([2, expect.stringContaining('There is nothing to watch')]);
});
