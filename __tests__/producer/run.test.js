import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { NOW } from '../support/clock.js';
import { kinds } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { bundle } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { exiting, finish, node, RECORD, runStage, stage, stagesOf, strictRepo } from './kit.js';

const FAILING = exiting(7);
const argv = (name, command) => [
  bundle('cli'),
  'run',
  '--now',
  NOW,
  '--record-to',
  RECORD,
  '--stage',
  name,
  '--',
  ...command,
];

/** Starts a stage that lasts until its input is closed, and returns once its command is running. */
async function start(repo, name, code = '') {
  const command = node(`${code}; process.stdin.resume(); console.log('ready')`);
  const child = spawn(process.execPath, argv(name, command), { cwd: repo.dir, env: repo.env });
  const exit = once(child, 'exit');
  await once(child.stdout, 'data');
  const ended = () => exit.finally(() => child.stdin.destroy());
  return {
    end: () => (child.stdin.end(), ended()),
    kill: (signal) => (child.kill(signal), ended()),
  };
}

describe('the command', () => {
  test('gets its arguments as they are, with no shell', async () => {
    const args = ['a; b', '$HOME', '*', '', '--finish', '--help'];
    const command = [...node('console.log(JSON.stringify(process.argv.slice(1)))'), '--', ...args];
    expect(JSON.parse((await runStage(strictRepo(), 'fetch', command)).stdout)).toEqual(args);
  });

  test('shares all three streams, byte for byte', () => {
    const repo = strictRepo();
    const input = Buffer.from([0, 255, 13, 10, 128]);
    const command = node('process.stdin.pipe(process.stdout); console.error("note")');
    const { stdout, stderr } = spawnSync(process.execPath, argv('fetch', command), {
      cwd: repo.dir,
      env: repo.env,
      input,
    });
    expect([stdout, String(stderr)]).toEqual([input, 'note\n']);
  });

  test('keeps its exit code, and fails the run at once without its arguments in the record', async () => {
    const repo = strictRepo();
    expect((await runStage(repo, 'fetch', [...FAILING, 'hunter2'])).code).toBe(7);
    expect(repo.readJson(RECORD)).toMatchObject({ status: 'error', completed_at: null });
    expect(repo.read(RECORD)).not.toContain('hunter2');
    await repo.cli(['run', '--record-to', RECORD, '--finish']);
    expect(kinds(await repo.check())).toEqual(['mapper/unclassified']);
  });

  unixTest.each([
    ['no-such-program', 127],
    ['./stopline.yml', 126],
    ['./stopline.yml/below', 126],
  ])('%s cannot start, which is exit %d and a failed stage', async (program, code) => {
    const repo = strictRepo();
    expect(await stage(repo, 'fetch', [program])).toMatchObject({
      code,
      stderr: expect.stringContaining('not be started'),
    });
    expect(stagesOf(repo)).toEqual(['fetch error']);
  });

  unixTest.each(['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGUSR2'])('gets %s, and its death is passed back', async (signal) => {
    const repo = strictRepo();
    expect(await (await start(repo, 'fetch')).kill(signal)).toEqual([null, signal]);
    expect(repo.readJson(RECORD).errors).toMatchObject([{ message: `It was ended by ${signal}` }]);
  });

  unixTest('may handle a signal and choose its exit code', async () => {
    const running = await start(strictRepo(), 'fetch', 'process.on("SIGTERM", () => process.exit(3))');
    expect(await running.kill('SIGTERM')).toEqual([3, null]);
  });
});

