// One field of a Table Schema: how its cells are read, and what they must meet.
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { readInstant } from '../../util/instants.js';
import { parseInstant } from '../../util/iso.js';
import { readNumber } from '../../util/numbers.js';
import { listed } from '../../util/text.js';
import { isObject, textOf, toList, type JsonObject } from '../../util/values.js';
import { misspeltKeys } from './keywords.js';
import { patternOf } from './pattern.js';
import { strptime } from './strptime.js';

/** Gives undefined for a value that is not of the type. */
type Read = (value: unknown) => unknown;

interface Constraint {
  holds: (value: unknown) => boolean;
  demand: string;
}

export interface TableField {
  name: string;
  typeInWords: string;
  isRequired: boolean;
  isUnique: boolean;
  /** Whether it holds numbers, and does not say how they are written. */
  hasOpenMark: boolean;
  isMissing: (value: unknown) => boolean;
  read: Read;
  constraints: Constraint[];
}

const FIELD_KEYS =
  'type format constraints categories missingValues trueValues falseValues decimalChar groupChar bareNumber'.split(' ');
const CONSTRAINT_KEY = /^(required?|unique|(exclusiveM|m)(in|ax)imum|(min|max)Length|enum|pattern)$/;

/** @param unknown Takes what the field says that is not understood. */
export function readField(field: JsonObject, schema: JsonObject, unknown: string[]): TableField {
  const name = textOf(field.name) ?? '';
  const type = textOf(field.type) ?? 'any';
  const format = textOf(field.format)?.replace(/^fmt:/, '') ?? 'default';
  const typed = readerOf(type, format, field);
  if (!typed) unknown.push(`the type ${type}${format === 'default' ? '' : ` with the format ${format}`} of ${name}`);
  const read = typed ?? ((value) => value);

  const { required, unique, ...others } = isObject(field.constraints) ? field.constraints : {};
  const stated = { ...(field.categories !== undefined && { enum: valuesOf(field.categories) }), ...others };
  const constraints = Object.entries(stated).flatMap(([key, limit]) => {
    const constraint = constraintOf(key, limit, read);
    if (!constraint) unknown.push(`the constraint ${key} of ${name}`);
    return constraint ?? [];
  });
  for (const key of Object.keys(field).filter((one) => CONSTRAINT_KEY.test(one)))
    unknown.push(`${key} of ${name}, which belongs under constraints`);
  for (const key of misspeltKeys(field, FIELD_KEYS)) unknown.push(`the key ${key} of ${name}`);
  const missing = valuesOf(field.missingValues ?? schema.missingValues ?? ['']);
  return {
    name,
    typeInWords: `of the type ${type}${format === 'default' ? '' : `, as ${format}`}`,
    isRequired: required === true,
    isUnique: unique === true,
    hasOpenMark: (type === 'number' || type === 'integer') && (field.decimalChar ?? field.groupChar) === undefined,
    isMissing: (value) =>
      value === undefined || value === null || (typeof value === 'string' && missing.includes(value.trim())),
    read,
    constraints,
  };
}

function readerOf(type: string, format: string, field: JsonObject): Read | undefined {
  switch (type) {
    case 'any':
      return (value) => value;
    case 'list':
      return listReader(field);
    case 'geopoint':
      return readPoint;
    case 'string':
      return matching(['email', 'uri', 'uuid'].includes(format) ? fullFormats[format as 'email'] : undefined);
    case 'duration':
      return matching(/^-?P(?=.)([\d.]+[YMWD])*(T([\d.]+[HMS])+)?$/);
    case 'number':
      return numberReader(field, () => true);
    case 'integer':
      return numberReader(field, Number.isInteger);
    case 'year':
      return numberReader({}, (year) => Number.isInteger(year) && year >= 0 && year <= 9999);
    case 'boolean':
      return booleanReader(field);
    case 'yearmonth':
      return timeReader('%Y-%m');
    case 'date':
    case 'datetime':
      return timeReader(format);
    case 'time':
      return format.includes('%') ? timeReader(format) : timeReader(format, '2000-01-01 ');
    case 'array':
      return jsonReader(Array.isArray);
    case 'object':
    case 'geojson':
      return jsonReader(isObject);
    default:
      return undefined;
  }
}

function matching(format: unknown): Read {
  const fits = (text: string) =>
    format instanceof RegExp ? format.test(text) : typeof format !== 'function' || (format as Read)(text) === true;
  return (value) => (typeof value === 'string' && fits(value) ? value : undefined);
}

