import type { Table } from '../../formats/fields.js';
import { avalanche, HASH_WORDS, hashOf, hashPair, hashText, toHex } from '../../util/hash.js';
import type { DateOrder } from '../../util/instants.js';
import type { DecimalMark } from '../../util/numbers.js';
import { byText } from '../../util/text.js';
import { pointerTo, isObject, type JsonObject } from '../../util/values.js';
import { MAX_FIELDS } from '../contents.js';
import type { Ignored } from './ignored.js';
import { isMap, isMapItem } from './maps.js';
import { type Place, placeBelow, Places } from './places.js';
import { addHash } from './sketch.js';
import {
  cutTimes,
  isPlaceholder,
  lettersOf,
  numberAsTime,
  spelledNumber,
  spelledTime,
  type Time,
  timeOfDay,
  trimmed,
  withoutAges,
  withoutSignatures,
} from './spelling.js';
import {
  addReadings,
  addTerm,
  fieldOf,
  type FieldTally,
  forgetNames,
  type ListTally,
  startList,
  timesOf,
  type TimeTally,
} from './tallies.js';

const DOCUMENT_DEPTH = 6;
const CALL_DEPTH = 64;
const MAX_PLACES = 10_000;
/** Keys at the top of a reply that change with every request, and say nothing about the data. */
const ABOUT_THE_REQUEST =
  /^(\/_?meta(data)?|\/\w*header)?\/((took|qtime|(generation|execution|processing|query|search)_?time)(_?ms)?|(request|trace|correlation)[-_]?id)$/i;
/** What stands in a hash for a value that has no text. */
const [NULL, TRUE, FALSE, NUMBER, TIME, LIST, OBJECT] = [1, 2, 3, 4, 5, 6, 7];

/** What a facet says about reading its files. */
interface Conventions {
  ignored: Ignored;
  dateOrder?: DateOrder;
}

const words = new Int32Array(HASH_WORDS);
const double = new Float64Array(1);
const doubleWords = new Int32Array(double.buffer);

/**
 * The one walk over a list's records, which counts their fields and hashes them. A visit leaves its value's hashes in
 * `high` and `low`, without times and what is ignored, and in `whole`, with them.
 */
export class RecordWalk {
  private high = 0;
  private low = 0;
  private whole = 0;
  private places: Places;
  private decimalMark: DecimalMark | undefined = undefined;
  private readonly ignored: Ignored;

  /** @param counts Whether the list is part of the digest. */
  constructor(
    private readonly list: ListTally,
    private readonly conventions: Conventions,
    private readonly trail: string,
    private readonly counts = true,
  ) {
    this.ignored = conventions.ignored;
    this.places = new Places(list);
  }

  rows(table: Table, rows: unknown[][]): void {
    this.decimalMark = table.decimalMark;
    this.eachRow(rows, this.columnsOf(table), placeBelow(this.places.top, '', 0));
    forgetNames(this.list);
  }

  items(records: unknown[]): void {
    for (const record of records) {
      const counts = this.counts && !this.ignored.hasLine(record);
      if (typeof record === 'string') this.line(record, this.places.wholeRecord(), counts);
      else this.record(record, this.trail, counts);
      this.endRecord(counts);
    }
    forgetNames(this.list);
  }

  /** Walks a document, and gives the lists and maps in it, with the list of one that holds all else. */
  static document(document: JsonObject, conventions: Conventions): [ListTally, ...ListTally[]] {
    const keys = Object.keys(document);
    if (isMap(document, keys)) return [new RecordWalk(startList('', 'map'), conventions, '').entries(document, keys)];
    const walk = new RecordWalk(startList('', 'document'), conventions, '');
    const lists: [ListTally] = [walk.list];
    const whole = walk.members(document, walk.places.top, '', '', true, lists);
    walk.list.count = 1;
    addHash(walk.list.records, whole);
    return lists;
  }

