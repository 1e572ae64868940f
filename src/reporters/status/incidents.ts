import type { Incident } from '../../findings/replay.js';
import type { Report } from '../../findings/report.js';
import type { Status } from '../../findings/status.js';
import { groupBy } from '../../util/collections.js';
import { counted, formatNumber, listed } from '../../util/text.js';
import { formatDuration, formatInstant } from '../../util/time.js';
import { filterable, FILTERS, type Filter } from '../html/filters.js';
import { historyLine } from '../html/findings.js';
import { gistOf, speltOut } from '../html/plain-words.js';
import { minuteOf, sentenceOf, titleOf, whose } from '../phrases.js';
import { html } from '../safe-text.js';

const MOST_LISTED = 1000;
const MOST_FILES = 5;

const COUNTED: Record<string, Filter<Incident>> = { ...FILTERS, kind: { label: 'Kind', of: ({ kind }) => kind } };

const INCIDENT_FILTERS: Record<string, Filter<Incident>> = {
  ...COUNTED,
  subject: { label: 'Subject', of: ({ subject }) => subject },
  state: { label: 'State', of: ({ to }) => (to === null ? 'not over' : 'over') },
};

/** Those that are not over come first, and then the newest. */
export function incidentsSection({ report, past: { replay } }: Status): string {
  if (!replay) return '';
  const heading = '<h2 id="incidents">What went wrong, and when?</h2>';
  const all = replay.incidents.toSorted((a, b) => Number(b.to === null) - Number(a.to === null) || b.from - a.from);
  if (all.length === 0) return `${heading}\n<p>No incident was found in this history.</p>`;
  const rest = all.length - MOST_LISTED;
  return `${heading}
<div class="card counts">${Object.values(COUNTED)
    .map((filter) => countsBy(filter, all))
    .join('\n')}</div>
${filterable('incident', all.slice(0, MOST_LISTED), INCIDENT_FILTERS, (incident) => card(incident, report))}
${rest > 0 ? `<p>And ${formatNumber(rest)} earlier, which are in status.json.</p>` : ''}`;
}

function countsBy({ label, of }: Filter<Incident>, incidents: Incident[]): string {
  const rows = groupBy(incidents, of)
    .sort((a, b) => b.length - a.length)
    .map(
      (own) =>
        `<tr><th scope="row">${html(of(own[0]) || 'none (warnings)')}</th><td>${formatNumber(own.length)}</td></tr>`,
    );
  return `<table><thead><tr><th scope="col">${label}</th><th scope="col">Incidents</th></tr></thead><tbody>${rows.join('')}</tbody></table>`;
}

function card(incident: Incident, { owners, now }: Report): { tone: string; body: string } {
  const { subject, severity, kind, files, message, from, to } = incident;
  const [tone, word] = severity === 'error' ? ['bad', '✗ Stopped'] : ['warn', '! Warned'];
  const length = speltOut(formatDuration((to ?? now) - from));
  const span = to === null ? `Since ${timeOf(from)}, and not over` : `From ${timeOf(from)} to ${timeOf(to)}`;
  const isNamed = files.length <= 1 && files.every((file) => message.includes(file));
  const facts = [
    `This ${to === null ? 'is' : 'was'} ${whose({ ...incident, owner: owners?.get(subject) })}`,
    titleOf(incident),
    ...(isNamed ? [] : [`${counted(files.length, 'file')}: ${listed(files, MOST_FILES)}`]),
  ];
  const body = `<div class="row"><h3>${html(subject)}: ${gistOf(kind)}</h3><span class="state">${word} for ${length}${to === null ? ' so far' : ''}</span></div>
<p class="soft">${span}.</p>
<p><b>At the start:</b> ${html(sentenceOf(incident))}</p>${historyLine(incident)}
<p class="soft">${facts.map(html).join(' · ')}</p>`;
  return { tone, body };
}

function timeOf(time: number): string {
  return `<time datetime="${formatInstant(time)}">${minuteOf(time)}</time>`;
}
