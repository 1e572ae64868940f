import Papa from 'papaparse';
import { LIMITS, tooLarge } from '../../checkout/limits.js';
import { emptyFile } from '../../checkout/sniff.js';
import { problem } from '../../findings/problem.js';
import { counted } from '../../findings/wording.js';
import { columnKey, tableFields } from '../fields.js';
import type { Layout } from '../format.js';
import type { Shape } from '../shape.js';
import { Tally } from '../tally.js';
import { Refusal, type OpenSink, type Reader, type Reading, type RecordSink } from './reader.js';
import { findLayout, hasContent, parserConfig } from './table-layout.js';

const HEAD_LENGTH = 64 * 1024;
/** No text holds this, so as a quote character it turns quoting off. */
const NO_QUOTES = '\uffff';

type Parsed = Papa.ParseResult<string[]>;

/** CSV or TSV. A record is an array of cells. Empty rows, and titles above the header, are no records. */
export class TableReader implements Reader {
  private readonly tally = new Tally();
  private config?: ReturnType<typeof parserConfig>;
  private header?: { width: number; shape: Shape; sink: RecordSink };
  private titles = 0;
  private row = 0;
  private rest = '';
  private endedWithReturn = false;
  private line = 1;
  private count = 0;

  constructor(
    private readonly file: string,
    private readonly open: OpenSink,
    private readonly layout: Layout,
  ) {}

  settledShape(): Shape | undefined {
    return this.header?.shape;
  }

  write(text: string): void {
    // Files that several tools appended to mix their line endings, and the parser takes only one kind.
    const fresh = this.endedWithReturn && text.startsWith('\n') ? text.slice(1) : text;
    if (text) this.endedWithReturn = text.endsWith('\r');
    this.rest += fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
    if (this.rest.length >= HEAD_LENGTH && fresh.search(/[\r\n]/) >= 0) this.parse(false);
    if (this.rest.length > LIMITS.recordBytes) {
      const { file, line } = this;
      throw new Refusal(
        tooLarge(`The row on line ${line} of ${file}, which may have a quote that never closes,`, LIMITS.recordBytes, {
          file,
          line,
        }),
      );
    }
  }

  end(): Reading {
    this.parse(true);
    if (!this.header) throw new Refusal(this.tally.problems(this.file)[0] ?? emptyFile(this.file));
    return { count: this.count, shape: this.header.shape, problems: this.tally.problems(this.file) };
  }

  /** Takes the whole rows out of what has arrived. */
  private parse(isLast: boolean): void {
    // Cutting at a line's end keeps the parser from judging a quote by what has not arrived yet.
    const text = isLast ? this.rest : this.rest.slice(0, this.rest.lastIndexOf('\n') + 1);
    const config = (this.config ??= this.configure(text));
    const parseWith = (quoting: typeof config) => new Papa.Parser(quoting).parse(text, 0, !isLast) as Parsed;
    let parsed = parseWith(config);
    if (
      config.delimiter === '\t' &&
      !this.layout.quoteChar &&
      (parsed.errors.length > 0 || parsed.meta.cursor < text.length)
    ) {
      // In plain TSV a quote is only a character. That reading holds if it makes every row whole.
      const plain = parseWith({ ...config, quoteChar: NO_QUOTES, escapeChar: NO_QUOTES });
      const widths = new Set(
        plain.data
          .filter(hasContent)
          .map(({ length }) => length)
          .slice(this.titles),
      );
      if (widths.size === 1) parsed = plain;
    }

    const misquoted = new Set(parsed.errors.map(({ row }) => row));
    const hasQuotes = text.includes(config.quoteChar);
    parsed.data.forEach((cells, row) => {
      this.row++;
      if (misquoted.has(row)) this.takeMisquoted();
      else if (hasContent(cells)) this.take(cells, config.delimiter);
      this.line += hasQuotes ? 1 + lineBreaksIn(cells) : 1;
    });
    this.rest = this.rest.slice(parsed.meta.cursor);
  }

  private configure(text: string): ReturnType<typeof parserConfig> {
    const { file, layout } = this;
    const head = text.slice(0, HEAD_LENGTH);
    if (head.includes('\0')) {
      const what = head.startsWith('PK') ? 'a zip archive or a workbook' : 'binary data, or text in UTF-16 or UTF-32';
      throw new Refusal(problem('parse/csv', `${file} is ${what}, not a table in UTF-8`, { file, line: 1 }));
    }
    const { delimiter, titles } = findLayout(head, layout, layout.format === 'tsv' ? '\t' : ',');
    this.titles = titles;
    return parserConfig(layout, delimiter);
  }

  private takeMisquoted(): void {
    this.count++;
    this.tally.add('parse/csv', this.line, 'a quote is not closed, or text follows it');
  }

  private take(cells: string[], delimiter: string): void {
    const { headerRows, commentRows, columns } = this.layout;
    if (commentRows?.includes(this.row)) return;
    if (this.titles > 0) {
      this.titles--;
      return;
    }
    if (headerRows?.length === 0) {
      this.header ??= this.openTable(columns ?? cells.map((_, index) => `field${index + 1}`), delimiter);
    } else if (!this.header || this.row <= (headerRows?.at(-1) ?? 0)) {
      if (this.row >= (headerRows?.[0] ?? 0)) this.header ??= this.openTable(cells, delimiter);
      return;
    }
    this.count++;
    if (cells.length === this.header.width) this.header.sink(cells, this.line);
    else
      this.tally.add(
        'parse/csv',
        this.line,
        `a row has ${counted(cells.length, 'cell')} where the header has ${this.header.width}`,
      );
  }

  private openTable(columns: string[], delimiter: string): NonNullable<TableReader['header']> {
    return {
      width: columns.length,
      shape: { type: 'list', keys: new Set(columns.map(columnKey)), isEmptyList: false },
      sink: this.open(tableFields({ columns, delimiter, line: this.line })),
    };
  }
}

function lineBreaksIn(cells: string[]): number {
  return cells.reduce((sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum), 0);
}
