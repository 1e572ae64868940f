// Frictionless Table Schema, v1 and v2.
import { problem } from '../../findings/problem.js';
import { columnKey, columnsNamed, isAbsent, type Fields, type Getter } from '../../formats/fields.js';
import { uniqueBy } from '../../util/collections.js';
import { AMBIGUOUS_NUMBER } from '../../util/numbers.js';
import { listed } from '../../util/text.js';
import { isObject, ownValue, toList, type JsonObject } from '../../util/values.js';
import { NumberColumn, onceSettled } from './decimal-mark.js';
import { misspeltKeys } from './keywords.js';
import { unusableColumn, type Rule, type RuleContext, type RuleRun } from './rule.js';
import { readField, type TableField } from './table-field.js';
import { idRule } from './unique.js';

const SCHEMA_KEYS = ['primaryKey', 'uniqueKeys', 'foreignKeys', 'missingValues', 'fieldsMatch'];

export function isTableSchema(schema: unknown): schema is JsonObject {
  return isObject(schema) && Array.isArray(schema.fields) && !('properties' in schema);
}

export interface TableSchema {
  fields: TableField[];
  /** Sets of fields that tell records apart. */
  keys: string[][];
  mayLackColumns: boolean;
  mayHaveOthers: boolean;
  /** What it says that is not understood, and what is understood and cannot be checked. */
  unknown: string[];
  unchecked: string[];
}

export function readTableSchema(schema: JsonObject): TableSchema {
  const unknown = misspeltKeys(schema, SCHEMA_KEYS).map((key) => `the key ${key}`);
  const primary = toList(schema.primaryKey).map(String);
  const fields = toList(schema.fields).map((field) => readField(isObject(field) ? field : {}, schema, unknown));
  for (const field of fields) field.isRequired ||= primary.includes(field.name);
  const keys = [
    primary,
    ...toList(schema.uniqueKeys).map((key) => toList(key).map(String)),
    ...fields.filter(({ isUnique }) => isUnique).map(({ name }) => [name]),
  ].filter((key) => key.length > 0);
  for (const name of keys.flat())
    if (!fields.some((field) => field.name === name)) unknown.push(`the key field ${name}`);
  const match = toList(schema.fieldsMatch).join();
  return {
    fields,
    keys: uniqueBy(keys, (key) => JSON.stringify(key)),
    mayLackColumns: match === 'superset' || match === 'partial',
    mayHaveOthers: match === 'subset' || match === 'partial',
    unknown,
    unchecked: toList(schema.foreignKeys).length > 0 ? ['foreign keys'] : [],
  };
}

/** @param isLaterPart The file goes on from another, so it may have no header of its own. */
export function tableSchemaRule(schema: TableSchema, isLaterPart = false): Rule {
  return (context) => {
    const { file, fields } = context;
    const { table } = fields;
    const widthOf = (name: string) => (table ? columnsNamed(table.columns, name).length : 1);
    if (table && !isByPosition(schema, fields, isLaterPart)) {
      const unusable = schema.fields.filter(({ name, isRequired }) =>
        widthOf(name) === 0 ? isRequired || !schema.mayLackColumns : widthOf(name) > 1,
      );
      if (unusable.length > 0)
        return { end: () => unusable.map(({ name }) => unusableColumn(file, table, name, widthOf(name))) };
      const named = new Set(['', ...schema.fields.map(({ name }) => columnKey(name))]);
      if (!schema.mayHaveOthers && table.columns.some((column) => !named.has(columnKey(column))))
        context.tally.add(
          'code/not-allowed',
          table.line,
          'the header has a column that its Table Schema does not list',
        );
    }
    return overRecords(schema, gettersOf(schema, fields, isLaterPart), context);
  };
}

function isByPosition(schema: TableSchema, { table }: Fields, isLaterPart: boolean): boolean {
  return isLaterPart && schema.fields.every(({ name }) => table && columnsNamed(table.columns, name).length === 0);
}

/** One for each of the schema's fields. */
export function gettersOf(schema: TableSchema, fields: Fields, isLaterPart: boolean): Getter[] {
  const isByName = fields.table && !isByPosition(schema, fields, isLaterPart);
  return schema.fields.map(({ name }, index): Getter => {
    const get = fields.getter(name);
    return isByName ? get : (record) => (Array.isArray(record) ? ownValue(record, String(index)) : get(record));
  });
}

function overRecords(schema: TableSchema, getters: Getter[], context: RuleContext): RuleRun {
  const { file, fields, tally } = context;
  const columns = schema.fields.map((field, index) => {
    const get = getters[index] as Getter;
    return { field, get, numbers: field.hasOpenMark ? new NumberColumn(get, fields.table?.decimalMark) : undefined };
  });
  const keys = schema.keys.map((names) => {
    const indexes = names.map((name) => schema.fields.findIndex((field) => field.name === name));
    const getter = (name: string) => (values: unknown) => (values as unknown[])[indexes[names.indexOf(name)] ?? -1];
    return { indexes, run: idRule(names)({ ...context, fields: { getter } }) };
  });

  let isFirst = true;
  const settled = onceSettled(
    columns.flatMap(({ numbers }) => numbers ?? []),
    (record, position) => {
      // In JSON, rows that are lists may have a header too.
      const isHeader = isFirst && columns.every(({ field, get }) => get(record) === field.name);
      isFirst = false;
      if (isHeader) return;
      const values = columns.map(({ field, get, numbers }) => {
        const { name } = field;
        const cell = get(record);
        if (field.isMissing(cell)) {
          if (field.isRequired) tally.add('field/missing', position, `${name} is absent or empty`);
          return undefined;
        }
        const number = typeof cell === 'string' ? numbers?.read(cell) : undefined;
        const value = field.read(typeof number === 'number' ? number : cell);
        if (number === 'ambiguous') tally.add('type/mismatch', position, `${name} ${AMBIGUOUS_NUMBER}`);
        else if (value === undefined) tally.add('type/mismatch', position, `${name} must be ${field.typeInWords}`);
        else
          for (const { holds, demand } of field.constraints)
            if (!holds(value)) tally.add('code/not-allowed', position, `${name} ${demand}`);
        return value === undefined ? undefined : cell;
      });
      for (const { indexes, run } of keys)
        if (indexes.every((index) => !isAbsent(values[index]))) run.take?.(values, position);
    },
  );
  return {
    take: settled.take,
    end(totals) {
      settled.flush();
      for (const { run } of keys) run.end?.(totals);
      const left = [...schema.unknown, ...schema.unchecked];
      const message = `Left unchecked in the Table Schema of ${file}: ${listed(left)}`;
      return left.length > 0 ? [problem('input/unchecked', message, { file, line: 1 })] : [];
    },
  };
}
