import type { Change } from '../git/diffs.js';
import { NoCommits, type Repository } from '../git/repository.js';
import { causeOf } from '../git/unavailable.js';
import { uncommittedChanges } from '../git/working-tree.js';
import type { Facet } from '../policy/policy.js';
import type { Plan } from '../profile/profile.js';
import type { Checkout } from '../sources/checkout.js';
import { isWithin } from '../sources/pattern.js';
import { byText } from '../util/text.js';
import { reachInto, scopeOf, type FacetScope } from './facet-scope.js';
import { plansFor } from './plan.js';

/** The share of a facet that lies in one repository: the checkout's own, or a submodule. */
export interface FacetPart {
  repository: Repository;
  /** The submodule's folder and a slash, or nothing. */
  prefix: string;
  /** Files and folders of the repository that hold all of it. */
  roots: string[];
  matches: (path: string) => boolean;
  /** What is measured about each version of a file. */
  planOf: (path: string) => Plan;
  /** At HEAD or in the working tree, in order. */
  files: FacetFile[];
  /** How the working tree differs from HEAD, with the deletions elsewhere that make a new file a move. */
  changes: Change[];
}

export interface FacetFile {
  /** From the checkout's root. */
  file: string;
  /** From its own repository's root. */
  path: string;
  isCommitted: boolean;
  /** What the working tree has, or HEAD where the file is not checked out. Unset if it is deleted, or new and unreadable. */
  blob?: string;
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
    await addWorkingTree(repository, own, checkout);
  }
  return found;
}

async function partsOf(facet: Facet, scope: FacetScope, repository: Repository, prefix: string): Promise<FacetPart[]> {
  const bases = scope.patterns.map(({ base }) => base);
  const roots = bases.flatMap((base) => {
    if (base.startsWith(prefix)) return [base.slice(prefix.length)];
    return isWithin(prefix.slice(0, -1), base) ? [''] : [];
  });
  const matches = (path: string) => scope.matches(prefix + path);
  const own = await committedPart({ repository, prefix, roots, matches, planOf: plansFor(facet) });
  const submodules = [...(await repository.tree())].flatMap(([path, { type }]) => (type === 'submodule' ? path : []));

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
  own.roots = roots.filter((root) => !submodules.some((folder) => isWithin(root, folder)));
  return parts.filter((part) => part.roots.length > 0);
}

/** Some files of a repository, as HEAD has them. */
export async function committedPart(scope: Omit<FacetPart, 'files' | 'changes'>): Promise<FacetPart> {
  const files: FacetFile[] = [];
  for (const [path, { type, id }] of await scope.repository.tree())
    if (type === 'file' && scope.matches(path))
      files.push({ file: scope.prefix + path, path, isCommitted: true, blob: id });
  return { ...scope, files, changes: [] };
}

export async function addWorkingTree(repository: Repository, parts: FacetPart[], checkout: Checkout): Promise<void> {
  const roots = parts.flatMap((part) => part.roots);
  const [diff, tree] = await Promise.all([uncommittedChanges(repository, roots), repository.tree()]);
  for (const part of parts) {
    const { files, prefix, matches } = part;
    const own = [...diff.values()].filter(({ path }) => matches(path));
    // A file that cannot be read is there, and brings nothing new.
    part.changes = own.filter(({ unreadable }) => !unreadable);
    for (const file of files) if (diff.has(file.path)) file.blob = diff.get(file.path)?.after;

    const added = own.filter(({ before }) => !before);
    if (added.length === 0) continue;
    for (const { path, after } of added) files.push({ file: prefix + path, path, isCommitted: false, blob: after });
    files.sort((a, b) => byText(a.path, b.path));
    const blobs = new Set(added.map(({ after }) => after));
    for (const [path, { id }] of tree)
      if (blobs.has(id) && !matches(path) && !checkout.files.kindOf(prefix + path))
        part.changes.push({ path, before: id });
  }
}

export function isDeleted({ isCommitted, blob }: FacetFile): boolean {
  return isCommitted && blob === undefined;
}
