import { DAY, HOUR, MINUTE } from '../findings/wording.js';

const PLAIN_ISO =
  /^[12]\d{3}-\d\d-\d\d(?:[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3,9})?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)?)?$/;
const DATE_LENGTH = 10;
const ZERO = 0x30;
/** In days since 1970. A call to Date.UTC for each record would cost as much as all the rest. */
const MONTH_STARTS = new Map<number, number>();

/**
 * The spelling that nearly all timestamps have, read many times faster than a date library reads it. Anything else is
 * undefined. Date.parse will not do: it rolls 30 February over, and takes a time without a zone for local.
 */
export function readPlainIso(text: string): number | undefined {
  if (!PLAIN_ISO.test(text)) return undefined;
  const midnight = startOfDay(digits(text, 0, 4), digits(text, 5, 2), digits(text, 8, 2));
  if (midnight === undefined || text.length === DATE_LENGTH) return midnight;
  const clock = digits(text, 11, 2) * HOUR + digits(text, 14, 2) * MINUTE + digits(text, 17, 2) * 1000;
  return midnight + clock + (text[19] === '.' ? digits(text, 20, 3) : 0) - offsetOf(text);
}

function startOfDay(year: number, month: number, day: number): number | undefined {
  if (month < 1 || month > 12 || day < 1) return undefined;
  const days = daysBefore(year, month) + day - 1;
  return day <= 28 || days < daysBefore(year, month + 1) ? days * DAY : undefined;
}

function daysBefore(year: number, month: number): number {
  const key = year * 12 + month;
  let days = MONTH_STARTS.get(key);
  if (days === undefined) MONTH_STARTS.set(key, (days = Date.UTC(year, month - 1) / DAY));
  return days;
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
