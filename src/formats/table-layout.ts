import Papa from 'papaparse';
import type { Layout } from './format.js';

/** The last wins only where a quote follows the space, as in `1, "Smith, John"`. */
const DELIMITERS = [',', ';', '\t', '|', ', '];
const ROWS_SAMPLED = 60;

export interface TableLayout {
  delimiter: string;
  /** How many rows with content come before the header. */
  titles: number;
}

export function hasContent(cells: string[]): boolean {
  return cells.some(isFilled);
}

function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/**
 * Finds the delimiter and the header together, since a title above the header misleads a guess at either alone.
 * The delimiter that gives the most rows as wide as their header wins, then the one with the fewest odd rows.
 */
export function findLayout(head: string, layout: Layout): TableLayout {
  const usual = layout.format === 'tsv' ? '\t' : ',';
  const delimiters = layout.delimiter ? [layout.delimiter] : [...new Set([usual, ...DELIMITERS])];
  const candidates = delimiters.map((delimiter) => {
    const config = { ...parserConfig(layout, delimiter), comments: layout.commentChar, preview: ROWS_SAMPLED };
    const rows = Papa.parse<string[]>(head, config).data.filter(hasContent);
    const rivals = delimiters.filter((other) => other !== delimiter);
    const titles = layout.headerRows || layout.commentRows?.length ? 0 : countTitles(rows, rivals);
    const width = rows[layout.headerRows ? rows.length - 1 : titles]?.length ?? 0;
    const body = width > 1 ? rows.slice(titles) : [];
    const fitting = body.filter((row) => row.length === width).length;
    const odd = body.filter((row) => row.length !== width || row.some((cell) => cell.startsWith(' "'))).length;
    return { delimiter, titles, width, fitting, odd };
  });
  // A sheet that was cleared is only delimiters, which any other delimiter would take for content.
  const cleared = candidates.find(({ width }) => width === 0);
  return (
    cleared ??
    candidates.reduce((best, next) =>
      (next.fitting - best.fitting || best.odd - next.odd || next.width - best.width) > 0 ? next : best,
    )
  );
}

/** A title is a row with one filled cell, above a wider header that most of the rows below it fit. */
function countTitles(rows: string[][], rivals: string[]): number {
  const titles = rows.findIndex((row, index) => !isTitle(row, rows[index + 1]) && !isNote(row, rows[index + 1]));
  const [header, ...below] = rows.slice(titles);
  if (titles <= 0 || !header) return 0;
  // `id,tags` above `1,a;b` is a header cut at the wrong delimiter, not a title.
  const holds = (row: string[] | undefined, text: string) => row?.some((cell) => cell.includes(text));
  if (rivals.some((rival) => holds(rows[0], rival) && holds(header, rival))) return 0;
  // A single column whose last cell has a stray delimiter has no titles.
  if (below.length === 0) return titles === 1 ? 1 : 0;
  return below.filter((row) => row.length === header.length).length * 2 >= below.length ? titles : 0;
}

/** `,value` above `0,5` is the header that pandas writes, so a title that is indented must also be shorter. */
function isTitle(row: string[], next: string[] = []): boolean {
  return !hasContent(row.slice(1)) || (row.filter(isFilled).length === 1 && row.length < next.length);
}

/** Scientific tables start with `#` lines of prose. The last is the header if the data fits it, as numpy writes. */
function isNote(row: string[], next: string[] = []): boolean {
  return /^#[ #]/.test(row[0] ?? '') && (next[0]?.startsWith('#') === true || next.length !== row.length);
}

export function parserConfig({ quoteChar = '"', escapeChar = quoteChar }: Layout, delimiter: string) {
  return { delimiter, newline: '\n' as const, quoteChar, escapeChar };
}
