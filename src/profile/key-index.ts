import { HASH_WORDS, hashText } from '../util/hash.js';

/** Many small tables, so that growing one never doubles the whole. */
const SHARDS = 256;
/** A slot holds two hash words and the value plus one. */
const SLOT = 3;
const MAX_LOAD = 0.75;

/**
 * Maps strings to 32-bit numbers in 16 to 32 bytes for each, however long they are, by keeping a 72-bit hash in place
 * of the string. Among 100 million keys, the chance that any two are taken for the same is about one in a million.
 * A `Map` needs several times the memory, and throws at 2^24 keys.
 */
export class KeyIndex {
  size = 0;
  private readonly shards: Shard[] = [];
  private readonly hash = new Int32Array(HASH_WORDS);

  get(key: string): number | undefined {
    const { hash } = this;
    hashText(key, hash, 0);
    return this.shardOf(hash[2]).get(hash[0], hash[1]);
  }

  /** Stores the value unless the key is known, and gives what the key had before. */
  add(key: string, value: number): number | undefined {
    hashText(key, this.hash, 0);
    return this.addHashed(this.hash, 0, value);
  }

  /** The same, for a key whose hash is in `words`. */
  addHashed(words: Int32Array, at: number, value: number): number | undefined {
    const known = this.shardOf(words[at + 2]).add(words[at], words[at + 1], value);
    if (known === undefined) this.size++;
    return known;
  }

  private shardOf(word = 0): Shard {
    return (this.shards[word & (SHARDS - 1)] ??= new Shard());
  }
}

const BATCH = 4096;

/**
 * Finds the keys that came before. It looks them up in batches: a large index lies outside the processor's cache, and
 * look-ups that follow one another closely wait for memory together.
 */
export class Repeats {
  private readonly seen = new KeyIndex();
  private readonly hashes = new Int32Array(BATCH * HASH_WORDS);
  private readonly positions: number[] = [];
  private waiting = 0;

  constructor(private readonly onRepeat: (position: number) => void) {}

  take(key: string, position: number): void {
    hashText(key, this.hashes, this.waiting * HASH_WORDS);
    this.positions[this.waiting] = position;
    if (++this.waiting === BATCH) this.flush();
  }

  /** Reports the repeats that are still waiting. */
  flush(): void {
    for (let index = 0; index < this.waiting; index++) {
      if (this.seen.addHashed(this.hashes, index * HASH_WORDS, 0) !== undefined)
        this.onRepeat(this.positions[index] ?? 0);
    }
    this.waiting = 0;
  }
}

/** A hash table with linear probing. */
class Shard {
  private capacity = 4;
  private used = 0;
  private slots = new Int32Array(this.capacity * SLOT);

  get(high = 0, low = 0): number | undefined {
    return this.valueAt(this.find(high, low));
  }

  add(high = 0, low = 0, value = 0): number | undefined {
    const at = this.find(high, low);
    const known = this.valueAt(at);
    if (known !== undefined) return known;
    this.fill(at, high, low, value + 1);
    if (++this.used > this.capacity * MAX_LOAD) this.grow();
    return undefined;
  }

  /** The slot that holds this hash, or the free one where it belongs. */
  private find(high: number, low: number): number {
    const { slots, capacity } = this;
    for (let slot = low; ; slot = (slot + 1) | 0) {
      const at = (slot & (capacity - 1)) * SLOT;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private valueAt(at: number): number | undefined {
    const stored = this.slots[at + 2] ?? 0;
    return stored === 0 ? undefined : (stored >>> 0) - 1;
  }

  private fill(at: number, high: number, low: number, stored: number): void {
    this.slots[at] = high;
    this.slots[at + 1] = low;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.capacity *= 2;
    this.slots = new Int32Array(this.capacity * SLOT);
    for (let from = 0; from < old.length; from += SLOT) {
      const high = old[from] ?? 0;
      const low = old[from + 1] ?? 0;
      const stored = old[from + 2] ?? 0;
      if (stored !== 0) this.fill(this.find(high, low), high, low, stored);
    }
  }
}
