// The only calls that make git write in the user's repository.
import fs from 'node:fs';
import path from 'node:path';
import { asFields, linesOf, pathspecs } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { TEMPORARY } from '../write-file.js';

/** An entry of the index that differs from HEAD. */
export interface Staged {
  /** Unset if it is staged as deleted, is in conflict, or is no regular file. */
  blob?: string;
  /** HEAD's mode and id, as `update-index` takes them. They are zeros for a new file. */
  committed: string;
}

export async function stagedIn({ git, head }: Repository, paths: string[]): Promise<Map<string, Staged>> {
  const args = ['diff-index', '--cached', '--raw', '-z', '--no-renames', head, '--', ...pathspecs(paths)];
  const fields = linesOf(await git.text(args), '\0');
  const staged = new Map<string, Staged>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode = '', mode = '', oldId = '', id] = (fields[index] ?? '').slice(1).split(' ');
    const blob = mode.startsWith('100') ? id : undefined;
    staged.set(fields[index + 1] ?? '', { blob, committed: `${oldMode} ${oldId}` });
  }
  return staged;
}

export async function unstage({ git }: Repository, entries: [path: string, staged: Staged][]): Promise<void> {
  const input = asFields(entries.map(([name, { committed }]) => `${committed}\t${name}`));
  if (input) await git.run(['update-index', '-z', '--index-info'], { input });
}

/** Stages some files as the working tree has them. */
export async function stage({ git }: Repository, paths: string[]): Promise<void> {
  await git.run(['update-index', '--add', '--remove', '-z', '--stdin'], { input: asFields(paths) });
}

/**
 * Lends `work` the index's versions of some files as a checkout would write them: filtered, with their line endings and
 * modes. They lie in the working tree, so that one rename puts each in place, and in a folder that git ignores.
 */
export async function withCheckedOut<T>(
  { git }: Repository,
  paths: string[],
  work: (locationOf: (path: string) => string) => T | Promise<T>,
): Promise<T> {
  const scratch = path.join(git.folder, `${TEMPORARY}checkout`);
  const prefix = `${path.basename(scratch)}/${process.pid}/`;
  const sweep = () => {
    // The ignore file goes last, so that git sees nothing here after a kill.
    if (fs.lstatSync(scratch, { throwIfNoEntry: false })?.isDirectory()) {
      for (const name of fs.readdirSync(scratch))
        if (name !== '.gitignore') fs.rmSync(path.join(scratch, name), { recursive: true, force: true });
    }
    fs.rmSync(scratch, { recursive: true, force: true });
  };
  try {
    sweep();
    if (paths.length > 0) {
      fs.mkdirSync(scratch);
      fs.writeFileSync(path.join(scratch, '.gitignore'), '*\n');
      await git.run(['checkout-index', `--prefix=${prefix}`, '-z', '--stdin'], { input: asFields(paths) });
    }
    return await work((name) => path.join(git.folder, prefix, name));
  } finally {
    sweep();
  }
}
