import { CronExpressionParser } from 'cron-parser';
import { IANAZone } from 'luxon';
import { HOUR } from '../../util/time.js';
import { toList } from '../../util/values.js';
import { DATE_PLACEHOLDER, type Cursor } from '../cursor.js';
import type { Facet, Schedule } from '../policy.js';
import type { Texts, WrittenFacet, WrittenSchedule } from '../written.js';
import { readRecordRules } from './record-rules.js';

const DEFAULT_GRACE = 6 * HOUR;

export function readFacet(name: string, entry: Texts | WrittenFacet, here: Cursor): Facet {
  const written = typeof entry === 'string' || Array.isArray(entry) ? { paths: entry } : entry;
  const maxAge = here.at('max-age').duration(written['max-age']);
  const warnAge = here.at('warn-age').duration(written['warn-age']);
  if (written.schedule && maxAge) here.at('schedule').refuse('Give a schedule or a max-age, not both.');
  if (warnAge && maxAge && warnAge >= maxAge) here.at('warn-age').refuse('It must be shorter than max-age.');

  const paths = here.paths(written.paths);
  const exclude = here.paths(written.exclude);
  if ([...paths, ...exclude].some((path) => path.startsWith('!'))) {
    here.at('paths').refuse('A path cannot start with "!". List what to leave out under exclude, without it.');
  }
  const rules = written.records ?? true;
  return {
    name,
    placeOf: here.placeOf,
    paths,
    dated: toList(written.paths).some((path) => path.match(DATE_PLACEHOLDER)),
    exclude,
    each: written.each ?? false,
    maxAge,
    warnAge,
    schedule: written.schedule && readSchedule(written.schedule, here.at('schedule')),
    heartbeat: written.heartbeat,
    ignoreFields: toList(written['ignore-fields']),
    ignoreLines: toList(written['ignore-lines']).map((text, index) =>
      readPattern(text, here.at('ignore-lines', index)),
    ),
    owner: written.owner,
    optional: written.optional ?? false,
    uncommitted: written.uncommitted,
    records: rules && readRecordRules(rules === true ? {} : rules, here.at('records')),
  };
}

function readPattern(text: string, here: Cursor): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    return here.refuse(`${(error as Error).message}.`);
  }
}

function readSchedule({ cron, timezone = 'UTC', grace, except }: WrittenSchedule, here: Cursor): Schedule {
  if (timezone !== 'UTC' && !IANAZone.isValidZone(timezone)) {
    here.at('timezone').refuse(`"${timezone}" is not a time zone. Use an IANA name, such as America/New_York.`);
  }
  // The parser would pad a short line, read a sixth field as seconds, and pick H at random.
  if (!/^(@\w+|(\S+\s+){4}\S+)$/.test(cron.trim()) || /\bH\b/.test(cron)) {
    here.at('cron').refuse(`"${cron}" is not a cron line of five fields: minute, hour, day, month and weekday.`);
  }
  try {
    CronExpressionParser.parse(cron.trim(), { tz: timezone }).next();
  } catch (error) {
    here.at('cron').refuse(`"${cron}" is not a valid cron line: ${(error as Error).message}.`);
  }
  return {
    cron: cron.trim(),
    timezone,
    grace: here.at('grace').duration(grace, { allowZero: true }) ?? DEFAULT_GRACE,
    except: toList(except).map((day, index) => here.at('except', index).day(day)),
  };
}
