import { CronExpressionParser } from 'cron-parser';
import { DateTime } from 'luxon';
import type { Schedule } from './policy.js';

type Timetable = Pick<Schedule, 'cron' | 'timezone' | 'except'>;

export function createSchedule(timetable: Timetable, grace: number): Schedule {
  return { ...timetable, grace, nextDue: (after) => nextDue(after, timetable) };
}

/** For each day that a schedule leaves out, the first due time after it, once that is known. */
const resumptions = new WeakMap<Timetable, Map<string, number | undefined>>();

export function nextDue(after: number, schedule: Timetable): number {
  const { cron, timezone, except } = schedule;
  const resumesAt =
    resumptions.get(schedule) ?? new Map<string, number | undefined>(except.map((day) => [day, undefined]));
  resumptions.set(schedule, resumesAt);

  const times = CronExpressionParser.parse(cron, { currentDate: after, tz: timezone });
  const isHourly = times.fields.hour.values.length === 24;
  const skipped: string[] = [];
  let found: number | undefined;
  while (found === undefined) {
    // Naming a locale spares luxon a slow first call to Intl.
    const due = DateTime.fromMillis(times.next().getTime(), { zone: timezone, locale: 'en-US' });
    const day = due.toISODate() ?? '';
    if (resumesAt.has(day)) {
      skipped.push(day);
      found = resumesAt.get(day);
      times.reset(new Date(Math.max(due.toMillis(), due.endOf('day').toMillis() - 999)));
    } else if (isHourly || !isRepeat(due)) found = due.toMillis();
  }
  for (const day of skipped) resumesAt.set(day, found);
  return found;
}

/** When clocks go back, an hour comes twice. A job that is set for a time in it runs once. */
function isRepeat(time: DateTime): boolean {
  return time.getPossibleOffsets().some((other) => other.toMillis() < time.toMillis());
}
