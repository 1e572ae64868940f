import { firstIndexWhere } from '../util/collections.js';
import type { Past } from './past.js';
import type { Line, Version } from './version.js';

/** A line this short is quicker to go through again than to remember, and there may be very many. */
const SHORT = 32;

/** Versions by index, newest first. Asking for one past the end has more of history read. */
export interface Versions {
  at: (index: number) => Version | undefined;
  readonly knownLength: number;
}

/**
 * Gives the function that picks some of a line's versions, from a step back. Each version is looked at once, however
 * many steps a replay asks about.
 * @param keeps Is also given the last version that it kept.
 */
export function selection(
  keeps: (version: Version, newer?: Version) => boolean,
): (past: Past, line: Line, asOf: number) => Versions {
  const picked = new WeakMap<Line, { seen: number; kept: Version[] }>();
  return (past, line, asOf) => {
    const isShort = line.versions.length <= SHORT;
    const own = (isShort ? undefined : picked.get(line)) ?? { seen: 0, kept: [] };
    const { kept } = own;
    if (own.seen < line.versions.length) {
      for (const version of line.versions.slice(own.seen)) if (keeps(version, kept.at(-1))) kept.push(version);
      if (!isShort) picked.set(line, { seen: line.versions.length, kept });
    }

    const start = firstIndexWhere(kept, ({ step }) => step.index >= asOf);
    return {
      knownLength: kept.length - start,
      at: (index) => kept[start + index] ?? [...past.versionsOf(line, Infinity)][0],
    };
  };
}
