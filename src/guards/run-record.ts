import type { UpstreamEvidence } from '../evidence/evidence.js';
import { judgeCounters } from '../evidence/runs/counters.js';
import { judgeInputs } from '../evidence/runs/inputs.js';
import { judgeAge, judgeOutcome } from '../evidence/runs/outcome.js';
import { judgeOutputs } from '../evidence/runs/outputs.js';
import { judgeStages } from '../evidence/stage-set.js';
import type { Problem } from '../findings/problem.js';
import type { StageStatus } from '../findings/report.js';
import type { Policy, Upstream } from '../policy/policy.js';
import type { Guard, GuardContext } from './guard.js';

/** Each upstream's newest run is recent, whole, successful, and true to itself. */
export const runRecord: Guard = {
  id: 'run-record',
  subjects: ({ policy }) => withRuns(policy).map(({ name }) => name),

  run(context) {
    const judged = withRuns(context.policy).map(({ name }) => judgeUpstream(context.evidence(name), context));
    return {
      checked: judged.reduce((sum, { files }) => sum + files, 0),
      subjects: judged.map(({ upstream: { name, optional }, problems }) => ({ name, optional, problems })),
      stages: judged.flatMap(({ stages }) => stages),
    };
  },
};

function withRuns({ upstreams }: Policy): Upstream[] {
  return upstreams.filter(({ runRecords }) => runRecords.length > 0);
}

function judgeUpstream(evidence: UpstreamEvidence, { checkout, now, band }: GuardContext) {
  const { upstream } = evidence;
  const { runs, problems: unread, inputs } = evidence.runs;
  const clock = { now, band: band(upstream.maxAge).ms };
  const stageSet = judgeStageSet(evidence, clock);
  const problems = runs.flatMap((run) => [
    // Where each stage has an age of its own, the run is no older than the stages that were just judged.
    ...(run.stages.some(({ time }) => time !== undefined)
      ? []
      : judgeAge(`The newest run of ${upstream.name}`, run.time, clock, run.placeOf('completed_at'))),
    ...judgeOutcome(run, upstream),
    ...judgeInputs(run, evidence, checkout),
    ...judgeOutputs(run, evidence, checkout),
    ...judgeCounters(run, upstream),
  ]);
  return {
    upstream,
    files: inputs.filter(({ present }) => present).length,
    stages: stageSet.stages,
    problems: [...unread, ...problems, ...stageSet.problems],
  };
}

function judgeStageSet(
  { upstream, runs: { runs } }: UpstreamEvidence,
  clock: { now: number; band: number },
): { stages: StageStatus[]; problems: Problem[] } {
  const [first] = runs;
  if (!first) return { stages: [], problems: [] };
  const all = runs.flatMap((run) => run.stages);
  const explained = new Set(runs.flatMap(({ errors }) => errors.map(({ stage }) => stage)));
  const judged = judgeStages(upstream.stages, all, `the newest run of ${upstream.name}`);
  const aged = judged.length > 0 ? judged.flatMap(({ seen }) => seen) : all;
  return {
    stages: judged.map(({ status }) => ({ ...status, upstream: upstream.name })),
    problems: [
      // A failure that the run explains is reported in its own class, and once.
      ...judged.flatMap(({ problem, seen, status }) => {
        const isExplained = status.state !== 'skipped' && seen.some(({ name }) => explained.has(name));
        return problem && !isExplained
          ? [problem.file ? problem : { ...problem, ...(seen[0]?.place ?? first.placeOf('stages')) }]
          : [];
      }),
      ...aged.flatMap(({ name, time, place }) =>
        time === undefined ? [] : judgeAge(`The newest run of the stage ${name}`, time, clock, place),
      ),
    ],
  };
}
