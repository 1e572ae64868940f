import { problem, type Problem } from '../../findings/problem.js';
import { Profiler } from '../../profile/profiler.js';
import type { Folder } from '../../sources/folder.js';
import { unlistedFiles, type ListedFile } from './files.js';
import { MANIFEST, type Generation, type Loaded } from './generation.js';

/** A published generation with the staged one's id must be that very generation, with nothing changed or added. */
export async function judgeNamesake(namesake: Loaded, staged: Generation, files: ListedFile[]): Promise<Problem[]> {
  const folder = namesake.generation?.folder;
  const isSame =
    folder !== undefined &&
    (await firstDifference(folder, staged, files)) === undefined &&
    unlistedFiles(folder, new Set(files.map(({ name }) => name))).length === 0;
  if (isSame) return [];
  const message = `The generation ${staged.value.generation_id} is already published with other content, and a generation is never edited`;
  const remedy =
    'Publish this one under a new generation_id. If it corrects the other, say so in supersedes and reason.';
  return [problem('publish/edited', message, { ...staged.placeOf('generation_id'), remedy })];
}

/** The first file in a folder that is not byte for byte the generation's. */
export async function firstDifference(
  folder: Folder,
  generation: Generation,
  files: ListedFile[],
): Promise<string | undefined> {
  const profiler = new Profiler();
  const plan = { hash: { algorithm: 'sha256' }, bytesOnly: true };
  for (const { name, sha256 } of [{ name: MANIFEST, sha256: generation.sha256 }, ...files]) {
    const source = folder.open(name).value;
    if (!source || (await profiler.profileOne({ source, plan })).hash !== sha256) return name;
  }
  return undefined;
}
