// @actions/github knows all this too, but importing it loads Octokit, which most runs do not need.
import fs from 'node:fs';
import type { PullRequest } from '../commands/check/review-policy.js';
import { valueAt } from '../util/values.js';

function commitAt(pointer: string): string | undefined {
  const file = process.env.GITHUB_EVENT_PATH;
  const value = file && fs.existsSync(file) && valueAt(JSON.parse(fs.readFileSync(file, 'utf8')), pointer);
  return typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value) ? value : undefined;
}

/**
 * The pull request that this run is for. Under `pull_request_target` the checkout is the base, with nothing to review.
 */
export function pullRequestOf(): PullRequest | undefined {
  if (process.env.GITHUB_EVENT_NAME !== 'pull_request') return undefined;
  const [base, head] = [commitAt('/pull_request/base/sha'), commitAt('/pull_request/head/sha')];
  return base && head ? { base, head } : undefined;
}

/** A check on a pull request's merge commit does not show on the pull request. */
export function commitToCheck(): string {
  return commitAt('/pull_request/head/sha') ?? process.env.GITHUB_SHA ?? '';
}

export function linkToRun(): string {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY = '', GITHUB_RUN_ID = '' } = process.env;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions/runs/${GITHUB_RUN_ID}`;
}

/** The running workflow's file, from the repository's root. In a called workflow it is the caller's. */
export function workflowFile(): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}
