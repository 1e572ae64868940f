import type { Profile } from '../profile/profile.js';
import { firstIndexWhere } from '../util/collections.js';
import type { Acceptance } from './acceptances.js';
import type { DateReader } from './dated-names.js';
import type { Content, Line, Step, Version } from './version.js';

/**
 * All that a check may know of history. Nothing here waits: what has not been read yet is left out and noted, and
 * `History.answer` then reads it and asks the check again. So a check is a plain function, and only what it looks at is
 * ever read.
 */
export interface Past {
  /** A line's versions as they stood at a step, newest first, back to those that landed at `since`. */
  versionsOf: (line: Line, asOf: number, since?: number) => Iterable<Version>;
  /** The facet's steps, in the same way. */
  stepsOf: (asOf: number, since: number) => Iterable<Step>;
  readonly dateOf: DateReader;
  /** Those of the steps that have been read. */
  readonly acceptances: readonly (Acceptance & { step: Step })[];
  /**
   * Undefined until it has been read. A version that cannot be had has an `absence`.
   * @param later For a quick look beside this later version, for which an estimate may do.
   */
  profileOf: (content: Content, later?: Profile) => Profile | undefined;
  /** Whether the check has asked for something that is not read yet, so that its answer will not count. */
  readonly isWaiting: boolean;
  /** Why history ended before its first commit, if the walk came that far. */
  readonly failure?: string;
}

/**
 * The versions that are known so far.
 * @param walk Is asked to go further if they run out before `since`.
 */
export function* knownVersions(
  { versions, endsAt = -Infinity }: Line,
  asOf: number,
  since = -Infinity,
  walk?: { reach: (since: number) => void },
): Generator<Version> {
  for (let index = firstIndexWhere(versions, ({ step }) => step.index >= asOf); index < versions.length; index++) {
    const version = versions[index] as Version;
    if (version.step.landedAt < since) return;
    if (asOf <= (version.joinedAt ?? Infinity)) yield version;
  }
  walk?.reach(Math.max(since, endsAt));
}
