import type { ErrorClass } from './classes.js';
import type { Kind, Party } from './groups.js';
import { classOf, KINDS, type KnownKind } from './kinds/index.js';
import type { KindInfo } from './kinds/kind-info.js';

export type Severity = 'error' | 'warning' | 'notice';

/** Where a person should look. The path starts at the repository's root. */
export interface Place {
  file: string;
  line?: number;
}

/** `data/prices.csv:3`, or nothing where there is no file. */
export function formatPlace({ file, line }: Partial<Place>): string {
  if (file === undefined) return '';
  return line ? `${file}:${line}` : file;
}

/** What a guard saw, before the policy has had its say. The message gives positions, never a record's values. */
export interface Problem extends Partial<Place> {
  kind: Kind;
  class: ErrorClass;
  /** Whose problem it is, where its kind's group would name the wrong party. */
  party?: Party;
  severity: Severity;
  message: string;
  remedy: string;
  details: Record<string, unknown>;
  history?: ProblemHistory;
  /** The path or glob that a commit can accept, if the change is meant. */
  accept?: string;
  /** The folder of the repository in which to accept it, where that lies inside the checkout. */
  acceptIn?: string;
  /** The files that are missed, where it is about their deletion. */
  vanished?: string[];
}

export interface CommitMark {
  commit: string;
  time: number;
}

/** When things went wrong. A version that is not committed yet has no mark. */
export interface ProblemHistory {
  lastGood?: CommitMark;
  firstBad?: CommitMark;
  /** For data that stopped: when the first delivery that it missed was due. */
  dueAt?: number;
  /** Unset where they were not looked for. */
  suspects?: Suspects;
  /** The address of the repository that has these commits, if it is on GitHub. */
  repositoryUrl?: string;
}

/** The commits that changed code between the last good version and the first bad or missed one. */
export interface Suspects {
  /** Newest first. */
  commits: { commit: string; files: string[] }[];
  /** Whether every change of that time was seen, and is listed. */
  isComplete: boolean;
  /** Whether the code that writes the data can be in this repository at all. */
  isCodeHere: boolean;
}

/**
 * A problem of one of Stopline's own kinds, with that kind's class, severity and remedy unless `extra` says otherwise.
 */
export function problem(
  kind: KnownKind,
  message: string,
  extra: Partial<Omit<Problem, 'kind' | 'message'>> = {},
): Problem {
  const info: KindInfo = KINDS[kind];
  return {
    kind,
    class: extra.class ?? classOf(kind),
    severity: extra.severity ?? info.severity ?? 'error',
    message,
    remedy: extra.remedy ?? info.remedy,
    file: extra.file,
    line: extra.line,
    details: extra.details ?? {},
    history: extra.history,
    accept: extra.accept,
  };
}

/** A problem with no file of its own, such as a missing one, points at the place that asked for it. */
export function withDefaultPlace(found: Problem, place: Place | undefined): Problem {
  return found.file ? found : { ...found, ...place };
}

export function hasError(problems: readonly Pick<Problem, 'severity'>[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** A value, or the problem that stood in its way. */
export type Result<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };
