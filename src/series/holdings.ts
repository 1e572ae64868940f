import { BY_EXTENSION, BY_FAMILY, BY_NUMBERS, Neighbours, type Grouping } from './neighbours.js';
import type { DateReader } from './dated-names.js';
import type { Content, Series } from './version.js';

export interface Held extends Content {
  series: Series;
  /** For a file outside the facet, the index of the step that moves it in. */
  joinedAt?: number;
}

/** Sorting all the files again is quicker than this many changes to their order. */
const MOST_UPDATES = 1000;

/** The files that a facet has at the point that the walk has reached, and those that will be moved into it. */
export class Holdings {
  private readonly files = new Map<string, Held>();
  private readonly blobs = { inside: new Map<string, number>(), outside: new Map<string, number>() };
  private readonly orders = new Map<Grouping, Neighbours>();
  private updates = 0;
  /** How many are inside the facet. */
  size = 0;

  constructor(private readonly dateOf: DateReader) {}

  get(path: string): Held | undefined {
    return this.files.get(path);
  }

  all(): Iterable<Held> {
    return this.files.values();
  }

  put(held: Held): void {
    this.files.set(held.path, held);
    this.count(held, 1);
    for (const order of this.ordersToUpdate()) order.add(held.path);
  }

  take(held: Held): void {
    this.files.delete(held.path);
    this.count(held, -1);
    for (const order of this.ordersToUpdate()) order.remove(held.path);
  }

  replace(held: Held, blob: string): void {
    this.count(held, -1);
    held.blob = blob;
    this.count(held, 1);
  }

  /** Files outside the facet count only for one that is outside too. */
  has(blob: string, isOutside: boolean): boolean {
    return this.blobs.inside.has(blob) || (isOutside && this.blobs.outside.has(blob));
  }

  /**
   * The file before a new one in its dated family.
   * @param isLoose Failing that, the one before it whose name differs only in its numbers, or has the same extension.
   */
  predecessorOf(path: string, isLoose: boolean): Held | undefined {
    for (const grouping of isLoose ? [BY_FAMILY, BY_NUMBERS, BY_EXTENSION] : [BY_FAMILY]) {
      if (this.files.size === 0 || grouping(path, this.dateOf) === undefined) continue;
      const before = this.orderBy(grouping).before(path);
      if (before !== undefined) return this.files.get(before);
    }
    return undefined;
  }

  hasSuccessorOf(path: string): boolean {
    return /\d/.test(path) && this.orderBy(this.dateOf(path) ? BY_FAMILY : BY_NUMBERS).hasLater(path);
  }

  private orderBy(grouping: Grouping): Neighbours {
    const order = this.orders.get(grouping) ?? new Neighbours(grouping, this.dateOf, this.files.keys());
    this.orders.set(grouping, order);
    this.updates = 0;
    return order;
  }

  private count({ blob, joinedAt }: Held, by: number): void {
    const counts = joinedAt === undefined ? this.blobs.inside : this.blobs.outside;
    if (joinedAt === undefined) this.size += by;
    const count = (counts.get(blob) ?? 0) + by;
    if (count > 0) counts.set(blob, count);
    else counts.delete(blob);
  }

  private ordersToUpdate(): Iterable<Neighbours> {
    if (++this.updates > MOST_UPDATES) this.orders.clear();
    return this.orders.values();
  }
}
