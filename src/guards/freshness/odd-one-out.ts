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
  const mine = fieldsOf(own);
  // One other file is enough to clear nearly all.
  if (areAlike(mine, fieldsOf(first)) || mine.length === 0) return false;
  const theirs = others.map(fieldsOf).filter(({ length }) => length > 0);
  const alike = theirs.filter((one, at) => areAlike(one, theirs[at + 1] ?? []));
  return alike.length * 2 > theirs.length && !theirs.some((one) => areAlike(mine, one));
}

/** Half of the shorter list will do, since an item may lack many of the usual fields. */
function areAlike(fields: string[], others: string[]): boolean {
  const known = new Set(fields);
  const shared = others.filter((one) => known.has(one)).length;
  return shared > 0 && shared * 2 >= Math.min(fields.length, others.length);
}
