import { range } from '../util/collections.js';
import { gapsBetween, quantile, sum } from '../util/statistics.js';
import { DAY, HOUR, MINUTE } from '../util/time.js';
import type { Version } from './version.js';

/** GitHub delays and drops scheduled runs, so even the busiest feed gets this long. */
export const SHORTEST_LIMIT = 23 * HOUR;
const FEWEST_FOR_CLOCKWORK = 20;
/** With fewer deliveries, nothing is said of one file's silence. */
export const FEWEST_FOR_WARNING = 8;
const FEWEST_GAPS = 4;
const LEARNING_TIME = 180 * DAY;
/** A slow feed is judged by this many deliveries, if they lie within the longest learning time. */
const DELIVERIES_WANTED = 26;
export const LONGEST_LEARNING_TIME = 3 * 365 * DAY;
/** Changes this close together are one delivery. */
const SAME_RUN = 20 * MINUTE;
/** The share of a weekday feed's gaps in which a working day may be missing. */
const MOST_HOLIDAYS = 0.05;
const YEAR = 365 * DAY;
/** How many false alarms a year a feed of random gaps is allowed. */
const ALARMS_A_YEAR = 0.2;

export interface Delivery {
  time: number;
  /** How long it took from there to the branch. */
  lag?: number;
}

/** What the deliveries up to the last one say about the next. */
export interface Rhythm {
  deliveries: number;
  since: number;
  usualGap: number;
  /** Outages aside. */
  longestGap: number;
  /** The longest of all, if long silences fill most of its time, as for a file that changes in bursts. Otherwise 0. */
  longestLull: number;
  /** Whether nearly all deliveries came on the beat. */
  isClockwork: boolean;
  /** How long after the last delivery the next is late: a few beats, or a gap that chance would hardly ever bring. */
  limit: number;
}

export function deliveryOf({ commit, step }: Version): Delivery {
  return { time: commit.time, lag: Math.max(0, step.landedAt - commit.time) };
}

/**
 * Undefined with too few deliveries.
 * @param all Newest first. No more are taken than are needed.
 */
export function learnRhythm(all: Iterable<Delivery>): Rhythm | undefined {
  const deliveries = recentOf(all);
  const times = deliveries.map(({ time }) => time).sort((a, b) => a - b);
  const gaps = gapsBetween(times);
  if (gaps.length < FEWEST_GAPS) return undefined;

  // One long-lived branch that was merged makes many deliveries look late. Only what always lands late has a lag.
  const lags = deliveries.map(({ lag: own = 0 }) => own);
  const lag = lags[0] && quantile(lags, 0.2) > 0 ? quantile(lags, 0.9) : 0;
  const ceiling = outageThreshold(gaps);
  const normal = gaps.filter((gap) => gap <= ceiling);
  const strictBeat = clockworkLimit(times);
  const beat = strictBeat ?? clockworkLimit(lastOfEachDay(times));
  // Changes in one sitting, as when a scraper is being written, are no rhythm.
  if (beat === undefined && (normal.length < FEWEST_GAPS || sum(normal) < DAY)) return undefined;
  const usualGap = quantile(gaps, 0.5);
  const limit = Math.max(leastLimit(deliveries), beat ?? chanceLimit(normal)) + lag;
  const holidays = yearEndWithin(times.at(-1) ?? 0, limit);
  const isMachine = usualGap < 2 * DAY && strictBeat !== undefined && restingDaysOf(times).length === 0;
  // A weekly feed may miss two turns anyway, and only needs time to come with the third.
  const rest = beat === undefined || usualGap < 2 * DAY ? holidays : Number(holidays > usualGap) * (usualGap / 2);
  return {
    deliveries: times.length,
    since: times[0] ?? 0,
    usualGap,
    longestGap: quantile(normal, 1),
    longestLull: sum(normal) * 2 < sum(gaps) ? quantile(gaps, 1) : 0,
    isClockwork: beat !== undefined,
    limit: rounded(isMachine ? limit : limit + rest),
  };
}

/** What the limit is at least, by the last two gaps alone. That spares learning it for data that is on time. */
export function leastLimit(all: Iterable<Delivery>): number {
  const gaps = gapsBetween(recentOf(all, 3).map(({ time }) => time));
  return Math.max(SHORTEST_LIMIT, gaps.length < 2 ? 0 : 1.2 * Math.min(...gaps));
}

/** When the first delivery that did not come should have come. */
export function dueAfter(last: number, { isClockwork, usualGap, longestGap }: Rhythm): number {
  return last + (isClockwork ? 1.25 * usualGap : longestGap);
}

