import { groupBy } from '../findings/grouping.js';
import type { FacetStatus, Finding, Report } from '../findings/report.js';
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
} from './phrases.js';
import { markdown } from './safe-text.js';

/** With these, a summary stays far below the 1 MiB at which GitHub drops it whole. */
const MOST_ROWS = 50;
const MOST_KINDS = 12;
const MOST_OF_A_KIND = 10;
const LONGEST_TEXT = 600;

const VERDICTS = { stop: '🛑 Stopline stopped the line', warn: '⚠️ Stopline has warnings', pass: '✅ Stopline passed' };
const SEVERITIES = { error: '🛑', warning: '⚠️', notice: 'ℹ️' };
const STATES: Record<FacetStatus['state'], string> = {
  stale: '🛑 stale',
  unknown: '🛑 unknown',
  aging: '⚠️ aging',
  fresh: '✅ fresh',
};

/** The job summary. What to do comes first, and the evidence after it. */
export function toMarkdown(report: Report): string {
  const { verdict, findings, facets, stages, waivers, guards, now, commit } = report;
  const ran = guards
    .filter(({ status }) => status !== 'skipped')
    .map(({ id, checked }) => `${id} (${formatNumber(checked)})`);
  const blocks = [
    `## ${VERDICTS[verdict]}`,
    `${text(headline(report).replace(/^./, (letter) => letter.toUpperCase()))}.`,
    ...byClass(findings).flatMap(([name, own]) => [`### ${name}`, ...findingBlocks(own)]),
    ...titled('Facets', facetTable(facets)),
    ...titled(
      'Stages',
      table(
        ['Stage', 'State'],
        stages
          .toSorted((a, b) => Number(a.ok) - Number(b.ok))
          .map(({ name, state, ok, upstream }) => [
            text(upstream ? `${upstream}: ${name}` : name),
            `${ok ? '✅' : '🛑'} ${state}`,
          ]),
      ),
    ),
    ...reconciliations(report)
      .slice(0, MOST_KINDS)
      .flatMap(({ name, state, ok, total, shares, note }) => [
        `### ${ok ? '✅' : '⚠️'} ${text(`${name}: ${state}`)}`,
        ...table(
          ['Outcome', 'Items', 'Reasons'],
          [
            ...shares.map((share) => [share.label, known(share.count), text(reasonsOf(share))]),
            ['**Came in**', `**${known(total)}**`, ''],
          ],
        ),
        ...(note ? [note] : []),
      ]),
    ...titled(
      'Waivers',
      table(
        ['Subject', 'Kind', 'Until', 'State', 'Reason'],
        waivers.map((waiver) => [
          text(waiver.subject),
          text(waiver.kind ?? 'any'),
          waiver.until,
          waiverState(waiver),
          text(waiver.reason),
        ]),
      ),
    ),
    `<sub>Checked ${commit ? `${commit.slice(0, 7)} ` : ''}at ${minuteOf(now)}: ${listed(ran, 9)}.</sub>`,
  ];
  return `${blocks.join('\n\n')}\n`;
}

export function facetTable(facets: FacetStatus[], owner: (name: string) => string = text): string[] {
  const hasOwners = facets.some((facet) => facet.owner);
  return table(
    ['Facet', 'State', 'Age', 'Limit', 'Last change', ...(hasOwners ? ['Owner'] : [])],
    worstFirst(facets).map((facet) => [
      text(facet.name),
      STATES[facet.state],
      ageOf(facet),
      text(limitOf(facet)),
      lastChangeOf(facet),
      ...(hasOwners ? [owner(facet.owner ?? '')] : []),
    ]),
  );
}

export function findingBlocks(findings: Finding[]): string[] {
  const kinds = groupBy(findings, ({ severity, kind, remedy, owner }) => [severity, kind, remedy, owner].join());
  const rest = kinds.slice(MOST_KINDS).flat().length;
  const blocks = kinds.slice(0, MOST_KINDS).flatMap((alike) => {
    const [first] = alike;
    const items = alike
      .slice(0, MOST_OF_A_KIND)
      .map((finding) => `- ${text(sentenceOf(finding))}${finding.file ? ` <sub>${text(placeOf(finding))}</sub>` : ''}`);
    if (alike.length > MOST_OF_A_KIND)
      items.push(`- And ${formatNumber(alike.length - MOST_OF_A_KIND)} more like these.`);
    return [
      `${SEVERITIES[first.severity]} **${text(first.kind)}** · ${text(whose(first))}`,
      items.join('\n'),
      ...(first.waiver ? [] : [`> **What to do:** ${text(first.remedy)}`]),
    ];
  });
  return rest > 0 ? [...blocks, `And ${counted(rest, 'more finding')}. The JSON report has them.`] : blocks;
}

function titled(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`### ${title}`, ...blocks] : [];
}

function table(head: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [head, head.map(() => '---'), ...rows.slice(0, MOST_ROWS)].map((cells) => `| ${cells.join(' | ')} |`);
  return [
    lines.join('\n'),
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
