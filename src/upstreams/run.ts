import type { Place, Problem } from '../findings/problem.js';
import type { Artifact, RecordedInput, RecordedOutput, RunStatus, Version } from '../findings/run-record.js';
import type { Document } from '../formats/documents.js';
import type { StageResult, Upstream } from '../policy/policy.js';

/** A run, whichever tool recorded it. What a format does not record is unset. */
export interface Run extends Work {
  /**
   * Takes the native record's keys. Finding a line means parsing the file again, so ask only when something is wrong.
   */
  placeOf: Document['placeOf'];
  id?: string;
  /** When it ended, or else when it began. */
  time: number;
  isComplete: boolean;
  /** This check is one of its stages. What it has done so far stands, and the run itself is not judged. */
  isUnderWay?: boolean;
  status: RunStatus;
  stages: RunStage[];
  /** What went wrong, each in its own class. */
  errors: RunError[];
  warnings: Problem[];
  reasonCodes: string[];
  inputs?: Partial<RecordedInput>[];
  outputs?: RunOutput[];
  /** Of the data whose version it gives. */
  families?: string[];
}

type RunOutput = Partial<RecordedOutput> & { stage?: unknown };

export type WrittenCounters = Record<string, unknown>;

/** What a run or a stage says that it got done. */
export interface Work {
  counters?: WrittenCounters;
  reasonCodes?: string[];
  /** Set where a model did it. */
  model?: { id?: string; promptHash?: string };
}

export interface RunStage extends Work {
  name: string;
  /** Another name that an expectation may use, if no other stage shares it. */
  alias?: string;
  /** The name that it shares with its other versions. */
  versionOf?: string;
  result: StageResult;
  place: () => Place;
  /** Set where each stage runs by itself, and so has an age of its own. */
  time?: number;
  /** It declares that it had nothing to do. */
  isEmpty?: boolean;
}

export interface RunError {
  stage?: string;
  problem: Problem;
}

/** What a format makes of its files. */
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
  const status = known.errors.length > 0 ? 'error' : 'success';
  return { isComplete: true, status, warnings: [], reasonCodes: [], ...known };
}

export function runsToJudge({ runs }: RunReading): Run[] {
  return runs.filter(({ isUnderWay }) => !isUnderWay);
}

export type PromotedOutput = RunOutput & { label: string; place: () => Place };

/** The outputs that a run put in place. One that it staged, held back or never wrote has nothing there to verify. */
export function promotedOutputs({ outputs = [], placeOf }: Run): PromotedOutput[] {
  return outputs
    .map((output, index) => ({ ...output, label: labelOf(output, index), place: () => placeOf('outputs', index) }))
    .filter(({ promotion_status: status = 'promoted' }) => status === 'promoted');
}

/** What to call one of a run's inputs or outputs. */
export function labelOf({ name, path }: Partial<Artifact>, index: number): string {
  return name ?? path ?? `number ${index + 1}`;
}

export function noRun(...problems: Problem[]): RunReading {
  return { runs: [], problems };
}

export function joinReadings(readings: RunReading[]): RunReading {
  return { runs: readings.flatMap(({ runs }) => runs), problems: readings.flatMap(({ problems }) => problems) };
}
