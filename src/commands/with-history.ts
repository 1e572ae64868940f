import { UsageError } from '../findings/usage-error.js';
import { HistoryUnavailable } from '../git/git.js';
import { causeOf } from '../git/unavailable.js';
import type { FacetPart } from '../series/facet-files.js';
import type { FacetPast } from '../series/facet-past.js';
import { History } from '../series/history.js';
import { Session, type Invocation } from './session.js';

/** For a command that would be a guess without history, and is refused then. */
export function withHistory<T>(invocation: Invocation, work: (session: Session) => Promise<T>): Promise<T> {
  invocation.settings.validate();
  return Session.during(invocation, work).catch((error: unknown) => {
    throw new UsageError(`This needs the repository's history, and ${causeOf(error)}.`);
  });
}

/** Reads every step since then, or throws HistoryUnavailable. */
export async function readSteps(history: History, pasts: FacetPast[], since = -Infinity): Promise<void> {
  for (const { part } of pasts) await part.repository.store.reachEverything();
  await history.answer(pasts, (past) => past.reach(since));
  const failure = pasts.find((past) => past.failure !== undefined)?.failure;
  if (failure !== undefined) throw new HistoryUnavailable(failure);
}

/** The whole past of some parts. Throws HistoryUnavailable if it cannot be had. */
export async function readHistory(parts: FacetPart[], tools: Parameters<typeof History.open>[1]): Promise<History> {
  const history = await History.open(parts, tools);
  await readSteps(
    history,
    parts.map((part) => history.of(part)),
  );
  return history;
}
