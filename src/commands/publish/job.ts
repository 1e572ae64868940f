import { CLASS_INFO } from '../../findings/classes.js';
import type { Problem } from '../../findings/problem.js';
import { GUARD_IDS, type Report } from '../../findings/report.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Policy, Publication } from '../../policy/policy.js';
import { suggestion } from '../../util/text.js';
import { readingTools, runGuards, type Checked } from '../check/run-guards.js';
import type { Job } from '../execute.js';
import type { Session } from '../session.js';
import { attemptPromotion, locateRoot, type Attempt, type Target } from './attempt.js';
import { neededPolicy } from './needs.js';
import { gateRollback } from './rollback.js';
import { gateStaged, readStaged } from './staged.js';

const NOTHING_CHECKED: Checked = { contributions: [] };

export function publishJob({ name, from, dryRun = false }: { name: string; from: string; dryRun?: boolean }): Job {
  return {
    command: 'publish',
    async run(session, policy, preview) {
      const target = targetOf(name, session, policy);
      const { publication, root, checkout } = target;
      const { generation, problems, label } = readStaged(from, target);
      const staged = generation && { root, folder: generation.folder };
      const needed = neededPolicy(policy, publication, { root, checkout, staged: staged?.folder });
      // The settings guards and subjects narrow a check. They have no say in what a publication needs.
      const guarded = needed
        ? await runGuards(session, policy, GUARD_IDS, { policy: needed, staged })
        : NOTHING_CHECKED;
      const attempt = await attemptPromotion(target, {
        label,
        staged: generation,
        dryRun: dryRun || !generation,
        gate: async () => (generation ? gateStaged(generation, target) : { problems }),
        accepts: unlessStopped(guarded, preview),
      });
      return withAttempt(guarded, attempt);
    },
  };
}

/** It needs nothing, since it is what one does while the pipeline is broken. */
export function rollbackJob(request: { name: string; to: string; reason: string; dryRun?: boolean }): Job {
  const { name, to, reason, dryRun = false } = request;
  return {
    command: 'rollback',
    async run(session, policy, preview) {
      if (typeof to !== 'string' || typeof reason !== 'string' || !to.trim() || !reason.trim())
        throw new UsageError('A rollback needs the id of the generation to go back to, and a reason.');
      const target = targetOf(name, session, policy);
      const attempt = await attemptPromotion(target, {
        // Taking the lock would create the root.
        dryRun: dryRun || target.checkout.files.kindOf(target.root) === undefined,
        gate: () => gateRollback(to.trim(), reason.trim(), target),
        accepts: unlessStopped(NOTHING_CHECKED, preview),
      });
      return withAttempt(NOTHING_CHECKED, attempt);
    },
  };
}

function targetOf(name: string, session: Session, policy: Policy): Target {
  const { checkout, now, holderOf } = session;
  const publication = publicationNamed(name, policy);
  return { publication, root: locateRoot(publication, checkout), checkout, now, holderOf, ...readingTools(session) };
}

function publicationNamed(name: string, { publications }: Policy): Publication {
  const publication = publications.find((one) => one.name === name);
  if (publication) return publication;
  const names = publications.map((one) => one.name);
  throw new UsageError(`The policy has no publication named "${name}".${suggestion(name, names)}`);
}

/** Waivers have their say before anything is promoted, and fail-on has none. */
function unlessStopped(guarded: Checked, preview: (checked: Checked) => Report): (attempt: Attempt) => boolean {
  return (attempt) => preview(withAttempt(guarded, attempt)).verdict !== 'stop';
}

/** The attempt joins the publication guard's part, which is about the other publications that it needs. */
function withAttempt({ contributions, ...rest }: Checked, { status, problems, files }: Attempt): Checked {
  const { appliesTo = [], result } = contributions.find(({ guard }) => guard === 'publication') ?? {};
  // The ledger guard may have read the staged generation's own ledger. Nothing softens these classes.
  const told = contributions
    .flatMap((one) => (one.guard === 'ledger' ? (one.result?.subjects ?? []) : []))
    .flatMap((subject) => subject.problems)
    .filter((found) => !CLASS_INFO[found.class].excusable);
  const isUntold = ({ kind, message }: Problem) => !told.some((one) => one.kind === kind && one.message === message);
  return {
    ...rest,
    contributions: [
      ...contributions.filter((one) => one.result && one.guard !== 'publication'),
      {
        guard: 'publication',
        appliesTo: status.state === 'rejected' ? appliesTo : [...appliesTo, status.name],
        result: {
          checked: files + (result?.checked ?? 0),
          subjects: [...(result?.subjects ?? []), { name: status.name, problems: problems.filter(isUntold) }],
          publications: [status],
        },
      },
    ],
  };
}
