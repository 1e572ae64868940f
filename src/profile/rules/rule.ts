import { problem, type Problem } from '../../findings/problem.js';
import type { Tally } from '../../findings/tally.js';
import { columnsNamed, isAbsent, type Fields, type Getter, type Table } from '../../formats/fields.js';
import type { RecordSink } from '../../formats/reader.js';

/** Starts a check of one file. */
export interface Rule {
  (file: RuleContext): RuleRun;
  /** Set if a second thread may parse for it. */
  needs?: Needs;
}

/** All that a rule needs of a record: some of its fields, or that it meets a schema. */
export interface Needs {
  fields?: string[];
  schema?: { root: string; file: string };
}

export interface RuleContext {
  file: string;
  fields: Fields;
  /** Takes what is wrong with single records. */
  tally: Tally;
}

export interface RuleRun {
  take?: RecordSink;
  /** Gives what is wrong with the file as a whole. */
  end?: (totals: { count: number; measures: Measures }) => Problem[];
}

/** What rules find out on the way, for a manifest to be compared with. */
export interface Measures {
  /** Null if there are no records. Unset if the timestamps could not all be read. */
  timeRange?: { min: number; max: number } | null;
}

/**
 * A rule over named fields. A table that lacks one of the columns gets one problem, and a record that lacks one of the
 * fields is tallied. `start` sees only records that have them all.
 */
export function overFields(
  names: string[],
  start: (context: RuleContext) => {
    take: (values: unknown[], position: number, record: unknown) => void;
    end?: RuleRun['end'];
  },
): Rule {
  return (context) => {
    const { file, fields, tally } = context;
    const { table } = fields;
    const unusable = names.flatMap((name) => {
      const found = table && columnsNamed(table.columns, name).length;
      return !table || found === 1 ? [] : [unusableColumn(file, table, name, found)];
    });
    if (unusable.length > 0) return { end: () => unusable };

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
  };
}

/** @param found How many of the table's columns have that name. */
export function unusableColumn(file: string, { line }: Table, name: string, found = 0): Problem {
  const message = `${file} has ${found === 0 ? 'no column' : 'more than one column'} named ${name}`;
  return problem('field/missing', message, { file, line });
}
