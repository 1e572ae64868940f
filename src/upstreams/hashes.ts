// Hashes as manifests and run records write them.
import type { KnownKind } from '../findings/kinds/index.js';
import { problem, type Place, type Result } from '../findings/problem.js';
import { ALGORITHMS, type HashMethod } from '../profile/hashing.js';

export interface DeclaredHash {
  method: HashMethod;
  hex: string;
  /** As DVC 2 hashes: in text, CRLF counts as LF. */
  isDos2Unix?: boolean;
}

/** The digits of a hash, without the algorithm before them. */
export function bareHash(written: string): string {
  return written
    .trim()
    .toLowerCase()
    .replace(/^[\w-]+:/, '');
}

/** Reads hex in either case. Its algorithm is its prefix, else `assumed`. */
export function readHash(written: string, assumed: string, place: () => Place): Result<DeclaredHash> {
  const algorithm = (/^([\w-]+):/.exec(written.trim())?.[1] ?? assumed).toLowerCase().replace(/[-_]/g, '');
  const hex = bareHash(written);
  const known = [...ALGORITHMS.values()];
  const refuse = (kind: KnownKind, what: string) => ({ problem: problem(kind, `${place().file} ${what}`, place()) });
  if (!known.includes(algorithm))
    return refuse('unsupported/algorithm', `uses a hash algorithm that is none of ${known.join(', ')}`);
  if (!/^[0-9a-f]+$/.test(hex) || ALGORITHMS.get(hex.length) !== algorithm)
    return refuse('type/mismatch', `has a hash that is not ${algorithm} in hex`);
  return { value: { method: { algorithm }, hex } };
}
