import { KeyIndex } from '../../profile/key-index.js';

/** The ids that duplicates name before their own outcome has come. Like all ids, they are kept only as hashes. */
export class AwaitedOriginals {
  private readonly ordinals = new KeyIndex();
  private readonly arrivals: boolean[] = [];

  /** Gives a ticket for `hasArrived`. */
  expect(id: string): number {
    const known = this.ordinals.add(id, this.arrivals.length);
    if (known === undefined) this.arrivals.push(false);
    return known ?? this.arrivals.length - 1;
  }

  arrive(id: string): void {
    const ticket = this.arrivals.length > 0 ? this.ordinals.get(id) : undefined;
    if (ticket !== undefined) this.arrivals[ticket] = true;
  }

  hasArrived(ticket: number): boolean {
    return this.arrivals[ticket] === true;
  }
}
