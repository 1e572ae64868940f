import { posix } from 'node:path';
import { readDiffs, type Diff, type Edge } from '../git/diffs.js';
import type { Commit, Page } from '../git/page.js';
import { listTree, type Repository, type Tree } from '../git/repository.js';
import { changesIn, type Selection } from './selection.js';

const EMPTY_BLOBS = [
  'e69de29bb2d1d6434b8b29ae775ad8c2e48c5391',
  '473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813',
];

export function isEmptyBlob(id: string): boolean {
  return EMPTY_BLOBS.includes(id);
}

/** For each blob, the paths that lost it. */
type Deletions = Map<string, string[]>;

/** Tells where a blob came from when it is not new: a file that was moved, or one that was copied within a facet. */
export class Origins {
  /** Every path at which a blob was seen. A copy is only possible from one of these, which spares most look-ups. */
  private readonly holders = new Map<string, Set<string>>();
  private page?: Page;
  private deletions?: Promise<Map<string, Deletions>>;
  private listing?: { key: string; tree: Promise<Tree> };

  constructor(
    private readonly repository: Repository,
    head: Tree,
  ) {
    for (const [path, { id }] of head) this.hold(id, path);
  }

  turnTo(page: Page): void {
    this.page = page;
    this.deletions = undefined;
    for (const { parents } of page.commits.values()) {
      for (const { diff } of parents) for (const { before, path } of diff.values()) if (before) this.hold(before, path);
    }
  }

  holdersOf(blob: string): readonly string[] {
    return [...(this.holders.get(blob) ?? [])];
  }

  /** Another path of the facet that held this blob in the parent. */
  async copiedFrom(blob: string, parent: Commit['parents'][number], facet: Selection): Promise<string | undefined> {
    const suspects = this.holdersOf(blob).filter(
      (path) => parent.diff.get(path)?.after !== blob && facet.matches(path),
    );
    if (suspects.length === 0) return undefined;
    const certain =
      suspects.find((path) => parent.diff.get(path)?.before === blob) ?? this.lastWritten(blob, parent.id, suspects);
    if (certain !== undefined) return certain;
    const tree = await this.treeAt(parent.id, facet);
    return suspects.find((path) => tree.get(path)?.id === blob);
  }

  /** The paths, anywhere in the repository, that lost this blob in the same commit. Among twins, the name decides. */
  async movedFrom({ path, after }: { path: string; after: string }, commit: string, parent: string): Promise<string[]> {
    this.deletions ??= this.readDeletions();
    const sources = (await this.deletions).get([commit, parent].join())?.get(after) ?? [];
    for (const source of sources) this.hold(after, source);
    const namesakes = sources.filter((source) => posix.basename(source) === posix.basename(path));
    return namesakes.length > 0 ? namesakes : sources;
  }

  /** The blobs that the facet's files had on this page, from a commit backwards. */
  versionsUpTo(commit: Commit, facet: Selection): string[] {
    return [...(this.page?.commits.values() ?? [])]
      .filter(({ time }) => time <= commit.time)
      .flatMap(({ diff }) => changesIn(diff, facet).flatMap(({ before, after }) => [after, before]))
      .filter((blob) => blob !== undefined);
  }

  treeAt(commit: string, { roots }: Selection): Promise<Tree> {
    const key = [commit, ...roots].join('\0');
    if (this.listing?.key !== key)
      this.listing = { key, tree: listTree(this.repository.store.view.reader, commit, roots) };
    return this.listing.tree;
  }

  /**
   * A frozen series copies the file that was added last. The page shows that, which spares a call to git for each copy.
   */
  private lastWritten(blob: string, start: string, suspects: string[]): string | undefined {
    const untouched = new Set(suspects);
    const commits = this.page?.commits;
    for (let commit = commits?.get(start); commit; commit = commits?.get(commit.parents[0]?.id ?? '')) {
      for (const { path, after } of commit.diff.values()) if (untouched.delete(path) && after === blob) return path;
    }
    return undefined;
  }

  /** A move from outside the page's paths shows only without them, so this asks again, once for the whole page. */
  private async readDeletions(): Promise<Map<string, Deletions>> {
    const adds = (diff: Diff) => [...diff.values()].some(({ before }) => !before);
    const edges = [...(this.page?.commits.values() ?? [])].flatMap(({ id, parents }) =>
      parents.filter(({ diff }) => adds(diff)).map((parent): Edge => [id, parent.id]),
    );
    const diffs = await readDiffs(this.repository.store.view.reader, edges, ['--diff-filter=D']);
    return new Map(edges.map((edge, index) => [edge.join(), byBlob(diffs[index])]));
  }

  private hold(blob: string, path: string): void {
    this.holders.set(blob, (this.holders.get(blob) ?? new Set<string>()).add(path));
  }
}

function byBlob(deleted?: Diff): Deletions {
  const paths: Deletions = new Map();
  for (const { before = '', path } of deleted?.values() ?? []) paths.set(before, [...(paths.get(before) ?? []), path]);
  return paths;
}
