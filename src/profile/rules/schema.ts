import type { DefinedError } from 'ajv';
import type { Place } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { describeViolation } from '../../formats/contract.js';
import type { Table } from '../../formats/fields.js';
import type { Folder } from '../../sources/folder.js';
import { listed } from '../../util/text.js';
import { valueAt } from '../../util/values.js';
import { causesOf } from '../../util/violations.js';
import { columnsOf, toRecord, validateText } from './cells.js';
import { onceSettled } from './decimal-mark.js';
import { loadSchema, readSchemaFile, type RecordSchema } from './load-schema.js';
import { unusableColumn, type Rule, type RuleContext, type RuleRun } from './rule.js';
import { isTableSchema, readTableSchema, tableSchemaRule } from './table-schema.js';

/** The first few violations say what is wrong with a record. A long array can have millions. */
const VIOLATIONS_READ = 5;

export async function loadSchemaRule(folder: Folder, file: string, place?: Place): Promise<Rule> {
  const { value } = readSchemaFile(folder, file, place);
  if (isTableSchema(value)) {
    const table = readTableSchema(value);
    if (table.unknown.length === 0) return tableSchemaRule(table);
    throw new UsageError(`This Table Schema cannot be used. Not understood: ${listed(table.unknown)}.`, { file });
  }
  const schema = await loadSchema(folder, file, place);
  const rule: Rule = (context) => {
    const { table } = context.fields;
    if (table) return overRows(schema, table, context);
    if (!context.hasOnlyText) return { take: judge(schema, context) };
    // Reading text as the schema's types rewrites the record, which other rules and metrics see too.
    const take = judge(schema, context, new Set());
    return { take: (record, position) => take(structuredClone(record), position) };
  };
  return Object.assign(rule, { isStateless: true });
}

function overRows(schema: RecordSchema, table: Table, context: RuleContext): RuleRun {
  const { file, tally } = context;
  const columns = columnsOf(table, schema);
  const keys = columns.map(({ key }) => key);
  // Of two columns with one name, only the last would be seen.
  const doubled = keys.filter((key, index) => schema.named.has(key) && keys.indexOf(key) < index);
  if (doubled.length > 0) return { end: () => doubled.map((key) => unusableColumn(file, table, key, 2)) };

  const take = judge(schema, context, new Set(columns.filter(({ isNullable }) => isNullable).map(({ key }) => key)));
  const settled = onceSettled(
    columns.flatMap(({ numbers }) => numbers ?? []),
    (cells, line) => take(toRecord(cells as string[], columns, tally, line), line),
  );
  return {
    take: settled.take,
    // One line of error text is a header with no rows, which no record would ever show.
    end({ count }) {
      settled.flush();
      const absent = count === 0 ? requiredKeys(schema).filter((key) => !keys.includes(key)) : [];
      return absent.map((key) => unusableColumn(file, table, key, 0));
    },
  };
}

/** @param nullable Set where records are all text. */
function judge({ named, validate }: RecordSchema, { tally }: RuleContext, nullable?: ReadonlySet<string>) {
  return (record: unknown, position: number) => {
    if (nullable ? validateText(record, validate, nullable) : validate(record)) return;
    for (const error of causesOf(validate.errors?.slice(0, VIOLATIONS_READ))) {
      const mayShow = (key: string, depth: number) => named.has(key) || isIndex(record, error, depth);
      const { kind, text } = describeViolation(error, mayShow, 'the record');
      tally.add(kind, position, text + unseenCause(record, error));
    }
  };
}

/** What makes a value differ from an allowed one that it looks just like. */
function unseenCause(record: unknown, error: DefinedError): string {
  const value = valueAt(record, error.instancePath);
  if (typeof value !== 'string' || !['enum', 'const', 'pattern', 'format'].includes(error.keyword)) return '';
  if (value !== value.trim()) return ', and has white space around it';
  return value === value.normalize() ? '' : ', and has decomposed letters (Unicode NFD)';
}

/** An index into a list is a position. A key that only looks like one is data. */
function isIndex(record: unknown, { instancePath }: DefinedError, depth: number): boolean {
  return Array.isArray(valueAt(record, instancePath.split('/', depth + 1).join('/')));
}

/** What every record must have. Where the schema offers a choice, that cannot be told. */
function requiredKeys({ validate }: RecordSchema): string[] {
  validate({});
  const errors = (validate.errors ?? []) as DefinedError[];
  if (errors.some(({ keyword }) => ['anyOf', 'oneOf', 'if'].includes(keyword))) return [];
  return errors.flatMap((error) => (error.keyword === 'required' ? [error.params.missingProperty] : []));
}
