// What a text spells. These run on every cell, so each turns most texts away before it tries a regular expression.
import { readInstant, type DateOrder, type TwoReadings } from '../../util/instants.js';
import { parseInstant } from '../../util/iso.js';
import { readNumber, type DecimalMark } from '../../util/numbers.js';
import { detached } from '../../util/text.js';
import { HOUR, MINUTE } from '../../util/time.js';

const [SPACE, PLUS, MINUS, POINT, ZERO, NINE, COLON] = [0x20, 0x2b, 0x2d, 0x2e, 0x30, 0x39, 0x3a];
const isDigit = (unit: number) => unit >= ZERO && unit <= NINE;

/** In these spellings only: "Na" is sodium, "Nan" is a name, and "none" is often one choice among others. */
const PLACEHOLDERS = new Set(
  String.raw`NaN nan NAN NaT null Null NULL nil None N/A n/a NA #N/A <NA> <nil> (null) \N undefined - --`.split(' '),
);
const STARTS_PLACEHOLDER = initialsOf(PLACEHOLDERS);
const STARTS_TIME = initialsOf('0123456789adfjmnostwADFJMNOSTW');

function initialsOf(texts: Iterable<string>): Uint8Array {
  const initials = new Uint8Array(128);
  for (const text of texts) initials[text.charCodeAt(0)] = 1;
  return initials;
}

export function trimmed(text: string): string {
  if (text === '') return text;
  const first = text.charCodeAt(0);
  return first <= SPACE || first === 0xa0 || text.charCodeAt(text.length - 1) <= SPACE ? text.trim() : text;
}

export function isPlaceholder(text: string): boolean {
  if (text === '') return true;
  return text.length <= 9 && STARTS_PLACEHOLDER[text.charCodeAt(0) & 0x7f] === 1 && PLACEHOLDERS.has(text);
}

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

/** The number that a text spells, or NaN. It is Infinity for a number whose size is not known, such as `1,234` with no `mark`. */
export function spelledNumber(text: string, mark?: DecimalMark): number {
  const first = text.charCodeAt(0);
  if (first > NINE && first !== 0x2212) return NaN;
  let whole = 0;
  let digits = 0;
  let point = -1;
  for (let index = first === MINUS || first === PLUS ? 1 : 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (isDigit(unit)) {
      whole = whole * 10 + (unit - ZERO);
      digits++;
    } else if (unit === POINT && point < 0 && mark !== ',') point = digits;
    // An address such as 10.0.0.1 has no groups of thousands.
    else if (unit === POINT && point >= 0 && digits - point !== 3) return NaN;
    else return unit === MINUS || text.length > 40 ? NaN : unusualNumber(text, mark);
  }
  if (digits === 0) return NaN;
  if (digits > EXACT_DIGITS) return Number(text);
  const size = point < 0 ? whole : whole / (POWERS_OF_TEN[digits - point] ?? 1);
  return first === MINUS ? -size : size;
}

