import { createSchedule } from '../../policy/due-times.js';
import type { Schedule } from '../../policy/policy.js';
import { sum } from '../../util/statistics.js';
import { DAY, HOUR } from '../../util/time.js';
import { MARGIN, roundUp, type Cadence } from './cadence.js';

const WEEK = 7 * DAY;
/** A shorter history is unlikely to show whether the feed rests on holidays. */
const FEWEST_WEEKS = 7;
const FEWEST_WEEKS_IF_WEEKLY = 12;
/** A feed is due this long before it usually comes, since data that comes before its due time does not count for it. */
const HEAD_START = 2;
const QUIET_HOURS = 8;

/**
 * A schedule, if deliveries plainly keep to certain days of the week and a schedule would notice a freeze clearly
 * sooner than the band. Outages say nothing about the rhythm.
 */
export function findSchedule({ deliveries, outages, band }: Cadence): Schedule | undefined {
  const steps = deliveries
    .slice(1)
    .map((to, index) => ({ from: deliveries[index] ?? to, to }))
    .filter(({ from, to }) => outages.every((outage) => to - from < outage));
  const weeks = sum(steps.map(({ from, to }) => to - from)) / WEEK;
  const hour = dueHour(deliveries);
  if (weeks < FEWEST_WEEKS || hour === undefined) return undefined;
  const inDueDays = steps.map(({ to }) => to - hour * HOUR);
  const weekdays = weekdaysOf(inDueDays, weeks);
  if (weekdays.length === 0 || weekdays.length === 7) return undefined;

  const draft = createSchedule({ cron: `0 ${hour} * * ${asCronList(weekdays)}`, timezone: 'UTC', except: [] }, 0);
  let next = -Infinity;
  const waits = steps.map(({ from, to }) => {
    // Asking a cron line is slow, and a day's deliveries all wait for the same time.
    if (from >= next) next = draft.nextDue(from);
    return { from, due: next, to };
  });
  const latest = Math.max(0, ...waits.map(({ due, to }) => to - due));
  const isWeekly = weekdays.length === 1;
  // A weekly feed that has ever slipped by a day will one day slip by a week, and is better served by its band.
  if (isWeekly && (latest > DAY || weeks < FEWEST_WEEKS_IF_WEEKLY)) return undefined;
  const grace = roundUp(Math.max(latest * MARGIN, isWeekly ? 2 * DAY : 12 * HOUR));
  const usualWait = sum(waits.map(({ from, due }) => due - from)) / waits.length + grace;
  return usualWait < band * 0.8 ? { ...draft, grace } : undefined;
}

/** The days of the week that nearly always have a delivery. None, unless the other days nearly never do. */
function weekdaysOf(times: number[], weeks: number): number[] {
  const days = [...new Set(times.map((time) => Math.floor(time / DAY)))].map((day) => new Date(day * DAY).getUTCDay());
  const shares = [0, 1, 2, 3, 4, 5, 6].map((weekday) => days.filter((day) => day === weekday).length / weeks);
  const isPlain = shares.every((share) => share >= 0.75 || share <= 0.15);
  return isPlain ? shares.flatMap((share, weekday) => (share >= 0.75 ? [weekday] : [])) : [];
}

/** The hour, in UTC, shortly before the end of the longest part of the day in which next to nothing comes. */
function dueHour(deliveries: number[]): number | undefined {
  const hours = Array.from({ length: 24 }, (_, hour) => hour);
  const counts = hours.map((hour) => deliveries.filter((time) => new Date(time).getUTCHours() === hour).length);
  const isBusy = (hour: number) => (counts[(hour + 24) % 24] ?? 0) > deliveries.length * 0.02;
  const quietBefore = (hour: number) => hours.findIndex((back) => isBusy(hour - back - 1));
  const [start] = hours.filter(isBusy).sort((a, b) => quietBefore(b) - quietBefore(a));
  return start !== undefined && quietBefore(start) >= QUIET_HOURS ? (start - HEAD_START + 24) % 24 : undefined;
}

function asCronList(weekdays: number[]): string {
  const [first = 0, last = 0] = [weekdays[0], weekdays.at(-1)];
  return weekdays.length > 2 && last - first + 1 === weekdays.length ? `${first}-${last}` : weekdays.join();
}
