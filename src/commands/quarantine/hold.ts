import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { HeldFile } from '../../findings/report.js';
import { HistoryUnavailable } from '../../git/git.js';
import type { Repository } from '../../git/repository.js';
import { uncommittedChanges } from '../../git/working-tree.js';
import type { FacetPart } from '../../series/facet-files.js';
import { isEmpty } from '../../series/version.js';
import { errorCode, isSystemError } from '../../sources/folder.js';
import { groupBy } from '../../util/collections.js';
import { listed } from '../../util/text.js';
import { makeFolder, writeDetails } from '../write-file.js';
import type { Changed, Located } from './changes.js';
import { Obstacle, refuseLinks, type QuarantineFolder } from './folder.js';
import { stage, stagedIn, unstage, withCheckedOut, type Staged } from './staging.js';

/** Takes versions out of the working tree and the index, each only once its copy is safe. */
export class Hold {
  /** The files that are as they were committed again. */
  readonly held = new Map<string, HeldFile>();
  /** What could not be done. With any of these, a commit is not safe. */
  readonly failures: Problem[] = [];
  readonly notices: Problem[] = [];

  constructor(readonly folder: QuarantineFolder) {}

  /** Copies the files, and puts back what was committed. A file that fails is left as it is. */
  async putBack(files: Changed[]): Promise<void> {
    const committable = await this.folder.committableAmong(files.map(({ file }) => file));
    for (const own of groupBy(files, ({ repository }) => repository)) {
      const [{ repository }] = own;
      await this.attempt(own, async () => {
        const copied: Copied[] = [];
        for (const one of own) {
          await this.attempt([one], async () => {
            if (committable.has(one.file)) throw new Obstacle('git would commit its copy');
            copied.push(await this.copy(one));
          });
        }
        if (copied.length === 0) return;
        await unstage(repository, await this.keepStaged(repository, copied));
        const committed = copied.filter(({ isCommitted }) => isCommitted);
        await withCheckedOut(repository, pathsOf(committed), async (locationOf) => {
          for (const one of copied) await this.attempt([one], () => this.replace(one, locationOf(one.path)));
        });
      });
    }
  }

  /** Only the working tree was checked. So where the index has a third version of a file, that one is set aside. */
  async stageWhatWasChecked(parts: FacetPart[]): Promise<void> {
    for (const own of groupBy(parts, ({ repository }) => repository)) {
      const [{ repository, prefix }] = own;
      const checked = new Map(own.flatMap(({ files }) => files.map(({ path: name, blob }) => [name, blob])));
      const staged = await stagedIn(
        repository,
        own.flatMap(({ roots }) => roots),
      );
      const others = [...staged]
        .filter(([name, { blob }]) => blob && blob !== checked.get(name) && own.some(({ matches }) => matches(name)))
        .map(([name]) => ({ file: prefix + name, path: name, repository }));
      if (others.length === 0) continue;
      await this.attempt(others, async () => {
        await this.keepStaged(repository, others);
        await stage(repository, pathsOf(others));
      });
    }
  }

  private async copy(one: Changed): Promise<Copied> {
    refuseLinks(one.repository.git.folder, one.path);
    const stats = fs.lstatSync(locationOf(one), { throwIfNoEntry: false });
    if (!stats && !one.isDeleted) throw new Obstacle('it cannot be found by that name');
    if (stats && !stats.isFile()) throw new Obstacle('something other than a file has its name');
    return { ...one, stats, copy: stats ? await this.folder.keep(one.file, locationOf(one)) : null };
  }

  /** Copies the staged versions that the working tree does not have. Gives all that is staged of these files. */
  private async keepStaged(repository: Repository, files: Located[]): Promise<[string, Staged][]> {
    const all = await stagedIn(repository, pathsOf(files));
    const staged = files.flatMap((one) => {
      const entry = all.get(one.path);
      return entry ? { ...one, ...entry } : [];
    });
    if (staged.length === 0) return [];
    const onDisk = await uncommittedChanges(repository, pathsOf(staged));
    const lone = staged.filter(
      ({ path: name, blob }) => blob && blob !== onDisk.get(name)?.after && !isEmpty({ path: name, blob }),
    );
    if ((await this.folder.committableAmong(lone.map(({ file }) => file))).size > 0)
      throw new Obstacle('git would commit its copy');
    await withCheckedOut(repository, pathsOf(lone), async (stagedAt) => {
      for (const { file, path: name } of lone) {
        const copy = path.join(this.folder.root, await this.folder.keep(file, stagedAt(name)));
        const message = `The staged version of ${file} was not the one that was checked, so it was moved to ${copy}`;
        this.notices.push(problem('input/quarantined', message, { remedy: 'Stage the files after this step.' }));
      }
    });
    return staged.map((one) => [one.path, one]);
  }

  private replace(one: Copied, committed: string): void {
    const { file, stats, copy } = one;
    const location = locationOf(one);
    const now = fs.lstatSync(location, { throwIfNoEntry: false });
    if (now?.ino !== stats?.ino || now?.size !== stats?.size || now?.mtimeMs !== stats?.mtimeMs)
      throw new Obstacle('it is still being written');
    if (one.isCommitted) {
      makeFolder(path.dirname(location));
      fs.renameSync(committed, location);
    } else fs.rmSync(location);
    this.held.set(file, { file, copy });
  }

  private async attempt(files: Located[], work: () => void | Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const isTold = error instanceof Obstacle || error instanceof HistoryUnavailable;
      if (!isTold && !isSystemError(error)) throw error;
      const { root } = this.folder;
      const names = listed(files.map(({ file }) => file));
      const message = `${names} could not be set aside in ${root}: ${isTold ? error.message : errorCode(error)}`;

      this.failures.push(problem('system/not-quarantined', message, { details: writeDetails(root) }));
    }
  }
}

interface Copied extends Changed, HeldFile {
  /** As it was before the copy was made. */
  stats?: fs.Stats;
}

function locationOf({ repository, path: name }: Located): string {
  return path.join(repository.git.folder, name);
}

function pathsOf(files: Located[]): string[] {
  return files.map(({ path: name }) => name);
}
