import { problem, type Problem } from '../../findings/problem.js';
import type { Publication } from '../../policy/policy.js';
import type { Checkout } from '../../sources/checkout.js';
import { formatNumber } from '../../util/text.js';
import { valueAt } from '../../util/values.js';
import { limitPassed } from '../limits.js';
import type { Generation } from './generation.js';
import { judgeGolden } from './golden.js';

/** A count or a metric by its name, alone or after its section and a dot. */
export function numberOf({ value: { counts, metrics } }: Generation, name: string): number | undefined {
  const known: Record<string, unknown> = { ...metrics, ...counts };
  const value = known[name] ?? valueAt({ counts, metrics }, `/${name.replace('.', '/')}`);
  return typeof value === 'number' ? value : undefined;
}

/**
 * What a generation must meet whatever came before it: `limits`, `golden`, and having the numbers that `drift` names.
 */
export function judgeBounds(generation: Generation, publication: Publication, checkout: Checkout): Problem[] {
  const extra = { ...generation.placeOf('metrics'), details: { manifest_path: generation.file } };
  const named = new Set([...publication.drift.keys(), ...publication.limits.keys()]);
  const absent = [...named].filter((name) => numberOf(generation, name) === undefined);
  const breaches = [...publication.limits].flatMap(([name, limit]) => {
    const value = numberOf(generation, name);
    const passed = value !== undefined && limitPassed(value, limit);
    return passed ? `${name} is ${formatNumber(value)}; ${passed}` : [];
  });
  return [
    ...absent.map((name) =>
      problem('integrity/limit', `${generation.file} has no count or metric named ${name}`, extra),
    ),
    ...breaches.map((message) => problem('integrity/limit', message, extra)),
    ...judgeGolden(generation, publication, checkout),
  ];
}