function numberReader({ decimalChar, groupChar, bareNumber }: JsonObject, fits: (value: number) => boolean): Read {
  const [mark, group] = [textOf(decimalChar), textOf(groupChar)];
  const fromText = (text: string) => {
    if (/^(nan|[+-]?inf)$/i.test(text)) return Number(text.replace(/inf/i, 'Infinity'));
    const bare = bareNumber === false ? (/[+-]?[.,]?\d(?:.*\d)?/.exec(text)?.[0] ?? '') : text;
    const ungrouped = group ? bare.replaceAll(group, '') : bare;
    return readNumber(mark ? ungrouped.replace(mark, '.') : ungrouped);
  };
  return (value) => {
    const number = typeof value === 'string' ? fromText(value) : value;
    return typeof number === 'number' && fits(number) ? number : undefined;
  };
}

function listReader({ delimiter, itemType }: JsonObject): Read | undefined {
  const readItem = readerOf(textOf(itemType) ?? 'any', 'default', {});
  return (
    readItem &&
    ((value) => {
      const items = typeof value === 'string' ? value.split(textOf(delimiter) ?? ',') : value;
      return Array.isArray(items) && items.every((item) => readItem(item) !== undefined) ? items : undefined;
    })
  );
}

/** A longitude and a latitude, as `10.1, 54.3`, as a list, or as an object. */
function readPoint(value: unknown): unknown {
  const point = jsonReader((parsed) => typeof parsed === 'object')(value) ?? String(value).split(',');
  const parts = isObject(point) ? [point.lon, point.lat] : toList(point);
  const [lon = NaN, lat = NaN] = parts.map((part) => Number(readNumber(String(part), '.')));
  return parts.length === 2 && Math.abs(lon) <= 180 && Math.abs(lat) <= 90 ? [lon, lat] : undefined;
}

function booleanReader({ trueValues, falseValues }: JsonObject): Read {
  const truths = toList(trueValues ?? ['true', 'True', 'TRUE', '1']);
  const untruths = toList(falseValues ?? ['false', 'False', 'FALSE', '0']);
  return (value) => {
    if (typeof value === 'boolean') return value;
    const text = String(value).trim();
    return truths.includes(text) || (untruths.includes(text) ? false : undefined);
  };
}

function timeReader(format: string, day = ''): Read | undefined {
  const anyWay = (text: string) => {
    const instant = readInstant(day + text);
    return typeof instant === 'object' ? [instant.dayFirst, instant.monthFirst].find(Number.isFinite) : instant;
  };
  const parse =
    format === 'any' ? anyWay : format === 'default' ? (text: string) => parseInstant(day + text) : strptime(format);
  return (
    parse &&
    ((value) => (typeof value === 'string' || typeof value === 'number' ? parse(String(value).trim()) : undefined))
  );
}

function jsonReader(fits: (value: unknown) => boolean): Read {
  return (value) => {
    try {
      const parsed: unknown = typeof value === 'string' ? JSON.parse(value) : value;
      return fits(parsed) ? parsed : undefined;
    } catch {
      return undefined;
    }
  };
}

const LIMITS = new Map<string, [string, (value: number, limit: number) => boolean]>([
  ['minimum', ['at least', (value, limit) => value >= limit]],
  ['maximum', ['at most', (value, limit) => value <= limit]],
  ['exclusiveMinimum', ['above', (value, limit) => value > limit]],
  ['exclusiveMaximum', ['below', (value, limit) => value < limit]],
]);

function constraintOf(key: string, stated: unknown, read: Read): Constraint | undefined {
  const shown = textOf(stated) ?? JSON.stringify(stated);
  if (key === 'enum') {
    const allowed = new Set(toList(stated).map((value) => JSON.stringify(read(value) ?? String(value))));
    const demand = `must be one of ${listed(
      toList(stated).map((value) => JSON.stringify(value)),
      8,
    )}`;
    return { holds: (value) => allowed.has(JSON.stringify(value)), demand };
  }
  if (key === 'pattern') {
    const pattern = patternOf(`^(?:${shown})$`);
    return (
      pattern && { holds: (value) => typeof value !== 'string' || pattern.test(value), demand: `must match ${shown}` }
    );
  }
  const isOfLength = key === 'minLength' || key === 'maxLength';
  const [words, compare] = LIMITS.get(isOfLength ? key.replace('Length', 'imum') : key) ?? [];
  const limit = isOfLength ? stated : (read(stated) ?? (typeof stated === 'string' ? parseInstant(stated) : stated));
  if (!compare || typeof limit !== 'number') return undefined;
  if (isOfLength)
    return { holds: (value) => compare(lengthOf(value), limit), demand: `must have a length of ${words} ${shown}` };
  return { holds: (value) => compare(Number(value), limit), demand: `must be ${words} ${shown}` };
}

function lengthOf(value: unknown): number {
  return (typeof value === 'string' ? Array.from(value) : Object.keys(value as object)).length;
}

/** A value may come with a label. */
function valuesOf(list: unknown): unknown[] {
  return toList(list).map((item) => (isObject(item) ? item.value : item));
}
