// A file's name is any bytes. One that is not UTF-8 is written with escapes, so that it stays apart and can be opened.
import { isUtf8 } from 'node:buffer';

/** Starts each escape, as in `caf\uFFFDxE9.csv`. */
export const NOT_UTF8 = '\uFFFD';

/** @param raw One character for each byte. */
export function nameFromBytes(raw: string): string {
  return raw.replace(/[\x80-\xff]+/g, (run) => {
    const bytes = Buffer.from(run, 'latin1');
    return isUtf8(bytes) ? bytes.toString() : bytes.toString('hex').toUpperCase().replace(/../g, `${NOT_UTF8}x$&`);
  });
}

/** A path as the file system takes it. */
export function systemPath(path: string): string | Buffer {
  if (!path.includes(NOT_UTF8)) return path;
  const pieces = path.split(/\uFFFDx([89A-F][\dA-F])/);
  return Buffer.concat(pieces.map((piece, index) => Buffer.from(piece, index % 2 === 0 ? 'utf8' : 'hex')));
}
