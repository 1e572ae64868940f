// The running counts behind a profile. They are plain data, and give the same result however the records were split.
import { hashPair } from '../../util/hash.js';
import type { DateOrder } from '../../util/instants.js';
import { byText } from '../../util/text.js';
import { RECORD_HASHES, type FieldProfile, type ListProfile, type ValueType } from '../contents.js';
import { hasDigit } from './maps.js';
import { countDistinct, isExact, mergeSketch, type Sketch, startSketch } from './sketch.js';

/** More names are followed than are reported, since only the end shows which of them matter. */
const MAX_FOLLOWED = 2000;
const MAX_INNER = 100;
const TYPES: ValueType[] = ['number', 'numeral', 'time', 'boolean', 'text', 'list', 'object'];
const SUMS = [...TYPES, 'present', 'garbled', 'accented', 'sum', 'zeros'] as const;

export interface FieldTally extends Record<(typeof SUMS)[number], number> {
  least: number;
  greatest: number;
  earliest: number;
  latest: number;
  /** The range of dates such as 03/04/2026, read each way. A date that cannot be read one way makes that range NaN. */
  readings: Record<DateOrder, Range> | undefined;
  values: Sketch;
}

interface Range {
  min: number;
  max: number;
}

/** Two words of hash, to which terms are added in any order. */
export interface HashSum {
  high: number;
  low: number;
}

export type TimeTally = HashSum & Range & Pick<FieldTally, 'readings'>;

/** As a sum, it holds the records less their times and what is ignored. */
export interface ListTally extends HashSum {
  path: string;
  kind: ListProfile['kind'];
  count: number;
  innerItems: number;
  records: Sketch;
  /** A table's columns that are not ignored. */
  header: string;
  fields: Map<string, FieldTally>;
  times: Map<string, TimeTally>;
  /** The records inside its records, by path. */
  inner: Map<string, ListTally> | undefined;
  isCut: boolean;
}

/** The name under which times are pooled when too many fields or lines have them. */
export const OTHER_TIMES = '*';

export function startList(path: string, kind: ListProfile['kind']): ListTally {
  const records = startSketch(RECORD_HASHES);
  return {
    path,
    kind,
    count: 0,
    innerItems: 0,
    high: 0,
    low: 0,
    records,
    header: '',
    fields: new Map(),
    times: new Map(),
    inner: undefined,
    isCut: false,
  };
}

/** An empty tally for later records, which leaves out the hashes that are already too high for `list`. */
export function startAfter(list: ListTally): ListTally {
  const next = startList(list.path, list.kind);
  next.records.ceiling = list.records.ceiling;
  for (const [name, { values }] of list.fields)
    if (!isExact(values)) fieldOf(next, name).values.ceiling = values.ceiling;
  return next;
}

export function fieldOf({ fields }: ListTally, name: string): FieldTally {
  let field = fields.get(name);
  if (field) return field;
  // A sum that began as a whole number would have V8 compile its users again at the first fraction.
  // prettier-ignore
  field = {
    present: 0, number: 0, numeral: 0, time: 0, boolean: 0, text: 0, list: 0, object: 0, garbled: 0, accented: 0, sum: -0, zeros: 0,
    least: Infinity, greatest: -Infinity, earliest: Infinity, latest: -Infinity, readings: undefined,
    values: startSketch(1024),
  };
  fields.set(name, field);
  return field;
}

/** Past the limit it gives a list that nothing keeps. */
export function innerOf(list: ListTally, path: string): ListTally {
  const all = (list.inner ??= new Map<string, ListTally>());
  const inner = all.get(path) ?? startList(path, 'list');
  if (all.size < MAX_INNER) all.set(path, inner);
  return inner;
}

export function timesOf(times: Map<string, TimeTally>, name: string): TimeTally {
  let tally = times.get(name);
  if (!tally) times.set(name, (tally = { high: 0, low: 0, min: Infinity, max: -Infinity, readings: undefined }));
  return tally;
}

export function addTerm(sum: HashSum, high: number, low: number): void {
  sum.high = (sum.high + hashPair(high, low)) | 0;
  sum.low = (sum.low + hashPair(low, ~high)) | 0;
}

export function mergeList(into: ListTally, other: ListTally): void {
  into.count += other.count;
  into.innerItems += other.innerItems;
  into.isCut ||= other.isCut;
  mergeSum(into, other);
  mergeSketch(into.records, other.records);
  for (const [name, field] of other.fields) mergeField(fieldOf(into, name), field);
  for (const [name, times] of other.times) mergeTimes(timesOf(into.times, name), times);
  for (const [path, inner] of other.inner ?? []) mergeList(innerOf(into, path), inner);
  forgetNames(into);
}

function mergeSum(into: HashSum, other: HashSum): void {
  into.high = (into.high + other.high) | 0;
  into.low = (into.low + other.low) | 0;
}

