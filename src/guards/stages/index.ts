import { problem, type Result } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import type { Stages, Upstream } from '../../policy/policy.js';
import { hasTableOrResults } from '../../policy/sections/stages.js';
import { runsToJudge } from '../../upstreams/run.js';
import { sum } from '../../util/statistics.js';
import type { Guard, GuardContext, GuardResult, SubjectResult } from '../guard.js';
import { judgeStages, type SeenStage, type StageJudgement } from './stage-set.js';
import { readStageTable, type DeclaredStage } from './stage-table.js';

const RESULTS = 'stage-results, which has only the jobs in needs, or the steps that have an id';

/** The stages that must exist are in the pipeline's table, and succeeded. */
export const stages: Guard = {
  id: 'stages',

  subjects(context) {
    const own = ownExpectations(context);
    const expectations = own.length > 0 ? own : withExpectedStages(context).map((upstream) => upstream.stages);
    return expectations.flatMap(({ expected }) => expected);
  },

  run(context) {
    const own = ownExpectations(context);
    if (own.length === 0) return judgeRuns(withExpectedStages(context), context);
    return together(own.map((expectation) => judgeWorkflow(expectation, context)));
  },
};

/** The policy's expectations, less one that can only be compared with an upstream's run. */
function ownExpectations({ policy }: GuardContext): Stages[] {
  return policy.stages.filter(
    (entry) => hasTableOrResults(entry) || !policy.upstreams.some(({ stages: its }) => its === entry),
  );
}

function withExpectedStages({ policy }: GuardContext): Upstream[] {
  return policy.upstreams.filter((upstream) => upstream.stages.expected.length > 0);
}

function judgeWorkflow(expectation: Stages, context: GuardContext): GuardResult {
  if (!hasTableOrResults(expectation)) {
    throw new UsageError(
      'The expected stages have nothing to be compared with. ' +
        'Give declared-stages, stage-results or run-records, or stages.declared in the policy.',
      expectation.placeOfStage(''),
    );
  }
  const table = tableOf(expectation, context);
  const results = [...(expectation.results ?? [])].map(([name, result]) => ({ name, result }));
  const byTable = table.value && judgeTable(expectation, table.value);
  const byResults = expectation.results && judgeStages(expectation, results, RESULTS);
  const judged = byResults?.map((own, index) => {
    const declared = byTable?.[index];
    // A stage that is not even declared has no result worth a second finding, and a step without an id has none.
    return declared && (declared.problem ?? declared.seen.every(({ hasResult }) => !hasResult)) ? declared : own;
  });

  const strays = results.filter(({ name, result }) => result === 'failed' && !expectation.expected.includes(name));
  return resultOf(judged ?? byTable ?? [], [
    ...(table.problem ? [{ name: 'stages', problems: [table.problem] }] : []),
    ...strays.map(({ name }) => ({
      name,
      problems: [problem('stage/warned', `The stage ${name} failed. It is not expected, so it does not stop the line`)],
    })),
  ]);
}

function tableOf({ declared, placeOf }: Stages, { checkout }: GuardContext): Result<DeclaredStage[] | undefined> {
  if (!declared) return { value: undefined };
  if (Array.isArray(declared)) return { value: declared.map((name) => ({ name, isOff: false, hasResult: true })) };
  return readStageTable(declared, checkout, placeOf('declared'));
}

function judgeTable(expectation: Stages, table: DeclaredStage[]): StageJudgement<DeclaredStage & SeenStage>[] {
  const { declared } = expectation;
  const source = !declared || Array.isArray(declared) ? 'declared-stages' : declared.file;
  const running = table.filter(({ isOff }) => !isOff).map((stage) => ({ ...stage, result: 'declared' as const }));
  return judgeStages(expectation, running, source).map((judged) => {
    const { status, problem: found } = judged;
    const message = `The expected stage ${status.name} is switched off in ${source}, by if: false`;
    return found && table.some(({ name }) => name === status.name)
      ? { ...judged, problem: { ...found, message } }
      : judged;
  });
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
  // The run-record guard judges an upstream's stages along with the rest of its run.
  return { ...together(results), coveredBy: 'run-record' };
}

function together(results: GuardResult[]): GuardResult {
  return {
    checked: sum(results.map(({ checked }) => checked)),
    subjects: results.flatMap(({ subjects }) => subjects),
    stages: results.flatMap((result) => result.stages ?? []),
  };
}

function resultOf(judged: StageJudgement<SeenStage>[], others: SubjectResult[]): GuardResult {
  const subjects = judged.map(({ status, problem: found }) => ({ name: status.name, problems: found ? [found] : [] }));
  return { checked: judged.length, subjects: [...subjects, ...others], stages: judged.map(({ status }) => status) };
}
