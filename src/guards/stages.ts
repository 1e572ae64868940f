import { judgeStages, type SeenStage } from '../evidence/stage-set.js';
import { readStageTable } from '../evidence/stage-table.js';
import { problem, type Result } from '../findings/problem.js';
import { UsageError } from '../findings/usage-error.js';
import type { Policy, Stages } from '../policy/policy.js';
import type { Guard, GuardContext, SubjectResult } from './guard.js';

const RESULTS = 'stage-results, which has only the jobs in needs, or the steps that have an id';

/** The stages that must exist are in the pipeline's table, and succeeded. An upstream's run is the run-record guard's. */
export const stages: Guard = {
  id: 'stages',
  subjects: ({ policy }) => (policy.stages && !isOnlyForUpstream(policy.stages, policy) ? policy.stages.expected : []),

  run(context) {
    const expectation = context.policy.stages;
    if (!expectation?.declared && !expectation?.results) {
      throw new UsageError(
        'The expected stages have nothing to be compared with. Give declared-stages, stage-results or run-records, or stages.declared in the policy.',
        expectation?.placeOfStage(''),
      );
    }
    const table = declaredStages(expectation, context);
    const results = expectation.results && [...expectation.results].map(([name, result]) => ({ name, result }));
    const byTable = table?.value ? judgeStages(expectation, table.value.stages, table.value.source) : [];
    const byResults = results ? judgeStages(expectation, results, RESULTS) : [];
    // A stage that is not even declared has no result worth a second finding.
    const judged = expectation.expected.flatMap((_, index) =>
      byTable[index]?.problem ? byTable[index] : (byResults[index] ?? byTable[index] ?? []),
    );

    const subjects: SubjectResult[] = judged.map(({ status, problem: found }) => ({
      name: status.name,
      problems: found ? [found] : [],
    }));
    if (table?.problem) subjects.push({ name: 'stages', problems: [table.problem] });
    for (const { name, result } of results ?? []) {
      if (result !== 'failed' || expectation.expected.includes(name)) continue;
      subjects.push({
        name,
        problems: [
          problem('stage/warned', `The stage ${name} failed. It is not expected, so it does not stop the line`),
        ],
      });
    }
    return { checked: expectation.expected.length, subjects, stages: judged.map(({ status }) => status) };
  },
};

function isOnlyForUpstream(expectation: Stages, { upstreams }: Policy): boolean {
  return !expectation.declared && !expectation.results && upstreams.some((upstream) => upstream.stages === expectation);
}

function declaredStages(
  { declared }: Stages,
  { checkout, policy }: GuardContext,
): Result<{ stages: SeenStage[]; source: string }> | undefined {
  const table = (names: string[], source: string) => ({
    value: { stages: names.map((name) => ({ name, result: 'declared' as const })), source },
  });
  if (!declared) return undefined;
  if (Array.isArray(declared)) return table(declared, 'declared-stages');
  const names = readStageTable(declared, checkout, policy.placeOf('stages', 'declared'));
  return names.problem ? names : table(names.value, declared.file);
}
