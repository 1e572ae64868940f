import type { DefinedError, ValidateFunction } from 'ajv';
import type { Tally } from '../../findings/tally.js';
import { columnKey, spellsNull, type Table } from '../../formats/fields.js';
import { setOwn } from '../../formats/records.js';
import { AMBIGUOUS_NUMBER, readNumber } from '../../util/numbers.js';
import { ownValue, pointerKeys, toList, valueAt, type JsonObject } from '../../util/values.js';
import { NumberColumn } from './decimal-mark.js';
import type { RecordSchema } from './load-schema.js';

interface Column {
  /** Its name in the schema. */
  key: string;
  /** Its name in reports, which show no key that the schema does not name. */
  label: string;
  type: 'number' | 'boolean' | 'string';
  isNullable: boolean;
  numbers?: NumberColumn;
}

const ABOUT_NUMBERS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const ROUNDS = 4;

export function columnsOf({ columns: names, decimalMark }: Table, schema: RecordSchema): Column[] {
  const { named } = schema;
  // A name that one column spells exactly is not matched loosely by another.
  const loose = new Map([...named].filter((key) => !names.includes(key)).map((key) => [columnKey(key), key]));
  return names.map((name, index) => {
    const key = named.has(name) ? name : (loose.get(columnKey(name)) ?? name.trim());
    const { type, isNullable } = typeOf(key, schema);
    const numbers = type === 'number' ? new NumberColumn((row) => (row as string[])[index], decimalMark) : undefined;
    return { key, label: named.has(key) ? key : '*', type, isNullable, numbers };
  });
}

/** Asks the validator what it wants in a column, which sees through `$ref` and `anyOf` as no reading of it would. */
function typeOf(key: string, { validate }: RecordSchema): Pick<Column, 'type' | 'isNullable'> {
  const errorsOf = (value: unknown) => {
    validate({ [key]: value });
    return ((validate.errors ?? []) as DefinedError[]).filter(
      ({ instancePath }) => pointerKeys(instancePath)[0] === key,
    );
  };
  const refusals = errorsOf([]);
  const isNullable = refusals.length > 0 && errorsOf(null).length === 0;
  if (refusals.some((error) => error.keyword === 'type' && typesWanted(error).includes('string')))
    return { type: 'string', isNullable };

  // A limit says that it is about numbers, with no `type` beside it.
  const isLimited = [-1e300, Math.PI, 1e300].flatMap(errorsOf).some(({ keyword }) => ABOUT_NUMBERS.includes(keyword));
  const wanted = refusals.flatMap(typesWanted);
  if (isLimited || wanted.includes('number')) return { type: 'number', isNullable };
  return { type: wanted.includes('boolean') ? 'boolean' : 'string', isNullable };
}

function typesWanted(error: DefinedError): string[] {
  if (error.keyword === 'type') return toList(error.params.type).map((type) => (type === 'integer' ? 'number' : type));
  const allowed: unknown[] =
    error.keyword === 'enum'
      ? error.params.allowedValues
      : error.keyword === 'const'
        ? [error.params.allowedValue]
        : [];
  return allowed.map((value) => (value === null ? 'null' : typeof value));
}

/**
 * A row as the record that its schema describes. An empty cell is null where the schema says so, and absent elsewhere.
 */
export function toRecord(cells: string[], columns: Column[], tally: Tally, line: number): JsonObject {
  const record: JsonObject = {};
  columns.forEach(({ key, label, type, isNullable, numbers }, index) => {
    const cell = cells[index] ?? '';
    if (cell.trim() === '' || (isNullable && type !== 'string' && spellsNull(cell))) {
      if (isNullable && key !== '') record[key] = null;
    } else if (numbers) {
      const number = numbers.read(cell);
      if (number === 'ambiguous') tally.add('type/mismatch', line, `${label} ${AMBIGUOUS_NUMBER}`);
      record[key] = typeof number === 'number' ? number : cell;
    } else {
      record[key] = type === 'boolean' ? (readBoolean(cell) ?? cell) : cell;
    }
  });
  return record;
}

const BOOLEANS = new Map([
  ['true', true],
  ['1', true],
  ['false', false],
  ['0', false],
]);

function readBoolean(cell: string): boolean | undefined {
  return BOOLEANS.get(cell.trim().toLowerCase());
}

/**
 * Validates a record of text, and rewrites each text that is refused as the type that was wanted there. ajv's own
 * coercion goes on from one type to the next, so that `0` is also false and null.
 * @param nullable The columns in which `NA` is null, if it is refused as text.
 */
export function validateText(record: unknown, validate: ValidateFunction, nullable: ReadonlySet<string>): boolean {
  for (let round = 0; !validate(record); round++) {
    const errors = validate.errors as DefinedError[];
    if (round === ROUNDS || errors.filter((error) => retype(record, error, nullable)).length === 0) return false;
  }
  return true;
}

function retype(record: unknown, error: DefinedError, nullable: ReadonlySet<string>): boolean {
  const { instancePath } = error;
  const holder = valueAt(record, instancePath.slice(0, instancePath.lastIndexOf('/')));
  const key = pointerKeys(instancePath).at(-1);
  const text = key === undefined ? undefined : ownValue(holder, key);
  if (key === undefined || typeof text !== 'string') return false;
  const value = [...typesWanted(error), ...(nullable.has(key) ? ['null'] : [])]
    .map((type) => readAs(type, text))
    .find((one) => one !== undefined);
  if (value !== undefined) setOwn(holder as JsonObject, key, value);
  return value !== undefined;
}

function readAs(type: string, text: string): unknown {
  if (type === 'boolean') return readBoolean(text);
  if (type === 'null') return text.trim() === '' || spellsNull(text) ? null : undefined;
  const number = type === 'number' ? readNumber(text) : undefined;
  return number === 'ambiguous' ? undefined : number;
}
