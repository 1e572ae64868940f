import { setImmediate } from 'node:timers/promises';
import { CommitLog, PAGE_CHANGES } from '../git/commit-log.js';
import type { Repository } from '../git/repository.js';
import type { Profiler } from '../profile/profiler.js';
import { groupBy } from '../util/collections.js';
import { memoised } from '../util/once.js';
import { sum } from '../util/statistics.js';
import type { FacetPart } from './facet-files.js';
import { FacetPast, type Reading } from './facet-past.js';
import { questionOf, type Asking, type Question } from './question.js';
import { VersionReader } from './version-reader.js';

/** The commits of so few files cost less to read than a second call of git does. */
const FEW_FILES = 8;

/** A check of many files judges this many at a time, and then forgets what it measured about the small ones. */
export const FILES_AT_ONCE = 4000;

interface Tools extends Pick<Reading, 'checkout' | 'now'> {
  profiler: Profiler;
  /** Set where each file is asked about only once, unlike in a replay. */
  mayForget?: boolean;
}

/** The past of every facet, which `check`, `replay` and `init` all judge. It is read as checks ask for it. */
export class History {
  private readonly pasts = new Map<FacetPart, FacetPast>();
  private readonly questions = new Set<Question>();
  private readonly readerOf = memoised(({ store }: Repository) => new VersionReader(store, this.tools.profiler));
  private isRunning = false;
  private readonly check = { isWaiting: false };

  private constructor(private readonly tools: Tools) {}

  /** @param parts All that will be asked about, so that each repository's commits are read once for them. */
  static async open(parts: FacetPart[], tools: Tools): Promise<History> {
    const history = new History(tools);
    for (const own of groupBy(parts, ({ repository }) => repository)) {
      const reading = { ...tools, log: logOf(own), check: history.check };
      for (const part of own) history.pasts.set(part, await FacetPast.open(part, reading));
    }
    return history;
  }

  of(part: FacetPart): FacetPast {
    return this.pasts.get(part) as FacetPast;
  }

  /** Runs a pure check on each item until it asks for nothing new. What all the checks of all guards ask for is read together. */
  answer<Item, Answer>(items: readonly Item[], check: (item: Item) => Answer, mayFetch = true): Promise<Answer[]> {
    return this.ask({ items, prepare: (some) => some, check, mayFetch });
  }

  ask<Item, Ready, Answer>(asking: Asking<Item, Ready, Answer>): Promise<Answer[]> {
    return new Promise((resolve, reject) => {
      const ending =
        <T>(settle: (outcome: T) => void) =>
        (outcome: T) => {
          this.questions.delete(question);
          settle(outcome);
        };
      const question = questionOf(asking, this.check, { resolve: ending(resolve), reject: ending(reject) });
      this.questions.add(question);
      if (!this.isRunning) void this.run();
    });
  }

  private async run(): Promise<void> {
    for (this.isRunning = true; this.questions.size > 0;) {
      // Other guards get to ask their questions before anything is read.
      await setImmediate();
      const mayFetch = [...this.questions].some((question) => question.mayFetch);
      const current = [...this.questions].filter((question) => question.mayFetch === mayFetch);
      await this.giveTurns(current);
      await this.each(current, (question) => question.ask());
      const waiting = current.filter((question) => this.questions.has(question) && question.isOpen);
      try {
        if (waiting.length > 0 && !(await this.read(mayFetch))) for (const one of waiting) one.giveUp();
      } catch (error) {
        for (const one of waiting) one.reject(error);
      }
    }
    this.isRunning = false;
  }

  /** Questions go on to their next items together, so that those about the same files share what is read. */
  private async giveTurns(questions: Question[]): Promise<void> {
    const isTurnOver = !questions.some(({ isOpen }) => isOpen);
    if (isTurnOver && questions.some(({ isOpen }) => isOpen === false)) {
      this.tools.profiler.forgetSmallFiles();
      for (const past of this.pasts.values()) past.forgetSmallFiles();
    }
    await this.each(
      questions.filter(({ isOpen }) => isTurnOver || isOpen === undefined),
      (question) => question.takeTurn(this.tools.mayForget ? FILES_AT_ONCE : Infinity),
    );
  }

  /** A check that throws fails only its own question. */
  private async each(questions: Question[], step: (question: Question) => unknown): Promise<void> {
    for (const question of questions) {
      try {
        if (this.questions.has(question)) await step(question);
      } catch (error) {
        question.reject(error);
      }
    }
  }

  /** Says whether there is anything new. Versions wait for the walk, which tends to show more that are wanted. */
  private async read(mayFetch: boolean): Promise<boolean> {
    let hasNews = false;
    for (const past of this.pasts.values()) hasNews = (await past.extend(mayFetch)) || hasNews;
    if (hasNews) return true;
    for (const pasts of groupBy([...this.pasts.values()], ({ part }) => part.repository)) {
      const wanted = pasts.flatMap((past) => past.takeWanted());
      hasNews = (await this.readerOf(pasts[0].part.repository).read(wanted, mayFetch)) || hasNews;
    }
    return hasNews;
  }
}

/** Commits that were read with all their changes serve every later history, as when `init` tries its policy. */
const wholeLogs = new WeakMap<Repository, CommitLog>();

function logOf(parts: [FacetPart, ...FacetPart[]]): CommitLog {
  const [{ repository }] = parts;
  const files = 1 + sum(parts.map((part) => part.files.length));
  const firstPage = files <= FEW_FILES ? 256 : Math.max(3, Math.min(32, Math.floor(PAGE_CHANGES / files)));
  const roots = parts.flatMap((part) => part.roots);
  const log = wholeLogs.get(repository) ?? new CommitLog(repository, roots, firstPage);
  if (roots.includes('')) wholeLogs.set(repository, log);
  return log;
}
