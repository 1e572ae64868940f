import fs from 'node:fs';
import path from 'node:path';
import { fdir } from 'fdir';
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
    return foldersDownTo(name).findLast((folder) => this.files.kindOf(`${folder}/.git`)) ?? '';
  }

  /** A name as the policy would write it. */
  relative(file: string): string {
    return path.posix.relative(`/${this.locate('.')}`, `/${file}`) || '.';
  }

  /** A path that exists is never read as a glob, so `x[1].csv` means that file. */
  pattern(text: string, place?: Place, exists = (file: string) => this.files.kindOf(file) !== undefined): Pattern {
    const literal = this.locate(text, place);
    if (exists(literal)) return createPattern(text, literal);
    const { folder, glob } = splitGlob(text);
    return createPattern(text, this.locate(folder, place), glob);
  }

  /**
   * The files on disk that match, in order. Links are listed and not followed; opening one decides if it may be read.
   */
  list(pattern: Pattern): string[] {
    const { base, glob, matches } = pattern;
    const kind = this.files.kindOf(base);
    if (kind !== 'folder') return kind && glob === undefined ? [base] : [];
    const maxDepth = glob === undefined || glob.includes('**') ? Infinity : glob.split('/').length - 1;
    return new fdir({ relativePaths: true, pathSeparator: '/', maxDepth, exclude: (name) => name === '.git' })
      .withErrors()
      .crawl(path.join(this.files.root, base))
      .sync()
      .map((name) => path.posix.join(base, name))
      .filter((file) => matches(file) && !isHousekeeping(file, pattern))
      .sort(byText);
  }
}
