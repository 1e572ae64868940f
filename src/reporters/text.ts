import picocolors from 'picocolors';
import { formatPlace } from '../findings/problem.js';
import type { Report } from '../findings/report.js';
import { counted, paragraphs } from '../util/text.js';
import { formatDay } from '../util/time.js';
import { byCause, type Cause } from './causes.js';
import { columns } from './columns.js';
import { ageOf, facetRows, limitOf, sharedLimit, stateOf } from './facets.js';
import { historyOf, shortId } from './history.js';
import {
  acceptanceNote,
  remedyOf,
  badFirst,
  byRemedy,
  commitAdvice,
  headline,
  sentenceOf,
  stageName,
  titleOf,
  waiverState,
  whose,
} from './phrases.js';
import { known, reasonsOf, reconciliations, type Reconciliation } from './reconciliation.js';
import { plain } from './safe-text.js';

export type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_ROWS = 40;
const MOST_OF_A_KIND = 20;

/** The report for a terminal or a log. */
export function toText(report: Report, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const { bold, red, yellow, green } = colours;
  const paint = { stop: red, warn: yellow, pass: green }[report.verdict];

  const stages = badFirst(report.stages).map((stage) => [
    `${mark(stage.ok, colours)} ${plain(stageName(stage))}`,
    stage.state,
  ]);
  const waivers = report.waivers.map((waiver) => [
    plain(waiver.subject),
    waiver.until,
    waiverState(waiver),
    plain(waiver.reason),
  ]);
  const acceptances = report.acceptances.map((one) => [
    plain(one.path),
    formatDay(one.time),
    shortId(one.commit),
    yellow(acceptanceNote(one)),
  ]);
  return paragraphs([
    [`${paint(bold(report.verdict.toUpperCase()))}  ${plain(headline(report))}`],
    facetTable(report, colours),
    table(['Stage', 'State'], stages, colours),
    ...reconciliations(report).map((one) => reconciliationLines(one, colours)),
    table(['Waiver', 'Until', 'State', 'Reason'], waivers, colours),
    table(['Accepted', 'On', 'Commit', ''], acceptances, colours),
    ...byRemedy(byCause(report)).map((alike) => describe(alike, colours)),
    commitAdvice(report),
  ]);
}

function facetTable({ facets }: Report, colours: Colours): string[] {
  const rows = facetRows(facets);
  const limit = sharedLimit(rows);
  const cells = rows.map((row) => {
    const state = stateOf(row);
    const sign = state === 'aging' ? colours.yellow('!') : mark(state === 'fresh', colours);
    return [`${sign} ${plain(row.label)}`, state, ageOf(row), ...(limit ? [] : [plain(limitOf(row))])];
  });
  const lines = table(['Facet', 'State', 'Age', ...(limit ? [] : ['Limit'])], cells, colours);
  return limit ? [...lines, colours.dim(`  The limit for each is ${plain(limit)}.`)] : lines;
}

function mark(ok: boolean, { green, red }: Colours): string {
  return ok ? green('✓') : red('✗');
}

function table(head: string[], rows: string[][], { dim }: Colours): string[] {
  if (rows.length === 0) return [];
  const lines = columns([head.map((cell) => dim(cell)), ...rows.slice(0, MOST_ROWS)]);
  return rows.length > MOST_ROWS ? [...lines, dim(`  and ${rows.length - MOST_ROWS} more`)] : lines;
}

function reconciliationLines(reconciliation: Reconciliation, colours: Colours): string[] {
  const { name, state, ok, total, shares, note, correction } = reconciliation;
  const rows = shares.map((share) => [`  ${share.label}`, known(share.count), colours.dim(plain(reasonsOf(share)))]);
  return [
    `  ${mark(ok, colours)} ${plain(`${name}: ${state}`)}`,
    ...(correction ? [`    ${plain(correction)}`] : []),
    ...columns([['  Came in', known(total), ''], ...rows]),
    ...(note ? [`    ${note}`] : []),
  ];
}

function describe(alike: [Cause, ...Cause[]], { bold, red, yellow, blue, dim }: Colours): string[] {
  const [first] = alike;
  const paint = { error: red, warning: yellow, notice: blue }[first.severity];
  const lines = [`${paint(bold(first.severity))} ${bold(titleOf(first))} ${dim(`(${plain(whose(first))})`)}`];
  for (const [index, cause] of alike.slice(0, MOST_OF_A_KIND).entries()) {
    const [place, history] = [formatPlace(cause), historyOf(cause)];
    lines.push(`  ${plain(sentenceOf(cause))}`);
    if (history) lines.push(`    ${history}`);
    if (place && place !== formatPlace(alike[index - 1] ?? {})) lines.push(dim(`    at ${plain(place)}`));
  }
  const more = alike.length - MOST_OF_A_KIND;
  if (more > 0) lines.push(`  And ${counted(more, 'more finding')} like these. The JSON report has them.`);
  const [advice, command] = first.waiver ? [] : remedyOf(alike);
  if (advice) lines.push(`  ${bold('Fix:')} ${plain(advice)}`);
  if (command) lines.push(`    ${plain(command)}`);
  return lines;
}
