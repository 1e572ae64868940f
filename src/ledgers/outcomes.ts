import { OUTCOMES, type LedgerStatus, type Outcome } from '../findings/report.js';
import { byText, listed } from '../findings/wording.js';
import { isAbsent, keyOf } from '../records/fields.js';
import { KeyIndex } from '../records/key-index.js';
import { overFields, type Rule } from '../records/rules/rule.js';
import type { Selection } from './selection.js';

const NEED_A_REASON: Outcome[] = ['UNSUPPORTED', 'ERROR', 'NOT_RELEVANT'];
/** A reason is shown only if it is a short code. Free text could hold data. */
const REASON_CODE = /^[a-z0-9][\w.:/-]{0,47}$/i;
const MOST_REASONS = 50;

/** Counts a file of outcomes as it is read, and checks that each item has exactly one, with its grounds. */
export class Outcomes {
  readonly counts: Record<Outcome, number> = { NORMALIZED: 0, DUPLICATE: 0, NOT_RELEVANT: 0, UNSUPPORTED: 0, ERROR: 0 };
  readonly positions: number[] = [];
  private readonly reasonCounts = new Map<string, LedgerStatus['reasons'][number]>();
  private readonly ids = new KeyIndex();

  constructor(private readonly selection?: Selection) {}

  get total(): number {
    return Object.values(this.counts).reduce((sum, count) => sum + count);
  }

  get reasons(): LedgerStatus['reasons'] {
    return [...this.reasonCounts.values()].sort((a, b) => b.count - a.count || byText(a.reason, b.reason));
  }

  readonly rule: Rule = overFields(['id', 'outcome'], ({ fields, tally }) => {
    const optional = (name: string) => {
      const get = fields.getter(name);
      return (record: unknown) => (isAbsent(get(record)) ? undefined : get(record));
    };
    const [reasonOf, positionOf, outputsOf, originalOf] = [
      optional('reason'),
      optional('position'),
      optional('outputs'),
      optional('duplicate_of'),
    ];
    const number = (value: unknown) => (fields.table && value !== undefined ? Number(value) : value);
    const originalsToCome: [id: string, line: number][] = [];

    return {
      take: ([written, word], line, record) => {
        const id = keyOf(written);
        if (this.ids.add(id, 0) !== undefined) tally.add('closure/doubled', line, 'an id has a second outcome');
        if (this.selection && !this.selection.account(id))
          tally.add('closure/unselected', line, 'an outcome is for an id that was not selected');
        const position = number(positionOf(record));
        if (Number.isInteger(position)) this.positions.push(position as number);
        else if (position !== undefined) tally.add('type/mismatch', line, 'position must be a whole number');

        const outcome = OUTCOMES.find((known) => known === word);
        if (!outcome) {
          tally.add('code/not-allowed', line, `outcome must be one of ${listed(OUTCOMES)}`);
          return;
        }
        this.counts[outcome]++;
        if (NEED_A_REASON.includes(outcome)) {
          const reason = reasonOf(record);
          if (reason === undefined) tally.add('field/missing', line, `${outcome} needs a reason`);
          else this.countReason(outcome, reason);
        } else if (outcome === 'NORMALIZED') {
          const outputs = number(outputsOf(record)) ?? 1;
          if (typeof outputs !== 'number' || Number.isNaN(outputs))
            tally.add('type/mismatch', line, 'outputs must be a number');
          else if (outputs < 1) tally.add('closure/groundless', line, 'a NORMALIZED item has no outputs');
        } else if (originalOf(record) !== undefined) {
          const original = keyOf(originalOf(record));
          if (original === id) tally.add('closure/groundless', line, 'an item is a duplicate of itself');
          else if (this.ids.get(original) === undefined) originalsToCome.push([original, line]);
        }
      },
      end: () => {
        for (const [original, line] of originalsToCome) {
          if (this.ids.get(original) === undefined)
            tally.add('closure/groundless', line, 'duplicate_of is not an id in the ledger');
        }
        return [];
      },
    };
  });

  private countReason(outcome: Outcome, written: unknown): void {
    const code = typeof written === 'string' || typeof written === 'number' ? String(written) : '';
    const hasRoom = this.reasonCounts.size < MOST_REASONS || this.reasonCounts.has(`${outcome} ${code}`);
    const reason = REASON_CODE.test(code) && hasRoom ? code : 'other';
    const entry = this.reasonCounts.get(`${outcome} ${reason}`) ?? { outcome, reason, count: 0 };
    entry.count++;
    this.reasonCounts.set(`${outcome} ${reason}`, entry);
  }
}
