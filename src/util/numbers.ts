const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const POINT_DECIMAL = /^[+-]?[1-9]\d{0,2}([,'\s]\d{3})+(\.\d+)?$/;
const COMMA_DECIMAL = /^[+-]?(\d+|[1-9]\d{0,2}([.'\s]\d{3})+)(,\d+)?$/;

export const AMBIGUOUS_NUMBER = 'is ambiguous: its comma could mark decimals or thousands';

/** A cell's number as a spreadsheet may have written it. `1,234` is ambiguous: it is a thousand or it is one. */
export function readNumber(cell: string): number | 'ambiguous' | undefined {
  if (PLAIN.test(cell)) return Number(cell);
  const text = cell.trim().replace(/^−/, '-');
  if (PLAIN.test(text)) return Number(text);
  const withPoint = POINT_DECIMAL.test(text) ? Number(text.replace(/[,'\s]/g, '')) : undefined;
  const withComma = COMMA_DECIMAL.test(text) ? Number(text.replace(/[.'\s]/g, '').replace(',', '.')) : undefined;
  if (withPoint !== undefined && withComma !== undefined && withPoint !== withComma) return 'ambiguous';
  return withPoint ?? withComma;
}
