import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import pRetry from 'p-retry';

const RETRIES = 2;
const TIMEOUT = 30_000;
/** A rate limit that asks for a longer wait than this is not waited out. */
const LONGEST_WAIT = 20_000;

export type Octokit = ReturnType<typeof getOctokit>;

/** A call to GitHub failed for good. The message is safe to show. */
export class ApiFailure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }

  get isTransient(): boolean {
    return this.status === undefined || this.status >= 500 || this.status === 429;
  }
}

interface HttpError extends Error {
  response?: { status: number; headers: Record<string, string | undefined> };
}

/** GitHub's API for this repository, with a time limit on each request and a bound on retries. */
export class Api {
  private readonly octokit?: Octokit;

  constructor(token: string | undefined) {
    this.octokit = token === undefined ? undefined : getOctokit(token);
    this.octokit?.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) };
    });
  }

  /**
   * Rejects with ApiFailure.
   * @param retries None, for a call that would do its work twice if the first answer was lost.
   */
  async call<T>(work: (octokit: Octokit, repo: typeof context.repo) => Promise<T>, retries = RETRIES): Promise<T> {
    const { octokit } = this;
    if (!octokit) throw new ApiFailure('there is no token', 401);
    try {
      return await pRetry(() => work(octokit, context.repo), {
        retries,
        minTimeout: 500,
        shouldRetry: ({ error }) => waitIfWorthIt(error),
      });
    } catch (error) {
      const { response, message } = error as HttpError;
      throw new ApiFailure(
        response
          ? `GitHub answered ${response.status}, ${message
              .split(/ - https|\n/, 1)
              .join()
              .slice(0, 200)}`
          : 'GitHub could not be reached',
        response?.status,
      );
    }
  }
}

async function waitIfWorthIt({ response }: HttpError): Promise<boolean> {
  if (!response || response.status >= 500) return true;
  const wait = Number(response.headers['retry-after']) * 1000;
  if (!(wait <= LONGEST_WAIT)) return false;
  await sleep(wait);
  return true;
}

/** For a catch block: gives back an API failure, and lets anything else fly on. */
export function apiFailure(error: unknown): ApiFailure {
  if (error instanceof ApiFailure) return error;
  throw error;
}
