import fs from 'node:fs';
import path from 'node:path';
import { nameFromBytes } from '../sources/names.js';
import { detached } from '../util/text.js';
import { Git, HistoryUnavailable, linesOf, pathspecs } from './git.js';
import { ObjectStore, type HistoryOptions } from './object-store.js';

interface TreeEntry {
  type: 'file' | 'link' | 'submodule';
  id: string;
}

export type Tree = ReadonlyMap<string, TreeEntry>;

const ENTRY_TYPES: Record<string, TreeEntry['type']> = { '120000': 'link', '160000': 'submodule' };

/** A git repository as of its HEAD, read only. */
export class Repository {
  private headTree?: Promise<Tree>;
  private headParents?: Promise<string[]>;
  private readonly byType = new Map<TreeEntry['type'], string[]>();

  private constructor(
    /** Runs in the working tree. */
    readonly git: Git,
    readonly head: string,
    readonly store: ObjectStore,
    private readonly visibleParents: string[],
  ) {}

  /** Throws HistoryUnavailable, naming the cause, if `root` has no history. */
  static async open(root: string, options: HistoryOptions): Promise<Repository> {
    if (!fs.existsSync(path.join(root, '.git'))) {
      throw new HistoryUnavailable(
        'this is not a git repository (is the working directory inside the checkout? Without git 2.18 or later, actions/checkout downloads the files alone)',
      );
    }
    const git = new Git(root, options.env, {
      // Git does not look for a repository that is named. So it neither passes over a broken `.git` for the one around
      // it, nor refuses one that another user owns, as in a container. Before 2.38, `-c safe.directory` is ignored.
      GIT_DIR: path.join(root, '.git'),
      GIT_WORK_TREE: root,
      // Older versions ignore GIT_NO_LAZY_FETCH, and would fetch what a partial clone lacks into it.
      GIT_ALLOW_PROTOCOL: 'none',
    });
    const paths = ['--git-path', 'objects', '--git-path', 'shallow'];
    const answer = await git.text(['rev-parse', ...paths, '--revs-only', 'HEAD', 'HEAD^@']);
    const [objects = '', shallow = '', head, ...parents] = linesOf(answer);
    if (!head) throw new NoCommits('the repository has no commit yet');
    const layout = { head, objects: path.resolve(root, objects), shallow: path.resolve(root, shallow) };
    return new Repository(git, head, await ObjectStore.open(git, layout, options), parents);
  }

  /** Every path at HEAD. A sparse checkout has them all here, if not on disk. */
  tree(): Promise<Tree> {
    return (this.headTree ??= listTree(this.git, this.head, ['']));
  }

  async pathsOf(type: 'link' | 'submodule'): Promise<string[]> {
    const tree = await this.tree();
    if (!this.byType.has(type)) {
      const paths: string[] = [];
      for (const [path, entry] of tree) if (entry.type === type) paths.push(path);
      this.byType.set(type, paths);
    }
    return this.byType.get(type) ?? [];
  }

  /** How many commits came after this one. */
  async commitsSince(commit: string): Promise<number> {
    if (commit === this.head) return 0;
    return Number(await this.store.view.reader.text(['rev-list', '--count', `${commit}..${this.head}`, '--']));
  }

  /** Where a shallow clone hides them, they are read from the commit itself. */
  parentsOfHead(): Promise<string[]> {
    if (this.visibleParents.length > 0) return Promise.resolve(this.visibleParents);
    this.headParents ??= this.git.text(['cat-file', 'commit', this.head]).then((commit) => {
      const header = commit.slice(0, commit.indexOf('\nauthor '));
      return [...header.matchAll(/^parent (\w+)$/gm)].map(([, id = '']) => id);
    });
    return this.headParents;
  }

  async close(): Promise<void> {
    this.store.close();
    await Promise.allSettled([this.headTree]);
  }
}

/** A repository before its first commit: there is nothing to be out of reach. */
export class NoCommits extends HistoryUnavailable {}

export async function listTree(git: Git, commit: string, paths: Iterable<string>): Promise<Tree> {
  const tree = new Map<string, TreeEntry>();
  await git.eachField(
    ['ls-tree', '-r', '-z', '--full-tree', commit, '--', ...pathspecs(paths)],
    { encoding: 'latin1' },
    (entry) => {
      const tab = entry.indexOf('\t');
      const id = detached(entry.slice(entry.lastIndexOf(' ', tab) + 1, tab));
      tree.set(detached(nameFromBytes(entry.slice(tab + 1))), { type: ENTRY_TYPES[entry.slice(0, 6)] ?? 'file', id });
    },
  );
  return tree;
}
