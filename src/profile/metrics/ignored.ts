import { columnKey } from '../../formats/fields.js';
import { byText } from '../../util/text.js';
import { isObject, pointerKeys } from '../../util/values.js';
import type { Metric } from '../metric.js';

/** A facet's `ignore-fields` and `ignore-lines`. A field is a column, a key at any depth, or the end of a dotted path. */
export interface Ignore {
  fields: readonly string[];
  lines: readonly RegExp[];
}

/** Tells what is ignored. A `trail` is the end of the dotted path to an object, as long as any name needs. */
export class Ignored {
  private readonly names: { lastKey: string; ending: string }[];
  private readonly reach: number;

  constructor(private readonly ignore: Ignore) {
    this.names = ignore.fields.map((name) => ({ lastKey: name.slice(name.lastIndexOf('.') + 1), ending: `.${name}` }));
    this.reach = Math.max(0, ...ignore.fields.map((name) => name.lastIndexOf('.') + 1));
  }

  trailTo(pointer: string): string {
    return this.reach === 0 ? '' : pointerKeys(pointer).reduce((trail, key) => this.below(trail, key), '');
  }

  below(trail: string, key: string): string {
    return this.reach === 0 ? '' : `${trail}.${key}`.slice(-this.reach);
  }

  hasKey(trail: string, key: string): boolean {
    for (const { lastKey, ending } of this.names) {
      if (key.endsWith(lastKey) && `${trail}.${key}`.endsWith(ending)) return true;
    }
    return false;
  }

  hasColumn(column: string): boolean {
    return this.ignore.fields.some((name) => columnKey(name) === columnKey(column));
  }

  hasLine(record: unknown): boolean {
    return typeof record === 'string' && this.ignore.lines.some((pattern) => pattern.test(record));
  }

  /**
   * Spells out all that is not ignored in a value, whatever the order of its keys, and says whether it left anything
   * out. It has a stack of its own, since JSON can nest deeper than calls can.
   */
  spell(value: unknown, trail: string, write: (token: string) => void): boolean {
    const values = [value];
    const trails = [trail];
    let hasLeftOut = false;
    while (values.length > 0) {
      const next = values.pop();
      const here = trails.pop() ?? '';
      if (Array.isArray(next)) {
        write(`[${next.length}`);
        for (const item of next) {
          values.push(item);
          trails.push(here);
        }
      } else if (isObject(next)) {
        for (const key of Object.keys(next).sort(byText)) {
          if (this.hasKey(here, key)) {
            hasLeftOut = true;
            continue;
          }
          write(`.${key}`);
          values.push(next[key]);
          trails.push(this.below(here, key));
        }
        write('}');
      } else write(typeof next === 'string' ? `"${next}` : String(next));
    }
    return hasLeftOut;
  }
}

/** The names, and the sources of the line patterns, that match nothing in a file. */
export interface Unmet {
  fields: string[];
  lines: string[];
}

export function unmetIgnoredMetric({ fields, lines }: Ignore): Metric<Unmet, Unmet> {
  const named = (name: string) => new Ignored({ fields: [name], lines: [] });
  const matching = (source: string) =>
    new Ignored({ fields: [], lines: lines.filter((line) => line.source === source) });
  const notAmong = (columns: string[], names: string[]) =>
    names.filter((name) => !columns.some((column) => named(name).hasColumn(column)));

  return {
    start: () => ({ fields: [...new Set(fields)], lines: lines.map(({ source }) => source) }),
    add(unmet, { list, records }) {
      if (list.fields.table) {
        unmet.fields = notAmong(list.fields.table.columns, unmet.fields);
        return;
      }
      unmet.lines = unmet.lines.filter((source) => {
        const ignored = matching(source);
        return !records.some((record) => ignored.hasLine(record));
      });
      unmet.fields = unmet.fields.filter((name) => {
        const ignored = named(name);
        const trail = ignored.trailTo(list.path);
        return !records.some((record) => ignored.spell(record, trail, () => {}));
      });
    },
    merge: (earlier, later) => ({
      fields: earlier.fields.filter((name) => later.fields.includes(name)),
      lines: earlier.lines.filter((source) => later.lines.includes(source)),
    }),
    end: (unmet, { columns = [] }) => ({
      fields: notAmong(
        columns.map(({ name }) => name),
        unmet.fields,
      ),
      lines: unmet.lines,
    }),
  };
}
