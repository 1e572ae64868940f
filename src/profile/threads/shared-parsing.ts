import { availableParallelism } from 'node:os';
import { isGzipped, type KnownLayout } from '../../formats/index.js';
import type { RecordSink } from '../../formats/reader.js';
import type { Source } from '../../sources/folder.js';
import type { JsonObject } from '../../util/values.js';
import type { Parsing } from '../parsing.js';
import type { Needs } from '../rules/rule.js';
import { fieldsOf, type Extract } from './extract.js';
import { SecondThread } from './second-thread.js';

/** The first thread parses this much alone, which is about as long as the second takes to start. */
const HEAD_START = 16 * 2 ** 20;
const NEWLINE = 0x0a;

export function isWorthSharing({ file, size }: Source, { format, encoding }: KnownLayout): boolean {
  return format === 'jsonl' && !encoding && !isGzipped(file) && size > 2 * HEAD_START && availableParallelism() > 1;
}

/** Hands the whole lines of every other chunk to a second thread. Rules still see every record, in order. */
export class SharedParsing {
  private readonly thread: SecondThread;
  private readonly fields: string[];
  private held?: Buffer;
  private written = 0;

  /** @param sink Takes records that have met their schemas, and have only the fields that `needs` names. */
  constructor(
    private readonly parsing: Parsing,
    needs: Needs[],
    private readonly sink: RecordSink,
  ) {
    this.thread = new SecondThread(needs);
    this.fields = fieldsOf(needs);
  }

  async write(chunk: Buffer): Promise<void> {
    const { parsing, held } = this;
    this.written += chunk.length;
    if (this.written <= HEAD_START || !parsing.reader.settledShape()) return parsing.write(chunk);
    this.held = held ? undefined : chunk;
    if (!held) return;

    const [start, end] = [chunk.indexOf(NEWLINE) + 1, chunk.lastIndexOf(NEWLINE) + 1];
    const block = chunk.subarray(start, end);
    const extracted = this.thread.extract(block);
    await parsing.write(held);
    await parsing.write(chunk.subarray(0, start));
    const extract = await extracted;
    if (extract) this.take(extract);
    else await parsing.write(block);
    await parsing.write(chunk.subarray(end));
  }

  async flush(): Promise<void> {
    this.thread.close();
    if (this.held) await this.parsing.write(this.held);
  }

  private take({ lines, positions, columns }: Extract): void {
    const before = this.parsing.reader.advance?.(lines, positions.length) ?? 0;
    positions.forEach((position, row) => {
      const record: JsonObject = {};
      this.fields.forEach((name, column) => (record[name] = columns[column]?.[row]));
      this.sink(record, before + position);
    });
  }
}
