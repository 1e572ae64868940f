import { hoursAgo } from '../support/clock.js';
import { FAULTS, startGitHub, workflowRun } from '../support/github.js';
import { errorKinds, FACETS, watch, WATCHDOG, withRatesAged } from './scenes.js';

const POLICY = { watchdog: WATCHDOG, facets: { ...FACETS, rates: { paths: 'rates.txt', owner: '@acme/treasury' } } };
const states = ({ issues }) => issues.map(({ state }) => state);

const alarm = async (repo, github) => ({ first: await watch(repo, github), issues: github.issues });
let usual;

/** The state after the run that first found rates stale. Runs stay healthy for days. */
async function alarmed(state) {
  const repo = withRatesAged(100, POLICY);
  const github = await startGitHub({ runs: [workflowRun('success', -100)], ...state });
  const { first, issues } = state ? await alarm(repo, github) : (usual ??= await alarm(repo, github));
  Object.assign(github, { issues: structuredClone(issues), requests: [] });
  return { repo, github, first, issue: github.issues[0], recover: () => repo.commit(1, { 'rates.txt': 'new' }) };
}

describe('the standing issue', () => {
  test('is not opened while all is well', async () => {
    const github = await startGitHub();
    expect((await watch(withRatesAged(5, POLICY), github)).code).toBe(0);
    expect(github.writes).toEqual([]);
  });

  test('names the stale facet with its age and owner, and not the fresh one', async () => {
    const { first, issue } = await alarmed();
    expect(first.code).toBe(1);
    expect(issue.body).toMatch(/\| rates \| 🛑 stale \| 4d 4h \|.*\| @acme\/treasury \|/);
    expect(issue.body).not.toContain('prices');
  });

  test('is edited in silence while the same things are wrong', async () => {
    const { repo, github, issue } = await alarmed();
    await watch(repo, github, { now: hoursAgo(-3) });
    expect(github.writes).toEqual(['PATCH /issues/1']);
    expect(issue.body).toContain('4d 7h');
  });

  test('gets one comment for each change in what is wrong, and says only what is true now', async () => {
    const { repo, github, issue } = await alarmed();
    const now = hoursAgo(-50);
    await watch(repo, github, { now });
    await watch(repo, github, { now });
    await watch(repo.commit(-49, { 'rates.txt': 'new' }), github, { now });
    expect(github.comments.map(({ body }) => body.split('\n\n').slice(1))).toEqual([
      ['- Age: prices and rates', 'Owners: @acme/treasury'],
      ['- Age: prices'],
    ]);
    expect(issue.body).not.toContain('rates');
  });

  test('gets no comment when a failing workflow also comes to lack a recent success', async () => {
    const runs = [1, 2, 3].map((hours) => workflowRun('failure', hours));
    const { repo, github, issue } = await alarmed({ runs: [...runs, workflowRun('success', 23)] });
    await watch(repo, github, { now: hoursAgo(-2) });
    expect([issue.body.includes('stage/no-recent-success'), github.comments]).toEqual([true, []]);
  });

  test('is closed on recovery, and the next outage gets a new one', async () => {
    const { github, issue, recover } = await alarmed();
    const repo = recover();
    expect((await watch(repo, github)).code).toBe(0);
    expect(issue).toMatchObject({ state: 'closed', body: expect.stringContaining('Recovered.') });
    expect(issue.body).not.toContain('rates');
    await watch(repo, github, { now: hoursAgo(-60) });
    expect(states(github)).toEqual(['closed', 'open']);
  });

  test('is closed by a waiver, with no claim of recovery, until the waiver ends', async () => {
    const { repo, github, issue } = await alarmed();
    repo.policy({ ...POLICY, waivers: [{ subject: 'rates', until: '2026-06-10', reason: 'The vendor is moving' }] });
    expect((await watch(repo, github)).code).toBe(0);
    expect(issue.body).toContain('The vendor is moving');
    expect(issue.body).not.toContain('Recovered');
    await watch(repo, github, { now: '2026-06-11T00:00:00Z' });
    expect(states(github)).toEqual(['closed', 'open']);
  });

  test('is not opened for runs that are waived', async () => {
    const waivers = [{ subject: 'sync.yml', until: '2026-07-01', reason: 'Paused' }];
    const github = await startGitHub({ runs: [] });
    const { code } = await watch(withRatesAged(5, { ...POLICY, waivers }), github);
    expect([code, github.issues]).toEqual([0, []]);
  });
});

