import type { Problem } from '../findings/problem.js';
import type { Fields } from './fields.js';

/** Turns a file's bytes into records. It throws a Refusal if the file as a whole is not what its name promises. */
export type Reader = (input: Input) => AsyncGenerator<Batch, Reading>;

/** Reads a format whose text can be cut between lines, so that other threads can take some of the blocks. */
export interface BlockReader {
  /** Known by the first seam. */
  readonly list: List | undefined;
  /** How many have been read. */
  readonly lines: number;
  /**
   * Plain data with which another reader can go on from here. It stays the same object for as long as that holds, and
   * is undefined where this reader has to see what follows, as within a record.
   */
  readonly seam: object | undefined;
  /** Whether it has met nothing but sound records. */
  readonly isPlain: boolean;
  write: (block: string[]) => Iterable<Batch>;
  /** Passes over a plain block that another reader took, from seam to seam. */
  skip: (lines: number, records: number) => void;
  end: () => Generator<Batch, Reading>;
}

export interface BlockFormat {
  piecesOf: (input: Input) => AsyncIterable<string>;
  open: (file: string, layout: Layout, seam?: object) => BlockReader;
}

/** One version of a file, already unpacked if it was gzipped. A reader takes the bytes in one of the three ways. */
export interface Input {
  file: string;
  layout: Layout;
  /** Where the records are: a JSON pointer, or `/TABLE`. */
  at?: string;
  /** The fields that anything will look at. A format that stores columns apart reads only these. */
  wanted: readonly string[] | 'all';
  /** Whether its content is measured, for which such a format reads all of a small file. */
  isMeasured?: boolean;
  /** The text in pieces, decoded as the layout says, or else as `encoding`, or else as UTF-8. `onHead` sees the first. */
  text: (options?: { encoding?: string; onHead?: (head: string) => void }) => AsyncIterable<string>;
  /** All the bytes at once. It throws TooLarge if there are more than `limit`. */
  whole: (limit: number) => Promise<Buffer>;
  /** Random access, for formats that keep their directory at the end. */
  ranges: () => Promise<{ size: number; read: (start: number, end: number) => Buffer }>;
}

/** How to read a file, where the policy or a manifest says more than its name does. */
export interface Layout {
  /** A format's name. */
  format?: string;
  encoding?: string;
  delimiter?: string;
  quoteChar?: string;
  escapeChar?: string;
  skipsInitialSpace?: boolean;
  commentChar?: string;
  /** The numbers of rows to pass over, from 1. */
  commentRows?: number[];
  /** The numbers of the header's rows, or none. Unset: one header, found below any titles. */
  headerRows?: number[];
  /** For a table without a header. */
  columns?: string[];
}

/** Some records of one list, in order. */
export interface Batch {
  /** The same object in every batch of one list. An empty list has one batch, with no records. */
  list: List;
  /** Arrays of cells if the list is a table of text, and otherwise values as JSON has them. */
  records: unknown[];
  /** For each record its line, or a number that `Reading.locate` turns into a line, or else its number from 1. */
  positions: number[];
}

export interface List {
  /** A JSON pointer: empty for the top of a file, and `/prices` for a table or a member of a document. */
  path: string;
  fields: Fields;
  /**
   * `records` are what rules see and what is counted. `content` lists together hold all that the file says, once. A
   * table is both. A document with `at` is its own content, as one record, and the list at that place is its records.
   */
  role: 'records' | 'content' | 'both';
}

/** What is known once a file has been read to its end. */
export interface Reading {
  /** What the file is at its top. A `page` is HTML, and `bytes` is anything else that has no records. */
  outline: 'list' | 'object' | 'value' | 'table' | 'tables' | 'lines' | 'page' | 'bytes';
  /** Its records, good and bad. Unset if the format has none. */
  count?: number;
  /** Set where a tool that takes a table's first row for its header, and its notes for records, counts otherwise. */
  plainCount?: number;
  /** Set where a table's only problem is rows that may just leave out empty cells, or add some. */
  ragged?: Ragged;
  /** Set where it reads like an error message. */
  isErrorMessage?: boolean;
  /** Set where that comes from a script, not from a server. */
  isTraceback?: boolean;
  /** The records that did not parse. */
  problems: Problem[];
  /** Prepares to turn these positions into lines. */
  locate?: (positions: number[]) => (position: number) => number;
  /** Set where positions are the records' own numbers, because the format has no lines. */
  hasNoLines?: true;
  /** What the file states about its own columns, where that spared reading them. */
  columns?: StatedColumn[];
  /** A hash of the content without its packing, where the batches did not hold all of it. */
  digest?: string;
}

export interface Ragged {
  /** The rows with too few cells, and those with empty cells beyond the header's. */
  short: number;
  padded: number;
  /** The fewest cells in any of them. */
  narrowest: number;
  /** Whether the file ends with no line break, and whether it does so in a short row. */
  isUnended: boolean;
  mayBeCut: boolean;
}

export interface StatedColumn {
  name: string;
  type: 'number' | 'text' | 'boolean' | 'time' | 'list' | 'object';
  nulls?: number;
  /** Of numbers, or of times in epoch milliseconds. */
  min?: number;
  max?: number;
}

/** The file as a whole is damaged, or is something else than its name says. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** The file is past what its reader can take, so only its bytes are checked. The message says why. */
export class TooLarge extends Error {}
