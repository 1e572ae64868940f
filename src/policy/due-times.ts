import { CronExpressionParser } from 'cron-parser';
import { DateTime } from 'luxon';
import { memoised } from '../util/once.js';
import type { Schedule } from './policy.js';

type Timetable = Pick<Schedule, 'cron' | 'timezone' | 'except'>;

export function createSchedule(timetable: Timetable, grace: number): Schedule {
  const parsable = { ...timetable, cron: withoutOverlaps(timetable.cron) };
  return { ...timetable, grace, nextDue: (after) => nextDue(after, parsable) };
}

const CRON_FIELDS = ['minute', 'hour', 'dayOfMonth', 'month', 'dayOfWeek'] as const;

/** Cron takes a value that a list gives twice, as in `0-6,6-12`. The parser refuses it, so each list is spelled out. */
export function withoutOverlaps(cron: string): string {
  const spellOut = (list: string, at: number) => {
    const field = CRON_FIELDS[at];
    if (!field || !list.includes(',') || list.includes('#')) return list;
    const values = list.split(',').flatMap((item) => {
      const alone = CRON_FIELDS.map((other) => (other === field ? item || ',' : '*')).join(' ');
      return [...CronExpressionParser.parse(alone).fields[field].values];
    });
    // Sunday is both 0 and 7.
    return [...new Set(values.map((value) => (field === 'dayOfWeek' && value === 7 ? 0 : value)))].join();
  };
  return cron.split(/\s+/).map(spellOut).join(' ');
}

/** For each day that a schedule leaves out, the first due time after it, once that is known. */
const resumptionsOf = memoised(
  ({ except }: Timetable) => new Map<string, number | undefined>(except.map((day) => [day, undefined])),
  new WeakMap(),
);

export function nextDue(after: number, schedule: Timetable): number {
  const { cron, timezone } = schedule;
  const resumesAt = resumptionsOf(schedule);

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
