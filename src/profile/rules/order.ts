import { Tally } from '../../findings/tally.js';
import { readInstant, type TwoReadings } from '../../util/instants.js';
import { AMBIGUOUS_NUMBER, readNumber } from '../../util/numbers.js';
import { DateOrderProof, type DateOrder } from './date-order.js';
import { overFields, type Rule } from './rule.js';

interface Key {
  /** `digits` is text that spells a number. */
  type: 'number' | 'digits' | 'date' | 'text';
  text: string;
  rank?: number | bigint | TwoReadings;
}

const ORDERS: DateOrder[] = ['dayFirst', 'monthFirst'];

/** Numbers compare as numbers, dates as instants, and other text by code unit. */
export function orderRule(field: string): Rule {
  return overFields([field], ({ tally }) => {
    const proof = new DateOrderProof();
    // Which way round the dates are may only show at the end, so the sequence is judged both ways.
    const decreases = { dayFirst: new Tally(), monthFirst: new Tally() };
    let last: Key | undefined;
    return {
      take([value], position) {
        const key = keyFor(value);
        if (typeof key === 'string') {
          tally.add('type/mismatch', position, `${field} ${key}`);
        } else if (last && !isComparable(key, last)) {
          tally.add('type/mismatch', position, `${field} is a number or a date in some records, and text in others`);
        } else {
          if (typeof key.rank === 'object') proof.take(key.rank, position);
          for (const order of ORDERS) {
            if (last && isLower(key, last, order))
              decreases[order].add('integrity/order', position, `${field} is lower than in the record before`);
          }
          last = key;
        }
      },
      end() {
        const order = proof.conclude(field, tally);
        if (order) tally.absorb(decreases[order]);
        return [];
      },
    };
  });
}

/** A value's place in an order, or what keeps it from having one. */
function keyFor(value: unknown): Key | string {
  if (typeof value === 'number') return { type: 'number', text: '', rank: value };
  if (typeof value !== 'string') return 'must be a number, a date or text';
  const number = /^-?\d{16,99}$/.test(value) ? BigInt(value) : readNumber(value);
  if (number === 'ambiguous') return AMBIGUOUS_NUMBER;
  if (number !== undefined) return { type: 'digits', text: value, rank: number };
  const instant = readInstant(value);
  return { type: instant === undefined ? 'text' : 'date', text: value, rank: instant };
}

/** In a column of codes, some look like numbers. A placeholder among real numbers or dates is a fault. */
function isComparable(a: Key, b: Key): boolean {
  return (a.type === 'text') === (b.type === 'text') || a.type === 'digits' || b.type === 'digits';
}

function isLower(key: Key, last: Key, order: DateOrder): boolean {
  const [rank, lastRank] = [key.rank, last.rank].map((one) => (typeof one === 'object' ? one[order] : one));
  return rank === undefined || lastRank === undefined ? key.text < last.text : rank < lastRank;
}
