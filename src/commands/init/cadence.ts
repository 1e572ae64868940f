import { gapsBetween, quantile, sum } from '../../util/statistics.js';
import { DAY, HOUR } from '../../util/time.js';

const YEAR = 365 * DAY;
export const FEWEST_GAPS = 4;
/** A feed that changes rarely is judged by at least this many gaps, however far back they lie. */
const GAPS_WANTED = 8;
/** GitHub delays and drops scheduled runs, so even the busiest feed gets this long. */
const SHORTEST_BAND = 12 * HOUR;
export const MARGIN = 1.25;
/** How many false alarms a year a feed of random gaps is allowed. */
const ALARMS_A_YEAR = 0.2;

export interface Cadence {
  band: number;
  /** The recent ones, oldest first. */
  deliveries: number[];
  last: number;
  usualGap: number;
  meanGap: number;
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

/** Proposes a band from a feed's recent gaps. Undefined if it has too few. */
export function learnCadence(times: readonly number[]): Cadence | undefined {
  const all = deliveriesOf(times);
  const last = all.at(-1) ?? 0;
  const deliveries = all.filter((time, index) => time >= last - YEAR || index >= all.length - 1 - GAPS_WANTED);
  const gaps = gapsBetween(deliveries);
  if (gaps.length < FEWEST_GAPS) return undefined;

  const ceiling = outageThreshold(gaps);
  const normal = gaps.filter((gap) => gap <= ceiling);
  // Changes in one sitting, as when a scraper is being written, are no rhythm.
  if (normal.length < FEWEST_GAPS || (normal.length < gaps.length && sum(normal) < DAY)) return undefined;
  const [usualGap, longestGap] = [quantile(normal, 0.5), quantile(normal, 1)];
  // One missed delivery, even next to a weekend, is ordinary for any real feed, whether or not this history shows one.
  const oneMissed = quantile(normal, 0.85) + usualGap * 1.1;
  const isRegular = normal.filter((gap) => Math.abs(gap - usualGap) <= usualGap / 5).length >= normal.length * 0.7;
  const byChance = isRegular ? 0 : longestByChance(normal);
  return {
    band: roundUp(Math.max(longestGap * MARGIN, oneMissed, byChance, SHORTEST_BAND)),
    deliveries,
    last,
    usualGap,
    meanGap: sum(normal) / normal.length,
    longestGap,
    outages: gaps.filter((gap) => gap > ceiling),
  };
}

/**
 * A long gap that recurs, such as a weekend, is rhythm. An outage is more than twice as long as the gaps that recur:
 * as the sixth longest in a long history, and the second longest in a short one.
 */
function outageThreshold(gaps: number[]): number {
  const weeks = sum(gaps) / (7 * DAY);
  const rank = Math.max(2, Math.min(6, Math.ceil(gaps.length / 4), Math.floor(weeks / 2)));
  const recurring = gaps.toSorted((a, b) => b - a)[rank - 1] ?? 0;
  // If the last two gaps are both long, the feed has slowed down.
  const lately = Math.min(...gaps.slice(-2));
  // Where gaps scatter on both sides of the usual one, a long one proves less.
  const usual = quantile(gaps, 0.5);
  const scatter = Math.min(usual - quantile(gaps, 0.25), quantile(gaps, 0.75) - usual);
  return Math.max(2 * recurring, 2 * lately, usual + 15 * scatter);
}

/** An irregular feed will beat its longest gap so far. This extends its longest gaps as an exponential tail. */
function longestByChance(gaps: number[]): number {
  const count = Math.min(20, Math.ceil(gaps.length / 2));
  const longest = gaps.toSorted((a, b) => b - a);
  const start = longest[count] ?? 0;
  const meanExcess = sum(longest.slice(0, count)) / count - start;
  const timesAYear = (count * YEAR) / sum(gaps);
  const doubt = 1 + 1 / count;
  return start + doubt * meanExcess * Math.log(timesAYear / ALARMS_A_YEAR);
}

export function roundUp(duration: number): number {
  const unit = duration > 3 * DAY ? DAY : HOUR;
  return Math.ceil(duration / unit) * unit;
}
