import { Duration } from 'luxon';
import ms from 'ms';
import { UsageError } from '../findings/usage-error.js';
import { parseInstant } from '../util/iso.js';
import { MINUTE, UTC } from '../util/time.js';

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
  if (/^p/i.test(text)) return Duration.fromISO(text.toUpperCase(), UTC).toMillis();
  // Reports write `1d 12h`, so people copy that into policies.
  const parts = text.split(/(?<=[a-z])\s*(?=\d)/i);
  return parts.reduce((sum, part) => sum + (/[a-z]$/i.test(part) ? ms(part as ms.StringValue) : NaN), 0);
}

export function requireInstant(text: string): number {
  const instant = parseInstant(text);
  if (instant === undefined)
    throw new UsageError(`"${text}" is not a date. Write it like 2026-05-17 or 2026-05-17T08:00:00Z.`);
  return instant;
}

/** Clocks differ. A date further ahead than this is wrong, and would keep data fresh for as long as it lies ahead. */
export const CLOCK_TOLERANCE = 15 * MINUTE;
