import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { PublicationStatus } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import { judgeBounds } from '../../guards/publication/bounds.js';
import type { ListedFile } from '../../guards/publication/files.js';
import { inspect, type GateTools } from '../../guards/publication/gate.js';
import {
  GENERATIONS,
  readCurrent,
  readGeneration,
  readPublished,
  withTarget,
  type Generation,
  type Loaded,
} from '../../guards/publication/generation.js';
import { judgeNamesake } from '../../guards/publication/namesake.js';
import { judgeSuccession } from '../../guards/publication/succession.js';
import type { Publication } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { errorCode, Folder, isSystemError, missing } from '../../sources/folder.js';
import { LockBusy, withLock } from '../lock.js';
import { promote, sweep, writePointer } from './promote.js';

interface PublishRequest {
  publication: Publication;
  /** The staged folder, from the working directory. It is only read. */
  from: string;
  dryRun: boolean;
  accepts: (attempt: Attempt) => boolean;
}

export interface Attempt {
  status: PublicationStatus;
  problems: Problem[];
  files: number;
}

type Tools = GateTools & { checkout: Checkout };
type Outcome = Pick<PublicationStatus, 'state'> & { problems: Problem[] };

/**
 * Gates a staged generation, and promotes it if the gate accepts. Killed at any point, it leaves a whole one current.
 */
export async function publishGeneration(request: PublishRequest, tools: Tools): Promise<Attempt> {
  const { publication, from, dryRun } = request;
  const root = locateRoot(publication, tools.checkout);
  const { generation, problems: unread, label } = readStaged(from, tools.checkout);
  const id = generation?.value.generation_id ?? null;
  const target = {
    publish_target: root,
    staging_path: label,
    intended_promoted_path: id && path.posix.join(root, GENERATIONS, id),
    promotion_status: 'staged',
  };
  const attempt = ({ state, problems }: Outcome): Attempt => ({
    status: { name: publication.name, root, generation: id, state, counts: generation?.value.counts ?? null },
    problems: problems.map((found) => withTarget(found, target)),
    files: generation?.value.files.length ?? 0,
  });
  if (!generation) return attempt({ state: 'rejected', problems: unread });

  const location = path.join(tools.checkout.files.root, root);
  if (generation.folder.nameWithin(location) !== undefined)
    throw new UsageError(`${from} holds the root of ${publication.name}. Stage the generation in a folder of its own.`);

  /** Without the lock, it is a dry run. */
  const gateAndPromote = async (assertLocked?: () => void): Promise<Outcome> => {
    const { files, problems, standing } = await gate(generation, root, publication, tools);
    if (!request.accepts(attempt({ state: 'rejected', problems }))) return { state: 'rejected', problems };
    if (standing === 'current') return { state: 'unchanged', problems };
    if (!assertLocked) return { state: 'would-promote', problems };

    assertLocked();
    sweep(location);
    const promotion = { root: location, generation, files, assertLocked };
    if (standing === 'installed') writePointer(promotion);
    const changed = standing === 'new' ? await promote(promotion) : undefined;
    if (changed === undefined) return { state: 'promoted', problems };
    const message = `${generation.folder.nameOf(changed)} changed while it was being published`;
    return { state: 'rejected', problems: [...problems, problem('publish/mixed', message)] };
  };
  try {
    return attempt(await (dryRun ? gateAndPromote() : withLock(location, gateAndPromote)));
  } catch (error) {
    return attempt({ state: 'rejected', problems: [storageProblem(error, root)] });
  }
}

/** A generation is `installed` if it was copied in by a publish that was then killed. */
type Standing = 'new' | 'installed' | 'current';

async function gate(
  staged: Generation,
  root: string,
  publication: Publication,
  tools: Tools,
): Promise<{ files: ListedFile[]; problems: Problem[]; standing: Standing }> {
  const { checkout } = tools;
  const { files, problems: own } = await inspect(staged, publication, tools);
  const current = readCurrent(checkout.files, root);
  const namesake = readPublished(checkout.files, root, staged.value.generation_id);
  const isCurrent = current?.generation?.sha256 === staged.sha256 && current.problems.length === 0;
  const problems = [
    ...own,
    ...judgeBounds(staged, publication, checkout),
    ...(namesake ? await judgeNamesake(namesake, staged, files) : []),
    ...(isCurrent ? [] : await judgeSuccession({ staged, files, current, root }, publication, tools)),
  ];
  if (isCurrent) return { files, problems, standing: 'current' };
  return { files, problems, standing: namesake ? 'installed' : 'new' };
}

/** Nothing is written through a link that leaves the checkout. */
function locateRoot({ root: written, placeOf }: Publication, checkout: Checkout): string {
  const root = checkout.locate(written, placeOf('root'));
  let existing = path.join(checkout.files.root, root, GENERATIONS);
  while (!fs.existsSync(existing)) existing = path.dirname(existing);
  if (checkout.files.nameWithin(fs.realpathSync.native(existing)) !== undefined) return root;
  throw new UsageError(`${written} leads out of the checkout.`, placeOf('root'));
}

function readStaged(from: string, checkout: Checkout): Loaded & { label: string } {
  const location = path.resolve(checkout.cwd, from);
  const label = checkout.files.nameWithin(location) ?? location.replaceAll('\\', '/');
  const isFolder = fs.existsSync(location) && fs.statSync(location).isDirectory();
  return {
    label,
    ...(isFolder ? readGeneration(Folder.at(location, label)) : { problems: [missing(label, 'is not a folder')] }),
  };
}

function storageProblem(error: unknown, root: string): Problem {
  const details = { storage_kind: 'filesystem', storage_location: root, operation: 'write' };
  if (error instanceof LockBusy) {
    return problem('system/locked', `${root} is locked: ${error.message}`, {
      details: { ...details, retryable: true },
    });
  }
  if (!isSystemError(error)) throw error;
  return problem('system/unwritable', `${root} could not be written (${errorCode(error)})`, {
    details: { ...details, retryable: errorCode(error) === 'ENOSPC' },
  });
}
