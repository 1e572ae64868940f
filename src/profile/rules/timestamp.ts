import { readInstant, type DateOrder } from '../../util/instants.js';
import { DateOrderProof, unreadableDate } from './date-order.js';
import { overFields, type Rule } from './rule.js';

export function timestampRule(field: string, stated?: DateOrder): Rule {
  return overFields([field], ({ tally }) => {
    const proof = new DateOrderProof();
    const ranges = { dayFirst: new Range(), monthFirst: new Range() };
    let read = 0;
    return {
      take([value], position) {
        const instant = readInstant(value, stated);
        if (instant === undefined) {
          tally.add('type/timestamp', position, unreadableDate(field, value, stated));
          return;
        }
        read++;
        if (typeof instant !== 'number') proof.take(instant, position);
        ranges.dayFirst.add(typeof instant === 'number' ? instant : instant.dayFirst);
        ranges.monthFirst.add(typeof instant === 'number' ? instant : instant.monthFirst);
      },
      end({ times }) {
        const order = proof.conclude(field, tally);
        if (order) times.push({ read, min: ranges[order].min, max: ranges[order].max });
        return [];
      },
    };
  });
}

class Range {
  min = Infinity;
  max = -Infinity;

  add(instant: number): void {
    if (instant < this.min) this.min = instant;
    if (instant > this.max) this.max = instant;
  }
}
