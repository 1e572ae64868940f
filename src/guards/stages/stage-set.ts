import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { StageStatus } from '../../findings/report.js';
import type { StageExpectation, StageResult } from '../../policy/policy.js';
import { listed } from '../../util/text.js';

export interface SeenStage {
  name: string;
  alias?: string;
  versionOf?: string;
  result: StageResult | 'declared';
}

export interface StageJudgement<Stage> {
  status: StageStatus;
  /** The stages that go by the expected name. */
  seen: Stage[];
  problem?: Problem;
}

const WORST_FIRST = ['failed', 'cancelled', 'pending', 'skipped', 'success', 'declared'] as const;

/**
 * Compares a literal expectation with the stages that are there. Extra stages are allowed.
 * @param source Where they were looked for, as in "pipeline.yml".
 */
export function judgeStages<Stage extends SeenStage>(
  { expected, maySkip, placeOfStage }: StageExpectation,
  stages: readonly Stage[],
  source: string,
): StageJudgement<Stage>[] {
  // A job that runs out of time is cancelled, and what follows it is skipped just as after a failure.
  const failed = stages.filter(({ result }) => result === 'failed' || result === 'cancelled').map(({ name }) => name);
  return expected.map((name) => {
    const exact = stages.filter((stage) => stage.name === name);
    const aliased = stages.filter((stage) => goesBy(stage, name));
    const isAmbiguous = new Set(aliased.map((stage) => stage.versionOf ?? stage)).size > 1;
    const seen = exact.length > 0 || isAmbiguous ? exact : aliased;
    // A stage that ran more than once, such as once for each shard, is as good as its worst run.
    const state = WORST_FIRST.find((result) => seen.some((stage) => stage.result === result)) ?? 'missing';
    const isExcused = state === 'skipped' && maySkip.includes(name) && failed.length === 0;
    const ok = state === 'success' || state === 'declared' || isExcused;
    const note =
      state === 'missing' && isAmbiguous ? `: it could be ${listed(aliased.map((stage) => stage.name))}` : '';
    return {
      status: { name, state, ok },
      seen,
      problem: ok ? undefined : problemOf(name, state, source + note, failed, placeOfStage(name)),
    };
  });
}

/** A version of a dbt model goes by the model's name, and by that name with the version after it. */
function goesBy({ name, alias, versionOf }: SeenStage, expected: string): boolean {
  return alias === expected || (versionOf !== undefined && (versionOf === expected || name.endsWith(`.${expected}`)));
}

function problemOf(
  name: string,
  state: StageStatus['state'],
  source: string,
  failed: string[],
  place?: Place,
): Problem {
  const extra = { ...place, details: { input_name: name, stage: name } };
  switch (state) {
    case 'missing':
      return problem('stage/missing', `The expected stage ${name} is not in ${source}`, extra);
    case 'failed':
      return problem('stage/failed', `The stage ${name} failed`, extra);
    case 'skipped':
      return problem(
        'stage/skipped',
        `The stage ${name} was skipped${failed.length > 0 ? `, in a run where ${listed(failed)} failed` : ''}`,
        extra,
      );
    default:
      return problem(
        'stage/unfinished',
        `The stage ${name} ${state === 'cancelled' ? 'was cancelled' : 'has not ended'}`,
        extra,
      );
  }
}
