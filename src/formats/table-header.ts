// Where a table's header is, judged from its first rows.
import { readInstant } from '../util/instants.js';
import { readNumber } from '../util/numbers.js';
import { spellsNull } from './fields.js';

const ROWS_COMPARED = 5;
const YEAR = /^\s*(19|20)\d\d\s*$/;
const ADDRESS = /^\s*(https?:\/\/\S+|(\d{1,3}\.){3}\d{1,3}(\/\d+)?)\s*$/;

export function hasContent(cells: string[]): boolean {
  return cells.some(isFilled);
}

export function isFilled(cell: string): boolean {
  if (cell === '') return false;
  const first = cell.charCodeAt(0);
  return (first > 0x20 && first < 0x7f) || cell.trim() !== '';
}

/** How many rows with content are above the header. The sample has its empty rows too. */
export function countTitles(sample: string[][], rivals: string[]): number {
  const rows = sample.filter(hasContent);
  const titles = countPreamble(sample) || countLoneCells(rows);
  const [header, ...below] = rows.slice(titles);
  if (titles <= 0 || !header) return 0;
  // `id,tags` above `1,a;b` is a header cut at the wrong delimiter, not a title.
  const holds = (row: string[] | undefined, text: string) => row?.some((cell) => cell.includes(text));
  if (rivals.some((rival) => holds(rows[0], rival) && holds(header, rival))) return 0;
  // A single column whose last cell has a stray delimiter has no titles.
  if (below.length === 0) return titles === 1 ? 1 : 0;
  return below.filter((row) => row.length === header.length).length * 2 >= below.length ? titles : 0;
}

function countLoneCells(rows: string[][]): number {
  return rows.findIndex((row, index) => !isTitle(row, rows[index + 1]) && !isNote(row, rows[index + 1]));
}

/** `,value` above `0,5` is the header that pandas writes, so a title that is indented must also be shorter. */
function isTitle(row: string[], next: string[] = []): boolean {
  return !hasContent(row.slice(1)) || (row.filter(isFilled).length === 1 && row.length < next.length);
}

/** Scientific tables start with `#` lines of prose. The last is the header if the data fits it, as numpy writes. */
function isNote(row: string[], next: string[] = []): boolean {
  return /^#[ #]/.test(row[0] ?? '') && (next[0]?.startsWith('#') === true || next.length !== row.length);
}

/** Rows of a key and a value, above a row of names that is plainly not one of them. */
function countPreamble(sample: string[][]): number {
  const above: string[][] = [];
  for (const [index, row] of sample.entries()) {
    if (!hasContent(row)) continue;
    const isWide = row.filter(isFilled).length > 2;
    const isApart = !hasContent(sample[index - 1] ?? []);
    if (above.some((one) => !isTitle(one)) && (isWide || isApart) && row.every(isName)) {
      const below = sample
        .slice(index + 1)
        .filter(hasContent)
        .slice(0, ROWS_COMPARED);
      const headsValues = (column: number) => below.every((cells) => isValue(cells[column] ?? ''));
      const isWider = above.every(({ length }) => length < row.length);
      const isHeader = isWide
        ? (isApart && isWider) || ((isApart || isWider) && row.some((_, column) => headsValues(column)))
        : !isTitle(row) && headsValues(0);
      if (isHeader && below.length > 0) return above.length;
    }
    if (isWide || isValue(row[0] ?? '')) break;
    above.push(row);
  }
  return 0;
}

/** Whether the first row holds values, and the same sort in each column as the rows below it. */
export function lacksHeader([first = [], ...rest]: string[][]): boolean {
  const below = rest.slice(0, ROWS_COMPARED);
  if (!first.some(isValue)) return false;
  const sorts = first.map(sortOf);
  const fits = (sort: Sort, column: number) =>
    sort === 'empty' ||
    below.every((row) => [sort, 'empty'].includes(sortOf(row[column] ?? ''))) ||
    (sort === 'text' && below.some((row) => sortOf(row[column] ?? '') === 'text'));
  if (below.length === 0 || sorts[0] === 'empty' || !sorts.every(fits)) return false;
  if (sorts.includes('date') || sorts.includes('address')) return true;

  // Columns are often named by years, ages, hours or percentiles, and then the names rise.
  const numbers = first.filter((_, column) => sorts[column] === 'number').map(Number);
  const rises = numbers.every((one, at) => Number.isInteger(one) && one > (numbers[at - 1] ?? -1));
  if (numbers.length !== 1) return !rises && !numbers.every((one) => YEAR.test(String(one)));
  // pandas calls a lone column 0.
  return first.length === 1 ? numbers[0] !== 0 : sorts[0] === 'number' || !YEAR.test(String(numbers[0]));
}

type Sort = 'empty' | 'number' | 'date' | 'address' | 'text';

function sortOf(cell: string): Sort {
  if (!isFilled(cell) || spellsNull(cell)) return 'empty';
  if (ADDRESS.test(cell)) return 'address';
  if (readNumber(cell) !== undefined) return 'number';
  return /\d{4}/.test(cell) && readInstant(cell) !== undefined ? 'date' : 'text';
}

function isValue(cell: string): boolean {
  return !['empty', 'text'].includes(sortOf(cell));
}

function isName(cell: string): boolean {
  return !isValue(cell) || YEAR.test(cell);
}
