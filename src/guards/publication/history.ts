import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import { CommitLog } from '../../git/commit-log.js';
import type { Commit } from '../../git/page.js';
import { NoCommits, type Repository } from '../../git/repository.js';
import { causeOf, historyProblem } from '../../git/unavailable.js';
import { uncommittedChanges } from '../../git/working-tree.js';
import { isWithin } from '../../sources/pattern.js';
import { byText } from '../../util/text.js';
import type { GuardContext } from '../guard.js';
import type { Generation } from './generation.js';
import { POINTER } from './published.js';
import { findDisplaced, type PointerChange } from './reverts.js';

/**
 * What only git can show: that a generation's files are no longer what was first committed, and that an old
 * current.json is back. Hashes cannot, since whoever edits a file can edit generation.json and current.json with it.
 */
export async function judgeHistory(
  generation: Generation,
  { checkout, holderOf }: Pick<GuardContext, 'checkout' | 'holderOf'>,
): Promise<Problem[]> {
  const id = generation.value.generation_id;
  const consequence = `Whether ${id} was edited is unknown`;
  // Git knows a folder by its real path, and the policy may reach it through a link.
  const name = checkout.files.nameWithin(generation.folder.root) ?? generation.folder.label;
  if (!checkout.files.kindOf(path.posix.join(checkout.repositoryAround(name), '.git')))
    return [
      problem('input/unchecked', `${consequence}: this is not a git repository`, { remedy: 'Check it in a clone.' }),
    ];
  try {
    const { repository, prefix, path: folder } = await holderOf(name);
    const pointer = path.posix.join(folder, '../..', POINTER);
    const { edited, changes } = await readHistory(repository, folder, pointer);
    const displaced = await findDisplaced(repository, generation, { changes, generations: path.posix.dirname(folder) });
    const found = (kind: 'publish/edited' | 'publish/reverted', file: string, what: string) =>
      problem(kind, `${prefix}${file} ${what}`, { file: prefix + file, line: 1 });
    return [
      ...edited.map((file) => found('publish/edited', file, 'changed after it was first committed')),
      ...(displaced ? [found('publish/reverted', pointer, `went back from ${displaced} to ${id} with no reason`)] : []),
    ];
  } catch (error) {
    return error instanceof NoCommits ? [] : [historyProblem(consequence, causeOf(error))];
  }
}

/** The edited files in a generation's folder, and the changes to current.json since the folder was first committed. */
async function readHistory(
  repository: Repository,
  folder: string,
  pointer: string,
): Promise<{ edited: string[]; changes: PointerChange[] }> {
  const committed = [...(await repository.tree())].filter(
    ([file, { type }]) => type === 'file' && isWithin(file, folder),
  );
  if (committed.length === 0) return { edited: [], changes: [] };

  const uncommitted = await uncommittedChanges(repository, [folder, pointer]);
  const changes: PointerChange[] = [];
  const noteChange = (replaced: string | undefined, parent: string | undefined) =>
    replaced && parent && changes.push({ replaced, parent });
  noteChange(uncommitted.get(pointer)?.before, repository.head);

  let sinceAdded = 0;
  const first = new Map<string, string>();
  const notYetAdded = new Set(committed.map(([file]) => file));
  const log = new CommitLog(repository, [folder, pointer]);
  for (let id: string | undefined = repository.head; id !== undefined;) {
    // Once the commit that added each file is found, history is read on only as far as it is at hand.
    if (notYetAdded.size === 0 && (await log.peek(id)).isBoundary) break;
    const { diff, parents }: Commit = await log.commit(id);
    id = parents[0]?.id;
    noteChange(diff.get(pointer)?.before, id);
    for (const { path: file, before, after } of diff.values()) {
      if (before || !after || !isWithin(file, folder)) continue;
      first.set(file, after);
      notYetAdded.delete(file);
      sinceAdded = changes.length;
    }
  }

  const present = new Map(
    committed.map(([file, { id }]) => [file, uncommitted.has(file) ? uncommitted.get(file)?.after : id]),
  );
  const edited = [...first].filter(([file, blob]) => present.get(file) !== blob).map(([file]) => file);
  return { edited: edited.sort(byText), changes: changes.slice(0, sinceAdded) };
}
