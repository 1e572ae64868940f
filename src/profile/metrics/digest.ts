import { HASH_WORDS, hashPair, hashText, toHex } from '../../util/hash.js';
import { byText } from '../../util/text.js';
import type { Metric } from '../metric.js';
import { type Ignore, Ignored } from './ignored.js';

/** A polynomial over the hashes of a list's records, so that two runs of them can be joined. */
interface Run {
  header: string[];
  words: number[];
  /** BASE to the power of the number of records. */
  shift: number;
}

const BASE = 0x2c9277b5;
const token = new Int32Array(HASH_WORDS);
const written = new Int32Array(HASH_WORDS);

/**
 * A hash of a file's records in their order, less what is ignored. The order of keys and the layout do not count. It is
 * undefined if some of the file does not parse, or if its format has no records.
 */
export function digestMetric(ignore: Ignore): Metric<Map<string, Run>, string | undefined> {
  const ignored = new Ignored(ignore);
  return {
    start: () => new Map(),
    add(runs, { list, records }) {
      if (list.role === 'records') return;
      const columns = list.fields.table?.columns;
      const kept = columns
        ?.map((name, index) => ({ name: name.trim(), index }))
        .filter(({ name }) => !ignored.hasColumn(name))
        .sort((a, b) => byText(a.name, b.name));
      const run = runs.get(list.path) ?? { header: kept?.map(({ name }) => name) ?? [], words: [0, 0, 0], shift: 1 };
      runs.set(list.path, run);
      const trail = ignored.trailTo(list.path);
      for (const record of records) {
        if (ignored.hasLine(record)) continue;
        written.fill(0);
        if (columns && kept) {
          const cells = record as unknown[];
          for (const { index } of kept) writeCell(cells[index]);
          for (let index = columns.length; index < cells.length; index++) writeCell(cells[index]);
        } else ignored.spell(record, trail, write);
        append(run, written, BASE);
      }
    },
    merge(earlier, later) {
      for (const [path, run] of later) {
        const before = earlier.get(path);
        if (before) append(before, run.words, run.shift);
        else earlier.set(path, run);
      }
      return earlier;
    },
    end(runs, { digest, problems }) {
      if (problems.length > 0) return undefined;
      if (digest !== undefined || runs.size === 0) return digest;
      written.fill(0);
      for (const path of [...runs.keys()].sort(byText)) write(JSON.stringify([path, runs.get(path)]));
      return toHex(written);
    },
  };
}

function write(text: string): void {
  hashText(text, token, 0);
  for (let at = 0; at < HASH_WORDS; at++) written[at] = hashPair(written[at] ?? 0, token[at] ?? 0);
}

function writeCell(cell: unknown): void {
  write(typeof cell === 'string' ? cell : JSON.stringify(cell ?? null));
}

function append(run: Run, words: ArrayLike<number>, shift: number): void {
  for (let at = 0; at < HASH_WORDS; at++) run.words[at] = (Math.imul(run.words[at] ?? 0, shift) + (words[at] ?? 0)) | 0;
  run.shift = Math.imul(run.shift, shift);
}
