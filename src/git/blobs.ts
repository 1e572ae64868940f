import fs from 'node:fs';
import { readBytes } from '../sources/bytes.js';
import { errorCode, isSystemError, type Source } from '../sources/folder.js';
import { asLines, GitFailed, HistoryUnavailable, linesOf, type Git } from './git.js';

export type Spooled = Omit<Source, 'file'>;

const HELD_BYTES = 8 * 2 ** 20;
const HEADER = 128;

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
      const answered = indexSpool(path, start, fs.fstatSync(descriptor).size, found);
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
function indexSpool(path: string, offset: number, end: number, found: Map<string, Spooled>): number {
  // Opening the file again for each of many small blobs would take longer than parsing them.
  const all = end <= HELD_BYTES ? readBytes(path, 0, end) : undefined;
  for (let answered = 0; ; answered++) {
    const text = all?.toString('latin1', offset, offset + HEADER) ?? readBytes(path, offset, HEADER).toString('latin1');
    const [header, id = '', written] = /^(\w+) (?:missing|\w+ (\d+))\n/.exec(text) ?? [];
    if (!header) return answered;
    const [start, size] = [offset + header.length, Number(written)];
    offset = written === undefined ? start : start + size + 1;
    if (offset > end) return answered;
    if (written !== undefined) found.set(id, { path, start, size, bytes: all?.subarray(start, start + size) });
  }
}

function isDamage(error: Error): boolean {
  return error instanceof GitFailed && /corrupt|inflate|unpack|unable to stream/.test(error.ending.stderr);
}
