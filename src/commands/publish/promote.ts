import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { ListedFile } from '../../guards/publication/files.js';
import { MANIFEST, type Generation } from '../../guards/publication/generation.js';
import { firstDifference } from '../../guards/publication/namesake.js';
import { GENERATIONS, listPublished, POINTER } from '../../guards/publication/published.js';
import { Folder } from '../../sources/folder.js';
import { formatInstant } from '../../util/time.js';
import { flush, makeFolder, TEMPORARY, writeJson } from '../write-file.js';

const COPY = `${TEMPORARY}copy-`;
const PRUNED = `${TEMPORARY}pruned-`;

export interface Candidate {
  generation: Generation;
  files: ListedFile[];
  /** The text of its generation.json, if that is not the one in the folder that its files come from. */
  manifest?: string;
  sourceSince?: number;
}

/**
 * Copies a generation under its root through a hidden name, verifies the copy, gives it its own name and makes it
 * current. Gives the file that changed while it was copied, if one did. Unless it succeeds, it leaves nothing behind.
 */
export async function promote(
  root: string,
  candidate: Candidate,
  assertLocked: () => void,
): Promise<string | undefined> {
  const { generation, files, manifest } = candidate;
  const generations = path.join(root, GENERATIONS);
  const copy = path.join(generations, `${COPY}${randomUUID()}`);
  const home = path.join(generations, generation.value.generation_id);
  try {
    const names = files.map(({ name }) => name);
    await copyFiles(generation.folder.root, copy, manifest === undefined ? [MANIFEST, ...names] : names);
    if (manifest !== undefined) {
      fs.writeFileSync(path.join(copy, MANIFEST), manifest, { flush: true });
      flush(copy);
    }
    const changed = await firstDifference(Folder.at(copy), generation, files);
    assertLocked();
    if (changed !== undefined) return changed;
    fs.renameSync(copy, home);
    try {
      flush(generations);
      writePointer(root, candidate);
    } catch (error) {
      // Left in place, it would use up its id without ever having been current.
      fs.renameSync(home, copy);
      throw error;
    }
    return undefined;
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}

/** The one rename that makes a generation current. */
export function writePointer(root: string, { generation, sourceSince }: Candidate): void {
  writeJson(path.join(root, POINTER), {
    generation_id: generation.value.generation_id,
    manifest_sha256: generation.sha256,
    source_unchanged_since: sourceSince === undefined ? undefined : formatInstant(sourceSince),
  });
}

/** Leaves the current generation and the newest others. Each goes through a hidden name, so none is seen in part. */
export function prune(
  files: Folder,
  root: string,
  { keep, currentId, assertLocked }: { keep: number; currentId: string; assertLocked: () => void },
): void {
  const current = fs.realpathSync.native(path.join(files.root, root, GENERATIONS, currentId));
  const surplus = listPublished(files, root)
    .filter(({ folder }) => folder.nameWithin(current) === undefined)
    .slice(keep - 1);
  // The new current.json must be on the disk before what the old one named is gone.
  if (surplus.length > 0) flush(files.pathOf(root));
  for (const { folder } of surplus.reverse()) {
    const hidden = path.join(path.dirname(folder.root), `${PRUNED}${randomUUID()}`);
    assertLocked();
    fs.renameSync(folder.root, hidden);
    fs.rmSync(hidden, { recursive: true });
  }
}

/** Removes what a killed publish left. Needs the lock, under which nobody else can be writing these. */
export function sweep(root: string): void {
  removeFrom(root, (name) => name.startsWith(TEMPORARY) && name.endsWith(POINTER));
  removeFrom(path.join(root, GENERATIONS), (name) => name.startsWith(COPY) || name.startsWith(PRUNED));
}

function removeFrom(folder: string, isLeftover: (name: string) => boolean): void {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  for (const name of names.filter(isLeftover)) fs.rmSync(path.join(folder, name), { recursive: true, force: true });
}

async function copyFiles(from: string, to: string, names: string[]): Promise<void> {
  const folders = new Set<string>();
  for (const name of names) {
    const target = path.join(to, name);
    folders.add(path.dirname(target));
    makeFolder(path.dirname(target));
    await fs.promises.copyFile(path.join(from, name), target, fs.constants.COPYFILE_FICLONE);
    flush(target);
  }
  folders.forEach(flush);
}
