import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ENV, NOW } from './measure.js';

export function git(cwd, ...args) {
  return execFileSync('git', args, { cwd, env: ENV, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

export function cloneShallow(origin, folder) {
  git(origin, 'clone', '--quiet', '--depth=1', pathToFileURL(origin).href, folder);
}

/** The same "random" bytes for the same seed, which no compression can shrink. */
export function noise(seed, length) {
  return createHash('shake256', { outputLength: length }).update(seed).digest();
}

/**
 * Builds a repository whose commits lie some seconds `apart` and end at NOW. With `merges`, every tenth is a merge of
 * the two before it, which are then on a side branch.
 * @param filesOf Gives the files that a commit writes, by path.
 */
export function buildRepository(folder, commits, filesOf, { apart = 600, merges = true } = {}) {
  fs.mkdirSync(folder, { recursive: true });
  git(folder, 'init', '--quiet', '--initial-branch=main');
  const stream = path.join(folder, '.git', 'stream');
  const descriptor = fs.openSync(stream, 'w+');
  const write = (part) => fs.writeFileSync(descriptor, part);
  for (let index = 0; index < commits; index++) {
    const seconds = Date.parse(NOW) / 1000 - (commits - index) * apart;
    const step = merges ? index % 10 : 0;
    const [branch, parent] = { 6: ['side', index - 1], 7: ['side', index - 1], 8: ['main', index - 3] }[step] ?? [
      'main',
      index - 1,
    ];
    write(
      `commit refs/heads/${branch}\nmark :${index + 1}\ncommitter Bench <bench@example.com> ${seconds} +0000\ndata 0\n`,
    );
    if (index > 0) write(`from :${parent + 1}\n${step === 9 ? `merge :${index - 1}\n` : ''}`);
    const files = step === 9 ? { ...filesOf(index - 3), ...filesOf(index - 2) } : filesOf(index);
    for (const [file, content] of Object.entries(files)) {
      write(`M 100644 inline ${file}\ndata ${Buffer.byteLength(content)}\n`);
      write(content);
      write('\n');
    }
  }
  fs.closeSync(descriptor);
  execFileSync('git', ['-c', 'pack.compression=1', 'fast-import', '--quiet'], {
    cwd: folder,
    env: ENV,
    stdio: [fs.openSync(stream), 'pipe', 'pipe'],
  });
  fs.rmSync(stream);
  git(folder, 'reset', '--quiet', '--hard');
  git(folder, 'config', 'uploadpack.allowFilter', 'true');
}
