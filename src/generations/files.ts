import fs from 'node:fs';
import path from 'node:path';
import { joinWithin, outside, type Source } from '../checkout/folder.js';
import { problem, type Problem } from '../findings/problem.js';
import { byText } from '../findings/wording.js';
import { MANIFEST, type Generation, type GenerationManifest } from './generation.js';

export interface ListedFile {
  /** In the generation's folder. */
  name: string;
  source: Source;
  listing: GenerationManifest['files'][number];
  sha256: string;
}

/** Opens a generation's files, and finds those that are absent, unlisted or another generation's. */
export function openFiles({ folder, value, file: manifest, placeOf }: Generation): {
  files: ListedFile[];
  problems: Problem[];
} {
  const files: ListedFile[] = [];
  const problems: Problem[] = [];
  const listed = new Set([MANIFEST]);
  value.files.forEach((listing, index) => {
    const name = joinWithin('', listing.path);
    const refuse = (found: Problem) => problems.push({ ...found, ...placeOf('files', index) });
    if (name === undefined) return refuse(outside(listing.path));
    if (listed.has(name)) return refuse(problem('publish/mixed', `${manifest} lists ${name} twice, or lists itself`));
    listed.add(name);
    if (listing.generation_id !== undefined && listing.generation_id !== value.generation_id) {
      refuse(
        problem(
          'publish/mixed',
          `${folder.nameOf(name)} belongs to the generation ${listing.generation_id}, not to ${value.generation_id}`,
        ),
      );
    }
    const { value: source, problem: unopened } = folder.open(name);
    if (source)
      return files.push({ name, source, listing, sha256: listing.sha256.toLowerCase().replace('sha256:', '') });
    return refuse(
      unopened.kind === 'input/missing'
        ? problem('publish/missing-file', `${folder.nameOf(name)} is listed, and is not there`)
        : unopened,
    );
  });

  const onDisk = fs
    .readdirSync(folder.root, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory());
  const names = onDisk.map((entry) =>
    path.relative(folder.root, path.join(entry.parentPath, entry.name)).split(path.sep).join('/'),
  );
  for (const name of names.filter((found) => !listed.has(found)).sort(byText)) {
    const file = folder.nameOf(name);
    problems.push(
      problem('publish/mixed', `${file} is in the generation's folder, and ${MANIFEST} does not list it`, {
        file,
        line: 1,
      }),
    );
  }
  return { files, problems };
}
