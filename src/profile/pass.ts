import { createHash } from 'node:crypto';
import type { Problem } from '../findings/problem.js';
import { isErrorMessage, LONGEST_ERROR_TEXT } from '../formats/error-messages.js';
import { Refusal, TooLarge, type Input, type Reading } from '../formats/format.js';
import { formatOf } from '../formats/index.js';
import { FileInput, lfsPointerIn } from '../formats/input.js';
import { StoredBytes } from '../sources/bytes.js';
import { isSystemError, unreadable, type Source } from '../sources/folder.js';
import { groupBy } from '../util/collections.js';
import { Hasher } from './hashing.js';
import { Measurement } from './measurement.js';
import type { Plan, Profile } from './profile.js';
import { isReadInBlocks, isSharedInBlocks, readInBlocks, type BlockTools } from './threads/blocks.js';

export interface PassTools extends BlockTools {
  /** Words a bug in a reader, a rule or a metric as a problem, or throws it. */
  crashed: (error: unknown, file: string) => Problem;
}

type Findings = Omit<Profile, 'format' | 'size'>;

/** Reads one file, and gives a profile for each plan. Plans that agree on its layout and on `at` share one parse. */
export async function profileFile(source: Source, plans: Plan[], tools: PassTools): Promise<Profile[]> {
  const { file, size } = source;
  const framed = (plan: Plan, found?: Findings, hash?: string): Profile => ({
    format: formatOf(file, plan.layout).name,
    size,
    hash,
    absence: undefined,
    problems: [],
    ...found,
  });
  const absent = (absence: Problem) => plans.map((plan) => framed(plan, { absence, problems: [] }));

  const hashers = new Map<string, Hasher>();
  for (const { hash } of plans) if (hash) hashers.set(JSON.stringify(hash), new Hasher(hash));
  const hashAll = (chunk: Buffer) => hashers.forEach((hasher) => hasher.update(chunk));
  const bytes = new StoredBytes(source, hashers.size > 0 ? hashAll : undefined);
  const found = new Map<Plan, Findings | undefined>();
  try {
    const pointer = lfsPointerIn(bytes);
    if (pointer) return absent(pointer);
    const parsed = plans.filter(({ bytesOnly }) => !bytesOnly);
    for (const alike of groupBy(parsed, (plan) => parsed.length > 1 && wayOfReading(file, plan))) {
      const results = await parse(bytes, alike, tools);
      alike.forEach((plan, index) => found.set(plan, results[index]));
    }
    await bytes.finish();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return absent(unreadable(file, error));
  }
  const hashOf = ({ hash }: Plan) => hash && hashers.get(JSON.stringify(hash))?.digest();
  return plans.map((plan) => framed(plan, found.get(plan), hashOf(plan)));
}

/** A columnar file has one digest when all its columns are read, and another when they are not. */
function wayOfReading(file: string, plan: Plan): string {
  const { name, isColumnar } = formatOf(file, plan.layout);
  return JSON.stringify([{ ...plan.layout, format: name }, plan.at, isColumnar && wantedBy([plan]) === 'all']);
}

async function parse(
  bytes: StoredBytes,
  plans: [Plan, ...Plan[]],
  { crashed, pool, beginnings }: PassTools,
): Promise<Findings[]> {
  const { source } = bytes;
  const input = new FileInput(bytes, plans[0].layout, plans[0].at, wantedBy(plans), plans.some(isMeasured));
  const measurements = plans.map((plan) => new Measurement(source.file, plan));
  const failed = (error: unknown): Findings => {
    if (isSystemError(error)) throw error;
    if (error instanceof TooLarge) return { unread: error.message, problems: [] };
    return { problems: [error instanceof Refusal ? error.problem : crashed(error, source.file)] };
  };

  let reading: Reading;
  try {
    reading = await (isReadInBlocks(source, plans)
      ? readInBlocks(input, measurements, { pool: isSharedInBlocks(source, plans) ? pool : undefined, beginnings })
      : read(input, measurements));
  } catch (error) {
    const found = failed(error);
    return plans.map(() => found);
  }
  if (source.size <= LONGEST_ERROR_TEXT) reading.isErrorMessage ??= isErrorMessage(String(bytes.range(0, source.size)));
  return measurements.map((measurement) => {
    try {
      return measurement.end(reading, input);
    } catch (error) {
      return failed(error);
    }
  });
}

async function read(input: FileInput, measurements: Measurement[]): Promise<Reading> {
  const batches = (await input.format.load()).read(input);
  let hasContent = false;
  let next = await batches.next();
  for (; !next.done; next = await batches.next()) {
    const { list } = next.value;
    for (const measurement of measurements) measurement.take(next.value);
    hasContent ||= list.role !== 'records';
  }
  const reading = next.value;
  const lacksDigest = !hasContent && !reading.digest && input.isMeasured;
  return lacksDigest ? { ...reading, digest: await digestOfBytes(input) } : reading;
}

function isMeasured({ digest, contents }: Plan): boolean {
  return digest === true || contents === true;
}

async function digestOfBytes(input: FileInput): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of input.unpacked()) hash.update(chunk);
  return hash.digest('hex');
}

/** The fields that the plans look at. To leave some out, or to look for them, takes them all. */
function wantedBy(plans: Plan[]): Input['wanted'] {
  const rules = plans.flatMap((plan) => plan.rules ?? []);
  if (rules.some(({ reads }) => !reads) || plans.some(({ ignore }) => ignore?.fields.length)) return 'all';
  return [...new Set(rules.flatMap(({ reads }) => reads ?? []))];
}
