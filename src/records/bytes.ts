import fs from 'node:fs';
import { readBytes } from '../checkout/documents.js';
import type { Source } from '../checkout/folder.js';

const CHUNK = 2 ** 20;

/** A source's bytes, in chunks. Opening a stream costs more than reading a small file does. */
export function chunksOf({ path, start, size }: Source): Iterable<Buffer> | AsyncIterable<Buffer> {
  if (size <= CHUNK) return [readBytes(path, start, size)];
  return fs.createReadStream(path, { start, end: start + size - 1, highWaterMark: CHUNK });
}
