import { context } from '@actions/github';
import type { PullRequest } from '../commands/check/review-policy.js';
import { valueAt } from '../util/values.js';

function commitAt(pointer: string): string | undefined {
  const value = valueAt(context.payload, pointer);
  return typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value) ? value : undefined;
}

/**
 * The pull request that this run is for. Under `pull_request_target` the checkout is the base, with nothing to review.
 */
export function pullRequestOf(): PullRequest | undefined {
  const [base, head] = [commitAt('/pull_request/base/sha'), commitAt('/pull_request/head/sha')];
  return context.eventName === 'pull_request' && base && head ? { base, head } : undefined;
}

/** A check on a pull request's merge commit does not show on the pull request. */
export function commitToCheck(): string {
  return commitAt('/pull_request/head/sha') ?? context.sha;
}

export function linkToRun(): string {
  const { serverUrl, repo, runId } = context;
  return `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}`;
}

/** The running workflow's file, from the repository's root. In a called workflow it is the caller's. */
export function workflowFile(): string | undefined {
  return /^[^/]+\/[^/]+\/(.+?)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}
