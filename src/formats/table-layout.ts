import Papa from 'papaparse';
import { markShownBy, type DecimalMark } from '../util/numbers.js';
import type { Layout } from './format.js';
import { countTitles, hasContent, lacksHeader } from './table-header.js';

/** The last wins only where a quote follows the space, as in `1, "Smith, John"`. */
const DELIMITERS = [',', ';', '\t', '|', ', '];
const ROWS_SAMPLED = 60;

export interface TableLayout {
  delimiter: string;
  /** How many rows with content come before the header. */
  titles: number;
  /** Whether what looks like the header is the first record. */
  isHeadless: boolean;
  decimalMark?: DecimalMark;
}

/**
 * Finds the delimiter and the header together, since a title above the header misleads a guess at either alone.
 * The delimiter that gives the most rows as wide as their header wins, then the one with the fewest odd rows.
 */
export function findLayout(head: string, layout: Layout): TableLayout {
  const isHeaderOpen = !layout.headerRows && !layout.commentRows?.length;
  const above = (layout.headerRows?.at(-1) ?? 1) - 1;
  const delimiters = delimitersOf(layout);
  const possible = delimiters.filter((delimiter, index) => index === 0 || head.includes(delimiter));
  const candidates = possible.map((delimiter) => {
    const config = { comments: layout.commentChar, preview: above + ROWS_SAMPLED, ...parserConfig(layout, delimiter) };
    const sample = (new Papa.Parser(config).parse(head, 0, false) as Papa.ParseResult<string[]>).data;
    const rows = sample.slice(sample.length > above ? above : 0).filter(hasContent);
    const rivals = delimiters.filter((other) => other !== delimiter);
    const titles = isHeaderOpen ? countTitles(sample, rivals) : 0;
    const width = rows[titles]?.length ?? 0;
    const body = width > 1 ? rows.slice(titles) : [];
    const fitting = body.filter((row) => row.length === width).length;
    const odd = body.filter((row) => row.length !== width || row.some((cell) => cell.startsWith(' "'))).length;
    return { delimiter, titles, width, fitting, odd, rows };
  });
  // A sheet that was cleared is only delimiters, which any other delimiter would take for content.
  const { delimiter, titles, rows } =
    candidates.find(({ width }) => width === 0) ??
    candidates.reduce((best, next) =>
      (next.fitting - best.fitting || best.odd - next.odd || next.width - best.width) > 0 ? next : best,
    );
  const table = rows.slice(titles);
  // A manifest that names the columns also says so if there is no header.
  const isHeadless = isHeaderOpen && !layout.columns && lacksHeader(table);
  return { delimiter, titles, isHeadless, decimalMark: markOf(table.slice(1), delimiter) };
}

function delimitersOf({ format, delimiter, skipsInitialSpace }: Layout): string[] {
  if (delimiter) return skipsInitialSpace ? [delimiter, `${delimiter} `] : [delimiter];
  return [...new Set([format === 'tsv' ? '\t' : ',', ...DELIMITERS])];
}

function markOf(rows: string[][], delimiter: string): DecimalMark | undefined {
  const shown = new Set<DecimalMark | undefined>();
  for (const row of rows) for (const cell of row) shown.add(markShownBy(cell));
  const [mark, other] = [...shown].filter(Boolean);
  if (mark === undefined && delimiter === ';' && rows[0]?.some((_, column) => groupsWithPoints(rows, column)))
    return ',';
  return other ? undefined : mark;
}

/** No program writes both `900` and `25.000` in one column, and means decimals. */
function groupsWithPoints(rows: string[][], column: number): boolean {
  const has = (spelling: RegExp) => rows.some((row) => spelling.test(row[column] ?? ''));
  return has(/^-?[1-9]\d{0,2}$/) && has(/^-?[1-9]\d{0,2}\.\d\d0$/) && !has(/^-?\d{4}/);
}

export function parserConfig({ quoteChar = '"' }: Layout, delimiter: string) {
  // Its fast mode splits each line, which takes longer than its search for delimiters.
  return { delimiter, newline: '\n' as const, quoteChar, escapeChar: quoteChar, fastMode: false };
}
