import type { Repository } from '../../git/repository.js';
import { doWithout } from '../../git/unavailable.js';
import { uncommittedChanges } from '../../git/working-tree.js';
import type { GuardContext } from '../../guards/guard.js';
import type { FacetPart } from '../../series/facet-files.js';
import { groupBy } from '../../util/collections.js';
import { listingsOf } from './listings.js';

/** A file, and the repository that holds it. */
export interface Located {
  /** From the checkout's root. */
  file: string;
  /** From its own repository's root. */
  path: string;
  repository: Repository;
}

/** A file that the next commit would add, change or delete. */
export interface Changed extends Located {
  isCommitted: boolean;
  isDeleted: boolean;
}

export interface ChangedInFacet extends Changed {
  part: FacetPart;
}

/** All that quarantine may touch: what has changed in the facets, and in their files' manifests. */
export interface Changes {
  ofFacets: Map<string, ChangedInFacet>;
  ofManifests: Map<string, Changed>;
  /** What must be committed with a file, or not at all. Files that are tied in the same way share one list. */
  tiesOf: (file: string) => string[][];
}

export const NO_CHANGES: Changes = { ofFacets: new Map(), ofManifests: new Map(), tiesOf: () => [] };

export async function findChanges(context: GuardContext): Promise<Changes> {
  const ofFacets: Changes['ofFacets'] = new Map();
  const ties = new Map<string, string[][]>();
  const tie = (files: string[]) => {
    for (const file of files) ties.set(file, [...(ties.get(file) ?? []), files]);
  };

  for (const found of await context.facetFiles()) {
    if (found.unavailable !== undefined) continue;
    const changed = found.parts.flatMap((part) => changedIn(part).map((one) => ({ ...one, part })));
    for (const one of changed) ofFacets.set(one.file, one);
    if (found.facet.together) tie(changed.map(({ file }) => file));
  }

  const listings = listingsOf([...ofFacets.keys()], context);
  const ofManifests = await changedAmong([...listings.keys()], context);
  for (const manifest of ofManifests.keys())
    tie([manifest, ...(listings.get(manifest) ?? []).filter((file) => ofFacets.has(file))]);
  return { ofFacets, ofManifests, tiesOf: (file) => ties.get(file) ?? [] };
}

/** These files, and all that cannot be committed without them. */
export function tiedTo(files: string[], { tiesOf }: Changes): Set<string> {
  const tied = new Set(files);
  const ties = new Set(files.flatMap(tiesOf));
  // The set grows while it is read.
  for (const tie of ties) {
    for (const file of tie) {
      tied.add(file);
      for (const more of tiesOf(file)) ties.add(more);
    }
  }
  return tied;
}

export function changedOf(files: Iterable<string>, { ofFacets, ofManifests }: Changes): Changed[] {
  return [...files].flatMap((file) => ofFacets.get(file) ?? ofManifests.get(file) ?? []);
}

function changedIn({ changes, matches, prefix, repository }: FacetPart): Changed[] {
  return changes
    .filter(({ path }) => matches(path))
    .map(({ path, before, after }) => ({
      file: prefix + path,
      path,
      repository,
      isCommitted: before !== undefined,
      isDeleted: after === undefined,
    }));
}

async function changedAmong(files: string[], { holderOf }: GuardContext): Promise<Map<string, Changed>> {
  const located: Located[] = [];
  for (const file of files) {
    // What no repository holds is not about to be committed.
    const holder = await holderOf(file).catch(doWithout);
    if (holder) located.push({ file, path: holder.path, repository: holder.repository });
  }
  const changed = new Map<string, Changed>();
  for (const own of groupBy(located, ({ repository }) => repository)) {
    const diff = await uncommittedChanges(
      own[0].repository,
      own.map(({ path }) => path),
    );
    for (const one of own) {
      const change = diff.get(one.path);
      const isDeleted = change?.after === undefined && !change?.unreadable;
      if (change) changed.set(one.file, { ...one, isCommitted: change.before !== undefined, isDeleted });
    }
  }
  return changed;
}
