import { CronExpressionParser } from 'cron-parser';
import { IANAZone } from 'luxon';
import type { WrittenFacet } from '../../schemas/written-policy.generated.js';
import { HOUR } from '../../util/time.js';
import { toList } from '../../util/values.js';
import type { Cursor } from '../cursor.js';
import { createSchedule, withoutOverlaps } from '../due-times.js';
import type { Schedule } from '../policy.js';

type WrittenSchedule = NonNullable<Extract<WrittenFacet, { paths: unknown }>['schedule']>;

const DEFAULT_GRACE = 6 * HOUR;

export function readSchedule({ cron, timezone = 'UTC', grace, except }: WrittenSchedule, here: Cursor): Schedule {
  if (timezone !== 'UTC' && !IANAZone.isValidZone(timezone)) {
    here.at('timezone').refuse(`"${timezone}" is not a time zone. Use an IANA name, such as America/New_York.`);
  }
  // The parser would pad a short line, read a sixth field as seconds, and pick H at random.
  if (!/^(@\w+|(\S+\s+){4}\S+)$/.test(cron.trim()) || /\bH\b/.test(cron)) {
    here.at('cron').refuse(`"${cron}" is not a cron line of five fields: minute, hour, day, month and weekday.`);
  }
  try {
    CronExpressionParser.parse(withoutOverlaps(cron.trim()), { tz: timezone }).next();
  } catch (error) {
    here.at('cron').refuse(`"${cron}" is not a valid cron line: ${(error as Error).message}.`);
  }
  const graceMs = here.at('grace').duration(grace, { allowZero: true }) ?? DEFAULT_GRACE;
  const days = toList(except).map((day, index) => here.at('except', index).day(day));
  return createSchedule({ cron: cron.trim(), timezone, except: days }, graceMs);
}
