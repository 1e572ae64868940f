import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal, type Input } from './format.js';
import { HEAD_LENGTH } from './pages.js';
import { emptyFile } from './sniff.js';

export type Ranges = Awaited<ReturnType<Input['ranges']>>;

export interface Head extends Ranges {
  bytes: Buffer;
  text: string;
}

/** Opens a file whose first bytes say what it is. It refuses one that is empty or blank. */
export async function openHead(input: Input): Promise<Head> {
  const { size, read } = await input.ranges();
  const bytes = read(0, Math.min(size, HEAD_LENGTH));
  const text = legacyHookDecode(bytes);
  if (size === bytes.length && text.trim() === '') throw new Refusal(emptyFile(input.file));
  return { size, read, bytes, text };
}

/** A file's format is asked for many times in a row. */
let latest = { file: '', extension: '' };

/** In lower case, and without a `.gz` that was unpacked. */
export function extensionOf(file: string): string {
  if (file !== latest.file) latest = { file, extension: /\.(\w+?)(?:\.gz)?$/i.exec(file)?.[1]?.toLowerCase() ?? '' };
  return latest.extension;
}