  private members(
    object: JsonObject,
    parent: Place,
    path: string,
    trail: string,
    isCounted: boolean,
    lists: ListTally[],
  ): number {
    let whole = 0;
    for (const key of Object.keys(object)) {
      const value = object[key];
      const pointer = path + pointerTo(key);
      const place = placeBelow(parent, key, hashOf(pointer));
      const counts = isCounted && !this.ignored.hasKey(trail, key) && !ABOUT_THE_REQUEST.test(pointer);
      const below = this.ignored.below(trail, key);
      const keys = isObject(value) && place.depth <= DOCUMENT_DEPTH ? Object.keys(value) : undefined;
      if (keys && !isMap(value as JsonObject, keys)) {
        whole = (whole + this.members(value as JsonObject, place, pointer, below, counts, lists)) | 0;
        continue;
      }
      place.field = fieldOf(this.list, place.name);
      if (keys || Array.isArray(value)) {
        const list = startList(pointer, keys ? 'map' : 'list');
        const walk = new RecordWalk(list, this.conventions, below, counts);
        if (keys) walk.entries(value as JsonObject, keys);
        else walk.items(value as unknown[]);
        lists.push(list);
        this.high = list.high;
        this.low = list.low;
        this.whole = hashPair(list.high, list.count);
        this.countNested(place, keys ? 'object' : 'list', list.count);
      } else if (typeof value === 'string') this.line(value, place, counts);
      else this.visit(value, place, below, counts);
      if (counts) addTerm(this.list, hashPair(place.key, this.high), this.low);
      whole = (whole + hashPair(place.key, this.whole)) | 0;
    }
    return whole;
  }

  private entries(map: JsonObject, keys: string[]): ListTally {
    for (const key of keys) {
      const counts = this.counts && !this.ignored.hasKey(this.trail, key);
      this.record(map[key], this.ignored.below(this.trail, key), counts);
      hashText(key, words, 0);
      this.whole = hashPair(words[2] ?? 0, this.whole);
      this.high = hashPair(words[0] ?? 0, this.high);
      this.low = hashPair(words[1] ?? 0, this.low);
      this.endRecord(counts);
    }
    return this.list;
  }

  private columnsOf(table: Table): Place[] {
    const columns: Place[] = [];
    const uses = new Map<string, number>();
    const counted: string[] = [];
    for (const written of table.columns) {
      const name = written.trim();
      const earlier = uses.get(name) ?? 0;
      uses.set(name, earlier + 1);
      const place = placeBelow(this.places.top, name, hashOf(name) ^ earlier);
      if (earlier === 0 && columns.length < MAX_FIELDS) place.field = fieldOf(this.list, place.name);
      place.isIgnored = this.ignored.hasColumn(name);
      if (!place.isIgnored) counted.push(name);
      columns.push(place);
    }
    this.list.header = JSON.stringify(counted.sort(byText));
    this.list.isCut ||= columns.length > MAX_FIELDS;
    return columns;
  }

  private eachRow(rows: unknown[][], columns: Place[], beyond: Place): void {
    for (const cells of rows) {
      let high = 0;
      let low = 0;
      let whole = 0;
      for (let index = 0; index < cells.length; index++) {
        const place = columns[index] ?? beyond;
        const cell = cells[index];
        if (typeof cell === 'string') this.text(cell, place, !place.isIgnored, true);
        else this.visit(cell, place, '', !place.isIgnored);
        const key = place === beyond ? index : place.key;
        whole = (whole + under(key, this.whole)) | 0;
        if (place.isIgnored) continue;
        high = (high + under(key, this.high)) | 0;
        low = (low + under(key, this.low)) | 0;
      }
      this.leave(high, low, whole);
      this.endRecord(true);
    }
  }

  private record(record: unknown, trail: string, counts: boolean): void {
    const keys = isObject(record) ? Object.keys(record) : undefined;
    if (keys && (keys.length === 0 || !isMapItem(record as JsonObject, keys))) {
      this.object(record as JsonObject, keys, false, this.places.top, trail, counts);
    } else this.visit(record, this.places.wholeRecord(), trail, counts);
  }

  private line(line: string, place: Place, counts: boolean): void {
    this.text(line, place, counts, false);
    const cut = counts && this.high !== TIME ? cutTimes(withoutAges(line), this.conventions.dateOrder) : undefined;
    if (!cut) return;
    const { high, low } = this;
    this.standFor(cut.rest);
    const tally = timesOf(this.list.times, `:line ${toHex([this.high, this.low])}`);
    addTerm(tally, high, low);
    for (const time of cut.times) widen(tally, time);
  }

