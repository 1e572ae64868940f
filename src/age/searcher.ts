import { nextPageSize, readPage, type Page } from '../history/page.js';
import type { Repository } from '../history/repository.js';
import { causeOf } from '../history/unavailable.js';
import { Origins } from './origins.js';
import type { Search } from './search.js';

/** Runs many searches in one repository side by side, so that each stretch of history is read once for all of them. */
export class Searcher {
  private constructor(
    readonly repository: Repository,
    readonly origins: Origins,
  ) {}

  static async of(repository: Repository): Promise<Searcher> {
    return new Searcher(repository, new Origins(repository, await repository.tree()));
  }

  /** Takes each search to its end, or gives it a `failure`. `page` is history that was already read. */
  async complete(
    searches: Search[],
    { page, mayDeepen = true }: { page?: Page; mayDeepen?: boolean } = {},
  ): Promise<void> {
    const { store } = this.repository;
    let size = nextPageSize();
    for (let open = searches; open.length > 0; open = open.filter(({ isOver }) => !isOver), page = undefined) {
      const trails = open.flatMap((search) => search.trails);
      const request = {
        tips: new Set(trails.map(({ commit }) => commit)),
        paths: trails.flatMap(({ selection }) => selection.roots),
        size,
      };
      await failing(open, async () => {
        const current = page ?? (await readPage(store, request));
        if (current.commits.size === size) size = nextPageSize(size);
        this.origins.turnTo(current);
        for (const search of open) await failing([search], () => search.advance(current, this.origins));
      });
      for (const search of open) {
        const { stuckAt } = search;
        if (stuckAt && mayDeepen) await failing([search], () => store.reachBehind(stuckAt.id));
        else if (stuckAt) search.failure = 'the clone is shallow';
      }
    }
  }
}

async function failing(searches: Search[], step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    const cause = causeOf(error);
    for (const search of searches) search.failure = cause;
  }
}

/** One searcher for each repository that is asked about. */
export class Searchers {
  private readonly known = new Map<Repository, Promise<Searcher>>();

  for(repository: Repository): Promise<Searcher> {
    const searcher = this.known.get(repository) ?? Searcher.of(repository);
    this.known.set(repository, searcher);
    return searcher;
  }
}
