import type { Problem } from '../findings/problem.js';
import type { Shape } from '../profile/shape.js';
import type { Fields } from './fields.js';

/** Takes a file's records. A position is a line, or an item's index in a JSON document. */
export type RecordSink = (record: unknown, position: number) => void;

/** Called once, when the fields are known. */
export type OpenSink = (fields: Fields) => RecordSink;

/** Turns text into records. It throws a Refusal if the file as a whole cannot be read. */
export interface Reader {
  write: (text: string) => void;
  end: () => Reading;
  /** The shape, as soon as the rest of the file cannot change it. */
  settledShape: () => Shape | undefined;
  /** Passes over whole lines that were read elsewhere, and gives the number of the line before them. */
  advance?: (lines: number, records: number) => number;
}

export interface Reading {
  /** Good records and bad. */
  count: number;
  shape: Shape;
  /** The records that did not parse. */
  problems: Problem[];
  /** Prepares to turn these positions into lines. */
  locate?: (positions: number[]) => (position: number) => number;
}

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}
