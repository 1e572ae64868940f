import path from 'node:path';
import { parseDocument } from '../../formats/documents.js';
import { readSource } from '../../formats/text-file.js';
import { listTree, type Repository } from '../../git/repository.js';
import { LIMITS } from '../../sources/limits.js';
import { parseInstant } from '../../util/iso.js';
import { valueAt } from '../../util/values.js';
import { MANIFEST, type Generation } from './generation.js';
import { isFolderName } from './published.js';

export interface PointerChange {
  /** The blob that current.json was before. */
  replaced: string;
  /** The last commit that had it. */
  parent: string;
}

/**
 * The id of a later generation that was current before this one, if there is one.
 * @param changes Newest first.
 */
export async function findDisplaced(
  repository: Repository,
  { value: { generation_id: id, supersedes }, createdAt }: Generation,
  { changes, generations }: { changes: PointerChange[]; generations: string },
): Promise<string | undefined> {
  const earlier: { id: string; parent: string }[] = [];
  for (const { replaced, parent } of changes) {
    const named = valueAt(await readJson(repository, replaced), '/generation_id');
    if (isFolderName(named)) earlier.push({ id: named, parent });
  }

  // In the order in which they first became current.
  const succession = [...new Set([...earlier.map((one) => one.id).reverse(), id])];
  if (succession.at(-1) !== id) return succession.at(-1);

  // History may not show this one as current before: a clone is shallow, or two were published in one commit.
  const previous = earlier.find((one) => one.id !== id);
  if (!previous || previous.id === supersedes) return undefined;
  const file = path.posix.join(generations, previous.id, MANIFEST);
  const tree = await listTree(await repository.store.reachCommit(previous.parent), previous.parent, [file]);
  const blob = tree.get(file)?.id;
  const manifest = blob && (await readJson(repository, blob));
  const isLater = (parseInstant(String(valueAt(manifest, '/created_at'))) ?? createdAt) > createdAt;
  return isLater || valueAt(manifest, '/supersedes') === id ? previous.id : undefined;
}

async function readJson({ store }: Repository, blob: string): Promise<unknown> {
  const { value: text } = readSource({ ...(await store.readBlob(blob)), file: MANIFEST }, LIMITS.evidenceBytes);
  return text && parseDocument(text).value?.value;
}
