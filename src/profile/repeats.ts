import { HASH_WORDS, hashKey } from './key-hash.js';
import { KeyIndex } from './key-index.js';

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
    hashKey(key, this.hashes, this.waiting * HASH_WORDS);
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
