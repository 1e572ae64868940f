import type { Facet } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { Essence } from './essence.js';
import { isDeleted, type FacetFile, type FacetFiles, type FacetPart } from './facet-files.js';
import type { Target } from './search.js';
import { listedPaths } from './selection.js';

/** What gets an age of its own: a facet, or one file of a facet with `each`. */
export interface Unit {
  name: string;
  facet: Facet;
  pieces: Piece[];
  /** The paths of the facet that match no file. */
  unmatched: string[];
  /** Whether files that match them are in the working tree. */
  awaitsCommit: boolean;
  /** Why git cannot be asked. */
  unavailable?: string;
}

/** The share of a unit that lies in one repository. */
export interface Piece extends Target {
  part: FacetPart;
  files: FacetFile[];
}

/** @param countsUncommitted Whether the working tree decides which files exist, or HEAD does. */
export function unitsOf(found: FacetFiles, checkout: Checkout, countsUncommitted: boolean): Unit[] {
  const { facet } = found;
  const whole: Unit = { name: facet.name, facet, pieces: [], unmatched: [], awaitsCommit: false };
  if (found.unavailable !== undefined) {
    return [found.isUnborn ? { ...whole, unmatched: facet.paths } : { ...whole, unavailable: found.unavailable }];
  }

  const exists = (file: FacetFile) => (countsUncommitted ? !isDeleted(file) : file.isCommitted);
  const files = found.parts.flatMap((part) => part.files);
  const unmet = found.scope.demands.filter(({ matches }) => !files.some((file) => exists(file) && matches(file.file)));
  const lacking: Unit = {
    ...whole,
    unmatched: [...new Set(unmet.map(({ text }) => text))],
    awaitsCommit: unmet.some(({ matches }) => files.some((file) => !file.isCommitted && matches(file.file))),
  };
  const pieces = found.parts.map((part) => {
    const essence = facet.ignoreFields.length > 0 ? new Essence(part.repository, facet.ignoreFields) : undefined;
    return { part, files: part.files, selection: part.selection, essence };
  });
  if (!facet.each) return [unmet.length > 0 ? lacking : { ...whole, pieces }];

  const singles = pieces.flatMap((piece) =>
    piece.files.filter(exists).map((file) => ({
      ...whole,
      name: `${facet.name}:${checkout.relative(found.scope.nameOf(file.file))}`,
      pieces: [{ ...piece, files: [file], selection: listedPaths([file.path]) }],
    })),
  );
  return unmet.length > 0 ? [lacking, ...singles] : singles;
}
