import path from 'node:path';
import type { Repository } from '../git/repository.js';
import { readBytes } from '../sources/bytes.js';
import { joinWithin } from '../sources/folder.js';

const MAX_HOPS = 40;

/**
 * Where a path leads once the committed links along it are followed, or undefined if that is out of the repository.
 * It asks git, since a sparse checkout has no links on disk and Windows has them as text files.
 */
export async function followLinks(repository: Repository, start: string): Promise<string | undefined> {
  const tree = await repository.tree();
  let current: string | undefined = start;
  for (let hop = 0; hop < MAX_HOPS && current !== undefined; hop++) {
    const parts: string[] = current.split('/');
    const link = parts
      .map((_, index) => parts.slice(0, index + 1).join('/'))
      .find((prefix) => tree.get(prefix)?.type === 'link');
    const id = link === undefined ? undefined : tree.get(link)?.id;
    if (link === undefined || id === undefined) return current;
    const blob = await repository.store.readBlob(id);
    const target = readBytes(blob.path, blob.start, blob.size).toString();
    current = joinWithin(path.posix.dirname(link), target + current.slice(link.length));
  }
  return undefined;
}
