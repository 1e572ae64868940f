import { problem, type Problem } from '../../findings/problem.js';
import { CommitLog } from '../../git/commit-log.js';
import type { Commit } from '../../git/page.js';
import type { Repository } from '../../git/repository.js';
import { uncommittedChanges } from '../../git/working-tree.js';
import { isWithin } from '../../sources/pattern.js';
import { byText } from '../../util/text.js';

/**
 * The files in a generation's folder that are no longer what was first committed. Hashes cannot show that, since
 * whoever edits a file can edit generation.json and current.json with it.
 */
export async function findEdits(repository: Repository, folder: string): Promise<Problem[]> {
  const committed = [...(await repository.tree())].filter(
    ([file, { type }]) => type === 'file' && isWithin(file, folder),
  );
  if (committed.length === 0) return [];

  const first = new Map<string, string>();
  const unborn = new Set(committed.map(([file]) => file));
  const log = new CommitLog(repository, [folder]);
  for (let id: string | undefined = repository.head; id !== undefined;) {
    // Once every file's birth is seen, history is read on only as far as it is at hand.
    if (unborn.size === 0 && (await log.peek(id)).isBoundary) break;
    const { diff, parents }: Commit = await log.commit(id);
    id = parents[0]?.id;
    for (const { path, before, after } of diff.values()) {
      if (before || !after) continue;
      first.set(path, after);
      unborn.delete(path);
    }
  }

  const uncommitted = await uncommittedChanges(repository, [folder]);
  const present = new Map(
    committed.map(([file, { id }]) => [file, uncommitted.has(file) ? uncommitted.get(file)?.after : id]),
  );
  return [...first]
    .filter(([file, blob]) => present.get(file) !== blob)
    .map(([file]) => file)
    .sort(byText)
    .map((file) => problem('publish/edited', `${file} changed after it was first committed`, { file, line: 1 }));
}
