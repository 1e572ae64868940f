import type { Schedule } from '../../policy/policy.js';

/**
 * The last instant at which data that changed at `changedAt` is fresh. It depends on the change alone, never on the
 * clock, so a missed delivery stays missed until the data changes.
 */
export function deadlineAfter(changedAt: number, rule: Schedule | number): number {
  return typeof rule === 'number' ? changedAt + rule : rule.nextDue(changedAt) + rule.grace;
}
