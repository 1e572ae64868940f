import type { FacetStatus, StageStatus } from '../../findings/report.js';
import { formatNumber, formatShare } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import { ageOf, facetRows, lastChangeOf, stateOf } from '../facets.js';
import { stageName } from '../phrases.js';
import { html } from '../safe-text.js';
import { speltOut } from './plain-words.js';

const MOST_FACETS = 500;

const FACET_STATES = {
  fresh: { tone: 'good', label: '✓ Up to date' },
  aging: { tone: 'warn', label: '! Getting old' },
  broken: { tone: 'bad', label: '✗ Broken' },
  stale: { tone: 'bad', label: '✗ Out of date' },
  unknown: { tone: 'bad', label: '? Age unknown' },
};

const STAGE_STATES: Record<StageStatus['state'], string> = {
  declared: 'Is there',
  success: 'Succeeded',
  skipped: 'Skipped',
  failed: 'Failed',
  cancelled: 'Cancelled',
  pending: 'Did not finish',
  missing: 'Missing',
};

export function facetsCard(facets: FacetStatus[]): string {
  const rows = facetRows(facets);
  const items = rows.slice(0, MOST_FACETS).map(facetItem);
  const rest = rows.length > MOST_FACETS ? `<p>And ${formatNumber(rows.length - MOST_FACETS)} more.</p>` : '';
  return `<p class="soft">Each bar is the time since the data last changed. The upright mark is its limit.</p>
<div class="card">${items.join('\n')}${rest}</div>`;
}

function facetItem(facet: FacetStatus & { label: string }): string {
  const { label: name, age, ageLimit, changedAt, owner } = facet;
  const { tone, label } = FACET_STATES[stateOf(facet)];
  const facts = [
    `Age: ${speltOut(ageOf(facet))}`,
    `Limit: ${speltOut(formatDuration(ageLimit.ms))}`,
    changedAt === null ? '' : `Last change: ${lastChangeOf(facet)}`,
    owner ? `Owner: ${owner}` : '',
  ];
  return `<div class="item ${tone}"><div class="row"><h3>${html(name)}</h3><span class="state">${label}</span></div>
${age === null ? '' : gauge(age, ageLimit.ms)}<p class="soft">${facts.filter(Boolean).map(html).join(' · ')}</p></div>`;
}

function gauge(age: number, limit: number): string {
  const at = (duration: number) => formatShare(Math.max(0, duration) / (Math.max(age, limit) * 1.05));
  return `<div class="gauge" aria-hidden="true"><b style="width:${at(age)}"></b><i style="left:${at(limit)}"></i></div>`;
}

export function stagesCard(stages: StageStatus[]): string {
  const items = stages.map((stage) => {
    const state = `<span class="state">${stage.ok ? '✓' : '✗'} ${STAGE_STATES[stage.state]}</span>`;
    return `<div class="item row ${stage.ok ? 'good' : 'bad'}"><span>${html(stageName(stage))}</span>${state}</div>`;
  });
  return `<div class="card">${items.join('\n')}</div>`;
}
