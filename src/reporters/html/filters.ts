// A list of cards that a form narrows down. Findings and incidents share it.
import { groupOf } from '../../findings/groups.js';
import type { Problem } from '../../findings/problem.js';
import { counted } from '../../util/text.js';
import { PARTIES, partyOf } from '../phrases.js';
import { html } from '../safe-text.js';

export interface Filter<Item> {
  label: string;
  /** Empty for an item to which the filter does not apply. */
  of: (item: Item) => string;
}

export const FILTERS: Record<string, Filter<Pick<Problem, 'class' | 'kind' | 'severity'>>> = {
  whose: { label: 'Whose problem', of: (found) => PARTIES[partyOf(found)] },
  class: { label: 'Class', of: (found) => (found.severity === 'error' ? found.class : '') },
  group: { label: 'Group', of: ({ kind }) => groupOf(kind) },
};

/** A form is hidden until this runs, so that the page is whole without it. */
export const FILTER_SCRIPT = `
for (const form of document.forms) {
  form.hidden = false;
  form.addEventListener('change', () => {
    const cards = [...form.parentElement.querySelectorAll('article')];
    for (const card of cards) card.hidden = [...form.elements].some(({ name, value }) => value && card.dataset[name] !== value);
    form.nextElementSibling.textContent = 'Showing ' + cards.filter((card) => !card.hidden).length + ' of ' + cards.length + '.';
  });
}
`;

export function filterable<Item>(
  noun: string,
  items: Item[],
  filters: Record<string, Filter<Item>>,
  card: (item: Item) => { tone: string; body: string },
): string {
  const selects = Object.entries(filters).flatMap(([name, { label, of }]) => {
    const values = [...new Set(items.map(of))].filter(Boolean).map(html);
    const options = values.map((value) => `<option value="${value}">${value}</option>`).join('');
    return options && `<label>${label}<select name="${name}"><option value="">All</option>${options}</select></label>`;
  });
  const cards = items.map((item) => {
    const { tone, body } = card(item);
    const data = Object.entries(filters).map(([name, { of }]) => `data-${name}="${html(of(item))}"`);
    return `<article class="card edge ${tone}" ${data.join(' ')}>\n${body}\n</article>`;
  });
  const form = `<form hidden autocomplete="off" aria-label="Filter the ${noun}s">${selects.join('')}</form>`;
  return `<div>${items.length > 1 ? form : ''}
<p class="soft" role="status">${counted(items.length, noun)}.</p>
${cards.join('\n')}</div>`;
}
