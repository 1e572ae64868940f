import { pipeline } from 'node:stream';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { problem, type Problem } from '../findings/problem.js';
import { chunksOf, type Chunks, type StoredBytes } from '../sources/bytes.js';
import { isSystemError } from '../sources/folder.js';
import { LIMITS, tooLarge } from '../sources/limits.js';
import { formatSize } from '../util/text.js';
import { Refusal, TooLarge, type Input, type Layout } from './format.js';
import { formatOf, isGzipped, type Format } from './index.js';
import { refusal } from './refusals.js';
import { asLfsPointer, asWebPage, emptyFile } from './sniff.js';

/** Text is handed on in pieces that stay in the young generation of the heap, where they are cheap to free. */
const PIECE = 64 * 1024;
const SUSPECT_BYTES = 2 ** 20;
const HEAD_BYTES = 1024;

interface Decoder {
  write: (bytes: Buffer) => string;
  end: () => string | undefined;
}

/** A stored file as every reader gets it: unpacked, decoded, and refused if it is a web page in place of data. */
export class FileInput implements Input {
  readonly file: string;
  readonly format: Format;
  readonly layout: Layout;
  /** Whether some bytes were not text in the encoding that it was last read in. */
  isGarbled = false;
  /** Sees the bytes of each piece of text before that is handed on. */
  onPiece?: (bytes: Buffer) => void;
  private expanded?: Promise<Buffer>;

  constructor(
    private readonly bytes: StoredBytes,
    layout?: Layout,
    readonly at?: string,
    readonly wanted: Input['wanted'] = 'all',
    readonly isMeasured = false,
  ) {
    this.file = bytes.source.file;
    this.format = formatOf(this.file, layout);
    this.layout = { ...layout, format: this.format.name };
  }

  readonly text: Input['text'] = (options) => this.decoded(this.layout.encoding ?? options?.encoding, options?.onHead);

  readonly whole = async (limit: number) => {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.unpacked()) {
      if (size === 0) this.refusePage(chunk.toString('utf8', 0, HEAD_BYTES));
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit || (!isGzipped(this.file) && this.bytes.source.size > limit))
        throw new TooLarge(`it is larger than the limit of ${formatSize(limit)} for its format`);
    }
    return Buffer.concat(chunks);
  };

  readonly ranges = async () => {
    const { bytes } = this;
    if (isGzipped(this.file)) {
      const all = await (this.expanded ??= this.whole(LIMITS.gzipBytes));
      return { size: all.length, read: (start: number, end: number) => all.subarray(start, end) };
    }
    if (!this.format.takesMarkup) this.refusePage(bytes.range(0, HEAD_BYTES).toString());
    return { size: bytes.source.size, read: (start: number, end: number) => bytes.range(start, end) };
  };

  unpacked(): Chunks {
    return isGzipped(this.file) ? this.gunzipped() : this.bytes.chunks();
  }

  /** Parsing takes far longer than unpacking, so what looks like a bomb is first unpacked to its end with no parsing. */
  private async *gunzipped(isTrial = false): AsyncGenerator<Buffer> {
    const { source } = this.bytes;
    const { file, size } = source;
    if (size === 0) throw new Refusal(emptyFile(file));
    const limit = Math.max(LIMITS.gzipBytes, size * LIMITS.gzipRatio);
    const { createGunzip } = await import('node:zlib');
    const gunzip = createGunzip({ chunkSize: isTrial ? SUSPECT_BYTES : PIECE });
    let expanded = 0;
    let isTried = isTrial;
    try {
      // An error at either end comes out of the loop.
      for await (const chunk of pipeline(isTrial ? chunksOf(source) : this.bytes.chunks(), gunzip, () => undefined)) {
        expanded += (chunk as Buffer).length;
        if (expanded > limit) throw new Refusal(tooLarge(`What ${file} expands to`, limit, { file, line: 1 }));
        if (!isTried && expanded > Math.max(SUSPECT_BYTES, gunzip.bytesWritten * LIMITS.gzipRatio)) {
          isTried = true;
          await this.gunzipped(true).next();
        }
        if (!isTrial) yield chunk;
      }
    } catch (error) {
      if (isSystemError(error) || error instanceof Refusal) throw error;
      throw refusal('parse/gzip', file, 'is not whole gzip data');
    }
  }

  private async *decoded(encoding?: string, onHead?: (head: string) => void): AsyncGenerator<string> {
    let decoder: Decoder | undefined;
    let isFirst = true;
    let holdsReplacement = false;
    this.isGarbled = false;
    const checked = (text: string, chunk?: Buffer) => {
      if (isFirst) this.refusePage(text);
      if (isFirst) onHead?.(text);
      isFirst = false;
      if (holdsReplacement || !text.includes('\ufffd')) return text;
      // Sound text may itself hold the character that stands for lost bytes.
      holdsReplacement = chunk?.includes('\ufffd') ?? false;
      this.isGarbled ||= !holdsReplacement;
      return text;
    };
    for await (const chunk of this.unpacked()) {
      decoder ??= await this.decoderFor(getBOMEncoding(chunk), encoding);
      for (let start = 0; start < chunk.length; start += PIECE) {
        const piece = chunk.subarray(start, start + PIECE);
        this.onPiece?.(piece);
        const text = decoder.write(piece);
        if (text) yield checked(text, chunk);
      }
    }
    const last = decoder?.end();
    if (last) yield checked(last);
  }

  private async decoderFor(marked: string | null, declared = 'utf-8'): Promise<Decoder> {
    if (marked ?? /^utf[-_]?8([-_]sig)?$/i.test(declared)) {
      // Node's own TextDecoder makes strings that parse far more slowly.
      const decoder = new TextDecoder(marked ?? 'utf-8');
      return { write: (bytes) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
    }
    // Its Node entry does not load from the bundle.
    const { default: iconv } = await import('iconv-lite/web');
    if (iconv.encodingExists(declared)) return iconv.getDecoder(declared);
    const { file } = this;
    const message = `${file} is stated to have an encoding that is not known. Known ones include utf-8, latin1, windows-1252 and cp932`;
    throw new Refusal(problem('unsupported/format', message, { file, line: 1 }));
  }

  private refusePage(head: string): void {
    const page = this.format.takesMarkup ? undefined : asWebPage(head, this.file);
    if (page) throw new Refusal(page);
  }
}

export function lfsPointerIn(bytes: StoredBytes): Problem | undefined {
  const { file, size } = bytes.source;
  return size < HEAD_BYTES ? asLfsPointer(bytes.range(0, size).toString(), file) : undefined;
}
