import { patternOf } from '../../series/dated.js';
import type { FacetPast } from '../../series/facet-past.js';
import type { Version } from '../../series/version.js';

/** Whether a file has fields unlike those of all the others, which are like each other. */
export function isOddOneOut(own: Version, others: Version[], past: FacetPast): boolean {
  const [first] = others;
  if (!first || !past.part.planOf(own.path).contents) return false;
  // A number in a key is data, as where the keys are dates.
  const fieldsOf = (version: Version) =>
    (past.profileOf(version)?.contents?.lists ?? []).flatMap(({ kind, path, fields }) =>
      fields.map(({ name }) => patternOf(`${kind} ${path} ${name}`)),
    );
  const [mine, usual] = [fieldsOf(own), fieldsOf(first)];
  if (mine.length === 0 || hasHalfOf(mine, usual)) return false;
  const rest = others
    .slice(1)
    .map(fieldsOf)
    .filter(({ length }) => length > 0);
  return (
    !rest.some((one) => hasHalfOf(mine, one)) && rest.filter((one) => hasHalfOf(one, usual)).length * 2 > rest.length
  );
}

function hasHalfOf(fields: string[], others: string[]): boolean {
  const known = new Set(fields);
  return others.length > 0 && others.filter((one) => known.has(one)).length * 2 >= others.length;
}
