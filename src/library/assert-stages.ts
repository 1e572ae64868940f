import { types } from 'node:util';
import { completeDetails } from '../findings/details.js';
import { domainError } from '../findings/domain-error.js';
import { UsageError } from '../findings/usage-error.js';
import { namesInTable } from '../guards/stages/table-names.js';
import { listed } from '../util/text.js';

/**
 * Throws a StoplineError of the kind `stage/missing` unless every expected stage is in the table. Call it before the
 * first stage runs, and write `expected` out: a list that is derived from the table shrinks with it, and proves
 * nothing.
 *
 * @param declared Names, objects with a `name`, or a map by name.
 */
export function assertStages(
  expected: readonly string[],
  declared: Iterable<string | { name: string }> | ReadonlyMap<string, unknown> | Record<string, unknown>,
): void {
  if (expected.length === 0) throw new UsageError('assertStages needs at least one expected stage.');
  if (expected === declared)
    throw new UsageError('assertStages was given one list twice. Write the expected stages out.');
  const names = namesInTable(asTable(declared)) ?? [];
  const missing = expected.filter((name) => !names.includes(name));
  if (missing.length === 0) return;
  const [noun, verb] = missing.length > 1 ? ['stages', 'are'] : ['stage', 'is'];
  const message = `The expected ${noun} ${listed(missing, Infinity)} ${verb} not declared`;
  throw domainError('stage', 'missing', message, {
    details: completeDetails({ class: 'INPUT_MISSING', message, details: { missing } }, missing.join(', ')),
  });
}

/** What a table in code would be in a file: a list or an object. */
function asTable(declared: Iterable<unknown> | Record<string, unknown>): unknown {
  if (types.isMap(declared)) return [...declared.keys()];
  return Symbol.iterator in declared ? [...declared] : declared;
}
