import fs from 'node:fs';
import type { Source } from './folder.js';
import { systemPath } from './names.js';

const CHUNK = 2 ** 20;

export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

/** Opening a stream costs more than reading a small file does. */
export function chunksOf({ path, start, size }: Source): Chunks {
  if (size <= CHUNK) return [readBytes(path, start, size)];
  return fs.createReadStream(systemPath(path), { start, end: start + size - 1, highWaterMark: CHUNK });
}

export function readBytes(path: string, start: number, size: number): Buffer {
  const descriptor = fs.openSync(systemPath(path), 'r');
  try {
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, size, start));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A source's bytes for any number of readers. An observer, such as a hash, sees each byte once as they go by. */
export class StoredBytes {
  private whole?: Buffer;
  private observed = 0;

  constructor(
    readonly source: Source,
    private readonly observe?: (chunk: Buffer) => void,
  ) {
    this.whole = source.bytes;
  }

  private get isHeld(): boolean {
    return this.whole !== undefined || this.source.size <= CHUNK;
  }

  range(from: number, to: number): Buffer {
    const { path, start, size } = this.source;
    if (this.isHeld) return (this.whole ??= readBytes(path, start, size)).subarray(from, to);
    return readBytes(path, start + from, Math.max(0, Math.min(to, size) - from));
  }

  chunks(): Chunks {
    return this.isHeld && !this.observe ? [this.range(0, this.source.size)] : this.observedFrom(0);
  }

  private async *observedFrom(from: number): AsyncGenerator<Buffer> {
    const { start, size } = this.source;
    let offset = from;
    for await (const chunk of this.isHeld
      ? [this.range(from, size)]
      : chunksOf({ ...this.source, start: start + from, size: size - from })) {
      if (offset + chunk.length > this.observed) this.observe?.(chunk.subarray(this.observed - offset));
      offset += chunk.length;
      this.observed = Math.max(this.observed, offset);
      yield chunk;
    }
  }

  /** Shows the observer the bytes that no reader took. */
  async finish(): Promise<void> {
    if (!this.observe || this.observed >= this.source.size) return;
    const rest = this.observedFrom(this.observed);
    while (!(await rest.next()).done);
  }
}
