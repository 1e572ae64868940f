import { formatPlace } from '../findings/problem.js';
import type { FacetStatus, Finding, Report } from '../findings/report.js';
import { groupBy } from '../util/collections.js';
import { counted, formatNumber, listed } from '../util/text.js';
import { formatDay } from '../util/time.js';
import { byCause } from './causes.js';
import { ageOf, facetRows, lastChangeOf, limitOf, sharedLimit, stateOf } from './facets.js';
import { historyOf, shortId } from './history.js';
import { shellBlock, table, text, titled } from './markdown-blocks.js';
import {
  acceptanceNote,
  remedyOf,
  badFirst,
  byRemedy,
  commitAdvice,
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
  const sections = groupBy(byCause(report), headingOf);
  const blocks = [
    `## ${VERDICTS[report.verdict]}`,
    [`${text(headline(report).replace(/^./, (letter) => letter.toUpperCase()))}.`, ...commitAdvice(report)].join(' '),
    ...sections.flatMap((own) => titled(headingOf(own[0]), findingBlocks(own))),
    ...titled('Facets', facetTable(report)),
    ...titled('Stages', stageTable(report)),
    ...reconciliations(report).slice(0, MOST_KINDS).flatMap(reconciliationBlocks),
    ...titled('Waivers', waiverTable(report)),
    ...titled('Accepted lately', acceptanceTable(report)),
    footer(report),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function headingOf(finding: Finding): string {
  return { error: finding.class, warning: 'Warnings', notice: 'Notices' }[finding.severity];
}

/** A paragraph for each kind: what is wrong, what to do, and whose problem it is. */
export function findingBlocks(findings: Finding[]): string[] {
  const kinds = byRemedy(findings);
  const blocks = kinds.slice(0, MOST_KINDS).map((alike) => {
    const [first] = alike;
    const more = alike.length - MOST_OF_A_KIND;
    const [advice, command] = first.waiver ? [] : remedyOf(alike);
    const lines = [
      ...alike.slice(0, MOST_OF_A_KIND).map(findingLine),
      ...(more > 0 ? [`And ${formatNumber(more)} more like these.`] : []),
      ...(advice ? [`*What to do:* ${text(advice)}`] : []),
    ];
    const label = `<sub>${text(first.kind)} · ${text(whose(first))}</sub>`;
    return lines.join(LINE_BREAK) + (command ? `\n\n${shellBlock(command)}\n\n` : LINE_BREAK) + label;
  });
  const rest = kinds.slice(MOST_KINDS).flat().length;
  return rest > 0 ? [...blocks, `And ${counted(rest, 'more finding')}. The JSON report has them.`] : blocks;
}

function findingLine(finding: Finding): string {
  const [lead = '', ...more] = text(sentenceOf(finding)).split(/(?<=\.) /);
  const place = finding.file ? [`<code>${text(formatPlace(finding))}</code>`] : [];
  const history = historyOf(finding, { text, link: (label, url) => `[${label}](${url})` });
  const line = [SEVERITIES[finding.severity], `**${lead.trim()}**`, ...more, ...place].join(' ');
  return history ? line + LINE_BREAK + history : line;
}

export function facetTable({ facets, findings }: Pick<Report, 'facets' | 'findings'>, owner = text): string[] {
  const hasOwners = facets.some((facet) => facet.owner);
  const ages = findings.filter(({ guard }) => guard === 'freshness');
  const rows = facetRows(facets);
  const limit = sharedLimit(rows);
  const stateCell = (facet: FacetStatus) => {
    const state = stateOf(facet);
    return state === 'fresh' ? '✅ fresh' : badState(state, facet.name, state === 'broken' ? [] : ages);
  };
  const blocks = table(
    ['Facet', 'State', 'Age', ...(limit ? [] : ['Limit']), 'Last change', ...(hasOwners ? ['Owner'] : [])],
    rows,
    (facet) => [
      text(facet.label),
      stateCell(facet),
      ageOf(facet),
      ...(limit ? [] : [text(limitOf(facet))]),
      lastChangeOf(facet),
      ...(hasOwners ? [owner(facet.owner ?? '')] : []),
    ],
  );
  return limit ? [...blocks, `The limit for each is ${text(limit)}.`] : blocks;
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

function reconciliationBlocks({ name, state, ok, total, shares, note, correction }: Reconciliation): string[] {
  const rows = [
    ...shares.map((share) => [share.label, known(share.count), text(reasonsOf(share))]),
    ['**Came in**', `**${known(total)}**`, ''],
  ];
  return titled(`${ok ? '✅' : '⚠️'} ${text(`${name}: ${state}`)}`, [
    ...(correction ? [text(correction)] : []),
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

function acceptanceTable({ acceptances }: Report): string[] {
  return table(['Path', 'On', 'Commit'], acceptances, (one) => [
    text(one.path) + (one.matchesFile ? '' : ` ⚠️ ${acceptanceNote(one)}`),
    formatDay(one.time),
    shortId(one.commit),
  ]);
}

function footer({ guards, now, commit }: Report): string {
  const ran = guards
    .filter(({ status }) => status !== 'skipped')
    .map(({ id, checked }) => `${id} (${formatNumber(checked)})`);
  return `<sub>Checked ${commit ? `${shortId(commit)} ` : ''}at ${minuteOf(now)}: ${listed(ran, 9)}.</sub>`;
}
