import { problem, type Problem } from '../findings/problem.js';
import { HistoryUnavailable } from '../git/git.js';
import { historyProblem } from '../git/unavailable.js';
import { isSystemError, unreadable } from '../sources/folder.js';

/** An unforeseen error's message could quote data, so only its type is shown. */
export function unexpectedProblem(error: unknown, who: string): Problem {
  if (error instanceof HistoryUnavailable) return historyProblem(`${who} could not finish`, error.message);
  if (isSystemError(error))
    return { ...unreadable((error as NodeJS.ErrnoException).path ?? 'A file', error), file: undefined };
  const type = (error as Error | undefined)?.name ?? 'error';
  return problem('internal/error', `${who} broke down with an unexpected ${type}`);
}
