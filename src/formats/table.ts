import { problem } from '../findings/problem.js';
import { Tally } from '../findings/tally.js';
import type { Shape } from '../profile/shape.js';
import { counted } from '../util/text.js';
import { columnKey, tableFields } from './fields.js';
import type { KnownLayout } from './index.js';
import { Refusal, type OpenSink, type Reader, type Reading, type RecordSink } from './reader.js';
import { RowSplitter } from './rows.js';
import { emptyFile } from './sniff.js';
import { hasContent } from './table-layout.js';

/** An API's reply in place of a table would otherwise pass for a header. */
const JSON_START = /^\s*(\[\s*)?\{\s*"/;

interface Header {
  width: number;
  /** Whether its writer puts a space after each delimiter. */
  isSpaced: boolean;
  shape: Shape;
  sink: RecordSink;
}

/** CSV or TSV. A record is an array of cells. Empty rows, and titles above the header, are no records. */
export class TableReader implements Reader {
  private readonly tally = new Tally();
  private readonly rows: RowSplitter;
  private header?: Header;
  private lastText?: string;
  private titlesSeen = 0;
  private row = 0;
  private count = 0;

  constructor(
    private readonly file: string,
    private readonly open: OpenSink,
    private readonly layout: KnownLayout,
  ) {
    this.rows = new RowSplitter(file, layout, ({ titles }) => (cells, line, isMisquoted) => {
      this.row++;
      if (this.isComment(cells)) return;
      if (isMisquoted) this.reject(line, 'a quote is not closed, or text follows it');
      else if (hasContent(cells)) this.take(cells, line, titles);
    });
  }

  settledShape(): Shape | undefined {
    return this.header?.shape;
  }

  write(text: string): void {
    if (this.lastText === undefined && JSON_START.test(text)) this.refuse('is JSON, not a table');
    this.lastText = text;
    this.rows.write(text);
  }

  end(): Reading {
    if (this.lastText?.endsWith('\0')) this.refuse('ends in zero bytes, as a write that was cut short leaves them');
    this.rows.end();
    const problems = this.tally.problems(this.file);
    if (!this.header) throw new Refusal(problems[0] ?? emptyFile(this.file));
    return { count: this.count, shape: this.header.shape, problems };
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

    const { width, isSpaced, sink } = this.header;
    if (cells.length !== width) {
      this.reject(line, `a row has ${counted(cells.length, 'cell')} where the header has ${width}`);
      return;
    }
    this.count++;
    sink(isSpaced ? cells.map((cell) => cell.trimStart()) : cells, line);
  }

  private openTable(columns: string[], line: number): Header {
    return {
      width: columns.length,
      isSpaced: columns.length > 1 && columns.slice(1).every((name) => name.startsWith(' ')),
      shape: { type: 'list', keys: new Set(columns.map(columnKey)), isEmptyList: false },
      sink: this.open(tableFields({ columns, line })),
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
