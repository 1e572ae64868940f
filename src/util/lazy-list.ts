import { firstIndexBetween } from './collections.js';

/** An iterable's items by index, taken from it only as far as they are asked for. */
export class LazyList<T> {
  private readonly known: T[] = [];
  private readonly rest: Iterator<T>;

  constructor(items: Iterable<T>) {
    this.rest = items[Symbol.iterator]();
  }

  get knownLength(): number {
    return this.known.length;
  }

  at(index: number): T | undefined {
    while (this.known.length <= index) {
      const next = this.rest.next();
      if (next.done) break;
      this.known.push(next.value);
    }
    return this.known[index];
  }
}

/**
 * The first index from which a test holds, in a list of unknown length. It strides ahead and then halves, so a near
 * answer costs few tests, and so does a far one. The test must hold past the end.
 */
export function firstIndexFrom(start: number, test: (index: number) => boolean): number {
  let [low, high] = [start, start];
  while (!test(high)) [low, high] = [high + 1, high + (high - start) + 1];
  return firstIndexBetween(low, high, test);
}