function unusualNumber(text: string, mark?: DecimalMark): number {
  if (/[^\d\s.,'e+−-]/i.test(text)) return NaN;
  const number = readNumber(text, mark);
  return number === 'ambiguous' ? Infinity : (number ?? NaN);
}

/** The time in this century that a number could be, as epoch time in any unit or as 20260601, or else NaN. */
export function numberAsTime(value: number): number {
  if (!(value > 2e7)) return NaN;
  for (let perSecond = 1; perSecond <= 1e9; perSecond *= 1000) {
    if (value >= 1e9 * perSecond && value < 4e9 * perSecond) return Math.round((value / perSecond) * 1000);
  }
  const day = value < 1e8 ? value : Math.floor(value / (value < 1e12 ? 1e4 : 1e6));
  if (day < 2e7 || day >= 2.1e7 || day % 1e4 > 1231 || day % 100 > 31 || !Number.isInteger(value)) return NaN;
  const time = readSlowly(String(value).replace(/^\d{8}(?=\d)/, '$&T'));
  return typeof time === 'number' ? time : NaN;
}

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT)\b)?(?: ?[+-]\d\d:?\d\d)?`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,9})?)?(?: ?[ap]m\b)?${ZONE}`;
const DATES = [
  String.raw`${YEAR}年\d\d?月\d\d?日`,
  String.raw`${YEAR}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]${YEAR}`,
  `${DAY}[ -]${MONTH}[ -]${YEAR}`,
  `${MONTH} ${DAY},? ${YEAR}`,
];
const TIMES = [
  String.raw`${YEAR}-\d\d-\d\d[-_]\d\d-\d\d-\d\d`,
  `(?:${DATES.join('|')})(?:(?:T|,? {1,2}(?:at )?)${CLOCK})?`,
  `${MONTH} {1,2}${DAY} ${CLOCK}(?: [a-z]{3,4})? ${YEAR}`,
  String.raw`${YEAR}\d{4}[T_-]\d{6}Z?`,
  String.raw`${YEAR}\.\d{4}\.\d{4}(?:\.\d\d)?`,
  String.raw`\d\d?:\d\d(?::\d\d)?,? ${YEAR}-\d\d-\d\d`,
].join('|');
/** XMLTV writes its times as 20260601060000 +0000. */
const STARTS_WITH_TIME = new RegExp(String.raw`^(?:${WEEKDAY}(?:${TIMES})(?!\d)|\d{14} [+-]\d{4}$)`, 'i');
const TIME_IN_LINE = new RegExp(String.raw`(?<![a-z\d])(?:${WEEKDAY}(?:${TIMES})|[12]\d{7,13})(?!\d)`, 'gi');
/** Its offset is not known, and a few hours do not matter here. */
const ZONE_NAME = /(?<=:\d\d(?: ?[AaPp][Mm])?) (?!UTC|GMT)[A-Z]{2,3}T\b/;
/** Spellings that stamps and file names have, and how to make them plain. */
const RESPELLINGS: [RegExp, string][] = [
  [ZONE_NAME, ''],
  [/(?<=^\d{4}-\d\d-\d\d)[-_](\d\d)-(\d\d)-(\d\d)$/, 'T$1:$2:$3'],
  [/^(\d{8})[_-](?=\d{6})/, '$1T'],
  [/^(\d{4})\.(\d{4})\.(\d{4})(\.\d\d)?$/, '$1$2T$3'],
  [/^(\d{4})年(\d\d?)月(\d\d?)日/, '$1-$2-$3'],
  [/^(\d\d?:\d\d(?::\d\d)?),? (\d{4}-\d\d-\d\d)$/, '$2 $1'],
];
const TIME_OF_DAY = /^(\d\d):(\d\d)(?::\d\d(?:\.\d+)?)?$/;

export type Time = number | TwoReadings;

/** The time that a whole text spells. */
export function spelledTime(text: string, order?: DateOrder): Time | undefined {
  if (text.length < 8 || text.length > 80) return undefined;
  const plain = text.charCodeAt(4) === MINUS && text.charCodeAt(7) === MINUS ? parseInstant(text) : undefined;
  return (
    plain ?? (mayStartTime(text) && hasYear(text) && STARTS_WITH_TIME.test(text) ? readSlowly(text, order) : undefined)
  );
}

/** In milliseconds since midnight, for a text such as `06:30:00`. */
export function timeOfDay(text: string): number | undefined {
  if (text.length < 5 || text.charCodeAt(2) !== COLON) return undefined;
  const [, hours, minutes] = TIME_OF_DAY.exec(text) ?? [];
  return Number(hours) < 24 ? Number(hours) * HOUR + Number(minutes) * MINUTE : undefined;
}

