import { problem, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import type { Run, WrittenCounters } from '../../upstreams/run.js';
import { totals } from '../../util/collections.js';
import { formatNumber } from '../../util/text.js';

const REMEDY = 'Find what moved the counter, fix the producer, and run it again.';

/** `max-failed` and `limits`. A run that broke off is told as that, not as all the counters that it fell short of. */
export function judgeBounds(run: Run, { name, maxFailed = Infinity, limits }: Upstream): Problem[] {
  if (run.status === 'error' || !run.isComplete) return [];
  const ofStages = totals(run.stages.flatMap(({ counters }) => numbersIn(counters)));
  const counters = new Map([...Object.entries(ofStages), ...numbersIn(run.counters)]);
  const extra = (counter: string) => ({
    ...run.placeOf('counters', counter),
    remedy: REMEDY,
    details: { declared_counts: { [counter]: counters.get(counter) ?? null } },
  });
  const stating = (counter: string, value: number) =>
    `In the newest run of ${name}, ${counter} is ${formatNumber(value)}`;
  const failures = [...counters].filter(([counter, value]) => /(^|_)failed$/.test(counter) && value > maxFailed);
  return [
    ...failures.map(([counter, value]) =>
      problem(
        'closure/too-many-failed',
        `${stating(counter, value)}; max-failed is ${formatNumber(maxFailed)}`,
        extra(counter),
      ),
    ),
    ...[...limits].flatMap(([counter, { min = -Infinity, max = Infinity }]) => {
      const value = counters.get(counter);
      if (value !== undefined && value >= min && value <= max) return [];
      const message =
        value === undefined
          ? `The newest run of ${name} has no counter named ${counter}, which limits needs`
          : `${stating(counter, value)}; the ${value < min ? `minimum is ${formatNumber(min)}` : `maximum is ${formatNumber(max)}`}`;
      return problem('integrity/limit', message, extra(counter));
    }),
  ];
}

function numbersIn(counters: WrittenCounters = {}): [string, number][] {
  return Object.entries(counters).filter((entry): entry is [string, number] => typeof entry[1] === 'number');
}
