import { gapsBetween, quantile } from '../../age/circumstances.js';
import { DAY, HOUR } from '../../findings/wording.js';
import type { Schedule } from '../../policy/policy.js';
import { findSchedule } from './weekly.js';

const RECENT = 365 * DAY;
export const FEWEST_GAPS = 4;
/** A feed that changes rarely is judged by at least this many gaps, however far back they lie. */
const GAPS_WANTED = 8;
/** GitHub delays and drops scheduled runs, so even the busiest feed gets this long. */
const SHORTEST_BAND = 12 * HOUR;
const MARGIN = 1.25;

export interface Cadence {
  /** The band, or a schedule where that is better. */
  rule: Schedule | number;
  band: number;
  changes: number;
  since: number;
  usualGap: number;
  longestGap: number;
  /** The gaps that were too long and too rare to be part of the rhythm. */
  outages: number[];
}

/** Changes within an hour of each other are one delivery. Oldest first. */
export function deliveriesOf(times: readonly number[]): number[] {
  const kept: number[] = [];
  for (const time of times.toSorted((a, b) => a - b))
    if (time - (kept.at(-1) ?? -Infinity) >= HOUR * 0.9) kept.push(time);
  return kept;
}

/** Proposes a band, or a schedule, from a feed's recent gaps. Undefined if it has too few. */
export function learnCadence(times: readonly number[]): Cadence | undefined {
  const all = deliveriesOf(times);
  const last = all.at(-1) ?? 0;
  const recent = all.filter((time, index) => time >= last - RECENT || index >= all.length - 1 - GAPS_WANTED);
  const gaps = gapsBetween(recent);
  if (gaps.length < FEWEST_GAPS) return undefined;

  const ceiling = outageThreshold(gaps);
  const normal = gaps.filter((gap) => gap <= ceiling);
  if (normal.length < FEWEST_GAPS) return undefined;
  const [usualGap, longestGap] = [quantile(normal, 0.5), quantile(normal, 1)];
  // One missed delivery is ordinary for any real feed, whether or not this history happens to show one.
  const band = roundUp(Math.max(longestGap * MARGIN, usualGap * 2.1, SHORTEST_BAND));
  const schedule = findSchedule(recent, ceiling, band);
  return {
    rule: schedule ?? band,
    band,
    changes: recent.length,
    since: recent[0] ?? last,
    usualGap,
    longestGap,
    outages: gaps.filter((gap) => gap > ceiling),
  };
}

/**
 * A long gap that recurs, such as a weekend, is rhythm. An outage is more than twice as long as the gaps that recur:
 * as the sixth longest in a long history, and the second longest in a short one.
 */
function outageThreshold(gaps: number[]): number {
  const weeks = gaps.reduce((sum, gap) => sum + gap) / (7 * DAY);
  const rank = Math.max(2, Math.min(6, Math.ceil(gaps.length / 4), Math.floor(weeks / 2)));
  const recurring = gaps.toSorted((a, b) => b - a)[rank - 1] ?? 0;
  // If the last two gaps are both long, the feed has slowed down.
  return 2 * Math.max(recurring, Math.min(...gaps.slice(-2)));
}

function roundUp(duration: number): number {
  const unit = duration > 3 * DAY ? DAY : HOUR;
  return Math.ceil(duration / unit) * unit;
}
