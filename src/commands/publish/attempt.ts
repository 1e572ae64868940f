import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { PublicationStatus } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import type { GuardContext } from '../../guards/guard.js';
import type { GateTools } from '../../guards/publication/gate.js';
import { describe, withTarget, type Generation } from '../../guards/publication/generation.js';
import { GENERATIONS } from '../../guards/publication/published.js';
import type { Publication } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { errorCode, isSystemError } from '../../sources/folder.js';
import { LockBusy, withLock } from '../lock.js';
import { writeDetails } from '../write-file.js';
import { promote, prune, sweep, writePointer, type Candidate } from './promote.js';

export interface Target extends GateTools, Pick<GuardContext, 'checkout' | 'holderOf'> {
  publication: Publication;
  /** From the checkout's root. */
  root: string;
}

export interface Gated {
  /** Unset if there is no generation that could be promoted. */
  candidate?: Candidate & {
    /** A generation is `installed` if it was copied in by a run that was then killed. */
    standing: 'new' | 'installed' | 'current';
  };
  problems: Problem[];
}

export interface Attempt {
  status: PublicationStatus;
  problems: Problem[];
  files: number;
}

interface PromotionRequest {
  /** The staged folder's name in reports, and what it holds. */
  label?: string;
  staged?: Generation;
  dryRun: boolean;
  gate: () => Promise<Gated>;
  accepts: (attempt: Attempt) => boolean;
}

/** Gates under the lock, and promotes if that is accepted. Killed at any point, it leaves a whole generation current. */
export async function attemptPromotion(target: Target, request: PromotionRequest): Promise<Attempt> {
  const { publication, root, checkout } = target;
  const location = checkout.files.pathOf(root);
  let generation = request.staged;

  const attempt = (state: PublicationStatus['state'], problems: Problem[]): Attempt => {
    const details = {
      publish_target: root,
      staging_path: request.label ?? generation?.folder.label,
      intended_promoted_path: generation ? path.posix.join(root, GENERATIONS, generation.value.generation_id) : null,
      promotion_status: 'staged',
    };
    return {
      status: { name: publication.name, root, state, ...describe(generation) },
      problems: problems.map((found) => withTarget(found, details)),
      files: generation?.value.files.length ?? 0,
    };
  };

  /** Without the lock, it is a dry run. */
  const gateAndPromote = async (assertLocked?: () => void): Promise<Attempt> => {
    const { candidate, problems } = await request.gate();
    generation = candidate?.generation;
    const rejected = attempt('rejected', problems);
    if (!candidate || !request.accepts(rejected)) return rejected;
    const { standing } = candidate;
    if (!assertLocked) return attempt(standing === 'current' ? 'unchanged' : 'would-promote', problems);

    assertLocked();
    sweep(location);
    if (standing === 'installed') writePointer(location, candidate);
    const changed = standing === 'new' ? await promote(location, candidate, assertLocked) : undefined;
    if (changed !== undefined) {
      const message = `${candidate.generation.folder.nameOf(changed)} changed while it was being published`;
      return attempt('rejected', [...problems, problem('publish/mixed', message)]);
    }
    const unpruned = pruneOrWarn(target, candidate.generation, assertLocked);
    return attempt(standing === 'current' ? 'unchanged' : 'promoted', [...problems, ...unpruned]);
  };
  try {
    return await (request.dryRun ? gateAndPromote() : withLock(location, gateAndPromote));
  } catch (error) {
    return attempt('rejected', [storageProblem(error, root)]);
  }
}

/** The generation is current by now, whatever becomes of the old ones. */
function pruneOrWarn(
  { publication, root, checkout }: Target,
  current: Generation,
  assertLocked: () => void,
): Problem[] {
  const { keep } = publication;
  try {
    if (keep !== undefined) prune(checkout.files, root, { keep, currentId: current.value.generation_id, assertLocked });
    return [];
  } catch (error) {
    const found = storageProblem(error, root);
    return [{ ...found, severity: 'warning', message: `Old generations were not removed: ${found.message}` }];
  }
}

/** Nothing is written through a link that leaves the checkout. */
export function locateRoot({ root: written, placeOf }: Publication, checkout: Checkout): string {
  const root = checkout.locate(written, placeOf('root'));
  let existing = path.join(checkout.files.root, root, GENERATIONS);
  while (!fs.existsSync(existing)) existing = path.dirname(existing);
  if (checkout.files.nameWithin(fs.realpathSync.native(existing)) !== undefined) return root;
  throw new UsageError(`${written} leads out of the checkout.`, placeOf('root'));
}

function storageProblem(error: unknown, root: string): Problem {
  if (error instanceof LockBusy) {
    return problem('system/locked', `${root} is locked: ${error.message}`, {
      details: writeDetails(root, true),
    });
  }
  if (!isSystemError(error)) throw error;
  return problem('system/unwritable', `${root} could not be written (${errorCode(error)})`, {
    details: writeDetails(root, errorCode(error) === 'ENOSPC'),
  });
}
