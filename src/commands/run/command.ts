import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import type { Environment } from '../../policy/settings.js';
import { errorCode } from '../../sources/folder.js';

const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const;

export interface Ending {
  /** As a shell would give it. */
  code: number;
  signal?: NodeJS.Signals;
  /** How it failed, if it did. The command line is not in it, since that can hold secrets. */
  failure?: string;
  /** It ran, and chose its own code. */
  isPlainExit?: boolean;
}

/** Starts a command with no shell, shares its streams, and passes signals on to it. */
export async function runCommand(command: readonly string[], cwd: string, env: Environment): Promise<Ending> {
  const [program = '', ...args] = command;
  let child: ChildProcess | undefined;
  const forward = (signal: NodeJS.Signals) => child?.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  try {
    child = spawn(program, args, { cwd, env, stdio: 'inherit' });
    const [code, signal] = (await once(child, 'exit')) as [number, null] | [null, NodeJS.Signals];
    if (signal) return { code: 128 + os.constants.signals[signal], signal, failure: `It was ended by ${signal}` };
    return { code, isPlainExit: true, failure: code === 0 ? undefined : `It exited with code ${code}` };
  } catch (error) {
    const cause = errorCode(error);
    return { code: cause === 'ENOENT' ? 127 : 126, failure: `Its command could not be started (${cause})` };
  } finally {
    for (const signal of FORWARDED) process.off(signal, forward);
  }
}
