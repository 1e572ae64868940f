import Papa from 'papaparse';
import type { Layout } from '../format.js';

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_SAMPLED = 60;
const MOST_TITLES = 10;

export interface TableLayout {
  delimiter: string;
  /** How many rows with content come before the header. */
  titles: number;
}

export function hasContent(cells: string[]): boolean {
  return cells.some((cell) => cell.trim() !== '');
}

/**
 * Finds the delimiter and the header together, since a title above the header misleads a guess at either alone.
 * The delimiter that gives the most rows as wide as their header wins.
 */
export function findLayout(head: string, layout: Layout, usual: string): TableLayout {
  const candidates = (layout.delimiter ? [layout.delimiter] : [usual, ...DELIMITERS]).map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, {
      ...parserConfig(layout, delimiter),
      preview: ROWS_SAMPLED,
      skipEmptyLines: true,
    });
    const rows = data.filter(hasContent);
    const titles = layout.headerRows || layout.commentRows?.length ? 0 : countTitles(rows);
    const width = rows[layout.headerRows ? rows.length - 1 : titles]?.length ?? 0;
    return {
      delimiter,
      titles,
      width,
      fitting: width > 1 ? rows.slice(titles).filter((row) => row.length === width).length : 0,
    };
  });
  return candidates.reduce((best, next) =>
    next.fitting > best.fitting || (next.fitting === best.fitting && next.width > best.width) ? next : best,
  );
}

/** A title has one cell with content, its first. A column of single cells with a stray delimiter has no titles. */
function countTitles(rows: string[][]): number {
  const titles = rows.findIndex((row) => hasContent(row.slice(1)));
  if (titles <= 0 || titles > MOST_TITLES) return 0;
  const width = rows[titles]?.length;
  const below = rows.slice(titles + 1);
  const fitting = below.filter((row) => row.length === width).length;
  return (below.length === 0 ? titles === 1 : fitting * 2 >= below.length) ? titles : 0;
}

export function parserConfig({ quoteChar = '"', escapeChar = quoteChar, commentChar }: Layout, delimiter: string) {
  return { delimiter, newline: '\n' as const, quoteChar, escapeChar, comments: commentChar ?? (false as const) };
}
