import { createHash } from 'node:crypto';
import type { Report } from '../../findings/report.js';
import { minuteOf } from '../phrases.js';
import { reconciliations } from '../reconciliation.js';
import { reconciliationCard } from './accounts.js';
import { FILTER_SCRIPT, findingsSection } from './findings.js';
import { facetsCard, stagesCard } from './measures.js';
import { STYLE } from './style.js';
import { actorsCard, answerCard, troublesCard, waiversCard } from './summary.js';

const NOT_COUNTED = '<p>Unknown. No ledger of the items was checked, so they were not counted.</p>';

/** One self-contained page for someone who is not an engineer. It loads nothing. */
export function toHtml(report: Report): string {
  const { findings, facets, stages, waivers, now, commit } = report;
  const serious = findings.filter(({ severity }) => severity !== 'notice');
  const script = createHash('sha256').update(FILTER_SCRIPT).digest('base64');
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
${answerCard(report)}
${section('What is missing or wrong?', serious, troublesCard)}
${section('Who should act?', serious, actorsCard)}
<h2>What came in, and what became of it?</h2>
${reconciliations(report).map(reconciliationCard).join('\n') || NOT_COUNTED}
${section('How old is the data?', facets, facetsCard)}
${section('Are all the steps there, and did they run?', stages, stagesCard)}
${section('Agreed exceptions', waivers, waiversCard)}
${findingsSection(findings)}
<p class="soft">Made by Stopline at ${minuteOf(now)}${commit ? `, for the commit ${commit.slice(0, 7)}` : ''}.</p>
</main>
<script>${FILTER_SCRIPT}</script>
</body>
</html>
`;
}

function section<Item>(title: string, items: Item[], render: (items: Item[]) => string): string {
  return items.length > 0 ? `<h2>${title}</h2>\n${render(items)}` : '';
}
