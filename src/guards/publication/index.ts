import { hasError, type Problem } from '../../findings/problem.js';
import type { PublicationStatus } from '../../findings/report.js';
import type { Publication } from '../../policy/policy.js';
import { sum } from '../../util/statistics.js';
import { planAll, type Guard, type GuardContext, type Planned } from '../guard.js';
import { judgeAge, judgeSource, sourceUnchangedSince } from './age.js';
import { planInspection } from './gate.js';
import { describe, withTarget, type Generation } from './generation.js';
import { judgeHistory } from './history.js';
import { noGeneration, readCurrent, type Current } from './published.js';

/** What is current is whole, unmixed, unedited and recent enough. */
export const publication: Guard = {
  id: 'publication',
  subjects: ({ policy }) => policy.publications.map(({ name }) => name),

  async plan(context) {
    const plans = [];
    for (const one of context.policy.publications) plans.push(await planVerification(one, context));
    return planAll(plans, (verified) => ({
      checked: sum(verified.map(({ files }) => files)),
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
  const current = readCurrent(context.checkout.files, root) ?? {
    problems: [{ ...noGeneration(name, root), ...placeOf('root') }],
  };
  const { generation, problems: unread } = current;
  const inspection = generation && (await planInspection(generation, policy, context));
  return {
    requests: inspection?.requests ?? [],
    async judge(profileOf) {
      const inspected = await inspection?.judge(profileOf);
      const history = generation ? await judgeHistory(generation, context) : [];
      const problems = [
        ...unread,
        ...(inspected?.problems ?? []),
        ...history,
        ...ageOf(current, root, policy, context),
      ];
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
  const state = hasError(problems) ? 'broken' : 'current';
  return {
    status: { name, root, state, ...describe(generation) },
    problems: problems.map((found) =>
      withTarget(found, {
        publish_target: root,
        intended_promoted_path: generation?.folder.label,
        promotion_status: 'promoted',
      }),
    ),
  };
}

function ageOf(current: Current, root: string, policy: Publication, { checkout, now }: GuardContext): Problem[] {
  const { generation } = current;
  if (!generation || policy.maxAge === undefined) return [];
  const stale = judgeAge(generation, policy, now);
  if (stale.length > 0) return stale;
  const since = sourceUnchangedSince(generation, current, { files: checkout.files, root });
  return judgeSource(generation, since, policy, now);
}