function recentOf(all: Iterable<Delivery>, most = Infinity): Delivery[] {
  const kept: Delivery[] = [];
  for (const delivery of all) {
    const age = (kept[0] ?? delivery).time - delivery.time;
    if (age > (kept.length < DELIVERIES_WANTED ? LONGEST_LEARNING_TIME : LEARNING_TIME)) break;
    if (Math.abs((kept.at(-1)?.time ?? Infinity) - delivery.time) >= SAME_RUN) kept.push(delivery);
    if (kept.length === most) break;
  }
  return kept;
}

/** A feed that comes at odd hours may still come every day. */
function lastOfEachDay(times: number[]): number[] {
  return times.filter((time, index) => Math.floor(time / DAY) < Math.floor((times[index + 1] ?? Infinity) / DAY));
}

/** The limit, if nearly all gaps are one beat long once the days of rest are taken out. */
function clockworkLimit(times: number[]): number | undefined {
  if (times.length < FEWEST_FOR_CLOCKWORK) return undefined;
  const gaps = gapsBetween(times);
  const usual = quantile(gaps, 0.5);
  const resting = usual < 2 * DAY ? restingDaysOf(times) : [];
  // A weekend in another zone takes parts of three days.
  const restDays = resting.length > 0 ? Math.max(resting.length, 2) : 0;
  const workingBeat = Math.max(1.6 * usual, 8 * HOUR);
  const beat = workingBeat + restDays * DAY;
  const missed = gaps.filter((gap) => gap > beat);
  // Two missed beats at the very end are a new pace.
  if (
    missed.length > Math.max(1, gaps.length * (restDays > 0 ? 0.05 : 0.03)) ||
    gaps.slice(-2).every((gap) => gap > beat)
  )
    return undefined;

  // What follows events on working days rests at weekends too, and leaves out many other days.
  const idle = gaps.filter((gap, index) => gap > workingBeat && !meetsDay(times[index] ?? 0, gap, resting));
  if (restDays > 0 && idle.length > Math.max(4, gaps.length * MOST_HOLIDAYS)) return undefined;

  // Until it has been through a weekend, it may rest then.
  const isUntried = sum(gaps) < 7 * DAY;
  const onBeat = quantile(
    gaps.filter((gap) => gap <= beat),
    0.97,
  );
  return Math.max(2.9 * usual, 1.5 * onBeat, restDays > 0 ? onBeat + 2.2 * DAY : 0, isUntried ? 3.5 * DAY : 0);
}

/** The few days of the week that next to never have a delivery. */
function restingDaysOf(times: number[]): number[] {
  const counts = Array<number>(7).fill(0);
  for (const time of times) counts[weekdayOf(time)] = (counts[weekdayOf(time)] ?? 0) + 1;
  const resting = range(0, 7).filter((day) => (counts[day] ?? 0) <= Math.max(...counts) * 0.2);
  return resting.length <= 3 ? resting : [];
}

/** Whether some of a span lies on one of these days of the week. */
function meetsDay(start: number, length: number, weekdays: number[]): boolean {
  const days = Math.floor((start + length) / DAY) - Math.floor(start / DAY);
  return weekdays.some((weekday) => (weekday - weekdayOf(start) + 7) % 7 <= days);
}

function weekdayOf(time: number): number {
  return new Date(time).getUTCDay();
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
function chanceLimit(gaps: number[]): number {
  const usual = quantile(gaps, 0.5);
  const floor = Math.max(quantile(gaps, 1) * 1.25, quantile(gaps, 0.85) + usual * 1.9);
  if (gaps.filter((gap) => Math.abs(gap - usual) <= usual / 5).length >= gaps.length * 0.7) return floor;

  const count = Math.min(20, Math.ceil(gaps.length / 2));
  const longest = gaps.toSorted((a, b) => b - a);
  const start = longest[count] ?? 0;
  const meanExcess = sum(longest.slice(0, count)) / count - start;
  const timesAYear = (count * YEAR) / sum(gaps);
  const doubt = 1 + 1 / count;
  return Math.max(floor, start + doubt * meanExcess * Math.log(timesAYear / ALARMS_A_YEAR));
}

/** How much of a span lies between 23 December and 2 January, when what people publish comes to rest. */
function yearEndWithin(start: number, length: number): number {
  const year = new Date(start - 2 * DAY).getUTCFullYear();
  return Math.max(0, Math.min(start + length, Date.UTC(year + 1, 0, 3)) - Math.max(start, Date.UTC(year, 11, 23)));
}

function rounded(limit: number): number {
  return limit > 20 * DAY ? Math.floor(limit / DAY) * DAY : Math.ceil(limit / HOUR) * HOUR;
}
