import type { Checkout } from '../sources/checkout.js';
import { foldersDownTo, type Pattern } from '../sources/pattern.js';
import { HistoryUnavailable } from './git.js';
import type { HistoryOptions } from './object-store.js';
import { Repository } from './repository.js';

/** The repository that holds a file or a folder. */
export interface Holder {
  repository: Repository;
  /** The repository's folder in the checkout and a slash, or nothing for the checkout's own. */
  prefix: string;
  /** From the repository's root. */
  path: string;
}

/** A name in the checkout, with its holder or the reason why it has none. */
export type Reached = { name: string } & (
  { holder: Holder; failure?: undefined } | { holder?: undefined; failure: HistoryUnavailable }
);

/** The checkout's own repository, and those inside it: second checkouts, worktrees and submodules. Each opens once. */
export class Repositories {
  private readonly opened = new Map<string, Promise<Repository>>();
  private readonly subfolders = new Map<string, string[]>();
  private readonly options: HistoryOptions;

  constructor(
    readonly checkout: Checkout,
    options: HistoryOptions,
  ) {
    this.options = { silentServers: new Set(), ...options };
  }

  /** Rejects with HistoryUnavailable if no history holds this name, which need not exist. */
  async holding(name: string): Promise<Holder> {
    const folder = this.checkout.repositoryAround(name);
    const repository = await this.at(folder);
    const prefix = folder && `${folder}/`;
    const path = name.slice(prefix.length);
    const tree = await repository.tree();
    const submodule = foldersDownTo(path).find((above) => tree.get(above)?.type === 'submodule');
    if (submodule === undefined) return { repository, prefix, path };
    throw new HistoryUnavailable(
      `the submodule ${prefix}${submodule} is not checked out (set submodules: true on actions/checkout)`,
    );
  }

  async reach(name: string): Promise<Reached> {
    try {
      return { name, holder: await this.holding(name) };
    } catch (failure) {
      if (failure instanceof HistoryUnavailable) return { name, failure };
      throw failure;
    }
  }

  /** The pattern's base, and then each repository below it that may hold a match, checked out or not. */
  async reachedBy(pattern: Pattern, skips: (folder: string) => boolean): Promise<[Reached, ...Reached[]]> {
    const enters = (folder: string) => pattern.mayHold(folder) && !skips(folder);
    const names = new Set([pattern.base, ...this.checkoutsBelow(pattern.base, enters)]);
    const found: Reached[] = [];
    // The set grows while it is read, since a submodule may have its own.
    for (const name of names) {
      const reached = await this.reach(name);
      found.push(reached);
      if (!reached.holder) continue;
      const { repository, prefix } = reached.holder;
      for (const path of await repository.pathsOf('submodule')) if (enters(prefix + path)) names.add(prefix + path);
    }
    return found as [Reached, ...Reached[]];
  }

  /** The repository whose root is this folder. Rejects with HistoryUnavailable if there is none. */
  at(folder: string): Promise<Repository> {
    const opened = this.opened.get(folder) ?? Repository.open(this.checkout.files.pathOf(folder), this.options);
    this.opened.set(folder, opened);
    return opened;
  }

  async close(): Promise<void> {
    for (const opened of await Promise.allSettled(this.opened.values()))
      if (opened.status === 'fulfilled') await opened.value.close();
  }

  /** The disk is asked, since git says nothing of a checkout in a folder that it ignores. */
  private checkoutsBelow(folder: string, enters: (folder: string) => boolean): string[] {
    const { checkout } = this;
    const own =
      this.subfolders.get(folder) ??
      (checkout.files.entriesOf(folder) ?? []).flatMap(({ name, isFolder }) => (isFolder ? name : []));
    this.subfolders.set(folder, own);
    return own
      .filter(enters)
      .flatMap((name) => [...(checkout.isRepository(name) ? [name] : []), ...this.checkoutsBelow(name, enters)]);
  }
}
