import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem, type Result } from '../../findings/problem.js';
import { bareSha256 } from '../../profile/hashing.js';
import type { Profile } from '../../profile/profile.js';
import { isSystemError, joinWithin, unreadable, type Folder, type Source } from '../../sources/folder.js';
import { byText } from '../../util/text.js';
import { MANIFEST, type Generation, type GenerationManifest } from './generation.js';

export interface ListedFile {
  /** In the generation's folder. */
  name: string;
  source: Source;
  listing: GenerationManifest['files'][number];
  sha256: string;
}

export type MeasuredFile = ListedFile & { profile: Profile };

/** Opens a generation's files, and finds those that are absent, unlisted or another generation's. */
export function openFiles({ folder, value, file: manifest, placeOf }: Generation): {
  files: ListedFile[];
  /** The names of all, present or not. */
  listed: string[];
  problems: Problem[];
} {
  const files: ListedFile[] = [];
  const problems: Problem[] = [];
  const listed = new Set<string>();
  for (const [index, listing] of value.files.entries()) {
    const refuse = (found: Problem) => problems.push({ ...found, ...placeOf('files', index) });
    const name = joinWithin('', listing.path);
    if (name === undefined) {
      refuse(outsideGeneration(listing.path));
      continue;
    }
    if (name === MANIFEST || listed.has(name)) {
      refuse(problem('publish/mixed', `${manifest} lists ${name === MANIFEST ? 'itself' : `${name} twice`}`));
      continue;
    }
    listed.add(name);

    const owner = listing.generation_id ?? value.generation_id;
    if (owner !== value.generation_id) {
      const message = `${folder.nameOf(name)} belongs to the generation ${owner}, not to ${value.generation_id}`;
      refuse(problem('publish/mixed', message));
    }
    const { value: source, problem: unopened } = openListed(folder, name);
    if (source) files.push({ name, source, listing, sha256: bareSha256(listing.sha256) });
    else refuse(unopened);
  }
  return { files, listed: [...listed], problems: [...problems, ...unlistedFiles(folder, listed)] };
}

function openListed(folder: Folder, name: string): Result<Source> {
  const opened = folder.open(name);
  const file = folder.nameOf(name);
  switch (opened.problem?.kind) {
    case 'input/missing':
      return { problem: problem('publish/missing-file', `${file} is listed, and is not there`) };
    case 'structure/outside-checkout':
      return { problem: outsideGeneration(file) };
    default:
      return opened;
  }
}

function outsideGeneration(file: string): Problem {
  return problem('structure/outside-checkout', `${file} leads out of the generation's folder, so it was not opened`, {
    remedy: "Put the file itself in the generation's folder, and list it by its path there.",
  });
}

/** Every file below a folder, hidden ones too, in order. */
export function namesIn({ root }: Folder): string[] {
  return fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.relative(root, path.join(entry.parentPath, entry.name)).split(path.sep).join('/'))
    .sort(byText);
}

/** A problem for each file in a generation's folder that is neither generation.json nor one of `listed`. */
export function unlistedFiles(folder: Folder, listed: ReadonlySet<string>): Problem[] {
  try {
    return namesIn(folder)
      .filter((name) => name !== MANIFEST && !listed.has(name))
      .map((name) => {
        const file = folder.nameOf(name);
        const message = `${file} is in the generation's folder, and ${MANIFEST} does not list it`;
        return problem('publish/mixed', message, { file, line: 1 });
      });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return [unreadable(folder.label, error)];
  }
}
