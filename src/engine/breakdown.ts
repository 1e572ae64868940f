import { isSystemError, unreadable } from '../checkout/folder.js';
import { problem, type Problem } from '../findings/problem.js';
import { HistoryUnavailable } from '../history/git.js';
import { historyProblem } from '../history/unavailable.js';

/** An unforeseen error's message could quote data, so only its type is shown. */
export function breakdown(error: unknown, who: string): Problem {
  if (error instanceof HistoryUnavailable) return historyProblem(`${who} could not finish`, error.message);
  if (isSystemError(error))
    return { ...unreadable((error as NodeJS.ErrnoException).path ?? 'A file', error), file: undefined };
  const type = (error as Error | undefined)?.name ?? 'error';
  return problem('internal/error', `${who} broke down with an unexpected ${type}`);
}
