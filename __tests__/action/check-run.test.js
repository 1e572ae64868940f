import { FAULTS, startGitHub } from '../support/github.js';
import { createRepo } from '../support/repo.js';
import { errorKinds, runWithApi, withRatesAged, withWrongHashes } from './scenes.js';

const check = (repo, github, inputs, options) => runWithApi(repo, github, { 'check-run': 'true', ...inputs }, options);
const notices = ({ annotations }) =>
  annotations.filter(({ level }) => level === 'notice').map(({ message }) => message);

test('without check-run, the API is not called', async () => {
  const github = await startGitHub();
  expect((await runWithApi(withRatesAged(100), github)).code).toBe(1);
  expect(github.requests).toEqual([]);
});

test('it has the findings and the summary, and the step does not show them again', async () => {
  const [repo, github] = [withRatesAged(100), await startGitHub()];
  const { code, annotations, summary } = await check(repo, github);
  expect([code, annotations]).toEqual([1, []]);
  expect(github.checkRuns).toMatchObject([
    {
      name: 'Stopline / guard',
      head_sha: repo.head,
      status: 'completed',
      conclusion: 'failure',
      details_url: expect.stringMatching(/\/acme\/feeds\/actions\/runs\/41$/),
      summary,
      annotations: [
        { path: 'stopline.yml', start_line: 4, annotation_level: 'failure', title: 'INPUT_MISSING freshness/stale' },
      ],
    },
  ]);
});

test.each([
  [5, {}, 'success'],
  [100, { 'fail-on': 'never' }, 'neutral'],
])('over data that is %ih old, with %j, it ends as %s', async (hours, inputs, conclusion) => {
  const github = await startGitHub();
  await check(withRatesAged(hours), github, inputs);
  expect(github.checkRuns).toMatchObject([{ conclusion }]);
});

test('on a pull request it is on the head commit, not on the merge', async () => {
  const [repo, github, head] = [withRatesAged(5), await startGitHub(), 'a'.repeat(40)];
  const event = { pull_request: { head: { sha: head }, base: { sha: repo.head } } };
  await check(repo, github, {}, { env: { GITHUB_EVENT_NAME: 'pull_request' }, event });
  expect(github.checkRuns).toMatchObject([{ head_sha: head }]);
});

test("its paths start at the repository's root, and its name tells a matrix's jobs apart", async () => {
  const [repo, github] = [withRatesAged(100), await startGitHub()];
  await check(
    repo,
    github,
    { 'working-directory': 'repo', subjects: 'rates' },
    { env: { GITHUB_WORKSPACE: repo.home } },
  );
  expect(github.checkRuns).toMatchObject([
    { name: 'Stopline / guard / repo / rates', annotations: [{ path: 'stopline.yml' }] },
  ]);
});

test('a finding with no place is still delivered', async () => {
  const github = await startGitHub();
  await check(createRepo(), github, { 'run-records': 'runs/*.json' });
  expect(github.checkRuns).toMatchObject([{ annotations: [{ path: '.github', start_line: 1 }] }]);
});

test.each([
  [50, 1],
  [51, 2],
  [120, 3],
])('%i findings take %i requests, and each arrives once', async (count, requests) => {
  const github = await startGitHub();
  await check(withWrongHashes([count]), github);
  const messages = github.checkRuns[0].annotations.map(({ message }) => message);
  expect([github.requests.length, messages.length, new Set(messages).size]).toEqual([requests, count, count]);
});

test('what is past the cap of 1,000 shows on the step', async () => {
  const github = await startGitHub();
  const { annotations, stdout } = await check(withWrongHashes([999, 3]), github);
  expect([github.checkRuns[0].annotations.length, annotations.length]).toEqual([1000, 2]);
  expect(stdout).toContain('has 1,000 findings, which is as many as Stopline sends');
});

describe('when the API fails', () => {
  test.each([
    ['outage', 3, 'GitHub answered 502'],
    ['hangUp', 3, 'could not be reached'],
    ['proxyPage', 3, 'could not be reached'],
    ['rateLimit', 1, 'rate limit'],
    ['longWait', 1, 'rate limit'],
  ])('%s: after %i tries the step shows the findings, with one notice', async (fault, tries, cause) => {
    const github = (await startGitHub()).fail(/check-runs/, FAULTS[fault]);
    const result = await check(withRatesAged(100), github);
    expect([result.code, errorKinds(result), github.requests.length]).toEqual([1, ['freshness/stale'], tries]);
    expect(notices(result)).toEqual([expect.stringContaining(cause)]);
    expect(notices(result)[0]).not.toContain('checks: write');
  });

  test.each([
    ['a read-only token', {}],
    ['no token', { token: '' }],
  ])('with %s a pass is still a pass, and the notice names the permission', async (_, inputs) => {
    const result = await check(withRatesAged(5), await startGitHub({ permissions: { checks: 'read' } }), inputs);
    expect([result.code, result.outputs.verdict]).toEqual([0, 'pass']);
    expect(notices(result)).toEqual([expect.stringContaining('checks: write')]);
  });

  test.each(['outage', 'shortWait'])('%s that passes goes unnoticed', async (fault) => {
    const github = (await startGitHub()).fail(/check-runs/, FAULTS[fault], 1);
    const { annotations } = await check(withRatesAged(100), github);
    expect([annotations, github.checkRuns.length]).toEqual([[], 1]);
  });

  test('part of the way, the step shows only the rest', async () => {
    const github = (await startGitHub()).fail(/^PATCH/, FAULTS.rateLimit);
    const result = await check(withWrongHashes([53]), github);
    const shown = [...github.checkRuns[0].annotations, ...result.annotations.filter(({ level }) => level === 'error')];
    expect([shown.length, new Set(shown.map(({ message }) => message)).size]).toEqual([53, 53]);
    expect(notices(result)).toEqual([expect.stringContaining('could not be finished')]);
  });
});
