import fs from 'node:fs';
import { errorCode } from '../sources/folder.js';
import { nameFromBytes } from '../sources/names.js';
import type { Change, Diff } from './diffs.js';
import { asLines, GitFailed, linesOf, pathspecs, type Git, type Setting } from './git.js';
import type { Repository } from './repository.js';

const STATUS = ['status', '--porcelain', '-z', '--untracked-files=all', '--no-renames', '--ignore-submodules=all'];
/** Git would also compress a file of over 512 MiB, which takes ten times as long as hashing it. */
const ONLY_HASH: Setting[] = [['core.bigFileThreshold', '3g']];
/** A file that vanishes ends the call that hashes it, and the rest of its batch is asked for again. */
const BATCH = 4096;
const FAILED_ON_A_FILE = /could not open|Unable to (hash|add)/;

/** A file's name with one character for each byte, so that a name that is not UTF-8 can be opened. */
type RawName = string;

/** Neither is set where there is no regular file. */
type OnDisk = Pick<Change, 'after' | 'unreadable'>;

/** How the files on disk differ from HEAD, as if they were the next commit. Ignored files would not be in it. */
export async function uncommittedChanges(repository: Repository, paths: Iterable<string>): Promise<Diff> {
  const { git } = repository;
  const touched = new Set<RawName>();
  const [tree] = await Promise.all([
    repository.tree(),
    git.eachField([...STATUS, '--', ...pathspecs(paths)], { encoding: 'latin1', config: ONLY_HASH }, (entry) =>
      touched.add(entry.slice(3)),
    ),
  ]);

  const changes = new Map<string, Change>();
  const names = [...touched];
  for (let start = 0; start < names.length; start += BATCH) {
    for (const [name, { after, unreadable }] of await hashFiles(git, names.slice(start, start + BATCH))) {
      const path = nameFromBytes(name);
      const committed = tree.get(path);
      const before = committed?.type === 'file' ? committed.id : undefined;
      if (unreadable) changes.set(path, { path, before, after: before, unreadable });
      else if (before !== after) changes.set(path, { path, before, after });
    }
  }
  return changes;
}

/** The files on disk that git has been told to leave out. */
export async function ignoredFiles({ git }: Repository, paths: Iterable<string>): Promise<string[]> {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--', ...pathspecs(paths)];
  return linesOf(nameFromBytes(await git.text(args, { encoding: 'latin1' })), '\0').filter(
    (name) => !name.endsWith('/'),
  );
}

async function hashFiles(git: Git, names: RawName[]): Promise<Map<RawName, OnDisk>> {
  const found = new Map<RawName, OnDisk>();
  for (let rest = names; rest.length > 0;) {
    const readable = rest.filter((name) => {
      const obstacle = obstacleAt(git.folder, name);
      found.set(name, obstacle ?? {});
      return !obstacle;
    });
    const ids = await hashUntilFailure(git, readable);
    readable.slice(0, ids.length).forEach((name, index) => found.set(name, { after: ids[index] }));
    const failed = readable[ids.length];
    if (failed) found.set(failed, obstacleAt(git.folder, failed) ?? { unreadable: 'EIO' });
    rest = readable.slice(ids.length + 1);
  }
  return found;
}

async function hashUntilFailure(git: Git, names: RawName[]): Promise<string[]> {
  if (names.length === 0) return [];
  let ids = '';
  const input = asLines(names.map(quoted));
  try {
    await git.run(['hash-object', '--stdin-paths'], {
      input,
      encoding: 'latin1',
      config: ONLY_HASH,
      output: (text) => (ids += text),
    });
  } catch (error) {
    if (!(error instanceof GitFailed && FAILED_ON_A_FILE.test(error.ending.stderr))) throw error;
  }
  return linesOf(ids);
}

/** What there is to say of a path that cannot be hashed. */
function obstacleAt(folder: string, name: RawName): OnDisk | undefined {
  const file = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, 'latin1')]);
  try {
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return {};
    fs.accessSync(file, fs.constants.R_OK);
    return undefined;
  } catch (error) {
    const code = errorCode(error);
    return ['ENOENT', 'ENOTDIR', 'ELOOP'].includes(code) ? {} : { unreadable: code };
  }
}

/** Git reads a line that starts with a quote as a C string, which lets a name hold a line break. */
function quoted(name: RawName): string {
  return `"${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}