  private endRecord(counts: boolean): void {
    this.countRecord(this.list);
    if (counts) addTerm(this.list, this.high, this.low);
    if (this.places.size < MAX_PLACES) return;
    forgetNames(this.list);
    this.places = new Places(this.list);
  }

  private countRecord(list: ListTally): void {
    list.count++;
    addHash(list.records, this.whole);
  }

  private visit(value: unknown, place: Place, trail: string, counts: boolean): void {
    if (typeof value === 'string') this.text(value, place, counts, false);
    else if (typeof value === 'number' && Number.isFinite(value)) this.number(value, place, counts);
    else if (typeof value !== 'object' || value === null) this.constant(value, place);
    else if (place.depth > CALL_DEPTH) this.farDown(value, trail);
    else if (Array.isArray(value)) {
      this.array(value, place, trail, counts);
      this.list.innerItems += value.length;
      this.countNested(place, 'list', value.some((item) => item !== null && item !== '') ? value.length : 0);
    } else {
      const keys = Object.keys(value);
      const inner = this.places.innerAt(place);
      const hasIds = (inner ? isMapItem : isMap)(value as JsonObject, keys);
      this.object(value as JsonObject, keys, hasIds, place, trail, counts);
      if (inner) this.countRecord(inner);
      if (hasIds && keys.length > 1) this.list.innerItems += keys.length;
      this.countNested(place, 'object', keys.length);
    }
  }

  private object(
    object: JsonObject,
    keys: string[],
    hasIds: boolean,
    parent: Place,
    trail: string,
    counts: boolean,
  ): void {
    let high = OBJECT;
    let low = OBJECT;
    let whole = OBJECT;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      const value = object[key];
      const place = hasIds ? this.places.itemsOf(parent) : this.places.childOf(parent, key, index);
      const isCounted = counts && !this.ignored.hasKey(trail, key);
      this.visit(value, place, typeof value === 'object' ? this.ignored.below(trail, key) : '', isCounted);
      const hash = hasIds ? hashOf(key) : place.key;
      whole = (whole + under(hash, this.whole)) | 0;
      if (!isCounted) continue;
      high = (high + under(hash, this.high)) | 0;
      low = (low + under(hash, this.low)) | 0;
    }
    this.leave(high, low, whole);
  }

  /** Objects in an array are records, whose order does not count. Other values may mean what their position says. */
  private array(items: unknown[], parent: Place, trail: string, counts: boolean): void {
    const place = this.places.itemsOf(parent);
    const tuple = this.places.tupleAt(parent, items);
    let high = LIST;
    let low = LIST;
    let whole = LIST;
    for (let index = 0; index < items.length; index++) {
      this.visit(items[index], tuple?.places[index] ?? place, trail, counts);
      const position = isObject(items[index]) ? -1 : index;
      high = (high + under(position, this.high)) | 0;
      low = (low + under(position, this.low)) | 0;
      whole = (whole + under(position, this.whole)) | 0;
    }
    this.leave(high, low, whole);
    if (tuple) this.countRecord(tuple.list);
  }

  private farDown(value: unknown, trail: string): void {
    this.leave(0, 0, 0);
    this.ignored.spell(value, trail, (token) => {
      hashText(token, words, 0);
      this.leave(
        hashPair(this.high, words[0] ?? 0),
        hashPair(this.low, words[1] ?? 0),
        hashPair(this.whole, words[2] ?? 0),
      );
    });
  }

  private text(raw: string, place: Place, counts: boolean, isCell: boolean): void {
    const isAscii = hashText(raw, words, 0);
    this.leave(words[0] ?? 0, words[1] ?? 0, words[2] ?? 0);
    const { field } = place;
    const text = trimmed(raw);
    if (field) field.present++;
    if (isPlaceholder(text)) return;
    if (field) addHash(field.values, this.whole);

    const number = spelledNumber(text, this.decimalMark);
    if (!Number.isNaN(number)) {
      if (field) countNumber(field, number, !isCell);
      if (counts) this.maybeTime(number, place);
      return;
    }
    if (this.high !== place.lastHigh || this.low !== place.lastLow) {
      place.lastHigh = this.high;
      place.lastLow = this.low;
      place.lastTime = spelledTime(text, this.conventions.dateOrder);
    }
    const time = place.lastTime;
    const mayBeStamp = time ?? timeOfDay(text);
    if (mayBeStamp === undefined) {
      // Where a URL is all there is, as in a playlist, to renew its signature is the producer's job.
      const isDetail = place.depth > 0 && this.list.kind !== 'document';
      const lasting = withoutAges(isDetail ? withoutSignatures(raw) : raw);
      if (lasting.length < raw.length) this.standFor(lasting);
    } else if (counts) this.setAside(mayBeStamp, place);
    if (!field) return;
    if (time !== undefined) countTime(field, time);
    else if (isCell && isBoolean(text)) field.boolean++;
    else countText(field, isAscii ? 'plain' : lettersOf(text));
  }

  private number(value: number, place: Place, counts: boolean): void {
    double[0] = value + 0;
    const hash = hashPair(doubleWords[0] ?? 0, doubleWords[1] ?? 0);
    this.leave(hash, hashPair((doubleWords[1] ?? 0) ^ NUMBER, doubleWords[0] ?? 0), hash);
    if (counts) this.maybeTime(value, place);
    if (!place.field) return;
    place.field.present++;
    addHash(place.field.values, hash);
    countNumber(place.field, value);
  }

  private constant(value: unknown, { field }: Place): void {
    const isFilled = typeof value === 'boolean';
    const hash = hashPair(isFilled ? (value ? TRUE : FALSE) : NULL, 0);
    this.leave(hash, hash, hash);
    if (field) field.present++;
    if (!field || !isFilled) return;
    field.boolean++;
    addHash(field.values, hash);
  }

  private countNested({ field }: Place, type: 'list' | 'object', size: number): void {
    if (field) field.present++;
    if (!field || size === 0) return;
    field[type]++;
    addHash(field.values, this.whole);
  }

  private maybeTime(number: number, place: Place): void {
    const time = numberAsTime(number);
    if (!Number.isNaN(time)) this.setAside(time, place);
  }

  /** Moves the value that was just hashed from the rest of the digest to its times. */
  private setAside(time: Time, place: Place): void {
    place.times ??= timesOf(this.list.times, `:${place.name}`);
    addTerm(place.times, this.high, this.low);
    widen(place.times, time);
    this.high = this.low = TIME;
  }

  /** Has a part of the text that was just hashed count in its place, in the digest alone. */
  private standFor(part: string): void {
    hashText(part, words, 0);
    this.leave(words[0] ?? 0, words[1] ?? 0, this.whole);
  }

  private leave(high: number, low: number, whole: number): void {
    this.high = high;
    this.low = low;
    this.whole = whole;
  }
}

