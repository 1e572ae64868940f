import { createHash } from 'node:crypto';
import { hasError, problem, type Problem } from '../../findings/problem.js';
import { builtAt, sourceUnchangedSince } from '../../guards/publication/age.js';
import { inspect } from '../../guards/publication/gate.js';
import type { Generation } from '../../guards/publication/generation.js';
import { judgeHistory } from '../../guards/publication/history.js';
import { judgeNamesake } from '../../guards/publication/namesake.js';
import {
  isFolderName,
  judgeFolderName,
  listPublished,
  readCurrent,
  readPublished,
  type Current,
} from '../../guards/publication/published.js';
import { listed } from '../../util/text.js';
import { formatInstant } from '../../util/time.js';
import type { Gated, Target } from './attempt.js';

/** Leaves room in a generation's id for what a rollback adds. */
const LONGEST_STEM = 180;

/** A generation is never edited, and current.json never goes back. So the old files become a new correction. */
export async function gateRollback(to: string, reason: string, target: Target): Promise<Gated> {
  const { publication, root, checkout } = target;
  const current = readCurrent(checkout.files, root);
  const restored = await alreadyRestored(to, current, target);
  if (restored) return restored;

  const { generation: old, problems: unread } = (isFolderName(to) && readPublished(checkout.files, root, to)) || {
    problems: [absent(to, target)],
  };
  if (!old) return { problems: unread };
  const { files, problems: own } = await inspect(old, publication, target);
  const problems = [
    ...judgeFolderName(old, to),
    ...(current?.id === to ? current.problems : []),
    ...own,
    // History that is out of reach must not hold up a repair.
    ...(await judgeHistory(old, target)).filter(({ kind }) => kind === 'publish/edited'),
  ];
  if (hasError(problems)) return { candidate: { generation: old, files, standing: 'installed' }, problems };

  const { generation, manifest } = correctionOf(old, current, reason, target.now);
  const namesake = readPublished(checkout.files, root, generation.value.generation_id);
  const sourceSince = sourceUnchangedSince(generation, current, { files: checkout.files, root });
  return {
    candidate: { generation, manifest, files, sourceSince, standing: namesake ? 'installed' : 'new' },
    problems: [...problems, ...(namesake ? await judgeNamesake(namesake, generation, files) : [])],
  };
}

/** Set if the current generation is sound, and is that one or a rollback to it. */
async function alreadyRestored(to: string, current: Current | undefined, target: Target): Promise<Gated | undefined> {
  const generation = current?.problems.length === 0 ? current.generation : undefined;
  if (!generation || ![generation.value.generation_id, generation.value.restores?.generation_id].includes(to))
    return undefined;
  const { files, problems } = await inspect(generation, target.publication, target);
  const isUnsound =
    hasError(problems) || (await judgeHistory(generation, target)).some((found) => found.class === 'PUBLISH_FAILURE');
  return isUnsound ? undefined : { candidate: { generation, files, standing: 'current' }, problems };
}

function correctionOf(
  old: Generation,
  current: Current | undefined,
  reason: string,
  now: number,
): { generation: Generation; manifest: string } {
  const { generation_id: oldId, files } = old.value;
  const createdAt = Math.max(now, current?.generation?.createdAt ?? now);
  const correction = {
    created_at: new Date(createdAt).toISOString(),
    supersedes: current?.id ?? oldId,
    reason,
    restores: { generation_id: oldId, created_at: formatInstant(builtAt(old)) },
  };
  // No id may come twice with other content, even after the first was pruned.
  const suffix = sha256(JSON.stringify(correction)).slice(0, 8);
  const value = {
    ...old.value,
    generation_id: `${oldId.replace(/-rollback-\w{8}$/, '').slice(0, LONGEST_STEM)}-rollback-${suffix}`,
    files: files.map((file) => ({ ...file, generation_id: undefined })),
    ...correction,
  };
  const manifest = `${JSON.stringify(value, null, 2)}\n`;
  return { generation: { ...old, value, sha256: sha256(manifest), createdAt }, manifest };
}

function absent(id: string, { publication, root, checkout }: Target): Problem {
  const ids = listPublished(checkout.files, root).map(({ value }) => value.generation_id);
  const others = ids.length > 0 ? `It has ${listed(ids)}` : 'It has none';
  return problem('publish/missing-file', `${publication.name} has no generation ${id}. ${others}`, {
    ...publication.placeOf('root'),
    remedy: 'Name a generation that is there, or restore the folder from git first.',
  });
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
