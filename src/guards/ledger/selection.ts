import type { Problem } from '../../findings/problem.js';
import { Tally } from '../../findings/tally.js';
import { keyOf } from '../../formats/fields.js';
import { KeyIndex } from '../../profile/key-index.js';
import { overFields, type Rule } from '../../profile/rules/rule.js';

const ACCOUNTED = -1;

/** The items that a run considered, ticked off as their outcomes come. */
export class Selection {
  private readonly ordinals = new KeyIndex();
  /** The line of each item that has no outcome yet. */
  private readonly lines: number[] = [];

  readonly rule: Rule = overFields(['id'], ({ tally }) => ({
    take: ([id], line) => {
      if (this.ordinals.add(keyOf(id), this.lines.length) === undefined) this.lines.push(line);
      else tally.add('integrity/duplicate-id', line, 'an id is selected twice');
    },
  }));

  get size(): number {
    return this.lines.length;
  }

  get unaccounted(): number {
    return this.lines.filter((line) => line !== ACCOUNTED).length;
  }

  /** Points at the items in the selection's file that got no outcome. Of several files, each holds a stretch. */
  dropped(file: string, from = 0, to = this.size): Problem[] {
    const tally = new Tally();
    for (let ordinal = from; ordinal < to; ordinal++) {
      const line = this.lines[ordinal] ?? ACCOUNTED;
      if (line !== ACCOUNTED) tally.add('closure/dropped', line, 'a selected id has no outcome');
    }
    return tally.problems(file);
  }

  /** Ticks off an item, and says whether it was selected. */
  account(id: string): boolean {
    const ordinal = this.ordinals.get(id);
    if (ordinal !== undefined) this.lines[ordinal] = ACCOUNTED;
    return ordinal !== undefined;
  }
}
