import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { hasError, type Problem } from '../../findings/problem.js';
import { UsageError } from '../../findings/usage-error.js';
import { checkContract } from '../../formats/contract.js';
import { readDocument } from '../../formats/documents.js';
import { formatOf, hasFields } from '../../formats/index.js';
import { noRecordsToRule } from '../../guards/content/whole-file-rules.js';
import { problemsOfLedgerFile } from '../../guards/ledger/reader.js';
import { countsOf } from '../../guards/publication/counts.js';
import { means } from '../../guards/publication/file-rules.js';
import { namesIn } from '../../guards/publication/files.js';
import { isFreeText } from '../../guards/publication/gate.js';
import { MANIFEST, type GenerationManifest, type Role } from '../../guards/publication/generation.js';
import { openLedger } from '../../guards/publication/ledger.js';
import type { Profile } from '../../profile/profile.js';
import { Profiler } from '../../profile/profiler.js';
import contracts from '../../schemas/contracts.generated.cjs';
import { Folder, type Source } from '../../sources/folder.js';
import { sum } from '../../util/statistics.js';
import { formatInstant } from '../../util/time.js';
import { valueAt } from '../../util/values.js';
import { notWritten, TEMPORARY, writeJson } from '../write-file.js';

export interface GenerationOptions {
  id?: string;
  runId?: string;
  /** Names or globs in the folder, by role. */
  ledger?: string[];
  selection?: string[];
  support?: string[];
  /** Files and folders, whose hash is the `source_digest`. */
  source?: string[];
  identity?: Record<string, unknown>;
  metrics?: Record<string, number>;
  supersedes?: string;
  reason?: string;
}

const SHA256 = { algorithm: 'sha256' };
const USUAL_NAMES = {
  ledger: /^(outcomes|ledger)\./i,
  selection: /^selection\./i,
  support: /^(summary\.json$|readme)/i,
};
const ROLES = ['ledger', 'selection', 'support'] as const;

/** Writes generation.json into a staged folder. A folder with a damaged file or a false ledger gets none. */
export async function writeGeneration(
  written: string,
  options: GenerationOptions,
  { directory, now }: { directory: string; now: number },
): Promise<{ manifest: string; value?: GenerationManifest; problems: Problem[] }> {
  const folder = folderAt(written, directory);
  const manifest = folder.nameOf(MANIFEST);
  const files = filesOf(folder, options);
  const profiler = new Profiler();
  const { ledger, problems: unaccounted } = await openLedger(files, profiler);
  if (!ledger)
    throw new UsageError(
      `${written} has no ledger to take the counts from. Add outcomes.jsonl, or name its file with --ledger.`,
    );

  const profiles = await profiler.profile(
    files.map(({ source, role }) => ({
      source,
      plan: { hash: SHA256, rules: role === 'ledger' ? [ledger.rule] : [], bytesOnly: isFreeText(source.file, role) },
    })),
  );
  const measured = files.map((file, index) => ({ ...file, profile: profiles[index] as Profile }));
  const problems = [...measured.flatMap(faultsOf), ...unaccounted()];
  if (hasError(problems)) return { manifest, problems };

  const listings = measured.map(({ name, role, profile: { hash = '', count, isCountLoose } }) => {
    const records = (formatOf(name).isCountRequired ?? !isCountLoose) ? count : undefined;
    return { path: name, sha256: hash, records, role };
  });
  const outputs = listings.filter(({ role }) => role === 'output');
  const id = options.id ?? defaultId(folder, now);
  const value = {
    generation_version: 1,
    generation_id: id,
    run_id: options.runId ?? id,
    created_at: formatInstant(now),
    counts: { ...countsOf(ledger), emitted: sum(outputs.map(({ records = 0 }) => records)) },
    identity: {
      source_digest: options.source && (await digestOfSources(options.source, directory, profiler)),
      normalized_digest: digestOf(outputs),
      ...options.identity,
    },
    metrics: options.metrics,
    files: listings,
    supersedes: options.supersedes,
    reason: options.reason,
  };
  // A retried job must give the very same generation, or publish would take it for an edit.
  const earlier = readDocument(folder, MANIFEST).value?.value;
  const createdAt = valueAt(earlier, '/created_at');
  if (typeof createdAt === 'string' && JSON.stringify({ ...value, created_at: createdAt }) === JSON.stringify(earlier))
    value.created_at = createdAt;
  const document = { file: manifest, value, placeOf: () => ({ file: manifest, line: 1 }) };
  const [invalid] = checkContract(document, contracts.generation, 'generation');
  if (invalid) throw new UsageError(`${invalid.message}. It was not written.`);
  try {
    writeJson(folder.pathOf(MANIFEST), value);
  } catch (error) {
    throw notWritten(manifest, error);
  }
  return { manifest, value, problems };
}

