import { posix } from 'node:path';
import { firstIndexWhere } from '../util/collections.js';
import { byText } from '../util/text.js';
import type { DateReader } from './dated-names.js';

/** Says which files belong together, or gives nothing for a file that stands alone. */
export type Grouping = (path: string, dateOf: DateReader) => string | undefined;

export const BY_FAMILY: Grouping = (path, dateOf) => dateOf(path)?.family;
export const BY_NUMBERS: Grouping = (path) => path.replace(/\d+/g, '0');
export const BY_EXTENSION: Grouping = (path) => posix.extname(path);

/** A changing set of files, which can say which one comes before a new one. */
export class Neighbours {
  /** Each group's files by their ranks, in order. */
  private readonly groups = new Map<string, string[]>();

  constructor(
    private readonly grouping: Grouping,
    private readonly dateOf: DateReader,
    paths: Iterable<string>,
  ) {
    for (const path of paths) this.groupOf(path)?.push(this.rankOf(path));
    for (const group of this.groups.values()) group.sort(byText);
  }

  add(path: string): void {
    const group = this.groupOf(path);
    group?.splice(this.placeIn(group, path), 0, this.rankOf(path));
  }

  remove(path: string): void {
    const group = this.groupOf(path);
    group?.splice(this.placeIn(group, path), 1);
  }

  before(path: string): string | undefined {
    const group = this.groupOf(path);
    const rank = group?.[this.placeIn(group, path) - 1];
    return rank?.slice(rank.indexOf('\0') + 1);
  }

  /** Whether any file comes after this one, which need not be in the set. */
  hasLater(path: string): boolean {
    return (this.groupOf(path)?.at(-1) ?? '') > this.rankOf(path);
  }

  private groupOf(path: string): string[] | undefined {
    const key = this.grouping(path, this.dateOf);
    if (key === undefined) return undefined;
    if (!this.groups.has(key)) this.groups.set(key, []);
    return this.groups.get(key);
  }

  /** Sorts by date, and then 9 before 10. The path itself follows a NUL. */
  private rankOf(path: string): string {
    const order = `${Math.max(0, this.dateOf(path)?.time ?? 0)}/${path}`;
    return `${order.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${path}`;
  }

  private placeIn(group: string[], path: string): number {
    const rank = this.rankOf(path);
    return firstIndexWhere(group, (other) => other >= rank);
  }
}
