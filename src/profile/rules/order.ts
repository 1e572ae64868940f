import { Tally } from '../../findings/tally.js';
import { readInstant, type DateOrder, type TwoReadings } from '../../util/instants.js';
import { AMBIGUOUS_NUMBER } from '../../util/numbers.js';
import { DATE_ORDERS, DateOrderProof } from './date-order.js';
import { NumberColumn, onceSettled } from './decimal-mark.js';
import { overFields, type Rule } from './rule.js';

interface Key {
  /** `digits` is text that spells a number. */
  type: 'number' | 'digits' | 'date' | 'text';
  text: string;
  rank?: number | bigint | TwoReadings;
}

/** Numbers compare as numbers, dates as instants, and other text by code unit. */
export function orderRule(field: string, stated?: DateOrder): Rule {
  return overFields([field], ({ fields, tally }) => {
    const proof = new DateOrderProof();
    // Which way round the dates are may only show at the end, so the sequence is judged both ways.
    const decreases = { dayFirst: new Tally(), monthFirst: new Tally() };
    let last: Key | undefined;
    const column = new NumberColumn((value) => value, fields.table?.decimalMark);
    const { take, flush } = onceSettled([column], (value, position) => {
      const key = keyFor(value, column, stated);
      if (typeof key === 'string') {
        tally.add('type/mismatch', position, `${field} ${key}`);
      } else if (last && !isComparable(key, last)) {
        tally.add('type/mismatch', position, `${field} is a number or a date in some records, and text in others`);
      } else {
        if (typeof key.rank === 'object') proof.take(key.rank, position);
        for (const order of DATE_ORDERS) {
          if (last && isLower(key, last, order))
            decreases[order].add('integrity/order', position, `${field} is lower than in the record before`);
        }
        last = key;
      }
    });
    return {
      take: ([value], position) => take(value, position),
      end() {
        flush();
        const order = proof.conclude(field, tally);
        if (order) tally.absorb(decreases[order]);
        return [];
      },
    };
  });
}

/** A value's place in an order, or what keeps it from having one. */
function keyFor(value: unknown, column: NumberColumn, stated?: DateOrder): Key | string {
  if (typeof value === 'number') return { type: 'number', text: '', rank: value };
  if (typeof value !== 'string') return 'must be a number, a date or text';
  const number = /^-?\d{16,99}$/.test(value) ? BigInt(value) : column.read(value);
  if (number === 'ambiguous') return AMBIGUOUS_NUMBER;
  if (number !== undefined) return { type: 'digits', text: value, rank: number };
  const instant = readInstant(value, stated);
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
