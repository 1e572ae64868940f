// Dates that one name does not settle. 06-09-2026 is in June or in September, and 260609 may be an id.
import { groupBy } from '../util/collections.js';
import { DAY } from '../util/time.js';
import { dateOf, MONTH_NAME, monthNamed, patternOf, YEAR, type Dated } from './dated.js';

export type DateReader = (path: string) => Dated | undefined;

interface Spelling {
  pattern: RegExp;
  /** What its parts may be, the more usual first: the year, the month, the day, or the day of the year as `j`. */
  orders: string[];
  /** Whether it is a date, whichever it is. */
  isSure?: boolean;
}

interface Reading {
  pattern: RegExp;
  order: string;
}

const spelled = (source: string) => new RegExp(String.raw`(?<!\d)${source}(?!\d)`, 'i');

const SPELLINGS: Spelling[] = [
  { pattern: spelled(String.raw`(\d\d?)[-_.](\d\d?)[-_.](${YEAR})`), orders: ['dmy', 'mdy'], isSure: true },
  { pattern: spelled(String.raw`(\d\d)(\d\d)(20[23]\d)`), orders: ['dmy', 'mdy'], isSure: true },
  { pattern: spelled(String.raw`(${YEAR})[-_.]?(\d{3})`), orders: ['yj'] },
  { pattern: spelled(String.raw`(\d\d?)[-_.](\d\d?)[-_.](\d\d)`), orders: ['ymd', 'dmy', 'mdy'] },
  { pattern: spelled(String.raw`(\d\d)(\d\d)(\d\d)`), orders: ['ymd', 'dmy', 'mdy'] },
  { pattern: spelled(String.raw`(\d\d?)[-_. ]?(${MONTH_NAME})[-_. ]?(\d\d)`), orders: ['dmy', 'ymd'] },
];

/** Numbers are taken for dates only if they lie this close together on average, and end this near to today. */
const WIDEST_GAP = 35 * DAY;
const NEWEST = { before: 3 * 365 * DAY, after: 365 * DAY };

/** Reads the dates in names, and settles the unclear ones by the other names of the same run. */
export function datesAmong(paths: string[], now: number): DateReader {
  const readings = new Map<string, Reading>();
  for (const run of groupBy(paths.filter(spellingOf), patternOf)) {
    const reading = bestReading(run, now);
    if (reading) readings.set(patternOf(run[0]), reading);
  }
  if (readings.size === 0) return dateOf;
  return (path) => {
    const reading = readings.get(patternOf(path));
    const time = reading && timeOf(path, reading);
    return dateOf(reading && time ? path.replace(reading.pattern, new Date(time).toISOString().slice(0, 10)) : path);
  };
}

function spellingOf(path: string): Spelling | undefined {
  const spelling = SPELLINGS.find(({ pattern }) => pattern.test(path));
  if (!spelling) return undefined;
  // Within or beside a clear date, the numbers are a time of day or an id.
  const start = path.lastIndexOf('/', path.search(spelling.pattern)) + 1;
  const own = dateOf(spelling.isSure ? path.slice(start).replace(spelling.pattern, '*') : path.slice(start));
  return (own?.period ?? 'year') === 'year' && dateOf(path.slice(0, start))?.period !== 'day' ? spelling : undefined;
}

/** The order in which every name is a date, and the dates lie closest to each other and to today. */
function bestReading(run: [string, ...string[]], now: number): Reading | undefined {
  const { pattern, orders, isSure } = spellingOf(run[0]) as Spelling;
  const fits = orders.flatMap((order) => {
    const times = [...new Set(run.map((path) => timeOf(path, { pattern, order })))].sort((a, b) => a - b);
    if (times.includes(NaN)) return [];
    const newest = times.at(-1) as number;
    const [span, age] = [newest - (times[0] as number), now - newest];
    const isLikely = span <= WIDEST_GAP * (times.length - 1) && age <= NEWEST.before && -age <= NEWEST.after;
    return isSure || isLikely ? { pattern, order, distance: span + 2 * Math.abs(age) } : [];
  });
  return fits.sort((a, b) => a.distance - b.distance)[0];
}

/** NaN if there is no such day, or it is not in the year that a folder above it names. */
function timeOf(path: string, { pattern, order }: Reading): number {
  const parts = pattern.exec(path)?.slice(1) ?? [];
  const [year, month, day, dayOfYear] = ['y', 'm', 'd', 'j'].map((name) => parts[order.indexOf(name)]);
  if (year === undefined || year.length < 2) return NaN;
  const monthIndex = month ? (Number(month) || monthNamed(month)) - 1 : 0;
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(day ?? dayOfYear)));
  const isReal = dayOfYear ? date.getUTCFullYear() === Number(year) : date.getUTCMonth() === monthIndex;
  const above = dateOf(path.slice(0, path.search(pattern)));
  return isReal && new Date(above?.time ?? date).getUTCFullYear() === date.getUTCFullYear() ? date.getTime() : NaN;
}
