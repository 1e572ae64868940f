import { createHash } from 'node:crypto';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Result } from '../findings/problem.js';
import { readBytes } from '../sources/bytes.js';
import { unreadable, type Folder, type Source } from '../sources/folder.js';
import { LIMITS, tooLarge } from '../sources/limits.js';

export interface TextFile {
  file: string;
  text: string;
  sha256: string;
}

/** Reads a small file whole. */
export function readText(folder: Folder, name: string, limit = LIMITS.evidenceBytes): Result<TextFile> {
  const opened = folder.open(name);
  return opened.problem ? opened : readSource(opened.value, limit);
}

export function readSource({ file, path, start, size }: Source, limit: number): Result<TextFile> {
  if (size > limit) return { problem: tooLarge(file, limit, { file }) };
  try {
    const bytes = readBytes(path, start, size);
    return { value: { file, text: legacyHookDecode(bytes), sha256: createHash('sha256').update(bytes).digest('hex') } };
  } catch (error) {
    return { problem: unreadable(file, error) };
  }
}
