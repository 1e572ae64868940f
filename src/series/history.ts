import pLimit from 'p-limit';
import { CommitLog } from '../git/commit-log.js';
import { groupBy } from '../util/collections.js';
import type { FacetPart } from './facet-files.js';
import { FacetPast, type Reading } from './facet-past.js';

/** The first page of history holds about this many changes, even if every commit changes every file. */
const FIRST_CHANGES = 200_000;

/** The past of every facet, which `check`, `replay` and `init` all judge. It is read as checks ask for it. */
export class History {
  private readonly pasts = new Map<FacetPart, FacetPast>();
  private readonly inTurn = pLimit(1);
  private readonly check = { isWaiting: false };

  /** @param parts All that will be asked about, so that each repository's commits are read once for them. */
  static async open(parts: FacetPart[], tools: Pick<Reading, 'checkout' | 'profiler' | 'now'>): Promise<History> {
    const history = new History();
    for (const own of groupBy(parts, ({ repository }) => repository)) {
      const reading = { ...tools, log: logOf(own), check: history.check };
      for (const part of own) history.pasts.set(part, await FacetPast.open(part, reading));
    }
    return history;
  }

  of(part: FacetPart): FacetPast {
    return this.pasts.get(part) as FacetPast;
  }

  /**
   * Runs a pure check on each item until it asks for nothing new. What all of them ask for is read together.
   * @param mayFetch False keeps to what the clone has. A check may then see less than there is.
   */
  answer<Item, Answer>(items: readonly Item[], check: (item: Item) => Answer, mayFetch = true): Promise<Answer[]> {
    return this.inTurn(async () => {
      const answers: Answer[] = [];
      for (let open = [...items.keys()]; open.length > 0;) {
        open = open.filter((index) => {
          this.check.isWaiting = false;
          answers[index] = check(items[index] as Item);
          return this.check.isWaiting as boolean;
        });
        let hasNews = false;
        if (open.length > 0) for (const past of this.pasts.values()) hasNews = (await past.read(mayFetch)) || hasNews;
        if (!hasNews) break;
      }
      return answers;
    });
  }
}

function logOf(parts: [FacetPart, ...FacetPart[]]): CommitLog {
  const [{ repository }] = parts;
  const files = parts.reduce((sum, part) => sum + part.files.length, 1);
  const firstPage = Math.max(3, Math.min(32, Math.floor(FIRST_CHANGES / files)));
  return new CommitLog(
    repository,
    parts.flatMap(({ roots }) => roots),
    firstPage,
  );
}
