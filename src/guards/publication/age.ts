import { problem, type Problem } from '../../findings/problem.js';
import { isAbsent } from '../../formats/fields.js';
import type { Publication } from '../../policy/policy.js';
import type { Folder } from '../../sources/folder.js';
import { parseInstant } from '../../util/iso.js';
import { formatDuration, formatInstant } from '../../util/time.js';
import type { Generation } from './generation.js';
import { listPublished, type Current } from './published.js';

/** A rollback does not make old content new. */
export function builtAt({ value: { restores }, createdAt }: Generation): number {
  return Math.min(createdAt, parseInstant(restores?.created_at ?? '') ?? createdAt);
}

/** Since when a publication has had this generation's source digest. Unset unless the current generation has it. */
export function sourceUnchangedSince(
  generation: Generation,
  current: Current | undefined,
  { files, root }: { files: Folder; root: string },
): number | undefined {
  const digest = generation.value.identity.source_digest;
  const hasDigest = ({ value }: Generation) => !isAbsent(digest) && value.identity.source_digest === digest;
  const latest = current?.generation;
  if (!latest || !hasDigest(latest)) return undefined;
  if (current.sourceSince !== undefined) return current.sourceSince;

  let since = builtAt(latest);
  for (const earlier of listPublished(files, root).filter(({ createdAt }) => createdAt <= latest.createdAt)) {
    if (!hasDigest(earlier)) break;
    since = Math.min(since, builtAt(earlier));
  }
  return since;
}

export function judgeAge(generation: Generation, { name, maxAge }: Publication, now: number): Problem[] {
  const built = builtAt(generation);
  if (maxAge === undefined || now - built <= maxAge) return [];
  const what = `The current generation of ${name}, ${generation.value.generation_id}, was built ${formatDuration(now - built)} ago`;
  return [
    problem('freshness/stale', `${what}; max-age is ${formatDuration(maxAge)}`, {
      ...generation.placeOf('created_at'),
      remedy: 'Find out why the job that builds it publishes nothing new.',
      details: { expected_path: generation.file },
    }),
  ];
}

export function judgeSource(
  generation: Generation,
  since: number | undefined,
  { name, maxAge }: Publication,
  now: number,
): Problem[] {
  if (maxAge === undefined || since === undefined || now - since <= maxAge) return [];
  const what = `${name} has had the same source_digest for ${formatDuration(now - since)}, since ${formatInstant(since)}`;
  const place = generation.placeOf('identity', 'source_digest');
  return [problem('freshness/same-source', `${what}; max-age is ${formatDuration(maxAge)}`, place)];
}
