import type { Place } from '../findings/problem.js';
import type { WrittenUpstream } from '../schemas/written-policy.generated.js';
import type { PlaceOf } from './cursor.js';
import type { FieldReference, RecordRules, SpanRule } from './record-rules.js';
import type { MaxAge } from './time.js';

export type { FieldReference, PlaceOf, RecordRules, SpanRule };

/**
 * What to check, from the policy file and the settings together. Durations are milliseconds, shares are fractions of
 * one, and paths are as the user wrote them, from the working directory, with `{today}` and `{yesterday}` filled in.
 */
export interface Policy {
  title?: string;
  /** Plain words for the reason codes of ledgers. */
  reasonLabels: Map<string, string>;
  /** The file's default age limit. Read it through `resolveAgeLimit`, which knows what overrides it. */
  maxAge?: MaxAge;
  staleOnPullRequest: 'stop' | 'warn';
  facets: Facet[];
  /** One for each workflow or other table. */
  stages: Stages[];
  upstreams: Upstream[];
  publications: Publication[];
  waivers: Waiver[];
  watchdog?: Watchdog;
  placeOf: PlaceOf;
}

export interface Subject {
  name: string;
  owner?: string;
  /** Takes keys below the subject's own. */
  placeOf: PlaceOf;
}

export interface Facet extends Subject {
  paths: string[];
  /** Whether a path holds `{today}` or `{yesterday}`, and so names other files on other days. */
  dated: boolean;
  exclude: string[];
  /** Unset: the facet is judged as a whole, and a file by itself only if it came like clockwork. */
  each?: boolean;
  /** Whether quarantine holds all its changes when it holds one. */
  together: boolean;
  maxAge?: MaxAge;
  warnAge?: number;
  schedule?: Schedule;
  heartbeat?: { upstream: string; stage: string };
  ignoreFields: string[];
  ignoreLines: RegExp[];
  optional: boolean;
  /** Unset: the setting decides. */
  uncommitted?: boolean;
  /** For what another facet leaves of a folder. It may be empty, and only its content is judged. */
  isRemainder?: true;
  /** False turns the content guard off. */
  records: RecordRules | false;
}

export interface Schedule {
  cron: string;
  timezone: string;
  grace: number;
  /** Days in that zone on which nothing is due, as `YYYY-MM-DD`. */
  except: string[];
  /** The first due time after an instant. It comes with the schedule, so that no other run loads the calendar. */
  nextDue: (after: number) => number;
}

export interface StageExpectation {
  expected: string[];
  maySkip: string[];
  placeOfStage: (stage: string) => Place | undefined;
}

export interface Stages extends StageExpectation {
  owner?: string;
  /** A table in a file, or the names from the `declared-stages` setting. */
  declared?: StageTable | string[];
  results?: Map<string, StageResult>;
  placeOf: PlaceOf;
}

export interface StageTable {
  file: string;
  at: string;
  name?: string;
}

export type StageResult = 'success' | 'skipped' | 'failed' | 'cancelled' | 'pending';

export interface Upstream extends Subject {
  runRecords: string[];
  manifests: string[];
  covers: string[];
  root?: string;
  stages: StageExpectation;
  maxAge?: MaxAge;
  optional: boolean;
  allowEmpty: boolean;
  allowPartial: boolean;
  strict: boolean;
  /** By family: the versions allowed, or a semver range. */
  schemaVersions: Map<string, (string | number)[] | string>;
  seams: string[];
  reconcile: Equation[];
  maxFailed?: number;
  limits: Publication['limits'];
  promptHashes: string[];
  fields: Fields;
  records: RecordRules;
  ledger?: LedgerFiles;
}

/** The counters on the left add up to those on the right. */
export interface Equation {
  left: string[];
  right: string[];
}

/** JSON pointers into home-grown run records and manifests. */
type Fields = NonNullable<WrittenUpstream['fields']>;
export type RunFields = NonNullable<Fields['run']>;

export interface LedgerFiles {
  outcomes: string;
  selection?: string;
  summary?: string;
}

export interface Publication extends Subject {
  root: string;
  /** Read it through `neededNames`, which knows the default. */
  needs?: string[];
  maxAge?: number;
  keep?: number;
  require: string[];
  maxFailed: number;
  drift: Map<string, number>;
  golden?: string;
  limits: Map<string, { min?: number; max?: number }>;
  files: Map<string, RecordRules>;
  references: { from: FieldReference; to: FieldReference }[];
}

export interface Waiver {
  subject: string;
  /** A kind or a group. */
  kind?: string;
  /** The last day, as `YYYY-MM-DD` in UTC. */
  until: string;
  reason: string;
  place?: Place;
}

export interface Watchdog {
  /** Without one, only ages are watched. */
  workflow?: string;
  /** Default: the repository's default branch. */
  branch?: string;
  maxFailures: number;
  maxSuccessAge: number;
}
