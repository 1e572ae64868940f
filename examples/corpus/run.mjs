// node examples/corpus/run.mjs [FAULT]: publishes two generations in a scratch copy, the second with the fault.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'stopline-corpus-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
fs.cpSync(fileURLToPath(new URL('.', import.meta.url)), scratch, { recursive: true });

/** Stops at the first step that fails, as a workflow does. */
function step(program, ...args) {
  const [file, ...first] = { stopline: [process.execPath, CLI], node: [process.execPath], git: ['git'] }[program];
  console.log(`$ ${program} ${args.join(' ')}`);
  const { status } = spawnSync(file, [...first, ...args], { cwd: scratch, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

step('git', 'init', '--quiet');
for (const build of [['g1'], ['g2', ...process.argv.slice(2)]]) {
  step('node', 'build.mjs', ...build);
  step('stopline', 'publish', 'corpus', '--from', 'staging');
}
step('stopline', 'check');
