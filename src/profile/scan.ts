import type { Problem } from '../findings/problem.js';
import { knownLayout, type Layout } from '../formats/index.js';
import { asLfsPointer } from '../formats/sniff.js';
import { chunksOf } from '../sources/bytes.js';
import { isSystemError, unreadable, type Source } from '../sources/folder.js';
import { Hasher, type HashMethod } from './hashing.js';
import { RecordPass, type Judgement } from './record-pass.js';
import type { Rule } from './rules/rule.js';

const LFS_POINTER_BYTES = 1024;

/** What one guard wants to know about one file. */
export interface ScanRequest {
  source: Source;
  hash?: HashMethod;
  /** Have its records read, if its format allows, and put through these rules. */
  records?: { rules?: Rule[]; layout?: Layout; at?: string };
}

export interface Scan extends Judgement {
  /** Set if the bytes could not be had at all. Nothing else is then known. */
  absence?: Problem;
  hash?: string;
}

/** Reads one file once, as a stream, and answers every request about it. */
export async function scanFile(source: Source, requests: readonly ScanRequest[]): Promise<Scan[]> {
  const hashers = new Map<string, Hasher>();
  const passes = new Map<string, RecordPass>();
  const plans = requests.map(({ hash, records }) => {
    const layout = records && knownLayout(source.file, records.layout);
    const pass = layout && shared(passes, [layout, records.at], () => new RecordPass(source, layout, records.at));
    return { hasher: hash && shared(hashers, hash, () => new Hasher(hash)), judge: pass?.enlist(records?.rules ?? []) };
  });

  const absence = await feed(source, [...hashers.values()], [...passes.values()]);
  if (absence) return requests.map(() => ({ absence, problems: [] }));
  return Promise.all(
    plans.map(async ({ hasher, judge }) => ({ hash: hasher?.digest(), problems: [], ...(await judge?.()) })),
  );
}

export async function scanOne(request: ScanRequest): Promise<Scan> {
  const [scan = { problems: [] }] = await scanFile(request.source, [request]);
  return scan;
}

/** Hands out a source's bytes, or says why there are none. */
async function feed(source: Source, hashers: Hasher[], passes: RecordPass[]): Promise<Problem | undefined> {
  try {
    for await (const chunk of chunksOf(source)) {
      const pointer = source.size < LFS_POINTER_BYTES && asLfsPointer(chunk.toString(), source.file);
      if (pointer) return pointer;
      for (const hasher of hashers) hasher.update(chunk);
      for (const pass of passes) await pass.write(chunk);
      if (hashers.length === 0 && passes.every(({ hasFailed }) => hasFailed)) break;
    }
    return undefined;
  } catch (error) {
    if (isSystemError(error)) return unreadable(source.file, error);
    throw error;
  }
}

function shared<T>(known: Map<string, T>, identity: unknown, create: () => T): T {
  const key = JSON.stringify(identity);
  const value = known.get(key) ?? create();
  known.set(key, value);
  return value;
}
