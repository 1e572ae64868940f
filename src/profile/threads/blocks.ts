import { setImmediate } from 'node:timers/promises';
import type { Batch, BlockFormat, List, Reading } from '../../formats/format.js';
import { formatOf, isGzipped, type Format } from '../../formats/index.js';
import type { FileInput } from '../../formats/input.js';
import type { Source } from '../../sources/folder.js';
import type { JsonObject } from '../../util/values.js';
import { Measurement } from '../measurement.js';
import type { Plan } from '../profile.js';
import type { Beginnings, Slot } from './beginnings.js';
import type { Pool } from './pool.js';
import { allPortable, arePortable, type Extract } from './tasks.js';

/** Larger blocks would outlive the young generation of the heap while they wait. */
const SHARED_BLOCK = 2 ** 18;
/** One piece of text, so that little of a small file has to be parsed again when it has grown. */
const SMALL_BLOCK = 48 * 1024;
/** Less than this is read before a worker has started and warmed up. */
const WORTH_SHARING = 16 * 2 ** 20;
/** A smaller file has too few blocks for its versions to share many. */
const WORTH_CUTTING = 384 * 1024;
const USUAL_GZIP_RATIO = 8;

export interface BlockTools {
  pool?: Pool;
  beginnings?: Beginnings;
}

const sizeOf = ({ file, size }: Source) => size * (isGzipped(file) ? USUAL_GZIP_RATIO : 1);
const haveRules = (plans: Plan[]) => plans.some(({ rules }) => rules?.length);

export function isSharedInBlocks(source: Source, plans: Plan[]): boolean {
  return sizeOf(source) > WORTH_SHARING && isReadInBlocks(source, plans);
}

/** This does not depend on there being threads, so metrics add up their numbers in the same order on any machine. */
export function isReadInBlocks(source: Source, plans: Plan[]): boolean {
  if (sizeOf(source) <= WORTH_CUTTING) return false;
  const isCut = ({ name, isLineByLine }: Format) => (haveRules(plans) ? name === 'jsonl' : isLineByLine);
  return (
    plans.some(({ layout, bytesOnly }) => !bytesOnly && isCut(formatOf(source.file, layout))) && arePortable(plans)
  );
}

/** Hands blocks of a file to whichever thread is free. Rules that compare records still see them all, in order. */
export async function readInBlocks(
  input: FileInput,
  measurements: Measurement[],
  { pool, beginnings }: BlockTools,
): Promise<Reading> {
  const { file, layout } = input;
  const { piecesOf, open } = (await input.format.load()).blocks as BlockFormat;
  const reader = open(file, layout);
  const plans = measurements.map(({ plan }) => plan);
  const comparing = plans.flatMap(({ rules = [] }) => rules).filter(({ isStateless }) => !isStateless);
  const task = {
    layout,
    plans: allPortable(plans),
    fields: [...new Set(comparing.flatMap(({ reads }) => reads ?? []))],
  };
  const queue: { block: string[]; seam?: object; slot?: Slot; extract?: Promise<Extract | undefined> }[] = [];
  const follower = haveRules(plans) ? undefined : beginnings?.follow(file, layout, plans);
  input.onPiece = follower?.see;
  const nextStarts = () => measurements.map((measurement) => measurement.nextStarts());

  function parseHere(block: string[], slot?: Slot): void {
    const { seam, lines } = reader;
    let count = 0;
    const parts = measurements.map((whole) => new Measurement(file, { ...whole.plan, rules: [] }, whole.nextStarts()));
    for (const batch of reader.write(block)) {
      for (const measurement of measurements) measurement.applyRules(batch);
      for (const part of parts) part.take(batch);
      count += batch.records.length;
    }
    if (seam && seam === reader.seam && reader.isPlain && !parts.some(({ hasCrashed }) => hasCrashed))
      slot?.keep({
        lines: reader.lines - lines,
        count,
        positions: [],
        columns: [],
        states: parts.map(({ states }) => states),
      });
    measurements.forEach((measurement, index) => measurement.merge(() => parts[index]?.states ?? []));
  }

  function takeExtract(extract: Extract, slot?: Slot): void {
    slot?.keep(extract);
    const batch = batchOf(extract, task.fields, reader.list as List, reader.lines);
    reader.skip(extract.lines, extract.count);
    measurements.forEach((measurement, index) => {
      measurement.applyRules(batch, ({ isStateless }) => !isStateless);
      measurement.merge(() => extract.states[index] ?? []);
    });
  }

  async function drain(left: number): Promise<void> {
    for (let next; queue.length > left && (next = queue.shift());) {
      const extract = next.seam === reader.seam ? (next.slot?.known ?? (await next.extract)) : undefined;
      if (extract) takeExtract(extract, next.slot);
      else parseHere(next.block, next.slot);
    }
  }

  pool?.warmUp({ ...task, block: [], starts: [] });
  for await (const block of blocksOf(piecesOf(input), pool ? SHARED_BLOCK : SMALL_BLOCK)) {
    // Lets the workers' answers be heard.
    if (pool) await setImmediate();
    const { seam } = reader;
    const slot = follower?.slot();
    const isShared = seam && !slot?.known && pool?.hasRoom;
    const extract = isShared ? pool.run({ ...task, block, seam, starts: nextStarts() }) : undefined;
    queue.push({ block, seam, slot, extract });
    await drain(seam ? 3 * (pool?.capacity ?? 0) : 0);
  }
  await drain(0);
  const last = reader.end();
  let next = last.next();
  for (; !next.done; next = last.next()) for (const measurement of measurements) measurement.take(next.value);
  return next.value;
}

/** A block ends where a line does, if its last piece has such a place. */
async function* blocksOf(pieces: AsyncIterable<string>, least: number): AsyncGenerator<string[]> {
  let block: string[] = [];
  let length = 0;
  for await (const piece of pieces) {
    length += piece.length;
    if (length < least) {
      block.push(piece);
      continue;
    }
    const end = piece.lastIndexOf('\n') + 1 || piece.length;
    yield [...block, piece.slice(0, end)];
    [block, length] = [end < piece.length ? [piece.slice(end)] : [], 0];
  }
  yield block;
}

function batchOf({ positions, columns }: Extract, fields: string[], list: List, lines: number): Batch {
  const records = positions.map((_, row) => {
    const record: JsonObject = {};
    fields.forEach((name, column) => (record[name] = columns[column]?.[row]));
    return record;
  });
  return { list, records, positions: positions.map((position) => lines + position) };
}
