import { spawn } from 'node:child_process';
import os from 'node:os';
import { errorCode } from '../checkout/folder.js';
import type { Environment } from '../policy/settings.js';

const FORWARDED = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export interface Ending {
  /** As a shell would give it. */
  code: number;
  signal?: NodeJS.Signals;
  /** How it failed, if it did. The command line is not in it, since that can hold secrets. */
  failure?: string;
}

/** Starts a command with no shell, shares its streams, and passes signals on to it. */
export function runCommand([program = '', ...args]: readonly string[], cwd: string, env: Environment): Promise<Ending> {
  const child = spawn(program, args, { cwd, env, stdio: 'inherit' });
  const forward = (signal: NodeJS.Signals) => child.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  const ended = new Promise<Ending>((resolve) => {
    child.once('error', (error) =>
      resolve({
        code: errorCode(error) === 'ENOENT' ? 127 : 126,
        failure: `Its command could not be started (${errorCode(error)})`,
      }),
    );
    child.once('exit', (code, signal) => {
      if (signal) resolve({ code: 128 + os.constants.signals[signal], signal, failure: `It was ended by ${signal}` });
      else resolve({ code: code ?? 1, failure: code === 0 ? undefined : `It exited with code ${code ?? 1}` });
    });
  });
  return ended.finally(() => FORWARDED.forEach((signal) => process.off(signal, forward)));
}
