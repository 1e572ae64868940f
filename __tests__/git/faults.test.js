import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../src/git/child.js';
import { basic, serve } from '../freshness/git-server.js';
import { repoWith } from '../freshness/setup.js';
import { unixTest } from '../support/platform.js';
import { bundle } from '../support/processes.js';
import { createRepo } from '../support/repo.js';
import { gitThat, open, scratchOf } from './support.js';

const TOKEN = 'not-a-real-token-4711';
const NO_KEY = { GIT_SSH_COMMAND: 'echo "Permission denied (publickey)." >&2; false' };
const origin = () => repoWith([100, { 'data/a.txt': 'a' }], [1, { 'busy.txt': '1' }]);
const stops = [];

afterEach(() => stops.splice(0).forEach((stop) => stop()));

function cloneAt(url, repo = origin()) {
  const clone = repo.clone('--depth=1');
  clone.git('remote', 'set-url', 'origin', url);
  return clone;
}

/** A shallow clone whose remote is a server on loopback that treats each connection so. */
async function remoteThat(scheme, treat) {
  const sockets = [];
  const server = net.createServer((socket) => {
    sockets.push(socket.on('error', () => undefined));
    treat(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stops.push(() => server.close() && sockets.forEach((socket) => socket.destroy()));
  const { port } = server.address();
  // This stands in for ssh. Like ssh, it is a child of git that holds the connection.
  const ssh = `"${process.execPath}" -e "require('net').connect(${port}, '127.0.0.1').resume()" --`;
  const env = { GIT_SSH_COMMAND: ssh, GIT_SSH_VARIANT: 'ssh' };
  const url = `${scheme}://127.0.0.1:${port}/repo`;
  return { server, sockets, env, url, clone: cloneAt(url) };
}

const allClosed = (sockets) =>
  Promise.all(sockets.map((socket) => socket.closed || new Promise((resolve) => socket.on('close', resolve))));

async function deepen(clone, options) {
  const { store } = await open(clone, options);
  await store.reachEverything();
  return store.view.reader.text(['rev-list', '--count', clone.head]).then(Number);
}

async function silentRemote(scheme) {
  const { clone, sockets, env } = await remoteThat(scheme, (socket) => socket.resume());
  const options = { env, silenceLimit: 1500, silentServers: new Set() };
  await expect(deepen(clone, options)).rejects.toThrow('the remote stopped answering');
  await expect(deepen(clone, options)).rejects.toThrow('the remote stopped answering');
  expect(sockets).toHaveLength(1);
  await allClosed(sockets);
}

async function slowFetch() {
  const clone = origin().clone('--depth=1');
  const env = gitThat(clone, ' fetch ', 'for n in 1 2 3 4 5 6 7 8 9 10; do echo Receiving >&2; sleep 0.2; done');
  expect(await deepen(clone, { env, silenceLimit: 1500 })).toBe(3);
}

async function slowBlob() {
  const bytes = createHash('shake256', { outputLength: 300_000 }).digest();
  const repo = createRepo().commit(2, { a: bytes }).commit(1, { a: null });
  const { url } = await remoteThat('git', async (socket) => {
    const args = ['daemon', '--inetd', '--export-all', `--base-path=${repo.home}`];
    const daemon = spawn('git', args, { env: repo.env, stdio: ['pipe', 'pipe', 'ignore'] });
    socket.pipe(daemon.stdin.on('error', () => undefined));
    for await (const chunk of daemon.stdout) {
      for (let start = 0; start < chunk.length; start += 10_000) {
        socket.write(chunk.subarray(start, start + 10_000));
        await sleep(120);
      }
    }
    socket.end();
  });
  const clone = repo.clone('--filter=blob:none');
  clone.git('remote', 'set-url', 'origin', url);
  const { store } = await open(clone, { silenceLimit: 2000 });
  expect(await store.readBlob(repo.git('rev-parse', 'HEAD~:a'))).toMatchObject({ size: bytes.length });
}

async function droppedConnection(scheme) {
  const { clone, sockets } = await remoteThat(scheme, (socket) => socket.once('data', () => socket.end()));
  await expect(deepen(clone)).rejects.toThrow('git fetch failed');
  expect(sockets).toHaveLength(3);
}

// These spend their time waiting, so they wait side by side.
unixTest('a silent remote is given up once and let go, and a slow one is waited for', async () => {
  await Promise.all([...['http', 'git', 'ssh'].map(silentRemote), slowFetch(), slowBlob()]);
});

test('a dropped connection is tried twice more', async () => {
  await Promise.all(['http', 'git'].map(droppedConnection));
});

unixTest.each([
  ['cli', 'SIGTERM', 'http'],
  ['cli', 'SIGINT', 'ssh'],
  ['action', 'SIGTERM', 'git'],
])('the %s leaves no git and no folder on %s', async (front, signal, scheme) => {
  const { clone, server, sockets, env } = await remoteThat(scheme, (socket) => socket.resume());
  clone.policy({ facets: { data: 'data' } });
  const runner = { RUNNER_TEMP: scratchOf(clone), GITHUB_WORKSPACE: clone.dir, GITHUB_API_URL: 'http://127.0.0.1:9' };
  const options = { cwd: clone.dir, env: { ...clone.env, ...env, ...runner }, stdio: 'ignore' };
  const child = spawn(process.execPath, [bundle(front), 'check'], options);
  await once(server, 'connection');
  expect(fs.readdirSync(runner.RUNNER_TEMP)).not.toEqual([]);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(fs.readdirSync(runner.RUNNER_TEMP)).toEqual([]);
  await allClosed(sockets);
});

test('settings in GIT_CONFIG_COUNT reach the fetch', async () => {
  const repo = origin();
  const server = await serve(repo, TOKEN);
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${server.origin}/.extraheader`,
    GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${basic(TOKEN)}`,
  };
  const credential = { token: 'another-token', server: server.origin };
  expect(await deepen(cloneAt(server.url, repo), { env, credential })).toBe(3);
});

describe('an SSH address, without a key', () => {
  async function attempt(url) {
    const repo = origin();
    const server = await serve(repo, TOKEN);
    const credential = { token: TOKEN, server: server.origin };
    return { server, commits: deepen(cloneAt(url, repo), { env: NO_KEY, credential }) };
  }

  test.each(['git@127.0.0.1:repo', 'ssh://git@127.0.0.1:22/repo'])('is fetched with the token: %s', async (url) => {
    expect(await (await attempt(url)).commits).toBe(3);
  });

  test.each(['git@example.invalid:repo', 'git@127.0.0.1.invalid:repo'])('gets no token for %s', async (url) => {
    const { server, commits } = await attempt(url);
    await expect(commits).rejects.toThrow('git fetch failed');
    expect(server.requests).toEqual([]);
  });
});

unixTest('the search for git passes over what is not a program', () => {
  const repo = origin().write({ 'folder/git/x': '', 'text/git': '' });
  const { PATH } = gitThat(repo, 'never', 'exit 1');
  const searched = ['folder', 'text', 'busy.txt/bin'].map((name) => repo.path(name));
  expect(findProgram('git', [...searched, PATH].join(':'))).toBe(`${PATH.split(':')[0]}/git`);
});
