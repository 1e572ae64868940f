import type { DefinedError } from 'ajv';
import type { Tally } from '../../findings/tally.js';
import { columnKey } from '../../formats/fields.js';
import { AMBIGUOUS_NUMBER, readNumber } from '../../util/numbers.js';
import { pointerKeys, type JsonObject } from '../../util/values.js';
import type { RecordSchema } from './load-schema.js';

interface Column {
  /** Its name in the schema. */
  key: string;
  /** Its name in reports, which show no key that the schema does not name. */
  label: string;
  /** What the schema makes of its cells: `number`, `boolean` or `string`. */
  type: string;
  isNullable: boolean;
}

export function columnsOf(names: string[], schema: RecordSchema): Column[] {
  const { named } = schema;
  // A name that one column spells exactly is not matched loosely by another.
  const loose = new Map([...named].filter((key) => !names.includes(key)).map((key) => [columnKey(key), key]));
  return names.map((name) => {
    const key = named.has(name) ? name : (loose.get(columnKey(name)) ?? name.trim());
    return { key, label: named.has(key) ? key : '*', ...typeOf(key, schema) };
  });
}

/**
 * Asks the validator what it turns a cell into, which sees through `$ref` and `anyOf` as no reading of the schema
 * would.
 */
function typeOf(key: string, { validateCells }: RecordSchema): Pick<Column, 'type' | 'isNullable'> {
  const probe = (cell: unknown) => {
    const record = { [key]: cell };
    validateCells(record);
    const errors = (validateCells.errors ?? []) as DefinedError[];
    return { value: record[key], errors: errors.filter(({ instancePath }) => pointerKeys(instancePath)[0] === key) };
  };
  const [one, nothing] = [probe('1'), probe(null)];
  // A list of allowed values says what type they have, with no `type` beside it.
  const [allowed = one.value] = one.errors.flatMap(allowedValues).filter((value) => value !== null);
  const takesAnything = probe([]).errors.length === 0;
  const unlessBoolean = typeof one.value === 'number' ? 'number' : typeof allowed;
  return {
    type: probe('true').value === true ? 'boolean' : unlessBoolean,
    isNullable: nothing.value === null && nothing.errors.length === 0 && !takesAnything,
  };
}

function allowedValues(error: DefinedError): unknown[] {
  if (error.keyword === 'enum') return error.params.allowedValues as unknown[];
  return error.keyword === 'const' ? [error.params.allowedValue as unknown] : [];
}

/**
 * A row as the record that its schema describes. An empty cell is null where the schema says so, and absent elsewhere.
 */
export function toRecord(cells: string[], columns: Column[], tally: Tally, line: number): JsonObject {
  const record: JsonObject = {};
  columns.forEach(({ key, label, type, isNullable }, index) => {
    const cell = cells[index] ?? '';
    if (cell.trim() === '') {
      if (isNullable && key !== '') record[key] = null;
    } else if (type === 'number') {
      const number = readNumber(cell);
      if (number === 'ambiguous') tally.add('type/mismatch', line, `${label} ${AMBIGUOUS_NUMBER}`);
      record[key] = typeof number === 'number' ? number : asNoNumber(cell);
    } else {
      record[key] = type === 'boolean' ? (BOOLEANS.get(cell.trim().toLowerCase()) ?? cell) : cell;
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

/** ajv would take "0x1F" and "Infinity" for numbers. It makes nothing of a list. */
function asNoNumber(cell: string): string | [] {
  return Number.isNaN(Number(cell)) ? cell : [];
}
