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

export function nextDue(after: number, { cron, timezone, except }: Schedule): number {
  const times = CronExpressionParser.parse(cron, { currentDate: after, tz: timezone });
  const isHourly = times.fields.hour.values.length === 24;
  for (;;) {
    const due = DateTime.fromMillis(times.next().getTime(), { ...UTC, zone: timezone });
    if (!except.includes(due.toISODate() ?? '') && (isHourly || !isRepeat(due))) return due.toMillis();
  }
}

/** When clocks go back, an hour comes twice. A job that is set for a time in it runs once. */
function isRepeat(time: DateTime): boolean {
  return time.getPossibleOffsets().some((other) => other.toMillis() < time.toMillis());
}
