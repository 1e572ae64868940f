import fs from 'node:fs';
import { parse } from 'yaml';
import { stopsOf } from '../../src/findings/replay.js';
import { sha256 } from '../support/data.js';
import { kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { runRecord } from '../support/upstream.js';
import { dayOf, init, PERSON, replay, repoWith, runs, TODAY, writing } from './feeds.js';

const daily = runs({ from: -20 });
const written = (repo, file = 'stopline.yml') => parse(repo.read(file));

describe('init', () => {
  test('says what it wrote, what is stale, how often it would have stopped, and what to add', async () => {
    const gappy = daily.filter((_, day) => day < 8 || (day > 12 && day < 17));
    const repo = repoWith(
      writing(gappy, ['data/a-rates.csv', 'data/b-rates.csv']),
      writing(daily.slice(0, 3), 'data/rare.csv'),
    );
    const { code, stdout, stderr } = await repo.cli(['init']);
    expect([code, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/stops the line now:\n.*data last changed[^]*Since 20.*2 times[^]*\+.*stopline@v2/);
    expect(repo.read('stopline.yml')).toMatch(/^# yaml-language-server: \$schema=[^]*# 3 files. The limit is learnt/);
    expect(stopsOf((await replay(repo)).incidents)).toHaveLength(2);
  });

  test('says which past stops came before a limit could be learnt', async () => {
    const repo = repoWith(writing(runs({ from: -90, to: -25, on: ({ weekday }) => weekday === 1 }), 'data/a.csv'));
    expect((await repo.callCli(['init'])).stdout).toMatch(
      /says what to do[^]*5 times.\n4 of those came under the default/,
    );
  });

  test('loses only one version to a missing blob', async () => {
    const repo = createRepo();
    for (let day = 8; day >= 0; day--) repo.commit(day * 24, { 'data/a.json': [day], 'data/b.json': [day, day] });
    const blob = repo.git('rev-parse', 'HEAD~:data/a.json').trim();
    fs.rmSync(repo.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
    await init(repo);
    expect(written(repo).facets).toEqual({ data: { paths: 'data', 'max-age': 'auto' } });
  });

  test("says that the policy takes the place of a step's facets", async () => {
    const steps = [{ uses: 'OWNER/stopline@v2', with: { mode: 'quarantine', facets: 'data' } }];
    const repo = repoWith(writing(daily, 'data/a.csv')).write({
      '.github/workflows/a.yml': { jobs: { a: { steps } } },
    });
    expect((await repo.callCli(['init'])).stdout).toContain('remove the input "facets" from .github/workflows/a.yml');
    expect((await repo.check({ facets: 'data' })).passed).toEqual(['data']);
  });

  test('leaves out a README, and watches data with a name like it', async () => {
    const repo = repoWith(writing(daily, ['data/a.csv', 'data/readmes.csv', 'data/README.md']));
    await init(repo);
    expect(written(repo).facets).toEqual({ data: { paths: 'data', 'max-age': 'auto' } });
  });

  test.each(['stopline.yml', '.github/stopline.yaml'])('leaves %s alone', async (file) => {
    const repo = createRepo().write({ [file]: 'mine' });
    await expect(init(repo)).rejects.toThrow('never overwrites');
    expect(repo.read(file)).toBe('mine');
  });

  test('with too little history says so, and lists what it saw', async () => {
    const repo = repoWith(writing(daily.slice(-2), 'data/a.csv'));
    expect(await repo.callCli(['init'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('too little history'),
    });
    expect(repo.read('stopline.yml')).toContain('too few changes to learn a limit from: data');
    expect(written(repo)).toBeNull();
  });

  test('learns the same from a shallow clone, and refuses to guess if it may not fetch', async () => {
    const repo = repoWith(writing(daily, (time, n) => ({ 'a.json': JSON.stringify({ at: new Date(time), n }) })));
    const clone = repo.clone('--depth=1');
    await expect(init(clone, { 'fetch-history': 'false' })).rejects.toThrow("needs the repository's history");
    expect(fs.existsSync(clone.path('stopline.yml'))).toBe(false);
    await Promise.all([init(repo), init(clone)]);
    expect(clone.read('stopline.yml')).toBe(repo.read('stopline.yml'));
  });

  test('in a subfolder looks only there, whatever the folders above are called', async () => {
    const repo = repoWith(writing(daily, ['examples/tides/data/levels.csv', 'other.csv'], PERSON));
    await repo.callCli(['init', '-C', 'examples/tides']);
    expect(written(repo, 'examples/tides/stopline.yml')).toEqual({
      facets: { data: { paths: 'data', 'max-age': 'auto' } },
    });
    expect((await repo.callCli(['check', '-C', 'examples/tides'])).code).toBe(0);
  });
});

describe('evidence', () => {
  async function upstreamsOf(repo) {
    await init(repo);
    expect(kinds(await repo.check())).toEqual([]);
    return written(repo).upstreams;
  }

  test("in the native formats becomes an upstream, with its stages, versions and the runs' own age limit", async () => {
    const record = (time) => ({
      run_record_version: 1,
      run_id: dayOf(time),
      created_at: new Date(time),
      completed_at: new Date(time),
      status: 'success',
      stages: [
        { stage: 'fetch', status: 'success' },
        { stage: 'backfill', status: 'skipped' },
      ],
    });
    const manifest = (data) => ({
      manifest_version: 1,
      artifact_family: 'events',
      schema_version_emitted: 'v2',
      data_path: 'out/events.jsonl',
      counts: { records_total: 1 },
      hashes: { data_hash: sha256(data), hash_alg: 'sha256' },
    });
    const repo = repoWith(
      writing(daily, (time, n) => ({
        [`runs/${dayOf(time)}.json`]: JSON.stringify(record(time)),
        'out/events.jsonl': `{"n": ${n}}\n`,
        'out/events.jsonl.manifest.json': JSON.stringify(manifest(`{"n": ${n}}\n`)),
        'tests/broken.json': '{"run_record_version": 9}',
      })),
    );
    expect(await upstreamsOf(repo)).toEqual({
      pipeline: {
        'run-records': 'runs/*.json',
        manifests: 'out/*.manifest.json',
        'expected-stages': ['fetch'],
        'max-age': expect.stringMatching(/^\d\dh$/),
        'schema-versions': { run_record: [1], manifest: [1], events: ['v2'] },
      },
    });
    expect(Object.keys(written(repo).facets)).toEqual(['out']);
  });

  test('in a folder for each run is one upstream', async () => {
    const records = ['1e9c3d68', '12345678', 'ffab09c1'].map((id) => [
      `runs/${id}/run.json`,
      runRecord({ run_id: id }),
    ]);
    const upstreams = await upstreamsOf(createRepo().commit(1, Object.fromEntries(records)));
    expect(Object.values(upstreams)).toMatchObject([{ 'run-records': 'runs/*/run.json' }]);
  });

  test('of dbt gives its models as stages, and its project graph is no run', async () => {
    const metadata = (name) => ({
      dbt_schema_version: `https://schemas.getdbt.com/dbt/${name}/v6.json`,
      generated_at: new Date(TODAY),
    });
    const results = [
      { unique_id: 'model.shop.orders', status: 'success' },
      { unique_id: 'test.shop.unique_id', status: 'pass' },
    ];
    const repo = createRepo().commit(1, {
      'target/run_results.json': { metadata: metadata('run-results'), args: { which: 'build' }, results },
      'target/manifest.json': { metadata: metadata('manifest'), nodes: {} },
    });
    expect(await upstreamsOf(repo)).toEqual({
      pipeline: { 'run-records': 'target/run_results.json', 'expected-stages': ['model.shop.orders'] },
    });
  });

  test('in checksum lists and data packages is verified, unless it has no hashes', async () => {
    const data = 'n\n1\n';
    const repo = createRepo().commit(1, {
      'a/n.csv': data,
      'a/SHA256SUMS': `${sha256(data)}  n.csv\n`,
      'b/n.csv': data,
      'b/datapackage.json': { resources: [{ name: 'n', path: 'n.csv', hash: `sha256:${sha256(data)}` }] },
      'c/n.csv': data,
      'c/datapackage.json': { resources: [{ name: 'n', path: 'n.csv' }] },
    });
    expect(await upstreamsOf(repo)).toEqual({ manifests: { manifests: ['a/SHA256SUMS', 'b/datapackage.json'] } });
    expect(repo.read('stopline.yml')).toMatch(/# Not verified.*c\/datapackage.json/);
  });
});
