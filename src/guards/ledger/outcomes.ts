import { OUTCOMES, type Outcome } from '../../findings/report.js';
import { isAbsent, keyOf, spellsNull, type Fields, type Getter } from '../../formats/fields.js';
import { overFields, type Rule } from '../../profile/rules/rule.js';
import { sum } from '../../util/statistics.js';
import { listed } from '../../util/text.js';
import { ABSENT, CIRCLE, DuplicateChains, FAILED, SETTLED } from './duplicates.js';
import { Reasons, type ReasonCount } from './reasons.js';
import type { Selection } from './selection.js';

const LOSSES = new Map([
  [ABSENT, 'duplicate_of leads to an id that is not in the ledger'],
  [CIRCLE, 'duplicate_of leads round in a circle, so no item of it was kept'],
  [FAILED, 'duplicate_of leads to an item that failed, so neither was kept'],
]);

/** Counts a file of outcomes as it is read, and checks that each item has exactly one, with its grounds. */
export class Outcomes {
  readonly counts: Record<Outcome, number> = { NORMALIZED: 0, DUPLICATE: 0, NOT_RELEVANT: 0, UNSUPPORTED: 0, ERROR: 0 };
  readonly positions: number[] = [];
  /** The sum of those that are stated. */
  outputs = 0;
  private readonly reasonCounts = new Reasons();
  private readonly chains = new DuplicateChains();

  constructor(private readonly selection?: Selection) {}

  get total(): number {
    return sum(Object.values(this.counts));
  }

  get reasons(): ReasonCount[] {
    return this.reasonCounts.commonestFirst();
  }

  readonly rule: Rule = overFields(['id', 'outcome'], ({ fields, tally }) => {
    const reasonOf = optional(fields, 'reason');
    const originalOf = optional(fields, 'duplicate_of');
    const positionOf = optionalNumber(fields, 'position');
    const outputsOf = optionalNumber(fields, 'outputs');
    const unsettled = { links: [] as number[], lines: [] as number[] };

    const takeItem = (id: string, link: number, position: unknown, line: number) => {
      if (!this.chains.add(id, link)) tally.add('closure/doubled', line, 'an id has a second outcome');
      if (this.selection && !this.selection.account(id))
        tally.add('closure/unselected', line, 'an outcome is for an id that was not selected');
      if (isWhole(position)) this.positions.push(position);
      else if (position !== undefined) tally.add('type/mismatch', line, 'position must be a whole number');
    };
    const takeOutputs = (outputs: unknown, line: number) => {
      if (outputs === undefined) return;
      if (!isWhole(outputs)) tally.add('type/mismatch', line, 'outputs must be a whole number');
      else if (outputs < 1) tally.add('closure/groundless', line, 'a NORMALIZED item has no outputs');
      else this.outputs += outputs;
    };
    const takeOriginal = (id: string, written: unknown, line: number): number => {
      if (written === undefined) return SETTLED;
      const original = keyOf(written);
      if (original === id) {
        tally.add('closure/groundless', line, 'an item is a duplicate of itself');
        return CIRCLE;
      }
      const link = this.chains.linkTo(original);
      if (link !== SETTLED) {
        unsettled.links.push(link);
        unsettled.lines.push(line);
      }
      return link;
    };
    const takeReason = (outcome: Outcome, reason: unknown, line: number) => {
      if (reason === undefined) tally.add('field/missing', line, `${outcome} needs a reason`);
      else this.reasonCounts.add(outcome, reason);
    };

    return {
      take: ([written, word], line, record) => {
        const id = keyOf(written);
        const key = keyOf(word);
        const outcome = OUTCOMES.find((known) => known === key);
        const end = outcome === 'ERROR' || outcome === 'UNSUPPORTED' ? FAILED : SETTLED;
        const link = outcome === 'DUPLICATE' ? takeOriginal(id, originalOf(record), line) : end;
        takeItem(id, link, positionOf(record), line);
        if (!outcome) {
          tally.add('code/not-allowed', line, `outcome must be one of ${listed(OUTCOMES)}`);
          return;
        }
        this.counts[outcome]++;
        if (outcome === 'NORMALIZED') takeOutputs(outputsOf(record), line);
        else if (outcome !== 'DUPLICATE') takeReason(outcome, reasonOf(record), line);
      },
      end: () => {
        for (const [index, link] of unsettled.links.entries()) {
          const loss = LOSSES.get(this.chains.endOf(link));
          if (loss) tally.add('closure/groundless', unsettled.lines[index] ?? 1, loss);
        }
        return [];
      },
    };
  });
}

/** Reads a field for which null and blank mean absent, as `NA` does in a table. */
function optional(fields: Fields, name: string): Getter {
  const get = fields.getter(name);
  return (record) => {
    const value = get(record);
    return isAbsent(value) || (fields.table && spellsNull(value)) ? undefined : value;
  };
}

/** A table's cells are all text. */
function optionalNumber(fields: Fields, name: string): Getter {
  const get = optional(fields, name);
  if (!fields.table) return get;
  return (record) => {
    const cell = get(record);
    return cell && Number(cell);
  };
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}
