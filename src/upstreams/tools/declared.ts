import { problem, type Place, type Problem } from '../../findings/problem.js';
import { readHash, type DeclaredHash } from '../hashes.js';

/** Reads the optional claims of one entry in another tool's manifest, and notes those that are malformed. */
export class Declared {
  constructor(
    private readonly place: () => Place,
    private readonly problems: Problem[],
  ) {}

  number(value: unknown, name: string): number | undefined {
    if (isUnstated(value)) return undefined;
    const number = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
    if (typeof number === 'number' && Number.isInteger(number) && number >= 0) return number;
    this.malformed(`${name} must be a whole number`);
    return undefined;
  }

  hash(value: unknown, assumed: string): DeclaredHash | undefined {
    if (isUnstated(value)) return undefined;
    const read = readHash(typeof value === 'string' ? value : '', assumed, this.place);
    if (read.problem) this.problems.push(read.problem);
    return read.value;
  }

  refuse(found: Problem): void {
    this.problems.push({ ...found, ...this.place() });
  }

  malformed(what: string): void {
    const place = this.place();
    this.problems.push(
      problem('type/mismatch', `${place.file}: ${what}`, { ...place, details: { artifact_family: 'manifest' } }),
    );
  }
}

function isUnstated(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

export function isUrl(path: string): boolean {
  return /^[a-z][\w+.-]+:\/\//i.test(path);
}
