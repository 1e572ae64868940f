import { makeBadge } from 'badge-maker';
import type { Report } from '../../findings/report.js';
import { formatDay } from '../../util/time.js';
import { plain } from '../safe-text.js';

const LOOKS = {
  pass: { word: 'passed', color: '#11693a' },
  warn: { word: 'warning', color: '#855a00' },
  waived: { word: 'waived', color: '#855a00' },
  stop: { word: 'stopped', color: '#b3261e' },
};

/** A picture cannot tell how old it is, so it carries its date. */
export function toBadge({ title = 'data', verdict, findings, now }: Report): string {
  const { word, color } = LOOKS[verdict === 'pass' && findings.some(({ waiver }) => waiver) ? 'waived' : verdict];
  // XML has no way to write these.
  const label = plain(title).replace(/[\ufffe\uffff]/g, '\ufffd');
  return makeBadge({ label, message: `${word} ${formatDay(now)}`, color });
}
