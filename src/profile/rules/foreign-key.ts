import { keyOf } from '../../formats/fields.js';
import type { JsonObject } from '../../util/values.js';
import { KeyIndex } from '../key-index.js';
import type { Rule, RuleContext } from './rule.js';
import { gettersOf, readTableSchema } from './table-schema.js';

/** One end of a foreign key. */
interface KeyColumns {
  tableSchema: JsonObject;
  fields: string[];
}

/** A Table Schema's foreign key. Its target's files are read first, and its own are then held to what they had. */
export class ForeignKey {
  private readonly known = new KeyIndex();

  collector(target: KeyColumns, isLaterPart: boolean): Rule {
    return (context) => overKeys(target, context, isLaterPart, (key) => void this.known.add(key, 0));
  }

  /** @param target As in "id in shops.csv". */
  rule(own: KeyColumns, target: string, isLaterPart: boolean): Rule {
    const what = `${own.fields.join(' and ')} matches no ${target}`;
    return (context) =>
      overKeys(own, context, isLaterPart, (key, position) => {
        if (this.known.get(key) === undefined) context.tally.add('integrity/reference', position, what);
      });
  }
}

/** Keys are compared as their types read them, so `01` is the integer 1. One that lacks a part refers to nothing. */
function overKeys(
  { tableSchema, fields: names }: KeyColumns,
  { fields }: RuleContext,
  isLaterPart: boolean,
  take: (key: string, position: number) => void,
): ReturnType<Rule> {
  const schema = readTableSchema(tableSchema);
  const getters = gettersOf(schema, fields, isLaterPart);
  const parts = names.map((name) => {
    const index = schema.fields.findIndex((field) => field.name === name);
    const [field, get = fields.getter(name)] = [schema.fields[index], getters[index]];
    return (record: unknown) => {
      const cell = get(record);
      // In JSON, rows that are lists may have a header too.
      const isHeader = !fields.table && Array.isArray(record) && cell === name;
      return cell === undefined || isHeader || field?.isMissing(cell) ? undefined : keyOf(field?.read(cell) ?? cell);
    };
  });
  return {
    take(record, position) {
      const values = parts.map((part) => part(record));
      if (!values.includes(undefined)) take(JSON.stringify(values), position);
    },
  };
}