function folderAt(written: string, directory: string): Folder {
  const location = path.resolve(directory, written);
  if (fs.existsSync(location) && fs.statSync(location).isDirectory()) return Folder.at(location, written);
  throw new UsageError(`${written} is not a folder.`);
}

function filesOf(folder: Folder, options: GenerationOptions): { name: string; source: Source; role: Role }[] {
  const names = namesIn(folder).filter((name) => name !== MANIFEST && !name.startsWith(TEMPORARY));
  const unmatched = ROLES.flatMap((role) => options[role] ?? []).find(
    (text) => !names.some((name) => means(text, name)),
  );
  if (unmatched !== undefined) throw new UsageError(`${unmatched} matches no file in ${folder.label}.`);
  const roleOf = (name: string) =>
    ROLES.find((role) => options[role]?.some((text) => means(text, name))) ??
    ROLES.find((role) => (role === 'support' || !options[role]) && USUAL_NAMES[role].test(name));
  return names.map((name) => ({ name, source: open(folder, name), role: roleOf(name) ?? 'output' }));
}

function open(folder: Folder, name: string): Source {
  const { value: source, problem: unopened } = folder.open(name);
  if (unopened) throw new UsageError(`${unopened.message}.`);
  return source;
}

function faultsOf({ source: { file }, role, profile }: { source: Source; role: Role; profile: Profile }): Problem[] {
  if (role !== 'ledger') return profile.absence ? [profile.absence] : profile.problems;
  return hasFields(file) ? problemsOfLedgerFile(file, profile) : [noRecordsToRule(file)];
}

/** A folder such as `g42` is named for its generation. One such as `staging` is used again and again. */
function defaultId({ root }: Folder, now: number): string {
  const name = path.basename(root);
  return /\d/.test(name) ? name : formatInstant(now).replace(/[-:]/g, '');
}

async function digestOfSources(sources: string[], directory: string, profiler: Profiler): Promise<string> {
  const files = sources.flatMap((written) => {
    const location = path.resolve(directory, written);
    if (!fs.existsSync(location)) throw new UsageError(`The source ${written} does not exist.`);
    const real = fs.realpathSync.native(location);
    const isFolder = fs.statSync(real).isDirectory();
    const folder = isFolder ? new Folder(real, written) : new Folder(path.dirname(real), path.dirname(written));
    const names = isFolder ? namesIn(folder).filter((name) => !/(^|\/)\.git(\/|$)/.test(name)) : [path.basename(real)];
    return names.map((name) => ({ name, source: open(folder, name) }));
  });
  const profiles = await profiler.profile(
    files.map(({ source }) => ({ source, plan: { hash: SHA256, bytesOnly: true } })),
  );
  const absence = profiles.find((profile) => profile.absence)?.absence;
  if (absence) throw new UsageError(`${absence.message}.`);
  return digestOf(files.map(({ name }, index) => ({ path: name, sha256: profiles[index]?.hash ?? '' })));
}

function digestOf(files: { path: string; sha256: string }[]): string {
  const hash = createHash('sha256');
  for (const { path: name, sha256 } of files) hash.update(`${sha256}  ${name}\n`);
  return hash.digest('hex');
}
