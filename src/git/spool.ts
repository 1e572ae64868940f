import fs from 'node:fs';
import { readBytes } from '../sources/bytes.js';
import { errorCode, type Source } from '../sources/folder.js';
import { asLines, HistoryUnavailable, type Git } from './git.js';

export type Spooled = Omit<Source, 'file'>;

/** Copies objects into one file on disk with a single call, so that past versions of any size can be streamed. */
export async function spoolObjects(git: Git, names: readonly string[], path: string): Promise<Map<string, Spooled>> {
  let failure: unknown;
  const descriptor = fs.openSync(path, 'w');
  const onOutput = (chunk: Buffer) => {
    try {
      fs.writeFileSync(descriptor, chunk);
    } catch (error) {
      failure = error;
    }
  };
  await git
    .text(['cat-file', '--batch', '--buffer'], { input: asLines(names), onOutput })
    .finally(() => fs.closeSync(descriptor));
  if (failure)
    throw new HistoryUnavailable(`past versions could not be written to a temporary file (${errorCode(failure)})`);

  const objects = new Map<string, Spooled>();
  let offset = 0;
  for (const name of names) {
    const [header, size] = /^\w+ \w+ (\d+)\n/.exec(readBytes(path, offset, 128).toString('latin1')) ?? [];
    if (!header) throw new HistoryUnavailable(`git does not have the object ${name}`);
    objects.set(name, { path, start: offset + header.length, size: Number(size) });
    offset += header.length + Number(size) + 1;
  }
  return objects;
}
