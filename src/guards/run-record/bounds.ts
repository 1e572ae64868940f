import { problem, type Problem } from '../../findings/problem.js';
import type { Upstream } from '../../policy/policy.js';
import type { Run, WrittenCounters } from '../../upstreams/run.js';
import { totals } from '../../util/collections.js';
import { formatNumber } from '../../util/text.js';
import { limitPassed } from '../limits.js';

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
    ...[...limits].flatMap(([counter, limit]) => {
      const value = counters.get(counter);
      if (value === undefined) {
        const message = `The newest run of ${name} has no counter named ${counter}, which limits needs`;
        return problem('integrity/limit', message, extra(counter));
      }
      const passed = limitPassed(value, limit);
      return passed ? problem('integrity/limit', `${stating(counter, value)}; ${passed}`, extra(counter)) : [];
    }),
  ];
}

function numbersIn(counters: WrittenCounters = {}): [string, number][] {
  return Object.entries(counters).filter((entry): entry is [string, number] => typeof entry[1] === 'number');
}
