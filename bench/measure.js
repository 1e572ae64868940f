import { spawnSync } from 'node:child_process';
import os from 'node:os';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url));
const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => process._rawDebug("peak", process.resourceUsage().maxRSS))';

export const NOW = '2026-06-10T12:00:00Z';

/** Variables such as NODE_OPTIONS or NODE_EXTRA_CA_CERTS would slow every start, and flatter the ratios. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: os.tmpdir(),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: os.devNull,
};

export function stopline(cwd, args = [], code = 0) {
  return { cwd, code, command: [process.execPath, CLI, 'check', '--format', 'json', '--now', NOW, ...args] };
}

export function isInstalled(program) {
  return !spawnSync(program, ['--version'], { env: ENV }).error;
}

/** Runs a contender once. `before` prepares each run, and is not timed. */
export function time({ command: [program, ...args], cwd, code = 0, input, before }) {
  before?.();
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input,
    env: ENV,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== code)
    throw new Error(`${program} exited with ${status}, not ${code}:\n${stderr}${stdout.slice(0, 2000)}`);
  return { seconds, stdout, stderr };
}

/** The peak resident size of Stopline's own process with its threads, in bytes. It leaves out git's. */
export function peakMemory({ command: [node, ...args], ...rest }) {
  const { stderr } = time({ ...rest, command: [node, '--import', PRINT_PEAK, ...args] });
  return Math.max(...[...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kibibytes]) => kibibytes * 1024));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
