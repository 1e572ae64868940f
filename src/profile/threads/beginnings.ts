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

/**
 * What was measured in blocks, by a hash of each block and all the text before it. The versions of a file that grows at
 * its end begin alike, so that part is parsed once for all of them.
 */
export class Beginnings {
  private readonly extracts = new Map<string, Buffer>();
  private readonly files = new Set<string>();
  private bytes = 0;

  /** Gives a function to call with each block of one file, in order. It is not for plans that have rules. */
  follow(file: string, layout: Layout, plans: Plan[]): (block: string[]) => Slot | undefined {
    if (this.bytes > MOST_BYTES) {
      this.extracts.clear();
      this.bytes = 0;
    }
    const asked = plans.map(({ contents = false, digest = false, unmet = false, ignore, dateOrder }) => [
      [contents, digest, unmet, dateOrder],
      [ignore?.fields, ignore?.lines.map(String)],
    ]);
    const hash = createHash('sha256').update(JSON.stringify([layout, asked]));
    const isFirstVersion = !this.files.has(file);
    this.files.add(file);
    let blocks = 0;
    let beginsAnew = false;
    return (block) => {
      if (beginsAnew) return undefined;
      for (const text of block) hash.update(`${text.length} `).update(text);
      const key = hash.update('.').copy().digest('base64');
      const stored = this.extracts.get(key);
      // Such a file is not worth following. The first block shows nothing, since a table's is never kept.
      beginsAnew = ++blocks === 2 && !stored && !isFirstVersion;
      return { known: stored && (deserialize(stored) as Extract), keep: (extract) => this.keep(key, extract) };
    };
  }

  private keep(key: string, extract: Extract): void {
    if (this.bytes > MOST_BYTES || this.extracts.has(key)) return;
    const stored = serialize(extract);
    this.extracts.set(key, stored);
    this.bytes += stored.length;
  }
}
