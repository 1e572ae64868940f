import { problem } from '../../findings/problem.js';
import { Tally } from '../../findings/tally.js';
import { isAbsent, spellsNull } from '../../formats/fields.js';
import type { FieldRange } from '../../policy/record-rules.js';
import { readInstant, type DateOrder } from '../../util/instants.js';
import { AMBIGUOUS_NUMBER } from '../../util/numbers.js';
import { formatInstant } from '../../util/time.js';
import { DATE_ORDERS, DateOrderProof, unreadableDate } from './date-order.js';
import { NumberColumn, onceSettled } from './decimal-mark.js';
import { overColumns, type Rule, type RuleContext } from './rule.js';

interface Judge {
  take: (record: unknown, position: number) => void;
  flush: () => void;
}

/** A value that is null has no size, so it is left to `not-null`. */
export function rangeRule(range: FieldRange, dateOrder?: DateOrder): Rule {
  const { field } = range;
  return overColumns([field], (context) => {
    const { file, fields, hasOnlyText } = context;
    const get = fields.getter(field);
    const isText = fields.table !== undefined || hasOnlyText === true;
    const judge = range.isOfDates ? overDates(range, context, dateOrder) : overNumbers(range, context);
    let isFound: boolean | undefined;
    return {
      take(record, position) {
        const value = get(record);
        isFound ||= value !== undefined;
        const isNull = isAbsent(value) || Number.isNaN(value) || (isText && spellsNull(value));
        if (!isNull) judge.take(value, position);
      },
      end() {
        judge.flush();
        if (isFound !== false) return [];
        return [problem('field/missing', `${file} has no record with a field named ${field}`, { file, line: 1 })];
      },
    };
  });
}

function overNumbers(range: FieldRange, { fields, tally }: RuleContext): Judge {
  const column = new NumberColumn((value) => value, fields.table?.decimalMark);
  return onceSettled([column], (value, position) => {
    const number = typeof value === 'string' ? column.read(value) : value;
    if (typeof number === 'number') compare(number, range, tally, position);
    else
      tally.add(
        'type/mismatch',
        position,
        `${range.field} ${number === 'ambiguous' ? AMBIGUOUS_NUMBER : 'must be a number'}`,
      );
  });
}

function overDates(range: FieldRange, { tally }: RuleContext, stated?: DateOrder): Judge {
  const proof = new DateOrderProof();
  const outside = { dayFirst: new Tally(), monthFirst: new Tally() };
  return {
    take(value, position) {
      const instant = readInstant(value, stated);
      if (instant === undefined) tally.add('type/timestamp', position, unreadableDate(range.field, value, stated));
      else if (typeof instant === 'number') compare(instant, range, tally, position);
      else {
        proof.take(instant, position);
        for (const order of DATE_ORDERS) compare(instant[order], range, outside[order], position);
      }
    },
    flush() {
      const order = proof.conclude(range.field, tally);
      if (order) tally.absorb(outside[order]);
    },
  };
}

function compare(value: number, range: FieldRange, tally: Tally, position: number): void {
  const { field, min = -Infinity, max = Infinity, isOfDates } = range;
  if (!(value < min || value > max)) return;
  const [side, limit] = value < min ? ['least', min] : ['most', max];
  tally.add('code/not-allowed', position, `${field} must be at ${side} ${isOfDates ? formatInstant(limit) : limit}`);
}
