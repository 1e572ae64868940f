import fs from 'node:fs';
import path from 'node:path';
import type { Place } from '../findings/problem.js';
import { UsageError } from '../findings/usage-error.js';
import { byText } from '../util/text.js';
import { Folder } from './folder.js';
import { createPattern, foldersDownTo, isHousekeeping, splitGlob, type Pattern } from './pattern.js';

/** The files on disk, read only. Names start at the repository's root; the policy's paths at the working directory. */
export class Checkout {
  readonly files: Folder;

  /** Both are real paths. */
  constructor(
    root: string,
    readonly cwd: string,
  ) {
    this.files = new Folder(root);
  }

  /** The checkout around a directory: up to the nearest `.git`, or the directory itself if there is none. */
  static around(directory: string): Checkout {
    if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory())
      throw new UsageError(`${directory} is not a folder.`);
    const cwd = fs.realpathSync.native(directory);
    for (let root = cwd; ; root = path.dirname(root)) {
      if (fs.existsSync(path.join(root, '.git'))) return new Checkout(root, cwd);
      if (root === path.dirname(root)) return new Checkout(cwd, cwd);
    }
  }

  /** The name of a path that the user gave. One outside the checkout is refused. */
  locate(written: string, place?: Place): string {
    const name = this.files.nameWithin(path.resolve(this.cwd, written));
    if (name === undefined) throw new UsageError(`${written} is outside the checkout.`, place);
    return name;
  }

  /** The nearest folder with a `.git`, at or above a name. With none, it is the checkout's root, whose name is empty. */
  repositoryAround(name: string): string {
    return foldersDownTo(name).findLast((folder) => this.isRepository(folder)) ?? '';
  }

  /** A link to a repository is none, since it may lead out of the checkout. */
  isRepository(folder: string): boolean {
    const location = this.files.pathOf(folder);
    return fs.existsSync(path.join(location, '.git')) && path.relative(location, this.files.realPathOf(folder)) === '';
  }

  /** A name as the policy would write it. */
  relative(file: string): string {
    return path.posix.relative(`/${this.locate('.')}`, `/${file}`) || '.';
  }

  /** A path that exists is never read as a glob, so `x[1].csv` means that file, and `x[1]/*.csv` looks in that folder. */
  pattern(text: string, place?: Place, exists = (file: string) => this.files.kindOf(file) !== undefined): Pattern {
    const literal = this.locate(text, place);
    if (exists(literal)) return createPattern(text, literal);
    const known = foldersDownTo(text).findLast((head) => {
      const name = this.files.nameWithin(path.resolve(this.cwd, head));
      return splitGlob(head).glob !== undefined && name !== undefined && exists(name);
    });
    const head = known === undefined ? '' : `${known}/`;
    const { folder, glob } = splitGlob(text.slice(head.length));
    return createPattern(text, this.locate(head + folder, place), glob);
  }

  /**
   * The files on disk that match, in order. Links are listed and not followed; opening one decides if it may be read.
   * A folder that may hold a match and cannot be read is listed too, and opening it says why.
   */
  list(pattern: Pattern): string[] {
    const { base, glob, matches, mayHold } = pattern;
    if (this.files.kindOf(base) === 'file') return glob === undefined ? [base] : [];
    const below = (folder: string): string[] =>
      this.files.entriesOf(folder)?.flatMap(({ name, isFolder }) => {
        if (isFolder) return mayHold(name) ? below(name) : [];
        return matches(name) && !isHousekeeping(name, pattern) ? name : [];
      }) ?? [folder];
    return below(base).sort(byText);
  }
}
