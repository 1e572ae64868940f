import type { Tally } from '../../findings/tally.js';
import { readInstant, type DateOrder, type TwoReadings } from '../../util/instants.js';

export const DATE_ORDERS: DateOrder[] = ['dayFirst', 'monthFirst'];

export function unreadableDate(field: string, value: unknown, stated?: DateOrder): string {
  if (/^[3-5]\d{4}([.,]\d+)?$/.test(String(value)))
    return `${field} looks like a spreadsheet's serial number, not a date`;
  if (readInstant(value, stated === 'monthFirst' ? 'dayFirst' : 'monthFirst') === undefined)
    return `${field} is not a date with a four-digit year, a timestamp or an epoch time`;
  return `${field} is a date only with date-order: ${stated === 'monthFirst' ? 'day-first' : 'month-first'}`;
}

/**
 * Settles whether a column of dates such as 03/04/2026 has the day or the month first. One date that is only possible
 * one way, such as 25/04/2026, proves it for the column. Without one, nothing is guessed.
 */
export class DateOrderProof {
  private firstSeen?: number;
  private readonly ruledOutAt: Partial<Record<DateOrder, number>> = {};

  take({ dayFirst, monthFirst }: TwoReadings, position: number): void {
    this.firstSeen ??= position;
    if (Number.isNaN(dayFirst)) this.ruledOutAt.dayFirst ??= position;
    if (Number.isNaN(monthFirst)) this.ruledOutAt.monthFirst ??= position;
  }

  /** The order that holds. If there is none, the tally hears why. */
  conclude(field: string, tally: Tally): DateOrder | undefined {
    const { dayFirst, monthFirst } = this.ruledOutAt;
    if (this.firstSeen === undefined) return 'dayFirst';
    if ((dayFirst === undefined) !== (monthFirst === undefined))
      return dayFirst === undefined ? 'dayFirst' : 'monthFirst';
    const what =
      dayFirst === undefined
        ? 'is ambiguous: the day or the month could be first. Set date-order to day-first or month-first'
        : 'has the day first in some records and the month in others';
    tally.add('type/timestamp', Math.max(this.firstSeen, dayFirst ?? 0, monthFirst ?? 0), `${field} ${what}`);
    return undefined;
  }
}
