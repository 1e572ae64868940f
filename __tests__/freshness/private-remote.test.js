import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { callAction, runAction } from '../support/action.js';
import { facet, finding } from '../support/findings.js';
import { unixTest } from '../support/platform.js';
import { builtOnce } from '../support/repo.js';
import { basic, serve } from './git-server.js';
import { ageOf, checkFeed, repoWith, snapshot } from './setup.js';

const TOKEN = 'not-a-real-token-4711';
const HEADER = `AUTHORIZATION: basic ${basic(TOKEN)}`;

const shallow = builtOnce(() =>
  repoWith([100, { 'data/a.json': '{"v":1,"at":1}' }], [50, { 'data/a.json': '{"v":1,"at":2}' }], [1, {}]).clone(
    '--depth=1',
  ),
);

/** A clone of depth 1, with no credential, whose remote demands one. */
async function privateClone() {
  const clone = shallow();
  const server = await serve(clone, TOKEN);
  clone.git('remote', 'set-url', 'origin', server.url);
  return { clone, server, key: `http.${server.origin}/.extraheader` };
}

function include(clone, scope, key) {
  const file = path.join(clone.home, 'credentials.config');
  clone.git('config', '--file', file, key, HEADER);
  clone.git('config', scope, `includeIf.gitdir:${clone.path('.git').replaceAll('\\', '/')}.path`, file);
}

async function act(clone, server, inputs, env, start = callAction) {
  const result = await start(
    clone,
    { facets: 'data', ...inputs },
    { env: { GITHUB_SERVER_URL: server.origin, ...env } },
  );
  return { ...result, report: JSON.parse(fs.readFileSync(result.outputs.report, 'utf8')) };
}

test.each([
  ['in the local config', ({ clone, key }) => clone.git('config', key, HEADER)],
  ['behind includeIf, as actions/checkout keeps it', ({ clone, key }) => include(clone, '--local', key)],
  ["in the user's config", ({ clone, key }) => clone.git('config', '--global', key, HEADER)],
  ["behind includeIf in the user's config", ({ clone, key }) => include(clone, '--global', key)],
  [
    "in the remote's URL",
    ({ clone, server }) =>
      clone.git('remote', 'set-url', 'origin', server.url.replace('//', `//x-access-token:${TOKEN}@`)),
  ],
  [
    'from a credential helper',
    ({ clone }) =>
      clone.git('config', 'credential.helper', `!f() { echo username=x-access-token; echo password=${TOKEN}; }; f`),
  ],
])('history and old versions are fetched with a credential %s', async (_, arrange) => {
  const setting = await privateClone();
  arrange(setting);
  expect(await ageOf(setting.clone, { paths: 'data', 'ignore-fields': 'at' })).toBe(100);
});

test('without a credential the age is unknown, and the message says what to do', async () => {
  const { clone } = await privateClone();
  const report = await checkFeed(clone);
  expect(facet(report, 'feed').state).toBe('unknown');
  expect(finding(report, 'system/git-history')).toMatchObject({
    class: 'STORAGE_UNAVAILABLE',
    severity: 'error',
    message: expect.stringContaining('the remote wants a credential'),
  });
});

test("a password in the remote's URL is not shown when the fetch fails", async () => {
  const { clone, server } = await privateClone();
  clone.git('remote', 'set-url', 'origin', server.url.replace('//', `//x-access-token:${TOKEN}@`));
  server.intercept = () => 403;
  const report = await checkFeed(clone);
  expect(finding(report, 'system/git-history').message).toContain('403');
  expect(JSON.stringify(report)).not.toContain(TOKEN);
});

test('a passing fault of the server is tried again', async () => {
  const { clone, server, key } = await privateClone();
  clone.git('config', key, HEADER);
  server.intercept = () => (server.requests.length === 1 ? 503 : undefined);
  expect(await ageOf(clone)).toBe(50);
});

test('a refusal is not tried again, however many facets ask', async () => {
  const { clone, server } = await privateClone();
  server.intercept = () => 404;
  const report = await clone.check({ facets: ['one=data', 'two=data'] });
  expect(report.facets.map(({ state }) => state)).toEqual(['unknown', 'unknown']);
  expect(server.requests).toHaveLength(1);
});

