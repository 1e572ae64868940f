import { formatPlace, type Place } from './problem.js';

/** A bad policy, flag or override. Nothing was checked, and the exit code is 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? `${formatPlace(place)}: ${reason}` : reason);
  }
}
