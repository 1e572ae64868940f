import { CLASS_INFO } from '../../findings/classes.js';
import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import { CLOCK_TOLERANCE } from '../../policy/time.js';
import type { Rhythm } from '../../series/rhythm.js';
import type { Run } from '../../upstreams/run.js';
import { listed } from '../../util/text.js';
import { formatDuration } from '../../util/time.js';
import { describeRhythm } from '../freshness/learnt.js';

export interface AllowedAge {
  now: number;
  ageLimit: number;
  /** Its limit takes the place of the age limit. */
  rhythm?: Rhythm;
}

/** Free text where a code belongs could hold data. */
const CODE = /^[\w./:-]{1,64}$/;

/** @param what As in "The newest run of ingest". */
export function judgeAge(
  what: string,
  time: number,
  { now, ageLimit, rhythm }: AllowedAge,
  place: () => Place,
): Problem[] {
  const age = now - time;
  if (-age > CLOCK_TOLERANCE)
    return [problem('integrity/future-date', `${what} is dated ${formatDuration(-age)} ahead`, place())];
  const limit = rhythm?.limit ?? ageLimit;
  if (age <= limit) return [];
  const evidence = rhythm ? `, ${describeRhythm(rhythm)}` : '';
  const message = `${what} is ${formatDuration(age)} old; the limit is ${formatDuration(limit)}${evidence}`;
  return [problem('freshness/old-run', message, { ...place(), details: { expected_path: place().file } })];
}

/** Whether the run ended, how, and whether its status tells the truth about its errors. */
export function judgeOutcome(run: Run, upstream: Upstream): Problem[] {
  const unfinished = () =>
    problem('stage/never-completed', `The newest run of ${upstream.name} never completed`, run.placeOf('completed_at'));
  return [
    ...run.warnings,
    ...(run.isComplete ? [] : [unfinished()]),
    ...(run.status === 'error' ? run.errors.map((error) => error.problem) : judgeHiddenFailures(run, upstream)),
    ...(run.status === 'partial_success' && run.isComplete ? [judgePartial(run, upstream)] : []),
  ];
}

function judgeHiddenFailures(run: Run, { stages: { expected } }: Upstream): Problem[] {
  const failed = failedStages(run);
  const tolerated = new Set(run.status === 'partial_success' ? failed.filter((name) => !expected.includes(name)) : []);
  const isHidden = (stage = '') => !tolerated.has(stage);
  const hiddenStages = failed.filter(isHidden);
  // Corruption is never let through, whichever stage met it.
  const errors = run.errors
    .filter((error) => isHidden(error.stage) || !CLASS_INFO[error.problem.class].excusable)
    .map((error) => error.problem);
  if (hiddenStages.length === 0 && !run.errors.some(({ stage }) => isHidden(stage))) return errors;

  const place = run.placeOf('status');
  const what = hiddenStages.length > 0 ? `${listed(hiddenStages)} failed` : 'it holds errors';
  return [problem('integrity/status', `${place.file} says ${run.status}, but ${what}`, place), ...errors];
}

function judgePartial(run: Run, { name, allowPartial }: Upstream): Problem {
  const partial = (why: string, severity?: 'warning') =>
    problem('input/partial', `The newest run of ${name} is partial${why}`, { ...run.placeOf('status'), severity });
  if (!allowPartial) return partial(', and allow-partial is not set');
  if (run.reasonCodes.length === 0) return partial(', and gives no reason code');
  const reasons = new Set(run.reasonCodes.map((code) => (CODE.test(code) ? code : 'other')));
  const failed = failedStages(run);
  return partial(`: ${listed([...reasons])}${failed.length > 0 ? ` (${listed(failed)} failed)` : ''}`, 'warning');
}

function failedStages({ stages }: Run): string[] {
  return stages.filter(({ result }) => result === 'failed').map(({ name }) => name);
}