function mergeField(into: FieldTally, other: FieldTally): void {
  for (const key of SUMS) into[key] += other[key];
  into.least = Math.min(into.least, other.least);
  into.greatest = Math.max(into.greatest, other.greatest);
  into.earliest = Math.min(into.earliest, other.earliest);
  into.latest = Math.max(into.latest, other.latest);
  mergeSketch(into.values, other.values);
  mergeReadings(into, other);
}

function mergeReadings(into: Pick<FieldTally, 'readings'>, { readings }: Pick<FieldTally, 'readings'>): void {
  if (readings) addReadings(into, readings.dayFirst, readings.monthFirst);
}

export function addReadings(field: Pick<FieldTally, 'readings'>, dayFirst: Range, monthFirst: Range): void {
  const { readings = { dayFirst, monthFirst } } = field;
  field.readings = {
    dayFirst: spanOf(readings.dayFirst, dayFirst),
    monthFirst: spanOf(readings.monthFirst, monthFirst),
  };
}

function spanOf(one: Range, other: Range): Range {
  return { min: Math.min(one.min, other.min), max: Math.max(one.max, other.max) };
}

function mergeTimes(into: TimeTally, other: TimeTally): void {
  mergeSum(into, other);
  Object.assign(into, spanOf(into, other));
  mergeReadings(into, other);
}

/** The span of some times. If dates such as 03/04/2026 fit both ways of reading, the second way gives a rival. */
export function spanOfTimes({ min, max, readings }: TimeTally): Range & { rival?: Range } {
  if (!readings) return { min, max };
  const [dayFirst, monthFirst] = [spanOf({ min, max }, readings.dayFirst), spanOf({ min, max }, readings.monthFirst)];
  if (Number.isNaN(dayFirst.min)) return monthFirst;
  return Number.isNaN(monthFirst.min) ? dayFirst : { ...dayFirst, rival: monthFirst };
}

/** Short names without digits come first, since the others are more often deep, or made from data. */
export function byPlainness(a: string, b: string): number {
  return Number(hasDigit(a)) - Number(hasDigit(b)) || a.length - b.length || byText(a, b);
}

/**
 * Bounds the names that a list follows. A name that is dropped and comes back is dropped again, so the order of the
 * records does not decide which are left. Until the end, there is room for twice as many, to spare sorting.
 */
export function forgetNames(list: ListTally, room = 2): void {
  const surplus = (names: Map<string, unknown>) =>
    names.size > room * MAX_FOLLOWED ? [...names.keys()].sort(byPlainness).slice(MAX_FOLLOWED) : [];
  for (const name of surplus(list.fields)) {
    list.fields.delete(name);
    list.isCut = true;
  }
  if (list.times.size > MAX_FOLLOWED) timesOf(list.times, OTHER_TIMES);
  poolTimes(list.times, surplus(list.times));
  list.inner?.forEach((inner) => forgetNames(inner, room));
}

export function poolTimes(times: Map<string, TimeTally>, names: string[]): void {
  for (const name of names) {
    mergeTimes(timesOf(times, OTHER_TIMES), timesOf(times, name));
    times.delete(name);
  }
}

/** Most fields of most small files have the same few counts, and a facet may have 100,000 such files. */
const LONE_TYPES = TYPES.map((type) => Object.freeze({ [type]: 1 }));

export function fieldProfile(name: string, field: FieldTally, count: number): FieldProfile {
  const { number, numeral, time, boolean, text, list, object } = field;
  const { present, garbled, accented, least, greatest, sum, zeros } = field;
  const counts = [number, numeral, time, boolean, text, list, object];
  const filled = number + numeral + time + boolean + text + list + object;
  const types = (filled === 1 ? LONE_TYPES[counts.indexOf(1)] : undefined) ?? typesOf(counts);
  const distinct = countDistinct(field.values, filled);
  const numbers = least <= greatest ? { min: least + 0, max: greatest + 0, sum: sum + 0, zeros } : undefined;
  return { name, count, present, filled, types, distinct, garbled, accented, numbers, times: timesIn(field) };
}

/** @param counts In the order of TYPES. */
function typesOf(counts: number[]): FieldProfile['types'] {
  const types: FieldProfile['types'] = {};
  TYPES.forEach((type, index) => {
    if (counts[index]) types[type] = counts[index];
  });
  return types;
}

/** Dates such as 03/04/2026 count if only one way of reading fits them all. */
function timesIn({ earliest, latest, readings }: FieldTally): Range | undefined {
  if (!readings) return earliest <= latest ? { min: earliest, max: latest } : undefined;
  const plain = { min: earliest, max: latest };
  const [reading, rival] = Object.values(readings).filter(({ min }) => !Number.isNaN(min));
  const times = reading && !rival ? spanOf(plain, reading) : plain;
  return times.min <= times.max ? times : undefined;
}
