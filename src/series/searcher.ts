import { nextPageSize, readPage, type Page } from '../git/page.js';
import type { Repository } from '../git/repository.js';
import { causeOf } from '../git/unavailable.js';
import { Origins } from './origins.js';
import type { Search } from './search.js';
import { Shortcuts } from './shortcuts.js';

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
    let size = nextPageSize();
    let given = page;
    for (let open = unfinished(searches); open.length > 0; open = unfinished(open)) {
      await failing(open, async () => {
        const current = given ?? (await this.pageFor(open, size));
        if (current.commits.size === size) size = nextPageSize(size);
        this.origins.turnTo(current);
        const shortcuts = new Shortcuts(current);
        for (const search of open) await failing([search], () => search.advance(current, this.origins, shortcuts));
      });
      given = undefined;
      for (const search of unfinished(open)) {
        const { stuckAt } = search;
        if (stuckAt && mayDeepen) await failing([search], () => this.repository.store.reachBehind(stuckAt.id));
        else if (stuckAt) search.failure = 'the clone is shallow';
      }
    }
  }

  /** It starts with the newest commit that any search waits at, so every page takes at least that one further. */
  private pageFor(searches: Search[], size: number): Promise<Page> {
    const trails = searches.flatMap((search) => [...search.trails]);
    return readPage(this.repository.store, {
      tips: new Set(trails.map(([commit]) => commit)),
      paths: trails.flatMap(([, { roots }]) => roots),
      size,
    });
  }
}

function unfinished(searches: Search[]): Search[] {
  return searches.filter(({ isOver }) => !isOver);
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

  /** Takes each search to its end, in its own repository. */
  async complete(tasks: { repository: Repository; search: Search }[], options?: { mayDeepen: boolean }): Promise<void> {
    for (const repository of new Set(tasks.map((task) => task.repository))) {
      const searches = tasks.filter((task) => task.repository === repository).map(({ search }) => search);
      await (await this.for(repository)).complete(searches, options);
    }
  }
}
