import { problem, type Problem } from '../../findings/problem.js';
import { readInstant } from '../../util/instants.js';
import { DAY, formatDuration } from '../../util/time.js';
import { DateOrderProof } from './date-order.js';
import { overFields, type Measures, type Rule } from './rule.js';

/** A local time without a zone can be up to 14 hours ahead of UTC. */
const ZONE_TOLERANCE = DAY;

export function timestampRule(field: string, freshness?: { maxAge: number; now: number }): Rule {
  const unreadable = `${field} is not a date with a four-digit year, a timestamp or an epoch time`;
  return overFields([field], ({ file, tally }) => {
    const proof = new DateOrderProof();
    const ranges = { dayFirst: new Range(), monthFirst: new Range() };
    let read = 0;
    return {
      take([value], position) {
        const instant = readInstant(value);
        if (instant === undefined) {
          tally.add('type/timestamp', position, unreadable);
          return;
        }
        read++;
        if (typeof instant !== 'number') proof.take(instant, position);
        ranges.dayFirst.add(typeof instant === 'number' ? instant : instant.dayFirst);
        ranges.monthFirst.add(typeof instant === 'number' ? instant : instant.monthFirst);
      },
      end({ count, measures }) {
        const order = proof.conclude(field, tally);
        if (!order || (read === 0 && count > 0)) return [];
        const range = count === 0 ? null : { min: ranges[order].min, max: ranges[order].max };
        if (read === count) measures.timeRange = range;
        return freshness ? judgeAge(file, field, range, freshness) : [];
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

function judgeAge(
  file: string,
  field: string,
  range: Measures['timeRange'],
  { maxAge, now }: { maxAge: number; now: number },
): Problem[] {
  const old = (message: string) => [
    problem('freshness/old-records', message, { file, line: 1, details: { expected_path: file } }),
  ];
  if (!range) return old(`${file} has no records, so none is within ${formatDuration(maxAge)}`);

  const newest = `The newest ${field} in ${file}`;
  const age = now - range.max;
  if (-age > ZONE_TOLERANCE) {
    const message = `${newest} lies ${formatDuration(-age)} ahead, so it cannot show that the data is fresh`;
    return [problem('integrity/future-date', message, { file, line: 1 })];
  }
  return age > maxAge ? old(`${newest} is ${formatDuration(age)} old; the limit is ${formatDuration(maxAge)}`) : [];
}
