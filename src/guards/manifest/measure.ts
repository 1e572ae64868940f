import { FileInput } from '../../formats/input.js';
import { Hasher } from '../../profile/hashing.js';
import type { Profile } from '../../profile/profile.js';
import { chunksOf, readBytes, StoredBytes } from '../../sources/bytes.js';
import type { Source } from '../../sources/folder.js';
import type { ManifestEntry } from '../../upstreams/manifest.js';
import { dos2UnixMd5 } from '../../upstreams/tools/dvc-hashes.js';
import { sum } from '../../util/statistics.js';

interface Part {
  source: Source;
  profile: Profile;
}

export type Parts = [Part, ...Part[]];

export interface Measured {
  hash?: string;
  size: number;
  /** Unset if the records could not be read. */
  count?: number;
}

const LINE_FEED = 0x0a;
const HEAD_BYTES = 256;

/** What a file holds. Where tools measure one file in two ways, this gives the way that agrees with the entry. */
export async function measure(entry: ManifestEntry, parts: Parts): Promise<Measured> {
  const [{ source, profile }] = parts;
  const { format } = profile;
  const isTable = format === 'csv' || format === 'tsv';
  const count = await countOf(entry, parts, isTable);
  if (entry.hash?.isDos2Unix && profile.hash !== entry.hash.hex)
    return { hash: await dos2UnixMd5(source), size: source.size, count };
  if (parts.length === 1) return { hash: profile.hash, size: source.size, count };

  // The standard joins parts as they are. The Python library drops the header that each later part repeats.
  const whole = await join(entry, parts, false);
  const agrees = ({ hash, size }: Measured) => (entry.hash ? hash === entry.hash.hex : size === (entry.size ?? size));
  const headless = isTable && !agrees(whole) ? await join(entry, parts, true) : whole;
  return { ...(agrees(headless) ? headless : whole), count };
}

async function countOf(entry: ManifestEntry, parts: Parts, isTable: boolean): Promise<number | undefined> {
  if (parts.some(({ profile }) => profile.count === undefined)) return undefined;
  const records = sum(parts.map(({ profile }) => profile.count ?? 0));
  const plain = sum(parts.map(({ profile }) => profile.plainCount ?? profile.count ?? 0));
  if (plain === entry.count) return plain;
  if (!entry.countsRows || entry.count === undefined) return records;
  const hasHeader = () => entry.layout?.headerRows?.length !== 0 && startsWithHeader(parts[0]);
  if (!isTable) return records === entry.count + 1 && hasHeader() ? entry.count : records;
  if (records >= entry.count) return records;

  let rows = 0;
  for (const { source } of parts) rows += await rowsIn(source, entry.layout?.quoteChar);
  const { headerRows = [1] } = entry.layout ?? {};
  const header = headerRows.at(-1) ?? 0;
  // Later parts may each repeat the header, or not.
  return [rows - header, rows - header * parts.length].includes(entry.count) ? entry.count : records;
}

/** A table in JSON may have lists for rows, and the first is then its header. */
function startsWithHeader({ source: { path, start, size }, profile }: Part): boolean {
  const head = readBytes(path, start, Math.min(size, HEAD_BYTES)).toString().replace(/\s/g, '');
  return head.startsWith(profile.format === 'json' ? '[["' : '["');
}

/** Every row of a table that is known to parse: the header and the blank ones too. */
async function rowsIn(source: Source, quoteChar = '"'): Promise<number> {
  const chunks = new FileInput(new StoredBytes(source)).unpacked();
  const quote = quoteChar.charCodeAt(0);
  let rows = 0;
  let isQuoted = false;
  let last = LINE_FEED;
  for await (const chunk of chunks) {
    for (last of chunk) {
      if (last === quote) isQuoted = !isQuoted;
      else if (last === LINE_FEED && !isQuoted) rows++;
    }
  }
  return last === LINE_FEED ? rows : rows + 1;
}

async function join({ hash }: ManifestEntry, parts: Parts, dropsHeaders: boolean): Promise<Measured> {
  const hasher = hash && new Hasher(hash.method);
  let size = 0;
  let header: Buffer | undefined;
  for (const { source } of parts) {
    let isFirstChunk = true;
    for await (const chunk of chunksOf(source)) {
      const firstLine = chunk.subarray(0, chunk.indexOf(LINE_FEED) + 1);
      const kept = dropsHeaders && isFirstChunk && header?.equals(firstLine) ? chunk.subarray(firstLine.length) : chunk;
      header ??= Buffer.from(firstLine);
      isFirstChunk = false;
      hasher?.update(kept);
      size += kept.length;
    }
  }
  return { hash: hasher?.digest(), size };
}
