import { legacyHookDecode, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { DataFormat } from './index.js';

/** Gives the text of a file's bytes, as soon as its format can use it. */
export interface Decoder {
  write: (bytes: Buffer) => string;
  end: () => string;
}

/** Undefined if the declared encoding is not known. Node's own TextDecoder makes strings that parse far more slowly. */
export function createDecoder(format: DataFormat, declared = 'utf-8'): Decoder | undefined {
  const encoding = normalizeEncoding(declared) ?? normalizeEncoding(fromPython(declared));
  if (!encoding || encoding === 'replacement') return undefined;
  if (format === 'json') {
    const chunks: Buffer[] = [];
    return {
      write(bytes) {
        chunks.push(bytes);
        return '';
      },
      end: () => legacyHookDecode(Buffer.concat(chunks.splice(0)), encoding),
    };
  }
  const decoder = new TextDecoder(encoding);
  return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

/** Python spells some encodings its own way, and a data package is usually written by Python. */
function fromPython(name: string): string {
  return name
    .replaceAll('_', '-')
    .replace(/-sig$/i, '')
    .replace(/^latin-/i, 'latin')
    .replace(/^utf-16-/i, 'utf-16');
}
