// These hashes are fast and well mixed, and no defence against an adversary.

const { imul } = Math;

/** The 32-bit words of a text's hash. */
export const HASH_WORDS = 3;

/**
 * Writes a text's hash into `words`, from `at` on.
 * @returns Whether the text is all ASCII, which saves some callers a second look at it.
 */
export function hashText(text: string, words: Int32Array, at: number): boolean {
  const { length } = text;
  let a = 0x243f6a88 ^ imul(length, 0x27d4eb2f);
  let b = 0x13198a2e ^ imul(length, 0x165667b1);
  let c = 0x299f31d0 ^ imul(length, 0x7feb352d);
  let bits = 0;
  for (let index = 0; index < length; index += 2) {
    const pair = text.charCodeAt(index) | (index + 1 < length ? text.charCodeAt(index + 1) << 16 : 0);
    bits |= pair;
    a = imul(a ^ pair, 0x9e3779b1);
    b = imul(b ^ pair, 0x85ebca77);
    c = imul(c ^ pair, 0xc2b2ae3d);
    a ^= a >>> 15;
    b ^= b >>> 13;
    c ^= c >>> 16;
  }
  words[at] = avalanche(a);
  words[at + 1] = avalanche(b);
  words[at + 2] = avalanche(c);
  return (bits & 0xff80ff80) === 0;
}

const scratch = new Int32Array(HASH_WORDS);

/** One word of a text's hash. */
export function hashOf(text: string): number {
  hashText(text, scratch, 0);
  return scratch[2] ?? 0;
}

/** Spreads each bit of a word over all of them. No two words give the same result. */
export function avalanche(word: number): number {
  const mixed = imul(word ^ (word >>> 16), 0x7feb352d);
  return mixed ^ (mixed >>> 15);
}

/** One word for two, whose order counts. Sums of these do not depend on the order of their terms. */
export function hashPair(first: number, second: number): number {
  return avalanche((imul(avalanche(first ^ 0x243f6a88), 0x9e3779b1) + second) | 0);
}

const hexBytes = Buffer.alloc(4 * HASH_WORDS);

/** Of at most HASH_WORDS words. */
export function toHex(words: Iterable<number>): string {
  let end = 0;
  for (const word of words) end = hexBytes.writeInt32BE(word, end);
  return hexBytes.toString('hex', 0, end);
}
