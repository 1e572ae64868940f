import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../findings/usage-error.js';
import { errorCode, isSystemError } from '../sources/folder.js';

/** What Stopline leaves behind if it is killed starts with this, and no pattern takes it for data. */
export const TEMPORARY = '.stopline-';

export function writeJson(target: string, value: unknown): void {
  writeWhole(target, `${JSON.stringify(value, null, 2)}\n`);
}

/** Replaces a file with one rename, so that a reader sees all of the old content or all of the new. */
export function writeWhole(target: string, text: string): void {
  const folder = path.dirname(target);
  const temporary = path.join(folder, `${TEMPORARY}write-${process.pid}-${path.basename(target)}`);
  makeFolder(folder);
  try {
    fs.writeFileSync(temporary, text, { flush: true });
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Makes a folder and those above it. Node's own recursion never ends where mkdir keeps giving ENOENT, as under /proc. */
export function makeFolder(folder: string): void {
  const parent = path.dirname(folder);
  if (parent !== folder && !fs.existsSync(parent)) makeFolder(parent);
  try {
    fs.mkdirSync(folder);
  } catch (error) {
    if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) throw error;
  }
}

/** So that a power cut cannot undo a write that a later step relies on. */
export function flush(location: string): void {
  // Windows flushes only what is open for writing, and no folder at all.
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(location, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** For a catch block, in a command whose only work is to write this. An error that is not the system's is thrown again. */
export function notWritten(what: string, error: unknown): UsageError {
  if (!isSystemError(error)) throw error;
  return new UsageError(`${what} could not be written (${errorCode(error)}).`);
}

/** What a STORAGE_UNAVAILABLE finding must say about a write. */
export function writeDetails(location: string, retryable = false): Record<string, unknown> {
  return { storage_kind: 'filesystem', storage_location: location, operation: 'write', retryable };
}
