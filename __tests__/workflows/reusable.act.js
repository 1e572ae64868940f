import { startGitHub } from '../support/github.js';
import { createRepo } from '../support/repo.js';
import { act, GUARD, WATCHDOG } from './act.js';

const POLICY = { facets: { prices: 'prices.txt', rates: 'rates.txt' }, watchdog: { workflow: 'sync.yml' } };

/** The last commit touches no facet, so a shallow clone alone cannot tell their ages. */
function withRatesAged(hours) {
  return createRepo()
    .policy(POLICY)
    .commit(hours, { 'rates.txt': '1' })
    .commit(2, { 'prices.txt': '2' })
    .commit(1, { 'README.md': 'Feeds' });
}

function job(needs, run, more) {
  return { needs, 'runs-on': 'ubuntu-latest', steps: [{ run }], ...more };
}

function guarded(inputs) {
  return { jobs: { guard: { uses: GUARD, with: inputs }, derive: job('guard', 'echo derived') } };
}

// act gives up on the whole run once a called workflow fails. After a plain job it goes on, as GitHub does.
test("the Action's stop skips the derive job, and only that one", async () => {
  const steps = [{ uses: 'actions/checkout@v7' }, { uses: 'OWNER/stopline@v2', id: 'stopline' }];
  const jobs = {
    guard: { 'runs-on': 'ubuntu-latest', steps, outputs: { verdict: '${{ steps.stopline.outputs.verdict }}' } },
    derive: job('guard', 'echo derived'),
    last: job(['guard', 'derive'], 'echo "got ${{ needs.guard.outputs.verdict }} ${{ needs.derive.result }}"', {
      if: 'always()',
    }),
  };
  const { code, log, started } = await act(withRatesAged(100), { jobs });
  expect(log).toContain('got stop skipped');
  expect([code, started]).toEqual([1, ['guard', 'last']]);
});

describe('guard.yml', () => {
  test('a stale source keeps the derive job from starting', async () => {
    const { code, log, started } = await act(withRatesAged(100), guarded());
    expect(log).toContain('rates last changed 4d 4h ago');
    expect(started).toEqual(['guard']);
    expect(code).toBe(1);
  });

  test('fresh sources let it start', async () => {
    const { code, log, started } = await act(withRatesAged(5), guarded());
    expect(log).toContain('derived');
    expect(started).toEqual(['guard', 'derive']);
    expect(code).toBe(0);
  });

  test('its outputs reach the caller', async () => {
    const outputs = ['verdict', 'stale-facets', 'passed'].map((name) => `\${{ needs.guard.outputs.${name} }}`);
    const jobs = {
      guard: { uses: GUARD, with: { 'fail-on': 'never' } },
      next: job('guard', 'echo "got $OUTPUTS"', { env: { OUTPUTS: outputs.join(' ') } }),
    };
    expect((await act(withRatesAged(100), { jobs })).log).toContain('got stop ["rates"] ["prices"]');
  });

  test("Stopline's own files match none of the caller's patterns", async () => {
    const repo = createRepo().policy({ facets: { code: { paths: ['**/*.js', '.*/**/*.js'], uncommitted: true } } });
    const { code, log } = await act(repo.commit(1), guarded({ manifests: '**/package.json' }));
    expect(log).toContain('freshness/missing');
    expect(log).not.toContain('dist/package.json');
    expect(code).toBe(1);
  });

  test('an artifact that is absent stops the line', async () => {
    const { code, started } = await act(withRatesAged(5), guarded({ artifact: 'runs' }));
    expect([code, started]).toEqual([1, ['guard']]);
  });

  test('it does not guess where Stopline is', async () => {
    const { code, log } = await act(withRatesAged(5), guarded({ 'stopline-repository': '' }));
    expect(log).toContain('Set stopline-repository and stopline-ref');
    expect(log).not.toContain('Run Main Check out');
    expect(code).toBe(1);
  });
});

test('watchdog.yml opens the alarm, and closes it on recovery', async () => {
  const [repo, github] = [withRatesAged(100), await startGitHub()];
  const workflow = { jobs: { watch: { uses: WATCHDOG } } };
  expect((await act(repo, workflow, { github })).code).toBe(1);
  expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('rates') }]);
  expect((await act(repo.commit(0.5, { 'rates.txt': '3' }), workflow, { github })).code).toBe(0);
  expect(github.issues).toMatchObject([{ state: 'closed' }]);
});

test.each([{ STOPLINE_MAX_AGE: '5d' }, { WATCHDOG_MAX_CORPUS_AGE_HOURS: 120 }])(
  'the variable %j reaches both workflows',
  async (vars) => {
    const jobs = { guard: { uses: GUARD }, watch: { needs: 'guard', uses: WATCHDOG } };
    const { code, log } = await act(withRatesAged(100), { jobs }, { vars });
    expect(log.match(/rates +fresh +4d 4h +5d, from the environment/g)).toHaveLength(2);
    expect(code).toBe(0);
  },
);
