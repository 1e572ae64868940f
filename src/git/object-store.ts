import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Environment } from '../policy/settings.js';
import { errorCode } from '../sources/folder.js';
import { presentIn, sizesIn, spoolBlobs, type Spooled } from './blobs.js';
import { HistoryUnavailable, type Git, type Setting } from './git.js';
import { atExit } from './leftovers.js';
import { settingsOf } from './remote.js';
import { NotOnRemote, SideRepository, type FetchOptions } from './side-repository.js';
import { causeOf } from './unavailable.js';
import { treelessViewOf, viewOf, type HistoryView } from './view.js';

export interface HistoryOptions extends FetchOptions {
  env: Environment;
  /** Whether to fetch what the clone lacks. */
  fetch: boolean;
  onProgress?: (activity: string) => void;
}

export interface Spool {
  blobs: Map<string, Spooled>;
  /** Set if some blob could not be had, and is not in the map. */
  whyMissing?: string;
  remove: () => void;
}

/** Where a checkout keeps its history. */
interface GitLayout {
  head: string;
  objects: string;
  shallow: string;
}

/** Git's own number for "all of it". */
const EVERYTHING = 2 ** 31 - 1;
const DEPTHS = [64, 1024, EVERYTHING];
const NO_NEGOTIATION: Setting[] = [['fetch.negotiationAlgorithm', 'noop']];

/** The commits and blobs of a checkout. What a shallow or partial clone lacks is fetched into a side repository. */
export class ObjectStore {
  view: HistoryView;
  private clonedBoundary: string[] = [];
  private isPartial = false;
  private depth = 0;
  private scratch?: { folder: string; release: () => void };
  private spools = 0;
  private side?: SideRepository;
  private readonly blobs = new Map<string, Spooled>();
  /** The objects that the remote does not have. */
  private readonly lacking = new Map<string, NotOnRemote>();
  private readonly inTurn = pLimit(1);

  private constructor(
    private readonly checkout: Git,
    private readonly layout: GitLayout,
    private readonly options: HistoryOptions,
  ) {
    this.view = { reader: checkout, boundary: new Set() };
  }

  static async open(checkout: Git, layout: GitLayout, options: HistoryOptions): Promise<ObjectStore> {
    const store = new ObjectStore(checkout, layout, options);
    const packs = path.join(layout.objects, 'pack');
    store.isPartial = fs.existsSync(packs) && fs.readdirSync(packs).some((name) => name.endsWith('.promisor'));
    const filters = store.isPartial ? await settingsOf(checkout, String.raw`^remote\..*\.partialclonefilter$`) : [];
    try {
      store.view = filters.some(({ value }) => value.includes('tree:'))
        ? await treelessViewOf(checkout, layout.head, path.join(store.scratchFolder(), 'shallow'))
        : await viewOf(checkout, layout.head, layout.shallow);
    } catch (error) {
      store.close();
      throw error;
    }
    store.clonedBoundary = [...store.view.boundary];
    return store;
  }

  /** Whether old blobs may be on the remote only. */
  get isBorrowing(): boolean {
    return this.isPartial || this.side !== undefined;
  }

  /** Fetches more history, in growing steps, until the parents of `commit` are at hand. */
  reachBehind(commit: string): Promise<void> {
    return this.inTurn(async () => {
      while (this.view.boundary.has(commit)) await this.deepen(DEPTHS.find((depth) => depth > this.depth));
    });
  }

  reachEverything(): Promise<void> {
    return this.inTurn(async () => {
      while (this.view.boundary.size > 0) await this.deepen(this.depth < EVERYTHING ? EVERYTHING : undefined);
    });
  }

  /** The sizes of those blobs that are at hand. Nothing is fetched. */
  async sizesOf(ids: Iterable<string>): Promise<Map<string, number>> {
    return sizesIn(...(await this.readerFor([...new Set(ids)])));
  }

  /** Has blobs on disk for as long as `use` runs. */
  async withBlobs<T>(
    ids: Iterable<string>,
    use: (blobs: Map<string, Spooled>, whyMissing?: string) => Promise<T>,
  ): Promise<T> {
    const { blobs, whyMissing, remove } = await this.spool(ids);
    try {
      return await use(blobs, whyMissing);
    } finally {
      remove();
    }
  }

  /** Puts blobs on disk, until they are removed or the store is closed. Those that are absent are fetched in one go. */
  async spool(wanted: Iterable<string>): Promise<Spool> {
    const ids = [...new Set(wanted)];
    const blobs = new Map<string, Spooled>();
    let file: string | undefined;
    const remove = () => {
      if (file) fs.rmSync(file, { force: true, maxRetries: 3 });
    };
    if (ids.length === 0) return { blobs, remove };
    let cause = this.isBorrowing ? await this.inTurn(() => this.fetchBlobs(ids)).catch(causeOf) : undefined;
    try {
      file = path.join(this.scratchFolder(), `blobs-${this.spools++}`);
      await spoolBlobs(...(await this.readerFor(ids)), file, blobs);
    } catch (error) {
      cause ??= causeOf(error);
    }
    const missing = ids.find((id) => !blobs.has(id));
    return { blobs, remove, whyMissing: missing && (cause ?? `git does not have the object ${missing}`) };
  }

