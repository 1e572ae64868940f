import { problem, type Problem } from '../../findings/problem.js';
import type { GenerationCounts, PublicationStatus } from '../../findings/report.js';
import { checkContract } from '../../formats/contract.js';
import { parseDocument, type Document } from '../../formats/documents.js';
import { readText } from '../../formats/text-file.js';
import contracts from '../../schemas/contracts.generated.cjs';
import type { Folder } from '../../sources/folder.js';
import { parseInstant } from '../../util/iso.js';

export const MANIFEST = 'generation.json';

export type Role = 'output' | 'support' | 'ledger' | 'selection';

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
    role?: Role;
  }[];
  supersedes?: string | null;
  reason?: string | null;
  /** For a rollback: whose files these are, and when they were built. */
  restores?: { generation_id: string; created_at: string } | null;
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

/** What a report says of a generation. */
export function describe(generation: Generation | undefined): Omit<PublicationStatus, 'name' | 'root' | 'state'> {
  const { generation_id: id = null, counts = null, supersedes, reason } = generation?.value ?? {};
  return { generation: id, counts, ...(supersedes && reason ? { correction: { supersedes, reason } } : {}) };
}

/** Fills in the details that PUBLISH_FAILURE requires, which the gate does not know. */
export function withTarget(found: Problem, target: Record<string, unknown>): Problem {
  return found.class === 'PUBLISH_FAILURE' ? { ...found, details: { ...target, ...found.details } } : found;
}
