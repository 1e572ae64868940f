import fs from 'node:fs';
import path from 'node:path';
import type { Change, Diff } from './diffs.js';
import { asLines, linesOf } from './git.js';
import { pathspecs } from './pathspecs.js';
import type { Repository } from './repository.js';

/** How the files on disk differ from HEAD, as if they were the next commit. Ignored files would not be in it. */
export async function uncommittedChanges(repository: Repository, paths: Iterable<string>): Promise<Diff> {
  const { git } = repository;
  const flags = ['--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all'];
  const [status, tree] = await Promise.all([
    git.text(['status', ...flags, '--', ...pathspecs(paths)]),
    repository.tree(),
  ]);
  const touched = [...new Set(linesOf(status, '\0').map((entry) => entry.slice(3)))];

  const files = touched.filter((file) => isRegularFile(path.join(git.folder, file)));
  const input = asLines(files.map(quoted));
  const ids = files.length > 0 ? linesOf(await git.text(['hash-object', '--stdin-paths'], { input })) : [];
  const current = new Map(files.map((file, index) => [file, ids[index]]));

  const changes = touched.map((file): Change => {
    const committed = tree.get(file);
    return { path: file, before: committed?.type === 'file' ? committed.id : undefined, after: current.get(file) };
  });
  return new Map(changes.filter(({ before, after }) => before !== after).map((change) => [change.path, change]));
}

function isRegularFile(file: string): boolean {
  return fs.existsSync(file) && fs.lstatSync(file).isFile();
}

/** Git reads a line that starts with a quote as a C string, which lets a name hold a line break. */
function quoted(file: string): string {
  return `"${file.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}
