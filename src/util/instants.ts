import { parseInstant } from './iso.js';

/** A date such as 03/04/2026, read both ways. The way that is impossible is NaN. */
export interface TwoReadings {
  dayFirst: number;
  monthFirst: number;
}

export type DateOrder = keyof TwoReadings;

const CLOCK =
  /(?:T|:|,? +(?:at )?)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:Z|UTC|GMT)?([+-]\d\d(?::?\d\d)?)?/i;
/** JavaScript and Go follow a zone's offset with its name. */
const ZONE_NAME = /(?<=[+-]\d{4}) (\(.*\)|[A-Z]{3,5})$/;
const NAMED_MONTHS = [
  /^(?<day>\d\d?) (?<month>[a-z]+) (?<year>\d{4})$/i,
  /^(?<month>[a-z]+) (?:(?<day>\d\d?) )?(?<year>\d{4})$/i,
  /^(?<year>\d{4}) (?<month>[a-z]+) (?<day>\d\d?)$/i,
];
const MONTHS = 'january february march april may june july august september october november december'.split(' ');

/** A record's timestamp, in any common spelling. Without a zone it is UTC; a month or a year is its first instant. */
export function readInstant(value: unknown, order?: DateOrder): number | TwoReadings | undefined {
  if (typeof value === 'number') return fromNumber(value);
  if (typeof value !== 'string') return undefined;
  const text = value.trim();
  return /^\d+(\.\d+)?$/.test(text) ? fromNumber(Number(text)) : (parseInstant(text) ?? fromSpelling(text, order));
}

/** Each unit of epoch time has a range of its own for the years 1973 to 5138, so the size tells them apart. */
function fromNumber(value: number): number | undefined {
  const digits = String(value);
  if (/^[12]\d{3}$/.test(digits)) return Date.UTC(value, 0);
  // As epoch time, 202606101000 would be in 1976.
  if (/^(?:19|20)\d{6}(\d{4}|\d{6})?$/.test(digits)) return parseInstant(digits.replace(/(?<=^\d{8})(?=\d)/, 'T'));
  const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => value >= 1e8 * unit && value < 1e11 * unit);
  return perSecond && Math.round((value * 1000) / perSecond);
}

function fromSpelling(whole: string, order?: DateOrder): number | TwoReadings | undefined {
  if (whole.length > 100) return undefined;
  const text = whole.replace(ZONE_NAME, '');
  const [clock = '', hour = '0', minute = '00', second = '00', half, zone = ''] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const pad = (part: string | number) => String(part).padStart(2, '0');
  const at = (year: string | number, month: string | number, day: string | number) =>
    parseInstant(`${year}-${pad(month)}-${pad(day)}T${pad(hours)}:${minute}:${second}${zone}`);
  // C's asctime puts the clock before the year.
  const date = text.replace(clock, /\s$/.test(clock) ? ' ' : '');

  const [, year, month, day = '1'] = /^(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?$/.exec(date) ?? [];
  if (year && month) return at(year, month, day);

  const [, first, middle, last] = /^(\d\d?)(?:[-/]|\. ?)(\d\d?)(?:[-/]|\. ?)(\d{4})$/.exec(date) ?? [];
  if (first && middle && last) {
    const [dayFirst, monthFirst] = [at(last, middle, first), at(last, first, middle)];
    // The countries that write dates with dots all put the day first.
    const known = order ?? (date.includes('.') ? 'dayFirst' : undefined);
    if (known) return { dayFirst, monthFirst }[known];
    return dayFirst === monthFirst ? dayFirst : { dayFirst: dayFirst ?? NaN, monthFirst: monthFirst ?? NaN };
  }

  const words = date
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)\w*,? /i, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b/i, '')
    .replace(/\bsept\b/i, 'Sep')
    .replace(/[-/.,\s]+/g, ' ');
  const named = NAMED_MONTHS.map((pattern) => pattern.exec(words)?.groups).find(Boolean);
  const name = named?.month?.toLowerCase();
  const index = MONTHS.findIndex((full) => name === full || name === full.slice(0, 3));
  return named?.year && index >= 0 ? at(named.year, index + 1, named.day ?? 1) : undefined;
}
