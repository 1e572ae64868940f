import { posix } from 'node:path';
import type { Repositories } from '../git/repositories.js';
import { readBytes } from '../sources/bytes.js';
import { joinWithin } from '../sources/folder.js';
import { nameFromBytes } from '../sources/names.js';
import { foldersDownTo } from '../sources/pattern.js';

const MAX_HOPS = 40;

/**
 * Where a name leads once the committed links along it are followed, or undefined if that is out of the checkout.
 * It asks git, since a sparse checkout has no links on disk and Windows has them as text files.
 */
export async function followLinks(repositories: Repositories, start: string): Promise<string | undefined> {
  let current: string | undefined = start;
  for (let hop = 0; hop < MAX_HOPS && current !== undefined; hop++) {
    const { holder } = await repositories.reach(current);
    if (!holder) return current;
    const { repository, prefix, path } = holder;
    const tree = await repository.tree();
    const link = foldersDownTo(path).find((above) => tree.get(above)?.type === 'link');
    const id = link === undefined ? undefined : tree.get(link)?.id;
    if (link === undefined || id === undefined) return current;
    const blob = await repository.store.readBlob(id);
    const target = nameFromBytes(readBytes(blob.path, blob.start, blob.size).toString('latin1'));
    current = joinWithin(posix.dirname(prefix + link), target + path.slice(link.length));
  }
  return undefined;
}
