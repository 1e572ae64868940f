const SHARDS = 256;
const SLOT = 3;
const MAX_LOAD = 0.75;

/**
 * Maps strings to 32-bit numbers in 16 to 32 bytes for each, however long they are, by keeping a 72-bit hash in place
 * of the string. Among 100 million keys, the chance that any two are taken for the same is about one in a million.
 * A `Map` needs several times the memory, and throws at 2^24 keys.
 */
export class KeyIndex {
  size = 0;
  /** Many small tables, so that growing one never doubles the whole. A slot holds two hash words and the value plus one. */
  private readonly shards: { slots: Int32Array; used: number }[] = [];
  private high = 0;
  private low = 0;

  get(key: string): number | undefined {
    const { slots } = this.shardOf(key);
    return valueAt(slots, find(slots, this.high, this.low));
  }

  /** Stores the value unless the key is known, and gives what the key had before. */
  add(key: string, value: number): number | undefined {
    const shard = this.shardOf(key);
    const at = find(shard.slots, this.high, this.low);
    const known = valueAt(shard.slots, at);
    if (known !== undefined) return known;
    shard.slots[at] = this.high;
    shard.slots[at + 1] = this.low;
    shard.slots[at + 2] = value + 1;
    this.size++;
    if (++shard.used * SLOT > shard.slots.length * MAX_LOAD) shard.slots = grown(shard.slots);
    return undefined;
  }

  private shardOf(key: string): { slots: Int32Array; used: number } {
    let a = 0x243f6a88 ^ key.length;
    let b = 0x13198a2e;
    let c = 0x299f31d0;
    for (let index = 0; index < key.length; index++) {
      const unit = key.charCodeAt(index);
      a = Math.imul(a ^ unit, 0x9e3779b1);
      b = Math.imul(b ^ unit, 0x85ebca77);
      c = Math.imul(c ^ unit, 0xc2b2ae3d);
      a ^= a >>> 15;
      b ^= b >>> 13;
      c ^= c >>> 16;
    }
    this.high = avalanche(a);
    this.low = avalanche(b);
    return (this.shards[avalanche(c) & (SHARDS - 1)] ??= { slots: new Int32Array(4 * SLOT), used: 0 });
  }
}

function avalanche(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  return mixed ^ (mixed >>> 15);
}

/** The slot that holds this hash, or the free one where it belongs. */
function find(slots: Int32Array, high: number, low: number): number {
  let at = (low & (slots.length / SLOT - 1)) * SLOT;
  while (slots[at + 2] !== 0 && (slots[at] !== high || slots[at + 1] !== low)) at = (at + SLOT) % slots.length;
  return at;
}

function valueAt(slots: Int32Array, at: number): number | undefined {
  const stored = slots[at + 2] ?? 0;
  return stored === 0 ? undefined : (stored >>> 0) - 1;
}

function grown(old: Int32Array): Int32Array {
  const slots = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += SLOT) {
    if (old[from + 2] === 0) continue;
    const to = find(slots, old[from] ?? 0, old[from + 1] ?? 0);
    for (let word = 0; word < SLOT; word++) slots[to + word] = old[from + word] ?? 0;
  }
  return slots;
}
