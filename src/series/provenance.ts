import type { Change } from '../git/diffs.js';
import type { Commit } from '../git/page.js';
import { predecessorOf, type Essence } from './essence.js';
import { isEmptyBlob, type Origins } from './origins.js';
import type { Selection } from './selection.js';

/** Content is new, or one of the commit's parents held it at these paths. */
type Provenance = 'new' | { side: number; paths: string[] };

/** Decides whether one file's change brought a facet anything. The path differs from every parent. */
export async function provenanceOf(
  { path, after }: Change,
  commit: Commit,
  { selection, essence }: { selection: Selection; essence?: Essence },
  origins: Origins,
): Promise<Provenance> {
  if (!after || isEmptyBlob(after)) return { side: 0, paths: [] };

  for (const [side, parent] of commit.parents.entries()) {
    const original = await origins.copiedFrom(after, parent, selection);
    if (original !== undefined) return { side, paths: [original] };
    const isAdded = !parent.diff.get(path)?.before;
    const sources = isAdded ? await origins.movedFrom({ path, after }, commit.id, parent.id) : [];
    if (sources.length > 0) return { side, paths: sources };
  }
  if (!essence) return 'new';

  const upcoming = () => origins.versionsUpTo(commit, selection);
  for (const [side, parent] of commit.parents.entries()) {
    const before = parent.diff.get(path)?.before;
    const earlier = before
      ? { path, id: before }
      : predecessorOf(path, await origins.treeAt(parent.id, selection), selection);
    if (earlier && (await essence.isSame(path, earlier.id, after, upcoming))) return { side, paths: [earlier.path] };
  }
  return 'new';
}
