import type { LedgerStatus, Outcome } from '../../findings/report.js';
import { byText } from '../../util/text.js';

export type ReasonCount = LedgerStatus['reasons'][number];

/** Words joined by single marks, such as `http_404` or `system/timeout`. A sentence or an address could hold data. */
const CODE = /^[a-z\d]+([_.:/-][a-z\d]+)*$/i;
const LONGEST_CODE = 48;
/** A producer that makes up a code for each item must not fill the report, or the memory. */
const MOST_CODES = 50;

/** How often each outcome had each reason. What is not a short code counts as `other`. */
export class Reasons {
  private readonly counts = new Map<string, ReasonCount>();

  add(outcome: Outcome, written: unknown): void {
    const text = typeof written === 'string' || typeof written === 'number' ? String(written).trim() : '';
    const hasRoom = this.counts.size < MOST_CODES || this.counts.has(`${outcome} ${text}`);
    const reason = hasRoom && text.length <= LONGEST_CODE && CODE.test(text) ? text : 'other';
    const entry = this.counts.get(`${outcome} ${reason}`) ?? { outcome, reason, count: 0 };
    entry.count++;
    this.counts.set(`${outcome} ${reason}`, entry);
  }

  commonestFirst(): ReasonCount[] {
    return [...this.counts.values()].sort((a, b) => b.count - a.count || byText(a.reason, b.reason));
  }
}
