import type { Facet } from '../../policy/policy.js';
import type { FacetFile, FacetFiles } from '../../series/facet-files.js';
import type { History } from '../../series/history.js';
import { HEAD, WORKING_TREE } from '../../series/version.js';
import type { Clock } from './last-change.js';

/** What gets an age of its own: a facet, or one file of a facet with `each`. */
export interface Unit {
  name: string;
  facet: Facet;
  /** The file, for one of an `each`. */
  file?: string;
  /** One for each repository that it lies in. */
  clocks: Clock[];
  /** The step at which it is judged. */
  asOf: number;
  /** The paths of the facet that match no file. */
  unmatched: string[];
  /** Whether files that match them are in the working tree. */
  awaitsCommit?: boolean;
  /** Whether the repository has no commit yet. */
  isUnborn?: boolean;
  /** The files that match them, and that git ignores. */
  ignored?: string[];
  /** Why git cannot be asked. */
  unavailable?: string;
}

/** @param countsUncommitted Whether the working tree decides which files exist, or HEAD does. */
export function unitsOf(found: FacetFiles, history: History, countsUncommitted: boolean): Unit[] {
  const { facet } = found;
  const asOf = countsUncommitted ? WORKING_TREE : HEAD;
  const whole: Unit = { name: facet.name, facet, clocks: [], asOf, unmatched: [] };
  if (found.unavailable !== undefined) {
    return [
      found.isUnborn
        ? { ...whole, unmatched: facet.paths, isUnborn: true }
        : { ...whole, unavailable: found.unavailable },
    ];
  }

  const exists = (file: FacetFile) => (countsUncommitted ? file.blob !== undefined : file.isCommitted);
  const files = found.parts.flatMap((part) => part.files);
  const unmet = found.scope.demands.filter(({ matches }) => !files.some((file) => exists(file) && matches(file.file)));
  const lacking: Unit = {
    ...whole,
    unmatched: [...new Set(unmet.map(({ text }) => text))],
    ignored: found.ignored,
    awaitsCommit: unmet.some(({ matches }) => files.some((file) => !file.isCommitted && matches(file.file))),
  };

  const pasts = found.parts.filter((part) => part.files.some(exists)).map((part) => history.of(part));
  if (!facet.each) {
    const clocks = pasts.map((past) => ({ facet, past, line: past.timeline.all, of: 'facet' as const }));
    return [unmet.length > 0 ? lacking : { ...whole, clocks }];
  }

  const singles = pasts.flatMap((past) =>
    past.part.files.filter(exists).map(({ file, path }) => ({
      ...whole,
      name: found.scope.subjectOf(file),
      file,
      clocks: [{ facet, past, line: past.timeline.seriesAt(path), of: 'file' as const }],
    })),
  );
  return unmet.length > 0 ? [lacking, ...singles] : singles;
}
