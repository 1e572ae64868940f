import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import type { Environment } from '../policy/settings.js';
import { errorCode } from '../sources/folder.js';
import { asLines, HistoryUnavailable, linesOf, type Git, type Setting } from './git.js';
import { settingsOf, type Credential } from './remote.js';
import { SideRepository } from './side-repository.js';
import { spoolObjects, type Spooled } from './spool.js';
import { treelessViewOf, viewOf, type HistoryView } from './view.js';

export interface HistoryOptions {
  env: Environment;
  /** Whether to fetch what the clone lacks. */
  fetch: boolean;
  credential?: Credential;
  onProgress?: (activity: string) => void;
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

/** The commits and blobs of a checkout. What a shallow or partial clone lacks is fetched into a side repository. */
export class ObjectStore {
  view: HistoryView;
  private clonedBoundary: string[] = [];
  private isPartial = false;
  private depth = 0;
  private scratch?: string;
  private side?: SideRepository;
  private readonly blobs = new Map<string, Spooled>();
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

  /** Puts blobs on disk in one go, fetching those that are absent. One by one, each would cost a fetch. */
  readBlobs(ids: Iterable<string>): Promise<void> {
    return this.inTurn(async () => {
      const wanted = [...new Set(ids)].filter((id) => !this.blobs.has(id));
      if (wanted.length === 0) return;
      const git = this.isBorrowing ? await this.fetchAbsent(wanted) : this.checkout;
      const spooled = await spoolObjects(git, wanted, path.join(this.scratchFolder(), `blobs-${this.blobs.size}`));
      for (const [id, blob] of spooled) this.blobs.set(id, blob);
    });
  }

  async readBlob(id: string): Promise<Spooled> {
    return this.blobs.get(id) ?? this.readBlobs([id]).then(() => this.readBlob(id));
  }

  hasRead(ids: string[]): boolean {
    return ids.every((id) => this.blobs.has(id));
  }

  /**
   * A git that can read this commit's tree. It may lie outside the checkout's history, as a pull request's base does.
   */
  reachCommit(commit: string): Promise<Git> {
    return this.inTurn(() => this.fetchAbsent([commit], ['--depth=1']));
  }

  close(): void {
    if (this.scratch) fs.rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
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

  private async fetchAbsent(ids: string[], flags: string[] = []): Promise<Git> {
    const { reader } = await this.openSide();
    const answers = linesOf(await reader.text(['cat-file', '--batch-check'], { input: asLines(ids) }));
    const absent = ids.filter((_, index) => answers[index]?.endsWith(' missing'));
    if (absent.length > 0) await this.fetch(absent, flags, [['fetch.negotiationAlgorithm', 'noop']]);
    return reader;
  }

  private async fetch(wanted: string[], flags: string[], extra?: Setting[]): Promise<SideRepository> {
    if (!this.options.fetch)
      throw new HistoryUnavailable('the clone is shallow or partial, and fetch-history is false');
    const side = await this.openSide();
    await side.fetch(wanted, flags, this.options.credential, extra);
    return side;
  }

  private async openSide(): Promise<SideRepository> {
    return (this.side ??= await SideRepository.create(this.checkout, this.layout, this.scratchFolder()));
  }

  private scratchFolder(): string {
    const { RUNNER_TEMP } = this.options.env;
    const parent = RUNNER_TEMP?.length ? RUNNER_TEMP : os.tmpdir();
    try {
      return (this.scratch ??= fs.mkdtempSync(path.resolve(parent, 'stopline-')));
    } catch (error) {
      throw new HistoryUnavailable(`no temporary folder could be made (${errorCode(error)})`);
    }
  }
}
