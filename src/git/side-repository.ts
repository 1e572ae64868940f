import path from 'node:path';
import pRetry from 'p-retry';
import { asLines, HistoryUnavailable, type Git, type Setting } from './git.js';
import { remoteConfig, type Credential } from './remote.js';

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--filter=blob:none', '--stdin'];
const TRANSIENT = /early EOF|RPC failed|timed out|reset by peer|error: (5\d\d|429)|hung up|too slow/i;
const UNAUTHORIZED = /could not read (Username|Password)|Authentication failed/;

/** A temporary repository that takes what a checkout lacks, so that the user's `.git` stays byte for byte the same. */
export class SideRepository {
  /** Sees the checkout's objects too. The fetcher must not: it would take their absent parents for granted. */
  readonly reader: Git;
  private readonly fetcher: Git;
  private config?: Promise<Setting[]>;
  private failure?: HistoryUnavailable;

  private constructor(
    private readonly checkout: Git,
    folder: string,
    objects: string,
  ) {
    this.fetcher = checkout.elsewhere(folder, { GIT_DIR: folder });
    const borrowed = `"${objects.replace(/["\\]/g, '\\$&')}"`;
    this.reader = checkout.elsewhere(folder, { GIT_DIR: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed });
  }

  static async create(
    checkout: Git,
    layout: { head: string; objects: string },
    scratch: string,
  ): Promise<SideRepository> {
    const folder = path.join(scratch, 'side.git');
    const format = layout.head.length === 64 ? 'sha256' : 'sha1';
    await checkout
      .elsewhere(scratch)
      .text(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`, folder]);
    return new SideRepository(checkout, folder, layout.objects);
  }

  get shallowFile(): string {
    return path.join(this.fetcher.folder, 'shallow');
  }

  /** Fetches commits without their blobs, or blobs that are named. After one failure, the remote is not asked again. */
  async fetch(wanted: string[], flags: string[], credential?: Credential, extra: Setting[] = []): Promise<void> {
    if (this.failure) throw this.failure;
    const config = [...(await (this.config ??= remoteConfig(this.checkout, this.fetcher, credential))), ...extra];
    try {
      await pRetry(() => this.fetcher.text([...FETCH, ...flags, 'origin'], { config, input: asLines(wanted) }), {
        retries: 2,
        shouldRetry: ({ error }) => TRANSIENT.test(error.message),
      });
    } catch (error) {
      const { message } = error as Error;
      const cause = UNAUTHORIZED.test(message)
        ? 'git fetch failed: the remote wants a credential, and neither the checkout nor the token input has one that it takes'
        : message;
      throw (this.failure = new HistoryUnavailable(`the clone is shallow or partial, and ${cause}`));
    }
  }
}
