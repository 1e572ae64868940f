import { nextDue } from '../../age/deadline.js';
import { DAY, HOUR } from '../../findings/wording.js';
import type { Schedule } from '../../policy/policy.js';

const WEEK = 7 * DAY;
const FEWEST_WEEKS = 4;
/** A feed is due this long before it usually comes, since data that comes before its due time does not count for it. */
const HEAD_START = 2;
const QUIET_HOURS = 8;

/**
 * A schedule, if deliveries plainly keep to certain days of the week and a schedule would notice a freeze clearly
 * sooner than the band. Gaps above `ceiling` are outages, and say nothing about the rhythm.
 */
export function findSchedule(deliveries: number[], ceiling: number, band: number): Schedule | undefined {
  const steps = deliveries
    .slice(1)
    .map((to, index) => ({ from: deliveries[index] ?? to, to }))
    .filter(({ from, to }) => to - from <= ceiling);
  const weeks = steps.reduce((sum, { from, to }) => sum + to - from, 0) / WEEK;
  const hour = dueHour(deliveries);
  if (weeks < FEWEST_WEEKS || hour === undefined) return undefined;

  const days = new Set(steps.map(({ to }) => Math.floor((to - hour * HOUR) / DAY)));
  const shares = [0, 1, 2, 3, 4, 5, 6].map(
    (weekday) => [...days].filter((day) => new Date(day * DAY).getUTCDay() === weekday).length / weeks,
  );
  const weekdays = shares.flatMap((share, weekday) => (share >= 0.75 ? [weekday] : []));
  const isPlain = shares.every((share) => share >= 0.75 || share <= 0.15);
  if (!isPlain || weekdays.length === 0 || weekdays.length === 7) return undefined;

  const draft = { cron: `0 ${hour} * * ${asCronList(weekdays)}`, timezone: 'UTC', grace: 0, except: [] };
  const waits = steps.map(({ from, to }) => ({
    untilDue: nextDue(from, draft) - from,
    lateness: to - nextDue(from, draft),
  }));
  const latest = waits.reduce((worst, { lateness }) => Math.max(worst, lateness), 0);
  // A weekly feed that has ever slipped by a day will one day slip by a week, and is better served by its band.
  if (weekdays.length === 1 && (latest > DAY || weeks < 12)) return undefined;
  const grace = Math.ceil(Math.max(latest * 1.25, weekdays.length === 1 ? 2 * DAY : 12 * HOUR) / HOUR) * HOUR;
  const usualWait = waits.reduce((sum, { untilDue }) => sum + untilDue, 0) / waits.length + grace;
  return usualWait < band * 0.8 ? { ...draft, grace } : undefined;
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
