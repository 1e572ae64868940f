import { createHash } from 'node:crypto';
import type { Report } from '../../findings/report.js';
import { byCause } from '../causes.js';
import { shortId } from '../history.js';
import { minuteOf } from '../phrases.js';
import { reconciliations } from '../reconciliation.js';
import { html } from '../safe-text.js';
import { AGE_SCRIPT, ageNotice } from './age.js';
import { FILTER_SCRIPT } from './filters.js';
import { findingCards } from './findings.js';
import { facetsCard, stagesCard } from './measures.js';
import { reconciliationCard } from './reconciliation.js';
import { STYLE } from './style.js';
import { acceptancesCard, actorsCard, answerCard, troublesCard, waiversCard } from './summary.js';

const NOT_COUNTED = '<p>Unknown. No ledger of the items was checked, so they were not counted.</p>';
const SCRIPT = AGE_SCRIPT + FILTER_SCRIPT;

/** What the status page adds to the report, as HTML. */
export interface Extension {
  head: string;
  links: string;
  sections: string;
}

/** One self-contained page for someone who is not an engineer. It loads nothing. */
export function toHtml(report: Report, extension?: Extension): string {
  const { title, facets, stages, waivers, acceptances, now, commit } = report;
  const causes = byCause(report);
  const serious = causes.filter(({ severity }) => severity !== 'notice');
  const accounts = reconciliations(report).map((one) => reconciliationCard(one, report));
  const script = createHash('sha256').update(SCRIPT).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${script}'">
<link rel="icon" href="data:,">
<style>${STYLE}</style>${extension?.head ?? ''}
<title>${html(title ?? 'Data')}${extension ? ': status at' : ' report for'} ${minuteOf(now)}</title>
</head>
<body>
<main>
${ageNotice(now)}
${answerCard(report, causes)}${extension?.links ?? ''}
${section('What is missing or wrong?', serious, troublesCard)}
${section('Who should act?', serious, actorsCard)}
${section('What came in, and what became of it?', accounts.length > 0 || extension ? accounts : [NOT_COUNTED], (cards) => cards.join('\n'))}
${section('How old is the data?', facets, facetsCard)}
${section('Are all the steps there, and did they run?', stages, stagesCard)}
${section('Agreed exceptions', waivers, waiversCard)}
${section('Changes that were accepted', acceptances, acceptancesCard)}
${section('Every finding', causes, findingCards)}
${extension?.sections ?? ''}
<p class="soft">Made by Stopline at ${minuteOf(now)}${commit ? `, for the commit ${shortId(commit)}` : ''}.</p>
</main>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

function section<Item>(title: string, items: Item[], render: (items: Item[]) => string): string {
  return items.length > 0 ? `<h2>${title}</h2>\n${render(items)}` : '';
}
