import fs from 'node:fs';
import type { Source } from './folder.js';

const CHUNK = 2 ** 20;

/** A source's bytes, in chunks. Opening a stream costs more than reading a small file does. */
export function chunksOf({ path, start, size }: Source): Iterable<Buffer> | AsyncIterable<Buffer> {
  if (size <= CHUNK) return [readBytes(path, start, size)];
  return fs.createReadStream(path, { start, end: start + size - 1, highWaterMark: CHUNK });
}

export function readBytes(path: string, start: number, size: number): Buffer {
  const descriptor = fs.openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, size, start));
  } finally {
    fs.closeSync(descriptor);
  }
}
