import { CronExpressionParser } from 'cron-parser';
import { DateTime } from 'luxon';
import type { Schedule } from '../../policy/policy.js';
import { UTC } from '../../util/time.js';

/**
 * The last instant at which data that changed at `changedAt` is fresh. It depends on the change alone, never on the
 * clock, so a missed delivery stays missed until the data changes.
 */
export function deadlineAfter(changedAt: number, rule: Schedule | number): number {
  return typeof rule === 'number' ? changedAt + rule : nextDue(changedAt, rule) + rule.grace;
}

/** For each day that a schedule leaves out, the first due time after it, once that is known. */
const resumptions = new WeakMap<Schedule, Map<string, number | undefined>>();

export function nextDue(after: number, schedule: Schedule): number {
  const { cron, timezone, except } = schedule;
  const resumesAt =
    resumptions.get(schedule) ?? new Map<string, number | undefined>(except.map((day) => [day, undefined]));
  resumptions.set(schedule, resumesAt);

  const times = CronExpressionParser.parse(cron, { currentDate: after, tz: timezone });
  const isHourly = times.fields.hour.values.length === 24;
  const skipped: string[] = [];
  let found: number | undefined;
  while (found === undefined) {
    const due = DateTime.fromMillis(times.next().getTime(), { ...UTC, zone: timezone });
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
