import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { errorCode } from '../checkout/folder.js';
import type { Environment } from '../policy/settings.js';
import { asLines, Git, HistoryUnavailable, linesOf } from './git.js';
import { remoteConfig, settingsOf, type Credential } from './remote.js';
import { spoolObjects, type Spooled } from './spool.js';

export interface HistoryOptions {
  env: Environment;
  /** Whether to fetch what the clone lacks. */
  fetch: boolean;
  credential?: Credential;
  onProgress?: (activity: string) => void;
}

/** Where a checkout keeps its history. */
export interface GitLayout {
  head: string;
  objects: string;
  shallow: string;
}

export interface HistoryView {
  /** Reads commits and trees: the checkout at first, the side repository once history was fetched. */
  reader: Git;
  /** The commits whose parents are not at hand. */
  boundary: ReadonlySet<string>;
}

/** Git's own number for "all of it". */
const EVERYTHING = 2 ** 31 - 1;
const DEPTHS = [64, 1024, EVERYTHING];
const TRANSIENT = /early EOF|RPC failed|timed out|reset by peer|error: (5\d\d|429)|hung up|too slow/i;

/**
 * The commits and blobs of a checkout. What a shallow or partial clone lacks is fetched into a temporary side
 * repository that borrows the checkout's objects, so the user's `.git` stays byte for byte the same.
 */
export class ObjectStore {
  view: HistoryView;
  private clonedBoundary: string[] = [];
  private isPartial = false;
  private depth = 0;
  private scratch?: string;
  private side?: { fetcher: Git; reader: Git };
  private failure?: HistoryUnavailable;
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
    // Reading a clone without trees would fetch them into it, one by one. Its history is treated as absent.
    const filters = store.isPartial ? await settingsOf(checkout, String.raw`^remote\..*\.partialclonefilter$`) : [];
    const isTreeless = filters.some(({ value }) => value.includes('tree:'));
    store.clonedBoundary = isTreeless ? [layout.head] : readShallow(layout.shallow);
    store.view = await viewOf(checkout, store.clonedBoundary);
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

  /** Puts blobs on disk in one go, fetching those that are absent. One by one, that takes a hundred times as long. */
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

  /** A git that can read this commit's tree. It may lie outside the checkout's history, as a pull request's base does. */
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
    const side = await this.fetch([`--depth=${depth}`], refspecs);
    this.depth = depth;
    this.view = await viewOf(side, readShallow(path.join(side.folder, 'shallow')));
  }

  private async fetchAbsent(ids: string[], flags: string[] = []): Promise<Git> {
    const { reader } = await this.openSide();
    const answers = linesOf(await reader.text(['cat-file', '--batch-check'], { input: asLines(ids) }));
    const absent = ids.filter((_, index) => answers[index]?.endsWith(' missing'));
    if (absent.length > 0) await this.fetch(flags, absent, [['fetch.negotiationAlgorithm', 'noop']]);
    return reader;
  }

  private async fetch(flags: string[], wanted: string[], extra: [string, string][] = []): Promise<Git> {
    if (!this.options.fetch)
      throw new HistoryUnavailable('the clone is shallow or partial, and fetch-history is false');
    if (this.failure) throw this.failure;
    const config = [...(await remoteConfig(this.checkout, this.options.credential)), ...extra];
    const { fetcher, reader } = await this.openSide();
    const args = [
      'fetch',
      '--quiet',
      '--no-tags',
      '--no-write-fetch-head',
      '--filter=blob:none',
      ...flags,
      '--stdin',
      'origin',
    ];
    try {
      await pRetry(() => fetcher.text(args, { config, input: asLines(wanted) }), {
        retries: 2,
        shouldRetry: ({ error }) => TRANSIENT.test(error.message),
      });
    } catch (error) {
      throw (this.failure = new HistoryUnavailable(`the clone is shallow or partial, and ${(error as Error).message}`));
    }
    return reader;
  }

  /** Only the reader borrows the checkout's objects: a fetch that saw them would take their absent parents for granted. */
  private async openSide(): Promise<{ fetcher: Git; reader: Git }> {
    if (this.side) return this.side;
    const folder = path.join(this.scratchFolder(), 'side.git');
    const format = this.layout.head.length === 64 ? 'sha256' : 'sha1';
    await new Git(this.scratchFolder(), this.options.env).text([
      'init',
      '--quiet',
      '--bare',
      '--template=',
      `--object-format=${format}`,
      folder,
    ]);
    const fetcher = new Git(folder, this.options.env, { GIT_DIR: folder });
    const reader = new Git(folder, this.options.env, {
      GIT_DIR: folder,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(this.layout.objects),
    });
    return (this.side = { fetcher, reader });
  }

  private scratchFolder(): string {
    try {
      return (this.scratch ??= fs.mkdtempSync(path.join(this.options.env.RUNNER_TEMP ?? os.tmpdir(), 'stopline-')));
    } catch (error) {
      throw new HistoryUnavailable(`no temporary folder could be made (${errorCode(error)})`);
    }
  }
}

function readShallow(file: string): string[] {
  return fs.existsSync(file) ? linesOf(fs.readFileSync(file, 'utf8')) : [];
}

/** A shallow list also holds true first commits, and only the commit itself tells them apart. */
async function viewOf(reader: Git, shallow: string[]): Promise<HistoryView> {
  const commits = shallow.length > 0 ? await reader.text(['cat-file', '--batch'], { input: asLines(shallow) }) : '';
  const roots = new Set([...commits.matchAll(/^(\w+) commit \d+\ntree \w+\nauthor /gm)].map(([, id]) => id));
  return { reader, boundary: new Set(shallow.filter((id) => !roots.has(id))) };
}
