import { problem, type Place, type Problem } from '../../findings/problem.js';
import type { Equation, Upstream } from '../../policy/policy.js';
import type { Run, WrittenCounters } from '../../upstreams/run.js';
import { listed } from '../../util/text.js';

const FATES = ['processed', 'skipped', 'failed', 'filtered', 'deduplicated'];
/** Sums of fractions are not exact. */
const TOLERANCE = 1e-9;

/** Whatever was seen has exactly one fate, in the run and in each stage, and the policy's own sums hold. */
export function judgeCounters({ counters = {}, stages, placeOf }: Run, { name, reconcile }: Upstream): Problem[] {
  const whose = `the newest run of ${name}`;
  return [
    ...[...seenEquations(counters), ...reconcile].flatMap((sum) =>
      solve(sum, counters, whose, () => placeOf('counters')),
    ),
    ...stages.flatMap(({ name: stage, counters: own = {}, place }) =>
      seenEquations(own).flatMap((sum) => solve(sum, own, `the stage ${stage}`, place)),
    ),
  ];
}

function seenEquations(counters: WrittenCounters): Equation[] {
  const isGiven = (name: string) => typeof counters[name] === 'number';
  return Object.keys(counters)
    .filter((name) => name.endsWith('_seen') && isGiven(name) && isGiven(name.replace(/seen$/, 'processed')))
    .map((name) => ({ left: [name], right: FATES.map((fate) => name.replace(/seen$/, fate)).filter(isGiven) }));
}

function solve({ left, right }: Equation, counters: WrittenCounters, whose: string, place: () => Place): Problem[] {
  const valueOf = (term: string) => (/^\d+$/.test(term) ? Number(term) : counters[term]);
  const terms = [...left, ...right];
  const absent = terms.filter((term) => typeof valueOf(term) !== 'number');
  if (absent.length > 0) {
    const message = `The counters of ${whose} lack ${listed(absent)}, which reconcile needs`;
    return [problem('field/missing', message, place())];
  }

  const sum = (side: string[]) => side.reduce((total, term) => total + Number(valueOf(term)), 0);
  if (Math.abs(sum(left) - sum(right)) < TOLERANCE) return [];
  const describe = (side: string[]) => `${side.join(' + ')} is ${sum(side)}`;
  const details = { declared_counts: Object.fromEntries(terms.map((term) => [term, valueOf(term)])) };
  const message = `The counters of ${whose} do not add up: ${describe(left)}, but ${describe(right)}`;
  return [problem('closure/counters', message, { ...place(), details })];
}
