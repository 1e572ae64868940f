import Papa from 'papaparse';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { Escapes } from './escapes.js';
import { Refusal, type Layout } from './format.js';
import { findLayout, parserConfig, type TableLayout } from './table-layout.js';

/** The least text worth parsing at once. The first such batch also shows the layout. */
const BATCH = 64 * 1024;
/** No text holds this, so as a quote character it turns quoting off. */
const NO_QUOTES = '\uffff';

const NO_CELLS: string[] = [];

type RowSink = (cells: string[], line: number, isMisquoted: boolean, isUnended: boolean, found: TableLayout) => void;

export interface Dialect {
  found: TableLayout;
  config: ReturnType<typeof parserConfig>;
  /** In plain TSV a quote is only a character. Nothing tells that from quoted TSV until the quoting breaks. */
  mayBePlain: boolean;
}

/** Cuts a table's text into rows of cells, and knows the line that each starts on. */
export class RowSplitter {
  line = 1;
  private readonly escapes?: Escapes;
  private rest = '';
  private endedWithReturn = false;
  private parseAt = BATCH;

  constructor(
    private readonly file: string,
    private readonly layout: Layout,
    private readonly sink: RowSink,
    private dialect?: Dialect,
  ) {
    const { escapeChar, quoteChar = '"' } = layout;
    if (escapeChar && escapeChar !== quoteChar) this.escapes = new Escapes(escapeChar, layout);
  }

  /** Its dialect, if no part of a row is waiting. */
  get betweenRows(): Dialect | undefined {
    return this.rest === '' && !this.endedWithReturn && !this.escapes ? this.dialect : undefined;
  }

  /** @param isUrgent Has even a few rows parsed at once. */
  write(text: string, isUrgent = false): void {
    // Files that several tools appended to mix their line endings, and the parser takes only one kind.
    const fresh = this.endedWithReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.endedWithReturn = text.endsWith('\r');
    const plain = fresh.includes('\r') ? fresh.replace(/\r\n?/g, '\n') : fresh;
    this.rest += this.escapes?.hide(plain) ?? plain;
    if (this.rest.length < this.parseAt && !(isUrgent && this.parseAt === BATCH)) return;

    // Cutting at a line's end keeps the parser from judging a quote by what has not arrived yet.
    const lines = this.rest.slice(0, this.rest.lastIndexOf('\n') + 1);
    if (lines) this.parse(lines, false);
    if (this.rest.length > LIMITS.recordBytes) {
      const { file, line } = this;
      const row = `The row on line ${line} of ${file}, which may have a quote that never closes,`;
      throw new Refusal(tooLarge(row, LIMITS.recordBytes, { file, line }));
    }
    // An unfinished row is parsed again from its start. Waiting until it has doubled keeps that linear.
    this.parseAt = Math.min(Math.max(BATCH, this.rest.length * 2), LIMITS.recordBytes + 1);
  }

  end(): void {
    this.parse(this.rest, true);
  }

  /** Takes the whole rows off the front of what has arrived. */
  private parse(text: string, isLast: boolean): void {
    const dialect = (this.dialect ??= this.findDialect(text.slice(0, BATCH)));
    if (!isLast && !/[^\n]/.test(text)) {
      for (let left = text.length; left > 0; left--) this.sink(NO_CELLS, this.line++, false, false, dialect.found);
      this.rest = this.rest.slice(text.length);
      return;
    }
    const parser = new Papa.Parser(dialect.config);
    const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
    if (dialect.mayBePlain && (errors.length > 0 || this.rest.length - meta.cursor > LIMITS.recordBytes)) {
      const config = { ...dialect.config, quoteChar: NO_QUOTES, escapeChar: NO_QUOTES };
      this.dialect = { ...dialect, config, mayBePlain: false };
      this.parse(text, isLast);
      return;
    }

    const misquoted = new Set(errors.map(({ row }) => row));
    const { escapes } = this;
    const mayHoldBreaks = escapes !== undefined || text.includes(dialect.config.quoteChar);
    data.forEach((parsed, row) => {
      const cells = escapes ? escapes.restore(parsed) : parsed;
      this.sink(
        cells,
        this.line,
        errors.length > 0 && misquoted.has(row),
        isLast && row === data.length - 1,
        dialect.found,
      );
      this.line += mayHoldBreaks ? 1 + lineBreaksIn(cells) : 1;
    });
    this.rest = this.rest.slice(meta.cursor);
  }

  private findDialect(head: string): Dialect {
    const { layout } = this;
    const found = findLayout(head, layout);
    return {
      found,
      config: parserConfig(layout, found.delimiter),
      mayBePlain: found.delimiter === '\t' && !layout.quoteChar && !head.startsWith('"'),
    };
  }
}

function lineBreaksIn(cells: string[]): number {
  return cells.reduce((sum, cell) => (cell.includes('\n') ? sum + cell.split('\n').length - 1 : sum), 0);
}
