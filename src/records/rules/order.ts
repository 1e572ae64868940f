import { readInstant } from '../instants.js';
import { readNumber } from '../numbers.js';
import { Tally } from '../tally.js';
import { DateOrderProof, type DateOrder } from './date-order.js';
import { overFields, type Rule } from './rule.js';

type Key = number | string;

/** Numbers compare as numbers, dates as instants, and other text by code unit. */
export function orderRule(field: string): Rule {
  return overFields([field], ({ tally }) => {
    const proof = new DateOrderProof();
    const lanes = { dayFirst: new Lane(field), monthFirst: new Lane(field) };
    return {
      take([value], position) {
        if (typeof value !== 'string' && typeof value !== 'number') {
          tally.add('type/mismatch', position, `${field} must be a number, a date or text`);
          return;
        }
        const key = typeof value === 'number' ? value : (readNumber(value) ?? readInstant(value) ?? value);
        if (key === 'ambiguous' && value !== key) {
          tally.add('type/mismatch', position, `${field} is ambiguous: its comma could mark decimals or thousands`);
          return;
        }
        if (typeof key === 'object') proof.take(key, position);
        for (const order of ORDERS)
          lanes[order].take(typeof key === 'object' ? key[order] : key, String(value), position);
      },
      end() {
        const order = proof.conclude(field, tally);
        if (order) tally.absorb(lanes[order].tally);
        return [];
      },
    };
  });
}

const ORDERS: DateOrder[] = ['dayFirst', 'monthFirst'];

/** The sequence under one reading of its dates. */
class Lane {
  readonly tally = new Tally();
  private lastKey?: Key;
  private lastText = '';

  constructor(private readonly field: string) {}

  take(key: Key, text: string, position: number): void {
    // In a column of codes, some look like numbers. Next to one that does not, they are text too.
    const decreases = typeof key === typeof this.lastKey ? key < (this.lastKey as Key) : text < this.lastText;
    if (decreases) this.tally.add('integrity/order', position, `${this.field} is lower than in the record before`);
    this.lastKey = key;
    this.lastText = text;
  }
}
