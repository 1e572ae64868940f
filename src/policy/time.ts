import ms from 'ms';
import { UsageError } from '../findings/usage-error.js';
import type { WrittenDuration } from '../schemas/written-policy.generated.js';
import { parseInstant } from '../util/iso.js';
import { sum } from '../util/statistics.js';
import { DAY, HOUR, MINUTE } from '../util/time.js';

const DBT_DURATION = /^\{\s*"?count"?\s*:\s*([\d.]+)\s*,\s*"?period"?\s*:\s*"?(\w+)"?\s*\}$/i;
const ISO_DURATION =
  /^P(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$/i;
const ISO_UNITS = [365 * DAY, 30 * DAY, 7 * DAY, DAY, HOUR, MINUTE, 1000];

/** `48h`, `48 hours`, `PT48H`, or dbt's `{count: 48, period: hour}`. */
export function parseDuration(written: WrittenDuration, { allowZero = false } = {}): number {
  const text = typeof written === 'object' ? `${written.count} ${written.period}` : String(written).trim();
  if (/^[\d.]+$/.test(text)) throw new UsageError(`${text} needs a unit, as in ${text}h or ${text}d.`);
  const length = lengthOf(text.replace(DBT_DURATION, '$1 $2'));
  if (!Number.isFinite(length)) throw new UsageError(`"${text}" is not a duration. Write it like 90m, 48h, 3d or 2w.`);
  if (length < 0 || (length === 0 && !allowZero)) throw new UsageError(`"${text}" must be longer than zero.`);
  return length;
}

/** How old data may be: a duration, or whatever its history shows. */
export type MaxAge = number | 'auto';

export function parseMaxAge(written: WrittenDuration): MaxAge {
  return typeof written === 'string' && written.trim().toLowerCase() === 'auto' ? 'auto' : parseDuration(written);
}

function lengthOf(text: string): number {
  const iso = ISO_DURATION.exec(text.replace(',', '.'));
  if (iso && /\d/.test(text)) return sum(ISO_UNITS.map((unit, index) => unit * Number(iso[index + 1] ?? 0)));
  // Reports write `1d 12h`, so people copy that into policies.
  const parts = text.split(/(?<=[a-z])\s*(?=\d)/i);
  return sum(parts.map((part) => (/[a-z]$/i.test(part) ? ms(part as ms.StringValue) : NaN)));
}

export function requireInstant(text: string): number {
  const instant = parseInstant(text);
  if (instant === undefined)
    throw new UsageError(`"${text}" is not a date. Write it like 2026-05-17 or 2026-05-17T08:00:00Z.`);
  return instant;
}

/** The start of some history: a date, or a duration before now. */
export function parseSince(text: string, now: number): number {
  try {
    return Math.max(0, parseInstant(text) ?? now - parseDuration(text));
  } catch {
    const reason = `since: "${text}" is neither a date, such as 2026-01-31, nor a duration, such as 30d.`;
    throw new UsageError(reason, { input: 'since' });
  }
}

/** Clocks differ. A date further ahead than this is wrong, and would keep data fresh for as long as it lies ahead. */
export const CLOCK_TOLERANCE = 15 * MINUTE;
