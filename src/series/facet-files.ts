import type { Change } from '../git/diffs.js';
import { NoCommits, type Repository } from '../git/repository.js';
import { causeOf } from '../git/unavailable.js';
import { uncommittedChanges } from '../git/working-tree.js';
import type { Facet } from '../policy/policy.js';
import type { Checkout } from '../sources/checkout.js';
import { isWithin } from '../sources/pattern.js';
import { byText } from '../util/text.js';
import { reachInto, scopeOf, type FacetScope } from './facet-scope.js';
import { changesIn, type Selection } from './selection.js';

/** The share of a facet that lies in one repository: the checkout's own, or a submodule. */
export interface FacetPart {
  repository: Repository;
  /** The submodule's folder and a slash, or nothing. */
  prefix: string;
  selection: Selection;
  /** At HEAD or in the working tree, in order. */
  files: FacetFile[];
}

export interface FacetFile {
  /** From the checkout's root. */
  file: string;
  /** From its own repository's root. */
  path: string;
  isCommitted: boolean;
  uncommitted?: Change;
}

export type FacetFiles =
  | { facet: Facet; scope: FacetScope; parts: FacetPart[]; unavailable?: undefined }
  | { facet: Facet; unavailable: string; isUnborn: boolean };

/** Finds the files of every facet, asking each repository once how its working tree differs. */
export async function findFacetFiles(
  facets: Facet[],
  checkout: Checkout,
  open: () => Promise<Repository>,
): Promise<FacetFiles[]> {
  const found: FacetFiles[] = [];
  for (const facet of facets) {
    try {
      const repository = await open();
      const scope = await scopeOf(facet, checkout, repository);
      found.push({ facet, scope, parts: await partsOf(facet, scope, repository, '') });
    } catch (error) {
      found.push({ facet, unavailable: causeOf(error), isUnborn: error instanceof NoCommits });
    }
  }
  const parts = found.flatMap((entry) => (entry.unavailable === undefined ? entry.parts : []));
  for (const repository of new Set(parts.map((part) => part.repository))) {
    const own = parts.filter((part) => part.repository === repository);
    await addWorkingTree(repository, own);
  }
  return found;
}

async function partsOf(facet: Facet, scope: FacetScope, repository: Repository, prefix: string): Promise<FacetPart[]> {
  const bases = scope.patterns.map(({ base }) => base);
  const roots = bases.flatMap((base) => {
    if (base.startsWith(prefix)) return [base.slice(prefix.length)];
    return isWithin(prefix.slice(0, -1), base) ? [''] : [];
  });
  const selection = { roots, matches: (path: string) => scope.matches(prefix + path), isListed: false };
  const own: FacetPart = { repository, prefix, selection, files: [] };
  const submodules: string[] = [];
  for (const [path, { type }] of await repository.tree()) {
    if (type === 'submodule') submodules.push(path);
    else if (type === 'file' && selection.matches(path))
      own.files.push({ file: prefix + path, path, isCommitted: true });
  }

  const parts = [own];
  for (const folder of submodules.filter((path) => !scope.excludes(prefix + path))) {
    const reach = reachInto(scope.patterns, prefix + folder);
    try {
      if (reach)
        parts.push(...(await partsOf(facet, scope, await repository.submodule(folder), `${prefix}${folder}/`)));
    } catch (error) {
      // A broad pattern need not mean a submodule that nobody checks out, such as a site's theme. Leaving it out can
      // only make a facet older, but under `each` it would hide files.
      if (reach === 'named' || facet.each || own.files.length === 0) throw error;
      causeOf(error);
    }
  }
  // Git refuses a path inside a submodule.
  own.selection.roots = roots.filter((root) => !submodules.some((folder) => isWithin(root, folder)));
  return parts.filter((part) => part.selection.roots.length > 0);
}

async function addWorkingTree(repository: Repository, parts: FacetPart[]): Promise<void> {
  const roots = parts.flatMap(({ selection }) => selection.roots);
  const diff = await uncommittedChanges(repository, roots);
  for (const { files, prefix, selection } of parts) {
    for (const file of files) file.uncommitted = diff.get(file.path);
    for (const change of changesIn(diff, selection)) {
      if (!change.before)
        files.push({ file: prefix + change.path, path: change.path, isCommitted: false, uncommitted: change });
    }
    files.sort((a, b) => byText(a.path, b.path));
  }
}

export function isDeleted({ uncommitted }: FacetFile): boolean {
  return uncommitted !== undefined && uncommitted.after === undefined;
}
