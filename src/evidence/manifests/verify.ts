import type { Source } from '../../checkout/folder.js';
import { problem, type Problem } from '../../findings/problem.js';
import { counted, formatInstant, formatNumber } from '../../findings/wording.js';
import { chunksOf } from '../../records/bytes.js';
import { findHashCause, HASH_CAUSES } from '../../records/hash-cause.js';
import { Hasher } from '../../records/hashing.js';
import type { Scan } from '../../records/scan.js';
import type { DeclaredHash, ManifestEntry } from '../manifest.js';

export interface ScannedPart {
  source: Source;
  scan: Scan;
}

/** Compares what a manifest's entry declares with what its file, or the parts of its file, turned out to hold. */
export async function verifyEntry(
  entry: ManifestEntry,
  manifest: string,
  parts: [ScannedPart, ...ScannedPart[]],
): Promise<Problem[]> {
  const absences = parts.flatMap(({ scan }) => scan.absence ?? []);
  if (absences.length > 0)
    return absences.map((absence) => ({
      ...absence,
      details: { ...absence.details, expected_manifest_path: manifest },
    }));

  const [{ source, scan }] = parts;
  const { file } = source;
  const size = parts.reduce((sum, part) => sum + part.source.size, 0);
  // A file of no bytes has no records, whatever its format, and may say so.
  const isDeclaredEmpty = size === 0 && entry.count === 0;
  const count = parts.every((part) => part.scan.count !== undefined)
    ? parts.reduce((sum, part) => sum + (part.scan.count ?? 0), 0)
    : undefined;
  const hash = entry.hash && (parts.length > 1 ? await hashOfParts(parts, entry.hash) : scan.hash);
  const details = {
    manifest_path: manifest,
    observed_hash: hash,
    declared_hash: entry.hash?.hex,
    observed_counts: { records: count ?? null, bytes: size },
    declared_counts: { records: entry.count ?? null, bytes: entry.size ?? null },
  };
  const found = isDeclaredEmpty ? [] : parts.flatMap((part) => part.scan.problems);
  const mismatch = (kind: `integrity/${'hash' | 'size' | 'count' | 'time-range'}`, message: string, more = {}) =>
    found.push(problem(kind, message, { file, line: 1, details: { ...details, ...more } }));

  const hasOtherCount =
    count !== undefined && entry.count !== undefined && !countsOf(count, parts.length).includes(entry.count);
  if (entry.hash && hash !== entry.hash.hex) {
    const edit =
      parts.length > 1
        ? undefined
        : await findHashCause(source, entry.hash.method, { hash: entry.hash.hex, size: entry.size });
    const isCut =
      (hasOtherCount && count < (entry.count ?? 0)) || scan.problems.some(({ kind }) => kind === 'parse/gzip');
    const cause = edit ?? (isCut && entry.size === undefined ? 'truncated' : undefined);
    mismatch(
      'integrity/hash',
      `${file} does not have the hash that ${manifest} declares${cause ? `: ${HASH_CAUSES[cause]}` : ''}`,
      { cause },
    );
  } else if (entry.size !== undefined && entry.size !== size && !entry.hash?.method.lineEnding) {
    mismatch(
      'integrity/size',
      `${file} has ${counted(size, 'byte')}, and ${manifest} declares ${formatNumber(entry.size)}`,
    );
  }
  if (hasOtherCount)
    mismatch(
      'integrity/count',
      `${file} has ${counted(count, 'record')}, and ${manifest} declares ${formatNumber(entry.count ?? 0)}`,
    );

  const { timeRange } = entry;
  if (
    timeRange &&
    scan.timeRange !== undefined &&
    (scan.timeRange?.min !== timeRange.min || scan.timeRange.max !== timeRange.max)
  ) {
    const end = scan.timeRange?.min === timeRange.min ? 'max' : 'min';
    const what = `The ${end === 'min' ? 'oldest' : 'newest'} timestamp in ${file}`;
    mismatch('integrity/time-range', `${what} is not the ${formatInstant(timeRange[end])} that ${manifest} declares`);
  }
  return found;
}

/** The later parts of a table may each repeat the header, or not. Without one, their first row was taken for it. */
function countsOf(count: number, parts: number): number[] {
  return [count, count + parts - 1];
}

async function hashOfParts(parts: ScannedPart[], { method }: DeclaredHash): Promise<string> {
  const hasher = new Hasher(method);
  for (const { source } of parts) for await (const chunk of chunksOf(source)) hasher.update(chunk);
  return hasher.digest();
}
