import fs from 'node:fs';
import { hoursAgo, NOW } from '../support/clock.js';
import { startGitHub } from '../support/github.js';
import { createRepo } from '../support/repo.js';
import { act, addScripts, example } from './act.js';

describe('scraper.yml', () => {
  const scrape = (answer) => {
    const repo = addScripts(createRepo(), { 'scripts/scrape': `echo '${answer}' > data/prices.json` });
    return act(repo.commit(100, { 'data/prices.json': '[1]\n' }).commit(1), example('scraper').workflow);
  };

  test('commits new data, even after a long gap', async () => {
    const { code, origin } = await scrape('[2]');
    expect([code, origin('show', 'main:data/prices.json')]).toEqual([0, '[2]']);
  });

  test.each([
    ['an error page', '<html>Busy</html>', 'SCHEMA_MISMATCH'],
    ['a frozen source', '[1]', 'freshness/stale'],
  ])('stops at %s', async (_, answer, finding) => {
    const { code, log, origin } = await scrape(answer);
    expect(log).toContain(finding);
    expect([code, origin('show', 'main:data/prices.json')]).toEqual([1, '[1]']);
  });

  test('commits two sources of three, ends red, and is green on the next healthy run', async () => {
    const sources = ['a', 'b', 'c'];
    const answering = (...answers) => ({
      'scripts/scrape': sources.map((name, index) => `echo '${answers[index]}' > data/${name}.json`).join('; '),
    });
    const committed = ({ origin }) => sources.map((name) => origin('show', `main:data/${name}.json`));
    const repo = addScripts(createRepo(), answering('[2]', '<html>Busy</html>', '[2]'));
    repo.commit(6, Object.fromEntries(sources.map((name) => [`data/${name}.json`, '[1]\n'])));

    const red = await act(repo, example('scraper').workflow);
    expect([red.code, committed(red)]).toEqual([1, ['[2]', '[1]', '[2]']]);
    expect(red.log).toContain('The commit was allowed');
    const origin = red.origin('rev-parse', '--absolute-git-dir');
    expect(fs.readFileSync(`${origin}/../../artifact-quarantine/data/b.json`, 'utf8')).toBe('<html>Busy</html>\n');

    repo.git('pull', '--ff-only', origin, 'main');
    const green = await act(addScripts(repo, answering('[3]', '[3]', '[3]')).commit(0), example('scraper').workflow);
    expect([green.code, committed(green)]).toEqual([0, ['[3]', '[3]', '[3]']]);
  });
});

describe('pipeline.yml', () => {
  const record = { run_record_version: 1, run_id: 'r1', created_at: NOW, completed_at: NOW, status: 'success' };
  const pipeline = (stage, derive = 'echo derived') => {
    const text = JSON.stringify({ ...record, stages: [{ stage, status: 'success' }] });
    const scripts = { 'scripts/fetch': `mkdir runs; echo '${text}' > runs/r1.json`, 'scripts/derive': derive };
    return act(addScripts(createRepo(), scripts).commit(1, { 'data/a.txt': '1' }), example('pipeline').workflow);
  };

  test("derives once the artifact's run record is sound", async () => {
    const { code, log } = await pipeline('fetch');
    expect(log).toContain('derived');
    expect(code).toBe(0);
  });

  test('does not start derive after a lost stage', async () => {
    const { code, log, started } = await pipeline('other');
    expect(log).toContain('stage/missing');
    expect(started).not.toContain('derive');
    expect(code).toBe(1);
  });

  test('runs its last job after a failure, and fails it', async () => {
    const { log } = await pipeline('fetch', 'exit 3');
    expect(log).toMatch(/✗ derive +failed/);
  });
});

test.each([
  [['stg_orders', 'orders'], 0],
  [['stg_orders'], 1],
])('dbt.yml, having built %j, exits %i', async (models, expected) => {
  const { workflow, policy } = example('dbt');
  const artifact = (schema, status, ids) => ({
    metadata: { dbt_schema_version: `https://schemas.getdbt.com/dbt/${schema}.json`, generated_at: hoursAgo(0.1) },
    results: ids.map((id) => ({ unique_id: id, status })),
  });
  const repo = addScripts(createRepo(), { 'bin/pipx': '', 'bin/dbt': '', 'scripts/publish': 'echo published' });
  repo.policy(policy).commit(1, {
    'target/sources.json': artifact('sources/v3', 'pass', ['source.shop.raw.orders']),
    'target/run_results.json': artifact(
      'run-results/v6',
      'success',
      models.map((name) => `model.shop.${name}`),
    ),
  });
  const { code, log } = await act(repo, workflow);
  expect([code, log.includes('published')]).toEqual([expected, expected === 0]);
});

test('matrix.yml publishes only the healthy source', async () => {
  const { workflow, policy } = example('matrix');
  const repo = addScripts(createRepo(), { 'scripts/publish': 'echo "published $1"' }).policy(policy);
  repo.commit(30, { 'data/prices/a.txt': '1', 'data/rates/a.txt': '2' }).commit(1);
  // Side by side, act's jobs would unpack an action into one folder at once.
  workflow.jobs.publish.strategy['max-parallel'] = 1;
  const { code, log } = await act(repo, workflow);
  expect(log.match(/published \w+/g)).toEqual(['published rates']);
  expect(code).toBe(1);
});

test.each([
  [1, true],
  [100, false],
])('watchdog.yml, over data that is %ih old, pings: %s', async (hours, pings) => {
  const { workflow, policy } = example('watchdog');
  const github = await startGitHub({ workflows: { 'scraper.yml': 'active' } });
  const repo = createRepo().policy(policy).commit(hours, { 'data/a.txt': '1' });
  await act(repo, workflow, { github, secrets: { PING_URL: `${github.url}/ping` } });
  expect([github.requests.includes('GET /ping'), github.issues.length]).toEqual([pings, pings ? 0 : 1]);
});

test('status.yml publishes the page of data that is stale, and stays green', async () => {
  const { workflow, policy } = example('status');
  const { code, log, started } = await act(
    createRepo().policy(policy).commit(100, { 'data/a.txt': '1' }).commit(1),
    workflow,
  );
  expect(log).toContain('Deployed badge.svg index.html status.json');
  expect(log).toContain('<title>Shop prices: stopped 2026-06-10');
  expect([code, started]).toEqual([0, ['make', 'deploy']]);
});
