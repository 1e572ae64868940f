// A card for each facet and upstream, with its days and its records.
import type { Incident, Replay } from '../../findings/replay.js';
import type { Finding, Report } from '../../findings/report.js';
import type { Status } from '../../findings/status.js';
import { verdictOf } from '../../findings/verdict.js';
import { groupBy } from '../../util/collections.js';
import { counted, formatNumber } from '../../util/text.js';
import { DAY, formatDay } from '../../util/time.js';
import { html } from '../safe-text.js';
import { calendarOf, type Calendar } from './calendar.js';
import { chartOf, type Chart } from './chart.js';
import { DAY_STATES, dayStates, strip, tallyOf } from './strip.js';

const MOST_CARDS = 200;
const HEADING = '<h2 id="history">How has it been?</h2>';

const STATES_NOW = [
  { tone: 'bad', label: '✗ Stopped now' },
  { tone: 'warn', label: '! Has a warning now' },
  { tone: 'warn', label: '! Has an agreed exception' },
  { tone: 'good', label: '✓ Passes now' },
  { tone: 'info', label: '? Not known to pass now' },
] as const;

type Subject = Status['subjects'][number] &
  Pick<Replay['facets'][number], 'records'> & {
    /** Unset if it was not replayed. */
    begins?: number;
    incidents: Incident[];
    findings: Finding[];
    state: (typeof STATES_NOW)[number];
  };

export function historySection(status: Status): string {
  const { report, past } = status;
  const { replay, unavailable } = past;
  if (!replay) return `${HEADING}\n<p>There is no history to show: ${html(unavailable)}.</p>`;

  const subjects = subjectsOf(status, replay);
  // Years from before there was any data would squeeze the rest.
  const earliest = subjects.reduce((time, { begins = time }) => Math.min(time, begins), replay.until - 90 * DAY);
  const calendar = calendarOf(Math.max(replay.since, earliest), replay.until);
  const charted = subjects
    .slice(0, MOST_CARDS)
    .map((subject) => ({ ...subject, chart: chartOf(subject.records ?? [], subject.incidents, calendar) }));
  const cards = charted.map((subject) => card(subject, report, calendar));
  // One gutter for all, so that a day lies at the same place in every card.
  const gutter = Math.max(0, ...charted.map(({ chart }) => (chart ? chart.gutter + 1 : 0)));
  const key = Object.entries(DAY_STATES).map(
    ([state, words]) => `<span><span class="strip"><i class="${state}"></i></span>${words}</span>`,
  );
  const notes = [
    subjects.length > MOST_CARDS && `And ${formatNumber(subjects.length - MOST_CARDS)} more.`,
    !subjects.some(({ sort }) => sort === 'facet') && 'The policy has no facets, so there are no records to chart.',
    replay.versionsSkipped > 0 && 'Of a file that changed several times a day, not every version was read.',
    ...replay.skipped.map(
      ({ subject, rule }) => `For ${subject === 'policy' ? 'the policy' : subject}, this history leaves out ${rule}.`,
    ),
  ];
  const cell = calendar.daysPerCell > 1 ? `the worst of ${calendar.daysPerCell} days` : 'a day';
  return `${HEADING}
<p class="soft">From ${formatDay(calendar.since)} to ${formatDay(calendar.until)}, in UTC, judged by today's policy. Each bar is ${cell}. The line is the number of records, and shaded bands are incidents.</p>
<p class="soft key">${key.join('')}</p>
<div style="--gutter:${gutter}ch">${cards.join('\n')}</div>
${notes.flatMap((note) => (note ? `<p class="soft">${html(note)}</p>` : [])).join('\n')}`;
}

/** Those that need a look come first. */
function subjectsOf({ report, subjects }: Status, replay: Replay): Subject[] {
  const byName = <Item>(items: Item[], nameOf: (item: Item) => string) =>
    new Map(groupBy(items, nameOf).map((own) => [nameOf(own[0]), own]));
  const replayed = new Map([...replay.facets, ...replay.upstreams].map((one) => [one.name, one]));
  const incidents = byName(replay.incidents, ({ subject }) => subject);
  const findings = byName(
    report.findings.filter(({ guard }) => guard !== 'stages'),
    ({ partOf, subject }) => partOf ?? subject,
  );
  const passed = new Set(report.passed);
  const rank = ({ state }: Subject) => STATES_NOW.indexOf(state);
  return subjects
    .map(({ name, sort }) => {
      const own = findings.get(name) ?? [];
      const state = stateNow(own, passed.has(name));
      return { ...replayed.get(name), name, sort, incidents: incidents.get(name) ?? [], findings: own, state };
    })
    .sort((a, b) => rank(a) - rank(b) || b.incidents.length - a.incidents.length);
}

function stateNow(findings: Finding[], hasPassed: boolean): Subject['state'] {
  const [stopped, warned, waived, passes, unknown] = STATES_NOW;
  const verdict = verdictOf(findings);
  if (verdict !== 'pass') return verdict === 'stop' ? stopped : warned;
  if (findings.some(({ waiver }) => waiver)) return waived;
  return hasPassed ? passes : unknown;
}

function card(subject: Subject & { chart?: Chart }, { owners, now }: Report, calendar: Calendar): string {
  const { name, sort, begins = Infinity, chart, incidents, findings, state } = subject;
  // Today's report knows more than a replay can.
  const today = findings.map(({ severity }) => ({ severity, from: now, to: null }));
  const states = dayStates([...incidents, ...today], begins, calendar);
  const owner = owners?.get(name);
  const facts = [
    `${incidents.length > 0 ? `${counted(incidents.length, 'incident')}: ` : ''}${tallyOf(states)}.`,
    chart?.summary,
    owner && `Owner: ${html(owner)}`,
  ];
  return `<section class="card subject"><div class="row ${state.tone}"><h3>${html(name)}${sort === 'upstream' ? ' <span class="soft">upstream</span>' : ''}</h3><span class="state">${state.label}</span></div>
<div class="plot">${strip(states, calendar)}${chart?.figure ?? ''}<div class="axis" aria-hidden="true">${calendar.axis}</div></div>
<p class="soft">${facts.filter(Boolean).join('<br>')}</p></section>`;
}
