import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UsageError } from '../../findings/usage-error.js';
import { asFields, Git, GitFailed, linesOf } from '../../git/git.js';
import type { Environment } from '../../policy/settings.js';
import { Checkout } from '../../sources/checkout.js';
import { foldersDownTo } from '../../sources/pattern.js';
import { groupBy } from '../../util/collections.js';
import { flush, makeFolder, TEMPORARY } from '../write-file.js';

/** Why a file must be left as it is. The message is safe to show. */
export class Obstacle extends Error {}

/** The folder that keeps what was set aside. Nothing in it is ever replaced. */
export class QuarantineFolder {
  /** @param root A real path, which need not exist yet. */
  private constructor(
    readonly root: string,
    private readonly env: Environment,
  ) {}

  /** Throws a UsageError if git would commit what is put there. */
  static async at(location: string, env: Environment): Promise<QuarantineFolder> {
    const existing = nearestFolder(location);
    const root = path.join(fs.realpathSync.native(existing), path.relative(existing, location));
    const folder = new QuarantineFolder(root, env);
    if ((await folder.committableAmong(['data'])).size === 0) return folder;
    throw new UsageError(
      `Git would commit the files that are set aside in ${location}. Choose a folder outside the repository, or add it to .gitignore.`,
    );
  }

  /** The files whose copies git would not ignore. A `!` line in .gitignore can make that true of only some. */
  async committableAmong(files: string[]): Promise<Set<string>> {
    const copies = files.flatMap((file) => {
      const target = path.join(this.root, file);
      const { files: around } = Checkout.around(nearestFolder(path.dirname(target)));
      const name = around.nameWithin(target);
      return name !== undefined && around.kindOf('.git') ? { file, root: around.root, name: `./${name}` } : [];
    });
    const committable = new Set<string>();
    for (const own of groupBy(copies, ({ root }) => root)) {
      const ignored = await this.ignoredAmong(
        own[0].root,
        own.map(({ name }) => name),
      );
      for (const { file, name } of own) if (!ignored.has(name)) committable.add(file);
    }
    return committable;
  }

  /** Copies `source` to the file's own path, or beside an earlier copy that differs. Gives the verified copy's name. */
  async keep(file: string, source: string): Promise<string> {
    const { dir, name, ext } = path.posix.parse(file);
    refuseLinks(this.root, dir);
    const folder = path.join(this.root, dir);
    makeFolder(folder);
    const draft = path.join(folder, `${TEMPORARY}copy-${process.pid}`);
    try {
      fs.rmSync(draft, { force: true });
      await fs.promises.copyFile(source, draft, fs.constants.COPYFILE_EXCL);
      flush(draft);
      const hash = await sha256Of(source);
      for (const candidate of [file, path.posix.join(dir, `${name}.${hash.slice(0, 12)}${ext}`)]) {
        const target = path.join(this.root, candidate);
        const earlier = fs.lstatSync(target, { throwIfNoEntry: false });
        if (earlier && !(earlier.isFile() && (await sha256Of(target)) === hash)) continue;
        if (earlier) return candidate;
        if ((await sha256Of(draft)) !== hash) throw new Obstacle('its copy differs from it');
        // Unlike a rename, this fails if another process has taken the name.
        fs.linkSync(draft, target);
        flush(folder);
        return candidate;
      }
      throw new Obstacle('other files have the names for its copy');
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  private async ignoredAmong(root: string, names: string[]): Promise<Set<string>> {
    // check-ignore refuses literal pathspecs, and takes no name for a pattern.
    const own = { GIT_DIR: path.join(root, '.git'), GIT_WORK_TREE: root, GIT_LITERAL_PATHSPECS: '0' };
    try {
      const input = asFields(names);
      const ignored = await new Git(root, this.env, own).text(['check-ignore', '-z', '--stdin'], { input });
      return new Set(linesOf(ignored, '\0'));
    } catch (error) {
      // It also fails when it ignores none of them.
      if (error instanceof GitFailed) return new Set();
      throw error;
    }
  }
}

/** Throws an Obstacle if a name, or a folder on the way to it, is a link. */
export function refuseLinks(root: string, name: string): void {
  for (const part of foldersDownTo(name)) {
    const location = path.join(root, part);
    if (fs.lstatSync(location, { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Obstacle(`${location} is a link`);
  }
}

function nearestFolder(location: string): string {
  const isFolder = fs.existsSync(location) && fs.statSync(location).isDirectory();
  return isFolder || location === path.dirname(location) ? location : nearestFolder(path.dirname(location));
}

async function sha256Of(location: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(fs.createReadStream(location), hash);
  return hash.digest('hex');
}
