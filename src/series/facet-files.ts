import { problem, type Problem } from '../findings/problem.js';
import type { Change } from '../git/diffs.js';
import type { Repositories } from '../git/repositories.js';
import { NoCommits, type Repository } from '../git/repository.js';
import { causeOf } from '../git/unavailable.js';
import { ignoredFiles, uncommittedChanges } from '../git/working-tree.js';
import type { Facet } from '../policy/policy.js';
import type { Plan } from '../profile/profile.js';
import type { Checkout } from '../sources/checkout.js';
import { groupBy } from '../util/collections.js';
import { byText, listed } from '../util/text.js';
import { scopeOf, type FacetScope } from './facet-scope.js';
import { plansFor } from './plan.js';

/** The share of a facet that lies in one repository: the checkout's own, or one inside it. */
export interface FacetPart {
  repository: Repository;
  /** The repository's folder and a slash, or nothing for the checkout's own. */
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
  | {
      facet: Facet;
      scope: FacetScope;
      parts: FacetPart[];
      /** The files on disk that git ignores, for those of its paths that match no other. */
      ignored: string[];
      unavailable?: undefined;
    }
  | { facet: Facet; unavailable: string; isUnborn: boolean };

/** Finds the files of every facet, asking each repository once how its working tree differs. */
export async function findFacetFiles(facets: Facet[], repositories: Repositories): Promise<FacetFiles[]> {
  const { checkout } = repositories;
  const found: FacetFiles[] = [];
  for (const facet of facets) {
    try {
      const scope = await scopeOf(facet, repositories);
      found.push({ facet, scope, parts: await partsOf(facet, scope, checkout), ignored: [] });
    } catch (error) {
      found.push({ facet, unavailable: causeOf(error), isUnborn: error instanceof NoCommits });
    }
  }
  for (const own of groupBy(partsIn(found), ({ repository }) => repository))
    await addWorkingTree(own[0].repository, own, checkout);
  for (const entry of found)
    if (entry.unavailable === undefined) entry.ignored = await ignoredIn(entry.scope, entry.parts);
  return found;
}

export function partsIn(facets: FacetFiles[]): FacetPart[] {
  return facets.flatMap((found) => (found.unavailable === undefined ? found.parts : []));
}

async function partsOf(facet: Facet, scope: FacetScope, checkout: Checkout): Promise<FacetPart[]> {
  for (const [{ name, failure }, ...below] of scope.reached) {
    // A workspace may be no more than a folder of checkouts.
    const isBare = failure instanceof NoCommits || !checkout.isRepository(checkout.repositoryAround(name));
    if (failure && !(isBare && below.length > 0)) throw failure;
  }

  const holders = scope.reached.flat().flatMap(({ holder }) => holder ?? []);
  const parts: FacetPart[] = [];
  for (const own of groupBy(holders, ({ repository }) => repository)) {
    const [{ repository, prefix }] = own;
    const inner = [...new Set(holders.map((other) => other.prefix))].filter((other) => other.length > prefix.length);
    const matches = (path: string) => {
      const file = prefix + path;
      return scope.matches(file) && !inner.some((folder) => file.startsWith(folder));
    };
    const roots = own.map(({ path }) => path);
    parts.push(await committedPart({ repository, prefix, roots, matches, planOf: plansFor(facet) }));
  }

  // A broad pattern need not mean a submodule that nobody checks out, such as a site's theme. Leaving it out can only
  // make a facet older, but under `each` it would hide files.
  const failure = scope.reached.flatMap(([, ...below]) => below).find((inner) => inner.failure)?.failure;
  if (failure && (facet.each || parts.every(({ files }) => files.length === 0))) throw failure;
  return parts;
}

async function ignoredIn({ demands }: FacetScope, parts: FacetPart[]): Promise<string[]> {
  const unmet = demands.filter(({ matches }) => !parts.some(({ files }) => files.some(({ file }) => matches(file))));
  if (unmet.length === 0) return [];
  const ignored = parts.map(async ({ repository, prefix, roots }) =>
    (await ignoredFiles(repository, roots)).map((path) => prefix + path),
  );
  return (await Promise.all(ignored)).flat().filter((file) => unmet.some(({ matches }) => matches(file)));
}

export function ignoredProblem(kind: 'freshness/missing' | 'input/missing', facet: Facet, ignored: string[]): Problem {
  return problem(kind, `Git ignores ${listed(ignored, 3)}, so it has no history to measure ${facet.name} by`, {
    ...facet.placeOf(),
    remedy: 'Take the data out of .gitignore and commit it. "git check-ignore -v FILE" shows the line that ignores it.',
    details: { expected_path: facet.paths.join(', ') },
  });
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

/** The policy's own facets may leave nothing of a folder, and that is no fault. */
export function isEmptyRemainder(found: FacetFiles): boolean {
  return found.facet.isRemainder === true && partsIn([found]).every(({ files }) => files.every(isDeleted));
}
