import fs from 'node:fs';
import path from 'node:path';
import { asLines, GitFailed, HistoryUnavailable, type Git, type Setting } from './git.js';
import { routesToRemote, type Credential, type Route } from './remote.js';

const FETCH = ['fetch', '--progress', '--no-tags', '--no-write-fetch-head', '--filter=blob:none', '--stdin'];
const SILENCE_LIMIT = 50_000;

const DROPPED =
  /early EOF|RPC failed|timed out|reset by peer|error: (5\d\d|429)|hung up|Empty reply|transfer closed|(Recv|Send) failure|unexpected (disconnect|eof)|non-properly terminated|SSL_ERROR_SYSCALL|not closed cleanly|Broken pipe|bytes of .* (were received|are still expected)|expected (flush|response end)|Could not read from remote/i;
const REFUSED =
  /Permission denied|Host key verification|not appear to be a git|not found|Connection refused|not our ref/i;
const UNAUTHORIZED = /could not read (Username|Password)|Authentication failed/;
const LACKING = /(?:not our ref|unadvertised object) ([0-9a-f]{40,64})/;

const INCOMPLETE = 'the clone is shallow or partial, and';
const NO_CREDENTIAL =
  'git fetch failed: the remote wants a credential, and neither the checkout nor the token input has one that it takes';

export interface FetchOptions {
  credential?: Credential;
  /** After how many milliseconds without progress a fetch is given up. */
  silenceLimit?: number;
  /** Shared by a checkout's repositories, so that a silent server is waited for once. */
  silentServers?: Set<string>;
}

/** The remote answers, but does not have this object. */
export class NotOnRemote extends HistoryUnavailable {
  constructor(
    message: string,
    readonly id: string,
  ) {
    super(message);
  }
}

/** A temporary repository that takes what a checkout lacks, so that the user's `.git` stays byte for byte the same. */
export class SideRepository {
  /** Sees the checkout's objects too. The fetcher must not: it would take their absent parents for granted. */
  readonly reader: Git;
  private readonly fetcher: Git;
  /** Those that have not failed. */
  private routes?: Route[];
  private failure = '';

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

  /** Fetches commits without their blobs, or blobs that are named. A route that has failed is not tried again. */
  async fetch(wanted: string[], flags: string[], options: FetchOptions, extra: Setting[] = []): Promise<void> {
    const { credential, silentServers } = options;
    let { silenceLimit = SILENCE_LIMIT } = options;
    const [routes, { default: pRetry }] = await Promise.all([
      this.routes ?? routesToRemote(this.checkout, this.fetcher, credential),
      import('p-retry'),
    ]);
    this.routes = routes;
    for (const { server, config } of [...routes]) {
      const silence = { limit: silenceLimit, progress: () => this.bytesReceived() };
      const call = { config: [...config, ...extra], input: asLines(wanted), silence };
      try {
        if (silentServers?.has(server)) throw new GitFailed(FETCH, { code: null, stderr: '', wasSilent: true });
        await pRetry(() => this.fetcher.run([...FETCH, ...flags, 'origin'], call), {
          retries: 2,
          shouldRetry: ({ error }) => wasDropped(error),
        });
        return;
      } catch (error) {
        if (!(error instanceof GitFailed)) throw error;
        this.failure = UNAUTHORIZED.test(error.message) ? NO_CREDENTIAL : error.message;
        const lacking = LACKING.exec(error.ending.stderr)?.[1];
        if (lacking) throw new NotOnRemote(`${INCOMPLETE} ${this.failure}`, lacking);
        routes.shift();
        if (error.ending.wasSilent) {
          silentServers?.add(server);
          // The next route gets what is left of the minute.
          silenceLimit /= 5;
        }
      }
    }
    throw new HistoryUnavailable(`${INCOMPLETE} ${this.failure}`);
  }

  /** Git reports no progress until the first object is whole, which for a large blob can take minutes. */
  private bytesReceived(): number {
    const packs = path.join(this.fetcher.folder, 'objects', 'pack');
    const sizeOf = (name: string) => fs.statSync(path.join(packs, name), { throwIfNoEntry: false })?.size ?? 0;
    return fs.existsSync(packs) ? fs.readdirSync(packs).reduce((bytes, name) => bytes + sizeOf(name), 0) : 0;
  }
}

function wasDropped(error: Error): boolean {
  if (!(error instanceof GitFailed) || error.ending.wasSilent) return false;
  return DROPPED.test(error.ending.stderr) && !REFUSED.test(error.ending.stderr);
}
