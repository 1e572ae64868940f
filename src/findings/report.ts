import type { CommitMark, Problem } from './problem.js';
import type { Verdict } from './verdict.js';

export const GUARD_IDS = ['stages', 'freshness', 'content', 'run-record', 'manifest', 'ledger', 'publication'] as const;
export type GuardId = (typeof GUARD_IDS)[number];

/** What can raise a finding: a guard, the review of a policy, the watchdog's look at workflow runs, or quarantine. */
export type Checker = GuardId | 'policy' | 'watchdog' | 'quarantine';

/** Everything that a reporter may show. Instants are epoch milliseconds, and durations are milliseconds. */
export interface Report extends Observations {
  title?: string;
  /** By the name of a facet, an upstream or a publication. */
  owners?: ReadonlyMap<string, string>;
  /** Plain words for the reason codes of ledgers. */
  reasonLabels?: ReadonlyMap<string, string>;
  verdict: Verdict;
  now: number;
  commit: string | null;
  guards: GuardStatus[];
  /** Errors first, then warnings, then notices. */
  findings: Finding[];
  waivers: WaiverStatus[];
  /** The subjects that every applicable guard checked without error. */
  passed: string[];
  quarantine?: QuarantineStatus;
}

/** What the guards measured, healthy or not. */
export interface Observations {
  facets: FacetStatus[];
  stages: StageStatus[];
  ledgers: LedgerStatus[];
  publications: PublicationStatus[];
  inputs: InputStatus[];
  acceptances: AcceptanceStatus[];
}

/** A problem once the policy has had its say, with all the details that its class requires. */
export interface Finding extends Problem {
  guard: Checker;
  subject: string;
  owner?: string;
  /** The facet, where the subject is one of its files. */
  partOf?: string;
  /** Those like it that were past the cap on findings. */
  leftOut?: Finding[];
  waiver?: { until: string; reason: string };
}

export interface GuardStatus {
  id: Checker;
  status: 'passed' | 'warned' | 'failed' | 'skipped';
  checked: number;
  /** How many files it could not read the records of. Unset if there were none. */
  unread?: number;
}

export type LimitOrigin = 'flag' | 'env' | 'input' | 'file' | 'default' | 'facet' | 'learnt';

/** How old something may be, and who said so. */
export interface AgeLimit {
  ms: number;
  from: LimitOrigin;
  /** Whether the limit is to be learnt from history. `ms` then holds where there is too little of that. */
  isAuto?: boolean;
}

export interface FacetStatus {
  name: string;
  state: 'fresh' | 'aging' | 'stale' | 'unknown';
  changedAt: number | null;
  commit: string | null;
  age: number | null;
  /** For a facet on a schedule, the time from its last change to its next deadline. */
  ageLimit: AgeLimit;
  /** The cron line and its zone, for a facet on a schedule. */
  schedule?: string;
  /** The time of the heartbeat that keeps data fresh although it is past its age limit. */
  heartbeatAt?: number;
  /** The facet, where this is one of its files. */
  partOf?: string;
  /** Whether it has an error, which a fresh one may have too. */
  hasError?: boolean;
  owner?: string;
}

export interface StageStatus {
  name: string;
  state: 'declared' | 'success' | 'skipped' | 'failed' | 'cancelled' | 'pending' | 'missing';
  /** Whether that state is acceptable. */
  ok: boolean;
  upstream?: string;
}

export const OUTCOMES = ['NORMALIZED', 'DUPLICATE', 'NOT_RELEVANT', 'UNSUPPORTED', 'ERROR'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A number that could not be established is null, never zero. */
export interface LedgerStatus {
  name: string;
  closure: 'COMPLETE' | 'PARTIAL';
  /** Items in the selection. */
  selected: number | null;
  counts: Record<Outcome, number> | null;
  /** Selected items with no outcome. */
  unaccounted: number | null;
  reasons: { outcome: Outcome; reason: string; count: number }[];
  /** The first inclusive ranges of positions that no outcome has. */
  gaps: [from: number, to: number][];
}

export const GENERATION_COUNTS = ['input', 'filtered', 'successful', 'failed', 'deduplicated', 'emitted'] as const;
export type GenerationCounts = Record<(typeof GENERATION_COUNTS)[number], number>;

export interface PublicationStatus {
  name: string;
  generation: string | null;
  /** `current` and `broken` come from `check`, the others from `publish` and `rollback`. */
  state: 'current' | 'broken' | 'promoted' | 'unchanged' | 'would-promote' | 'rejected';
  root: string;
  counts: GenerationCounts | null;
  /** Set where the generation corrects an earlier one. */
  correction?: { supersedes: string; reason: string };
}

/** An upstream's run record or manifest that was read, or looked for in vain. */
export interface InputStatus {
  upstream: string;
  family: 'run_record' | 'manifest';
  path: string;
  present: boolean;
  required: boolean;
  /** Of the run that a record is about. */
  runId?: string;
  /** The SHA-256 of the file. */
  hash?: string;
  /** The schema versions seen in it, valid or not, by family. */
  versions: Record<string, string | number>;
}

/** A `Stopline-Accept` line of a recent commit. */
export interface AcceptanceStatus extends CommitMark {
  /** The path or glob, as it was written. */
  path: string;
  matchesFile: boolean;
}

export interface WaiverStatus {
  subject: string;
  kind?: string;
  until: string;
  reason: string;
  expired: boolean;
  /** How many findings it let through. */
  waived: number;
}

/** What `quarantine` did to the working tree. */
export interface QuarantineStatus {
  folder: string;
  /** Whether what is left may be committed, whatever the verdict. */
  isSafe: boolean;
  files: HeldFile[];
}

/** A file that is as it was committed again, or gone if it was new. */
export interface HeldFile {
  file: string;
  /** Where its uncommitted version is, from the quarantine folder. Null for a file that had been deleted. */
  copy: string | null;
}
