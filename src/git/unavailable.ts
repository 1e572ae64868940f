import { problem, type Place, type Problem } from '../findings/problem.js';
import { HistoryUnavailable } from './git.js';

/** @param consequence What could not be done, as in "The age of prices is unknown". */
export function historyProblem(consequence: string, cause: string, place?: Place): Problem {
  return problem('system/git-history', `${consequence}: ${cause}`, {
    ...place,
    details: {
      cause,
      storage_kind: 'git',
      storage_location: '.git',
      operation: 'read',
      retryable: cause.includes('fetch failed'),
    },
  });
}

/** For a catch block: gives back the cause if history was out of reach, and lets anything else fly on. */
export function causeOf(error: unknown): string {
  if (error instanceof HistoryUnavailable) return error.message;
  throw error;
}

/** For a catch block, where the work can do without history. */
export function doWithout(error: unknown): undefined {
  causeOf(error);
  return undefined;
}
