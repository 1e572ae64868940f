/** The lowest of many 32-bit hashes. How low they are tells how many different ones there were. */
export interface Sketch {
  /** How many it keeps. Until it has seen twice as many it keeps all, and is exact. */
  size: number;
  hashes: Set<number>;
  ceiling: number;
}

const HIGHEST = 2 ** 31 - 1;

export function startSketch(size: number): Sketch {
  return { size, hashes: new Set(), ceiling: HIGHEST };
}

export function isExact(sketch: Sketch): boolean {
  return sketch.ceiling === HIGHEST;
}

export function addHash(sketch: Sketch, hash: number): void {
  if (hash <= sketch.ceiling && sketch.hashes.add(hash).size > 2 * sketch.size) trim(sketch);
}

export function mergeSketch(into: Sketch, other: Sketch): void {
  into.ceiling = Math.min(into.ceiling, other.ceiling);
  for (const hash of other.hashes) addHash(into, hash);
}

export function lowestHashes(sketch: Sketch, count: number): number[] {
  const { hashes } = sketch;
  if (hashes.size <= 1) return Array.from(hashes);
  return Array.from(new Int32Array(hashes).sort().subarray(0, count));
}

/** @param added How many hashes were added, which no estimate may pass. */
export function countDistinct(sketch: Sketch, added: number): number {
  if (isExact(sketch)) return sketch.hashes.size;
  const share = ((lowestHashes(sketch, sketch.size).at(-1) ?? HIGHEST) + 2 ** 31 + 1) / 2 ** 32;
  return Math.min(added, Math.round((sketch.size - 1) / share));
}

function trim(sketch: Sketch): void {
  const kept = lowestHashes(sketch, sketch.size);
  sketch.hashes = new Set(kept);
  sketch.ceiling = kept.at(-1) ?? HIGHEST;
}
