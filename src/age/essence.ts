import path from 'node:path';
import type { Source } from '../checkout/folder.js';
import type { Repository, Tree } from '../history/repository.js';
import { fingerprint } from '../records/fingerprint.js';
import { formatOf } from '../records/format.js';
import type { Selection } from './selection.js';

/** Compares versions of a facet's files with its `ignore-fields` left out. */
export class Essence {
  private readonly prints = new Map<string, string | undefined>();
  private batch = 2;

  constructor(
    private readonly repository: Repository,
    private readonly ignored: readonly string[],
  ) {}

  /**
   * @param upcoming The blobs that are likely to be asked for next. They are read along, in batches that grow: a
   * healthy facet needs two versions, and a frozen one hundreds.
   */
  async isSame(
    file: string,
    before: string,
    after: string | Source,
    upcoming: () => Iterable<string> = () => [],
  ): Promise<boolean> {
    if (!formatOf(file)) return false;
    const needed = [before, after].filter((version): version is string => typeof version === 'string');
    if (!this.repository.store.hasRead(needed)) {
      const wanted = new Set(needed);
      for (const blob of upcoming()) if (wanted.size < this.batch) wanted.add(blob);
      this.batch = Math.min(this.batch * 4, 512);
      await this.repository.store.readBlobs(wanted);
    }
    const print = await this.printOf(file, before);
    return (
      print !== undefined &&
      print === (typeof after === 'string' ? await this.printOf(file, after) : await fingerprint(after, this.ignored))
    );
  }

  private async printOf(file: string, blob: string): Promise<string | undefined> {
    if (!this.prints.has(blob))
      this.prints.set(blob, await fingerprint({ ...(await this.repository.store.readBlob(blob)), file }, this.ignored));
    return this.prints.get(blob);
  }
}

/** A new file in a series of snapshots is compared with the one that sorts just before it. */
export function predecessorOf(file: string, tree: Tree, facet: Selection): string | undefined {
  let nearest = '';
  for (const other of tree.keys()) {
    if (other > nearest && other < file && path.extname(other) === path.extname(file) && facet.matches(other))
      nearest = other;
  }
  return tree.get(nearest)?.id;
}
