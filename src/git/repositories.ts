import type { Checkout } from '../sources/checkout.js';
import { foldersDownTo } from '../sources/pattern.js';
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

/** The checkout's own repository, and those inside it: second checkouts, worktrees and submodules. Each opens once. */
export class Repositories {
  private readonly opened = new Map<string, Promise<Repository>>();
  private readonly options: HistoryOptions;

  constructor(
    private readonly checkout: Checkout,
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
}
