import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../findings/usage-error.js';
import { judgeSource, sourceUnchangedSince } from '../../guards/publication/age.js';
import { judgeBounds } from '../../guards/publication/bounds.js';
import { inspect } from '../../guards/publication/gate.js';
import { readGeneration, type Generation, type Loaded } from '../../guards/publication/generation.js';
import { judgeNamesake } from '../../guards/publication/namesake.js';
import { readCurrent, readPublished } from '../../guards/publication/published.js';
import { judgeSuccession } from '../../guards/publication/succession.js';
import { Folder, missing } from '../../sources/folder.js';
import type { Gated, Target } from './attempt.js';

/** @param from The staged folder, from the working directory. It is only read. */
export function readStaged(from: string, { checkout, root, publication }: Target): Loaded & { label: string } {
  const location = path.resolve(checkout.cwd, from);
  const label = checkout.files.nameWithin(location) ?? location.replaceAll('\\', '/');
  if (!fs.existsSync(location) || !fs.statSync(location).isDirectory())
    return { label, problems: [missing(label, 'is not a folder')] };
  const loaded = readGeneration(Folder.at(location, label));
  if (loaded.generation?.folder.nameWithin(checkout.files.pathOf(root)) !== undefined)
    throw new UsageError(`${from} holds the root of ${publication.name}. Stage the generation in a folder of its own.`);
  return { label, ...loaded };
}

export async function gateStaged(staged: Generation, target: Target): Promise<Gated> {
  const { publication, root, checkout, now } = target;
  const { files, problems: own } = await inspect(staged, publication, { ...target, isStaged: true });
  const current = readCurrent(checkout.files, root);
  const namesake = readPublished(checkout.files, root, staged.value.generation_id);
  const isCurrent = current?.generation?.sha256 === staged.sha256 && current.problems.length === 0;
  const sourceSince = isCurrent ? undefined : sourceUnchangedSince(staged, current, { files: checkout.files, root });
  const problems = [
    ...own,
    ...judgeBounds(staged, publication, checkout),
    ...(namesake ? await judgeNamesake(namesake, staged, files) : []),
    ...(isCurrent ? [] : await judgeSuccession({ staged, files, current, root }, publication, target)),
    ...judgeSource(staged, sourceSince, publication, now),
  ];
  const standing = isCurrent ? 'current' : namesake ? 'installed' : 'new';
  return { candidate: { generation: staged, files, sourceSince, standing }, problems };
}
