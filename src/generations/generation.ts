import fs from 'node:fs';
import path from 'node:path';
import { checkContract } from '../checkout/contract.js';
import { parseDocument, readDocument, readText, type Document } from '../checkout/documents.js';
import { Folder, joinWithin, outside } from '../checkout/folder.js';
import { problem, type Problem } from '../findings/problem.js';
import type { GenerationCounts } from '../findings/report.js';
import { parseInstant } from '../policy/time.js';
import { valueAt } from '../policy/values.js';
import { validateGeneration } from './validators.generated.cjs';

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
    generation_id?: string;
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
  const problems = checkContract(document, validateGeneration, 'generation');
  if (problems.length > 0) return { problems };

  const value = document.value as GenerationManifest;
  const createdAt = parseInstant(value.created_at);
  if (createdAt === undefined)
    return {
      problems: [
        problem('type/timestamp', `${document.file}: created_at is not a timestamp`, document.placeOf('created_at')),
      ],
    };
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
  if (typeof id !== 'string' || typeof pinned !== 'string' || joinWithin('', id) !== id || id.includes('/')) {
    return {
      problems: [
        problem(
          'field/missing',
          `${file} needs a generation_id that is a plain folder name, and a manifest_sha256`,
          placeOf(),
        ),
      ],
    };
  }
  const published = readPublished(files, root, id);
  if (!published || published.problems[0]?.kind === 'input/missing') {
    return {
      problems: [
        problem(
          'publish/missing-file',
          `${file} points at the generation ${id}, which is not there`,
          placeOf('generation_id'),
        ),
      ],
    };
  }
  const { generation, problems } = published;
  if (generation && generation.value.generation_id !== id) {
    problems.push(
      problem(
        'publish/mixed',
        `The folder of ${id} holds the generation ${generation.value.generation_id}`,
        generation.placeOf('generation_id'),
      ),
    );
  }
  if (generation && generation.sha256 !== pinned.toLowerCase()) {
    const details = { manifest_path: file, observed_hash: generation.sha256, declared_hash: pinned };
    problems.push(
      problem('integrity/hash', `${generation.file} does not have the hash that ${file} pins`, {
        ...placeOf('manifest_sha256'),
        details,
      }),
    );
  }
  return published;
}

/** Fills in the details that PUBLISH_FAILURE requires, which the gate does not know. */
export function withTarget(found: Problem, target: Record<string, unknown>): Problem {
  return found.class === 'PUBLISH_FAILURE' ? { ...found, details: { ...target, ...found.details } } : found;
}
