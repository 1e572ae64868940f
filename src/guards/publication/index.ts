import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { PublicationStatus } from '../../findings/report.js';
import { NoCommits } from '../../git/repository.js';
import { causeOf, historyProblem } from '../../git/unavailable.js';
import type { Publication } from '../../policy/policy.js';
import { planAll, type Guard, type GuardContext, type Planned } from '../guard.js';
import { findEdits } from './edits.js';
import { planInspection } from './gate.js';
import { POINTER, readCurrent, withTarget, type Generation } from './generation.js';

/** What is current is whole, unmixed and unedited. */
export const publication: Guard = {
  id: 'publication',
  subjects: ({ policy }) => policy.publications.map(({ name }) => name),

  async plan(context) {
    const plans = [];
    for (const one of context.policy.publications) plans.push(await planVerification(one, context));
    return planAll(plans, (verified) => ({
      checked: verified.reduce((sum, { files }) => sum + files, 0),
      subjects: verified.map(({ status, problems }) => ({ name: status.name, problems })),
      publications: verified.map(({ status }) => status),
    }));
  },
};

interface Verified {
  status: PublicationStatus;
  problems: Problem[];
  files: number;
}

async function planVerification(policy: Publication, context: GuardContext): Promise<Planned<Verified>> {
  const { name, placeOf } = policy;
  const root = context.checkout.locate(policy.root, placeOf('root'));
  const pointer = path.posix.join(root, POINTER);
  const unpublished = problem('input/no-generation', `${name} has no current generation: ${pointer} does not exist`, {
    ...placeOf('root'),
    details: { expected_path: pointer },
  });
  const { generation, problems: unread } = readCurrent(context.checkout.files, root) ?? { problems: [unpublished] };
  const inspection = generation && (await planInspection(generation, policy, context));
  return {
    requests: inspection?.requests ?? [],
    async judge(profileOf) {
      const inspected = await inspection?.judge(profileOf);
      const edits = generation ? await editsOf(generation, context) : [];
      const problems = [...unread, ...(inspected?.problems ?? []), ...edits];
      return { ...statusOf(name, root, generation, problems), files: inspected?.files.length ?? 0 };
    },
  };
}

function statusOf(
  name: string,
  root: string,
  generation: Generation | undefined,
  problems: Problem[],
): Omit<Verified, 'files'> {
  const state = problems.some(({ severity }) => severity === 'error') ? 'broken' : 'current';
  const { supersedes, reason } = generation?.value ?? {};
  return {
    status: {
      name,
      root,
      state,
      generation: generation?.value.generation_id ?? null,
      counts: generation?.value.counts ?? null,
      ...(supersedes && reason ? { correction: { supersedes, reason } } : {}),
    },
    problems: problems.map((found) =>
      withTarget(found, {
        publish_target: root,
        intended_promoted_path: generation?.folder.label,
        promotion_status: 'promoted',
      }),
    ),
  };
}

async function editsOf({ folder, value }: Generation, { repository, checkout }: GuardContext): Promise<Problem[]> {
  const consequence = `Whether ${value.generation_id} was edited is unknown`;
  if (!checkout.files.kindOf('.git'))
    return [
      problem('input/unchecked', `${consequence}: this is not a git repository`, { remedy: 'Check it in a clone.' }),
    ];
  try {
    // Git knows a folder by its real path, and the policy may reach it through a link.
    return await findEdits(await repository(), checkout.files.nameWithin(folder.root) ?? folder.label);
  } catch (error) {
    return error instanceof NoCommits ? [] : [historyProblem(consequence, causeOf(error))];
  }
}
