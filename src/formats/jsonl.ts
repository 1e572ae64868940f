import { Tally } from '../findings/tally.js';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { jsonFields } from './fields.js';
import {
  Refusal,
  type Batch,
  type BlockFormat,
  type BlockReader,
  type Input,
  type List,
  type Reading,
} from './format.js';
import { findSyntaxError } from './json-errors.js';
import { parseKeepingDigits, parseWithinLimits } from './json-text.js';
import { textOf } from './sniff.js';

/** Finding out why a line is not JSON takes a second, slower parser, so only the first few get that. */
const LINES_EXPLAINED = 5;

/** One JSON value a line. Blank lines are no records, and a file may have none. */
export async function* read(input: Input): AsyncGenerator<Batch, Reading> {
  const lines = new JsonLines(input.file);
  for await (const text of wholeLinesOf(input)) yield lines.parse(text);
  return lines.reading;
}

export const blocks: BlockFormat = { piecesOf: wholeLinesOf, open: (file) => new JsonLines(file) };

/** The text in at least one piece, cut at the ends of lines. Only a line that is past the limit is cut short. */
async function* wholeLinesOf(input: Input): AsyncGenerator<string> {
  let rest = '';
  for await (const text of textOf(input, 'parse/json')) {
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) yield rest + text.slice(0, end);
    rest = end > 0 ? text.slice(end) : rest + text;
    if (rest.length > LIMITS.recordBytes) break;
  }
  yield rest;
}

export class JsonLines implements BlockReader {
  readonly seam = {};
  readonly list: List = { path: '', fields: jsonFields((record) => this.withDigits(record)), role: 'both' };
  lines = 0;
  private readonly tally = new Tally();
  private count = 0;
  private unparsed = 0;
  private why = '';
  private textOf: (record: unknown) => string | undefined = () => undefined;

  constructor(private readonly file: string) {}

  get isPlain(): boolean {
    return this.tally.positions.length === 0;
  }

  get reading(): Reading {
    return { outline: 'list', count: this.count, problems: this.tally.problems(this.file) };
  }

  *write(block: string[]): Generator<Batch> {
    for (const text of block) yield this.parse(text);
  }

  /** Takes the next whole lines. */
  parse(text: string): Batch {
    const texts = text.split('\n');
    if (texts.at(-1) === '') texts.pop();
    const before = this.lines;
    const batch: Batch = { list: this.list, records: [], positions: [] };
    for (const line of texts) this.take(line, ++this.lines, batch);

    let lineOf: Map<unknown, number | undefined> | undefined;
    this.textOf = (record) => {
      lineOf ??= new Map(batch.records.map((one, index) => [one, batch.positions[index]]));
      return texts[(lineOf.get(record) ?? 0) - before - 1];
    };
    return batch;
  }

  skip(lines: number, records: number): void {
    this.lines += lines;
    this.count += records;
  }

  *end(): Generator<Batch, Reading> {
    yield this.parse('');
    return this.reading;
  }

  private take(text: string, line: number, { records, positions }: Batch): void {
    const { file } = this;
    if (text.length > LIMITS.recordBytes)
      throw new Refusal(tooLarge(`Line ${line} of ${file}`, LIMITS.recordBytes, { file, line }));
    if (text[0] !== '{' && text.trim() === '') return;
    this.count++;
    const parsed = parseWithinLimits(text);
    if (typeof parsed === 'object') {
      records.push(parsed.value);
      positions.push(line);
    } else if (parsed) this.tally.add('unsupported/too-large', line, `a record ${parsed}`);
    else {
      if (this.unparsed++ < LINES_EXPLAINED) this.why = explain(text);
      this.tally.add('parse/json', line, `a line is not valid JSON: ${this.why}`);
    }
  }

  private withDigits(record: unknown): unknown {
    const text = this.textOf(record);
    return text === undefined ? record : parseKeepingDigits(text);
  }
}

function explain(text: string): string {
  if (/^\s*[[{]\s*$/.test(text)) return 'a value runs over several lines, as it may only in a .json file';
  return /[\]}]\r[[{]/.test(text) ? 'lines end in CR alone, and must end in LF' : findSyntaxError(text).why;
}
