// Dates that one name does not settle. 06-09-2026 is in June or in September, and 260609 may be an id.
import { filterMap } from '../util/collections.js';
import { DAY } from '../util/time.js';
import { dateOf, isOfItsTime, MONTH_NAME, monthNamed, TOLERANCES, YEAR, type Dated } from './dated.js';
import type { RunTest } from './run-history.js';

/** One way to take some of a name's numbers for a date. */
export interface Reading {
  pattern: RegExp;
  /** What its parts are: the year, the month, the day, or the day of the year as `j`. */
  order: string;
  mayBe: Dated['mayBe'];
  /** Set where the numbers are seldom a date, so that history must show it. */
  needsProof?: true;
}

const RECENT = 2 * 365 * DAY;
/** A file that is written again on this many days is a live one, and was not just corrected. */
const LIVE_DAYS = 4;

const TIME = String.raw`(?:\d{4}|\d{6})?`;
const MONTH_BELOW_YEAR = String.raw`(0[1-9]|1[0-2])(?=\D*$)(?<=(?<!\d)(${YEAR})/[a-z][^\d/]*\d\d)`;
const apart = (year: string) => ['-', '_', '\\.'].map((sign) => String.raw`(\d\d?)${sign}(\d\d?)${sign}(${year})`);

/** The more usual order comes first. */
const READINGS: Reading[] = [
  ...readings([...apart(YEAR), String.raw`(\d\d)(\d\d)(20[23]\d)${TIME}`], 'dmy mdy'),
  ...readings([...apart('\\d\\d'), String.raw`(\d\d)(\d\d)(\d\d)${TIME}`], 'ymd dmy mdy', 'id'),
  ...readings([String.raw`(\d\d?)[-_. ]?(${MONTH_NAME})[-_. ]?(\d\d)`], 'dmy ymd', 'id'),
  ...readings([String.raw`(?<![a-z])(${MONTH_NAME})[-_. ]?(\d\d?)[-_. ](\d\d)`], 'mdy', 'id'),
  ...readings([String.raw`(\d\d)[-_.](${YEAR})`], 'my', 'id'),
  ...readings([String.raw`(${YEAR})[-_./]?(\d{3})`], 'yj', 'counter'),
  // As in 2026/prices_02.csv.
  { pattern: new RegExp(MONTH_BELOW_YEAR, 'gi'), order: 'my', mayBe: 'id', needsProof: true },
];
const ANY = new RegExp([...new Set(READINGS.map(({ pattern }) => pattern.source))].join('|'), 'i');

function readings(sources: string[], orders: string, mayBe?: Dated['mayBe']): Reading[] {
  return sources.flatMap((source) => {
    const pattern = new RegExp(String.raw`(?<!\d|${YEAR}[-_.])${source}(?!\d)`, 'gi');
    return orders.split(' ').map((order) => ({ pattern, order, mayBe }));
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
    const recent = all.filter((time) => time >= now - RECENT && time <= now + TOLERANCES.id);
    if (all.length * 2 <= run.length || (reading.mayBe && recent.length === 0)) return [];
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
  const plain = written.includes('/') ? clear.replace('-', '/') : clear;
  const dated = dateOf(path.replace(reading.pattern, (found) => (found === written ? plain : found)));
  return dated && { ...dated, mayBe: reading.mayBe };
}

/**
 * Whether history bears a reading out. Dated files are added in turn, each near its date. Where none are, and a file is
 * live or was written long before its date, the numbers are ids.
 */
export function testOf(reading: Reading): RunTest {
  return (writings, reached) => {
    const births: { time: number; date: number }[] = [];
    const daysWritten = new Map<string, Set<number>>();
    const horizon = () => ((births.at(-1) ?? writings[0])?.time ?? -Infinity) - TOLERANCES.id;
    let hasIds = false;
    for (const { time, added, rewritten } of writings) {
      if (time < horizon()) break;
      const dates = filterMap(added, (path) => dateBy(path, reading)).filter((dated) => isOfItsTime(dated, time));
      if (reading.needsProof && added.length > 0 && dates.length === 0) return false;
      const date = dates.reduce((latest, dated) => Math.max(latest, dated.time), 0);
      if (dates.length > 0) {
        if (births.some((later) => later.date > date && later.time - time >= (later.date - date) / 2)) return true;
        births.push({ time, date });
      }
      for (const path of rewritten) {
        const days = (daysWritten.get(path) ?? new Set<number>()).add(Math.floor(time / DAY));
        daysWritten.set(path, days);
        hasIds ||= days.size >= LIVE_DAYS || timeOf(path, reading) > time + TOLERANCES.id;
      }
    }
    return reached <= horizon() ? !hasIds && !reading.needsProof : undefined;
  };
}

/** Within or beside a clear date, the numbers are a time of day or an id. */
function isOpenTo(path: string, { pattern, mayBe }: Reading): boolean {
  const at = path.search(pattern);
  if (at < 0) return false;
  const start = path.lastIndexOf('/', at) + 1;
  const own = dateOf(mayBe ? path.slice(start) : path.slice(start).replace(pattern, '*'));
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
