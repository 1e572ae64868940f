import { formatPlace } from '../findings/problem.js';
import type { Finding, Report } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted, formatNumber, listed } from '../util/text.js';
import { ageOf, lastChangeOf, limitOf, worstFirst } from './facets.js';
import { table, text, titled } from './markdown-blocks.js';
import {
  remedyOf,
  badFirst,
  byRemedy,
  headline,
  minuteOf,
  sentenceOf,
  stageName,
  waiverState,
  whose,
} from './phrases.js';
import { known, reasonsOf, reconciliations, type Reconciliation } from './reconciliation.js';

/** A summary is for a glance. The JSON report has everything. */
const MOST_KINDS = 12;
const MOST_OF_A_KIND = 10;

const VERDICTS = { stop: '🛑 Stopline stopped the line', warn: '⚠️ Stopline has warnings', pass: '✅ Stopline passed' };
const SEVERITIES = { error: '🛑', warning: '⚠️', notice: 'ℹ️' };
const LINE_BREAK = '  \n';

/** The job summary. What to do comes first, and the evidence after it. */
export function toMarkdown(report: Report): string {
  // The findings come errors first, and so the classes that have errors do.
  const classes = groupBy(report.findings, (finding) => finding.class);
  const blocks = [
    `## ${VERDICTS[report.verdict]}`,
    `${text(headline(report).replace(/^./, (letter) => letter.toUpperCase()))}.`,
    ...classes.flatMap((own) => titled(own[0].class, findingBlocks(own))),
    ...titled('Facets', facetTable(report)),
    ...titled('Stages', stageTable(report)),
    ...reconciliations(report).slice(0, MOST_KINDS).flatMap(reconciliationBlocks),
    ...titled('Waivers', waiverTable(report)),
    footer(report),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** A paragraph for each kind: what is wrong, what to do, and whose problem it is. */
export function findingBlocks(findings: Finding[]): string[] {
  const kinds = byRemedy(findings);
  const blocks = kinds.slice(0, MOST_KINDS).map((alike) => {
    const [first] = alike;
    const more = alike.length - MOST_OF_A_KIND;
    return [
      ...alike.slice(0, MOST_OF_A_KIND).map(findingLine),
      ...(more > 0 ? [`And ${formatNumber(more)} more like these.`] : []),
      ...(first.waiver ? [] : [`*What to do:* ${text(remedyOf(alike))}`]),
      `<sub>${text(first.kind)} · ${text(whose(first))}</sub>`,
    ].join(LINE_BREAK);
  });
  const rest = kinds.slice(MOST_KINDS).flat().length;
  return rest > 0 ? [...blocks, `And ${counted(rest, 'more finding')}. The JSON report has them.`] : blocks;
}

function findingLine(finding: Finding): string {
  const [lead = '', ...more] = text(sentenceOf(finding)).split(/(?<=\.) /);
  const place = finding.file ? [`<code>${text(formatPlace(finding))}</code>`] : [];
  return [SEVERITIES[finding.severity], `**${lead.trim()}**`, ...more, ...place].join(' ');
}

export function facetTable({ facets, findings }: Pick<Report, 'facets' | 'findings'>, owner = text): string[] {
  const hasOwners = facets.some((facet) => facet.owner);
  const ages = findings.filter(({ guard }) => guard === 'freshness');
  return table(
    ['Facet', 'State', 'Age', 'Limit', 'Last change', ...(hasOwners ? ['Owner'] : [])],
    worstFirst(facets),
    (facet) => [
      text(facet.name),
      facet.state === 'fresh' ? '✅ fresh' : badState(facet.state, facet.name, ages),
      ageOf(facet),
      text(limitOf(facet)),
      lastChangeOf(facet),
      ...(hasOwners ? [owner(facet.owner ?? '')] : []),
    ],
  );
}

function stageTable({ stages, findings }: Report): string[] {
  return table(['Stage', 'State'], badFirst(stages), (stage) => [
    text(stageName(stage)),
    stage.ok ? `✅ ${stage.state}` : badState(stage.state, stage.upstream ?? stage.name, findings),
  ]);
}

/** The stop sign is kept for what stops the line, which a waived or optional subject does not. Errors come first. */
function badState(state: string, subject: string, findings: Finding[]): string {
  const worst = findings.find((finding) => finding.subject === subject);
  return `${SEVERITIES[worst?.severity ?? 'error']} ${state}${worst?.waiver ? ', waived' : ''}`;
}

function reconciliationBlocks({ name, state, ok, total, shares, note }: Reconciliation): string[] {
  const rows = [
    ...shares.map((share) => [share.label, known(share.count), text(reasonsOf(share))]),
    ['**Came in**', `**${known(total)}**`, ''],
  ];
  return titled(`${ok ? '✅' : '⚠️'} ${text(`${name}: ${state}`)}`, [
    ...table(['Outcome', 'Items', 'Reasons'], rows, (cells) => cells),
    ...(note ? [note] : []),
  ]);
}

function waiverTable({ waivers }: Report): string[] {
  return table(['Subject', 'Kind', 'Until', 'State', 'Reason'], waivers, (waiver) => [
    text(waiver.subject),
    text(waiver.kind ?? 'any'),
    waiver.until,
    waiverState(waiver),
    text(waiver.reason),
  ]);
}

function footer({ guards, now, commit }: Report): string {
  const ran = guards
    .filter(({ status }) => status !== 'skipped')
    .map(({ id, checked }) => `${id} (${formatNumber(checked)})`);
  return `<sub>Checked ${commit ? `${commit.slice(0, 7)} ` : ''}at ${minuteOf(now)}: ${listed(ran, 9)}.</sub>`;
}
