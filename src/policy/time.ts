import ms from 'ms';
import { loadCalendar } from '../deferred/index.cjs';
import { UsageError } from '../findings/usage-error.js';
import { MINUTE } from '../findings/wording.js';

/** Naming a locale spares luxon a slow first call to Intl, and keeps results the same everywhere. */
export const UTC = { zone: 'utc', locale: 'en-US' } as const;

/** `48h`, `48 hours`, `PT48H`, or dbt's `{count: 48, period: hour}`. */
export type WrittenDuration = string | number | { count: number; period: string };

const DBT_DURATION = /^\{\s*"?count"?\s*:\s*([\d.]+)\s*,\s*"?period"?\s*:\s*"?(\w+)"?\s*\}$/i;

export function parseDuration(written: WrittenDuration, { allowZero = false } = {}): number {
  const text = typeof written === 'object' ? `${written.count} ${written.period}` : String(written).trim();
  if (/^[\d.]+$/.test(text)) throw new UsageError(`${text} needs a unit, as in ${text}h or ${text}d.`);
  const length = lengthOf(text.replace(DBT_DURATION, '$1 $2'));
  if (!Number.isFinite(length)) throw new UsageError(`"${text}" is not a duration. Write it like 90m, 48h, 3d or 2w.`);
  if (length < 0 || (length === 0 && !allowZero)) throw new UsageError(`"${text}" must be longer than zero.`);
  return length;
}

function lengthOf(text: string): number {
  if (/^p/i.test(text)) return loadCalendar().Duration.fromISO(text.toUpperCase(), UTC).toMillis();
  // Reports write `1d 12h`, so people copy that into policies.
  const parts = text.split(/(?<=[a-z])\s*(?=\d)/i);
  return parts.reduce((sum, part) => sum + (/[a-z]$/i.test(part) ? ms(part as ms.StringValue) : NaN), 0);
}

const ISO_INSTANT =
  /^(\d{4})(-?)(\d\d)\2(\d\d)(?:(?:T| +)(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(?:Z|UTC|GMT|([+-]\d\d)(?::?(\d\d))?)?)?$/i;

/** An ISO 8601 date or timestamp, with `T` or a space, extended or compact. Without a zone it is UTC. */
export function parseInstant(text: string): number | undefined {
  const parts = ISO_INSTANT.exec(text.trim());
  if (!parts) return undefined;
  const [, year = '', , month = '', day = '', hour = '00', minute = '00', second = '00', fraction = '0'] = parts;
  const zone = `${parts[9] ?? '+00'}:${parts[10] ?? '00'}`;
  const instant = Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.slice(0, 3)}${zone}`);
  // Date.parse takes 30 February for a day in March.
  const isRealDay = Number(day) <= new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
  return isRealDay && !Number.isNaN(instant) ? instant : undefined;
}

export function requireInstant(text: string): number {
  const instant = parseInstant(text);
  if (instant === undefined)
    throw new UsageError(`"${text}" is not a date. Write it like 2026-05-17 or 2026-05-17T08:00:00Z.`);
  return instant;
}

/** Clocks differ. A date further ahead than this is wrong, and would keep data fresh for as long as it lies ahead. */
export const CLOCK_TOLERANCE = 15 * MINUTE;
