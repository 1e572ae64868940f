// Runs workflows under act, with no Docker. Start these checks with .ci/workflows.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { NOW } from '../support/clock.js';
import { startGitHub, TOKEN } from '../support/github.js';
import { PROJECT, run } from '../support/processes.js';

if (Object.keys(os.networkInterfaces()).join() !== 'lo')
  throw new Error('act reaches for the internet, so it needs a network with nothing but loopback. Run .ci/workflows.');

const STAND_INS = [
  'checkout@v7',
  'upload-artifact@v7',
  'download-artifact@v8',
  'upload-pages-artifact@v5',
  'deploy-pages@v5',
];
const RELEASED = [
  'action.yml',
  'package.json',
  'dist',
  '.github/workflows/guard.yml',
  '.github/workflows/status.yml',
  '.github/workflows/watchdog.yml',
];

export const GUARD = 'OWNER/stopline/.github/workflows/guard.yml@v2';
export const WATCHDOG = 'OWNER/stopline/.github/workflows/watchdog.yml@v2';

/** An example's workflow, and the policy in its opening comment. */
export function example(name) {
  const text = fs.readFileSync(path.join(PROJECT, 'examples/workflows', `${name}.yml`), 'utf8');
  const policy = /^# stopline\.yml:\n((?:# {3}.*\n)+)/m.exec(text)?.[1].replace(/^# {3}/gm, '');
  return { workflow: parse(text), policy };
}

/** Writes executable files, each a line of shell. */
export function addScripts(repo, scripts) {
  for (const [file, line] of Object.entries(scripts)) {
    repo.write({ [file]: `#!/bin/sh\n${line}\n` });
    fs.chmodSync(repo.path(file), 0o755);
  }
  return repo;
}

/** Puts the repository, any others by their names, and Stopline at v2, where the stand-in for actions/checkout finds them. */
function serve(repo, others) {
  const server = fs.mkdtempSync(path.join(repo.home, 'server-'));
  const stopline = path.join(server, 'OWNER/stopline');
  repo.git('clone', '--bare', '.', path.join(server, 'acme/feeds'));
  for (const [name, other] of Object.entries(others)) other.git('clone', '--bare', '.', path.join(server, name));
  for (const file of RELEASED) fs.cpSync(path.join(PROJECT, file), path.join(stopline, file), { recursive: true });
  for (const command of ['init', 'add --all', 'commit --message Release', 'tag v2'])
    repo.git('-C', stopline, ...command.split(' '));
  return { server, stopline };
}

/** act, like Enterprise Server, leaves `job.workflow_repository` and `job.workflow_sha` empty. */
function sayWhereStoplineIs(workflow) {
  const place = { 'stopline-repository': 'OWNER/stopline', 'stopline-ref': 'v2' };
  const jobs = Object.entries(workflow.jobs).map(([id, job]) => [
    id,
    job.uses ? { ...job, with: { ...place, ...job.with } } : job,
  ]);
  return { ...workflow, jobs: Object.fromEntries(jobs) };
}

/** Gives the exit code, the log, the jobs that started, and git in the repository that they pushed to. */
export async function act(
  repo,
  workflow,
  { github, event = 'schedule', payload = {}, vars = {}, secrets = {}, others = {} } = {},
) {
  const { url } = github ?? (await startGitHub());
  const { server, stopline } = serve(repo, others);
  const [workflowFile, eventFile] = ['workflow.yml', 'event.json'].map((name) => path.join(server, name));
  fs.writeFileSync(workflowFile, stringify({ name: 'Test', on: event, ...sayWhereStoplineIs(workflow) }));
  fs.writeFileSync(eventFile, JSON.stringify(payload));

  const each = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  const standIns = STAND_INS.map((name) => [
    `actions/${name}`,
    path.join(PROJECT, '__tests__/workflows/actions', name.split('@')[0]),
  ]);
  const args = [
    ...[event, '--workflows', workflowFile, '--eventpath', eventFile, '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--json', '--no-skip-checkout', '--no-cache-server', '--action-offline-mode', '--container-daemon-socket', '-'],
    ...['--artifact-server-addr', '127.0.0.1'],
    ...each('--local-repository', { ...Object.fromEntries(standIns), 'OWNER/stopline@v2': stopline }),
    ...each('--secret', { GITHUB_TOKEN: TOKEN, ...secrets }),
    ...each('--var', vars),
    ...each('--env', {
      GITHUB_REPOSITORY: 'acme/feeds',
      GITHUB_API_URL: url,
      GITHUB_GRAPHQL_URL: url,
      GITHUB_SERVER_URL: url,
      NO_COLOR: 1,
      STAND_IN_SERVER: server,
      STOPLINE_NOW: NOW,
    }),
  ];
  const PATH = `${repo.path('bin')}:${repo.env.PATH}`;
  const env = { ...repo.env, PATH, ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: 'tcp://127.0.0.1:9' };
  const { code, output } = await run('act', args, { cwd: repo.dir, env });
  const entries = output.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  return {
    code,
    log: entries.map(({ msg }) => msg.trimEnd()).join('\n'),
    started: [...new Set(entries.filter(({ step }) => step).map(({ jobID }) => jobID))],
    origin: (...command) => repo.git('-C', path.join(server, 'acme/feeds'), ...command),
  };
}
