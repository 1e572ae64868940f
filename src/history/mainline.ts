import { nextPageSize, readPage, type Commit } from './page.js';
import type { Repository } from './repository.js';

/**
 * The states that the branch itself went through, newest first: HEAD and its first parents. It fetches history only
 * when the caller reads past a commit that is marked `isBoundary`, and then yields that commit again, with its diff.
 */
export async function* mainline(repository: Repository, paths: () => Iterable<string>): AsyncGenerator<Commit> {
  let tip: string | undefined = repository.head;
  for (let size = nextPageSize(); tip; size = nextPageSize(size)) {
    const page = await readPage(repository.store, { tips: [tip], paths: paths(), size, firstParent: true });
    for (const commit of page.commits.values()) {
      yield commit;
      tip = commit.isBoundary ? commit.id : commit.parents[0]?.id;
      if (commit.isBoundary) {
        await repository.store.reachBehind(commit.id);
        break;
      }
    }
  }
}
