import type { Document } from '../checkout/documents.js';
import type { Place, Problem } from '../findings/problem.js';
import type { RecordedInput, RecordedOutput, RunStatus, Version } from '../findings/run-record.js';
import type { StageResult, Upstream } from '../policy/policy.js';

/** A run, whichever tool recorded it. What a format does not record is unset. */
export interface Run {
  placeOf: Document['placeOf'];
  id?: string;
  /** When it ended, or else when it began. */
  time: number;
  isComplete: boolean;
  status: RunStatus;
  stages: RunStage[];
  /** What went wrong, each in its own class. */
  errors: RunError[];
  warnings: Problem[];
  reasonCodes: string[];
  inputs?: Partial<RecordedInput>[];
  outputs?: Partial<RecordedOutput>[];
  /** The run's own counters first, then each stage's. */
  counters: { values: Record<string, number | null | undefined>; place: Place; stage?: string }[];
}

export interface RunStage {
  name: string;
  /** A shorter name that an expectation may use, if no other stage shares it. */
  alias?: string;
  result: StageResult;
  place: Place;
  /** Set where each stage runs by itself, and so has an age of its own. */
  time?: number;
}

export interface RunError {
  stage?: string;
  problem: Problem;
}

/** What a format makes of all the files that are its own. */
export interface RunReading {
  /** The runs to judge: the newest, or the newest of each series that the format keeps apart. */
  runs: Run[];
  /** What could not be read, or breaks the format. */
  problems: Problem[];
}

export interface RunFormat {
  /** By the format's own marker, never by a guess. */
  recognises: (value: unknown, upstream: Upstream) => boolean;
  read: (documents: Document[], upstream: Upstream) => RunReading;
  /** The schema versions that a file declares, by family. */
  versionsOf?: (value: unknown) => Record<string, Version>;
}

/** A run that is no more than its stages, and failed if it has errors. */
export function plainRun(known: Pick<Run, 'placeOf' | 'time' | 'stages' | 'errors'> & Partial<Run>): Run {
  return {
    isComplete: true,
    status: known.errors.length > 0 ? 'error' : 'success',
    warnings: [],
    reasonCodes: [],
    counters: [],
    ...known,
  };
}

/** Of two from the same instant the worse one counts, so that a success cannot hide a failure. */
export function newest<T extends { time: number }>(
  candidates: readonly T[],
  isBad: (candidate: T) => boolean,
): T | undefined {
  return candidates.reduce<T | undefined>(
    (best, next) => (!best || next.time > best.time || (next.time === best.time && !isBad(best)) ? next : best),
    undefined,
  );
}
