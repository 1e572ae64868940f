const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const POINT_DECIMAL = /^[+-]?[1-9]\d{0,2}([,'’\s]\d{3})+(\.\d+)?$/;
const COMMA_DECIMAL = /^[+-]?((\d+|[1-9]\d{0,2}([.'’\s]\d{3})+)(,\d+)?|\d,\d+e[+-]?\d+)$/i;
const EITHER_WAY = /^\s*[+−-]?[1-9]\d{0,2}[.,]\d{3}\s*$/;

export type DecimalMark = '.' | ',';

export const AMBIGUOUS_NUMBER = 'is ambiguous: its column does not show whether a point or a comma marks decimals';

/**
 * A cell's number as a spreadsheet may have written it.
 * @param mark Settles `1.234` and `1,234`. Without it the first has decimals, and the second is ambiguous.
 */
export function readNumber(cell: string, mark?: DecimalMark): number | 'ambiguous' | undefined {
  if (mark !== ',' && PLAIN.test(cell)) return Number(cell);
  const text = cell.trim().replace(/^−/, '-');
  if (readsEitherWay(text)) {
    if (mark) return Number(text.includes(mark) ? text.replace(',', '.') : text.replace(/[.,]/, ''));
    if (text.includes(',')) return 'ambiguous';
  }
  if (PLAIN.test(text)) return Number(text);
  if (POINT_DECIMAL.test(text)) return Number(text.replace(/[,'’\s]/g, ''));
  return COMMA_DECIMAL.test(text) ? Number(text.replace(/[.'’\s]/g, '').replace(',', '.')) : undefined;
}

function hasMark(cell: string): boolean {
  return cell.includes('.') || cell.includes(',');
}

export function readsEitherWay(cell: string): boolean {
  return hasMark(cell) && EITHER_WAY.test(cell);
}

/** The decimal mark that a cell proves, as `0,5` and `1.000.000` both prove the comma. */
export function markShownBy(cell: string): DecimalMark | undefined {
  if (!hasMark(cell) || readsEitherWay(cell) || readNumber(cell) === undefined) return undefined;
  const last = Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(','));
  const mark = cell[last] as DecimalMark;
  if (cell.indexOf(mark) === last) return mark;
  return mark === '.' ? ',' : '.';
}
