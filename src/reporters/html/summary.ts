// The top of the page: the answer, what is wrong, and who should act.
import type { AcceptanceStatus, Finding, Report, WaiverStatus } from '../../findings/report.js';
import { groupBy, uniqueBy } from '../../util/collections.js';
import { counted, listed } from '../../util/text.js';
import { formatDay } from '../../util/time.js';
import { shortId } from '../history.js';
import { acceptanceNote, minuteOf, partyOf, sentenceOf, waiverState } from '../phrases.js';
import { html } from '../safe-text.js';
import { ACTORS, CHECKED, gistOf } from './plain-words.js';

const MOST_LISTED = 8;

export function answerCard(report: Report, causes: Finding[]): string {
  const { tone, short, long } = answerOf(report, causes);
  const ran = report.guards.filter(({ status, checked }) => status !== 'skipped' && checked > 0);
  const topics = ran.map(({ id }) => CHECKED[id]);
  const scope = topics.length > 0 ? ` Checked: ${listed(topics, Infinity)}.` : '';
  const question = 'Can I trust this data today?';
  const heading = report.title
    ? `<h1 class="title">${html(report.title)}</h1><p class="question">${question}</p>`
    : `<h1 class="question">${question}</h1>`;
  return `<header class="card edge ${tone}">${heading}<p class="answer">${short}</p>
<p>${html(long)}</p><p class="soft">As of ${minuteOf(report.now)}.${html(scope)}</p></header>`;
}

function answerOf({ verdict, passed }: Report, findings: Finding[]): { tone: string; short: string; long: string } {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const warnings = findings.filter(({ severity }) => severity === 'warning');
  const waived = findings.filter(({ waiver }) => waiver);
  const until = `until ${counted(errors.length, 'problem is', 'problems are')} fixed`;

  if (verdict === 'stop' && passed.length === 0)
    return { tone: 'bad', short: '✗ No', long: `Do not rely on it ${until}.` };
  if (verdict === 'stop') {
    const long = `Do not rely on ${subjectsOf(errors)} ${until}. These passed: ${listed(passed, MOST_LISTED)}.`;
    return { tone: 'bad', short: '✗ No, not all of it', long };
  }
  if (verdict === 'warn') {
    const long = `No check failed, but see the ${counted(warnings.length, 'warning')} about ${subjectsOf(warnings)}.`;
    return { tone: 'warn', short: '! Yes, with care', long };
  }
  if (waived.length > 0) {
    const long = `Known problems in ${subjectsOf(waived)} are accepted for now.`;
    return { tone: 'warn', short: '! Yes, with agreed exceptions', long };
  }
  return { tone: 'good', short: '✓ Yes', long: 'It passed every check that was asked for.' };
}

/** One line for each thing that is wrong with a subject, however many findings say so. */
export function troublesCard(findings: Finding[]): string {
  const troubles = uniqueBy(findings, ({ subject, kind }) => `${subject}\0${gistOf(kind)}`).map(
    (first) =>
      `<b>${html(first.subject)}</b>: ${gistOf(first.kind)}.<span class="soft">${html(sentenceOf(first))}</span>`,
  );
  const rest = troubles.length - MOST_LISTED;
  return list(rest > 0 ? [...troubles.slice(0, MOST_LISTED), `And ${rest} more, under Every finding.`] : troubles);
}

export function actorsCard(findings: Finding[]): string {
  const actorOf = (finding: Finding) => finding.owner ?? ACTORS[partyOf(finding)];
  return list(
    groupBy(findings, actorOf).map((own) => `<b>${html(actorOf(own[0]))}</b> should look at ${html(subjectsOf(own))}.`),
  );
}

export function waiversCard(waivers: WaiverStatus[]): string {
  return list(
    waivers.map((waiver) =>
      html(`${waiver.subject}, until ${waiver.until} (${waiverState(waiver)}): ${waiver.reason}`),
    ),
  );
}

export function acceptancesCard(acceptances: AcceptanceStatus[]): string {
  return list(
    acceptances.map((one) => {
      const note = acceptanceNote(one);
      return html(`${one.path}, on ${formatDay(one.time)} (${shortId(one.commit)})${note && `, ${note}`}`);
    }),
  );
}

function subjectsOf(findings: Finding[]): string {
  return listed([...new Set(findings.map(({ subject }) => subject))]);
}

function list(items: string[]): string {
  return `<div class="card"><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul></div>`;
}
