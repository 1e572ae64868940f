import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { atExit } from './leftovers.js';

const IS_WINDOWS = process.platform === 'win32';
const STDERR_KEPT = 2 ** 16;
const LOOKS = 25;

export interface Streams {
  input?: string;
  /** Takes the output as it comes, or is the descriptor of a file to write it to. */
  output?: ((text: string) => void) | number;
  encoding?: BufferEncoding;
  /** The program is ended after `limit` milliseconds with nothing on stderr and no change in `progress`. */
  silence?: { limit: number; progress: () => number };
}

export interface Ending {
  /** Null if a signal ended the program. */
  code: number | null;
  stderr: string;
  wasSilent?: boolean;
}

/** Runs a program that can be ended together with its children. Rejects only if it cannot be started. */
export async function runChild(
  program: string,
  args: string[],
  place: { cwd: string; env: Record<string, string> },
  { input, output, encoding = 'utf8', silence }: Streams,
): Promise<Ending> {
  const child = spawn(program, args, {
    ...place,
    stdio: [
      input === undefined ? 'ignore' : 'pipe',
      typeof output === 'function' ? 'pipe' : (output ?? 'ignore'),
      'pipe',
    ],
    // In a process group of its own, since git leaves ssh and its other helpers running when it is killed.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const release = atExit(() => killTree(child));
  const ending: Ending = { code: null, stderr: '' };
  const giveUp = () => {
    ending.wasSilent = true;
    killTree(child);
    // A helper that left the group, as ssh's shared connection does, could keep the pipe open.
    child.stderr?.destroy();
  };
  let heard = 0;
  const timer = silence && onStandstill(() => heard + silence.progress(), silence.limit, giveUp);
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    ending.stderr = (ending.stderr + text).slice(-STDERR_KEPT);
    heard += text.length;
  });
  if (typeof output === 'function') child.stdout?.setEncoding(encoding).on('data', output);
  // A program that dies breaks this pipe. Its exit code tells the rest.
  child.stdin?.on('error', () => undefined).end(input, encoding);
  try {
    [ending.code] = (await once(child, 'close')) as [number | null];
    return ending;
  } finally {
    clearInterval(timer);
    release();
  }
}

/** Counts looks rather than time, so that a while in which this process was busy is not taken for silence. */
function onStandstill(measure: () => number, limit: number, react: () => void): NodeJS.Timeout {
  let last = measure();
  let unchanged = 0;
  return setInterval(() => {
    const now = measure();
    unchanged = now === last ? unchanged + 1 : 0;
    last = now;
    if (unchanged === LOOKS) react();
  }, limit / LOOKS);
}

function killTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** A program's absolute path. The search that @actions/exec makes prints to stdout when it meets a closed folder. */
export function findProgram(name: string, searchPath: string): string | undefined {
  return searchPath
    .split(path.delimiter)
    .filter(Boolean)
    .map((folder) => path.resolve(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find(isExecutable);
}

function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}