/** A value's hash under its key. Both are mixed already, so this does half the work of hashPair. */
function under(key: number, hash: number): number {
  return avalanche((Math.imul(key, 0x9e3779b1) + hash) | 0);
}

function isBoolean(text: string): boolean {
  if (text.length === 4) return text === 'true' || text === 'True' || text === 'TRUE';
  return text.length === 5 && (text === 'false' || text === 'False' || text === 'FALSE');
}

function countNumber(field: FieldTally, value: number, isNumeral = false): void {
  if (isNumeral) field.numeral++;
  else field.number++;
  if (!Number.isFinite(value)) return;
  field.sum += value;
  field.zeros += Number(value === 0);
  if (value < field.least) field.least = value;
  if (value > field.greatest) field.greatest = value;
}

/** 03/04/2026 is a time as much as 13/04/2026 is, or a column would change its type twice a month. */
function countTime(field: FieldTally, time: Time): void {
  field.time++;
  if (typeof time !== 'number') {
    addReadings(field, { min: time.dayFirst, max: time.dayFirst }, { min: time.monthFirst, max: time.monthFirst });
    return;
  }
  field.earliest = Math.min(field.earliest, time);
  field.latest = Math.max(field.latest, time);
}

function countText(field: FieldTally, letters: ReturnType<typeof lettersOf>): void {
  field.text++;
  if (letters !== 'plain') field[letters]++;
}

function widen(tally: TimeTally, time: Time): void {
  if (typeof time !== 'number') {
    addReadings(tally, { min: time.dayFirst, max: time.dayFirst }, { min: time.monthFirst, max: time.monthFirst });
    return;
  }
  tally.min = Math.min(tally.min, time);
  tally.max = Math.max(tally.max, time);
}
