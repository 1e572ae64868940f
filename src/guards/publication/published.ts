// What lies under a publication's root: its generations, and the pointer to the current one.
import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import { readDocument, type Document } from '../../formats/documents.js';
import { bareSha256 } from '../../profile/hashing.js';
import { Folder, outside } from '../../sources/folder.js';
import { parseInstant } from '../../util/iso.js';
import { valueAt } from '../../util/values.js';
import { readGeneration, type Generation, type Loaded } from './generation.js';

export const POINTER = 'current.json';
export const GENERATIONS = 'generations';

export interface Current extends Loaded {
  /** As current.json names it. */
  id?: string;
  /** When the source digest last changed, if that was before this generation. It outlasts the generations that show it. */
  sourceSince?: number;
}

/** The generation with this id under a publication's root, if its folder is there. */
export function readPublished(files: Folder, root: string, id: string): Loaded | undefined {
  const name = path.posix.join(root, GENERATIONS, id);
  if (files.kindOf(name) !== 'folder') return undefined;
  const real = fs.realpathSync.native(files.pathOf(name));
  return files.nameWithin(real) === undefined ? { problems: [outside(name)] } : readGeneration(new Folder(real, name));
}

/** The generations under a root that can be read and are in their own folders, newest first. */
export function listPublished(files: Folder, root: string): Generation[] {
  const folder = path.posix.join(root, GENERATIONS);
  if (files.kindOf(folder) !== 'folder') return [];
  return fs
    .readdirSync(files.pathOf(folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && isFolderName(entry.name))
    .flatMap(({ name }) => {
      const generation = readPublished(files, root, name)?.generation;
      return generation?.value.generation_id === name ? [generation] : [];
    })
    .sort(
      (a, b) =>
        b.createdAt - a.createdAt ||
        b.value.generation_id.localeCompare(a.value.generation_id, 'en', { numeric: true }),
    );
}

export function noGeneration(name: string, root: string): Problem {
  const pointer = path.posix.join(root, POINTER);
  return problem('input/no-generation', `${name} has no current generation: ${pointer} does not exist`, {
    details: { expected_path: pointer },
  });
}

/** What current.json points at. Undefined if nothing was ever published. */
export function readCurrent(files: Folder, root: string): Current | undefined {
  const { value: pointer, problem: unread } = readDocument(files, path.posix.join(root, POINTER));
  if (unread) return unread.kind === 'input/missing' ? undefined : { problems: [unread] };

  const { file, placeOf } = pointer;
  const [id, pinned] = [valueAt(pointer.value, '/generation_id'), valueAt(pointer.value, '/manifest_sha256')];
  if (!isFolderName(id) || typeof pinned !== 'string') {
    const message = `${file} needs a generation_id that is a plain folder name, and a manifest_sha256`;
    return { problems: [problem('field/missing', message, placeOf())] };
  }
  const published = readPublished(files, root, id);
  if (!published || published.problems[0]?.kind === 'input/missing') {
    const message = `${file} points at the generation ${id}, which is not there`;
    return { id, problems: [problem('publish/missing-file', message, placeOf('generation_id'))] };
  }
  const { generation } = published;
  if (!generation) return { ...published, id };
  const sourceSince = parseInstant(String(valueAt(pointer.value, '/source_unchanged_since')));
  return { id, generation, sourceSince, problems: judgePointer(pointer, id, bareSha256(pinned), generation) };
}

export function judgeFolderName({ value, placeOf }: Generation, id: string): Problem[] {
  const message = `The folder of ${id} holds the generation ${value.generation_id}`;
  return value.generation_id === id ? [] : [problem('publish/mixed', message, placeOf('generation_id'))];
}

function judgePointer({ file, placeOf }: Document, id: string, pinned: string, generation: Generation): Problem[] {
  const found = judgeFolderName(generation, id);
  if (generation.sha256 !== pinned) {
    found.push(
      problem('integrity/hash', `${generation.file} does not have the hash that ${file} pins`, {
        ...placeOf('manifest_sha256'),
        remedy: 'Restore the generation, or publish a correction that supersedes it.',
        details: { manifest_path: file, observed_hash: generation.sha256, declared_hash: pinned },
      }),
    );
  }
  return found;
}

export function isFolderName(id: unknown): id is string {
  return typeof id === 'string' && /^[^./\\][^/\\]*$/.test(id);
}
