import { CLOCK_TOLERANCE } from '../../policy/time.js';
import type { UpstreamEvidence } from '../../upstreams/evidence.js';
import { judgeStages } from '../stages/stage-set.js';

/**
 * When a stage last succeeded, if the newest run shows that. A run that failed, died or cannot be read shows nothing.
 */
export function lastBeat(
  { runs: { runs, problems } }: UpstreamEvidence,
  stage: string,
  now: number,
): number | undefined {
  if (problems.some(({ severity }) => severity === 'error')) return undefined;
  const expectation = { expected: [stage], maySkip: [], placeOfStage: () => undefined };
  const beats = runs.flatMap((run) => {
    const successes = judgeStages(expectation, run.stages, '').flatMap(({ status, seen }) => (status.ok ? seen : []));
    const isSound = run.isComplete && run.status !== 'error';
    // Where each stage runs by itself, another's failure says nothing about this one.
    return successes.flatMap(({ time }) => time ?? (isSound ? run.time : []));
  });
  const [last] = beats.sort((a, b) => b - a);
  return last !== undefined && last <= now + CLOCK_TOLERANCE ? last : undefined;
}