  /** One small blob, which stays on disk until the store is closed. Throws HistoryUnavailable if it cannot be had. */
  async readBlob(id: string): Promise<Spooled> {
    const { blobs, whyMissing } = await this.spool(this.blobs.has(id) ? [] : [id]);
    const blob = blobs.get(id) ?? this.blobs.get(id);
    if (!blob) throw new HistoryUnavailable(whyMissing);
    this.blobs.set(id, blob);
    return blob;
  }

  /**
   * A git that can read this commit's tree. It may lie outside the checkout's history, as a pull request's base does.
   */
  reachCommit(commit: string): Promise<Git> {
    return this.inTurn(async () => {
      if (!this.isBorrowing && (await sizesIn(this.checkout, [commit])).size > 0) return this.checkout;
      const { reader } = await this.openSide();
      if ((await sizesIn(reader, [commit])).size === 0) await this.fetch([commit], ['--depth=1'], NO_NEGOTIATION);
      return reader;
    });
  }

  /** Fetches all that came before a commit, unless the checkout has it. Ask `reachCommit` for the git that reads it. */
  reachAncestors(commit: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.clonedBoundary.length === 0 && (await this.isCloned(commit))) return;
      const side = await this.fetch([commit], [`--depth=${EVERYTHING}`]);
      this.view = await viewOf(side.reader, this.layout.head, side.shallowFile);
    });
  }

  close(): void {
    if (!this.scratch) return;
    removeFolder(this.scratch.folder);
    this.scratch.release();
  }

  private async isCloned(commit: string): Promise<boolean> {
    return (
      (await sizesIn(this.checkout, this.isPartial ? await presentIn(this.checkout, [commit]) : [commit])).size > 0
    );
  }

  private async deepen(depth: number | undefined): Promise<void> {
    if (depth === undefined) throw new HistoryUnavailable('the remote is itself a shallow clone');
    this.options.onProgress?.(depth === EVERYTHING ? 'Fetching all history' : `Fetching ${depth} commits of history`);
    // The boundary commits are on the remote even where HEAD, made earlier in the job, is not.
    const refspecs = this.clonedBoundary.map((commit) => `${commit}:refs/boundary/${commit}`);
    const side = await this.fetch(refspecs, [`--depth=${depth}`]);
    this.depth = depth;
    this.view = await viewOf(side.reader, this.layout.head, side.shallowFile);
  }

  /** Gives the cause if the remote lacks some. It refuses a whole batch for one such blob, so the rest is asked again. */
  private async fetchBlobs(ids: string[]): Promise<string | undefined> {
    const atHand = await this.sizesOf(ids);
    for (;;) {
      const absent = ids.filter((id) => !atHand.has(id) && !this.lacking.has(id));
      try {
        if (absent.length > 0) await this.fetch(absent, [], NO_NEGOTIATION);
        return ids.map((id) => this.lacking.get(id)).find(Boolean)?.message;
      } catch (error) {
        if (!(error instanceof NotOnRemote && absent.includes(error.id))) throw error;
        this.lacking.set(error.id, error);
      }
    }
  }

  /** A git that sees every object at hand, and the ids that it may be asked for. */
  private async readerFor(ids: string[]): Promise<[Git, string[]]> {
    if (this.side) return [this.side.reader, ids];
    return [this.checkout, this.isPartial ? await presentIn(this.checkout, ids) : ids];
  }

  private async fetch(wanted: string[], flags: string[], extra?: Setting[]): Promise<SideRepository> {
    if (!this.options.fetch)
      throw new HistoryUnavailable('the clone is shallow or partial, and fetch-history is false');
    const side = await this.openSide();
    await side.fetch(wanted, flags, this.options, extra);
    return side;
  }

  private async openSide(): Promise<SideRepository> {
    return (this.side ??= await SideRepository.create(this.checkout, this.layout, this.scratchFolder()));
  }

  private scratchFolder(): string {
    if (this.scratch) return this.scratch.folder;
    const { RUNNER_TEMP } = this.options.env;
    try {
      const folder = fs.mkdtempSync(path.resolve(RUNNER_TEMP?.length ? RUNNER_TEMP : os.tmpdir(), 'stopline-'));
      this.scratch = { folder, release: atExit(() => removeFolder(folder)) };
      return folder;
    } catch (error) {
      throw new HistoryUnavailable(`no temporary folder could be made (${errorCode(error)})`);
    }
  }
}

function removeFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
