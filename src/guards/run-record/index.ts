import { withDefaultPlace, type Problem } from '../../findings/problem.js';
import type { Policy, Upstream } from '../../policy/policy.js';
import type { Rhythm } from '../../series/rhythm.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { runsToJudge, type Run, type RunStage } from '../../upstreams/run.js';
import { sum } from '../../util/statistics.js';
import type { Guard, GuardContext } from '../guard.js';
import { judgeStages, type StageJudgement } from '../stages/stage-set.js';
import { judgeBounds } from './bounds.js';
import { judgeCounters } from './counters.js';
import { judgeEmptiness } from './emptiness.js';
import { judgeInputs } from './inputs.js';
import { judgeAge, judgeOutcome, type AllowedAge } from './outcome.js';
import { judgeOutputs } from './outputs.js';
import { learnRunRhythm } from './rhythm.js';
import { judgeWork } from './work.js';

/** Each upstream's newest run is recent, whole, successful, and consistent. */
export const runRecord: Guard = {
  id: 'run-record',
  subjects: ({ policy }) => withRuns(policy).map(({ name }) => name),

  async run(context) {
    const judged = [];
    for (const { name } of withRuns(context.policy)) {
      const evidence = context.evidence(name);
      const { upstream } = evidence;
      const rhythm = context.ageLimit(upstream.maxAge).isAuto ? await learnRunRhythm(upstream, context) : undefined;
      judged.push(judgeUpstream(evidence, context, rhythm));
    }
    return {
      checked: sum(judged.map(({ files }) => files)),
      subjects: judged.map(({ upstream: { name, optional }, problems }) => ({ name, optional, problems })),
      stages: judged.flatMap(({ stages }) => stages),
    };
  },
};

function withRuns({ upstreams }: Policy): Upstream[] {
  return upstreams.filter(({ runRecords }) => runRecords.length > 0);
}

/** @param rhythm Under `max-age: auto`, that of the runs, if they have one. */
export function judgeUpstream(
  evidence: UpstreamEvidence,
  { checkout, now, ageLimit }: Pick<GuardContext, 'checkout' | 'now' | 'ageLimit'>,
  rhythm?: Rhythm,
) {
  const { upstream } = evidence;
  const { problems: unread, inputs } = evidence.runs;
  const runs = runsToJudge(evidence.runs);
  const stages = runs.flatMap((run) => run.stages);
  // With no run to look in, each expected stage would only repeat that there is none.
  const judged = runs.length > 0 ? judgeStages(upstream.stages, stages, `the newest run of ${upstream.name}`) : [];
  const watched = new Set(judged.length > 0 ? judged.flatMap(({ seen }) => seen) : stages);
  const limit = { now, ageLimit: ageLimit(upstream.maxAge).ms };
  const problems = runs.flatMap((run) => [
    ...judgeAges(run, watched, upstream, limit, rhythm),
    ...judgeOutcome(run, upstream),
    ...judgeInputs(run, evidence, checkout),
    ...judgeOutputs(run, evidence),
    ...judgeEmptiness(run, evidence, checkout),
    ...judgeCounters(run, upstream),
    ...judgeWork(run, upstream),
    ...judgeBounds(run, upstream),
  ]);
  return {
    upstream,
    files: inputs.filter(({ present }) => present).length,
    stages: judged.map(({ status }) => ({ ...status, upstream: upstream.name })),
    problems: [...unread, ...problems, ...unexplained(judged, runs)],
  };
}

/** Where stages run by themselves, each that is watched must be recent, and the runs' rhythm is not theirs. */
function judgeAges(
  run: Run,
  watched: Set<RunStage>,
  { name }: Upstream,
  limit: AllowedAge,
  rhythm?: Rhythm,
): Problem[] {
  const timed = run.stages.filter((stage) => stage.time !== undefined && watched.has(stage));
  if (timed.length === 0)
    return judgeAge(`The newest run of ${name}`, run.time, { ...limit, rhythm }, () => run.placeOf('completed_at'));
  return timed.flatMap((stage) =>
    judgeAge(`The newest run of the stage ${stage.name}`, stage.time ?? run.time, limit, stage.place),
  );
}

/** A failure that the run explains is reported in its own class, and once. */
function unexplained(judged: StageJudgement<RunStage>[], runs: Run[]): Problem[] {
  const explained = new Set(runs.flatMap(({ errors }) => errors.map(({ stage }) => stage)));
  return judged.flatMap(({ problem, seen, status }) => {
    const isExplained = status.state !== 'skipped' && seen.some(({ name }) => explained.has(name));
    if (!problem || isExplained) return [];
    // An expectation from a flag has no line of its own.
    return withDefaultPlace(problem, seen[0]?.place() ?? runs[0]?.placeOf('stages'));
  });
}
