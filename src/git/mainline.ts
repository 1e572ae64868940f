import { nextPageSize, readPage, type Commit, type Page } from './page.js';
import type { Repository } from './repository.js';

/** A caller that names a date wants all the commits since, so there is no point in starting small. */
const DATED_PAGE = 1024;

/**
 * The states that the branch itself went through, newest first: HEAD and its first parents, back to `since`. It fetches
 * history only when the caller reads past a commit that is marked `isBoundary`, and then yields that commit again, with
 * its diff.
 */
export async function* mainline(
  repository: Repository,
  paths: () => Iterable<string>,
  since?: number,
): AsyncGenerator<Commit> {
  let tip: string | undefined = repository.head;
  for (let size = since === undefined ? nextPageSize() : DATED_PAGE; tip; size = nextPageSize(size)) {
    const page: Page = await readPage(repository.store, {
      tips: [tip],
      paths: paths(),
      size,
      firstParent: true,
      since,
    });
    const commits = [...page.commits.values()];
    const boundary = commits.find(({ isBoundary }) => isBoundary);
    yield* boundary ? commits.slice(0, commits.indexOf(boundary) + 1) : commits;
    if (boundary) await repository.store.reachBehind(boundary.id);
    tip = boundary?.id ?? commits[size - 1]?.parents[0]?.id;
  }
}
