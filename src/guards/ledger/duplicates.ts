import { KeyIndex } from '../../profile/key-index.js';

/** Where a chain of duplicates ends. Only at `SETTLED` is the item's content accounted for. */
export const [SETTLED, FAILED, ABSENT, CIRCLE] = [0, 1, 2, 3];

/** The ids in a ledger, and where each duplicate leads. Like all ids, they are kept only as hashes. */
export class DuplicateChains {
  /** What each link leads to. The first links are the ends, and only duplicates add more. */
  private readonly next = [SETTLED, FAILED, ABSENT, CIRCLE];
  private readonly items = new KeyIndex();
  /** The ids that duplicates name before their own outcome has come. */
  private readonly awaited = new KeyIndex();

  /** Notes an item with its end, or its link if it is a duplicate. Says whether its id is new. */
  add(id: string, link: number): boolean {
    if (this.items.add(id, link) !== undefined) return false;
    const waiting = this.awaited.size > 0 ? this.awaited.get(id) : undefined;
    if (waiting !== undefined) this.next[waiting] = link;
    return true;
  }

  linkTo(original: string): number {
    return this.items.get(original) ?? this.awaited.add(original, this.next.length) ?? this.next.push(ABSENT) - 1;
  }

  /** Each link is followed once, however long the chains are. */
  endOf(start: number): number {
    const followed: number[] = [];
    let link = start;
    while (link > CIRCLE) {
      followed.push(link);
      const onward = this.next[link] ?? ABSENT;
      this.next[link] = CIRCLE;
      link = onward;
    }
    for (const one of followed) this.next[one] = link;
    return link;
  }
}
