import fs from 'node:fs';
import path from 'node:path';
import { Folder } from '../checkout/folder.js';
import type { ListedFile } from '../generations/files.js';
import { GENERATIONS, MANIFEST, POINTER, type Generation } from '../generations/generation.js';
import { scanOne } from '../records/scan.js';
import { TEMPORARY, writeJson } from './write-json.js';

/** The first file in a folder that is not byte for byte the generation's. */
export async function firstDifference(
  folder: Folder,
  generation: Generation,
  files: ListedFile[],
): Promise<string | undefined> {
  for (const { name, sha256 } of [{ name: MANIFEST, sha256: generation.sha256 }, ...files]) {
    const source = folder.open(name).value;
    if (!source || (await scanOne({ source, hash: { algorithm: 'sha256' } })).hash !== sha256) return name;
  }
  return undefined;
}

/**
 * Copies a generation under `root` through a hidden name, verifies the copy, and only then gives it its own name.
 * Gives the file that changed while it was copied, if one did, and then leaves nothing behind. Needs the lock.
 */
export async function install(root: string, generation: Generation, files: ListedFile[]): Promise<string | undefined> {
  const generations = path.join(root, GENERATIONS);
  const copy = path.join(generations, `${TEMPORARY}copy`);
  try {
    for (const name of [MANIFEST, ...files.map((file) => file.name)]) {
      const target = path.join(copy, name);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      await fs.promises.copyFile(path.join(generation.folder.root, name), target, fs.constants.COPYFILE_FICLONE);
      flush(target);
    }
    const changed = await firstDifference(Folder.at(copy), generation, files);
    if (changed !== undefined) return changed;
    fs.renameSync(copy, path.join(generations, generation.value.generation_id));
    flush(generations);
    return undefined;
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}

export function makeCurrent(root: string, generation: Generation): void {
  writeJson(path.join(root, POINTER), {
    generation_id: generation.value.generation_id,
    manifest_sha256: generation.sha256,
  });
}

/** Removes what a killed publish left. Needs the lock, under which nobody else can be writing these. */
export function sweep(root: string): void {
  const halfWritten = fs
    .readdirSync(root)
    .filter((name) => name.startsWith(`${TEMPORARY}write-`) && name.endsWith(POINTER));
  for (const name of [...halfWritten, path.join(GENERATIONS, `${TEMPORARY}copy`)])
    fs.rmSync(path.join(root, name), { recursive: true, force: true });
}

/** So that a power cut cannot leave current.json pointing at data that never reached the disk. Windows flushes only what is open for writing. */
function flush(location: string): void {
  if (process.platform === 'win32') return;
  const descriptor = fs.openSync(location, 'r');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
