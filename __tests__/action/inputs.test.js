import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { SETTING_NAMES } from '../../src/policy/settings.js';
import { callAction, runAction } from '../support/action.js';
import { jsonl, sha256 } from '../support/data.js';
import { PROJECT } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { errorKinds, withRatesAged } from './scenes.js';

const readYaml = (file) => parse(fs.readFileSync(path.join(PROJECT, file), 'utf8'));
const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
const ACTION = readYaml('action.yml');

describe('inputs', () => {
  test('action.yml has every setting, and no default that would beat the policy file', () => {
    expect(Object.keys(ACTION.inputs).sort()).toEqual([...SETTING_NAMES].sort());
    expect(Object.keys(ACTION.inputs).filter((name) => 'default' in ACTION.inputs[name])).toEqual(['token']);
  });

  test.each(['guard', 'watchdog'])('%s.yml hands on each input that the Action has too', (name) => {
    const { on, jobs } = readYaml(`.github/workflows/${name}.yml`);
    const shared = Object.keys(on.workflow_call.inputs).filter((input) => input in ACTION.inputs);
    expect(jobs[name].steps.at(-1).with).toEqual({
      ...Object.fromEntries(shared.map((input) => [input, `\${{ inputs.${input} }}`])),
      ...(name === 'watchdog' && { mode: 'watchdog', token: '${{ secrets.token || github.token }}' }),
    });
  });

  test('facets and max-age alone catch a stale source in a shallow clone, and change nothing', async () => {
    const clone = createRepo().commit(30, { 'a/1.txt': '1' }).commit(1, { 'b/2.txt': '2' }).clone('--depth=1');
    const { code, outputs } = await runAction(clone, { facets: 'a\nb\n', 'max-age': '24h' });
    expect([code, outputs['stale-facets']]).toEqual([1, '["a"]']);
    expect(clone.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test('the environment beats an input, and the log says so', async () => {
    const env = { STOPLINE_MAX_AGE: '5d' };
    const { code, stdout } = await callAction(withRatesAged(100), { 'max-age': '1h' }, { env });
    expect(code).toBe(0);
    expect(stdout).toContain('max-age is set by STOPLINE_MAX_AGE in the environment, for all that has no max-age');
  });

  test('fail-on changes the exit code and not the verdict', async () => {
    const { code, outputs } = await callAction(withRatesAged(100), { 'fail-on': 'never' });
    expect([code, outputs.verdict]).toEqual([0, 'stop']);
  });

  test.each([
    [{ 'max-age': '48' }, 'The input max-age'],
    [{ mode: 'watchdgo' }, 'Did you mean "watchdog"'],
    [{ 'check-run': 'yes' }, 'neither true nor false'],
    [{ mode: 'publish', publication: 'corpus' }, 'needs the inputs publication and from'],
    [{ from: 'staged' }, 'need mode: publish'],
    [{ 'working-directory': 'nowhere' }, 'is not a folder'],
  ])('%j is exit 2, with its cause', async (inputs, cause) => {
    const { code, outputs, annotations, stderr } = await callAction(withRatesAged(5), inputs);
    expect([code, outputs.verdict, outputs.passed, stderr]).toEqual([2, 'stop', '[]', '']);
    expect(annotations).toMatchObject([{ level: 'error', message: expect.stringContaining(cause) }]);
  });
});

describe('outputs', () => {
  test('they are those of action.yml, and say what is stale and what may still be published', async () => {
    const repo = withRatesAged(100);
    const { outputs } = await runAction(repo);
    const ofOtherModes = ['quarantine', 'status-page'];
    expect([...Object.keys(outputs), ...ofOtherModes].sort()).toEqual(Object.keys(ACTION.outputs).sort());
    expect(outputs).toMatchObject({
      verdict: 'stop',
      'error-classes': '["INPUT_MISSING"]',
      'stale-facets': '["rates"]',
      'missing-stages': '[]',
      passed: '["prices"]',
    });
    expect(readJson(outputs.report)).toEqual(await repo.check());
    expect(fs.readFileSync(outputs['html-report'], 'utf8')).toMatch(/^<!doctype html>/i);
  });

  test('after a lost stage nothing has passed', async () => {
    const inputs = { 'expected-stages': 'fetch, index', 'stage-results': '{"fetch": {"result": "success"}}' };
    const { outputs } = await callAction(withRatesAged(5), inputs);
    expect(outputs).toMatchObject({ verdict: 'stop', 'missing-stages': '["index"]', passed: '[]' });
  });

  test('a warning is no error class', async () => {
    const repo = withRatesAged(30, { facets: { rates: { paths: 'rates.txt', 'warn-age': '24h' } } });
    const { code, outputs } = await callAction(repo);
    expect([code, outputs]).toMatchObject([0, { verdict: 'warn', 'error-classes': '[]', 'stale-facets': '[]' }]);
  });

  test('two steps of one job keep their reports apart', async () => {
    const repo = withRatesAged(100);
    const step = (subjects) => callAction(repo, { subjects }, { env: { RUNNER_TEMP: repo.home } });
    const steps = [await step('rates'), await step('prices')];
    expect(steps.map(({ outputs }) => readJson(outputs.report).verdict)).toEqual(['stop', 'pass']);
  });
});

describe("Stopline's own run record", () => {
  test.each([
    ['a pass', () => withRatesAged(5), 'success', []],
    ['a stop', () => withRatesAged(100), 'error', ['freshness/stale']],
    ['a bad policy', () => createRepo().policy('facts: {}'), 'error', ['structure/policy']],
  ])('is written outside the checkout after %s', async (_, build, status, subtypes) => {
    const repo = build();
    const file = (await callAction(repo)).outputs['run-record'];
    expect(readJson(file)).toMatchObject({ status, errors: subtypes.map((subtype) => ({ subtype })) });
    expect(path.relative(repo.dir, file)).toMatch(/^\.\./);
  });

  test('goes where record-to says', async () => {
    const repo = withRatesAged(5);
    const { outputs } = await callAction(repo, { 'record-to': 'out/guard.json' });
    expect(outputs['run-record']).toBe(repo.path('out/guard.json'));
    expect(repo.readJson('out/guard.json').run_id).toBe('41-1');
  });
});

describe('mode: publish', () => {
  const content = jsonl([{ id: 'a' }]);
  const publish = async (staged, start = callAction) => {
    const repo = createRepo().policy({ publications: { corpus: { root: 'public' } } });
    repo.write({
      'staged/items.jsonl': staged,
      'staged/generation.json': {
        generation_version: 1,
        generation_id: 'g1',
        run_id: 'r1',
        created_at: '2026-06-10T11:00:00Z',
        counts: { input: 1, filtered: 0, successful: 1, failed: 0, deduplicated: 0, emitted: 1 },
        identity: { source_digest: 's', normalized_digest: 'n', config_fingerprint: 'c', schema_version: 1 },
        files: [{ path: 'items.jsonl', sha256: sha256(content) }],
      },
    });
    return { repo, ...(await start(repo, { mode: 'publish', publication: 'corpus', from: 'staged' })) };
  };

  test('promotes a sound generation', async () => {
    const { repo, code, outputs, summary } = await publish(content, runAction);
    expect([code, outputs.passed, repo.readJson('public/current.json').generation_id]).toEqual([0, '["corpus"]', 'g1']);
    expect(summary).toContain('corpus: g1 was promoted');
  });

  test('promotes nothing that fails the gate', async () => {
    const result = await publish(jsonl([{ id: 'b' }]));
    expect([result.code, fs.existsSync(result.repo.path('public/current.json'))]).toEqual([1, false]);
    expect(errorKinds(result)).toContain('integrity/hash');
  });
});