describe('finding the issue again', () => {
  test('behind 250 newer ones, and below a note that somebody added', async () => {
    const { repo, github, issue } = await alarmed();
    issue.body = `I am on it.\n\n${issue.body}`.replaceAll('\n', '\r\n');
    for (let count = 0; count < 250; count++) github.addIssue({ title: 'Other' });
    await watch(repo, github);
    expect(github.writes).toEqual(['PATCH /issues/1']);
  });

  test.each([
    ["a stranger's copy", { login: 'stranger' }],
    ["another app's copy", { login: 'other[bot]' }],
    ['a pull request', { pull_request: {} }],
  ])('%s is never taken for it', async (_, disguise) => {
    const { repo, github, issue } = await alarmed();
    github.issues = [];
    github.addIssue({ title: issue.title, body: issue.body, ...disguise });
    await watch(repo, github);
    expect(github.writes).toEqual(['POST /issues']);
  });

  test.each(['maintainer', 'own-app[bot]'])('with the token of %s', async (login) => {
    const { github, recover } = await alarmed({ login });
    await watch(recover(), github);
    expect(states(github)).toEqual(['closed']);
  });

  test('a second one, from two runs at once, is closed as a duplicate', async () => {
    const { repo, github, issue } = await alarmed();
    github.addIssue({ title: issue.title, body: issue.body });
    await watch(repo, github);
    expect(states(github)).toEqual(['open', 'closed']);
  });

  test.each([
    ['other subjects', { subjects: 'prices' }, {}],
    ['another job', { 'max-age': '9d' }, { GITHUB_JOB: 'other' }],
    ['another workflow', { 'max-age': '9d' }, { GITHUB_WORKFLOW_REF: 'acme/feeds/.github/workflows/b.yml@main' }],
  ])('a watchdog with %s does not close it', async (_, inputs, env) => {
    const { repo, github } = await alarmed();
    const { code } = await watch(repo.policy({ facets: FACETS }), github, inputs, env);
    expect([code, github.writes]).toEqual([0, []]);
  });
});

describe('when the API fails', () => {
  test.each([
    [/^GET \/issues/, 'outage'],
    [/^GET \/issues/, 'proxyPage'],
    [/^GET \/$/, 'rateLimit'],
    [/sync\.yml$/, 'longWait'],
    [/runs$/, 'hangUp'],
  ])('%s, with %s, fails the job and closes nothing', async (request, fault) => {
    const { github, recover } = await alarmed();
    const result = await watch(recover(), github.fail(request, FAULTS[fault]));
    expect([result.code, errorKinds(result), github.writes]).toEqual([1, ['system/github-api'], []]);
  });

  test('a mistyped workflow is named, and stale data still raises the alarm', async () => {
    const { first, issue } = await alarmed({ workflows: {} });
    expect(first.stdout).toContain('The runs of sync.yml could not be read: GitHub answered 404');
    expect(issue.title).toBe('Stopline: data is not fresh');
  });

  test('a rate limit while asking whose token it is opens no second issue', async () => {
    const { repo, github } = await alarmed({ login: 'maintainer' });
    const result = await watch(repo, github.fail(/user|graphql/, FAULTS.rateLimit));
    expect([errorKinds(result), github.writes]).toEqual([['freshness/stale', 'system/github-api'], []]);
  });

  test.each([{ hasIssues: false }, { permissions: { actions: 'read', issues: 'read' } }])(
    'an alarm that cannot be written, with %j, is an error of its own',
    async (state) => {
      expect(errorKinds((await alarmed(state)).first)).toEqual(['freshness/stale', 'sender/github-api']);
    },
  );

  test('an issue that cannot be closed fails the job', async () => {
    const { github, recover } = await alarmed();
    const result = await watch(recover(), github.fail(/^PATCH/, FAULTS.rateLimit));
    expect([result.code, errorKinds(result)]).toEqual([1, ['sender/github-api']]);
  });

  test('opening an issue is not tried twice, since the first may have worked', async () => {
    const github = (await startGitHub()).fail(/^POST/, FAULTS.outage, 1);
    await watch(withRatesAged(100, POLICY), github);
    expect(github.writes).toEqual(['POST /issues']);
  });

  test('a comment that was lost is made by the next run', async () => {
    const { repo, github } = await alarmed();
    await watch(repo, github.fail(/comments$/, FAULTS.outage, 1), { now: hoursAgo(-50) });
    await watch(repo, github, { now: hoursAgo(-50) });
    expect(github.comments).toHaveLength(1);
  });
});
