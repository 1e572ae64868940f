import type { Report } from '../../findings/report.js';
import { sum } from '../../util/statistics.js';
import { counted, formatNumber, formatShare } from '../../util/text.js';
import { known, reasonsOf, type Reconciliation, type Share } from '../reconciliation.js';
import { html } from '../safe-text.js';

const CLOSURES: Record<string, string> = { COMPLETE: 'Complete', PARTIAL: 'Partial' };

/** A bar whose parts are the table's rows, and a sum that is written out. */
export function reconciliationCard(
  { name, state, ok, total, shares, note, correction }: Reconciliation,
  { owners }: Report,
): string {
  const owner = owners?.get(name);
  const parts = shares.flatMap(({ fate, count }) => (count ? [{ fate, count }] : []));
  const together = sum(parts.map(({ count }) => count));
  const isCounted = shares.some(({ count }) => count !== null);
  return `<section class="card ${ok ? 'good' : 'warn'}">
<div class="row"><h3>${html(name)}</h3><span class="state">${ok ? '✓' : '!'} ${html(CLOSURES[state] ?? state)}</span></div>
${correction ? `<p>${html(correction)}</p>` : ''}
<p>${total === null ? 'How many items came in is unknown' : `${counted(total, 'item')} came in`}.</p>
${parts.length > 0 ? bar(parts) : ''}
<table><thead><tr><th scope="col">Outcome</th><th scope="col">Items</th><th scope="col">Share</th></tr></thead>
<tbody>${shares.map((share) => shareRow(share, together)).join('\n')}</tbody></table>
${isCounted ? `<p><b>Together:</b> ${addition(parts, together, total)}.</p>` : ''}
${note ? `<p>${html(note)}</p>` : ''}
${owner ? `<p class="soft">Owner: ${html(owner)}</p>` : ''}
</section>`;
}

type Part = Pick<Share, 'fate'> & { count: number };

/** One lost item in a million must still show. */
function bar(parts: Part[]): string {
  const columns = parts.map(({ count }) => `minmax(4px,${count}fr)`).join(' ');
  const fills = parts.map(({ fate }) => `<span class="fill ${fate}"></span>`).join('');
  return `<div class="bar" aria-hidden="true" style="grid-template-columns:${columns}">${fills}</div>`;
}

function shareRow(share: Share, together: number): string {
  const { fate, label, count } = share;
  const why = fate === 'lost' && count ? 'These vanished without a record' : reasonsOf(share);
  const heading = `<span class="swatch fill ${fate}"></span>${label}${why && `<span class="soft">${html(why)}</span>`}`;
  const percentage = count === null || together === 0 ? '' : percentageOf(count, together);
  return `<tr><th scope="row">${heading}</th><td>${known(count)}</td><td>${percentage}</td></tr>`;
}

/** Rounding never turns some into none, or most into all. */
function percentageOf(count: number, together: number): string {
  const rounded = Math.round((count / together) * 1000) / 1000;
  if (rounded === 0 && count > 0) return '&lt;0.1%';
  return rounded === 1 && count < together ? '&gt;99.9%' : formatShare(rounded);
}

function addition(parts: Part[], together: number, total: number | null): string {
  const terms = parts.length > 1 ? `${parts.map(({ count }) => formatNumber(count)).join(' + ')} = ` : '';
  const result = `${terms}${formatNumber(together)}`;
  if (total === null) return result;
  return `${result}, which is ${together === total ? 'what' : `not the ${formatNumber(total)} that`} came in`;
}
