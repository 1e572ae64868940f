import { problem, type Place, type Problem } from '../../findings/problem.js';
import { UNPROCESSED } from '../../findings/run-record.js';
import type { Equation, Upstream } from '../../policy/policy.js';
import type { Run, WrittenCounters } from '../../upstreams/run.js';
import { sum } from '../../util/statistics.js';
import { listed } from '../../util/text.js';

const FATES = ['processed', ...UNPROCESSED];
/** Sums of fractions are not exact. */
const TOLERANCE = 1e-9;

/** Whatever was seen has exactly one fate, in the run and in each stage, and the policy's own sums hold. */
export function judgeCounters({ counters = {}, stages, placeOf }: Run, { name, reconcile }: Upstream): Problem[] {
  const whose = `the newest run of ${name}`;
  return [
    ...[...seenEquations(counters), ...reconcile].flatMap((equation) =>
      judgeEquation(equation, counters, whose, () => placeOf('counters')),
    ),
    ...stages.flatMap(({ name: stage, counters: own = {}, place }) =>
      seenEquations(own).flatMap((equation) => judgeEquation(equation, own, `the stage ${stage}`, place)),
    ),
  ];
}

function seenEquations(counters: WrittenCounters): Equation[] {
  const isGiven = (name: string) => typeof counters[name] === 'number';
  return Object.keys(counters)
    .filter((name) => name.endsWith('_seen') && isGiven(name) && isGiven(name.replace(/seen$/, 'processed')))
    .map((name) => ({ left: [name], right: FATES.map((fate) => name.replace(/seen$/, fate)).filter(isGiven) }));
}

function judgeEquation(
  { left, right }: Equation,
  counters: WrittenCounters,
  whose: string,
  place: () => Place,
): Problem[] {
  const valueOf = (term: string) => (/^\d+$/.test(term) ? Number(term) : counters[term]);
  const terms = [...left, ...right];
  const absent = terms.filter((term) => typeof valueOf(term) !== 'number');
  if (absent.length > 0) {
    const message = `The counters of ${whose} lack ${listed(absent)}, which reconcile needs`;
    return [problem('field/missing', message, place())];
  }

  const total = (side: string[]) => sum(side.map((term) => Number(valueOf(term))));
  if (Math.abs(total(left) - total(right)) < TOLERANCE) return [];
  const describe = (side: string[]) => `${side.join(' + ')} is ${total(side)}`;
  const details = { declared_counts: Object.fromEntries(terms.map((term) => [term, valueOf(term)])) };
  const message = `The counters of ${whose} do not add up: ${describe(left)}, but ${describe(right)}`;
  return [problem('closure/counters', message, { ...place(), details })];
}
