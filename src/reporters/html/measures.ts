import type { FacetStatus, StageStatus } from '../../findings/report.js';
import { counted, formatNumber, formatShare } from '../../findings/wording.js';
import { ageOf, known, lastChangeOf, limitOf, reasonsOf, worstFirst, type Reconciliation } from '../phrases.js';
import { html } from '../safe-text.js';

const MOST_FACETS = 500;

const FACET_STATES = {
  fresh: { tone: 'good', label: '✓ Up to date' },
  aging: { tone: 'warn', label: '! Getting old' },
  stale: { tone: 'bad', label: '✗ Out of date' },
  unknown: { tone: 'bad', label: '? Age unknown' },
};

const STAGE_STATES: Record<StageStatus['state'], string> = {
  declared: 'In place',
  success: 'Succeeded',
  skipped: 'Skipped',
  failed: 'Failed',
  cancelled: 'Cancelled',
  pending: 'Did not finish',
  missing: 'Missing',
};

/** A bar whose parts are the table's rows, and a sum that is written out. */
export function reconciliationCard({ name, state, ok, total, shares, note }: Reconciliation): string {
  const present = shares.filter((share) => share.count);
  const sum = present.reduce((all, { count }) => all + (count ?? 0), 0);
  const isCounted = shares.some(({ count }) => count !== null);
  const rows = shares.map((share) => {
    const reasons = share.reasons.length > 0 ? `<span class="soft">${html(reasonsOf(share))}</span>` : '';
    const part = share.count === null || sum === 0 ? '' : formatShare(share.count / sum);
    return `<tr><th scope="row"><span class="swatch fill ${share.fate}"></span>${share.label}${reasons}</th><td>${known(share.count)}</td><td>${part}</td></tr>`;
  });
  const addition = `${present.length > 1 ? `${present.map(({ count }) => known(count)).join(' + ')} = ` : ''}${formatNumber(sum)}`;
  const agreement =
    total === null
      ? ''
      : sum === total
        ? ', which is what came in'
        : `, which is not the ${formatNumber(total)} that came in`;
  const bar = present.map(({ fate, count }) => `<span class="fill ${fate}" style="flex:${count ?? 0} 0 0"></span>`);
  return `<section class="card ${ok ? 'good' : 'warn'}">
<div class="row"><h3>${html(name)}</h3><span class="state">${ok ? '✓' : '!'} ${html(state)}</span></div>
<p>${total === null ? 'How many items came in is unknown' : `${counted(total, 'item')} came in`}.</p>
${bar.length > 0 ? `<div class="bar" aria-hidden="true">${bar.join('')}</div>` : ''}
<table><thead><tr><th scope="col">What became of them</th><th scope="col">Items</th><th scope="col">Share</th></tr></thead><tbody>${rows.join('')}</tbody></table>
${isCounted ? `<p><b>Together:</b> ${addition}${agreement}.</p>` : ''}
${note ? `<p>${html(note)}</p>` : ''}
</section>`;
}

export function facetsCard(facets: FacetStatus[]): string {
  const items = worstFirst(facets)
    .slice(0, MOST_FACETS)
    .map((facet) => {
      const { tone, label } = FACET_STATES[facet.state];
      const scale = Math.max(facet.age ?? 0, facet.band.ms) * 1.05;
      const at = (duration: number) => formatShare(Math.max(0, duration) / scale);
      const gauge =
        facet.age === null
          ? ''
          : `<div class="gauge" aria-hidden="true"><b style="width:${at(facet.age)}"></b><i style="left:${at(facet.band.ms)}"></i></div>`;
      const facts = [
        `Age: ${ageOf(facet)}`,
        `Limit: ${limitOf(facet)}`,
        facet.changedAt !== null && `Last change: ${lastChangeOf(facet)}`,
        facet.owner && `Owner: ${facet.owner}`,
      ];
      return `<div class="item ${tone}"><div class="row"><h3>${html(facet.name)}</h3><span class="state">${label}</span></div>${gauge}
<p class="soft">${facts
        .filter((fact) => typeof fact === 'string')
        .map(html)
        .join(' · ')}</p></div>`;
    });
  const rest = facets.length > MOST_FACETS ? `<p>And ${formatNumber(facets.length - MOST_FACETS)} more.</p>` : '';
  return `<p class="soft">Each bar is the time since the data last changed. The upright mark is its limit.</p><div class="card">${items.join('\n')}${rest}</div>`;
}

export function stagesCard(stages: StageStatus[]): string {
  const items = stages.map(
    ({ name, state, ok, upstream }) =>
      `<div class="item row ${ok ? 'good' : 'bad'}"><span>${html(upstream ? `${upstream}: ${name}` : name)}</span><span class="state">${ok ? '✓' : '✗'} ${STAGE_STATES[state]}</span></div>`,
  );
  return `<div class="card">${items.join('\n')}</div>`;
}
