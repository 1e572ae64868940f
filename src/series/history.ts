import { setImmediate } from 'node:timers/promises';
import { CommitLog } from '../git/commit-log.js';
import type { Repository } from '../git/repository.js';
import type { Profiler } from '../profile/profiler.js';
import { groupBy } from '../util/collections.js';
import type { FacetPart } from './facet-files.js';
import { FacetPast, type Reading } from './facet-past.js';
import { readVersions } from './version-reader.js';

/** The first page of history holds about this many changes, even if every commit changes every file. */
const FIRST_CHANGES = 200_000;

interface Question {
  mayFetch: boolean;
  /** Runs the check on the items that have no answer yet, and says whether some still have none. */
  ask: () => boolean;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** The past of every facet, which `check`, `replay` and `init` all judge. It is read as checks ask for it. */
export class History {
  private readonly pasts = new Map<FacetPart, FacetPast>();
  private readonly questions = new Set<Question>();
  private isRunning = false;
  private readonly check = { isWaiting: false };

  private constructor(private readonly profiler: Profiler) {}

  /** @param parts All that will be asked about, so that each repository's commits are read once for them. */
  static async open(
    parts: FacetPart[],
    tools: Pick<Reading, 'checkout' | 'now'> & { profiler: Profiler },
  ): Promise<History> {
    const history = new History(tools.profiler);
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
   * Runs a pure check on each item until it asks for nothing new. What all the checks of all guards ask for is read together.
   * @param mayFetch False keeps to what the clone has. A check may then see less than there is.
   */
  answer<Item, Answer>(items: readonly Item[], check: (item: Item) => Answer, mayFetch = true): Promise<Answer[]> {
    const answers: Answer[] = [];
    let open = [...items.keys()];
    const ask = () => {
      open = open.filter((index) => {
        this.check.isWaiting = false;
        answers[index] = check(items[index] as Item);
        return this.check.isWaiting as boolean;
      });
      return open.length > 0;
    };
    return new Promise((resolve, reject) => {
      this.questions.add({ mayFetch, ask, resolve: () => resolve(answers), reject });
      if (!this.isRunning) void this.run();
    });
  }

  private async run(): Promise<void> {
    for (this.isRunning = true; this.questions.size > 0;) {
      // Other guards get to ask their questions before anything is read.
      await setImmediate();
      const mayFetch = [...this.questions].some((question) => question.mayFetch);
      const waiting = [...this.questions].filter((question) => question.mayFetch === mayFetch && this.isOpen(question));
      try {
        if (waiting.length > 0 && !(await this.read(mayFetch))) for (const one of waiting) this.end(one).resolve();
      } catch (error) {
        for (const one of waiting) this.end(one).reject(error);
      }
    }
    this.isRunning = false;
  }

  /** A check that throws fails only its own question. */
  private isOpen(question: Question): boolean {
    try {
      if (question.ask()) return true;
      this.end(question).resolve();
    } catch (error) {
      this.end(question).reject(error);
    }
    return false;
  }

  private end(question: Question): Question {
    this.questions.delete(question);
    return question;
  }

  /** Says whether there is anything new. Versions wait for the walk, which tends to show more that are wanted. */
  private async read(mayFetch: boolean): Promise<boolean> {
    let hasNews = false;
    for (const past of this.pasts.values()) hasNews = (await past.extend(mayFetch)) || hasNews;
    if (hasNews) return true;
    for (const pasts of groupBy([...this.pasts.values()], ({ part }) => part.repository)) {
      const { store } = pasts[0].part.repository;
      const wanted = pasts.flatMap((past) => past.takeWanted());
      hasNews ||= wanted.some(({ source }) => source !== undefined || mayFetch || !store.isBorrowing);
      await readVersions(wanted, store, this.profiler, mayFetch);
    }
    return hasNews;
  }
}

/** Commits that were read with all their changes serve every later history, as when `init` tries its policy. */
const wholeLogs = new WeakMap<Repository, CommitLog>();

function logOf(parts: [FacetPart, ...FacetPart[]]): CommitLog {
  const [{ repository }] = parts;
  const files = parts.reduce((sum, part) => sum + part.files.length, 1);
  const firstPage = Math.max(3, Math.min(32, Math.floor(FIRST_CHANGES / files)));
  const roots = parts.flatMap((part) => part.roots);
  const log = wholeLogs.get(repository) ?? new CommitLog(repository, roots, firstPage);
  if (roots.includes('')) wholeLogs.set(repository, log);
  return log;
}
