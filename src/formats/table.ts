import { Tally } from '../findings/tally.js';
import { counted } from '../util/text.js';
import { tableFields, type Table } from './fields.js';
import {
  Refusal,
  type Batch,
  type BlockFormat,
  type BlockReader,
  type Input,
  type List,
  type Reading,
  type Layout,
  type Ragged,
} from './format.js';
import { refusal } from './refusals.js';
import { RowSplitter, type Dialect } from './rows.js';
import { emptyFile, textOf } from './sniff.js';
import { hasContent } from './table-header.js';
import type { TableLayout } from './table-layout.js';
import { mayBeNote } from './table-notes.js';

/** An API's reply in place of a table would otherwise pass for a header. */
const JSON_START = /^\s*(\[\s*)?\{\s*"/;
const MOST_NOTES = 200;
const MISREAD =
  'Have the producer write the file with a CSV library, and run it again. If the file is sound, set header-row or delimiter under records.';

interface Header {
  width: number;
  /** Whether its writer puts a space after each delimiter. */
  isSpaced: boolean;
  table: Table;
  list: List;
}

interface Seam {
  dialect: Dialect;
  table: Table;
}

/** CSV or TSV. A record is an array of cells. Empty rows, titles above the header and notes below are no records. */
export async function* read(input: Input): AsyncGenerator<Batch, Reading> {
  const table = new TableReader(input.file, input.layout);
  for await (const text of blocks.piecesOf(input)) yield* table.writePiece(text);
  return yield* table.end();
}

export const blocks: BlockFormat = {
  piecesOf: (input) => textOf(input, 'parse/csv'),
  open: (file, layout, seam) =>
    new TableReader(file, seam ? { ...layout, headerRows: undefined } : layout, seam as Seam),
};

class TableReader implements BlockReader {
  private readonly tally = new Tally();
  private readonly rows: RowSplitter;
  private header?: Header;
  private lastSeam?: Seam;
  private names?: { columns: string[]; line: number };
  private records: string[][] = [];
  private positions: number[] = [];
  private lastText?: string;
  private titlesSeen = 0;
  private row = 0;
  private count = 0;
  /** The row of the last record, and how many records came after an empty row. */
  private lastRow = 0;
  private gaps = 0;
  /** Rows that are notes if no record follows them. */
  private notes: { cells: string[]; line: number }[] = [];
  private readonly ragged = { short: 0, padded: 0, narrowest: Infinity, mayBeCut: false };
  private isBroken = false;
  private isHeadless = false;

  constructor(
    private readonly file: string,
    private readonly layout: Layout,
    seam?: Seam,
  ) {
    const isSkipped = skipperOf(layout);
    this.rows = new RowSplitter(
      file,
      layout,
      (cells, line, isMisquoted, isUnended, found) => {
        this.row++;
        if (isSkipped?.(cells, this.row)) return;
        if (isMisquoted) this.reject(line, 'a quote is not closed, or text follows it');
        else if (!hasContent(cells)) return;
        else if (this.header) this.takeBelowHeader(cells, line, this.header, isUnended);
        else this.takeAtTop(cells, line, found);
      },
      seam?.dialect,
    );
    if (!seam) return;
    this.header = this.openTable(seam.table.columns, seam.table.line, seam.dialect.found);
    this.lastSeam = seam;
    // It goes on behind a record.
    this.skip(0, 1);
  }

  get list(): List | undefined {
    return this.header?.list;
  }

  get lines(): number {
    return this.rows.line - 1;
  }

  get seam(): Seam | undefined {
    const { header, rows, layout } = this;
    const dialect = rows.betweenRows;
    if (!header || !dialect || this.count === 0 || this.lastRow !== this.row || layout.commentRows?.length)
      return undefined;
    if (this.lastSeam?.dialect !== dialect) this.lastSeam = { dialect, table: header.table };
    return this.lastSeam;
  }

  get isPlain(): boolean {
    return this.gaps === 0 && this.tally.positions.length === 0;
  }

  *write(block: string[]): Generator<Batch> {
    for (const [index, text] of block.entries()) yield* this.writePiece(text, index === block.length - 1);
  }

  skip(lines: number, records: number): void {
    this.rows.line += lines;
    this.lastRow = this.row += records;
    this.count += records;
    this.lastText = '\n';
  }

  *writePiece(text: string, isUrgent = false): Generator<Batch> {
    if (this.lastText === undefined && JSON_START.test(text)) this.refuse('is JSON, not a table');
    if (this.lastText === undefined && text.startsWith('```')) this.refuse('starts with a Markdown code fence');
    this.lastText = text;
    this.rows.write(text, isUrgent);
    if (this.header && this.records.length > 0) yield this.batch(this.header);
  }

  *end(): Generator<Batch, Reading> {
    if (this.lastText?.endsWith('\0')) this.refuse('ends in zero bytes, as a write that was cut short leaves them');
    this.rows.end();
    const problems = this.tally.problems(this.file).map((found) => ({ ...found, remedy: MISREAD }));
    const header = this.header ?? (this.names && this.openTable(this.names.columns, this.names.line));
    if (!header) {
      const [first] = this.layout.headerRows ?? [];
      if (first && first > 1 && this.row > 1) this.refuse(`ends before row ${first}, where its header should be`);
      throw new Refusal(problems[0] ?? emptyFile(this.file));
    }
    yield this.batch(header);
    const { count, notes, isHeadless } = this;
    const plainCount = count + notes.length - Number(isHeadless);
    const isOnlyRagged = problems.length > 0 && !this.isBroken;
    const ragged: Ragged = { isUnended: !/[\r\n]$/.test(this.lastText ?? ''), ...this.ragged };
    return {
      outline: 'table',
      count,
      problems,
      ...(plainCount !== count && { plainCount }),
      ...(isOnlyRagged && { ragged }),
    };
  }

  private batch({ list }: Header): Batch {
    const { records, positions } = this;
    this.records = [];
    this.positions = [];
    return { list, records, positions };
  }

  private takeAtTop(cells: string[], line: number, found: TableLayout): void {
    const { headerRows, columns } = this.layout;
    if (this.titlesSeen++ < found.titles) return;
    this.lastRow = this.row;
    this.isHeadless = found.isHeadless;
    if (headerRows?.length === 0 || found.isHeadless) {
      this.header = this.openTable(columns ?? cells.map((_, index) => `field${index + 1}`), line, found);
      this.take(cells, line, this.header);
      return;
    }
    // Of several rows of header, the first that spans the table names its columns, unless a manifest does.
    if (cells.length > (this.names?.columns.length ?? 0)) this.names = { columns: cells, line };
    if (!this.names || this.row < (headerRows?.at(-1) ?? 0)) return;
    const isDeclared = (headerRows?.length ?? 0) > 1 && columns?.length === this.names.columns.length;
    this.header = this.openTable(isDeclared ? columns : this.names.columns, this.names.line, found);
  }

  private takeBelowHeader(cells: string[], line: number, header: Header, isUnended: boolean): void {
    const { notes } = this;
    const followsGap = this.row > this.lastRow + 1;
    const after = notes.length > 0 ? 'note' : followsGap && this.gaps * 2 < this.count ? 'gap' : 'record';
    if (this.count > 0 && notes.length < MOST_NOTES && mayBeNote(cells, header.width, after)) {
      notes.push({ cells, line });
      return;
    }
    if (notes.length > 0) for (const note of notes.splice(0)) this.take(note.cells, note.line, header);
    if (followsGap) this.gaps++;
    this.lastRow = this.row;
    this.take(cells, line, header, isUnended);
  }

  private take(cells: string[], line: number, { width, isSpaced }: Header, isUnended = false): void {
    const record = cells.length === width ? cells : this.evened(cells, line, width, isUnended);
    if (!record) return;
    this.count++;
    this.records.push(isSpaced ? record.map((cell) => cell.trimStart()) : record);
    this.positions.push(line);
  }

  /** A row that may only lack empty cells, or have some too many, is a record as well as a problem. */
  private evened(cells: string[], line: number, width: number, isUnended: boolean): string[] | undefined {
    const { ragged } = this;
    const why = `a row has ${counted(cells.length, 'cell')} where the header has ${width}`;
    const isShort = cells.length < width;
    if (isShort ? isUnended && cells.length < ragged.narrowest : hasContent(cells.slice(width))) {
      this.reject(line, why);
      return undefined;
    }
    this.tally.add('parse/csv', line, why);
    ragged[isShort ? 'short' : 'padded']++;
    ragged.narrowest = Math.min(ragged.narrowest, cells.length);
    ragged.mayBeCut = isShort && isUnended;
    return Array.from({ length: width }, (_, index) => cells[index] ?? '');
  }

  private openTable(columns: string[], line: number, found?: TableLayout): Header {
    const looksSpaced = columns.length > 1 && columns.slice(1).every((name) => name.startsWith(' '));
    const table = { columns, line, decimalMark: found?.decimalMark };
    return {
      table,
      width: columns.length,
      isSpaced: this.layout.skipsInitialSpace ?? looksSpaced,
      list: { path: '', fields: tableFields(table), role: 'both' },
    };
  }

  private reject(line: number, why: string): void {
    this.count++;
    this.isBroken = true;
    this.tally.add('parse/csv', line, why);
  }

  private refuse(why: string): never {
    throw refusal('parse/csv', this.file, why);
  }
}

/** Tells the rows that a layout says to pass over. Most layouts name none. */
function skipperOf({ commentChar, commentRows, headerRows }: Layout) {
  if ((commentChar ?? commentRows ?? headerRows) === undefined) return undefined;
  return ([first = '']: string[], row: number) =>
    (commentChar ? first.startsWith(commentChar) : false) || row < (headerRows?.[0] ?? 0) || commentRows?.includes(row);
}
