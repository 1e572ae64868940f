import picocolors from 'picocolors';
import { groupBy } from '../findings/grouping.js';
import type { Finding, Report } from '../findings/report.js';
import { counted } from '../findings/wording.js';
import { columns } from './columns.js';
import {
  ageOf,
  headline,
  known,
  limitOf,
  placeOf,
  reasonsOf,
  reconciliations,
  sentenceOf,
  titleOf,
  waiverState,
  whose,
  worstFirst,
} from './phrases.js';
import { plain } from './safe-text.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_ROWS = 40;
const MOST_OF_A_KIND = 20;

/** The report for a terminal or a log. */
export function toText(report: Report, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const { bold, red, yellow, green, dim } = colours;
  const paint = { stop: red, warn: yellow, pass: green }[report.verdict];
  const mark = (ok: boolean) => (ok ? green('✓') : red('✗'));
  const table = (head: string[], rows: string[][]) =>
    rows.length === 0
      ? []
      : [
          ...columns([head.map((cell) => dim(cell)), ...rows.slice(0, MOST_ROWS)]),
          ...(rows.length > MOST_ROWS ? [dim(`  and ${rows.length - MOST_ROWS} more`)] : []),
        ];

  const facets = worstFirst(report.facets).map((facet) => [
    `${facet.state === 'aging' ? yellow('!') : mark(facet.state === 'fresh')} ${plain(facet.name)}`,
    facet.state,
    ageOf(facet),
    plain(limitOf(facet)),
  ]);
  const stages = report.stages.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    [`${paint(bold(report.verdict.toUpperCase()))}  ${plain(headline(report))}`],
    table(['Facet', 'State', 'Age', 'Limit'], facets),
    table(
      ['Stage', 'State'],
      stages.map(({ name, state, ok, upstream }) => [
        `${mark(ok)} ${plain(upstream ? `${upstream}: ${name}` : name)}`,
        state,
      ]),
    ),
    ...reconciliations(report).map(({ name, state, ok, total, shares, note }) => [
      `  ${mark(ok)} ${plain(`${name}: ${state}`)}`,
      ...columns([
        ['  Came in', known(total), ''],
        ...shares.map((share) => [`  ${share.label}`, known(share.count), dim(plain(reasonsOf(share)))]),
      ]),
      ...(note ? [`    ${note}`] : []),
    ]),
    table(
      ['Waiver', 'Until', 'State', 'Reason'],
      report.waivers.map((waiver) => [plain(waiver.subject), waiver.until, waiverState(waiver), plain(waiver.reason)]),
    ),
    ...groupBy(report.findings, ({ severity, kind, remedy, owner }) => [severity, kind, remedy, owner].join()).map(
      (alike) => describe(alike, colours),
    ),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function describe(alike: [Finding, ...Finding[]], { bold, red, yellow, blue, dim }: Colours): string[] {
  const [first] = alike;
  const paint = { error: red, warning: yellow, notice: blue }[first.severity];
  return [
    `${paint(bold(first.severity))} ${bold(titleOf(first))} ${dim(`(${plain(whose(first))})`)}`,
    ...alike
      .slice(0, MOST_OF_A_KIND)
      .flatMap((finding) => [
        `  ${plain(sentenceOf(finding))}`,
        ...(finding.file ? [dim(`    at ${plain(placeOf(finding))}`)] : []),
      ]),
    ...(alike.length > MOST_OF_A_KIND
      ? [`  And ${counted(alike.length - MOST_OF_A_KIND, 'more finding')} like these. The JSON report has them.`]
      : []),
    ...(first.waiver ? [] : [`  ${bold('Fix:')} ${plain(first.remedy)}`]),
  ];
}
