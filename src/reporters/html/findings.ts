import { groupOf } from '../../findings/groups.js';
import { formatPlace } from '../../findings/problem.js';
import type { Finding } from '../../findings/report.js';
import { counted } from '../../util/text.js';
import { remedyOf, PARTIES, partyOf, sentenceOf, titleOf, whose } from '../phrases.js';
import { html } from '../safe-text.js';

const SEVERITIES = {
  error: { tone: 'bad', label: '✗ Must be fixed' },
  warning: { tone: 'warn', label: '! Warning' },
  notice: { tone: 'info', label: 'i For your information' },
};

const FILTERS: Record<string, { label: string; of: (finding: Finding) => string }> = {
  whose: { label: 'Whose problem', of: (finding) => PARTIES[partyOf(finding)] },
  class: { label: 'Class', of: (finding) => finding.class },
  group: { label: 'Group', of: ({ kind }) => groupOf(kind) },
};

/** The form is hidden until this runs, so that the page is whole without it. */
export const FILTER_SCRIPT = `
const form = document.querySelector('form');
if (form) {
  form.hidden = false;
  form.addEventListener('change', () => {
    const cards = [...document.querySelectorAll('article')];
    for (const card of cards) card.hidden = [...form.elements].some(({ name, value }) => value && card.dataset[name] !== value);
    document.getElementById('shown').textContent = 'Showing ' + cards.filter((card) => !card.hidden).length + ' of ' + cards.length + '.';
  });
}
`;

export function findingsSection(findings: Finding[]): string {
  if (findings.length === 0) return '';
  const selects = Object.entries(FILTERS).map(([name, { label, of }]) => {
    const options = [...new Set(findings.map(of))].map((value) => `<option>${html(value)}</option>`);
    return `<label>${label}<select name="${name}"><option value="">All</option>${options.join('')}</select></label>`;
  });
  return `<h2>Every finding</h2>
<form hidden aria-label="Filter the findings">${selects.join('')}</form>
<p id="shown" class="soft" role="status">${counted(findings.length, 'finding')}.</p>
${findings.map(card).join('\n')}`;
}

function card(finding: Finding): string {
  const { tone, label } = SEVERITIES[finding.severity];
  const data = Object.entries(FILTERS).map(([name, { of }]) => `data-${name}="${html(of(finding))}"`);
  const facts = [`This is ${whose(finding)}`, titleOf(finding), formatPlace(finding)].filter(Boolean);
  return `<article class="card edge ${tone}" ${data.join(' ')}>
<div class="row"><h3>${html(finding.subject)}</h3><span class="state">${label}</span></div>
<p>${html(sentenceOf(finding))}</p>
${finding.waiver ? '' : `<p><b>What to do:</b> ${html(remedyOf([finding]))}</p>`}
<p class="soft">${facts.map(html).join(' · ')}</p>
</article>`;
}
