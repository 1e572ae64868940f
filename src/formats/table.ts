import { problem } from '../findings/problem.js';
import { Tally } from '../findings/tally.js';
import { counted } from '../util/text.js';
import { tableFields } from './fields.js';
import { Refusal, type Batch, type Input, type List, type Reading, type Layout } from './format.js';
import { RowSplitter } from './rows.js';
import { emptyFile, textOf } from './sniff.js';
import { hasContent } from './table-layout.js';

/** An API's reply in place of a table would otherwise pass for a header. */
const JSON_START = /^\s*(\[\s*)?\{\s*"/;

interface Header {
  width: number;
  /** Whether its writer puts a space after each delimiter. */
  isSpaced: boolean;
  list: List;
}

/** CSV or TSV. A record is an array of cells. Empty rows, and titles above the header, are no records. */
export async function* read(input: Input): AsyncGenerator<Batch, Reading> {
  const table = new TableReader(input.file, input.layout);
  for await (const text of textOf(input, 'parse/csv')) yield* table.write(text);
  return yield* table.end();
}

class TableReader {
  private readonly tally = new Tally();
  private readonly rows: RowSplitter;
  private header?: Header;
  private records: string[][] = [];
  private positions: number[] = [];
  private lastText?: string;
  private titlesSeen = 0;
  private row = 0;
  private count = 0;

  constructor(
    private readonly file: string,
    private readonly layout: Layout,
  ) {
    this.rows = new RowSplitter(file, layout, ({ titles }) => (cells, line, isMisquoted) => {
      this.row++;
      if (this.isComment(cells)) return;
      if (isMisquoted) this.reject(line, 'a quote is not closed, or text follows it');
      else if (hasContent(cells)) this.take(cells, line, titles);
    });
  }

  *write(text: string): Generator<Batch> {
    if (this.lastText === undefined && JSON_START.test(text)) this.refuse('is JSON, not a table');
    this.lastText = text;
    this.rows.write(text);
    if (this.header && this.records.length > 0) yield this.batch(this.header);
  }

  *end(): Generator<Batch, Reading> {
    if (this.lastText?.endsWith('\0')) this.refuse('ends in zero bytes, as a write that was cut short leaves them');
    this.rows.end();
    const problems = this.tally.problems(this.file);
    if (!this.header) throw new Refusal(problems[0] ?? emptyFile(this.file));
    yield this.batch(this.header);
    return { outline: 'table', count: this.count, problems };
  }

  private batch({ list }: Header): Batch {
    const { records, positions } = this;
    [this.records, this.positions] = [[], []];
    return { list, records, positions };
  }

  private isComment([first]: string[]): boolean {
    const { commentChar, commentRows } = this.layout;
    return Boolean(commentChar && first?.startsWith(commentChar)) || commentRows?.includes(this.row) === true;
  }

  private take(cells: string[], line: number, titles: number): void {
    const { headerRows, columns } = this.layout;
    if (this.titlesSeen < titles) {
      this.titlesSeen++;
      return;
    }
    if (headerRows?.length === 0) {
      this.header ??= this.openTable(columns ?? cells.map((_, index) => `field${index + 1}`), line);
    } else if (!this.header || this.row <= (headerRows?.at(-1) ?? 0)) {
      if (this.row >= (headerRows?.[0] ?? 0)) this.header ??= this.openTable(cells, line);
      return;
    }

    const { width, isSpaced } = this.header;
    if (cells.length !== width) {
      this.reject(line, `a row has ${counted(cells.length, 'cell')} where the header has ${width}`);
      return;
    }
    this.count++;
    this.records.push(isSpaced ? cells.map((cell) => cell.trimStart()) : cells);
    this.positions.push(line);
  }

  private openTable(columns: string[], line: number): Header {
    return {
      width: columns.length,
      isSpaced: columns.length > 1 && columns.slice(1).every((name) => name.startsWith(' ')),
      list: { path: '', fields: tableFields({ columns, line }), role: 'both' },
    };
  }

  private reject(line: number, why: string): void {
    this.count++;
    this.tally.add('parse/csv', line, why);
  }

  private refuse(why: string): never {
    const { file } = this;
    throw new Refusal(problem('parse/csv', `${file} ${why}`, { file, line: 1 }));
  }
}
