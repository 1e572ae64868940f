import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** The bundles of `dist/`, as users get them. */
export function bundle(front) {
  return fileURLToPath(new URL(`../../dist/${front}/index.js`, import.meta.url));
}

/** Runs a program to its end without blocking, so that a server in the test can answer it. */
export async function run(program, args, options) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const exited = new Promise((resolve, reject) =>
    child.once('error', reject).once('close', (...ending) => resolve(ending)),
  );
  const [stdout, stderr, [code, signal]] = await Promise.all([text(child.stdout), text(child.stderr), exited]);
  return { code, signal, stdout, stderr, output: stdout + stderr };
}
