import { DAY, HOUR, MINUTE } from './time.js';

/** The spelling that nearly all timestamps have. It is read by position, many times faster than a date library can. */
const PLAIN =
  /^\d{4}-\d\d-\d\d(?:[T ](?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d|24:00:00)(?:\.\d{3,9})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;
const ANY_SPELLING =
  /^(\d{4})(-?)(\d\d)\2(\d\d)(?:(?:T| +)(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d+))?)?)? ?(?:Z|UTC|GMT|([+-]\d\d)(?::?(\d\d))?)?)?$/i;
const DATE_LENGTH = 10;
const SECONDS_IN_UTC = '2026-06-01T06:00:00Z'.length;
const ZERO = 0x30;

/** In days, since 1970. */
interface Month {
  start: number;
  length: number;
}

/** Asking Date for each record would cost as much as all the rest. */
const MONTHS = new Map<number, Month>();

/**
 * An ISO 8601 date or timestamp, with `T` or a space, extended or compact. Without a zone it is UTC. Date.parse will
 * not do: it rolls 30 February over, and takes a time without a zone for local.
 */
export function parseInstant(written: string): number | undefined {
  const text = PLAIN.test(written) ? written : inPlainSpelling(written);
  if (text === undefined) return undefined;
  const day = dayNumber(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2));
  if (day === undefined || text.length === DATE_LENGTH) return day && day * DAY;
  const seconds = digits(text, 11, 2) * 3600 + digits(text, 14, 2) * 60 + digits(text, 17, 2);
  const time = day * DAY + seconds * 1000;
  return text.length <= SECONDS_IN_UTC ? time : time + (text[19] === '.' ? digits(text, 20, 3) : 0) - offsetOf(text);
}

function inPlainSpelling(written: string): string | undefined {
  const parts = ANY_SPELLING.exec(written.trim());
  if (!parts) return undefined;
  const [, year = '', , month = '', day = '', hour = '00', minute = '00', second = '00', fraction = ''] = parts;
  const zone = `${parts[9] ?? '+00'}:${parts[10] ?? '00'}`;
  const text = `${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction.padEnd(3, '0').slice(0, 3)}${zone}`;
  return PLAIN.test(text) ? text : undefined;
}

function dayNumber(year: number, month: number, day: number): number | undefined {
  if (month < 1 || month > 12) return undefined;
  const { start, length } = monthOf(year * 12 + month - 1);
  return day >= 1 && day <= length ? start + day - 1 : undefined;
}

function monthOf(months: number): Month {
  let month = MONTHS.get(months);
  if (!month) MONTHS.set(months, (month = measureMonth(months)));
  return month;
}

function measureMonth(months: number): Month {
  const startOf = (count: number) => new Date(0).setUTCFullYear(0, count) / DAY;
  return { start: startOf(months), length: startOf(months + 1) - startOf(months) };
}

function offsetOf(text: string): number {
  const at = text.length - 6;
  if (text[at] !== '+' && text[at] !== '-') return 0;
  return (text[at] === '+' ? 1 : -1) * (digits(text, at + 1, 2) * HOUR + digits(text, at + 4, 2) * MINUTE);
}

function digits(text: string, start: number, length: number): number {
  let value = 0;
  for (let index = start; index < start + length; index++) value = value * 10 + text.charCodeAt(index) - ZERO;
  return value;
}
