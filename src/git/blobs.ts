import fs from 'node:fs';
import { errorCode, isSystemError, type Source } from '../sources/folder.js';
import { asLines, GitFailed, HistoryUnavailable, linesOf, type Git } from './git.js';

export type Spooled = Omit<Source, 'file'>;

/** Git dies when a partial clone is asked for an object that it lacks. This is the one question that it answers. */
export async function presentIn(git: Git, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const flags = ['--objects', '--no-object-names', '--missing=allow-any', '--ignore-missing', '--stdin'];
  return linesOf(await git.text(['rev-list', ...flags], { input: asLines(ids) }));
}

export async function sizesIn(git: Git, ids: readonly string[]): Promise<Map<string, number>> {
  if (ids.length === 0) return new Map();
  const answers = await git.text(['cat-file', '--batch-check', '--buffer'], { input: asLines(ids) });
  return new Map([...answers.matchAll(/^(\w+) \w+ (\d+)$/gm)].map(([, id = '', size]) => [id, Number(size)]));
}

/**
 * Copies blobs into one file with a single call, so that past versions of any size can be streamed.
 * @param found Takes each blob that was copied whole, even if this throws HistoryUnavailable for the others.
 */
export async function spoolBlobs(
  git: Git,
  ids: readonly string[],
  path: string,
  found: Map<string, Spooled>,
): Promise<void> {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(path, 'a+');
    for (let rest = ids; rest.length > 0;) {
      const start = fs.fstatSync(descriptor).size;
      const failure = await git
        .run(['cat-file', '--batch', '--buffer'], { input: asLines(rest), output: descriptor })
        .catch((error: unknown) => error as Error);
      const answered = indexSpool(descriptor, path, start, found);
      if (!failure) return;
      // A damaged object ends the call, which goes on behind it.
      if (!isDamage(failure)) throw failure;
      rest = rest.slice(answered + 1);
    }
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new HistoryUnavailable(`past versions could not be written to a temporary file (${errorCode(error)})`);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Notes where each blob lies, from `offset` on, and counts the whole answers. */
function indexSpool(descriptor: number, path: string, offset: number, found: Map<string, Spooled>): number {
  const end = fs.fstatSync(descriptor).size;
  const bytes = Buffer.alloc(128);
  for (let answered = 0; ; answered++) {
    const text = bytes.toString('latin1', 0, fs.readSync(descriptor, bytes, 0, bytes.length, offset));
    const [header, id = '', size] = /^(\w+) (?:missing|\w+ (\d+))\n/.exec(text) ?? [];
    if (!header) return answered;
    const start = offset + header.length;
    offset = size === undefined ? start : start + Number(size) + 1;
    if (offset > end) return answered;
    if (size !== undefined) found.set(id, { path, start, size: Number(size) });
  }
}

function isDamage(error: Error): boolean {
  return error instanceof GitFailed && /corrupt|inflate|unpack|unable to stream/.test(error.ending.stderr);
}
