import fs from 'node:fs';
import path from 'node:path';
import { VERSION } from '../../src/findings/version.js';
import { NOW } from '../support/clock.js';
import { bundle, PROJECT, run } from '../support/processes.js';
import { builtOnce, createFolder, createRepo } from '../support/repo.js';

const stopline = (...args) => run(process.execPath, [bundle('cli'), ...args]);
const stale = builtOnce(() => createRepo().commit(100, { 'data/a.txt': '1' }));

test.each(['text', 'json', 'markdown', 'sarif', 'html'])(
  '--format %s goes to stdout, and does not change the exit code',
  async (format) => {
    const result = await stale().cli(['check', '--facets', 'data', '--format', format]);
    expect(result).toMatchObject({ code: 1, stderr: '', stdout: expect.stringContaining('freshness/stale') });
  },
);

test('fail-on changes the exit code, not the verdict', async () => {
  const repo = stale();
  expect(await repo.callCli(['check', '--facets', 'data', '--fail-on', 'never'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^STOP/),
  });
  repo.policy({ facets: { data: { paths: 'data', optional: true } } });
  expect([(await repo.callCli(['check'])).code, (await repo.callCli(['check', '--fail-on', 'warning'])).code]).toEqual([
    0, 1,
  ]);
});

test.each([
  [['check'], /nothing to check/],
  [['check', '--facet', 'data'], /Did you mean --facets/],
  [['check', '--facets', 'data', '--max-age', '48'], /--max-age: 48 needs a unit/],
  [['check', '--facets', 'data', '--format', 'xml'], /text, json, markdown, sarif, html/],
  [['check', 'data'], /too many arguments/],
  [['check', '-C', 'nowhere'], /not a folder/],
  [['chek'], /Did you mean check/],
  [['explain', 'nonsense'], /not one of/],
  [['publish', 'corpus'], /--from/],
])('%j is bad usage: exit 2, on stderr, with no stack trace', async (args, cause) => {
  const { code, stdout, stderr } = await createFolder().callCli(args);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('the bundle ends bad usage in the same way', async () => {
  expect(await stopline('chek')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(/Did you mean check\?\)\n$/),
  });
});

test('a list that is given twice is checked whole, in either spelling', async () => {
  const { stdout } = await stale().callCli(['check', '--facets', '["data"]', '--facets', 'other', '--format', 'json']);
  expect(JSON.parse(stdout).facets.map(({ name }) => name)).toEqual(['data', 'other']);
});

test('-C works before and after the command', async () => {
  const { dir, env } = stale();
  const check = ['check', '--facets', 'data', '--now', NOW];
  for (const args of [
    ['-C', dir, ...check],
    [...check, '-C', dir],
  ]) {
    expect((await run(process.execPath, [bundle('cli'), ...args], { env })).stdout).toMatch(
      /data last changed 4d 4h ago/,
    );
  }
});

test('the log names what the environment overrode', async () => {
  const { code, stderr } = await stale().callCli(['check'], {
    STOPLINE_FACETS: 'data',
    WATCHDOG_MAX_CORPUS_AGE_HOURS: '200',
  });
  expect(code).toBe(0);
  expect(stderr).toMatch(/facets is set by STOPLINE_FACETS[^]*max-age is set by WATCHDOG_MAX_CORPUS_AGE_HOURS/);
});

test('colour is for terminals, and for those who ask', async () => {
  const repo = stale();
  const hasColour = async (env) => (await repo.callCli(['check', '--facets', 'data'], env)).stdout.includes('\u001b[');
  expect([
    await hasColour({}),
    await hasColour({ FORCE_COLOR: '1' }),
    await hasColour({ FORCE_COLOR: '1', NO_COLOR: '1' }),
  ]).toEqual([false, true, false]);
});

test.each(['check', 'init', 'replay', 'status', 'explain', 'run', 'manifest', 'publish'])(
  '%s --help has examples, and the shared options',
  async (command) => {
    const { code, stdout } = await createFolder().callCli([command, '--help']);
    expect(code).toBe(0);
    expect(stdout).toMatch(new RegExp(`-C <dir>[^]*--config[^]*--now[^]*Examples:\n  stopline ${command}`));
  },
);

test("the version is the package's", async () => {
  const { version } = JSON.parse(fs.readFileSync(path.join(PROJECT, 'package.json'), 'utf8'));
  expect([VERSION, (await stopline('--version')).stdout.trim()]).toEqual([version, version]);
});

test('the demo shows a stop, and then a pass', async () => {
  const { stdout } = await run(process.execPath, [path.join(PROJECT, 'examples/demo/run.js')]);
  expect(stdout).toMatch(/STOP[^]*stage\/missing[^]*freshness\/stale[^]*Exit code 1[^]*PASS[^]*Exit code 0/);
});
