import { problem, type Problem } from '../../findings/problem.js';
import type { Tally } from '../../findings/tally.js';
import { columnsNamed, isAbsent, type Fields, type Getter, type Table } from '../../formats/fields.js';
import type { FieldRange } from '../../policy/record-rules.js';
import type { DateOrder } from '../../util/instants.js';
import type { JsonObject } from '../../util/values.js';

/** Starts a check of one list of records. */
export interface Rule {
  (list: RuleContext): RuleRun;
  /** The only fields that it looks at. Unset: any of them. */
  reads?: string[];
  /** It judges each record alone, so any thread may apply it to any part of a file. */
  isStateless?: boolean;
  /** Set if this is all that it depends on. Another thread can then make the same rule, and its results are cached. */
  recipe?: Recipe;
}

export type Recipe =
  | { schema: string; root: string }
  | { tableSchema: JsonObject; isLaterPart: boolean }
  | { id: string[] }
  | { timestamp: string; dateOrder?: DateOrder }
  | { order: string; dateOrder?: DateOrder }
  | { notNull: string }
  | { range: FieldRange; dateOrder?: DateOrder }
  | { digest: string; id: string[] }
  | { vector: { field: string; dimensions: number } };

export interface RuleContext {
  file: string;
  fields: Fields;
  /** Whether the format has no type but text. */
  hasOnlyText?: boolean;
  /** Takes what is wrong with single records. */
  tally: Tally;
}

export interface RuleRun {
  take?: (record: unknown, position: number) => void;
  /** Gives what is wrong with the list as a whole. `count` is the file's. */
  end?: (totals: { count?: number; times: Times[] }) => Problem[];
}

/** The timestamps that could be read in one list: how many, and their range. */
export interface Times {
  read: number;
  min: number;
  max: number;
}

/** A rule over named fields. A table that lacks one of the columns gets one problem, and is not read. */
export function overColumns(names: string[], start: (context: RuleContext) => RuleRun): Rule {
  return (context) => {
    const { table } = context.fields;
    const unusable = names.flatMap((name) => {
      const found = table && columnsNamed(table.columns, name).length;
      return !table || found === 1 ? [] : [unusableColumn(context.file, table, name, found)];
    });
    return unusable.length > 0 ? { end: () => unusable } : start(context);
  };
}

/** The same, for fields that each record needs. One that lacks any is tallied, and `start` sees only the others. */
export function overFields(
  names: string[],
  start: (context: RuleContext) => {
    take: (values: unknown[], position: number, record: unknown) => void;
    end?: RuleRun['end'];
  },
): Rule {
  return overColumns(names, (context) => {
    const { fields, tally } = context;
    const getters: Getter[] = names.map(fields.getter);
    const { take, end } = start(context);
    return {
      end,
      take(record, position) {
        const values = new Array<unknown>(getters.length);
        let index = 0;
        for (const get of getters) {
          const value = get(record);
          if (isAbsent(value)) {
            tally.add('field/missing', position, `${names[index] ?? ''} is absent or empty`);
            return;
          }
          values[index++] = value;
        }
        take(values, position, record);
      },
    };
  });
}

/** @param found How many of the table's columns have that name. */
export function unusableColumn(file: string, { line }: Table, name: string, found = 0): Problem {
  const message = `${file} has ${found === 0 ? 'no column' : 'more than one column'} named ${name}`;
  const remedy = `Have the producer write the column. If line ${line} is not the header, or is split wrongly, set header-row or delimiter under records.`;
  return problem('field/missing', message, { file, line, ...(found === 0 && { remedy }) });
}
