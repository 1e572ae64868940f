import { formatPlace } from '../../findings/problem.js';
import type { Finding } from '../../findings/report.js';
import type { Cause } from '../causes.js';
import { historyOf } from '../history.js';
import { remedyOf, sentenceOf, titleOf, whose } from '../phrases.js';
import { html } from '../safe-text.js';
import { filterable, FILTERS } from './filters.js';

const SEVERITIES = {
  error: { tone: 'bad', label: '✗ Must be fixed' },
  warning: { tone: 'warn', label: '! Warning' },
  notice: { tone: 'info', label: 'i For your information' },
};

export function findingCards(causes: Cause[]): string {
  return filterable('finding', causes, FILTERS, (cause) => {
    const { tone, label } = SEVERITIES[cause.severity];
    const facts = [`This is ${whose(cause)}`, titleOf(cause), formatPlace(cause)].filter(Boolean);
    const body = `<div class="row"><h3>${html(cause.subject)}</h3><span class="state">${label}</span></div>
<p>${html(sentenceOf(cause))}</p>${historyLine(cause)}
${cause.waiver ? '' : remedyLines(cause)}
<p class="soft">${facts.map(html).join(' · ')}</p>`;
    return { tone, body };
  });
}

function remedyLines(cause: Cause): string {
  const [advice, command] = remedyOf([cause]);
  return `<p><b>What to do:</b> ${html(advice)}</p>${command ? `<pre>${html(command)}</pre>` : ''}`;
}

export function historyLine(found: Pick<Finding, 'history'>): string {
  const link = (label: string, url: string) => `<a href="${html(url)}">${html(label)}</a>`;
  const sentences = historyOf(found, { text: html, link });
  return sentences && `<p>${sentences}</p>`;
}
