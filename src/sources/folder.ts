import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem, type Result } from '../findings/problem.js';
import { memoised } from '../util/once.js';
import { nameFromBytes, systemPath } from './names.js';

/** Bytes that may be read: a whole file, or a part of one that holds a past version. */
export interface Source {
  /** Its name in reports. */
  file: string;
  /** Where it is on this machine. It is empty for bytes that are only in memory. */
  path: string;
  start: number;
  size: number;
  /** Set if they are at hand, so that `path` is not read. */
  bytes?: Buffer;
}

/** A folder whose files may be opened, and which no path or link can leave. */
export class Folder {
  /**
   * @param root A real path.
   * @param label What goes before the names of its files in reports.
   */
  constructor(
    readonly root: string,
    readonly label = '',
  ) {}

  /** The folder at a path that exists, which may lead through links. */
  static at(location: string, label?: string): Folder {
    return new Folder(fs.realpathSync.native(location), label);
  }

  nameOf(file: string): string {
    return path.posix.join(this.label, file);
  }

  /** Where a name is on this machine. */
  pathOf(name: string): string {
    return path.join(this.root, name);
  }

  /** Where a name that exists leads, through any links. */
  realPathOf(name: string): string {
    return nameFromBytes(fs.realpathSync.native(systemPath(this.pathOf(name)), 'latin1'));
  }

  /** What lies directly in a folder, but for git's own files. Undefined if it cannot be read. A link is no folder. */
  entriesOf(folder: string): { name: string; isFolder: boolean }[] | undefined {
    const prefix = folder && `${folder}/`;
    try {
      return fs
        .readdirSync(systemPath(this.pathOf(folder)), { withFileTypes: true, encoding: 'latin1' })
        .filter(({ name }) => name !== '.git')
        .map((entry) => ({ name: prefix + nameFromBytes(entry.name), isFolder: entry.isDirectory() }));
    } catch (error) {
      return ABSENT.includes(errorCode(error)) ? [] : undefined;
    }
  }

  open(name: string): Result<Source> {
    const file = this.nameOf(name);
    try {
      const real = this.realPathOf(name);
      if (this.nameWithin(real) === undefined) return { problem: outside(file) };
      const stats = fs.statSync(systemPath(real));
      if (stats.isDirectory()) fs.accessSync(systemPath(real), fs.constants.R_OK | fs.constants.X_OK);
      return stats.isFile()
        ? { value: { file, path: real, start: 0, size: stats.size } }
        : { problem: missing(file, 'is not a file') };
    } catch (error) {
      return { problem: ABSENT.includes(errorCode(error)) ? missing(file) : unreadable(file, error) };
    }
  }

  /** An `open` for many files in a row. It finds out only once where each of their folders leads. */
  opener(): (name: string) => Result<Source> {
    const realFolderOf = memoised((folder: string) => {
      const real = this.realPathOf(folder);
      return this.nameWithin(real) === undefined ? undefined : real;
    });
    return (name) => {
      const slash = name.lastIndexOf('/');
      const base = name.slice(slash + 1);
      try {
        const folder = realFolderOf(name.slice(0, Math.max(0, slash)));
        if (folder === undefined || base === '.git') return this.open(name);
        const real = folder + path.sep + base;
        const stats = fs.lstatSync(systemPath(real));
        const file = this.label ? this.nameOf(name) : name;
        if (stats.isFile()) return { value: { file, path: real, start: 0, size: stats.size } };
      } catch {
        // Opening it the long way says what is wrong.
      }
      return this.open(name);
    };
  }

  /** What is at a path, following links. */
  kindOf(name: string): 'file' | 'folder' | undefined {
    try {
      const stats = fs.statSync(systemPath(this.pathOf(name)), { throwIfNoEntry: false });
      return stats && (stats.isDirectory() ? 'folder' : 'file');
    } catch {
      return undefined;
    }
  }

  /** An absolute path as a name in this folder, with forward slashes. Git's own files are not part of it. */
  nameWithin(absolute: string): string | undefined {
    const relative = path.relative(this.root, absolute);
    const parts = relative.split(path.sep);
    return path.isAbsolute(relative) || parts[0] === '..' || parts.includes('.git') ? undefined : parts.join('/');
  }
}

const ABSENT = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

/** Joins a path from someone's file to a base, or gives undefined if it is absolute or climbs out. */
export function joinWithin(base: string, written: string): string | undefined {
  const slashed = written.replaceAll('\\', '/');
  if (/^([a-z]:)?\//i.test(slashed)) return undefined;
  const joined = path.posix.join(base, slashed).replace(/\/$/, '');
  if (joined === '..' || joined.startsWith('../')) return undefined;
  return joined === '.' ? '' : joined;
}

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException | undefined)?.code ?? 'unknown error';
}

/** Whether the operating system raised it, as opposed to a bug. */
export function isSystemError(error: unknown): boolean {
  return typeof (error as NodeJS.ErrnoException | undefined)?.syscall === 'string';
}

export function missing(file: string, how = 'does not exist'): Problem {
  return problem('input/missing', `${file} ${how}`, { details: { expected_path: file } });
}

export function outside(file: string): Problem {
  return problem('structure/outside-checkout', `${file} leads out of the checkout, so it was not opened`);
}

export function unreadable(file: string, error: unknown): Problem {
  return problem('system/unreadable', `${file} could not be read (${errorCode(error)})`, {
    file,
    details: {
      storage_kind: 'filesystem',
      storage_location: file,
      operation: 'read',
      retryable: errorCode(error) !== 'EACCES',
    },
  });
}
