import { describeViolation } from '../../checkout/contract.js';
import type { JsonObject } from '../../policy/values.js';
import { causesOf } from '../../policy/violations.js';
import { columnKey } from '../fields.js';
import { readNumber } from '../numbers.js';
import type { Tally } from '../tally.js';
import type { RecordSchema } from './load-schema.js';
import type { Rule } from './rule.js';

/** The first few violations say what is wrong with a record. A long array can have millions. */
const VIOLATIONS_READ = 5;

export function schemaRule(schema: RecordSchema): Rule {
  return ({ fields: { table }, tally }) => {
    const validate = table ? schema.validateCells : schema.validate;
    const columns = table?.columns.map((name) => columnOf(name, schema));
    return {
      take(record, position) {
        if (validate(columns ? toObject(record as string[], columns, tally, position) : record)) return;
        for (const error of causesOf(validate.errors?.slice(0, VIOLATIONS_READ))) {
          const { kind, text } = describeViolation(error, (key) => schema.named.has(key), 'the record');
          tally.add(kind, position, text);
        }
      },
    };
  };
}

interface Column {
  key: string;
  /** What the schema makes of the column's cells: `number`, `boolean` or `string`. */
  type: string;
  isNullable: boolean;
}

/** Asks the validator what it turns a cell into, which sees through `$ref` and `anyOf` as no reading of the schema would. */
function columnOf(name: string, { named, validateCells }: RecordSchema): Column {
  const key = named.has(name)
    ? name
    : ([...named].find((known) => columnKey(known) === columnKey(name)) ?? name.trim());
  const coerced = (cell: unknown) => {
    const probe = { [key]: cell };
    validateCells(probe);
    return probe[key];
  };
  const type = coerced('true') === true ? 'boolean' : typeof coerced('1');
  const staysNull = coerced(null) === null;
  const isRefused = validateCells.errors?.some(({ instancePath }) => instancePath === `/${key}`);
  return { key, type, isNullable: staysNull && !isRefused };
}

/** An empty cell is null where the schema allows that, and absent elsewhere. */
function toObject(cells: string[], columns: Column[], tally: Tally, position: number): JsonObject {
  const record: JsonObject = {};
  columns.forEach(({ key, type, isNullable }, index) => {
    const cell = cells[index] ?? '';
    if (cell.trim() === '') {
      if (isNullable && key !== '') record[key] = null;
    } else if (type === 'number') {
      const number = readNumber(cell);
      if (number === 'ambiguous')
        tally.add('type/mismatch', position, `${key} is ambiguous: its comma could mark decimals or thousands`);
      // ajv would take "0x1F" and "Infinity" for numbers. It makes nothing of a list.
      record[key] = typeof number === 'number' ? number : Number.isNaN(Number(cell)) ? cell : [];
    } else {
      record[key] = type === 'boolean' ? cell.trim().toLowerCase() : cell;
    }
  });
  return record;
}
