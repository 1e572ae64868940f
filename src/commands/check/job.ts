import type { GuardId } from '../../findings/report.js';
import type { Job } from '../execute.js';
import type { PullRequest } from './review-policy.js';
import { runGuards } from './run-guards.js';

export function checkJob({ guards, pullRequest }: { guards?: GuardId[]; pullRequest?: PullRequest } = {}): Job {
  return {
    command: 'check',
    async run(session, policy) {
      const checked = await runGuards(session, policy, guards);
      if (pullRequest) {
        const { reviewPolicy } = await import('./review-policy.js');
        checked.contributions.push(await reviewPolicy(session, pullRequest));
      }
      return checked;
    },
  };
}
