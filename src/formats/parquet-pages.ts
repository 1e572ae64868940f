import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { Compressors, SchemaTree } from 'hyparquet';
import { compressors, decompressLz4Raw } from 'hyparquet-compressors';
import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import { deltaBinaryUnpack } from 'hyparquet/src/delta.js';
import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { getMaxDefinitionLevel, getMaxRepetitionLevel, getTreePath } from 'hyparquet/src/schema.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import { ZSTDDecoder } from 'zstddec';
import { LIMITS } from '../sources/limits.js';
import { TooLarge } from './format.js';
import type { Ranges } from './head.js';
import type { Chunk } from './parquet-footer.js';
import { tooBig, tooMany } from './refusals.js';

type PageHeader = ReturnType<typeof parquetHeader>;

/** Writers fill their last run up to a size of their own. */
const RUN_PADDING = 4096;

/** The library's own decoder never returns from some damaged pages. */
const zstd = new ZSTDDecoder();

/** None of these makes more bytes than the page's header states. */
export const UNPACKERS: Compressors = {
  ...compressors,
  GZIP: (bytes, length) => new Uint8Array(gunzipSync(bytes, { maxOutputLength: length || 1 })),
  BROTLI: (bytes, length) => new Uint8Array(brotliDecompressSync(bytes, { maxOutputLength: length || 1 })),
  // The library fails on an empty page, such as the dictionary of a column of nulls.
  LZ4_RAW: (bytes, length) => (length === 0 ? new Uint8Array() : decompressLz4Raw(bytes, length)),
  ZSTD: (bytes, length) => (length === 0 ? new Uint8Array() : zstd.decode(bytes, length)),
};

/**
 * The library takes as much time and memory as a page asks for, and one wrong byte can ask for gigabytes. So each count
 * in these chunks is compared with the footer first.
 */
export async function checkPages({ read }: Ranges, chunks: Chunk[], tree: SchemaTree): Promise<void> {
  const { parquetGroupBytes, parquetGroupValues } = LIMITS;
  const total = (of: (chunk: Chunk) => bigint | number) => chunks.reduce((sum, chunk) => sum + Number(of(chunk)), 0);
  if (total((chunk) => chunk.num_values) > parquetGroupValues)
    throw tooMany('values in a row group', parquetGroupValues);
  if (total((chunk) => Math.max(chunk.end - chunk.start, Number(chunk.total_uncompressed_size))) > parquetGroupBytes)
    throw tooBig('a row group', parquetGroupBytes);

  let bytesLeft = parquetGroupBytes;
  for (const chunk of chunks) {
    if (chunk.codec === 'LZO') throw new TooLarge('it is packed with LZO');
    if (chunk.codec === 'ZSTD') await zstd.init();
    const path = getTreePath(tree, chunk.path_in_schema);
    const topLevels = [getMaxRepetitionLevel(path), getMaxDefinitionLevel(path)];
    const bytes = read(chunk.start, chunk.end);
    const reader = { view: viewOf(bytes), offset: 0 };
    // A nested column is read to the end of its chunk, and a flat one until it has its values.
    const isNested = path.length > 2 || topLevels[0] !== 0;
    let valuesLeft = Number(chunk.num_values);
    while (valuesLeft > 0 || (isNested && reader.offset < bytes.length - 1)) {
      const page = parquetHeader(reader);
      const { compressed_page_size: packed, uncompressed_page_size: unpacked } = page;
      const values = (page.data_page_header ?? page.data_page_header_v2)?.num_values ?? 0;
      const nulls = page.data_page_header_v2?.num_nulls ?? 0;
      const entries = page.dictionary_page_header?.num_values ?? 0;
      valuesLeft -= values;
      bytesLeft -= unpacked;
      // An entry of a dictionary takes at least a bit.
      const spare = [nulls, values - nulls, valuesLeft, packed, unpacked, bytesLeft, unpacked * 8 - entries];
      if (!spare.every(isCount)) throw new Error('A page does not fit the footer');
      checkPage(bytes.subarray(reader.offset, (reader.offset += packed)), page, chunk, topLevels);
    }
  }
}

/** A data page holds its repetition levels, its definition levels and its values. Each may be in runs. */
function checkPage(bytes: Uint8Array, page: PageHeader, { codec, type }: Chunk, topLevels: number[]): void {
  const { data_page_header: first, data_page_header_v2: second, uncompressed_page_size: size } = page;
  const header = page.type === 'DATA_PAGE' ? first : second;
  if (!header) return;
  const isPacked = header === first || second?.is_compressed !== false;
  const unpack = (packed: Uint8Array, length: number) =>
    isPacked && length > 0 ? decompressPage(packed, length, codec, UNPACKERS) : packed;

  let rest = header === first ? unpack(bytes, size) : bytes;
  const lengths = second ? [second.repetition_levels_byte_length, second.definition_levels_byte_length] : [0, 0];
  if (!lengths.every(isCount)) throw new Error('The levels of a page have no length');
  let present = header.num_values;
  topLevels.forEach((top, index) => {
    const width = 32 - Math.clz32(top);
    const prefix = header === first && width > 0 ? 4 : 0;
    if (width > 0) checkRuns(rest.subarray(prefix), width, header.num_values);
    if (width > 0 && index === 1 && header.encoding === 'DELTA_BYTE_ARRAY') {
      const levels = new Uint32Array(header.num_values);
      readRleBitPackedHybrid({ view: viewOf(rest), offset: prefix }, width, levels, 0);
      present = levels.filter((level) => level === top).length;
    }
    rest = rest.subarray(prefix + (prefix > 0 ? viewOf(rest).getUint32(0, true) : (lengths[index] ?? 0)));
  });
  if (!/^RLE$|_DICTIONARY$|^DELTA_/.test(header.encoding)) return;
  if (header === second) rest = unpack(rest, size - (bytes.length - rest.length));
  if (header.encoding.startsWith('DELTA_')) checkDeltas(rest, header.encoding === 'DELTA_BYTE_ARRAY' ? present : 0);
  else if (header === first ? type === 'BOOLEAN' : header.encoding === 'RLE')
    checkRuns(rest.subarray(4), 1, header.num_values);
  else checkRuns(rest.subarray(1), rest[0] ?? 0, header.num_values);
}

function checkRuns(bytes: Uint8Array, width: number, count: number): void {
  const reader = { view: viewOf(bytes), offset: 0 };
  for (let left = count; left > 0 && reader.offset < bytes.length;) {
    const header = readVarInt(reader);
    const length = header >>> 1;
    const isBitPacked = (header & 1) === 1;
    left -= isBitPacked ? length * 8 : length;
    if (left < -RUN_PADDING) throw new Error('A run is longer than its page');
    reader.offset += isBitPacked ? length * width : Math.ceil(width / 8);
  }
}

/** Text has two series of deltas. The second starts after `skipped` values of the first. */
function checkDeltas(bytes: Uint8Array, skipped: number): void {
  if (bytes.length === 0) return;
  const reader = { view: viewOf(bytes), offset: 0 };
  if (!(readVarInt(reader) > 0 && readVarInt(reader) > 0)) throw new Error('A block of deltas is empty');
  if (skipped === 0) return;
  reader.offset = 0;
  deltaBinaryUnpack(reader, skipped, new Int32Array(skipped));
  checkDeltas(bytes.subarray(reader.offset), 0);
}

/** A damaged header may hold anything, whatever its type says. */
function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}
