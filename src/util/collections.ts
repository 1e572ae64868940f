/** Items that share a key, in the order in which each key first came. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  return [...groupsByKey(items, keyOf).values()];
}

/** Node 20 has no `Map.groupBy`. */
export function groupsByKey<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

export function addTo<T, Key>(groups: Map<Key, T[]>, key: Key, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** What `change` gives for each item, where it gives anything. `flatMap` does the same, several times more slowly. */
export function filterMap<T, U>(items: Iterable<T>, change: (item: T) => U | undefined): U[] {
  const kept: U[] = [];
  for (const item of items) {
    const changed = change(item);
    if (changed !== undefined) kept.push(changed);
  }
  return kept;
}

/** The first item with each key. */
export function uniqueBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  return groupBy(items, keyOf).map(([first]) => first);
}

/** The sum of the counts under each key. */
export function totals(entries: [key: string, count: number][]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [key, count] of entries) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries(sums);
}

/** By halving, in a list where the test fails up to some item and holds from there on. The length if it never does. */
export function firstIndexWhere<T>(items: readonly T[], test: (item: T) => boolean): number {
  return firstIndexBetween(0, items.length, (index) => test(items[index] as T));
}

/** The same by index. It is `end` if the test holds nowhere before it. */
export function firstIndexBetween(start: number, end: number, test: (index: number) => boolean): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** So many whole numbers in a row. */
export function range(start: number, length: number): number[] {
  return Array.from({ length }, (_, offset) => start + offset);
}

/** Runs of items in their order, each of which ends once its sizes add up to `enough`. */
export function packed<T>(items: readonly T[], sizeOf: (item: T) => number, enough: number): T[][] {
  const runs: T[][] = [];
  let size = Infinity;
  for (const item of items) {
    if (size >= enough) {
      runs.push([]);
      size = 0;
    }
    runs.at(-1)?.push(item);
    size += sizeOf(item);
  }
  return runs;
}
