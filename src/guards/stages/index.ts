import { problem, type Result } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Stages, Upstream } from '../../policy/policy.js';
import { runsToJudge } from '../../upstreams/run.js';
import type { Guard, GuardContext, GuardResult, SubjectResult } from '../guard.js';
import { judgeStages, type SeenStage, type StageJudgement } from './stage-set.js';
import { readStageTable } from './stage-table.js';

const RESULTS = 'stage-results, which has only the jobs in needs, or the steps that have an id';

/** The stages that must exist are in the pipeline's table, and succeeded. */
export const stages: Guard = {
  id: 'stages',

  subjects(context) {
    const own = ownExpectation(context);
    return own?.expected ?? withExpectedStages(context).flatMap((upstream) => upstream.stages.expected);
  },

  run(context) {
    const own = ownExpectation(context);
    return own ? judgeWorkflow(own, context) : judgeRuns(withExpectedStages(context), context);
  },
};

/** The policy's expectation, unless all that it can be compared with is an upstream's run. */
function ownExpectation({ policy }: GuardContext): Stages | undefined {
  const expectation = policy.stages;
  if (expectation?.declared ?? expectation?.results) return expectation;
  return policy.upstreams.some((upstream) => upstream.stages === expectation) ? undefined : expectation;
}

function withExpectedStages({ policy }: GuardContext): Upstream[] {
  return policy.upstreams.filter((upstream) => upstream.stages.expected.length > 0);
}

function judgeWorkflow(expectation: Stages, context: GuardContext): GuardResult {
  if (!expectation.declared && !expectation.results) {
    throw new UsageError(
      'The expected stages have nothing to be compared with. ' +
        'Give declared-stages, stage-results or run-records, or stages.declared in the policy.',
      expectation.placeOfStage(''),
    );
  }
  const table = judgeTable(expectation, context);
  const results = [...(expectation.results ?? [])].map(([name, result]) => ({ name, result }));
  const byResults = expectation.results && judgeStages(expectation, results, RESULTS);
  // A stage that is not even declared has no result worth a second finding.
  const judged =
    byResults?.map((own, index) => (table.value?.[index]?.problem ? table.value[index] : own)) ?? table.value ?? [];

  const strays = results.filter(({ name, result }) => result === 'failed' && !expectation.expected.includes(name));
  return resultOf(judged, [
    ...(table.problem ? [{ name: 'stages', problems: [table.problem] }] : []),
    ...strays.map(({ name }) => ({
      name,
      problems: [problem('stage/warned', `The stage ${name} failed. It is not expected, so it does not stop the line`)],
    })),
  ]);
}

function judgeTable(
  expectation: Stages,
  { checkout, policy }: GuardContext,
): Result<StageJudgement<SeenStage>[] | undefined> {
  const { declared } = expectation;
  if (!declared) return { value: undefined };
  const isList = Array.isArray(declared);
  const names = isList ? { value: declared } : readStageTable(declared, checkout, policy.placeOf('stages', 'declared'));
  if (names.problem) return names;
  const seen = names.value.map((name) => ({ name, result: 'declared' as const }));
  return { value: judgeStages(expectation, seen, isList ? 'declared-stages' : declared.file) };
}

function judgeRuns(upstreams: Upstream[], { evidence }: GuardContext): GuardResult {
  const results = upstreams.map(({ name, optional, stages: expectation }) => {
    const { problems } = evidence(name).runs;
    const runs = runsToJudge(evidence(name).runs);
    const seen = runs.flatMap((run) => run.stages);
    const judged = runs.length > 0 ? judgeStages(expectation, seen, `the newest run of ${name}`) : [];
    const { subjects, ...result } = resultOf(judged, [{ name, problems }]);
    return { ...result, subjects: subjects.map((subject) => ({ ...subject, partOf: name, optional })) };
  });
  return {
    checked: results.reduce((sum, { checked }) => sum + checked, 0),
    subjects: results.flatMap(({ subjects }) => subjects),
    stages: results.flatMap((result) => result.stages ?? []),
    // The run-record guard judges an upstream's stages along with the rest of its run.
    coveredBy: 'run-record',
  };
}

function resultOf(judged: StageJudgement<SeenStage>[], others: SubjectResult[]): GuardResult {
  const subjects = judged.map(({ status, problem: found }) => ({ name: status.name, problems: found ? [found] : [] }));
  return { checked: judged.length, subjects: [...subjects, ...others], stages: judged.map(({ status }) => status) };
}
