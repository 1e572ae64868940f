// Dates in file names, which make files a family: 2026-06-09.json, dt=2026-06-09/part.parquet, 2026/06/prices.csv.
import { DAY } from '../util/time.js';

export interface Dated {
  /** The path with a star for each date. It is the same for the whole family. */
  family: string;
  /** Matches the whole family, and not the undated files beside it. A date may take several folders. */
  glob: string;
  /** The first instant of the day, month or year that the path names. For a run it is the number, which only orders. */
  time: number;
  period: 'day' | 'month' | 'year' | 'run';
  /** What else the numbers may be. They are then a date only for a version that was written close to it. */
  mayBe?: keyof typeof TOLERANCES;
}

export const TOLERANCES = {
  /** A file for a month is written until that ends, and one for a day may be completed as late. */
  id: 35 * DAY,
  /** Ids such as 2026-001 and 2026-0610 count up through the year, much as its days do. */
  counter: 3 * DAY,
};

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
export const MONTH_NAME =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const WEEKDAY = '(?:(?:mon|fri|sun)(?:day)?|tue(?:sday)?|wed(?:nesday)?|thu(?:rsday)?|sat(?:urday)?)';
const BEFORE = String.raw`\d\d?[-_.]\d\d?[-_.]|[0-3]\d[0-3]\d(?=20[23]\d(?!\d))|(?:\d\d?[-_. ]?)?(?<![a-z])${MONTH_NAME}[-_. ]?(?:\d\d?,?[-_. ])?`;
const COMPACT = String.raw`(?:0[1-9]|1[0-2])(?:(?:0[1-9]|[12]\d|3[01])(?:\d\d){0,3})?`;
const AFTER = String.raw`(?:[-_.T: 年月]|/(?!\d+(?!T\d)[a-z])|/[a-z]+=|[-_]?[WQ])(?:\d\d?|\d{4}|\d{6})(?!\d)|[-_.]\d{3}(?=Z)|[-_./ ]${MONTH_NAME}(?![a-z])|[-_. ]${WEEKDAY}(?![a-z])`;
export const YEAR = String.raw`(?:19[7-9]|20[0-6])\d`;
const EPOCH = String.raw`1\d{9}`;
const DATE = new RegExp(
  String.raw`(?<!\d)(?:(${BEFORE})?(${YEAR})(${COMPACT})?(?!\d)((?:${AFTER})*)|(${EPOCH})(?:\d{3})?(?!\d))`,
  'gi',
);

export const DIGIT_FIRST = '[0-9]*';

const LIKE_A_COUNTER = new RegExp(String.raw`^\D(?!${YEAR})\d{4}`);

const MAY_BE_DATED = new RegExp(String.raw`(?<!\d)(?:(?:\d{4})?${YEAR}|${EPOCH})`);

const NUMBER_OR_MONTH = new RegExp(String.raw`\d+|(?<![a-z])${MONTH_NAME}(?![a-z])`, 'gi');

export const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
/** Spark, DuckDB and Arrow give each file of a table a name that is never used again. */
const PART_ID = new RegExp(String.raw`${UUID}|(?<![^-_./])(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{8,}(?=[-_.])`, 'g');
const TABLE_PART = /=[^/]*\/|(?:^|\/)part-[^/]*$|\.parquet$/;

export function dateOf(written: string): Dated | undefined {
  if (!MAY_BE_DATED.test(written)) return undefined;
  const path = withoutPartId(written);
  // In 2026/prices-2026-06-09.csv, the last date says most.
  const found = [...path.matchAll(DATE)].at(-1);
  if (!found) return undefined;

  const family = path.replace(DATE, '*');
  const glob = path.replace(DATE, (date) => date.replace(/[^/]+/g, (part) => (/^\d/.test(part) ? DIGIT_FIRST : '*')));
  const [, before = '', year, compact = '', after = '', epoch] = found;
  if (epoch) return { family, glob, time: Number(epoch) * 1000, period: 'day' };
  const [month, day] = before ? leadingParts(before) : trailingParts(compact + after);
  const period = day ? 'day' : month ? 'month' : 'year';
  const mayBe = !before && !compact && LIKE_A_COUNTER.test(after) ? 'counter' : undefined;
  return { family, glob, time: Date.UTC(Number(year), (month ?? 1) - 1, day ?? 1), period, mayBe };
}

/** A lone number that looks like a year may be an id, or the year that a table is about. */
export function isOfItsTime({ period, time, mayBe }: Dated, writtenAt: number): boolean {
  if (mayBe) return Math.abs(writtenAt - time) <= TOLERANCES[mayBe];
  return period !== 'year' || Math.abs(new Date(time).getUTCFullYear() - new Date(writtenAt).getUTCFullYear()) <= 1;
}

/** Matches a path whatever its dates and the id of its part are. */
export function familyGlob({ path, dated }: { path: string; dated?: Dated }): string {
  return dated?.glob ?? withoutPartId(path);
}

/** What the names of one run have in common, whatever their numbers and months. */
export function patternOf(name: string): string {
  return name.replace(NUMBER_OR_MONTH, '*');
}

function withoutPartId(path: string): string {
  return TABLE_PART.test(path) ? path.replace(/[^/]*$/, (name) => name.replace(PART_ID, '*')) : path;
}

/** The month and the day of `09-06-` or `9 Jun `. Two numbers are day first unless that is impossible. */
function leadingParts(text: string): (number | undefined)[] {
  const [first, second] = text.match(/\d\d?/g)?.map(Number) ?? [];
  const name = /[a-z]{3}/i.exec(text)?.[0];
  if (name) return [monthNamed(name), first];
  return second !== undefined && second > 12 ? [first, second] : [second, first];
}

/** The month and the day of `0609`, `/06/2026-06-09` or `/month=6/day=9`. A week or a quarter gives its first day. */
function trailingParts(text: string): (number | undefined)[] {
  const [, unit, count] = /^[-_]?([WQ])(\d+)/i.exec(text) ?? [];
  if (unit) return /w/i.test(unit) ? [1, Number(count) * 7 - 6] : [Number(count) * 3 - 2];
  const last = text.replace(/^.*\/(?:[a-z]+=)?(?:19|20)\d\d(?=\D?\d\d)/i, '').replace(/[a-z]+=/gi, '');
  return last.match(/\d\d?|[a-z]{3,}/gi)?.map((part) => (/\d/.test(part) ? Number(part) : monthNamed(part))) ?? [];
}

export function monthNamed(name: string): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}
