import { createHash } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import type { Layout } from '../../formats/format.js';
import type { Plan } from '../profile.js';
import type { Extract } from './tasks.js';

const MOST_BYTES = 32 * 2 ** 20;

/** A block's place in the cache. */
export interface Slot {
  known?: Extract;
  keep: (extract: Extract) => void;
}

export interface Follower {
  /** Takes the file's bytes, in the pieces in which they are decoded. */
  see: (piece: Buffer) => void;
  /** For the block that the last piece ended. */
  slot: () => Slot | undefined;
}

/**
 * What was measured in blocks, by a hash of all the bytes up to each block's end. The versions of a file that grows at
 * its end begin alike, so that part is parsed once for all of them.
 */
export class Beginnings {
  private readonly extracts = new Map<string, Buffer>();
  private readonly files = new Set<string>();
  private bytes = 0;
  private lastFile?: string;

  /** It is not for plans that have rules. */
  follow(file: string, layout: Layout, plans: Plan[]): Follower {
    // A file that fills the cache by itself keeps its beginning for its next version.
    if (file !== this.lastFile) this.makeRoom();
    this.lastFile = file;
    const asked = plans.map(({ contents = false, digest = false, unmet = false, ignore, dateOrder }) => [
      [contents, digest, unmet, dateOrder],
      [ignore?.fields, ignore?.lines.map(String)],
    ]);
    const hash = createHash('sha256').update(JSON.stringify([layout, asked]));
    const isFirstVersion = !this.files.has(file);
    this.files.add(file);
    let blocks = 0;
    let beginsAnew = false;
    return {
      see(piece) {
        if (!beginsAnew) hash.update(`${piece.length} `).update(piece);
      },
      slot: () => {
        if (beginsAnew) return undefined;
        const key = hash.update('.').copy().digest('base64');
        const stored = this.extracts.get(key);
        // Such a file is not worth following. The first block shows nothing, since a table's is never kept.
        beginsAnew = ++blocks === 2 && !stored && !isFirstVersion;
        if (beginsAnew) this.makeRoom();
        return { known: stored && (deserialize(stored) as Extract), keep: (extract) => this.keep(key, extract) };
      },
    };
  }

  private makeRoom(): void {
    if (this.bytes <= MOST_BYTES) return;
    this.extracts.clear();
    this.bytes = 0;
  }

  private keep(key: string, extract: Extract): void {
    if (this.bytes > MOST_BYTES || this.extracts.has(key)) return;
    const stored = serialize(extract);
    this.extracts.set(key, stored);
    this.bytes += stored.length;
  }
}