describe("the Action's token", () => {
  test.each([
    ['has no credential', () => undefined],
    ['has a header of another kind', ({ clone, key }) => clone.git('config', key, 'X-Proxy: on')],
  ])("reaches the workflow's own server when the checkout %s", async (_, arrange) => {
    const setting = await privateClone();
    arrange(setting);
    const { report } = await act(setting.clone, setting.server, { token: TOKEN });
    expect(facet(report, 'data').age_hours).toBe(50);
  });

  test("gives way to the checkout's credential", async () => {
    const { clone, server, key } = await privateClone();
    include(clone, '--local', key);
    const { report } = await act(clone, server, { token: 'another-token' });
    expect(facet(report, 'data').age_hours).toBe(50);
  });

  test.each([
    ['the remote is on another server', () => 'http://127.0.0.1:9'],
    [
      'the remote is redirected to another server by insteadOf',
      ({ clone, server }) => {
        clone.git('remote', 'set-url', 'origin', 'http://127.0.0.1:9/repo');
        clone.git('config', `url.${server.origin}/.insteadOf`, 'http://127.0.0.1:9/');
        return 'http://127.0.0.1:9';
      },
    ],
  ])('is not sent when %s', async (_, arrange) => {
    const setting = await privateClone();
    const { report } = await act(setting.clone, { origin: arrange(setting) }, { token: TOKEN });
    expect(facet(report, 'data').state).toBe('unknown');
    expect(setting.server.requests).toEqual([[]]);
  });

  unixTest('is in no argument, file or log, even when git is told to trace', async () => {
    const { clone, server } = await privateClone();
    const bin = path.join(clone.home, 'bin');
    const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
    fs.mkdirSync(bin);
    fs.writeFileSync(path.join(bin, 'git'), `#!/bin/sh\necho "$@" >> "${bin}/calls"\nexec "${git}" "$@"\n`, {
      mode: 0o755,
    });
    clone.git('config', '--global', 'trace2.normalTarget', path.join(clone.home, 'trace2'));
    clone.git('config', '--global', 'trace2.configParams', 'http.*');
    const isSecret = (text) => text.includes(TOKEN) || text.includes(basic(TOKEN));
    const leaks = new Set();
    const inspect = () => {
      for (const [name, hash] of Object.entries(snapshot(clone.home)))
        if (hash && isSecret(fs.readFileSync(path.join(clone.home, name), 'latin1'))) leaks.add(name);
    };
    // The side repository exists only while the fetch runs.
    server.intercept = inspect;

    const env = {
      PATH: `${bin}${path.delimiter}${clone.env.PATH}`,
      GIT_TRACE_CURL: path.join(clone.home, 'trace'),
      GIT_TRACE_REDACT: '0',
      RUNNER_DEBUG: '1',
    };
    const { output, report } = await act(clone, server, { token: TOKEN }, env, runAction);
    inspect();
    expect(facet(report, 'data').age_hours).toBe(50);
    expect(fs.readFileSync(path.join(bin, 'calls'), 'utf8')).toContain(' fetch ');
    expect([...leaks]).toEqual([]);
    expect(isSecret(output.replace(/^::add-mask::.*$/gm, ''))).toBe(false);
  });
});

test("a second checkout's history is fetched with the token, but only from the workflow's own server", async () => {
  const [{ clone, server }, other] = [await privateClone(), await privateClone()];
  const workspace = repoWith([1, { 'notes.txt': 'n' }]);
  fs.renameSync(clone.dir, workspace.path('ours'));
  fs.renameSync(other.clone.dir, workspace.path('theirs'));
  const { report } = await act(workspace, server, { facets: 'ours=ours/data, theirs=theirs/data', token: TOKEN });
  expect([facet(report, 'ours').age_hours, facet(report, 'theirs').state]).toEqual([50, 'unknown']);
  expect(new Set(other.server.requests.map(String))).toEqual(new Set(['']));
});
