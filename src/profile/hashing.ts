import { createHash, type Hash } from 'node:crypto';

/** By the length of their digests in hex. */
export const ALGORITHMS = new Map([
  [32, 'md5'],
  [40, 'sha1'],
  [56, 'sha224'],
  [64, 'sha256'],
  [96, 'sha384'],
  [128, 'sha512'],
]);

export interface HashMethod {
  algorithm: string;
  /** What every line ending becomes first. Unset, the raw bytes are hashed. */
  lineEnding?: '\n' | '\r\n';
}

export class Hasher {
  private readonly hash: Hash;
  /** A carriage return at a chunk's end waits to see whether a line feed follows. */
  private held = '';
  private hex?: string;

  constructor(private readonly method: HashMethod) {
    this.hash = createHash(method.algorithm);
  }

  update(chunk: Buffer): void {
    if (!this.method.lineEnding) {
      this.hash.update(chunk);
      return;
    }
    const text = this.held + chunk.toString('latin1');
    this.held = text.endsWith('\r') ? '\r' : '';
    this.hash.update(text.slice(0, text.length - this.held.length).replace(/\r?\n/g, this.method.lineEnding), 'latin1');
  }

  digest(): string {
    return (this.hex ??= this.hash.update(this.held).digest('hex'));
  }
}

/** A SHA-256 as Stopline computes it: lower case, with no prefix. */
export function bareSha256(written: string): string {
  return written.toLowerCase().replace(/^sha256:/, '');
}
