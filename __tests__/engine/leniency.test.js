import { sha256 } from '../support/data.js';
import { finding, kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';

const waiver = (more) => ({ subject: 'data', until: '2026-06-10', reason: 'The vendor is migrating', ...more });
const stale = (policy) =>
  createRepo()
    .policy({ facets: { data: 'data' }, ...policy })
    .commit(100, { 'data/a.txt': '1' });

describe('a waiver', () => {
  test('turns a finding into a notice through its last day in UTC, and no longer', async () => {
    const repo = stale({ waivers: [waiver()] });
    const waived = await repo.check({ now: '2026-06-10T23:59:59Z' });
    expect(waived).toMatchObject({ verdict: 'pass', passed: ['data'], waivers: [{ expired: false, waived: 1 }] });
    expect(waived.findings).toMatchObject([
      { severity: 'notice', waiver: { until: '2026-06-10', reason: 'The vendor is migrating' } },
    ]);

    const ended = await repo.check({ now: '2026-06-11T00:00:00Z' });
    expect(ended).toMatchObject({ verdict: 'stop', waivers: [{ expired: true, waived: 0 }] });
    expect(ended.findings[0].message).toMatch(/waiver ended on 2026-06-10/);
  });

  test.each([
    [{ kind: 'freshness' }, 'pass'],
    [{ kind: 'freshness/stale' }, 'pass'],
    [{ kind: 'freshness/missing' }, 'stop'],
    [{ kind: 'stage' }, 'stop'],
    [{ subject: 'other' }, 'stop'],
  ])('with %j gives %s', async (more, verdict) => {
    expect((await stale({ waivers: [waiver(more)] }).check()).verdict).toBe(verdict);
  });

  test('covers one file of an each, or all of them', async () => {
    const repo = createRepo().commit(100, { 'data/a.txt': '1', 'data/b.txt': '2' });
    const check = (subject) =>
      repo.policy({ facets: { data: { paths: 'data', each: true } }, waivers: [waiver({ subject })] }).check();
    expect((await check('data:data/a.txt')).findings).toMatchObject([
      { subject: 'data:data/b.txt', severity: 'error' },
      { severity: 'notice' },
    ]);
    expect((await check('data')).verdict).toBe('pass');
  });

  test('covers a stage', async () => {
    const repo = createRepo().policy({ stages: { expected: ['emit'] }, waivers: [waiver({ subject: 'emit' })] });
    expect((await repo.check({ stageResults: {} })).verdict).toBe('pass');
  });

  test('covers a comparison with the past, which optional does not', async () => {
    const repo = createRepo()
      .commit(5, { 'data/a.json': { a: 1, b: 2, c: 3 } })
      .commit(1, { 'data/a.json': { z: 1 } });
    expect(kinds(await repo.policy({ facets: { data: { paths: 'data', optional: true } } }).check())).toEqual([
      'structure/shape-lost',
    ]);
    expect(kinds(await repo.policy({ facets: { data: 'data' }, waivers: [waiver()] }).check(), 'notice')).toEqual([
      'structure/shape-lost',
    ]);
  });

  test('shows in the summary even when it covers nothing', async () => {
    const { stdout } = await stale({ 'max-age': '9d', waivers: [waiver()] }).callCli(['check', '--format', 'markdown']);
    expect(stdout).toMatch(/2026-06-10.*The vendor is migrating/);
  });
});

test.each([
  [
    'a file that does not parse',
    { facets: { data: { paths: 'data', optional: true } } },
    { 'data/a.json': '{' },
    'parse/json',
  ],
  [
    'a wrong hash',
    { upstreams: { data: { manifests: 'SUMS', optional: true } } },
    { a: '1', SUMS: `${sha256('2')}  a\n` },
    'integrity/hash',
  ],
  ['a missing manifest', { upstreams: { data: { manifests: 'SUMS' } } }, {}, 'input/no-manifest'],
  [
    'a generation that is gone',
    { publications: { data: { root: 'p' } } },
    { 'p/current.json': { generation_id: 'g1', manifest_sha256: 'x' } },
    'publish/missing-file',
  ],
])('nothing lets %s through', async (_, policy, files, kind) => {
  const report = await createRepo()
    .policy({ ...policy, waivers: [waiver()] })
    .commit(1, files)
    .check();
  expect(finding(report, kind).severity).toBe('error');
});

test('optional makes a warning of absence', async () => {
  const report = await createRepo()
    .policy({ upstreams: { extra: { manifests: 'SUMS', optional: true } } })
    .check();
  expect(report).toMatchObject({
    verdict: 'warn',
    passed: ['extra'],
    findings: [{ kind: 'input/no-manifest', severity: 'warning' }],
  });
});

describe('stale-on-pull-request', () => {
  test.each([
    ['warn', 'pull_request', 'warn'],
    ['warn', 'pull_request_target', 'warn'],
    ['warn', 'merge_group', 'warn'],
    ['warn', 'schedule', 'stop'],
    ['warn', undefined, 'stop'],
    [undefined, 'pull_request', 'stop'],
  ])('%s on the event %s gives %s', async (choice, event, verdict) => {
    const report = await stale({ 'stale-on-pull-request': choice }).check({ env: { GITHUB_EVENT_NAME: event } });
    expect(report.verdict).toBe(verdict);
  });

  test('does not excuse a facet or a stage that is gone', async () => {
    const repo = createRepo().policy({
      'stale-on-pull-request': 'warn',
      facets: { data: 'gone' },
      stages: { expected: ['emit'] },
    });
    const report = await repo.check({
      stageResults: {},
      guards: ['stages', 'freshness'],
      env: { GITHUB_EVENT_NAME: 'pull_request' },
    });
    expect(kinds(report)).toEqual(['freshness/missing', 'stage/missing']);
  });
});
