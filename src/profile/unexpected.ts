import { problem, type Problem } from '../findings/problem.js';
import { HistoryUnavailable } from '../git/git.js';
import { historyProblem } from '../git/unavailable.js';
import { errorCode, isSystemError, unreadable } from '../sources/folder.js';

const CANNOT_WRITE = ['ENOSPC', 'EDQUOT', 'EROFS', 'EFBIG'];

/** An unforeseen error's message could quote data, so only its type is shown. */
export function unexpectedProblem(error: unknown, who: string): Problem {
  if (error instanceof HistoryUnavailable) return historyProblem(`${who} could not finish`, error.message);
  if (isSystemError(error)) {
    const { path = 'A file', syscall } = error as NodeJS.ErrnoException;
    if (syscall !== 'write' && !CANNOT_WRITE.includes(errorCode(error)))
      return { ...unreadable(path, error), file: undefined };
    const details = { storage_kind: 'filesystem', storage_location: path, operation: 'write', retryable: true };
    return problem('system/unwritable', `${path} could not be written (${errorCode(error)})`, {
      details,
      remedy: 'Make room or grant access, and run again.',
    });
  }
  const type = (error as Error | undefined)?.name ?? 'error';
  return problem('internal/error', `${who} broke down with an unexpected ${type}`);
}
