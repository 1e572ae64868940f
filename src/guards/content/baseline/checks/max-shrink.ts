import { formatNumber, formatShare } from '../../../../util/text.js';
import type { Check } from '../check.js';

/** The policy's `max-shrink`, against the last good version. */
export function maxShrink(limit: number): Check {
  return {
    kind: 'integrity/shrunk',
    neverSettles: true,
    needsOneVersion: true,
    despite: ['habit'],

    judge({ now: { count: now }, last: { count: before } }) {
      if (now === undefined || !before) return [];
      const share = (before - now) / before;
      // The margin keeps a fall of exactly the limit within it, whatever the rounding.
      if (share <= limit * (1 + 1e-12)) return [];
      const fall = `from ${formatNumber(before)} to ${formatNumber(now)} records, by ${formatShare(share)}`;
      return [{ key: '', message: `shrank ${fall}; the limit is ${formatShare(limit)}`, counts: { before, now } }];
    },
  };
}
