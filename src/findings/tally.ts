import { counted, listed } from '../util/text.js';
import type { KnownKind } from './kinds/index.js';
import { problem, type Problem } from './problem.js';

const SAMPLES = 5;
const DESCRIPTIONS = 3;

interface Entry {
  total: number;
  positions: number[];
  descriptions: string[];
  last?: number;
}

/** Gathers a file's bad records into one problem for each kind, with a total and the first few lines. */
export class Tally {
  private readonly entries = new Map<KnownKind, Entry>();

  /** @param what What is wrong, in words that quote nothing from the record. */
  add(kind: KnownKind, position: number, what: string): void {
    const entry: Entry = this.entries.get(kind) ?? { total: 0, positions: [], descriptions: [] };
    this.entries.set(kind, entry);
    if (entry.descriptions.length < DESCRIPTIONS && !entry.descriptions.includes(what)) entry.descriptions.push(what);
    if (entry.last === position || entry.positions.includes(position)) return;
    entry.last = position;
    entry.total++;
    // A rule that needs the rest of a column reports a record late.
    if (position < (entry.positions[SAMPLES - 1] ?? Infinity))
      entry.positions = [...entry.positions, position].sort((a, b) => a - b).slice(0, SAMPLES);
  }

  /** Adds what another tally has counted. */
  absorb(other: Tally): void {
    for (const [kind, entry] of other.entries) {
      const { total = 0, positions = [], descriptions = [] } = this.entries.get(kind) ?? {};
      this.entries.set(kind, {
        total: total + entry.total,
        positions: [...positions, ...entry.positions].sort((a, b) => a - b).slice(0, SAMPLES),
        descriptions: [...new Set([...descriptions, ...entry.descriptions])].slice(0, DESCRIPTIONS),
      });
    }
  }

  get positions(): number[] {
    return [...this.entries.values()].flatMap(({ positions }) => positions);
  }

  problems(file: string, lineOf: (position: number) => number = Math.floor): Problem[] {
    return [...this.entries].map(([kind, entry]) => {
      const lines = [...new Set(entry.positions.map(lineOf))];
      return problem(kind, `${file}: ${describe(entry, 'line', lines)}`, {
        file,
        line: lines[0],
        details: { total: entry.total, sample_evidence: lines.map((line) => `${file}:${line}`) },
      });
    });
  }

  /** For a format that has no lines, where positions are the records' own numbers. */
  problemsByNumber(file: string): Problem[] {
    return [...this.entries].map(([kind, entry]) =>
      problem(kind, `${file}: ${describe(entry, 'row', entry.positions)}`, {
        file,
        line: 1,
        details: { total: entry.total, sample_evidence: entry.positions.map((row) => `${file}#${row}`) },
      }),
    );
  }
}

function describe({ total, descriptions }: Entry, unit: string, places: number[]): string {
  const where = `${unit}${places.length > 1 ? 's' : ''} ${listed(places)}`;
  const extent = total === 1 ? where : `${counted(total, 'record')}, ${total > SAMPLES ? 'first ' : ''}on ${where}`;
  return `${descriptions.join('; ')} (${extent})`;
}