/** A line without the times in it, and those times. It is undefined if the line has none. */
export function cutTimes(line: string, order?: DateOrder): { rest: string; times: Time[] } | undefined {
  if (!hasYear(line) && !/1\d{9}/.test(line)) return undefined;
  const times: Time[] = [];
  const rest = line.replace(TIME_IN_LINE, (text) => {
    const time = /^\d+$/.test(text) ? numberAsTime(Number(text)) : spelledTime(text, order);
    if (time === undefined || Number.isNaN(time)) return text;
    times.push(time);
    return '\0';
  });
  return times.length > 0 ? { rest, times } : undefined;
}

const AGE = /\b(?:\d+|an?) ?(?:(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year)s?|[smhdwy]) ago\b/gi;
const SIGNATURE =
  /(?<=[?&;](?:expires?|exp|signature|sig|token|policy|hmac|s[et]|o[eh]|x-(?:amz|goog)-[a-z-]+)=)[^&\s"')]+/gi;

/** An age such as `3 days ago` changes while the data does not. */
export function withoutAges(text: string): string {
  return text.length > 5 && text.includes('ago') ? text.replace(AGE, '') : text;
}

/** So do the signature and the expiry in a URL. */
export function withoutSignatures(text: string): string {
  return text.length > 20 && text.includes('?') ? text.replace(SIGNATURE, '') : text;
}

/** With a digit, or the first letter of a month or a weekday. */
function mayStartTime(text: string): boolean {
  return STARTS_TIME[text.charCodeAt(0) & 0x7f] === 1;
}

function hasYear(text: string): boolean {
  for (let index = text.length - 4; index >= 0; index--) {
    const unit = text.charCodeAt(index);
    if (unit !== ZERO + 1 && unit !== ZERO + 2) continue;
    const isCentury = text.charCodeAt(index + 1) === (unit === ZERO + 1 ? NINE : ZERO);
    if (isCentury && isDigit(text.charCodeAt(index + 2)) && isDigit(text.charCodeAt(index + 3))) return true;
  }
  return false;
}

/** A table repeats its dates, and an unusual spelling takes microseconds to read. */
const remembered = new Map<string, Time | undefined>();

function readSlowly(text: string, order?: DateOrder): Time | undefined {
  const key = order ? order + text : text;
  const known = remembered.get(key);
  if (known !== undefined || remembered.has(key)) return known;
  if (remembered.size >= 50_000) remembered.clear();
  const plain = RESPELLINGS.reduce((spelt, [from, to]) => spelt.replace(from, to), text);
  const time = readInstant(plain, order) ?? (order && readInstant(plain));
  remembered.set(detached(key), time);
  return time;
}

/** What a byte that continues a character of UTF-8 looks like in Latin-1 or Windows-1252. */
const TRAILING = '[\\x80-\\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
/** Cyrillic in UTF-8 that was read as Windows-1251, and the other way round as Latin-1. */
const CYRILLIC = '(?:[РС][°-»ЂЃЅІЉЊЌЋЏђѓѕіїјљњќћџєґ‚„…†‡€‰‹‘’“”•–—™›]){3}|[à-öø-ÿ]{5}';
/** Other pairs count only in a run, since sound text has them too: „Spaß“, « café ». */
const GARBLED = new RegExp(
  `\\ufffd|[ÂÃÄÅ]${TRAILING}|â[€‚„\\x80-\\x84]${TRAILING}|ð[Ÿ\\x9f]|ï»¿|ï¿½|(?:[Î-Û]${TRAILING}|[à-í]${TRAILING}{2}){2}|${CYRILLIC}`,
);

/** Much English text has nothing beyond ASCII but its dashes and quotes. */
const MAY_BE_LETTER = /[\x80-\u1fff\u2070-\uffff]/;

export function lettersOf(text: string): 'plain' | 'accented' | 'garbled' {
  if (!MAY_BE_LETTER.test(text)) return 'plain';
  if (GARBLED.test(text)) return 'garbled';
  return /[^\P{L}a-zA-Z]|\p{L}\p{M}/u.test(text) ? 'accented' : 'plain';
}
