import { problem, type Problem } from '../../findings/problem.js';
import { listed } from '../../findings/wording.js';
import type { Equation, Upstream } from '../../policy/policy.js';
import type { Run } from '../run.js';

type Counters = Run['counters'][number];

const FATES = ['processed', 'skipped', 'failed', 'filtered', 'deduplicated'];

/** Whatever was seen has exactly one fate, and the policy's own sums hold. */
export function judgeCounters(run: Run, { reconcile }: Upstream): Problem[] {
  const [own = { values: {}, place: run.placeOf() }] = run.counters;
  const builtIn = run.counters.flatMap((counters) =>
    seenEquations(counters).flatMap((equation) => solve(equation, counters)),
  );
  return [...builtIn, ...reconcile.flatMap((equation) => solve(equation, own))];
}

function seenEquations({ values }: Counters): Equation[] {
  const isGiven = (name: string) => typeof values[name] === 'number';
  return Object.keys(values)
    .filter((name) => name.endsWith('_seen') && isGiven(name) && isGiven(name.replace(/seen$/, 'processed')))
    .map((name) => ({ left: [name], right: FATES.map((fate) => name.replace(/seen$/, fate)).filter(isGiven) }));
}

function solve({ left, right }: Equation, { values, place, stage }: Counters): Problem[] {
  const valueOf = (term: string) => (/^\d+$/.test(term) ? Number(term) : values[term]);
  const terms = [...left, ...right];
  const absent = terms.filter((term) => typeof valueOf(term) !== 'number');
  if (absent.length > 0)
    return [problem('field/missing', `${place.file} has no counter ${listed(absent)}, which reconcile needs`, place)];

  const sum = (side: string[]) => side.reduce((total, term) => total + (valueOf(term) ?? 0), 0);
  if (Math.abs(sum(left) - sum(right)) < 1e-9) return [];
  const describe = (side: string[]) => `${side.join(' + ')} is ${sum(side)}`;
  const details = { declared_counts: Object.fromEntries(terms.map((term) => [term, valueOf(term)])) };
  const whose = stage === undefined ? place.file : `the stage ${stage} in ${place.file}`;
  return [
    problem('closure/counters', `The counters of ${whose} do not add up: ${describe(left)}, but ${describe(right)}`, {
      ...place,
      details,
    }),
  ];
}
