// A sample stands in for a large past version, as long as it only serves to show that nothing is wrong.
import { formatOf } from '../formats/index.js';
import { readBytes } from '../sources/bytes.js';
import type { Source } from '../sources/folder.js';
import { keptShare, type FieldProfile, type ListProfile } from './contents.js';
import type { Plan, Profile } from './profile.js';

const WORTH_SAMPLING = 8 * 2 ** 20;
const FEWEST_RUNS = 512;
const RUN_BYTES = 2048;
/** The first run is longer, since it has to show where a table's header is. */
const HEAD_BYTES = 2 ** 14;
/** A thinner sample would share too few records with the hashes that a later version's profile keeps. */
const LONGEST_STRIDE = 2 ** 16;
const LINE_FEED = 0x0a;
/** A count that is estimated cannot tell on which side of a limit a larger change lies. */
const MOST_CHANGE = 0.15;
/** A table that keeps more of its records than this may still be judged as one that only grew. */
const NEARLY_ALL = 0.8;

/** Rules and digests need every record. */
export function isWorthSampling({ file, size }: Source, { contents, digest, rules, layout }: Plan): boolean {
  return (
    size >= WORTH_SAMPLING &&
    contents === true &&
    !digest &&
    !rules?.length &&
    formatOf(file, layout).isLineByLine === true
  );
}

/** Runs of whole lines from all over a file. The versions of a file that grows at its end mostly give the same runs. */
export function sampleOf(source: Source): Source {
  const { path, start, size } = source;
  const stride = Math.min(LONGEST_STRIDE, 2 ** Math.floor(Math.log2(size / FEWEST_RUNS)));
  const bytesAt = (offset: number) => readBytes(path, start + offset, stride);
  const runs = [firstRun(bytesAt(0))];
  // Each run is copied, so that the bytes around it can be freed.
  for (let offset = stride; offset < size - stride; offset += stride) runs.push(Buffer.from(innerRun(bytesAt(offset))));
  const bytes = Buffer.concat([...runs, lastRun(bytesAt(size - stride))]);
  return { file: source.file, path: '', start: 0, size: bytes.length, bytes };
}

function firstRun(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf(LINE_FEED, HEAD_BYTES) + 1);
}

function innerRun(bytes: Buffer): Buffer {
  const start = bytes.indexOf(LINE_FEED) + 1;
  return bytes.subarray(start, bytes.indexOf(LINE_FEED, start + RUN_BYTES) + 1);
}

/** It often has the newest dates. */
function lastRun(bytes: Buffer): Buffer {
  return bytes.subarray(bytes.lastIndexOf(LINE_FEED, -RUN_BYTES) + 1 || bytes.length);
}

/** What the profile of a sample suggests about all `size` bytes. */
export function extrapolated(sample: Profile, size: number): Profile {
  const { contents } = sample;
  const scaled = (count = 0) => Math.round((count * size) / sample.size);
  const fieldOf = ({ count, present, filled, types, distinct = 0, numbers, ...rest }: FieldProfile): FieldProfile => ({
    ...rest,
    count: scaled(count),
    present: scaled(present),
    filled: scaled(filled),
    types: Object.fromEntries(Object.entries(types).map(([type, values]) => [type, scaled(values)])),
    // Values that already repeat in a sample hardly get more.
    distinct: distinct * 2 > filled ? scaled(distinct) : distinct,
    garbled: scaled(rest.garbled),
    accented: scaled(rest.accented),
    numbers: numbers && { ...numbers, sum: ((numbers.sum ?? 0) * size) / sample.size, zeros: scaled(numbers.zeros) },
  });
  const listOf = (list: ListProfile): ListProfile => ({
    ...list,
    count: scaled(list.count),
    distinct: scaled(list.distinct),
    innerItems: scaled(list.innerItems),
    parents: list.parents && scaled(list.parents),
    fields: list.fields.map(fieldOf),
  });
  return {
    ...sample,
    isEstimate: true,
    size,
    count: scaled(sample.count),
    contents: contents && { ...contents, lists: contents.lists.map(listOf), inner: contents.inner?.map(listOf) },
  };
}

/**
 * Whether an estimate will do beside a later version: some of its records are gone there. Where a table may only have
 * grown, its new records are judged, and that takes exact counts.
 */
export function isEnoughBeside(estimate: Profile, later: Profile): boolean {
  const [before, after] = [estimate, later].map(({ contents }) => contents?.lists[0]);
  if (!before || !after || estimate.problems.length > 0) return false;
  // A row's hash depends on the names of its columns, and a sample may not have shown the header.
  const [columns, laterColumns] = [before, after].map(({ fields }) => fields.map(({ name }) => name).join());
  if (after.kind === 'table' && columns !== laterColumns) return false;
  if (!(Math.abs(after.count / before.count - 1) < MOST_CHANGE)) return false;
  // An empty field may have had a few values, which no sample shows.
  if (after.fields.some(({ filled }) => filled === 0)) return false;
  return keptShare(before, after) < (hasNewFlaws(before, after) ? NEARLY_ALL : 1);
}

/** Whether a field has gaps, or a type, that the sample did not show. */
function hasNewFlaws(sampled: ListProfile, later: ListProfile): boolean {
  const byName = new Map(sampled.fields.map((field) => [field.name, field]));
  return later.fields.some(({ name, count, filled, types }) => {
    const old = byName.get(name);
    if (!old) return false;
    return (old.filled === old.count && filled < count) || Object.keys(types).some((type) => !(type in old.types));
  });
}
