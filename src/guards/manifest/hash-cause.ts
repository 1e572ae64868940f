import { createHash } from 'node:crypto';
import { Hasher, type HashMethod } from '../../profile/hashing.js';
import { chunksOf } from '../../sources/bytes.js';
import type { Source } from '../../sources/folder.js';

export type HashCause = 'line_endings' | 'bom' | 'truncated' | 'appended';

export const HASH_CAUSES: Record<HashCause, string> = {
  line_endings: 'only its line endings differ (mark it -text in .gitattributes, so that git leaves them alone)',
  bom: 'only a byte order mark differs',
  truncated: 'it is shorter than declared',
  appended: 'the declared content is there, with more after it',
};

const BOM = Buffer.from([0xef, 0xbb, 0xbf]);
/**
 * Where no size is declared, the content may have ended at any line. Trying one costs as much as hashing a kilobyte.
 */
const LINE_ENDS_TRIED = 100_000;

/** Why a file's hash is not the declared one, if a harmless-looking edit explains it. This reads the file again. */
export async function findHashCause(
  source: Source,
  method: HashMethod,
  declared: { hash: string; size?: number },
): Promise<HashCause | undefined> {
  const endings = (['\n', '\r\n'] as const).map((lineEnding) => new Hasher({ ...method, lineEnding }));
  const otherMark = new Hasher(method);
  const prefix = createHash(method.algorithm);
  let isAppended = false;
  let offset = 0;
  let tries = LINE_ENDS_TRIED;

  for await (const chunk of chunksOf(source)) {
    for (const hasher of endings) hasher.update(chunk);
    otherMark.update(offset === 0 ? withOtherMark(chunk) : chunk);

    let from = 0;
    const nextEnd = () => (declared.size === undefined ? chunk.indexOf('\n', from) + 1 : declared.size - offset);
    for (let end = nextEnd(); end > from && end <= chunk.length && tries-- > 0 && !isAppended; end = nextEnd()) {
      isAppended = prefix.update(chunk.subarray(from, end)).copy().digest('hex') === declared.hash;
      from = end;
    }
    prefix.update(chunk.subarray(from));
    offset += chunk.length;
  }

  if (endings.some((hasher) => hasher.digest() === declared.hash)) return 'line_endings';
  if (otherMark.digest() === declared.hash) return 'bom';
  if (isAppended) return 'appended';
  return declared.size !== undefined && source.size < declared.size ? 'truncated' : undefined;
}

/** A file's first chunk with a byte order mark if it has none, and without if it has one. */
function withOtherMark(chunk: Buffer): Buffer {
  const hasMark = chunk.subarray(0, BOM.length).equals(BOM);
  return hasMark ? chunk.subarray(BOM.length) : Buffer.concat([BOM, chunk]);
}
