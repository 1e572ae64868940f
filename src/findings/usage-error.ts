import { formatPlace, type Place } from './problem.js';

/** A bad policy, flag or override. Nothing was checked, and the exit code is 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  readonly place?: Place;
  /** The Action's input that is at fault. */
  readonly input?: string;

  constructor(
    readonly reason: string,
    origin?: Place | { input: string },
  ) {
    super(origin && 'file' in origin ? `${formatPlace(origin)}: ${reason}` : reason);
    if (origin && 'input' in origin) this.input = origin.input;
    else this.place = origin;
  }
}
