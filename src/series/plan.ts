import { hasFields, isPacked } from '../formats/index.js';
import type { Facet } from '../policy/policy.js';
import { layoutUnder, type Plan } from '../profile/profile.js';
import { memoised } from '../util/once.js';

export function ignoresParts({ ignoreFields, ignoreLines }: Facet): boolean {
  return ignoreFields.length + ignoreLines.length > 0;
}

/**
 * What is measured about every version of a facet's files, for all the checks that look at their past. A file has a
 * digest where other bytes may hold the same content: it is packed, or parts of it are to be ignored.
 */
export function plansFor(facet: Facet): (path: string) => Plan {
  const { records, ignoreFields: fields, ignoreLines: lines } = facet;
  const ignore = ignoresParts(facet) ? { fields, lines } : undefined;
  const at = records ? records.at : undefined;
  const contents = Boolean(records && (records.baseline !== false || records.keepShape));
  const layout = records ? layoutUnder(records) : undefined;
  const dateOrder = records ? records.dateOrder : undefined;
  // Files share these few objects, so that what follows from a plan is worked out once.
  const planWith = memoised((place: string | undefined) =>
    memoised((digest: boolean): Plan => ({ contents, layout, at: place, digest, ignore, dateOrder })),
  );
  return (path) => planWith(at && hasFields(path) ? at : undefined)(ignore !== undefined || isPacked(path));
}
