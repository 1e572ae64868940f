import type { Batch, Reading } from '../../formats/format.js';
import { formatOf, isGzipped } from '../../formats/index.js';
import type { FileInput } from '../../formats/input.js';
import { JsonLines, wholeLinesOf } from '../../formats/jsonl.js';
import type { Source } from '../../sources/folder.js';
import type { JsonObject } from '../../util/values.js';
import { Measurement } from '../measurement.js';
import type { Plan } from '../profile.js';
import type { Pool } from './pool.js';
import { allPortable, arePortable, type Extract } from './tasks.js';

/** Larger blocks would outlive the young generation of the heap while they wait. */
const BLOCK = 2 ** 18;
/** The main thread parses this many blocks alone, which is about as long as a worker takes to start. */
const HEAD_START = 64;
const USUAL_GZIP_RATIO = 8;

/** This does not depend on there being threads, so metrics add up their numbers in the same order on any machine. */
export function isReadInBlocks({ file, size }: Source, plans: Plan[]): boolean {
  const isLarge = size * (isGzipped(file) ? USUAL_GZIP_RATIO : 1) > 2 * HEAD_START * BLOCK;
  const isWholeJsonl = ({ layout, bytesOnly }: Plan) => !bytesOnly && formatOf(file, layout).name === 'jsonl';
  return isLarge && plans.some(isWholeJsonl) && arePortable(plans);
}

/** Hands blocks of a JSONL file to whichever thread is free. Rules that compare records still see them all, in order. */
export async function readInBlocks(input: FileInput, measurements: Measurement[], pool?: Pool): Promise<Reading> {
  const lines = new JsonLines(input.file);
  const plans = measurements.map(({ plan }) => plan);
  const comparing = plans.flatMap(({ rules = [] }) => rules).filter(({ isStateless }) => !isStateless);
  const task = { plans: allPortable(plans), fields: [...new Set(comparing.flatMap(({ reads }) => reads ?? []))] };
  const queue: { block: string[]; extract?: Promise<Extract | undefined> }[] = [];

  function parseHere(block: string[]): void {
    const parts = plans.map((plan) => new Measurement(input.file, { ...plan, rules: [] }));
    for (const text of block) {
      const batch = lines.parse(text);
      for (const measurement of measurements) measurement.applyRules(batch);
      for (const part of parts) part.take(batch);
    }
    measurements.forEach((measurement, index) => measurement.merge(() => parts[index]?.states ?? []));
  }

  function takeExtract(extract: Extract): void {
    const batch = batchOf(extract, task.fields, lines);
    lines.skip(extract.lines, batch.records.length);
    measurements.forEach((measurement, index) => {
      measurement.applyRules(batch, ({ isStateless }) => !isStateless);
      measurement.merge(() => extract.states[index] ?? []);
    });
  }

  async function drain(left: number): Promise<void> {
    for (let next; queue.length > left && (next = queue.shift());) {
      const extract = await next.extract;
      if (extract) takeExtract(extract);
      else parseHere(next.block);
    }
  }

  pool?.warmUp({ ...task, block: [] });
  let seen = 0;
  for await (const block of blocksOf(wholeLinesOf(input))) {
    const isShared = ++seen > HEAD_START && pool?.hasRoom;
    queue.push({ block, extract: isShared ? pool.run({ ...task, block }) : undefined });
    await drain(seen > HEAD_START ? 2 * (pool?.capacity ?? 0) : 0);
  }
  await drain(0);
  return lines.end();
}

async function* blocksOf(texts: AsyncIterable<string>): AsyncGenerator<string[]> {
  let block: string[] = [];
  let length = 0;
  for await (const text of texts) {
    block.push(text);
    length += text.length;
    if (length < BLOCK) continue;
    yield block;
    [block, length] = [[], 0];
  }
  yield block;
}

function batchOf({ positions, columns }: Extract, fields: string[], { list, lines }: JsonLines): Batch {
  const records = positions.map((_, row) => {
    const record: JsonObject = {};
    fields.forEach((name, column) => (record[name] = columns[column]?.[row]));
    return record;
  });
  return { list, records, positions: positions.map((position) => lines + position) };
}
