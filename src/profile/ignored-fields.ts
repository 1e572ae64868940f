import { columnKey } from '../formats/fields.js';
import { isObject } from '../util/values.js';
import type { Rule } from './rules/rule.js';

/** A facet's `ignore-fields`. A name is a column, a key at any depth, or the end of a dotted path. */
export class IgnoredFields {
  /** The names that `watch` has not yet seen in any file. */
  readonly unmet: Set<string>;

  constructor(readonly names: readonly string[]) {
    this.unmet = new Set(names);
  }

  /** The name that matches a path such as `.items.fetched_at`. */
  ofPath(path: string): string | undefined {
    return this.names.find((name) => path.endsWith(`.${name}`));
  }

  ofColumn(column: string): string | undefined {
    return this.names.find((name) => columnKey(name) === columnKey(column));
  }

  readonly watch: Rule = ({ fields: { table } }) => {
    for (const column of table?.columns ?? []) this.unmet.delete(this.ofColumn(column) ?? '');
    return table ? {} : { take: (record) => this.visit(record, '') };
  };

  private visit(value: unknown, path: string): void {
    if (this.unmet.size === 0) return;
    if (Array.isArray(value)) for (const item of value) this.visit(item, path);
    if (!isObject(value)) return;
    for (const [key, inner] of Object.entries(value)) {
      this.unmet.delete(this.ofPath(`${path}.${key}`) ?? '');
      this.visit(inner, `${path}.${key}`);
    }
  }
}
