import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';

const PRINT_PEAK = new URL('./print-peak.js', import.meta.url).href;

export const NOW = '2026-06-10T12:00:00Z';

/** Variables such as NODE_OPTIONS or NODE_EXTRA_CA_CERTS would slow every start, and flatter the ratios. */
export const ENV = {
  PATH: process.env.PATH,
  HOME: os.tmpdir(),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: os.devNull,
};

export function isInstalled(program) {
  return !spawnSync(program, ['--version'], { env: ENV }).error;
}

/** Runs a contender once. `before` and `after` go around each run, and are not timed. */
export function time({ command: [program, ...args], cwd, code = 0, env, input, output = 'pipe', before, after }) {
  before?.();
  const text = input?.();
  const cpuBefore = cpuOfChildren();
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    input: text,
    stdio: ['pipe', output, 'pipe'],
    env: { ...ENV, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  const cpu = cpuOfChildren() - cpuBefore;
  after?.();
  if (status !== code)
    throw new Error(`${program} exited with ${status}, not ${code}:\n${stderr}${stdout?.slice(0, 2000)}`);
  return { seconds, cpu, stdout, stderr };
}

/** The user and system time of all that this process has run, with their children. Only Linux tells, in hundredths. */
function cpuOfChildren() {
  if (process.platform !== 'linux') return NaN;
  const [user, system] = fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
}

/** The peak resident size of Stopline's own process with its threads, in bytes. It leaves out git's. */
export function peakMemory({ command: [node, ...args], ...rest }) {
  const { stderr } = time({ ...rest, command: [node, '--import', PRINT_PEAK, ...args] });
  return Math.max(...[...stderr.matchAll(/^peak (\d+)$/gm)].map(([, kibibytes]) => kibibytes * 1024));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}
