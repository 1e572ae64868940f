// Dates that one name does not settle. 06-09-2026 is in June or in September, and 260609 may be an id.
import { DAY } from '../util/time.js';
import { COUNTER_TOLERANCE, dateOf, MONTH_NAME, monthNamed, YEAR, type Dated } from './dated.js';

/** One way to take some of a name's numbers for a date. */
export interface Reading {
  pattern: RegExp;
  /** What its parts are: the year, the month, the day, or the day of the year as `j`. */
  order: string;
  tolerance: Dated['tolerance'];
}

/** A file for a month is written until that ends, and one for a day may be completed as late. */
const A_LONG_MONTH = 35 * DAY;
const RECENT = 2 * 365 * DAY;

const TIME = String.raw`(?:\d{4}|\d{6})?`;
const apart = (year: string) => ['-', '_', '\\.'].map((sign) => String.raw`(\d\d?)${sign}(\d\d?)${sign}(${year})`);

/** The more usual order comes first. */
const READINGS = [
  ...readings([...apart(YEAR), String.raw`(\d\d)(\d\d)(20[23]\d)${TIME}`], 'dmy mdy'),
  ...readings([...apart('\\d\\d'), String.raw`(\d\d)(\d\d)(\d\d)${TIME}`], 'ymd dmy mdy', A_LONG_MONTH),
  ...readings([String.raw`(\d\d?)[-_. ]?(${MONTH_NAME})[-_. ]?(\d\d)`], 'dmy ymd', A_LONG_MONTH),
  ...readings([String.raw`(?<![a-z])(${MONTH_NAME})[-_. ]?(\d\d?)[-_. ](\d\d)`], 'mdy', A_LONG_MONTH),
  ...readings([String.raw`(\d\d)[-_.](${YEAR})`], 'my', A_LONG_MONTH),
  ...readings([String.raw`(${YEAR})[-_./]?(\d{3})`], 'yj', COUNTER_TOLERANCE),
];
const ANY = new RegExp([...new Set(READINGS.map(({ pattern }) => pattern.source))].join('|'), 'i');

function readings(sources: string[], orders: string, tolerance?: number): Reading[] {
  return sources.flatMap((source) => {
    const pattern = new RegExp(String.raw`(?<!\d|${YEAR}[-_.])${source}(?!\d)`, 'gi');
    return orders.split(' ').map((order) => ({ pattern, order, tolerance }));
  });
}

export function mayHaveUnclearDate(path: string): boolean {
  return ANY.test(path);
}

/** By its name alone. */
export function mayBeDated(path: string): boolean {
  return dateOf(path) !== undefined || mayHaveUnclearDate(path);
}

/** The one that makes recent dates of most names in a run, and then the one that puts them closest to today. */
export function bestReading(run: [string, ...string[]], now: number): Reading | undefined {
  const fits = READINGS.filter((reading) => isOpenTo(run[0], reading)).flatMap((reading) => {
    const all = run.map((path) => timeOf(path, reading)).filter((time) => !Number.isNaN(time));
    const recent = all.filter((time) => time >= now - RECENT && time <= now + A_LONG_MONTH);
    if (all.length * 2 <= run.length || (reading.tolerance && recent.length === 0)) return [];
    const times = (recent.length > 0 ? recent : all).sort((a, b) => a - b);
    const [oldest = 0, newest = 0] = [times[0], times.at(-1)];
    return { reading, all: all.length, recent: recent.length, distance: newest - oldest + 2 * Math.abs(now - newest) };
  });
  return fits.sort((a, b) => b.recent - a.recent || b.all - a.all || a.distance - b.distance)[0]?.reading;
}

export function dateBy(path: string, reading: Reading): Dated | undefined {
  const time = timeOf(path, reading);
  if (Number.isNaN(time)) return dateOf(path);
  const clear = new Date(time).toISOString().slice(0, reading.order === 'my' ? 7 : 10);
  const [written = ''] = path.match(reading.pattern) ?? [];
  const dated = dateOf(path.replaceAll(written, written.includes('/') ? clear.replace('-', '/') : clear));
  return dated && { ...dated, tolerance: reading.tolerance };
}

/** Within or beside a clear date, the numbers are a time of day or an id. */
function isOpenTo(path: string, { pattern, tolerance }: Reading): boolean {
  const at = path.search(pattern);
  if (at < 0) return false;
  const start = path.lastIndexOf('/', at) + 1;
  const own = dateOf(tolerance ? path.slice(start) : path.slice(start).replace(pattern, '*'));
  return (own?.period ?? 'year') === 'year' && dateOf(path.slice(0, start))?.period !== 'day';
}

/** NaN if there is no such day, or it is not in the year that a folder above it names. */
function timeOf(path: string, { pattern, order }: Reading): number {
  const [found] = path.matchAll(pattern);
  const [year, month, day = '1', dayOfYear] = ['y', 'm', 'd', 'j'].map((part) =>
    order.includes(part) ? found?.[order.indexOf(part) + 1] : undefined,
  );
  if (year === undefined || year.length < 2) return NaN;
  const monthIndex = month ? (Number(month) || monthNamed(month)) - 1 : 0;
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), monthIndex, Number(dayOfYear ?? day)));
  const isReal = dayOfYear ? date.getUTCFullYear() === Number(year) : date.getUTCMonth() === monthIndex;
  const above = dateOf(path.slice(0, found?.index));
  return isReal && new Date(above?.time ?? date).getUTCFullYear() === date.getUTCFullYear() ? date.getTime() : NaN;
}
