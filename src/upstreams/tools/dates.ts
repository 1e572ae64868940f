import { readInstant } from '../../util/instants.js';

/** A timestamp in any common spelling. A lone date such as 03/04/2026 has nothing to settle its day and month. */
export function instantOf(value: unknown): number | undefined {
  const instant = readInstant(value);
  if (typeof instant !== 'object') return instant;
  const possible = [instant.dayFirst, instant.monthFirst].filter((reading) => !Number.isNaN(reading));
  return possible.length === 1 ? possible[0] : undefined;
}
