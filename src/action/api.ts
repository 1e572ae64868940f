import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import pRetry from 'p-retry';

const RETRIES = 2;
const TIMEOUT = 30_000;
/** A rate limit that asks for a longer wait than this is not waited out. */
const LONGEST_WAIT = 20_000;

type Octokit = ReturnType<typeof getOctokit>;

/** A call to GitHub failed for good. The message is safe to show. */
class ApiFailure extends Error {
  /** @param isTransient An outage or a rate limit, as against something that the user must set right. */
  constructor(
    message: string,
    readonly isTransient: boolean,
  ) {
    super(message);
  }
}

/** What Octokit throws. A request that got no answer has no response. */
interface HttpError extends Error {
  status?: number;
  response?: { headers: Record<string, string | undefined> };
}

/** GitHub's API for this repository, with a time limit on each request and a bound on retries. */
export class Api {
  private readonly octokit?: Octokit;

  constructor(token: string | undefined) {
    this.octokit = token === undefined ? undefined : getOctokit(token);
    this.octokit?.hook.before('request', (options) => {
      options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT) };
    });
    // A proxy's sign-in page comes with a 200 too, and would pass for a list with nothing in it.
    this.octokit?.hook.after('request', ({ data }) => {
      if (typeof data !== 'object') throw new Error('The answer is not JSON.');
    });
  }

  /**
   * Rejects with ApiFailure.
   * @param retries None, for a call that would do its work twice if the first answer was lost.
   */
  async call<T>(work: (octokit: Octokit, repo: typeof context.repo) => Promise<T>, retries = RETRIES): Promise<T> {
    const { octokit } = this;
    if (!octokit) throw new ApiFailure('there is no token', false);
    try {
      return await pRetry(() => work(octokit, context.repo), {
        retries,
        minTimeout: 500,
        shouldRetry: ({ error }) => waitIfWorthIt(error),
      });
    } catch (error) {
      throw failureOf(error as HttpError);
    }
  }
}

async function waitIfWorthIt({ status, response }: HttpError): Promise<boolean> {
  if (!status || status >= 500) return true;
  const wait = Number(response?.headers['retry-after'] ?? Infinity) * 1000;
  if (wait <= LONGEST_WAIT) await sleep(wait);
  return wait <= LONGEST_WAIT;
}

function failureOf({ status, response, message }: HttpError): ApiFailure {
  if (!status || !response) return new ApiFailure('GitHub could not be reached', true);
  // A rate limit is mostly a 403, like a missing permission. A secondary one may show only in its message.
  const { headers } = response;
  const isRateLimit =
    status === 429 ||
    'retry-after' in headers ||
    headers['x-ratelimit-remaining'] === '0' ||
    /rate limit|abuse detection/i.test(message);
  const reason = message.replace(/( - https|\n)[^]*/, '').slice(0, 200);
  return new ApiFailure(`GitHub answered ${status}, ${reason}`, isRateLimit || status >= 500);
}

/** For a catch block: gives back an API failure, and throws anything else again. */
export function apiFailure(error: unknown): ApiFailure {
  if (error instanceof ApiFailure) return error;
  throw error;
}
