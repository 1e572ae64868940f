import { problem, type Problem } from '../../findings/problem.js';
import { readBytes } from '../../sources/bytes.js';
import type { Source } from '../../sources/folder.js';
import type { DeclaredHash } from '../../upstreams/hashes.js';
import type { ManifestEntry } from '../../upstreams/manifest.js';
import { counted, formatNumber } from '../../util/text.js';
import { formatInstant } from '../../util/time.js';
import { findHashCause, HASH_CAUSES, type HashCause } from './hash-cause.js';
import { measure, type Measured, type Parts } from './measure.js';

const OTHER_COUNT = 'which may count something else';
const COUNT_REMEDY = 'If the file holds several lists, name the one that is meant with at. Otherwise rely on its hash.';

/** Compares what a manifest's entry declares with what its file, or the parts of its file, turned out to hold. */
export async function verifyEntry(entry: ManifestEntry, manifest: string, parts: Parts): Promise<Problem[]> {
  const absences = parts.flatMap(({ profile }) => profile.absence ?? []);
  if (absences.length > 0) return absences.map((absence) => withDetails(absence, { expected_manifest_path: manifest }));

  const [{ source, profile }] = parts;
  const { file } = source;
  const measured = await measure(entry, parts);
  const { hash, size, count } = measured;
  const details = {
    manifest_path: manifest,
    observed_hash: hash,
    declared_hash: entry.hash?.hex,
    observed_counts: { records: count ?? null, bytes: size },
    declared_counts: { records: entry.count ?? null, bytes: entry.size ?? null },
  };
  const found = contentProblems(entry, parts, measured);
  const mismatch = (what: 'hash' | 'size' | 'count' | 'time-range', message: string, cause?: HashCause) =>
    found.push(problem(`integrity/${what}`, message, { file, line: 1, details: { ...details, cause } }));
  const versus = (observed: string, declared: number) =>
    `${file} has ${observed}, and ${manifest} declares ${formatNumber(declared)}`;

  if (entry.hash && hash !== entry.hash.hex) {
    const cause = parts.length > 1 ? undefined : await causeOf(entry, entry.hash, parts);
    const why = cause ? `: ${HASH_CAUSES[cause]}` : '';
    mismatch('hash', `${file} does not have the hash that ${manifest} declares${why}`, cause);
  } else if (entry.size !== undefined && entry.size !== size && !entry.hash?.method.lineEnding) {
    // Where line endings may differ, so may the size, and the hash already proves the content.
    mismatch('size', versus(counted(size, 'byte'), entry.size));
  }
  if (count !== undefined && entry.count !== undefined && count !== entry.count) {
    const message = versus(counted(count, 'record'), entry.count);
    if (profile.isCountLoose)
      found.push(problem('input/unchecked', `${message}, ${OTHER_COUNT}`, { file, line: 1, remedy: COUNT_REMEDY }));
    else mismatch('count', message);
  }

  const { timeRange } = entry;
  const end = (['min', 'max'] as const).find((side) => profile.timeRange?.[side] !== timeRange?.[side]);
  if (timeRange && profile.timeRange !== undefined && end) {
    const what = `The ${end === 'min' ? 'oldest' : 'newest'} timestamp in ${file}`;
    mismatch('time-range', `${what} is not the ${formatInstant(timeRange[end])} that ${manifest} declares`);
  }
  return found;
}

/** What the pass found in the records, with the schema that they were meant to have. */
function contentProblems({ count, schema }: ManifestEntry, parts: Parts, { size }: Measured): Problem[] {
  const isDeclaredEmpty = size === 0 && count === 0;
  const known = { artifact_family: schema?.family, schema_version_seen: schema?.version };
  return parts
    .flatMap(({ profile }) => profile.problems)
    .filter(({ kind }) => !(isDeclaredEmpty && kind === 'parse/empty'))
    .map((found) => (schema && found.class === 'SCHEMA_MISMATCH' ? withDetails(found, known) : found));
}

async function causeOf(entry: ManifestEntry, { hex, method }: DeclaredHash, [{ source, profile }]: Parts) {
  const edit = await findHashCause(source, method, { hash: hex, size: entry.size });
  if (edit || entry.size !== undefined) return edit;
  // With no size to go by, a cut shows in the records.
  const { count = Infinity, problems } = profile;
  const breaksOff = problems.some(
    ({ kind, line = 0 }) =>
      kind === 'parse/gzip' || (kind.startsWith('parse/') && line >= count && endsMidLine(source)),
  );
  return count < (entry.count ?? 0) || breaksOff ? 'truncated' : undefined;
}

function endsMidLine({ path, start, size }: Source): boolean {
  return size > 0 && readBytes(path, start + size - 1, 1).toString() !== '\n';
}

function withDetails(found: Problem, details: Problem['details']): Problem {
  return { ...found, details: { ...found.details, ...details } };
}
