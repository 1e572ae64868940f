import { OUTCOMES, type Outcome } from '../../findings/report.js';
import { isAbsent, keyOf, type Fields, type Getter } from '../../formats/fields.js';
import { KeyIndex } from '../../profile/key-index.js';
import { overFields, type Rule } from '../../profile/rules/rule.js';
import { listed } from '../../util/text.js';
import { AwaitedOriginals } from './originals.js';
import { Reasons, type ReasonCount } from './reasons.js';
import type { Selection } from './selection.js';

/** Counts a file of outcomes as it is read, and checks that each item has exactly one, with its grounds. */
export class Outcomes {
  readonly counts: Record<Outcome, number> = { NORMALIZED: 0, DUPLICATE: 0, NOT_RELEVANT: 0, UNSUPPORTED: 0, ERROR: 0 };
  readonly positions: number[] = [];
  private readonly reasonCounts = new Reasons();
  private readonly ids = new KeyIndex();
  private readonly originals = new AwaitedOriginals();

  constructor(private readonly selection?: Selection) {}

  get total(): number {
    return Object.values(this.counts).reduce((sum, count) => sum + count);
  }

  get reasons(): ReasonCount[] {
    return this.reasonCounts.commonestFirst();
  }

  readonly rule: Rule = overFields(['id', 'outcome'], ({ fields, tally }) => {
    const reasonOf = optional(fields, 'reason');
    const originalOf = optional(fields, 'duplicate_of');
    const positionOf = optionalNumber(fields, 'position');
    const outputsOf = optionalNumber(fields, 'outputs');
    const awaiting = { tickets: [] as number[], lines: [] as number[] };

    const takeItem = (id: string, position: unknown, line: number) => {
      if (this.ids.add(id, 0) !== undefined) tally.add('closure/doubled', line, 'an id has a second outcome');
      this.originals.arrive(id);
      if (this.selection && !this.selection.account(id))
        tally.add('closure/unselected', line, 'an outcome is for an id that was not selected');
      if (isWhole(position)) this.positions.push(position);
      else if (position !== undefined) tally.add('type/mismatch', line, 'position must be a whole number');
    };
    const takeOutputs = (outputs: unknown, line: number) => {
      if (outputs === undefined) return;
      if (!isWhole(outputs)) tally.add('type/mismatch', line, 'outputs must be a whole number');
      else if (outputs < 1) tally.add('closure/groundless', line, 'a NORMALIZED item has no outputs');
    };
    const takeOriginal = (id: string, written: unknown, line: number) => {
      if (written === undefined) return;
      const original = keyOf(written);
      if (original === id) tally.add('closure/groundless', line, 'an item is a duplicate of itself');
      else if (this.ids.get(original) === undefined) {
        awaiting.tickets.push(this.originals.expect(original));
        awaiting.lines.push(line);
      }
    };
    const takeReason = (outcome: Outcome, reason: unknown, line: number) => {
      if (reason === undefined) tally.add('field/missing', line, `${outcome} needs a reason`);
      else this.reasonCounts.add(outcome, reason);
    };

    return {
      take: ([written, word], line, record) => {
        const id = keyOf(written);
        takeItem(id, positionOf(record), line);
        const outcome = OUTCOMES.find((known) => known === keyOf(word));
        if (!outcome) {
          tally.add('code/not-allowed', line, `outcome must be one of ${listed(OUTCOMES)}`);
          return;
        }
        this.counts[outcome]++;
        if (outcome === 'NORMALIZED') takeOutputs(outputsOf(record), line);
        else if (outcome === 'DUPLICATE') takeOriginal(id, originalOf(record), line);
        else takeReason(outcome, reasonOf(record), line);
      },
      end: () => {
        for (const [index, ticket] of awaiting.tickets.entries()) {
          if (!this.originals.hasArrived(ticket))
            tally.add('closure/groundless', awaiting.lines[index] ?? 1, 'duplicate_of is not an id in the ledger');
        }
        return [];
      },
    };
  });
}

/** Reads a field for which null and blank mean absent. */
function optional(fields: Fields, name: string): Getter {
  const get = fields.getter(name);
  return (record) => {
    const value = get(record);
    return isAbsent(value) ? undefined : value;
  };
}

/** A table's cells are all text. */
function optionalNumber(fields: Fields, name: string): Getter {
  const get = optional(fields, name);
  return fields.table ? (record) => get(record) && Number(get(record)) : get;
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}
