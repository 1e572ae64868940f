import fs from 'node:fs';
import path from 'node:path';
import { NOW } from './clock.js';
import { bundle, run } from './processes.js';
import { asProcess, asSource, fromSource } from './source.js';

/** Nothing listens here. No test of the Action may reach beyond loopback. */
const NOWHERE = 'http://127.0.0.1:9';

/** Runs the Action's bundle in a repository as a runner would, and reads back all that it gave the runner. */
export function runAction(repo, inputs, { script = bundle('action'), ...options } = {}) {
  return asRunner(repo, inputs, options, (env) => run(process.execPath, [script], { cwd: repo.dir, env }));
}

/** The same from the source, in this process, which is several times quicker. Only one may run at a time. */
export function callAction(repo, inputs, options = {}) {
  const main = async () => {
    await renewToolkit();
    await (await fromSource('action/main.js')).main();
  };
  return asRunner(repo, inputs, options, (env) => asProcess(env, main));
}

/** GitHub's toolkit reads the environment only once. */
async function renewToolkit() {
  const { context } = await asSource('@actions/github');
  Object.assign(context, new context.constructor());
  (await asSource('@actions/github/lib/utils')).defaults.baseUrl = context.apiUrl;
  (await asSource('@actions/core')).summary._filePath = undefined;
}

async function asRunner(repo, inputs, { env = {}, event = {} }, start) {
  const temp = fs.mkdtempSync(path.join(repo.home, 'runner-'));
  const files = { GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '', GITHUB_EVENT_PATH: JSON.stringify(event) };
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(temp, name), content);
  const variables = {
    ...repo.env,
    ...Object.fromEntries(Object.keys(files).map((name) => [name, path.join(temp, name)])),
    ...Object.fromEntries(
      Object.entries({ now: NOW, ...inputs }).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: NOWHERE,
    GITHUB_GRAPHQL_URL: NOWHERE,
    GITHUB_SERVER_URL: NOWHERE,
    GITHUB_EVENT_NAME: 'schedule',
    GITHUB_JOB: 'guard',
    GITHUB_REPOSITORY: 'acme/feeds',
    GITHUB_RUN_ID: '41',
    GITHUB_SHA: fs.existsSync(repo.path('.git')) ? repo.head : 'f'.repeat(40),
    GITHUB_WORKSPACE: repo.dir,
    NO_COLOR: '1',
    RUNNER_TEMP: temp,
    ...env,
  };
  const result = await start(variables);
  const read = (name) => fs.readFileSync(path.join(temp, name), 'utf8').replaceAll('\r\n', '\n');
  return {
    ...result,
    outputs: outputsOf(read('GITHUB_OUTPUT')),
    summary: read('GITHUB_STEP_SUMMARY'),
    annotations: annotationsOf(result.stdout),
  };
}

function outputsOf(text) {
  const entries = text.matchAll(/^(?<name>[\w-]+)<<(?<end>\S+)\n(?<value>[^]*?)\n\k<end>$/gm);
  return Object.fromEntries([...entries].map(({ groups }) => [groups.name, groups.value]));
}

/** Each as `{level, title, file, line, message}`. */
function annotationsOf(stdout) {
  return [...stdout.matchAll(/^::(error|warning|notice) ?(.*?)::(.*)$/gm)].map(([, level, properties, message]) => {
    const pairs = properties
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent));
    return { level, ...Object.fromEntries(pairs), message: decodeURIComponent(message) };
  });
}
