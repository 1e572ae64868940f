import { problem, type Place, type Problem } from '../../findings/problem.js';
import { formatDuration, listed } from '../../findings/wording.js';
import type { Upstream } from '../../policy/policy.js';
import { CLOCK_TOLERANCE } from '../../policy/time.js';
import type { Run } from '../run.js';

/** @param what As in "The newest run of ingest". */
export function judgeAge(what: string, time: number, clock: { now: number; band: number }, place: Place): Problem[] {
  const age = clock.now - time;
  if (-age > CLOCK_TOLERANCE)
    return [problem('integrity/future-date', `${what} is dated ${formatDuration(-age)} ahead`, place)];
  if (age <= clock.band) return [];
  const message = `${what} is ${formatDuration(age)} old; the limit is ${formatDuration(clock.band)}`;
  return [problem('freshness/old-run', message, { ...place, details: { expected_path: place.file } })];
}

/** Whether the run ended, how, and whether its status tells the truth about its errors. */
export function judgeOutcome(run: Run, upstream: Upstream): Problem[] {
  const status = run.placeOf('status');
  const { file } = status;
  const found = [...run.warnings];
  if (!run.isComplete)
    found.push(
      problem(
        'stage/never-completed',
        `The newest run of ${upstream.name} never completed`,
        run.placeOf('completed_at'),
      ),
    );
  if (run.status === 'error') return [...found, ...run.errors.map((error) => error.problem)];

  const isTolerated = (stage?: string) =>
    run.status === 'partial_success' && stage !== undefined && !upstream.stages.expected.includes(stage);
  const failed = run.stages.filter(({ result }) => result === 'failed').map(({ name }) => name);
  const hiddenStages = failed.filter((name) => !isTolerated(name));
  const hiddenErrors = run.errors.filter(({ stage = '' }) => !failed.includes(stage) || !isTolerated(stage));
  if (hiddenStages.length + hiddenErrors.length > 0) {
    const what = hiddenStages.length > 0 ? `the stage ${listed(hiddenStages)} failed` : 'it holds errors';
    found.push(
      problem('integrity/status', `${file} says ${run.status}, but ${what}`, status),
      ...hiddenErrors.map((error) => error.problem),
    );
  }

  if (run.status === 'partial_success' && run.isComplete) {
    const reasons = listed([...new Set(run.reasonCodes)]);
    const isAllowed = upstream.allowPartial && reasons !== '';
    const why = isAllowed
      ? `: ${reasons}`
      : upstream.allowPartial
        ? ', and gives no reason code'
        : ', and allow-partial is not set';
    found.push(
      problem('input/partial', `The newest run of ${upstream.name} is partial${why}`, {
        ...status,
        severity: isAllowed ? 'warning' : 'error',
      }),
    );
  }
  return found;
}
