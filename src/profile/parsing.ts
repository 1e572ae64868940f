import { finished } from 'node:stream/promises';
import { createGunzip, type Gunzip } from 'node:zlib';
import { problem, type Problem, type Result } from '../findings/problem.js';
import { createDecoder, type Decoder } from '../formats/decoding.js';
import { isGzipped, type DataFormat, type KnownLayout } from '../formats/index.js';
import { jsonReader } from '../formats/json.js';
import { jsonlReader } from '../formats/jsonl.js';
import { Refusal, type OpenSink, type Reader, type Reading } from '../formats/reader.js';
import { asBinary, asWebPage, emptyFile } from '../formats/sniff.js';
import { TableReader } from '../formats/table.js';
import type { Source } from '../sources/folder.js';
import { LIMITS, tooLarge } from '../sources/limits.js';

/** Text is handed on in pieces that stay in the young generation of the heap, where they are cheap to free. */
const PIECE = 64 * 1024;

const READERS: Record<DataFormat, (file: string, open: OpenSink, layout: KnownLayout, at?: string) => Reader> = {
  json: (file, open, _layout, at) => jsonReader(file, open, at),
  jsonl: jsonlReader,
  csv: (file, open, layout) => new TableReader(file, open, layout),
  tsv: (file, open, layout) => new TableReader(file, open, layout),
};

/** Takes a file's bytes as they arrive, and carries them through gzip and decoding to its format's reader. */
export class Parsing {
  readonly reader: Reader;
  /** Whether some bytes were not text in the file's encoding. */
  isGarbled = false;
  private readonly decoder?: Decoder;
  private readonly gunzip?: Gunzip;
  private expanded = 0;
  private hasStarted = false;
  /** A Refusal, or a bug that must not be lost in a stream's callback. */
  private failure?: Error;

  constructor(
    private readonly source: Source,
    private readonly layout: KnownLayout,
    open: OpenSink,
    at?: string,
  ) {
    const { file, size } = source;
    const place = { file, line: 1 };
    this.reader = READERS[layout.format](file, open, layout, at);
    this.decoder = createDecoder(layout.format, layout.encoding);
    if (!this.decoder)
      this.refuse(problem('unsupported/format', `${file} is declared to have an encoding that is not known`, place));
    if (isGzipped(file)) {
      this.gunzip = createGunzip({ chunkSize: PIECE })
        .on('data', (chunk: Buffer) => this.takeExpanded(chunk))
        .on('error', () => this.refuse(problem('parse/gzip', `${file} is not whole gzip data`, place)));
      if (size === 0) this.refuse(emptyFile(file));
    } else if (layout.format === 'json' && size > LIMITS.jsonBytes) {
      this.refuse(tooLarge(file, LIMITS.jsonBytes, place));
    }
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  async write(chunk: Buffer): Promise<void> {
    const { gunzip } = this;
    if (this.failure) return;
    if (gunzip) await writeTo(gunzip, chunk);
    else this.takeBytes(chunk);
  }

  async end(): Promise<Result<Reading>> {
    // The listener above has already made a refusal of any error.
    if (this.gunzip && !this.failure) await finished(this.gunzip.end()).catch(() => undefined);
    try {
      if (this.failure) throw this.failure;
      this.takeText(this.decoder?.end());
      return { value: this.reader.end() };
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.problem };
      throw error;
    }
  }

  private takeExpanded(chunk: Buffer): void {
    const { file, size } = this.source;
    const limit =
      this.layout.format === 'json' ? LIMITS.jsonBytes : Math.max(LIMITS.gzipBytes, size * LIMITS.gzipRatio);
    this.expanded += chunk.length;
    if (this.expanded > limit) this.refuse(tooLarge(`What ${file} expands to`, limit, { file, line: 1 }));
    else this.takeBytes(chunk);
  }

  private takeBytes(chunk: Buffer): void {
    try {
      for (let start = 0; start < chunk.length && !this.failure; start += PIECE)
        this.takeText(this.decoder?.write(chunk.subarray(start, start + PIECE)));
    } catch (error) {
      this.fail(error as Error);
    }
  }

  private takeText(text?: string): void {
    if (!text) return;
    if (!this.hasStarted) {
      const { file } = this.source;
      const kind = this.layout.format.startsWith('json') ? 'parse/json' : 'parse/csv';
      const standIn = asWebPage(text, file) ?? asBinary(text, file, kind);
      if (standIn) throw new Refusal(standIn);
      this.hasStarted = true;
    }
    this.isGarbled ||= text.includes('\ufffd');
    this.reader.write(text);
  }

  private refuse(found: Problem): void {
    this.fail(new Refusal(found));
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.gunzip?.destroy();
  }
}

/** A stream that is destroyed halfway through a chunk never calls back, so its closing ends the wait too. */
function writeTo(gunzip: Gunzip, chunk: Buffer): Promise<unknown> {
  return new Promise((resolve) => {
    gunzip.once('close', resolve).write(chunk, () => resolve(gunzip.off('close', resolve)));
  });
}
