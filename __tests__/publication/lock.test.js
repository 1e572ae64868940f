import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { jest } from '@jest/globals';
import { isRunning } from '../../src/commands/is-running.js';
import { LockBusy, withLock } from '../../src/commands/lock.js';
import { kinds } from '../support/findings.js';
import { createRepo } from '../support/repo.js';
import { sourceProcess } from '../support/source.js';
import { corpusRepo, currentId, setting, stage } from './generations.js';

test('of publishes that run at once, the newest ends up current and none is half done', async () => {
  const repo = corpusRepo();
  const commands = ['g3', 'g1', 'g4', 'g2'].map((id) => [
    'publish',
    'corpus',
    '--format=json',
    '--from',
    stage(repo, id),
  ]);
  const results = await Promise.all(commands.map((command) => repo.cli(command)));
  const reports = results.map(({ stdout }) => JSON.parse(stdout));
  const promoted = reports.flatMap(({ publications: [one] }) => (one.state === 'promoted' ? one.generation : []));

  expect(reports.flatMap((report) => kinds(report))).toEqual(Array(4 - promoted.length).fill('publish/out-of-order'));
  expect(fs.readdirSync(repo.path('public/generations'))).toEqual(promoted.sort());
  expect(currentId(repo)).toBe('g4');
  expect((await repo.check()).findings).toEqual([]);
});

test('of two publishes that race for one id, exactly one wins', async () => {
  const repo = corpusRepo();
  const folders = [stage(repo, 'g1'), stage(repo, 'g2', setting({ generation_id: 'g1' }))];
  const reports = await Promise.all(folders.map((from) => repo.publish('corpus', { from })));
  expect(reports.map(({ publications }) => publications[0].state).sort()).toEqual(['promoted', 'rejected']);
  expect((await repo.check()).findings).toEqual([]);
});

describe('a claim', () => {
  const claims = (repo) => fs.readdirSync(repo.path('public'));
  const tryLock = (repo) => withLock(repo.path('public'), () => 'done', 0);

  /** Files a claim that is this machine's unless `host` says otherwise, last touched so many seconds ago. */
  async function claimed({ host, pid, silence = 0 }) {
    const repo = createRepo();
    const [own] = await withLock(repo.path('public'), () => claims(repo));
    const claim = `public/.stopline-lock-${host ?? own.split('-')[2]}-${pid}-0`;
    const touched = new Date(Date.now() - silence * 1000);
    fs.utimesSync(repo.write({ [claim]: '' }).path(claim), touched, touched);
    return repo;
  }

  async function deadPid() {
    const child = spawn(process.execPath, ['--version']);
    await once(child, 'close');
    return child.pid;
  }

  test.each([
    ['a process that has ended', async () => ({ pid: await deadPid() })],
    ['an earlier process with this id', () => ({ pid: process.pid })],
    ['a silent process whose id another now has', () => ({ pid: process.ppid, silence: 61 })],
    ['a silent process on another machine', () => ({ host: 'elsewhere', pid: 1, silence: 61 })],
  ])('of %s is taken over', async (_, owner) => {
    const repo = await claimed(await owner());
    expect(await tryLock(repo)).toBe('done');
    expect(claims(repo)).toEqual([]);
  });

  test.each([
    ['a running process', () => ({ pid: process.ppid })],
    ['a process on another machine', async () => ({ host: 'elsewhere', pid: await deadPid() })],
  ])('of %s is honoured', async (_, owner) => {
    const repo = await claimed(await owner());
    await expect(tryLock(repo)).rejects.toThrow(LockBusy);
    expect(claims(repo)).toHaveLength(1);
  });

  test('of this very process is honoured, and is withdrawn when its work throws', async () => {
    const repo = createRepo();
    await expect(withLock(repo.path('public'), () => tryLock(repo))).rejects.toThrow(LockBusy);
    expect(claims(repo)).toEqual([]);
  });
});

test.each([
  ['EPERM', true],
  ['ESRCH', false],
])('a process that answers a signal with %s is running: %s', (code, expected) => {
  const kill = jest.spyOn(sourceProcess, 'kill').mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  const answer = isRunning(process.pid + 1);
  kill.mockRestore();
  expect(answer).toBe(expected);
});
