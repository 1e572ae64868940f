import quickselect from 'quickselect';

/** The lowest of many 32-bit hashes. How low they are tells how many different ones there were. */
export interface Sketch {
  /** How many it keeps. Until it has seen twice as many it keeps all, and is exact. */
  size: number;
  /** A hash table with linear probing, in which zero is a free slot. Every cell comes here, and a Set is far slower. */
  slots: Int32Array;
  used: number;
  ceiling: number;
}

const [LOWEST, HIGHEST] = [-(2 ** 31), 2 ** 31 - 1];
/** It is never written to, since a table grows before it is over half full. */
const NO_SLOTS = new Int32Array(1);

export function startSketch(size: number): Sketch {
  return { size, slots: NO_SLOTS, used: 0, ceiling: HIGHEST };
}

export function isExact(sketch: Sketch): boolean {
  return sketch.ceiling === HIGHEST;
}

export function addHash(sketch: Sketch, hash: number): void {
  if (hash > sketch.ceiling) return;
  const stored = hash || 1;
  const at = slotFor(sketch.slots, stored);
  if (sketch.slots[at] === stored) return;
  if (sketch.used === 2 * sketch.size) {
    const kept = lowestUnsorted(sketch, sketch.size);
    sketch.ceiling = kept.at(-1) ?? HIGHEST;
    refill(sketch, sketch.slots.fill(0), new Int32Array(kept));
    addHash(sketch, hash);
  } else if (2 * (sketch.used + 1) > sketch.slots.length) {
    refill(sketch, new Int32Array(4 * sketch.slots.length), sketch.slots);
    addHash(sketch, hash);
  } else {
    sketch.slots[at] = stored;
    sketch.used++;
  }
}

export function mergeSketch(into: Sketch, { slots, ceiling }: Sketch): void {
  into.ceiling = Math.min(into.ceiling, ceiling);
  for (const hash of slots) if (hash !== 0) addHash(into, hash);
}

export function lowestHashes(sketch: Sketch, count: number): number[] {
  const lowest = lowestUnsorted(sketch, count);
  return lowest.length < 2 ? lowest : Array.from(new Int32Array(lowest).sort());
}

/** The highest of them is the last. */
function lowestUnsorted({ slots }: Sketch, count: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < slots.length; at++) {
    const hash = slots[at] ?? 0;
    if (hash !== 0) found.push(hash);
  }
  const length = Math.min(count, found.length);
  if (length > 0) quickselect(found, length - 1);
  found.length = length;
  return found;
}

/** @param added How many hashes were added, which no estimate may pass. */
export function countDistinct(sketch: Sketch, added: number): number {
  if (isExact(sketch)) return sketch.used;
  const share = ((lowestUnsorted(sketch, sketch.size).at(-1) ?? HIGHEST) - LOWEST + 1) / 2 ** 32;
  return Math.min(added, Math.round((sketch.size - 1) / share));
}

/** The slot that holds a hash, or the free one where it belongs. */
function slotFor(slots: Int32Array, hash: number): number {
  const last = slots.length - 1;
  let at = hash & last;
  while (slots[at] !== 0 && slots[at] !== hash) at = (at + 1) & last;
  return at;
}

function refill(sketch: Sketch, slots: Int32Array, hashes: Int32Array): void {
  sketch.slots = slots;
  sketch.used = 0;
  for (const hash of hashes) {
    if (hash === 0) continue;
    slots[slotFor(slots, hash)] = hash;
    sketch.used++;
  }
}
