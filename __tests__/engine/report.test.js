import fs from 'node:fs';
import { runAction } from '../support/action.js';
import { sha256 } from '../support/data.js';
import { kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { runRecord } from '../support/upstream.js';

function mixed() {
  const policy = {
    facets: { old: 'old', broken: 'broken', good: 'good', text: { paths: 'text', records: false } },
    upstreams: { sums: { manifests: 'SUMS' } },
  };
  const fresh = {
    'broken/a.json': '<html>',
    'good/a.json': [1],
    'text/a.txt': '2',
    SUMS: `${sha256('2')}  text/a.txt\n`,
  };
  return createRepo().policy(policy).commit(100, { 'old/a.txt': '1' }).commit(1, fresh);
}

test('one bad subject does not hide the others, and the healthy ones pass', async () => {
  const report = await mixed().check();
  expect(report.findings.map(({ subject, guard }) => `${subject} ${guard}`)).toEqual([
    'old freshness',
    'broken content',
  ]);
  expect(report.passed).toEqual(['good', 'text', 'sums']);
  expect(report.counts).toMatchObject({
    classes: { INPUT_MISSING: 1, SCHEMA_MISMATCH: 1 },
    groups: { freshness: 1, parse: 1 },
  });
  expect(Object.fromEntries(report.guards.map(({ id, status }) => [id, status]))).toEqual({
    stages: 'skipped',
    freshness: 'failed',
    content: 'failed',
    'run-record': 'skipped',
    manifest: 'passed',
    ledger: 'skipped',
    publication: 'skipped',
  });
});

test('nothing passes after a stage error', async () => {
  const repo = mixed();
  expect((await repo.check({ expectedStages: ['emit'], declaredStages: ['other'] })).passed).toEqual([]);
  expect((await repo.check({ expectedStages: ['emit'], declaredStages: ['emit'] })).passed).toEqual([
    'good',
    'text',
    'sums',
  ]);
});

describe('expected stages that only a run record can answer', () => {
  const check = (options) =>
    createRepo()
      .commit(1, { 'data/a.txt': '1', 'run.json': runRecord() })
      .check({ facets: ['data'], runRecords: ['run.json'], ...options });

  test('let nothing pass if one is lost', async () => {
    expect((await check({ expectedStages: ['fetch'] })).passed).toEqual(['data', 'upstream']);
    expect((await check({ expectedStages: ['index'] })).passed).toEqual([]);
  });

  test('are left out with their upstream, unless there is a table too', async () => {
    const narrowed = { expectedStages: ['index'], subjects: ['data'] };
    expect(await check(narrowed)).toMatchObject({ verdict: 'pass', passed: ['data'] });
    expect(kinds(await check({ ...narrowed, declaredStages: ['fetch'] }))).toEqual(['stage/missing']);
  });
});

test('a subject does not pass if a guard that applies to it was left out', async () => {
  expect((await mixed().check({ guards: ['freshness'] })).passed).toEqual(['text']);
});

test('subjects narrows the check, and an unknown one is refused', async () => {
  const repo = mixed();
  expect(await repo.check({ subjects: ['good', 'sums'] })).toMatchObject({ verdict: 'pass', passed: ['good', 'sums'] });
  await expect(repo.check({ subjects: ['god'] })).rejects.toThrow(/Did you mean "good"/);
  await expect(repo.check({ subjects: ['sums'], guards: ['freshness'] })).rejects.toThrow(/nothing to check/);
});

test('the library, the CLI and the Action give the same report', async () => {
  const repo = mixed().clone('--depth=1');
  const [library, cli, action] = [
    await repo.check(),
    await repo.cli(['check', '--format', 'json'], { TZ: 'America/Lima' }),
    await runAction(repo),
  ];
  expect(JSON.parse(cli.stdout)).toEqual(library);
  expect(fs.readFileSync(action.outputs.report, 'utf8')).toBe(cli.stdout);
});

test('findings of one kind are capped, and their total is stated', async () => {
  const list = Array.from({ length: 1200 }, (_, index) => `${sha256('x')}  file-${index}\n`).join('');
  const { findings } = await createRepo().write({ SUMS: list }).check({ manifests: 'SUMS' });
  expect(findings).toHaveLength(1000);
  expect(findings.at(-1)).toMatchObject({
    message: expect.stringContaining('1,200 findings'),
    details: { total_findings: 1200 },
  });
});

test('the headline counts the findings that are past the cap', async () => {
  const list = Array.from({ length: 1200 }, (_, index) => `${sha256('x')}  file-${index}\n`).join('');
  const { stdout } = await createRepo().write({ SUMS: list }).callCli(['check', '--manifests', 'SUMS']);
  expect(stdout).toMatch(/^STOP +1,200 errors/);
});

test('a facet with no file gets one finding, from whichever guard runs', async () => {
  const repo = createRepo().policy({ facets: { data: { paths: 'gone', records: { id: 'id' } } } });
  expect(kinds(await repo.check())).toEqual(['freshness/missing']);
  expect(kinds(await repo.check({ guards: ['content'] }))).toEqual(['input/missing']);
});

test('a guard that breaks down stops the line, and the others still report', async () => {
  const repo = mixed();
  fs.writeFileSync(repo.path('.git/index'), 'not an index');
  const report = await repo.check();
  expect(kinds(report)).toEqual(['system/git-history']);
  expect(report.passed).not.toContain('good');
  expect(report.guards).toContainEqual({ id: 'manifest', status: 'passed', checked: 1 });
});

describe("Stopline's own record", () => {
  test('is written when the line stops, and replaces only its own', async () => {
    const repo = mixed();
    await repo.check({ recordTo: 'out/guard.json' });
    expect(repo.readJson('out/guard.json').status).toBe('error');
    await repo.check({ recordTo: 'out/guard.json', subjects: ['good'] });
    expect(repo.readJson('out/guard.json').status).toBe('success');

    await expect(repo.check({ recordTo: 'good/a.json' })).rejects.toThrow(/left alone/);
    expect(repo.readJson('good/a.json')).toEqual([1]);
  });

  test('is written when the policy is bad', async () => {
    const repo = createRepo().policy('facts: {}');
    await expect(repo.check({ recordTo: 'guard.json' })).rejects.toThrow(/facts/);
    expect(repo.readJson('guard.json')).toMatchObject({
      status: 'error',
      errors: [{ type: 'SCHEMA_MISMATCH', subtype: 'structure/policy' }],
    });
  });

  test("is kept out of an upstream's run records, where it would hide that the upstream has stopped", async () => {
    const repo = createRepo();
    await expect(repo.check({ runRecords: 'runs/*.json', recordTo: 'runs/guard.json' })).rejects.toThrow(
      /would pass for its newest run/,
    );
    expect(fs.existsSync(repo.path('runs'))).toBe(false);
  });

  test('stops the line if it cannot be written, and what was found is still told', async () => {
    const report = await mixed().check({ recordTo: 'SUMS/guard.json', subjects: ['old'] });
    expect(kinds(report)).toEqual(['freshness/stale', 'system/unwritable']);
  });
});