describe('the record', () => {
  test('stops the line until it is finished, and then passes strict', async () => {
    const repo = strictRepo({ 'expected-stages': ['fetch'] }, createRepo);
    await stage(repo, 'fetch', exiting());
    expect(kinds(await repo.check())).toEqual(['stage/never-completed']);
    await finish(repo);
    expect(await repo.check()).toMatchObject({ verdict: 'pass', findings: [] });
    expect(fs.readdirSync(repo.path('runs'))).toEqual(['latest.json']);
  });

  test('holds every one of the stages that ran side by side', async () => {
    const repo = strictRepo();
    await Promise.all([...'abcde'].map((name) => runStage(repo, name, name === 'c' ? FAILING : exiting())));
    expect(stagesOf(repo).sort()).toEqual(['a success', 'b success', 'c error', 'd success', 'e success']);
  });

  unixTest('of a killed run reads as never completed, and finishing does not make it a success', async () => {
    const repo = strictRepo();
    await (await start(repo, 'fetch')).kill('SIGKILL');
    expect(kinds(await repo.check())).toEqual(['stage/never-completed']);
    await finish(repo);
    expect(kinds(await repo.check())).toEqual(['stage/unfinished']);
  });

  test('keeps only the last try of a stage', async () => {
    const repo = strictRepo();
    await stage(repo, 'fetch', exiting());
    await stage(repo, 'parse', FAILING);
    await stage(repo, 'parse', exiting());
    await finish(repo);
    expect(stagesOf(repo)).toEqual(['fetch success', 'parse success']);
    expect((await repo.check()).verdict).toBe('pass');
  });

  test('starts afresh after --finish', async () => {
    const repo = strictRepo();
    await stage(repo, 'fetch', FAILING);
    await finish(repo);
    const before = repo.readJson(RECORD).run_id;
    await stage(repo, 'parse', exiting());
    expect(stagesOf(repo)).toEqual(['parse success']);
    expect(repo.readJson(RECORD).run_id).not.toBe(before);
  });

  test('of an abandoned run lends no stage to a run that has lost it', async () => {
    const repo = strictRepo();
    for (const name of ['fetch', 'parse', 'parse']) await stage(repo, name, exiting());
    expect(stagesOf(repo)).toEqual(['parse success']);
  });

  test('that has stood still for days lends no stage, and is not made new by a finish', async () => {
    const repo = strictRepo();
    const longAgo = '2026-06-01T00:00:00Z';
    const abandon = () =>
      repo.callCli(['run', '--now', longAgo, '--record-to', RECORD, '--stage', 'fetch', '--', ...exiting()]);
    await abandon();
    await finish(repo);
    expect(repo.readJson(RECORD).completed_at).toBe(longAgo);
    await abandon();
    await stage(repo, 'parse', exiting());
    expect(stagesOf(repo)).toEqual(['parse success']);
  });

  test('survives a retry of the first stage while another is running', async () => {
    const repo = strictRepo();
    await stage(repo, 'prices', FAILING);
    const rates = await start(repo, 'rates');
    await stage(repo, 'prices', exiting());
    expect(await rates.end()).toEqual([0, null]);
    expect(stagesOf(repo)).toEqual(['prices success', 'rates success']);
  });

  test('refuses a second stage of the same name, whose success would hide a failure of the first', async () => {
    const repo = strictRepo();
    const first = await start(repo, 'fetch');
    expect(await stage(repo, 'fetch', exiting())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('already running'),
    });
    expect(await first.end()).toEqual([0, null]);
  });

  test('that is finished under a running stage says error, and that stage fails', async () => {
    const repo = strictRepo();
    const running = await start(repo, 'fetch');
    await finish(repo);
    expect(await running.end()).toEqual([2, null]);
    expect(repo.readJson(RECORD).status).toBe('error');
  });

  test('belongs to one attempt of one workflow run', async () => {
    const repo = strictRepo();
    const attempt = (number) => ({ GITHUB_RUN_ID: '41', GITHUB_RUN_ATTEMPT: String(number) });
    for (const name of ['fetch', 'parse', 'fetch']) await stage(repo, name, exiting(), attempt(1));
    expect(stagesOf(repo)).toEqual(['parse success', 'fetch success']);
    expect((await finish(repo, attempt(2))).code).toBe(2);
    await stage(repo, 'index', exiting(), attempt(2));
    expect(stagesOf(repo)).toEqual(['index success']);
  });

  test("is not reported as a later workflow run's success", async () => {
    const [repo, first] = [strictRepo(), { GITHUB_RUN_ID: '41' }];
    await stage(repo, 'fetch', exiting(), first);
    expect((await finish(repo, first)).stderr).toContain('is finished: success');
    expect((await finish(repo, { GITHUB_RUN_ID: '42' })).stderr).toContain('recorded no stage');
  });

  test('does not get younger by being finished again', async () => {
    const repo = strictRepo();
    await stage(repo, 'fetch', exiting());
    await finish(repo);
    await repo.callCli(['run', '--record-to', RECORD, '--finish', '--now', '2026-07-01']);
    expect(repo.readJson(RECORD).completed_at).toBe(NOW);
  });
});

test.each([
  [['--stage', 'a', '--', 'git'], 'needs --record-to'],
  [['--record-to', RECORD, '--stage', 'a'], 'Give --stage NAME and a command'],
  [['--record-to', RECORD, '--finish', '--stage', 'a', '--', 'git'], '--finish alone'],
  [['--record-to', RECORD, '--finish'], 'no run to finish'],
  [['--record-to', 'stopline.yml', '--stage', 'a', '--', 'git'], 'left alone'],
  [['--record-to', '.', '--stage', 'a', '--', 'git'], 'left alone'],
  [['--record-to', 'stopline.yml/r.json', '--stage', 'a', '--', 'git'], 'could not be written'],
])('run %j is bad usage', async (args, message) => {
  expect(await strictRepo().callCli(['run', ...args])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
