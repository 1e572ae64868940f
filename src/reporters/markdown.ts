import { groupBy } from '../findings/grouping.js';
import type { Finding, Report } from '../findings/report.js';
import { counted, formatNumber, listed } from '../findings/wording.js';
import {
  ageOf,
  byClass,
  headline,
  known,
  lastChangeOf,
  limitOf,
  minuteOf,
  placeOf,
  reasonsOf,
  reconciliations,
  sentenceOf,
  waiverState,
  whose,
  worstFirst,
  type Reconciliation,
} from './phrases.js';
import { markdown } from './safe-text.js';

/** A summary is for a glance. The JSON report has everything. */
const MOST_ROWS = 50;
const MOST_KINDS = 12;
const MOST_OF_A_KIND = 10;
const LONGEST_TEXT = 600;

const VERDICTS = { stop: '🛑 Stopline stopped the line', warn: '⚠️ Stopline has warnings', pass: '✅ Stopline passed' };
const SEVERITIES = { error: '🛑', warning: '⚠️', notice: 'ℹ️' };
const LINE_BREAK = '  \n';

/** The job summary. What to do comes first, and the evidence after it. */
export function toMarkdown(report: Report): string {
  const blocks = [
    `## ${VERDICTS[report.verdict]}`,
    `${text(headline(report).replace(/^./, (letter) => letter.toUpperCase()))}.`,
    ...byClass(report.findings).flatMap(([name, own]) => titled(name, findingBlocks(own))),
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
  const kinds = groupBy(findings, ({ severity, kind, remedy, owner }) => [severity, kind, remedy, owner].join());
  const blocks = kinds.slice(0, MOST_KINDS).map((alike) => {
    const [first] = alike;
    const more = alike.length - MOST_OF_A_KIND;
    return [
      ...alike.slice(0, MOST_OF_A_KIND).map(findingLine),
      ...(more > 0 ? [`And ${formatNumber(more)} more like these.`] : []),
      ...(first.waiver ? [] : [`*What to do:* ${text(first.remedy)}`]),
      `<sub>${text(first.kind)} · ${text(whose(first))}</sub>`,
    ].join(LINE_BREAK);
  });
  const rest = kinds.slice(MOST_KINDS).flat().length;
  return rest > 0 ? [...blocks, `And ${counted(rest, 'more finding')}. The JSON report has them.`] : blocks;
}

function findingLine(finding: Finding): string {
  const [lead = '', ...more] = text(sentenceOf(finding)).split(/(?<=\.) /);
  const place = finding.file ? [`<code>${text(placeOf(finding))}</code>`] : [];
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
  const badFirst = stages.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  return table(['Stage', 'State'], badFirst, ({ name, state, ok, upstream }) => [
    text(upstream ? `${upstream}: ${name}` : name),
    ok ? `✅ ${state}` : badState(state, upstream ?? name, findings),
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

function titled(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`### ${title}`, ...blocks] : [];
}

function table<Row>(head: string[], rows: Row[], cellsOf: (row: Row) => string[]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => ':--'), ...rows.slice(0, MOST_ROWS).map(cellsOf)];
  return [
    lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    ...(rows.length > MOST_ROWS ? [`And ${counted(rows.length - MOST_ROWS, 'more row')}.`] : []),
  ];
}

function text(untrusted: string): string {
  return markdown(untrusted.length > LONGEST_TEXT ? `${untrusted.slice(0, LONGEST_TEXT)}…` : untrusted);
}

/** Cuts Markdown at a line's end, to fit a limit in bytes. */
export function fit(document: string, limit: number): string {
  const bytes = Buffer.from(document);
  const notice = '\n\nThe rest is cut off here. The JSON report has it all.\n';
  return bytes.length <= limit
    ? document
    : bytes.toString('utf8', 0, bytes.lastIndexOf('\n', limit - notice.length)) + notice;
}
