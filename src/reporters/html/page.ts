import { createHash } from 'node:crypto';
import { groupBy } from '../../findings/grouping.js';
import type { Party } from '../../findings/groups.js';
import type { Finding, Report } from '../../findings/report.js';
import { counted, listed } from '../../findings/wording.js';
import { minuteOf, partyOf, reconciliations, sentenceOf, waiverState } from '../phrases.js';
import { html } from '../safe-text.js';
import { FILTER_SCRIPT, findingsSection } from './findings.js';
import { facetsCard, reconciliationCard, stagesCard } from './measures.js';
import { STYLE } from './style.js';

const MOST_LISTED = 8;

const ACTORS: Record<Party, string> = {
  data: 'Whoever supplies or produces the data',
  pipeline: 'Whoever runs the pipeline',
  service: 'Whoever looks after the storage or the outside service',
  stopline: "Stopline's maintainers",
};

/** One self-contained page for someone who is not an engineer. It loads nothing. */
export function toHtml(report: Report): string {
  const { findings, facets, stages, waivers, now, commit } = report;
  const serious = findings.filter(({ severity }) => severity !== 'notice');
  const script = createHash('sha256').update(FILTER_SCRIPT).digest('base64');
  const section = (title: string, hasContent: boolean, content: string) =>
    hasContent ? `<h2>${title}</h2>\n${content}` : '';
  const accounts = reconciliations(report);
  const waiverLines = waivers.map((waiver) =>
    html(`${waiver.subject}, until ${waiver.until} (${waiverState(waiver)}): ${waiver.reason}`),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<title>Data report for ${minuteOf(now)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
${answer(report, serious)}
${section('What is missing or wrong?', serious.length > 0, list(serious.map((finding) => html(sentenceOf(finding)))))}
${section('Who should act?', serious.length > 0, list(actors(serious)))}
${section('What came in, and what became of it?', true, accounts.map(reconciliationCard).join('\n') || '<p>Unknown. This pipeline keeps no ledger of its items, so they were not counted.</p>')}
${section('How old is the data?', facets.length > 0, facetsCard(facets))}
${section('Did every step run?', stages.length > 0, stagesCard(stages))}
${section('Agreed exceptions', waivers.length > 0, list(waiverLines, Infinity))}
${findingsSection(findings)}
<p class="soft">Made by Stopline at ${minuteOf(now)}${commit ? `, for the commit ${commit.slice(0, 7)}` : ''}.</p>
</main>
<script>${FILTER_SCRIPT}</script>
</body>
</html>
`;
}

function answer({ verdict, findings, passed, now }: Report, serious: Finding[]): string {
  const errors = serious.filter(({ severity }) => severity === 'error');
  const subjects = (some: Finding[]) => listed([...new Set(some.map(({ subject }) => subject))]);
  const waived = findings.filter(({ waiver }) => waiver);
  const answers = {
    stop: [
      'bad',
      '✗ No, not all of it',
      `Do not rely on ${subjects(errors)} until ${errors.length > 1 ? `${errors.length} problems are` : 'a problem is'} fixed.`,
    ],
    warn: [
      'warn',
      '! Yes, with care',
      `Nothing stops the line, but ${subjects(serious)} gave ${counted(serious.length, 'warning')}.`,
    ],
    pass:
      waived.length > 0
        ? ['warn', '✓ Yes, with agreed exceptions', `Known problems in ${subjects(waived)} are accepted for now.`]
        : ['good', '✓ Yes', 'Every check that was asked for passed.'],
  } as const;
  const [tone, short, long] = answers[verdict];
  const healthy =
    verdict === 'stop' && passed.length > 0
      ? `<p>These passed their checks: ${html(listed(passed, MOST_LISTED))}.</p>`
      : '';
  return `<header class="card edge ${tone}"><h1>Can I trust this data today?</h1><p class="answer">${verdict === 'stop' && passed.length === 0 ? '✗ No' : short}</p>
<p>${html(long)}</p>${healthy}<p class="soft">As of ${minuteOf(now)}</p></header>`;
}

function actors(findings: Finding[]): string[] {
  const actorOf = (finding: Finding) => finding.owner ?? ACTORS[partyOf(finding)];
  return groupBy(findings, actorOf).map(
    (own) =>
      `<b>${html(actorOf(own[0]))}</b>: ${counted(own.length, 'finding')} about ${html(listed([...new Set(own.map(({ subject }) => subject))]))}.`,
  );
}

function list(items: string[], most = MOST_LISTED): string {
  const shown = [
    ...items.slice(0, most),
    ...(items.length > most ? [`And ${items.length - most} more, under Every finding.`] : []),
  ];
  return `<div class="card"><ul>${shown.map((item) => `<li>${item}</li>`).join('')}</ul></div>`;
}
