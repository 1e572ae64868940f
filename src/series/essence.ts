import { extname } from 'node:path';
import type { Repository, Tree } from '../git/repository.js';
import { fingerprint } from '../profile/fingerprint.js';
import type { Source } from '../sources/folder.js';
import { byText } from '../util/text.js';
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
    const needed = [before, after].filter((version): version is string => typeof version === 'string');
    if (!this.repository.store.hasRead(needed)) {
      const wanted = new Set(needed);
      for (const blob of upcoming()) if (wanted.size < this.batch) wanted.add(blob);
      this.batch = Math.min(this.batch * 4, 512);
      await this.repository.store.readBlobs(wanted);
    }
    const print = await this.printOf(file, before);
    if (print === undefined) return false;
    const next = typeof after === 'string' ? this.printOf(file, after) : fingerprint(after, this.ignored);
    return print === (await next);
  }

  private async printOf(file: string, blob: string): Promise<string | undefined> {
    if (!this.prints.has(blob))
      this.prints.set(blob, await fingerprint({ ...(await this.repository.store.readBlob(blob)), file }, this.ignored));
    return this.prints.get(blob);
  }
}

/**
 * The file that a new one in a series of snapshots is compared with: the one before it whose name differs only in
 * its numbers, or else the one before it with the same extension.
 */
export function predecessorOf(file: string, tree: Tree, facet: Selection): { path: string; id: string } | undefined {
  const own = rankOf(file);
  const earlier = [...tree]
    .filter(([path, { type }]) => type === 'file' && extname(path) === extname(file) && facet.matches(path))
    .map(([path, { id }]) => ({ path, id, rank: rankOf(path) }))
    .filter(({ rank }) => rank < own)
    .sort((a, b) => byText(b.rank, a.rank));
  return earlier.find(({ path }) => seriesOf(path) === seriesOf(file)) ?? earlier[0];
}

/** Sorts 9 before 10. */
function rankOf(path: string): string {
  return path.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}

function seriesOf(path: string): string {
  return path.replace(/\d+/g, '0');
}
