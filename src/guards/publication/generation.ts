import fs from 'node:fs';
import path from 'node:path';
import { problem, type Problem } from '../../findings/problem.js';
import type { GenerationCounts } from '../../findings/report.js';
import { checkContract } from '../../formats/contract.js';
import { parseDocument, readDocument, type Document } from '../../formats/documents.js';
import { readText } from '../../formats/text-file.js';
import { bareSha256 } from '../../profile/hashing.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { Folder, outside } from '../../sources/folder.js';
import { parseInstant } from '../../util/iso.js';
import { valueAt } from '../../util/values.js';

export const MANIFEST = 'generation.json';
export const POINTER = 'current.json';
export const GENERATIONS = 'generations';

/** A generation.json that schemas/generation.schema.json has accepted. */
export interface GenerationManifest {
  generation_id: string;
  created_at: string;
  counts: GenerationCounts;
  identity: Record<string, unknown>;
  metrics?: Record<string, number | null>;
  files: {
    path: string;
    sha256: string;
    records?: number | null;
    generation_id?: string | null;
    role?: 'output' | 'support' | 'ledger';
  }[];
  supersedes?: string | null;
  reason?: string | null;
}

export interface Generation extends Document {
  value: GenerationManifest;
  folder: Folder;
  /** Of generation.json. */
  sha256: string;
  createdAt: number;
}

export interface Loaded {
  generation?: Generation;
  problems: Problem[];
}

export function readGeneration(folder: Folder): Loaded {
  const text = readText(folder, MANIFEST);
  const { value: document, problem: unread } = text.problem ? text : parseDocument(text.value);
  if (unread) return { problems: [unread] };
  const problems = checkContract(document, contracts.generation, 'generation');
  if (problems.length > 0) return { problems };

  const value = document.value as GenerationManifest;
  const createdAt = parseInstant(value.created_at);
  if (createdAt === undefined) {
    const message = `${document.file}: created_at is not a timestamp`;
    return { problems: [problem('type/timestamp', message, document.placeOf('created_at'))] };
  }
  return { generation: { ...document, value, folder, sha256: text.value?.sha256 ?? '', createdAt }, problems };
}

/** The generation with this id under a publication's root, if its folder is there. */
export function readPublished(files: Folder, root: string, id: string): Loaded | undefined {
  const name = path.posix.join(root, GENERATIONS, id);
  if (files.kindOf(name) !== 'folder') return undefined;
  const real = fs.realpathSync.native(path.join(files.root, name));
  return files.nameWithin(real) === undefined ? { problems: [outside(name)] } : readGeneration(new Folder(real, name));
}

/** What current.json points at. Undefined if nothing was ever published. */
export function readCurrent(files: Folder, root: string): Loaded | undefined {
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
    return { problems: [problem('publish/missing-file', message, placeOf('generation_id'))] };
  }
  const { generation } = published;
  return generation ? { generation, problems: judgePointer(pointer, id, bareSha256(pinned), generation) } : published;
}

function judgePointer({ file, placeOf }: Document, id: string, pinned: string, generation: Generation): Problem[] {
  const found: Problem[] = [];
  if (generation.value.generation_id !== id) {
    const message = `The folder of ${id} holds the generation ${generation.value.generation_id}`;
    found.push(problem('publish/mixed', message, generation.placeOf('generation_id')));
  }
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

function isFolderName(id: unknown): id is string {
  return typeof id === 'string' && /^[^./\\][^/\\]*$/.test(id);
}

/** Fills in the details that PUBLISH_FAILURE requires, which the gate does not know. */
export function withTarget(found: Problem, target: Record<string, unknown>): Problem {
  return found.class === 'PUBLISH_FAILURE' ? { ...found, details: { ...target, ...found.details } } : found;
}
