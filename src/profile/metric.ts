import type { Batch, Reading } from '../formats/format.js';

/** One thing that is measured about a version. Its result is plain data, and does not depend on the file's name. */
export interface Metric<State, Result> {
  start: () => State;
  /** A start for a later run of records, which may skip work that `earlier` makes needless. */
  startAfter?: (earlier: State) => State;
  add: (state: State, batch: Batch) => void;
  /** The state of two runs of records, where `later` follows `earlier`. It may reuse either. */
  merge: (earlier: State, later: State) => State;
  end: (state: State, reading: Reading) => Result;
}
